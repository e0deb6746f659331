//! How results and tables are put into words, the same on a screen and in lines.

mod classroom;
mod collection;

use super::{Activity, GameRecord, Progress, Puzzle, Report};
use crate::games::decks::BUILT_IN;
use crate::games::{Deck, Item, ItemRecord, Listing, MatchKind, Occupant, RaceOrder, Ranking};
use crate::lobby::{Attendee, Entrant, Race, RaceStage, Racer, TournamentStage, TournamentView};
use crate::model::{BySeat, Lang, Period, Reason, Seat, Verdict, fold};
use crate::store::{Leaderboard, LeaderboardRow, RaceConfig, RatingChange, Recap, Tournament};
use crate::table::{MatchView, TableSummary};
use crate::text::{self, Msg, Phrase, t};

pub use classroom::*;
pub use collection::*;

/// Says that someone is to move.
pub fn turn_of(occupant: &Occupant) -> Msg {
    match occupant {
        Occupant::Bot(_) => t::IS_THINKING.with("name", occupant.label()),
        _ => t::TURN_OF.with("name", occupant.label()),
    }
}

/// What is said of a move that gave up a win or a draw.
pub fn blunder(thrown_away: Verdict) -> Msg {
    match thrown_away {
        Verdict::Win => t::THREW_WIN.into(),
        _ => t::THREW_DRAW.into(),
    }
}

/// How a match ended, once it has.
pub fn outcome(view: &MatchView) -> Option<Msg> {
    let game = view.config.game;
    let outcome = view.board.outcome()?;
    let named = |phrase: Phrase, seat| phrase.with("name", view.status.players[seat].label());
    let own = view.status.role.only_seat();
    let gave_up = |seat| {
        if own == Some(seat) {
            t::RESULT_YOU_GAVE_UP.into()
        } else {
            named(t::RESULT_RESIGNED, seat)
        }
    };
    let is_cut_short = game.is_solo()
        && outcome.reason != Reason::Played
        && (outcome.winner.is_none() || game.endless);
    let result = match outcome.winner {
        _ if outcome.reason == Reason::Aborted => return Some(t::RESULT_ABORTED.into()),
        Some(_) if view.config.race().is_some() && own.is_some() => t::RESULT_YOU_FINISHED.into(),
        Some(winner) if view.config.race().is_some() => named(t::RESULT_FINISHED, winner),
        None if view.config.race().is_some() && outcome.reason == Reason::Timeout => {
            t::RESULT_RACE_ENDED.into()
        }
        None if view.config.race().is_some() && outcome.reason == Reason::Resigned => {
            return Some(gave_up(Seat::First));
        }
        _ if is_cut_short && !game.keeps_score() && outcome.reason == Reason::Resigned => {
            return Some(gave_up(Seat::First));
        }
        _ if is_cut_short => t::RESULT_ENDED_EARLY.into(),
        _ if game.endless => t::RESULT_GAME_OVER.into(),
        Some(winner) if own == Some(winner) => t::RESULT_YOU_WIN.into(),
        Some(winner) => named(t::RESULT_WINS, winner),
        None if game.is_solo() => t::RESULT_GAME_OVER.into(),
        None => t::RESULT_DRAW.into(),
    };
    let detail = match (outcome.winner.map(Seat::other), outcome.reason) {
        _ if game.is_solo() => {
            let score = game.score.map(|score| score.with("n", outcome.scores[0]));
            score.map(|score| t::SENTENCE.with("text", score))
        }
        (Some(loser), Reason::Resigned) => Some(gave_up(loser)),
        (Some(loser), Reason::Timeout) => Some(named(t::RESULT_TIMEOUT, loser)),
        (Some(loser), Reason::Abandoned) => Some(named(t::RESULT_LEFT, loser)),
        _ => None,
    };
    Some(match detail {
        Some(detail) => Msg::spaced(result, detail),
        None => result,
    })
}

