//! The dialog in which a tournament or a race is set up.

use super::Flow;
use super::dialog::Question;
use super::list::{Pick, Row, turned};
use super::options::OptionRow;
use super::page::Page;
use super::ui::Ui;
use crate::games::{Choices, Deck, Listing, Opt, Options};
use crate::service::{Part, Proposal, Shelf};
use crate::term::Direction;
use crate::text::{Msg, t};

const MINUTES: [u32; 11] = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90];

#[derive(Clone, Copy)]
enum Item {
    Game,
    Option(OptionRow),
    Minutes,
    Part,
    Programs,
    Make,
}

struct Draft {
    games: Vec<&'static Listing>,
    shelf: Shelf,
    proposal: Proposal,
    /// What the host of a race will do in it. `None` for a tournament.
    part: Option<Part>,
}

impl Draft {
    fn new(
        games: Vec<&'static Listing>,
        first: &Listing,
        class: Option<String>,
        part: Option<Part>,
    ) -> Option<Self> {
        let game = *games
            .iter()
            .find(|game| **game == first)
            .or(games.first())?;
        let minutes = part.map_or(10, |_| Proposal::RACE_MINUTES);
        let mut draft = Self {
            games,
            shelf: Shelf::default(),
            proposal: Proposal {
                game,
                options: Options::default(),
                minutes,
                class,
                programs: false,
            },
            part,
        };
        draft.choose(&Choices::new());
        Some(draft)
    }

    fn declared(&self) -> &'static [Opt] {
        match self.part {
            Some(_) => self.proposal.game.race_options(),
            None => self.proposal.game.options,
        }
    }

    fn choose(&mut self, choices: &Choices) {
        self.proposal.options = Options::resolve(self.declared(), choices).unwrap_or_default();
    }

    /// A tournament keeps to the options that are ranked and its deck, unless its game is a test of knowledge.
    fn items(&self) -> Vec<Item> {
        let is_offered = |option: &&Opt| {
            !option.is_fixed()
                && (self.part.is_some()
                    || option.ranks_any_value()
                    || option.is_deck()
                    || self.proposal.game.is_private)
        };
        let mut items = vec![Item::Game];
        items.extend(
            self.declared()
                .iter()
                .filter(is_offered)
                .flat_map(OptionRow::all_of)
                .map(Item::Option),
        );
        items.push(Item::Minutes);
        items.extend(self.part.map(|_| Item::Part));
        items.extend(self.proposal.class.as_ref().map(|_| Item::Programs));
        items.push(Item::Make);
        items
    }

    fn row(&self, item: Item) -> Row {
        let proposal = &self.proposal;
        match (item, self.part) {
            (Item::Game, _) => Row::setting(t::FILTER_GAME, proposal.game.title),
            (Item::Option(row), _) => row.row(&proposal.options),
            (Item::Minutes, _) => Row::setting(t::SETUP_MINUTES, Msg::verbatim(proposal.minutes)),
            (Item::Part, Some(Part::Racer)) => Row::setting(t::SETUP_PART, t::PART_RACER),
            (Item::Part, _) => Row::setting(t::SETUP_PART, t::PART_WATCHER),
            (Item::Programs, _) if !proposal.programs => Row::setting(t::SETUP_FOR, t::PEOPLE),
            (Item::Programs, Some(_)) => Row::setting(t::SETUP_FOR, t::PROGRAMS_TOO),
            (Item::Programs, None) => Row::setting(t::SETUP_FOR, t::PROGRAMS),
            (Item::Make, Some(_)) => Row::action(t::OPEN_RACE),
            (Item::Make, None) => Row::action(t::MAKE_TOURNAMENT),
        }
    }

    fn turn(&mut self, item: Item, direction: Direction) {
        let proposal = &mut self.proposal;
        match item {
            Item::Game => {
                proposal.game = turned(&self.games, &proposal.game, direction);
                self.choose(&Choices::new());
            }
            Item::Option(row) => {
                let mut choices = proposal.options.choices();
                choices.insert(
                    row.option.name.into(),
                    row.turned(proposal.game, &proposal.options, direction, &self.shelf),
                );
                self.choose(&choices);
            }
            Item::Minutes => proposal.minutes = turned(&MINUTES, &proposal.minutes, direction),
            Item::Part => {
                self.part = turned(
                    &[Some(Part::Racer), Some(Part::Watcher)],
                    &self.part,
                    direction,
                )
            }
            Item::Programs => proposal.programs = !proposal.programs,
            Item::Make => {}
        }
    }

    /// `None` if it is given up.
    async fn fill(mut self, ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<Option<Self>> {
        self.shelf = match &self.proposal.class {
            Some(name) => {
                let staff = ui.visitor.staff().await?;
                ui.arcade
                    .decks
                    .shelf_of(&staff, Some(ui.arcade.classes.own_named(&staff, name)?.id))
            }
            None => ui.arcade.decks.shelf(ui.me()?).await,
        };
        let mut question =
            Question::new(under, self.part.map_or(t::NEW_TOURNAMENT, |_| t::NEW_RACE));
        loop {
            let items = self.items();
            question.answers = items.iter().map(|item| self.row(*item)).collect();
            let Some(input) = ui.next(&mut question).await? else {
                continue;
            };
            let pick = question.list.input_wrapping(items.len(), input);
            let item = items[question.list.selected];
            if input.goes_back() {
                return Ok(None);
            } else if let Some(direction) = pick.turn() {
                self.turn(item, direction);
            } else if pick == Pick::Chosen && (input.confirms() || matches!(item, Item::Make)) {
                let Proposal { game, options, .. } = &self.proposal;
                let checked = self
                    .shelf
                    .bring(options)
                    .and_then(|options| game.check(&options));
                if ui.attempt(checked).is_some() {
                    return Ok(Some(self));
                }
            }
        }
    }
}

/// It opens on `game`. `None` if the teacher backs out.
pub async fn tournament(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    class: String,
    game: &Listing,
) -> Flow<Option<Proposal>> {
    let Some(draft) = Draft::new(ui.arcade.games(), game, Some(class), None) else {
        return Ok(None);
    };
    Ok(draft.fill(ui, under).await?.map(|draft| draft.proposal))
}

/// Likewise for a race, with the host's part in it. It opens on `deck`, if there is one.
pub async fn race(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    class: Option<String>,
    game: &Listing,
    deck: Option<&Deck>,
) -> Flow<Option<(Proposal, Part)>> {
    let (games, part) = match class {
        Some(_) => (ui.arcade.games(), Part::Watcher),
        None => (
            ui.arcade.classes.games_for(&ui.visitor.account),
            Part::Racer,
        ),
    };
    let games = games.into_iter().filter_map(Listing::raced).collect();
    let Some(mut draft) = Draft::new(games, game, class, Some(part)) else {
        ui.complain(t::NOTHING_TO_RACE);
        return Ok(None);
    };
    if let Some(deck) = deck {
        draft.proposal.options = draft.proposal.options.with_deck(deck);
    }
    Ok(draft
        .fill(ui, under)
        .await?
        .and_then(|draft| Some((draft.proposal, draft.part?))))
}
