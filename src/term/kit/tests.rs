//! The kit's shapes, pixel by pixel, and their plain forms.

use std::time::{Duration, Instant};

use proptest::prelude::*;
use ratatui::layout::Rect;
use ratatui::layout::Size;
use ratatui::style::Style;

use super::*;
use crate::model::{Depth, Lang, Word};
use crate::seeded;
use crate::term::{Canvas, Hue, Look, Target, Timer, Timing};

const RED: Tint = Tint(203);
const ARROW: Sprite = Sprite::new(
    "
    .#.
    ###",
);

fn canvas(columns: u16, rows: u16, look: Look) -> Canvas {
    Canvas::new(Rect::new(0, 0, columns, rows), look, Timing::still())
}

/// The pixels that `draw` makes red, as `#`.
fn red_pixels(columns: u16, rows: u16, draw: impl Fn(&mut Canvas, Pixels)) -> String {
    let mut canvas = canvas(columns, rows, Look::usual(Lang::En));
    draw(&mut canvas, Rect::new(0, 0, columns, rows).into());
    let pixel = |x, y| {
        if canvas.color_at(x, y).tint() == Some(RED) {
            '#'
        } else {
            '.'
        }
    };
    let row = |y| (0..columns).map(|x| pixel(x, y)).collect::<String>();
    (0..2 * rows).map(row).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_disc_is_round_and_a_sprite_grows_by_whole_pixels() {
    assert_eq!(
        red_pixels(5, 3, |canvas, all| _ =
            canvas.disc(all.inset(0, 0, 0, 1), RED)),
        ".###. ##### ##### ##### .###. ....."
    );
    assert_eq!(
        red_pixels(7, 2, |canvas, all| canvas.sprite(all, &ARROW, RED, "^")),
        "..##... ..##... ######. ######."
    );
}

#[test]
fn a_picture_is_doubled_where_there_is_room_and_its_words_are_not() {
    let arrow: fn(&mut Canvas, Rect) = |canvas, area| canvas.sprite(area.into(), &ARROW, RED, "^");
    let drawn = |columns, rows| {
        red_pixels(columns, rows, |canvas, all| {
            canvas.picture_of(Size::new(3, 1), all.cells(), arrow)
        })
    };
    assert_eq!(drawn(5, 1), "..#.. .###.");
    assert_eq!(drawn(6, 2), "..##.. ..##.. ###### ######");

    let mut canvas = canvas(8, 2, Look::usual(Lang::En));
    canvas.picture_of(Size::new(4, 1), Rect::new(0, 0, 8, 2), |canvas, area| {
        canvas.centre(area, "Au", Style::new())
    });
    assert_eq!(canvas.into_cells().text(), "   Au   \n        \n");
}

#[test]
fn accents_stand_above_their_letters_where_there_is_room() {
    let drawn = |text, rows| {
        red_pixels(4, rows, |canvas, all| {
            canvas.big(all.cells(), text, Style::new().fg(RED.into()))
        })
    };
    assert_eq!(drawn("ñ", 4), "#### .... #..# ##.# #.## #..# #..# ....");
    assert_eq!(drawn("ñ", 3), drawn("n", 3));
}

#[test]
fn without_pixels_or_room_every_picture_becomes_its_text() {
    let rich = Look::usual(Lang::En);
    for (look, rows) in [
        (
            Look {
                ascii: true,
                ..rich
            },
            5,
        ),
        (
            Look {
                depth: Depth::Basic,
                ..rich
            },
            5,
        ),
        (rich, 1),
    ] {
        let mut canvas = canvas(13, rows, look);
        let face = canvas.tile(Rect::new(0, 0, 13, rows).into(), RED);
        canvas.label(face, "128", Tint::BLACK);
        canvas.sprite(face.inset(11, 0, 0, 0), &ARROW, RED, "^");
        assert_eq!(
            canvas
                .into_cells()
                .text()
                .split_whitespace()
                .collect::<Vec<_>>(),
            ["128", "^"]
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_pixel_has_the_colour_that_was_painted_there_last(strokes in prop::collection::vec((0..4_u16, 0..6_u16, 0..4_u16, 0..5_u16, 20..23_u8), 0..12)) {
        let mut canvas = canvas(8, 6, Look::usual(Lang::En));
        let mut expected = [[canvas.color_at(0, 0); 8]; 12];
        for (x, y, across, down, index) in strokes {
            canvas.paint(Pixels::new(x, y, across, down), Tint(index));
            for row in &mut expected[y.into()..(y + down).into()] { row[x.into()..(x + across).into()].fill(Tint(index).into()); }
        }
        for at in Rect::new(0, 0, 8, 12).positions() {
            prop_assert_eq!(canvas.color_at(at.x, at.y), expected[usize::from(at.y)][usize::from(at.x)]);
        }
    }

    #[test]
    fn nothing_is_drawn_outside_its_room(across in 1..40_u16, down in 1..12_u16, depth in 0..4_usize, ascii: bool, text in "[0-9A-Zaeñ李 !]{0,9}", millis in 0..1200_u64) {
        let look = Look { depth: Depth::WORDS[depth].0, ascii, ..Look::usual(Lang::En) };
        let whole = Rect::new(0, 0, 50, 20);
        let area = Rect::new(4, 4, across, down);
        let before = Instant::now();
        let timer = Timer::started();
        let mut canvas = Canvas::new(whole, look, Timing::new(before + Duration::from_millis(millis), Some(before)));
        canvas.sky(area.into(), Hue::Pink);
        canvas.panel(area, &text, true);
        canvas.slot(area.into());
        canvas.hole(area.into(), RED);
        let face = canvas.tile(area.into(), RED);
        canvas.label(face, &text, RED);
        canvas.headline(area.into(), &text, RED);
        canvas.button(area, &text, true, Target::Item(0));
        canvas.bar(area, 3, 7, RED);
        canvas.burst(area, timer);
        let drawn = canvas.into_cells();
        for at in whole.positions().filter(|at| !area.contains(*at)) { prop_assert_eq!(drawn.run(at.x, at.y, 1), drawn.run(49, 19, 1), "at {}", at); }
    }
}
