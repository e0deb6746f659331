//! The coach's review, in lines.

use std::time::Duration;

use super::json::{self, ReportRow};
use super::{Console, Result};
use crate::games::Review;
use crate::lobby::Setup;
use crate::model::{Event, MatchId};
use crate::service::{Arcade, MatchReplay, Member, words};
use crate::text::{Code, Msg, t};

pub async fn review(console: &Console<'_>, arcade: &Arcade, me: Member<'_>, id: MatchId) -> Result {
    let played = arcade.records.replay(me, id).await?;
    let mut pending = arcade.coach.review(me, &played).await?;
    let review = pending
        .take_within(Duration::MAX)
        .await
        .ok_or(Code::Unavailable.because(t::MATCH_UNREADABLE))??;
    if console.json {
        return console.print(as_json(console, id, &review)).await;
    }
    let moments = review.moments(played.only_seat_of(me.id));
    for finding in &moments {
        let heading = Msg::labelled(words::finding(finding, &played.players), &finding.notation);
        console
            .say(Msg::spaced(
                t::SENTENCE.with("text", heading),
                finding.words.clone(),
            ))
            .await?;
        // A review of every move would be buried in its boards.
        if let Some(better) = finding.better.clone()
            && !review.shows_all
        {
            console.say(t::BOARD_AFTER.with("move", &better)).await?;
            let board = played
                .replay
                .instead(finding.step, &Event::Move(finding.seat, better));
            console
                .print(
                    board
                        .sheet(None, &played.players.labels(console.lang))
                        .lines(console.lang),
                )
                .await?;
        }
    }
    console.say(review.summary.clone()).await?;
    match moments.first() {
        None => console.say(t::COACH_NO_MOMENTS).await,
        Some(first) if arcade.coach.check_retry(me, &played).is_ok() => {
            console
                .say(
                    t::TYPE_RETRY
                        .with("command", format!("retry {id} {}", first.step))
                        .with("n", first.step),
                )
                .await
        }
        Some(_) => Ok(()),
    }
}

fn as_json(console: &Console<'_>, id: MatchId, review: &Review) -> Vec<String> {
    let mut lines = Vec::from_iter(review.findings.iter().map(|finding| {
        json::line(ReportRow::Finding {
            step: finding.step,
            seat: finding.seat,
            r#move: &finding.notation,
            message: console.text(finding.words.clone()),
            better: finding.better.as_deref(),
            figures: finding.figures.iter().copied().collect(),
        })
    }));
    lines.push(json::line(ReportRow::Review {
        r#match: id,
        message: console.text(review.summary.clone()),
        findings: review.findings.len(),
        par: review.par.map(|par| par.moves),
        exact: review.par.map(|par| par.is_exact),
        scores: &review.scores,
        best_scores: &review.best_scores,
    }));
    lines
}

/// The match that goes on from just before one move of a stored one.
pub async fn retry(arcade: &Arcade, me: Member<'_>, id: MatchId, step: usize) -> Result<Setup> {
    let played: MatchReplay = arcade.records.replay(me, id).await?;
    Ok(arcade.coach.retry(me, &played, step)?)
}
