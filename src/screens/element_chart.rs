//! The periodic table, with some of its elements lit and a cursor.

use ratatui::layout::{Rect, Size};

use crate::games::Element;
use crate::term::{Canvas, Direction, Pixels, Target, Tint, centred, inset};

const COLUMNS: u16 = 18;
const ROWS: u16 = 9;

#[derive(Hash)]
pub struct ElementChart {
    pub lit: Vec<Element>,
    pub cursor: Option<Element>,
    /// The others show their symbols too, and the lit ones a tick.
    pub is_checklist: bool,
}

/// The nearest element that way, along the row or the column if it can be.
pub fn step(from: Element, direction: Direction) -> Element {
    let (x, y) = from.place();
    let distance = |element: Element| {
        let (other_x, other_y) = element.place();
        let (ahead, aside) = match direction {
            Direction::Left => (x.checked_sub(other_x + 1)?, y.abs_diff(other_y)),
            Direction::Right => (other_x.checked_sub(x + 1)?, y.abs_diff(other_y)),
            Direction::Up => (y.checked_sub(other_y + 1)?, x.abs_diff(other_x)),
            Direction::Down => (other_y.checked_sub(y + 1)?, x.abs_diff(other_x)),
        };
        Some((aside, ahead, element.number))
    };
    Element::all()
        .filter_map(distance)
        .min()
        .map_or(from, |(.., number)| Element { number })
}

/// Where the table lies in an area.
struct Geometry {
    whole: Rect,
    pitch: Size,
    /// The rows above the lanthanides.
    gap: u16,
}

impl Geometry {
    fn of(area: Rect) -> Self {
        let pitch = Size::new(
            (area.width / COLUMNS).clamp(2, 8),
            (area.height / ROWS).clamp(1, 3),
        );
        let gap = u16::from(area.height > ROWS * pitch.height);
        let whole = centred(
            area,
            Size::new(COLUMNS * pitch.width, ROWS * pitch.height + gap),
        );
        Self { whole, pitch, gap }
    }
}

/// The least room in which the cells stand apart.
pub const ROOMY: Size = Size::new(4 * COLUMNS, 2 * ROWS + 1);

/// The empty room at the top of the table.
pub fn room_for_a_title(area: Rect) -> Rect {
    let Geometry { whole, pitch, .. } = Geometry::of(area);
    Rect::new(
        whole.x + 2 * pitch.width,
        whole.y,
        10 * pitch.width,
        3 * pitch.height,
    )
}

/// A click on an element gives its atomic number.
pub fn draw(canvas: &mut Canvas, area: Rect, chart: &ElementChart) {
    let look = canvas.look;
    let Geometry { whole, pitch, gap } = Geometry::of(area);
    let cell_of = |element: Element| {
        let (x, y) = element.place();
        Rect::new(
            whole.x + x as u16 * pitch.width,
            whole.y + y as u16 * pitch.height + gap * u16::from(y > 6),
            pitch.width,
            pitch.height,
        )
    };
    let has_gaps = chart.is_checklist || pitch.height > 1;
    let has_ring = has_gaps && pitch.width >= 4;
    let spot_of = |element| {
        Pixels::from(cell_of(element)).inset(
            (has_gaps && pitch.width > 2).into(),
            0,
            0,
            (pitch.height > 1).into(),
        )
    };
    for element in Element::all() {
        let is_lit = chart.lit.contains(&element);
        let is_cursor = Some(element) == chart.cursor;
        let (x, y) = element.place();
        // An album's cells may touch, and are told apart like a chessboard's.
        let unlit = match (chart.is_checklist, has_gaps) {
            (true, _) => Tint(237),
            (false, true) => Tint(25),
            (false, false) => Tint(25 + (x + y) as u8 % 2),
        };
        let tint = if is_lit {
            element.family().tint()
        } else {
            unlit
        };
        let spot = spot_of(element);
        if is_lit || look.rich() {
            canvas.block(spot, tint);
        }
        let style = match (is_lit, look.rich()) {
            _ if is_cursor && !has_ring => {
                if look.rich() {
                    look.on(Tint::BLACK).bold()
                } else {
                    look.chosen()
                }
            }
            (true, _) => look.on(tint).bold(),
            (false, true) if chart.is_checklist => {
                look.on(tint).patch(look.pen(element.family().tint()))
            }
            (false, true) => look.on(tint),
            (false, false) => look.dim(),
        };

        let has_number = look.rich() && has_ring;
        let number = element.number.to_string();
        let text = if is_lit || chart.is_checklist {
            element.symbol()
        } else if has_number {
            &number
        } else if is_cursor {
            "?"
        } else if look.rich() {
            ""
        } else {
            "·"
        };
        if is_cursor && !has_ring {
            canvas.fill(spot.cells(), ' ', style);
        }
        let rest = canvas.text(
            inset(
                spot.cells(),
                (!chart.is_checklist && spot.width > 3).into(),
                0,
                0,
                0,
            ),
            text,
            style,
        );
        if is_lit && chart.is_checklist {
            canvas.right(rest, "√", style);
        }
        canvas.clickable(cell_of(element), Target::Item(element.number));
    }
    if let Some(cursor) = chart.cursor
        && has_ring
    {
        canvas.ring(spot_of(cursor), look.stark());
    }
}
