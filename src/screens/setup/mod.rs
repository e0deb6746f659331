//! The screen before a match: its options, as the game declares them, beside its leaderboard.

mod page;

use super::form::{Field, Form, ask_line};
use super::leaders::Leaders;
use super::list::{List, Pick, Row, turned};
use super::options::{OptionRow, or_dash};
use super::{Blank, Flow, Page, Route, Ui, dialog, next_input};
use crate::games::{Choices, Clock, Kind, Listing, Opt, Options};
use crate::lobby::{Rival, Setup};
use crate::model::{BySeat, Name};
use crate::service::{Leaderboard, Shelf, Visitor};
use crate::term::Direction;
use crate::text::{Refusal, t};

/// In minutes, and seconds more for each move.
const CLOCKS: [(u64, u64); 7] = [(1, 1), (3, 2), (5, 3), (5, 5), (10, 5), (15, 10), (30, 20)];

#[derive(Clone, Copy)]
enum Item {
    Start,
    Level,
    Option(OptionRow),
    Clock,
    Names,
    Pref(&'static Opt),
}

impl Item {
    fn is_typed(self) -> bool {
        match self {
            Self::Option(row) => matches!(row.option.kind, Kind::Text(_)),
            item => matches!(item, Self::Names),
        }
    }
}

pub struct SetupPage {
    game: &'static Listing,
    rival: Rival,
    choices: Choices,
    /// Until the player changes it, it follows the options.
    clock: Option<Clock>,
    clock_is_chosen: bool,
    names: Option<BySeat<Name>>,
    shelf: Shelf,
    leaders: Leaders,
    list: List,
}

/// Turns one of a game's preferences and keeps it with the account.
pub fn turn_pref(visitor: &mut Visitor, game: &Listing, pref: &Opt, direction: Direction) {
    let mut prefs = visitor.account.prefs.clone();
    let chosen = game.chosen_prefs(&prefs);
    let value = turned(&pref.values(), &chosen.get(pref), direction);
    prefs.games.insert(game.pref_key(pref), value.into());
    visitor.set_prefs(prefs);
}

impl SetupPage {
    pub fn new(ui: &Ui, game: &'static Listing, rival: Rival) -> Self {
        let game = rival.form_of(game);
        let mut choices = Choices::new();
        let offered = if matches!(rival, Rival::Nobody | Rival::Bot(_)) {
            game.offered_first
        } else {
            &[]
        };
        for (option, value) in offered.iter().chain(rival.fixed_options(game)) {
            choices.insert(option.name.into(), (*value).into());
        }
        let options = game.resolve(&choices).unwrap_or_default();
        Self {
            game,
            clock: rival.usual_clock(game, &options),
            clock_is_chosen: false,
            rival,
            choices,
            names: None,
            shelf: Shelf::default(),
            leaders: Leaders::new(ui, Leaderboard::featured(game, &options)),
            list: List::default(),
        }
    }

    fn options(&self) -> Options {
        self.game.resolve(&self.choices).unwrap_or_default()
    }

    fn setup(&self) -> Result<Setup, Refusal> {
        let mut setup = Setup::new(self.game, self.rival.clone(), self.choices.clone())?;
        setup.options = self.shelf.bring(&setup.options)?;
        if setup.options.deck().is_some() {
            self.game.check(&setup.options)?;
        }
        setup.clock = self.clock;
        setup.names = self.names.clone();
        Ok(setup)
    }

    fn items(&self) -> Vec<Item> {
        let mut items = match self.rival {
            Rival::Bot(_) => vec![Item::Start, Item::Level],
            Rival::Local => vec![Item::Start, Item::Names],
            _ => vec![Item::Start],
        };
        items.extend(
            self.rival
                .open_options(self.game)
                .flat_map(OptionRow::all_of)
                .map(Item::Option),
        );
        if !self.game.is_solo() {
            items.push(Item::Clock);
        }
        items.extend(self.game.prefs.iter().map(Item::Pref));
        items
    }

    fn row(&self, item: Item, options: &Options, visitor: &Visitor) -> Row {
        match (item, &self.rival) {
            (Item::Level, Rival::Bot(level)) => Row::setting(t::SETUP_LEVEL, level.title()),
            (Item::Start, Rival::Bot(_) | Rival::Local) => Row::action(t::RIVAL_NOBODY),
            (Item::Start | Item::Level, rival) => Row::action(rival.label()),
            (Item::Option(row), _) => row.row(options),
            (Item::Clock, _) => match self.clock {
                Some(clock) => Row::setting(
                    t::SETUP_CLOCK,
                    t::CLOCK_VALUE
                        .with("minutes", clock.start.as_secs() as i64 / 60)
                        .with("seconds", clock.increment.as_secs() as i64),
                ),
                None => Row::setting(t::SETUP_CLOCK, t::NO_CLOCK),
            },
            (Item::Names, _) => Row::setting(t::SETUP_NAMES, or_dash(&self.typed_names())),
            (Item::Pref(pref), _) => {
                let chosen = self.game.chosen_prefs(&visitor.account.prefs);
                Row::setting(pref.label, pref.show_in(&chosen))
            }
        }
    }

