//! What surrounds every page: where you are at the top, and the keys that work at the bottom.

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::tab_bar::{TAB_NAMES, tab_heading};
use super::{Cue, Heading, Page, hint_bar};
use crate::games::Occupant;
use crate::service::Visitor;
use crate::term::{
    Canvas, Frame, Hue, KeyHint, centred, first_row, inset, prose, rows_of, shortened, width,
    wrapped,
};
use crate::text::{Msg, t};

const SMALLEST: Size = Size::new(30, 12);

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
