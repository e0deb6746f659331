//! What `?` shows: the page's own help, then its keys.

use ratatui::layout::{Rect, Size};

use super::dialog::window;
use super::{Flow, Heading, Page, Ui};
use crate::service::Visitor;
use crate::term::{Canvas, Direction, Hue, Input, Key, KeyHint, inset, wrap};
use crate::text::t;

pub struct Help<'a> {
    pub under: &'a mut dyn Page,
    pub scroll: usize,
}

impl Page for Help<'_> {
    fn heading(&self) -> Heading {
        self.under.heading()
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::group("↑↓", t::HINT_SCROLL),
            KeyHint::key(Key::Escape, t::HINT_BACK),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Visitor) {
        let look = canvas.look;
        let columns = area.width.saturating_sub(4).min(72);
        let parts: Vec<_> = self
            .under
            .help()
            .into_iter()
            .map(|part| look.say(part))
            .collect();
        // Each line has keys, which may be none, and words.
        let mut lines = Vec::new();
        for words in wrap(&parts.join("\n\n"), columns) {
            lines.push((String::new(), words));
        }
        lines.push(Default::default());
        let mut key_hints = self.under.key_hints();
        key_hints.push(KeyHint::group("Ctrl-L", t::HINT_REPAINT));
        key_hints.push(KeyHint::group("Ctrl-C", t::HINT_LEAVE_AT_ONCE));
        for hint in key_hints {
            let keys = format!("{:12}", look.say(hint.keys));
            lines.push((keys, look.say(hint.does).into()));
        }
        let size = Size::new(columns, lines.len() as u16);
        let inside = window(canvas, area, size, &look.say(t::HELP_TITLE));
        let hidden = lines.len().saturating_sub(inside.height.into());
        self.scroll = self.scroll.min(hidden);
        for (row, (keys, words)) in inside.rows().zip(&lines[self.scroll..]) {
            let rest = canvas.text(row, keys, look.ink(Hue::Yellow).bold());
            canvas.text(rest, words, look.text());
        }
        if self.scroll < hidden {
            let mut border = inset(inside, 0, 0, 1, 0);
            border.y = inside.bottom();
            canvas.right(border, " ▼ ", look.strong());
        }
    }

    fn is_typing(&self) -> bool {
        true
    }
}

pub async fn show(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
    let mut help = Help { under, scroll: 0 };
    while !help.under.is_urgent() {
        let Some(input) = ui.next(&mut help).await? else {
            continue;
        };
        match (input, input.direction()) {
            (Input::Wheel(Direction::Up), _) | (_, Some(Direction::Up)) => {
                help.scroll = help.scroll.saturating_sub(1)
            }
            (Input::Wheel(_), _) | (_, Some(Direction::Down)) => help.scroll += 1,
            _ if input.goes_back() || input.confirms() || input.letter() == Some('?') => {
                return Ok(());
            }
            _ => {}
        }
    }
    Ok(())
}
