//! Beside the board of a game for two: each player's card, and what has been played and said.

use std::time::Duration;

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use super::{Around, FEED, Remark, count_down};
use crate::games::{Goal, NoteText, Occupant, Players, Turn, draw_seat_disc, seat_hue, seat_mark};
use crate::model::Seat;
use crate::screens::portraits::{SPEECH_ROWS, draw_speech};
use crate::screens::regions::panel;
use crate::term::{Canvas, Frame, Hue, Pixels, first_row, inset, panel_inside, width};
use crate::text::{self, t};

const LITTLE_TIME: Duration = Duration::from_secs(20);
const CARD_ROWS: u16 = 5;
/// The columns of a card's score or disc.
const BADGE: u16 = 8;

#[derive(Hash)]
struct Nameplate<'a> {
    seat: Seat,
    player: &'a Occupant,
    rating: Option<String>,
}

#[derive(Hash)]
struct SeatState {
    seat: Seat,
    to_move: bool,
    is_viewer: bool,
    is_replay: bool,
    clock: Option<String>,
    has_little_time: bool,
    goal: Option<Goal>,
}

impl Around<'_> {
    fn nameplate(&self, seat: Seat) -> Nameplate<'_> {
        let status = &self.view.status;
        Nameplate {
            seat,
            player: &status.players[seat],
            rating: status.ratings[seat].map(|rating| rating.to_string()),
        }
    }

    /// It asks for a redraw when the clock's digits next change.
    fn activity(&self, frame: &mut Frame, seat: Seat) -> SeatState {
        let to_move = self.view.board.turn(seat) == Turn::Go && !self.view.status.paused;
        let left = self.view.status.clocks.map(|clocks| clocks[seat]);
        if let Some(left) = left
            && to_move
            && self.is_running()
        {
            count_down(frame, left);
        }
        SeatState {
            seat,
            to_move,
            is_viewer: self.view.seat() == Some(seat),
            is_replay: self.display.is_replay,
            clock: left.map(text::countdown),
            has_little_time: left.is_some_and(|left| left < LITTLE_TIME),
            goal: self.view.board.goal(self.view.seat(), seat),
        }
    }

    /// The viewer's own seat comes first, whichever it is.
    fn seats(&self) -> [Seat; 2] {
        let first = self.view.status.role.only_seat().unwrap_or(Seat::First);
        [first, first.other()]
    }

    /// Returns whether there was room for the remarks.
    pub(super) fn draw_players(&self, frame: &mut Frame, area: Rect) -> bool {
        if area.height <= 2 * CARD_ROWS {
            for (seat, y) in self.seats().into_iter().zip([0, 2]) {
                let activity = self.activity(frame, seat);
                frame.region(
                    Rect {
                        height: 2,
                        ..inset(area, 1, y, 0, 0)
                    },
                    &(self.nameplate(seat), activity),
                    draw_small_card,
                );
            }
            return false;
        }
        for (seat, y) in self.seats().into_iter().zip([1, 1 + CARD_ROWS]) {
            let card = Rect {
                height: CARD_ROWS,
                ..inset(area, 0, y, 0, 0)
            };
            frame.region(card, &self.nameplate(seat), draw_card);
            frame.raise(card);
            let activity = self.activity(frame, seat);
            let inside = panel_inside(card);
            frame.region(
                Rect {
                    width: BADGE,
                    ..inside
                },
                &(seat, activity.goal.map(|goal| goal.done)),
                draw_badge,
            );
            frame.region(inset(inside, BADGE + 1, 0, 0, 0), &activity, draw_activity);
        }
        let mut rest = inset(area, 0, 1 + 2 * CARD_ROWS, 0, 0);
        if let Some((level, moment, _)) = self.display.speech
            && rest.height >= SPEECH_ROWS + 6
        {
            frame.region(
                Rect {
                    height: SPEECH_ROWS,
                    ..inset(rest, 1, 0, 1, 0)
                },
                &(level, moment),
                |canvas, area, (level, moment)| {
                    draw_speech(canvas, area, *level, level.character().says(*moment))
                },
            );
            rest = inset(rest, 0, SPEECH_ROWS, 0, 0);
        }
        if rest.height < 6 {
            return false;
        }
        let inside = panel(frame, rest, None, false);
        self.draw_feed(frame, inside);
        true
    }

    /// The list grows downwards and starts afresh when full. Scrolling would send it all again at
    /// every move.
    fn draw_feed(&self, frame: &mut Frame, area: Rect) {
        let slots = usize::from(area.height / 2).min(FEED);
        let count = self.display.remarks_made.saturating_sub(2) % (slots - 1) + 2;
        let shown: Vec<_> = self.display.feed.iter().take(count).collect();
        for slot in 0..slots {
            let remark = shown.len().checked_sub(slot + 1).map(|index| shown[index]);
            let room = Rect {
                height: 2,
                ..inset(area, 0, 2 * slot as u16, 0, 0)
            };
            frame.region(room, &(remark, &*self.view.status.players), draw_remark);
        }
    }

    pub(super) fn draw_players_strip(&self, frame: &mut Frame, row: Rect) {
        let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).spacing(1).areas(row);
        for (seat, half) in self.seats().into_iter().zip(halves) {
            let activity = self.activity(frame, seat);
            frame.region(half, &(self.nameplate(seat), activity), draw_half_strip);
        }
    }
}

