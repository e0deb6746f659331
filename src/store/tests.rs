//! The store by itself: what follows from saved results, and what old ones keep.

use std::fs::{self, File};
use std::sync::Arc;

use jiff::tz::TimeZone;
use rusqlite_migration::M;
use tempfile::TempDir;

use super::columns::BoardKey;
use super::db::MIGRATIONS;
use super::*;
use crate::games::revised::{AFTER, BEFORE};
use crate::games::{
    self, CATALOG, Listing, LogMarks, MatchConfig, MatchKind, Occupant, Options, Replay, Seed,
    Start,
};
use crate::model::{
    AccountId, BySeat, Calendar, MatchId, MatchTime, Name, Outcome, Period, Reason, Seat,
    TableCode, WallTime, now,
};

pub fn open() -> (Store, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (open_in(&folder), folder)
}

fn open_in(folder: &TempDir) -> Store {
    Store::open(Folder::lock(folder.path()).unwrap(), TimeZone::UTC).unwrap()
}

fn player(db: &Db, name: &str) -> Occupant {
    let known = db.account_named(name).unwrap();
    let create = || db.create_account(Name::parse(name).ok(), false).unwrap();
    Occupant::Person(known.unwrap_or_else(create).player())
}

/// A won, ranked solo match.
fn result(db: &Db, game: &str, name: &str, score: i64, millis: u64, at: WallTime) -> Save {
    let game = games::find(game).unwrap();

    let outcome = Outcome {
        winner: Some(Seat::First),
        reason: Reason::Played,
        scores: vec![score],
    };
    Save {
        tries: Vec::new(),
        id: MatchId(db.first_unused_id().unwrap()),
        config: Arc::new(MatchConfig {
            code: TableCode::typed("X"),
            game,
            start: Start::new(game, game.usual_options(), Seed::numbered(0)),
            seed_number: None,
            kind: MatchKind::Solo,
            clock: None,
            played_for: None,
        }),
        players: Some(BySeat([player(db, name), Occupant::Nobody])),
        seating: Seating::default(),
        started: at,
        time: MatchTime(millis),
        scores: BySeat([score, 0]),
        moves: BySeat([1, 0]),
        start: 0,
        log: String::new(),
        result: Some(MatchResult {
            at,
            outcome,
            tiebreak: 0,
            marks: LogMarks::default(),
        }),
    }
}

fn board(save: &Save, ranking: usize, period: Period) -> Leaderboard {
    Leaderboard {
        ranking: save.config.game.rankings[ranking],
        period,
        ..Leaderboard::main(save.config.game, &save.config.start.options)
    }
}

fn names(db: &Db, board: &Leaderboard) -> Vec<String> {
    db.top(board, 10)
        .unwrap()
        .into_iter()
        .map(|row| row.name)
        .collect()
}

async fn with_db(test: impl FnOnce(&Db) + Send + 'static) {
    let (store, _folder) = open();
    run_on(&store, test).await;
}

async fn run_on(store: &Store, test: impl FnOnce(&Db) + Send + 'static) {
    let run = |db: &Db| {
        test(db);
        Ok(())
    };
    store.write(run).await.unwrap();
}

#[tokio::test]
async fn ties_go_to_the_quicker_game_and_then_the_earlier() {
    with_db(|db| {
        let results = [
            ("slow", 100, 9, 1),
            ("late", 100, 5, 3),
            ("early", 100, 5, 2),
            ("best", 200, 9, 4),
            ("best", 50, 1, 5),
        ];
        let saves = results.map(|(name, score, millis, at)| {
            let save = result(db, "2048", name, score, millis, WallTime(at));
            db.save(&save).unwrap();
            save
        });
        let board = board(&saves[0], 0, Period::All);
        assert_eq!(names(db, &board), ["best", "early", "late", "slow"]);
        let late = player(db, "late").account().unwrap();
        assert_eq!(db.place(&board, late).unwrap().unwrap().rank, 3);
    })
    .await;
}

#[tokio::test]
async fn equal_counts_of_wins_go_to_the_quicker_latest_win() {
    with_db(|db| {
        // The last was saved after a later one, as an imported result may be.
        let results = [
            ("slow", 1, 1),
            ("slow", 9, 2),
            ("once", 1, 1),
            ("quick", 5, 2),
            ("quick", 20, 1),
        ];
        let saves = results.map(|(name, millis, at)| {
            let save = result(db, "mastermind", name, 4, millis, WallTime(at));
            db.save(&save).unwrap();
            save
        });
        let by_wins = board(&saves[0], 2, Period::All);
        assert_eq!(names(db, &by_wins), ["quick", "slow", "once"]);
    })
    .await;
}

