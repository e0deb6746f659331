//! One pupil on the teacher's page: their row, and what can be done with them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use crate::screens::dialog::{choose, confirm, inform};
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

pub fn draw(canvas: &mut Canvas, pupil: &Pupil, activity: Activity, room: Rect, over: Style) {
    let look = canvas.look;
    let user_width = Length(if room.width < 40 { 0 } else { 10 });
    let columns = Layout::horizontal([Length(1), Fill(1), user_width, Length(14)]);
    let [mark, full_name, user, game] = columns.spacing(1).areas(room);
    let online = !matches!(activity, Activity::Offline);
    let (glyph, hue) = match activity {
        _ if pupil.account.muted => ("×", Hue::Orange),
        Activity::Offline => ("○", Hue::Grey),
        _ => ("●", Hue::Green),
    };
    canvas.text(mark, glyph, look.ink(hue).patch(over));
    let style = if online { look.text() } else { look.dim() };
    canvas.text(full_name, &pupil.student, style.patch(over));
    canvas.text(user, &pupil.account.name, look.dim().patch(over));
    let activity = look.say(words::activity(activity));
    canvas.text(game, &activity, look.ink(Hue::Teal).patch(over));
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
