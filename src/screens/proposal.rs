//! The dialog in which a tournament, a race or homework is set up.

use super::Flow;
use super::dialog::Question;
use super::list::{Pick, Row, turned};
use super::options::OptionRow;
use super::page::Page;
use super::ui::Ui;
use crate::games::{Choices, Deck, Listing, Opt, Options};
use crate::model::Day;
use crate::service::{HomeworkTerms, Part, Proposal, Shelf, words};
use crate::term::Direction;
use crate::text::{Msg, t};

const MINUTES: [u32; 11] = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90];

#[derive(Clone, Copy)]
enum Purpose {
    Tournament,
    /// With what the host will do in it.
    Race(Part),
    Homework {
        due: Day,
        goal: Option<i64>,
    },
}

#[derive(Clone, Copy)]
enum Item {
    Game,
    Option(OptionRow),
    Minutes,
    Part,
    Programs,
    Goal,
    Due,
    Make,
}

struct Draft {
    games: Vec<&'static Listing>,
    shelf: Shelf,
    proposal: Proposal,
    purpose: Purpose,
    today: Day,
}

impl Draft {
    fn new(
        ui: &Ui,
        games: Vec<&'static Listing>,
        first: &Listing,
        class: Option<String>,
        purpose: Purpose,
    ) -> Option<Self> {
        let game = *games
            .iter()
            .find(|game| game.id == first.id)
            .or(games.first())?;
        let minutes = match purpose {
            Purpose::Race(_) => Proposal::RACE_MINUTES,
            _ => 10,
        };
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
            purpose,
            today: ui.arcade.today(),
        };
        draft.choose(&Choices::new());
        Some(draft)
    }

    /// What is proposed, as homework.
    fn terms(&self) -> Option<HomeworkTerms> {
        let Purpose::Homework { due, goal } = self.purpose else {
            return None;
        };
        let Proposal { game, options, .. } = &self.proposal;
        Some(HomeworkTerms {
            game,
            options: self.shelf.bring(options).unwrap_or(options.clone()),
            due,
            goal,
        })
    }

    /// From none to the hardest.
    fn goals(&self) -> Vec<Option<i64>> {
        let offered = self
            .terms()
            .map(|terms| terms.offered_goals())
            .unwrap_or_default();
        [None]
            .into_iter()
            .chain(offered.into_iter().map(Some))
            .collect()
    }

    fn declared(&self) -> &'static [Opt] {
        match self.purpose {
            Purpose::Race(_) => self.proposal.game.race_options(),
            _ => self.proposal.game.options,
        }
    }

    fn choose(&mut self, choices: &Choices) {
        self.proposal.options = Options::resolve(self.declared(), choices).unwrap_or_default();
        let goals = self.goals();
        if let Purpose::Homework { goal, .. } = &mut self.purpose
            && !goals.contains(goal)
        {
            *goal = None;
        }
    }

    /// A tournament keeps to the options that are ranked and its deck, unless its game is a test of knowledge.
    fn items(&self) -> Vec<Item> {
        let is_offered = |option: &&Opt| {
            !option.is_fixed()
                && (!matches!(self.purpose, Purpose::Tournament)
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
        match self.purpose {
            Purpose::Tournament => items.extend([Item::Minutes, Item::Programs]),
            Purpose::Race(_) if self.proposal.class.is_none() => {
                items.extend([Item::Minutes, Item::Part])
            }
            Purpose::Race(_) => items.extend([Item::Minutes, Item::Part, Item::Programs]),
            Purpose::Homework { .. } => items.extend([Item::Goal, Item::Due]),
        }
        items.push(Item::Make);
        items
    }

    fn row(&self, item: Item) -> Row {
        let proposal = &self.proposal;
        match (item, self.purpose) {
            (Item::Game, _) => Row::setting(t::FILTER_GAME, proposal.game.title),
            (Item::Option(row), _) => row.row(&proposal.options),
            (Item::Minutes, _) => Row::setting(t::SETUP_MINUTES, Msg::verbatim(proposal.minutes)),
            (Item::Part, Purpose::Race(Part::Racer)) => Row::setting(t::SETUP_PART, t::PART_RACER),
            (Item::Part, _) => Row::setting(t::SETUP_PART, t::PART_WATCHER),
            (Item::Programs, _) if !proposal.programs => Row::setting(t::SETUP_FOR, t::PEOPLE),
            (Item::Programs, Purpose::Race(_)) => Row::setting(t::SETUP_FOR, t::PROGRAMS_TOO),
            (Item::Programs, _) => Row::setting(t::SETUP_FOR, t::PROGRAMS),
            (Item::Goal, _) if let Some(terms) = self.terms() => {
                Row::setting(t::GOAL, words::goal(&terms))
            }
            (Item::Due, Purpose::Homework { due, .. }) => {
                Row::setting(t::SETUP_DUE, words::day(due))
            }
            (_, Purpose::Race(_)) => Row::action(t::OPEN_RACE),
            (_, Purpose::Tournament) => Row::action(t::MAKE_TOURNAMENT),
            (_, Purpose::Homework { .. }) => Row::action(t::SET_HOMEWORK),
        }
    }

    fn turn(&mut self, item: Item, direction: Direction) {
        let goals = self.goals();
        let proposal = &mut self.proposal;
        match (item, &mut self.purpose) {
            (Item::Game, _) => {
                proposal.game = turned(&self.games, &proposal.game, direction);
                self.choose(&Choices::new());
            }
            (Item::Option(row), _) => {
                let mut choices = proposal.options.choices();
                choices.insert(
                    row.option.name.into(),
                    row.turned(proposal.game, &proposal.options, direction, &self.shelf),
                );
                self.choose(&choices);
            }
            (Item::Minutes, _) => proposal.minutes = turned(&MINUTES, &proposal.minutes, direction),
            (Item::Part, Purpose::Race(part)) => {
                *part = turned(&[Part::Racer, Part::Watcher], part, direction)
            }
            (Item::Programs, _) => proposal.programs = !proposal.programs,
            (Item::Goal, Purpose::Homework { goal, .. }) => *goal = turned(&goals, goal, direction),
            (Item::Due, Purpose::Homework { due, .. }) => {
                *due = self
                    .today
                    .max(due.plus(if direction == Direction::Left { -1 } else { 1 }))
            }
            _ => {}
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
        let title = match self.purpose {
            Purpose::Tournament => t::NEW_TOURNAMENT,
            Purpose::Race(_) => t::NEW_RACE,
            Purpose::Homework { .. } => t::NEW_HOMEWORK,
        };
        let mut question = Question::new(under, title);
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
    let Some(draft) = Draft::new(
        ui,
        ui.arcade.games(),
        game,
        Some(class),
        Purpose::Tournament,
    ) else {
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
    let Some(mut draft) = Draft::new(ui, games, game, class, Purpose::Race(part)) else {
        ui.complain(t::NOTHING_TO_RACE);
        return Ok(None);
    };
    if let Some(deck) = deck {
        draft.proposal.options = draft.proposal.options.with_deck(deck);
    }
    Ok(match draft.fill(ui, under).await? {
        Some(Draft {
            proposal,
            purpose: Purpose::Race(part),
            ..
        }) => Some((proposal, part)),
        _ => None,
    })
}

/// Likewise for homework, which it offers to be due in a week.
pub async fn homework(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    class: String,
    game: &Listing,
    deck: Option<&Deck>,
) -> Flow<Option<HomeworkTerms>> {
    let games = ui
        .arcade
        .games()
        .into_iter()
        .filter_map(Listing::solo)
        .collect();
    let today = ui.arcade.today();
    let purpose = Purpose::Homework {
        due: today.plus(7),
        goal: None,
    };
    let Some(mut draft) = Draft::new(ui, games, game, Some(class), purpose) else {
        ui.complain(t::NO_SOLO_GAMES);
        return Ok(None);
    };
    if let Some(deck) = deck {
        draft.proposal.options = draft.proposal.options.with_deck(deck);
    }
    Ok(draft.fill(ui, under).await?.and_then(|draft| draft.terms()))
}
