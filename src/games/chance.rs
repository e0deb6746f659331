//! The only source of chance in a match.
//!
//! Stored matches must replay the same for ever, and `rand` may change how it shuffles. So this
//! takes only raw words from ChaCha and does the rest itself; a golden test pins the result.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// 256 bits that decide all chance in one match. They never leave the server.
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    pub fn secret() -> Self {
        Self(rand::random())
    }

    /// Another seed, from which this one and its others cannot be worked out.
    pub fn derived(self, purpose: &str) -> Self {
        let mut bytes = [0; 32];
        Chance::new(self).fork(purpose).0.fill_bytes(&mut bytes);
        Self(bytes)
    }

    /// The seed behind `--seed N`.
    pub fn numbered(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }

    pub fn is_numbered(self) -> bool {
        self.0[8..] == [0; 24]
    }
}

#[derive(Clone)]
pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha8Rng::from_seed(seed.0))
    }

    /// A separate stream for one purpose. Drawing from one stream never moves another.
    pub fn fork(&self, purpose: &str) -> Self {
        let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let mut stream = ChaCha8Rng::from_seed(self.0.get_seed());
        stream.set_stream(purpose.bytes().fold(!self.0.get_stream(), fnv));
        Self(stream)
    }

    /// A number below `bound`, each as likely as any other.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u32;
        let unbiased = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.0.next_u32();
            if word < unbiased {
                return (word % bound) as usize;
            }
        }
    }

    pub fn percent(&mut self, odds: usize) -> bool {
        self.below(100) < odds
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_same_draws_in_every_release() {
        let mut chance = Chance::new(Seed::numbered(1));
        let mut deck: Vec<_> = (0..10).collect();
        chance.fork("deck").shuffle(&mut deck);
        let draws = [(); 4].map(|()| chance.below(1000));
        insta::assert_snapshot!(format!("{deck:?} {draws:?}"));
    }

    #[test]
    fn forks_differ_by_purpose_and_not_by_earlier_draws() {
        let mut chance = Chance::new(Seed::numbered(1));
        let first = chance.fork("a").below(1 << 30);
        chance.below(2);
        assert_eq!(chance.fork("a").below(1 << 30), first);
        assert_ne!(chance.fork("b").below(1 << 30), first);
    }
}
