//! The JSON that programs read. A released field keeps its name and its meaning.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::games::{Choices, ItemRecord, Ranking, Variant};
use crate::lobby::{RaceStage, TournamentStage};
use crate::model::{BySeat, Lang, MatchId, Outcome, Seat, TableCode};
use crate::service::{ColumnKind, Homework, Mark, Progress};
use crate::text::Code;

/// A message with nothing but its type and its words.
#[derive(Serialize)]
pub struct Sentence {
    pub r#type: &'static str,
    pub message: String,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message<'a> {
    Error {
        code: Code,
        message: String,
    },
    Help {
        usage: String,
        message: String,
    },
    Challenge {
        table: TableCode,
        message: String,
    },
    Waiting {
        table: &'a TableCode,
    },
    #[serde(rename = "notice")]
    Pause {
        paused: bool,
        message: String,
    },
    State {
        table: &'a TableCode,
        r#match: Option<MatchId>,
        game: &'a str,
        seat: Option<Seat>,
        players: Vec<&'a str>,
        your_turn: bool,
        played: Vec<PlayedMove>,
        legal: Option<Vec<String>>,
        view: Value,
        outcome: Option<Outcome>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        reply: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        undone: Option<usize>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        helped: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        clocks: Option<BySeat<u128>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        guest_code: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        threw_away: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        hit: Option<Box<Hit<'a>>>,
    },
    Board {
        view: Value,
    },
    Hint {
        r#move: String,
    },
    Rival {
        presence: &'a str,
        message: String,
    },
    Rerun {
        r#match: Option<MatchId>,
        message: String,
    },
    Standings {
        code: &'a TableCode,
        game: &'a str,
        options: Choices,
        minutes: u32,
        boards: Option<u32>,
        class: Option<String>,
        programs: bool,
        stage: TournamentStage,
        seconds_left: u32,
        leading: &'a Option<TableCode>,
        standings: Vec<EntrantRow<'a>>,
    },
    Race {
        code: &'a TableCode,
        game: &'a str,
        stage: RaceStage,
        seconds_left: u32,
        racers: Vec<RacerRow<'a>>,
        options: Choices,
        class: Option<String>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        hardest: Vec<Missed<'a>>,
    },
    /// A row of a scores file.
    Change {
        row: usize,
        r#match: Option<MatchId>,
        player: &'a str,
        before: Option<String>,
        after: String,
    },
    #[serde(rename = "done")]
    Imported {
        changes: usize,
        skipped: &'a [usize],
        dry_run: bool,
    },
    #[serde(rename = "done")]
    DeckImported {
        name: String,
        items: usize,
        class: Option<String>,
        dry_run: bool,
        remarks: Vec<String>,
    },
    #[serde(rename = "done")]
    ClassRemoved {
        message: String,
        accounts: usize,
    },
}

#[derive(Serialize)]
pub struct PlayedMove {
    pub seat: Seat,
    pub r#move: String,
}

/// A card that another racer has played on this board.
#[derive(Serialize)]
pub struct Hit<'a> {
    pub by: Option<&'a str>,
    pub r#move: String,
}

#[derive(PartialEq, Serialize)]
pub struct RacerRow<'a> {
    pub rank: u32,
    pub name: &'a str,
    pub progress: f64,
    pub finished: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub program: bool,
    /// Where scores decide, of the leaders and of the asker.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    /// These two only of someone who has finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub millis: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
}

#[derive(Serialize)]
pub struct EntrantRow<'a> {
    pub rank: u32,
    pub name: &'a str,
    pub value: Option<Value>,
    pub playing: bool,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Serialize)]
pub struct Missed<'a> {
    term: &'a str,
    answer: &'a str,
    asked: u32,
    missed: u32,
    confused_with: Option<&'a str>,
}

impl<'a> Missed<'a> {
    pub fn of(record: &'a ItemRecord, lang: Lang) -> Self {
        Self {
            term: record.item.term.text(lang),
            answer: record.item.answer.text(lang),
            asked: record.asked,
            missed: record.missed,
            confused_with: record
                .confused_with
                .as_ref()
                .map(|choice| choice.text(lang)),
        }
    }
}

#[derive(Serialize)]
pub struct HomeworkRow<'a> {
    code: &'a TableCode,
    game: &'a str,
    options: Choices,
    class: Option<String>,
    due: String,
    goal: Option<i64>,
}

impl<'a> HomeworkRow<'a> {
    pub fn of(Homework { code, terms, .. }: &'a Homework, class: Option<String>) -> Self {
        Self {
            code,
            game: terms.game.id,
            options: terms.options.choices(),
            class,
            due: terms.due.to_string(),
            goal: terms.goal,
        }
    }
}

#[derive(Serialize)]
pub struct MarkRow {
    done: bool,
    best: Option<Value>,
    tries: usize,
    late: bool,
    program: bool,
}

impl MarkRow {
    pub fn of(mark: Mark, ranking: &Ranking) -> Self {
        Self {
            done: mark.done,
            best: mark.json(ranking),
            tries: mark.tries,
            late: mark.late,
            program: mark.program,
        }
    }
}

#[derive(Serialize)]
pub struct ActivityRow<'a> {
    pub code: &'a TableCode,
    pub kind: ColumnKind,
    pub game: &'a str,
    pub day: String,
    pub by: &'a str,
    #[serde(flatten)]
    pub mark: MarkRow,
}

