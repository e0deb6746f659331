//! The store by itself: what follows from saved results.

use std::sync::Arc;

use jiff::tz::TimeZone;

use super::*;
use crate::games::{self, Choices, Options, Seed};
use crate::model::{
    AccountId, Calendar, MatchId, Name, Outcome, Period, Player, Reason, Seat, TableCode, now,
};

pub fn open() -> (Store, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (
        Store::open(Folder::lock(folder.path()).unwrap(), TimeZone::UTC).unwrap(),
        folder,
    )
}

fn player(db: &Db, name: &str) -> Player {
    let known = db.account_named(name).unwrap();
    known
        .unwrap_or_else(|| db.create_account(Name::parse(name).ok(), false).unwrap())
        .player()
}

/// A won, ranked solo match.
fn result(db: &Db, game: &str, name: &str, score: i64, millis: u64, at: i64) -> Save {
    let game = games::find(game).unwrap();
    let options = Options::resolve(game.options, &Choices::new()).unwrap();
    let outcome = Outcome {
        winner: Some(Seat::First),
        reason: Reason::Played,
        scores: vec![score],
    };
    Save {
        id: MatchId(db.first_unused_id().unwrap()),
        config: Arc::new(MatchConfig {
            code: TableCode::typed("X"),
            game,
            start: crate::games::Start::new(game, options, Seed::numbered(0)),
            kind: MatchKind::Solo,
            clock: None,
            played_for: None,
        }),
        players: Some(vec![player(db, name)]),
        seating: Seating::default(),
        started: at,
        millis,
        scores: [score, 0],
        moves: [1, 0],
        start: 0,
        log: String::new(),
        ending: Some(MatchResult {
            at,
            outcome,
            tiebreak: 0,
            ranked: true,
            began_ranked: true,
            timed: true,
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
        .map(|line| line.name)
        .collect()
}

async fn with_db(test: impl FnOnce(&Db) + Send + 'static) {
    let (store, _folder) = open();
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
            let save = result(db, "2048", name, score, millis, at);
            db.save(&save).unwrap();
            save
        });
        let board = board(&saves[0], 0, Period::All);
        assert_eq!(names(db, &board), ["best", "early", "late", "slow"]);
        assert_eq!(
            db.place(&board, AccountId(2))
                .unwrap()
                .map(|line| (line.name, line.rank)),
            Some(("late".into(), 3))
        );
    })
    .await;
}

#[tokio::test]
async fn equal_counts_of_wins_go_to_the_quicker_latest_win() {
    with_db(|db| {
        let results = [("slow", 9), ("quick", 5), ("twice", 20), ("twice", 20)];
        let saves = results.map(|(name, millis)| {
            let save = result(db, "mastermind", name, 4, millis, 1);
            db.save(&save).unwrap();
            save
        });
        assert_eq!(
            names(db, &board(&saves[0], 2, Period::All)),
            ["twice", "quick", "slow"]
        );
    })
    .await;
}

#[tokio::test]
async fn rankings_by_fewest_and_quickest_count_won_games_only() {
    with_db(|db| {
        let mut lost = result(db, "fifteen", "quitter", 1, 1, now());
        lost.ending.as_mut().unwrap().outcome.winner = None;
        db.save(&lost).unwrap();
        db.save(&result(db, "fifteen", "careful", 80, 900, now()))
            .unwrap();
        db.save(&result(db, "fifteen", "quick", 200, 300, now()))
            .unwrap();
        assert_eq!(
            names(db, &board(&lost, 0, Period::All)),
            ["careful", "quick"]
        );
        assert_eq!(
            names(db, &board(&lost, 1, Period::All)),
            ["quick", "careful"]
        );
    })
    .await;
}

#[tokio::test]
async fn yesterdays_results_leave_the_days_board() {
    with_db(|db| {
        let midnight = Calendar::now(&TimeZone::UTC).start(Period::Day);
        let save = result(db, "2048", "ana", 900, 1, midnight - 1);
        db.save(&save).unwrap();
        db.save(&result(db, "2048", "tom", 100, 1, now())).unwrap();
        assert_eq!(names(db, &board(&save, 0, Period::Day)), ["tom"]);
        db.run(
            "UPDATE standings SET since = since - 1 WHERE period = 'day'",
            [],
        )
        .unwrap();
        assert_eq!(
            [Period::Day, Period::All].map(|period| names(db, &board(&save, 0, period)).len()),
            [0, 2]
        );
    })
    .await;
}

