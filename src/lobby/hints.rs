//! A suggested move, for a player who has no person at another keyboard to be fair to.

use std::sync::Arc;

use super::TableHandle;
use super::table::{State, Table};
use crate::games::{Chance, Level, Seed, Turn};
use crate::model::{Entry, Seat};
use crate::store::MatchKind;
use crate::text::{Code, Refusal, t};

#[derive(Clone, PartialEq)]
pub enum Suggestion {
    Thinking,
    Move(String),
}

/// The latest one asked for. It holds until another move is made on that seat's behalf.
pub struct Asked {
    seat: Seat,
    moves: u32,
    suggestion: Suggestion,
}

impl State {
    pub(super) fn suggestion(&self) -> Option<Suggestion> {
        let holds =
            |asked: &&Asked| self.in_play() && self.play.moves[asked.seat.index()] == asked.moves;
        self.asked
            .as_ref()
            .filter(holds)
            .map(|asked| asked.suggestion.clone())
    }
}

impl MatchKind {
    pub fn gives_hints(self) -> bool {
        matches!(self, Self::Computer | Self::Local)
    }
}

impl TableHandle {
    /// Has the strongest level that can think it through. Its answer comes with the status.
    pub fn ask_for_hint(&self) -> Result<(), Refusal> {
        let refuse = |why| Code::Refused.because(why);
        if !self.config().kind.gives_hints() {
            return Err(refuse(t::NO_HINTS_HERE));
        }
        self.act(|state, seat| {
            if state.play.position.turn(seat) != Turn::Go {
                return Err(refuse(t::NOT_YOUR_TURN));
            }
            // A table has one hint in the pool's queue at most, even if it is out of date.
            if state
                .asked
                .as_ref()
                .is_some_and(|asked| asked.suggestion == Suggestion::Thinking)
            {
                return Ok(());
            }
            let mut levels = self.config().game.levels.iter().rev();
            let level =
                levels.find(|level| state.play.position.bot_refuses(**level, seat).is_none());
            let level = *level.ok_or(refuse(t::NO_HINTS_HERE))?;
            state.asked = Some(Asked {
                seat,
                moves: state.play.moves[seat.index()],
                suggestion: Suggestion::Thinking,
            });
            tokio::spawn(suggest(
                self.table.clone(),
                level,
                seat,
                state.play.log.clone(),
            ));
            Ok(())
        })
        .map(drop)
    }
}

/// The bot follows the match from its start, so it knows what the player has seen and no more.
async fn suggest(table: Arc<Table>, level: Level, seat: Seat, log: String) {
    let thinking = table.clone();
    let think = move || {
        let config = &thinking.config;
        let start = config.position().ok()?;
        let mut bot = start.with_bot(level, seat, Chance::new(Seed::secret()))?;
        for entry in log.lines().filter_map(Entry::parse) {
            bot.apply(&entry.event).ok()?;
        }
        bot.choose(&thinking.stop)
    };
    let notation = table
        .hub
        .workers
        .run_for(table.person(), think)
        .await
        .flatten();
    let mut state = table.state.lock();
    state.asked = state
        .asked
        .take()
        .zip(notation)
        .map(|(asked, notation)| Asked {
            suggestion: Suggestion::Move(notation),
            ..asked
        });
    state.wake_players();
}
