//! How the lobby looks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::offers::Offer;
use super::{Focus, LobbyPage};
use crate::lobby::Rival;
use crate::model::clean;
use crate::screens::list::{list_panel, when_empty};
use crate::screens::watch::table_row;
use crate::service::Visitor;
use crate::term::{Canvas, Hue, Look, centred, inset, shortened, width, wrap};
use crate::text::{Msg, t};

const POSTER: Size = Size::new(22, 8);

impl LobbyPage {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let notices = self.notices(canvas.look, area, visitor);
        let games_rows = (self.games.len() as u16 + 4).max(if area.height >= 28 { 18 } else { 12 });
        let heights = [
            Length(games_rows),
            Fill(1),
            Length(1 + notices.len() as u16),
        ];
        let [top, bottom, foot] = Layout::vertical(heights).areas(area);

        if area.width >= 70 {
            // With room for a panel of the best, the preview does without its podium.
            let has_room = area.width >= 110 && bottom.height >= 7;
            let best_width = if has_room { 36 } else { 0 };
            let [games, preview] = Layout::horizontal([Length(26), Fill(1)]).areas(top);
            let [offers, live, best] =
                Layout::horizontal([Fill(1), Fill(1), Length(best_width)]).areas(bottom);
            self.draw_games(canvas, games);
            let podium = self.draw_preview(canvas, preview);
            if best.is_empty() {
                self.leaders.draw_podium(canvas, podium);
            } else {
                let title = Msg::joined(t::PANEL_BEST, self.game().title);
                let inside = list_panel(canvas, best, title, false);
                self.leaders.draw(canvas, inside);
            }
            self.draw_offers(canvas, offers);
            self.draw_live(canvas, live);
        } else {
            match self.focus {
                Focus::Rivals => {
                    let podium = self.draw_preview(canvas, top);
                    self.leaders.draw_podium(canvas, podium);
                }
                _ => self.draw_games(canvas, top),
            }
            match self.focus {
                Focus::Live => self.draw_live(canvas, bottom),
                _ => self.draw_offers(canvas, bottom),
            }
        }

