//! What `?` shows: the page's own help, then its keys.

use ratatui::layout::{Rect, Size};

use super::chrome::Heading;
use super::dialog::window;
use super::{Flow, Page, Ui};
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
        let (look, columns) = (canvas.look, area.width.saturating_sub(4).min(72));
        let text: Vec<_> = self
            .under
            .help()
            .into_iter()
            .map(|part| look.say(part))
            .collect();
        let mut lines: Vec<_> = wrap(&text.join("\n\n"), columns)
            .into_iter()
            .map(|line| (String::new(), line))
            .collect();
        lines.push(Default::default());
        let everywhere = [
            KeyHint::group("Ctrl-L", t::HINT_REPAINT),
            KeyHint::group("Ctrl-C", t::HINT_LEAVE_AT_ONCE),
        ];
        let key_hints = self.under.key_hints().into_iter().chain(everywhere);
        lines.extend(key_hints.map(|hint| {
            (
                format!("{:12}", look.say(hint.keys)),
                look.say(hint.does).into_owned(),
            )
        }));

        let inside = window(
            canvas,
            area,
            Size::new(columns, lines.len() as u16),
            &look.say(t::HELP_TITLE),
        );
        let hidden = lines.len().saturating_sub(inside.height.into());
        self.scroll = self.scroll.min(hidden);
        for (row, (keys, words)) in inside.rows().zip(&lines[self.scroll..]) {
            let rest = canvas.text(row, keys, look.ink(Hue::Yellow).bold());
            canvas.text(rest, words, look.text());
        }
        if self.scroll < hidden {
            canvas.right(
                Rect {
                    y: inside.bottom(),
                    ..inset(inside, 0, 0, 1, 0)
                },
                " ▼ ",
                look.strong(),
            );
        }
    }

    fn typing(&self) -> bool {
        true
    }
}

pub async fn show(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
    let mut help = Help { under, scroll: 0 };
    while !help.under.is_urgent() {
        let Some(input) = ui.next_in_dialog(&mut help).await? else {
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
