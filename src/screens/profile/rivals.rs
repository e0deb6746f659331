//! The ladder of rivals in each game for two. Any of them can be challenged at any time.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::Profile;
use crate::games::{Ladder, Level, Moment};
use crate::lobby::Setup;
use crate::screens::list::{CLICKS_PER_LIST, List};
use crate::screens::portraits::{FACE, SPEECH_ROWS, draw_face, draw_speech};
use crate::screens::regions::{is_wide, list_panel};
use crate::screens::{Exit, Flow, Heading, Page, Ui, next_input, setup};
use crate::service::Visitor;
use crate::term::{
    Canvas, Direction, Frame, Hue, Key, KeyHint, Pixels, Target, centred, first_row, inset, spread,
};
use crate::text::{Msg, t};

/// Clicks on the rungs count from here, clear of the list's.
const RUNGS: usize = CLICKS_PER_LIST;

pub struct RivalsPage<'a> {
    profile: &'a Profile,
    list: List,
    rung: usize,
}

#[derive(Hash)]
pub struct Podium<'a> {
    pub ladder: &'a Ladder,
    pub cursor: Option<usize>,
}

/// Each rival stands on a step, which is higher for the stronger where there is room.
pub fn draw_podium(canvas: &mut Canvas, area: Rect, podium: &Podium) {
    let look = canvas.look;
    let rungs = &podium.ladder.rungs;
    let pitch = (area.width / rungs.len() as u16).min(14);
    let area = centred(area, Size::new(pitch * rungs.len() as u16, area.height));
    let spare = area.height.saturating_sub(5);
    for ((index, (level, beaten)), x) in rungs
        .iter()
        .enumerate()
        .zip((area.x..).step_by(pitch.max(1).into()))
    {
        let rows = (1
            + spare.min(1)
            + spare.saturating_sub(1) * index as u16 / (rungs.len() as u16 - 1).max(1))
        .min(area.height);
        let step = Rect::new(x, area.bottom() - rows, pitch.saturating_sub(1), rows);
        let (style, mark) = match beaten {
            Some(_) => (look.deep(Hue::Green), "√ "),
            None if podium.ladder.next() == Some(*level) => (look.fill(Hue::Yellow), "► "),
            None => (look.deep(Hue::Grey), ""),
        };
        canvas.fill(step, ' ', style);
        canvas.centre(
            first_row(step),
            &format!("{mark}{}", level.character().name),
            style.bold(),
        );
        if podium.cursor == Some(index) {
            canvas.centre(first_row(inset(step, 0, 1, 0, 0)), "▲▲▲", style.bold());
        }
        if pitch >= FACE && step.y >= area.y + 4 {
            draw_face(
                canvas,
                Pixels::new(x, 2 * (step.y - 4), step.width.max(FACE), 8),
                *level,
            );
        }
        if podium.cursor.is_some() {
            canvas.clickable(
                Rect {
                    x,
                    width: pitch,
                    ..area
                },
                Target::Item(RUNGS + index),
            );
        }
    }
}

impl<'a> RivalsPage<'a> {
    pub fn new(profile: &'a Profile) -> Self {
        let mut page = Self {
            profile,
            list: List::default(),
            rung: 0,
        };
        page.point_at_next();
        page
    }

    fn ladder(&self) -> &'a Ladder {
        &self.profile.ladders[self.list.selected]
    }

    fn level(&self) -> Level {
        self.ladder().rungs[self.rung].0
    }

    fn point_at_next(&mut self) {
        let ladder = self.ladder();
        self.rung = ladder
            .rungs
            .iter()
            .position(|(level, _)| Some(*level) == ladder.next())
            .unwrap_or(0);
    }

    pub async fn show(mut self, ui: &mut Ui<'_>) -> Flow<()> {
        loop {
            let Some(input) = next_input(ui, &mut self).await? else {
                continue;
            };
            let game = self.ladder().game;
            let rungs = self.ladder().rungs.len();
            let clicked = input
                .clicked()
                .and_then(|item| item.checked_sub(RUNGS))
                .filter(|rung| *rung < rungs);
            match input.direction() {
                _ if input.goes_back() => return Ok(()),
                _ if input.confirms() || clicked == Some(self.rung) => {
                    let setup = Setup::against(game, self.level(), game.first_options());
                    return Err(Exit::Called(
                        Box::pin(setup::begin_or_go_back(ui, &setup)).await?,
                    ));
                }
                _ if let Some(rung) = clicked => self.rung = rung,
                Some(Direction::Left) => self.rung = self.rung.saturating_sub(1),
                Some(Direction::Right) => self.rung = (self.rung + 1).min(rungs - 1),
                _ => {
                    self.list.input_wrapping(self.profile.ladders.len(), input);
                    if self.ladder().game != game {
                        self.point_at_next();
                    }
                }
            }
        }
    }
}

impl Page for RivalsPage<'_> {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(Msg::joined(t::RIVALS, &self.profile.whose.name), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::key(Key::Enter, t::HINT_CHALLENGE_RIVAL),
            KeyHint::group("←↑↓→", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let ladders = &self.profile.ladders;
        let area = centred(area, Size::new(76, 24));
        let list_rows = crate::screens::list::rows_for(frame.look, ladders.len()) + 2;
        let [games, podium, about, note] = Layout::vertical([
            Length(list_rows),
            Fill(1),
            Length(SPEECH_ROWS),
            Length(if is_wide(area) { 2 } else { 3 }),
        ])
        .areas(area);
        let inside = list_panel(frame, games, t::PANEL_GAMES, true);
        self.list.draw(
            frame,
            inside,
            ladders.len(),
            true,
            |index| &ladders[index],
            |look, ladder, columns| {
                let marks = ladder
                    .rungs
                    .iter()
                    .map(|(_, beaten)| if beaten.is_some() { '●' } else { '○' });
                spread(
                    look.say(ladder.game.title),
                    String::from_iter(marks),
                    columns,
                )
            },
        );
        frame.region(
            podium,
            &Podium {
                ladder: self.ladder(),
                cursor: Some(self.rung),
            },
            draw_podium,
        );
        frame.region(
            centred(about, Size::new(52, SPEECH_ROWS)),
            &self.level(),
            |canvas, area, level| {
                draw_speech(
                    canvas,
                    area,
                    *level,
                    level.character().says(Moment::Meeting),
                )
            },
        );
        frame.region(note, &self.level(), |canvas, area, level| {
            let look = canvas.look;
            canvas.centre_wrapped(
                area,
                &look.say(Msg::labelled(level.title(), level.character().about)),
                look.text(),
            );
        });
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_RIVALS_PAGE.into(), t::HELP_FAIR.into()]
    }
}
