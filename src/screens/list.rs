//! A list with a cursor, which scrolls, takes clicks, and may have values to turn.

use std::hash::Hash;
use std::ops::Range;

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{self, HighlightSpacing, ListState, TableState};

use crate::term::{
    Canvas, Device, Direction, Frame, Hue, Input, Key, Look, Target, inset, spread, table, width,
};
use crate::text::Msg;

/// Each list on a screen takes this many click numbers.
pub const CLICKS_PER_LIST: usize = 1 << 20;
/// What a click on a row can mean. Each row has a number for each.
const CLICKS: [Pick; 4] = [
    Pick::Chosen,
    Pick::Turned(Direction::Left),
    Pick::Turned(Direction::Right),
    Pick::Moved,
];

const POINTER: &str = "► ";

#[derive(Clone, Copy, Default, Hash)]
pub struct List {
    pub selected: usize,
    /// Tells this list's clicks from those of others on its screen.
    number: usize,
    top: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Ignored,
    Moved,
    /// An arrow that would leave the list.
    Past(Direction),
    Chosen,
    /// A row's `◄` or `►` was clicked.
    Turned(Direction),
}

/// A row with a label, and perhaps a value that the arrows turn.
#[derive(Hash)]
pub struct Row {
    pub label: Msg,
    pub value: Option<Msg>,
}

impl Row {
    pub fn action(label: impl Into<Msg>) -> Self {
        Self {
            label: label.into(),
            value: None,
        }
    }

    pub fn setting(label: impl Into<Msg>, value: impl Into<Msg>) -> Self {
        Self {
            label: label.into(),
            value: Some(value.into()),
        }
    }
}

impl Pick {
    /// Which way a value is to be turned, if at all.
    pub fn turn(&self) -> Option<Direction> {
        match *self {
            Self::Turned(direction)
            | Self::Past(direction @ (Direction::Left | Direction::Right)) => Some(direction),
            _ => None,
        }
    }
}

/// The value before or after `current`, going round.
pub fn turned<T: PartialEq + Clone>(values: &[T], current: &T, direction: Direction) -> T {
    let at = values.iter().position(|value| value == current);
    let count = values.len().max(1);
    let next = match direction {
        Direction::Left => (at.unwrap_or(0) + count - 1) % count,
        _ => (at.unwrap_or(0) + 1) % count,
    };
    values.get(next).unwrap_or(current).clone()
}

fn click_item(list: usize, index: usize, pick: Pick) -> usize {
    let kind = CLICKS.iter().position(|known| *known == pick).unwrap_or(0);
    list * CLICKS_PER_LIST + index * CLICKS.len() + kind
}

impl List {
    pub fn numbered(number: usize) -> Self {
        Self {
            number,
            ..Self::default()
        }
    }

    /// The item that stands for a click on a row.
    pub fn click(&self, index: usize, pick: Pick) -> usize {
        click_item(self.number, index, pick)
    }

    pub fn was_clicked(&self, input: Input) -> bool {
        self.own_click(input).is_some()
    }

    /// The number of a click within this list, if it was in this list.
    fn own_click(&self, input: Input) -> Option<usize> {
        let item = input.clicked()?;
        (item / CLICKS_PER_LIST == self.number).then_some(item % CLICKS_PER_LIST)
    }

    pub fn input(&mut self, length: usize, input: Input) -> Pick {
        let last = length.saturating_sub(1);
        self.selected = self.selected.min(last);
        if let Some(click) = self.own_click(input) {
            if length == 0 {
                return Pick::Ignored;
            }
            self.selected = (click / CLICKS.len()).min(last);
            return CLICKS[click % CLICKS.len()];
        }
        self.selected = match (input, input.direction()) {
            (Input::Wheel(Direction::Up), _) => self.selected.saturating_sub(1),
            (Input::Wheel(_), _) => (self.selected + 1).min(last),
            (_, Some(Direction::Up)) if self.selected > 0 => self.selected - 1,
            (_, Some(Direction::Down)) if self.selected < last => self.selected + 1,
            (_, Some(direction)) => return Pick::Past(direction),
            (Input::Key(Key::Home), _) => 0,
            (Input::Key(Key::End), _) => last,
            (Input::Key(Key::PageUp), _) => self.selected.saturating_sub(10),
            (Input::Key(Key::PageDown), _) => (self.selected + 10).min(last),
            _ if input.confirms() && length > 0 => return Pick::Chosen,
            _ => return Pick::Ignored,
        };
        Pick::Moved
    }

