//! The small types that say which account, match or table is meant.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};

use rand::RngExt;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AccountId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct ClassId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct MatchId(pub i64);

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// 35 bits: short enough for a child to copy, and guesses are slowed.
pub const SECRET_LENGTH: usize = 8;
pub fn secret_code() -> String {
    TableCode::random(SECRET_LENGTH).0
}

/// What a friend types to find a table.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct TableCode(String);

impl From<String> for TableCode {
    fn from(typed: String) -> Self {
        Self::typed(&typed)
    }
}

impl TableCode {
    /// Of a race's, a tournament's or homework's. No table's has this length.
    pub const EVENT_LENGTH: usize = 5;

    /// No two look alike, and without vowels no code spells a word.
    const SYMBOLS: &[u8] = b"CDFHJKMNPQRTVWXY34679";

    pub fn random(length: usize) -> Self {
        let mut rng = rand::rng();
        let symbol = |_| char::from(Self::SYMBOLS[rng.random_range(..Self::SYMBOLS.len())]);
        Self((0..length).map(symbol).collect())
    }

    /// Any text is accepted; what is not a code just finds no table.
    pub fn typed(text: &str) -> Self {
        Self(text.to_uppercase().replace([' ', '-'], ""))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What counts as one address for limits and bans: an IPv4 address, or an IPv6 /64.
pub fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}
