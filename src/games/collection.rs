//! What a player has won: badges, rivals beaten, and the element album.
//!
//! A finished match shows some feats. The store keeps the first match to show each, and all else is worked out from those.

use std::collections::HashMap;
use std::fmt;

use sha2::{Digest, Sha256};

use super::badges::general::{Counted, GENERAL};
use super::badges::{Badge, SeatResult};
use super::{
    CATALOG, Element, Level, Listing, LogMarks, MatchConfig, MatchKind, Occupant, Players,
};
use crate::model::{Entry, MatchId, Outcome, Reason, Seat, Verdict, WallTime, Word};

/// Raise it when what earns a feat changes, and every collection is worked out again.
const RULES: u32 = 2;

/// It displays as its name in the database.
#[derive(Clone, Copy)]
enum Feat {
    Badge(&'static Badge),
    Played(&'static Listing),
    Won(&'static Listing),
    Beat(&'static Listing, Level),
    BeatPerson,
    WonDaily,
    FinishedRace,
    /// In any match, since practice teaches too.
    Element(Element),
    FairElement(Element),
}

impl fmt::Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Badge(badge) => write!(f, "badge {}", badge.id),
            Self::Played(game) => write!(f, "played {}", game.id),
            Self::Won(game) => write!(f, "won {}", game.id),
            Self::Beat(game, level) => write!(f, "beat {} {}", game.id, level.word()),
            Self::BeatPerson => f.write_str("beat a person"),
            Self::WonDaily => f.write_str("won a daily puzzle"),
            Self::FinishedRace => f.write_str("finished a race"),
            Self::Element(element) => write!(f, "element {}", element.number),
            Self::FairElement(element) => write!(f, "fair element {}", element.number),
        }
    }
}

/// A number that changes with the rules, and with the badges that games declare.
pub fn edition() -> i64 {
    let ids = Vec::from_iter(
        CATALOG
            .iter()
            .flat_map(|game| (game.readers.badges)())
            .map(|badge| badge.id),
    );
    let digest = Sha256::digest(format!("{RULES} {ids:?}"));
    i64::from_be_bytes(std::array::from_fn(|index| digest[index]))
}

/// One seat's part in a finished match.
pub struct Performance {
    pub config: MatchConfig,
    pub players: Players,
    pub seat: Seat,
    /// With any correction by the host.
    pub outcome: Outcome,
    pub log: String,
    /// A program had either seat.
    pub by_program: bool,
}

impl Performance {
    /// Whether it counts for badges and ladders.
    fn is_fair(&self) -> bool {
        let MatchConfig { game, start, .. } = &self.config;
        let [first, second] = self.players.0.each_ref().map(Occupant::account);
        !(self.by_program
            || LogMarks::of(&self.log).helped
            || start.seed.is_numbered()
            || start.options.practised().is_some()
            || (game.is_head_start)(&start.options)
            || first == second)
    }

    /// The names of the feats that it shows.
    pub fn feats(&self) -> Vec<String> {
        let config = &self.config;
        let game = config.game;
        let verdict = self.outcome.verdict(self.seat);
        if verdict == Verdict::Void || config.kind == MatchKind::Imported {
            return Vec::new();
        }
        let computer = self.players.bot().map(|(_, level)| level);
        // The computer pauses before each move, so it can be made to lose on time.
        let won = verdict == Verdict::Win
            && (computer.is_none() || self.outcome.reason == Reason::Played);
        let result = SeatResult {
            seat: self.seat,
            won,
            computer,
        };
        let log = Entry::without_undone(self.log.clone());
        let Some(earnings) = (game.readers.earnings)(&config.start, &log, result) else {
            return Vec::new();
        };

        let mut feats = Vec::from_iter(earnings.elements.iter().copied().map(Feat::Element));
        if self.is_fair() {
            feats.extend(earnings.elements.into_iter().map(Feat::FairElement));
            feats.extend(earnings.badges.into_iter().map(Feat::Badge));
            if result.won || self.outcome.reason == Reason::Played {
                feats.push(Feat::Played(game));
            }
            if result.won {
                feats.extend(self.feats_of_winning(result));
            }
        }
        feats.iter().map(Feat::to_string).collect()
    }

    fn feats_of_winning(&self, result: SeatResult) -> Vec<Feat> {
        let config = &self.config;
        // Every racer who finishes has won their own match.
        if config.race().is_some() {
            return vec![Feat::FinishedRace];
        }
        let mut feats = vec![Feat::Won(config.game)];
        feats.extend(result.computer.map(|level| Feat::Beat(config.game, level)));
        feats.extend(config.kind.is_remote().then_some(Feat::BeatPerson));
        feats.extend(config.day().map(|_| Feat::WonDaily));
        feats
    }
}

/// The match that first showed a feat.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Earned {
    pub at: WallTime,
    pub by: MatchId,
}

