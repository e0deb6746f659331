//! The top of one leaderboard, kept up to date, for any screen that shows one.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::List;

use super::regions::when_empty;
use super::{Flow, Ui};
use crate::games::Ranking;
use crate::model::AccountId;
use crate::service::{Leaderboard, LeaderboardRow, words};
use crate::term::{Frame, Hue, Look, inset, spread};
use crate::text::t;

pub const MEDALS: [Hue; 3] = [Hue::Yellow, Hue::Grey, Hue::Orange];

/// For a rank, which counts from 1.
pub fn rank_style(look: Look, rank: usize) -> Style {
    let medal = MEDALS.get(rank - 1);
    medal.map_or(look.dim(), |hue| look.fill(*hue).bold())
}

pub struct Leaders {
    board: Leaderboard,
    /// Of the results that the rows were read at.
    version: Option<u64>,
    viewer: AccountId,
    /// The top, then the viewer's own row if it is further down.
    pub rows: Vec<LeaderboardRow>,
}

impl Leaders {
    /// It has no rows until it is updated.
    pub fn new(ui: &Ui, board: Leaderboard) -> Self {
        Self {
            board,
            version: None,
            viewer: ui.visitor.account.id,
            rows: Vec::new(),
        }
    }

    /// Reads the store only if the board is another one, or results have come in.
    pub async fn update(&mut self, ui: &mut Ui<'_>, board: Leaderboard, limit: u32) -> Flow<()> {
        let version = ui.overview().results.version(board.game);
        if board != self.board || self.viewer != ui.visitor.account.id {
            *self = Self::new(ui, board);
        }
        if self.version == Some(version) {
            return Ok(());
        }
        let records = &ui.arcade.records;
        let me = ui.me()?;
        // Others' results give the viewer no row of their own.
        if self.version.is_some() && self.own_row_after(0).is_none() {
            let rows = records.leaders(me, &self.board, limit, version).await;
            self.rows = ui.attempt(rows).unwrap_or_default();
        } else {
            let top = records.top(me, &self.board, limit).await;
            let (rows, own) = ui.attempt(top).unwrap_or_default();
            self.rows = rows;
            self.rows.extend(own.filter(|own| own.rank > limit));
        }
        self.version = Some(version);
        Ok(())
    }

    /// The viewer's row, if it is not among the first `count`.
    pub fn own_row_after(&self, count: usize) -> Option<&LeaderboardRow> {
        let mut lower = self.rows.iter().skip(count);
        lower.find(|row| row.account == self.viewer)
    }

    pub fn placing<'a>(&'a self, row: &'a LeaderboardRow) -> Placing<'a> {
        Placing {
            row,
            ranking: &self.board.ranking,
            is_own: row.account == self.viewer,
        }
    }

    /// Up to `count` rows, the last of them the viewer's if theirs is lower.
    fn top(&self, count: u16) -> Vec<Placing<'_>> {
        let own = self.own_row_after(count.into());
        let others = usize::from(count).saturating_sub(own.is_some().into());
        self.rows
            .iter()
            .take(others)
            .chain(own)
            .map(|row| self.placing(row))
            .collect()
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        if self.rows.is_empty() {
            return when_empty(frame, area, words::empty_board(&self.board.ranking));
        }
        draw_placings(frame, inset(area, 1, 0, 1, 0), &self.top(area.height));
    }
}

/// A row of a leaderboard, as one viewer sees it.
#[derive(Hash)]
pub struct Placing<'a> {
    row: &'a LeaderboardRow,
    ranking: &'a Ranking,
    is_own: bool,
}

pub fn placing_line<'a>(look: Look, placing: &'a Placing, columns: u16) -> Line<'a> {
    let Placing {
        row,
        ranking,
        is_own,
    } = *placing;
    let mut name = words::ranked_name(row, look.lang);
    let mut style = look.text();
    if is_own {
        name = look.say(t::NAME_IS_YOU.with("name", name)).into();
        style = look.ink(Hue::Green).bold();
    }
    let mut value = words::ranked_value(ranking, row, look.lang);
    if *ranking == Ranking::AVERAGE {
        // Most screens have no room to name the ranking.
        value = look.say(t::AVERAGE_IS.with("value", value)).into();
    }
    let rank = Span::styled(
        format!("{:^3}", row.rank),
        rank_style(look, row.rank as usize),
    );
    spread(
        rank + Span::styled(format!(" {name}"), style),
        Span::styled(format!(" {value}"), style),
        columns,
    )
}

pub fn draw_placings(frame: &mut Frame, area: Rect, placings: &[Placing]) {
    frame.region(area, placings, |canvas, area, placings| {
        let look = canvas.look;
        canvas.render(
            area,
            List::new(
                placings
                    .iter()
                    .map(|placing| placing_line(look, placing, area.width)),
            ),
        );
    });
}