#[tokio::test]
async fn rankings_by_fewest_and_quickest_count_won_games_only() {
    with_db(|db| {
        let mut lost = result(db, "fifteen", "quitter", 1, 1, now());
        lost.result.as_mut().unwrap().outcome.winner = None;
        db.save(&lost).unwrap();
        for (name, moves, millis) in [("careful", 80, 900), ("quick", 200, 300)] {
            let won = result(db, "fifteen", name, moves, millis, now());
            db.save(&won).unwrap();
        }
        let by_moves = board(&lost, 0, Period::All);
        let by_time = board(&lost, 1, Period::All);
        assert_eq!(names(db, &by_moves), ["careful", "quick"]);
        assert_eq!(names(db, &by_time), ["quick", "careful"]);
    })
    .await;
}

#[tokio::test]
async fn yesterdays_results_leave_the_days_board() {
    with_db(|db| {
        let midnight = Calendar::now(&TimeZone::UTC).start(Period::Day);
        let save = result(db, "2048", "ana", 900, 1, WallTime(midnight.0 - 1));
        db.save(&save).unwrap();
        db.save(&result(db, "2048", "tom", 100, 1, now())).unwrap();
        assert_eq!(names(db, &board(&save, 0, Period::Day)), ["tom"]);

        let a_day_passes = "UPDATE standings SET since = since - 1 WHERE period = 'day'";
        db.run(a_day_passes, []).unwrap();
        assert!(names(db, &board(&save, 0, Period::Day)).is_empty());
        assert_eq!(names(db, &board(&save, 0, Period::All)), ["ana", "tom"]);
    })
    .await;
}

#[tokio::test]
async fn saving_a_result_twice_counts_it_once() {
    with_db(|db| {
        let save = result(db, "mastermind", "ana", 4, 1, now());
        assert_eq!(db.save(&save).unwrap().unwrap().record, Some(4));
        assert_eq!(db.save(&save).unwrap().unwrap().record, None);
        let by_wins = board(&save, 2, Period::All);
        assert_eq!(db.top(&by_wins, 1).unwrap()[0].value, 1);
    })
    .await;
}

#[tokio::test]
async fn moves_are_saved_together_even_beside_those_of_a_match_that_is_gone() {
    with_db(|db| {
        let ids = ["ana", "tom"].map(|name| {
            let save = Save {
                result: None,
                ..result(db, "2048", name, 0, 0, now())
            };
            db.save(&save).unwrap();
            save.id
        });
        let moves = |id, start, log: &str| Save {
            id,
            players: None,
            result: None,
            start,
            log: log.into(),
            ..result(db, "2048", "ana", 0, 0, now())
        };
        let gone = MatchId(999);
        for (start, log, all) in [(1, "a", &ids[..]), (2, "b", &[ids[0], gone, ids[1]])] {
            let saves: Vec<_> = all.iter().map(|id| moves(*id, start, log)).collect();
            assert!(db.save_all(&saves).iter().all(|saved| saved.is_ok()));
        }
        assert_eq!(
            ids.map(|id| db.stored(id).unwrap().unwrap().log),
            ["ab", "ab"]
        );
        assert!(db.stored(gone).unwrap().is_none());
    })
    .await;
}

#[tokio::test]
async fn a_job_that_fails_or_panics_is_undone_and_harms_no_other() {
    let (store, _folder) = open();
    let create = |db: &Db, name| db.create_account(Name::parse(name).ok(), false).map(drop);
    let (failed, panicked, fine) = tokio::join!(
        store.write(move |db| create(db, "failed").and_then(|()| db.run("nonsense", []))),
        store.write(move |db| create(db, "panicked").map(|()| -> u8 { panic!("on purpose") })),
        store.write(move |db| create(db, "fine")),
    );
    assert!(failed.is_err() && panicked.is_err() && fine.is_ok());
    assert_eq!(store.read(Db::accounts).await.unwrap().len(), 1);
}

/// Opens a database with one more migration than there are.
fn upgrade(folder: &Folder, sql: &'static str) -> anyhow::Result<Db> {
    Db::open(folder, TimeZone::UTC, &[MIGRATIONS, &[M::up(sql)]].concat())
}

