//! Commands that print something and end.

use serde_json::to_value;

use super::json::{HomeworkRow, MarkRow, ReportRow};
use super::rows::Rows;
use super::{Console, Result};
use crate::games::Opt;
use crate::model::Seat;
use crate::service::{
    Activity, Arcade, Leaderboard, MarkedHomework, Member, Pupil, Staff, Visitor, words,
};
use crate::text::t;

pub async fn games(console: &Console<'_>, arcade: &Arcade) -> Result {
    let mut rows = Rows::new(console);
    for game in arcade.games() {
        let defaults = game.usual_options();
        let describe = |option: &Opt| {
            let row = ReportRow::Option {
                default: defaults.get(option),
                values: option.syntax(),
            };
            (option.name.into(), to_value(row).unwrap_or_default())
        };
        let object = ReportRow::Game {
            game: game.id,
            seats: game.seats.len(),
            options: game.options.iter().map(describe).collect(),
        };
        let seats = console.text(t::PLAYERS.with("n", game.seats.len()));
        let blurb = console.text(game.blurb);
        rows.add(object, &[game.id, &seats, &blurb]).await;
    }
    rows.print(t::NOTHING_ON).await
}

pub async fn decks(console: &Console<'_>, arcade: &Arcade, me: Member<'_>) -> Result {
    let mut rows = Rows::new(console);
    for deck in arcade.decks.shelf(me).await.decks {
        let class = arcade.classes.name_of(deck.class);
        let items = deck.items.len();
        let about = if deck.is_built_in() {
            console.text(words::deck(&deck.name))
        } else {
            class.clone().unwrap_or_default()
        };
        rows.add(
            ReportRow::Deck {
                name: &deck.name,
                items,
                class: class.as_deref(),
            },
            &[&deck.name, &console.text(t::ITEMS.with("n", items)), &about],
        )
        .await;
    }
    rows.print(t::NOTHING_ON).await
}

pub async fn tables(console: &Console<'_>, arcade: &Arcade) -> Result {
    let mut rows = Rows::new(console);
    for table in arcade.lobby.tables.listed() {
        let config = &table.config;
        let object = ReportRow::Table {
            table: &config.code,
            game: config.game.id,
            players: table.players.names(),
            watchers: table.spectators,
            open: table.id.is_none(),
        };
        let game = console.text(config.title());
        let players = words::table(&table, console.lang);
        let state = match table.id {
            Some(_) => console.text(t::WATCHING.with("n", table.spectators)),
            None => console.text(t::OPEN_SEAT),
        };
        let cells = [config.code.as_str(), &game, &players, &state];
        rows.add(object, &cells).await;
    }
    rows.print(t::NOTHING_ON).await
}

pub async fn top(
    console: &Console<'_>,
    arcade: &Arcade,
    me: Member<'_>,
    board: &Leaderboard,
    limit: u32,
) -> Result {
    let (mut leaders, own) = arcade.records.top(me, board, limit).await?;
    if !console.json {
        let mut title = vec![console.text(board.game.title)];
        for option in board.game.variant_options() {
            title.push(console.text(option.show_in(&board.options)));
        }
        title.push(console.text(board.ranking.label));
        title.push(console.text(words::period(board)));
        title.extend(board.class.clone());
        console.print(vec![title.join(" · ")]).await?;
        leaders.extend(own.filter(|own| own.rank > limit));
    }
    let mut rows = Rows::new(console);
    for row in &leaders {
        let object = ReportRow::Rank {
            rank: row.rank,
            name: &row.name,
            value: board.ranking.json(row.value),
            guest: row.guest,
            provisional: row.provisional,
            r#match: row.earned_in,
        };
        let rank = format!("{:>3}", row.rank);
        let name = words::ranked_name(row, console.lang);
        let value = words::ranked_value(&board.ranking, row, console.lang);
        rows.add(object, &[&rank, &name, &value]).await;
    }
    rows.print(words::empty_board(&board.ranking)).await
}

