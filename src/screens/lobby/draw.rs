//! How the lobby looks. What is the same for every viewer is in regions of its own, so that a crowd
//! shares their pictures.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::games::{self, GameList, GameRow};
use super::hero::{self, Hero};
use super::next_steps::{self, CARD_ROWS};
use super::offers::Offer;
use super::{Focus, LobbyPage};
use crate::games::Listing;
use crate::model::{Player, clean};
use crate::screens::list::rows_for;
use crate::screens::regions::{is_large, is_wide, list_panel, when_empty};
use crate::screens::watch::table_line;
use crate::service::Visitor;
use crate::term::{
    Canvas, Device, Frame, Hue, Look, Pixels, centred, clipped, inset, prose, rows_of, shortened,
    spread, width, wrapped,
};
use crate::text::{Msg, t};

const LOGO: [(&str, Hue); 6] = [
    ("A", Hue::Pink),
    ("R", Hue::Orange),
    ("C", Hue::Yellow),
    ("A", Hue::Green),
    ("D", Hue::Teal),
    ("E", Hue::Purple),
];
/// The logo and the school's name.
const LOGO_ROWS: u16 = 4;

/// A panel with three offers, and who is online.
const LEAST_BELOW_GAMES: u16 = 6;
/// More names than fit on a line.
const NAMES_ONLINE: usize = 30;

/// What stands below the games.
#[derive(Clone, Copy)]
enum Panel {
    Offers,
    Live,
    NextStep(usize),
    Best,
}

impl LobbyPage {
    pub(super) fn draw_all(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        let config = &visitor.arcade.config;
        let game_rows = rows_for(frame.look, self.games.len());
        let is_large = is_large(area);
        let area = centred(
            area,
            if is_large {
                Size::new(132, 46)
            } else {
                Size::new(112, 34.max(game_rows + 24))
            },
        );
        let overview = &*self.overview;
        let people = &overview.people[..overview.people.len().min(NAMES_ONLINE)];
        frame.region(
            inset(area, 1, area.height - 1, 1, 0),
            &(overview.online, people, &overview.results.news),
            draw_online,
        );
        let is_wide = is_wide(area);
        self.shows_ways = is_wide;
        let mut top_rows = if is_large {
            hero::LARGE_ROWS
        } else if is_wide && area.height >= 21 {
            hero::ROWS + area.height.saturating_sub(25) / 3
        } else {
            (self.games.len() as u16 + 2).max(8).min(area.height - 2)
        };
        let spaced_rows = game_rows + if is_wide { LOGO_ROWS } else { 2 };
        if spaced_rows + LEAST_BELOW_GAMES <= area.height {
            top_rows = top_rows.max(spaced_rows);
        }
        if !is_wide && spaced_rows + LOGO_ROWS + LEAST_BELOW_GAMES < area.height {
            top_rows = spaced_rows + LOGO_ROWS;
        }
        let [top, rest] =
            Layout::vertical([Length(top_rows), Fill(1)]).areas(inset(area, 0, 0, 0, 1));
        let welcome = Rect {
            height: rest.height.saturating_sub(3).min(2),
            ..inset(rest, 1, 0, 1, 0)
        };
        let welcome_rows = frame
            .region(welcome, config.welcome.as_str(), draw_welcome)
            .height;
        let bottom = inset(rest, 0, welcome_rows, 0, 0);
        if !is_wide && self.focus == Focus::Ways {
            return self.draw_hero(frame, inset(area, 0, 0, 0, 1));
        }
        if !is_wide {
            self.draw_narrow_top(frame, top, &config.name);
            return match self.focus {
                Focus::Live => self.draw_live(frame, bottom),
                _ => self.draw_offers(frame, bottom),
            };
        }
        let [left, hero] = Layout::horizontal([Length(24), Fill(1)]).areas(top);
        let logo_rows = if top.height >= hero::ROWS {
            LOGO_ROWS
        } else {
            0
        };
        frame.region(
            Rect {
                height: logo_rows,
                ..left
            },
            config.name.as_str(),
            draw_logo,
        );
        self.draw_games(frame, inset(left, 0, logo_rows, 0, 0), games::draw_list);
        self.draw_hero(frame, hero);
        if bottom.height > 2 * CARD_ROWS + 1 {
            self.draw_in_two_rows(frame, inset(bottom, 0, 1, 0, 0));
        } else {
            self.draw_in_one_row(frame, bottom);
        }
    }

