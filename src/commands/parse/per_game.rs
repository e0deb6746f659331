//! The commands whose flags come from what each game declares.

use clap::{Arg, ArgMatches};

use super::Command;
use super::errors::{choose, not_among};
use crate::commands::admin::HomeworkRequest;
use crate::games::{self, CATALOG, Choices, Clock, Kind, Listing, Opt, Options, Ranking};
use crate::lobby::{Rival, Setup};
use crate::model::{Period, Seat};
use crate::service::{Leaderboard, Part, Proposal};
use crate::text::{Code, Refusal, t};

pub(super) fn long_flag(name: &'static str) -> Arg {
    Arg::new(name).long(name)
}

/// A subcommand for each game, with its options and `common`.
pub(super) fn per_game(command: clap::Command, common: &[Arg]) -> clap::Command {
    with_options(command, common, |game| game.options)
}

pub(super) fn per_raced_game(command: clap::Command, common: &[Arg]) -> clap::Command {
    let command = with_options(command, common, |game| {
        game.raced().unwrap_or(game).race_options()
    });
    // The others are read only to be refused by name.
    CATALOG.iter().fold(command, |command, game| {
        command.mut_subcommand(game.id, |one| one.hide(game.raced().is_none()))
    })
}

fn with_options(
    command: clap::Command,
    common: &[Arg],
    options_of: fn(&'static Listing) -> &'static [Opt],
) -> clap::Command {
    let game = |game: &'static Listing| {
        let options = options_of(game).iter().map(|option| match option.kind {
            Kind::Flag => long_flag(option.name)
                .num_args(0..=1)
                .default_missing_value("on"),
            _ => long_flag(option.name).allow_negative_numbers(true),
        });
        clap::Command::new(game.id).args(options).args(common)
    };
    command
        .subcommand_required(true)
        .subcommands(CATALOG.iter().map(game))
}

pub fn game_named(typed: &str) -> Result<&'static Listing, Refusal> {
    let known = CATALOG.iter().map(|game| game.id);
    games::find(typed)
        .ok_or_else(|| Refusal::unknown(t::UNKNOWN_GAME.with("word", typed), typed, known))
}

fn choices(options: &[Opt], flags: &ArgMatches) -> Choices {
    let names = options.iter().map(|option| option.name);
    let choice = |name: &str| Some((name.to_owned(), flags.get_one::<String>(name)?.clone()));
    names.filter_map(choice).collect()
}

pub(super) fn setup(game: &'static Listing, flags: &ArgMatches) -> Result<Setup, Refusal> {
    let flag = |name| flags.get_one::<String>(name).map(String::as_str);
    let mut setup = match flag("vs") {
        Some(typed) => Setup::new(
            game,
            Rival::parse(game, typed)?,
            choices(game.options, flags),
        )?,
        None => Setup::usual(game, choices(game.options, flags))?,
    };
    let game = setup.game;
    setup.seed = flags.get_one("seed").copied();
    setup.seat = flag("seat").and_then(|seat| Seat::from_number(seat.parse().ok()?));
    setup.names = flag("names").map(Setup::parse_names).transpose()?;
    setup.clock = match flag("clock") {
        None => setup.clock,
        Some("off") => None,
        Some(typed) => {
            let refusal = || Code::Usage.because(t::BAD_CLOCK.with("value", typed));
            Some(Clock::parse(typed).ok_or_else(refusal)?)
        }
    };
    if game.is_solo() && (setup.clock.is_some() || setup.seat == Some(Seat::Second)) {
        return Err(Code::Usage.because(t::SOLO_HAS_NO_RIVAL.with("game", game.title)));
    }
    if setup.names.is_some() && setup.rival != Rival::Local {
        return Err(Code::Usage.because(t::NAMES_NEED_LOCAL));
    }
    Ok(setup)
}

