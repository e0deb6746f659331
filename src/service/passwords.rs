//! Hashing and checking passwords, and slowing those who guess.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::hint::black_box;
use std::net::IpAddr;
use std::time::Duration;

use argon2::password_hash::phc::{Output, Salt};
use argon2::{Argon2, Block, Params, PasswordHash, Version};
use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};
use unicode_normalization::UnicodeNormalization;

use super::Result;
use crate::model::{Name, network, secret_code};
use crate::tasks::{KeyedLock, Workers};
use crate::text::{Code, t};

const SHORTEST: usize = 8;
const LONGEST: usize = 128;
const COMMON: &[&str] = &[
    "password",
    "passw0rd",
    "contrasena",
    "senha",
    "clave",
    "qwerty",
    "qwertyuiop",
    "asdfghjkl",
    "abcdefgh",
    "abcd",
    "abc",
    "iloveyou",
    "football",
    "futebol",
    "futbol",
    "princess",
    "princesa",
    "minecraft",
    "arcade",
    "admin",
    "welcome",
    "letmein",
];

/// Wrong guesses are forgotten after this long without another.
const FORGET_AFTER: Duration = Duration::from_secs(600);
/// The wrong guesses on one connection that may be a person's typing mistakes.
const HONEST_MISTAKES: u32 = 3;
const MOST_TRACKED: usize = 50_000;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Guessed {
    Name(String),
    From(IpAddr),
}

struct WrongGuesses {
    count: u32,
    latest: Instant,
}

impl WrongGuesses {
    fn recent(&self) -> u32 {
        let is_recent = self.latest.elapsed() < FORGET_AFTER;
        if is_recent { self.count } else { 0 }
    }
}

pub struct Passwords {
    /// Each hash takes 19 MiB, so two at a time.
    workers: Workers,
    wrong: Mutex<HashMap<Guessed, WrongGuesses>>,
    /// Connections that keep guessing take turns by address, and so fill no queue.
    persistent: KeyedLock<IpAddr>,
}

/// One connection's guesses. Its sessions guess one at a time, and closing one dodges no wait.
pub struct Guesser {
    network: IpAddr,
    record: tokio::sync::Mutex<GuessRecord>,
}

struct GuessRecord {
    wrong: u32,
    next_guess: Instant,
}

impl Guesser {
    pub fn new(address: IpAddr) -> Self {
        let record = GuessRecord {
            wrong: 0,
            next_guess: Instant::now(),
        };
        Self {
            network: network(address),
            record: record.into(),
        }
    }
}

/// One that a child can copy from a slip of paper, as in `koala42-k7qf3`.
pub fn first_password() -> String {
    format!("{}-{}", Name::generated(0).as_str(), &secret_code()[..5]).to_lowercase()
}

/// The issued password that was meant, if a phone has added a capital or a space to one.
pub fn as_issued(typed: &str) -> Option<String> {
    let meant = typed.trim().to_lowercase();
    let (name, code) = meant.split_once('-')?;
    let has_the_shape = name.ends_with(|c: char| c.is_ascii_digit()) && code.len() == 5;
    (has_the_shape && meant != typed).then_some(meant)
}

/// The same password may reach us with its accents composed or not.
fn normalized(password: &str) -> Vec<u8> {
    password.nfc().collect::<String>().into_bytes()
}

thread_local! {
    /// Each worker keeps its 19 MiB. Freed and taken anew, they fragment the heap to many times
    /// that.
    static BLOCKS: RefCell<Vec<Block>> = RefCell::default();
}

fn digest(password: &[u8], salt: &Salt, params: Params) -> Option<Output> {
    let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
    BLOCKS.with_borrow_mut(|blocks| {
        blocks.resize(params.block_count(), Block::default());
        Argon2::from(params)
            .hash_password_into_with_memory(password, salt.as_ref(), &mut output, blocks)
            .ok()
    })?;
    Output::new(&output).ok()
}

