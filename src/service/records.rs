//! Looking back: leaderboards, history, profiles and replays.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Result, Visitor};
use crate::games::{Listing, Options, Replay};
use crate::model::{Account, Lang, MatchId, Verdict};
use crate::store::{
    Db, Leaderboard, LeaderboardRow, MatchConfig, MatchKind, Recap, StoreError, Stored,
};
use crate::text::{Code, Phrase, t};

const RECENT_BOARDS: usize = 32;
/// The rows of a report that count as one request.
const PAGE: usize = 100;

/// The leaderboards read last, newest first, each with its length and the version of its results.
pub(super) type Leaders =
    parking_lot::Mutex<VecDeque<((Leaderboard, u32, u64), Vec<LeaderboardRow>)>>;

/// One player's record in one game.
pub struct GameRecord {
    pub game: &'static Listing,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// Their line on the main leaderboard of each variant: a best or a rating.
    pub places: Vec<(Options, LeaderboardRow)>,
}

impl GameRecord {
    /// The tally, and the bests or the rating.
    pub fn words(&self, lang: Lang) -> [String; 2] {
        let tally = match self.game.is_solo() {
            true => t::TALLY_SOLO
                .with("won", self.wins)
                .with("played", self.wins + self.losses + self.draws),
            false => t::TALLY
                .with("won", self.wins)
                .with("lost", self.losses)
                .with("drawn", self.draws),
        };
        let ranking = &self.game.rankings[0];
        let place = |(options, line): &(Options, LeaderboardRow)| {
            let variant = self
                .game
                .variant_options()
                .map(|option| option.show_in(&options).text(lang));
            let label = variant.last().unwrap_or_else(|| ranking.label.text(lang));
            format!(
                "{label}: {} (#{})",
                super::words::ranked_value(ranking, line, lang),
                line.rank
            )
        };
        [
            tally.text(lang).into_owned(),
            self.places.iter().map(place).collect::<Vec<_>>().join("  "),
        ]
    }
}

/// A finished match, ready to be stepped through.
pub struct MatchReplay {
    /// `None` for an exhibition between bots.
    pub id: Option<MatchId>,
    pub config: MatchConfig,
    pub names: Vec<String>,
    pub replay: Arc<Replay>,
}

impl MatchReplay {
    pub(super) fn new(
        id: Option<MatchId>,
        config: MatchConfig,
        names: Vec<String>,
        log: String,
    ) -> Option<Self> {
        let replay = Replay::new(config.position().ok()?, log)?;
        Some(Self {
            id,
            config,
            names,
            replay: Arc::new(replay),
        })
    }
}