/// What a result means for a player, a sentence each.
pub fn report(game: &Listing, report: &Report) -> Vec<Msg> {
    let rating = report.rating.map(|RatingChange { before, after }| {
        let change = format!("{:+}", after.value() - before.value());
        t::RATING_CHANGE
            .with("rating", after.to_string())
            .with("change", change)
    });
    let best = report.best.as_ref().map(|row| {
        if report.is_daily {
            Msg::labelled(
                t::DAILY_PUZZLE,
                t::VALUE_AND_RANK
                    .with("value", game.rankings[0].show(row.value))
                    .with("rank", row.rank),
            )
        } else {
            own_best(game, row)
        }
    });
    let class = report.today.as_ref().map(|today| {
        let words = t::CLASS_TODAY
            .with("class", &today.class)
            .with("n", today.entries)
            .with("best", game.rankings[0].show(today.best));
        today.own_rank.into_iter().fold(words, |words, rank| {
            Msg::spaced(words, t::CLASS_TODAY_RANK.with("rank", rank))
        })
    });
    let parts = [rating, class, best, report.daily_limit.map(Msg::from)];
    parts.into_iter().flatten().collect()
}

/// A player's own row on a leaderboard.
pub fn own_best(game: &Listing, row: &LeaderboardRow) -> Msg {
    let phrase = if game.is_solo() {
        t::YOUR_BEST
    } else {
        t::YOUR_RANK
    };
    let value = game.rankings[0].show(row.value);
    phrase.with("value", value).with("rank", row.rank)
}

/// What stands in place of a leaderboard's rows while it has none.
pub fn empty_board(ranking: &Ranking) -> Msg {
    if *ranking == Ranking::AVERAGE {
        return t::AVERAGE_EMPTY.into();
    }
    t::BOARD_EMPTY.into()
}

/// A name on a leaderboard.
pub fn ranked_name(row: &LeaderboardRow, lang: Lang) -> String {
    if row.guest {
        return t::GUEST_NAME.with("name", &row.name).text(lang).into();
    }
    row.name.clone()
}

pub fn ranked_value(ranking: &Ranking, row: &LeaderboardRow, lang: Lang) -> String {
    let mark = if row.provisional { "?" } else { "" };
    format!("{}{mark}", ranking.show(row.value).text(lang))
}

/// A player's wins and losses in one game.
pub fn tally(record: &GameRecord) -> Msg {
    let GameRecord {
        wins,
        losses,
        draws,
        ..
    } = *record;
    if record.only_wins {
        return t::TALLY_WINS.with("won", wins);
    }
    if record.game.is_solo() {
        return t::TALLY_SOLO
            .with("won", wins)
            .with("played", wins + losses + draws);
    }
    t::TALLY
        .with("won", wins)
        .with("lost", losses)
        .with("drawn", draws)
}

/// A player's best in each variant of one game, or their rating.
pub fn bests(record: &GameRecord, lang: Lang) -> String {
    let best = |(board, row): &(Leaderboard, LeaderboardRow)| {
        let Leaderboard {
            game,
            options,
            ranking,
            ..
        } = board;
        let variant = game.variant_options().last();
        let label = variant.map_or(ranking.label.into(), |option| option.show_in(options));
        let value = ranked_value(ranking, row, lang);
        format!("{}: {value} (#{})", label.text(lang), row.rank)
    };
    record.bests.iter().map(best).collect::<Vec<_>>().join("  ")
}

/// A table's players, and the score if it is a solo one.
pub fn table(table: &TableSummary, lang: Lang) -> String {
    let game = table.config.game;
    let players = table.players.labels(lang).join(" - ");
    match game.score {
        Some(score) if game.is_solo() => {
            let score = score.with("n", table.scores[Seat::First]);
            format!("{players} · {}", score.text(lang))
        }
        _ => players,
    }
}

/// A finished match from one seat.
pub struct RecapWords {
    pub result: String,
    /// The rival, or a solo game's score.
    pub with: String,
    pub counts: String,
}