/// The crate's defaults are OWASP's: Argon2id, 19 MiB, two passes, one lane.
fn hash(password: &[u8]) -> Option<String> {
    let salt = Salt::new(&rand::random::<[u8; 16]>()).ok()?;
    let params = Params::default();
    let stored = PasswordHash {
        algorithm: argon2::ARGON2ID_IDENT,
        version: Some(Version::default().into()),
        params: (&params).try_into().ok()?,
        hash: Some(digest(password, &salt, params)?),
        salt: Some(salt),
    };
    Some(stored.to_string())
}

/// Outputs compare in constant time.
fn is_right(password: &[u8], stored: &str) -> Option<bool> {
    let stored = PasswordHash::new(stored).ok()?;
    let params = (&stored).try_into().ok()?;
    Some(digest(password, &stored.salt?, params)? == stored.hash?)
}

pub fn check_strength(password: &str, name: &str) -> Result<()> {
    let folded = Name::folded(password);
    let stem = folded.trim_matches(|c: char| !c.is_alphabetic());
    let distinct: HashSet<_> = folded.chars().collect();
    let is_a_run = "01234567890987654321".contains(&folded);
    let is_known = COMMON.contains(&stem) || stem == Name::folded(name);
    let length = password.chars().count();
    let why = if length < SHORTEST {
        t::PASSWORD_SHORT.with("n", SHORTEST)
    } else if length > LONGEST {
        t::PASSWORD_LONG.with("n", LONGEST)
    } else if is_a_run || is_known || distinct.len() < 4 {
        t::PASSWORD_WEAK.into()
    } else {
        return Ok(());
    };
    Err(Code::Refused.because(why))
}

impl Passwords {
    pub fn new() -> Self {
        Self {
            workers: Workers::new("password", 2),
            wrong: Mutex::default(),
            persistent: KeyedLock::default(),
        }
    }

    pub async fn hash(&self, password: &str) -> Result<String> {
        let password = normalized(password);
        let hashed = self.workers.run(move || hash(&password)).await.flatten();
        hashed.ok_or(Code::Unavailable.because(t::STORE_FAILED))
    }

    /// Without a stored hash it does the same work, so a wrong name takes as long as a wrong
    /// password.
    pub async fn verify(&self, password: &str, stored: Option<String>) -> bool {
        let password = normalized(password);
        let verify = move || match stored {
            Some(stored) => is_right(&password, &stored) == Some(true),
            None => {
                black_box(hash(&password));
                false
            }
        };
        self.workers.run(verify).await == Some(true)
    }

    /// Runs a guess. A wrong one is answered after a delay that grows with recent wrong ones, at
    /// that name and from that address. A right one never waits for what others have typed, so one
    /// pupil can neither lock out nor slow another.
    pub async fn slowed<T>(
        &self,
        name: &str,
        guesser: &Guesser,
        guess: impl Future<Output = Result<Option<T>>>,
    ) -> Result<Option<T>> {
        let mut record = guesser.record.lock().await;
        sleep_until(record.next_guess).await;
        let found = if record.wrong < HONEST_MISTAKES {
            guess.await?
        } else {
            let _turn = self.persistent.lock(guesser.network).await;
            guess.await?
        };
        let name = Guessed::Name(Name::folded(name).chars().take(Name::LONGEST + 1).collect());
        if found.is_some() {
            self.wrong.lock().remove(&name);
            return Ok(found);
        }
        let at_name = self.count_wrong(name);
        let from_address = self.count_wrong(Guessed::From(guesser.network));
        record.wrong += 1;
        record.next_guess = Instant::now() + delay(at_name, from_address);
        sleep_until(record.next_guess).await;
        Ok(None)
    }

