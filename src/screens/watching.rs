//! Following a table, a player or TV from one match to the next.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use ratatui::layout::Rect;

use super::regions::centred_line;
use super::replay::ReplayPage;
use super::table::TablePage;
use super::{Flow, Heading, Page, Route, Ui, next_input};
use crate::service::{Showing, Visitor, WatchTarget};
use crate::table::TableHandle;
use crate::term::{Frame, KeyHint};
use crate::text::{Code, Msg, t};

/// How long a finished board stays up before the next one.
const LINGER: Duration = Duration::from_secs(4);

/// Shows match after match until the viewer leaves.
pub async fn follow(ui: &mut Ui<'_>, target: WatchTarget) -> Flow {
    let watching = &ui.arcade.watching;
    loop {
        let flow = match (watching.show(ui.me()?, &target, ui.mode()).await?, &target) {
            (Showing::Live(handle), WatchTarget::Table(_)) => return Ok(Route::Table(handle)),
            (Showing::Live(handle), _) => live(ui, handle).await?,
            (Showing::Ended, WatchTarget::Player(account)) => {
                let why = t::NOT_ONLINE.with("name", &account.name);
                return Err(Code::Refused.because(why).into());
            }
            (_, WatchTarget::Player(account)) => {
                ui.overview();
                let mut page = Interval(t::WAITING_FOR_GAME.with("name", &account.name));
                match next_input(ui, &mut page).await? {
                    Some(input) if input.goes_back() => Break(()),
                    _ => Continue(()),
                }
            }
            _ => filler(ui).await?,
        };
        if flow.is_break() {
            return Ok(Route::Back);
        }
    }
}

/// Follows one table until a little after its end. Breaks if the viewer leaves.
async fn live(ui: &mut Ui<'_>, handle: Box<TableHandle>) -> Flow<ControlFlow<()>> {
    ui.look_away();
    let mut page = TablePage::new(handle, ui.visitor);
    loop {
        page.catch_up(ui).await?;
        if page.has_lingered(ui, LINGER) {
            return Ok(Continue(()));
        }
        if let Some(input) = page.next_input(ui).await?
            && page.input(ui, input).await?.is_break()
        {
            return Ok(Break(()));
        }
    }
}

/// Plays a replay until it ends or someone starts a game. Breaks if the viewer leaves.
async fn filler(ui: &mut Ui<'_>) -> Flow<ControlFlow<()>> {
    let played = ui.arcade.watching.filler(ui.me()?).await?;
    let mut page = ReplayPage::for_tv(played, ui)?;
    loop {
        let was_on = !ui.overview().live.is_empty();
        match next_input(ui, &mut page).await? {
            Some(input) if input.goes_back() => return Ok(Break(())),
            Some(input) => page.input(input),
            None if was_on || !ui.overview().live.is_empty() => return Ok(Continue(())),
            None if !page.advance() => return Ok(Continue(())),
            None => {}
        }
    }
}

/// The time between a player's matches.
struct Interval(Msg);

impl Page for Interval {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(t::TAB_WATCH.into(), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![KeyHint::letter('q', t::HINT_BACK)]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        centred_line(frame, area, self.0.clone(), frame.look.strong());
    }

    fn is_patient(&self) -> bool {
        true
    }
}
