//! How places and directions on a grid are typed.

use std::fmt;

use super::Shape;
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

    /// The directions that are `allowed`.
    pub fn all_where(allowed: impl Fn(Direction) -> bool) -> Vec<Self> {
        let all = Self::ALL.into_iter();
        all.filter(|slide| allowed(slide.0)).collect()
    }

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

/// A cell as people name it: `x,y`, with `1,1` at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot(pub usize, pub usize);

impl Spot {
    pub fn of(shape: Shape, cell: usize) -> Self {
        let (x, y) = shape.xy(cell);
        Self(x + 1, shape.down - y)
    }

    /// `None` if it is off the grid.
    pub fn cell(self, shape: Shape) -> Option<usize> {
        let on_grid = (1..=shape.across).contains(&self.0) && (1..=shape.down).contains(&self.1);
        on_grid.then(|| shape.cell(self.0 - 1, shape.down - self.1))
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

/// One cell or two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picks(pub Spot, pub Option<Spot>);

impl Picks {
    pub fn one(shape: Shape, cell: usize) -> Self {
        Self(Spot::of(shape, cell), None)
    }

    /// Reads `1,1`, `1,1 | 3,2`, `1,1 3,2`, `(1, 1) (3, 2)` and the like.
    pub fn parse(line: &str) -> Option<Self> {
        let parts = line.split([',', ' ', '|', ';', '(', ')', '[', ']']);
        let parts = parts.filter(|part| !part.is_empty()).take(5);
        let numbers: Option<Vec<_>> = parts.map(|part| part.parse().ok()).collect();
        match numbers?[..] {
            [x, y] => Some(Self(Spot(x, y), None)),
            [x, y, other_x, other_y] => Some(Self(Spot(x, y), Some(Spot(other_x, other_y)))),
            _ => None,
        }
    }
}

impl fmt::Display for Picks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        self.1.map_or(Ok(()), |second| write!(f, " | {second}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_one_is_at_the_bottom_left() {
        let shape = Shape::new(4, 3);
        assert_eq!(
            [Spot(1, 1), Spot(3, 2), Spot(0, 1), Spot(1, 4)].map(|spot| spot.cell(shape)),
            [Some(8), Some(6), None, None]
        );
        assert_eq!(Spot::of(shape, 6), Spot(3, 2));
    }

    #[test]
    fn cells_are_read_as_people_type_them() {
        for line in ["1,1 | 3,2", "1,1 3,2", "(1, 1) (3, 2)", "1,1|3,2"] {
            assert_eq!(Picks::parse(line).unwrap().to_string(), "1,1 | 3,2");
        }
        for line in [
            "",
            "1",
            "1,2,3",
            "-1,2",
            "a,b",
            "1,1 2,2 3,3",
            "99999999999999999999999,1",
        ] {
            assert_eq!(Picks::parse(line), None, "{line}");
        }
    }
}
