//! Works out what an edited file of scores would change, or which row is wrong.

use std::collections::HashMap;

use jiff::tz::TimeZone;

use super::ScoresFile;
use crate::games::{CATALOG, Choices, Listing, Options};
use crate::model::{Calendar, Lang, MatchId, Name, Seat, Verdict, Word, excerpt, fold, now};
use crate::service::Result;
use crate::service::spreadsheet::{DayOrder, Moment, Row, row_error, whole_number};
use crate::store::{Correction, Db, Recap, SeatRecap};
use crate::text::{Phrase, t};

/// Each takes several times the memory of a correction.
const MOST_ADDITIONS: usize = 100_000;

/// One change, with what the host is told about it.
pub struct Planned {
    pub row: usize,
    /// `None` for an added result.
    pub id: Option<MatchId>,
    pub player: String,
    pub before: Option<(Verdict, i64)>,
    pub after: (Verdict, i64),
    pub(super) change: Correction,
}

/// What a file would do.
pub struct Plan {
    pub changes: Vec<Planned>,
    /// Rows that were added before, or whose match has been cleared since it was exported.
    pub skipped: Vec<usize>,
}

/// A row, read.
struct Line<'a> {
    number: usize,
    id: Option<MatchId>,
    finished: &'a str,
    game: &'static Listing,
    variant: &'a str,
    player: &'a str,
    verdict: Verdict,
    score: i64,
}

impl<'a> Line<'a> {
    fn read(file: &ScoresFile, row: &'a Row) -> Result<Self> {
        let [id, finished, game, variant, player, result, score] = file.cells(row);
        let bad =
            |why: Phrase, value: &str| row_error(row.number, why.with("value", excerpt(value)));
        let named = whole_number(game).map_or_else(|| fold(game), |number| number.to_string());
        let is_named = |game: &&Listing| {
            game.id == named || Lang::all().any(|lang| fold(&game.title.text(lang)) == named)
        };
        let game = CATALOG
            .iter()
            .find(is_named)
            .ok_or_else(|| bad(t::BAD_GAME, game))?;
        Ok(Self {
            number: row.number,
            id: if id.is_empty() {
                None
            } else {
                Some(MatchId(
                    whole_number(id).ok_or_else(|| bad(t::BAD_MATCH, id))?,
                ))
            },
            verdict: Verdict::from_word(&fold(result)).ok_or_else(|| bad(t::BAD_RESULT, result))?,
            score: if score.is_empty() && !game.is_solo() {
                0
            } else {
                whole_number(score).ok_or_else(|| bad(t::BAD_SCORE, score))?
            },
            finished,
            game,
            variant,
            player,
        })
    }

    /// A spreadsheet turns a name like `007` into 7.
    fn is_of(&self, name: &str) -> bool {
        Name::folded(name) == Name::folded(self.player)
            || whole_number(name).is_some_and(|number| whole_number(self.player) == Some(number))
    }
}

pub fn plan(db: &Db, zone: &TimeZone, file: &ScoresFile) -> Result<Plan> {
    // Only each row's match is kept from this first reading, since the file may be large.
    let mut by_match = Vec::with_capacity(file.rows.len());
    let mut added = Vec::new();
    for row in &file.rows {
        let line = Line::read(file, row)?;
        match line.id {
            Some(id) => by_match.push((id, row)),
            None if added.len() < MOST_ADDITIONS => added.push(line),
            None => {
                return Err(row_error(
                    row.number,
                    t::TOO_MANY_ADDITIONS.with("n", MOST_ADDITIONS),
                ));
            }
        }
    }
    by_match.sort_by_key(|(id, _)| *id);

    // Rows of stored matches show how this file writes its dates.
    let mut planned = Vec::with_capacity(file.rows.len());
    let mut skipped = Vec::new();
    let mut orders = Vec::new();
    let proof = |line: &Line, day| Moment::parse(line.finished, zone)?.proves(day);
    for rows in by_match.chunk_by(|(one, _), (other, _)| one == other) {
        let id = rows[0].0;
        let lines = rows.iter().map(|(_, row)| Line::read(file, row));
        let lines = &lines.collect::<Result<Vec<_>>>()?;
        let recap = db.recap(id)?;
        if recap.is_none() && id < db.latest_match()? {
            skipped.extend(lines.iter().map(|line| line.number));
            continue;
        }
        let recap = recap.filter(|recap| recap.reason.is_some());
        let recap = recap.ok_or_else(|| {
            row_error(
                lines[0].number,
                t::NO_SUCH_MATCH.with("match", id.to_string()),
            )
        })?;
        planned.extend(corrections(&recap, lines)?);
        if !added.is_empty() {
            orders.extend(proof(
                &lines[0],
                Some(Calendar::at(recap.touched, zone).0.date()),
            ));
        }
    }
    orders.extend(added.iter().filter_map(|line| proof(line, None)));
    orders.dedup();
    let order = orders.first().copied().filter(|_| orders.len() == 1);

    let mut seen = HashMap::new();
    for line in &added {
        match addition(db, zone, order, line, &mut seen)? {
            Some(addition) => planned.push(addition),
            None => skipped.push(line.number),
        }
    }
    // In place, and with a match's two seats in order.
    planned.sort_unstable_by_key(|planned| (planned.row, planned.change.seat().index()));
    skipped.sort_unstable();
    Ok(Plan {
        changes: planned,
        skipped,
    })
}

