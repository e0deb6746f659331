//! Drawing a tournament's clock, standings and podium.

use std::borrow::Cow;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::List;

use crate::lobby::{Entrant, TournamentStage, TournamentView};
use crate::model::AccountId;
use crate::screens::leaders::{MEDALS, rank_style};
use crate::screens::projection::{self, Placed};
use crate::service::{Tournament, words};
use crate::term::{Canvas, Frame, Hue, Look, big_width, centred, inset, spread};
use crate::text::{Msg, t};

/// The width of a column of standings, with the gap after it.
const COLUMN: u16 = 26;

pub fn draw_clock(frame: &mut Frame, area: Rect, view: &TournamentView) {
    projection::clock(
        frame,
        area,
        view.time_left(),
        view.stage == TournamentStage::Running && !view.is_paused,
    );
}

#[derive(Hash)]
pub struct Standings<'a> {
    tournament: &'a Tournament,
    stage: TournamentStage,
    entrants: &'a [Entrant],
    /// Their own row is always shown.
    viewer: Option<AccountId>,
}

impl<'a> Standings<'a> {
    pub fn new(view: &'a TournamentView, viewer: Option<AccountId>) -> Self {
        Self {
            tournament: &view.tournament,
            stage: view.stage,
            entrants: &view.entrants,
            viewer,
        }
    }

    /// A region with the entrants in one of the ways below.
    pub fn draw(&self, frame: &mut Frame, area: Rect, way: fn(&Self, &mut Canvas, Rect)) {
        frame.region(area, &(self, way), |canvas, area, (standings, way)| {
            way(standings, canvas, area)
        });
    }

    pub fn columns(&self, canvas: &mut Canvas, area: Rect) {
        self.columns_from(canvas, area, 0);
    }
    fn value(&self, look: Look, entrant: &Entrant) -> Cow<'static, str> {
        look.say(words::entrant_value(self.tournament, entrant))
    }

    /// Only those who have scored get a medal.
    fn has_scored(&self, entrant: &Entrant) -> bool {
        entrant
            .value
            .is_some_and(|value| value > 0 || self.tournament.game.is_solo())
    }

    /// The entrants from index `first` on, in plain type.
    fn columns_from(&self, canvas: &mut Canvas, area: Rect, first: usize) {
        let look = canvas.look;
        let entrants = self.entrants;
        if entrants.is_empty() {
            return canvas.centre(area, &look.say(t::NOBODY_ENTERED), look.dim());
        }
        let count = entrants.len().saturating_sub(first);
        let height = usize::from(area.height.max(1));
        let most_across = usize::from((area.width / COLUMN).max(1));
        let across = count.div_ceil(height).clamp(1, most_across);
        let down = count.div_ceil(across).min(height);
        let mut shown: Vec<_> = (first..entrants.len()).take(across * down).collect();
        let is_viewer = |entrant: &Entrant| Some(entrant.account) == self.viewer;
        if let Some((last, own)) = shown.last_mut().zip(entrants.iter().position(is_viewer)) {
            *last = own.max(*last);
        }
        let block = centred(area, Size::new(across as u16 * COLUMN, area.height));
        let line = |&index: &usize| {
            let entrant = &entrants[index];
            let style = if is_viewer(entrant) {
                look.ink(Hue::Green).bold()
            } else {
                look.text()
            };
            let medal = if self.has_scored(entrant) {
                rank_style(look, index + 1)
            } else {
                look.dim()
            };
            let rank = Span::styled(format!("{:^3}", index + 1), medal);
            let mut left = rank + Span::styled(format!(" {}", entrant.name), style);
            let value = Span::styled(self.value(look, entrant), style.bold());
            let columns = block.width.min(COLUMN - 2);
            let has_room = left.width() + value.width() + 2 < columns.into();
            if entrant.playing && self.stage == TournamentStage::Running && has_room {
                left.push_span(Span::styled(" •", look.ink(Hue::Pink)));
            }
            spread(left, value, columns)
        };
        for (column, x) in shown.chunks(down.max(1)).zip((0..).step_by(COLUMN.into())) {
            let room = inset(block, x, 0, 0, 0);
            canvas.render(
                Rect {
                    width: room.width.min(COLUMN),
                    ..room
                },
                List::new(column.iter().map(line)),
            );
        }
    }

    /// The leaders in big type, and as many others as fit below them.
    pub fn big(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        if area.width < 50 || !look.draws_pictures() || self.entrants.is_empty() {
            return self.columns(canvas, area);
        }
        let all_fit = self.entrants.len() <= usize::from(area.height / 3);
        let most = usize::from(area.height / if all_fit { 3 } else { 5 }).min(9);
        let leaders = self.entrants.iter().take(most);
        let needed = |one: &Entrant| big_width(&one.name) + big_width(&self.value(look, one)) + 10;
        let widest = leaders.clone().map(needed).fold(56, u16::max);
        let mut rest = centred(area, Size::new(widest, area.height));
        for (index, entrant) in leaders.clone().enumerate() {
            let value = self.value(look, entrant);
            let row = Rect { height: 3, ..rest };
            let mut name = entrant.name.clone();
            while big_width(&name) + big_width(&value) + 9 > row.width && name.pop().is_some() {}
            let widths = [
                Length(3),
                Length(big_width(&name)),
                Fill(1),
                Length(big_width(&value)),
            ];
            let [left, middle, _, right] = Layout::horizontal(widths).spacing(2).areas(row);
            let style = match MEDALS.get(index) {
                Some(hue) if self.has_scored(entrant) => look.ink(*hue),
                _ => look.text(),
            };
            canvas.big(left, &(index + 1).to_string(), look.dim());
            canvas.big(middle, &name, style);
            canvas.big(right, &value, style);
            rest = inset(rest, 0, 3, 0, 0);
        }
        let below = inset(area, 0, rest.y - area.y + 1, 0, 0);
        self.columns_from(canvas, below, leaders.len());
    }

    /// The winner's name, the first three on their steps, and the others below.
    pub fn podium(&self, canvas: &mut Canvas, area: Rect) {
        let entrants = self.entrants;
        let solo = self.tournament.game.is_solo();

        let placed = entrants
            .iter()
            .take(3)
            .take_while(|one| self.has_scored(one))
            .count();
        if placed == 0 || area.height < 12 {
            return self.columns(canvas, area);
        }
        let others = (entrants.len() - placed).div_ceil(usize::from((area.width / COLUMN).max(1)));
        let others_rows = (others as u16).min(area.height / 5);
        let [steps, rest] = Layout::vertical([Fill(1), Length(others_rows)])
            .spacing(1)
            .areas(area);
        let on_step = |entrant: &Entrant| Placed {
            name: Msg::verbatim(&entrant.name),
            value: match entrant.value {
                Some(points) if !solo => t::POINTS.with("n", points),
                _ => words::entrant_value(self.tournament, entrant),
            },
        };
        projection::podium(
            canvas,
            steps,
            &Vec::from_iter(entrants[..placed].iter().map(on_step)),
        );
        self.columns_from(canvas, rest, placed);
    }
}
