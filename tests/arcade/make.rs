//! Makers of files that are kept in the repository. `docs/testing.md` says when to run each.

use std::fmt::Write;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::*;

/// Makes up to this many moves at random, and returns the last state.
async fn play(session: &mut Session, moves: usize, rng: &mut ChaCha8Rng) -> Value {
    let mut state = session.state().await;
    for _ in 0..moves {
        while state["your_turn"] == false && state["outcome"].is_null() {
            state = session.state().await;
        }
        let line = match (state["legal"].as_array(), text(&state["game"])) {
            _ if state["outcome"].is_object() => break,
            (Some(legal), _) => text(&legal[rng.random_range(..legal.len())]).to_owned(),
            (None, "mastermind") => format!("12{}4", rng.random_range(1..7)),
            (None, _) => format!("1,1 | {},2", rng.random_range(1..7)),
        };
        state = session.answer(&line).await;
    }
    state
}

#[tokio::test]
#[ignore = "writes into the repository"]
async fn fixture() {
    let (mut arcade, mut rng) = (
        Arcade::start(&["games=[]", "limits.channel_seconds=600"]),
        ChaCha8Rng::seed_from_u64(1),
    );
    let (ana, tom, mut record) = (
        arcade.player("ana").await,
        arcade.player("tom").await,
        Vec::new(),
    );
    beat(&ana, &tom).await;
    score_in_2048(&ana).await;
    for game in ana.rows("games").await {
        let rival = if game["seats"] == 2 { "--vs local" } else { "" };
        for moves in [300, 3] {
            let mut session = ana
                .lines(&format!("play {} {rival} --json", text(&game["game"])))
                .await;
            let state = play(&mut session, moves, &mut rng).await;
            session
                .send(if moves > 3 { "resign\n" } else { "quit\n" })
                .await;
            session.end().await.ok();
            let code = if moves > 3 {
                format!("replay {}", state["match"])
            } else {
                format!("resume {}", text(&state["table"]))
            };
            record.push(code);
        }
    }
    let (mut first, mut second, code) = seat_two(&ana, &tom, "dots-and-boxes --clock off").await;
    first.send("a1-b1\nquit\n").await;
    second.send("b1-c1\nquit\n").await;
    tokio::join!(first.end(), second.end());
    record.push(format!("resume {code}"));
    record.extend(
        [
            "history",
            "profile",
            "whoami",
            "top 2048",
            "top connect-four",
        ]
        .map(String::from),
    );

    let pupil = arcade
        .pupil(&arcade.roster("name,class\nJosé Peña,5B")[0])
        .await;
    arcade.admin("grant ana teacher --class 5B").ok();
    let code = arcade.tournament("2048 --minutes 5 --class 5B");
    arcade.admin(&format!("tournament start {code}")).ok();
    for command in ["daily 2048".to_owned(), format!("enter {code}")] {
        pupil
            .feed(&command, "left\ndown\nright\nup\nleft\ndown\nresign\n")
            .await
            .ok();
    }
    arcade.admin(&format!("tournament end {code}")).ok();
    record.extend(["admin class list".to_owned(), format!("watch {code}")]);

    ana.feed(
        "admin deck import verbs -",
        "ir,go\nver,see\nser,be\ndar,give\nSO₄²⁻,水",
    )
    .await
    .ok();
    pupil
        .feed("play quiz --deck verbs --ask both", "1\n2\n3\nresign\n")
        .await
        .ok();
    ana.feed("admin deck import verbs -", "ir,go\nver,see")
        .await
        .ok();
    let played = ana
        .rows(&format!(
            "history {} --limit 1",
            text(&pupil.whoami().await["name"])
        ))
        .await;
    record.extend([
        format!("replay {}", played[0]["match"]),
        "admin class report 5B".into(),
        "admin deck export verbs".into(),
    ]);

    for command in ["class create Club", "class add Club 'José Peña'"] {
        ana.run(&format!("admin {command}")).await.ok();
    }
    let homework = ana
        .rows("admin homework set 5B 2048 --due 2099-01-01 --goal 4")
        .await;
    pupil
        .feed(
            &format!("homework {}", text(&homework[0]["code"])),
            "left\ndown\nright\nup\nleft\ndown\nresign\n",
        )
        .await
        .ok();
    record.extend(["class", "admin homework list 5B", "admin class marks 5B"].map(String::from));

    let mut host = ana
        .lines("race chem-memotest --odds 0,100,0,0 --json")
        .await;
    let code = text(&host.object().await["code"]).to_owned();
    let mut chaser = tom.lines(&format!("enter {code} --json")).await;
    chaser.object().await;
    host.send("start\n").await;
    let state = host.state().await;
    chaser.state().await;
    chaser.answer("layout").await;
    host.answer("1,1").await;
    host.send("end\n").await;
    host.end().await.ok();
    record.extend([
        format!("watch {code}"),
        format!("replay {}", state["match"]),
    ]);
    record.extend(["badges", "rivals", "review 1"].map(String::from));

    let mut answers = String::new();
    for command in record {
        let rows = ana.rows(&command).await;
        let rows = if command.starts_with("replay") {
            &rows[rows.len() - 1..]
        } else {
            &rows[..]
        };
        writeln!(
            answers,
            "{}",
            json!({"command": command, "last_rows": rows})
        )
        .unwrap();
    }
    arcade.stop().await;
    let version = arcade
        .database()
        .query_row("PRAGMA user_version", [], |row| row.get::<_, u32>(0))
        .unwrap();
    let folder = format!("tests/fixtures/schema-{version}");
    std::fs::create_dir(&folder).expect("a fixture is never made again");
    arcade
        .database()
        .execute("VACUUM INTO ?", [format!("{folder}/arcade.db")])
        .unwrap();
    std::fs::write(format!("{folder}/answers.jsonl"), answers).unwrap();
}