impl Nameplate<'_> {
    fn name(&self, canvas: &Canvas) -> String {
        format!(
            "{} {}",
            seat_mark(self.seat),
            canvas.look.say(self.player.label())
        )
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, plate: &Nameplate) {
    let style = canvas.look.fill(seat_hue(plate.seat)).bold();
    canvas.panel(area, "", false);
    let header = first_row(inset(area, 1, 0, 1, 0));
    canvas.fill(header, ' ', style);
    let mut room = inset(header, 1, 0, 1, 0);
    if let Some(rating) = &plate.rating {
        room = canvas.right(room, &format!(" {rating}"), style);
    }
    canvas.text(room, &plate.name(canvas), style);
}

/// The player's score, or else their disc.
fn draw_badge(canvas: &mut Canvas, area: Rect, &(seat, score): &(Seat, Option<usize>)) {
    match score {
        Some(score) => canvas.big(
            Pixels::from(area).inset(0, 1, 0, 0),
            &score.to_string(),
            canvas.look.ink(seat_hue(seat)),
        ),
        None => draw_seat_disc(canvas, Pixels::from(area).inset(1, 1, 2, 0), seat),
    }
}

/// Returns what is left of `row`.
fn draw_clock(canvas: &mut Canvas, row: Rect, activity: &SeatState) -> Rect {
    let Some(clock) = &activity.clock else {
        return row;
    };
    let style = if activity.has_little_time {
        canvas.look.fill(Hue::Red).bold()
    } else {
        canvas.look.strong()
    };
    canvas.right(row, &format!(" {clock}"), style)
}

fn draw_activity(canvas: &mut Canvas, area: Rect, activity: &SeatState) {
    let look = canvas.look;
    let row = draw_clock(canvas, inset(area, 0, 1, 0, 0), activity);
    if activity.to_move && activity.is_viewer {
        canvas.text(
            row,
            &format!(" {} ", look.say(t::CARD_YOUR_TURN)),
            look.chosen(),
        );
    } else if activity.to_move {
        let words = if activity.is_replay {
            t::CARD_TO_MOVE
        } else {
            t::CARD_THINKING
        };
        canvas.text(row, &format!("► {}", look.say(words)), look.text());
    }
    if let Some(goal) = activity.goal {
        canvas.text(
            inset(area, 0, 2, 0, 0),
            &format!("{}: {}", look.say(goal.title), goal.done),
            look.dim(),
        );
    }
}

/// A name over a bar.
fn draw_small_card(canvas: &mut Canvas, area: Rect, (plate, activity): &(Nameplate, SeatState)) {
    let look = canvas.look;
    let hue = seat_hue(plate.seat);
    let mut room = draw_clock(canvas, inset(area, 0, 0, 1, 0), activity);
    if let Some(rating) = &plate.rating {
        room = canvas.right(room, &format!(" {rating} "), look.dim());
    }
    canvas.text(room, &plate.name(canvas), look.ink(hue).bold());
    if let Some(goal) = activity.goal {
        let bar = canvas.right(
            inset(area, 0, 1, 1, 0),
            &format!(" {}/{}", goal.done, goal.of),
            look.strong(),
        );
        canvas.bar(bar, goal.done, goal.of, look.tint(hue));
    }
}

fn draw_half_strip(canvas: &mut Canvas, half: Rect, (plate, activity): &(Nameplate, SeatState)) {
    let look = canvas.look;
    let hue = seat_hue(plate.seat);
    let style = if activity.to_move {
        look.fill(hue).bold()
    } else {
        look.raised().patch(look.ink(hue))
    };
    canvas.fill(half, ' ', style);
    let mut room = inset(half, 1, 0, 1, 0);
    if let Some(clock) = &activity.clock {
        room = canvas.right(room, &format!(" {clock}"), style);
    }
    if let Some(goal) = activity.goal {
        room = canvas.right(room, &format!(" {}/{}", goal.done, goal.of), style);
    }
    let mut text = plate.name(canvas);
    if let Some(rating) = &plate.rating
        && room.width > width(&text) + 7
    {
        text += &format!("  {rating}");
    }
    canvas.text(room, &text, style);
}

fn draw_remark(canvas: &mut Canvas, area: Rect, (remark, players): &(Option<&Remark>, &Players)) {
    let Some(remark) = remark else { return };
    let look = canvas.look;
    let style = match remark {
        Remark::Note(NoteText(seat, _)) => look.ink(seat_hue(*seat)),
        Remark::Said(_) => look.strong(),
    };
    // There is one with every move, and a widget that wraps it would cost as much as the board.
    let text = look.say(remark.words(players));
    let ends = text
        .match_indices(' ')
        .map(|(at, _)| at)
        .chain([text.len()]);
    let fitting = ends.filter(|at| width(&text[..*at]) <= area.width);
    // The whole text is best, and then a break after a comma.
    let best = fitting.max_by_key(|at| (*at == text.len(), text[..*at].ends_with(','), *at));
    let (first, rest) = text.split_at(best.unwrap_or(0));
    canvas.text(area, first, style);
    canvas.text(inset(area, 0, 1, 0, 0), rest.trim_start(), style);
}
