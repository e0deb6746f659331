//! How the set-up screen looks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::SetupPage;
use crate::games::Unranked;
use crate::lobby::Setup;
use crate::screens::list::list_panel;
use crate::screens::ui::input_mode;
use crate::screens::{Heading, Page};
use crate::service::Visitor;
use crate::term::{Canvas, Hue, Key, KeyHint, centred, inset};
use crate::text::{Msg, t};

impl Page for SetupPage {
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
        let look = canvas.look;
        let game = self.game;
        let options = self.options();
        let row = |item| self.row(item, &options, visitor);
        let rows: Vec<_> = self.items().into_iter().map(row).collect();
        let count = rows.len() as u16;
        let area = centred(inset(area, 0, 0, 0, 1), Size::new(96, 26));
        let has_title = area.height >= (count + 6).max(14) + 4;
        let title_rows = Length(if has_title { 5 } else { 0 });
        let [top, body] = Layout::vertical([title_rows, Fill(1)]).areas(area);
        canvas.big(inset(top, 0, 1, 0, 0), &look.say(game.title), look.title());
        let [main, side] = match body.width {
            70.. => Layout::horizontal([Fill(4), Fill(3)]).areas(body),
            _ => Layout::vertical([Length(count + 6), Fill(1)]).areas(body),
        };
        let inside = list_panel(canvas, main, t::PANEL_NEW_GAME, true);
        let spare = inside.height.saturating_sub(count + 3);
        let [menu, picture, note] =
            Layout::vertical([Fill(1), Length(spare), Length(3)]).areas(inside);
        if spare >= 9 {
            (game.poster)(canvas, centred(picture, Size::new(22, 8)));
        } else {
            let room = inset(picture, 2, 1, 1, 0);
            canvas.paragraph(room, &look.say(game.blurb), look.dim());
        }
        self.list.draw_rows(canvas, menu, &rows, true);
        let player = visitor.account.player();
        let why_unranked = |setup: Setup| setup.why_unranked(&player, input_mode(&look));
        let (words, hue) = match self.setup().map(why_unranked) {
            Err(refusal) => (refusal.why, Hue::Orange),
            Ok(Some(Unranked::Guest)) => (t::SETUP_GUEST_PRACTICE.into(), Hue::Grey),
            Ok(Some(_)) => (t::SETUP_PRACTICE.into(), Hue::Grey),
            Ok(None) => (t::SETUP_RANKED.into(), Hue::Green),
        };
        canvas.paragraph(inset(note, 2, 0, 1, 0), &look.say(words), look.ink(hue));
        if side.height > 2 {
            let variant = match game.variant_options().last() {
                Some(option) => option.show_in(&options),
                None => game.rankings[0].label.into(),
            };
            let inside = list_panel(canvas, side, Msg::joined(t::PANEL_BEST, variant), false);
            self.leaders.draw(canvas, inside);
        }
    }

    fn help(&self) -> Vec<Msg> {
        vec![self.game.rules.into()]
    }
}
