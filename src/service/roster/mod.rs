//! From a class list to accounts, and to the slips with which pupils sign in.

mod columns;
mod matching;
mod reading;
#[cfg(test)]
mod tests;
mod vocabulary;

pub(super) use matching::is_same_name;
pub(super) use reading::student_name;

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::sync::Mutex;

use super::accounts::{Accounts, FirstPassword};
use super::base::Base;
use super::classes::{Classes, class_key, class_name};
use super::spreadsheet::{self, row_error};
use super::{Result, Staff};
use crate::model::AccountId;
use crate::store::{Class, Db, Pupil};
use crate::text::{Code, Msg, t};
use matching::Enrolled;
use reading::ListedPupil;

#[derive(Clone, Default, clap::Args)]
pub struct RosterOptions {
    /// For the rows that name none.
    #[arg(long)]
    pub class: Option<String>,
    /// Each a heading, or a number from 1.
    #[arg(long = "name-column")]
    pub name_columns: Vec<String>,
    #[arg(long)]
    pub class_column: Option<String>,
    /// A pupil who is in another class within reach joins this one with the account that they have.
    #[arg(long)]
    pub keep_accounts: bool,
    #[arg(long)]
    pub dry_run: bool,
}

#[derive(Clone)]
pub enum NewPupils {
    File(Vec<u8>),
    /// A latecomer's full name.
    Typed(String),
}

#[derive(Clone, Hash)]
pub struct Slip {
    pub student: String,
    pub class: Option<String>,
    /// The user name and first password; `None` in a dry run.
    pub login: Option<(String, String)>,
}

#[derive(Default)]
pub struct Enrolment {
    pub added: Vec<Slip>,
    /// How many of the list's pupils had an account already.
    pub known: usize,
    /// The rows whose name a pupil of another class has. With `keep_accounts` they are among the known, and otherwise among the added.
    pub from_other_classes: Vec<String>,
    /// What was read, left out or worth a second look.
    pub remarks: Vec<Msg>,
}

/// A pupil whose stored name is only a part of the list's, or who joins its class.
struct Completion {
    account: AccountId,
    student: String,
    class: Option<String>,
}

pub struct Rosters {
    base: Arc<Base>,
    accounts: Arc<Accounts>,
    classes: Arc<Classes>,
    /// Held through an import, so that two at once add no pupil twice.
    enrolling: Mutex<()>,
}

impl Rosters {
    pub(super) fn new(
        base: &Arc<Base>,
        accounts: &Arc<Accounts>,
        classes: &Arc<Classes>,
    ) -> Arc<Self> {
        Arc::new(Self {
            base: base.clone(),
            accounts: accounts.clone(),
            classes: classes.clone(),
            enrolling: Mutex::default(),
        })
    }

    /// Checks a whole file, and only then makes an account for each new pupil in it.
    pub async fn import(
        self: &Arc<Self>,
        staff: &Staff,
        new: NewPupils,
        options: RosterOptions,
    ) -> Result<Enrolment> {
        let change = async |this: Arc<Self>, staff| this.enrol(&staff, new, options).await;
        staff.run(self, change).await
    }

