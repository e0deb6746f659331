//! The element album, with a fact about the element under the cursor.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::Profile;
use crate::games::Element;
use crate::screens::element_chart::{self, ElementChart, ROOMY};
use crate::screens::regions::panel;
use crate::screens::{Flow, Heading, Page, Ui, next_input};
use crate::service::{Visitor, words};
use crate::term::{Canvas, Frame, Hue, KeyHint, Pixels, centred, inset};
use crate::text::{Msg, t};

pub struct AlbumPage {
    found: Vec<Element>,
    cursor: Element,
}

impl AlbumPage {
    /// It opens at the latest element to be won.
    pub fn new(profile: &Profile) -> Self {
        let album = profile.album.as_deref().unwrap_or_default();
        let latest = album.iter().max_by_key(|(_, earned)| *earned);
        Self {
            found: album.iter().map(|(element, _)| *element).collect(),
            cursor: latest.map_or(Element { number: 1 }, |(element, _)| *element),
        }
    }

    pub async fn show(mut self, ui: &mut Ui<'_>) -> Flow<()> {
        loop {
            let Some(input) = next_input(ui, &mut self).await? else {
                continue;
            };
            if input.goes_back() {
                return Ok(());
            }
            let clicked = Element::all().find(|element| Some(element.number) == input.clicked());
            let stepped = input
                .direction()
                .map(|direction| element_chart::step(self.cursor, direction));
            self.cursor = clicked.or(stepped).unwrap_or(self.cursor);
        }
    }
}

fn draw_tile(canvas: &mut Canvas, area: Rect, &(element, is_found): &(Element, bool)) {
    let tint = if is_found {
        element.family().tint()
    } else {
        canvas.look.hollow()
    };
    let height = (2 * area.height).saturating_sub(2).min(14);
    let face = canvas.tile(Pixels::from(area).centred(height * 3 / 2, height), tint);
    canvas.label(
        face,
        if is_found { element.symbol() } else { "?" },
        tint.ink(),
    );
}

fn draw_facts(canvas: &mut Canvas, area: Rect, &(element, is_found): &(Element, bool)) {
    let look = canvas.look;
    let (title, fact) = if is_found {
        (words::element(element), element.fact())
    } else {
        (
            t::ELEMENT_NUMBER.with("n", element.number),
            t::ALBUM_EXPLAINED.into(),
        )
    };
    let below = canvas.paragraph(area, &look.say(title), look.ink(Hue::Yellow).bold());
    canvas.paragraph(below, &look.say(fact), look.text());
}

impl Page for AlbumPage {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(
            t::ALBUM.into(),
            Some(
                t::GOAL_COUNT
                    .with("done", self.found.len())
                    .with("of", Element::all().count()),
            ),
        )
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::group("←↑↓→", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let area = centred(area, Size::new(112, 36));
        let is_roomy = area.width >= ROOMY.width && area.height >= ROOMY.height + 3;
        let card_rows = if is_roomy {
            (area.height - ROOMY.height).min(5)
        } else {
            7
        };
        let [table, card] = Layout::vertical([Fill(1), Length(card_rows)]).areas(area);
        frame.region(
            table,
            &ElementChart {
                lit: self.found.clone(),
                cursor: Some(self.cursor),
                is_checklist: false,
            },
            element_chart::draw,
        );
        let chosen = (self.cursor, self.found.contains(&self.cursor));
        if is_roomy {
            // The gap's last row is left for the cursor's ring.
            frame.region(
                inset(element_chart::room_for_a_title(table), 2, 0, 2, 1),
                &chosen,
                draw_tile,
            );
        }
        let card = centred(card, Size::new(76, card_rows));
        let inside = if card_rows >= 5 {
            panel(frame, card, None, false)
        } else {
            inset(card, 2, 0, 2, 0)
        };
        frame.region(inside, &chosen, draw_facts);
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::ALBUM_EXPLAINED.into(), t::HELP_ALBUM_PAGE.into()]
    }
}
