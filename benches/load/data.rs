//! What a lot of stored data costs.

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::meter::*;
use crate::support::*;

pub async fn replay() {
    let arcade = Arcade::start(&["limits.key_burst=100000", "limits.unread_bytes=1000000"]);
    let ana = arcade.player("ana").await;
    // Going round keeps a 6×6 board alive for this long.
    ana.feed(
        "play 2048 --size 6 --seed 1 --json",
        &("left\ndown\nright\nup\n".repeat(5100) + "resign\n"),
    )
    .await
    .ok();
    let moves = ana.rows("history").await[0]["moves"][0].as_u64().unwrap();
    assert!(moves >= 20_000, "{moves}");
    let mut sessions = open(&[ana], "replay 1").await;
    let start = type_for(&mut sessions, &[RIGHT], 256, Duration::from_millis(3)).await;
    sessions[0].send("9").await;
    let end = type_for(&mut sessions, &[LEFT], 256, Duration::from_millis(3)).await;
    heading(
        &format!("Stepping through {moves} moves of 2048"),
        "At the end",
        "At the start",
    );
    row(
        "Key to frame, median",
        "ms",
        percentile(&end, 50),
        percentile(&start, 50),
    );
}

/// Adds finished games of 2048 among 100,000 accounts, until there are `total`.
fn fill(arcade: &Arcade, total: u32) {
    let sql = format!(
        "BEGIN;
         WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
         INSERT OR IGNORE INTO accounts (id, name, folded, guest, created, seen) SELECT i, 'p' || i, 'p' || i, 0, 0, 0 FROM n;
         WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {total})
         INSERT OR IGNORE INTO matches SELECT i, 'CODE', '2048', 1, '{{}}', randomblob(32), 'solo', NULL, i, i, 1000, 'resigned',
            NULL, NULL, NULL, 0, 0, NULL, NULL, 0, NULL, 0, NULL, 0 FROM n;
         INSERT OR IGNORE INTO seats (match, seat, account, score, finished, verdict, variant)
         SELECT id, 1, 1 + id % 100000, 4 + id % 9973, id, 'loss', '2048/size=4' FROM matches;
         COMMIT;"
    );
    arcade.database().execute_batch(&sql).unwrap();
}

