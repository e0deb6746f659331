//! Following a table, a player or TV from one match to the next.

use super::chrome::Heading;
use super::replay::ReplayPage;
use super::table::{self, Table};
use super::{Flow, Page, Route, Ui};
use crate::lobby::TableHandle;
use crate::service::{Showing, Visitor, WatchTarget};
use crate::term::{Canvas, KeyHint};
use crate::text::{Code, Msg, t};
use ratatui::layout::Rect;
use std::time::{Duration, Instant};

/// How long a finished board stays up before the next one.
const LINGER: Duration = Duration::from_secs(4);

/// Shows a channel, match after match, until the viewer leaves.
pub async fn follow(ui: &mut Ui<'_>, channel: WatchTarget) -> Flow {
    loop {
        let goes_on = match (ui.visitor.tune(&channel, ui.input_mode()).await?, &channel) {
            (Showing::Live(handle), WatchTarget::Table(_)) => {
                return table::sit(ui, handle).await;
            }
            (Showing::Live(handle), _) => live(ui, handle).await?,
            (Showing::Ended, WatchTarget::Player(account)) => {
                return Err(Code::Refused
                    .because(t::NOT_ONLINE.with("name", &account.name))
                    .into());
            }
            (_, WatchTarget::Player(account)) => {
                ui.overview();
                let mut page = Interval(t::WAITING_FOR_GAME.with("name", &account.name));
                !ui.next(&mut page)
                    .await?
                    .is_some_and(|input| input.goes_back())
            }
            _ => filler(ui).await?,
        };
        if !goes_on {
            return Ok(Route::Back);
        }
    }
}

/// Follows one table until a little after its end. Returns `false` if the viewer left.
async fn live(ui: &mut Ui<'_>, handle: TableHandle) -> Flow<bool> {
    ui.look_away();
    let (mut table, mut leave_at) = (Table::new(handle, ui.visitor), None);
    loop {
        table.settle(ui).await?;
        let done = table.stage.ending.is_some() || table.status.deserted;
        leave_at = done.then(|| leave_at.unwrap_or_else(|| Instant::now() + LINGER));
        if leave_at.is_some_and(|at| at <= Instant::now()) {
            return Ok(true);
        }
        ui.wake_at = leave_at;
        if let Some(input) = ui.next(&mut table).await?
            && table.input(ui, input).await?
        {
            return Ok(false);
        }
    }
}

/// Plays a replay until it ends or someone starts a game. Returns `false` if the viewer left.
async fn filler(ui: &mut Ui<'_>) -> Flow<bool> {
    let rerun = ui.visitor.filler().await?;
    let label = if rerun.id.is_some() {
        t::TV_RERUN
    } else {
        t::TV_EXHIBITION
    };
    let mut player = ReplayPage::new(rerun, ui, Some(label));
    loop {
        let seen = ui.overview();
        match ui.next(&mut player).await? {
            Some(input) if input.goes_back() => return Ok(false),
            Some(input) => player.input(input),
            None if !seen.live.is_empty()
                || !ui.overview().live.is_empty()
                || !player.advance() =>
            {
                return Ok(true);
            }
            None => {}
        }
    }
}

struct Interval(Msg);

impl Page for Interval {
    fn heading(&self) -> Heading {
        Heading::Bar(t::TAB_WATCH.into(), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![KeyHint::letter('q', t::HINT_BACK)]
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Visitor) {
        canvas.centre(area, &canvas.look.say(self.0.clone()), canvas.look.strong());
    }

    fn patient(&self) -> bool {
        true
    }
}
