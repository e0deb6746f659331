//! Looking back: results, leaderboards, history, profiles and replays.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

use super::base::Base;
use super::classes::Classes;
use super::rights::Staff;
use super::shared_boards::SharedBoards;
use super::{Member, Result};
use crate::games::{Listing, MatchConfig, MatchKind, Players, Replay, Unranked};
use crate::model::{Account, AccountId, MatchId, Seat, Verdict};
use crate::store::{Db, Leaderboard, LeaderboardRow, RatingChange, Recap};
use crate::table::{MatchView, Status};
use crate::text::{Code, Phrase, t};

const RECENT_BOARDS: usize = 32;
/// The rows of a report that count as one request.
const PAGE: usize = 100;

/// One player's record in one game.
#[derive(Hash)]
pub struct GameRecord {
    pub game: &'static Listing,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// The asker may not know of the rest.
    pub only_wins: bool,
    /// Their row on the main leaderboard of each variant: a best or a rating.
    pub bests: Vec<(Leaderboard, LeaderboardRow)>,
    /// After each of their latest rated matches, oldest first.
    pub ratings: Vec<i64>,
}

/// What a result means for one of its players.
#[derive(Default)]
pub struct Report {
    pub rating: Option<RatingChange>,
    /// Their row on the game's main leaderboard.
    pub best: Option<LeaderboardRow>,
    /// That leaderboard is a daily puzzle's.
    pub is_daily: bool,
    /// Why it did not count, if that could not be known while it was played.
    pub daily_limit: Option<Phrase>,
    /// How others have done at the same daily puzzle.
    pub today: Option<PuzzleResults>,
}

/// A daily puzzle's leaderboard in short, for the player's class.
pub struct PuzzleResults {
    pub class: String,
    pub entries: usize,
    pub best: i64,
    pub own_rank: Option<u32>,
}

/// A finished match, ready to be stepped through.
#[derive(Clone)]
pub struct MatchReplay {
    /// `None` for an exhibition between bots.
    pub id: Option<MatchId>,
    pub config: Arc<MatchConfig>,
    pub replay: Arc<Replay>,
    pub players: Players,
}

impl MatchReplay {
    pub(super) fn new(
        id: Option<MatchId>,
        config: MatchConfig,
        players: Players,
        log: String,
    ) -> Option<Self> {
        Some(Self {
            id,
            replay: Arc::new(Replay::new(config.first_position().ok()?, log)?),
            config: Arc::new(config),
            players,
        })
    }

    /// `None` for someone who had both seats, or neither.
    pub fn only_seat_of(&self, account: AccountId) -> Option<Seat> {
        self.players
            .seat_of(account)
            .filter(|seat| self.players[seat.other()].account() != Some(account))
    }

    /// The match at its start, as a spectator sees it.
    pub fn view(&self) -> Result<MatchView> {
        Ok(MatchView {
            config: self.config.clone(),
            board: self.config.first_position()?.with_board(),
            status: Status {
                id: self.id,
                players: self.players.clone().into(),
                ..Status::default()
            },
        })
    }
}

/// A leaderboard's first rows, as they were at one version of the results.
struct CachedRows {
    asked: (Leaderboard, u32, u64),
    rows: Vec<LeaderboardRow>,
}

pub struct Records {
    base: Arc<Base>,
    classes: Arc<Classes>,
    boards: Arc<SharedBoards>,
    /// Newest first.
    recent: Mutex<VecDeque<CachedRows>>,
}

impl Records {
    pub(super) fn new(
        base: &Arc<Base>,
        classes: &Arc<Classes>,
        boards: &Arc<SharedBoards>,
    ) -> Arc<Self> {
        Arc::new(Self {
            base: base.clone(),
            classes: classes.clone(),
            boards: boards.clone(),
            recent: Mutex::default(),
        })
    }

