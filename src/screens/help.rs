//! What `?` shows: the page's own help, then its keys.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::dialog::window;
use super::{Flow, Heading, Page, Ui};
use crate::service::Visitor;
use crate::term::{
    Canvas, Device, Direction, Frame, Hue, Input, Key, KeyHint, inset, prose, rows_of, wrapped,
};
use crate::text::{Msg, t};

pub struct Help<'a> {
    pub under: &'a mut dyn Page,
    pub scroll: u16,
}

fn draw_help(
    canvas: &mut Canvas,
    area: Rect,
    (parts, key_hints, scroll): &(Vec<Msg>, Vec<KeyHint>, u16),
) {
    let look = canvas.look;
    let mut lines = Vec::new();
    for part in parts {
        lines.extend(prose(&look.say(part.clone()), look.text()));
        lines.push(Line::default());
    }
    for hint in key_hints {
        let keys = Span::styled(
            format!("{:12}", hint.keys(look.lang)),
            look.ink(Hue::Yellow).bold(),
        );
        lines.push(keys + Span::raw(look.say(hint.does)));
    }
    let text = wrapped(lines);
    let columns = area.width.saturating_sub(4).min(72);
    let rows = rows_of(&text, columns);
    let inside = window(
        canvas,
        area,
        Size::new(columns, rows),
        &look.say(t::HELP_TITLE),
    );
    let hidden = rows.saturating_sub(inside.height);
    canvas.render(inside, text.scroll((hidden.min(*scroll), 0)));
    if *scroll < hidden {
        let mut border = inset(inside, 0, 0, 1, 0);
        border.y = inside.bottom();
        canvas.right(border, " ▼ ", look.deep(Hue::Purple).bold());
    }
}

impl Page for Help<'_> {
    fn heading(&self) -> Heading<'_> {
        self.under.heading()
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::group("↑↓", t::HINT_SCROLL),
            KeyHint::key(Key::Escape, t::HINT_BACK),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        self.under.draw(frame, area, visitor);
        frame.block_clicks();
        let mut parts = self.under.help();
        if frame.look.device == Device::Touch {
            parts.retain(|part| *part != t::HELP_GENERAL.into());
            parts.push(t::HELP_TOUCH.into());
        }
        parts.extend(
            visitor
                .account
                .guest_code
                .as_ref()
                .map(|code| t::GUEST_TICKET.with("code", code)),
        );
        let mut key_hints = self.under.key_hints();
        if !visitor.is_in_browser() {
            key_hints.push(KeyHint::group("Ctrl-L", t::HINT_REPAINT));
            key_hints.push(KeyHint::group("Ctrl-C", t::HINT_LEAVE_AT_ONCE));
        }
        let whole = frame.region(area, &(parts, key_hints, self.scroll), draw_help);
        self.scroll = self.scroll.min(whole.height.saturating_sub(area.height));
    }

    fn is_typing(&self) -> bool {
        true
    }
}

pub async fn show(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
    under.set_reading(true);
    let mut help = Help { under, scroll: 0 };
    loop {
        help.under.refresh();
        if help.under.is_urgent() {
            break;
        }
        let Some(input) = ui.next(&mut help).await? else {
            continue;
        };
        match (input, input.direction()) {
            (Input::Wheel(Direction::Up), _) | (_, Some(Direction::Up)) => {
                help.scroll = help.scroll.saturating_sub(1)
            }
            (Input::Wheel(_), _) | (_, Some(Direction::Down)) => {
                help.scroll = help.scroll.saturating_add(1)
            }
            _ if input.goes_back() || input.confirms() || input.letter() == Some('?') => break,
            _ => {}
        }
    }
    help.under.set_reading(false);
    Ok(())
}
