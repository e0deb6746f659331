//! One pupil on the teacher's page: their row, and what can be done with them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::screens::dialog::{choose, confirm, inform};
use crate::screens::list::{ListView, row_width};
use crate::screens::{Flow, Page, Route, Ui};
use crate::service::{Activity, Pupil, words};
use crate::term::{Canvas, Hue};
use crate::text::{Msg, t};

enum Choice {
    Follow,
    Profile,
    Reset,
    Mute,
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
            Line::styled(pupil.account.name.clone(), look.dim()),
            Line::styled(look.say(words::activity(*activity)), look.ink(Hue::Teal)),
        ]
    };
    let user_width = Length(if row_width(area) < 40 { 0 } else { 10 });
    view.draw_table(
        canvas,
        area,
        pupils.iter().map(row),
        [Length(1), Fill(1), user_width, Length(14)],
    );
}

pub async fn approach(ui: &mut Ui<'_>, under: &mut dyn Page, pupil: Pupil) -> Flow<Option<Route>> {
    let Pupil { account, student } = pupil;
    let name = &account.name;
    let moderation = &ui.arcade.moderation;
    let mute = if account.muted {
        t::UNMUTE_PUPIL
    } else {
        t::MUTE_PUPIL
    };
    let answers = [
        (Choice::Follow, t::FOLLOW_PLAYER),
        (Choice::Profile, t::SEE_PROFILE),
        (Choice::Reset, t::RESET_PASSWORD),
        (Choice::Mute, mute),
    ];
    let who = Msg::joined(student, name);
    match choose(ui, under, who.clone(), answers).await? {
        Some(Choice::Follow) => {
            let target = ui.arcade.watching.player(ui.me()?, name).await;
            return Ok(ui.attempt(target).map(Route::Watch));
        }
        Some(Choice::Profile) => return Ok(Some(Route::Profile(Box::new(account)))),
        Some(Choice::Reset) if confirm(ui, under, who, [t::CANCEL, t::RESET_PASSWORD]).await? => {
            let staff = ui.visitor.staff().await?;
            if let Some(password) = ui.attempt(moderation.reset_password(&staff, name).await) {
                let words = t::NEW_PASSWORD_IS.with("name", name);
                inform(ui, under, words.with("password", password)).await?;
            }
        }
        Some(Choice::Mute) => {
            let staff = ui.visitor.staff().await?;
            ui.attempt(moderation.set_muted(&staff, name, !account.muted).await);
        }
        _ => {}
    }
    Ok(None)
}
