//! What surrounds every page: where you are at the top, and the keys that work at the bottom.

use ratatui::layout::{Rect, Size};

use super::{Flow, Page, Place, Ui, account};
use crate::model::clean;
use crate::service::Visitor;
use crate::term::{Canvas, Hint, Hue, Input, Key, Target, centred, inset, width, wrap};
use crate::text::{Msg, Phrase, t};

const SMALLEST: Size = Size::new(30, 12);
/// Menus stop growing here; boards do not.
const LARGEST_MENU: Size = Size::new(124, 38);
const LOGO: [(&str, Hue); 6] = [
    ("A", Hue::Red),
    ("R", Hue::Orange),
    ("C", Hue::Yellow),
    ("A", Hue::Green),
    ("D", Hue::Blue),
    ("E", Hue::Pink),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Play,
    Watch,
    Leaderboards,
    History,
    Settings,
}

const TABS: [(Tab, Phrase); 5] = [
    (Tab::Play, t::TAB_PLAY),
    (Tab::Watch, t::TAB_WATCH),
    (Tab::Leaderboards, t::TAB_LEADERBOARDS),
    (Tab::History, t::TAB_HISTORY),
    (Tab::Settings, t::TAB_SETTINGS),
];

pub enum Heading {
    Tab(Tab),
    /// A bar with words at its left and perhaps at its right.
    Bar(Msg, Option<Msg>),
}

pub struct Banner(pub Msg, pub Hue);

/// The hints that end every tab's list.
pub fn tab_hints(tab: Tab) -> [Hint; 2] {
    [
        Hint::key(Key::Tab, t::HINT_NEXT_TAB),
        Hint::letter(
            'q',
            if tab == Tab::Play {
                t::HINT_QUIT
            } else {
                t::HINT_BACK
            },
        ),
    ]
}

/// Handles the keys that all tabs share.
pub async fn tab_input(ui: &mut Ui<'_>, page: &mut dyn Page, input: Input) -> Flow<Option<Place>> {
    let index = match (input, input.digit()) {
        (Input::Key(Key::Tab), _) => ui.tab as usize + 1,
        (Input::Key(Key::BackTab), _) => ui.tab as usize + TABS.len() - 1,
        (_, Some(number @ 1..=5)) => number - 1,
        _ if input.letter() == Some('+') => {
            Box::pin(account::who_are_you(ui, page)).await?;
            ui.tab as usize
        }
        _ if input.goes_back() && ui.tab != Tab::Play => 0,
        _ if input.letter() == Some('q') => return Ok(Some(Place::Out)),
        _ if input.goes_back() => {
            ui.confirm(t::PRESS_Q_TO_QUIT);
            return Ok(None);
        }
        _ => return Ok(None),
    };
    Ok(Some(Place::Tab(TABS[index % TABS.len()].0)))
}

/// The part of `area` that a menu uses.
pub fn menu_area(area: Rect) -> Rect {
    centred(area, LARGEST_MENU)
}

pub fn too_small(canvas: &mut Canvas, area: Rect, needed: Size) {
    let text = canvas
        .look
        .say(t::TOO_SMALL.with("size", format!("{}×{}", needed.width, needed.height)));
    let lines = wrap(&text, area.width);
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
        Heading::Bar(left, right) => bar(
            canvas,
            above_hints,
            left,
            right.or(waiting.then(|| t::LOOKING_FOR_RIVAL.into())),
        ),
    };
    page.draw(canvas, body, visitor);
    if let Some(Banner(words, hue)) = banner {
        let (lines, style) = (
            wrap(&canvas.look.say(words.clone()), screen.width - 2),
            canvas.look.fill(*hue),
        );
        let rows = inset(
            above_hints,
            0,
            above_hints.height - lines.len().min(4) as u16,
            0,
            0,
        );
        canvas.fill(rows, ' ', style);
        rows.rows()
            .zip(lines)
            .for_each(|(row, line)| canvas.centre(row, &line, style));
    }
    let mut hints = page.hints();
    if !page.typing() {
        hints.insert(
            hints.len().saturating_sub(1),
            Hint::letter('?', t::HINT_HELP),
        );
    }
    hint_bar(canvas, inset(screen, 0, screen.height - 1, 0, 0), &hints);
}

fn bar(canvas: &mut Canvas, area: Rect, left: Msg, right: Option<Msg>) -> Rect {
    let (look, row) = (canvas.look, Rect { height: 1, ..area });
    canvas.fill(row, ' ', look.deep(Hue::Purple));
    let mut room = inset(row, 1, 0, 1, 0);
    if let Some(right) = right {
        room = inset(
            canvas.right(room, &look.say(right), look.deep(Hue::Purple)),
            0,
            0,
            1,
            0,
        );
    }
    // Where it is too long, whole parts go: the options first, and the title never.
    let text = look.say(left);
    let mut parts: Vec<_> = text.split(" · ").collect();
    while parts.len() > 1 && width(&parts.join(" · ")) > room.width {
        parts.remove(if parts.len() > 3 {
            parts.len() - 3
        } else {
            parts.len() - 1
        });
    }
    canvas.text(room, &parts.join(" · "), look.deep(Hue::Purple).bold());
    inset(area, 0, 1, 0, 0)
}

