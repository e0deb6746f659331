//! The rules of Mastermind.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::{ATTEMPTS, COLORS};
use crate::games::race::RaceProgress;
use crate::games::rules::Turn;
use crate::games::{Chance, Rules, Standing, Start};
use crate::model::Seat;

/// What a wrong guess costs in a race, so that thinking beats guessing.
const REST: Duration = Duration::from_secs(2);

/// Four symbols, counted from 0 here and from 1 in the notation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pattern(pub [usize; 4]);

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d] = self.0.map(|symbol| symbol + 1);
        write!(f, "{a}{b}{c}{d}")
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The symbol that a digit or a letter stands for.
pub fn symbol(typed: char) -> Option<usize> {
    "123456789".find(typed).or("abcdefghi".find(typed))
}

#[derive(Debug, PartialEq)]
pub enum Illegal {
    Length,
    NoSymbol,
    /// This match has only so many symbols.
    SymbolTooHigh(usize),
}

#[derive(Clone, Copy, Serialize)]
pub struct Guess {
    pub guess: Pattern,
    pub black: usize,
    pub white: usize,
}

#[derive(Serialize)]
pub struct View {
    pub guesses: Vec<Guess>,
    pub attempts_left: usize,
    pub secret: Option<Pattern>,
    pub colors: usize,
}

#[derive(Clone)]
pub struct Mastermind {
    secret: Pattern,
    pub(super) colors: usize,
    attempts: usize,
    pub(super) guesses: Vec<Guess>,
    in_race: bool,
    turn: Turn,
    revealed: bool,
}

/// The pegs that a guess earns. The coach also asks it of codes that repeat a symbol.
pub fn score(secret: Pattern, guess: Pattern) -> Guess {
    let black = (0..4).filter(|&at| guess.0[at] == secret.0[at]).count();
    let count =
        |symbols: &[usize], symbol: usize| symbols.iter().filter(|other| **other == symbol).count();
    let present = (0..4)
        .filter(|&at| count(&secret.0[..at], secret.0[at]) < count(&guess.0, secret.0[at]))
        .count();
    Guess {
        guess,
        black,
        white: present - black,
    }
}

fn random_secret(colors: usize, chance: &mut Chance) -> Pattern {
    let mut symbols: Vec<_> = (0..colors).collect();
    chance.shuffle(&mut symbols);
    Pattern(std::array::from_fn(|place| symbols[place]))
}

impl Mastermind {
    /// By the best guess so far, in which a black peg is worth two white.
    pub fn progress(&self) -> RaceProgress {
        let best = self
            .guesses
            .iter()
            .map(|guess| 2 * guess.black + guess.white)
            .max();
        RaceProgress::new(best.unwrap_or(0), 8)
    }
}

impl Rules for Mastermind {
    type Move = Pattern;
    type View = View;
    type Note = Guess;
    type Illegal = Illegal;

    fn start(start: &Start) -> Result<Self, Illegal> {
        let [colors] = start.options.numbers(&COLORS);
        let [attempts] = start.options.numbers(&ATTEMPTS);
        Ok(Self {
            secret: random_secret(colors, &mut start.own_chance()),
            in_race: start.is_race(),
            turn: Turn::Go,
            colors,
            attempts,
            guesses: Vec::new(),
            revealed: false,
        })
    }

    fn parse(line: &str) -> Result<Pattern, Illegal> {
        let typed = line.chars().filter(|c| ![' ', ','].contains(c));
        let symbols: Option<Vec<_>> = typed.map(symbol).collect();
        let symbols = symbols.ok_or(Illegal::NoSymbol)?;
        symbols.try_into().map(Pattern).map_err(|_| Illegal::Length)
    }

    fn turn(&self, _: Seat) -> Turn {
        self.turn
    }

    fn legal(&self, _: Seat) -> Option<Vec<Pattern>> {
        None
    }

    fn play(&mut self, _: Seat, &guess: &Pattern) -> Result<Vec<Guess>, Illegal> {
        if guess.0.iter().any(|symbol| *symbol >= self.colors) {
            return Err(Illegal::SymbolTooHigh(self.colors));
        }
        let scored = score(self.secret, guess);
        self.guesses.push(scored);
        if self.in_race {
            self.turn = Turn::Rest(REST);
        }
        Ok(vec![scored])
    }

