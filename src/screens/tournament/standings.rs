//! Drawing a tournament's clock, standings and podium.

use std::borrow::Cow;
use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::lobby::{Entrant, Stage, TournamentView};
use crate::model::AccountId;
use crate::screens::display::count_down;
use crate::screens::leaders::{MEDALS, rank_style};
use crate::service::words;
use crate::term::{Canvas, Hue, Look, big_width, centred, inset};
use crate::text::{self, t};

/// The width of a column of standings, with the gap after it.
const COLUMN: u16 = 26;
const NEARLY_OVER: Duration = Duration::from_secs(30);

pub struct Standings<'a> {
    pub view: &'a TournamentView,
    /// Their own row is always shown.
    pub viewer: Option<AccountId>,
}

impl Standings<'_> {
    fn value(&self, look: Look, entrant: &Entrant) -> Cow<'static, str> {
        look.say(words::entrant_value(&self.view.tournament, entrant))
    }

    pub fn clock(&self, canvas: &mut Canvas, area: Rect) {
        let left = self.view.time_left();
        let running = self.view.stage == Stage::Running;
        if running {
            count_down(canvas, left);
        }
        let hurry = running && left < NEARLY_OVER;
        let hue = if hurry { Hue::Red } else { Hue::Green };
        canvas.big(area, &text::countdown(left), canvas.look.ink(hue));
    }

    /// The entrants from index `first` on, in plain type.
    pub fn columns(&self, canvas: &mut Canvas, area: Rect, first: usize) {
        let look = canvas.look;
        let entrants = &self.view.entrants;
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
        for (index, spot) in shown.into_iter().zip(0..) {
            let entrant = &entrants[index];
            let x = (spot / down) as u16 * COLUMN;
            let mut room = inset(block, x, (spot % down) as u16, 0, 0);
            room.width = room.width.min(COLUMN - 2);
            let own = look.ink(Hue::Green).bold();
            let style = if is_viewer(entrant) { own } else { look.text() };
            room = canvas.right(room, &self.value(look, entrant), style.bold());
            let rank = index + 1;
            room = canvas.text(room, &format!("{rank:>2} "), rank_style(look, rank));
            room = canvas.text(room, &entrant.name, style);
            if entrant.playing && self.view.stage == Stage::Running && room.width > 2 {
                canvas.text(room, " •", look.ink(Hue::Pink));
            }
        }
    }

    /// The leaders in big type, and as many others as fit below them.
    pub fn big(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        if area.width < 50 || !look.draws_pictures() {
            return self.columns(canvas, area, 0);
        }
        let most = usize::from(area.height / 5).min(9);
        let leaders = self.view.entrants.iter().take(most);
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
            let style = MEDALS.get(index).map_or(look.text(), |hue| look.ink(*hue));
            canvas.big(left, &(index + 1).to_string(), look.dim());
            canvas.big(middle, &name, style);
            canvas.big(right, &value, style);
            rest = inset(rest, 0, 3, 0, 0);
        }
        let below = inset(area, 0, rest.y - area.y + 1, 0, 0);
        self.columns(canvas, below, leaders.len());
    }

    /// The winner's name, the first three on their steps, and the others below.
    pub fn podium(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let entrants = &self.view.entrants;
        let solo = self.view.tournament.game.is_solo();
        let has_scored = |one: &&Entrant| one.value.is_some_and(|value| value > 0 || solo);
        let placed = entrants.iter().take(3).take_while(has_scored).count();
        if placed == 0 || area.height < 12 {
            return self.columns(canvas, area, 0);
        }
        let others = (entrants.len() - placed).div_ceil(usize::from((area.width / COLUMN).max(1)));
        let others_rows = (others as u16).min(area.height / 5);
        let rows = Layout::vertical([Length(area.height / 4), Fill(1), Length(others_rows)]);
        let [winner, steps, rest] = rows.spacing(1).areas(area);
        canvas.big(winner, &entrants[0].name, look.title());
        let steps = centred(steps, Size::new(steps.height * 7, steps.height));
        let [second, first, third] = Layout::horizontal([Fill(1); 3]).spacing(1).areas(steps);
        for (index, step) in [first, second, third].into_iter().enumerate().take(placed) {
            let hue = MEDALS[index];
            let step = inset(step, 0, index as u16 * (step.height / 6).max(1), 0, 0);
            let row = |y| Rect::new(step.x, step.y + y, step.width, 1);
            canvas.centre(row(0), &entrants[index].name, look.ink(hue).bold());
            canvas.centre(row(1), &self.value(look, &entrants[index]), look.strong());
            let block = inset(step, 0, 2, 0, 0);
            canvas.fill(block, ' ', look.fill(hue));
            let face = centred(block, Size::new(block.width, (steps.height / 3).max(3)));
            canvas.big(face, &(index + 1).to_string(), look.fill(hue));
        }
        self.columns(canvas, rest, placed);
    }
}
