//! The first screen: the games, and whatever is waiting for the player.

mod draw;
mod games;
mod hero;
mod next_steps;
mod offers;

use std::sync::Arc;

use ratatui::layout::Rect;

use super::input::answer_challenge;
use super::leaders::Leaders;
use super::list::{List, Pick};
use super::profile::Profile;
use super::profile::badges::BadgesPage;
use super::tabs::{tab_input, tab_key_hints};
use super::{Flow, Heading, Page, Route, Tab, Ui, next_input, race, setup, tournament};
use crate::games::Listing;
use crate::lobby::{Overview, Rival, Setup};
use crate::model::ClassId;
use crate::service::{Leaderboard, MarkedHomework, Part, Unfinished, Visitor, WatchTarget};
use crate::term::Direction::{Down, Left, Right, Up};
use crate::term::{Frame, Input, Key, KeyHint};
use crate::text::{Msg, t};
use hero::Way;
use next_steps::{NextStep, NextSteps};
use offers::Offer;

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Games,
    Ways,
    Offers,
    Live,
    NextSteps,
}

pub struct LobbyPage {
    overview: Arc<Overview>,
    games: Vec<&'static Listing>,
    /// To play the chosen game. Their order holds while the cursor is among them.
    ways: Vec<Way>,
    unfinished: Vec<Unfinished>,
    homework: Vec<MarkedHomework>,
    /// The version of all homework, and the player's classes, when theirs was read.
    homework_read: (u64, Vec<ClassId>),
    offers: Vec<(Offer, Msg)>,
    known_steps: NextSteps,
    /// Those for the chosen game.
    next_steps: Vec<NextStep>,
    leaders: Leaders,
    focus: Focus,
    /// The ways stand beside the games. In a narrow window they take their place.
    shows_ways: bool,
    /// One for each [`Focus`].
    lists: [List; 5],
}

impl LobbyPage {
    pub async fn open(ui: &mut Ui<'_>) -> Flow<Self> {
        let games = ui.arcade.classes.games_for(&ui.visitor.account);
        let played_last = games.iter().position(|game| Some(*game) == ui.game);
        let unfinished = ui.arcade.matches.unfinished(ui.me()?).await;
        let mut page = Self {
            overview: ui.overview(),
            leaders: Leaders::new(ui, Leaderboard::usual(games[0])),
            known_steps: NextSteps::read(ui, &games).await?,
            next_steps: Vec::new(),
            games,
            unfinished: ui.attempt(unfinished).unwrap_or_default(),
            homework: Vec::new(),
            homework_read: (0, Vec::new()),
            offers: Vec::new(),
            ways: Vec::new(),
            focus: Focus::Games,
            shows_ways: true,
            lists: std::array::from_fn(List::numbered),
        };
        page.list(Focus::Games).selected = played_last.unwrap_or(0);
        page.catch_up(ui).await?;
        Ok(page)
    }

    fn list(&mut self, focus: Focus) -> &mut List {
        &mut self.lists[focus as usize]
    }

