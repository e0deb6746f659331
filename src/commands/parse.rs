//! Reads a command line. clap does the work; its errors are put into the reader's language.

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgMatches, FromArgMatches, Subcommand, value_parser};

use super::AdminCommand;
use crate::games::{self, CATALOG, Choices, Clock, Kind, Listing, Options};
use crate::lobby::{Rival, Setup};
use crate::model::{Lang, Period, Seat, Word};
use crate::store::Leaderboard;
use crate::text::{Code, Phrase, Refusal, t};

/// The most rows that a report prints.
const MOST_ROWS: i64 = 10_000;

#[derive(Subcommand)]
pub enum Command {
    #[command(name = "menu")]
    Lobby,
    #[command(skip)]
    Play(Box<Setup>),
    #[command(skip)]
    Top(Leaderboard, u32),
    Join {
        code: String,
    },
    Decline {
        code: String,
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
    Games,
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
    Admin {
        #[command(subcommand)]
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
        let (words, problem) = match shlex::split(&text) {
            Some(words) if line.len() <= longest => return Self::of_words(words),
            _ if line.len() > longest => (text.split_whitespace(), t::LINE_TOO_LONG),
            _ => (text.split_whitespace(), t::OPEN_QUOTE),
        };
        let mut format = Self::of_words(words.map(String::from).collect()).format;
        format.json |= line.ends_with(b" --json");
        Self {
            format,
            command: Err(Code::Usage.because(problem)),
        }
    }

    pub fn of_words(words: Vec<String>) -> Self {
        let (mut format, mut rest, mut problem, mut help) =
            (Format::default(), Vec::new(), None, false);
        let mut words = words.into_iter().skip_while(|word| word == "--");
        while let Some(word) = words.next() {
            match word
                .split_once('=')
                .map_or((word.as_str(), None), |(flag, value)| (flag, Some(value)))
            {
                ("--json", None) => format.json = true,
                ("--plain", None) => format.plain = true,
                ("--help" | "-h", None) => help = true,
                ("--lang", value) => {
                    let value = value
                        .map(String::from)
                        .or_else(|| words.next())
                        .unwrap_or_default();
                    match choose("lang", &value.to_lowercase()) {
                        Ok(lang) => format.lang = Some(lang),
                        Err(refusal) => problem = Some(refusal),
                    }
                }
                ("--", None) => rest.extend(std::iter::once(word).chain(words.by_ref())),
                _ => rest.push(word),
            }
        }
        let command = match problem {
            Some(refusal) => Err(refusal),
            None if help => {
                let game = rest.get(1).filter(|word| games::find(word).is_some());
                Ok(Command::Help {
                    topic: game.or(rest.first()).cloned(),
                })
            }
            None => command(rest),
        };
        Self { format, command }
    }
}

fn valued(name: &'static str) -> Arg {
    Arg::new(name).long(name)
}

/// A subcommand for each game, with its options and `common`.
fn per_game(name: &'static str, common: impl Fn() -> Vec<Arg>) -> clap::Command {
    let game = |game: &'static Listing| {
        let options = game.options.iter().map(|option| match option.kind {
            Kind::Flag => valued(option.name)
                .num_args(0..=1)
                .default_missing_value("on"),
            _ => valued(option.name).allow_negative_numbers(true),
        });
        clap::Command::new(game.id).args(options).args(common())
    };
    clap::Command::new(name)
        .subcommand_required(true)
        .subcommands(CATALOG.iter().map(game))
}

pub fn tree() -> clap::Command {
    let play = || {
        let seed = valued("seed")
            .allow_negative_numbers(true)
            .value_parser(value_parser!(u64));
        vec![
            valued("vs"),
            valued("seat").value_parser(["1", "2"]),
            valued("clock"),
            valued("names"),
            seed,
        ]
    };
    let top = || {
        let limit = valued("limit")
            .default_value("10")
            .value_parser(value_parser!(u32).range(1..=MOST_ROWS));
        vec![valued("by"), valued("period"), limit]
    };
    Command::augment_subcommands(clap::Command::new("arcade"))
        .subcommands([per_game("play", play), per_game("top", top)])
        .no_binary_name(true)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .args_override_self(true)
}

fn command(words: Vec<String>) -> Result<Command, Refusal> {
    if words.is_empty() {
        return Ok(Command::Lobby);
    }
    let translate = |error| translate(&error, &words);
    let matches = tree().try_get_matches_from(&words).map_err(translate)?;
    let for_game = matches.subcommand().and_then(|(name, matches)| {
        let (game, flags) = matches.subcommand()?;
        Some((name, games::find(game)?, flags))
    });
    match for_game {
        Some(("play", game, flags)) => Ok(Command::Play(Box::new(setup(game, flags)?))),
        Some(("top", game, flags)) => Ok(Command::Top(
            leaderboard(game, flags)?,
            flags.get_one("limit").copied().unwrap_or(10),
        )),
        _ => Command::from_arg_matches(&matches).map_err(translate),
    }
}

fn choices(game: &Listing, flags: &ArgMatches) -> Choices {
    game.options
        .iter()
        .filter_map(|option| {
            Some((
                option.name.to_owned(),
                flags.get_one::<String>(option.name)?.clone(),
            ))
        })
        .collect()
}

fn not_among(flag: &str, typed: &str, known: &[&str]) -> Refusal {
    let why = t::OPTION_CHOICE
        .with("option", flag)
        .with("value", typed)
        .with("choices", known.join(", "));
    Refusal::unknown(why, typed, known.iter().copied())
}