impl Visitor {
    /// Reads for a report. An account has one such job in the store at a time, at a limited rate.
    pub(super) async fn report<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> std::result::Result<T, StoreError> + Send + 'static,
    ) -> Result<T> {
        let _turn = self.arcade.requests.turn(self.account.id).await;
        Ok(self.arcade.store.read(job).await?)
    }

    /// A leaderboard's first lines, and the visitor's own wherever it is.
    pub async fn top(
        &self,
        board: &Leaderboard,
        limit: u32,
    ) -> Result<(Vec<LeaderboardRow>, Option<LeaderboardRow>)> {
        self.check_member()?;
        self.arcade.check_on(board.game)?;
        let mut board = board.clone();
        if let Some(class) = &mut board.class {
            *class = self.arcade.class_named(class)?.name;
        }
        let me = self.account.id;
        let (lines, own) = self
            .report(move |db| Ok((db.top(&board, limit)?, db.place(&board, me)?)))
            .await?;
        for _ in 1..lines.len().div_ceil(PAGE) {
            drop(self.arcade.requests.turn(me).await);
        }
        Ok((lines, own))
    }

    /// A leaderboard's first lines, read once for all who ask at one `version` of the results.
    pub async fn leaders(
        &self,
        board: &Leaderboard,
        limit: u32,
        version: u64,
    ) -> Result<Vec<LeaderboardRow>> {
        let key = (board.clone(), limit, version);
        if let Some((_, lines)) = self
            .arcade
            .leaders
            .lock()
            .iter()
            .find(|(known, _)| *known == key)
        {
            return Ok(lines.clone());
        }
        let (lines, _) = self.top(board, limit).await?;
        let mut recent = self.arcade.leaders.lock();
        recent.truncate(RECENT_BOARDS - 1);
        recent.push_front((key, lines.clone()));
        Ok(lines)
    }

    /// The visitor's line on the main leaderboard of a table's game, if they have one.
    pub async fn own_line(&self, config: &MatchConfig) -> Option<LeaderboardRow> {
        let board = Leaderboard {
            day: config.day(),
            ..Leaderboard::main(config.game, &config.start.options)
        };
        if config.tournament().is_some() {
            return None;
        }
        self.top(&board, 0).await.ok()?.1
    }

    /// The account with this name; without one, the visitor's own.
    pub async fn whose(&self, name: Option<&str>) -> Result<Account> {
        self.check_member()?;
        match name {
            Some(name) => self.arcade.account_named(name).await,
            None => Ok(self.account.clone()),
        }
    }

    /// Newest first.
    pub async fn history(&self, whose: &Account, skip: u32, limit: u32) -> Result<Vec<Recap>> {
        self.check_member()?;
        let id = whose.id;
        let ids = self.report(move |db| db.history(id, skip, limit)).await?;
        let mut recaps = Vec::new();
        for page in ids.chunks(PAGE).map(<[_]>::to_vec) {
            recaps.extend(self.report(move |db| db.recaps_of(&page)).await?);
        }
        Ok(recaps)
    }

    /// The games that someone has played.
    pub async fn profile(&self, whose: &Account) -> Result<Vec<GameRecord>> {
        self.check_member()?;
        let (id, games) = (whose.id, self.arcade.games());
        let read = move |db: &Db| {
            let (tally, mut records) = (db.tally(id)?, Vec::new());
            for game in games
                .into_iter()
                .filter(|game| tally.iter().any(|(id, ..)| id == game.id))
            {
                let count = |verdict| {
                    tally
                        .iter()
                        .find(|row| row.0 == game.id && row.1 == Some(verdict))
                        .map_or(0, |row| row.2)
                };
                let mut places = Vec::new();
                for options in game.variants() {
                    places.extend(
                        db.place(&Leaderboard::main(game, &options), id)?
                            .map(|line| (options, line)),
                    );
                }
                records.push(GameRecord {
                    game,
                    wins: count(Verdict::Win),
                    losses: count(Verdict::Loss),
                    draws: count(Verdict::Draw),
                    places,
                });
            }
            Ok(records)
        };
        self.report(read).await
    }

    pub async fn replay(&self, id: MatchId) -> Result<MatchReplay> {
        self.check_member()?;
        let refuse = |code: Code, why: Phrase| code.because(why.with("match", id.to_string()));
        let me = self.account.id;
        let (stored, admin) = self
            .report(move |db| Ok((db.stored(id)?, db.account(me)?.is_some_and(|me| me.admin))))
            .await?;
        let Stored {
            config,
            players,
            log,
            finished,
            ..
        } = stored.ok_or_else(|| refuse(Code::NotFound, t::NO_SUCH_MATCH))?;
        let played = players.iter().any(|player| player.account == Some(me));
        match config.kind {
            _ if !finished => return Err(refuse(Code::Refused, t::MATCH_UNFINISHED)),
            MatchKind::Friends if !played && !admin => {
                return Err(refuse(Code::Refused, t::MATCH_PRIVATE));
            }
            MatchKind::Imported => return Err(refuse(Code::Refused, t::MATCH_HAS_NO_MOVES)),
            _ => {}
        }
        self.may_see(&config, &players).await?;
        let names = players.into_iter().map(|player| player.name).collect();
        // A long log would hold up a reader.
        let _turn = self.arcade.requests.turn(me).await;
        let rerun =
            tokio::task::spawn_blocking(move || MatchReplay::new(Some(id), config, names, log));
        let rerun = rerun.await.ok().flatten();
        rerun.ok_or(Code::Unavailable.because(t::MATCH_UNREADABLE))
    }
}