/// The median milliseconds of a command, from opening its channel to its end.
async fn timed(client: &Client, command: &str) -> f64 {
    let mut times = Vec::new();
    for _ in 0..21 {
        let began = Instant::now();
        client.run(command).await.ok();
        times.push(began.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    percentile(&times, 50)
}

/// The viewer is last of 100,000 on each leaderboard, and has 5,000 of the matches.
pub async fn queries() {
    // It asks faster than one account may.
    let mut arcade = Arcade::start(&["limits.request_burst=100000"]);
    arcade.player("ana").await.whoami().await;
    arcade.stop().await;
    fill(&arcade, 1_000_000);
    let derive = "UPDATE seats SET account = 1, score = 4 WHERE match % 200 = 0 OR account = 1;
        INSERT INTO standings SELECT id, '2048/size=4', 'score', period, since, -4 * min(id, 9973), 0, 0, id, id
        FROM accounts, (SELECT 'all' AS period, 0 AS since
            UNION SELECT 'day', 0 + strftime('%Y%m%d', 'now', 'localtime'))";
    arcade.database().execute_batch(derive).unwrap();
    arcade.run();
    let ana = arcade.player("ana").await;
    assert!(
        ana.run("top 2048 --period day")
            .await
            .ok()
            .contains("100000  ana")
    );
    heading(
        "1,000,000 matches among 100,000 accounts",
        "Command",
        "whoami",
    );
    for command in [
        "top 2048",
        "top 2048 --period day --limit 100",
        "history --limit 40",
        "history p77",
        "profile",
        "daily",
    ] {
        row(
            command,
            "ms",
            timed(&ana, command).await,
            timed(&ana, "whoami").await,
        );
    }
}

/// Forty pupils, each with a Quiz of ten questions on every day of a year, on a new deck of 40 items each week.
pub async fn report() {
    let mut arcade = Arcade::start(&["games=[]"]);
    arcade.roster(&format!(
        "name,class\n{}",
        String::from_iter((0..40).map(|n| format!(
            "Pupil {}{},5B\n",
            char::from(b'A' + n / 26),
            char::from(b'a' + n % 26)
        )))
    ));
    let teacher = arcade.teacher("eva", "5B").await;
    for week in 0..53 {
        let items = String::from_iter(
            (0..40).map(|item| format!("term {week}.{item},answer {week}.{item}\n")),
        );
        teacher
            .feed(&format!("admin deck import week-{week} -"), &items)
            .await
            .ok();
    }
    arcade.stop().await;
    let one_try = |n| {
        format!(
            "((id + {n} * 4) % 40) || '>' || iif(abs(random()) % 4, (id + {n} * 4) % 40, abs(random()) % 40)"
        )
    };
    let tries = Vec::from_iter((0..10).map(one_try)).join(" || ' ' || ");
    let sql = format!(
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 40 * 365 - 1)
         INSERT INTO matches SELECT i + 1, 'CODE', 'quiz', 1, '{{}}', randomblob(32), 'solo', NULL, i, i, 1000, 'played',
            NULL, NULL, NULL, 0, 0, NULL, (SELECT id FROM decks WHERE name = 'week-' || (i / 280)), 1, NULL, 0, NULL, 0 FROM n;
         INSERT INTO seats (match, seat, account, score, finished, verdict, tries)
         SELECT id, 1, pupil, 7, id, 'loss', {tries} FROM matches
         JOIN (SELECT id AS pupil, row_number() OVER () - 1 AS place FROM accounts WHERE student IS NOT NULL)
         ON place = (id + id / 40) % 40;"
    );
    arcade.database().execute_batch(&sql).unwrap();
    arcade.run();
    let teacher = arcade.player("eva").await;
    let rows = teacher.rows("admin class report 5B").await;
    assert_eq!(
        rows.iter()
            .map(|row| row["asked"].as_u64().unwrap())
            .sum::<u64>(),
        146_000
    );
    heading(
        &format!("146,000 answers of 40 pupils, on {} items", rows.len()),
        "Command",
        "whoami",
    );
    for command in [
        "admin class report 5B",
        "admin class report 5B --json",
        "admin class report 5B --deck week-9",
    ] {
        row(
            command,
            "ms",
            timed(&teacher, command).await,
            timed(&teacher, "whoami").await,
        );
    }
}

fn seconds(job: impl FnOnce()) -> f64 {
    let began = Instant::now();
    job();
    began.elapsed().as_secs_f64()
}

/// Runs an admin command while one player finishes game after game. Returns its seconds, and the
/// longest that a result waited to be stored.
async fn beside_play(arcade: &Arcade, words: &[&str]) -> (f64, f64) {
    let (player, began) = (arcade.player("ana").await, Instant::now());
    let mut command = arcade
        .command()
        .arg("admin")
        .args(words)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let mut longest = 0.0_f64;
    while command.try_wait().unwrap().is_none() {
        let mut game = player.lines("play mastermind --attempts 1 --json").await;
        game.state().await;
        let sent = Instant::now();
        game.answer("1111").await;
        longest = longest.max(sent.elapsed().as_secs_f64());
        game.end().await;
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    assert!(command.wait().unwrap().success());
    (began.elapsed().as_secs_f64(), longest)
}

/// The growth of the server's peak memory over an export, in MiB.
fn export(arcade: &Arcade) -> f64 {
    let before = Process(arcade.pid()).peak_kib();
    arcade.admin("scores export scores.csv").ok();
    (Process(arcade.pid()).peak_kib() - before) / 1024.0
}

pub async fn store() {
    let mut arcade = Arcade::start(&[]);
    arcade.stop().await;
    let empty_start = seconds(|| arcade.run());
    arcade.stop().await;
    fill(&arcade, 100_000);
    arcade.run();
    let small_export = export(&arcade);
    let rows = std::fs::read_to_string(arcade.path("scores.csv")).unwrap();
    arcade.stop().await;
    fill(&arcade, 1_000_000);
    let full_start = seconds(|| arcade.run());

    heading("1,000,000 stored matches", "Measured", "Compared with");
    row(
        "Start-up; with none",
        "ms",
        full_start * 1e3,
        empty_start * 1e3,
    );
    row(
        "Memory to export all; 100,000",
        "MiB",
        export(&arcade),
        small_export,
    );
    let mut imports = Vec::new();
    for (count, verdict) in [(25_000, ",draw,"), (100_000, ",win,")] {
        let edited: Vec<_> = rows
            .lines()
            .take(count + 1)
            .map(|line| line.replace(",loss,", verdict))
            .collect();
        std::fs::write(arcade.path("edited.csv"), edited.join("\n")).unwrap();
        imports.push(beside_play(&arcade, &["scores", "import", "edited.csv"]).await);
    }
    row(
        "Importing 100,000 changed rows; 25,000",
        "s",
        imports[1].0,
        imports[0].0,
    );
    let (_, quiet) = beside_play(&arcade, &["players"]).await;
    row(
        "Longest wait of a result in that import; quiet",
        "ms",
        imports[1].1 * 1e3,
        quiet * 1e3,
    );
    row(
        "Longest wait of a result in a backup; quiet",
        "ms",
        beside_play(&arcade, &["backup", "copy.db"]).await.1 * 1e3,
        quiet * 1e3,
    );
}

/// The server's peak memory over the import of files that are as hard as the size limit allows.
pub async fn files() {
    const HEADINGS: &str = "name,match,finished,game,variant,player,result,score\n";
    let rows = |count: u32, row: fn(u32) -> String| {
        HEADINGS.to_owned() + &String::from_iter((1..=count).map(row))
    };
    let commas = HEADINGS.to_owned() + &",".repeat(19_900_000);
    let letters = HEADINGS.to_owned() + &"a\n".repeat(9_900_000);
    let wide = rows(4900, |_| format!("Ana{}\n", ",a".repeat(1990))).replacen(
        '\n',
        &(",x".repeat(1990) + "\n"),
        1,
    );
    let added = rows(100_000, |row| {
        format!("{},,,2048,4,p{row},win,{row}\n", "a".repeat(160))
    });
    let changed = rows(440_000, |row| {
        format!(",{row},,2048,size=4,p{},win,9\n", 1 + row % 100_000)
    });
    heading("Peak memory of the server", "Importing", "Before");
    for (what, kind, file, status) in [
        ("A roster that is one line of commas", "roster", &commas, 1),
        ("Scores in one-letter rows", "scores", &letters, 1),
        ("A roster of 4,900 rows of 2,000 cells", "roster", &wide, 0),
        ("100,000 new results", "scores", &added, 0),
        ("440,000 corrected results", "scores", &changed, 0),
    ] {
        let mut arcade = Arcade::start(&[]);
        arcade.stop().await;
        fill(&arcade, 440_000);
        arcade.run();
        std::fs::write(arcade.path("file.csv"), file).unwrap();
        let peak = || Process(arcade.pid()).peak_kib() / 1024.0;
        let before = peak();
        let ended = arcade.admin(&format!("{kind} import file.csv"));
        assert_eq!(ended.status, Some(status), "{what}: {}", ended.text);
        row(what, "MiB", peak(), before);
    }
}
