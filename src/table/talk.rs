//! Table talk: a few friendly phrases, each read in the reader's own language.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::text::{Code, Msg, Phrase, Refusal, t};

pub const PHRASES: [Phrase; 9] = [
    t::TALK_HELLO,
    t::TALK_LUCK,
    t::TALK_NICE,
    t::TALK_OOPS,
    t::TALK_THINKING,
    t::TALK_CLOSE,
    t::TALK_GOOD_GAME,
    t::TALK_THANKS,
    t::TALK_BYE,
];

const KEPT: usize = 8;
const WINDOW: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Said {
    /// Counts up through the match.
    pub serial: u32,
    name: String,
    phrase: Phrase,
    at: Instant,
}

impl Said {
    pub fn words(&self) -> Msg {
        Msg::labelled(&self.name, self.phrase)
    }
}

/// The latest phrases. The spectators' are kept apart, since they could coach a player.
#[derive(Default)]
pub struct Talk {
    count: u32,
    players: VecDeque<Said>,
    spectators: VecDeque<Said>,
}

impl Talk {
    /// In one window each name gets three phrases, and the players or the spectators `KEPT` in all.
    pub fn add(
        &mut self,
        name: &str,
        phrase: usize,
        spectator: bool,
        now: Instant,
    ) -> Result<(), Refusal> {
        let unknown = Code::Usage.because(t::TALK_UNKNOWN);
        let phrase = *PHRASES.get(phrase).ok_or(unknown)?;
        let side = if spectator {
            &mut self.spectators
        } else {
            &mut self.players
        };
        let recent = || side.iter().filter(|said| now - said.at < WINDOW);
        if recent().count() == KEPT || recent().filter(|said| said.name == name).count() >= 3 {
            return Err(Code::Refused.because(t::TALK_TOO_FAST));
        }
        if side.len() == KEPT {
            side.pop_front();
        }
        self.count += 1;
        side.push_back(Said {
            serial: self.count,
            name: name.to_owned(),
            phrase,
            at: now,
        });
        Ok(())
    }

    pub fn heard(&self, with_spectators: bool) -> Vec<Said> {
        let mut heard = Vec::from(self.players.clone());
        if with_spectators {
            heard.extend(self.spectators.iter().cloned());
        }
        heard.sort_by_key(|said| said.serial);
        heard
    }
}
