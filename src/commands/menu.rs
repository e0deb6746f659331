//! A numbered menu that stands in for the lobby, for screen readers and plain terminals.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Command, Console, Request, Result, account, dispatch};
use crate::games::{Choices, Listing, Opt, Options};
use crate::lobby::{Rival, Setup};
use crate::model::{Lang, SECRET_LENGTH, WebPath, Word};
use crate::service::{Leaderboard, MarkedHomework, Part, Proposal, Visitor, words};
use crate::table::TableSummary;
use crate::term::{Stop, ToPage};
use crate::text::{Code, Msg, t};

/// How many rows its reports have.
const ROWS: u32 = 10;

#[derive(Clone, Copy)]
enum Item {
    Play(&'static Listing),
    Resume,
    Code,
    Watch,
    Top,
    History,
    SignIn,
    SignUp,
    Rename,
    Language,
    Daily,
    Tournaments,
    Homework,
    Collection,
    SignOut,
    Quit,
}

impl Item {
    const AFTER_GAMES: [Self; 13] = [
        Self::Resume,
        Self::Code,
        Self::Watch,
        Self::Top,
        Self::History,
        Self::SignIn,
        Self::SignUp,
        Self::Rename,
        Self::Language,
        Self::Daily,
        Self::Tournaments,
        Self::Quit,
        Self::Collection,
    ];

    fn label(self, guest: bool) -> Msg {
        Msg::from(match self {
            Self::Play(game) => game.title,
            Self::Resume => t::MENU_RESUME,
            Self::Code => t::MENU_CODE,
            Self::Watch => t::TAB_WATCH,
            Self::Top => t::TAB_LEADERBOARDS,
            Self::History => t::TAB_HISTORY,
            Self::SignIn => t::SIGN_IN,
            Self::SignUp if guest => t::KEEP_ACCOUNT,
            Self::SignUp => t::NEW_ACCOUNT,
            Self::Rename => t::CHANGE_NAME,
            Self::Language => t::SETTING_LANGUAGE,
            Self::Daily => t::TODAYS_PUZZLES,
            Self::Tournaments => t::MENU_RACES,

            Self::Homework => t::HOMEWORK,
            Self::Collection => t::MENU_COLLECTION,
            Self::SignOut => t::SIGN_OUT,
            Self::Quit => t::MENU_QUIT,
        })
    }
}

struct Menu<'a, 'link> {
    console: &'a mut Console<'link>,
    visitor: &'a mut Visitor,
}

pub async fn run(console: &mut Console<'_>, visitor: &mut Visitor) -> Result {
    let greeting = t::MENU_WELCOME.with("name", &visitor.member()?.name);
    console.say(greeting).await?;
    let welcome = visitor.arcade.config.welcome.replace('\n', " ");
    if !welcome.is_empty() {
        console.say(Msg::verbatim(welcome)).await?;
    }
    account::mention_namesake(console, visitor).await?;
    let arcade = visitor.arcade.clone();
    for live in arcade
        .races
        .offered(&visitor.account, &arcade.lobby.races.open_ones())
        .iter()
        .take(3)
    {
        console
            .say(
                t::MENU_OPEN_RACE
                    .with("game", words::race(&live.config))
                    .with("code", live.config.code.as_str()),
            )
            .await?;
    }
    for MarkedHomework { homework, .. } in arcade
        .homework
        .current(visitor.member()?)
        .await?
        .iter()
        .filter(|one| !one.mark.done)
    {
        let about = Msg::joined(
            words::homework(&homework.terms),
            words::due(homework.terms.due, arcade.today()),
        );
        console
            .say(
                t::MENU_HOMEWORK_DUE
                    .with("homework", about)
                    .with("code", homework.code.as_str()),
            )
            .await?;
    }
    let today = arcade.puzzles.today(visitor.member()?).await?;
    if today.streak > 0 {
        console.say(words::today(&today)).await?;
    }
    let mut menu = Menu { console, visitor };
    loop {
        match menu.choose_and_do().await {
            Ok(Continue(())) => {}
            Ok(Break(())) => return Ok(()),
            Err(Stop::Refused(refusal)) => menu.console.refuse(refusal).await?,
            Err(closed) => return Err(closed),
        }
    }
}

/// The index that a typed number stands for.
fn index(typed: &str) -> Option<usize> {
    typed.trim().parse::<usize>().ok()?.checked_sub(1)
}

impl Menu<'_, '_> {
    /// Lists the labels, and returns what is typed.
    async fn offer(&mut self, labels: Vec<Msg>) -> Result<String> {
        let line = |(label, number)| format!("{number}. {}", self.console.text(label));
        let lines: Vec<_> = labels.into_iter().zip(1..).map(line).collect();
        self.console.print(lines).await?;
        self.console.ask(self.visitor, t::MENU_PROMPT).await
    }

