//! Hiding full names on a teacher's pages, for when the room can see them.

use crate::screens::ui::Ui;
use crate::service::Pupil;
use crate::term::KeyHint;
use crate::text::t;

pub const KEY: char = 'n';

pub fn key_hint(are_hidden: bool) -> KeyHint {
    KeyHint::letter(
        KEY,
        if are_hidden {
            t::HINT_SHOW_NAMES
        } else {
            t::HINT_HIDE_NAMES
        },
    )
}

pub fn are_hidden(ui: &Ui) -> bool {
    ui.visitor.account.prefs.no_full_names
}

pub fn set_hidden(ui: &mut Ui, hidden: bool) {
    let mut prefs = ui.visitor.account.prefs.clone();
    prefs.no_full_names = hidden;
    ui.visitor.set_prefs(prefs);
}

pub fn toggle(ui: &mut Ui) {
    set_hidden(ui, !are_hidden(ui));
}

/// Puts the user name in place of the full name as a pupil is read, so that no page has it.
pub fn hide_if_wanted(ui: &Ui, pupil: &mut Pupil) {
    if are_hidden(ui) {
        pupil.student.clone_from(&pupil.account.name);
    }
}

/// Whether something that is of no use without full names may be shown. If not, it says why.
pub fn may_show(ui: &mut Ui) -> bool {
    if are_hidden(ui) {
        ui.complain(t::SHOW_NAMES_FIRST);
    }
    !are_hidden(ui)
}
