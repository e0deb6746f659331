//! What a player asks for when they start a match.

use std::sync::Arc;

use crate::games::{
    Choices, Clock, Level, Listing, Marks, MatchConfig, MatchFacts, MatchKind, Occupant, Opt,
    Options, Players, Seed, Start, Unranked,
};
use crate::model::{BySeat, Event, Name, PlayedFor, Player, Seat, TableCode, Word};
use crate::table::{InputMode, MatchView};
use crate::text::{Code, Msg, Refusal, t};

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Rival {
    Nobody,
    Anyone,
    Friend,
    /// A challenge to the player of this name.
    Named(String),
    Local,
    Bot(Level),
}

impl Rival {
    /// The rival when none is named.
    pub fn usual(game: &Listing) -> Self {
        match game.default_bot {
            _ if game.is_solo() => Self::Nobody,
            Some(level) => Self::Bot(level),
            None => Self::Anyone,
        }
    }

    /// The rivals that a menu offers.
    pub fn offered(game: &Listing) -> Vec<Self> {
        if game.is_solo() {
            return vec![Self::Nobody];
        }
        let mut offered = vec![Self::Anyone, Self::Friend];
        offered.extend(game.levels.iter().copied().map(Self::Bot));
        offered.push(Self::Local);
        offered.extend(game.alone.map(|_| Self::Nobody));
        offered
    }

    pub fn label(&self) -> Msg {
        match self {
            Self::Nobody => t::RIVAL_NOBODY.into(),
            Self::Anyone => t::RIVAL_ANYONE.into(),
            Self::Friend => t::RIVAL_FRIEND.into(),
            Self::Named(name) => t::RIVAL_NAMED.with("name", name),
            Self::Local => t::RIVAL_LOCAL.into(),
            Self::Bot(level) => t::RIVAL_BOT.with("level", level.title()),
        }
    }

    /// Reads what follows `--vs`.
    pub fn parse(game: &Listing, typed: &str) -> Result<Self, Refusal> {
        let word = typed.to_lowercase();
        Ok(match word.as_str() {
            _ if game.is_solo() => {
                return Err(Code::Usage.because(t::SOLO_HAS_NO_RIVAL.with("game", game.title)));
            }
            "anyone" => Self::Anyone,
            "friend" => Self::Friend,
            "local" => Self::Local,
            _ if word == "bot" || word.starts_with("bot:") => {
                let levels: Vec<_> = game.levels.iter().map(|level| level.word()).collect();
                let level = Level::from_word(&word).filter(|level| game.levels.contains(level));
                let why = t::NO_SUCH_LEVEL.with("level", typed);
                Self::Bot(level.ok_or(Code::Usage.because(why.with("levels", levels.join(", "))))?)
            }
            _ => Self::Named(typed.to_owned()),
        })
    }

    /// The form of a game that is played against this rival.
    pub fn form_of(&self, game: &'static Listing) -> &'static Listing {
        match (self, game.alone) {
            (Self::Nobody, Some(alone)) => alone,
            _ => game,
        }
    }

    /// The options that a player cannot choose against this rival, with their values.
    pub fn fixed_options(&self, game: &Listing) -> &'static [(Opt, &'static str)] {
        match self {
            Self::Local => game.one_keyboard,
            _ => &[],
        }
    }

    /// The options that a player can choose against this rival.
    pub fn open_options(&self, game: &Listing) -> impl Iterator<Item = &'static Opt> + use<> {
        let fixed = self.fixed_options(game);
        let is_open = |option: &&Opt| {
            !option.is_fixed() && fixed.iter().all(|(one, _)| one.name != option.name)
        };
        game.options.iter().filter(is_open)
    }

    pub fn usual_clock(&self, game: &Listing, options: &Options) -> Option<Clock> {
        if !self.kind().is_remote() {
            return None;
        }
        (game.clock)(options)
    }

    pub fn kind(&self) -> MatchKind {
        match self {
            Self::Nobody => MatchKind::Solo,
            Self::Anyone | Self::Named(_) => MatchKind::Paired,
            Self::Friend => MatchKind::Friends,
            Self::Local => MatchKind::Local,
            Self::Bot(_) => MatchKind::Computer,
        }
    }
}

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
        let marks = Marks {
            practice: mode.aids(self.game),
            helped: self.retry.is_some(),
            ..Marks::default()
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
