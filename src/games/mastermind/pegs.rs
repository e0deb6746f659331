//! The pegs of Mastermind: those of a guess, the clues, and the palette to pick from.

use ratatui::layout::{Rect, Size};

use crate::games::grid::{Grid, Shape, row_of};
use crate::term::{Canvas, Device, Pixels, Target, Tint, centred, inset, width};
use crate::text::t;

const TINTS: [u8; 8] = [203, 227, 83, 69, 213, 255, 208, 51];
const EMOJI: [&str; 8] = ["🍎", "🍋", "🐸", "🐳", "🌸", "🐼", "🦊", "💎"];
/// A grey on which both black and white show, in any theme.
const PLATE: Tint = Tint(244);
pub const LEGEND_ROWS: u16 = 6;
const BLACK: &str = "●";
const WHITE: &str = "○";

/// `symbols` is the viewer's choice of [`super::SYMBOLS`].
pub fn draw_peg(canvas: &mut Canvas, spot: Pixels, symbol: usize, symbols: &str) {
    let digit = (symbol + 1).to_string();
    let (text, tint) = match symbols {
        "letters" => (char::from(b'A' + symbol as u8).to_string(), TINTS[symbol]),
        "emoji" if canvas.look.draws_pictures() => (
            format!(
                "{}{}",
                EMOJI[symbol],
                if spot.width > 2 { &digit } else { "" }
            ),
            239,
        ),
        "colors" => (digit, TINTS[symbol]),
        _ => (digit, 252),
    };
    let face = canvas.disc(spot, Tint(tint));
    canvas.caption(face, &text);
}

/// Blacks first, on a plate.
pub fn draw_clues(canvas: &mut Canvas, area: Rect, black: usize, white: usize) {
    let mut plate = Pixels::from(area);
    if area.height == 2 {
        plate.height = 2;
    }
    let pitch = (plate.width / 4).min((plate.height - 1).max(3)).max(1);
    plate.width = plate.width.min(4 * pitch + 1);
    canvas.slab(plate, PLATE);
    for place in 0..4 {
        let spot = Pixels::new(
            plate.x + u16::from(pitch > 1) + place as u16 * pitch,
            plate.y,
            (pitch - 1).max(1),
            plate.height,
        );
        if place < black {
            canvas.peg(spot, Tint::BLACK, BLACK);
        } else if place < black + white {
            canvas.peg(spot, Tint::WHITE, WHITE);
        } else {
            canvas.caption(spot, "·");
        }
    }
}

/// In two rows where there is room.
pub fn draw_palette(canvas: &mut Canvas, area: Rect, colors: usize, symbols: &str) {
    let grid = match area.height {
        1 if canvas.look.device == Device::Touch => Grid::new(
            Shape::new(colors, 1),
            (
                (area.width.saturating_sub(1) / colors as u16).clamp(4, 6),
                1,
            ),
        ),
        1 => Grid::new(Shape::new(colors, 1), (4, 1)),
        _ => Grid::new(Shape::new(colors.div_ceil(2), 2), (6, 3)),
    };
    let all = centred(area, Size::new(grid.size().width + 1, grid.size().height));
    for symbol in 0..colors {
        draw_peg(canvas, grid.piece(all, symbol), symbol, symbols);
        canvas.clickable(grid.cell(all, symbol), Target::Item(symbol));
    }
}

/// What the two clues mean, on a plate like the board's.
pub fn draw_legend_plate(canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    canvas.slab(Pixels::from(area).inset(1, 0, 1, 0), PLATE);
    for (y, tint, words) in [
        (1, Tint::BLACK, t::MASTER_BLACK),
        (4, Tint::WHITE, t::MASTER_WHITE),
    ] {
        canvas.peg(
            Pixels::new(area.x + 3, 2 * (area.y + y) - 1, 4, 4),
            tint,
            "",
        );
        canvas.text(
            inset(area, 9, y, 1, 0),
            &look.say(words),
            look.on(PLATE).bold(),
        );
    }
}

/// What the two clues mean, side by side in one row and otherwise one above the other.
pub fn draw_legend(canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let entries = [
        (BLACK, look.say(t::MASTER_BLACK), Tint::BLACK),
        (WHITE, look.say(t::MASTER_WHITE), Tint::WHITE),
    ];
    let mut row = row_of(area, 0);
    if area.height == 1 {
        row = centred(
            row,
            Size::new(width(&entries[0].1) + width(&entries[1].1) + 9, 1),
        );
    }
    for (peg, words, tint) in entries {
        let plate = Pixels::from(Rect {
            width: row.width.min(3),
            ..row
        });
        canvas.slab(plate, PLATE);
        canvas.peg(plate, tint, peg);
        let rest = canvas.text(inset(row, 4, 0, 0, 0), &words, look.text());
        row = if area.height == 1 {
            inset(rest, 1, 0, 0, 0)
        } else {
            row_of(area, area.height - 1)
        };
    }
}
