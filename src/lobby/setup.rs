//! What a player asks for when they start a match.

use crate::games::{Choices, Clock, Level, Listing, Options, Seed};
use crate::model::{Name, PlayedFor, Seat, Word};
use crate::store::MatchKind;
use crate::text::{Code, Msg, Refusal, t};

#[derive(Clone, Debug, PartialEq)]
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
        let bots = game.levels.iter().copied().map(Self::Bot);
        let people = [Self::Anyone, Self::Friend];
        people
            .into_iter()
            .chain(bots)
            .chain([Self::Local])
            .collect()
    }

    pub fn label(&self) -> Msg {
        match self {
            Self::Nobody => t::RIVAL_NOBODY.into(),
            Self::Anyone => t::RIVAL_ANYONE.into(),
            Self::Friend => t::RIVAL_FRIEND.into(),
            Self::Named(name) => t::RIVAL_NAMED.with("name", name),
            Self::Local => t::RIVAL_LOCAL.into(),
            Self::Bot(level) => t::RIVAL_BOT.with("level", level.label()),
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
                let levels = || game.levels.iter().map(|level| level.word());
                let level = Level::from_word(&word).filter(|level| game.levels.contains(level));
                let why = t::NO_SUCH_LEVEL
                    .with("level", typed)
                    .with("levels", levels().collect::<Vec<_>>().join(", "));
                Self::Bot(level.ok_or_else(|| Code::Usage.because(why))?)
            }
            _ => Self::Named(typed.to_owned()),
        })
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
    pub names: Option<[Name; 2]>,
    /// What it is played for, with the seed of its board.
    pub played_for: Option<(PlayedFor, Seed)>,
}

impl Setup {
    /// Checks the game's options, and takes the usual clock.
    pub fn new(
        game: &'static Listing,
        rival: Rival,
        mut choices: Choices,
    ) -> Result<Self, Refusal> {
        for (option, value) in game.one_keyboard.iter().filter(|_| rival == Rival::Local) {
            if choices
                .insert(option.name.into(), (*value).into())
                .is_some_and(|asked| asked.to_lowercase() != *value)
            {
                return Err(Code::Usage.because(
                    t::ONE_KEYBOARD_NEEDS
                        .with("option", option.name)
                        .with("value", *value),
                ));
            }
        }
        let options = Options::resolve(game.options, &choices)?;
        game.start(&crate::games::Start::new(
            game,
            options.clone(),
            Seed::numbered(0),
        ))?;
        let clock = (game.clock)(&options).filter(|_| rival.kind().is_remote());
        Ok(Self {
            game,
            options,
            rival,
            clock,
            seat: None,
            seed: None,
            names: None,
            played_for: None,
        })
    }

    pub(super) fn is_quick_pairing(&self) -> bool {
        self.rival == Rival::Anyone && self.played_for.is_none()
    }

    /// Whether it counts for no leaderboard, whoever plays it and however.
    pub fn is_practice(&self) -> bool {
        self.seed.is_some()
            || !self.game.ranks(&self.options)
            || matches!(self.rival, Rival::Local | Rival::Bot(_))
    }

    /// Reads `A,B`.
    pub fn parse_names(typed: &str) -> Result<[Name; 2], Refusal> {
        let names = typed
            .split_once(',')
            .map(|(first, second)| (Name::of_side(first), Name::of_side(second)));
        match names {
            Some((Ok(first), Ok(second))) => Ok([first, second]),
            _ => Err(Code::Usage.because(t::TWO_NAMES)),
        }
    }
}
