//! What surrounds every page: where you are at the top, and the keys that work at the bottom.

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::{Cue, Heading, Page, Tab, hint_bar};
use crate::games::Occupant;
use crate::service::Visitor;
use crate::term::{
    Canvas, Frame, Hue, Key, KeyHint, Look, Target, centred, first_row, inset, prose, rows_of,
    shortened, width, wrapped,
};
use crate::text::{Msg, Phrase, t};

const SMALLEST: Size = Size::new(30, 12);
/// Menus stop growing here; boards do not.
const LARGEST_MENU: Size = Size::new(124, 34);
const TAB_NAMES: [Phrase; 5] = [
    t::TAB_PLAY,
    t::TAB_WATCH,
    t::TAB_LEADERBOARDS,
    t::TAB_PROFILE,
    t::TAB_SETTINGS,
];

#[derive(Hash)]
pub struct Banner {
    pub words: Msg,
    pub hue: Hue,
    pub until: Instant,
}

/// What lies over the bottom of a page.
#[derive(Default)]
pub struct Banners {
    /// Something that the player did not ask for. Only its time ends it.
    pub notice: Option<Banner>,
    /// The answer to a key, which the next key ends.
    pub reply: Option<Banner>,
}

/// The part of `area` that a menu uses.
pub fn menu_area(area: Rect) -> Rect {
    centred(area, LARGEST_MENU)
}

pub fn too_small(frame: &mut Frame, area: Rect, needed: Size) {
    frame.ask_for_room(needed);
    frame.region(area, &needed, |canvas, area, needed| {
        let words = t::TOO_SMALL.with("size", format!("{}×{}", needed.width, needed.height));
        let text = wrapped(prose(&canvas.look.say(words), canvas.look.strong())).centered();
        canvas.render(
            centred(area, Size::new(area.width, rows_of(&text, area.width))),
            text,
        );
    });
}

pub fn draw(
    frame: &mut Frame,
    page: &mut dyn Page,
    visitor: &Visitor,
    banners: &Banners,
    waiting: bool,
) {
    let screen = frame.area();
    if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
        return too_small(frame, screen, SMALLEST);
    }
    // A browser has the key bar as buttons of its own.
    let has_key_bar = !frame.look.device.is_browser();
    let above_hints = inset(screen, 0, 0, 0, has_key_bar.into());
    let mut top = first_row(screen);
    let body = match page.heading() {
        Heading::Tab(tab) => tab_heading(frame, above_hints, tab, visitor, waiting),
        mut bar => {
            if let Heading::Table { cue, .. } = &mut bar
                && let Some(cue) = cue.take()
            {
                top.width -= cue.columns.min(top.width / 2);
                frame.region(first_row(inset(screen, top.width, 0, 0, 0)), &cue, draw_cue);
            }
            frame.region(top, &(bar, waiting), draw_bar);
            inset(above_hints, 0, 1, 0, 0)
        }
    };
    page.draw(frame, body, visitor);
    let mut room = above_hints;
    for banner in [&banners.notice, &banners.reply].into_iter().flatten() {
        room.height -= frame
            .region(inset(room, 0, room.height - 4, 0, 0), banner, draw_banner)
            .height;
    }
    if has_key_bar {
        frame.region(
            inset(screen, 0, screen.height - 1, 0, 0),
            &key_hints(page)[..],
            hint_bar::draw,
        );
    }
}

/// A page's own hints, and help.
pub fn key_hints(page: &dyn Page) -> Vec<KeyHint> {
    let mut hints = page.key_hints();
    if !page.is_typing() {
        let last = hints.len().saturating_sub(1);
        hints.insert(last, KeyHint::letter('?', t::HINT_HELP));
    }
    hints
}

fn draw_banner(canvas: &mut Canvas, area: Rect, banner: &Banner) {
    let style = canvas.look.fill(banner.hue);
    let text = wrapped(prose(&canvas.look.say(banner.words.clone()), style)).centered();
    let spare_rows = area.height.saturating_sub(rows_of(&text, area.width - 2));
    let block = inset(area, 0, spare_rows, 0, 0);
    canvas.cover_only(block);
    canvas.fill(block, ' ', style);
    canvas.render(inset(block, 1, 0, 1, 0), text);
}

impl Heading<'_> {
    /// What stands at the left of a bar, and at its right.
    pub fn words(&self) -> (Msg, Option<Msg>) {
        match self {
            Self::Tab(tab) => (TAB_NAMES[*tab as usize].into(), None),
            Self::Bar(left, right) => (left.clone(), right.clone()),
            Self::Table { config, right, .. }
                if config.is_dealt() || config.homework().is_some() =>
            {
                (config.heading(), right.clone())
            }
            Self::Table {
                config,
                practice,
                right,
                player,
                ..
            } => {
                let kind = if *practice { t::PRACTICE } else { t::RANKED };
                let left = t::TABLE_HEADING
                    .with("game", config.heading())
                    .with("kind", kind);
                let right = right.clone().into_iter().chain(player.map(Occupant::label));
                (
                    left.with("code", config.code.as_str()),
                    right.reduce(Msg::joined),
                )
            }
        }
    }
}

