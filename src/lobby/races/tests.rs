//! The rules of a race.
