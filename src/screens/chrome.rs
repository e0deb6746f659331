//! What surrounds every page: where you are at the top, and the keys that work at the bottom.

use std::time::Instant;

use ratatui::layout::{Rect, Size};
use ratatui::widgets::Tabs;

use super::{Heading, Page, Tab, hint_bar};
use crate::model::clean;
use crate::service::Visitor;
use crate::term::{
    Canvas, Frame, Hue, Key, KeyHint, Look, Target, centred, inset, prose, rows_of, shortened,
    width, wrapped,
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

#[derive(Hash)]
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

pub fn too_small(frame: &mut Frame, area: Rect, needed: Size) {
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
    banner: Option<&Banner>,
    waiting: bool,
) {
    let screen = frame.area();
    if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
        return too_small(frame, screen, SMALLEST);
    }
    let above_hints = inset(screen, 0, 0, 0, 1);
    let body = match page.heading() {
        Heading::Tab(tab) => tab_heading(frame, menu_area(above_hints), tab, visitor, waiting),
        bar => {
            frame.region(
                Rect {
                    height: 1,
                    ..screen
                },
                &(bar, waiting),
                draw_bar,
            );
            inset(above_hints, 0, 1, 0, 0)
        }
    };
    page.draw(frame, body, visitor);
    if let Some(banner) = banner {
        frame.region(
            inset(above_hints, 0, above_hints.height - 4, 0, 0),
            banner,
            draw_banner,
        );
    }
    let mut key_hints = page.key_hints();
    if !page.is_typing() {
        let last = key_hints.len().saturating_sub(1);
        key_hints.insert(last, KeyHint::letter('?', t::HINT_HELP));
    }
    frame.region(
        inset(screen, 0, screen.height - 1, 0, 0),
        &key_hints[..],
        hint_bar::draw,
    );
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
            Self::Table { config, right, .. } if config.tournament().is_some() => {
                (config.heading(), right.clone())
            }
            Self::Table {
                config,
                practice,
                right,
            } => {
                let kind = if *practice { t::PRACTICE } else { t::RANKED };
                let left = t::TABLE_HEADING
                    .with("game", config.heading())
                    .with("kind", kind);
                (left.with("code", config.code.as_str()), right.clone())
            }
        }
    }
}

fn draw_bar(canvas: &mut Canvas, row: Rect, (heading, waiting): &(Heading, bool)) {
    let look = canvas.look;
    let style = look.deep(Hue::Purple);
    let (left, right) = heading.words();
    canvas.fill(row, ' ', style);
    let mut room = inset(row, 1, 0, 1, 0);
    let text = look.say(left);
    if let Some(right) = right.or(waiting.then(|| t::LOOKING_FOR_RIVAL.into())) {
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
}

/// Returns the part of `area` below it.
fn tab_heading(
    frame: &mut Frame,
    area: Rect,
    current: Tab,
    visitor: &Visitor,
    waiting: bool,
) -> Rect {
    let roomy = area.width >= 78 && area.height >= 22 && frame.look.draws_pictures();
    let (step, rows) = if roomy { (4, 3) } else { (1, 1) };
    let logo = Rect::new(area.x + 1, area.y, 6 * step, rows);
    frame.region(logo, &step, |canvas, logo, step| {
        for (index, (letter, hue)) in (0..).zip(LOGO) {
            let spot = Rect::new(logo.x + index * step, logo.y, logo.height, logo.height);
            canvas.big(spot, letter, canvas.look.ink(hue));
        }
    });
    let beside_logo = inset(area, 2 + logo.width, 0, 1, 0);
    let who = Who {
        name: &visitor.account.name,
        guest: visitor.account.guest,
        school: (area.width >= 60).then_some(&visitor.arcade.config.name),
        waiting,
    };
    let height = if roomy { 2 } else { 1 };
    frame.region(
        Rect {
            height,
            ..beside_logo
        },
        &who,
        draw_who,
    );
    let below = inset(if roomy { beside_logo } else { area }, 0, height, 0, 0);
    frame.region(Rect { height: 1, ..below }, &current, draw_tabs);
    inset(area, 0, height + 1, 0, 0)
}

#[derive(Hash)]
struct Who<'a> {
    name: &'a str,
    guest: bool,
    /// `None` in a narrow window.
    school: Option<&'a String>,
    waiting: bool,
}

fn draw_who(canvas: &mut Canvas, area: Rect, who: &Who) {
    let look = canvas.look;
    let (offer, style) = if who.guest {
        (t::HINT_SIGN_IN, look.fill(Hue::Green))
    } else {
        (t::HINT_NOT_YOU, look.dim())
    };
    let left = canvas.right(area, &format!(" + {} ", look.say(offer)), style);
    let button = inset(Rect { height: 1, ..area }, left.width, 0, 0, 0);
    canvas.clickable(button, Target::Key(Key::Char('+')));
    let name = if who.guest && who.school.is_some() {
        look.say(t::GUEST_NAME.with("name", who.name))
    } else {
        who.name.into()
    };
    let left = canvas.right(inset(left, 0, 0, 1, 0), &name, look.strong());
    if let Some(school) = who.school {
        canvas.text(
            inset(left, 1, 0, 1, 0),
            &clean(school),
            look.ink(Hue::Teal).bold(),
        );
    }
    if who.waiting {
        let spot = if area.height > 1 {
            inset(area, 0, 1, 1, 0)
        } else {
            area
        };
        let words = format!(" {} ", look.say(t::LOOKING_FOR_RIVAL));
        canvas.right(spot, &words, look.fill(Hue::Pink));
    }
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

fn draw_tabs(canvas: &mut Canvas, row: Rect, current: &Tab) {
    let look = canvas.look;
    let (labels, between) = tab_labels(&look, *current, row.width);
    let mut x = row.x;
    for (label, key) in labels.iter().zip('1'..) {
        canvas.clickable(
            Rect::new(x, row.y, width(label), 1),
            Target::Key(Key::Char(key)),
        );
        x += width(label) + width(between);
    }
    let tabs = Tabs::new(labels)
        .select(*current as usize)
        .padding("", "")
        .divider(between);
    canvas.render(
        row,
        tabs.style(look.dim())
            .highlight_style(look.fill(Hue::Purple).bold()),
    );
}
