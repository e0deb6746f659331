//! What a visitor may ask for. Each service owns its rules and its locks, and both front ends go
//! through them. A verb that takes a [`Member`], [`Staff`] or [`Admin`] needs that right, and one
//! of several steps cannot be cancelled halfway.

mod access;
mod accounts;
mod address;
mod base;
mod browser;
mod classes;
mod coach;
mod collections;
mod decks;
mod enrolments;
mod health;
mod homework;
mod keys;
mod login;
mod marks;
mod matches;
mod misses;
mod moderation;
mod passwords;
mod pending;
mod personal_data;
mod puzzles;
mod races;
mod records;
mod rights;
mod roster;
mod scores;
mod shared_boards;
mod slips_page;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod tournaments;
mod transfers;
mod upkeep;
mod visitor;
mod watching;
pub mod words;

use std::ops::Deref;
use std::sync::Arc;

pub use address::Address;
pub use browser::{Browser, Token};
pub use classes::Activity;
pub use collections::Winnings;
pub use decks::{Reading, Shelf, deck_as_csv, retyped};
pub use health::FrameTimes;
pub use homework::{CountedHomework, Mark, MarkedHomework, parse_due};
pub use login::{Login, Proof};
pub use marks::{ColumnKind, MarkBook, MarksColumn, MarksFormat};
pub use matches::{Acted, Unfinished};
pub use misses::{MissFilter, MissReport};
pub use pending::Pending;
pub use puzzles::{Puzzle, Today};
pub use races::Part;
pub use records::{GameRecord, MatchReplay, Report};
pub use rights::{Admin, Member, Staff};
pub use roster::{Enrolment, NewPupils, RosterOptions, Slip};
pub use scores::{Export, Plan, Planned};
pub use shared_boards::Progress;
pub use spreadsheet::{READ_WORKBOOK, decode, row_error, serve_workbook};
pub use tournaments::Proposal;
pub use transfers::{Download, OneTimeLink, Transfer, Transfers, Upload};
pub use upkeep::keep_up;
pub use visitor::Visitor;
pub use watching::{Showing, WatchTarget, Watched};

// The plain values that services return, so that no front end imports the store.
pub use crate::store::{
    Class, Homework, HomeworkTerms, Leaderboard, LeaderboardRow, Pause, Pupil, Recap, Tournament,
};

use crate::model::Config;
use crate::store::{Store, StoreError};
use crate::term::FrameScheduler;
use crate::text::Refusal;
use base::Base;

type Result<T = ()> = std::result::Result<T, Refusal>;
type StoreResult<T = ()> = std::result::Result<T, StoreError>;

/// The running arcade. Each service uses only those above it.
pub struct Arcade {
    base: Arc<Base>,
    pub health: health::Health,
    pub motion: FrameScheduler,
    pub access: Arc<access::Access>,
    pub accounts: Arc<accounts::Accounts>,
    pub keys: keys::Keys,
    pub classes: Arc<classes::Classes>,
    pub enrolments: Arc<enrolments::Enrolments>,
    pub decks: Arc<decks::Decks>,
    pub misses: misses::Misses,
    pub moderation: Arc<moderation::Moderation>,
    pub rosters: Arc<roster::Rosters>,
    pub scores: Arc<scores::Scores>,
    pub matches: Arc<matches::Matches>,
    pub records: Arc<records::Records>,
    pub coach: Arc<coach::Coach>,
    pub collections: Arc<collections::Collections>,
    pub puzzles: puzzles::Puzzles,
    pub tournaments: Arc<tournaments::Tournaments>,
    pub races: Arc<races::Races>,
    pub homework: Arc<homework::HomeworkService>,
    pub marks: marks::Marks,
    pub personal_data: personal_data::PersonalData,
    pub watching: watching::Watching,
    pub transfers: transfers::Transfers,
}

impl Deref for Arcade {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl Arcade {
    pub async fn open(
        config: Arc<Config>,
        store: Store,
        address: Address,
    ) -> StoreResult<Arc<Self>> {
        let base = Base::open(config, store, address).await?;
        let access = access::Access::open(&base).await?;
        let accounts = accounts::Accounts::new(&base, &access);
        let classes = classes::Classes::open(&base, &accounts).await?;
        let enrolments = enrolments::Enrolments::new(&accounts, &classes);
        let decks = decks::Decks::open(&base, &classes).await?;
        let boards = shared_boards::SharedBoards::new(&base, &classes);
        let matches = matches::Matches::new(&base, &classes, &decks);
        let records = records::Records::new(&base, &classes, &boards);
        let collections = collections::Collections::new(&base);
        let tournaments = tournaments::Tournaments::new(&base, &classes, &decks, &matches, &boards);
        let races = races::Races::new(&base, &classes, &decks, &matches);
        Ok(Arc::new(Self {
            health: health::Health::default(),
            motion: FrameScheduler::new(),
            keys: keys::Keys::new(&base, &accounts),
            misses: misses::Misses::new(&base, &classes, &decks),
            moderation: moderation::Moderation::new(&base, &accounts, &classes, &enrolments),
            rosters: roster::Rosters::new(&base, &accounts, &classes),
            scores: scores::Scores::open(&base, &classes).await?,
            puzzles: puzzles::Puzzles::new(&base, &classes, &matches, &boards),
            homework: homework::HomeworkService::new(&base, &classes, &decks, &matches, &boards),
            coach: coach::Coach::new(&base, &records),
            marks: marks::Marks::new(&base, &classes),
            transfers: transfers::Transfers::new(&base),
            personal_data: personal_data::PersonalData::new(&base, &enrolments, &collections),
            watching: watching::Watching::new(&base, &records, &tournaments, &races, &boards),
            base,
            access,
            accounts,
            collections,
            classes,
            enrolments,
            decks,
            matches,
            records,
            tournaments,
            races,
        }))
    }
}