    /// The games of a narrow window, under the logo if there is room.
    fn draw_narrow_top(&mut self, frame: &mut Frame, mut area: Rect, school: &str) {
        let look = frame.look;
        let count = self.games.len();
        let has_tiles = look.device == Device::Touch
            && look.draws_pixels()
            && area.width >= 40
            && area.height >= LOGO_ROWS + games::tile_rows(count);
        if has_tiles || area.height >= LOGO_ROWS + rows_for(look, count) + 2 {
            frame.region(
                centred(
                    Rect {
                        height: LOGO_ROWS,
                        ..area
                    },
                    Size::new(23, LOGO_ROWS),
                ),
                school,
                draw_logo,
            );
            area = inset(area, 0, LOGO_ROWS, 0, 0);
        }
        if has_tiles {
            return self.draw_games(frame, area, games::draw_tiles);
        }
        let inside = list_panel(frame, area, t::PANEL_GAMES, self.focus == Focus::Games);
        self.draw_games(frame, inside, games::draw_list);
    }

    fn draw_in_two_rows(&mut self, frame: &mut Frame, area: Rect) {
        let [cards, lists] = Layout::vertical([Length(CARD_ROWS), Fill(1)]).areas(area);
        self.draw_panels(
            frame,
            cards,
            &Vec::from_iter((0..self.next_steps.len()).map(Panel::NextStep)),
        );
        let mut panels = vec![Panel::Offers, Panel::Live, Panel::Best];
        // Where there is room for only one of them, live matches come before the best players.
        if area.width < 110 {
            panels.remove(if self.overview.live.is_empty() { 1 } else { 2 });
        }
        self.draw_panels(frame, lists, &panels);
    }

    /// As many panels as fit, the most pressing first. A step without room is named on the row above them.
    fn draw_in_one_row(&mut self, frame: &mut Frame, area: Rect) {
        let lists = [(Focus::Offers, Panel::Offers), (Focus::Live, Panel::Live)];
        let lists = lists
            .into_iter()
            .filter(|(focus, _)| self.length(*focus) > 0)
            .map(|(_, panel)| panel);
        let mut panels = Vec::from_iter(
            lists
                .chain((0..self.next_steps.len()).map(Panel::NextStep))
                .chain([Panel::Best]),
        );
        while panels.len() > 2
            && panels.iter().map(|panel| self.columns(*panel)).sum::<u16>() > area.width
        {
            panels.pop();
        }
        let cards = panels
            .iter()
            .filter(|panel| matches!(panel, Panel::NextStep(_)))
            .count();
        let lit = self.lit_step().and_then(|index| index.checked_sub(cards));
        let strip_rows = u16::from(area.height > CARD_ROWS || cards < self.next_steps.len());
        frame.region(
            Rect {
                height: strip_rows,
                ..inset(area, 1, 0, 1, 0)
            },
            &(&self.next_steps[cards..], lit),
            next_steps::draw_strip,
        );
        self.draw_panels(frame, inset(area, 0, strip_rows, 0, 0), &panels);
    }

    fn lit_step(&self) -> Option<usize> {
        (self.focus == Focus::NextSteps).then_some(self.lists[Focus::NextSteps as usize].selected)
    }

    fn columns(&self, panel: Panel) -> u16 {
        match panel {
            Panel::Offers => self.offers[..self.length(Focus::Offers)]
                .iter()
                .map(|(offer, _)| offer.columns())
                .max()
                .unwrap_or(30),
            Panel::Live => 40,
            Panel::NextStep(index) => self.next_steps[index].columns(),
            Panel::Best => 36,
        }
    }

    fn draw_panels(&mut self, frame: &mut Frame, area: Rect, panels: &[Panel]) {
        let widths = panels.iter().map(|panel| match self.columns(*panel) {
            wide @ 41.. => Length(wide),
            columns => Fill(columns),
        });
        for (panel, &spot) in panels
            .iter()
            .zip(Layout::horizontal(widths).split(area).iter())
        {
            match *panel {
                Panel::Offers => self.draw_offers(frame, spot),
                Panel::Live => self.draw_live(frame, spot),
                Panel::NextStep(index) => {
                    _ = frame.region(
                        spot,
                        &(&self.next_steps[index], self.lit_step() == Some(index)),
                        next_steps::draw_card,
                    )
                }
                Panel::Best => {
                    let inside = list_panel(
                        frame,
                        spot,
                        Msg::joined(t::PANEL_BEST, self.game().title),
                        false,
                    );
                    self.leaders.draw(frame, inside);
                }
            }
        }
    }

