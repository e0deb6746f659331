//! The two seats of a table, and values that come in one for each.

use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

/// A solo game has only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    /// 1 or 2, as people, JSON and the log count seats.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn from_number(number: u8) -> Option<Self> {
        Self::BOTH.into_iter().find(|seat| seat.number() == number)
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

/// In JSON it is an array, with the first seat's value first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Hash)]
pub struct BySeat<T>(pub [T; 2]);

impl<T> BySeat<T> {
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::BOTH.map(value))
    }

    pub fn map<U>(self, change: impl FnMut(T) -> U) -> BySeat<U> {
        BySeat(self.0.map(change))
    }

    pub fn swapped(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// The first seat whose value is `wanted`.
    pub fn find(&self, mut wanted: impl FnMut(&T) -> bool) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| wanted(&self[*seat]))
    }
}

impl<T: PartialEq> BySeat<T> {
    pub fn contains(&self, value: &T) -> bool {
        self.0.contains(value)
    }
}

impl<T: Copy + Ord> BySeat<Option<T>> {
    /// The seat with the lowest value, and that value. The first seat wins a tie.
    pub fn earliest(&self) -> Option<(Seat, T)> {
        let values = Seat::BOTH.map(|seat| Some((seat, self[seat]?)));
        values.into_iter().flatten().min_by_key(|(_, value)| *value)
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
