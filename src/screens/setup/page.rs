//! How the set-up screen looks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::SetupPage;
use crate::games::Unranked;
use crate::lobby::Setup;
use crate::screens::list::rows_for;
use crate::screens::regions::{POSTER, is_wide, list_panel, masthead, paragraph, poster};
use crate::screens::ui::input_mode;
use crate::screens::{Heading, Page};
use crate::service::Visitor;
use crate::term::{Frame, Hue, Key, KeyHint, centred, inset};
use crate::text::{Msg, t};

impl Page for SetupPage {
    fn heading(&self) -> Heading<'_> {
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

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        let look = frame.look;
        let game = self.game;
        let options = self.options();
        let row = |item| self.row(item, &options, visitor);
        let rows: Vec<_> = self.items().into_iter().map(row).collect();
        let count = rows_for(look, rows.len());
        let area = centred(area, Size::new(96, 28));
        let has_title = area.height >= count + 12;
        let title_rows = Length(if has_title { 5 } else { 0 });
        let [top, body] = Layout::vertical([title_rows, Fill(1)]).areas(area);
        masthead(frame, top, game.title, game.hue);
        let [main, mut side] = if is_wide(body) {
            Layout::horizontal([Fill(4), Fill(3)]).areas(body)
        } else {
            Layout::vertical([Length(count + 6), Fill(1)]).areas(body)
        };
        let inside = list_panel(frame, main, t::PANEL_NEW_GAME, true);
        let spare = inside.height.saturating_sub(count + 2);
        let [menu, about, note] =
            Layout::vertical([Fill(1), Length(spare), Length(2)]).areas(inside);
        if spare >= 5 {
            paragraph(frame, inset(about, 2, 1, 1, 0), game.lesson, look.dim());
        }
        self.list.draw_rows(frame, menu, &rows, true);
        let player = visitor.account.player();
        let why_unranked = |setup: Setup| setup.why_unranked(&player, input_mode(&look));
        let (words, hue) = match self.setup().map(why_unranked) {
            Err(refusal) => (refusal.why, Hue::Orange),
            Ok(Some(Unranked::Guest)) => (t::SETUP_GUEST_PRACTICE.into(), Hue::Grey),
            Ok(Some(_)) => (t::SETUP_PRACTICE.into(), Hue::Grey),
            Ok(None) => (t::SETUP_RANKED.into(), Hue::Green),
        };
        paragraph(frame, inset(note, 2, 0, 1, 0), words, look.ink(hue));
        if side.height >= POSTER.height + 7 && side.width > POSTER.width + 2 {
            poster(
                frame,
                Rect {
                    height: POSTER.height,
                    ..inset(side, 1, 0, 1, 0)
                },
                game,
            );
            side = inset(side, 0, POSTER.height + 1, 0, 0);
        }
        if side.height > 2 {
            let variant = match game.variant_options().last() {
                Some(option) => option.show_in(&options),
                None => game.rankings[0].label.into(),
            };
            let inside = list_panel(frame, side, Msg::joined(t::PANEL_BEST, variant), false);
            self.leaders.draw(frame, inside);
        }
    }

    fn help(&self) -> Vec<Msg> {
        vec![self.game.rules.into()]
    }
}