#[tokio::test]
async fn saving_a_result_twice_counts_it_once() {
    with_db(|db| {
        let save = result(db, "mastermind", "ana", 4, 1, now());
        assert_eq!(
            [
                db.save(&save).unwrap().record,
                db.save(&save).unwrap().record
            ],
            [Some(4), None]
        );
        assert_eq!(
            db.top(&board(&save, 2, Period::All), 1).unwrap()[0].value,
            1
        );
    })
    .await;
}

#[tokio::test]
async fn a_job_that_fails_or_panics_is_undone_and_harms_no_other() {
    let (store, _folder) = open();
    let create = |name: &'static str| {
        move |db: &Db| db.create_account(Name::parse(name).ok(), false).map(drop)
    };
    let (failed, panicked, fine) = tokio::join!(
        store.write(move |db| create("failed")(db).and_then(|()| db.run("nonsense", []))),
        store.write(move |db| create("panicked")(db).map(|()| -> u8 { panic!("on purpose") })),
        store.write(create("fine")),
    );
    assert!(failed.is_err() && panicked.is_err() && fine.is_ok());
    assert_eq!(store.read(|db| db.accounts()).await.unwrap().len(), 1);
}

#[test]
fn a_backup_is_taken_before_a_migration() {
    let path = tempfile::tempdir().unwrap();
    let folder = Folder::lock(path.path()).unwrap();
    let open = |migrations: &[_]| Db::open_with(&folder, TimeZone::UTC, migrations).unwrap();
    player(&open(db::MIGRATIONS), "ana");
    let upgraded = open(
        &[
            db::MIGRATIONS,
            &[rusqlite_migration::M::up("DELETE FROM accounts")],
        ]
        .concat(),
    );
    assert_eq!(upgraded.accounts().unwrap().len(), 0);

    let files = path
        .path()
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let copies: Vec<_> = files
        .filter(|file| file.to_string_lossy().contains("before-upgrade"))
        .collect();
    drop(upgraded);
    Backup::read(path.path(), std::fs::File::open(&copies[0]).unwrap(), None)
        .unwrap()
        .restore(&folder)
        .unwrap();
    assert_eq!(
        (copies.len(), open(db::MIGRATIONS).accounts().unwrap().len()),
        (1, 1)
    );
}

#[test]
fn a_migration_may_rebuild_a_table_but_not_orphan_its_children() {
    let path = tempfile::tempdir().unwrap();
    let folder = Folder::lock(path.path()).unwrap();
    let upgrade = |sql| {
        let migrations = [db::MIGRATIONS, &[rusqlite_migration::M::up(sql)]].concat();
        Db::open_with(&folder, TimeZone::UTC, &migrations)
    };
    let db = Db::open(&folder, TimeZone::UTC).unwrap();
    let ana = player(&db, "ana").account.unwrap();
    db.add_key(ana, "key").unwrap();
    drop(db);

    assert!(upgrade("DELETE FROM accounts").is_err());
    let rebuild =
        "CREATE TABLE new (id INTEGER PRIMARY KEY); INSERT INTO new SELECT id FROM accounts;
                   DROP TABLE accounts; ALTER TABLE new RENAME TO accounts;";
    let db = upgrade(rebuild).unwrap();
    assert_eq!(db.keys(ana).unwrap(), ["key"]);
    assert!(db.value::<bool>("PRAGMA foreign_keys", []).unwrap());
}

#[tokio::test]
async fn ranks_counted_from_milestones_stay_right_as_lines_come_improve_and_go() {
    with_db(|db| {
        let mut chance = games::Chance::new(Seed::numbered(1));
        let mut save = |number: usize| {
            let (score, millis) = (chance.below(20) as i64 + 1, chance.below(50) as u64);
            let save = result(db, "2048", &format!("p{}", number % 2500), score, millis, 0);
            db.save(&save).unwrap();
            board(&save, 0, Period::All)
        };
        let board = (0..4000).map(&mut save).last().unwrap();
        (1..2500)
            .step_by(9)
            .for_each(|id| db.delete_account(AccountId(id)).unwrap());
        assert!(
            db.value::<u32>("SELECT count(*) FROM milestones", [])
                .unwrap()
                > 1
        );
        for line in db.top(&board, 2500).unwrap().into_iter().step_by(7) {
            assert_eq!(db.place(&board, line.account).unwrap(), Some(line));
        }
    })
    .await;
}
