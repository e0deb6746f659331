//! What a player asks for when they start a match.

use super::Rival;
use std::sync::Arc;

use crate::games::{
    Choices, Clock, Level, Listing, LogMarks, MatchConfig, MatchFacts, Occupant, Options, Players,
    Seed, Start, Unranked,
};
use crate::model::{BySeat, Event, Name, PlayedFor, Player, Seat, TableCode};
use crate::table::{InputMode, MatchView};
use crate::text::{Code, Refusal, t};

#[derive(Clone)]
pub struct Setup {
    pub game: &'static Listing,
    pub options: Options,
    pub rival: Rival,
    pub clock: Option<Clock>,
    /// The seat wanted; otherwise it is drawn.
    pub seat: Option<Seat>,
    /// From `--seed`.
    pub seed: Option<u64>,
    /// The two sides at one keyboard.
    pub names: Option<BySeat<Name>>,
    /// What it is played for, with the seed of its board.
    pub played_for: Option<(PlayedFor, Seed)>,
    pub retry: Option<Retry>,
}

/// The moment of an earlier match from which a new one goes on.
#[derive(Clone)]
pub struct Retry {
    pub start: Start,
    pub steps: Arc<[Event]>,
}

impl Setup {
    /// With the usual rival of the form that `choices` ask for.
    pub fn usual(game: &'static Listing, choices: Choices) -> Result<Self, Refusal> {
        Self::new(game, Rival::usual(game.form(&choices)), choices)
    }

    /// Checks the game's options, and takes the usual clock.
    pub fn new(
        game: &'static Listing,
        rival: Rival,
        mut choices: Choices,
    ) -> Result<Self, Refusal> {
        for (option, value) in rival.fixed_options(game) {
            let asked = choices.insert(option.name.into(), (*value).into());
            if asked.is_some_and(|asked| asked.to_lowercase() != *value) {
                let why = t::ONE_KEYBOARD_NEEDS.with("option", option.name);
                return Err(Code::Usage.because(why.with("value", *value)));
            }
        }
        let game = game.form(&choices);
        let mode = game.options.first().filter(|mode| mode.is_fixed());
        let is_foreign = |name: &&str| game.options.iter().all(|option| option.name != *name);
        let rivalry = (rival != Rival::Nobody).then_some("vs");
        if let Some(mode) = mode
            && let Some(name) = choices
                .keys()
                .map(String::as_str)
                .find(is_foreign)
                .or(rivalry)
        {
            let why = t::OPTION_OUT_OF_PLACE
                .with("option", name)
                .with("other", mode.name);
            return Err(Code::Usage.because(why.with("value", mode.values()[0])));
        }
        let options = game.resolve(&choices)?;
        // The service that brings a deck checks the rest.
        if !options.lacks_deck() {
            game.check(&options)?;
        }
        Ok(Self::with_options(game, rival, options))
    }

    /// With options that have been checked, and the usual clock.
    pub fn with_options(game: &'static Listing, rival: Rival, options: Options) -> Self {
        Self {
            game,
            clock: rival.usual_clock(game, &options),
            options,
            rival,
            seat: None,
            seed: None,
            names: None,
            played_for: None,
            retry: None,
        }
    }

    /// A match against a rival on a ladder. Only the first seat can beat perfect play.
    pub fn against(game: &'static Listing, level: Level, options: Options) -> Self {
        Self {
            seat: (level == Level::Perfect).then_some(Seat::First),
            ..Self::with_options(game, Rival::Bot(level), options)
        }
    }

    /// The practice of what a finished match has missed, if it has missed anything.
    pub fn practice(view: &MatchView) -> Option<Self> {
        let options = view.board.practice(&view.config.start.options)?;
        Some(Self::with_options(view.config.game, Rival::Nobody, options))
    }

    pub(super) fn config(&self, code: TableCode) -> MatchConfig {
        let (played_for, seed) = self.played_for.unzip();
        let seed = seed.unwrap_or_else(|| self.seed.map_or_else(Seed::secret, Seed::numbered));
        MatchConfig {
            code,
            game: self.game,
            start: match &self.retry {
                Some(retry) => retry.start.clone(),
                None => Start::new(self.game, self.options.clone(), seed),
            },
            seed_number: self.seed,
            kind: self.rival.kind(),
            clock: self.clock,
            played_for,
        }
    }

    /// Who is at the table when `player` sets it.
    pub(super) fn players(&self, player: &Player, config: &MatchConfig) -> Players {
        let mut players = Players::default();
        match self.rival {
            Rival::Bot(level) => {
                let seat = self.seat.unwrap_or_else(|| config.start.drawn_seat());
                players[seat] = Occupant::Person(player.clone());
                players[seat.other()] = Occupant::Bot(level);
            }
            Rival::Local => {
                for seat in Seat::BOTH {
                    let mut side = player.clone();
                    if let Some(names) = &self.names {
                        side.name = names[seat].as_str().into();
                    }
                    players[seat] = Occupant::Person(side);
                }
            }
            _ => players[Seat::First] = Occupant::Person(player.clone()),
        }
        players
    }

    /// Why it would not count for this player, as far as can be told before it has a rival.
    pub fn why_unranked(&self, player: &Player, mode: InputMode) -> Option<Unranked> {
        let config = self.config(TableCode::typed(""));
        let marks = LogMarks {
            practice: mode.aids(self.game),
            helped: self.retry.is_some(),
            ..LogMarks::default()
        };
        MatchFacts::new(&config, &self.players(player, &config), marks).why_unranked()
    }

    /// Reads `A,B`.
    pub fn parse_names(typed: &str) -> Result<BySeat<Name>, Refusal> {
        if let Some((first, second)) = typed.split_once(',')
            && let [Ok(first), Ok(second)] = [first, second].map(Name::of_side)
        {
            return Ok(BySeat([first, second]));
        }
        Err(Code::Usage.because(t::TWO_NAMES))
    }
}
