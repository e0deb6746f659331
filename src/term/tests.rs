//! Regions and the painter, judged by a terminal emulator.

use std::cell::Cell;
use std::num::NonZeroU16;
use std::time::{Duration, Instant};

use hashlink::LruCache;
use proptest::prelude::*;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};

use super::cells::ColorCode;
use super::frame::SHARED;
use super::*;
use crate::model::Lang;
use crate::seeded;

thread_local! {
    pub static FRAMES_CHECKED: Cell<usize> = const { Cell::new(0) };
    static DRAWN: Cell<usize> = const { Cell::new(0) };
}

/// A terminal that is sent all that a display sends.
#[derive(Default)]
pub struct Referee(vt100::Parser);

#[derive(Debug, PartialEq)]
struct Seen {
    glyph: String,
    bg: vt100::Color,
    inverse: bool,
    ink: Option<(vt100::Color, bool, bool)>,
}

impl Referee {
    fn show(&mut self, size: Size, bytes: &[u8]) {
        let nonzero = |number: u16| NonZeroU16::new(number).unwrap();
        self.0
            .screen_mut()
            .set_size(nonzero(size.height), nonzero(size.width));
        self.0.process(bytes);
    }

    /// `None` behind a wide glyph.
    fn seen(&self, at: Position) -> Option<Seen> {
        let cell = self.0.screen().cell(at.y, at.x).unwrap();
        let glyph = cell.contents().trim().to_owned();
        let ink = (!glyph.is_empty()).then(|| (cell.fgcolor(), cell.bold(), cell.underline()));
        (!cell.is_wide_continuation()).then(|| Seen {
            glyph,
            bg: cell.bgcolor(),
            inverse: cell.inverse(),
            ink,
        })
    }

    fn text(&self) -> String {
        self.0
            .screen()
            .rows(0, u16::MAX)
            .collect::<Vec<_>>()
            .join("\n")
    }
}

/// Holds that a display's terminal, and each click on it, is as after a frame that used nothing remembered.
pub fn check(
    display: &mut Display,
    size: Size,
    look: Look,
    timing: &Timing,
    sent: &[u8],
    lay_out: &mut dyn FnMut(&mut Frame),
) {
    display.referee.show(size, sent);
    let shared = SHARED.replace(LruCache::new(1));
    let drawn = DRAWN.get();
    let mut whole = Display::default();
    let bytes = whole.update(size, look, &mut timing.fresh(), lay_out);
    whole.referee.show(size, &bytes);
    SHARED.set(shared);
    DRAWN.set(drawn);
    for at in Rect::new(0, 0, size.width, size.height).positions() {
        let found = |display: &Display| (display.referee.seen(at), display.hit(Mouse::Press, at));
        assert_eq!(
            found(display),
            found(&whole),
            "at {at} of\n{}\nand not\n{}",
            display.referee.text(),
            whole.referee.text()
        );
    }
    FRAMES_CHECKED.set(FRAMES_CHECKED.get() + 1);
}

/// What a frame shows on a terminal of its own.
pub fn text_of(size: Size, look: Look, mut lay_out: impl FnMut(&mut Frame)) -> String {
    let mut terminal = Referee::default();
    terminal.show(
        size,
        &Display::default().update(size, look, &mut Timing::still(), &mut lay_out),
    );
    terminal.text()
}

const SIZE: Size = Size::new(20, 3);

fn frame(display: &mut Display, lay_out: impl FnMut(&mut Frame)) -> Vec<u8> {
    display.frame(SIZE, Look::usual(Lang::En), &mut Timing::still(), lay_out)
}

fn line(frame: &mut Frame, y: u16, text: &str) {
    frame.region(Rect::new(0, y, 20, 1), text, |canvas, row, text| {
        DRAWN.set(DRAWN.get() + 1);
        canvas.text(row, text, Style::new());
    });
}

#[test]
fn only_a_region_whose_inputs_changed_is_drawn_and_only_its_changes_are_sent() {
    let mut display = Display::default();
    let mut show = |score| {
        DRAWN.set(0);
        let sent = frame(&mut display, |frame| {
            line(frame, 0, "title");
            line(frame, 1, score);
        });
        (DRAWN.get(), sent)
    };
    assert_eq!(show("score 10").0, 2);
    assert_eq!(show("score 10"), (0, Vec::new()));
    assert_eq!(show("score 12"), (1, b"\x1b[2;8H2".to_vec()));
}

#[test]
fn a_widget_that_many_terminals_show_is_drawn_once() {
    let lay_out = |frame: &mut Frame| {
        frame.region(frame.area(), "Live", |canvas, area, title| {
            DRAWN.set(DRAWN.get() + 1);
            canvas.paragraph(area, title, Style::new());
        });
    };
    let [first, second] = [(); 2].map(|()| frame(&mut Display::default(), lay_out));
    assert_eq!((DRAWN.get(), first), (1, second));
}

#[test]
fn a_region_that_is_kept_still_takes_clicks_unless_they_are_blocked() {
    let mut display = Display::default();
    for blocked in [false, false, true, false] {
        frame(&mut display, |frame| {
            frame.region(frame.area(), &(), |canvas, area, ()| {
                canvas.clickable(area, Target::Item(7))
            });
            if blocked {
                frame.block_clicks();
            }
        });
        let hit = display.hit(Mouse::Press, Position::new(1, 1));
        assert_eq!(hit, (!blocked).then_some(Input::Mouse(Mouse::Press, 7)));
    }
}