pub fn recap(recap: &Recap, seat: Seat, lang: Lang) -> RecapWords {
    let game = recap.config.game;
    let names = recap.players().labels(lang);
    let own = recap.seats.get(seat.index()).cloned().unwrap_or_default();
    let local = recap.config.kind == MatchKind::Local;
    let result = match own.verdict {
        Some(Verdict::Win | Verdict::Loss) if local => t::VERDICT_PLAYED,
        Some(Verdict::Win) => t::VERDICT_WIN,
        Some(Verdict::Loss) if game.is_solo() => t::VERDICT_NOT_WON,
        Some(Verdict::Loss) => t::VERDICT_LOSS,
        Some(Verdict::Draw) => t::VERDICT_DRAW,
        Some(Verdict::Void) | None => t::VERDICT_VOID,
    };
    let name = |seat: Seat| &names[seat.index()];
    let winner = recap.outcome().and_then(|outcome| outcome.winner);
    let with = match (winner, game.score) {
        (_, Some(score)) if names.len() < 2 => score.with("n", own.score),
        _ if names.len() < 2 => Msg::verbatim(""),
        (Some(winner), _) if local => t::BEAT
            .with("name", name(winner))
            .with("rival", name(winner.other())),
        _ if local => Msg::verbatim(names.join(" - ")),
        _ => t::AGAINST.with("name", name(seat.other())),
    };
    let moves = t::MOVES.with("n", own.moves).text(lang);
    let mut counts = vec![moves, text::duration(recap.time.since_start()).into()];
    if recap.helped {
        counts.push(t::HELPED.text(lang));
    } else if !own.ranked
        && recap.config.race().is_none()
        && recap.config.homework().is_none()
        && own.verdict != Some(Verdict::Void)
    {
        counts.push(t::PRACTICE.text(lang));
    }
    RecapWords {
        result: recap
            .place
            .map_or(result.into(), |place| t::PLACE.with("n", place))
            .text(lang)
            .into(),
        with: with.text(lang).into(),
        counts: counts.join(" · "),
    }
}

/// Whether a typed line asks to leave, in any language.
pub fn is_quit(line: &str) -> bool {
    ["quit", "salir", "sair"].contains(&fold(line).as_str())
}

pub fn is_help(line: &str) -> bool {
    ["help", "ayuda", "ajuda", "?"].contains(&fold(line).as_str())
}

/// The running score of a rematch, with `first`'s points first.
pub fn series(half_points: BySeat<u32>, first: Seat) -> Option<Msg> {
    if half_points == BySeat::default() {
        return None;
    }
    let points = |seat: Seat| (f64::from(half_points[seat]) / 2.0).to_string();
    Some(t::SERIES.with("score", [first, first.other()].map(points).join("-")))
}

pub fn period(board: &Leaderboard) -> Msg {
    if board.day.is_some() {
        return t::DAILY_PUZZLE.into();
    }
    span(board.period)
}

pub fn span(period: Period) -> Msg {
    Msg::from(match period {
        Period::All => t::PERIOD_ALL,
        Period::Week => t::PERIOD_WEEK,
        Period::Day => t::PERIOD_DAY,
    })
}

/// How far a player is with a daily puzzle.
pub fn progress(puzzle: &Puzzle) -> Msg {
    match (&puzzle.own, puzzle.progress) {
        (Some(row), _) => t::VALUE_AND_RANK
            .with("value", puzzle.board.ranking.show(row.value))
            .with("rank", row.rank),
        (_, Progress::New) => t::PUZZLE_NEW.into(),
        (_, Progress::Unfinished) => t::PUZZLE_UNFINISHED.into(),
        (_, Progress::Finished) => t::PUZZLE_FINISHED.into(),
    }
}

pub fn streak(puzzle: &Puzzle) -> Option<Msg> {
    (puzzle.streak > 0).then(|| t::STREAK.with("n", puzzle.streak))
}

pub fn activity(activity: Activity) -> Msg {
    match activity {
        Activity::Offline => Msg::verbatim(""),
        Activity::InTheLobby => t::IN_THE_LOBBY.into(),
        Activity::Playing(game) => game.title.into(),
    }
}

pub fn tournament(tournament: &Tournament) -> Msg {
    let heading = t::TOURNAMENT_HEADING.with("code", tournament.code.as_str());
    heading.with("game", tournament.game.heading(&tournament.options))
}

