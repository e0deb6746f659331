//! A list with a cursor, which scrolls, takes clicks, and may have values to turn.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::term::{Canvas, Direction, Hue, Input, Key, Target, inset};
use crate::text::Msg;

/// Each list on a screen takes this many click numbers.
const CLICKS_PER_LIST: usize = 1 << 20;
/// What a click on a row can mean. Each row has a number for each.
const CLICKS: [Pick; 4] = [
    Pick::Chosen,
    Pick::Turned(Direction::Left),
    Pick::Turned(Direction::Right),
    Pick::Moved,
];

#[derive(Default)]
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

impl List {
    pub fn numbered(number: usize) -> Self {
        Self {
            number,
            ..Self::default()
        }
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

    fn target(&self, index: usize, pick: Pick) -> Target {
        let part = CLICKS.iter().position(|click| *click == pick).unwrap_or(0);
        Target::Item(self.number * CLICKS_PER_LIST + index * CLICKS.len() + part)
    }

    /// Draws one row's background and pointer, and makes it clickable. Returns the room for its
    /// text, and a style to lay over its own colours.
    pub fn draw_cursor(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        index: usize,
        focused: bool,
    ) -> (Rect, Style) {
        let mut over = Style::new();
        if focused && index == self.selected {
            over = canvas.look.chosen();
            canvas.fill(row, ' ', over);
            canvas.text(row, "►", over);
        }
        canvas.clickable(row, self.target(index, Pick::Chosen));
        (inset(row, 2, 0, 1, 0), over)
    }

    /// Draws the rows that are in sight, each by `draw`.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        length: usize,
        focused: bool,
        mut draw: impl FnMut(&mut Canvas, usize, Rect, Style),
    ) {
        let height = usize::from(area.height);
        self.selected = self.selected.min(length.saturating_sub(1));
        let lowest_top = (self.selected + 1).saturating_sub(height);
        self.top = self.top.min(self.selected).max(lowest_top);
        self.top = self.top.min(length.saturating_sub(height));
        for (row, index) in area.rows().zip(self.top..length) {
            let (room, over) = self.draw_cursor(canvas, row, index, focused);
            draw(canvas, index, room, over);
        }
        if area.is_empty() {
            return;
        }
        let mut draw_arrow = |arrow, y, next| {
            let spot = Rect::new(area.right() - 1, y, 2, 1);
            canvas.put(spot.x, y, arrow, Style::new());
            canvas.clickable(spot, self.target(next, Pick::Moved));
        };
        if self.top > 0 {
            draw_arrow('▲', area.y, self.top - 1);
        }
        if self.top + height < length {
            draw_arrow('▼', area.bottom() - 1, self.top + height);
        }
    }

    /// Draws labelled rows, with each value between its two arrows.
    pub fn draw_rows(&mut self, canvas: &mut Canvas, area: Rect, rows: &[Row], focused: bool) {
        let look = canvas.look;
        let list = Self::numbered(self.number);
        let draw_row = |canvas: &mut Canvas, index: usize, mut room: Rect, over| {
            if let Some(value) = &rows[index].value {
                let value = format!("◄ {} ►", look.say(value.clone()));
                let left = canvas.right(room, &value, look.ink(Hue::Teal).patch(over));
                let spot = inset(room, left.width, 0, 0, 0);
                let turn = |direction| list.target(index, Pick::Turned(direction));
                canvas.clickable(spot, turn(Direction::Right));
                canvas.clickable(Rect { width: 2, ..spot }, turn(Direction::Left));
                room = inset(left, 0, 0, 1, 0);
            }
            let label = look.say(rows[index].label.clone());
            canvas.text(room, &label, look.text().patch(over));
        };
        self.draw(canvas, area, rows.len(), focused, draw_row);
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

/// A titled box for a list, lit while it has the cursor. Returns the room for the list.
pub fn list_panel(canvas: &mut Canvas, area: Rect, title: impl Into<Msg>, focused: bool) -> Rect {
    let look = canvas.look;
    let lit = look.ink(Hue::Purple);
    let border = if focused { lit } else { look.line() };
    canvas.panel(area, &look.say(title), border);
    inset(area, 1, 1, 1, 1)
}

/// What an empty list says.
pub fn when_empty(canvas: &mut Canvas, area: Rect, words: impl Into<Msg>) {
    let look = canvas.look;
    canvas.paragraph(inset(area, 1, 0, 1, 0), &look.say(words), look.dim());
}
