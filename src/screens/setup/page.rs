//! How the set-up screen looks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::Menu;
use crate::screens::Page;
use crate::screens::chrome::Heading;
use crate::screens::list::list_panel;
use crate::service::Visitor;
use crate::term::{Canvas, Hue, Key, KeyHint, centred, inset};
use crate::text::{Msg, t};

impl Page for Menu {
    fn heading(&self) -> Heading {
        Heading::Bar(self.game.title.into(), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::key(Key::Enter, t::HINT_PLAY),
            KeyHint::group("←→", t::HINT_CHANGE),
            KeyHint::group("↑↓", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let (look, options, items) = (canvas.look, self.options(), self.items());
        let area = centred(inset(area, 0, 0, 0, 1), Size::new(96, 26));
        let panel_rows = (items.len() as u16 + 6).max(14);
        let [title, body] = Layout::vertical([
            Length(if area.height >= panel_rows + 4 { 5 } else { 0 }),
            Fill(1),
        ])
        .areas(area);
        canvas.big(
            inset(title, 0, 1, 0, 0),
            &look.say(self.game.title),
            look.title(),
        );
        let [main, side] = match body.width {
            70.. => Layout::horizontal([Fill(4), Fill(3)]).areas(body),
            _ => Layout::vertical([Length(items.len() as u16 + 6), Fill(1)]).areas(body),
        };

        let inside = list_panel(canvas, main, t::PANEL_NEW_GAME, true);
        let spare = inside.height.saturating_sub(items.len() as u16 + 3);
        let [menu, picture, note] =
            Layout::vertical([Fill(1), Length(spare), Length(3)]).areas(inside);
        if spare >= 9 {
            (self.game.poster)(canvas, centred(picture, Size::new(22, 8)));
        } else {
            canvas.paragraph(
                inset(picture, 2, 1, 1, 0),
                &look.say(self.game.blurb),
                look.dim(),
            );
        }
        let rows: Vec<_> = items
            .iter()
            .map(|item| self.row(*item, &options, visitor))
            .collect();
        self.list.draw_rows(canvas, menu, &rows, true);
        let (words, hue) = match self.setup() {
            Err(refusal) => (refusal.why, Hue::Orange),
            Ok(setup) if setup.is_practice() || (self.game.needs_color && !look.shows_shades()) => {
                (t::SETUP_PRACTICE.into(), Hue::Grey)
            }
            Ok(_) if visitor.account.guest && !self.game.is_solo() => {
                (t::SETUP_GUEST_PRACTICE.into(), Hue::Grey)
            }
            Ok(_) => (t::SETUP_RANKED.into(), Hue::Green),
        };
        canvas.paragraph(inset(note, 2, 0, 1, 0), &look.say(words), look.ink(hue));

        if side.height > 2 {
            let variant = self
                .game
                .variant_options()
                .map(|option| option.show_in(&options))
                .last();
            let title = Msg::joined(
                t::PANEL_BEST,
                variant.unwrap_or(self.game.rankings[0].label.into()),
            );
            let inside = list_panel(canvas, side, title, false);
            self.standings.draw(canvas, inside, visitor);
        }
    }

    fn help(&self) -> Vec<Msg> {
        vec![self.game.rules.into()]
    }
}
