//! A bot in a seat: it follows the log like any viewer, and thinks on a bounded pool.

use std::sync::Arc;

use tokio::time::{Instant, sleep_until};

use super::InputMode;
use super::table::{State, Table};
use crate::games::{Chance, Level, Position, Turn, WithBot};
use crate::model::{Entry, Event, Player, Reason, Seat, Word};
use crate::text::Msg;

fn bot_among(players: &[Player]) -> Option<(Seat, Level)> {
    let mut seated = Seat::BOTH.into_iter().zip(players);
    seated.find_map(|(seat, player)| Some((seat, Level::from_word(&player.name)?)))
}

/// Why a bot among these players cannot play its seat from this position, if one cannot.
pub fn objection(position: &dyn Position, players: &[Player]) -> Option<Msg> {
    let (seat, level) = bot_among(players)?;
    position.bot_refuses(level, seat)
}

/// Plays the bot's seat until the table ends. A bot that fails aborts its match.
pub async fn occupy(table: Arc<Table>) {
    if play(&table).await.is_none() {
        table.change(|state| {
            if !state.retired {
                let _ = state
                    .play
                    .append(state.millis(), Event::End(Reason::Aborted, None));
            }
        });
    }
}

fn seat_bot(table: &Table) -> Option<(Seat, Box<dyn WithBot>)> {
    let config = &table.config;
    let (seat, level) = bot_among(&table.state.lock().players)?;
    let start = config.position().ok()?;
    Some((
        seat,
        start.with_bot(level, seat, Chance::new(config.start.seed).fork("bot"))?,
    ))
}

async fn play(table: &Arc<Table>) -> Option<()> {
    let (seat, mut bot) = seat_bot(table)?;
    let mut cursor = 0;
    loop {
        let turn = {
            let state = table.state.lock();
            if state.retired || state.play.ended {
                return Some(());
            }
            let to_move = state.play.position.turn(seat) == Turn::Go && !state.seated.is_empty();
            to_move.then(|| (state.play.log[cursor..].to_owned(), paced(&state, seat)))
        };
        let Some((news, paced)) = turn else {
            table.bot_bell.notified().await;
            continue;
        };
        cursor += news.len();
        let (began, thinking) = (Instant::now(), table.clone());
        let think = move || {
            for entry in news.lines().filter_map(Entry::parse) {
                bot.apply(&entry.event).ok()?;
            }
            Some((bot.choose(&thinking.stop)?, bot))
        };
        let notation;
        (notation, bot) = table.hub.workers.run_for(table.person(), think).await??;
        if paced {
            sleep_until(began + bot.pace()).await;
        }
        // In a race the board may have changed meanwhile; then the bot just thinks again.
        let (played, changed) = table.change(|state| {
            let changed = state.play.log.len() > cursor || state.retired;
            let played = !state.retired
                && state
                    .play
                    .append(state.millis(), Event::Move(seat, notation))
                    .is_ok();
            (played, changed)
        });
        if !played && !changed {
            return None;
        }
    }
}

/// A bot takes its time when someone is looking at a screen, and always in a race.
fn paced(state: &State, seat: Seat) -> bool {
    let on_screen = state
        .seated
        .iter()
        .any(|attendee| matches!(attendee.input_mode, InputMode::Screen { .. }));
    on_screen || state.play.position.turn(seat.other()) != Turn::Wait
}
