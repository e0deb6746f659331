//! Reads a command line.

mod errors;
mod per_game;

use clap::{Arg, ArgAction, FromArgMatches, Subcommand, value_parser};

use super::admin::{AdminCommand, HomeworkCommand, TournamentCommand};
use crate::games::{self, Listing};
use crate::lobby::Setup;
use crate::model::{Lang, TableCode};
use crate::service::{Leaderboard, Part, Proposal};
use crate::text::{Code, Refusal, t};
pub use errors::choose;
use errors::translate;
pub use per_game::game_named;
use per_game::{homework, long_flag, per_game, per_raced_game, proposal, race, setup, top};

/// The most rows that a report prints.
const MOST_ROWS: i64 = 10_000;
/// The longest tournament: a week.
const MOST_MINUTES: i64 = 7 * 24 * 60;

const MOST_RACE_MINUTES: i64 = 120;

#[derive(Subcommand)]
pub enum Command {
    #[command(name = "menu")]
    Lobby,
    #[command(skip)]
    Play(Box<Setup>),
    #[command(skip)]
    Top {
        board: Leaderboard,
        daily: bool,
        limit: u32,
    },
    #[command(skip)]
    Daily(Option<&'static Listing>),
    Tournaments,
    #[command(skip)]
    Race {
        proposal: Proposal,
        part: Part,
    },
    Races,
    Homework {
        code: Option<TableCode>,
    },
    Enter {
        code: TableCode,
    },
    Class {
        name: Option<String>,
    },
    Join {
        code: TableCode,
    },
    Decline {
        code: TableCode,
    },
    Watch {
        #[arg(value_name = "CODE|NAME")]
        target: String,
    },
    Tv,
    Resume {
        code: Option<String>,
    },
    Replay {
        #[arg(value_name = "MATCH")]
        id: i64,
    },
    Review {
        #[arg(value_name = "MATCH")]
        id: i64,
    },
    Retry {
        #[arg(value_name = "MATCH")]
        id: i64,
        step: usize,
    },
    Badges {
        name: Option<String>,
    },
    Rivals {
        name: Option<String>,
    },
    Album,
    Games,
    Decks,
    Tables,
    History {
        name: Option<String>,
        #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=MOST_ROWS))]
        limit: u32,
    },
    Profile {
        name: Option<String>,
    },
    Whoami,
    Keys,
    Link {
        code: Option<String>,
    },
    Unlink {
        key: String,
    },
    Help {
        topic: Option<String>,
    },
    #[command(skip)]
    Admin {
        command: AdminCommand,
    },
}

/// The flags that go with any command. They hold even if the rest is wrong.
#[derive(Clone, Copy, Default)]
pub struct Format {
    pub json: bool,
    pub plain: bool,
    pub lang: Option<Lang>,
}

pub struct Request {
    pub format: Format,
    pub command: Result<Command, Refusal>,
}

impl Request {
    pub fn parse(line: &[u8], longest: usize) -> Self {
        let text = String::from_utf8_lossy(&line[..line.len().min(longest)]);
        let problem = match shlex::split(&text) {
            _ if line.len() > longest => t::LINE_TOO_LONG,
            Some(words) => return Self::of_words(words),
            None => t::OPEN_QUOTE,
        };
        let words = text.split_whitespace().map(String::from).collect();
        let mut format = Self::of_words(words).format;
        format.json |= line.ends_with(b" --json");
        Self {
            format,
            command: Err(Code::Usage.because(problem)),
        }
    }