    /// A leaderboard's first rows, and the player's own wherever it is.
    pub async fn top(
        &self,
        me: Member<'_>,
        board: &Leaderboard,
        limit: u32,
    ) -> Result<(Vec<LeaderboardRow>, Option<LeaderboardRow>)> {
        self.base.check_on(board.game)?;
        let mut board = board.clone();
        if let Some(class) = &mut board.class {
            *class = self.classes.named(class)?.name;
        }
        let id = me.id;
        let read = move |db: &Db| Ok((db.top(&board, limit)?, db.place(&board, id)?));
        let (rows, own) = self.base.read_for(id, read).await?;
        for _ in 1..rows.len().div_ceil(PAGE) {
            drop(self.base.turn(id).await);
        }
        Ok((rows, own))
    }

    /// A leaderboard's first rows, read once for all who ask at one `version` of the results.
    pub async fn leaders(
        &self,
        me: Member<'_>,
        board: &Leaderboard,
        limit: u32,
        version: u64,
    ) -> Result<Vec<LeaderboardRow>> {
        let asked = (board.clone(), limit, version);
        if let Some(known) = self.recent.lock().iter().find(|known| known.asked == asked) {
            return Ok(known.rows.clone());
        }
        let (rows, _) = self.top(me, board, limit).await?;
        let mut recent = self.recent.lock();
        recent.truncate(RECENT_BOARDS - 1);
        recent.push_front(CachedRows {
            asked,
            rows: rows.clone(),
        });
        Ok(rows)
    }

    /// The first rows of the main leaderboard of a match's game, and the player's own if they have one.
    pub async fn top_for(
        &self,
        me: Member<'_>,
        config: &MatchConfig,
        limit: u32,
    ) -> (Vec<LeaderboardRow>, Option<LeaderboardRow>) {
        if config.is_dealt()
            || config.homework().is_some()
            || config.start.options.practised().is_some()
        {
            return Default::default();
        }
        let mut board = Leaderboard::main(config.game, &config.start.options);
        board.day = config.day();
        self.top(me, &board, limit).await.unwrap_or_default()
    }

    /// Whether the player has neither been shown a game's rules nor finished it.
    pub async fn is_new_to(&self, me: Member<'_>, game: &'static Listing) -> bool {
        let id = me.id;
        let tally = move |db: &Db| db.tally(id, game, true);
        me.prefs.taught.iter().all(|known| known != game.id)
            && self
                .base
                .read(tally)
                .await
                .is_ok_and(|tally| tally.is_empty())
    }

    /// Empty unless the viewer had one seat, and the result is saved.
    pub async fn report(&self, me: Member<'_>, view: &MatchView) -> Report {
        let mut report = Report::default();
        let Some(saved) = &view.status.saved else {
            return report;
        };
        let Some(seat) = view.status.role.only_seat() else {
            return report;
        };
        report.is_daily = view.config.day().is_some();
        report.rating = saved.ratings.map(|ratings| ratings[seat]);
        if saved.unranked.is_none() || view.config.game.is_solo() {
            report.best = self.top_for(me, &view.config, 0).await.1;
        }
        if let Some(Unranked::DailyLimit(why)) = saved.unranked {
            report.daily_limit = Some(why);
        }
        report.today = self.puzzle_results(me, &view.config).await;
        report
    }

    async fn puzzle_results(&self, me: Member<'_>, config: &MatchConfig) -> Option<PuzzleResults> {
        let mut board = Leaderboard::main(config.game, &config.start.options);
        board.day = Some(config.day()?);
        board.class = Some(self.classes.name_of(me.classes.last().copied())?);
        let (rows, own) = self.top(me, &board, PAGE as u32).await.ok()?;
        Some(PuzzleResults {
            entries: rows.len(),
            best: rows.first()?.value,
            own_rank: own.map(|own| own.rank),
            class: board.class?,
        })
    }

    /// The account with this name; without one, the player's own.
    pub async fn whose(&self, me: Member<'_>, name: Option<&str>) -> Result<Account> {
        match name {
            Some(name) => self.base.account_named(name).await,
            None => Ok(me.account.clone()),
        }
    }

