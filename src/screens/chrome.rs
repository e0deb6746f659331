//! What surrounds every page: where you are at the top, and the keys that work at the bottom.

use ratatui::layout::{Rect, Size};

use super::{Flow, Page, Route, Ui, account, hint_bar};
use crate::model::clean;
use crate::service::Visitor;
use crate::term::{
    Canvas, Hue, Input, Key, KeyHint, Look, Target, centred, inset, shortened, width, wrap,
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
pub fn tab_key_hints(tab: Tab) -> [KeyHint; 2] {
    [
        KeyHint::key(Key::Tab, t::HINT_NEXT_TAB),
        KeyHint::letter(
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
pub async fn tab_input(ui: &mut Ui<'_>, page: &mut dyn Page, input: Input) -> Flow<Option<Route>> {
    let index = match (input, input.digit()) {
        (Input::Key(Key::Tab), _) => ui.tab as usize + 1,
        (Input::Key(Key::BackTab), _) => ui.tab as usize + TABS.len() - 1,
        (_, Some(number @ 1..=5)) => number - 1,
        _ if input.letter() == Some('+') => {
            Box::pin(account::who_are_you(ui, page)).await?;
            ui.tab as usize
        }
        _ if input.goes_back() && ui.tab != Tab::Play => 0,
        _ if input.letter() == Some('q') => return Ok(Some(Route::Out)),
        _ if input.goes_back() => {
            ui.confirm(t::PRESS_Q_TO_QUIT);
            return Ok(None);
        }
        _ => return Ok(None),
    };
    Ok(Some(Route::Tab(TABS[index % TABS.len()].0)))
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
    let mut key_hints = page.key_hints();
    if !page.typing() {
        key_hints.insert(
            key_hints.len().saturating_sub(1),
            KeyHint::letter('?', t::HINT_HELP),
        );
    }
    hint_bar::draw(
        canvas,
        inset(screen, 0, screen.height - 1, 0, 0),
        &key_hints,
    );
}

fn bar(canvas: &mut Canvas, area: Rect, left: Msg, right: Option<Msg>) -> Rect {
    let (look, row) = (canvas.look, Rect { height: 1, ..area });
    canvas.fill(row, ' ', look.deep(Hue::Purple));
    let mut room = inset(row, 1, 0, 1, 0);
    let text = look.say(left);
    if let Some(right) = right.map(|right| look.say(right)) {
        let spare = room.width.saturating_sub(width(shortened(&text, 0)) + 1);
        room = inset(
            canvas.right(room, shortened(&right, spare), look.deep(Hue::Purple)),
            0,
            0,
            1,
            0,
        );
    }
    // Where it is too long, whole parts go: the options first, and the title never.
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
    let roomy = area.width >= 78 && area.height >= 22 && look.draws_pictures();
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

    let row = if roomy {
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
    tabs(canvas, row, current);
    inset(area, 0, if roomy { 3 } else { 2 }, 0, 0)
}

/// The tabs' names, as long as `columns` allows, and how far neighbours overlap in their margins.
fn tab_labels(look: &Look, current: Tab, columns: u16) -> ([String; 5], u16) {
    let whole = TABS.map(|(_, label)| format!(" {} ", look.say(label)));
    let mut short = whole.clone();
    short[Tab::Leaderboards as usize] = format!(" {} ", look.say(t::TAB_LEADERBOARDS_SHORT));
    let numbered = std::array::from_fn(|index| match index == current as usize {
        true => whole[index].clone(),
        false => format!(" {} ", index + 1),
    });
    let fits = |(labels, overlap): &([String; 5], u16)| {
        labels
            .iter()
            .map(|label| width(label) - overlap)
            .sum::<u16>()
            + overlap
            <= columns
    };
    [(whole, 0), (short.clone(), 0), (short, 1)]
        .into_iter()
        .find(fits)
        .unwrap_or((numbered, 0))
}

fn tabs(canvas: &mut Canvas, mut row: Rect, current: Tab) {
    let look = canvas.look;
    let (labels, overlap) = tab_labels(&look, current, row.width);
    for ((tab, _), (label, key)) in TABS.iter().zip(labels.iter().zip('1'..)) {
        let style = if *tab == current {
            look.fill(Hue::Purple).bold()
        } else {
            look.dim()
        };
        canvas.text(row, label, style);
        canvas.clickable(
            Rect {
                width: width(label),
                height: 1,
                ..row
            },
            Target::Key(Key::Char(key)),
        );
        row = inset(row, width(label) - overlap, 0, 0, 0);
    }
}
