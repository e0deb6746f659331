//! The screen before a match: its options, as the game declares them, beside its leaderboard.

mod page;

use super::form::{Field, Form};
use super::list::{List, Pick, Row, turned};
use super::standings::Standings;
use super::{Flow, Page, Route, Ui, dialog};
use crate::games::{Choices, Clock, Kind, Listing, Opt, Options};
use crate::lobby::{Rival, Setup};
use crate::model::Name;
use crate::service::Visitor;
use crate::store::Leaderboard;
use crate::term::Direction;
use crate::text::{Msg, Refusal, t};

const CLOCKS: [(u64, u64); 7] = [(1, 1), (3, 2), (5, 3), (5, 5), (10, 5), (15, 10), (30, 20)];

#[derive(Clone, Copy)]
enum Item {
    FirstScreen,
    Level,
    /// An option, or one of its numbers.
    Option(&'static Opt, usize),
    Clock,
    Names,
    Pref(&'static Opt),
}

pub struct Menu {
    game: &'static Listing,
    rival: Rival,
    choices: Choices,
    /// `None` until the player changes it.
    clock: Option<Option<Clock>>,
    names: Option<[Name; 2]>,
    standings: Standings,
    list: List,
}

/// Turns one of a game's preferences and keeps it with the account.
pub fn turn_pref(visitor: &mut Visitor, game: &Listing, pref: &Opt, direction: Direction) {
    let value = turned(
        &pref.values(),
        &visitor.game_prefs(game).get(pref),
        direction,
    )
    .to_owned();
    visitor.set_game_pref(game, pref.name, value);
}

impl Menu {
    pub fn new(game: &'static Listing, rival: Rival) -> Self {
        Self {
            game,
            rival,
            choices: Choices::new(),
            clock: None,
            names: None,
            standings: Standings::default(),
            list: List::default(),
        }
    }

    fn options(&self) -> Options {
        let mut choices = self.choices.clone();
        choices.extend(
            self.fixed()
                .iter()
                .map(|(option, value)| (option.name.into(), (*value).into())),
        );
        Options::resolve(self.game.options, &choices).unwrap_or_default()
    }

    fn fixed(&self) -> &'static [(Opt, &'static str)] {
        if self.rival == Rival::Local {
            self.game.one_keyboard
        } else {
            &[]
        }
    }

    fn setup(&self) -> Result<Setup, Refusal> {
        let usual = Setup::new(self.game, self.rival.clone(), self.choices.clone())?;
        Ok(Setup {
            clock: self.clock.unwrap_or(usual.clock),
            names: self.names.clone(),
            ..usual
        })
    }

    fn items(&self) -> Vec<Item> {
        let mut items = vec![Item::FirstScreen];
        items.extend(matches!(self.rival, Rival::Bot(_)).then_some(Item::Level));
        items.extend((self.rival == Rival::Local).then_some(Item::Names));
        for option in self.game.options.iter().filter(|option| {
            self.fixed()
                .iter()
                .all(|(fixed, _)| fixed.name != option.name)
        }) {
            let parts = if let Kind::Numbers { labels, .. } = option.kind {
                labels.len()
            } else {
                1
            };
            items.extend((0..parts).map(|part| Item::Option(option, part)));
        }
        items.extend((!self.game.is_solo()).then_some(Item::Clock));
        items.extend(self.game.prefs.iter().map(Item::Pref));
        items
    }

    fn current_clock(&self) -> Option<Clock> {
        self.clock.unwrap_or_else(|| {
            (self.game.clock)(&self.options()).filter(|_| self.rival.kind().is_remote())
        })
    }

    fn row(&self, item: Item, options: &Options, visitor: &Visitor) -> Row {
        let or_dash = |text: &str| Msg::verbatim(if text.is_empty() { "-" } else { text });
        match (item, &self.rival) {
            (Item::Level, Rival::Bot(level)) => Row::setting(t::SETUP_LEVEL, level.label()),
            (Item::FirstScreen | Item::Level, Rival::Bot(_) | Rival::Local) => {
                Row::action(t::RIVAL_NOBODY)
            }
            (Item::FirstScreen | Item::Level, rival) => Row::action(rival.label()),
            (Item::Option(option, part), _) => match option.kind {
                Kind::Numbers { labels, .. } => Row::setting(
                    labels[part],
                    Msg::verbatim(options.numbers::<4>(option)[part]),
                ),
                Kind::Text(_) => Row::setting(option.label, or_dash(options.get(option))),
                Kind::Choice(_) | Kind::Flag => {
                    Row::setting(option.label, option.show_in(&options))
                }
            },
            (Item::Clock, _) => Row::setting(
                t::SETUP_CLOCK,
                self.current_clock()
                    .map_or(t::NO_CLOCK.into(), |clock| Msg::verbatim(clock.to_string())),
            ),
            (Item::Names, _) => Row::setting(t::SETUP_NAMES, or_dash(&self.typed_names())),
            (Item::Pref(pref), _) => Row::setting(
                pref.label,
                pref.show(visitor.game_prefs(self.game).get(pref)),
            ),
        }
    }

