//! The chosen game's poster, with the ways to play it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::games::{Level, Listing};
use crate::lobby::Rival;
use crate::screens::list::{ListView, Pick};
use crate::screens::regions::{LARGE_POSTER, fits_masthead, is_wide};
use crate::screens::regions::{POSTER, draw_poster};
use crate::term::wrapped_rows;
use crate::term::{Canvas, Device, Hue, Pixels, centred, inset};
use crate::text::{Msg, t};

/// The title, a line about the game, and the poster.
pub const ROWS: u16 = 6 + POSTER.height;
pub const LARGE_ROWS: u16 = 10 + LARGE_POSTER.height;
const BUTTON_COLUMNS: u16 = 24;

#[derive(Clone, PartialEq, Hash)]
pub enum Way {
    Against(Rival),
    Race,
    Daily,
}

impl Way {
    /// The likeliest first. One stands for all the computer's levels, which set-up offers.
    pub fn all(game: &'static Listing, level: Level, is_alone: bool) -> Vec<Self> {
        let race = game.raced().map(|_| Self::Race);
        if game.is_solo() {
            return [
                Some(Self::Against(Rival::Nobody)),
                race,
                game.has_daily.then_some(Self::Daily),
            ]
            .into_iter()
            .flatten()
            .collect();
        }
        let computer = Rival::Bot(level);
        let first = if is_alone {
            computer.clone()
        } else {
            Rival::usual(game)
        };
        let mut rivals = [Rival::Anyone, Rival::Friend, computer, Rival::Local];
        rivals.sort_by_key(|rival| *rival != first);
        rivals
            .into_iter()
            .chain(game.alone.map(|_| Rival::Nobody))
            .map(Self::Against)
            .chain(race)
            .collect()
    }

    fn label(&self, game: &Listing) -> Msg {
        match self {
            Self::Against(Rival::Nobody) if !game.is_solo() => t::PLAY_ALONE.into(),
            Self::Against(Rival::Bot(_)) => t::PLAY_COMPUTER.into(),
            Self::Against(rival) => rival.label(),
            Self::Race => t::HOST_A_RACE.into(),
            Self::Daily => t::DAILY_PUZZLE.into(),
        }
    }
}

#[derive(Hash)]
pub struct Hero<'a> {
    pub game: &'static Listing,
    pub ways: &'a [Way],
    /// The people who are waiting for a rival.
    pub waiting: usize,
    pub selected: usize,
    pub list: ListView,
}

pub fn draw(canvas: &mut Canvas, area: Rect, hero: &Hero) {
    let look = canvas.look;
    let game = hero.game;
    let style = canvas.sky(Pixels::from(area).inset(0, 1, 0, 0), game.hue);
    let count = hero.ways.len() as u16;
    let poster = if is_wide(area) && area.height >= LARGE_ROWS {
        LARGE_POSTER
    } else {
        POSTER
    };
    let is_beside = area.width >= poster.width + BUTTON_COLUMNS + 3;
    // The gaps that a finger needs come first, then the poster, and then a large title.
    let button_rows = if look.device == Device::Touch {
        2 * count + 1
    } else {
        count
    };
    let is_above = !is_beside && area.height >= 3 + poster.height + button_rows;
    let picture_rows = if is_above { poster.height } else { 0 };
    let mut title_rows = match area.height.checked_sub(6 + poster.height) {
        Some(spare) if is_beside => 5 + spare / 2,
        _ if !is_beside && fits_masthead(look, area, game.title) => 5,
        _ => 2,
    };
    title_rows = title_rows
        .min(area.height.saturating_sub(picture_rows + button_rows + 1))
        .max(2);
    let about_rows =
        1 + u16::from(!is_beside && area.height > title_rows + 1 + picture_rows + button_rows);
    let [title, about, rest] =
        Layout::vertical([Length(title_rows), Length(about_rows), Fill(1)]).areas(area);
    canvas.headline(
        Pixels::from(title).inset(0, 2, 0, 0),
        &look.say(game.title),
        look.tint(Hue::Yellow),
    );
    let blurb = look.say(game.blurb);
    if wrapped_rows(&blurb, about.width) <= about.height {
        canvas.centre_wrapped(about, &blurb, style);
    }

    let mut buttons = rest;
    if is_above {
        draw_poster(
            canvas,
            Rect {
                height: poster.height,
                ..rest
            },
            game,
        );
        buttons = inset(rest, 0, poster.height, 0, 0);
    } else if is_beside && rest.height >= poster.height {
        let both = centred(
            rest,
            Size::new(poster.width * 8 / 7 + BUTTON_COLUMNS + 4, rest.height),
        );
        draw_poster(
            canvas,
            Rect {
                width: poster.width,
                ..inset(both, 1, both.height - poster.height, 0, 0)
            },
            game,
        );
        buttons = inset(both, both.width - BUTTON_COLUMNS - 1, 0, 1, 0);
    }
    draw_ways(canvas, buttons, hero);
}

fn draw_ways(canvas: &mut Canvas, buttons: Rect, hero: &Hero) {
    let count = hero.ways.len() as u16;
    let pitch = if buttons.height > 2 * count { 2 } else { 1 };
    let column = centred(buttons, Size::new(BUTTON_COLUMNS, pitch * (count - 1) + 1));
    let hidden = (hero.selected + 1).saturating_sub(column.height.into());
    let shown = hero.ways.iter().enumerate().skip(hidden);
    for ((index, way), y) in shown.zip((column.y..column.bottom()).step_by(pitch.into())) {
        let mut label = canvas.look.say(way.label(hero.game)).into_owned();
        if *way == Way::Against(Rival::Anyone) && hero.waiting > 0 {
            label += &format!(" ({})", hero.waiting);
        }
        let chosen = index == hero.selected;
        let padding = u16::from(chosen && pitch == 2);
        let spot = Rect::new(column.x, y - padding, column.width, 1 + 2 * padding);
        canvas.button(spot, &label, chosen, hero.list.target(index, Pick::Chosen));
    }
}