/// Whether a tournament is to come, running or over.
pub fn stage(view: &TournamentView) -> Msg {
    match view.stage {
        TournamentStage::Waiting => t::STAGE_WAITING.with("n", view.tournament.minutes),
        TournamentStage::Running => {
            t::STAGE_RUNNING.with("time", text::countdown(view.time_left()))
        }
        TournamentStage::Over => t::STAGE_OVER.into(),
    }
}

/// An entrant's points, or their best or mean result.
pub fn entrant_value(tournament: &Tournament, entrant: &Entrant) -> Msg {
    let shown = entrant.value.map(|value| tournament.ranking().show(value));
    shown.unwrap_or(Msg::verbatim("-"))
}

pub fn race(config: &RaceConfig) -> Msg {
    config.terms.game.race_heading(&config.terms.options)
}

/// How many are in a race, and whether it has started.
pub fn race_stage(race: &Race) -> Msg {
    let phrase = match race.stage() {
        RaceStage::Gathering | RaceStage::Countdown => t::RACERS_WAITING,
        RaceStage::Running => t::RACERS_RACING,
        RaceStage::Over => t::RACE_STAGE_OVER,
    };
    phrase.with("n", race.racers().len())
}

/// A racer's name, with a mark if a program has played for them.
pub fn racer(racer: &Racer) -> Msg {
    let phrase = if racer.program {
        t::PROGRAM_NAME
    } else {
        t::VERBATIM
    };
    phrase.with("text", &racer.player.name)
}

/// What the racer at `index` finished in, or else how far they have come, after any score that may be told.
pub fn run(race: &Race, index: usize, to: Attendee) -> Msg {
    let racer = &race.racers()[index];
    let game = race.config.terms.game;
    let run = match racer.run {
        run if !racer.has_finished() => Msg::verbatim(format!("{}%", run.progress.of(100))),
        run if game.race.order == RaceOrder::Moves => t::MOVES.with("n", run.moves),
        run => Msg::verbatim(text::to_the_tenth(run.time.since_start())),
    };
    match game.score.zip(race.score_of(index, to)) {
        // A percentage beside a score would read as a mark.
        Some((words, score)) if !racer.has_finished() => words.with("n", score),
        Some((words, score)) => Msg::joined(words.with("n", score), run),
        None => run,
    }
}

/// How often an item was missed, and for what.
pub fn misses(record: &ItemRecord) -> Msg {
    let count = t::MISSED_OF
        .with("missed", record.missed)
        .with("asked", record.asked);
    confusion(record).into_iter().fold(count, Msg::joined)
}

pub fn confusion(record: &ItemRecord) -> Option<Msg> {
    Some(t::CONFUSED_WITH.with("choice", record.confused_with.as_ref()?))
}

pub fn item(item: &Item) -> Msg {
    t::TERM_AND_ANSWER
        .with("term", &item.term)
        .with("answer", &item.answer)
}

/// Why each game that takes decks cannot be played on this one, if it cannot.
pub fn too_small_for(deck: &Deck, games: &[&Listing]) -> Vec<Msg> {
    let takers = games.iter().filter(|game| game.takes_decks());
    takers
        .filter_map(|game| Some(game.check(&game.usual_options().with_deck(deck)).err()?.why))
        .collect()
}

/// A built-in deck's title, or any other's name.
pub fn deck(name: &str) -> Msg {
    BUILT_IN
        .iter()
        .find(|(known, _)| *known == name)
        .map_or(Msg::verbatim(name), |(_, title)| (*title).into())
}

/// Where the racer at `index` stands.
pub fn place(race: &Race, index: usize) -> Msg {
    t::PLACE_OF
        .with("n", index + 1)
        .with("all", race.racers().len())
}

pub fn place_and_run(race: &Race, index: usize) -> Msg {
    Msg::joined(
        place(race, index),
        run(
            race,
            index,
            Attendee::in_lane(Some(race.racers()[index].lane)),
        ),
    )
}
