//! Commands that print something and end.

use serde_json::{Value, json};

use super::{Console, Result};
use crate::games::{Choices, Opt, Options};
use crate::model::{Seat, Word};
use crate::service::{Staff, Visitor, words};
use crate::store::Leaderboard;
use crate::text::{Msg, t};

/// Collects what may be thousands of rows, letting other sessions on this thread run meanwhile.
async fn gently<T>(rows: impl Iterator<Item = T>) -> Vec<T> {
    let mut all = Vec::new();
    for row in rows {
        all.push(row);
        if all.len().is_multiple_of(50) {
            tokio::task::yield_now().await;
        }
    }
    all
}

pub async fn whoami(console: &Console<'_>, visitor: &Visitor) -> Result {
    let (account, key) = (&visitor.account, &visitor.login.key);
    if console.json {
        return console
            .object(json!({"name": account.name, "guest": account.guest, "key": key}))
            .await;
    }
    let you = if account.guest {
        t::YOU_ARE_GUEST
    } else {
        t::YOU_ARE
    };
    console.say(you.with("name", &account.name)).await?;
    if let Some(key) = key {
        console.say(t::YOUR_KEY.with("key", key)).await?;
    }
    match &visitor.namesake {
        Some(other) => {
            console
                .say(t::NAMESAKE_LINE.with("name", &other.name))
                .await
        }
        None => Ok(()),
    }
}

/// An option as it is typed, as in `--size 4|5|6`.
pub fn flag(option: &Opt) -> String {
    format!("--{} {}", option.name, option.syntax())
        .trim_end()
        .to_owned()
}

pub async fn games(console: &Console<'_>, visitor: &Visitor) -> Result {
    let mut rows = Vec::new();
    for game in visitor.arcade.games() {
        let defaults = Options::resolve(game.options, &Choices::new())?;
        let describe = |option: &Opt| {
            (
                option.name.to_owned(),
                json!({"default": defaults.get(option), "values": option.syntax()}),
            )
        };
        let options: Value = game.options.iter().map(describe).collect();
        let cells = vec![
            game.id.into(),
            console.text(t::PLAYERS.with("n", game.seats.len())),
            console.text(game.blurb),
        ];
        rows.push((
            json!({"game": game.id, "seats": game.seats.len(), "options": options}),
            cells,
        ));
    }
    console.report(rows, t::NOTHING_ON).await
}

pub async fn tables(console: &Console<'_>, visitor: &Visitor) -> Result {
    let tables = visitor.arcade.lobby.tables();
    let rows = tables.iter().map(|table| {
        let (config, open) = (&table.config, table.id.is_none());
        let object = json!({
            "table": config.code,
            "game": config.game.id,
            "players": table.names(),
            "watchers": table.watchers,
            "open": open,
        });
        let state = if open {
            t::OPEN_SEAT.into()
        } else {
            t::WATCHING.with("n", table.watchers)
        };
        let game = console.text(config.game.heading(&config.start.options));
        (
            object,
            vec![
                config.code.as_str().into(),
                game,
                words::table(table, console.lang),
                console.text(state),
            ],
        )
    });
    console.report(rows.collect(), t::NOTHING_ON).await
}

pub async fn top(
    console: &Console<'_>,
    visitor: &Visitor,
    board: &Leaderboard,
    limit: u32,
) -> Result {
    let (mut lines, own) = visitor.top(board, limit).await?;
    if !console.json {
        let variant = board
            .game
            .variant_options()
            .map(|option| option.show_in(&board.options));
        let title = [board.game.title.into()]
            .into_iter()
            .chain(variant)
            .chain([board.ranking.label.into(), words::period(board)])
            .chain(board.class.as_ref().map(Msg::verbatim));
        console
            .print([title
                .map(|part| console.text(part))
                .collect::<Vec<_>>()
                .join(" · ")])
            .await?;
        lines.extend(own.filter(|own| own.rank > limit));
    }
    let rows = lines.iter().map(|line| {
        let object = json!({
            "rank": line.rank, "name": line.name, "value": board.ranking.json(line.value),
            "guest": line.guest, "provisional": line.provisional, "match": line.earned_in,
        });
        let value = words::ranked_value(&board.ranking, line, console.lang);
        (
            object,
            vec![
                format!("{:>3}", line.rank),
                words::ranked_name(line, console.lang),
                value,
            ],
        )
    });
    console
        .report(gently(rows).await, words::empty_board(&board.ranking))
        .await
}