    fn rested(&mut self, _: Seat) -> Vec<Guess> {
        self.turn = Turn::Go;
        Vec::new()
    }

    fn reveal(&mut self) {
        self.revealed = true;
    }

    fn view(&self, _: Option<Seat>) -> View {
        View {
            guesses: self.guesses.clone(),
            attempts_left: self.attempts - self.guesses.len(),
            secret: self.revealed.then_some(self.secret),
            colors: self.colors,
        }
    }

    fn standing(&self) -> Standing {
        let won = self.guesses.last().is_some_and(|last| last.black == 4);
        let over = won || self.guesses.len() == self.attempts;
        Standing::solo(over, won, self.guesses.len() as i64)
    }
}

#[cfg(test)]
impl Mastermind {
    pub fn with_other_secret(&self, chance: &mut Chance) -> Option<Self> {
        (!self.revealed).then(|| Self {
            secret: random_secret(self.colors, chance),
            ..self.clone()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::conformance::start;

    fn pattern(text: &str) -> Pattern {
        Mastermind::parse(text).unwrap()
    }

    #[test]
    fn the_worked_cases_earn_their_pegs() {
        for (guess, pegs) in [
            ("5234", (3, 0)),
            ("3254", (2, 1)),
            ("6324", (1, 2)),
            ("1122", (1, 1)),
            ("1111", (1, 0)),
        ] {
            let Guess { black, white, .. } = score(pattern("1234"), pattern(guess));
            assert_eq!((black, white), pegs, "{guess}");
        }
    }

    /// Crosses symbols off as a person would.
    fn naive(secret: Pattern, guess: Pattern) -> (usize, usize) {
        let mut hidden = secret.0.map(Some);
        let mut tried = guess.0.map(Some);
        let mut cross_off = |here: usize, there: usize| {
            let same = tried[here].is_some() && tried[here] == hidden[there];
            if same {
                tried[here] = None;
                hidden[there] = None;
            }
            same
        };
        let black = (0..4).filter(|place| cross_off(*place, *place)).count();
        let white = (0..16).filter(|pair| cross_off(pair / 4, pair % 4)).count();
        (black, white)
    }

    #[test]
    fn the_pegs_agree_with_a_naive_scorer_on_every_pair_of_codes() {
        let patterns: Vec<_> = (0..4096)
            .map(|number| Pattern([0, 3, 6, 9].map(|shift| number >> shift & 7)))
            .collect();
        let secrets: Vec<_> = patterns
            .iter()
            .filter(|Pattern(symbols)| {
                (1..4).all(|place| !symbols[..place].contains(&symbols[place]))
            })
            .collect();
        assert_eq!(secrets.len(), 1680);
        for &secret in secrets {
            for &guess in &patterns {
                let Guess { black, white, .. } = score(secret, guess);
                assert_eq!((black, white), naive(secret, guess));
            }
        }
    }

    #[test]
    fn a_guess_is_four_valid_symbols_in_digits_or_letters() {
        assert_eq!([pattern("1 2 3 4"), pattern("abcd")], [pattern("1234"); 2]);
        assert_eq!(
            ["123", "12345", "12x4"].map(Mastermind::parse),
            [
                Err(Illegal::Length),
                Err(Illegal::Length),
                Err(Illegal::NoSymbol)
            ]
        );
        assert_eq!(
            start::<Mastermind>("", 1)
                .play(Seat::First, &pattern("1237"))
                .err(),
            Some(Illegal::SymbolTooHigh(6))
        );
    }

    #[test]
    fn the_secret_repeats_no_symbol_and_the_last_attempt_can_win() {
        for seed in 0..100 {
            let mut game: Mastermind = start("attempts=1", seed);
            let secret = game.secret;
            assert!((1..4).all(|place| !secret.0[..place].contains(&secret.0[place])));
            game.play(Seat::First, &secret).unwrap();
            assert_eq!(game.standing(), Standing::solo(true, true, 1));
        }
    }
}