    /// Like [`Self::input`], going round at the top and the bottom.
    pub fn input_wrapping(&mut self, length: usize, input: Input) -> Pick {
        self.selected = match self.input(length, input) {
            Pick::Past(Direction::Up) => length.saturating_sub(1),
            Pick::Past(Direction::Down) => 0,
            other => return other,
        };
        Pick::Moved
    }

    /// Scrolls so that the cursor is among `height` rows.
    pub fn view(&mut self, height: u16, length: usize, focused: bool) -> ListView {
        let height = usize::from(height);
        self.selected = self.selected.min(length.saturating_sub(1));
        let lowest_top = (self.selected + 1).saturating_sub(height);
        self.top = self.top.min(self.selected).max(lowest_top);
        self.top = self.top.min(length.saturating_sub(height));
        ListView {
            number: self.number,
            shown: self.top..length.min(self.top + height),
            all: 0..length,
            cursor: focused.then_some(self.selected),
        }
    }

    /// A region with the rows that are in sight. `item` gives a row's inputs, and `line` puts them
    /// in so many columns.
    pub fn draw<T: Hash>(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        length: usize,
        focused: bool,
        item: impl Fn(usize) -> T,
        line: fn(Look, &T, u16) -> Line,
    ) {
        let view = self.view(area.height, length, focused);
        let items: Vec<_> = view.shown.clone().map(item).collect();
        frame.region(
            area,
            &(view, items, line),
            |canvas, area, (view, items, line)| {
                let look = canvas.look;
                view.draw_lines(
                    canvas,
                    area,
                    items.iter().map(|item| line(look, item, row_width(area))),
                    look.chosen(),
                );
            },
        );
    }

    /// A region with labelled rows. For a finger it scrolls sooner than it closes the gaps.
    pub fn draw_rows(&mut self, frame: &mut Frame, area: Rect, rows: &[Row], focused: bool) {
        let height = if frame.look.device == Device::Touch {
            area.height.div_ceil(2)
        } else {
            area.height
        };
        let view = self.view(height, rows.len(), focused);
        frame.region(area, &(view, rows), |canvas, area, (view, rows)| {
            view.draw_rows(canvas, area, rows)
        });
    }
}

/// The rows that a list of this length would like. A finger needs a gap between two items.
pub fn rows_for(look: Look, length: usize) -> u16 {
    let length = length.min(1000) as u16;
    if look.device == Device::Touch {
        (2 * length).saturating_sub(1)
    } else {
        length
    }
}

/// The columns that a list leaves for each row, between the pointer and the margin.
pub fn row_width(area: Rect) -> u16 {
    area.width.saturating_sub(width(POINTER) + 1)
}

/// The width of the widest cell in each column.
pub fn widest_cells<const N: usize>(rows: &[[Line; N]]) -> [u16; N] {
    std::array::from_fn(|column| {
        rows.iter()
            .map(|row| row[column].width() as u16)
            .max()
            .unwrap_or(0)
    })
}

/// What is in sight of a list.
#[derive(Hash)]
pub struct ListView {
    number: usize,
    pub shown: Range<usize>,
    all: Range<usize>,
    cursor: Option<usize>,
}

impl ListView {
    /// Some of the rows, as a list of their own.
    pub fn part(&self, rows: Range<usize>) -> Self {
        Self {
            shown: rows.clone(),
            all: rows,
            ..*self
        }
    }

    pub fn target(&self, index: usize, pick: Pick) -> Target {
        Target::Item(click_item(self.number, index, pick))
    }

    /// The rows from one item to the next.
    fn pitch(&self, look: Look, area: Rect) -> usize {
        let has_gaps =
            look.device == Device::Touch && rows_for(look, self.shown.len()) <= area.height;
        1 + usize::from(has_gaps)
    }

    fn cursor_row(&self, pitch: usize) -> Option<usize> {
        Some(
            pitch
                * self
                    .shown
                    .clone()
                    .position(|index| Some(index) == self.cursor)?,
        )
    }

    /// Each row that has an item, with the item's index.
    fn item_rows(&self, look: Look, area: Rect) -> impl Iterator<Item = (Rect, usize)> + use<> {
        area.rows()
            .step_by(self.pitch(look, area))
            .zip(self.shown.clone())
    }