fn tab_heading(
    canvas: &mut Canvas,
    area: Rect,
    current: Tab,
    visitor: &Visitor,
    waiting: bool,
) -> Rect {
    let (look, account) = (canvas.look, &visitor.account);
    let roomy = area.width >= 78 && area.height >= 22 && !look.ascii;
    let (step, rows) = if roomy { (4, 3) } else { (1, 1) };
    for (index, (letter, hue)) in (0..).zip(LOGO) {
        let spot = Rect::new(area.x + 1 + index * step, area.y, rows, rows);
        canvas.big(spot, letter, look.ink(hue));
    }

    let top = inset(area, 2 + 6 * step, 0, 1, 0);
    let offer = format!(
        " + {} ",
        look.say(if account.guest {
            t::HINT_SIGN_IN
        } else {
            t::HINT_NOT_YOU
        })
    );
    let left = canvas.right(
        top,
        &offer,
        if account.guest {
            look.fill(Hue::Green)
        } else {
            look.dim()
        },
    );
    canvas.clickable(
        Rect {
            height: 1,
            ..inset(top, left.width, 0, 0, 0)
        },
        Target::Key(Key::Char('+')),
    );
    let who = if account.guest && area.width >= 60 {
        look.say(t::GUEST_NAME.with("name", &account.name))
    } else {
        account.name.clone().into()
    };
    let left = canvas.right(inset(left, 0, 0, 1, 0), &who, look.strong());
    if area.width >= 60 {
        canvas.text(
            inset(left, 1, 0, 1, 0),
            &clean(&visitor.arcade.config.name),
            look.ink(Hue::Teal).bold(),
        );
    }

    let mut row = if roomy {
        inset(top, 0, 2, 0, 0)
    } else {
        inset(area, 0, 1, 0, 0)
    };
    if waiting {
        let spot = if roomy { inset(top, 0, 1, 1, 0) } else { top };
        canvas.right(
            spot,
            &format!(" {} ", look.say(t::LOOKING_FOR_RIVAL)),
            look.fill(Hue::Pink),
        );
    }
    let labels = TABS.map(|(_, label)| format!(" {} ", look.say(label)));
    let all_fit = labels.iter().map(|label| width(label)).sum::<u16>() <= row.width;
    for ((tab, _), (label, key)) in TABS.iter().zip(labels.iter().zip('1'..)) {
        let short = format!(" {key} ");
        let style = if *tab == current {
            look.fill(Hue::Purple).bold()
        } else {
            look.dim()
        };
        let rest = canvas.text(
            row,
            if all_fit || *tab == current {
                label
            } else {
                &short
            },
            style,
        );
        canvas.clickable(
            Rect {
                width: rest.x - row.x,
                height: 1,
                ..row
            },
            Target::Key(Key::Char(key)),
        );
        row = rest;
    }
    inset(area, 0, if roomy { 3 } else { 2 }, 0, 0)
}

/// Hints that do not fit are dropped from the right, sparing the main key, help and the way out.
fn hint_bar(canvas: &mut Canvas, row: Rect, hints: &[Hint]) {
    let look = canvas.look;
    let mut shown: Vec<_> = hints
        .iter()
        .map(|hint| (look.say(hint.keys.clone()), look.say(hint.does), hint.press))
        .collect();

    let mut needed: u16 = shown
        .iter()
        .map(|(keys, does, _)| width(keys) + width(does) + 3)
        .sum();
    while needed > row.width + 1 && shown.len() > 2 {
        let main = shown
            .iter()
            .position(|(.., press)| *press == Some(Key::Enter))
            .unwrap_or(0);
        let spare = (0..shown.len() - 2)
            .rfind(|index| *index != main)
            .unwrap_or(0);
        // In a narrow window the way out goes without its word, if that saves one of the page's keys.
        if let Some((_, does, Some(Key::Char('q')))) = shown.last_mut()
            && row.width < 50
            && needed <= row.width + 1 + width(does)
        {
            needed -= width(&std::mem::take(does));
            break;
        }
        let (keys, does, _) = shown.remove(spare);
        needed -= width(&keys) + width(&does) + 3;
    }
    canvas.fill(row, ' ', look.raised());
    let mut rest = inset(
        row,
        (row.width.saturating_sub(needed) / 2 + 1).min(row.width),
        0,
        0,
        0,
    );
    for (keys, does, press) in shown {
        let start = rest;
        rest = canvas.text(rest, &keys, look.ink(Hue::Yellow).bold());
        rest = canvas.text(inset(rest, 1, 0, 0, 0), &does, look.text());
        if let Some(key) = press {
            canvas.clickable(
                Rect {
                    width: rest.x - start.x,
                    ..start
                },
                Target::Key(key),
            );
        }
        rest = inset(rest, 2, 0, 0, 0);
    }
}
