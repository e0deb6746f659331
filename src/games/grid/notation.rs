//! How places and directions on a grid are typed.

use std::fmt;

use crate::term::Direction;
use crate::text::{Phrase, t};

/// A direction as a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slide(pub Direction);

impl Slide {
    pub const ALL: [Self; 4] = [
        Self(Direction::Up),
        Self(Direction::Down),
        Self(Direction::Left),
        Self(Direction::Right),
    ];

    pub fn words(self) -> Phrase {
        [t::WAY_UP, t::WAY_DOWN, t::WAY_LEFT, t::WAY_RIGHT][self.0 as usize]
    }

    /// Reads a direction in any of the three languages.
    pub fn parse(word: &str) -> Option<Self> {
        Some(Self(match word {
            "up" | "arriba" | "cima" => Direction::Up,
            "down" | "abajo" | "baixo" => Direction::Down,
            "left" | "izquierda" | "esquerda" => Direction::Left,
            "right" | "derecha" | "direita" => Direction::Right,
            _ => return None,
        }))
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["up", "down", "left", "right"][self.0 as usize])
    }
}
