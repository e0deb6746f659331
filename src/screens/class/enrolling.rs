//! Adding pupils to a class: a teacher sees what will be made, and then gets the slips.

use super::names;
use super::paste::PastePage;
use super::slips::{SlipsPage, show_slips};
use crate::screens::Flow;
use crate::screens::dialog::{ask, choose, confirm};
use crate::screens::form::{Field, Form};
use crate::screens::page::Page;
use crate::screens::ui::Ui;
use crate::service::{Class, Enrolment, NewPupils, RosterOptions, words};
use crate::text::{Code, Refusal, t};

enum Way {
    Paste,
    Type,
    From(Class),
    NewSlips,
}

pub async fn add_pupils(ui: &mut Ui<'_>, under: &mut dyn Page, class: &Class) -> Flow<()> {
    if !names::may_show(ui) {
        return Ok(());
    }
    let mut ways = vec![
        (
            Way::Paste,
            if ui.arcade.address.web.is_some() {
                t::PASTE_OR_UPLOAD_A_LIST
            } else {
                t::PASTE_A_LIST
            }
            .into(),
        ),
        (Way::Type, t::TYPE_A_NAME.into()),
    ];
    for other in ui.arcade.classes.managed_by(&ui.visitor.staff().await?) {
        let label = t::ADD_WHOLE_CLASS.with("class", &other.name);
        if other.id != class.id {
            ways.push((Way::From(other), label));
        }
    }
    ways.insert(2, (Way::NewSlips, t::NEW_SLIPS.into()));
    match choose(ui, under, t::ADD_PUPILS, ways).await? {
        Some(Way::Paste) => paste(ui, class).await,
        Some(Way::Type) => type_name(ui, under, class).await,
        Some(Way::From(other)) => bring_over(ui, under, &other, class).await,
        Some(Way::NewSlips) => new_slips(ui, under, class).await,
        None => Ok(()),
    }
}

/// A list on its way to becoming accounts.
struct Import<'a> {
    class: &'a Class,
    pupils: NewPupils,
    keep_accounts: bool,
}

impl<'a> Import<'a> {
    fn new(class: &'a Class, pupils: NewPupils) -> Self {
        Self {
            class,
            pupils,
            keep_accounts: false,
        }
    }

    async fn run(&self, ui: &Ui<'_>, dry_run: bool) -> Result<Enrolment, Refusal> {
        let options = RosterOptions {
            class: Some(self.class.name.clone()),
            keep_accounts: self.keep_accounts,
            dry_run,
            ..RosterOptions::default()
        };
        ui.arcade
            .rosters
            .import(&ui.visitor.staff().await?, self.pupils.clone(), options)
            .await
    }

    /// Shows what a dry run `found`, and makes it if the teacher agrees. Returns whether she did.
    async fn offer(mut self, ui: &mut Ui<'_>, found: Enrolment) -> Flow<bool> {
        let namesakes = found.from_other_classes.clone();
        let mut page = SlipsPage::preview(self.class, found);
        if let Some(first) = namesakes.first() {
            let question = t::ASK_KEEP_ACCOUNTS
                .with("n", namesakes.len())
                .with("name", first);
            let Some(keep) = ask(
                ui,
                &mut page,
                question,
                [(true, t::KEEP_ACCOUNTS), (false, t::MAKE_NEW_ACCOUNTS)],
            )
            .await?
            else {
                return Ok(false);
            };
            self.keep_accounts = keep;
            page = SlipsPage::preview(self.class, self.run(ui, true).await?);
        }
        if !page.show(ui).await? {
            return Ok(false);
        }
        let made = self.run(ui, false).await;
        if let Some(made) = ui.attempt(made) {
            show_slips(ui, self.class, made.added).await?;
        }
        Ok(true)
    }
}

async fn paste(ui: &mut Ui<'_>, class: &Class) -> Flow<()> {
    let how = if ui.visitor.is_in_browser() {
        t::HOW_TO_UPLOAD_A_LIST
    } else {
        t::HOW_TO_PASTE_A_LIST
    };
    let mut page = PastePage::new(words::class_page(&class.name, t::ADD_PUPILS), how);
    while let Some(text) = page.fill(ui).await? {
        let import = Import::new(class, NewPupils::File(text));
        match import.run(ui, true).await {
            Ok(found) => {
                if import.offer(ui, found).await? {
                    break;
                }
            }
            Err(refusal) => page.refuse(refusal),
        }
    }
    Ok(())
}

async fn type_name(ui: &mut Ui<'_>, under: &mut dyn Page, class: &Class) -> Flow<()> {
    let mut form = Form::new(under, t::TYPE_A_NAME, [Field::new(t::FIELD_FULL_NAME, "")]);
    while let Some([typed]) = form.fill(ui).await? {
        let import = Import::new(class, NewPupils::Typed(typed));
        match import.run(ui, true).await {
            Ok(found) if found.known > 0 => form.refuse(Code::BadName.because(t::ALREADY_IN_CLASS)),
            Ok(found) => {
                if import.offer(ui, found).await? {
                    break;
                }
            }
            Err(refusal) => form.refuse(refusal),
        }
    }
    Ok(())
}

async fn bring_over(ui: &mut Ui<'_>, under: &mut dyn Page, from: &Class, to: &Class) -> Flow<()> {
    let enrolments = &ui.arcade.enrolments;
    let pupils = enrolments
        .missing_from(&ui.visitor.staff().await?, from, to)
        .await?;
    let question = t::ASK_ADD_WHOLE_CLASS
        .with("n", pupils.len())
        .with("from", &from.name)
        .with("to", &to.name);
    if confirm(ui, under, question, [t::CANCEL, t::ADD_PUPILS]).await? {
        ui.attempt(
            enrolments
                .add_all(&ui.visitor.staff().await?, from, to)
                .await,
        );
    }
    Ok(())
}

async fn new_slips(ui: &mut Ui<'_>, under: &mut dyn Page, class: &Class) -> Flow<()> {
    if !confirm(ui, under, t::ASK_NEW_SLIPS, [t::CANCEL, t::NEW_SLIPS]).await? {
        return Ok(());
    }
    let slips = ui
        .arcade
        .rosters
        .new_slips(&ui.visitor.staff().await?, Some(class.name.clone()))
        .await;
    match ui.attempt(slips) {
        Some(slips) => show_slips(ui, class, slips).await,
        None => Ok(()),
    }
}
