//! From a class list to accounts, and to the slips with which pupils sign in.

mod columns;
mod matching;
mod reading;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::collections::HashMap;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::classes::{class_key, class_name};
use super::passwords::first_password;
use super::spreadsheet::{self, row_error};
use super::{Result, Staff};
use crate::model::{AccountId, ClassId};
use crate::store::{Db, Pupil};
use crate::text::{Code, Msg, t};
use matching::{Enrolled, Found};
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
    #[arg(long)]
    pub dry_run: bool,
}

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
    /// What was read, left out or worth a second look.
    pub remarks: Vec<Msg>,
}

/// A pupil whose stored name is only a part of the list's, or who was in no class.
struct Completion {
    account: AccountId,
    student: String,
    class: Option<String>,
}

impl Staff {
    /// Checks a whole file, and only then makes an account for each new pupil in it.
    pub async fn import_roster(&self, file: Vec<u8>, options: RosterOptions) -> Result<Enrolment> {
        let _one_at_a_time = self.arcade.enrolling.lock().await;
        let asked = options.clone();
        let mut list = spreadsheet::off_thread(move || reading::read(file, &asked)).await?;
        self.fill_in_classes(
            &mut list.pupils,
            options.class.as_deref(),
            &mut list.remarks,
        );
        let enrolled = self.enrolled().await?;
        let matches = matching::find(&list.pupils, &enrolled);

        let mut enrolment = Enrolment {
            remarks: list.remarks,
            ..Enrolment::default()
        };
        enrolment.remarks.extend(matching::namesakes(&list.pupils));
        enrolment
            .remarks
            .extend(matching::other_classes(&list.pupils, &matches));
        let mut spellings = HashMap::new();
        let mut completions = Vec::new();
        for (pupil, found) in list.pupils.into_iter().zip(matches) {
            let mut class = || {
                self.class_for(&pupil, &mut spellings)
                    .map_err(|why| row_error(&pupil.row, why))
            };
            let Some(Found {
                pupil: known,
                is_a_guess,
            }) = found
            else {
                enrolment.added.push(Slip {
                    class: class()?,
                    student: pupil.student,
                    login: None,
                });
                continue;
            };
            enrolment.known += 1;
            let class = if known.class.is_none() {
                class()?
            } else {
                known.class.clone()
            };
            if !known.is_called(&pupil.student) || class != known.class {
                let remark = t::TAKEN_FOR
                    .with("row", &pupil.row)
                    .with("name", &pupil.student)
                    .with("stored", &known.student)
                    .with("account", &known.name);
                enrolment.remarks.push(remark);
                if is_a_guess {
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
            self.log(format!("roster import ({made} accounts)")).await;
            // The slips must be printed whatever happens here; the next change reads them again.
            let _ = self.arcade.classes_changed().await;
        }
        Ok(enrolment)
    }

    /// Gives the rows the class from `--class`, or a teacher's only class, where those apply.
    fn fill_in_classes(
        &self,
        pupils: &mut [ListedPupil],
        asked: Option<&str>,
        remarks: &mut Vec<Msg>,
    ) {
        let Some(usual) = asked.map(String::from).or_else(|| self.only_class()) else {
            return;
        };
        // If no row has the teacher's class, the column holds something else, such as teams.
        let names_it = |pupil: &ListedPupil| class_key(&pupil.class) == class_key(&usual);
        let overrides = asked.is_some() || !pupils.iter().any(names_it);
        let mut filled_in = false;
        for pupil in pupils {
            if pupil.class.is_empty() || (overrides && !pupil.class_is_binding) {
                pupil.class.clone_from(&usual);
                filled_in = true;
            }
            if let Some((_, class)) = &mut pupil.basic_reading
                && class.is_empty()
            {
                class.clone_from(&usual);
            }
        }
        if filled_in {
            remarks.push(t::CLASS_FILLED_IN.with("class", usual));
        }
    }

    /// The class that a row's pupil goes into. `spellings` has how each new class was first written.
    fn class_for(
        &self,
        pupil: &ListedPupil,
        spellings: &mut HashMap<String, String>,
    ) -> std::result::Result<Option<String>, Msg> {
        if pupil.class.is_empty() {
            return if self.manages(None) {
                Ok(None)
            } else {
                Err(t::NAME_A_CLASS.into())
            };
        }
        let typed = class_name(&pupil.class)?;
        match self.class_named(&typed) {
            Ok(class) => Ok(Some(class.name)),
            Err(unknown) if unknown.code == Code::NotFound => Ok(Some(
                spellings.entry(class_key(&typed)).or_insert(typed).clone(),
            )),
            Err(refusal) => Err(refusal.why),
        }
    }

    async fn enrolled(&self) -> Result<Vec<Enrolled>> {
        let enrolled = |Pupil { account, student }| Enrolled {
            class: self.arcade.class(account.class).map(|class| class.name),
            account: account.id,
            name: account.name,
            student,
        };
        Ok(self.all_pupils().await?.into_iter().map(enrolled).collect())
    }

    /// That many passwords, each with its hash.
    async fn first_passwords(&self, count: usize) -> Result<Vec<(String, String)>> {
        let hashed = |_| async {
            let password = first_password();
            let hash = self.arcade.passwords.hash(&password).await?;
            Ok((password, hash))
        };
        stream::iter(0..count)
            .map(hashed)
            .buffered(2)
            .try_collect()
            .await
    }

    /// All or none. A user name is an animal and a number, so it says nothing about its pupil.
    async fn make_accounts(
        &self,
        mut slips: Vec<Slip>,
        completions: Vec<Completion>,
    ) -> Result<Vec<Slip>> {
        let passwords = self.first_passwords(slips.len()).await?;
        let create = move |db: &Db| {
            let class_id = |class: &Option<String>| {
                class
                    .as_deref()
                    .map(|class| db.ensure_class(class))
                    .transpose()
            };
            let mut changed = Vec::new();
            for Completion {
                account,
                student,
                class,
            } in completions
            {
                db.enrol(account, &student, class_id(&class)?)?;
                changed.extend(db.account(account)?);
            }
            for (slip, (password, hash)) in slips.iter_mut().zip(passwords) {
                let account = db.create_account(None, false)?;
                db.set_password_hash(account.id, &hash)?;
                db.enrol(account.id, &slip.student, class_id(&slip.class)?)?;
                slip.login = Some((account.name, password));
            }
            Ok((slips, changed))
        };
        let (slips, changed) = self.arcade.store.write(create).await?;
        for account in changed {
            self.arcade.lobby.account_changed(account.id, &account);
        }
        Ok(slips)
    }

    /// New passwords for the pupils of a class who have never signed in. With no class named, it
    /// is a teacher's only one, or for an admin the pupils who are in none.
    pub async fn new_slips(&self, class: Option<String>) -> Result<Vec<Slip>> {
        let _one_at_a_time = self.arcade.enrolling.lock().await;
        let class = match class.or_else(|| self.only_class()) {
            Some(name) => Some(self.class_named(&name)?),
            None if self.manages(None) => None,
            None => return Err(Code::Usage.because(t::WHICH_CLASS)),
        };
        let id: Option<ClassId> = class.as_ref().map(|class| class.id);
        let class = class.map(|class| class.name);
        let absent = self
            .arcade
            .store
            .read(move |db| db.pupils_never_signed_in(id));
        let mut absent = absent.await?;
        absent.retain(|pupil| self.arcade.lobby.online(pupil.account.id).is_none());
        let passwords = self.first_passwords(absent.len()).await?;
        let action = format!("class slips {}", class.as_deref().unwrap_or_default());
        let issue = move |db: &Db| {
            let mut slips = Vec::new();
            for (Pupil { account, student }, (password, hash)) in absent.into_iter().zip(passwords)
            {
                // They may have come while the passwords were being hashed.
                if !db.has_signed_in(account.id)? {
                    db.set_password_hash(account.id, &hash)?;
                    slips.push(Slip {
                        student,
                        class: class.clone(),
                        login: Some((account.name, password)),
                    });
                }
            }
            Ok(slips)
        };
        let slips = self.arcade.store.write(issue).await?;
        self.log(action).await;
        Ok(slips)
    }
}