    async fn enrol(
        &self,
        staff: &Staff,
        new: NewPupils,
        options: RosterOptions,
    ) -> Result<Enrolment> {
        let _one_at_a_time = self.enrolling.lock().await;
        let asked = options.clone();
        let is_typed = matches!(new, NewPupils::Typed(_));
        let mut list = match new {
            NewPupils::File(file) => {
                spreadsheet::off_thread(move || reading::read(file, &asked)).await?
            }
            NewPupils::Typed(name) => reading::ClassList::of_one(&name)?,
        };
        let is_asked = options.class.is_some();
        if let Some(usual) = options.class.or_else(|| self.classes.only_one_of(staff))
            && fill_in_class(&mut list.pupils, &usual, is_asked)
            && !is_typed
        {
            list.remarks.push(t::CLASS_FILLED_IN.with("class", usual));
        }
        let enrolled = self.enrolled(staff).await?;
        let found = matching::find(&list.pupils, &enrolled);

        let elsewhere = matching::by_name_alone(&list.pupils, &found, &enrolled);
        let mut remarks = list.remarks;
        remarks.extend(matching::namesakes(&list.pupils));
        remarks.extend(matching::other_classes(&list.pupils, &found));
        let mut enrolment = Enrolment {
            remarks,
            ..Enrolment::default()
        };
        let mut spellings = HashMap::new();
        let mut completions = Vec::new();
        let mut joinings = Vec::new();
        for ((pupil, found), elsewhere) in list.pupils.into_iter().zip(found).zip(elsewhere) {
            let mut class = || {
                self.class_for(staff, &pupil, &mut spellings)
                    .map_err(|why| row_error(&pupil.row, why))
            };
            if let Some(known) = elsewhere
                && !known.is_staff
            {
                enrolment.from_other_classes.push(pupil.student.clone());
                if options.keep_accounts {
                    enrolment.known += 1;
                    let class = class()?;
                    joinings.extend(
                        class.iter().map(|class| {
                            (known.account, format!("class add {class} {}", known.name))
                        }),
                    );
                    completions.push(Completion {
                        account: known.account,
                        student: known.student.clone(),
                        class,
                    });
                    continue;
                }
            }
            let Some(found) = found else {
                enrolment.added.push(Slip {
                    class: class()?,
                    student: pupil.student,
                    login: None,
                });
                continue;
            };
            let known = found.pupil;
            enrolment.known += 1;
            let class = match &known.class {
                None => class()?,
                stored => stored.clone(),
            };
            if !is_same_name(&known.student, &pupil.student) || class != known.class {
                let remark = t::TAKEN_FOR
                    .with("row", &pupil.row)
                    .with("name", &pupil.student)
                    .with("stored", &known.student)
                    .with("account", &known.name);
                enrolment.remarks.push(remark);
                if found.is_a_guess {
                    let remark = t::TAKEN_FOR_BY_GUESS.with("stored", &known.student);
                    enrolment.remarks.push(remark.with("account", &known.name));
                }
                completions.push(Completion {
                    account: known.account,
                    student: pupil.student,
                    class,
                });
            }
        }
        if !options.dry_run {
            enrolment.added = self.make_accounts(enrolment.added, completions).await?;
            let made = enrolment.added.len();
            let action = format!("roster import ({made} accounts)");
            staff.log(None, action).await;
            for (account, action) in joinings {
                staff.log(Some(account), action).await;
            }
            // The slips must be printed whatever happens here; the next change reads them again.
            let _ = self.classes.reread().await;
        }
        Ok(enrolment)
    }

    /// The class that a row's pupil goes into. `spellings` has how each new class was first written.
    fn class_for(
        &self,
        staff: &Staff,
        pupil: &ListedPupil,
        spellings: &mut HashMap<String, String>,
    ) -> std::result::Result<Option<String>, Msg> {
        if pupil.class.is_empty() {
            if !staff.manages(None) {
                return Err(t::NAME_A_CLASS.into());
            }
            return Ok(None);
        }
        let typed = class_name(&pupil.class)?;
        match self.classes.own_named(staff, &typed) {
            Ok(class) => Ok(Some(class.name)),
            Err(unknown) if unknown.code == Code::NotFound => Ok(Some(
                spellings.entry(class_key(&typed)).or_insert(typed).clone(),
            )),
            Err(refusal) => Err(refusal.why),
        }
    }

    async fn enrolled(&self, staff: &Staff) -> Result<Vec<Enrolled>> {
        let mut enrolled = Vec::new();
        for Pupil { account, student } in self.classes.all_pupils(staff).await? {
            let mut classes =
                Vec::from_iter(self.classes.names_of(staff, &account).into_iter().map(Some));
            if classes.is_empty() {
                classes.push(None);
            }
            enrolled.extend(classes.into_iter().map(|class| Enrolled {
                account: account.id,
                name: account.name.clone(),
                student: student.clone(),
                class,
                is_staff: account.is_staff(),
            }));
        }
        Ok(enrolled)
    }

