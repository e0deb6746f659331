//! The dialogs of the teacher's page.

use super::{ClassPage, Item};
use crate::games::{Choices, Listing, Opt, Options};
use crate::screens::chrome::Tab;
use crate::screens::dialog::{Question, choose, confirm, inform};
use crate::screens::form::{Field, Form};
use crate::screens::list::{List, Pick, Row, turned};
use crate::screens::{Flow, Route, Ui};
use crate::service::{Proposal, uncancellable};
use crate::store::{Leaderboard, Pupil};
use crate::term::Direction;
use crate::text::{Msg, t};

const MINUTES: [u32; 9] = [2, 5, 10, 15, 20, 30, 45, 60, 90];

/// A row of the dialog that makes a tournament.
#[derive(Clone, Copy)]
enum Part {
    Make,
    Game,
    Option(&'static Opt),
    Minutes,
    Programs,
}

impl Part {
    fn all(game: &Listing) -> Vec<Self> {
        let options = game
            .options
            .iter()
            .filter(|option| option.ranks_any_value())
            .map(Self::Option);
        [Self::Game]
            .into_iter()
            .chain(options)
            .chain([Self::Minutes, Self::Programs, Self::Make])
            .collect()
    }

    fn row(self, proposal: &Proposal) -> Row {
        match self {
            Self::Make => Row::action(t::MAKE_TOURNAMENT),
            Self::Game => Row::setting(t::FILTER_GAME, proposal.game.title),
            Self::Option(option) => Row::setting(option.label, option.show_in(&proposal.options)),
            Self::Minutes => Row::setting(t::SETUP_MINUTES, Msg::verbatim(proposal.minutes)),
            Self::Programs => Row::setting(
                t::SETUP_FOR,
                if proposal.programs {
                    t::PROGRAMS
                } else {
                    t::PEOPLE
                },
            ),
        }
    }

    fn turn(self, proposal: &mut Proposal, games: &[&'static Listing], direction: Direction) {
        match self {
            Self::Make => {}
            Self::Game => {
                proposal.game = turned(games, &proposal.game, direction);
                proposal.options = proposal.game.usual_options();
            }
            Self::Option(option) => {
                let mut choices: Choices = proposal.options.choices();
                let value = turned(&option.values(), &proposal.options.get(option), direction);
                choices.insert(option.name.into(), value.into());
                proposal.options =
                    Options::resolve(proposal.game.options, &choices).unwrap_or_default();
            }
            Self::Minutes => proposal.minutes = turned(&MINUTES, &proposal.minutes, direction),
            Self::Programs => proposal.programs ^= true,
        }
    }
}

impl ClassPage {
    pub(super) async fn act(&mut self, ui: &mut Ui<'_>, item: Item) -> Flow<Option<Route>> {
        let (class, games) = (self.class.name.clone(), ui.visitor.arcade.games());
        let usual = self.class.only().unwrap_or(games[0]);
        match item {
            Item::Class => {
                self.class = turned(&self.staff.classes(), &self.class, Direction::Right)
            }
            Item::Tournament(hall) => return Ok(Some(Route::Projector(hall))),
            Item::NewTournament => return self.new_tournament(ui, usual).await,
            Item::Leaderboards => {
                let board = Leaderboard {
                    class: Some(class),
                    ..Leaderboard::featured(usual, &usual.usual_options())
                };
                (ui.game, ui.board) = (Some(usual), Some(board));
                return Ok(Some(Route::Tab(Tab::Leaderboards)));
            }
            Item::Limit => {
                let mut answers = vec![(None, t::ALL_GAMES.into())];
                answers.extend(
                    games
                        .into_iter()
                        .map(|game| (Some(game), game.title.into())),
                );
                if let Some(game) = choose(ui, self, t::ASK_LIMIT, &answers).await? {
                    let staff = ui.visitor.staff().await?;
                    ui.attempt(
                        uncancellable(async move { staff.limit_class(&class, game).await }).await,
                    );
                }
            }
            Item::Announce => {
                let typed = Form::new(self, t::TELL_CLASS, [Field::new(t::FIELD_NOTICE, "")])
                    .fill(ui)
                    .await?;
                if let Some([text]) = typed.filter(|[text]| !text.trim().is_empty()) {
                    let told = ui
                        .visitor
                        .staff()
                        .await?
                        .announce(&text, Some(self.class.id))
                        .await;
                    ui.attempt(told);
                }
            }
            Item::Export => {
                let command = format!(
                    "admin class export {}",
                    shlex::try_quote(&class).unwrap_or_default()
                );
                let line = format!(
                    "{} {command:?} > results.csv",
                    ui.visitor
                        .arcade
                        .address
                        .ssh("", &format!("{}@", ui.visitor.account.name))
                );
                inform(ui, self, t::EXPORT_EXPLAINED.with("line", line)).await?;
            }
        }
        Ok(None)
    }