#[test]
fn motion_asks_for_frames_until_it_ends_or_is_cut_short_and_then_for_nothing() {
    const STEP: Duration = Duration::from_secs(10);
    let before = Instant::now() - Duration::from_millis(1);
    let timer = Timer::started();
    let after = Instant::now() + Duration::from_millis(1);
    let at = |display: &mut Display, steps: u32, motion_from| {
        let mut timing = Timing::new(after + STEP * steps, motion_from);
        display.frame(SIZE, Look::usual(Lang::En), &mut timing, |frame| {
            frame.region(frame.area(), &timer, |canvas, area, timer| {
                let frame = canvas.motion(*timer, STEP, 3);
                canvas.text(
                    area,
                    &frame.map_or("still".into(), |frame| frame.to_string()),
                    Style::new(),
                );
            });
        });
        let shown = display.referee.text().trim().to_owned();

        (shown, timing.moves_at.is_some())
    };

    for (steps, motion_from) in [(3, Some(before)), (2, Some(after)), (2, None)] {
        let display = &mut Display::default();
        assert_eq!(at(display, 0, Some(before)), ("0".into(), true));
        assert_eq!(at(display, 2, Some(before)), ("2".into(), true));
        assert_eq!(at(display, steps, motion_from), ("still".into(), false));
    }
}

#[test]
fn an_ascii_terminal_gets_only_ascii() {
    let look = Look {
        ascii: true,
        ..Look::usual(Lang::En)
    };
    assert_eq!(
        text_of(SIZE, look, |frame| line(frame, 0, "┌─►João█")).trim(),
        "+->Joao#"
    );
}

type Stroke = (u16, u16, &'static str, Style);

fn stroke() -> impl Strategy<Value = Stroke> {
    let colors = vec![
        Color::Reset,
        Color::Red,
        Color::Indexed(99),
        Color::Rgb(1, 2, 3),
    ];
    let ink = prop::sample::select(colors[..3].to_vec());

    let modifier =
        prop::sample::select(vec![Modifier::empty(), Modifier::BOLD, Modifier::REVERSED]);
    let style = (ink, prop::sample::select(colors), modifier)
        .prop_map(|(fg, bg, m)| Style::new().fg(fg).bg(bg).add_modifier(m));
    (
        0..8_u16,
        0..3_u16,
        prop::sample::select(vec!["a", " ", "ñ█", "李", "🍎x"]),
        style,
    )
}

fn draw_strokes(canvas: &mut Canvas, area: Rect, strokes: &[Stroke]) {
    for &(x, y, text, style) in strokes {
        canvas.text(inset(area, x, y, 0, 0), text, style);
    }
}

fn region() -> impl Strategy<Value = (Rect, Vec<Stroke>)> {
    let area = (0..6_u16, 0..2_u16, 0..9_u16, 0..4_u16)
        .prop_map(|(x, y, across, down)| Rect::new(x, y, across, down));
    (area, prop::collection::vec(stroke(), 0..12))
}

fn shown(ink: ColorCode) -> vt100::Color {
    match ink.0.to_be_bytes() {
        [1, r, g, b] => vt100::Color::Rgb(r, g, b),
        [_, _, 0, 9] => vt100::Color::Default,
        [.., index] => vt100::Color::Idx(index),
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_terminal_shows_the_cells_after_any_frames_and_resizes(
        frames in prop::collection::vec((8..10_u16, prop::collection::vec(stroke(), 0..12)), 1..8),
    ) {
        let mut display = Display::default();
        let look = Look::usual(Lang::En);
        for (width, strokes) in frames {
            let area = Rect::new(0, 0, width, 3);
            display.frame(area.as_size(), look, &mut Timing::still(), |frame| {
                frame.region(area, &strokes[..], draw_strokes);
            });
            let mut canvas = Canvas::new(area, look, Timing::still());
            draw_strokes(&mut canvas, area, &strokes);
            let drawn = canvas.into_cells();
            for at in area.positions() {
                let Some(seen) = display.referee.seen(at) else { continue };
                let cell = drawn.run(at.x, at.y, 1)[0];
                let has = |modifier| cell.modifier().contains(modifier);
                prop_assert_eq!(seen, Seen {
                    glyph: cell.glyph().to_string().trim().to_owned(),
                    bg: shown(cell.bg()),
                    inverse: has(Modifier::REVERSED),
                    ink: (cell.glyph() != ' ').then(|| (shown(cell.fg()), has(Modifier::BOLD), false)),
                });
            }
        }
    }

    /// The display's referee does the asserting.
    #[test]
    fn regions_that_change_come_go_and_overlap_leave_nothing_stale(
        changes in prop::collection::vec((0..4_usize, 0..4, region()), 1..20),
    ) {
        let mut display = Display::default();
        let mut regions: Vec<(Rect, Vec<Stroke>)> = Vec::new();
        for (index, change, region) in changes {
            match change {
                _ if index >= regions.len() => regions.push(region),
                0 => _ = regions.remove(index),
                1 => regions.insert(index, region),
                _ => regions[index].1 = region.1,
            }
            frame(&mut display, |frame| {
                for (area, strokes) in &regions {
                    frame.region(*area, &strokes[..], draw_strokes);
                }
            });
        }
    }
}