#[test]
fn a_backup_is_taken_before_a_migration() {
    let path = tempfile::tempdir().unwrap();
    let folder = Folder::lock(path.path()).unwrap();
    let open = || Db::open(&folder, TimeZone::UTC, MIGRATIONS).unwrap();
    player(&open(), "ana");
    let upgraded = upgrade(&folder, "DELETE FROM accounts").unwrap();
    assert_eq!(upgraded.accounts().unwrap().len(), 0);
    drop(upgraded);

    let entries = path.path().read_dir().unwrap();
    let mut copies: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    copies.retain(|file| file.to_string_lossy().contains("before-upgrade"));
    assert_eq!(copies.len(), 1);
    let backup = Backup::read(path.path(), File::open(&copies[0]).unwrap(), None).unwrap();
    backup.restore(&folder).unwrap();
    assert_eq!(open().accounts().unwrap().len(), 1);
}

#[test]
fn a_migration_may_rebuild_a_table_but_not_orphan_its_children() {
    let path = tempfile::tempdir().unwrap();
    let folder = Folder::lock(path.path()).unwrap();
    let db = Db::open(&folder, TimeZone::UTC, MIGRATIONS).unwrap();
    let ana = player(&db, "ana").account().unwrap();
    db.add_key(ana, "key").unwrap();
    drop(db);

    assert!(upgrade(&folder, "DELETE FROM accounts").is_err());
    let rebuild = "DROP VIEW accounts_with_classes;
                   CREATE TABLE new (id INTEGER PRIMARY KEY);
                   INSERT INTO new SELECT id FROM accounts;
                   DROP TABLE accounts; ALTER TABLE new RENAME TO accounts;";
    let db = upgrade(&folder, rebuild).unwrap();
    assert_eq!(db.keys(ana).unwrap(), ["key"]);
    assert!(db.value::<bool>("PRAGMA foreign_keys", []).unwrap());
}

#[tokio::test]
async fn ranks_counted_from_milestones_stay_right_as_rows_come_improve_and_go() {
    with_db(|db| {
        let mut chance = games::Chance::new(Seed::numbered(1));
        for number in 0..4000 {
            let name = format!("p{}", number % 2500);
            let score = chance.below(20) as i64 + 1;
            let millis = chance.below(50) as u64;
            let save = result(db, "2048", &name, score, millis, WallTime(0));
            db.save(&save).unwrap();
        }
        for id in (1..2500).step_by(9) {
            db.delete_account(AccountId(id)).unwrap();
        }
        let milestones: u32 = db.value("SELECT count(*) FROM milestones", []).unwrap();
        assert!(milestones > 1);
        let game = games::find("2048").unwrap();
        let board = Leaderboard::main(game, &game.usual_options());
        let rows = db.top(&board, 2500).unwrap();
        assert!(rows.len() > 2000);
        for row in rows.into_iter().step_by(7) {
            assert_eq!(db.place(&board, row.account).unwrap(), Some(row));
        }
    })
    .await;
}

fn options(game: &Listing, choices: &[(&str, &str)]) -> Options {
    let owned = |&(name, value): &(&str, &str)| (name.to_owned(), value.to_owned());
    game.resolve(&choices.iter().map(owned).collect()).unwrap()
}

/// Ana's match of the revised game as one release would save it. She adds 5, and then 7.
fn played_in(db: &Db, release: &'static Listing, choices: &[(&str, &str)]) -> Save {
    let mut save = result(db, release.id, "ana", 12, 30, now());
    let config = Arc::get_mut(&mut save.config).unwrap();
    config.game = release;
    config.start = Start::new(release, options(release, choices), Seed::numbered(0));
    save.log = "10 1 5\n20 1 7\n".into();
    save
}

/// The total at each step of a stored match, as today's release replays it.
fn totals(db: &Db, id: MatchId) -> Vec<i64> {
    let stored = db.stored(id).unwrap().unwrap();
    assert_eq!(stored.config.game.version, AFTER.version);
    let replay = Replay::new(stored.config.first_position().unwrap(), stored.log).unwrap();
    let total = |step| replay.at(step).board.standing().scores[Seat::First];
    (0..=replay.steps).map(total).collect()
}

/// The matches in Ana's history.
fn listed(db: &Db) -> Vec<Recap> {
    let ana = player(db, "ana").account().unwrap();
    db.recaps_of(&db.history(ana, ana, 0, 10).unwrap()).unwrap()
}

