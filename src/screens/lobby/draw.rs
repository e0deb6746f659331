//! How the lobby looks. What is the same for every viewer is in regions of its own, so that a crowd
//! shares their pictures.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::offers::Offer;
use super::{Focus, LobbyPage};
use crate::games::Listing;
use crate::lobby::Rival;
use crate::model::{Player, clean};
use crate::screens::list::{ListView, row_width};
use crate::screens::regions::{POSTER, big_words, list_panel, paragraph, poster, when_empty};
use crate::screens::watch::table_line;
use crate::service::Visitor;
use crate::term::{
    Canvas, Frame, Hue, Look, centred, clipped, inset, prose, rows_of, shortened, spread, width,
    wrapped,
};
use crate::text::{Msg, t};

/// More names than fit on a line.
const NAMES_ONLINE: usize = 30;

impl LobbyPage {
    pub(super) fn draw_all(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        let games_rows = (self.games.len() as u16 + 4).max(if area.height >= 28 { 18 } else { 12 });
        let foot_rows = self.draw_foot(frame, area, visitor);
        let [top, bottom] =
            Layout::vertical([Length(games_rows), Fill(1)]).areas(inset(area, 0, 0, 0, foot_rows));
        if area.width >= 70 {
            // With room for a panel of the best, the preview does without its podium.
            let has_room = area.width >= 110 && bottom.height >= 7;
            let best_width = if has_room { 36 } else { 0 };
            let [games, preview] = Layout::horizontal([Length(26), Fill(1)]).areas(top);
            let [offers, live, best] =
                Layout::horizontal([Fill(1), Fill(1), Length(best_width)]).areas(bottom);
            self.draw_games(frame, games);
            let podium = self.draw_preview(frame, preview);
            if best.is_empty() {
                self.leaders.draw_podium(frame, podium);
            } else {
                let title = Msg::joined(t::PANEL_BEST, self.game().title);
                let inside = list_panel(frame, best, title, false);
                self.leaders.draw(frame, inside);
            }
            self.draw_offers(frame, offers);
            self.draw_live(frame, live);
        } else {
            match self.focus {
                Focus::Rivals => {
                    let podium = self.draw_preview(frame, top);
                    self.leaders.draw_podium(frame, podium);
                }
                _ => self.draw_games(frame, top),
            }
            match self.focus {
                Focus::Live => self.draw_live(frame, bottom),
                _ => self.draw_offers(frame, bottom),
            }
        }
    }

    /// The host's welcome, the latest news and who is here, at the bottom of `area`. Returns the
    /// rows that they take.
    fn draw_foot(&self, frame: &mut Frame, area: Rect, visitor: &Visitor) -> u16 {
        let overview = &*self.overview;
        let foot = inset(area, 1, area.height - 1, 1, 0);
        let people = &overview.people[..overview.people.len().min(NAMES_ONLINE)];
        frame.region(foot, &(overview.online, people), draw_online);
        let spare_rows = area.height.saturating_sub(16).clamp(1, 3);
        let above = Rect {
            y: foot.y - spare_rows,
            height: spare_rows,
            ..foot
        };
        let news = overview.results.news.as_ref().filter(|_| area.height >= 19);
        1 + frame
            .region(
                above,
                &(visitor.arcade.config.welcome.as_str(), news),
                draw_notices,
            )
            .height
    }

    fn draw_games(&mut self, frame: &mut Frame, area: Rect) {
        let focused = self.focus == Focus::Games;
        let inside = list_panel(frame, area, t::PANEL_GAMES, focused);
        let list = &mut self.lists[Focus::Games as usize];
        let row = |(index, &game): (usize, &&'static Listing)| GameRow {
            game,
            playing: self.overview.playing.get(game.id).copied().unwrap_or(0),
            is_selected: index == list.selected,
        };
        let rows: Vec<_> = self.games.iter().enumerate().map(row).collect();
        frame.region(
            inside,
            &(list.view(inside.height, rows.len(), focused), rows),
            draw_game_list,
        );
    }

    /// Returns the room that it leaves for a podium.
    fn draw_preview(&mut self, frame: &mut Frame, area: Rect) -> Rect {
        let look = frame.look;
        let game = self.game();
        let focused = self.focus == Focus::Rivals;
        let mut inside = list_panel(frame, area, game.title, focused);
        if inside.height >= 15 && inside.width >= 66 {
            big_words(
                frame,
                Rect::new(inside.x, inside.y + 1, inside.width, 4),
                game.title,
                look.title(),
            );
            inside = centred(inset(inside, 0, 6, 0, 0), Size::new(70, 11));
        }
        let mut main = inset(inside, 0, 0, 0, 2);
        let podium = inset(inside, 1, main.height, 1, 0);
        if main.width >= 50 && main.height >= POSTER.height {
            poster(
                frame,
                Rect::new(main.x + 1, main.y, POSTER.width, POSTER.height),
                game,
            );
            main = inset(main, POSTER.width + 2, 0, 0, 0);
        }
        let menu = inset(main, 0, main.height.saturating_sub(4).min(4), 0, 0);
        let blurb = Rect {
            height: (menu.y - main.y).min(3),
            ..inset(main, 1, 0, 0, 0)
        };
        paragraph(frame, blurb, game.blurb, look.text());
        let rivals = self.rivals();
        let open = self.overview.open.iter();
        let waiting = open.filter(|table| table.config.game == game).count();
        let item = |index: usize| match &rivals[index] {
            Rival::Bot(_) => (t::PLAY_COMPUTER.into(), 0),
            Rival::Anyone => (Rival::Anyone.label(), waiting),
            rival => (rival.label(), 0),
        };
        self.lists[Focus::Rivals as usize].draw(
            frame,
            menu,
            rivals.len(),
            focused,
            item,
            rival_line,
        );
        podium
    }