pub(super) fn proposal(game: &'static Listing, flags: &ArgMatches) -> Result<Proposal, Refusal> {
    let Setup { game, options, .. } = Setup::usual(game, choices(game.options, flags))?;
    Ok(Proposal {
        game,
        options,
        minutes: flags.get_one("minutes").copied().unwrap_or(1),
        class: flags.get_one("class").cloned(),
        programs: flags.get_flag("programs"),
    })
}

pub(super) fn homework(
    class: String,
    game: &'static Listing,
    flags: &ArgMatches,
) -> Result<HomeworkRequest, Refusal> {
    let Some(alone) = game.solo() else {
        let solo = Vec::from_iter(CATALOG.iter().filter_map(Listing::solo).map(|game| game.id));
        return Err(Code::Usage.because(t::HOMEWORK_IS_SOLO.with("games", solo.join(", "))));
    };
    if flags.contains_id("seed") {
        return Err(Code::Usage.because(t::HOMEWORK_HAS_NO_SEED));
    }
    let Setup { game, options, .. } =
        Setup::new(alone, Rival::Nobody, choices(game.options, flags))?;
    Ok(HomeworkRequest {
        class,
        game,
        options,
        due: flags.get_one("due").cloned().unwrap_or_default(),
        goal: flags.get_one("goal").copied(),
    })
}

pub(super) fn race(game: &'static Listing, flags: &ArgMatches) -> Result<Command, Refusal> {
    let Some(game) = game.raced() else {
        let raced = Vec::from_iter(
            CATALOG
                .iter()
                .filter_map(Listing::raced)
                .map(|game| game.id),
        );
        return Err(Code::Usage.because(
            t::CANNOT_BE_RACED
                .with("game", game.title)
                .with("games", raced.join(", ")),
        ));
    };
    if flags.contains_id("seed") {
        return Err(Code::Usage.because(t::RACE_HAS_NO_SEED));
    }
    let proposal = Proposal {
        game,
        options: Options::resolve(game.race_options(), &choices(game.race_options(), flags))?,
        minutes: flags
            .get_one("minutes")
            .copied()
            .unwrap_or(Proposal::RACE_MINUTES),
        class: flags.get_one("class").cloned(),
        programs: flags.get_flag("programs"),
    };
    Ok(Command::Race {
        proposal,
        part: if flags.get_flag("watch") {
            Part::Watcher
        } else {
            Part::Racer
        },
    })
}

pub(super) fn top(game: &'static Listing, flags: &ArgMatches) -> Result<Command, Refusal> {
    let choices = choices(game.options, flags);
    let by = flags.get_one::<String>("by");
    let has_ranking = |form: &&Listing| {
        form.rankings
            .iter()
            .any(|ranking| Some(ranking.id) == by.map(String::as_str))
    };
    let game = game
        .alone
        .filter(has_ranking)
        .unwrap_or(game.form(&choices));
    let options = game.resolve(&choices)?;
    if !game.ranks(&options) {
        return Err(Code::Refused.because(t::PRACTICE_HAS_NO_BOARD));
    }
    let mut board = Leaderboard::main(game, &options);
    board.period = match flags.get_one::<String>("period") {
        Some(typed) => choose("period", typed)?,
        None => Period::All,
    };
    if let Some(typed) = by {
        let known: Vec<_> = game.rankings.iter().map(|ranking| ranking.id).collect();
        let ranking = game.rankings.iter().find(|ranking| ranking.id == typed);
        board.ranking = *ranking.ok_or_else(|| not_among("by", typed, &known))?;
    }
    board.class = flags.get_one("class").cloned();
    let daily = flags.get_flag("daily");
    let limit = flags.get_one("limit").copied().unwrap_or(10);
    if daily && !game.has_daily {
        return Err(Code::Usage.because(t::NO_DAILY.with("game", game.title)));
    }
    if daily && board.ranking == Ranking::AVERAGE {
        return Err(Code::Usage.because(t::DAILY_HAS_NO_AVERAGE));
    }
    Ok(Command::Top {
        board,
        daily,
        limit,
    })
}