#[tokio::test]
async fn a_match_from_before_its_game_gained_an_option_replays_the_same_and_keeps_its_rank() {
    with_db(|db| {
        let old = played_in(db, &BEFORE, &[("from", "50")]);
        db.save(&old).unwrap();
        assert_eq!(totals(db, old.id), [50, 55, 62]);

        let at_default = options(&AFTER, &[("from", "50")]);
        assert_eq!(listed(db)[0].config.start.options, at_default);
        assert_eq!(AFTER.variant(&at_default).as_str(), "from=50");
        assert_eq!(names(db, &Leaderboard::main(&AFTER, &at_default)), ["ana"]);

        let doubled = options(&AFTER, &[("from", "50"), ("double", "on")]);
        assert_eq!(AFTER.variant(&doubled).as_str(), "from=50 double=on");
        assert!(names(db, &Leaderboard::main(&AFTER, &doubled)).is_empty());
    })
    .await;
}

#[tokio::test]
async fn a_match_with_a_value_that_its_game_has_lost_is_listed_and_replays_the_same() {
    with_db(|db| {
        let old = played_in(db, &BEFORE, &[("from", "100")]);
        db.save(&old).unwrap();
        assert!(AFTER.resolve(&old.config.start.options.choices()).is_err());
        assert_eq!(totals(db, old.id), [100, 105, 112]);
        let variant = AFTER.variant(&listed(db)[0].config.start.options);
        assert_eq!(variant.as_str(), "from=100");
    })
    .await;
}

#[tokio::test]
async fn a_match_replays_by_the_rules_that_it_began_under() {
    with_db(|db| {
        let old = played_in(db, &BEFORE, &[]);
        db.save(&old).unwrap();
        let new = played_in(db, &AFTER, &[]);
        db.save(&new).unwrap();
        assert_eq!(totals(db, old.id), [0, 5, 12]);
        assert_eq!(totals(db, new.id), [0, 4, 10]);
        let version = |recap: &Recap| recap.config.start.version;
        assert_eq!(Vec::from_iter(listed(db).iter().map(version)), [2, 1]);

        // An older release cannot know the newer rules.
        let stored = db.stored(new.id).unwrap().unwrap();
        assert!(BEFORE.start(&stored.config.start).is_err());
    })
    .await;
}

#[tokio::test]
async fn a_match_that_is_resumed_after_a_rule_changed_ends_under_the_old_one() {
    with_db(|db| {
        let mut save = played_in(db, &BEFORE, &[]);
        let result = save.result.take();
        db.save(&save).unwrap();

        let ana = player(db, "ana").account().unwrap();
        save.config = Arc::new(db.unfinished(ana).unwrap().remove(0).config);
        save.log += "30 1 1\n";
        save.result = result;
        db.save(&save).unwrap();
        assert_eq!(totals(db, save.id), [0, 5, 12, 13]);
    })
    .await;
}

/// Stored leaderboards are found by these names. Add to the list, and change none.
#[test]
fn released_variant_names_never_change() {
    let released = [
        "connect-four/",
        "chem-memotest/",
        "dots-and-boxes/",
        "2048/size=4",
        "2048/size=5",
        "2048/size=6",
        "mastermind/colors=6",
        "mastermind/colors=7",
        "mastermind/colors=8",
        "memory/size=4x3",
        "memory/size=4x4",
        "memory/size=6x4",
        "memory/size=6x6",
        "fifteen/",
        "color-iq/",
    ];
    let db = Db::connect(":memory:".as_ref(), Default::default(), TimeZone::UTC).unwrap();
    let mut written = Vec::<String>::new();
    for game in CATALOG {
        for options in game.variants() {
            let key = BoardKey::new(game, &options, None);
            written.push(db.value("SELECT ?", [key]).unwrap());
        }
    }
    for name in released {
        assert!(written.contains(&name.to_owned()), "{name} in {written:?}");
    }
}

#[tokio::test]
async fn each_released_schemas_matches_load_and_replay_under_the_names_that_they_were_ranked_by() {
    for release in fs::read_dir("tests/fixtures").unwrap() {
        let folder = tempfile::tempdir().unwrap();
        let database = release.unwrap().path().join(Folder::DATABASE);
        fs::copy(database, folder.path().join(Folder::DATABASE)).unwrap();
        run_on(&open_in(&folder), |db| {
            let ids = db.values("SELECT id FROM matches", []).unwrap();
            assert!(!ids.is_empty());
            for id in ids {
                let Stored { config, log, .. } = db.stored(id).unwrap().unwrap();
                assert!(Replay::new(config.first_position().unwrap(), log).is_some());
                let key = BoardKey::new(config.game, &config.start.options, config.day());
                let sql = "SELECT count(*) FROM seats WHERE match = ? AND variant <> ?";
                assert_eq!(db.value::<u32>(sql, (id, key)).unwrap(), 0, "{id}");
            }
        })
        .await;
    }
}
