//! A screen's worth of cells. They are small and plain because every frame fills and reads them all.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};

/// A colour as a number. For the basic ones it is their offset in an escape sequence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColorCode(pub u32);

impl ColorCode {
    pub const BLACK: Self = Self(0);
    pub const USUAL: Self = Self(9);
    pub const INDEXED: u32 = 1 << 8;
    pub const RGB: u32 = 1 << 24;
}

impl From<Color> for ColorCode {
    fn from(color: Color) -> Self {
        Self(match color {
            Color::Black => 0,
            Color::Red | Color::LightRed => 1,
            Color::Green | Color::LightGreen => 2,
            Color::Yellow | Color::LightYellow => 3,
            Color::Blue | Color::LightBlue => 4,
            Color::Magenta | Color::LightMagenta => 5,
            Color::Cyan | Color::LightCyan => 6,
            Color::Gray => 7,
            Color::Reset | Color::DarkGray => Self::USUAL.0,
            Color::White => 67,
            Color::Indexed(index) => Self::INDEXED + u32::from(index),
            Color::Rgb(r, g, b) => Self::RGB + u32::from_be_bytes([0, r, g, b]),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub glyph: char,
    pub fg: ColorCode,
    pub bg: ColorCode,
    pub modifier: Modifier,
}

impl Cell {
    pub const EMPTY: Self = Self {
        glyph: ' ',
        fg: ColorCode::USUAL,
        bg: ColorCode::USUAL,
        modifier: Modifier::empty(),
    };
}

/// A style, made ready to be laid on many cells.
#[derive(Clone, Copy)]
pub struct Brush {
    fg: Option<ColorCode>,
    bg: Option<ColorCode>,
    adds: Modifier,
    keeps: Modifier,
}

impl Brush {
    pub fn new(style: Style) -> Self {
        Self {
            fg: style.fg.map(ColorCode::from),
            bg: style.bg.map(ColorCode::from),
            adds: style.add_modifier,
            keeps: !style.sub_modifier,
        }
    }

    /// One that drops the weight of what it covers.
    pub fn covering(style: Style) -> Self {
        Self {
            keeps: Modifier::empty(),
            ..Self::new(style)
        }
    }

    /// Colours that the style leaves open stay as they are.
    pub fn paint(self, cell: &mut Cell, glyph: char) {
        *cell = Cell {
            glyph,
            fg: self.fg.unwrap_or(cell.fg),
            bg: self.bg.unwrap_or(cell.bg),
            modifier: cell.modifier & self.keeps | self.adds,
        };
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cells {
    size: Size,
    all: Vec<Cell>,
}

impl Cells {
    pub fn clear(&mut self, size: Size, style: Style) {
        let mut blank = Cell::EMPTY;
        Brush::new(style).paint(&mut blank, ' ');
        self.size = size;
        self.all.clear();
        let count = usize::from(size.width) * usize::from(size.height);
        self.all.resize(count, blank);
    }

    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.size.width, self.size.height)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.all.chunks(self.size.width.max(1).into())
    }

    /// Up to `length` cells from a place rightwards, as many as there are.
    pub fn part_of_row(&mut self, x: u16, y: u16, length: u16) -> &mut [Cell] {
        let width = self.size.width;
        let row_start = usize::from(y) * usize::from(width);
        let start = row_start + usize::from(x.min(width));
        let end = row_start + usize::from(x.saturating_add(length).min(width));
        self.all.get_mut(start..end).unwrap_or_default()
    }

    #[cfg(test)]
    pub fn text(&self) -> String {
        self.rows()
            .flat_map(|row| row.iter().map(|cell| cell.glyph).chain(['\n']))
            .collect()
    }
}
