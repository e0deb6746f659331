//! What is waiting for the player in the lobby.

use std::sync::Arc;

use super::LobbyPage;
use crate::lobby::{LiveTournament, Stage};
use crate::model::{MatchId, TableCode};
use crate::screens::Ui;
use crate::screens::account::AccountAction;
use crate::service::Unfinished;
use crate::text::{Msg, t};

#[derive(Clone)]
pub enum Offer {
    Challenge,
    Resume(MatchId),
    /// The seat that the player left waiting.
    OwnSeat,
    Seat(TableCode),
    Account(AccountAction),
    Tournament(Arc<LiveTournament>),
    Podium(Arc<LiveTournament>),
    Daily,
    Class,
}

impl Offer {
    /// The key that takes the first offer of its kind.
    pub fn key(&self) -> Option<char> {
        match self {
            Self::Resume(_) => Some('c'),
            Self::Tournament(_) => Some('t'),
            Self::Daily => Some('p'),
            Self::Class => Some('m'),
            _ => None,
        }
    }
}

impl LobbyPage {
    /// The most pressing first.
    pub(super) fn list_offers(&mut self, ui: &Ui) {
        let visitor = &*ui.visitor;
        let challenges = visitor.challenges().into_iter().map(|table| {
            (
                Offer::Challenge,
                t::CHALLENGES_YOU
                    .with("name", &table.players[0].name)
                    .with("game", table.config.game.title),
            )
        });
        let (urgent, others): (Vec<_>, Vec<_>) = self
            .unfinished
            .iter()
            .filter(|game| game.moved || game.config.kind.is_remote())
            .partition(|game| game.is_urgent());
        let resume = |game: &Unfinished| {
            (
                Offer::Resume(game.id),
                t::OFFER_RESUME.with("game", game.words()),
            )
        };
        let seats = self
            .overview
            .open
            .iter()
            .filter(|table| table.players[0].account != Some(visitor.account.id))
            .take(20)
            .map(|table| {
                let words = t::OFFER_SEAT.with("name", &table.players[0].name).with(
                    "game",
                    table.config.game.heading(&table.config.start.options),
                );
                (Offer::Seat(table.config.code.clone()), words)
            });
        self.offers = challenges.chain(urgent.into_iter().map(resume)).collect();
        let mut podiums = Vec::new();
        let mut halls: Vec<_> = self.overview.halls.iter().rev().collect();
        halls.sort_by_key(|hall| hall.bulletin().tournament.class.is_none());
        for hall in halls {
            let bulletin = hall.bulletin();
            let game = Msg::joined(
                bulletin.tournament.game.title,
                bulletin.tournament.code.as_str(),
            );
            match bulletin.stage {
                _ if !visitor.is_concerned(&bulletin.tournament) => {}
                Stage::Over => podiums.push((
                    Offer::Podium(hall.clone()),
                    t::OFFER_PODIUM.with("game", game),
                )),
                _ => self.offers.push((
                    Offer::Tournament(hall.clone()),
                    t::OFFER_TOURNAMENT.with("game", game),
                )),
            }
        }
        self.offers.extend(
            visitor
                .account
                .is_staff()
                .then(|| (Offer::Class, t::MY_CLASS.into())),
        );
        self.offers.extend(visitor.namesake.iter().map(|other| {
            (
                Offer::Account(AccountAction::SignIn),
                t::OFFER_NAMESAKE.with("name", &other.name),
            )
        }));
        self.offers.extend(ui.waiting.iter().map(|seat| {
            (
                Offer::OwnSeat,
                t::OFFER_OWN_SEAT.with("game", seat.config().game.title),
            )
        }));
        self.offers
            .extend(others.into_iter().map(resume).chain(seats));
        self.offers.extend(visitor.account.guest.then(|| {
            (
                Offer::Account(AccountAction::SignUp),
                t::KEEP_ACCOUNT.into(),
            )
        }));
        self.offers.extend(
            self.games
                .iter()
                .any(|game| game.is_solo())
                .then(|| (Offer::Daily, t::TODAYS_PUZZLES.into())),
        );
        let newcomer = visitor.account.guest && self.unfinished.is_empty();
        self.offers.extend(newcomer.then(|| {
            (
                Offer::Account(AccountAction::EnterCode),
                t::OFFER_WAY_BACK.into(),
            )
        }));
        self.offers.extend(podiums);
    }
}
