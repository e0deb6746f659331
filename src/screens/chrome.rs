//! What surrounds every page: where you are at the top, and the keys that work at the bottom.

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::{Heading, Page, Tab, hint_bar};
use crate::model::clean;
use crate::service::Visitor;
use crate::term::{
    Canvas, Hue, Key, KeyHint, Look, Target, centred, inset, shortened, width, wrap,
};
use crate::text::{Msg, Phrase, t};

const SMALLEST: Size = Size::new(30, 12);
/// Menus stop growing here; boards do not.
const LARGEST_MENU: Size = Size::new(124, 34);
const LOGO: [(&str, Hue); 6] = [
    ("A", Hue::Red),
    ("R", Hue::Orange),
    ("C", Hue::Yellow),
    ("A", Hue::Green),
    ("D", Hue::Blue),
    ("E", Hue::Pink),
];
const TAB_NAMES: [Phrase; 5] = [
    t::TAB_PLAY,
    t::TAB_WATCH,
    t::TAB_LEADERBOARDS,
    t::TAB_HISTORY,
    t::TAB_SETTINGS,
];

pub struct Banner {
    pub words: Msg,
    pub hue: Hue,
    /// Without an end, it stays until the next key.
    pub until: Option<Instant>,
}

/// The part of `area` that a menu uses.
pub fn menu_area(area: Rect) -> Rect {
    centred(area, LARGEST_MENU)
}

pub fn too_small(canvas: &mut Canvas, area: Rect, needed: Size) {
    let words = t::TOO_SMALL.with("size", format!("{}×{}", needed.width, needed.height));
    let lines = wrap(&canvas.look.say(words), area.width);
    let block = centred(area, Size::new(area.width, lines.len() as u16));
    for (row, line) in block.rows().zip(lines) {
        canvas.centre(row, &line, canvas.look.strong());
    }
}

pub fn draw(
    canvas: &mut Canvas,
    page: &mut dyn Page,
    visitor: &Visitor,
    banner: Option<&Banner>,
    waiting: bool,
) {
    let screen = canvas.area();
    if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
        return too_small(canvas, screen, SMALLEST);
    }
    let above_hints = inset(screen, 0, 0, 0, 1);
    let body = match page.heading() {
        Heading::Tab(tab) => tab_heading(canvas, menu_area(above_hints), tab, visitor, waiting),
        Heading::Bar(left, right) => {
            let looking = waiting.then(|| t::LOOKING_FOR_RIVAL.into());
            bar(canvas, above_hints, left, right.or(looking))
        }
    };
    page.draw(canvas, body, visitor);
    if let Some(banner) = banner {
        let lines = wrap(&canvas.look.say(banner.words.clone()), screen.width - 2);
        let style = canvas.look.fill(banner.hue);
        let above = above_hints.height - lines.len().min(4) as u16;
        let block = inset(above_hints, 0, above, 0, 0);
        canvas.fill(block, ' ', style);
        for (row, line) in block.rows().zip(lines) {
            canvas.centre(row, &line, style);
        }
    }
    let mut key_hints = page.key_hints();
    if !page.is_typing() {
        let last = key_hints.len().saturating_sub(1);
        key_hints.insert(last, KeyHint::letter('?', t::HINT_HELP));
    }
    let row = inset(screen, 0, screen.height - 1, 0, 0);
    hint_bar::draw(canvas, row, &key_hints);
}

fn bar(canvas: &mut Canvas, area: Rect, left: Msg, right: Option<Msg>) -> Rect {
    let look = canvas.look;
    let style = look.deep(Hue::Purple);
    let row = Rect { height: 1, ..area };
    canvas.fill(row, ' ', style);
    let mut room = inset(row, 1, 0, 1, 0);
    let text = look.say(left);
    if let Some(right) = right {
        let spare = room.width.saturating_sub(width(shortened(&text, 0)) + 1);
        let rest = canvas.right(room, shortened(&look.say(right), spare), style);
        room = inset(rest, 0, 0, 1, 0);
    }
    // Where it is too long, whole parts go: the options first, and the title never.
    let mut parts: Vec<_> = text.split(" · ").collect();
    while parts.len() > 1 && width(&parts.join(" · ")) > room.width {
        let from_the_end = if parts.len() > 3 { 3 } else { 1 };
        parts.remove(parts.len() - from_the_end);
    }
    canvas.text(room, &parts.join(" · "), style.bold());
    inset(area, 0, 1, 0, 0)
}