    fn game(&self) -> &'static Listing {
        self.games[self.lists[Focus::Games as usize].selected]
    }

    fn offer_ways(&mut self) {
        self.ways = Way::all(
            self.game(),
            self.known_steps.level_for(self.game()),
            self.overview.online <= 1,
        );
        self.list(Focus::Ways).selected = 0;
    }

    async fn catch_up(&mut self, ui: &mut Ui<'_>) -> Flow<()> {
        self.overview = ui.overview();
        self.games = ui.arcade.classes.games_for(&ui.visitor.account);
        self.known_steps.catch_up(&self.games);
        let selected = &mut self.lists[Focus::Games as usize].selected;
        *selected = (self.games.len() - 1).min(*selected);
        if self.focus != Focus::Ways || ui.game != Some(self.game()) {
            self.offer_ways();
        }
        ui.game = Some(self.game());
        let board = Leaderboard::usual(self.game());
        self.leaders.update(ui, board, 10).await?;
        let latest = (
            ui.arcade.homework.version(),
            ui.visitor.account.classes.clone(),
        );
        if self.homework_read != latest {
            self.homework_read = latest;
            let homework = ui.arcade.homework.current(ui.me()?).await;
            self.homework = ui.attempt(homework).unwrap_or_default();
        }
        self.offers = offers::list(ui, &self.overview, &self.unfinished, &self.homework)?;
        self.next_steps = self.known_steps.list(self.game(), &self.games);
        self.offers.extend(
            self.next_steps
                .iter()
                .map(|step| (Offer::NextStep(step.clone()), step.words())),
        );
        if self.length(self.focus) == 0 {
            self.focus = Focus::Games;
        }
        Ok(())
    }

    fn length(&self, focus: Focus) -> usize {
        match focus {
            Focus::Games => self.games.len(),
            Focus::Ways => self.ways.len(),
            Focus::Offers if self.shows_ways => self.offers.len() - self.next_steps.len(),
            Focus::Offers => self.offers.len(),
            Focus::NextSteps if self.shows_ways => self.next_steps.len(),
            Focus::NextSteps => 0,
            Focus::Live => self.overview.live.len(),
        }
    }

    /// The first offer that has this key.
    fn offer_for(&self, input: Input) -> Option<Offer> {
        let key = input.letter()?;
        self.offers
            .iter()
            .map(|(offer, _)| offer)
            .find(|offer| offer.key() == Some(key))
            .cloned()
    }

    /// Moves the cursor: within a list, or to the next list.
    fn steer(&mut self, input: Input) -> Pick {
        for focus in [Focus::Games, Focus::Ways, Focus::Offers, Focus::Live] {
            if self.list(focus).was_clicked(input) {
                self.focus = focus;
            }
        }
        let length = self.length(self.focus);
        let game = self.game();
        let selected = &mut self.lists[Focus::NextSteps as usize].selected;
        let pick = match (self.focus, input.direction()) {
            // The next steps stand side by side.
            (Focus::NextSteps, Some(Left)) if *selected > 0 => {
                *selected -= 1;
                Pick::Moved
            }
            (Focus::NextSteps, Some(Right)) if *selected + 1 < length => {
                *selected += 1;
                Pick::Moved
            }
            (Focus::NextSteps, Some(direction)) => Pick::Past(direction),
            (focus, _) => self.list(focus).input(length, input),
        };
        if !self.shows_ways
            && self.focus == Focus::Games
            && pick == Pick::Chosen
            && input.clicked().is_some()
        {
            self.focus = Focus::Ways;
            self.offer_ways();
            return Pick::Moved;
        }
        if self.game() != game {
            self.offer_ways();
            return Pick::Moved;
        }
        let towards: &[Focus] = match (self.focus, pick) {
            (Focus::Games, Pick::Chosen) if !game.is_solo() => &[Focus::Ways],
            (Focus::Games, Pick::Past(Right)) | (Focus::Live, Pick::Past(Up)) => &[Focus::Ways],
            (Focus::Games | Focus::Ways, Pick::Past(Down)) => {
                &[Focus::Offers, Focus::Live, Focus::NextSteps]
            }
            (Focus::Offers, Pick::Past(Right | Down)) => &[Focus::Live, Focus::NextSteps],
            (Focus::Live, Pick::Past(Right | Down)) => &[Focus::NextSteps],
            (Focus::NextSteps, Pick::Past(Left)) => &[Focus::Live, Focus::Offers, Focus::Games],
            (Focus::Live, Pick::Past(Left)) => &[Focus::Offers, Focus::Games],
            (_, Pick::Past(Left)) | (Focus::Offers | Focus::NextSteps, Pick::Past(Up)) => {
                &[Focus::Games]
            }
            (focus, Pick::Ignored) if focus != Focus::Games && input.goes_back() => &[Focus::Games],
            (_, pick) => return pick,
        };
        if let Some(focus) = towards.iter().find(|focus| self.length(**focus) > 0) {
            self.focus = *focus;
        }
        Pick::Moved
    }

    async fn choose(&mut self, ui: &mut Ui<'_>) -> Flow<Option<Route>> {
        let selected = self.list(self.focus).selected;
        Ok(Some(match self.focus {
            Focus::Games => Route::Setup(self.game(), Rival::Nobody),
            Focus::Ways => match self.ways[selected].clone() {
                Way::Against(rival) => Route::Setup(self.game(), rival),
                Way::Race => {
                    let game = self.game();
                    return Box::pin(race::host(ui, self, None, game, None)).await;
                }
                Way::Daily => Route::Daily,
            },
            Focus::Live => {
                let code = self.overview.live[selected].config.code.clone();
                Route::Watch(WatchTarget::Table(code))
            }
            Focus::NextSteps => return self.pursue(ui, self.next_steps[selected].clone()).await,
            Focus::Offers => return self.take(ui, self.offers[selected].0.clone()).await,
        }))
    }

    async fn pursue(&mut self, ui: &mut Ui<'_>, step: NextStep) -> Flow<Option<Route>> {
        Ok(match step {
            NextStep::Puzzles(_) => Some(Route::Daily),
            NextStep::Rival(game, level) => {
                Box::pin(setup::begin(
                    ui,
                    self,
                    &Setup::against(game, level, game.first_options()),
                ))
                .await?
            }
            NextStep::Badge(award) => {
                ui.look_away();
                let profile = Box::new(Box::pin(Profile::open(ui, None)).await?);
                Box::pin(BadgesPage::new(&profile, Some(award.badge)).show(ui)).await?;
                None
            }
        })
    }

    async fn take(&mut self, ui: &mut Ui<'_>, offer: Offer) -> Flow<Option<Route>> {
        let matches = &ui.arcade.matches;
        let seated = match offer {
            Offer::Challenge => return answer_challenge(ui, self).await.map(|()| None),
            Offer::Account(action) => {
                Box::pin(action.run(ui, self)).await?;
                return where_needed(ui).await.map(Some);
            }
            Offer::Tournament(live) | Offer::Podium(live) => {
                return Ok(Some(tournament::route_to(live, ui.visitor)));
            }
            Offer::Race(live) => return Ok(Some(race::route_to(live, ui))),
            Offer::Homework(id) => ui.arcade.homework.play(ui.me()?, id, ui.mode()).await,
            Offer::AllHomework => return Ok(Some(Route::Homework)),
            Offer::NextStep(step) => return self.pursue(ui, step).await,
            Offer::Class => return Ok(Some(Route::Class(None))),
            Offer::OwnSeat => return Ok(ui.waiting.take().map(Route::Table)),
            Offer::Resume(id) => matches.resume(ui.me()?, id, ui.mode()).await,
            Offer::Seat(code) => matches.join(ui.me()?, &code, ui.mode()).await,
        };
        Ok(Some(ui.attempt(seated).map_or(Route::Back, Route::from)))
    }
}

