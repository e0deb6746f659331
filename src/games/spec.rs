//! What a game declares as data. Flags, help, the set-up screen and leaderboards come from it.

use std::fmt;
use std::time::Duration;

use super::options::Ranked;
use super::race::RaceSpec;
use super::{Choices, Opt, Options, Variant, decks};
use crate::model::{Prefs, Seat, Word};
use crate::term::{Hue, Swipe};
use crate::text::{self, Msg, Phrase, Refusal, t};

pub struct Spec {
    /// Its name in commands, JSON and the database.
    pub id: &'static str,
    /// Raised by each change to the rules. A match starts from the version that it was stored with.
    pub version: u32,
    pub title: Phrase,
    pub blurb: Phrase,
    pub rules: Phrase,
    /// The rules in at most three short lines, for a first game.
    pub lesson: Phrase,
    /// A first move made without a look at the board would cost a point, so the key that puts the lesson away makes none.
    pub needs_a_look: bool,
    /// What a finger's swipe stands for on its board, given the player's choices among `prefs`.
    pub swipe: fn(&Options) -> Swipe,
    /// Its colour in the lobby.
    pub hue: Hue,
    /// How a move is typed.
    pub notation: Phrase,
    pub seats: &'static [Seat],
    pub options: &'static [Opt],
    /// Choices of how the board looks or feels, kept with the account.
    pub prefs: &'static [Opt],
    /// The first is the default of `top`. Screens show an average before it.
    pub rankings: &'static [Ranking],
    /// A score `$n` in words, unless it only repeats the result or the number of moves.
    pub score: Option<Phrase>,
    /// The goals that are offered for homework, in its first ranking's measure or in seconds, the easiest first.
    /// A game with an average or a perfect score needs none.
    pub goals: &'static [i64],
    /// The score of a match without a mistake, if that is known beforehand.
    pub perfect_score: fn(&Options) -> Option<i64>,
    /// Whether these options begin a match from a position that the player has chosen.
    pub is_head_start: fn(&Options) -> bool,
    /// Weakest first.
    pub levels: &'static [Level],
    /// The rival when none is named; `None` pairs people.
    pub default_bot: Option<Level>,
    pub clock: fn(&Options) -> Option<Clock>,
    /// The options that two people at one keyboard must use.
    pub one_keyboard: &'static [(Opt, &'static str)],
    /// What set-up offers first, alone or against the computer. Typed commands keep the defaults.
    pub offered_first: &'static [(Opt, &'static str)],
    /// The option that limits a player's tries, if the game is ranked by average.
    pub attempts: Option<Opt>,
    /// Scrollback would do the player's work, so line play is practice.
    pub needs_memory: bool,
    /// It has no goal to reach, so a win means only that the player scored, and is not announced.
    pub endless: bool,
    /// With 16 colours or fewer it is practice.
    pub needs_color: bool,
    /// Its board could be solved by looking, so it is hidden until a key starts the time.
    pub has_cover: bool,
    pub has_daily: bool,
    /// Time parts equal scores, so it runs on while the player is away.
    pub against_the_clock: bool,
    /// It shows what a player does not know, so its matches are for them and their staff alone.
    pub is_private: bool,
    /// It holds for a game that says what its progress is.
    pub race: RaceSpec,
}

impl Spec {
    /// What a solo game starts from.
    pub const SOLO: Self = Self {
        id: "",
        version: 1,
        title: t::VERBATIM,
        blurb: t::VERBATIM,
        rules: t::VERBATIM,
        lesson: t::VERBATIM,
        needs_a_look: false,
        swipe: |_| Swipe::Arrow,
        hue: Hue::Purple,
        notation: t::VERBATIM,
        seats: &[Seat::First],
        options: &[],
        prefs: &[],
        rankings: &[Ranking::SCORE],
        score: None,
        goals: &[],
        perfect_score: |_| None,
        is_head_start: |_| false,
        levels: &[],
        default_bot: None,
        clock: |_| None,
        one_keyboard: &[],
        offered_first: &[],
        attempts: None,
        needs_memory: false,
        endless: false,
        needs_color: false,
        has_cover: false,
        has_daily: true,
        against_the_clock: false,
        is_private: false,
        race: RaceSpec::USUAL,
    };

    /// What a game for two starts from.
    pub const PAIR: Self = Self {
        seats: &Seat::BOTH,
        rankings: &[Ranking::RATING, Ranking::WINS],
        levels: &[Level::Beginner, Level::Easy, Level::Medium, Level::Hard],
        clock: |_| Some(Clock::new(5, 3)),
        has_daily: false,
        ..Self::SOLO
    };

    pub fn is_solo(&self) -> bool {
        self.seats.len() == 1
    }

