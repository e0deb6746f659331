//! The top of one leaderboard, kept up to date, for any screen that shows one.

use super::Ui;
use super::list::when_empty;
use crate::games::Ranking;
use crate::service::{Visitor, words};
use crate::store::{Leaderboard, LeaderboardRow};
use crate::term::{Canvas, Hue, inset, width};
use crate::text::{Msg, t};
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

pub const MEDALS: [Hue; 3] = [Hue::Yellow, Hue::Grey, Hue::Orange];

/// The top of one leaderboard, then the viewer's own line if it is further down.
#[derive(Default)]
pub struct Standings {
    read: Option<(Leaderboard, u64)>,
    pub lines: Vec<LeaderboardRow>,
}

impl Standings {
    /// Reads the store only if the board is another one, or results have come in.
    pub async fn update(&mut self, ui: &mut Ui<'_>, board: Leaderboard, limit: u32) {
        let version = ui.overview().results.version(board.game);
        let same_board = self.read.as_ref().filter(|read| read.0 == board);
        if same_board.is_some_and(|read| read.1 == version) {
            return;
        }
        // Others' results give the viewer no line of their own.
        let me = ui.visitor.account.id;
        let unranked = same_board.is_some() && self.lines.iter().all(|line| line.account != me);
        let top = match unranked {
            true => ui
                .visitor
                .leaders(&board, limit, version)
                .await
                .map(|lines| (lines, None)),
            false => ui.visitor.top(&board, limit).await,
        };
        let (lines, own) = ui.attempt(top).unwrap_or_default();
        self.lines = lines
            .into_iter()
            .chain(own.filter(|own| own.rank > limit))
            .collect();
        self.read = Some((board, version));
    }

    fn if_empty(&self) -> Msg {
        match &self.read {
            Some((board, _)) => words::empty_board(&board.ranking),
            None => t::BOARD_EMPTY.into(),
        }
    }

    pub(super) fn draw_line(
        &self,
        canvas: &mut Canvas,
        line: &LeaderboardRow,
        room: Rect,
        over: Style,
        visitor: &Visitor,
    ) {
        let (look, Some((board, _))) = (canvas.look, &self.read) else {
            return;
        };
        let style = if line.account == visitor.account.id {
            look.ink(Hue::Green).bold()
        } else {
            look.text()
        }
        .patch(over);
        let medal = MEDALS
            .get(line.rank as usize - 1)
            .map_or(look.dim(), |hue| look.ink(*hue).bold());
        let mut value = words::ranked_value(&board.ranking, line, look.lang);
        if board.ranking == Ranking::AVERAGE {
            // Most screens have no room to name the ranking.
            value = look.say(t::AVERAGE_IS.with("value", value)).into_owned();
        }
        let room = canvas.right(room, &value, style);
        let rest = canvas.text(room, &format!("{:>2} ", line.rank), medal.patch(over));
        let name = words::ranked_name(line, look.lang);
        let name = if line.account == visitor.account.id {
            look.say(t::NAME_IS_YOU.with("name", name)).into_owned()
        } else {
            name
        };
        canvas.text(inset(rest, 0, 0, 1, 0), &name, style);
    }

    /// As many lines as there are `spots`, the last of them the viewer's if theirs is lower.
    fn draw_in(&self, canvas: &mut Canvas, spots: &[Rect], visitor: &Visitor) {
        let own = self
            .lines
            .iter()
            .skip(spots.len())
            .find(|line| line.account == visitor.account.id);
        let lines = self
            .lines
            .iter()
            .take(spots.len().saturating_sub(own.iter().len()))
            .chain(own);
        lines
            .zip(spots)
            .for_each(|(line, spot)| self.draw_line(canvas, line, *spot, Style::new(), visitor));
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        if self.lines.is_empty() {
            when_empty(canvas, area, self.if_empty());
        }
        self.draw_in(
            canvas,
            &inset(area, 1, 0, 1, 0).rows().collect::<Vec<_>>(),
            visitor,
        );
    }

    /// Two columns of two lines.
    pub fn draw_podium(&self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        if self.lines.is_empty() {
            let words = canvas.look.say(self.if_empty());
            let spare_row = u16::from(width(&words) <= area.width);
            canvas.paragraph(inset(area, 0, spare_row, 0, 0), &words, canvas.look.dim());
        }
        let columns: [Rect; 2] = Layout::horizontal([Fill(1), Fill(1)])
            .spacing(3)
            .areas(area);
        self.draw_in(
            canvas,
            &columns
                .iter()
                .flat_map(|column| column.rows())
                .collect::<Vec<_>>(),
            visitor,
        );
    }
}
