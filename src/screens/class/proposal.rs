//! The dialog in which a teacher sets up a tournament.

use crate::games::{Listing, Opt};
use crate::screens::dialog::Question;
use crate::screens::list::{Pick, Row, turned};
use crate::screens::{Flow, Page, Ui};
use crate::service::Proposal;
use crate::term::Direction;
use crate::text::{Msg, t};

const MINUTES: [u32; 9] = [2, 5, 10, 15, 20, 30, 45, 60, 90];

#[derive(Clone, Copy)]
enum Item {
    Game,
    Option(&'static Opt),
    Minutes,
    Programs,
    Make,
}

impl Item {
    fn all(game: &Listing) -> Vec<Self> {
        let options = game.options.iter().filter(|one| one.ranks_any_value());
        let mut items = vec![Self::Game];
        items.extend(options.map(Self::Option));
        items.extend([Self::Minutes, Self::Programs, Self::Make]);
        items
    }

    fn row(self, proposal: &Proposal) -> Row {
        match self {
            Self::Game => Row::setting(t::FILTER_GAME, proposal.game.title),
            Self::Option(option) => Row::setting(option.label, option.show_in(&proposal.options)),
            Self::Minutes => Row::setting(t::SETUP_MINUTES, Msg::verbatim(proposal.minutes)),
            Self::Programs if proposal.programs => Row::setting(t::SETUP_FOR, t::PROGRAMS),
            Self::Programs => Row::setting(t::SETUP_FOR, t::PEOPLE),
            Self::Make => Row::action(t::MAKE_TOURNAMENT),
        }
    }

    fn turn(self, proposal: &mut Proposal, games: &[&'static Listing], direction: Direction) {
        match self {
            Self::Game => {
                proposal.game = turned(games, &proposal.game, direction);
                proposal.options = proposal.game.usual_options();
            }
            Self::Option(option) => {
                let mut choices = proposal.options.choices();
                let value = turned(
                    &proposal.game.values(option),
                    &proposal.options.get(option),
                    direction,
                );
                choices.insert(option.name.into(), value.into());
                proposal.options = proposal.game.resolve(&choices).unwrap_or_default();
            }
            Self::Minutes => proposal.minutes = turned(&MINUTES, &proposal.minutes, direction),
            Self::Programs => proposal.programs = !proposal.programs,
            Self::Make => {}
        }
    }
}

/// `None` if the teacher backs out.
pub async fn ask(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    class: String,
    game: &'static Listing,
) -> Flow<Option<Proposal>> {
    let mut proposal = Proposal {
        game,
        options: game.usual_options(),
        minutes: 10,
        class: Some(class),
        programs: false,
    };
    let mut question = Question::new(under, t::NEW_TOURNAMENT);
    loop {
        let items = Item::all(proposal.game);
        question.answers = items.iter().map(|item| item.row(&proposal)).collect();
        let Some(input) = ui.next(&mut question).await? else {
            continue;
        };
        let pick = question.list.input_wrapping(items.len(), input);
        let item = items[question.list.selected];
        if input.goes_back() {
            return Ok(None);
        } else if let Some(direction) = pick.turn() {
            item.turn(&mut proposal, &ui.arcade.games(), direction);
        } else if pick == Pick::Chosen && (input.confirms() || matches!(item, Item::Make)) {
            return Ok(Some(proposal));
        }
    }
}
