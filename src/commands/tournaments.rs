//! Tournaments in lines: listing them, playing in one, and following its standings.

use serde_json::{Value, json};

use super::console::Typed;
use super::{Console, Result, play};
use crate::lobby::{Entrant, LiveTournament, Stage, TournamentView};
use crate::model::Word;
use crate::service::{Arcade, Visitor, words};
use crate::term::Stop;
use crate::text::{Msg, t};

pub fn object(arcade: &Arcade, bulletin: &TournamentView) -> Value {
    let tournament = &bulletin.tournament;
    let row = |(place, rank): (&Entrant, u32)| {
        let value = place.value.map(|value| tournament.ranking().json(value));
        json!({
            "rank": rank, "name": place.name, "value": value, "playing": place.playing,
            "wins": place.wins, "draws": place.draws, "losses": place.losses,
        })
    };
    json!({
        "type": "standings",
        "code": tournament.code,
        "game": tournament.game.id,
        "options": tournament.options.choices(),
        "minutes": tournament.minutes,
        "boards": tournament.boards,
        "class": arcade.class(tournament.class).map(|class| class.name),
        "programs": tournament.programs,
        "stage": bulletin.stage.word(),
        "seconds_left": bulletin.millis_left().div_ceil(1000),
        "leading": bulletin.leading,
        "standings": bulletin.places.iter().zip(1..).map(row).collect::<Value>(),
    })
}

pub async fn list(console: &Console<'_>, visitor: &Visitor) -> Result {
    let (arcade, halls) = (&visitor.arcade, visitor.arcade.lobby.halls());
    let bulletins = halls.iter().map(|hall| hall.bulletin());
    let rows = bulletins
        .filter(|bulletin| visitor.is_concerned(&bulletin.tournament))
        .map(|bulletin| {
            let tournament = &bulletin.tournament;
            let cells = vec![
                tournament.code.as_str().into(),
                console.text(tournament.game.heading(&tournament.options)),
                arcade
                    .class(tournament.class)
                    .map(|class| class.name)
                    .unwrap_or_default(),
                if tournament.programs {
                    console.text(t::PROGRAMS)
                } else {
                    String::new()
                },
                console.text(t::PLAYERS.with("n", bulletin.places.len())),
                console.text(words::stage(&bulletin)),
            ];
            (object(arcade, &bulletin), cells)
        });
    console.report(rows.collect(), t::NO_TOURNAMENTS).await
}

async fn standings(console: &Console<'_>, arcade: &Arcade, bulletin: &TournamentView) -> Result {
    if console.json {
        return console.object(object(arcade, bulletin)).await;
    }
    let (tournament, stage) = (&bulletin.tournament, words::stage(bulletin));
    console
        .say(Msg::joined(words::tournament(tournament), stage))
        .await?;
    let row = |(place, rank): (&Entrant, u32)| {
        let value = console.text(words::place_value(tournament, place));
        (
            Value::Null,
            vec![format!("{rank:>3}"), place.name.clone(), value],
        )
    };
    console
        .report(
            bulletin.places.iter().zip(1..).map(row).collect(),
            t::NOBODY_ENTERED,
        )
        .await
}

/// Waits until a bulletin is `wanted`. Returns `false` if the reader has had enough.
async fn wait_for(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    hall: &LiveTournament,
    until_input_ends: bool,
    wanted: impl Fn(&TournamentView) -> bool,
) -> Result<bool> {
    let mut bulletins = hall.follow();
    while !wanted(&hall.bulletin()) {
        // An entrant's piped lines are moves, which wait for their match.
        while (console.is_interactive() || !until_input_ends)
            && let Typed::Line(line) = console.line().await?
        {
            if words::is_quit(&line) {
                return Ok(false);
            }
        }
        if until_input_ends && console.link.exhausted() {
            return Ok(false);
        }
        tokio::select! {
            _ = bulletins.changed() => {}
            waited = console.wait(visitor, None, true) => waited?,
        }
    }
    Ok(true)
}

/// Prints the standings whenever they change, up to the final ones.
pub async fn follow(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    hall: &LiveTournament,
) -> Result {
    loop {
        let (told, json) = (hall.bulletin(), console.json);
        standings(console, &visitor.arcade, &told).await?;
        let values = |bulletin: &TournamentView| {
            bulletin
                .places
                .iter()
                .map(|place| place.value)
                .collect::<Vec<_>>()
        };
        let is_news = |new: &TournamentView| {
            new.stage != told.stage || values(new) != values(&told) || (json && *new != *told)
        };
        if told.stage == Stage::Over || !wait_for(console, visitor, hall, false, is_news).await? {
            return Ok(());
        }
    }
}

/// Plays match after match until the tournament is over or the player quits.
pub async fn enter(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    hall: &LiveTournament,
) -> Result {
    visitor.enter(hall, console.input_mode()).await?;
    if hall.bulletin().stage == Stage::Waiting {
        console
            .sentence("entered", t::WAITING_FOR_START.into())
            .await?;
    }
    if !wait_for(console, visitor, hall, true, |bulletin| {
        bulletin.stage != Stage::Waiting
    })
    .await?
    {
        return Ok(());
    }
    while let Some(handle) = visitor.next_match(hall, console.input_mode()).await? {
        match play::sit(console, visitor, handle).await {
            Ok(play::Left::Finished) => {}
            Ok(play::Left::Quit) => return Ok(()),
            // The wait for a rival ends with the tournament.
            Err(Stop::Refused(_)) if !hall.bulletin().tournament.is_running() => break,
            Err(stop) => return Err(stop),
        }
    }
    if hall.bulletin().tournament.is_running() {
        console.say(t::ALL_BOARDS_PLAYED).await?;
    }
    wait_for(console, visitor, hall, false, |bulletin| {
        bulletin.stage == Stage::Over
    })
    .await?;
    standings(console, &visitor.arcade, &hall.bulletin()).await
}