fn tab_heading(
    canvas: &mut Canvas,
    area: Rect,
    current: Tab,
    visitor: &Visitor,
    waiting: bool,
) -> Rect {
    let look = canvas.look;
    let account = &visitor.account;
    let roomy = area.width >= 78 && area.height >= 22 && look.draws_pictures();
    let (step, rows) = if roomy { (4, 3) } else { (1, 1) };
    for (index, (letter, hue)) in (0..).zip(LOGO) {
        let spot = Rect::new(area.x + 1 + index * step, area.y, rows, rows);
        canvas.big(spot, letter, look.ink(hue));
    }
    let top = inset(area, 2 + 6 * step, 0, 1, 0);
    let (offer, style) = if account.guest {
        (t::HINT_SIGN_IN, look.fill(Hue::Green))
    } else {
        (t::HINT_NOT_YOU, look.dim())
    };
    let left = canvas.right(top, &format!(" + {} ", look.say(offer)), style);
    let button = inset(Rect { height: 1, ..top }, left.width, 0, 0, 0);
    canvas.clickable(button, Target::Key(Key::Char('+')));
    let who = if account.guest && area.width >= 60 {
        look.say(t::GUEST_NAME.with("name", &account.name))
    } else {
        account.name.as_str().into()
    };
    let left = canvas.right(inset(left, 0, 0, 1, 0), &who, look.strong());
    if area.width >= 60 {
        let name = clean(&visitor.arcade.config.name);
        canvas.text(inset(left, 1, 0, 1, 0), &name, look.ink(Hue::Teal).bold());
    }
    if waiting {
        let spot = if roomy { inset(top, 0, 1, 1, 0) } else { top };
        let words = format!(" {} ", look.say(t::LOOKING_FOR_RIVAL));
        canvas.right(spot, &words, look.fill(Hue::Pink));
    }
    if roomy {
        tabs(canvas, inset(top, 0, 2, 0, 0), current);
        return inset(area, 0, 3, 0, 0);
    }
    tabs(canvas, inset(area, 0, 1, 0, 0), current);
    inset(area, 0, 2, 0, 0)
}

/// The tabs' names, as long as `columns` allows, and how far neighbours overlap in their margins.
fn tab_labels(look: &Look, current: Tab, columns: u16) -> ([String; 5], u16) {
    let label = |name: Phrase| format!(" {} ", look.say(name));
    let whole = TAB_NAMES.map(label);
    let mut short = whole.clone();
    short[Tab::Leaderboards as usize] = label(t::TAB_LEADERBOARDS_SHORT);
    let mut numbered = std::array::from_fn(|index| format!(" {} ", index + 1));
    numbered[current as usize] = whole[current as usize].clone();
    for (labels, overlap) in [(whole, 0), (short.clone(), 0), (short, 1)] {
        let needed: u16 = labels.iter().map(|label| width(label) - overlap).sum();
        if needed + overlap <= columns {
            return (labels, overlap);
        }
    }
    (numbered, 0)
}

fn tabs(canvas: &mut Canvas, mut row: Rect, current: Tab) {
    let look = canvas.look;
    let lit = look.fill(Hue::Purple).bold();
    let (labels, overlap) = tab_labels(&look, current, row.width);
    for (tab, (label, key)) in Tab::ALL.into_iter().zip(labels.iter().zip('1'..)) {
        canvas.text(row, label, if tab == current { lit } else { look.dim() });
        let button = Rect::new(row.x, row.y, width(label), 1);
        canvas.clickable(button, Target::Key(Key::Char(key)));
        row = inset(row, width(label) - overlap, 0, 0, 0);
    }
}