    /// `lines` are those that are in sight.
    pub fn draw_lines<'a>(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        lines: impl Iterator<Item = Line<'a>>,
        highlight: Style,
    ) {
        let pitch = self.pitch(canvas.look, area);
        let lines = lines.flat_map(|line| [line, Line::default()].into_iter().take(pitch));
        let list = widgets::List::new(lines)
            .highlight_style(highlight)
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always);
        canvas.render_with(
            area,
            list,
            &mut ListState::default().with_selected(self.cursor_row(pitch)),
        );
        self.draw_controls(canvas, area);
    }

    /// `rows` are those that are in sight.
    pub fn draw_table<'a, const N: usize>(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        rows: impl Iterator<Item = [Line<'a>; N]>,
        columns: [Constraint; N],
    ) {
        let pitch = self.pitch(canvas.look, area);
        let gap = || std::array::from_fn(|_| Line::default());
        let rows = rows.flat_map(|row| [row, gap()].into_iter().take(pitch));
        let table = table(rows, columns, row_width(area))
            .row_highlight_style(canvas.look.chosen())
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always);
        canvas.render_with(
            area,
            table,
            &mut TableState::new().with_selected(self.cursor_row(pitch)),
        );
        self.draw_controls(canvas, area);
    }

    /// Draws those of `rows` that are in sight, with each value between its two arrows.
    pub fn draw_rows(&self, canvas: &mut Canvas, area: Rect, rows: &[Row]) {
        let look = canvas.look;
        let rows = &rows[self.shown.clone()];
        let arrowed = |value: &Msg| format!(" ◄ {} ►", look.say(value.clone()));
        let values: Vec<_> = rows
            .iter()
            .map(|row| row.value.as_ref().map(arrowed))
            .collect();
        let line = |(row, value): (&Row, &Option<String>)| {
            let value = Span::styled(value.clone().unwrap_or_default(), look.ink(Hue::Teal));
            spread(look.say(row.label.clone()), value, row_width(area))
        };
        self.draw_lines(
            canvas,
            area,
            rows.iter().zip(&values).map(line),
            look.chosen(),
        );
        for ((row, index), value) in self.item_rows(look, area).zip(values) {
            let Some(value) = value else { continue };
            let spot = inset(row, row.width.saturating_sub(width(&value)), 0, 1, 0);
            canvas.clickable(spot, self.target(index, Pick::Turned(Direction::Right)));
            canvas.clickable(
                Rect { width: 2, ..spot },
                self.target(index, Pick::Turned(Direction::Left)),
            );
        }
    }

    /// Makes the rows clickable, and draws an arrow towards any that are out of sight.
    fn draw_controls(&self, canvas: &mut Canvas, area: Rect) {
        for (row, index) in self.item_rows(canvas.look, area) {
            canvas.clickable(row, self.target(index, Pick::Chosen));
        }
        if area.is_empty() {
            return;
        }
        let mut draw_arrow = |arrow, y, next| {
            let spot = Rect::new(area.right() - 1, y, 2, 1);
            canvas.text(spot, arrow, Style::new());
            canvas.clickable(spot, self.target(next, Pick::Moved));
        };
        if self.shown.start > self.all.start {
            draw_arrow("▲", area.y, self.shown.start - 1);
        }
        if self.shown.end < self.all.end {
            draw_arrow("▼", area.bottom() - 1, self.shown.end);
        }
    }
}

/// Two lists, of which one has the cursor.
pub struct Panes {
    pub left: List,
    pub right: List,
    pub on_right: bool,
}

impl Panes {
    pub fn new() -> Self {
        Self {
            left: List::numbered(0),
            right: List::numbered(1),
            on_right: false,
        }
    }

    /// A click moves the cursor to its list.
    pub fn input(&mut self, [left, right]: [usize; 2], input: Input) -> Pick {
        self.on_right |= self.right.was_clicked(input);
        self.on_right &= !self.left.was_clicked(input);
        if self.on_right {
            return self.right.input(right, input);
        }
        self.left.input(left, input)
    }

    /// Moves the cursor to the list that lies in `direction`.
    pub fn cross(&mut self, direction: Direction) {
        self.on_right = matches!(direction, Direction::Right | Direction::Down);
    }
}
