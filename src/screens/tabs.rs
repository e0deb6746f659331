//! The keys that all tabs share.

use super::{Flow, Page, Route, Tab, Ui, account, dialog};
use crate::term::{Input, Key, KeyHint};
use crate::text::{Msg, Phrase, t};

/// A tab's own hints, and then those of all tabs. `leave` is what `q` does there.
pub fn tab_key_hints(mut own: Vec<KeyHint>, leave: Phrase) -> Vec<KeyHint> {
    own.push(KeyHint::key(Key::Tab, t::HINT_NEXT_TAB));
    own.push(KeyHint::letter('q', leave));
    own
}

pub async fn tab_input(ui: &mut Ui<'_>, page: &mut dyn Page, input: Input) -> Flow<Option<Route>> {
    let index = match (input, input.digit()) {
        (Input::Key(Key::Tab), _) => ui.tab as usize + 1,
        (Input::Key(Key::BackTab), _) => ui.tab as usize + Tab::ALL.len() - 1,
        (_, Some(number @ 1..=5)) => number - 1,
        _ if input.letter() == Some('+') => {
            Box::pin(account::who_are_you(ui, page)).await?;
            ui.tab as usize
        }
        _ if input.goes_back() && ui.tab != Tab::Play => 0,
        _ if input.letter() == Some('q') => {
            return Ok(Box::pin(may_quit(ui, page)).await?.then_some(Route::Out));
        }
        _ if input.goes_back() => {
            ui.reassure(t::PRESS_Q_TO_QUIT);
            return Ok(None);
        }
        _ => return Ok(None),
    };
    Ok(Some(Route::Tab(Tab::ALL[index % Tab::ALL.len()])))
}

/// A guest with games to lose is asked first, and shown the way back to them. So is anyone who would be signed out.
async fn may_quit(ui: &mut Ui<'_>, page: &mut dyn Page) -> Flow<bool> {
    let warning = match ui.arcade.matches.guests_way_back(ui.me()?).await {
        Some(way_back) => way_back,
        None if ui.visitor.can_sign_out() => t::QUITTING_SIGNS_OUT.into(),
        None => return Ok(true),
    };
    dialog::confirm(
        ui,
        page,
        Msg::spaced(t::ASK_QUIT, warning),
        [t::STAY_HERE, t::LEAVE_ARCADE],
    )
    .await
}