pub async fn history(
    console: &Console<'_>,
    visitor: &Visitor,
    name: Option<&str>,
    limit: u32,
) -> Result {
    let whose = visitor.whose(name).await?;
    let recaps = visitor.history(&whose, 0, limit).await?;
    let rows = recaps.iter().map(|recap| {
        let (config, seat) = (&recap.config, recap.seat_of(whose.id).unwrap_or(Seat::First));
        let object = json!({
            "match": recap.id,
            "game": config.game.id,
            "players": recap.names(),
            "outcome": recap.outcome(),
            "options": config.start.options.choices(),
            "practice": recap.seats.iter().all(|seat| !seat.ranked),
            "moves": recap.seats.iter().map(|seat| seat.moves).collect::<Vec<_>>(),
            "millis": recap.millis,
            "finished": jiff::Timestamp::from_millisecond(recap.touched).unwrap_or_default().to_string(),
        });
        let mut cells = vec![recap.id.to_string(), visitor.arcade.when(recap.touched), console.text(words::heading(config))];
        cells.extend(words::recap(recap, seat, console.lang));
        (object, cells)
    });
    console.report(gently(rows).await, t::HISTORY_EMPTY).await
}

pub async fn profile(console: &Console<'_>, visitor: &Visitor, name: Option<&str>) -> Result {
    let records = visitor.profile(&visitor.whose(name).await?).await?;
    let rows = records.iter().map(|record| {
        let game = record.game;
        let places = record.places.iter().map(|(options, line)| {
            json!({
                "variant": game.variant(options),
                "by": game.rankings[0].id,
                "value": line.value,
                "rank": line.rank,
            })
        });
        let object = json!({
            "game": game.id,
            "wins": record.wins,
            "losses": record.losses,
            "draws": record.draws,
            "best": places.collect::<Value>(),
        });
        (
            object,
            [console.text(game.title)]
                .into_iter()
                .chain(record.words(console.lang))
                .collect(),
        )
    });
    console.report(rows.collect(), t::HISTORY_EMPTY).await
}

pub async fn puzzles(console: &Console<'_>, visitor: &Visitor) -> Result {
    let puzzles = visitor.puzzles().await?;
    let rows = puzzles.iter().map(|puzzle| {
        let (game, own) = (puzzle.board.game.id, puzzle.own.as_ref());
        let object = json!({
            "game": game, "progress": puzzle.progress.word(), "streak": puzzle.streak,
            "value": own.map(|line| line.value), "rank": own.map(|line| line.rank),
        });
        let streak = words::streak(puzzle).map(|streak| console.text(streak));
        (
            object,
            vec![
                game.into(),
                console.text(words::progress(puzzle)),
                streak.unwrap_or_default(),
            ],
        )
    });
    console.report(rows.collect(), t::NO_PUZZLES).await
}

/// The pupils of one class, or of all within reach, and what each is doing.
pub async fn class(console: &Console<'_>, staff: &Staff, name: Option<&str>) -> Result {
    let pupils = match name {
        Some(name) => staff.pupils(Some(staff.class_named(name)?.id)).await?,
        None => staff.all_pupils().await?,
    };
    let rows = pupils.into_iter().map(|pupil| {
        let (account, arcade) = (pupil.account, &staff.arcade);
        let (class, doing) = (
            arcade.class(account.class).map(|class| class.name),
            arcade.doing(account.id),
        );
        let object = json!({
            "student": pupil.student, "name": account.name, "class": class, "muted": account.muted,
            "online": doing.is_some(), "game": doing.flatten().map(|game| game.id),
        });
        (
            object,
            vec![
                pupil.student,
                account.name,
                class.unwrap_or_default(),
                console.text(words::doing(doing)),
            ],
        )
    });
    console.report(rows.collect(), t::NOBODY).await
}
