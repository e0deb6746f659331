//! Racers drawn as cars on a track: large for a room, and small beside a board.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::games::RaceProgress;
use crate::lobby::{Attendee, Race};
use crate::service::words;
use crate::term::{
    Canvas, Frame, Hue, Look, Pixels, Sprite, Tint, big_width, centred, first_row, inset,
    shortened, width,
};
use crate::text::{Msg, t};

const CAR: Sprite = Sprite::new(
    "
    ..#ss#...
    ########c
    ########+
    .SS...SS.",
);
/// A program's.
const ROBOT: Sprite = Sprite::new(
    "
    ...s.s...
    .ssrsrss.
    .#######.
    .SS...SS.",
);
const CAR_COLUMNS: u16 = 9;
const NAME_COLUMNS: u16 = 26;

const HUES: [Hue; 8] = [
    Hue::Yellow,
    Hue::Teal,
    Hue::Pink,
    Hue::Green,
    Hue::Orange,
    Hue::Purple,
    Hue::Blue,
    Hue::Red,
];

/// The rows of a lane with a car in it.
pub const ROWS: u16 = 3;

/// What is drawn of one racer, and no more, so that it is drawn again only when that changes.
#[derive(Hash)]
pub struct Lane {
    pub place: usize,
    pub name: String,
    pub progress: RaceProgress,
    pub hue: Hue,
    pub program: bool,
    pub is_own: bool,
}

impl Lane {
    /// `own` is the viewer's index.
    pub fn of(race: &Race, index: usize, own: Option<usize>) -> Self {
        let racer = &race.racers()[index];
        Self {
            place: index + 1,
            name: racer.player.name.clone(),
            progress: racer.run.progress,
            hue: HUES[racer.lane as usize % HUES.len()],
            program: racer.program,
            is_own: own == Some(index),
        }
    }

    /// The name, with a program's mark if both fit in `columns`.
    pub fn name_within(&self, look: Look, columns: u16) -> String {
        let marked = look.say(t::PROGRAM_NAME.with("text", &self.name));
        if self.program && (width(&marked) <= columns || !look.draws_pixels()) {
            return marked.into();
        }
        self.name.clone()
    }

    fn label(&self, look: Look, columns: u16) -> String {
        let place = format!("{}{} ", if self.is_own { "►" } else { "" }, self.place);
        let name = self.name_within(look, columns.saturating_sub(width(&place)));
        place + &name
    }

    pub fn style(&self, look: Look) -> Style {
        if self.is_own {
            look.chosen()
        } else {
            look.ink(self.hue).bold()
        }
    }

    pub fn draw_car(&self, canvas: &mut Canvas, spot: Pixels) {
        canvas.sprite(
            spot,
            if self.program { &ROBOT } else { &CAR },
            canvas.look.tint(self.hue),
            "",
        );
    }

    /// The car with its trail, and the chequered line. Returns where the car is.
    fn draw_track(&self, canvas: &mut Canvas, track: Pixels, scale: u16) -> Pixels {
        let line = track.inset(track.width.saturating_sub(2 * scale), 0, 0, 0);
        for (x, y) in (0..2).flat_map(|x| (0..line.height.div_ceil(scale)).map(move |y| (x, y))) {
            let square = Pixels::new(
                line.x + x * scale,
                line.y + y * scale,
                scale,
                scale.min(line.height - y * scale),
            );
            canvas.paint(
                square,
                if (x + square.y / scale).is_multiple_of(2) {
                    Tint(231)
                } else {
                    Tint(240)
                },
            );
        }
        let length = CAR_COLUMNS * scale;
        let driven = self
            .progress
            .of(track.width.saturating_sub(length + line.width).into()) as u16;
        let car = Pixels {
            x: track.x + driven,
            ..track.centred(length, 4 * scale)
        };
        for x in (track.x + 1..car.x.saturating_sub(2 * scale)).step_by(3 * usize::from(scale)) {
            canvas.paint(
                Pixels::new(x, car.y + 2 * scale, 2 * scale, scale),
                canvas.look.tint(self.hue).darker(),
            );
        }
        self.draw_car(canvas, car);
        car
    }

    /// A name over a short track, or on one row a name and a bar.
    pub fn draw_small(canvas: &mut Canvas, area: Rect, lane: &Self) {
        let look = canvas.look;
        if area.height >= ROWS && look.draws_pixels() {
            canvas.text(area, &lane.label(look, area.width), lane.style(look));
            let track = Pixels::from(Rect {
                height: 2,
                ..inset(area, 0, 1, 0, 0)
            });
            canvas.paint(track.inset(0, 3, 0, 0), look.hollow());
            lane.draw_track(canvas, track, 1);
            return;
        }
        let name_columns = (area.width * 3 / 5).min(24);
        canvas.text(
            Rect {
                width: name_columns.saturating_sub(1),
                ..area
            },
            &lane.label(look, name_columns.saturating_sub(1)),
            lane.style(look),
        );
        let bar = inset(area, name_columns, 0, 0, 0);
        canvas.bar(
            bar,
            lane.progress.of(RaceProgress::WHOLE),
            RaceProgress::WHOLE,
            look.tint(lane.hue),
        );
    }

