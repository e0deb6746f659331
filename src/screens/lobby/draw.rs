//! How the lobby looks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::{Focus, LobbyPage, Offer};
use crate::lobby::Rival;
use crate::model::clean;
use crate::screens::list::{list_panel, when_empty};
use crate::screens::watch::table_row;
use crate::service::Visitor;
use crate::term::{Canvas, Hue, centred, inset, shortened, width, wrap};
use crate::text::{Msg, t};

const POSTER: Size = Size::new(22, 8);

impl LobbyPage {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let look = canvas.look;
        let welcome = clean(&visitor.arcade.config.welcome.replace('\n', " "));
        let news = self
            .overview
            .results
            .news
            .clone()
            .map(|news| look.say(news).into_owned());
        let mut notes: Vec<_> = wrap(&welcome, area.width.saturating_sub(2))
            .into_iter()
            .filter(|line| !line.is_empty())
            .take(2)
            .map(|line| (line, Hue::Teal))
            .collect();
        notes.extend(
            news.filter(|_| area.height >= 19)
                .map(|news| (news, Hue::Yellow)),
        );
        notes.truncate(usize::from(area.height.saturating_sub(16)).max(1));
        let games_rows = (self.games.len() as u16 + 4).max(if area.height >= 28 { 18 } else { 12 });
        let [top, bottom, foot] =
            Layout::vertical([Length(games_rows), Fill(1), Length(1 + notes.len() as u16)])
                .areas(area);

        if area.width >= 70 {
            // With room for a panel of the best, the preview does without its podium.
            let best_width = if area.width >= 110 && bottom.height >= 7 {
                36
            } else {
                0
            };
            let [games, preview] = Layout::horizontal([Length(26), Fill(1)]).areas(top);
            let [offers, live, best] =
                Layout::horizontal([Fill(1), Fill(1), Length(best_width)]).areas(bottom);
            self.draw_games(canvas, games);
            let podium = self.draw_preview(canvas, preview);
            match best.is_empty() {
                true => self.standings.draw_podium(canvas, podium, visitor),
                false => self.draw_best(canvas, best, visitor),
            }
            self.draw_offers(canvas, offers);
            self.draw_live(canvas, live);
        } else {
            match self.focus {
                Focus::Rivals => {
                    let podium = self.draw_preview(canvas, top);
                    self.standings.draw_podium(canvas, podium, visitor);
                }
                _ => self.draw_games(canvas, top),
            }
            match self.focus {
                Focus::Live => self.draw_live(canvas, bottom),
                _ => self.draw_offers(canvas, bottom),
            }
        }