    /// Checks choices against the options that the game offers today.
    pub fn resolve(&self, choices: &Choices) -> Result<Options, Refusal> {
        Options::resolve(self.options, choices)
    }

    /// The options of another match like an earlier one, on the same deck.
    pub fn renew(&self, earlier: &Options) -> Result<Options, Refusal> {
        let options = self.resolve(&earlier.choices())?;
        Ok(match earlier.deck() {
            Some(deck) => options.with_deck(deck),
            None => options,
        })
    }

    pub fn race_options(&self) -> &'static [Opt] {
        self.race.options.unwrap_or(self.options)
    }

    pub fn usual_options(&self) -> Options {
        Options::stored(self.options, Choices::new())
    }

    /// The options that are offered first, alone or against the computer.
    pub fn first_options(&self) -> Options {
        let choices = self
            .offered_first
            .iter()
            .map(|(option, value)| (option.name.into(), (*value).into()));
        Options::stored(self.options, choices.collect())
    }

    /// A player's choices among the game's preferences.
    pub fn chosen_prefs(&self, prefs: &Prefs) -> Options {
        let chosen = |pref: &Opt| {
            let value = prefs.games.get(&self.pref_key(pref))?;
            Some((pref.name.to_owned(), value.clone()))
        };
        let choices = self.prefs.iter().filter_map(chosen).collect();
        Options::resolve(self.prefs, &choices).unwrap_or_default()
    }

    /// What a preference is called in [`Prefs::games`].
    pub fn pref_key(&self, pref: &Opt) -> String {
        format!("{}.{}", self.id, pref.name)
    }

    /// The options that have leaderboards of their own.
    pub fn variant_options(&self) -> impl Iterator<Item = &'static Opt> {
        self.options
            .iter()
            .filter(|option| matches!(option.ranked, Ranked::Each | Ranked::EachAlwaysNamed))
    }

    pub fn variant(&self, options: &Options) -> Variant {
        Variant::of(self.options, options)
    }

    /// The options of each leaderboard.
    pub fn variants(&self) -> Vec<Options> {
        let mut all = vec![Choices::new()];
        for option in self.variant_options() {
            for choices in std::mem::take(&mut all) {
                for value in option.values() {
                    let mut choices = choices.clone();
                    choices.insert(option.name.into(), value.into());
                    all.push(choices);
                }
            }
        }
        all.iter()
            .filter_map(|choices| self.resolve(choices).ok())
            .collect()
    }

    /// Whether these options count for a leaderboard.
    pub fn ranks(&self, options: &Options) -> bool {
        let fits = |option: &Opt| option.ranks_any_value() || option.is_default(options);
        let is_own_deck = options
            .deck_name()
            .is_some_and(|name| decks::built_in(name).is_none());
        self.options.iter().all(fits) && !is_own_deck && options.practised().is_none()
    }

    /// The options worth mentioning, in words: the variant, and any that are not the default.
    pub fn summary(&self, options: &Options) -> Vec<Msg> {
        let notable = |option: &&Opt| option.ranks_any_value() || !option.is_default(options);
        let words = |option: &Opt| option.summary(options.get(option));
        if options.practised().is_some() {
            return self
                .variant_options()
                .map(words)
                .chain([t::WHAT_WAS_MISSED.into()])
                .collect();
        }
        self.options.iter().filter(notable).map(words).collect()
    }

    /// The title of a race, with its finish and whatever is unusual in the game's own options.
    pub fn race_heading(&self, options: &Options) -> Msg {
        let unusual = self.options.iter().filter(|option| {
            !option.is_default(options) || (option.is_deck() && options.deck().is_some())
        });
        let words = unusual.map(|option| option.summary(options.get(option)));
        words.fold(
            Msg::joined(self.title, (self.race.finish)(options)),
            Msg::joined,
        )
    }

    pub fn deck_title(&self, options: &Options) -> Option<Msg> {
        let option = self.options.iter().find(|option| option.is_deck())?;
        options.deck_name().map(|name| option.show(name))
    }

    pub fn title_with_deck(&self, options: &Options) -> Msg {
        match self.deck_title(options) {
            Some(deck) => Msg::joined(self.title, deck),
            None => self.title.into(),
        }
    }

    /// The title with its [`Self::summary`].
    pub fn heading(&self, options: &Options) -> Msg {
        let summary = self.summary(options).into_iter();
        summary.fold(self.title.into(), Msg::joined)
    }

    /// Whether a match that is ended early still has a score worth keeping.
    pub fn keeps_score(&self) -> bool {
        self.rankings[0].measure == Measure::Most
    }

    pub fn takes_decks(&self) -> bool {
        self.options.iter().any(Opt::is_deck)
    }

    /// What screens show first, and homework is marked by. In a game of luck it is the mean.
    pub fn featured_ranking(&self) -> Ranking {
        if self.has_average() {
            Ranking::AVERAGE
        } else {
            self.rankings[0]
        }
    }

    pub fn has_average(&self) -> bool {
        self.rankings.contains(&Ranking::AVERAGE)
    }

    /// The score that a loss adds to an average.
    pub fn score_of_a_loss(&self, options: &Options) -> i64 {
        let [attempts] = self
            .attempts
            .as_ref()
            .map_or([0], |option| options.numbers(option));
        attempts as i64 + 1
    }

    pub fn is_timed(&self) -> bool {
        self.against_the_clock
            || self
                .rankings
                .iter()
                .any(|ranking| ranking.measure == Measure::Quickest)
    }
}

