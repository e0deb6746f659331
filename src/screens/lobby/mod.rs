//! The first screen: the games, and whatever is waiting for the player.

mod draw;
mod offers;

use std::sync::Arc;

use ratatui::layout::Rect;

use super::chrome::{Heading, Tab, tab_input, tab_key_hints};
use super::list::{List, Pick};
use super::standings::Standings;
use super::{Flow, Page, Route, Ui, dialog, tournament};
use crate::games::Listing;
use crate::lobby::{Overview, Rival};
use crate::service::{Unfinished, Visitor, WatchTarget};
use crate::store::Leaderboard;
use crate::term::{Canvas, Direction, Input, Key, KeyHint};
use crate::text::{Msg, t};
use offers::Offer;

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Games,
    Rivals,
    Offers,
    Live,
}

pub struct LobbyPage {
    overview: Arc<Overview>,
    games: Vec<&'static Listing>,
    unfinished: Vec<Unfinished>,
    offers: Vec<(Offer, Msg)>,
    standings: Standings,
    focus: Focus,
    /// One for each [`Focus`].
    lists: [List; 4],
}

impl LobbyPage {
    pub async fn open(ui: &mut Ui<'_>) -> Self {
        let games = ui.visitor.games();
        let mut lists: [List; 4] = std::array::from_fn(List::numbered);
        lists[0].selected = games
            .iter()
            .position(|game| Some(*game) == ui.game)
            .unwrap_or(0);
        let unfinished = ui.visitor.unfinished().await;
        let unfinished = ui.attempt(unfinished).unwrap_or_default();
        let mut lobby = Self {
            overview: ui.overview(),
            games,
            unfinished,
            offers: Vec::new(),
            standings: Standings::default(),
            focus: Focus::Games,
            lists,
        };
        lobby.point_at_usual_rival();
        lobby.catch_up(ui).await;
        lobby
    }