/// The line for each seat of a match.
fn seated<'a>(recap: &Recap, lines: &'a [Line]) -> Result<[Option<&'a Line<'a>>; 2]> {
    let mut by_seat: [Option<&Line>; 2] = [None; 2];
    for line in lines {
        let fail = |why: Phrase| {
            Err(row_error(
                line.number,
                why.with("match", recap.id.to_string())
                    .with("name", excerpt(line.player)),
            ))
        };
        let seats: Vec<_> = (0..recap.seats.len())
            .filter(|seat| line.is_of(&recap.seats[*seat].player.name))
            .collect();
        let same = |seat: &usize| {
            by_seat[*seat]
                .is_some_and(|other| (other.verdict, other.score) == (line.verdict, line.score))
        };
        match seats.iter().find(|seat| by_seat[**seat].is_none()) {
            _ if line.game != recap.config.game || seats.is_empty() => {
                return fail(t::ROW_OF_ANOTHER_MATCH);
            }
            // Both seats have this name, so only the order of two rows can tell them apart.
            Some(_) if seats.len() > lines.len() => return fail(t::ROW_NEEDS_BOTH),
            Some(seat) => by_seat[*seat] = Some(line),
            None if seats.iter().any(same) => {}
            None => return fail(t::ROW_REPEATS),
        }
    }
    Ok(by_seat)
}

fn corrections(recap: &Recap, lines: &[Line]) -> Result<Vec<Planned>> {
    let by_seat = seated(recap, lines)?;
    let first = match by_seat.map(|line| line.map(|line| line.verdict)) {
        verdicts if verdicts.contains(&Some(Verdict::Void)) => Verdict::Void,
        [Some(first), Some(second)] if first != second.opposite() => {
            return Err(row_error(
                lines[lines.len() - 1].number,
                t::RESULTS_DISAGREE.with("other", lines[0].number.to_string()),
            ));
        }
        [first, second] => first
            .or(second.map(Verdict::opposite))
            .unwrap_or(Verdict::Void),
    };
    let correct = |((seat, stored), verdict): ((Seat, &SeatRecap), Verdict)| {
        let line = by_seat[seat.index()];
        let (before, score) = (
            (stored.verdict?, stored.score),
            line.map_or(stored.score, |line| line.score),
        );
        (before != (verdict, score)).then(|| Planned {
            row: line.unwrap_or(&lines[0]).number,
            id: Some(recap.id),
            player: stored.player.name.clone(),
            before: Some(before),
            after: (verdict, score),
            change: Correction::Correct {
                id: recap.id,
                seat,
                verdict,
                score,
            },
        })
    };
    Ok(Seat::BOTH
        .into_iter()
        .zip(&recap.seats)
        .zip([first, first.opposite()])
        .filter_map(correct)
        .collect())
}

/// Reads `size=4`, or a bare `4`.
fn options(line: &Line) -> Option<Options> {
    let mut choices = Choices::new();
    for part in fold(line.variant).split_whitespace() {
        let (name, value) = part
            .split_once('=')
            .or_else(|| Some((line.game.variant_options().next()?.name, part)))?;
        line.game
            .options
            .iter()
            .find(|option| option.name == name)?;
        choices.insert(name.into(), value.into());
    }
    Options::resolve(line.game.options, &choices).ok()
}

/// `seen` counts the equal rows so far: two equal rows in one file are two results.
fn addition(
    db: &Db,
    zone: &TimeZone,
    order: Option<DayOrder>,
    line: &Line,
    seen: &mut HashMap<String, u32>,
) -> Result<Option<Planned>> {
    let bad = |why: Phrase, value: &str| row_error(line.number, why.with("value", excerpt(value)));
    let unknown = || {
        row_error(
            line.number,
            t::NO_SUCH_PLAYER.with("name", excerpt(line.player)),
        )
    };
    let account = db.account_named(line.player)?.ok_or_else(unknown)?;
    let options = options(line).ok_or_else(|| bad(t::BAD_VARIANT, line.variant))?;
    let mut finished = None;
    if !line.finished.is_empty() {
        let moment =
            Moment::parse(line.finished, zone).ok_or_else(|| bad(t::BAD_DATE, line.finished))?;
        let local = moment
            .read(order)
            .ok_or_else(|| bad(t::AMBIGUOUS_DATE, line.finished))?;
        let millis = zone
            .to_timestamp(local)
            .ok()
            .map(|moment| moment.as_millisecond());
        let latest = Calendar::now(zone).tomorrow();
        finished = Some(
            millis
                .filter(|millis| (0..latest).contains(millis))
                .ok_or_else(|| bad(t::FUTURE_DATE, line.finished))?,
        );
    }

    let &Line {
        game,
        verdict,
        score,
        ..
    } = line;
    // Spreadsheets drop seconds, so rows are told apart by the minute.
    let minute = finished.map_or(0, |millis| millis / 60_000);
    let row = format!(
        "{} {} {} {minute} {} {score}",
        account.id.0,
        game.id,
        game.variant(&options).as_str(),
        verdict.word()
    );
    let copy = *seen
        .entry(row.clone())
        .and_modify(|count| *count += 1)
        .or_insert(1);
    let row = format!("{row} {copy}");
    Ok((!db.was_imported(&row)?).then(|| Planned {
        row: line.number,
        id: None,
        player: account.name,
        before: None,
        after: (verdict, score),
        change: Correction::Add {
            row,
            account: account.id,
            game,
            options,
            finished: finished.unwrap_or_else(now),
            verdict,
            score,
        },
    }))
}
