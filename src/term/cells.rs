//! A rectangle of cells. They are small and plain because every move fills and reads a board's worth.

use std::cell::RefCell;
use std::mem;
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

/// A glyph with its colours and weight, in one number, so that rows are filled and compared quickly.
/// Only its background can have more than 256 colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell(u64);

/// Some of a cell's bits.
#[derive(Clone, Copy)]
struct BitField {
    shift: u32,
    bits: u32,
}

const GLYPH: BitField = BitField { shift: 0, bits: 21 };
const MODIFIER: BitField = BitField { shift: 21, bits: 9 };
const FG: BitField = BitField { shift: 30, bits: 9 };
const BG: BitField = BitField {
    shift: 39,
    bits: 25,
};

impl BitField {
    const fn mask(self) -> u64 {
        ((1 << self.bits) - 1) << self.shift
    }

    const fn of(self, value: u32) -> u64 {
        (value as u64) << self.shift & self.mask()
    }
}

impl Cell {
    pub const EMPTY: Self = Self::new(' ', ColorCode::USUAL, ColorCode::USUAL, Modifier::empty());

    pub const fn new(glyph: char, fg: ColorCode, bg: ColorCode, modifier: Modifier) -> Self {
        Self(
            GLYPH.of(glyph as u32)
                | FG.of(fg.0)
                | BG.of(bg.0)
                | MODIFIER.of(modifier.bits() as u32),
        )
    }

    fn get(self, field: BitField) -> u32 {
        ((self.0 & field.mask()) >> field.shift) as u32
    }

    fn with(self, field: BitField, value: u32) -> Self {
        Self(self.0 & !field.mask() | field.of(value))
    }

    pub fn glyph(self) -> char {
        char::from_u32(self.get(GLYPH)).unwrap_or(' ')
    }

    pub fn fg(self) -> ColorCode {
        ColorCode(self.get(FG))
    }

    pub fn bg(self) -> ColorCode {
        ColorCode(self.get(BG))
    }

    pub fn modifier(self) -> Modifier {
        Modifier::from_bits_retain(self.get(MODIFIER) as u16)
    }

    pub fn with_glyph(self, glyph: char) -> Self {
        self.with(GLYPH, glyph.into())
    }

    pub fn with_fg(self, color: ColorCode) -> Self {
        self.with(FG, color.0)
    }

    pub fn with_bg(self, color: ColorCode) -> Self {
        self.with(BG, color.0)
    }

    /// Whether it shows nothing but its background.
    pub fn is_blank(self) -> bool {
        let shown_on_a_space = Modifier::REVERSED | Modifier::UNDERLINED;
        self.0 & (GLYPH.mask() | MODIFIER.of(shown_on_a_space.bits().into()))
            == GLYPH.of(' '.into())
    }

    /// A hash of how it looks. Of the few thousand kinds of cell that screens have, one pair in four
    /// billion would collide.
    pub fn fingerprint(self) -> u32 {
        let shown = if self.is_blank() {
            self.0 & BG.mask()
        } else {
            self.0
        };
        (shown.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
    }
}

/// A style, made ready to be laid on many cells.
#[derive(Clone, Copy)]
pub struct Brush {
    keeps: u64,
    adds: u64,
}

impl Brush {
    pub fn new(style: Style) -> Self {
        let mut brush = Self {
            keeps: !GLYPH.mask() & !MODIFIER.of(style.sub_modifier.bits().into()),
            adds: MODIFIER.of(style.add_modifier.bits().into()),
        };
        for (field, color) in [(FG, style.fg), (BG, style.bg)] {
            if let Some(color) = color {
                brush.keeps &= !field.mask();
                brush.adds |= field.of(ColorCode::from(color).0);
            }
        }
        brush
    }

    /// One that drops the weight of what it covers.
    pub fn covering(style: Style) -> Self {
        Self::new(Style {
            sub_modifier: Modifier::all(),
            ..style
        })
    }

    /// Colours that the style leaves open stay as they are.
    pub fn paint(self, cell: &mut Cell, glyph: char) {
        cell.0 = cell.0 & self.keeps | self.adds | GLYPH.of(glyph.into());
    }
}

/// Places are those of the screen, not counted from the rectangle's corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    area: Rect,
    all: Vec<Cell>,
}

thread_local! {
 /// The memory of the latest pictures, which is still in the CPU's cache where new memory is not.
 static SPARE: RefCell<Vec<Vec<Cell>>> = const { RefCell::new(Vec::new()) };
}

const MOST_SPARE: usize = 8;
const LARGEST_SPARE: usize = 4096;

impl Drop for Cells {
    fn drop(&mut self) {
        let mut all = mem::take(&mut self.all);
        all.clear();
        // As a thread ends, its shared pictures may outlive its spare memory.
        let _ = SPARE.try_with(|spare| {
            let mut spare = spare.borrow_mut();
            if spare.len() < MOST_SPARE && all.capacity() <= LARGEST_SPARE {
                spare.push(all);
            }
        });
    }
}

impl Cells {
    pub fn blank(area: Rect, style: Style) -> Self {
        let mut blank = Cell::EMPTY;
        Brush::new(style).paint(&mut blank, ' ');
        let mut all = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        all.resize(area.area() as usize, blank);
        Self { area, all }
    }

    /// Up to `length` cells from a place rightwards, as many as there are.
    pub fn run(&self, x: u16, y: u16, length: u16) -> &[Cell] {
        &self.all[self.indexes(x, y, length)]
    }

    pub fn run_mut(&mut self, x: u16, y: u16, length: u16) -> &mut [Cell] {
        let indexes = self.indexes(x, y, length);
        &mut self.all[indexes]
    }

    /// Copies the cells of `from` to a place whose top left is `x`, `y`, if they fit there.
    pub fn copy(&mut self, from: Rect, x: u16, y: u16) {
        for row in 0..from.height {
            let source = self.indexes(from.x, from.y + row, from.width);
            let target = self.indexes(x, y + row, from.width);
            if target.len() == source.len() {
                self.all.copy_within(source, target.start);
            }
        }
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
        rows.flat_map(|row| row.iter().map(|cell| cell.glyph()).chain(['\n']))
            .collect()
    }
}