pub async fn history(
    console: &Console<'_>,
    visitor: &Visitor,
    name: Option<String>,
    limit: u32,
) -> Result {
    let arcade = &visitor.arcade;
    let me = visitor.member()?;
    let whose = arcade.records.whose(me, name.as_deref()).await?;
    let mut rows = Rows::new(console);
    for recap in arcade.records.history(me, &whose, 0, limit).await? {
        let players = recap.players();
        let object = ReportRow::Match {
            r#match: recap.id,
            game: recap.config.game.id,
            players: players.names(),
            outcome: recap.outcome(),
            options: recap.config.start.options.choices(),
            practice: recap.seats.iter().all(|seat| !seat.ranked),
            helped: recap.helped,
            moves: recap.seats.iter().map(|seat| seat.moves).collect(),
            millis: recap.time.0,
            finished: recap.touched.timestamp().to_string(),
            place: recap.place,
        };
        let seat = players.seat_of(whose.id).unwrap_or(Seat::First);
        let id = recap.id.to_string();
        let when = arcade.when(recap.touched);
        let game = console.text(recap.config.heading());
        let words::RecapWords {
            result,
            with,
            counts,
        } = &words::recap(&recap, seat, console.lang);
        let cells = [&*id, &when, &game, result, with, counts];
        rows.add(object, &cells).await;
    }
    rows.print(t::HISTORY_EMPTY).await
}

pub async fn profile(console: &Console<'_>, visitor: &Visitor, name: Option<String>) -> Result {
    let records = &visitor.arcade.records;
    let me = visitor.member()?;
    let whose = records.whose(me, name.as_deref()).await?;
    let mut rows = Rows::new(console);
    for record in records.profile(me, &whose).await? {
        let game = record.game;
        let best = record.bests.iter().map(|(board, row)| ReportRow::Best {
            variant: board.game.variant(&board.options),
            by: board.ranking.id,
            value: row.value,
            rank: row.rank,
        });
        let object = ReportRow::Record {
            game: game.id,
            wins: record.wins,
            losses: record.losses,
            draws: record.draws,
            best: best.collect(),
            ratings: &record.ratings,
        };
        let title = console.text(game.title);
        let tally = console.text(words::tally(&record));
        let bests = words::bests(&record, console.lang);
        rows.add(object, &[&title, &tally, &bests]).await;
    }
    rows.print(t::HISTORY_EMPTY).await
}

pub async fn puzzles(console: &Console<'_>, arcade: &Arcade, me: Member<'_>) -> Result {
    let mut rows = Rows::new(console);
    for puzzle in arcade.puzzles.todays(me).await? {
        let game = puzzle.board.game.id;
        let object = ReportRow::Puzzle {
            game,
            progress: puzzle.progress,
            streak: puzzle.streak,
            value: puzzle.own.as_ref().map(|row| row.value),
            rank: puzzle.own.as_ref().map(|row| row.rank),
        };
        let progress = console.text(words::progress(&puzzle));
        let streak = words::streak(&puzzle).map_or(String::new(), |streak| console.text(streak));
        rows.add(object, &[game, &progress, &streak]).await;
    }
    rows.print(t::NO_PUZZLES).await
}

pub async fn homework(console: &Console<'_>, arcade: &Arcade, me: Member<'_>) -> Result {
    let mut rows = Rows::new(console);
    for MarkedHomework { homework, mark } in &arcade.homework.of_pupil(me).await? {
        let terms = &homework.terms;
        let object = ReportRow::Homework {
            homework: HomeworkRow::of(homework, arcade.classes.name_of(Some(homework.class))),
            mark: MarkRow::of(*mark, &terms.ranking()),
        };
        let [about, due, state] = [
            words::homework(terms),
            words::due(terms.due, arcade.today()),
            words::mark(&terms.ranking(), *mark),
        ]
        .map(|words| console.text(words));
        rows.add(object, &[homework.code.as_str(), &about, &due, &state])
            .await;
    }
    rows.print(t::NO_HOMEWORK).await
}

/// The pupils of one class, or of all within reach, and what each is doing.
pub async fn class(
    console: &Console<'_>,
    arcade: &Arcade,
    staff: &Staff,
    name: Option<String>,
) -> Result {
    let classes = &arcade.classes;
    let named = name
        .map(|name| classes.own_named(staff, &name))
        .transpose()?;
    let pupils = match &named {
        Some(class) => classes.pupils(staff, Some(class.id)).await?,
        None => classes.all_pupils(staff).await?,
    };
    let mut rows = Rows::new(console);
    for Pupil { account, student } in &pupils {
        let own = classes.names_of(staff, account);
        let class = named.as_ref().map(|class| &class.name).or(own.first());
        let activity = classes.activity(account.id);
        let object = ReportRow::Pupil {
            student,
            name: &account.name,
            class: class.map(String::as_str),
            classes: &own,
            muted: account.muted,
            online: !matches!(activity, Activity::Offline),
            game: match activity {
                Activity::Playing(game) => Some(game.id),
                _ => None,
            },
        };
        let activity = console.text(words::activity(activity));
        let cells = [student.as_str(), &account.name, &own.join(", "), &activity];
        rows.add(object, &cells).await;
    }
    rows.print(t::NOBODY).await
}