    async fn new_tournament(
        &mut self,
        ui: &mut Ui<'_>,
        game: &'static Listing,
    ) -> Flow<Option<Route>> {
        let class = Some(self.class.name.clone());
        let mut proposal = Proposal {
            game,
            options: game.usual_options(),
            minutes: 10,
            class,
            programs: false,
        };
        let mut question = Question {
            under: self,
            words: t::NEW_TOURNAMENT.into(),
            answers: Vec::new(),
            list: List::default(),
        };
        loop {
            let parts = Part::all(proposal.game);
            question.answers = parts.iter().map(|part| part.row(&proposal)).collect();
            let Some(input) = ui.next_in_dialog(&mut question).await? else {
                continue;
            };
            let pick = question.list.input_round(parts.len(), input);
            match (parts[question.list.selected], pick.turn()) {
                _ if input.goes_back() => return Ok(None),
                (part, Some(direction)) => {
                    part.turn(&mut proposal, &ui.visitor.arcade.games(), direction)
                }
                (part, _)
                    if pick == Pick::Chosen && (input.confirms() || matches!(part, Part::Make)) =>
                {
                    break;
                }
                _ => {}
            }
        }
        let staff = ui.visitor.staff().await?;
        Ok(ui
            .attempt(uncancellable(async move { staff.create_tournament(proposal).await }).await)
            .map(Route::Projector))
    }

    /// Offers what can be done with the pupil under the cursor.
    pub(super) async fn approach(&mut self, ui: &mut Ui<'_>) -> Flow<Option<Route>> {
        #[derive(Clone, Copy)]
        enum Choice {
            Follow,
            Profile,
            Reset,
            Mute,
        }
        let Pupil { account, student } = self.pupils[self.list.selected].clone();
        let answers = [
            (Choice::Follow, t::FOLLOW_PLAYER),
            (Choice::Profile, t::SEE_PROFILE),
            (Choice::Reset, t::RESET_PASSWORD),
            (
                Choice::Mute,
                if account.muted {
                    t::UNMUTE_PUPIL
                } else {
                    t::MUTE_PUPIL
                },
            ),
        ];
        let who = Msg::joined(student, &account.name);
        match choose(
            ui,
            self,
            who.clone(),
            &answers.map(|(choice, label)| (choice, label.into())),
        )
        .await?
        {
            Some(Choice::Follow) => {
                let channel = ui.visitor.follow(&account.name).await;
                return Ok(ui.attempt(channel).map(Route::Watch));
            }
            Some(Choice::Profile) => return Ok(Some(Route::Profile(Box::new(account)))),
            Some(Choice::Reset) if confirm(ui, self, who, t::CANCEL, t::RESET_PASSWORD).await? => {
                let password = ui
                    .visitor
                    .staff()
                    .await?
                    .reset_password(&account.name)
                    .await;
                if let Some(password) = ui.attempt(password) {
                    inform(
                        ui,
                        self,
                        t::NEW_PASSWORD_IS
                            .with("name", account.name)
                            .with("password", password),
                    )
                    .await?;
                }
            }
            Some(Choice::Mute) => {
                let muted = ui
                    .visitor
                    .staff()
                    .await?
                    .set_muted(&account.name, !account.muted)
                    .await;
                ui.attempt(muted);
            }
            _ => {}
        }
        Ok(None)
    }
}