fn css(color: vt100::Color) -> String {
    let [r, g, b] = match color {
        vt100::Color::Rgb(r, g, b) => [r, g, b],
        vt100::Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        vt100::Color::Idx(cube @ 16..) => {
            [36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / unit % 6)])
        }
        _ => [18; 3],
    };
    format!("#{r:02x}{g:02x}{b:02x}")
}

/// An 80×24 screen in cells of 10 by 20. Blocks are drawn as boxes, which no font leaves gaps between.
fn svg(screen: &vt100::Screen) -> String {
    let (mut boxes, mut letters) = (String::new(), String::new());
    for y in 0..24 {
        let cells: Vec<_> = (0..80).map(|x| screen.cell(y, x).unwrap()).collect();
        for (half, block) in [(0, "▀"), (10, "▄")] {
            let lit = |cell: &vt100::Cell| [block, "█"].contains(&cell.contents());
            let colors: Vec<_> = cells
                .iter()
                .map(|cell| {
                    css(if lit(cell) {
                        cell.fgcolor()
                    } else {
                        cell.bgcolor()
                    })
                })
                .collect();
            let mut x = 0;
            for run in colors.chunk_by(|one, other| one == other) {
                let (top, width) = (20 * y + half, 10 * run.len());
                write!(
                    boxes,
                    r#"<path d="M{x} {top}h{width}v10H{x}" fill="{}"/>"#,
                    run[0]
                )
                .unwrap();
                x += width;
            }
        }
        let written: Vec<_> = cells
            .iter()
            .zip(0..)
            .filter(|(cell, _)| !" ▀▄█".contains(cell.contents()))
            .collect();
        for run in written.chunk_by(|(one, _), (other, _)| one.fgcolor() == other.fgcolor()) {
            let places: Vec<_> = run.iter().map(|(_, x)| (10 * x).to_string()).collect();
            let words: String = run
                .iter()
                .map(|(cell, _)| cell.contents().replace('&', "&amp;").replace('<', "&lt;"))
                .collect();
            let color = css(run[0].0.fgcolor());
            write!(
                letters,
                r#"<text x="{}" y="{}" fill="{color}">{words}</text>"#,
                places.join(" "),
                20 * y + 15
            )
            .unwrap();
        }
    }
    format!(r#"<g shape-rendering="crispEdges">{boxes}</g>{letters}"#)
}

#[tokio::test]
#[ignore = "writes into the repository"]
async fn picture() {
    let arcade = Arcade::start(&[]);
    let [ana, tom, mei, joao] = [
        arcade.player("ana").await,
        arcade.player("tom").await,
        arcade.player("mei").await,
        arcade.player("João").await,
    ];
    beat(&mei, &joao).await;
    let (mut four, mut rival) = (
        ana.screen("play connect-four --seat 1").await,
        tom.lines("play connect-four").await,
    );
    rival.send("4\n5\n3\n2\n5\n6\n").await;
    for column in ["4", "3", "5", "4", "3", "2"] {
        four.see("Your turn").await;
        four.send(column).await;
        rival.expect("ana dropped").await;
        rival.expect("tom dropped").await;
        let _ = tokio::time::timeout(std::time::Duration::from_millis(500), four.end()).await;
    }
    let mut tiles = mei.screen("play 2048 --seed 3").await;
    tiles.send(&("asds".repeat(35) + "a")).await;
    let mut chem = joao
        .screen("play chem-memotest --vs bot:hard --seed 2")
        .await;
    chem.send("\rl\r").await;
    let _ = tokio::time::timeout(std::time::Duration::from_secs(9), chem.end()).await;
    chem.send("j\r").await;
    let mut picture = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1616 976" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.6">"#.to_owned();
    for (index, session) in [&mut tom.screen("").await, &mut four, &mut chem, &mut tiles]
        .into_iter()
        .enumerate()
    {
        let _ = tokio::time::timeout(std::time::Duration::from_millis(400), session.end()).await;
        let (x, y) = (index % 2 * 816, index / 2 * 496);
        write!(
            picture,
            "\n<g transform=\"translate({x} {y})\">{}</g>",
            svg(session.terminal.screen())
        )
        .unwrap();
    }
    std::fs::write("docs/arcade.svg", picture + "</svg>\n").unwrap();
}