    /// Counts one more wrong guess, and returns how many recent ones came before it.
    fn count_wrong(&self, key: Guessed) -> u32 {
        let mut wrong = self.wrong.lock();
        let before = wrong.get(&key).map_or(0, WrongGuesses::recent);
        if wrong.len() >= MOST_TRACKED {
            wrong.retain(|_, entry| entry.recent() > 2);
        }
        if wrong.len() < MOST_TRACKED {
            let count = before.saturating_add(1);
            let latest = Instant::now();
            wrong.insert(key, WrongGuesses { count, latest });
        }
        before
    }
}

fn delay(at_name: u32, from_address: u32) -> Duration {
    let for_name = at_name.saturating_sub(2).min(8) * 500;
    let for_address = from_address.saturating_sub(30).min(20) * 50;
    Duration::from_millis((for_name + for_address).into())
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn weak_and_overlong_passwords_are_refused() {
        for weak in [
            "lemur",
            "12345678",
            "aaaaaaaab",
            "Password1",
            "contraseña",
            "Mariana2012",
            &"abcde".repeat(26),
        ] {
            assert!(check_strength(weak, "mariana").is_err(), "{weak}");
        }
        assert_eq!(check_strength("green panda sings", "mariana"), Ok(()));
    }

    #[test]
    fn hashes_use_owasps_parameters_and_a_new_salt() {
        let one = hash(b"secret").unwrap();
        let other = hash(b"secret").unwrap();
        assert!(one.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{one}");
        assert_ne!(one, other);
        assert!(
            argon2::PasswordVerifier::verify_password(&Argon2::default(), b"secret", one.as_str())
                .is_ok()
        );
        assert_eq!(is_right(b"secret", &one), Some(true));
        assert_eq!(is_right(b"secrets", &one), Some(false));
    }

    #[tokio::test(start_paused = true)]
    async fn wrong_guesses_are_answered_ever_later_and_a_right_one_at_once() {
        let passwords = Passwords::new();
        let millis_to_answer = async |name, right: bool| {
            let began = Instant::now();
            let guesser = Guesser::new([192, 0, 2, 1].into());
            let guess = async { Ok(right.then_some(())) };
            let found = passwords.slowed(name, &guesser, guess).await.unwrap();
            assert_eq!(found.is_some(), right);
            began.elapsed().as_millis()
        };
        assert_eq!(millis_to_answer("ana", false).await, 0);
        for _ in 0..100 {
            millis_to_answer("ANA", false).await;
        }
        assert_eq!(millis_to_answer("ana", false).await, 5000);
        assert_eq!(millis_to_answer("tom", false).await, 1000);
        assert_eq!(millis_to_answer("ana", true).await, 0);
        // The right one cleared the name, but not the address.
        assert_eq!(millis_to_answer("ana", false).await, 1000);
        tokio::time::sleep(FORGET_AFTER).await;
        assert_eq!(millis_to_answer("tom", false).await, 0);
    }

    #[tokio::test(start_paused = true)]
    async fn a_connection_that_does_not_wait_for_its_answer_guesses_no_sooner() {
        let passwords = Passwords::new();
        let guesser = Guesser::new([192, 0, 2, 1].into());
        let tried = Cell::new(0);
        for _ in 0..100 {
            let guess = async {
                tried.set(tried.get() + 1);
                Ok(None::<()>)
            };
            let impatient = Duration::from_millis(2);
            let _ = tokio::time::timeout(impatient, passwords.slowed("ana", &guesser, guess)).await;
        }
        assert_eq!(tried.get(), 4);
    }

    #[test]
    fn only_a_password_of_the_issued_shape_is_forgiven() {
        let issued = first_password();
        let from_a_phone = format!("{}{} ", issued[..1].to_uppercase(), &issued[1..]);
        assert_eq!(as_issued(&from_a_phone), Some(issued));
        for chosen in ["Green panda ", "Green-panda ", "Green42-panda sings "] {
            assert_eq!(as_issued(chosen), None, "{chosen}");
        }
    }
}