    async fn pick<T>(&mut self, mut items: Vec<T>, label: impl Fn(&T) -> Msg) -> Result<T> {
        if items.len() == 1 {
            return Ok(items.remove(0));
        }
        let labels = items.iter().map(label).chain([t::MENU_BACK.into()]);
        match index(&self.offer(labels.collect()).await?) {
            Some(index) if index < items.len() => Ok(items.remove(index)),
            Some(back) if back == items.len() => Err(Code::Refused.because(t::MENU_AGAIN).into()),
            _ => Err(Code::Usage.because(t::MENU_NO_SUCH).into()),
        }
    }

    async fn choose_and_do(&mut self) -> Result<ControlFlow<()>> {
        let account = &self.visitor.account;
        let games = self.visitor.arcade.classes.games_for(account);
        let mut items: Vec<_> = games.iter().map(|game| Item::Play(game)).collect();
        items.extend(Item::AFTER_GAMES);

        // These come last, so that the other numbers are the same for everyone.
        if !account.classes.is_empty() {
            items.push(Item::Homework);
        }
        if self.visitor.can_sign_out() {
            items.push(Item::SignOut);
        }
        let labels = Vec::from_iter(items.iter().map(|item| item.label(account.guest)));
        self.console.link.tell_path(WebPath::Lobby).await?;
        self.console
            .link
            .tell(ToPage::Lang(self.visitor.lang()))
            .await?;
        let typed = self.offer(labels).await?;
        let command = match index(&typed).and_then(|index| items.get(index)) {
            Some(Item::Quit) => return Ok(Break(())),
            Some(Item::SignOut) => return Ok(Break(self.visitor.sign_out().await?)),
            Some(item) => self.command_for(*item, games).await?,
            None if words::is_quit(&typed) => return Ok(Break(())),
            None if typed.trim().is_empty() => None,
            None => Some(Request::parse(typed.as_bytes(), typed.len()).command?),
        };
        if let Some(command) = command {
            dispatch(self.console, self.visitor, command).await?;
        }
        Ok(Continue(()))
    }

