//! What stands beside a board once its match is over: what happened, and how that compares.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::games::{Award, Level, seat_hue};
use crate::model::{Reason, Seat};
use crate::screens::portraits::{BADGE, FACE, SPEECH_ROWS, draw_award, draw_speech};
use crate::service::words;
use crate::table::MatchView;
use crate::term::{
    Canvas, Frame, Hue, Look, Pixels, Sprite, centred, inset, rows_of, shortened, width, wrapped,
};
use crate::text::{self, Msg, Phrase, t};

pub const COLUMNS: u16 = 33;
/// Above a board that leaves no room beside it: the headline, the details and the buttons.
pub const STRIP_ROWS: u16 = 5;
/// The same, with a taller headline and large buttons.
pub const TALL_STRIP_ROWS: u16 = 10;
pub const MOST_ROWS: u16 = 26;
const HEADLINE_ROWS: u16 = 6;
const BUTTON_ROWS: u16 = 4;

const TROPHY: Sprite = Sprite::new(
    "
    yyycyyyyy
    y.ycyyY.y
    y.ycyyY.y
    .yyyyyYy.
    ...yyY...
    ....Y....
    ...yyY...
    ..eeeee..",
);
const MEDAL: Sprite = Sprite::new(
    "
    .rr...bb.
    ..rr.bb..
    ...rbb...
    ...yyy...
    ..ycyyY..
    ..ycyyY..
    ..yyyyY..
    ...YYY...",
);
const SPROUT: Sprite = Sprite::new(
    "
    .......gg
    gg...gggg
    gggg.gggG
    .GggGgGG.
    ..GGG....
    ....G....
    ..eeeee..
    .EEEEEEE.",
);
const FLAG: Sprite = Sprite::new(
    "
    .ssskkss.
    .ssskkss.
    .skksskk.
    .skksskk.
    .ssskkss.
    .s.......
    .s.......
    sss......",
);

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Mood {
    Won,
    Record,
    Lost,
    /// Someone won who is not the viewer's rival.
    WonBy(Seat),
    /// It ended with nothing to cheer or to mourn.
    Over,
}

#[derive(Hash)]
pub struct Ending {
    pub mood: Mood,
    /// For large letters.
    headline: Phrase,
    pub result: Msg,
    /// The rating, the best and the place on the leaderboard.
    pub standing: Vec<Msg>,
    pub details: Vec<Msg>,
    /// What the computer says of it.
    pub speech: Option<(Level, Msg)>,
    /// The badges that it has earned.
    pub badges: Vec<Award>,
}

impl Ending {
    /// `None` while the match goes on. A `feat` takes the place of the usual headline.
    pub fn of(view: &MatchView, feat: Option<Phrase>) -> Option<Self> {
        let outcome = view.board.outcome()?;
        let game = view.config.game;
        let own = view.status.role.only_seat();
        let gave_up = outcome.reason == Reason::Resigned && game.is_solo();
        let (mood, headline) = match outcome.winner {
            _ if let Some(feat) = feat => (Mood::Record, feat),
            Some(_) if view.config.race().is_some() => (Mood::Won, t::CHEER_FINISH),
            // They may be in the lead.
            None if view.config.race().is_some() => (Mood::Over, t::CHEER_OVER),
            _ if outcome.reason == Reason::Aborted || game.endless => (Mood::Over, t::CHEER_OVER),
            Some(winner) if own == Some(winner) => (Mood::Won, t::CHEER_WIN),
            Some(winner) if own.is_none() => (Mood::WonBy(winner), t::CHEER_WINNER),
            None if !game.is_solo() => (Mood::Over, t::CHEER_DRAW),
            _ if own.is_none() || gave_up => (Mood::Over, t::CHEER_OVER),
            _ => (Mood::Lost, t::CHEER_LOSS),
        };
        let mut details = Vec::new();
        if !game.is_solo()
            && let Some(goal) = view.board.goal(own, Seat::First)
        {
            let first = own.unwrap_or(Seat::First);
            let [mine, theirs] = [first, first.other()].map(|seat| outcome.scores[seat.index()]);
            details.push(Msg::labelled(goal.title, format!("{mine} - {theirs}")));
        }
        details.push(Msg::labelled(
            t::FACT_TIME,
            text::duration(view.status.time.since_start()),
        ));
        Some(Self {
            mood,
            headline,
            result: words::outcome(view)?,
            standing: Vec::new(),
            details,
            speech: None,
            badges: Vec::new(),
        })
    }