/// One way to order a game's players.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Ranking {
    /// Its name after `--by`.
    pub id: &'static str,
    pub label: Phrase,
    pub measure: Measure,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Measure {
    /// The highest score.
    Most,
    /// The lowest score among won games.
    Fewest,
    /// The shortest time among won games.
    Quickest,
    /// The lowest mean score, in tenths. A loss counts as the limit on attempts plus one.
    Average,
    Wins,
    Rating,
}

impl Ranking {
    pub const SCORE: Self = Self::new("score", t::BY_SCORE, Measure::Most);
    /// For games of luck, in which anyone's best is a lucky first try.
    pub const AVERAGE: Self = Self::new("average", t::BY_AVERAGE, Measure::Average);
    pub const WINS: Self = Self::new("wins", t::BY_WINS, Measure::Wins);
    pub const RATING: Self = Self::new("rating", t::BY_RATING, Measure::Rating);

    pub const fn new(id: &'static str, label: Phrase, measure: Measure) -> Self {
        Self { id, label, measure }
    }

    /// A leaderboard's value as people read it. Times are in milliseconds.
    pub fn show(&self, value: i64) -> Msg {
        match self.measure {
            Measure::Quickest => {
                Msg::verbatim(text::to_the_tenth(Duration::from_millis(value as u64)))
            }
            Measure::Average => t::DECIMAL
                .with("whole", value / 10)
                .with("tenths", value % 10),
            Measure::Rating => Msg::verbatim(value.to_string()),
            _ => Msg::verbatim(value),
        }
    }

    /// How many of its values make one point, guess or second.
    pub fn scale(&self) -> i64 {
        match self.measure {
            Measure::Quickest => 1000,
            Measure::Average => 10,
            _ => 1,
        }
    }

    /// A leaderboard's value as programs read it.
    pub fn json(&self, value: i64) -> serde_json::Value {
        match self.measure {
            Measure::Average => (value as f64 / 10.0).into(),
            _ => value.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Perfect,
}

/// The words are what `--vs` takes, and the bots' names at a table.
impl Word for Level {
    const WORDS: &[(Self, &str)] = &[
        (Self::Beginner, "bot:beginner"),
        (Self::Easy, "bot:easy"),
        (Self::Medium, "bot:medium"),
        (Self::Hard, "bot:hard"),
        (Self::Perfect, "bot:perfect"),
    ];
}

impl Level {
    pub fn label(self) -> Phrase {
        match self {
            Self::Beginner => t::LEVEL_BEGINNER,
            Self::Easy => t::LEVEL_EASY,
            Self::Medium => t::LEVEL_MEDIUM,
            Self::Hard => t::LEVEL_HARD,
            Self::Perfect => t::LEVEL_PERFECT,
        }
    }
}

/// Each side's minutes, and the seconds that a move adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    pub start: Duration,
    pub increment: Duration,
}

impl Clock {
    pub const fn new(minutes: u64, seconds: u64) -> Self {
        Self {
            start: Duration::from_mins(minutes),
            increment: Duration::from_secs(seconds),
        }
    }

    /// Reads `M+S`. The minutes may be a fraction, as in `0.5+2`.
    pub fn parse(text: &str) -> Option<Self> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let minutes: f64 = minutes
            .parse()
            .ok()
            .filter(|minutes| (0.0..=180.0).contains(minutes))?;
        let increment = seconds.parse().ok().filter(|seconds| *seconds <= 180)?;
        // With no minutes, the first move gets one increment.
        let start = match (minutes * 60.0).round() as u64 {
            0 => increment,
            start => start,
        };
        (start > 0).then(|| Self {
            start: Duration::from_secs(start),
            increment: Duration::from_secs(increment),
        })
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = (self.start.as_secs_f64() / 0.06).round() / 1000.0;
        write!(f, "{minutes}+{}", self.increment.as_secs())
    }
}
