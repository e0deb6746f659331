//! A rectangle of cells. They are small and plain because every move fills and reads a board's worth.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::Tint;

/// A colour as a number. For the basic ones it is their offset in an escape sequence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColorCode(pub u32);

impl ColorCode {
    pub const BLACK: Self = Self(0);
    pub const USUAL: Self = Self(9);
    pub const INDEXED: u32 = 1 << 8;
    pub const RGB: u32 = 1 << 24;

    pub fn tint(self) -> Option<Tint> {
        u8::try_from(self.0.wrapping_sub(Self::INDEXED))
            .ok()
            .map(Tint)
    }
}

impl From<Tint> for ColorCode {
    fn from(tint: Tint) -> Self {
        Self(Self::INDEXED + u32::from(tint.0))
    }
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

impl From<ColorCode> for Color {
    fn from(code: ColorCode) -> Self {
        use Color::{Black, Blue, Cyan, Gray, Green, Magenta, Red, Yellow};
        let [_, red, green, lowest] = code.0.to_be_bytes();
        match code.0 {
            ColorCode::RGB.. => Self::Rgb(red, green, lowest),
            ColorCode::INDEXED.. => Self::Indexed(lowest),
            basic @ ..8 => [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray][basic as usize],
            _ if code == Self::White.into() => Self::White,
            _ => Self::Reset,
        }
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

/// Places are those of the screen, not counted from the rectangle's corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    area: Rect,
    all: Vec<Cell>,
}

impl Cells {
    pub fn blank(area: Rect, style: Style) -> Self {
        let mut blank = Cell::EMPTY;
        Brush::new(style).paint(&mut blank, ' ');
        Self {
            area,
            all: vec![blank; area.area() as usize],
        }
    }

    /// Up to `length` cells from a place rightwards, as many as there are.
    pub fn run(&self, x: u16, y: u16, length: u16) -> &[Cell] {
        &self.all[self.indexes(x, y, length)]
    }

    pub fn run_mut(&mut self, x: u16, y: u16, length: u16) -> &mut [Cell] {
        let indexes = self.indexes(x, y, length);
        &mut self.all[indexes]
    }

    fn indexes(&self, x: u16, y: u16, length: u16) -> Range<usize> {
        let Rect {
            x: left,
            y: top,
            width,
            height,
        } = self.area;
        let column = x.wrapping_sub(left);
        let row = y.wrapping_sub(top);
        if column >= width || row >= height {
            return 0..0;
        }
        let start = usize::from(row) * usize::from(width) + usize::from(column);
        start..start + usize::from(length.min(width - column))
    }

    #[cfg(test)]
    pub fn text(&self) -> String {
        let rows = self.all.chunks(self.area.width.max(1).into());
        rows.flat_map(|row| row.iter().map(|cell| cell.glyph).chain(['\n']))
            .collect()
    }
}