    /// Newest first.
    pub async fn history(
        &self,
        me: Member<'_>,
        whose: &Account,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<Recap>> {
        let id = whose.id;
        let sees_all = self.sees_all_of(me, whose).await;
        let witness = if sees_all { id } else { me.id };
        let list = move |db: &Db| db.history(id, witness, skip, limit);
        let mut recaps = Vec::new();
        for page in self.base.read_for(me.id, list).await?.chunks(PAGE) {
            let page = page.to_vec();
            let read = move |db: &Db| db.recaps_of(&page);
            recaps.extend(self.base.read_for(me.id, read).await?);
        }
        // Others could work out who was last in a race.
        if !sees_all {
            for recap in &mut recaps {
                recap.place = None;
            }
        }
        Ok(recaps)
    }

    /// Whether the asker is that player, or their teacher or an admin.
    async fn sees_all_of(&self, me: Member<'_>, player: &Account) -> bool {
        me.id == player.id
            || Staff::if_any(&self.base, &me)
                .await
                .is_some_and(|staff| staff.oversees(player))
    }

    /// The games that someone has played.
    pub async fn profile(&self, me: Member<'_>, whose: &Account) -> Result<Vec<GameRecord>> {
        let id = whose.id;
        let games = self.base.games();
        let is_whole = self.sees_all_of(me, whose).await;
        let read = move |db: &Db| {
            let mut records = Vec::new();
            for game in games {
                if db.tally(id, game, true)?.is_empty() {
                    continue;
                }
                let tally = db.tally(id, game, is_whole)?;
                let mut bests = Vec::new();
                for featured in Leaderboard::featured_of(game) {
                    let board = Leaderboard::main(featured.game, &featured.options);
                    let own = db.place(&board, id)?;
                    bests.extend(own.map(|row| (board, row)));
                }
                if tally.is_empty() && bests.is_empty() {
                    continue;
                }
                let count = |verdict| tally.get(&Some(verdict)).copied().unwrap_or(0);
                records.push(GameRecord {
                    game,
                    wins: count(Verdict::Win),
                    losses: count(Verdict::Loss),
                    draws: count(Verdict::Draw),
                    only_wins: game.is_private && !is_whole,
                    bests,
                    ratings: db.rating_trail(id, game)?,
                });
            }
            Ok(records)
        };
        self.base.read_for(me.id, read).await
    }

    pub async fn replay(&self, me: Member<'_>, id: MatchId) -> Result<MatchReplay> {
        let refuse = |code: Code, why: Phrase| Err(code.because(why.with("match", id.to_string())));
        let viewer = me.id;
        let read = move |db: &Db| Ok((db.stored(id)?, db.account(viewer)?));
        let (Some(stored), account) = self.base.read_for(viewer, read).await? else {
            return refuse(Code::NotFound, t::NO_SUCH_MATCH);
        };
        let admin = account.is_some_and(|account| account.admin);
        let played = stored.players.seat_of(viewer).is_some();
        match stored.config.kind {
            _ if !stored.finished => return refuse(Code::Refused, t::MATCH_UNFINISHED),
            MatchKind::Friends if !played && !admin && !stored.config.is_private() => {
                return refuse(Code::Refused, t::MATCH_PRIVATE);
            }
            MatchKind::Imported => return refuse(Code::Refused, t::MATCH_HAS_NO_MOVES),
            _ => {}
        }
        self.boards
            .may_see(me, &stored.config, &stored.players)
            .await?;
        // A long log would hold up a reader.
        let _turn = self.base.turn(viewer).await;
        let replay = move || MatchReplay::new(Some(id), stored.config, stored.players, stored.log);
        let replay = tokio::task::spawn_blocking(replay).await.ok().flatten();
        replay.ok_or(Code::Unavailable.because(t::MATCH_UNREADABLE))
    }
}
