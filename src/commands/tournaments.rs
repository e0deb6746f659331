//! Tournaments in lines: listing them, playing in one, and following its standings.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use super::console::Typed;
use super::json::{self, Message};
use super::play::{self, Left};
use super::rows::Rows;
use super::{Console, Result};
use crate::lobby::{LiveTournament, TournamentStage, TournamentView};
use crate::model::WebPath;
use crate::service::{Arcade, Member, Visitor, words};
use crate::term::Stop;
use crate::text;
use crate::text::{Msg, t};

pub fn object<'a>(arcade: &Arcade, view: &'a TournamentView) -> Message<'a> {
    let tournament = &view.tournament;
    let standings = view.entrants.iter().zip(1..);
    let standings = standings.map(|(entrant, rank)| json::EntrantRow {
        rank,
        name: &entrant.name,
        value: entrant.value.map(|value| tournament.ranking().json(value)),
        playing: entrant.playing,
        wins: entrant.wins,
        draws: entrant.draws,
        losses: if tournament.game.is_private {
            0
        } else {
            entrant.losses
        },
    });
    Message::Standings {
        code: &tournament.code,
        game: tournament.game.id,
        options: tournament.options.choices(),
        minutes: tournament.minutes,
        boards: tournament.boards,
        class: arcade.classes.name_of(tournament.class),
        programs: tournament.programs,
        stage: view.stage,
        seconds_left: text::seconds_left(view.time_left()),
        leading: &view.leading,
        standings: standings.collect(),
    }
}

pub async fn list(console: &Console<'_>, arcade: &Arcade, me: Member<'_>) -> Result {
    let mut rows = Rows::new(console);
    for live in arcade.tournaments.listed(me).await {
        let view = live.view();
        let tournament = &view.tournament;

        let programs = tournament.programs.then(|| console.text(t::PROGRAMS));
        let cells = [
            tournament.code.as_str(),
            &console.text(tournament.game.heading(&tournament.options)),
            &arcade.classes.name_of(tournament.class).unwrap_or_default(),
            &programs.unwrap_or_default(),
            &console.text(t::PLAYERS.with("n", view.entrants.len())),
            &console.text(words::stage(&view)),
        ];
        rows.add(object(arcade, &view), &cells).await;
    }
    rows.print(t::NO_TOURNAMENTS).await
}

async fn standings(console: &Console<'_>, arcade: &Arcade, view: &TournamentView) -> Result {
    if console.json {
        return console.object(object(arcade, view)).await;
    }
    let heading = Msg::joined(words::tournament(&view.tournament), words::stage(view));
    console.say(heading).await?;
    let mut rows = Rows::new(console);
    for (entrant, rank) in view.entrants.iter().zip(1..) {
        let rank = format!("{rank:>3}");
        let value = console.text(words::entrant_value(&view.tournament, entrant));
        rows.add((), &[&rank, &entrant.name, &value]).await;
    }
    rows.print(t::NOBODY_ENTERED).await
}

/// Waits until the tournament's view is `wanted`, or the reader has had enough. Lines piped in
/// `before_playing` are moves, which wait for their match.
async fn wait_for(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    live: &LiveTournament,
    before_playing: bool,
    wanted: impl Fn(&TournamentView) -> bool,
) -> Result<ControlFlow<()>> {
    let mut views = live.follow();
    while !wanted(&live.view()) {
        while (console.is_interactive() || !before_playing)
            && let Typed::Line(line) = console.line().await?
        {
            if words::is_quit(&line) {
                return Ok(Break(()));
            }
        }
        if before_playing && console.link.exhausted() {
            return Ok(Break(()));
        }
        tokio::select! {
            _ = views.changed() => {}
            waited = console.wait(visitor, None, true) => waited?,
        }
    }
    Ok(Continue(()))
}

/// Prints the standings whenever they change, up to the final ones.
pub async fn follow(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    live: &LiveTournament,
) -> Result {
    console
        .link
        .tell_path(WebPath::of_code(&live.view().tournament.code, false))
        .await?;
    let json = console.json;
    let values = |view: &TournamentView| Vec::from_iter(view.entrants.iter().map(|one| one.value));
    loop {
        let printed = live.view();
        standings(console, &visitor.arcade, &printed).await?;
        if printed.stage == TournamentStage::Over {
            return Ok(());
        }
        let is_news = |new: &TournamentView| {
            new.stage != printed.stage
                || values(new) != values(&printed)
                || (json && *new != *printed)
        };
        if let Break(()) = wait_for(console, visitor, live, false, is_news).await? {
            return Ok(());
        }
    }
}

/// Plays match after match until the tournament is over or the player quits.
pub async fn enter(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    live: &Arc<LiveTournament>,
) -> Result {
    let tournaments = visitor.arcade.tournaments.clone();
    let mode = console.input_mode();
    let is_running = || live.view().tournament.is_running();
    tournaments.enter(visitor.member()?, live, mode).await?;
    console
        .link
        .tell_path(WebPath::of_code(&live.view().tournament.code, true))
        .await?;
    if live.view().stage == TournamentStage::Waiting {
        console.sentence("entered", t::WAITING_FOR_START).await?;
    }
    let has_begun = |view: &TournamentView| view.stage != TournamentStage::Waiting;
    if let Break(()) = wait_for(console, visitor, live, true, has_begun).await? {
        return Ok(());
    }
    while let Some(handle) = tournaments
        .next_match(visitor.member()?, live, mode)
        .await?
    {
        match play::run(console, visitor, handle).await {
            Ok(Left::Finished) => {}
            Ok(Left::Quit) => return Ok(()),
            // The wait for a rival ends with the tournament.
            Err(Stop::Refused(_)) if !is_running() => break,
            Err(stop) => return Err(stop),
        }
    }
    if is_running() {
        console.say(t::ALL_BOARDS_PLAYED).await?;
    }
    let is_over = |view: &TournamentView| view.stage == TournamentStage::Over;
    let _ = wait_for(console, visitor, live, false, is_over).await?;
    standings(console, &visitor.arcade, &live.view()).await
}
