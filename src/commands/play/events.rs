//! A table's events, in lines.

use super::narrator;
use crate::commands::json::Message;
use crate::commands::{Console, Result};
use crate::service::{Visitor, words};
use crate::table::{Action, MatchView, RivalPresence, TableEvent};
use crate::text::{Msg, Phrase, t};

pub async fn tell(
    console: &Console<'_>,
    visitor: &Visitor,
    view: &MatchView,
    event: TableEvent,
) -> Result {
    let narrator = narrator(console, visitor, view);
    let status = &view.status;
    let named = |phrase: Phrase, seat| phrase.with("name", status.players[seat].label());
    match event {
        TableEvent::Waiting => waiting(console, visitor, view).await,
        TableEvent::Began => {
            if !console.json
                && !status.is_spectator()
                && let Some(marked) = visitor
                    .arcade
                    .homework
                    .of_match(visitor.member()?, &view.config)
                    .await
            {
                console
                    .say(words::task(&marked.homework.terms, visitor.arcade.today()))
                    .await?;
            }
            narrator.begin().await
        }
        TableEvent::Moved(change) => narrator.change(change, None).await,
        TableEvent::Said(_) if visitor.account.prefs.no_talk => Ok(()),
        TableEvent::Said(words) => console.sentence("talk", words).await,
        TableEvent::SavingDelayed => console.say(t::SAVING_DELAYED).await,

        TableEvent::Rival(presence) => rival(console, view, presence).await,
        TableEvent::RematchAsked(seat) if view.seat() == Some(seat) => {
            console.say(t::REMATCH_ASKED).await
        }
        TableEvent::RematchAsked(seat) => console.say(named(t::WANTS_REMATCH, seat)).await,
        TableEvent::Hinted(r#move) => {
            let words = t::HINT_IS.with("move", &r#move);
            console.either(Message::Hint { r#move }, words).await
        }
        // The rest is only for people.
        _ if console.json => Ok(()),
        TableEvent::Remarked(..) if visitor.account.prefs.no_talk => Ok(()),
        TableEvent::Remarked(level, moment) => {
            console
                .say(words::speech(level, level.character().says(moment)))
                .await
        }
        TableEvent::SpectatorCame => console.say(t::WATCHING.with("n", status.spectators)).await,
        TableEvent::PlayerAway(seat) => console.say(named(t::PLAYER_AWAY, seat)).await,
        TableEvent::Finished if status.is_spectator() => Ok(()),
        TableEvent::Finished => {
            let report = visitor.arcade.records.report(visitor.member()?, view).await;
            let homework = visitor
                .arcade
                .homework
                .of_match(visitor.member()?, &view.config)
                .await;
            for sentence in words::report(view.config.game, &report)
                .into_iter()
                .chain(homework.iter().flat_map(words::homework_so_far))
            {
                console.say(sentence).await?;
            }
            tell_winnings(console, visitor, view).await?;
            // In a contest the next game follows at once.
            if Action::Practise.is_available(&view.config, status)
                && view.config.tournament().is_none()
            {
                console.say(t::TYPE_PRACTISE).await?;
            }
            if !view.config.is_dealt() {
                console.say(t::TYPE_REVIEW).await?;
                console.say(t::TYPE_AGAIN).await?;
            }
            Ok(())
        }
    }
}

async fn tell_winnings(console: &Console<'_>, visitor: &Visitor, view: &MatchView) -> Result {
    let winnings = visitor
        .arcade
        .collections
        .winnings(visitor.member()?, view)
        .await;
    let mut lines = Vec::new();
    if !visitor.account.prefs.no_talk {
        lines.extend(
            view.last_words()
                .map(|(level, words)| words::speech(level, words)),
        );
    }
    lines.extend(view.status.helped.then(|| t::WAS_HELPED.into()));
    for award in &winnings.badges {
        lines.push(Msg::spaced(
            t::SENTENCE.with("text", Msg::labelled(t::NEW_BADGE, award.badge.title)),
            award.badge.how,
        ));
    }
    lines.extend(words::new_elements(&winnings));
    lines.extend(
        winnings
            .next_rival
            .map(|level| t::TYPE_NEXT_RIVAL.with("name", level.title())),
    );
    console
        .print(lines.into_iter().map(|line| console.text(line)).collect())
        .await
}

async fn waiting(console: &Console<'_>, visitor: &Visitor, view: &MatchView) -> Result {
    let table = &view.config.code;
    let words = match &view.status.invited {
        _ if view.config.tournament().is_some() => t::LOOKING_FOR_RIVAL.into(),
        Some(invited) => t::WAITING_FOR.with("name", &invited.name),
        None => {
            let line = visitor.arcade.address.invitation(table);
            let words = t::WAITING_AT.with("code", table.as_str());
            visitor
                .arcade
                .address
                .with_link(words.with("line", line), table)
        }
    };
    console.either(Message::Waiting { table }, words).await?;
    if !console.json && Action::Computer.is_available(&view.config, &view.status) {
        console.say(t::TYPE_COMPUTER).await?;
    }
    Ok(())
}

async fn rival(console: &Console<'_>, view: &MatchView, presence: RivalPresence) -> Result {
    let Some(seat) = view.seat() else {
        return Ok(());
    };
    // After the end it only matters to someone who might ask for a rematch.
    if view.is_over() && (console.json || view.config.played_for.is_some()) {
        return Ok(());
    }
    let grace = view.status.rivals_grace().unwrap_or_default();
    let (presence, words) = match presence {
        RivalPresence::Here => ("back", t::RIVAL_BACK.into()),
        RivalPresence::Away => (
            "away",
            t::RIVAL_AWAY.with("n", grace.as_secs_f32().ceil() as i64),
        ),
        RivalPresence::Gone if view.is_over() => ("gone", t::RIVAL_HAS_LEFT.into()),
        RivalPresence::Gone => ("gone", t::TYPE_CLAIM.into()),
    };
    let words = words.with("name", view.status.players[seat.other()].label());
    let message = console.text(words.clone());
    let object = Message::Rival { presence, message };
    console.either(object, words).await
}