        let mut rows = inset(foot, 1, 0, 1, 0).rows();
        for ((line, hue), row) in notices.iter().zip(rows.by_ref()) {
            canvas.text(row, line, canvas.look.ink(*hue));
        }
        if let Some(row) = rows.next() {
            self.draw_online(canvas, row);
        }
    }

    /// The host's welcome and the latest news, in as many lines as `area` can spare.
    fn notices(&self, look: Look, area: Rect, visitor: &Visitor) -> Vec<(String, Hue)> {
        let welcome = clean(&visitor.arcade.config.welcome.replace('\n', " "));
        let lines = wrap(&welcome, area.width.saturating_sub(2)).into_iter();
        let lines = lines.filter(|line| !line.is_empty()).take(2);
        let mut notices: Vec<_> = lines.map(|line| (line, Hue::Teal)).collect();
        if area.height >= 19
            && let Some(news) = &self.overview.results.news
        {
            notices.push((look.say(news.clone()).into_owned(), Hue::Yellow));
        }
        notices.truncate(usize::from(area.height.saturating_sub(16)).max(1));
        notices
    }

    fn draw_online(&self, canvas: &mut Canvas, row: Rect) {
        let look = canvas.look;
        let count = look.say(t::ONLINE.with("n", self.overview.online));
        let rest = canvas.text(row, &count, look.ink(Hue::Green).bold());
        let people = self.overview.people.iter().take(30);
        let names: Vec<_> = people.map(|player| player.name.as_str()).collect();
        canvas.text(inset(rest, 2, 0, 0, 0), &names.join("  "), look.dim());
    }

    fn draw_games(&mut self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let focused = self.focus == Focus::Games;
        let inside = list_panel(canvas, area, t::PANEL_GAMES, focused);
        let games = &self.games;
        let list = &mut self.lists[Focus::Games as usize];
        let selected = list.selected;
        let draw_row = |canvas: &mut Canvas, index: usize, room: Rect, over| {
            let count = match self.overview.playing.get(games[index].id) {
                None | Some(0) => String::new(),
                Some(count) => count.to_string(),
            };
            let room = canvas.right(room, &count, look.ink(Hue::Green).patch(over));
            let style = if index == selected {
                look.ink(Hue::Yellow).bold()
            } else {
                look.text()
            };
            canvas.text(room, &look.say(games[index].title), style.patch(over));
        };
        if usize::from(inside.height) < games.len() + 2 {
            return list.draw(canvas, inside, games.len(), focused, draw_row);
        }
        let spaced = usize::from(inside.height) > games.len() + 2;
        let mut rows = inside.rows();
        for (index, game) in games.iter().enumerate() {
            if index == 0 || games[index - 1].is_solo() != game.is_solo() {
                let group = if game.is_solo() {
                    t::GROUP_SOLO
                } else {
                    t::GROUP_TOGETHER
                };
                let gap = usize::from(spaced && index > 0);
                let row = inset(rows.nth(gap).unwrap_or_default(), 1, 0, 0, 0);
                canvas.text(row, &look.say(group), look.ink(Hue::Pink).bold());
            }
            let (room, over) =
                list.draw_cursor(canvas, rows.next().unwrap_or_default(), index, focused);
            draw_row(canvas, index, room, over);
        }
    }

    /// Returns the room that it leaves for a podium.
    fn draw_preview(&mut self, canvas: &mut Canvas, area: Rect) -> Rect {
        let look = canvas.look;
        let game = self.game();
        let focused = self.focus == Focus::Rivals;
        let mut inside = list_panel(canvas, area, game.title, focused);
        if inside.height >= 15 && inside.width >= 66 {
            let banner = Rect::new(inside.x, inside.y + 1, inside.width, 4);
            canvas.big(banner, &look.say(game.title), look.title());
            inside = centred(inset(inside, 0, 6, 0, 0), Size::new(70, 11));
        }
        let [mut main, podium] = Layout::vertical([Fill(1), Length(2)]).areas(inside);
        if main.width >= 50 && main.height >= POSTER.height {
            let poster = Rect::new(main.x + 1, main.y, POSTER.width, POSTER.height);
            (game.poster)(canvas, poster);
            main = inset(main, POSTER.width + 2, 0, 0, 0);
        }
        let mut blurb = inset(main, 1, 0, 0, 0);
        blurb.height = 3;
        canvas.paragraph(blurb, &look.say(game.blurb), look.text());

        let rivals = self.rivals();
        let open = self.overview.open.iter();
        let waiting = open.filter(|table| table.config.game == game).count();
        let draw_row = |canvas: &mut Canvas, index: usize, mut room, over| {
            if rivals[index] == Rival::Anyone && waiting > 0 {
                let style = look.ink(Hue::Green).bold().patch(over);
                room = canvas.right(room, &format!("({waiting})"), style);
            }
            let label = match rivals[index] {
                Rival::Bot(_) => t::PLAY_COMPUTER.into(),
                _ => rivals[index].label(),
            };
            canvas.text(room, &look.say(label), look.ink(Hue::Teal).patch(over));
        };
        let menu = inset(main, 0, main.height.saturating_sub(4).min(4), 0, 0);
        self.lists[Focus::Rivals as usize].draw(canvas, menu, rivals.len(), focused, draw_row);
        inset(podium, 1, 0, 1, 0)
    }

    fn draw_offers(&mut self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let focused = self.focus == Focus::Offers;
        let offers = &self.offers;
        let inside = list_panel(canvas, area, t::PANEL_FOR_YOU, focused);
        if offers.is_empty() {
            when_empty(canvas, inside, t::NO_OFFERS);
        }
        let draw_row = |canvas: &mut Canvas, index: usize, mut room: Rect, over| {
            let (offer, words) = &offers[index];
            let words = look.say(words.clone());
            if let Some(key) = offer.key()
                && offers[..index]
                    .iter()
                    .all(|(other, _)| other.key() != Some(key))
                && width(shortened(&words, 0)) + 4 <= room.width
            {
                let style = look.ink(Hue::Yellow).patch(over);
                room = canvas.right(room, &format!(" [{key}]"), style);
            }
            let style = match offer {
                Offer::Tournament(_) => look.ink(Hue::Pink).bold(),
                _ => look.text(),
            };
            canvas.text(room, shortened(&words, room.width), style.patch(over));
        };
        self.lists[Focus::Offers as usize].draw(canvas, inside, offers.len(), focused, draw_row);
    }

    fn draw_live(&mut self, canvas: &mut Canvas, area: Rect) {
        let focused = self.focus == Focus::Live;
        let live = &self.overview.live;
        let inside = list_panel(canvas, area, t::PANEL_LIVE, focused);
        if live.is_empty() {
            when_empty(canvas, inside, t::NOTHING_ON);
        }
        let draw_row = |canvas: &mut Canvas, index: usize, room, over| {
            table_row(canvas, &live[index], room, over);
        };
        self.lists[Focus::Live as usize].draw(canvas, inside, live.len(), focused, draw_row);
    }
}
