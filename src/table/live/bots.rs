//! A bot in a seat, or giving a hint. It follows the log like any viewer, so it knows what a player
//! in that seat has seen and no more, and thinks on a bounded pool.

use std::sync::Arc;

use tokio::time::{Instant, sleep_until};

use super::LiveTable;
use crate::games::{Chance, Level, Seed, Turn, WithBot};
use crate::model::{Entry, Event, MatchTime, Seat};
use crate::table::{Role, Table};

/// Plays the bot's seat until the table ends. A bot that fails aborts its match.
pub async fn occupy(live: Arc<LiveTable>) {
    if play(&live).await.is_none() {
        live.change(|table| {
            if !table.is_over() {
                let _ = table.abandon();
            }
        });
    }
}

async fn play(live: &Arc<LiveTable>) -> Option<()> {
    let (seat, level) = live.read(|table| table.players().bot())?;
    let chance = live.config.start.chance().fork("bot");
    let start = live.config.first_position().ok()?;
    let mut bot = start.with_bot(level, seat, chance)?;
    let mut cursor = 0;
    while !live.read(Table::is_over) {
        let Some((news, paced)) = live.read(|table| turn(table, seat, cursor)) else {
            live.bot_wakeup.notified().await;
            continue;
        };
        cursor += news.len();
        let began = live
            .read(Table::timeline)
            .time_at(Instant::now().into_std());
        let notation;
        (notation, bot) = think(live, bot, news).await?;
        if paced {
            wait_until(live, began + bot.pace()).await;
        }
        // Where both play at once the board may have changed meanwhile; then the bot just thinks again.
        let goes_on = live.change(|table| {
            let since = &table.progress().log()[cursor..];
            let changed = !since.is_empty();
            let is_undone =
                Entry::parse_all(since).any(|entry| matches!(entry.event, Event::Undone(_)));
            table.is_over()
                || is_undone
                || table.timeline().is_held()
                || table.play(Role::Seat(seat), notation).is_ok()
                || changed
        });
        if !goes_on {
            return None;
        }
    }
    Some(())
}

/// The match's time counts, so that holding it gains the bot's rival nothing.
async fn wait_until(live: &LiveTable, time: MatchTime) {
    while !live.read(Table::is_over) {
        match live
            .read(Table::timeline)
            .instant_of(time)
            .map(Instant::from)
        {
            None => live.bot_wakeup.notified().await,
            Some(due) if due > Instant::now() => sleep_until(due).await,
            Some(_) => return,
        }
    }
}

/// The log from `cursor` on, if the bot is to move and anyone is there, and whether it should take
/// its time. It does when someone is looking at a screen, and always where both play at once.
fn turn(table: &Table, seat: Seat, cursor: usize) -> Option<(String, bool)> {
    let position = table.progress().position();
    if position.turn(seat) != Turn::Go || table.seats().is_empty() || table.timeline().is_held() {
        return None;
    }
    let paced = table.seats().has_a_screen() || position.is_simultaneous();
    Some((table.progress().log()[cursor..].to_owned(), paced))
}

pub async fn suggest(live: Arc<LiveTable>, seat: Seat, level: Level, log: String) {
    let notation = async {
        let start = live.config.first_position().ok()?;
        let bot = start.with_bot(level, seat, Chance::new(Seed::secret()))?;
        Some(think(&live, bot, log).await?.0)
    };
    let notation = notation.await;
    live.change(|table| table.answer_hint(notation));
}

/// The bot's move after the entries in `news`, and the bot back. It queues as the table's person.
async fn think(
    live: &Arc<LiveTable>,
    mut bot: Box<dyn WithBot>,
    news: String,
) -> Option<(String, Box<dyn WithBot>)> {
    let person = live.read(|table| table.accounts().next());
    let stopper = live.clone();
    let job = move || {
        for entry in Entry::parse_all(&news) {
            bot.apply(&entry.event).ok()?;
        }
        Some((bot.choose(&stopper.stop)?, bot))
    };
    live.shared.workers.run_for(person, job).await?
}
