//! The games to choose from: a list, or on a phone a tile for each.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::games::Listing;
use crate::screens::list::{ListView, Pick, row_width, rows_for};
use crate::term::{Canvas, Device, Hue, Pixels, inset, spread, width};
use crate::text::t;

const TILE_ROWS: u16 = 3;
const TILES_ACROSS: usize = 2;

#[derive(Hash)]
pub struct GameList {
    pub view: ListView,
    pub rows: Vec<GameRow>,
}

#[derive(Hash)]
pub struct GameRow {
    pub game: &'static Listing,
    pub playing: usize,
    pub is_selected: bool,
}

/// The games are in groups under headings, where there are rows for those.
pub fn draw_list(canvas: &mut Canvas, area: Rect, GameList { view, rows }: &GameList) {
    let look = canvas.look;
    let line = |row: &GameRow, area| {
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
            Span::styled("■ ", look.ink(row.game.hue))
                + Span::styled(look.say(row.game.title), style),
            Span::styled(count, look.ink(Hue::Green)),
            row_width(area),
        )
    };
    // Yellow is for the way to play, which Enter leads to.
    let highlight = look.on(look.stark()).bold();
    if look.device == Device::Touch && view.shown.len() == rows.len() {
        // A finger needs gaps more than headings, and gets them in two columns where one is too short.
        let columns = if rows_for(look, rows.len()) > area.height && area.width >= 50 {
            2
        } else {
            1
        };
        let each = rows.len().div_ceil(columns);
        let spots = Layout::horizontal(vec![Fill(1); columns]).split(area);
        for ((part, first), spot) in rows.chunks(each).zip((0..).step_by(each)).zip(spots.iter()) {
            view.part(first..first + part.len()).draw_lines(
                canvas,
                *spot,
                part.iter().map(|row| line(row, *spot)),
                highlight,
            );
        }
        return;
    }
    let groups = rows.chunk_by(|one, next| one.game.is_solo() == next.game.is_solo());
    let spare_rows = usize::from(area.height).saturating_sub(rows.len());
    let headings = groups.clone().count();
    if spare_rows < headings {
        return view.draw_lines(
            canvas,
            area,
            rows[view.shown.clone()].iter().map(|row| line(row, area)),
            highlight,
        );
    }
    let mut rest = area;
    let mut first = 0;
    for group in groups {
        let heading = if group[0].game.is_solo() {
            t::GROUP_SOLO
        } else {
            t::GROUP_TOGETHER
        };
        let after = canvas.text(
            inset(rest, 1, 0, 1, 0),
            &look.say(heading),
            look.dim().bold(),
        );
        canvas.fill(inset(after, 1, 0, 0, 0), '─', look.line());
        let height = group.len() as u16;
        let below = Rect {
            height,
            ..inset(rest, 0, 1, 0, 0)
        };
        view.part(first..first + group.len()).draw_lines(
            canvas,
            below,
            group.iter().map(|row| line(row, area)),
            highlight,
        );
        rest = inset(
            rest,
            0,
            1 + height + u16::from(spare_rows >= 2 * headings - 1),
            0,
            0,
        );
        first += group.len();
    }
}

/// The rows that [`draw_tiles`] needs.
pub fn tile_rows(games: usize) -> u16 {
    TILE_ROWS * games.div_ceil(TILES_ACROSS) as u16
}

/// They run down each column, as the cursor does.
pub fn draw_tiles(canvas: &mut Canvas, area: Rect, GameList { view, rows }: &GameList) {
    let look = canvas.look;
    let down = rows.len().div_ceil(TILES_ACROSS);
    let columns = (area.width - 1) / TILES_ACROSS as u16;
    for (index, row) in rows.iter().enumerate() {
        let cell = Rect::new(
            area.x + (index / down) as u16 * columns,
            area.y + (index % down) as u16 * TILE_ROWS,
            columns,
            TILE_ROWS,
        );
        let tint = if row.is_selected {
            look.stark()
        } else {
            look.tint(row.game.hue)
        };
        canvas.tile(Pixels::from(cell).inset(1, 1, 0, 0), tint);
        let mut line = inset(cell, 1, 1, 0, 1);
        let title = look.say(row.game.title);
        let playing = format!("{} ", row.playing);
        if row.playing > 0 && width(&title) + 2 * width(&playing) + 2 <= line.width {
            canvas.right(line, &playing, look.on(tint));
        }
        if row.is_selected {
            canvas.text(line, "►", look.on(tint).bold());
            line = inset(line, (width(&title) + 2 > line.width).into(), 0, 0, 0);
        }
        canvas.centre(line, &title, look.on(tint).bold());
        canvas.clickable(cell, view.target(index, Pick::Chosen));
    }
    canvas.share();
}