/// One row of a report, or the whole of a short one.
#[derive(Serialize)]
#[serde(untagged)]
pub enum ReportRow<'a> {
    Whoami {
        name: &'a str,
        guest: bool,
        key: Option<&'a str>,
    },
    Key {
        key: &'a str,
        in_use: bool,
    },
    LinkCode {
        code: String,
    },
    Game {
        game: &'a str,
        seats: usize,
        /// A [`ReportRow::Option`] for each name, in the game's order.
        options: Map<String, Value>,
    },
    Option {
        default: &'a str,
        values: String,
    },
    Table {
        table: &'a TableCode,
        game: &'a str,
        players: Vec<&'a str>,
        watchers: usize,
        open: bool,
    },
    Rank {
        rank: u32,
        name: &'a str,
        value: Value,
        guest: bool,
        provisional: bool,
        r#match: MatchId,
    },
    Match {
        r#match: MatchId,
        game: &'a str,
        players: Vec<&'a str>,
        outcome: Option<Outcome>,
        options: Choices,
        practice: bool,
        helped: bool,
        moves: Vec<u32>,
        millis: u64,
        finished: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        place: Option<u32>,
    },
    Record {
        game: &'a str,
        wins: u32,
        losses: u32,
        draws: u32,
        best: Vec<ReportRow<'a>>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        ratings: &'a [i64],
    },
    Badge {
        badge: &'a str,
        game: Option<&'a str>,
        title: &'a str,
        how: &'a str,
        earned: Option<String>,
    },
    Rival {
        game: &'a str,
        rival: &'a str,
        name: &'a str,
        beaten: Option<String>,
        next: bool,
    },
    Element {
        number: usize,
        symbol: &'a str,
        name: &'a str,
        family: &'a str,
        fact: &'a str,
        earned: String,
    },
    Finding {
        step: usize,
        seat: Seat,
        r#move: &'a str,
        message: String,
        better: Option<&'a str>,
        #[serde(flatten)]
        figures: BTreeMap<&'a str, Option<usize>>,
    },
    Review {
        r#match: MatchId,
        message: String,
        findings: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        par: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        exact: Option<bool>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        scores: &'a [i64],
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        best_scores: &'a [i64],
    },
    Best {
        variant: Variant,
        by: &'a str,
        value: i64,
        rank: u32,
    },
    Puzzle {
        game: &'a str,
        progress: Progress,
        streak: usize,
        value: Option<i64>,
        rank: Option<u32>,
    },
    Pupil {
        student: &'a str,
        name: &'a str,
        class: Option<&'a str>,
        classes: &'a [String],
        muted: bool,
        online: bool,
        game: Option<&'a str>,
    },
    Class {
        class: &'a str,
        pupils: usize,
        teachers: &'a [String],
        only: Option<&'a str>,
        paused: bool,
    },
    /// A pupil's homework.
    Homework {
        #[serde(flatten)]
        homework: HomeworkRow<'a>,
        #[serde(flatten)]
        mark: MarkRow,
    },
    /// A class's homework.
    SetHomework {
        #[serde(flatten)]
        homework: HomeworkRow<'a>,
        done: usize,
        pupils: usize,
    },
    Marks {
        student: &'a str,
        name: &'a str,
        activities: Vec<ActivityRow<'a>>,
    },
    Deck {
        name: &'a str,
        items: usize,
        class: Option<&'a str>,
    },
    Item {
        term: &'a str,
        answer: &'a str,
    },
    Slip {
        student: &'a str,
        name: Option<&'a str>,
        password: Option<&'a str>,
        class: Option<&'a str>,
    },
    Password {
        name: &'a str,
        password: String,
    },
    Online {
        name: &'a str,
        guest: bool,
        sessions: usize,
        address: Option<&'a str>,
        game: Option<&'a str>,
        table: Option<&'a str>,
        student: Option<&'a str>,
        class: Option<&'a str>,
        classes: &'a [String],
    },
    Account {
        name: &'a str,
        guest: bool,
        admin: bool,
        muted: bool,
        seen: &'a str,
        teacher: bool,
        student: Option<&'a str>,
        class: Option<&'a str>,
        classes: &'a [String],
    },
    Ban {
        name: &'a str,
        until: Option<&'a str>,
    },
    Logged {
        at: &'a str,
        who: &'a str,
        action: &'a str,
    },
}

#[derive(Serialize)]
pub struct ServerStatus {
    pub running: bool,
    pub version: &'static str,
    pub open: bool,
    pub members_only: bool,
    pub uptime_seconds: u64,
    pub sessions: usize,
    pub players: usize,
    pub tables: usize,
    pub unsaved_tables: usize,
    pub stuck_tables: usize,
    pub tasks: usize,
    pub saving: bool,
    pub restarts: BTreeMap<&'static str, u32>,
    pub refusals: u64,
    pub key_to_frame_micros: Percentiles,
}

#[derive(Serialize)]
pub struct Percentiles {
    pub p50: u64,
    pub p99: u64,
}

/// Only a map whose keys are not text could fail, and there is none.
pub fn line(object: impl Serialize) -> String {
    serde_json::to_string(&object).unwrap_or_default()
}
