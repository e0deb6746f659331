//! The element album, with a card about the element under the cursor.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::Profile;
use crate::games::Element;
use crate::screens::element_chart::{self, ElementChart};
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

fn draw_card(canvas: &mut Canvas, area: Rect, &(element, is_found): &(Element, bool)) {
    let look = canvas.look;
    let mut inside = canvas.panel(area, "", false);
    if inside.width >= 50 {
        let tint = if is_found {
            element.family().tint()
        } else {
            look.hollow()
        };
        let face = canvas.tile(
            Pixels {
                width: 13,
                ..inside.into()
            }
            .centred(13, 10),
            tint,
        );
        canvas.label(
            face,
            if is_found { element.symbol() } else { "?" },
            tint.ink(),
        );
        inside = inset(inside, 16, 1, 0, 0);
    }
    let (title, fact) = if is_found {
        (words::element(element), element.fact())
    } else {
        (
            t::ELEMENT_NUMBER.with("n", element.number),
            t::ALBUM_EXPLAINED.into(),
        )
    };
    let below = canvas.paragraph(inside, &look.say(title), look.ink(Hue::Yellow).bold());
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
        let [table, card] = Layout::vertical([Fill(1), Length(7)]).areas(area);
        frame.region(
            table,
            &ElementChart {
                lit: self.found.clone(),
                cursor: Some(self.cursor),
                is_checklist: false,
            },
            element_chart::draw,
        );
        frame.region(
            centred(card, Size::new(76, 7)),
            &(self.cursor, self.found.contains(&self.cursor)),
            draw_card,
        );
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::ALBUM_EXPLAINED.into(), t::HELP_ALBUM_PAGE.into()]
    }
}
