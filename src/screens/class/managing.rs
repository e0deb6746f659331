//! Making, renaming and removing a class.

use crate::screens::dialog::{choose, confirm};
use crate::screens::form::{Field, Form};
use crate::screens::page::Page;
use crate::screens::ui::Ui;
use crate::screens::{Flow, Route};
use crate::service::Class;
use crate::text::{Phrase, t};

enum Choice {
    Create,
    Rename,
    Remove,
}

/// Returns the page to go on with, if it is another class's.
pub async fn manage(ui: &mut Ui<'_>, under: &mut dyn Page, class: &Class) -> Flow<Option<Route>> {
    let answers = [
        (Choice::Create, t::NEW_CLASS),
        (Choice::Rename, t::RENAME_CLASS),
        (Choice::Remove, t::REMOVE_CLASS),
    ];
    match choose(
        ui,
        under,
        t::CLASS_HEADING.with("class", &class.name),
        answers,
    )
    .await?
    {
        Some(Choice::Create) => create(ui, under, t::NEW_CLASS_EXPLAINED).await,
        Some(Choice::Rename) => rename(ui, under, class).await.map(|()| None),
        Some(Choice::Remove) => remove(ui, under, class).await,
        None => Ok(None),
    }
}

pub async fn create(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    explanation: Phrase,
) -> Flow<Option<Route>> {
    let mut form =
        Form::new(under, t::NEW_CLASS, [Field::new(t::FIELD_NAME, "")]).explained(explanation);
    while let Some([typed]) = form.fill(ui).await? {
        match ui
            .arcade
            .classes
            .create(&ui.visitor.staff().await?, &typed)
            .await
        {
            Ok(name) => return Ok(Some(Route::Class(Some(name)))),
            Err(refusal) => form.refuse(refusal),
        }
    }
    Ok(None)
}

async fn rename(ui: &mut Ui<'_>, under: &mut dyn Page, class: &Class) -> Flow<()> {
    let mut form = Form::new(
        under,
        t::RENAME_CLASS,
        [Field::new(t::FIELD_NAME, &class.name)],
    )
    .explained(t::RENAME_CLASS_EXPLAINED);
    while let Some([typed]) = form.fill(ui).await? {
        if form.accepted(
            ui.arcade
                .classes
                .rename(&ui.visitor.staff().await?, &class.name, &typed)
                .await,
        ) {
            break;
        }
    }
    Ok(())
}

async fn remove(ui: &mut Ui<'_>, under: &mut dyn Page, class: &Class) -> Flow<Option<Route>> {
    let classes = &ui.arcade.classes;
    let accounts = classes
        .accounts_of(&ui.visitor.staff().await?, class.id)
        .await?;
    let question = t::ASK_REMOVE_CLASS
        .with("class", &class.name)
        .with("n", accounts.len());
    if !confirm(ui, under, question, [t::CANCEL, t::REMOVE_CLASS]).await? {
        return Ok(None);
    }
    let removed = classes
        .remove(&ui.visitor.staff().await?, &class.name)
        .await;
    if let Some(accounts) = ui.attempt(removed) {
        ui.reassure(
            t::CLASS_REMOVED
                .with("class", &class.name)
                .with("n", accounts),
        );
    }
    Ok(Some(Route::Class(None)))
}
