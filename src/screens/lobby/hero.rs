//! The chosen game's poster, with the ways to play it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::games::{Level, Listing};
use crate::lobby::Rival;
use crate::screens::list::{ListView, Pick};
use crate::screens::regions::{POSTER, draw_poster};
use crate::term::{Canvas, Device, Hue, Pixels, centred, inset, width};
use crate::text::{Msg, t};

/// The title, a line about the game, and the poster.
pub const ROWS: u16 = 6 + POSTER.height;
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
    let mut title_rows = if area.height >= ROWS {
        5 + (area.height - ROWS) / 2
    } else {
        2
    };
    if look.device == Device::Touch {
        // The gaps between the buttons come before a large title.
        title_rows = title_rows
            .min(area.height.saturating_sub(2 * hero.ways.len() as u16 + 2))
            .max(2);
    }
    let [title, about, rest] =
        Layout::vertical([Length(title_rows), Length(1), Fill(1)]).areas(area);
    canvas.headline(
        Pixels::from(title).inset(0, 2, 0, 0),
        &look.say(game.title),
        look.tint(Hue::Yellow),
    );
    let blurb = look.say(game.blurb);
    if width(&blurb) <= about.width {
        canvas.centre(about, &blurb, style);
    }
    let has_poster =
        rest.width >= POSTER.width + BUTTON_COLUMNS + 3 && rest.height >= POSTER.height;
    let mut buttons = rest;
    if has_poster {
        let both = centred(
            rest,
            Size::new(POSTER.width + BUTTON_COLUMNS + 8, rest.height),
        );
        draw_poster(
            canvas,
            Rect {
                width: POSTER.width,
                ..inset(both, 1, both.height - POSTER.height, 0, 0)
            },
            game,
        );
        buttons = inset(both, both.width - BUTTON_COLUMNS - 1, 0, 1, 0);
    }
    let count = hero.ways.len() as u16;
    let pitch = if buttons.height > 2 * count { 2 } else { 1 };
    let column = centred(buttons, Size::new(BUTTON_COLUMNS, pitch * (count - 1) + 1));
    let hidden = (hero.selected + 1).saturating_sub(column.height.into());
    let shown = hero.ways.iter().enumerate().skip(hidden);
    for ((index, way), y) in shown.zip((column.y..column.bottom()).step_by(pitch.into())) {
        let mut label = look.say(way.label(game)).into_owned();
        if *way == Way::Against(Rival::Anyone) && hero.waiting > 0 {
            label += &format!(" ({})", hero.waiting);
        }
        let chosen = index == hero.selected;
        let padding = u16::from(chosen && pitch == 2);
        let spot = Rect::new(column.x, y - padding, column.width, 1 + 2 * padding);
        canvas.button(spot, &label, chosen, hero.list.target(index, Pick::Chosen));
    }
}