    /// Asks what an item needs. One that is no command is done here.
    async fn command_for(
        &mut self,
        item: Item,
        mut games: Vec<&'static Listing>,
    ) -> Result<Option<Command>> {
        let title = |game: &&Listing| game.title.into();
        Ok(Some(match item {
            Item::Play(game) => Command::Play(Box::new(self.setup(game).await?)),
            Item::Resume => Command::Resume { code: None },
            Item::Code => match self.console.ask(self.visitor, t::FIELD_CODE).await? {
                code if code.trim().len() < SECRET_LENGTH => Command::Join { code: code.into() },
                code => Command::Link { code: Some(code) },
            },
            Item::Daily => {
                games.retain(|game| game.has_daily);
                Command::Daily(Some(self.pick(games, title).await?))
            }
            Item::Tournaments => {
                for list in [Command::Races, Command::Tournaments] {
                    dispatch(self.console, self.visitor, list).await?;
                }
                match self.console.ask(self.visitor, t::MENU_CODE_OR_HOST).await? {
                    typed if typed.trim() == "+" => self.race(games).await?,
                    code => Command::Enter { code: code.into() },
                }
            }

            Item::Homework => {
                let arcade = self.visitor.arcade.clone();
                let current = arcade.homework.current(self.visitor.member()?).await?;
                let label = |MarkedHomework { homework, mark }: &MarkedHomework| {
                    let terms = &homework.terms;
                    Msg::joined(
                        Msg::joined(
                            words::homework(terms),
                            words::due(terms.due, arcade.today()),
                        ),
                        words::mark(&terms.ranking(), *mark),
                    )
                };
                let code = if current.is_empty() {
                    None
                } else {
                    Some(self.pick(current, label).await?.homework.code)
                };
                Command::Homework { code }
            }
            Item::Collection => {
                let parts = vec![
                    (t::BADGES, Command::Badges { name: None }),
                    (t::RIVALS, Command::Rivals { name: None }),
                    (t::ALBUM, Command::Album),
                    (t::TAB_PROFILE, Command::Profile { name: None }),
                ];
                self.pick(parts, |(label, _)| (*label).into()).await?.1
            }
            Item::History => Command::History {
                name: None,
                limit: ROWS,
            },
            Item::Top => {
                let game = self.pick(games, title).await?;
                let boards = Leaderboard::featured_of(game);
                let heading = |board: &Leaderboard| board.game.heading(&board.options);
                Command::Top {
                    board: self.pick(boards, heading).await?,
                    daily: false,
                    limit: ROWS,
                }
            }
            Item::Watch => {
                let overview = self.visitor.arcade.lobby.overview.follow();
                let tables = Vec::from_iter(overview.borrow().live.iter().take(20).cloned());
                if tables.is_empty() {
                    return Err(Code::NotFound.because(t::NOTHING_ON).into());
                }
                let lang = self.console.lang;
                let label = |table: &TableSummary| {
                    Msg::joined(table.config.game.title, words::table(table, lang))
                };
                let target = self.pick(tables, label).await?.config.code.as_str().into();
                Command::Watch { target }
            }
            Item::Rename => {
                let name = self.console.ask(self.visitor, t::FIELD_NAME).await?;
                self.visitor.rename(&name).await?;
                Command::Whoami
            }
            Item::SignIn => {
                account::sign_in(self.console, self.visitor).await?;
                return Ok(None);
            }
            Item::SignUp => {
                account::sign_up(self.console, self.visitor).await?;
                return Ok(None);
            }
            Item::Language => {
                let name = |lang: &Lang| Msg::verbatim(&*t::LANGUAGE_NAME.text(*lang));
                self.console.lang = self.pick(Lang::all().collect(), name).await?;
                let mut prefs = self.visitor.account.prefs.clone();
                prefs.lang = Some(self.console.lang);
                self.visitor.asked_lang = None;
                self.visitor.set_prefs(prefs);
                return Ok(None);
            }
            Item::SignOut | Item::Quit => return Ok(None),
        }))
    }

    async fn value_of(&mut self, game: &'static Listing, option: &Opt) -> Result<String> {
        let shelf = self
            .visitor
            .arcade
            .decks
            .shelf(self.visitor.member()?)
            .await;
        let values = if option.is_deck() {
            shelf.names()
        } else {
            game.values(option)
        };
        Ok(self.pick(values, |value| option.show(value)).await?.into())
    }

    /// Asks of which game to host a race, and for its main options.
    async fn race(&mut self, games: Vec<&'static Listing>) -> Result<Command> {
        let game = self
            .pick(
                games.into_iter().filter_map(Listing::raced).collect(),
                |game| game.title.into(),
            )
            .await?;
        let mut choices = Choices::new();
        for option in game
            .race_options()
            .iter()
            .filter(|option| option.ranks_any_value())
        {
            choices.insert(option.name.into(), self.value_of(game, option).await?);
        }
        let proposal = Proposal {
            game,
            options: Options::resolve(game.race_options(), &choices)?,
            minutes: Proposal::RACE_MINUTES,
            class: None,
            programs: false,
        };
        Ok(Command::Race {
            proposal,
            part: Part::Racer,
        })
    }

    /// Asks for the rival and for the options that count for a leaderboard. `play` takes the others.
    async fn setup(&mut self, game: &'static Listing) -> Result<Setup> {
        let mut rivals = Rival::offered(game);
        rivals.sort_by_key(|rival| *rival != Rival::usual(game));
        let label = |rival: &Rival| match rival {
            Rival::Nobody => t::PLAY_ALONE.into(),
            _ => rival.label(),
        };
        let rival = self.pick(rivals, label).await?;

        let game = rival.form_of(game);
        let mut choices = Choices::new();
        for option in rival.open_options(game) {
            if option.ranks_any_value() {
                choices.insert(option.name.into(), self.value_of(game, option).await?);
            }
        }
        Ok(Setup::new(game, rival, choices)?)
    }
}