fn draw_cue(canvas: &mut Canvas, row: Rect, cue: &Cue) {
    let look = canvas.look;
    let style = if cue.is_urgent {
        look.chosen()
    } else {
        look.deep(Hue::Purple)
    };
    canvas.fill(row, ' ', style);
    let mut room = inset(row, 1, 0, 1, 0);
    if let Some(clock) = &cue.clock {
        room = canvas.right(room, &format!(" {clock}"), style.bold());
    }
    canvas.centre(room, &look.say(cue.words.clone()), style);
}

fn draw_bar(canvas: &mut Canvas, row: Rect, (heading, waiting): &(Heading, bool)) {
    let look = canvas.look;
    let style = look.deep(Hue::Purple);
    let (left, right) = heading.words();
    let text = look.say(left);
    let mut parts: Vec<_> = text.split(" · ").collect();
    canvas.fill(row, ' ', style);
    let mut room = inset(
        canvas.text(row, &format!(" {} ", parts.remove(0)), look.chosen()),
        1,
        0,
        1,
        0,
    );
    if let Some(right) = right.or(waiting.then(|| t::LOOKING_FOR_RIVAL.into())) {
        let right = look.say(right);
        let right = shortened(&right, room.width);
        if width(right) <= room.width {
            room = inset(canvas.right(room, right, style.bold()), 0, 0, 1, 0);
        }
    }
    // Where it is too long, whole parts go, and the options first.
    while width(&parts.join(" · ")) > room.width {
        parts.remove(parts.len() - if parts.len() > 2 { 3 } else { 1 });
    }
    canvas.text(room, &parts.join(" · "), style);
}

/// Returns the room for a tab's page. In a narrow window the player's name takes a second row.
fn tab_heading(
    frame: &mut Frame,
    area: Rect,
    current: Tab,
    visitor: &Visitor,
    waiting: bool,
) -> Rect {
    let bar = Rect {
        height: if area.width < 76 { 2 } else { 1 },
        ..area
    };
    let who = Who {
        name: &visitor.account.name,
        guest: visitor.account.guest,
        waiting,
    };
    frame.region(bar, &(current, who), |canvas, bar, (current, who)| {
        canvas.fill(bar, ' ', canvas.look.deep(Hue::Purple));
        let columns = if bar.height > 1 {
            bar.width
        } else {
            bar.width - 32
        };
        let rest = draw_tabs(canvas, bar, *current, columns);
        draw_who(
            canvas,
            if bar.height > 1 {
                inset(bar, 0, 1, 0, 0)
            } else {
                rest
            },
            who,
        );
    });
    let gap = u16::from(!matches!(current, Tab::Play | Tab::Profile) && area.height > 20);
    menu_area(inset(area, 0, bar.height + gap, 0, 0))
}

#[derive(Hash)]
struct Who<'a> {
    name: &'a str,
    guest: bool,
    waiting: bool,
}

fn draw_who(canvas: &mut Canvas, row: Rect, who: &Who) {
    let look = canvas.look;
    let plain = look.deep(Hue::Purple);
    if who.waiting {
        canvas.right(
            row,
            &format!(" {} ", look.say(t::LOOKING_FOR_RIVAL)),
            look.fill(Hue::Pink),
        );
        return;
    }
    let (offer, style) = if who.guest {
        (t::HINT_SIGN_IN, look.fill(Hue::Green))
    } else {
        (t::HINT_NOT_YOU, plain)
    };
    let left = canvas.right(row, &format!(" + {} ", look.say(offer)), style);
    canvas.clickable(inset(row, left.width, 0, 0, 0), Target::Key(Key::Char('+')));
    let room = inset(left, 0, 0, 1, 0);
    let as_guest = look.say(t::GUEST_NAME.with("name", who.name));
    canvas.right(
        room,
        if who.guest && width(&as_guest) <= room.width {
            &as_guest
        } else {
            who.name
        },
        plain.bold(),
    );
}

/// The tabs' names, as long as `columns` allows, and what stands between two of them.
fn tab_labels(look: &Look, current: Tab, columns: u16) -> ([String; 5], &'static str) {
    let label = |name: Phrase| format!(" {} ", look.say(name));
    let whole = TAB_NAMES.map(label);
    let mut short = whole.clone();
    short[Tab::Leaderboards as usize] = label(t::TAB_LEADERBOARDS_SHORT);
    let tight = short.each_ref().map(|label| label.trim().to_owned());
    let mut numbered = std::array::from_fn(|index| format!(" {} ", index + 1));
    numbered[current as usize] = whole[current as usize].clone();
    let fits = |(labels, between): &([String; 5], &str)| width(&labels.join(between)) <= columns;
    [(whole, ""), (short, ""), (tight, " ")]
        .into_iter()
        .find(fits)
        .unwrap_or((numbered, ""))
}

/// Returns what is left of the row.
fn draw_tabs(canvas: &mut Canvas, mut row: Rect, current: Tab, columns: u16) -> Rect {
    let look = canvas.look;
    let (labels, between) = tab_labels(&look, current, columns);
    for ((label, tab), key) in labels.iter().zip(Tab::ALL).zip('1'..) {
        canvas.clickable(
            Rect::new(row.x, row.y, width(label), 1),
            Target::Key(Key::Char(key)),
        );
        let rest = canvas.text(
            row,
            label,
            if tab == current {
                look.chosen()
            } else {
                look.deep(Hue::Purple)
            },
        );
        row = inset(rest, width(between), 0, 0, 0);
    }
    row
}
