//! One board of Chem Memotest on the screen: tiles like a periodic table's, under a line that says
//! whose they are and what has just hit them.

use std::time::Duration;

use ratatui::layout::Rect;

use super::cards::Effect;
use super::content::Content;
use super::rules::{Played, Turned, View};
use crate::games::grid::{Cursor, Flip, Grid, Posed, Spot, Turning, row_of};
use crate::games::{Scene, Turn, seat_hue, seat_mark};
use crate::model::Seat;
use crate::term::{Canvas, Hue, Pixels, Progress, Sprite, Timer, Tint, inset, width, wrapped_rows};
use crate::text::{Msg, Wording, t};

const SLIDE_FRAMES: usize = 4;
const SLIDE_FRAME: Duration = Duration::from_millis(130);
const CAPTION: Duration = Duration::from_secs(4);
const BACKS: [Tint; 2] = [Tint(92), Tint(31)];
/// A deck's tiles are coloured by their side, so that no colour gives a pair away.
const TERM: Tint = Tint(222);
const ANSWER: Tint = Tint(159);

const ATOM: Sprite = Sprite::new(
    "
    ..##..
    .#..#.
    #.++.#
    #.++.#
    .#..#.
    ..##..",
);

/// What the screen remembers of one seat's board.
#[derive(Default)]
pub struct SideState {
    pub cursor: Cursor,
    /// The tiles of the latest attempt.
    pub attempt: Vec<Content>,
    turning: Turning<Content>,
    /// The card that last hit it, and who played that.
    hit: Option<(Seat, Played, Timer)>,
}

impl SideState {
    pub fn note_turned(&mut self, turned: &Turned) {
        self.turning
            .note(turned.spot, turned.face.content.clone(), turned.flip);
        if turned.flip == Flip::First {
            self.attempt.clear();
        }
        self.attempt.push(turned.face.content.clone());
    }

    pub fn note_hit(&mut self, by: Seat, played: Played) {
        if played.effect != Effect::ExtraAttempt {
            self.hit = Some((by, played, Timer::started()));
            self.turning = Turning::default();
        }
    }
}

/// One seat's board, to be drawn.
pub struct Side<'a> {
    pub view: &'a View,
    pub scene: &'a Scene<'a>,
    pub seat: Seat,
    pub state: &'a SideState,
}

impl Side<'_> {
    /// Whose board it is, and what it is waiting for.
    pub fn draw_heading(&self, canvas: &mut Canvas, row: Rect) {
        let Self {
            view, scene, seat, ..
        } = *self;
        let look = canvas.look;
        let name = |seat: Seat| match (seat, view.is_alone()) {
            (Seat::Second, true) => scene.hit_by.map_or(t::A_RACER.into(), Msg::verbatim),
            _ => scene.players[seat].label(),
        };
        if let Some((by, played, timer)) = self.state.hit
            && !scene.over
            && canvas.lasts(timer, CAPTION)
        {
            let effect = played.effect.words();
            let whole = t::CHEM_PLAYED_OWN
                .with("name", name(by))
                .with("card", played.card.title())
                .with("effect", effect);
            let wordings = [whole, Msg::labelled(name(by), effect)].map(|words| look.say(words));
            let fitting = wordings.into_iter().find(|words| width(words) <= row.width);
            canvas.fill(row, ' ', look.chosen());
            return canvas.centre(row, &fitting.unwrap_or(look.say(effect)), look.chosen());
        }
        let whose = match scene.viewer {
            _ if scene.is_shared => name(seat),
            Some(own) if own == seat => t::CHEM_YOUR_BOARD.into(),
            Some(_) => t::CHEM_RIVAL_TITLE.into(),
            None => name(seat),
        };
        let rest = canvas.text(
            row,
            &format!("{} {} ", seat_mark(seat), look.say(whose)),
            look.ink(seat_hue(seat)).bold(),
        );
        let (words, hue) = match scene.turns[seat] {
            Turn::Rest(_) if !scene.is_coached => (t::CHEM_RESTING, Hue::Grey),
            _ if view.extra[seat] > 0 && !scene.over => (t::CHEM_WORD_REPLAY, Hue::Green),
            _ => return,
        };
        let words = format!(" {} ", look.say(words));
        if width(&words) <= rest.width {
            canvas.text(rest, &words, look.fill(hue).bold());
        }
    }

    pub fn draw_tiles(&self, canvas: &mut Canvas, grid: Grid, cells: Rect) {
        let Self {
            view,
            scene,
            seat,
            state,
        } = *self;
        let place = |cell| place_of(grid, cells, cell);
        let slide = state.hit.and_then(|(_, played, timer)| {
            let frame = canvas.spectacle(timer, SLIDE_FRAME, SLIDE_FRAMES)?;
            Some((played.effect, Progress::new(frame, SLIDE_FRAMES)))
        });
        let is_rivals = scene.viewer == Some(seat.other()) && !scene.is_shared;
        let back = BACKS[usize::from(
            is_rivals || (seat == Seat::Second && (scene.viewer.is_none() || scene.is_shared)),
        )];
        let mut faces: Vec<_> = view.boards[seat].iter().flatten().enumerate().collect();
        // Face-up tiles are drawn last, so that the eye can follow them through a slide.
        faces.sort_by_key(|(_, face)| slide.is_some() && face.is_some());
        for (cell, face) in faces {
            let tile = Posed {
                missed: view.missed[seat].contains(&cell),
                ..Posed::lying(place(cell), face.as_ref().map(|face| face.content.clone()))
            };
            let mut tile = state.turning.pose(canvas, Spot::of(grid.shape, cell), tile);
            if let Some((effect, progress)) = slide {
                let from = match effect {
                    Effect::Shuffled => (cell * 7 + 5) % grid.shape.cells(),
                    _ => effect.partner(grid.shape, cell),
                };
                tile.place = progress.slide(place(from), place(cell));
                // Bare tiles keep the frames of a whole board cheap.
                tile.flat = false;
            }
            draw_tile(canvas, tile, back);
        }
        if scene.viewer == Some(seat) && !scene.over {
            canvas.ring(place(state.cursor.0), canvas.look.stark());
        }
    }
}