/// A badge, and how far one player is from it.
#[derive(Clone, Copy, Hash)]
pub struct Award {
    pub badge: &'static Badge,
    pub game: Option<&'static Listing>,
    pub earned: Option<Earned>,
    /// How many it has, of how many it takes, if it counts something.
    pub progress: Option<(usize, usize)>,
}

impl Award {
    /// The badge that is most within reach: the easiest, and of those one of `game`, or else the furthest along.
    pub fn nearest(awards: &[Self], game: &Listing) -> Option<Self> {
        let open = awards.iter().filter(|award| award.earned.is_none());
        open.min_by_key(|award| {
            (
                award.badge.tier,
                award.game != Some(game),
                award
                    .progress
                    .map_or(100, |(done, of)| 100 - 100 * done / of),
            )
        })
        .copied()
    }
}

/// A game's rivals, the gentlest first, and when one player first beat each.
#[derive(Clone, Hash)]
pub struct Ladder {
    pub game: &'static Listing,
    pub rungs: Vec<(Level, Option<Earned>)>,
}

impl Ladder {
    /// The one above the strongest that has been beaten.
    pub fn next(&self) -> Option<Level> {
        let unbeaten = self
            .rungs
            .iter()
            .rev()
            .take_while(|(_, beaten)| beaten.is_none());
        unbeaten.last().map(|(level, _)| *level)
    }

    pub fn beaten(&self) -> usize {
        self.rungs
            .iter()
            .filter(|(_, beaten)| beaten.is_some())
            .count()
    }
}

/// One player's feats, by name.
#[derive(Default)]
pub struct Collection {
    feats: HashMap<String, Earned>,
    /// It is for someone else to see, who could tell from the album what the player does not know.
    hides_progress: bool,
}

impl Collection {
    pub fn new(feats: HashMap<String, Earned>) -> Self {
        Self {
            feats,
            hides_progress: false,
        }
    }

    pub fn for_others(self) -> Self {
        Self {
            hides_progress: true,
            ..self
        }
    }

    fn earned(&self, feat: Feat) -> Option<Earned> {
        self.feats.get(&feat.to_string()).copied()
    }

    fn award(
        &self,
        badge: &'static Badge,
        game: Option<&'static Listing>,
        of: usize,
        feats: Vec<Feat>,
    ) -> Award {
        let mut shown = Vec::from_iter(feats.into_iter().filter_map(|feat| self.earned(feat)));
        shown.sort();
        Award {
            badge,
            game,
            earned: shown.get(of - 1).copied(),
            progress: (of > 1 && !self.hides_progress).then_some((shown.len().min(of), of)),
        }
    }

    /// The general badges, and then those of each of these games.
    pub fn awards(&self, games: &[&'static Listing]) -> Vec<Award> {
        let feats = |counted: Counted| match counted {
            Counted::GamesPlayed => CATALOG.iter().map(Feat::Played).collect(),
            Counted::GamesWon => CATALOG.iter().map(Feat::Won).collect(),
            Counted::Elements => Element::all().map(Feat::FairElement).collect(),
            Counted::DailyWon => vec![Feat::WonDaily],
            Counted::PersonBeaten => vec![Feat::BeatPerson],
            Counted::RaceFinished => vec![Feat::FinishedRace],
        };
        let mut awards = Vec::from_iter(
            GENERAL
                .iter()
                .map(|(badge, of, counted)| self.award(badge, None, *of, feats(*counted))),
        );
        for &game in games {
            for badge in (game.readers.badges)() {
                awards.push(self.award(badge, Some(game), 1, vec![Feat::Badge(badge)]));
            }
        }
        awards
    }

    /// For each of these games that the computer plays.
    pub fn ladders(&self, games: &[&'static Listing]) -> Vec<Ladder> {
        let ladder = |game: &'static Listing| Ladder {
            game,
            rungs: game
                .levels
                .iter()
                .map(|&level| (level, self.earned(Feat::Beat(game, level))))
                .collect(),
        };
        games
            .iter()
            .copied()
            .filter(|game| !game.levels.is_empty())
            .map(ladder)
            .collect()
    }

    /// The elements in the album, by atomic number. `None` if it is for others to see.
    pub fn album(&self) -> Option<Vec<(Element, Earned)>> {
        let found = Element::all()
            .filter_map(|element| Some((element, self.earned(Feat::Element(element))?)));
        (!self.hides_progress).then(|| found.collect())
    }
}
