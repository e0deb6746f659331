//! Drawing a tournament's clock, standings and podium.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::lobby::{Stage, TournamentView};
use crate::model::AccountId;
use crate::screens::standings::MEDALS;
use crate::service::words;
use crate::term::{Canvas, Hue, big_width, centred, inset};
use crate::text::{self, t};

/// The width of a column of standings, with the gap after it.
const COLUMN: u16 = 26;

/// Asks for a redraw when the time left next changes.
pub fn keep_time(canvas: &mut Canvas, bulletin: &TournamentView) {
    if bulletin.stage == Stage::Running {
        canvas.redraw_in(Duration::from_millis(
            bulletin.millis_left().wrapping_sub(1) % 1000 + 1,
        ));
    }
}

/// The time left.
pub fn clock(canvas: &mut Canvas, area: Rect, bulletin: &TournamentView) {
    let (left, running) = (bulletin.millis_left(), bulletin.stage == Stage::Running);
    keep_time(canvas, bulletin);
    let hue = if running && left < 30_000 {
        Hue::Red
    } else {
        Hue::Green
    };
    canvas.big(area, &text::duration(left + 999), canvas.look.ink(hue));
}

/// The places from `first` on, in plain type. The viewer's own is always among them.
pub fn columns(
    canvas: &mut Canvas,
    area: Rect,
    bulletin: &TournamentView,
    first: usize,
    viewer: Option<AccountId>,
) {
    let (look, places) = (canvas.look, &bulletin.places);
    if places.is_empty() {
        return canvas.centre(area, &look.say(t::NOBODY_ENTERED), look.dim());
    }
    let (count, height) = (
        places.len().saturating_sub(first),
        usize::from(area.height.max(1)),
    );
    let across = count
        .div_ceil(height)
        .clamp(1, usize::from((area.width / COLUMN).max(1)));
    let down = count.div_ceil(across).min(height);
    let mut shown: Vec<_> = (first..places.len()).take(across * down).collect();
    let own = places
        .iter()
        .position(|place| Some(place.account) == viewer);
    if let Some((last, own)) = shown.last_mut().zip(own) {
        *last = own.max(*last);
    }
    let block = centred(area, Size::new(across as u16 * COLUMN, area.height));
    for (index, spot) in shown.into_iter().zip(0..) {
        let (place, medal) = (&places[index], MEDALS.get(index));
        let row = inset(
            block,
            (spot / down) as u16 * COLUMN,
            (spot % down) as u16,
            0,
            0,
        );
        let row = Rect {
            width: row.width.min(COLUMN - 2),
            ..row
        };
        let style = if own == Some(index) {
            look.ink(Hue::Green).bold()
        } else {
            look.text()
        };
        let room = canvas.right(
            row,
            &look.say(words::place_value(&bulletin.tournament, place)),
            style.bold(),
        );
        let room = canvas.text(
            room,
            &format!("{:>2} ", index + 1),
            medal.map_or(look.dim(), |hue| look.ink(*hue).bold()),
        );
        let room = canvas.text(room, &place.name, style);
        if place.playing && bulletin.stage == Stage::Running && room.width > 2 {
            canvas.text(room, " •", look.ink(Hue::Pink));
        }
    }
}

/// The leaders in big type, and as many others as fit below them.
pub fn big(canvas: &mut Canvas, area: Rect, bulletin: &TournamentView) {
    let look = canvas.look;
    let value = |place| look.say(words::place_value(&bulletin.tournament, place));
    let leaders: Vec<_> = bulletin
        .places
        .iter()
        .take(usize::from(area.height / 5).min(9))
        .collect();
    if area.width < 50 || !look.draws_pictures() {
        return columns(canvas, area, bulletin, 0, None);
    }
    let widest = leaders
        .iter()
        .map(|place| big_width(&place.name) + big_width(&value(place)) + 10)
        .max();
    let mut rest = centred(area, Size::new(widest.unwrap_or(0).max(56), area.height));
    for (index, place) in leaders.iter().enumerate() {
        let (points, row) = (value(place), Rect { height: 3, ..rest });
        let mut short = place.name.clone();
        while big_width(&short) + big_width(&points) + 9 > row.width && short.pop().is_some() {}
        let widths = [
            Length(3),
            Length(big_width(&short)),
            Fill(1),
            Length(big_width(&points)),
        ];
        let [rank, name, _, score] = Layout::horizontal(widths).spacing(2).areas(row);
        let style = MEDALS.get(index).map_or(look.text(), |hue| look.ink(*hue));
        canvas.big(rank, &(index + 1).to_string(), look.dim());
        canvas.big(name, &short, style);
        canvas.big(score, &points, style);
        rest = inset(rest, 0, 3, 0, 0);
    }
    columns(
        canvas,
        inset(area, 0, rest.y - area.y + 1, 0, 0),
        bulletin,
        leaders.len(),
        None,
    );
}

/// The winner's name, the first three on their steps, and the others below.
pub fn podium(
    canvas: &mut Canvas,
    area: Rect,
    bulletin: &TournamentView,
    viewer: Option<AccountId>,
) {
    let (look, game) = (canvas.look, bulletin.tournament.game);
    let placed = bulletin
        .places
        .iter()
        .take(3)
        .take_while(|place| place.value.is_some_and(|value| value > 0 || game.is_solo()))
        .count();
    if placed == 0 || area.height < 12 {
        return columns(canvas, area, bulletin, 0, viewer);
    }
    let others =
        (bulletin.places.len() - placed).div_ceil(usize::from((area.width / COLUMN).max(1))) as u16;
    let rows = [
        Length(area.height / 4),
        Fill(1),
        Length(others.min(area.height / 5)),
    ];
    let [winner, steps, rest] = Layout::vertical(rows).spacing(1).areas(area);
    canvas.big(winner, &bulletin.places[0].name, look.title());
    let steps = centred(
        steps,
        Size::new(steps.width.min(steps.height * 7), steps.height),
    );
    let [second, first, third] = Layout::horizontal([Fill(1); 3]).spacing(1).areas(steps);
    for (index, step) in [first, second, third].into_iter().enumerate().take(placed) {
        let (place, hue) = (&bulletin.places[index], MEDALS[index]);
        let step = inset(step, 0, index as u16 * (step.height / 6).max(1), 0, 0);
        canvas.centre(
            Rect { height: 1, ..step },
            &place.name,
            look.ink(hue).bold(),
        );
        canvas.centre(
            Rect {
                height: 1,
                ..inset(step, 0, 1, 0, 0)
            },
            &look.say(words::place_value(&bulletin.tournament, place)),
            look.strong(),
        );
        let block = inset(step, 0, 2, 0, 0);
        canvas.fill(block, ' ', look.fill(hue));
        canvas.big(
            centred(block, Size::new(block.width, (steps.height / 3).max(3))),
            &(index + 1).to_string(),
            look.fill(hue),
        );
    }
    columns(canvas, rest, bulletin, placed, viewer);
}