    pub fn of_words(words: Vec<String>) -> Self {
        let mut format = Format::default();
        let mut rest = Vec::new();
        let mut problem = None;
        let mut help = false;
        let mut words = words.into_iter().skip_while(|word| word == "--");
        while let Some(word) = words.next() {
            let (flag, value) = match word.split_once('=') {
                Some((flag, value)) => (flag, Some(value.to_owned())),
                None => (word.as_str(), None),
            };
            match (flag, value) {
                ("--json", None) => format.json = true,
                ("--plain", None) => format.plain = true,
                ("--help" | "-h", None) => help = true,
                ("--lang", value) => {
                    let value = value.or_else(|| words.next()).unwrap_or_default();
                    match choose("lang", &value.to_lowercase()) {
                        Ok(lang) => format.lang = Some(lang),
                        Err(refusal) => problem = Some(refusal),
                    }
                }
                ("--", None) => rest.extend([word].into_iter().chain(words.by_ref())),
                _ => rest.push(word),
            }
        }
        let command = match problem {
            Some(refusal) => Err(refusal),
            None if help => {
                let game = rest.get(1).filter(|word| games::find(word).is_some());
                let topic = game.or(rest.first()).cloned();
                Ok(Command::Help { topic })
            }
            None => command(rest),
        };
        Self { format, command }
    }
}

/// Every command, with all that is below it.
pub(super) fn tree() -> clap::Command {
    let mut tree = trunk();
    tree.build();
    tree
}

/// The large branches are built only when a line leads into them, which saves a login a tenth of its work.
fn trunk() -> clap::Command {
    Command::augment_subcommands(clap::Command::new("arcade"))
        .subcommands([
            clap::Command::new("play").defer(play_branch),
            clap::Command::new("top").defer(top_branch),
            clap::Command::new("race").defer(race_branch),
            clap::Command::new("daily").arg(Arg::new("GAME")),
        ])
        // It is read only to be refused with a reason.
        .mut_subcommand("homework", |homework| homework.arg(long_flag("seed")))
        .subcommand(clap::Command::new("admin").defer(admin_branch))
        .no_binary_name(true)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .args_override_self(true)
}

fn play_branch(play: clap::Command) -> clap::Command {
    let seed = long_flag("seed").value_parser(value_parser!(u64));
    let flags = [
        long_flag("vs"),
        long_flag("seat").value_parser(["1", "2"]),
        long_flag("clock"),
        long_flag("names"),
        seed.allow_negative_numbers(true),
    ];
    per_game(play, &flags)
}

fn top_branch(top: clap::Command) -> clap::Command {
    let limit = long_flag("limit").value_parser(value_parser!(u32).range(1..=MOST_ROWS));
    let flags = [
        long_flag("by"),
        long_flag("period"),
        long_flag("class"),
        long_flag("daily").action(ArgAction::SetTrue),
        limit.default_value("10"),
    ];
    per_game(top, &flags)
}

fn race_branch(race: clap::Command) -> clap::Command {
    let flags = [
        long_flag("minutes").value_parser(value_parser!(u32).range(1..=MOST_RACE_MINUTES)),
        long_flag("class"),
        long_flag("programs").action(ArgAction::SetTrue),
        long_flag("watch").action(ArgAction::SetTrue),
        long_flag("seed").allow_negative_numbers(true),
    ];
    per_raced_game(race, &flags)
}

pub fn admin_branch(admin: clap::Command) -> clap::Command {
    let minutes = long_flag("minutes").value_parser(value_parser!(u32).range(1..=MOST_MINUTES));
    let create = [
        minutes.required(true),
        long_flag("class"),
        long_flag("programs").action(ArgAction::SetTrue),
    ];
    let set = [
        long_flag("due").required(true),
        long_flag("goal")
            .value_parser(value_parser!(i64))
            .allow_negative_numbers(true),
        long_flag("seed").allow_negative_numbers(true),
    ];
    let create = per_game(clap::Command::new("create"), &create);
    let set = per_game(clap::Command::new("set"), &set).arg(Arg::new("CLASS").required(true));
    AdminCommand::augment_subcommands(admin)
        .subcommand_required(true)
        .mut_subcommand("tournament", |tournament| tournament.subcommand(create))
        .mut_subcommand("homework", |homework| homework.subcommand(set))
}

fn command(words: Vec<String>) -> Result<Command, Refusal> {
    if words.is_empty() {
        return Ok(Command::Lobby);
    }
    let translate = |error| translate(&error, &words);
    let matches = trunk().try_get_matches_from(&words).map_err(translate)?;
    let mut path = Vec::new();
    let mut above = &matches;
    let mut flags = &matches;
    while let Some((name, below)) = flags.subcommand() {
        path.push(name);
        above = flags;
        flags = below;
    }
    match path[..] {
        ["play", game] => Ok(Command::Play(Box::new(setup(game_named(game)?, flags)?))),
        ["top", game] => top(game_named(game)?, flags),
        ["race", game] => race(game_named(game)?, flags),
        ["daily"] => {
            let typed = flags.get_one::<String>("GAME").map(String::as_str);
            Ok(Command::Daily(typed.map(game_named).transpose()?))
        }
        ["admin", "tournament", "create", game] => {
            let command = TournamentCommand::Create(proposal(game_named(game)?, flags)?);
            let command = AdminCommand::Tournament { command };
            Ok(Command::Admin { command })
        }
        ["admin", "homework", "set", game] => {
            let class = above.get_one("CLASS").cloned().unwrap_or_default();
            let command = HomeworkCommand::Set(homework(class, game_named(game)?, flags)?);
            Ok(Command::Admin {
                command: AdminCommand::Homework { command },
            })
        }
        ["admin", ..] if let Some(admin) = matches.subcommand_matches("admin") => {
            let command = AdminCommand::from_arg_matches(admin).map_err(translate)?;
            Ok(Command::Admin { command })
        }
        ["homework"] if flags.contains_id("seed") => {
            Err(Code::Usage.because(t::HOMEWORK_HAS_NO_SEED))
        }
        _ => Command::from_arg_matches(&matches).map_err(translate),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::CATALOG;
    use crate::seeded;
    use crate::testing::usage;

    fn refusal(line: &str) -> String {
        let refusal = Request::parse(line.as_bytes(), 100).command.err().unwrap();
        format!("{} {}", refusal.exit_status(), refusal.why.text(Lang::En))
    }

    #[test]
    fn bad_usage_gets_one_sentence_and_a_suggestion() {
        let game = CATALOG[0].id;
        let solo = CATALOG.iter().find(|game| game.is_solo()).unwrap().id;
        let lines = [
            "hstory".into(),
            "play".into(),
            format!("play {game}x"),
            format!("play {game} --sed 1"),
            format!("play {game} --seat 3"),
            format!("play {game} --clock fast"),
            format!("play {game} --vs bot:genius"),
            format!("play {game} --names a,b"),
            format!("play {solo} --vs local"),
            format!("play {solo} --size 9"),
            format!("top {game} --by win"),
            format!("top {game} --period weak"),
            "history --limit 0".into(),
            "history --limit".into(),
            "join".into(),
            "games extra".into(),
            "games --lang fr".into(),
            "admin".into(),
            "admin kik ana".into(),
            "join 'abc".into(),
            "x".repeat(101),
        ];
        let answers = lines.map(|line: String| format!("{line:.40}\n  {}", refusal(&line)));
        insta::assert_snapshot!(answers.join("\n"));
    }

    /// A line may be added to the snapshot, and never taken from it.
    #[test]
    fn the_commands_and_their_flags_are_kept() {
        insta::assert_snapshot!(usage(&tree(), ""));
    }

    #[test]
    fn the_format_holds_even_when_the_command_is_wrong() {
        let too_long = format!("--lang=pt join {} --json", "x".repeat(100));
        for line in [
            "--lang=pt nonsense --json",
            "--lang=pt join 'abc --json",
            &too_long,
        ] {
            let format = Request::parse(line.as_bytes(), 100).format;
            assert!(format.json && format.lang == Some(Lang::Pt), "{line}");
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_line_is_a_command_or_a_harmless_sentence(
            words in prop::collection::vec(prop::sample::select(vec![
                "play", "top", "admin", "ban", CATALOG[0].id, "--vs", "--clock", "--for", "--", "-", "'", "\x1b[2J", "1+", "é", "--lang", "=",
            ]), 0..7),
        ) {
            if let Err(refusal) = Request::parse(words.join(" ").as_bytes(), 100).command {
                prop_assert!(!refusal.why.text(Lang::Es).contains(char::is_control));
            }
        }
    }
}
