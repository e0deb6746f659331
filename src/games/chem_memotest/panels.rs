//! What is shown under the boards: the element just turned, the cards, and at the end the elements
//! met.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use super::cards::Card;
use super::elements::Element;
use super::rules::{Note, View};
use crate::games::{Scene, seat_mark};
use crate::model::{Seat, Word};
use crate::term::{Canvas, Hue, Target, inset, width, wrap};
use crate::text::{Phrase, t};

pub const ROWS: u16 = 5;
/// Clicks on cards count from here, clear of the largest board's cells.
pub const CARD_CLICKS: usize = 1000;

pub fn element_and_cards(
    canvas: &mut Canvas,
    area: Rect,
    turned: [Option<&Element>; 2],
    (view, holder): (&View, Seat),
    latest: Option<Note>,
    scene: &Scene,
) {
    let look = canvas.look;
    let (about, cards) = if area.width >= 70 {
        let [left, right] = Layout::horizontal([Fill(1), Fill(1)]).areas(area);
        let title = format!("{} {}", seat_mark(holder), look.say(t::CHEM_CARDS));
        (
            canvas.panel(left, &look.say(t::CHEM_ELEMENT_PANEL), look.line()),
            canvas.panel(right, &title, look.line()),
        )
    } else {
        (inset(area, 1, 0, 0, 3), inset(area, 1, 2, 0, 0))
    };

    match turned {
        [None, _] if scene.viewer.is_none() => {}
        [None, _] => _ = canvas.paragraph(about, &look.say(t::CHEM_TURN_A_TILE), look.dim()),
        [Some(element), before] => {
            let hue = element.family.hue();
            let rest = canvas.text(
                about,
                &format!(" {} ", element.symbol),
                look.fill(hue).bold(),
            );
            canvas.text(
                inset(rest, 1, 0, 0, 0),
                &look.say(element.name()),
                look.strong(),
            );
            let facts = t::CHEM_FACTS
                .with("number", element.number)
                .with("family", element.family.name());
            canvas.text(inset(about, 0, 1, 0, 0), &look.say(facts), look.ink(hue));
            if let Some(before) = before.filter(|before| before.number != element.number) {
                canvas.text(
                    inset(about, 0, 2, 0, 0),
                    &format!(
                        "{} {} · {}",
                        before.symbol,
                        look.say(before.name()),
                        before.number
                    ),
                    look.dim(),
                );
            }
        }
    }

    for (index, card) in Card::all().enumerate() {
        let spot = Rect::new(
            cards.x + index as u16 % 2 * (cards.width / 2),
            cards.y + index as u16 / 2,
            cards.width / 2,
            1,
        );
        let (label, style) = match view.hands[holder.index()].count(card) {
            0 => (format!(" {} {} ", index + 1, card.title()), look.dim()),
            count => (
                format!(" {} {} ×{count} ", index + 1, card.title()),
                look.fill(Hue::Pink).bold(),
            ),
        };
        canvas.text(spot, &label, style);
        canvas.clickable(spot, Target::Item(CARD_CLICKS + index));
    }
    let about = |phrase: Phrase, seat: Seat, card: Card| {
        let name = scene.names.get(seat.index()).map_or("", String::as_str);
        phrase.with("name", name).with("card", card.title())
    };
    let news = match latest {
        Some(Note::Drew(seat, card)) if scene.viewer == Some(seat) => card.promise(view.hits_rival),
        Some(Note::Drew(seat, card)) => about(t::CHEM_DREW, seat, card),
        Some(Note::Played { seat, card, .. }) => about(t::CHEM_PLAYED, seat, card),
        // The first card is dealt with the board.
        _ => match Card::all().find(|card| view.hands[holder.index()].count(*card) > 0) {
            Some(card) if scene.viewer.is_some() => card.promise(view.hits_rival),
            _ => return,
        },
    };
    canvas.text(
        inset(cards, 1, 2, 0, 0),
        &look.say(news),
        look.ink(Hue::Pink),
    );
}

/// With their names if those fit, or else by symbol.
pub fn met(canvas: &mut Canvas, area: Rect, view: &View) {
    let look = canvas.look;
    let inside = canvas.panel(area, &look.say(t::CHEM_MET), look.line());
    let named = |element: &&Element| format!("{}·{}", element.symbol, look.say(element.name()));
    let mut words: Vec<_> = view.met.iter().map(named).collect();
    if wrap(&words.join(" "), inside.width).len() > inside.height.into() {
        words = view
            .met
            .iter()
            .map(|element| element.symbol.to_owned())
            .collect();
    }
    let (mut rows, mut rest) = (inside.rows(), Rect::ZERO);
    for (word, element) in words.iter().zip(&view.met) {
        if width(word) > rest.width {
            rest = rows.next().unwrap_or_default();
        }
        rest = inset(
            canvas.text(rest, word, look.ink(element.family.hue())),
            1,
            0,
            0,
            0,
        );
    }
}