impl Page for LobbyPage {
    fn heading(&self) -> Heading<'_> {
        Heading::Tab(Tab::Play)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let (enter, leave) = match self.focus {
            Focus::Games => (t::HINT_PLAY, t::HINT_QUIT),
            Focus::Ways | Focus::Offers | Focus::NextSteps => (t::HINT_PLAY, t::HINT_BACK),
            Focus::Live => (t::HINT_WATCH, t::HINT_BACK),
        };
        let mut hints = vec![KeyHint::key(Key::Enter, enter)];
        hints.push(KeyHint::group("←↑↓→", t::HINT_CHOOSE));
        if let Some((Offer::Resume(_), _)) = self.offers.first() {
            hints.push(KeyHint::letter('c', t::HINT_CONTINUE));
        }
        tab_key_hints(hints, leave)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        self.draw_all(frame, area, visitor);
    }

    fn help(&self) -> Vec<Msg> {
        let rules = Msg::labelled(self.game().title, self.game().rules);
        vec![t::HELP_GENERAL.into(), rules]
    }
}

/// The race or the rival that is waiting for this player, or else the lobby.
pub async fn where_needed(ui: &mut Ui<'_>) -> Flow {
    let matches = &ui.arcade.matches;
    let me = ui.me()?;
    let unfinished = matches.unfinished(me).await?;
    if let Some(id) = unfinished
        .iter()
        .filter(|old| !old.attended)
        .find_map(|old| old.config.race())
    {
        return Ok(Route::Race(ui.arcade.races.get(id).await?, Part::Racer));
    }
    let is_needed = |old: &&Unfinished| old.is_urgent() && !old.attended;
    if let Some(old) = unfinished.iter().find(is_needed)
        && let Ok(handle) = matches.resume(me, old.id, ui.mode()).await
    {
        return Ok(handle.into());
    }
    Ok(Route::Back)
}

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    let mut page = LobbyPage::open(ui).await?;
    loop {
        if let Some(input) = next_input(ui, &mut page).await? {
            let route = match page.offer_for(input) {
                Some(offer) => Box::pin(page.take(ui, offer)).await?,
                None => match page.steer(input) {
                    Pick::Chosen => Box::pin(page.choose(ui)).await?,
                    Pick::Ignored => tab_input(ui, &mut page, input).await?,
                    _ => None,
                },
            };
            if let Some(route) = route {
                return Ok(route);
            }
        }
        page.catch_up(ui).await?;
    }
}