        let mut rows = inset(foot, 1, 0, 1, 0).rows();
        for ((line, hue), row) in notes.iter().zip(rows.by_ref()) {
            canvas.text(row, line, look.ink(*hue));
        }
        if let Some(row) = rows.next() {
            let rest = canvas.text(
                row,
                &look.say(t::ONLINE.with("n", self.overview.online)),
                look.ink(Hue::Green).bold(),
            );
            let names: Vec<_> = self
                .overview
                .people
                .iter()
                .take(30)
                .map(|player| player.name.as_str())
                .collect();
            canvas.text(inset(rest, 2, 0, 0, 0), &names.join("  "), look.dim());
        }
    }

    fn draw_games(&mut self, canvas: &mut Canvas, area: Rect) {
        let (look, focused) = (canvas.look, self.focus == Focus::Games);
        let inside = list_panel(canvas, area, t::PANEL_GAMES, focused);
        let (games, playing, selected) =
            (&self.games, &self.overview.playing, self.lists[0].selected);
        let draw_row = |canvas: &mut Canvas, index: usize, room: Rect, over| {
            let count = playing
                .get(games[index].id)
                .filter(|count| **count > 0)
                .map_or(String::new(), usize::to_string);
            let room = canvas.right(room, &count, look.ink(Hue::Green).patch(over));
            let style = if index == selected {
                look.ink(Hue::Yellow).bold()
            } else {
                look.text()
            };
            canvas.text(room, &look.say(games[index].title), style.patch(over));
        };
        if usize::from(inside.height) < games.len() + 2 {
            return self.lists[0].draw(canvas, inside, games.len(), focused, draw_row);
        }
        let spaced = usize::from(inside.height) > games.len() + 2;
        let mut rows = inside.rows();
        for (index, game) in games.iter().enumerate() {
            if index == 0 || games[index - 1].is_solo() != game.is_solo() {
                let title = look.say(if game.is_solo() {
                    t::GROUP_SOLO
                } else {
                    t::GROUP_TOGETHER
                });
                let row = rows
                    .nth(usize::from(spaced && index > 0))
                    .unwrap_or_default();
                canvas.text(inset(row, 1, 0, 0, 0), &title, look.ink(Hue::Pink).bold());
            }
            let (room, over) =
                self.lists[0].mark(canvas, rows.next().unwrap_or_default(), index, focused);
            draw_row(canvas, index, room, over);
        }
    }

    /// Returns the room that it leaves for a podium.
    fn draw_preview(&mut self, canvas: &mut Canvas, area: Rect) -> Rect {
        let (look, game, focused) = (canvas.look, self.game(), self.focus == Focus::Rivals);
        let mut inside = list_panel(canvas, area, game.title, focused);
        if inside.height >= 15 && inside.width >= 66 {
            canvas.big(
                Rect {
                    height: 4,
                    ..inset(inside, 0, 1, 0, 0)
                },
                &look.say(game.title),
                look.title(),
            );
            inside = centred(inset(inside, 0, 6, 0, 0), Size::new(70, 11));
        }
        let [mut main, podium] = Layout::vertical([Fill(1), Length(2)]).areas(inside);
        if main.width >= 50 && main.height >= POSTER.height {
            (game.poster)(
                canvas,
                Rect::new(main.x + 1, main.y, POSTER.width, POSTER.height),
            );
            main = inset(main, POSTER.width + 2, 0, 0, 0);
        }
        canvas.paragraph(
            Rect {
                height: 3,
                ..inset(main, 1, 0, 0, 0)
            },
            &look.say(game.blurb),
            look.text(),
        );

        let (rivals, waiting) = (
            self.rivals(),
            self.overview
                .open
                .iter()
                .filter(|table| table.config.game == game)
                .count(),
        );
        let menu = inset(main, 0, main.height.saturating_sub(4).min(4), 0, 0);
        self.lists[1].draw(
            canvas,
            menu,
            rivals.len(),
            focused,
            |canvas, index, mut room, over| {
                if rivals[index] == Rival::Anyone && waiting > 0 {
                    room = canvas.right(
                        room,
                        &format!("({waiting})"),
                        look.ink(Hue::Green).bold().patch(over),
                    );
                }
                let label = if matches!(rivals[index], Rival::Bot(_)) {
                    t::PLAY_COMPUTER.into()
                } else {
                    rivals[index].label()
                };
                canvas.text(room, &look.say(label), look.ink(Hue::Teal).patch(over));
            },
        );
        inset(podium, 1, 0, 1, 0)
    }

    fn draw_best(&self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let title = Msg::joined(t::PANEL_BEST, self.game().title);
        let inside = list_panel(canvas, area, title, false);
        self.standings.draw(canvas, inside, visitor);
    }

    fn draw_offers(&mut self, canvas: &mut Canvas, area: Rect) {
        let (look, focused, offers) = (canvas.look, self.focus == Focus::Offers, &self.offers);
        let inside = list_panel(canvas, area, t::PANEL_FOR_YOU, focused);
        if offers.is_empty() {
            when_empty(canvas, inside, t::NO_OFFERS);
        }
        self.lists[2].draw(
            canvas,
            inside,
            offers.len(),
            focused,
            |canvas, index, mut room, over| {
                let (offer, words) = &offers[index];
                let (key, words) = (offer.key(), look.say(words.clone()));
                let first = offers[..index].iter().all(|(other, _)| other.key() != key);
                if let Some(key) =
                    key.filter(|_| first && width(shortened(&words, 0)) + 4 <= room.width)
                {
                    room = canvas.right(
                        room,
                        &format!(" [{key}]"),
                        look.ink(Hue::Yellow).patch(over),
                    );
                }
                let style = if matches!(offer, Offer::Tournament(_)) {
                    look.ink(Hue::Pink).bold()
                } else {
                    look.text()
                };
                canvas.text(room, shortened(&words, room.width), style.patch(over));
            },
        );
    }

    fn draw_live(&mut self, canvas: &mut Canvas, area: Rect) {
        let (focused, live) = (self.focus == Focus::Live, &self.overview.live);
        let inside = list_panel(canvas, area, t::PANEL_LIVE, focused);
        if live.is_empty() {
            when_empty(canvas, inside, t::NOTHING_ON);
        }
        self.lists[3].draw(
            canvas,
            inside,
            live.len(),
            focused,
            |canvas, index, room, over| table_row(canvas, &live[index], room, over),
        );
    }
}
