//! What is waiting for the player in the lobby.

use std::sync::Arc;

use super::next_steps::NextStep;
use crate::lobby::{LiveRace, LiveTournament, Overview, TournamentStage};
use crate::model::{HomeworkId, MatchId, Seat, TableCode};
use crate::screens::account::AccountAction;
use crate::screens::projection::{RACE_KEY, TOURNAMENT_KEY};
use crate::screens::{Flow, Ui};
use crate::service::{MarkedHomework, Unfinished, words};
use crate::table::TableSummary;
use crate::text::{Msg, t};

const MOST_SEATS: usize = 20;
const MOST_RACES: usize = 5;
const MOST_HOMEWORK: usize = 2;

#[derive(Clone)]
pub enum Offer {
    Challenge,
    Resume(MatchId),
    /// The seat that the player left waiting.
    OwnSeat,
    Seat(TableCode),
    Account(AccountAction),
    Race(Arc<LiveRace>),
    Tournament(Arc<LiveTournament>),
    Podium(Arc<LiveTournament>),
    Homework(HomeworkId),
    AllHomework,
    /// Only a narrow window lists these.
    NextStep(NextStep),
    Class,
}

impl Offer {
    /// The key that takes the first offer of its kind.
    pub fn key(&self) -> Option<char> {
        match self {
            Self::Resume(_) => Some('c'),
            Self::Race(_) => Some(RACE_KEY),
            Self::Tournament(_) => Some(TOURNAMENT_KEY),
            Self::Homework(_) => Some('e'),
            Self::NextStep(step) => Some(step.key()),
            Self::Class => Some('m'),
            _ => None,
        }
    }

    /// The columns of a panel that shows it well.
    pub fn columns(&self) -> u16 {
        match self {
            Self::Homework(_) => 53,
            Self::Account(AccountAction::SignUp | AccountAction::EnterCode)
            | Self::AllHomework
            | Self::Class => 30,
            _ => 40,
        }
    }
}

/// Each with its words, the most pressing first.
pub fn list(
    ui: &Ui,
    overview: &Overview,
    unfinished: &[Unfinished],
    homework: &[MarkedHomework],
) -> Flow<Vec<(Offer, Msg)>> {
    let me = ui.me()?;
    let mut offers = Vec::new();
    for table in ui.arcade.matches.challenges(me) {
        let words = t::CHALLENGES_YOU.with("game", table.config.game.title);
        let host = table.players[Seat::First].name();
        offers.push((Offer::Challenge, words.with("name", host)));
    }
    let mut later = Vec::new();
    for old in unfinished.iter().filter(|old| old.config.race().is_none()) {
        let words = t::OFFER_RESUME.with("game", old.words());
        if old.is_urgent() {
            offers.push((Offer::Resume(old.id), words));
        } else if old.has_moves || old.config.kind.is_remote() {
            later.push((Offer::Resume(old.id), words));
        }
    }
    for live in ui
        .arcade
        .races
        .offered(&me, &overview.races)
        .into_iter()
        .take(MOST_RACES)
    {
        let words = Msg::joined(
            Msg::labelled(t::RACE, live.config.terms.game.title),
            live.config.code.as_str(),
        );
        offers.push((Offer::Race(live), words));
    }
    let mut podiums = Vec::new();
    let mut tournaments: Vec<_> = overview.tournaments.iter().rev().cloned().collect();
    tournaments.sort_by_key(|live| live.view().tournament.class.is_none());
    for live in tournaments {
        let tournament = &live.view().tournament;
        let game = Msg::joined(tournament.game.title, tournament.code.as_str());
        match live.view().stage {
            _ if !ui.arcade.tournaments.concerns(&me, tournament) => {}
            TournamentStage::Over => {
                podiums.push((Offer::Podium(live), t::OFFER_PODIUM.with("game", game)))
            }
            _ => offers.push((
                Offer::Tournament(live),
                t::OFFER_TOURNAMENT.with("game", game),
            )),
        }
    }
    for MarkedHomework { homework, .. } in homework
        .iter()
        .filter(|one| !one.mark.done)
        .take(MOST_HOMEWORK)
    {
        let words = Msg::joined(
            Msg::labelled(
                t::HOMEWORK,
                homework.terms.game.title_with_deck(&homework.terms.options),
            ),
            words::due(homework.terms.due, ui.arcade.today()),
        );
        offers.push((Offer::Homework(homework.id), words));
    }
    if !homework.is_empty() {
        offers.push((Offer::AllHomework, t::MY_HOMEWORK.into()));
    }
    if me.is_staff() {
        offers.push((Offer::Class, t::MY_CLASS.into()));
    }
    if let Some(other) = &ui.visitor.namesake {
        let words = t::OFFER_NAMESAKE.with("name", &other.name);
        offers.push((Offer::Account(AccountAction::SignIn), words));
    }
    if let Some(seat) = &ui.waiting {
        let words = t::OFFER_OWN_SEAT.with("game", seat.view.config.game.title);
        offers.push((Offer::OwnSeat, words));
    }
    offers.extend(later);
    let is_others = |table: &&TableSummary| table.players.seat_of(me.id).is_none();
    for table in overview.open.iter().filter(is_others).take(MOST_SEATS) {
        let config = &table.config;
        let words = t::OFFER_SEAT.with("name", table.players[Seat::First].name());
        let words = words.with("game", config.title());
        offers.push((Offer::Seat(config.code.clone()), words));
    }
    if me.guest {
        offers.push((
            Offer::Account(AccountAction::SignUp),
            t::KEEP_ACCOUNT.into(),
        ));
    }
    if me.guest && unfinished.is_empty() {
        let words = t::OFFER_WAY_BACK.into();
        offers.push((Offer::Account(AccountAction::EnterCode), words));
    }
    offers.extend(podiums);
    Ok(offers)
}