    /// Green would make a loss read as good news.
    fn standing_style(&self, look: Look) -> Style {
        match self.mood {
            Mood::Won | Mood::Record => look.ink(Hue::Green),
            _ => look.text(),
        }
    }

    /// A loss has a colour that is neither player's.
    pub fn hue(&self) -> Hue {
        match self.mood {
            Mood::Won | Mood::Record => Hue::Yellow,
            Mood::WonBy(seat) => seat_hue(seat),
            Mood::Lost | Mood::Over => Hue::Grey,
        }
    }

    fn draw_headline(&self, canvas: &mut Canvas, spot: Pixels) {
        let sky = match self.mood {
            Mood::Won | Mood::Record => Hue::Pink,
            Mood::WonBy(_) => Hue::Purple,
            Mood::Lost | Mood::Over => Hue::Blue,
        };
        let tint = canvas.look.tint(self.hue());
        canvas.sky_top(spot, sky);
        // A short word would otherwise grow until it touched the edges.
        canvas.headline(
            spot.centred(spot.width, spot.height.min(9)),
            &canvas.look.say(self.headline),
            if self.hue() == Hue::Grey {
                tint.lighter()
            } else {
                tint
            },
        );
    }

    /// The result, with a rival's face or a new badge, or else a picture of its own. Returns the room below.
    fn draw_pictures(&self, canvas: &mut Canvas, mut area: Rect) -> Rect {
        let look = canvas.look;
        let result = look.say(self.result.clone());
        if self.speech.is_some() || !self.badges.is_empty() {
            if let Some((level, words)) = self.speech.clone() {
                draw_speech(
                    canvas,
                    Rect {
                        height: SPEECH_ROWS,
                        ..area
                    },
                    level,
                    words,
                );
            }
            area = inset(
                area,
                0,
                if self.speech.is_some() {
                    SPEECH_ROWS
                } else {
                    1
                },
                0,
                0,
            );
            if !self.badges.is_empty() {
                draw_badges(
                    canvas,
                    Rect {
                        height: BADGE / 2,
                        ..area
                    },
                    &self.badges,
                );
                area = inset(area, 0, BADGE / 2 + u16::from(area.height > 8), 0, 0);
            }
            return canvas.wrapped_text(area, sentences(&result, area.width, look));
        }
        let top = Rect { height: 5, ..area };
        let picture = match self.mood {
            Mood::Won | Mood::WonBy(_) => &TROPHY,
            Mood::Record => &MEDAL,
            Mood::Lost => &SPROUT,
            Mood::Over => &FLAG,
        };
        canvas.sprite(
            Pixels {
                width: 9,
                ..top.into()
            },
            picture,
            look.title(),
            "",
        );
        let room = inset(top, if look.draws_pixels() { 11 } else { 0 }, 0, 0, 0);
        let text = sentences(&result, room.width, look);
        canvas.render(
            centred(room, Size::new(room.width, rows_of(&text, room.width))),
            text,
        );
        inset(area, 0, top.height, 0, 0)
    }