    fn game(&self) -> &'static Listing {
        self.games[self.lists[0].selected]
    }

    /// One entry stands for all the computer's levels, which the set-up screen offers.
    fn rivals(&self) -> Vec<Rival> {
        let level = self.game().first_level();
        let mut rivals = Rival::offered(self.game());
        rivals.retain(|rival| !matches!(rival, Rival::Bot(other) if *other != level));
        rivals
    }

    fn point_at_usual_rival(&mut self) {
        let usual = Rival::usual(self.game());
        self.lists[Focus::Rivals as usize].selected = self
            .rivals()
            .iter()
            .position(|rival| *rival == usual)
            .unwrap_or(0);
    }

    async fn catch_up(&mut self, ui: &mut Ui<'_>) {
        self.overview = ui.overview();
        self.games = ui.visitor.games();
        self.lists[0].selected = self.lists[0].selected.min(self.games.len() - 1);
        ui.game = Some(self.game());
        let options = self.game().usual_options();
        self.standings
            .update(ui, Leaderboard::featured(self.game(), &options), 10)
            .await;

        self.list_offers(ui);
        if self.length(self.focus) == 0 {
            self.focus = Focus::Games;
        }
    }

    fn length(&self, focus: Focus) -> usize {
        match focus {
            Focus::Games => self.games.len(),
            Focus::Rivals => self.rivals().len(),
            Focus::Offers => self.offers.len(),
            Focus::Live => self.overview.live.len(),
        }
    }

    /// Moves the cursor, within a list or to the next. Returns whether something was chosen.
    fn steer(&mut self, input: Input) -> Option<bool> {
        let all = [Focus::Games, Focus::Rivals, Focus::Offers, Focus::Live];
        self.focus = all
            .into_iter()
            .find(|focus| self.lists[*focus as usize].was_clicked(input))
            .unwrap_or(self.focus);
        let (length, game) = (self.length(self.focus), self.game());
        let pick = self.lists[self.focus as usize].input(length, input);
        if self.game() != game {
            self.point_at_usual_rival();
            return Some(false);
        }
        let towards: &[Focus] = match (self.focus, pick) {
            (Focus::Games, Pick::Chosen) if !game.is_solo() => &[Focus::Rivals],
            (_, Pick::Chosen) => return Some(true),
            (Focus::Games, Pick::Past(Direction::Right))
            | (Focus::Live, Pick::Past(Direction::Up)) => &[Focus::Rivals],
            (Focus::Games | Focus::Rivals, Pick::Past(Direction::Down)) => {
                &[Focus::Offers, Focus::Live]
            }
            (Focus::Offers, Pick::Past(Direction::Right | Direction::Down)) => &[Focus::Live],
            (Focus::Live, Pick::Past(Direction::Left)) => &[Focus::Offers, Focus::Games],
            (_, Pick::Past(Direction::Left)) | (Focus::Offers, Pick::Past(Direction::Up)) => {
                &[Focus::Games]
            }
            (Focus::Games, Pick::Ignored) => return None,
            (_, Pick::Ignored) if input.goes_back() => &[Focus::Games],
            (_, Pick::Ignored) => return None,
            _ => &[],
        };
        self.focus = towards
            .iter()
            .copied()
            .find(|focus| self.length(*focus) > 0)
            .unwrap_or(self.focus);
        Some(false)
    }

    async fn choose(&mut self, ui: &mut Ui<'_>) -> Flow<Option<Route>> {
        let selected = self.lists[self.focus as usize].selected;
        let offer = match self.focus {
            Focus::Games => return Ok(Some(Route::Setup(self.game(), Rival::Nobody))),
            Focus::Rivals => {
                return Ok(Some(Route::Setup(
                    self.game(),
                    self.rivals().swap_remove(selected),
                )));
            }
            Focus::Live => {
                return Ok(Some(Route::Watch(WatchTarget::Table(
                    self.overview.live[selected].config.code.clone(),
                ))));
            }
            Focus::Offers => self.offers[selected].0.clone(),
        };
        let seated = match offer {
            Offer::Challenge => return dialog::answer_challenge(ui, self).await.map(|()| None),
            Offer::Account(action) => {
                Box::pin(action.run(ui, self)).await?;
                return super::where_needed(ui).await.map(Some);
            }
            Offer::Tournament(hall) | Offer::Podium(hall) => {
                return Ok(Some(tournament::place_in(hall, ui.visitor)));
            }
            Offer::Daily => return Ok(Some(Route::Daily)),
            Offer::Class => return Ok(Some(Route::Class(None))),
            Offer::OwnSeat => return Ok(ui.waiting.take().map(Route::Table)),
            Offer::Resume(id) => ui.visitor.resume_match(id, ui.input_mode()).await,
            Offer::Seat(code) => ui.visitor.join(&code, ui.input_mode()).await,
        };
        Ok(Some(ui.attempt(seated).map_or(Route::Back, Route::Table)))
    }
}

impl Page for LobbyPage {
    fn heading(&self) -> Heading {
        Heading::Tab(Tab::Play)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let mut key_hints = vec![
            KeyHint::key(
                Key::Enter,
                if self.focus == Focus::Live {
                    t::HINT_WATCH
                } else {
                    t::HINT_PLAY
                },
            ),
            KeyHint::group("←↑↓→", t::HINT_CHOOSE),
        ];
        key_hints.extend(
            matches!(self.offers.first(), Some((Offer::Resume(_), _)))
                .then(|| KeyHint::letter('c', t::HINT_CONTINUE)),
        );
        key_hints.extend(tab_key_hints(if self.focus == Focus::Games {
            Tab::Play
        } else {
            Tab::Watch
        }));
        key_hints
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        self.draw_all(canvas, area, visitor);
    }

    fn help(&self) -> Vec<Msg> {
        vec![
            t::HELP_GENERAL.into(),
            Msg::labelled(self.game().title, self.game().rules),
        ]
    }
}

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    let mut lobby = LobbyPage::open(ui).await;
    loop {
        if let Some(input) = ui.next(&mut lobby).await? {
            let steered = match lobby
                .offers
                .iter()
                .position(|(offer, _)| offer.key().is_some() && offer.key() == input.letter())
            {
                Some(first) => {
                    (lobby.focus, lobby.lists[Focus::Offers as usize].selected) =
                        (Focus::Offers, first);
                    Some(true)
                }
                _ => lobby.steer(input),
            };
            let place = match steered {
                Some(true) => lobby.choose(ui).await?,
                Some(false) => None,
                None => tab_input(ui, &mut lobby, input).await?,
            };
            if let Some(place) = place {
                return Ok(place);
            }
        }
        lobby.catch_up(ui).await;
    }
}