    fn draw_games(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        draw: fn(&mut Canvas, Rect, &GameList),
    ) {
        let list = &mut self.lists[Focus::Games as usize];
        let row = |(index, &game): (usize, &&'static Listing)| GameRow {
            game,
            playing: self.overview.playing.get(game.id).copied().unwrap_or(0),
            is_selected: index == list.selected,
        };
        let rows: Vec<_> = self.games.iter().enumerate().map(row).collect();
        let view = list.view(area.height, rows.len(), self.focus == Focus::Games);
        frame.region(area, &GameList { view, rows }, draw);
    }

    fn draw_hero(&mut self, frame: &mut Frame, area: Rect) {
        let game = self.game();
        let hero = Hero {
            game,
            selected: self.lists[Focus::Ways as usize].selected,
            ways: &self.ways,
            waiting: self
                .overview
                .open
                .iter()
                .filter(|table| table.config.game == game)
                .count(),
            list: self.lists[Focus::Ways as usize].view(
                area.height,
                self.ways.len(),
                self.focus == Focus::Ways,
            ),
        };
        frame.region(area, &hero, hero::draw);
    }

    fn draw_offers(&mut self, frame: &mut Frame, area: Rect) {
        let focused = self.focus == Focus::Offers;
        let offers = &self.offers[..self.length(Focus::Offers)];
        let inside = list_panel(frame, area, t::PANEL_FOR_YOU, focused);
        let item = |index: usize| {
            let (offer, words) = &offers[index];
            let is_first = offers[..index]
                .iter()
                .all(|(other, _)| other.key() != offer.key());
            OfferRow {
                words,
                key: if is_first { offer.key() } else { None },
                stands_out: matches!(
                    offer,
                    Offer::Race(_) | Offer::Tournament(_) | Offer::Homework(_)
                ),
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

fn draw_logo(canvas: &mut Canvas, area: Rect, school: &str) {
    let look = canvas.look;
    let pitch = if look.draws_pictures() { 4 } else { 2 };
    for (index, (letter, hue)) in (0..).zip(LOGO) {
        let spot = Rect::new(
            area.x + u16::from(pitch == 2) + index * pitch,
            area.y,
            pitch - 1,
            3,
        );
        let spot = Pixels::from(spot).inset(0, 1, 0, 0);
        if look.panel().is_light() {
            canvas.big(spot, letter, look.ink(hue));
        } else {
            canvas.headline(spot, letter, look.tint(hue));
        }
    }
    canvas.text(inset(area, 1, 3, 1, 0), &clean(school), look.strong());
}

/// The latest news takes the place of the names.
fn draw_online(
    canvas: &mut Canvas,
    row: Rect,
    &(count, people, news): &(usize, &[Player], &Option<Msg>),
) {
    let look = canvas.look;
    let count = Span::styled(
        look.say(t::ONLINE.with("n", count)),
        look.ink(Hue::Green).bold(),
    );
    let news = news
        .clone()
        .map(|news| look.say(news))
        .filter(|news| width(news) + 12 < row.width);
    let room = canvas.right(
        row,
        &news.map_or(String::new(), |news| format!("  {news}")),
        look.ink(Hue::Yellow),
    );
    let names: String = people
        .iter()
        .flat_map(|player| ["  ", &player.name])
        .collect();
    canvas.render(
        room,
        clipped(count + Span::styled(names, look.dim()), room.width),
    );
}

/// It covers as many of the rows of `area` as it needs.
fn draw_welcome(canvas: &mut Canvas, area: Rect, welcome: &str) {
    let text = wrapped(prose(
        &clean(&welcome.replace('\n', " ")),
        canvas.look.ink(Hue::Teal),
    ));
    let rows = if welcome.trim().is_empty() {
        0
    } else {
        rows_of(&text, area.width)
    };
    canvas.cover_only(Rect {
        height: rows.min(area.height),
        ..area
    });
    canvas.render(area, text);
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
        Some(key) if look.device != Device::Touch && width(shortened(&words, 0)) + 4 <= columns => {
            format!(" [{key}]")
        }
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
