//! How results and tables are put into words, the same on a screen and in lines.

use super::{Progress, Puzzle};
use crate::games::{Level, Listing, Ranking};
use crate::lobby::{Entrant, Stage, Suggestion, TableSummary, TournamentView};
use crate::model::{Lang, Outcome, PlayedFor, Reason, Seat, Verdict, Word};
use crate::store::{
    Leaderboard, LeaderboardRow, MatchConfig, MatchKind, Rating, Recap, Tournament,
};
use crate::text::{self, Msg, t};

/// A player's name, or the computer's in the reader's language.
pub fn called(name: &str) -> Msg {
    Level::from_word(name).map_or_else(
        || Msg::verbatim(name),
        |level| t::COMPUTER_NAME.with("level", level.label()),
    )
}

pub fn name(name: &str, lang: Lang) -> String {
    called(name).text(lang).into_owned()
}

pub fn names(all: &[String], lang: Lang) -> Vec<String> {
    all.iter().map(|one| name(one, lang)).collect()
}

/// Says that the player or the computer of this name is to move.
pub fn turn_of(player: &str, lang: Lang) -> Msg {
    let phrase = if Level::from_word(player).is_some() {
        t::IS_THINKING
    } else {
        t::TURN_OF
    };
    phrase.with("name", name(player, lang))
}

pub fn suggestion(suggestion: &Suggestion) -> Msg {
    match suggestion {
        Suggestion::Thinking => t::HINT_COMING.into(),
        Suggestion::Move(notation) => t::HINT_IS.with("move", notation),
    }
}

/// What is said of a move that gave up a win or a draw.
pub fn blunder(thrown_away: Verdict) -> Msg {
    if thrown_away == Verdict::Win {
        t::THREW_WIN
    } else {
        t::THREW_DRAW
    }
    .into()
}

/// How a match ended. `viewer` is the one seat that the reader had, if they had just one.
pub fn outcome(game: &Listing, outcome: &Outcome, names: &[String], viewer: Option<Seat>) -> Msg {
    let name = |seat: Seat| names.get(seat.index()).map_or("", String::as_str);
    let result = match outcome.winner.filter(|_| !game.endless) {
        _ if outcome.reason == Reason::Aborted => return t::RESULT_ABORTED.into(),
        Some(winner) if viewer == Some(winner) => t::RESULT_YOU_WIN.into(),
        Some(winner) => t::RESULT_WINS.with("name", name(winner)),
        None if game.is_solo() => t::RESULT_GAME_OVER.into(),
        None => t::RESULT_DRAW.into(),
    };
    let loser = outcome
        .winner
        .filter(|_| !game.is_solo())
        .map(|winner| name(winner.other()));
    let detail = match (loser, outcome.reason, game.score) {
        (Some(loser), Reason::Resigned, _) => t::RESULT_RESIGNED.with("name", loser),
        (Some(loser), Reason::Timeout, _) => t::RESULT_TIMEOUT.with("name", loser),
        (Some(loser), Reason::Abandoned, _) => t::RESULT_LEFT.with("name", loser),
        (_, _, Some(score)) if game.is_solo() => {
            t::SENTENCE.with("text", score.with("n", outcome.scores[0]))
        }
        _ => return result,
    };
    Msg::spaced(result, detail)
}

pub fn rating_change((before, after): (Rating, Rating)) -> Msg {
    t::RATING_CHANGE
        .with("rating", after.to_string())
        .with("change", format!("{:+}", after.value() - before.value()))
}

/// A player's own line on a leaderboard.
pub fn own_best(game: &Listing, line: &LeaderboardRow) -> Msg {
    if game.is_solo() {
        t::YOUR_BEST
    } else {
        t::YOUR_RANK
    }
    .with("value", game.rankings[0].show(line.value))
    .with("rank", line.rank)
}

/// What stands in place of a leaderboard's lines while it has none.
pub fn empty_board(ranking: &Ranking) -> Msg {
    if *ranking == Ranking::AVERAGE {
        return t::AVERAGE_EMPTY.into();
    }
    t::BOARD_EMPTY.into()
}

/// A name on a leaderboard.
pub fn ranked_name(line: &LeaderboardRow, lang: Lang) -> String {
    if line.guest {
        t::GUEST_NAME
            .with("name", &line.name)
            .text(lang)
            .into_owned()
    } else {
        line.name.clone()
    }
}

pub fn ranked_value(ranking: &Ranking, line: &LeaderboardRow, lang: Lang) -> String {
    format!(
        "{}{}",
        ranking.show(line.value).text(lang),
        if line.provisional { "?" } else { "" }
    )
}

