//! One pupil on the teacher's page: their row, and what can be done with them.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{names, saving};
use crate::model::Account;
use crate::screens::dialog::{choose, confirm, inform};
use crate::screens::form::{Field, Form};
use crate::screens::list::{ListView, row_width, widest_cells};
use crate::screens::{Flow, Page, Route, Ui};
use crate::service::{Activity, Arcade, Class, Download, Pupil, Staff, words};
use crate::term::{Canvas, Hue};
use crate::text::{Msg, t};

enum Choice {
    Follow,
    Profile,
    Reset,
    Mute,
    Correct,
    Add,
    Move,
    Drop,
    Export,
    Delete,
}

pub fn draw_table(
    canvas: &mut Canvas,
    area: Rect,
    (view, pupils): &(ListView, &[(Pupil, Activity)]),
) {
    let look = canvas.look;
    let row = |(pupil, activity): &(Pupil, Activity)| {
        let (glyph, hue) = match activity {
            _ if pupil.account.muted => ("×", Hue::Orange),
            Activity::Offline => ("○", Hue::Grey),
            _ => ("●", Hue::Green),
        };
        let style = if *activity == Activity::Offline {
            look.dim()
        } else {
            look.text()
        };
        [
            Line::styled(glyph, look.ink(hue)),
            Line::styled(pupil.student.clone(), style),
            Line::styled(
                if pupil.student == pupil.account.name {
                    String::new()
                } else {
                    pupil.account.name.clone()
                },
                look.dim(),
            ),
            Line::styled(look.say(words::activity(*activity)), look.ink(Hue::Teal)),
        ]
    };
    let rows = Vec::from_iter(pupils.iter().map(row));
    let widest = widest_cells(&rows);
    let user_width = if row_width(area) < 40 {
        0
    } else {
        widest[2].min(10)
    };
    let columns = [
        Length(1),
        Max(widest[1] + 1),
        Length(user_width),
        Length(widest[3]),
    ];
    view.draw_table(canvas, area, rows.into_iter(), columns);
}

pub async fn approach(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    class: &Class,
    pupil: Pupil,
) -> Flow<Option<Route>> {
    let account = &pupil.account;
    let name = &account.name;
    let Arcade {
        classes,
        enrolments,
        moderation,
        ..
    } = ui.arcade;
    let mut others = classes.managed_by(&ui.visitor.staff().await?);
    others.retain(|other| !account.is_in(other.id));
    let mut answers = vec![
        (Choice::Follow, t::FOLLOW_PLAYER),
        (Choice::Profile, t::SEE_PROFILE),
        (Choice::Reset, t::RESET_PASSWORD),
        (
            Choice::Mute,
            if account.muted {
                t::UNMUTE_PUPIL
            } else {
                t::MUTE_PUPIL
            },
        ),
        (Choice::Correct, t::CORRECT_FULL_NAME),
    ];
    if !others.is_empty() {
        answers.extend([
            (Choice::Add, t::ADD_TO_CLASS),
            (Choice::Move, t::MOVE_TO_CLASS),
        ]);
    }
    answers.extend([
        (Choice::Drop, t::TAKE_OUT_OF_CLASS),
        (Choice::Export, t::SEE_WHAT_IS_STORED),
        (Choice::Delete, t::DELETE_PUPIL),
    ]);
    let others = others
        .iter()
        .map(|other| (&other.name, Msg::verbatim(&other.name)));
    let who = if pupil.student == *name {
        Msg::verbatim(name)
    } else {
        Msg::joined(&pupil.student, name)
    };

    let Some(choice) = choose(ui, under, who.clone(), answers).await? else {
        return Ok(None);
    };
    let staff = ui.visitor.staff().await?;
    match choice {
        Choice::Follow => {
            let target = ui.arcade.watching.player(ui.me()?, name).await;
            return Ok(ui.attempt(target).map(Route::Watch));
        }
        Choice::Profile => return Ok(Some(Route::Profile(Box::new(pupil.account)))),
        Choice::Reset
            if confirm(ui, under, who.clone(), [t::CANCEL, t::RESET_PASSWORD]).await? =>
        {
            if let Some(password) = ui.attempt(
                moderation
                    .reset_password(&ui.visitor.staff().await?, name)
                    .await,
            ) {
                inform(
                    ui,
                    under,
                    t::NEW_PASSWORD_IS
                        .with("name", name)
                        .with("password", password),
                )
                .await?;
            }
        }
        Choice::Mute => _ = ui.attempt(moderation.set_muted(&staff, name, !account.muted).await),
        Choice::Correct if names::may_show(ui) => correct_name(ui, under, &pupil).await?,
        Choice::Add
            if let Some(other) = choose(ui, under, t::ADD_TO_CLASS, others.clone()).await? =>
        {
            let added = enrolments
                .add(&ui.visitor.staff().await?, other, name)
                .await;
            ui.report(
                added,
                t::NOW_ALSO_IN.with("name", name).with("class", other),
            );
        }
        Choice::Move
            if let Some(other) = choose(ui, under, t::MOVE_TO_CLASS, others.clone()).await? =>
        {
            let moved = enrolments
                .move_pupil(&ui.visitor.staff().await?, name, &class.name, other)
                .await;
            ui.report(moved, t::NOW_IN.with("name", name).with("class", other));
        }
        Choice::Drop
            if confirm(
                ui,
                under,
                ask_to_drop(class, account),
                [t::CANCEL, t::TAKE_OUT_OF_CLASS],
            )
            .await? =>
        {
            ui.attempt(
                enrolments
                    .drop_from(&ui.visitor.staff().await?, &class.name, name)
                    .await,
            );
        }
        Choice::Export if names::may_show(ui) => write_what_is_stored(ui, &staff, name).await?,
        Choice::Delete
            if confirm(
                ui,
                under,
                words::ask_to_delete(&staff, account),
                [t::CANCEL, t::DELETE_PUPIL],
            )
            .await? =>
        {
            ui.attempt(moderation.delete(&ui.visitor.staff().await?, name).await);
        }
        _ => {}
    }
    Ok(None)
}

fn ask_to_drop(class: &Class, pupil: &Account) -> Msg {
    let question = if pupil.classes.len() > 1 {
        t::ASK_TAKE_OUT
    } else {
        t::ASK_TAKE_OUT_OF_LAST
    };
    question
        .with("name", &pupil.name)
        .with("class", &class.name)
}

async fn correct_name(ui: &mut Ui<'_>, under: &mut dyn Page, pupil: &Pupil) -> Flow<()> {
    let mut form = Form::new(
        under,
        t::CORRECT_FULL_NAME,
        [Field::to_correct(t::FIELD_FULL_NAME, &pupil.student)],
    );
    while let Some([typed]) = form.fill(ui).await? {
        if form.accepted(
            ui.arcade
                .enrolments
                .set_full_name(&ui.visitor.staff().await?, &pupil.account.name, &typed)
                .await,
        ) {
            break;
        }
    }
    Ok(())
}

async fn write_what_is_stored(ui: &mut Ui<'_>, staff: &Staff, name: &str) -> Flow<()> {
    let file = Download::Stored(name.into());
    if ui.visitor.is_in_browser() {
        return saving::save(ui, file).await;
    }
    let lang = ui.look().lang;
    let export = ui.arcade.personal_data.export(staff, name, lang).await;
    let Some(mut export) = ui.attempt(export) else {
        return Ok(());
    };
    while let Some(facts) = export.next().await? {
        for fact in facts {
            ui.write_text(&fact.text(lang)).await?;
        }
    }
    saving::save(ui, file).await
}
