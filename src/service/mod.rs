//! What a visitor may ask for, each with its rights check. Both front ends go through here.

mod accounts;
mod admin;
mod analysis;
mod classes;
mod daily;
mod door;
mod health;
mod login;
mod passwords;
mod playing;
mod records;
mod roster;
mod scores;
mod spreadsheet;
mod staff;
mod tournaments;
mod upkeep;
mod watching;
pub mod words;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use parking_lot::Mutex;

pub use admin::Admin;
pub use analysis::Analysis;
pub use daily::{Progress, Puzzle};
pub use health::Health;
pub use login::{Login, Proof, Visitor};
pub use playing::Unfinished;
pub use records::{GameRecord, MatchReplay};
pub use roster::{RosterOptions, Slip};
pub use scores::{Export, Plan, Planned};
pub use spreadsheet::{READ_WORKBOOK, decode, row_error, serve_workbook};
pub use staff::Staff;
pub use tournaments::Proposal;
pub use watching::{Showing, WatchTarget, Watched};

use crate::games::{CATALOG, Listing};
use crate::lobby::{KeyedLock, Lobby, Pacer};
use crate::model::{Account, AccountId, Calendar, Config, Name, NameError, TableCode};
use crate::store::{Access, Class, Store, StoreError, Tournament};
use crate::text::{Code, Refusal, t};

type Result<T> = std::result::Result<T, Refusal>;

/// Runs a change of several steps so that it is finished even if its session ends meanwhile.
pub async fn uncancellable<T: Send + 'static>(
    change: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    tokio::spawn(change)
        .await
        .unwrap_or_else(|_| Err(Code::Unavailable.because(t::STORE_FAILED)))
}

/// The running arcade.
pub struct Arcade {
    pub config: Arc<Config>,
    pub lobby: Arc<Lobby>,
    pub health: Health,
    store: Store,

    pub address: Address,
    door: Mutex<Access>,
    stopping: AtomicBool,
    /// Held from an import's first look at the results until all that follows from it is settled.
    correcting: tokio::sync::Mutex<()>,
    /// Held through the import of a roster, so that two at once add no pupil twice.
    enrolling: tokio::sync::Mutex<()>,
    /// Held from looking at a player's tries until the next begins, so that no board gets two.
    dealing: KeyedLock<AccountId>,
    /// Slows an account that starts matches faster than a person could.
    new_matches: Pacer<AccountId>,
    /// The same for commands and reports, of which an account has one in the store at a time.
    requests: Pacer<AccountId>,
    classes: Mutex<Vec<Class>>,
    reading_classes: tokio::sync::Mutex<()>,
    passwords: passwords::Passwords,
    links: accounts::LinkCodes,
    leaders: records::Leaders,
}

/// Where players find the arcade.
#[derive(Clone, Default)]
pub struct Address {
    pub host: String,
    pub port: u16,
    /// Of the host key that a first connection shows.
    pub fingerprint: String,
}

impl Address {
    /// An `ssh` line. `before` goes before the host, as in `guest@`.
    pub fn ssh(&self, flags: &str, before: &str) -> String {
        let port = if self.port == 22 {
            String::new()
        } else {
            format!("-p {} ", self.port)
        };
        format!("ssh {flags}{port}{before}{}", self.host)
    }

    /// What a player types to enter a tournament.
    pub fn entrance(&self, tournament: &Tournament) -> String {
        let (before, after) = if tournament.programs {
            ("", " --json")
        } else {
            ("-t ", "")
        };
        format!(
            "{} enter {}{after}",
            self.ssh(before, ""),
            tournament.code.as_str()
        )
    }

    /// What a friend types to sit down at a table.
    pub fn invitation(&self, code: &TableCode) -> String {
        format!("{} join {}", self.ssh("-t ", ""), code.as_str())
    }
}

impl Arcade {
    pub async fn open(
        config: Arc<Config>,
        store: Store,
        address: Address,
    ) -> std::result::Result<Arc<Self>, StoreError> {
        let limits = &config.limits;
        let arcade = Arc::new(Self {
            lobby: Lobby::open(config.clone(), store.clone()).await?,
            door: Mutex::new(store.read(|db| db.door()).await?),
            stopping: AtomicBool::new(false),
            correcting: tokio::sync::Mutex::default(),
            enrolling: tokio::sync::Mutex::default(),
            dealing: KeyedLock::default(),
            new_matches: Pacer::new(limits.matches_per_second.with_burst(limits.match_burst)),
            requests: Pacer::new(limits.requests_per_second.with_burst(limits.request_burst)),
            classes: Mutex::new(store.read(|db| db.classes()).await?),
            reading_classes: tokio::sync::Mutex::default(),
            health: Health::default(),
            passwords: passwords::Passwords::new(),
            links: accounts::LinkCodes::default(),
            leaders: records::Leaders::default(),
            config,
            store,
            address,
        });
        // An upgrade, or an import that was cut off, may have left leaderboards to work out.
        arcade.settle_corrections().await?;
        Ok(arcade)
    }

    /// The games that the host has on.
    pub fn games(&self) -> Vec<&'static Listing> {
        CATALOG
            .iter()
            .filter(|game| self.check_on(game).is_ok())
            .collect()
    }

    fn check_on(&self, game: &Listing) -> Result<()> {
        if !self.config.games.is_empty() && !self.config.games.iter().any(|id| id == game.id) {
            return Err(Code::Refused.because(t::GAME_IS_OFF.with("game", game.title)));
        }
        Ok(())
    }

    /// A moment as the host's clock shows it.
    pub fn when(&self, millis: i64) -> String {
        Calendar::at(millis, &self.config.time_zone).to_the_minute()
    }

    fn allowed_name(&self, typed: &str) -> Result<Name> {
        let name = Name::parse(typed)?;
        if name.contains_any(&self.config.blocked_words) {
            return Err(NameError::Reserved.into());
        }
        Ok(name)
    }

    async fn account_named(&self, name: &str) -> Result<Account> {
        let wanted = name.to_owned();
        let found = self.store.read(move |db| db.account_named(&wanted)).await?;
        found.ok_or_else(|| Code::NotFound.because(t::NO_SUCH_PLAYER.with("name", name)))
    }
}