    fn typed_names(&self) -> String {
        self.names
            .iter()
            .flatten()
            .map(Name::as_str)
            .collect::<Vec<_>>()
            .join(",")
    }

    async fn turn(&mut self, ui: &mut Ui<'_>, item: Item, direction: Direction) -> Flow<()> {
        let options = self.options();
        match item {
            Item::FirstScreen => {}
            Item::Level => {
                self.rival = turned(
                    &self
                        .game
                        .levels
                        .iter()
                        .map(|level| Rival::Bot(*level))
                        .collect::<Vec<_>>(),
                    &self.rival,
                    direction,
                )
            }
            Item::Clock => {
                let clocks: Vec<_> = [None]
                    .into_iter()
                    .chain(CLOCKS.map(|(minutes, seconds)| Some(Clock::new(minutes, seconds))))
                    .collect();
                self.clock = Some(turned(&clocks, &self.current_clock(), direction));
            }
            Item::Pref(pref) => turn_pref(ui.visitor, self.game, pref, direction),
            Item::Names => {
                let field = Field::new(t::FIELD_SIDES, &self.typed_names());
                if let Some([typed]) = Form::new(self, t::SETUP_NAMES, [field]).fill(ui).await? {
                    self.names = ui.attempt(Setup::parse_names(&typed));
                }
            }
            Item::Option(option, part) => {
                let current = options.get(option);
                let value = match &option.kind {
                    Kind::Choice(_) | Kind::Flag => {
                        Some(turned(&option.values(), &current, direction).to_owned())
                    }
                    Kind::Numbers {
                        labels,
                        separator,
                        range,
                        step,
                    } => {
                        let mut numbers = options.numbers::<4>(option);
                        numbers[part] = turned(
                            &range.clone().step_by(*step).collect::<Vec<_>>(),
                            &numbers[part],
                            direction,
                        );
                        Some(
                            numbers.map(|number| number.to_string())[..labels.len()]
                                .join(&separator.to_string()),
                        )
                    }
                    Kind::Text(explanation) => {
                        Form::new(self, option.label, [Field::new(option.label, current)])
                            .explained(*explanation)
                            .fill(ui)
                            .await?
                            .map(|[typed]| typed)
                    }
                };
                self.choices
                    .extend(value.map(|value| (option.name.to_owned(), value)));
            }
        }
        Ok(())
    }
}

/// Starts a match, after asking if that would end one in progress. `None` if the player backs out.
pub async fn begin(ui: &mut Ui<'_>, under: &mut dyn Page, setup: &Setup) -> Flow<Option<Route>> {
    let old = ui
        .visitor
        .in_the_way(setup.game, &setup.options, setup.rival.kind())
        .await?;
    if let Some(old) = old.iter().find(|old| old.moved) {
        let start_anew = if setup.game.keeps_score() {
            t::END_AND_START
        } else {
            t::DROP_AND_START
        };
        let answers = [(true, t::GO_ON_WITH_IT.into()), (false, start_anew.into())];
        match dialog::ask(
            ui,
            under,
            t::HAS_UNFINISHED.with("game", old.words()),
            &answers,
        )
        .await?
        {
            Some(true) => {
                return Ok(Some(Route::Table(
                    ui.visitor.resume_match(old.id, ui.input_mode()).await?,
                )));
            }
            Some(false) => {}
            None => return Ok(None),
        }
    }
    ui.waiting.take_if(|_| setup.rival.kind().is_remote());
    Ok(Some(Route::Table(
        ui.visitor.play(setup, ui.input_mode()).await?,
    )))
}

pub async fn show(ui: &mut Ui<'_>, game: &'static Listing, rival: Rival) -> Flow {
    let mut menu = Menu::new(game, rival);
    loop {
        menu.standings
            .update(ui, Leaderboard::featured(game, &menu.options()), 20)
            .await;
        let Some(input) = ui.next(&mut menu).await? else {
            continue;
        };
        let items = menu.items();
        let pick = menu.list.input_round(items.len(), input);
        let typed = |item: Item| {
            matches!(
                item,
                Item::Names
                    | Item::Option(
                        Opt {
                            kind: Kind::Text(_),
                            ..
                        },
                        _
                    )
            )
        };
        match (items[menu.list.selected], pick.turn()) {
            // The arrows turn the first option without a trip down to it.
            (Item::FirstScreen, Some(direction)) => {
                if let Some(first) = items.get(1).filter(|item| !typed(**item)) {
                    menu.turn(ui, *first, direction).await?;
                }
            }
            (item, Some(direction)) => menu.turn(ui, item, direction).await?,
            (item, _) if pick == Pick::Chosen && typed(item) => {
                menu.turn(ui, item, Direction::Right).await?
            }
            (item, _)
                if pick == Pick::Chosen
                    && (input.confirms() || matches!(item, Item::FirstScreen)) =>
            {
                if let Some(setup) = ui.attempt(menu.setup())
                    && let Some(place) = begin(ui, &mut menu, &setup).await?
                {
                    return Ok(place);
                }
            }
            _ if input.goes_back() => return Ok(Route::Back),
            _ => {}
        }
    }
}
