//! The chosen game's poster, with the ways to play it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::games::{Level, Listing};
use crate::lobby::Rival;
use crate::screens::list::{ListView, Pick};
use crate::screens::regions::{LARGE_POSTER, POSTER, draw_poster, fits_masthead, is_wide};
use crate::term::{Canvas, Device, Hue, Look, Pixels, centred, inset, wrapped_rows};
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

/// Where the parts of a [`Hero`] go.
struct Plan {
    title: Rect,
    blurb: Rect,
    /// Empty where there is no room for it.
    poster: Rect,
    buttons: Rect,
}

impl Plan {
    fn of(look: Look, area: Rect, hero: &Hero) -> Self {
        // A finger needs gaps between the buttons.
        let ways = hero.ways.len() as u16;
        let button_rows = if look.device == Device::Touch {
            2 * ways + 1
        } else {
            ways
        };
        let poster = if is_wide(area) && area.height >= LARGE_ROWS {
            LARGE_POSTER
        } else {
            POSTER
        };
        if area.width >= poster.width + BUTTON_COLUMNS + 3 && area.height >= poster.height + 3 {
            Self::side_by_side(area, poster, button_rows)
        } else {
            Self::stacked(
                area,
                fits_masthead(look, area, hero.game.title),
                button_rows,
            )
        }
    }

    fn side_by_side(area: Rect, poster: Size, button_rows: u16) -> Self {
        let title_rows = match area.height.checked_sub(6 + poster.height) {
            Some(spare) => 5 + spare / 2,
            None => 2,
        };
        let title_rows = title_rows
            .min(area.height.saturating_sub(button_rows + 1))
            .max(2);
        let [title, blurb, rest] =
            Layout::vertical([Length(title_rows), Length(1), Fill(1)]).areas(area);
        let margins = 4 + poster.width / 7;
        let both = centred(
            rest,
            Size::new(poster.width + BUTTON_COLUMNS + margins, rest.height),
        );
        Self {
            title,
            blurb,
            poster: Rect {
                width: poster.width,
                ..inset(both, 1, both.height - poster.height, 0, 0)
            },
            buttons: inset(both, both.width - BUTTON_COLUMNS - 1, 0, 1, 0),
        }
    }

    /// The rows go first to the buttons, then to the poster, a large title and the blurb's second line.
    fn stacked(area: Rect, has_large_title: bool, button_rows: u16) -> Self {
        let mut spare = area.height.saturating_sub(3 + button_rows);
        let mut take = |rows: u16| {
            let taken = if rows <= spare { rows } else { 0 };
            spare -= taken;
            taken
        };
        let poster_rows = take(POSTER.height);
        let title_rows = 2 + take(if has_large_title { 3 } else { 0 });
        let blurb_rows = 1 + take(1);
        let rows = [
            Length(title_rows),
            Length(blurb_rows),
            Length(poster_rows),
            Fill(1),
        ];
        let [title, blurb, poster, buttons] = Layout::vertical(rows).areas(area);
        Self {
            title,
            blurb,
            poster,
            buttons,
        }
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, hero: &Hero) {
    let look = canvas.look;
    let game = hero.game;
    let plan = Plan::of(look, area, hero);
    let style = canvas.sky(Pixels::from(area).inset(0, 1, 0, 0), game.hue);
    canvas.headline(
        Pixels::from(plan.title).inset(0, 2, 0, 0),
        &look.say(game.title),
        look.tint(Hue::Yellow),
    );
    let blurb = look.say(game.blurb);
    if wrapped_rows(&blurb, plan.blurb.width) <= plan.blurb.height {
        canvas.centre_wrapped(plan.blurb, &blurb, style);
    }
    draw_poster(canvas, plan.poster, game);
    draw_ways(canvas, plan.buttons, hero);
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
