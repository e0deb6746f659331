//! How the set-up screen looks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::SetupPage;
use crate::games::Unranked;
use crate::lobby::Setup;
use crate::screens::list::rows_for;
use crate::screens::regions::{
    LARGE_POSTER, POSTER, fits_masthead, is_large, is_wide, list_panel, masthead, paragraph, poster,
};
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
        let is_large = is_large(area);
        let poster_size = if is_large { LARGE_POSTER } else { POSTER };
        let area = centred(
            area,
            if is_large {
                Size::new(132, 38)
            } else {
                Size::new(96, 28)
            },
        );
        // A narrow window has no room for the poster at the side.
        let has_poster_above = !is_wide(area) && area.height >= count + POSTER.height + 10;
        let top_rows = match area.height {
            _ if has_poster_above => POSTER.height + 1,
            _ if is_large => 8,
            rows if rows >= count + 12 && fits_masthead(look, area, game.title) => 5,
            _ => 0,
        };
        let [top, body] = Layout::vertical([Length(top_rows), Fill(1)]).areas(area);
        if has_poster_above {
            poster(frame, inset(top, 1, 0, 1, 1), game);
        } else {
            masthead(frame, top, game.title, game.hue);
        }
        let [main, mut side] = if is_wide(body) {
            Layout::horizontal([
                Fill(1),
                Length((body.width * 3 / 7).max(poster_size.width + 4)),
            ])
            .areas(body)
        } else {
            Layout::vertical([Length(count + 6), Fill(1)]).areas(body)
        };
        let inside = list_panel(frame, main, t::PANEL_NEW_GAME, true);
        let spare = inside.height.saturating_sub(count + 2);
        let [menu, about, note] =
            Layout::vertical([Fill(1), Length(spare), Length(2)]).areas(inside);
        if spare >= 5 {
            let words = if is_large { game.rules } else { game.lesson };
            paragraph(frame, inset(about, 2, 1, 1, 0), words, look.dim());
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
        if !has_poster_above
            && side.height >= poster_size.height + 7
            && side.width > poster_size.width + 2
        {
            poster(
                frame,
                Rect {
                    height: poster_size.height,
                    ..inset(side, 1, 0, 1, 0)
                },
                game,
            );
            side = inset(side, 0, poster_size.height + 1, 0, 0);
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
