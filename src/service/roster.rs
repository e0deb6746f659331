//! From a class list to accounts.

use std::collections::HashMap;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::classes::{class_name, one_line};
use super::spreadsheet::{self, Row, row_error};
use super::staff::first_password;
use super::{Result, Staff};
use crate::model::fold;
use crate::store::Db;
use crate::text::{Code, t};

const COLUMNS: [&[&str]; 2] = [
    &["name", "nombre", "nome"],
    &["class", "clase", "curso", "turma"],
];
const LONGEST_NAME: usize = 100;
/// Each takes a password hash, so this many is about a minute's work.
const MOST_PUPILS: usize = 5000;

#[derive(Clone)]
pub struct Newcomer {
    pub row: usize,
    pub student: String,
    pub class: Option<String>,
    /// The user name and first password; `None` in a dry run.
    pub login: Option<(String, String)>,
}

#[derive(Default)]
pub struct Enrolment {
    pub added: Vec<Newcomer>,
    /// The rows of pupils who had an account already.
    pub known: usize,
    /// Each row that repeats a name within its class, with the row that had it first.
    pub namesakes: Vec<(Newcomer, usize)>,
}

impl Staff {
    /// Checks a whole file, and only then makes an account for each new pupil in it. `class` is
    /// for the rows that name none.
    pub async fn import_roster(
        &self,
        file: Vec<u8>,
        class: Option<String>,
        dry_run: bool,
    ) -> Result<Enrolment> {
        let _one_at_a_time = self.arcade.enrolling.lock().await;
        let read = move |_: &Db| Ok(spreadsheet::read(&file, COLUMNS, 1));
        let rows = self.arcade.store.read_long(read).await??;
        if let Some(row) = rows.get(MOST_PUPILS) {
            return Err(row_error(
                row.number,
                t::TOO_MANY_PUPILS.with("n", MOST_PUPILS),
            ));
        }
        let class = class.or_else(|| self.only_class());
        let listed: Vec<_> = rows
            .iter()
            .map(|row| self.read_row(row, class.as_deref()))
            .collect::<Result<_>>()?;
        let mut enrolment = self.compare(listed).await?;
        if !dry_run {
            enrolment.added = self.make_accounts(enrolment.added).await?;
            self.arcade.classes_changed().await?;
            self.log(format!(
                "roster import ({} accounts)",
                enrolment.added.len()
            ))
            .await?;
        }
        Ok(enrolment)
    }

    fn read_row(
        &self,
        Row {
            number,
            cells: [name, class],
        }: &Row<2>,
        usual: Option<&str>,
    ) -> Result<Newcomer> {
        let student = one_line(name);
        match student.chars().count() {
            0 => return Err(row_error(*number, t::NAME_IS_BLANK)),
            1..=LONGEST_NAME => {}
            _ => return Err(row_error(*number, t::NAME_TOO_LONG.with("n", LONGEST_NAME))),
        }
        let class = Some(class.as_str())
            .filter(|class| !class.is_empty())
            .or(usual);
        let class = match class
            .map(class_name)
            .transpose()
            .map_err(|why| row_error(*number, why))?
        {
            Some(typed) => match self.class_named(&typed) {
                Ok(class) => Some(class.name),
                Err(unknown) if unknown.code == Code::NotFound => Some(typed),
                Err(refusal) => return Err(row_error(*number, refusal.why)),
            },
            None if self.manages(None) => None,
            None => return Err(row_error(*number, t::NAME_A_CLASS)),
        };
        Ok(Newcomer {
            row: *number,
            student,
            class,
            login: None,
        })
    }

    /// A name that a class has once already stands for the first row that repeats it, and so on.
    async fn compare(&self, listed: Vec<Newcomer>) -> Result<Enrolment> {
        let identity = |student: &str, class: Option<&str>| (fold(student), class.map(fold));
        let mut enrolled = HashMap::<_, usize>::new();
        for pupil in self.all_pupils().await? {
            let class = self
                .arcade
                .class(pupil.account.class)
                .map(|class| class.name);
            *enrolled
                .entry(identity(&pupil.student, class.as_deref()))
                .or_default() += 1;
        }
        let (mut enrolment, mut first_rows) = (Enrolment::default(), HashMap::new());
        for pupil in listed {
            let identity = identity(&pupil.student, pupil.class.as_deref());
            let first = *first_rows.entry(identity.clone()).or_insert(pupil.row);
            enrolment
                .namesakes
                .extend((first != pupil.row).then(|| (pupil.clone(), first)));
            match enrolled.get_mut(&identity).filter(|count| **count > 0) {
                Some(count) => (*count, enrolment.known) = (*count - 1, enrolment.known + 1),
                None => enrolment.added.push(pupil),
            }
        }
        Ok(enrolment)
    }

    /// All or none. A user name is an animal and a number, so it says nothing about its pupil.
    async fn make_accounts(&self, mut pupils: Vec<Newcomer>) -> Result<Vec<Newcomer>> {
        let hashed = |_| async {
            let password = first_password();
            self.arcade
                .passwords
                .hash(&password)
                .await
                .map(|hash| (password, hash))
        };
        let passwords: Vec<_> = stream::iter(0..pupils.len())
            .map(hashed)
            .buffered(2)
            .try_collect()
            .await?;
        let create = move |db: &Db| {
            for (pupil, (password, hash)) in pupils.iter_mut().zip(passwords) {
                let class = pupil
                    .class
                    .as_deref()
                    .map(|class| db.ensure_class(class))
                    .transpose()?;
                let account = db.create_account(None, false)?;
                db.set_password_hash(account.id, &hash)?;
                db.enrol(account.id, &pupil.student, class)?;
                pupil.login = Some((account.name, password));
            }
            Ok(pupils)
        };
        Ok(self.arcade.store.write(create).await?)
    }
}
