//! The teacher's key for a pause, which works on her page and on the projector.

use ratatui::layout::Rect;

use super::Flow;
use super::regions::colored_bar;
use super::ui::Ui;
use crate::model::ClassId;
use crate::service::{Arcade, words};
use crate::term::{Frame, Hue, KeyHint};
use crate::text::{Msg, t};

pub const KEY: char = 'p';

pub fn key_hint(is_paused: bool) -> KeyHint {
    KeyHint::letter(
        KEY,
        if is_paused {
            t::HINT_UNPAUSE
        } else {
            t::HINT_PAUSE
        },
    )
}

pub fn is_paused(arcade: &Arcade, class: Option<ClassId>) -> bool {
    class.is_some_and(|class| arcade.lobby.pauses.of_class(class).is_some())
}

/// Pauses a class with the usual words, or lifts its pause.
pub async fn toggle(ui: &mut Ui<'_>, class: ClassId) -> Flow<()> {
    let classes = &ui.arcade.classes;
    let staff = ui.visitor.staff().await?;
    let name = classes.name_of(Some(class)).unwrap_or_default();
    let changed = match ui.arcade.lobby.pauses.of_class(class) {
        Some(_) => classes.unpause(&staff, &name).await,
        None => classes.pause(&staff, &name, "").await,
    };
    ui.attempt(changed);
    Ok(())
}

/// A bar across `row` if the class is paused. Returns whether it is.
pub fn draw_bar(frame: &mut Frame, row: Rect, arcade: &Arcade, class: Option<ClassId>) -> bool {
    let Some(pause) = class.and_then(|class| arcade.lobby.pauses.of_class(class)) else {
        return false;
    };
    colored_bar(
        frame,
        row,
        Msg::joined(t::PAUSED, words::pause(&pause)),
        Hue::Orange,
    );
    true
}