    fn typed_names(&self) -> String {
        match &self.names {
            Some(BySeat([first, second])) => format!("{},{}", first.as_str(), second.as_str()),
            None => String::new(),
        }
    }

    async fn turn(&mut self, ui: &mut Ui<'_>, item: Item, direction: Direction) -> Flow<()> {
        match item {
            Item::Start => {}
            Item::Level => {
                let bots = Vec::from_iter(self.game.levels.iter().copied().map(Rival::Bot));
                self.rival = turned(&bots, &self.rival, direction);
            }
            Item::Clock => {
                let mut clocks = vec![None];
                clocks.extend(CLOCKS.map(|(minutes, seconds)| Some(Clock::new(minutes, seconds))));
                self.clock = turned(&clocks, &self.clock, direction);
                self.clock_is_chosen = true;
            }
            Item::Pref(pref) => turn_pref(ui.visitor, self.game, pref, direction),
            Item::Names => {
                let field = Field::new(t::FIELD_SIDES, &self.typed_names());
                if let Some(typed) = ask_line(ui, self, t::SETUP_NAMES, field).await? {
                    self.names = ui.attempt(Setup::parse_names(&typed));
                }
            }
            Item::Option(row) => self.turn_option(ui, row, direction).await?,
        }
        if !self.clock_is_chosen {
            self.clock = self.rival.usual_clock(self.game, &self.options());
        }
        Ok(())
    }

    async fn turn_option(
        &mut self,
        ui: &mut Ui<'_>,
        row: OptionRow,
        direction: Direction,
    ) -> Flow<()> {
        let options = self.options();
        let option = row.option;
        let value = match &option.kind {
            Kind::Text(explanation) => {
                let form = Form::new(
                    self,
                    option.label,
                    [Field::new(option.label, options.get(option))],
                );
                match form.explained(*explanation).fill(ui).await? {
                    Some([typed]) => typed,
                    None => return Ok(()),
                }
            }
            _ => row.turned(self.game, &options, direction, &self.shelf),
        };
        self.choices.insert(option.name.into(), value);
        Ok(())
    }
}

/// Starts a match, after asking if that would end one in progress. `None` if the player backs out.
pub async fn begin(ui: &mut Ui<'_>, under: &mut dyn Page, setup: &Setup) -> Flow<Option<Route>> {
    let matches = &ui.arcade.matches;
    let in_the_way = matches.in_the_way(ui.me()?, setup).await?;
    if let Some(old) = in_the_way.iter().find(|old| old.has_moves) {
        let start_anew = if setup.game.keeps_score() {
            t::END_AND_START
        } else {
            t::DROP_AND_START
        };
        let question = t::HAS_UNFINISHED.with("game", old.words());
        let answers = [(true, t::GO_ON_WITH_IT), (false, start_anew)];
        let Some(goes_on) = dialog::ask(ui, under, question, answers).await? else {
            return Ok(None);
        };
        if goes_on {
            return Ok(Some(
                matches.resume(ui.me()?, old.id, ui.mode()).await?.into(),
            ));
        }
    }
    if setup.rival.kind().is_remote() {
        ui.waiting = None;
    }
    Ok(Some(matches.play(ui.me()?, setup, ui.mode()).await?.into()))
}

/// Starts a match that was asked for without the set-up screen.
pub async fn begin_or_go_back(ui: &mut Ui<'_>, setup: &Setup) -> Flow {
    let route = begin(ui, &mut Blank::new(setup.game.title), setup).await?;
    Ok(route.unwrap_or(Route::Back))
}

pub async fn show(ui: &mut Ui<'_>, game: &'static Listing, rival: Rival) -> Flow {
    let mut page = SetupPage::new(ui, game, rival);
    page.shelf = ui.arcade.decks.shelf(ui.me()?).await;
    loop {
        let board = Leaderboard::featured(page.game, &page.options());
        page.leaders.update(ui, board, 20).await?;
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let items = page.items();
        let pick = page.list.input_wrapping(items.len(), input);
        let chosen = pick == Pick::Chosen;
        match (items[page.list.selected], pick.turn()) {
            // The arrows turn the first option without a trip down to it.
            (Item::Start, Some(direction)) => {
                if let Some(first) = items.get(1).filter(|item| !item.is_typed()) {
                    page.turn(ui, *first, direction).await?;
                }
            }
            (item, Some(direction)) => page.turn(ui, item, direction).await?,
            (item, _) if chosen && item.is_typed() => page.turn(ui, item, Direction::Right).await?,
            (item, _) if chosen && (input.confirms() || matches!(item, Item::Start)) => {
                if let Some(setup) = ui.attempt(page.setup())
                    && let Some(route) = begin(ui, &mut page, &setup).await?
                {
                    return Ok(route);
                }
            }
            _ if input.goes_back() => return Ok(Route::Back),
            _ => {}
        }
    }
}
