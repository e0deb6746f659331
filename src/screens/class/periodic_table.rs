//! The periodic table, on which a teacher ticks the elements of a deck.

use std::collections::BTreeSet;

use ratatui::layout::Rect;

use crate::games::Element;
use crate::screens::dialog::confirm;
use crate::screens::element_chart::{self, ElementChart};
use crate::screens::regions::centred_line;
use crate::screens::{Flow, Heading, Page, Ui, next_input};
use crate::service::{Visitor, words};
use crate::term::{Frame, Input, Key, KeyHint, inset, last_row};
use crate::text::{Msg, t};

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
                _ if let Some(direction) = input.direction() => {
                    self.cursor = element_chart::step(cursor, direction)
                }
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
            &ElementChart {
                lit: self
                    .ticked
                    .iter()
                    .map(|&number| Element { number })
                    .collect(),
                cursor: Some(element),
                is_checklist: true,
            },
            element_chart::draw,
        );
        centred_line(
            frame,
            last_row(area),
            words::element(element),
            frame.look.strong(),
        );
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::TICKING_EXPLAINED.into()]
    }
}
