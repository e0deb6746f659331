//! The heading of the five tabs: their names, and who is signed in.

use ratatui::layout::Rect;

use super::Tab;
use super::regions::menu_area;
use crate::service::Visitor;
use crate::term::{Canvas, Frame, Hue, Key, Look, Target, inset, width};
use crate::text::{Phrase, t};

pub const TAB_NAMES: [Phrase; 5] = [
    t::TAB_PLAY,
    t::TAB_WATCH,
    t::TAB_LEADERBOARDS,
    t::TAB_PROFILE,
    t::TAB_SETTINGS,
];

/// Returns the room for a tab's page. In a narrow window the player's name takes a second row.
pub fn tab_heading(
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
    let below = inset(area, 0, bar.height + gap, 0, 0);
    // The lobby has pictures to fill a large window with.
    if current == Tab::Play {
        below
    } else {
        menu_area(below)
    }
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
