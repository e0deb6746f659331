//! Whom a player asks to play against.

use crate::games::{Clock, Level, Listing, MatchKind, Opt, Options};
use crate::model::Word;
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
