//! What is shown under the boards: the element just turned, the cards, and at the end the elements
//! met.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::cards::{Card, Hand};
use super::elements::Element;
use super::rules::{Note, View};
use crate::games::grid::{Grid, Shape};
use crate::games::{Scene, seat_mark};
use crate::model::{Seat, Word};
use crate::term::{Canvas, Hue, Target, inset, rows_of, wrapped};
use crate::text::{Msg, Phrase, t};

pub const ROWS: u16 = 5;
/// Clicks on cards count from here, clear of the largest board's cells.
pub const CARD_CLICKS: usize = 1000;

/// The insides of the element's panel and the cards' panel. They have borders if there is room.
pub fn split(canvas: &mut Canvas, area: Rect, holder: Seat) -> [Rect; 2] {
    if area.width < 70 {
        return [inset(area, 1, 0, 0, 3), inset(area, 1, 2, 0, 0)];
    }
    let look = canvas.look;
    let [left, right] = Layout::horizontal([Fill(1), Fill(1)]).areas(area);
    let title = format!("{} {}", seat_mark(holder), look.say(t::CHEM_CARDS));
    let element = canvas.panel(left, &look.say(t::CHEM_ELEMENT_PANEL), look.line());
    [element, canvas.panel(right, &title, look.line())]
}

pub fn element(canvas: &mut Canvas, area: Rect, element: &Element, before: Option<&Element>) {
    let look = canvas.look;
    let hue = element.family.hue();
    let symbol = format!(" {} ", element.symbol);
    let rest = canvas.text(area, &symbol, look.fill(hue).bold());
    let name = look.say(element.name());
    canvas.text(inset(rest, 1, 0, 0, 0), &name, look.strong());
    let facts = t::CHEM_FACTS
        .with("number", element.number)
        .with("family", element.family.name());
    canvas.text(inset(area, 0, 1, 0, 0), &look.say(facts), look.ink(hue));
    if let Some(before) = before.filter(|before| before.number != element.number) {
        let name = look.say(before.name());
        let text = format!("{} {name} · {}", before.symbol, before.number);
        canvas.text(inset(area, 0, 2, 0, 0), &text, look.dim());
    }
}

pub fn cards(canvas: &mut Canvas, area: Rect, hand: Hand) {
    let look = canvas.look;
    let grid = Grid::new(Shape::new(2, 2), (area.width / 2, 1));
    for (index, card) in Card::all().enumerate() {
        let at = grid.cell(area, index);
        let label = format!(" {} {} ", index + 1, card.title());
        let held = look.fill(Hue::Pink).bold();
        match hand.count(card) {
            0 => canvas.text(at, &label, look.dim()),
            count => canvas.text(at, &format!("{label}×{count} "), held),
        };
        canvas.clickable(at, Target::Item(CARD_CLICKS + index));
    }
}

/// The line under the cards: what the viewer's new card does, or else who drew or played what.
pub fn card_news(view: &View, scene: &Scene, latest: Option<Note>) -> Option<Msg> {
    let about = |phrase: Phrase, seat: Seat, card: Card| {
        let name = scene.players[seat].label();
        phrase.with("name", name).with("card", card.title())
    };
    let description = |card: Card| card.description(view.hits_rival);
    Some(match latest {
        Some(Note::Drew(seat, card)) if scene.viewer == Some(seat) => description(card),
        Some(Note::Drew(seat, card)) => about(t::CHEM_DREW, seat, card),
        Some(Note::Played(seat, played)) => about(t::CHEM_PLAYED, seat, played.card),
        // The first card is dealt with the board.
        _ => description(view.hands[scene.viewer?].held().next()?),
    })
}

/// With their names if those fit, or else by symbol.
pub fn met(canvas: &mut Canvas, area: Rect, view: &View) {
    let look = canvas.look;
    let inside = canvas.panel(area, &look.say(t::CHEM_MET), look.line());
    let list = |with_names: bool| {
        let word = |element: &&Element| {
            let text = if with_names {
                format!("{}·{} ", element.symbol, look.say(element.name()))
            } else {
                format!("{} ", element.symbol)
            };
            Span::styled(text, look.ink(element.family.hue()))
        };
        wrapped(Line::from_iter(view.met.iter().map(word)))
    };
    let names_fit = rows_of(&list(true), inside.width) <= inside.height;
    canvas.render(inside, list(names_fit));
}
