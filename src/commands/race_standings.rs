//! A race's standings, in lines and in JSON.

use crate::commands::Result;
use crate::commands::console::Console;
use crate::commands::json::{Message, Missed, RacerRow};
use crate::commands::rows::Rows;
use crate::games::RaceOrder;
use crate::lobby::{Attendee, Race, RaceHandle, RaceStage, Racer};
use crate::model::now;
use crate::service::{Arcade, Visitor, words};
use crate::text::{self, Msg, t};

/// `shown` are the first of the race's racers.
pub fn rows<'a>(race: &Race, shown: &'a [Racer], to: Attendee) -> Vec<RacerRow<'a>> {
    let rows = shown.iter().enumerate().map(|(index, racer)| {
        let finished = racer.has_finished();
        let score = race.score_of(index, to);
        // The number of moves would give a score away.
        let tells_moves = score.is_some() || race.config.terms.game.race.order != RaceOrder::Score;
        RacerRow {
            rank: index as u32 + 1,
            score,
            name: &racer.player.name,
            progress: racer.run.progress.fraction(),
            finished,
            program: racer.program,
            millis: finished.then_some(racer.run.time.0),
            moves: (finished && tells_moves).then_some(racer.run.moves),
        }
    });
    rows.collect()
}

pub fn object<'a>(
    arcade: &Arcade,
    race: &'a Race,
    racers: Vec<RacerRow<'a>>,
    hardest: Vec<Missed<'a>>,
) -> Message<'a> {
    let terms = &race.config.terms;
    Message::Race {
        code: &race.config.code,
        game: terms.game.id,
        stage: race.stage(),
        seconds_left: text::seconds_left(race.time_left(now())),
        racers,
        hardest,
        options: terms.options.choices(),
        class: arcade.classes.name_of(terms.class),
    }
}

pub async fn standings(
    console: &Console<'_>,
    visitor: &Visitor,
    handle: &RaceHandle,
    race: &Race,
) -> Result {
    let arcade = &visitor.arcade;
    let shown = handle.shown(race, visitor.account.id);
    let mut hardest = Vec::new();
    if race.stage() == RaceStage::Over {
        hardest = arcade.misses.hardest_in(visitor.member()?, handle).await?;
    }
    if console.json {
        let hardest = hardest
            .iter()
            .map(|record| Missed::of(record, console.lang))
            .collect();
        return console
            .object(object(
                arcade,
                race,
                rows(race, shown, handle.attendee),
                hardest,
            ))
            .await;
    }
    let mut heading = Msg::joined(words::race(&race.config), words::race_stage(race));
    if race.stage() == RaceStage::Running {
        heading = Msg::joined(
            heading,
            t::STAGE_RUNNING.with("time", text::countdown(race.time_left(now()))),
        );
    }
    console.say(heading).await?;
    let mut rows = Rows::new(console);
    for (racer, rank) in shown.iter().zip(1..) {
        let run = race
            .has_started()
            .then(|| console.text(words::run(race, rank - 1, handle.attendee)));
        rows.add(
            (),
            &[
                &format!("{rank:>3}"),
                &console.text(words::racer(racer)),
                &run.unwrap_or_default(),
            ],
        )
        .await;
    }
    rows.print(if race.stage() == RaceStage::Over {
        t::RACE_CALLED_OFF
    } else {
        t::NOBODY_ENTERED
    })
    .await?;
    if let Some(index) = handle.own_index(race)
        && index >= shown.len()
    {
        console.say(words::place_and_run(race, index)).await?;
    }
    if !hardest.is_empty() {
        console.say(t::HARDEST_ITEMS).await?;
    }
    console
        .print(
            hardest
                .iter()
                .map(|record| {
                    console.text(Msg::joined(
                        words::item(&record.item),
                        words::misses(record),
                    ))
                })
                .collect(),
        )
        .await
}
