//! The keys that work on every screen: `?` for help, and `!` to answer a challenge.

use super::{Exit, Flow, Page, Ui, dialog, help};
use crate::model::Seat;
use crate::term::Input;
use crate::text::t;

/// The next input that is the screen's own, or `None` if something else may have changed.
pub async fn next_input(ui: &mut Ui<'_>, page: &mut dyn Page) -> Flow<Option<Input>> {
    let input = ui.next(page).await?;
    match input.and_then(Input::letter) {
        _ if page.is_typing() => return Ok(input),
        Some('?') => Box::pin(help::show(ui, page)).await?,
        Some('!') => Box::pin(answer_challenge(ui, page)).await?,
        _ => return Ok(input),
    }
    Ok(None)
}

pub async fn answer_challenge(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
    let matches = &ui.arcade.matches;
    let Some(table) = matches.challenges(ui.me()?).pop() else {
        ui.complain(t::NO_CHALLENGE);
        return Ok(());
    };
    let config = &table.config;
    let words = t::CHALLENGES_YOU.with("name", table.players[Seat::First].name());
    let words = words.with("game", config.title());
    ui.reassure(words.clone());
    let answers = [(true, t::ACCEPT), (false, t::DECLINE)];
    match dialog::ask_whether(ui, under, words, answers, 0).await? {
        Some(true) => {
            let joined = matches.join(ui.me()?, &config.code, ui.mode()).await;
            if let Some(handle) = ui.attempt(joined) {
                return Err(Exit::Called(handle.into()));
            }
        }
        Some(false) => _ = ui.attempt(matches.decline(ui.me()?, &config.code)),
        None => {}
    }
    Ok(())
}