fn choose<T: Word>(flag: &str, typed: &str) -> Result<T, Refusal> {
    T::from_word(typed)
        .ok_or_else(|| not_among(flag, typed, &T::all().map(T::word).collect::<Vec<_>>()))
}

fn setup(game: &'static Listing, flags: &ArgMatches) -> Result<Setup, Refusal> {
    let flag = |name| flags.get_one::<String>(name).map(String::as_str);
    let rival = flag("vs").map_or(Ok(Rival::usual(game)), |typed| Rival::parse(game, typed))?;
    let mut setup = Setup::new(game, rival, choices(game, flags))?;
    setup.seed = flags.get_one("seed").copied();
    setup.seat = flag("seat").and_then(|seat| Seat::from_number(seat.parse().ok()?));
    setup.names = flag("names").map(Setup::parse_names).transpose()?;
    setup.clock = match flag("clock") {
        None => setup.clock,
        Some("off") => None,
        Some(typed) => Some(
            Clock::parse(typed)
                .ok_or_else(|| Code::Usage.because(t::BAD_CLOCK.with("value", typed)))?,
        ),
    };
    if game.is_solo() && (setup.clock.is_some() || setup.seat == Some(Seat::Second)) {
        return Err(Code::Usage.because(t::SOLO_HAS_NO_RIVAL.with("game", game.title)));
    }
    if setup.names.is_some() && setup.rival != Rival::Local {
        return Err(Code::Usage.because(t::NAMES_NEED_LOCAL));
    }
    Ok(setup)
}

fn leaderboard(game: &'static Listing, flags: &ArgMatches) -> Result<Leaderboard, Refusal> {
    let options = Options::resolve(game.options, &choices(game, flags))?;
    if !game.ranks(&options) {
        return Err(Code::Refused.because(t::PRACTICE_HAS_NO_BOARD));
    }
    let mut board = Leaderboard::main(game, &options);
    board.period = flags
        .get_one::<String>("period")
        .map_or(Ok(Period::All), |typed| choose("period", typed))?;
    if let Some(typed) = flags.get_one::<String>("by") {
        let known: Vec<_> = game.rankings.iter().map(|ranking| ranking.id).collect();
        board.ranking = *game
            .rankings
            .iter()
            .find(|ranking| ranking.id == typed)
            .ok_or_else(|| not_among("by", typed, &known))?;
    }
    Ok(board)
}

fn translate(error: &clap::Error, words: &[String]) -> Refusal {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) => text.clone(),
        Some(ContextValue::Strings(texts)) => texts.join(", "),
        _ => String::new(),
    };
    let tree = tree();
    let deepest = words.iter().fold(&tree, |command, word| {
        command.find_subcommand(word).unwrap_or(command)
    });
    let below = || deepest.get_subcommands().map(clap::Command::get_name);
    let (argument, value) = (
        context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue),
    );
    let flag = argument.split(" <").next().unwrap_or_default();
    let say = |phrase: Phrase, word: &str| phrase.with("word", word).with("command", &words[0]);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let typed = context(ContextKind::InvalidSubcommand);
            let phrase = if matches!(deepest.get_name(), "play" | "top") {
                t::UNKNOWN_GAME
            } else {
                t::UNKNOWN_COMMAND
            };
            Refusal::unknown(say(phrase, &typed), &typed, below())
        }
        ErrorKind::UnknownArgument => {
            let own = deepest.get_arguments().filter_map(Arg::get_long);
            let flags: Vec<_> = own
                .chain(["json", "plain", "lang"])
                .map(|flag| format!("--{flag}"))
                .collect();
            let bare = |flag: &str| flag.trim_start_matches('-').to_owned();
            let close = |known: &&String| {
                crate::model::nearest(&bare(flag), [bare(known).as_str()]).is_some()
            };
            Refusal::unknown(
                say(t::UNKNOWN_ARGUMENT, flag),
                flag,
                flags.iter().filter(close).map(String::as_str),
            )
        }
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            Code::Usage.because(say(
                t::MISSING_CHOICE,
                &below().collect::<Vec<_>>().join(", "),
            ))
        }
        ErrorKind::MissingRequiredArgument => Code::Usage.because(
            t::MISSING_ARGUMENT
                .with("command", deepest.get_name())
                .with("word", argument.replace(['<', '>', '.'], "")),
        ),
        ErrorKind::InvalidValue if value.is_empty() => {
            Code::Usage.because(say(t::MISSING_VALUE, flag))
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            Code::Usage.because(say(t::BAD_VALUE, flag).with("value", value))
        }
        _ => Code::Usage.because(say(t::UNKNOWN_ARGUMENT, flag)),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn refusal(line: &str) -> String {
        let refusal = Request::parse(line.as_bytes(), 100).command.err().unwrap();
        format!("{} {}", refusal.exit_status(), refusal.why.text(Lang::En))
    }

    #[test]
    fn bad_usage_gets_one_sentence_and_a_suggestion() {
        let (game, solo) = (
            CATALOG[0].id,
            CATALOG.iter().find(|game| game.is_solo()).unwrap().id,
        );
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

    #[test]
    fn the_format_holds_even_when_the_command_is_wrong() {
        let format = Request::parse(b"--lang=pt nonsense --json", 100).format;
        assert!(format.json && format.lang == Some(Lang::Pt));
    }

    proptest! {
        #![proptest_config(crate::seeded(300))]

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