    /// A short name is written beside the car, and in large letters without its digits. A long one takes their place.
    fn draw_large(&self, canvas: &mut Canvas, area: Rect, scale: u16, result: Option<&Msg>) {
        // A light theme's inks are too dull for a car's colour.
        if canvas.look.panel().is_light() {
            canvas.felt(area);
        }
        let look = canvas.look;
        let whole = Pixels::from(area).inset(0, 1, 0, 0);
        let track = whole.inset(NAME_COLUMNS * scale, 0, 0, 0);
        canvas.block(track, look.panel());
        let car = self.draw_track(canvas, track, scale);
        let row = Rect::new(
            track.x,
            (car.y + scale).div_ceil(2),
            track.width - 2 * scale,
            1,
        );
        let behind = Rect {
            width: (car.x - track.x).saturating_sub(1),
            ..row
        };
        let ahead = inset(row, car.right() + 1 - track.x, 0, 0, 0);
        let room = behind.width.max(ahead.width);
        let mut words = Vec::from_iter(result.map(|result| look.say(result.clone()).into_owned()));
        if width(&self.name) <= row.width.saturating_sub(car.width + 1) / 2 {
            let letters = self
                .name
                .trim_end_matches(|letter: char| letter.is_ascii_digit());
            let mut short = String::from(if letters.chars().count() < 3 {
                &self.name
            } else {
                letters
            });
            if big_width(&short) >= NAME_COLUMNS {
                while big_width(&format!("{short}.")) >= NAME_COLUMNS {
                    short.pop();
                }
                short.push('.');
            }
            canvas.big(
                Pixels {
                    x: whole.x,
                    ..whole.centred(big_width(&short) * scale, 5 * scale)
                },
                &short,
                look.ink(self.hue),
            );
            words.insert(0, self.name_within(look, room));
        } else {
            let columns = NAME_COLUMNS * scale - 1;
            canvas.text(
                Rect {
                    x: area.x,
                    width: columns,
                    ..row
                },
                &self.label(look, columns),
                self.style(look),
            );
        }
        let words = words.join(" · ");
        let words = shortened(&words, room);
        let spot = if width(words) <= ahead.width {
            ahead
        } else {
            inset(behind, behind.width.saturating_sub(width(words)), 0, 0, 0)
        };
        if spot.x > row.x && !words.is_empty() {
            canvas.block(
                Rect {
                    x: spot.x - 1,
                    width: 1,
                    ..row
                }
                .into(),
                look.panel(),
            );
        }
        canvas.text(
            spot,
            words,
            if self.is_own {
                look.chosen()
            } else {
                self.style(look).bg(look.color(look.panel()))
            },
        );
    }
}

/// How many times larger than the smallest the large lanes are in `area`. With 0 they are rows of text.
fn scale_in(look: Look, area: Rect) -> u16 {
    if look.draws_pixels() {
        (area.width / 52).min((area.height / 20).max(1))
    } else {
        0
    }
}

/// The first `count` racers, as far as they fit. The viewer's own lane is always among them.
pub fn draw_all(frame: &mut Frame, area: Rect, race: &Race, count: usize, own: Option<usize>) {
    let scale = scale_in(frame.look, area);
    let least = (ROWS * scale).max(1);
    let mut shown = Vec::from_iter(0..count.min((area.height / least).into()));
    if let Some((last, own)) = shown.last_mut().zip(own) {
        *last = own.max(*last);
    }
    let rows = (area.height / shown.len().max(1) as u16).min(2 * least);
    let area = centred(area, Size::new(area.width, rows * shown.len() as u16));
    for (index, y) in shown
        .into_iter()
        .zip((area.y..).step_by(rows.max(1).into()))
    {
        let spot = Rect {
            y,
            height: rows,
            ..area
        };
        let lane = Lane::of(race, index, own);
        if scale == 0 {
            frame.region(first_row(spot), &lane, Lane::draw_small);
            continue;
        }
        let racer = &race.racers()[index];
        let result = racer.has_finished().then(|| {
            words::run(
                race,
                index,
                Attendee::in_lane(own.map(|own| race.racers()[own].lane)),
            )
        });
        frame.region(
            spot,
            &(lane, scale, result),
            |canvas, area, (lane, scale, result)| {
                lane.draw_large(canvas, area, *scale, result.as_ref())
            },
        );
    }
}
