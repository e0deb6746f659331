//! The rules of Mastermind.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{ATTEMPTS, COLORS};
use crate::games::interface::Rules;
use crate::games::{Chance, Standing, Start};
use crate::model::Seat;

/// Four symbols, counted from 0 here and from 1 in the notation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Code(pub [usize; 4]);

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|symbol| write!(f, "{}", symbol + 1))
    }
}

impl Serialize for Code {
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
    Beyond(usize),
}

#[derive(Clone, Copy, Serialize)]
pub struct Guess {
    pub guess: Code,
    pub black: usize,
    pub white: usize,
}

#[derive(Serialize)]
pub struct View {
    pub guesses: Vec<Guess>,
    pub attempts_left: usize,
    pub secret: Option<Code>,
    pub colors: usize,
}

#[derive(Clone)]
pub struct Mastermind {
    secret: Code,
    colors: usize,
    attempts: usize,
    guesses: Vec<Guess>,
    revealed: bool,
}

/// The secret repeats no symbol, so each of its symbols earns one peg if it is anywhere in the
/// guess.
fn score(secret: Code, guess: Code) -> Guess {
    let black = secret
        .0
        .iter()
        .zip(guess.0)
        .filter(|(hidden, tried)| *hidden == tried)
        .count();
    let present = secret
        .0
        .iter()
        .filter(|hidden| guess.0.contains(hidden))
        .count();
    Guess {
        guess,
        black,
        white: present - black,
    }
}

fn draw_secret(colors: usize, chance: &mut Chance) -> Code {
    let mut symbols: Vec<_> = (0..colors).collect();
    chance.shuffle(&mut symbols);
    Code(std::array::from_fn(|place| symbols[place]))
}

impl Rules for Mastermind {
    type Move = Code;
    type View = View;
    type Note = Guess;
    type Illegal = Illegal;

    fn start(start: &Start) -> Result<Self, Illegal> {
        let mut chance = start.chance();
        let ([colors], [attempts]) = (
            start.options.numbers(&COLORS),
            start.options.numbers(&ATTEMPTS),
        );
        Ok(Self {
            secret: draw_secret(colors, &mut chance),
            colors,
            attempts,
            guesses: Vec::new(),
            revealed: false,
        })
    }

    fn parse(line: &str) -> Result<Code, Illegal> {
        let symbols: Option<Vec<_>> = line
            .chars()
            .filter(|c| ![' ', ','].contains(c))
            .map(symbol)
            .collect();
        symbols
            .ok_or(Illegal::NoSymbol)?
            .try_into()
            .map(Code)
            .map_err(|_| Illegal::Length)
    }

    fn legal(&self, _: Seat) -> Option<Vec<Code>> {
        None
    }

    fn play(&mut self, _: Seat, &guess: &Code) -> Result<Vec<Guess>, Illegal> {
        if guess.0.iter().any(|symbol| *symbol >= self.colors) {
            return Err(Illegal::Beyond(self.colors));
        }
        let scored = score(self.secret, guess);
        self.guesses.push(scored);
        Ok(vec![scored])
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
        Standing::solo(
            won || self.guesses.len() == self.attempts,
            won,
            self.guesses.len() as i64,
        )
    }
}

#[cfg(test)]
impl Mastermind {
    pub fn with_other_secret(&self, chance: &mut Chance) -> Option<Self> {
        (!self.revealed).then(|| Self {
            secret: draw_secret(self.colors, chance),
            ..self.clone()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::conformance::start;

    fn code(text: &str) -> Code {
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
            let Guess { black, white, .. } = score(code("1234"), code(guess));
            assert_eq!((black, white), pegs, "{guess}");
        }
    }

    /// Crosses symbols off as a person would.
    fn naive(secret: Code, guess: Code) -> (usize, usize) {
        let (mut hidden, mut tried) = (secret.0.map(Some), guess.0.map(Some));
        let mut cross_off = |here: usize, there: usize| {
            let same = tried[here].is_some() && tried[here] == hidden[there];
            if same {
                (tried[here], hidden[there]) = (None, None);
            }
            same
        };
        let black = (0..4).filter(|place| cross_off(*place, *place)).count();
        (
            black,
            (0..16).filter(|pair| cross_off(pair / 4, pair % 4)).count(),
        )
    }

    #[test]
    fn the_pegs_agree_with_a_naive_scorer_on_every_pair_of_codes() {
        let codes: Vec<_> = (0..4096)
            .map(|number| Code([0, 3, 6, 9].map(|shift| number >> shift & 7)))
            .collect();
        let secrets: Vec<_> = codes
            .iter()
            .filter(|code| (1..4).all(|place| !code.0[..place].contains(&code.0[place])))
            .collect();
        assert_eq!(secrets.len(), 1680);
        for (secret, guess) in secrets
            .into_iter()
            .flat_map(|secret| codes.iter().map(move |guess| (*secret, *guess)))
        {
            let Guess { black, white, .. } = score(secret, guess);
            assert_eq!((black, white), naive(secret, guess));
        }
    }

    #[test]
    fn a_guess_is_four_valid_symbols_in_digits_or_letters() {
        assert_eq!([code("1 2 3 4"), code("abcd")], [code("1234"); 2]);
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
                .play(Seat::First, &code("1237"))
                .err(),
            Some(Illegal::Beyond(6))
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