    async fn first_passwords(&self, count: usize) -> Result<Vec<FirstPassword>> {
        let passwords = stream::iter(0..count).map(|_| self.accounts.first_password());
        passwords.buffered(2).try_collect().await
    }

    /// All or none. A user name is an animal and a number, so it says nothing about its pupil.
    async fn make_accounts(
        &self,
        mut slips: Vec<Slip>,
        completions: Vec<Completion>,
    ) -> Result<Vec<Slip>> {
        let passwords = self.first_passwords(slips.len()).await?;
        let create = move |db: &Db| {
            let enrol = |id, student: &str, class: &Option<String>| {
                db.set_full_name(id, student)?;
                match class {
                    Some(class) => db.enrol(id, db.ensure_class(class)?),
                    None => Ok(()),
                }
            };
            let mut changed = Vec::new();
            for pupil in completions {
                enrol(pupil.account, &pupil.student, &pupil.class)?;
                changed.extend(db.account(pupil.account)?);
            }
            for (slip, password) in slips.iter_mut().zip(passwords) {
                let account = db.create_account(None, false)?;
                db.set_password_hash(account.id, &password.hash)?;
                enrol(account.id, &slip.student, &slip.class)?;
                slip.login = Some((account.name, password.text));
            }
            Ok((slips, changed))
        };
        let (slips, changed) = self.base.write(create).await?;
        for account in changed {
            self.base.lobby.account_changed(account.id, &account);
        }
        Ok(slips)
    }

    /// New passwords for the pupils of a class who have never signed in. With no class named, it
    /// is a teacher's only one, or for an admin the pupils who are in none.
    pub async fn new_slips(
        self: &Arc<Self>,
        staff: &Staff,
        class: Option<String>,
    ) -> Result<Vec<Slip>> {
        let class = match class.or_else(|| self.classes.only_one_of(staff)) {
            Some(name) => Some(self.classes.own_named(staff, &name)?),
            None if staff.manages(None) => None,
            None => return Err(Code::Usage.because(t::WHICH_CLASS)),
        };
        let change = async |this: Arc<Self>, staff| this.reissue(&staff, class).await;
        staff.run(self, change).await
    }

    async fn reissue(&self, staff: &Staff, class: Option<Class>) -> Result<Vec<Slip>> {
        let _one_at_a_time = self.enrolling.lock().await;
        let id = class.as_ref().map(|class| class.id);
        let class = class.map(|class| class.name);
        let absent = self.base.read(move |db| db.pupils_never_signed_in(id));
        let mut absent = absent.await?;
        absent.retain(|pupil| !self.base.lobby.presence.is_online(pupil.account.id));
        let passwords = self.first_passwords(absent.len()).await?;
        let action = format!("class slips {}", class.as_deref().unwrap_or_default());
        let issue = move |db: &Db| {
            let mut slips = Vec::new();
            for (Pupil { account, student }, password) in absent.into_iter().zip(passwords) {
                // They may have come while the passwords were being hashed.
                if !db.has_signed_in(account.id)? {
                    db.set_password_hash(account.id, &password.hash)?;
                    slips.push(Slip {
                        student,
                        class: class.clone(),
                        login: Some((account.name, password.text)),
                    });
                }
            }
            Ok(slips)
        };
        let slips = self.base.write(issue).await?;
        staff.log(None, action).await;
        Ok(slips)
    }
}

/// Gives the rows the class from `--class`, or a teacher's only class, where that applies. Returns
/// whether any row got it.
fn fill_in_class(pupils: &mut [ListedPupil], usual: &str, is_asked: bool) -> bool {
    // If no row has the teacher's class, the column holds something else, such as teams.
    let names_it = |pupil: &ListedPupil| class_key(&pupil.class) == class_key(usual);
    let overrides = is_asked || !pupils.iter().any(names_it);
    let mut filled_in = false;
    for pupil in pupils {
        if pupil.class.is_empty() || (overrides && !pupil.class_is_binding) {
            pupil.class = usual.into();
            filled_in = true;
        }
        if let Some((_, class)) = &mut pupil.legacy_reading
            && class.is_empty()
        {
            *class = usual.into();
        }
    }
    filled_in
}
