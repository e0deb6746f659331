//! Works out what an edited file of scores would change, or which row is wrong.

use std::collections::HashMap;
use std::iter::zip;

use jiff::tz::TimeZone;

use super::ScoresFile;
use crate::games::{CATALOG, Choices, Listing, Options, Variant};
use crate::model::{
    BySeat, Calendar, Lang, MatchId, Name, Seat, Verdict, WallTime, Word, excerpt, fold, now,
};
use crate::service::Result;
use crate::service::spreadsheet::{CellDate, DayOrder, WorksheetRow, row_error, whole_number};
use crate::store::{Correction, Db, Recap};
use crate::text::{Phrase, Refusal, t};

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
    pub(super) correction: Correction,
}

/// What a file would do.
pub struct Plan {
    pub changes: Vec<Planned>,
    /// Rows that were added before, or whose match has been cleared since it was exported.
    pub skipped: Vec<usize>,
}

/// A row, read.
struct ScoreRow<'a> {
    number: usize,
    id: Option<MatchId>,
    finished: &'a str,
    game: &'static Listing,
    variant: &'a str,
    player: &'a str,
    verdict: Verdict,
    score: i64,
}

impl<'a> ScoreRow<'a> {
    fn read(file: &ScoresFile, raw: &'a WorksheetRow) -> Result<Self> {
        let [id, finished, game, variant, player, result, score] = file.cells(raw);
        let bad = |why, value| bad_cell(raw.number, why, value);
        let named = whole_number(game).map_or_else(|| fold(game), |number| number.to_string());
        let is_named = |game: &&Listing| {
            game.id == named || Lang::all().any(|lang| fold(&game.title.text(lang)) == named)
        };
        let known = CATALOG.iter().find(is_named);
        let game = known.ok_or_else(|| bad(t::BAD_GAME, game))?;
        let game = game.form(&Variant::choices(&fold(variant)));
        let id = match id {
            "" => None,
            _ => Some(whole_number(id).ok_or_else(|| bad(t::BAD_MATCH, id))?),
        };
        Ok(Self {
            number: raw.number,
            id: id.map(MatchId),
            verdict: Verdict::from_word(&fold(result)).ok_or_else(|| bad(t::BAD_RESULT, result))?,
            score: match score {
                "" if !game.is_solo() => 0,
                _ => whole_number(score).ok_or_else(|| bad(t::BAD_SCORE, score))?,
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

fn bad_cell(row: usize, why: Phrase, value: &str) -> Refusal {
    row_error(row, why.with("value", excerpt(value)))
}

pub fn plan(db: &Db, zone: &TimeZone, file: &ScoresFile) -> Result<Plan> {
    // Only each row's match is kept from this first reading, since the file may be large.
    let mut by_match = Vec::with_capacity(file.rows.len());
    let mut added = Vec::new();
    for raw in &file.rows {
        let row = ScoreRow::read(file, raw)?;
        match row.id {
            Some(id) => by_match.push((id, raw)),
            None if added.len() < MOST_ADDITIONS => added.push(row),
            None => {
                let why = t::TOO_MANY_ADDITIONS.with("n", MOST_ADDITIONS);
                return Err(row_error(row.number, why));
            }
        }
    }
    by_match.sort_by_key(|(id, _)| *id);

    // Rows of stored matches show how this file writes its dates.
    let mut planned = Vec::with_capacity(file.rows.len());
    let mut skipped = Vec::new();
    let mut orders = Vec::new();
    let proof = |row: &ScoreRow, day| CellDate::parse(row.finished, zone)?.proves(day);
    for group in by_match.chunk_by(|(one, _), (other, _)| one == other) {
        let (id, _) = group[0];
        let rows = group.iter().map(|(_, raw)| ScoreRow::read(file, raw));
        let rows = &rows.collect::<Result<Vec<_>>>()?;
        let recap = db.recap(id)?;
        if recap.is_none() && id < db.latest_match()? {
            skipped.extend(rows.iter().map(|row| row.number));
            continue;
        }
        let Some(recap) = recap.filter(|recap| recap.reason.is_some()) else {
            let why = t::NO_SUCH_MATCH.with("match", id.to_string());
            return Err(row_error(rows[0].number, why));
        };
        planned.extend(corrections(&recap, rows)?);
        if !added.is_empty() {
            let day = Calendar::at(recap.touched, zone).0.date();
            orders.extend(proof(&rows[0], Some(day)));
        }
    }
    orders.extend(added.iter().filter_map(|row| proof(row, None)));
    orders.dedup();
    let order = match orders[..] {
        [agreed] => Some(agreed),
        _ => None,
    };

    let mut seen = HashMap::new();
    for row in &added {
        match addition(db, zone, order, row, &mut seen)? {
            Some(addition) => planned.push(addition),
            None => skipped.push(row.number),
        }
    }
    // In place, and with a match's two seats in order.
    planned.sort_unstable_by_key(|planned| (planned.row, planned.correction.seat().index()));
    skipped.sort_unstable();
    Ok(Plan {
        changes: planned,
        skipped,
    })
}

/// The row for each seat of a match.
fn seated<'a>(recap: &Recap, rows: &'a [ScoreRow]) -> Result<BySeat<Option<&'a ScoreRow<'a>>>> {
    let mut by_seat: BySeat<Option<&ScoreRow>> = BySeat::default();
    for row in rows {
        let fail = |why: Phrase| {
            let why = why.with("match", recap.id.to_string());
            Err(row_error(row.number, why.with("name", excerpt(row.player))))
        };
        let seats: Vec<_> = zip(Seat::BOTH, &recap.seats)
            .filter(|(_, stored)| row.is_of(stored.occupant.name()))
            .map(|(seat, _)| seat)
            .collect();
        if row.game != recap.config.game || seats.is_empty() {
            return fail(t::ROW_OF_ANOTHER_MATCH);
        }
        let agrees = |other: &ScoreRow| other.verdict == row.verdict && other.score == row.score;
        match seats.iter().find(|seat| by_seat[**seat].is_none()) {
            // Both seats have this name, so only the order of two rows can tell them apart.
            Some(_) if seats.len() > rows.len() => return fail(t::ROW_NEEDS_BOTH),
            Some(seat) => by_seat[*seat] = Some(row),
            None if seats.iter().any(|seat| by_seat[*seat].is_some_and(agrees)) => {}
            None => return fail(t::ROW_REPEATS),
        }
    }
    Ok(by_seat)
}

fn corrections(recap: &Recap, rows: &[ScoreRow]) -> Result<Vec<Planned>> {
    let by_seat = seated(recap, rows)?;
    let first = match by_seat.0.map(|row| row.map(|row| row.verdict)) {
        [Some(Verdict::Void), _] | [_, Some(Verdict::Void)] | [None, None] => Verdict::Void,
        [Some(first), Some(second)] if first != second.opposite() => {
            let why = t::RESULTS_DISAGREE.with("other", rows[0].number.to_string());
            return Err(row_error(rows[rows.len() - 1].number, why));
        }
        [Some(first), _] => first,
        [None, Some(second)] => second.opposite(),
    };
    let verdicts = BySeat([first, first.opposite()]);
    let mut planned = Vec::new();
    for (seat, stored) in zip(Seat::BOTH, &recap.seats) {
        let verdict = verdicts[seat];
        let score = by_seat[seat].map_or(stored.score, |row| row.score);
        if let Some(stored_verdict) = stored.verdict
            && (verdict != stored_verdict || score != stored.score)
        {
            planned.push(Planned {
                row: by_seat[seat].unwrap_or(&rows[0]).number,
                id: Some(recap.id),
                player: stored.occupant.name().into(),
                before: Some((stored_verdict, stored.score)),
                after: (verdict, score),
                correction: Correction::Correct {
                    id: recap.id,
                    seat,
                    verdict,
                    score,
                },
            });
        }
    }
    Ok(planned)
}

/// Reads `size=4`, or a bare `4`.
fn options(row: &ScoreRow) -> Option<Options> {
    let game = row.game;
    let mut choices = Choices::new();
    for part in fold(row.variant).split_whitespace() {
        let (name, value) = match part.split_once('=') {
            Some(named) => named,
            None => (game.variant_options().next()?.name, part),
        };
        if game.options.iter().all(|option| option.name != name) {
            return None;
        }
        choices.insert(name.into(), value.into());
    }
    game.resolve(&choices).ok()
}

/// When an added result says that it was played, if it says.
fn finished(row: &ScoreRow, zone: &TimeZone, order: Option<DayOrder>) -> Result<Option<WallTime>> {
    if row.finished.is_empty() {
        return Ok(None);
    }
    let bad = |why| bad_cell(row.number, why, row.finished);
    let written = CellDate::parse(row.finished, zone).ok_or_else(|| bad(t::BAD_DATE))?;
    let local = written.read(order).ok_or_else(|| bad(t::AMBIGUOUS_DATE))?;
    let possible = WallTime(0)..Calendar::now(zone).tomorrow();
    match zone.to_timestamp(local).map(WallTime::from) {
        Ok(moment) if possible.contains(&moment) => Ok(Some(moment)),
        _ => Err(bad(t::FUTURE_DATE)),
    }
}

/// `seen` counts the equal rows so far: two equal rows in one file are two results.
fn addition(
    db: &Db,
    zone: &TimeZone,
    order: Option<DayOrder>,
    row: &ScoreRow,
    seen: &mut HashMap<String, u32>,
) -> Result<Option<Planned>> {
    let Some(account) = db.account_named(row.player)? else {
        let why = t::NO_SUCH_PLAYER.with("name", excerpt(row.player));
        return Err(row_error(row.number, why));
    };
    let bad_variant = || bad_cell(row.number, t::BAD_VARIANT, row.variant);
    let options = options(row).ok_or_else(bad_variant)?;
    let finished = finished(row, zone, order)?;
    let game = row.game;
    let verdict = row.verdict;
    let score = row.score;
    // Spreadsheets drop seconds, so rows are told apart by the minute.
    let minute = finished.map_or(0, |moment| moment.0 / 60_000);
    let identity = format!(
        "{} {} {} {minute} {} {score}",
        account.id.0,
        game.id,
        game.variant(&options).as_str(),
        verdict.word()
    );
    let copy = seen.entry(identity.clone()).or_default();
    *copy += 1;
    let identity = format!("{identity} {copy}");
    if db.was_imported(&identity)? {
        return Ok(None);
    }
    Ok(Some(Planned {
        row: row.number,
        id: None,
        player: account.name,
        before: None,
        after: (verdict, score),
        correction: Correction::Add {
            identity,
            account: account.id,
            game,
            options,
            finished: finished.unwrap_or_else(now),
            verdict,
            score,
        },
    }))
}
