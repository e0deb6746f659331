//! What goes with the boards: the element just turned, and the hand of cards.

use ratatui::layout::Rect;

use super::cards::{Card, Hand};
use super::rules::{Note, View};
use crate::games::grid::{Grid, Shape, row_of};
use crate::games::{Element, Scene};
use crate::model::{Seat, Word};
use crate::term::{Canvas, Device, Hue, Pixels, Sprite, Target, Tint, inset, shortened};
use crate::text::{Msg, t};

/// Clicks on cards count from here, clear of the largest board's cells.
pub const CARD_CLICKS: usize = 1000;
/// The rows of cards with pictures.
pub const CARD_ROWS: u16 = 5;

/// In the order of [`Card`].
const CARDS: [(Hue, Sprite); 4] = [
    (
        Hue::Green,
        Sprite::new(
            "
            ##..##
            ######
            .####.
            ..##..",
        ),
    ),
    (
        Hue::Blue,
        Sprite::new(
            "
            ##..++
            ##..++
            ++##..
            ++##..",
        ),
    ),
    (
        Hue::Yellow,
        Sprite::new(
            "
            #....+
            ##..++
            ##..++
            #....+",
        ),
    ),
    (
        Hue::Pink,
        Sprite::new(
            "
            +.####
            ++.###
            +++.##
            ++++.#",
        ),
    ),
];

/// On two rows, or on one as far as fits.
pub fn draw_element(canvas: &mut Canvas, area: Rect, element: Element) {
    let look = canvas.look;
    let rest = canvas.text(
        area,
        &format!(" {} ", element.symbol()),
        look.on(element.family().tint()).bold(),
    );
    let rest = canvas.text(
        inset(rest, 1, 0, 0, 0),
        &look.say(element.name()),
        look.strong(),
    );
    let room = if area.height > 1 {
        row_of(area, 1)
    } else {
        inset(rest, 2, 0, 0, 0)
    };
    let facts = look.say(
        t::CHEM_FACTS
            .with("number", element.number)
            .with("family", element.family().name()),
    );
    canvas.text(room, shortened(&facts, room.width), look.text());
}

/// As cards where there is room, and otherwise as buttons. Those that are not held are grey.
pub fn draw_hand(canvas: &mut Canvas, area: Rect, hand: Hand) {
    let look = canvas.look;
    // One row is too low for a finger.
    let across = if area.height == 2 && look.device != Device::Touch {
        2
    } else {
        4
    };
    let grid = Grid::new(
        Shape::new(across, 4 / across),
        (
            (area.width + 1) / across as u16,
            area.height * across as u16 / 4,
        ),
    );
    for (index, (card, (hue, picture))) in Card::all().zip(&CARDS).enumerate() {
        let at = inset(grid.cell(area, index), 0, 0, 1, 0);
        let count = hand.count(card);
        let tint = if count > 0 {
            look.tint(*hue)
        } else {
            Tint(242)
        };
        let style = if count > 0 {
            look.on(tint).bold()
        } else if look.rich() {
            look.on(Tint(238))
        } else {
            look.dim()
        };
        let times = if count > 1 {
            format!(" ×{count}")
        } else {
            String::new()
        };
        canvas.clickable(at, Target::Item(CARD_CLICKS + index));
        canvas.fill(at, ' ', style);
        if at.height == 2 {
            canvas.centre(row_of(at, 0), &format!("{}{times}", index + 1), style);
            canvas.centre(row_of(at, 1), card.title(), style);
            continue;
        }
        if at.height < CARD_ROWS {
            canvas.text(at, &format!("{} {}{times}", index + 1, card.title()), style);
            continue;
        }
        let window = Pixels {
            height: 6,
            ..at.into()
        };
        canvas.paint(window, tint.darker().darker().darker());
        canvas.sprite(window, picture, tint, "");
        canvas.text(at, &(index + 1).to_string(), look.on(tint).bold());
        if count > 1 {
            canvas.right(at, times.trim(), look.on(tint).bold());
        }
        canvas.centre(row_of(at, 3), card.title(), style);
        canvas.centre(
            row_of(at, 4),
            &look.say(card.effect_word()),
            style.not_bold(),
        );
    }
}

/// What the viewer's new card does, or else who drew or played what.
pub fn card_news(view: &View, scene: &Scene, latest: Option<&Note>) -> Option<Msg> {
    let description = |card: Card| {
        card.description(match (view.hits_rival, view.is_alone()) {
            (true, true) => t::CHEM_TILES_AHEAD,
            (true, false) => t::CHEM_THEIR_TILES,
            (false, _) => t::CHEM_OWN_TILES,
        })
    };
    let (phrase, seat, card) = match latest.cloned() {
        Some(Note::Drew(seat, card)) if scene.viewer == Some(seat) => {
            return Some(description(card));
        }
        Some(Note::Played(seat, played)) if scene.viewer == Some(seat) && !scene.is_shared => {
            (t::CHEM_YOU_PLAYED, seat, played.card)
        }
        Some(Note::Sent(card)) if scene.viewer.is_some() => (t::CHEM_YOU_PLAYED, Seat::First, card),
        Some(Note::Sent(card)) => (t::CHEM_PLAYED, Seat::First, card),
        Some(Note::Drew(seat, card)) => (t::CHEM_DREW, seat, card),
        Some(Note::Played(seat, played)) => (t::CHEM_PLAYED, seat, played.card),
        // The first card is dealt with the board.
        _ => return Some(description(view.hands[scene.viewer?].held().next()?)),
    };
    Some(
        phrase
            .with("name", scene.players[seat].label())
            .with("card", card.title()),
    )
}