    /// Returns the room for buttons.
    pub(super) fn draw(&self, frame: &mut Frame, area: Rect) -> Rect {
        frame.region(area, self, |canvas, area, ending| {
            let look = canvas.look;
            let inside = canvas.panel(area, "", false);
            let border = u16::from(!look.draws_pixels());
            ending.draw_headline(
                canvas,
                Pixels {
                    height: 2 * HEADLINE_ROWS,
                    ..area.into()
                }
                .inset(1, 1 + border, 1, 0),
            );
            let rest = inset(inside, 0, HEADLINE_ROWS - 1, 0, BUTTON_ROWS);
            let mut below = ending.draw_pictures(canvas, rest);
            let standing = ending
                .standing
                .iter()
                .map(|words| (words, ending.standing_style(look).bold()));
            for (detail, style) in
                standing.chain(ending.details.iter().map(|words| (words, look.dim())))
            {
                let words = look.say(detail.clone());
                if rows_of(&wrapped(&*words), below.width) <= below.height {
                    below = canvas.paragraph(below, &words, style);
                }
            }
        });
        frame.raise(area);
        inset(area, 2, area.height - 1 - BUTTON_ROWS, 2, 1)
    }

    /// With one row it has only the details. Returns the room for buttons.
    pub(super) fn draw_strip(&self, frame: &mut Frame, area: Rect) -> Rect {
        let is_tall = area.height == TALL_STRIP_ROWS;
        let button_rows = if is_tall {
            BUTTON_ROWS
        } else {
            (area.height > 1).into()
        };
        let buttons = inset(area, 1, area.height - button_rows, 1, 0);
        frame.region(
            inset(area, 0, is_tall.into(), 0, button_rows),
            self,
            |canvas, area, ending| {
                let look = canvas.look;
                let mut parts = Vec::from_iter(
                    ending
                        .standing
                        .iter()
                        .chain(&ending.details)
                        .map(|detail| look.say(detail.clone())),
                );
                let badge = ending
                    .badges
                    .first()
                    .map(|award| look.say(Msg::labelled(t::NEW_BADGE, award.badge.title)));

                match badge {
                    _ if area.height == 1 => {
                        parts.insert(0, badge.unwrap_or(look.say(ending.headline)))
                    }
                    Some(badge) => {
                        ending.draw_headline(canvas, inset(area, 0, 0, 0, 2).into());
                        canvas.centre(
                            inset(area, 0, area.height - 2, 0, 1),
                            &format!(" {badge} "),
                            look.fill(Hue::Green).bold(),
                        );
                    }
                    None => ending.draw_headline(canvas, inset(area, 0, 0, 0, 1).into()),
                }
                canvas.centre(
                    inset(area, 0, area.height - 1, 0, 0),
                    shortened(&parts.join(" · "), area.width),
                    ending.standing_style(look),
                );
            },
        );
        buttons
    }
}

/// Each on a line of its own, unless they all fit in `columns`.
fn sentences(text: &str, columns: u16, look: Look) -> Paragraph<'static> {
    let mut text = text.to_owned();
    if width(&text) > columns {
        text = text.replace(". ", ".\n").replace("! ", "!\n");
    }
    wrapped(Vec::from_iter(
        text.lines()
            .map(|line| Line::styled(line.to_owned(), look.strong())),
    ))
}

/// The first one's picture, and as many names as there are rows for.
fn draw_badges(canvas: &mut Canvas, area: Rect, awards: &[Award]) {
    let look = canvas.look;
    let mut room = area;
    if look.draws_pixels() {
        draw_award(
            canvas,
            Pixels {
                width: FACE,
                ..area.into()
            },
            &awards[0],
        );
        room = inset(area, FACE + 1, 0, 0, 0);
    }
    let label = if awards.len() > 1 {
        t::NEW_BADGES.with("n", awards.len())
    } else {
        t::NEW_BADGE.into()
    };
    let room = centred(room, Size::new(room.width, 1 + awards.len() as u16));
    canvas.text(
        room,
        &format!(" {} ", look.say(label).to_uppercase()),
        look.fill(Hue::Green).bold(),
    );
    for (award, row) in awards.iter().zip(room.rows().skip(1)) {
        canvas.text(row, &look.say(award.badge.title), look.strong());
    }
}
