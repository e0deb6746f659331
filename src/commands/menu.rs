//! A numbered menu that stands in for the lobby, for screen readers and plain terminals.

use super::{Command, Console, Request, Result, account, one};
use crate::games::{Choices, Listing, Options};
use crate::lobby::{Rival, Setup, TableSummary};
use crate::model::{Lang, Prefs, SECRET_LENGTH, Word};
use crate::service::{Visitor, words};
use crate::store::Leaderboard;
use crate::term::Stop;
use crate::text::{Code, Msg, t};

#[derive(Clone, Copy)]
enum Item {
    Play(&'static Listing),
    Resume,
    Code,
    Daily,
    Tournaments,
    Watch,
    Top,
    History,
    SignIn,
    SignUp,
    Rename,
    Language,
    Quit,
}

pub async fn run(console: &mut Console<'_>, visitor: &mut Visitor) -> Result {
    console
        .say(t::MENU_WELCOME.with("name", &visitor.account.name))
        .await?;
    if !visitor.arcade.config.welcome.is_empty() {
        console
            .say(Msg::verbatim(
                visitor.arcade.config.welcome.replace('\n', " "),
            ))
            .await?;
    }
    if let Some(other) = &visitor.namesake {
        console
            .say(t::NAMESAKE_LINE.with("name", &other.name))
            .await?;
    }
    loop {
        match choose_and_do(console, visitor).await {
            Ok(true) => {}
            Ok(false) => return Ok(()),
            Err(Stop::Refused(refusal)) => console.refuse(&refusal).await?,
            Err(closed) => return Err(closed),
        }
    }
}

/// Lists the items and returns the one chosen, or else what was typed.
async fn offer<T: Clone>(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    items: &[(T, Msg)],
) -> Result<std::result::Result<T, String>> {
    let lines = (1..)
        .zip(items)
        .map(|(number, (_, label))| format!("{number}. {}", console.text(label.clone())));
    console.print(lines.collect::<Vec<_>>()).await?;
    let typed = console.ask(visitor, t::MENU_PROMPT, false).await?;
    let chosen = typed
        .trim()
        .parse()
        .ok()
        .and_then(|number: usize| items.get(number.checked_sub(1)?));
    Ok(chosen.map(|(item, _)| item.clone()).ok_or(typed))
}

async fn pick<T: Clone>(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    items: &[(T, Msg)],
) -> Result<T> {
    if let [(only, _)] = items {
        return Ok(only.clone());
    }
    let mut items: Vec<_> = items
        .iter()
        .map(|(item, label)| (Some(item.clone()), label.clone()))
        .collect();
    items.push((None, t::MENU_BACK.into()));
    let chosen = offer(console, visitor, &items)
        .await?
        .map_err(|_| Code::Usage.because(t::MENU_NO_SUCH))?;
    Ok(chosen.ok_or(Code::Refused.because(t::MENU_AGAIN))?)
}

async fn pick_variant(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    game: &Listing,
) -> Result<Options> {
    let variants: Vec<_> = game
        .variants()
        .into_iter()
        .map(|options| (options.clone(), game.heading(&options)))
        .collect();
    pick(console, visitor, &variants).await
}

/// Returns whether to offer the menu again.
async fn choose_and_do(console: &mut Console<'_>, visitor: &mut Visitor) -> Result<bool> {
    let games: Vec<(_, Msg)> = visitor
        .games()
        .into_iter()
        .map(|game| (game, game.title.into()))
        .collect();
    let mut items: Vec<_> = games
        .iter()
        .map(|(game, title)| (Item::Play(game), title.clone()))
        .collect();
    let others = [
        (Item::Resume, t::MENU_RESUME),
        (Item::Code, t::MENU_CODE),
        (Item::Watch, t::TAB_WATCH),
        (Item::Top, t::TAB_LEADERBOARDS),
        (Item::History, t::TAB_HISTORY),
        (Item::SignIn, t::SIGN_IN),
        (
            Item::SignUp,
            if visitor.account.guest {
                t::KEEP_ACCOUNT
            } else {
                t::NEW_ACCOUNT
            },
        ),
        (Item::Rename, t::CHANGE_NAME),
        (Item::Language, t::SETTING_LANGUAGE),
        (Item::Daily, t::TODAYS_PUZZLES),
        (Item::Tournaments, t::TOURNAMENT),
        (Item::Quit, t::MENU_QUIT),
    ];
    items.extend(others.map(|(item, label)| (item, label.into())));
    let command = match offer(console, visitor, &items).await? {
        Err(typed) if words::is_quit(&typed) => return Ok(false),
        Err(typed) if typed.trim().is_empty() => return Ok(true),
        Err(typed) => Request::parse(typed.as_bytes(), typed.len()).command?,
        Ok(Item::Quit) => return Ok(false),
        Ok(Item::Play(game)) => Command::Play(Box::new(setup(console, visitor, game).await?)),
        Ok(Item::Resume) => Command::Resume { code: None },
        Ok(Item::Code) => match console.ask(visitor, t::FIELD_CODE, false).await? {
            code if code.trim().len() < SECRET_LENGTH => Command::Join { code },
            code => Command::Link { code: Some(code) },
        },
        Ok(Item::Daily) => {
            let solo: Vec<_> = games
                .into_iter()
                .filter(|(game, _)| game.is_solo())
                .collect();
            Command::Daily(Some(pick(console, visitor, &solo).await?))
        }
        Ok(Item::Tournaments) => {
            one(console, visitor, Command::Tournaments).await?;
            Command::Enter {
                code: console.ask(visitor, t::FIELD_CODE, false).await?,
            }
        }
        Ok(Item::History) => Command::History {
            name: None,
            limit: 10,
        },
        Ok(Item::Top) => {
            let game = pick(console, visitor, &games).await?;
            let board = Leaderboard::featured(game, &pick_variant(console, visitor, game).await?);
            Command::Top {
                board,
                daily: false,
                limit: 10,
            }
        }
        Ok(Item::Watch) => {
            let describe = |table: &TableSummary| {
                let words = Msg::joined(table.config.game.title, words::table(table, console.lang));
                (table.config.code.as_str().to_owned(), words)
            };
            let tables: Vec<_> = visitor
                .arcade
                .lobby
                .overview()
                .borrow()
                .live
                .iter()
                .take(20)
                .map(describe)
                .collect();
            if tables.is_empty() {
                return Err(Code::NotFound.because(t::NOTHING_ON).into());
            }
            Command::Watch {
                target: pick(console, visitor, &tables).await?,
            }
        }
        Ok(Item::SignIn) => return account::sign_in(console, visitor).await.map(|()| true),
        Ok(Item::SignUp) => return account::sign_up(console, visitor).await.map(|()| true),
        Ok(Item::Rename) => {
            let name = console.ask(visitor, t::FIELD_NAME, false).await?;
            visitor.rename(&name).await?;
            Command::Whoami
        }
        Ok(Item::Language) => {
            let languages: Vec<_> = Lang::all()
                .map(|lang| (lang, Msg::verbatim(&*t::LANGUAGE_NAME.text(lang))))
                .collect();
            (console.lang, visitor.asked_lang) = (pick(console, visitor, &languages).await?, None);
            visitor.set_prefs(Prefs {
                lang: Some(console.lang),
                ..visitor.account.prefs.clone()
            });
            return Ok(true);
        }
    };
    one(console, visitor, command).await.map(|()| true)
}

/// Asks for the rival and for the options that count for a leaderboard. `play` takes the others.
async fn setup(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    game: &'static Listing,
) -> Result<Setup> {
    let mut offered = Rival::offered(game);
    offered.sort_by_key(|rival| *rival != Rival::usual(game));
    let rivals: Vec<_> = offered
        .into_iter()
        .map(|rival| (rival.clone(), rival.label()))
        .collect();
    let (rival, mut choices) = (pick(console, visitor, &rivals).await?, Choices::new());
    let fixed = |name| {
        rival == Rival::Local
            && game
                .one_keyboard
                .iter()
                .any(|(option, _)| option.name == name)
    };
    for option in game
        .options
        .iter()
        .filter(|option| option.ranks_any_value() && !fixed(option.name))
    {
        let values: Vec<_> = option
            .values()
            .into_iter()
            .map(|value| (value, option.show(value)))
            .collect();
        choices.insert(
            option.name.into(),
            pick(console, visitor, &values).await?.into(),
        );
    }
    Ok(Setup::new(game, rival, choices)?)
}