    fn draw_offers(&mut self, frame: &mut Frame, area: Rect) {
        let focused = self.focus == Focus::Offers;
        let offers = &self.offers;
        let inside = list_panel(frame, area, t::PANEL_FOR_YOU, focused);
        let item = |index: usize| {
            let (offer, words) = &offers[index];
            let is_first = offers[..index]
                .iter()
                .all(|(other, _)| other.key() != offer.key());
            OfferRow {
                words,
                key: offer.key().filter(|_| is_first),
                stands_out: matches!(offer, Offer::Tournament(_)),
            }
        };
        self.lists[Focus::Offers as usize].draw(
            frame,
            inside,
            offers.len(),
            focused,
            item,
            offer_line,
        );
        if offers.is_empty() {
            when_empty(frame, inside, t::NO_OFFERS);
        }
    }

    fn draw_live(&mut self, frame: &mut Frame, area: Rect) {
        let focused = self.focus == Focus::Live;
        let live = &self.overview.live;
        let inside = list_panel(frame, area, t::PANEL_LIVE, focused);
        let list = &mut self.lists[Focus::Live as usize];
        list.draw(
            frame,
            inside,
            live.len(),
            focused,
            |index| &live[index],
            |look, table, columns| table_line(look, table, columns),
        );
        if live.is_empty() {
            when_empty(frame, inside, t::NOTHING_ON);
        }
    }
}

fn draw_online(canvas: &mut Canvas, row: Rect, &(count, people): &(usize, &[Player])) {
    let look = canvas.look;
    let count = Span::styled(
        look.say(t::ONLINE.with("n", count)),
        look.ink(Hue::Green).bold(),
    );
    let names: String = people
        .iter()
        .flat_map(|player| ["  ", &player.name])
        .collect();
    canvas.render(
        row,
        clipped(count + Span::styled(names, look.dim()), row.width),
    );
}

/// It covers as many of the last rows of `area` as it needs.
fn draw_notices(canvas: &mut Canvas, area: Rect, &(welcome, news): &(&str, Option<&Msg>)) {
    let look = canvas.look;
    let text = wrapped(prose(
        &clean(&welcome.replace('\n', " ")),
        look.ink(Hue::Teal),
    ));
    let welcome_rows = if welcome.trim().is_empty() {
        0
    } else {
        rows_of(&text, area.width).min(2)
    };
    let rows = welcome_rows + u16::from(news.is_some());
    let block = inset(area, 0, area.height.saturating_sub(rows), 0, 0);
    canvas.cover_only(block);
    canvas.render(
        Rect {
            height: welcome_rows,
            ..block
        },
        text,
    );
    if let Some(news) = news {
        canvas.text(
            inset(block, 0, welcome_rows, 0, 0),
            &look.say(news.clone()),
            look.ink(Hue::Yellow),
        );
    }
}

#[derive(Hash)]
struct GameRow {
    game: &'static Listing,
    playing: usize,
    is_selected: bool,
}

/// The games are in groups under headings, where there are rows for those.
fn draw_game_list(canvas: &mut Canvas, area: Rect, (view, rows): &(ListView, Vec<GameRow>)) {
    let look = canvas.look;
    let line = |row: &GameRow| {
        let style = if row.is_selected {
            look.ink(Hue::Yellow).bold()
        } else {
            look.text()
        };
        let count = if row.playing > 0 {
            row.playing.to_string()
        } else {
            String::new()
        };
        spread(
            Span::styled(look.say(row.game.title), style),
            Span::styled(count, look.ink(Hue::Green)),
            row_width(area),
        )
    };
    let spare_rows = usize::from(area.height).saturating_sub(rows.len());
    if spare_rows < 2 {
        return view.draw_lines(canvas, area, rows[view.shown.clone()].iter().map(line));
    }
    let mut rest = area;
    let mut first = 0;
    for group in rows.chunk_by(|one, next| one.game.is_solo() == next.game.is_solo()) {
        let heading = if group[0].game.is_solo() {
            t::GROUP_SOLO
        } else {
            t::GROUP_TOGETHER
        };
        canvas.text(
            inset(rest, 1, 0, 0, 0),
            &look.say(heading),
            look.ink(Hue::Pink).bold(),
        );
        let height = group.len() as u16;
        let below = Rect {
            height,
            ..inset(rest, 0, 1, 0, 0)
        };
        view.part(first..first + group.len())
            .draw_lines(canvas, below, group.iter().map(line));
        rest = inset(rest, 0, 1 + height + u16::from(spare_rows > 2), 0, 0);
        first += group.len();
    }
}

fn rival_line(look: Look, (label, waiting): &(Msg, usize), columns: u16) -> Line<'_> {
    let count = if *waiting > 0 {
        format!("({waiting})")
    } else {
        String::new()
    };
    let label = Span::styled(look.say(label.clone()), look.ink(Hue::Teal));
    spread(
        label,
        Span::styled(count, look.ink(Hue::Green).bold()),
        columns,
    )
}

#[derive(Hash)]
struct OfferRow<'a> {
    words: &'a Msg,
    key: Option<char>,
    stands_out: bool,
}

fn offer_line<'a>(look: Look, offer: &'a OfferRow, columns: u16) -> Line<'a> {
    let words = look.say(offer.words.clone());
    let key = match offer.key {
        Some(key) if width(shortened(&words, 0)) + 4 <= columns => format!(" [{key}]"),
        _ => String::new(),
    };
    let words = shortened(&words, columns - width(&key)).to_owned();
    let style = if offer.stands_out {
        look.ink(Hue::Pink).bold()
    } else {
        look.text()
    };
    spread(
        Span::styled(words, style),
        Span::styled(key, look.ink(Hue::Yellow)),
        columns,
    )
}