/// A table's players, and the score if it is a solo one.
pub fn table(table: &TableSummary, lang: Lang) -> String {
    let (game, players) = (table.config.game, names(&table.names(), lang).join(" - "));
    match game.score.filter(|_| game.is_solo()) {
        Some(score) => format!(
            "{players} · {}",
            score.with("n", table.scores[0]).text(lang)
        ),
        None => players,
    }
}

/// A finished match from one seat: the result, whom it was with, and its counts.
pub fn recap(recap: &Recap, seat: Seat, lang: Lang) -> [String; 3] {
    let (game, names) = (recap.config.game, names(&recap.names(), lang));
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
    let with = match (
        &names[..],
        recap.outcome().and_then(|outcome| outcome.winner),
    ) {
        ([_, _], Some(winner)) if local => t::BEAT
            .with("name", &names[winner.index()])
            .with("rival", &names[winner.other().index()]),
        ([_, _], None) if local => Msg::verbatim(names.join(" - ")),
        ([_, _], _) => t::AGAINST.with("name", &names[seat.other().index()]),
        _ => game
            .score
            .map_or(Msg::verbatim(""), |score| score.with("n", own.score)),
    };
    let mut counts = vec![
        t::MOVES.with("n", own.moves).text(lang),
        text::duration(recap.millis).into(),
    ];
    counts.extend(
        (!own.ranked && own.verdict != Some(Verdict::Void)).then(|| t::PRACTICE.text(lang)),
    );
    [
        result.text(lang).into_owned(),
        with.text(lang).into_owned(),
        counts.join(" · "),
    ]
}

/// Whether a typed line asks to leave, in any language.
pub fn is_quit(line: &str) -> bool {
    ["quit", "salir", "sair"].contains(&crate::model::fold(line).as_str())
}

/// The running score of a rematch, with `first`'s points first.
pub fn series(half_points: [u32; 2], first: Seat) -> Option<Msg> {
    let points = |seat: Seat| (f64::from(half_points[seat.index()]) / 2.0).to_string();
    (half_points != [0; 2])
        .then(|| t::SERIES.with("score", [first, first.other()].map(points).join("-")))
}

pub fn period(board: &Leaderboard) -> Msg {
    let period = [t::PERIOD_ALL, t::PERIOD_WEEK, t::PERIOD_DAY][board.period as usize];
    board.day.map_or(period, |_| t::DAILY_PUZZLE).into()
}

/// A match's game and options, and what it is played for.
pub fn heading(config: &MatchConfig) -> Msg {
    let played_for: Msg = match config.played_for {
        None => return config.game.heading(&config.start.options),
        Some(PlayedFor::Daily(_)) => t::DAILY_PUZZLE.into(),
        Some(PlayedFor::Arena(_)) => t::TOURNAMENT.into(),
        Some(PlayedFor::Contest(_, board)) => t::CONTEST_BOARD.with("n", board + 1),
    };
    Msg::joined(config.game.title, played_for)
}

/// How far a player is with a daily puzzle.
pub fn progress(puzzle: &Puzzle) -> Msg {
    match (&puzzle.own, puzzle.progress) {
        (Some(line), _) => t::VALUE_AND_RANK
            .with("value", puzzle.board.ranking.show(line.value))
            .with("rank", line.rank),
        (_, Progress::New) => t::PUZZLE_NEW.into(),
        (_, Progress::Unfinished) => t::PUZZLE_UNFINISHED.into(),
        (_, Progress::Finished) => t::PUZZLE_FINISHED.into(),
    }
}

pub fn streak(puzzle: &Puzzle) -> Option<Msg> {
    (puzzle.streak > 0).then(|| t::STREAK.with("n", puzzle.streak))
}

/// What a pupil is doing, for their teacher.
pub fn doing(doing: Option<Option<&Listing>>) -> Msg {
    doing.map_or(Msg::verbatim(""), |game| {
        game.map_or(t::IN_THE_LOBBY, |game| game.title).into()
    })
}

pub fn tournament(tournament: &Tournament) -> Msg {
    let game = tournament.game.heading(&tournament.options);
    t::TOURNAMENT_HEADING
        .with("code", tournament.code.as_str())
        .with("game", game)
}

/// Whether a tournament is to come, running or over.
pub fn stage(bulletin: &TournamentView) -> Msg {
    match bulletin.stage {
        Stage::Waiting => t::STAGE_WAITING.with("n", bulletin.tournament.minutes),
        Stage::Running => {
            t::STAGE_RUNNING.with("time", text::duration(bulletin.millis_left() + 999))
        }
        Stage::Over => t::STAGE_OVER.into(),
    }
}

/// An entrant's points, or their best or mean result.
pub fn place_value(tournament: &Tournament, place: &Entrant) -> Msg {
    place
        .value
        .map_or(Msg::verbatim("-"), |value| tournament.ranking().show(value))
}