/// A tall tile starts half a row down, so that its last whole row can hold a name.
pub fn place_of(grid: Grid, cells: Rect, cell: usize) -> Pixels {
    match grid.pitch.height {
        ..3 => grid.piece(cells, cell),
        _ => Pixels::from(grid.cell(cells, cell)).inset(1, 1, 0, 0),
    }
}

pub fn draw_tile(canvas: &mut Canvas, tile: Posed<Content>, back: Tint) {
    let look = canvas.look;
    let Posed { place, flat, .. } = tile;
    let Some(content) = &tile.face else {
        // Backs of one row's height would touch, so they are half as high.
        if place.height <= 2 || !look.rich() {
            return canvas.stroke(
                if look.draws_pixels() {
                    place.inset(0, 1, 0, 0)
                } else {
                    place.cells().into()
                },
                back.lighter(),
                '░',
            );
        }
        let face = canvas.tile(place, back);
        if flat {
            canvas.sprite(face, &ATOM, back.lighter().darker(), "");
        }
        return;
    };
    let element = match content {
        Content::Symbol(element) | Content::Name(element) => *element,
        Content::Term(text) => return draw_text_tile(canvas, &tile, text, TERM),
        Content::Answer(text) => return draw_text_tile(canvas, &tile, text, ANSWER),
    };
    let named = matches!(content, Content::Name(_));
    let tint = element.family().tint();
    let face = canvas.tile(place, tint);
    if !flat {
        return canvas.caption(
            face,
            if named || face.width < 2 {
                ""
            } else {
                element.symbol()
            },
        );
    }
    let name = look.say(element.name());
    let rows = text_rows(canvas, place);
    if named {
        return draw_name(canvas, rows, &name, tint);
    }
    if rows.height < 3 {
        canvas.caption(face, element.symbol());
        if tile.missed && rows.width >= 5 {
            canvas.put(rows.right() - 1, rows.y, '×', look.on(tint).bold());
        }
    } else {
        let band = if tile.missed {
            look.tint(Hue::Red)
        } else {
            tint.darker()
        };
        let crossed = format!("×{name}");
        let name = if tile.missed && width(&crossed) <= rows.width {
            crossed.into()
        } else {
            name
        };
        let last = row_of(rows, rows.height - 1);
        canvas.block(last.into(), band);
        canvas.centre(last, &abridged(&name, last.width), look.on(band));
        let number = element.number.to_string();
        // On a small tile the symbol leans left, to leave the number its corner.
        let lean = u16::from(face.width < 13);
        canvas.label(
            Pixels {
                x: face.x - lean,
                width: face.width + lean,
                height: 2 * last.y - face.y,
                ..face
            },
            element.symbol(),
            Tint::BLACK,
        );
        // Where a wide symbol leaves no corner free, the number is told beside the board.
        if element.symbol().len() + number.len() < 5 || rows.width > 10 {
            canvas.right(rows, &number, look.on(tint));
        }
    }
}

/// The whole rows of a tile.
fn text_rows(canvas: &Canvas, place: Pixels) -> Rect {
    if canvas.look.draws_pixels() && place.y % 2 == 1 {
        place.inset(0, 1, 0, 0).cells()
    } else {
        place.cells()
    }
}

fn draw_text_tile(canvas: &mut Canvas, tile: &Posed<Content>, text: &Wording, tint: Tint) {
    let look = canvas.look;
    let tint = if tile.missed {
        look.tint(Hue::Red).lighter()
    } else {
        tint
    };
    canvas.tile(tile.place, tint);
    if !tile.flat {
        return;
    }
    let text = text.text(look.lang);
    let rows = text_rows(canvas, tile.place);
    let needed = wrapped_rows(text, rows.width);
    // The darker edge gives way to text that needs the last row.
    if needed >= rows.height {
        canvas.block(rows.into(), tint);
    }
    canvas.centre_wrapped(
        inset(rows, 0, 0, 0, u16::from(needed < rows.height)),
        text,
        look.on(tint).bold(),
    );
    if tile.missed && needed + 2 < rows.height {
        canvas.right(rows, "×", look.on(tint).bold());
    }
}

fn abridged(name: &str, columns: u16) -> String {
    if width(name) <= columns {
        return name.into();
    }
    name.chars()
        .take(usize::from(columns) - 1)
        .chain(['.'])
        .collect()
}

/// A name in place of a symbol, on two rows if it is long.
fn draw_name(canvas: &mut Canvas, rows: Rect, name: &str, tint: Tint) {
    let style = canvas.look.on(tint).bold();
    let letters: Vec<_> = name.chars().collect();
    if width(name) <= rows.width || rows.height < 2 {
        return canvas.centre(rows, &abridged(name, rows.width), style);
    }
    let (start, end) = letters.split_at(letters.len() / 2);
    let middle = inset(rows, 0, (rows.height - 2) / 2, 0, 0);
    canvas.centre(
        row_of(middle, 0),
        &format!("{}-", String::from_iter(start)),
        style,
    );
    canvas.centre(row_of(middle, 1), &String::from_iter(end), style);
}
