//! The top of one leaderboard, kept up to date, for any screen that shows one.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::list::when_empty;
use super::{Flow, Ui};
use crate::games::Ranking;
use crate::model::AccountId;
use crate::service::{Leaderboard, LeaderboardRow, words};
use crate::term::{Canvas, Hue, Look, inset, width};
use crate::text::t;

pub const MEDALS: [Hue; 3] = [Hue::Yellow, Hue::Grey, Hue::Orange];

/// For a rank, which counts from 1.
pub fn rank_style(look: Look, rank: usize) -> Style {
    let medal = MEDALS.get(rank - 1);
    medal.map_or(look.dim(), |hue| look.ink(*hue).bold())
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

    pub fn draw_row(&self, canvas: &mut Canvas, row: &LeaderboardRow, room: Rect, over: Style) {
        let look = canvas.look;
        let mut name = words::ranked_name(row, look.lang);
        let mut style = look.text();
        if row.account == self.viewer {
            name = look.say(t::NAME_IS_YOU.with("name", name)).into();
            style = look.ink(Hue::Green).bold();
        }
        let mut value = words::ranked_value(&self.board.ranking, row, look.lang);
        if self.board.ranking == Ranking::AVERAGE {
            // Most screens have no room to name the ranking.
            value = look.say(t::AVERAGE_IS.with("value", value)).into();
        }
        let room = canvas.right(room, &value, style.patch(over));
        let medal = rank_style(look, row.rank as usize).patch(over);
        let room = canvas.text(room, &format!("{:>2} ", row.rank), medal);
        canvas.text(inset(room, 0, 0, 1, 0), &name, style.patch(over));
    }

    /// As many rows as there are `spots`, the last of them the viewer's if theirs is lower.
    fn draw_in(&self, canvas: &mut Canvas, spots: Vec<Rect>) {
        let own = self.own_row_after(spots.len());
        let others = spots.len().saturating_sub(own.is_some().into());
        for (row, spot) in self.rows.iter().take(others).chain(own).zip(spots) {
            self.draw_row(canvas, row, spot, Style::new());
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if self.rows.is_empty() {
            when_empty(canvas, area, words::empty_board(&self.board.ranking));
        }
        self.draw_in(canvas, inset(area, 1, 0, 1, 0).rows().collect());
    }

    /// Two columns of two rows.
    pub fn draw_podium(&self, canvas: &mut Canvas, area: Rect) {
        if self.rows.is_empty() {
            let words = canvas.look.say(words::empty_board(&self.board.ranking));
            let spare_row = u16::from(width(&words) <= area.width);
            canvas.paragraph(inset(area, 0, spare_row, 0, 0), &words, canvas.look.dim());
        }
        let [left, right] = Layout::horizontal([Fill(1); 2]).spacing(3).areas(area);
        self.draw_in(canvas, left.rows().chain(right.rows()).collect());
    }
}
