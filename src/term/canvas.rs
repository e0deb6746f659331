//! The surface that screens and boards draw on. It clips everything, so no size can panic.

use std::time::Duration;

use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::cells::{Brush, Cells};
use super::{Input, Key, Look, Mouse};

/// What a click on a part of the screen stands for.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Key(Key),
    /// A number that means something to whoever drew it.
    Item(usize),
}

/// The clickable parts of the last frame.
#[derive(Default)]
pub struct Zones(Vec<(Rect, Target)>);

impl Zones {
    pub fn hit(&self, mouse: Mouse, at: Position) -> Option<Input> {
        let (_, topmost) = self.0.iter().rfind(|(area, _)| area.contains(at))?;
        match *topmost {
            Target::Key(key) => (mouse == Mouse::Press).then_some(Input::Key(key)),
            Target::Item(item) => Some(Input::Mouse(mouse, item)),
        }
    }
}

pub struct Canvas<'a> {
    cells: &'a mut Cells,
    pub look: Look,
    pub zones: Zones,
    /// How soon the picture changes by itself, if it does.
    pub again_in: Option<Duration>,
}

impl<'a> Canvas<'a> {
    pub fn new(cells: &'a mut Cells, look: Look) -> Self {
        Self {
            cells,
            look,
            zones: Zones::default(),
            again_in: None,
        }
    }

    pub fn area(&self) -> Rect {
        self.cells.area()
    }

    pub fn clickable(&mut self, area: Rect, target: Target) {
        self.zones.0.push((area, target));
    }

    pub fn redraw_in(&mut self, delay: Duration) {
        self.again_in = Some(self.again_in.map_or(delay, |sooner| sooner.min(delay)));
    }

    /// Sets one cell. Colours that `style` leaves open stay as they are.
    pub fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        self.paint_area(Rect::new(x, y, 1, 1), glyph, Brush::new(style));
    }

    fn paint_area(&mut self, area: Rect, glyph: char, brush: Brush) {
        for y in area.top()..area.bottom() {
            for cell in self.cells.part_of_row(area.x, y, area.width) {
                brush.paint(cell, glyph);
            }
        }
    }

    /// Covers an area with one glyph, dropping the weight of what was there.
    pub fn fill(&mut self, area: Rect, glyph: char, style: Style) {
        self.paint_area(area, glyph, Brush::covering(style));
    }

    /// Writes on the first row of `area`, ending in `…` if cut. Returns the rest of that row.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let text = if area.is_empty() { "" } else { text };
        let brush = Brush::new(style);
        let row = self.cells.part_of_row(area.x, area.y, area.width);
        let mut put = |x: u16, glyph| {
            if let Some(cell) = row.get_mut(usize::from(x - area.x)) {
                brush.paint(cell, glyph);
            }
        };
        let mut x = area.x;
        for glyph in text.chars() {
            let Some(width @ 1..) = glyph.width().map(|width| width as u16) else {
                continue;
            };
            if width > area.right() - x {
                put(area.right() - 1, '…');
                x = area.right();
                break;
            }
            put(x, glyph);
            x += width;
        }
        Rect::new(x, area.y, area.right() - x, area.height.min(1))
    }

    /// Writes one line in the middle of `area`.
    pub fn centre(&mut self, area: Rect, text: &str, style: Style) {
        self.text(centred(area, Size::new(width(text), 1)), text, style);
    }

    /// Writes at the right of the first row of `area`. Returns what is left of that row.
    pub fn right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let width = width(text).min(area.width);
        let spot = inset(area, area.width - width, 0, 0, 0);
        self.text(spot, text, style);
        Rect::new(area.x, area.y, area.width - width, area.height.min(1))
    }

    /// Writes wrapped text. Returns the part of `area` below it.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, style: Style) -> Rect {
        for line in wrap(text, area.width) {
            self.text(area, &line, style);
            area = inset(area, 0, 1, 0, 0);
        }
        area
    }

    /// Draws a border with a title. Returns the inside, less a column on each side.
    pub fn panel(&mut self, area: Rect, title: &str, border: Style) -> Rect {
        let brush = Brush::new(border);
        let last_row = area.height.saturating_sub(1);
        for (row, y) in area.rows().zip(0..) {
            let (left, right) = match y {
                0 => ('┌', '┐'),
                _ if y == last_row => ('└', '┘'),
                _ => ('│', '│'),
            };
            if let [first, between @ .., last] = self.cells.part_of_row(row.x, row.y, row.width) {
                brush.paint(first, left);
                brush.paint(last, right);
                if left != '│' {
                    for cell in between {
                        brush.paint(cell, '─');
                    }
                }
            }
        }
        if !title.is_empty() {
            let between_corners = inset(area, 1, 0, 1, 0);
            self.text(between_corners, &format!(" {title} "), self.look.strong());
        }
        area.inner(Margin::new(2, 1))
    }

    /// Draws the pixels for which `lit` holds, two to a cell, one above the other.
    pub fn pixels(&mut self, area: Rect, style: Style, lit: impl Fn(u16, u16) -> bool) {
        let brush = Brush::new(style);
        for y in 0..area.height {
            let row = self.cells.part_of_row(area.x, area.y + y, area.width);
            for (cell, x) in row.iter_mut().zip(0..) {
                match (lit(x, 2 * y), lit(x, 2 * y + 1)) {
                    (true, true) => brush.paint(cell, '█'),
                    (true, false) => brush.paint(cell, '▀'),
                    (false, true) => brush.paint(cell, '▄'),
                    (false, false) => {}
                }
            }
        }
    }
}

/// The columns that `text` takes.
pub fn width(text: &str) -> u16 {
    let columns = if text.is_ascii() {
        text.len()
    } else {
        text.width()
    };
    columns.min(10_000) as u16
}

/// Drops the last parts of "a · b · c" until it fits, but never the first.
pub fn shortened(mut text: &str, columns: u16) -> &str {
    while width(text) > columns
        && let Some((start, _)) = text.rsplit_once(" · ")
    {
        text = start;
    }
    text
}

/// A rectangle of `size`, or as much as fits, in the middle of `area`.
pub fn centred(area: Rect, size: Size) -> Rect {
    let width = size.width.min(area.width);
    let height = size.height.min(area.height);
    let x = area.x + (area.width - width) / 2;
    let y = area.y + (area.height - height) / 2;
    Rect::new(x, y, width, height)
}

/// `area` less a margin on each side.
pub fn inset(area: Rect, left: u16, top: u16, right: u16, bottom: u16) -> Rect {
    Rect::new(
        area.x + left.min(area.width),
        area.y + top.min(area.height),
        area.width.saturating_sub(left + right),
        area.height.saturating_sub(top + bottom),
    )
}

/// Breaks text between words. A single line break joins, an empty line parts paragraphs.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.split("\n\n") {
        if !lines.is_empty() {
            lines.push(String::new());
        }
        let mut line = String::new();
        for word in paragraph.split_whitespace() {
            if !line.is_empty() && width(&line) + 1 + width(word) > columns {
                lines.push(std::mem::take(&mut line));
            }
            if !line.is_empty() {
                line.push(' ');
            }
            line.push_str(word);
        }
        lines.push(line);
    }
    lines
}
