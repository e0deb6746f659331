//! The periodic table, on which a teacher ticks the elements of a deck.

use std::collections::BTreeSet;

use ratatui::layout::{Rect, Size};

use crate::games::Element;
use crate::screens::dialog::confirm;
use crate::screens::regions::centred_line;
use crate::screens::{Flow, Heading, Page, Ui, next_input};
use crate::service::Visitor;
use crate::term::{
    Canvas, Direction, Frame, Input, Key, KeyHint, Pixels, Target, Tint, centred, inset,
};
use crate::text::{Msg, t};

const COLUMNS: u16 = 18;
const ROWS: u16 = 9;
const UNTICKED: Tint = Tint(237);

pub struct PeriodicTable {
    heading: Msg,
    cursor: Element,
    /// By atomic number.
    ticked: BTreeSet<usize>,
}

impl PeriodicTable {
    pub fn new(heading: Msg, ticked: impl Iterator<Item = Element>) -> Self {
        Self {
            heading,
            cursor: Element { number: 1 },
            ticked: ticked.map(|element| element.number).collect(),
        }
    }

    /// The elements that are ticked in the end; `None` if the teacher backs out.
    pub async fn fill(mut self, ui: &mut Ui<'_>) -> Flow<Option<Vec<Element>>> {
        let at_first = self.ticked.clone();
        loop {
            let Some(input) = next_input(ui, &mut self).await? else {
                continue;
            };
            let cursor = self.cursor;
            match (input, input.letter()) {
                (Input::Key(Key::Enter), _) if self.ticked.is_empty() => ui.complain(t::TICK_SOME),
                (Input::Key(Key::Enter), _) => {
                    return Ok(Some(
                        self.ticked
                            .into_iter()
                            .map(|number| Element { number })
                            .collect(),
                    ));
                }
                (_, Some(' ')) => self.tick(|element| element == cursor),
                (_, Some('f')) => self.tick(|element| element.family() == cursor.family()),
                (_, Some('r')) => self.tick(|element| element.place().1 == cursor.place().1),
                _ if input.goes_back() && self.ticked == at_first => return Ok(None),
                _ if input.goes_back()
                    && confirm(ui, &mut self, t::ASK_DROP_TICKS, [t::CANCEL, t::DROP_TICKS])
                        .await? =>
                {
                    return Ok(None);
                }
                _ if let Some(direction) = input.direction() => self.step(direction),
                _ if let Some(clicked) =
                    Element::all().find(|element| Some(element.number) == input.clicked()) =>
                {
                    self.cursor = clicked;
                    self.tick(|element| element == clicked);
                }
                _ => {}
            }
        }
    }

    /// Ticks some, or unticks them if they all are ticked.
    fn tick(&mut self, is_meant: impl Fn(Element) -> bool) {
        let meant = BTreeSet::from_iter(
            Element::all()
                .filter(|element| is_meant(*element))
                .map(|element| element.number),
        );
        self.ticked = if self.ticked.is_superset(&meant) {
            &self.ticked - &meant
        } else {
            &self.ticked | &meant
        };
    }

    /// To the nearest element that way, along the row or the column if it can.
    fn step(&mut self, direction: Direction) {
        let (x, y) = self.cursor.place();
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
        if let Some((.., number)) = Element::all().filter_map(distance).min() {
            self.cursor = Element { number };
        }
    }
}

fn draw_chart(canvas: &mut Canvas, area: Rect, (cursor, ticked): &(Element, &BTreeSet<usize>)) {
    let look = canvas.look;
    let pitch = Size::new(
        (area.width / COLUMNS).clamp(2, 8),
        (area.height / ROWS).clamp(1, 3),
    );
    let gap = u16::from(area.height > ROWS * pitch.height);
    let chart = centred(
        area,
        Size::new(COLUMNS * pitch.width, ROWS * pitch.height + gap),
    );
    let cell_of = |element: Element| {
        let (x, y) = element.place();
        Rect::new(
            chart.x + x as u16 * pitch.width,
            chart.y + y as u16 * pitch.height + gap * u16::from(y > 6),
            pitch.width,
            pitch.height,
        )
    };
    let spot_of = |element| {
        Pixels::from(cell_of(element)).inset(
            (pitch.width > 2).into(),
            0,
            0,
            (pitch.height > 1).into(),
        )
    };
    for element in Element::all() {
        let is_ticked = ticked.contains(&element.number);
        let tint = if is_ticked {
            element.family().tint()
        } else {
            UNTICKED
        };
        let spot = spot_of(element);
        canvas.block(spot, tint);
        let style = match (is_ticked, look.rich()) {
            _ if element == *cursor && pitch.width < 4 => look.chosen(),
            (true, _) => look.on(tint).bold(),
            (false, true) => look.on(tint).patch(look.pen(element.family().tint())),
            (false, false) => look.dim(),
        };
        let rest = canvas.text(spot.cells(), element.symbol(), style);
        if is_ticked {
            canvas.right(rest, "√", style);
        }
        canvas.clickable(cell_of(element), Target::Item(element.number));
    }
    if pitch.width >= 4 {
        canvas.ring(spot_of(*cursor), look.stark());
    }
}

impl Page for PeriodicTable {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(
            self.heading.clone(),
            Some(t::TICKED.with("n", self.ticked.len())),
        )
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::letter(' ', t::HINT_TICK),
            KeyHint::key(Key::Enter, t::HINT_SAVE),
            KeyHint::letter('f', t::HINT_FAMILY),
            KeyHint::letter('r', t::HINT_ROW),
            KeyHint::key(Key::Escape, t::HINT_CANCEL),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let element = self.cursor;
        frame.region(
            inset(area, 0, 0, 0, 1),
            &(element, &self.ticked),
            draw_chart,
        );
        let words = Msg::joined(
            Msg::joined(element.number, element.name()),
            element.family().name(),
        );
        centred_line(
            frame,
            inset(area, 0, area.height.saturating_sub(1), 0, 0),
            words,
            frame.look.strong(),
        );
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::TICKING_EXPLAINED.into()]
    }
}
