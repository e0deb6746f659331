//! What there is to try next: a rival, today's puzzles and a badge. Each is a card, or a few words where there is no room.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::games::{Award, Collection, Ladder, Level, Listing, pictures};
use crate::screens::portraits::{BADGE, FACE, draw_award, draw_face};
use crate::screens::{Flow, Ui};
use crate::service::{Pending, Today, words};
use crate::term::{Canvas, Hue, Key, Pixels, Target, inset, shortened, width};
use crate::text::{Msg, t};

pub const CARD_ROWS: u16 = 5;
/// After this, the lobby opens without its rival and its badge, and they come later.
const PATIENCE: Duration = Duration::from_millis(300);

#[derive(Clone, Hash)]
pub enum NextStep {
    Rival(&'static Listing, Level),
    Puzzles(Today),
    Badge(Award),
}

/// All that a lobby keeps of a player's collection.
pub struct NextSteps {
    pending: Pending<Collection>,
    ladders: Vec<Ladder>,
    /// The one to suggest with each game.
    badges: Vec<(&'static Listing, Award)>,
    today: Today,
}

impl NextSteps {
    pub async fn read(ui: &Ui<'_>, games: &[&'static Listing]) -> Flow<Self> {
        let mut next_steps = Self {
            pending: ui.arcade.collections.own(ui.me()?),
            ladders: Vec::new(),
            badges: Vec::new(),
            today: ui.arcade.puzzles.today(ui.me()?).await.unwrap_or_default(),
        };
        if let Some(Ok(collection)) = next_steps.pending.take_within(PATIENCE).await {
            next_steps.learn(&collection, games);
        }
        Ok(next_steps)
    }

    pub fn catch_up(&mut self, games: &[&'static Listing]) {
        if let Some(Ok(collection)) = self.pending.take() {
            self.learn(&collection, games);
        }
    }

    fn learn(&mut self, collection: &Collection, games: &[&'static Listing]) {
        let awards = collection.awards(games);
        self.ladders = collection.ladders(games);
        self.badges = games
            .iter()
            .filter_map(|&game| Some((game, Award::nearest(&awards, game)?)))
            .collect();
    }

    /// The level to offer in a game for two.
    pub fn level_for(&self, game: &Listing) -> Level {
        let ladder = self.ladders.iter().find(|ladder| ladder.game == game);
        ladder.map_or(Level::Beginner, |ladder| {
            ladder.next().unwrap_or(Level::Hard)
        })
    }

    /// Those that go best with a game, of the `games` that may be played now.
    pub fn list(&self, game: &'static Listing, games: &[&'static Listing]) -> Vec<NextStep> {
        let rivals = self
            .ladders
            .iter()
            .filter(|ladder| games.contains(&ladder.game))
            .filter_map(|ladder| Some((ladder.game, ladder.next()?)));
        let rival = rivals.min_by_key(|(own, level)| (*own != game, *level));
        let mut next_steps =
            Vec::from_iter(rival.map(|(game, level)| NextStep::Rival(game, level)));
        if games.iter().any(|game| game.has_daily) {
            next_steps.push(NextStep::Puzzles(self.today.clone()));
        }
        next_steps.extend(
            self.badges
                .iter()
                .find(|(own, _)| *own == game)
                .map(|(_, award)| NextStep::Badge(*award)),
        );
        next_steps
    }
}

impl NextStep {
    pub fn key(&self) -> char {
        match self {
            Self::Rival(..) => 'n',
            Self::Puzzles(_) => 'p',
            Self::Badge(_) => 'b',
        }
    }

    pub fn columns(&self) -> u16 {
        match self {
            Self::Puzzles(_) => 24,
            _ => 26,
        }
    }

    pub fn words(&self) -> Msg {
        match self {
            Self::Rival(game, level) => Msg::joined(
                t::BEAT_RIVAL.with("name", level.character().name),
                game.title,
            ),
            Self::Puzzles(today) => words::today(today),
            Self::Badge(award) => Msg::labelled(t::BADGE, award.badge.title),
        }
    }
}

pub fn draw_card(canvas: &mut Canvas, area: Rect, &(step, is_lit): &(&NextStep, bool)) {
    let look = canvas.look;
    let mut room = inset(area, 2, 0, 1, 1);
    canvas.panel(area, " ", is_lit);
    if look.draws_pixels() {
        let columns = if let NextStep::Rival(..) = step {
            FACE
        } else {
            BADGE
        };
        let spot = Pixels::new(area.x + 2, 2 * area.y + 1, columns, BADGE);
        match step {
            NextStep::Rival(_, level) => draw_face(canvas, spot, *level),
            NextStep::Puzzles(today) => canvas.sprite(
                spot,
                if today.streak > 0 {
                    &pictures::FLAME
                } else {
                    &pictures::SUN
                },
                look.tint(Hue::Yellow),
                "",
            ),
            NextStep::Badge(award) => draw_award(canvas, spot, award),
        }
        room = inset(room, columns + 1, 0, 0, 0);
    }
    let title = match step {
        NextStep::Rival(..) => t::CARD_RIVAL,
        NextStep::Puzzles(_) => t::PERIOD_DAY,
        NextStep::Badge(_) => t::BADGE,
    };
    let rest = canvas.right(room, &format!("[{}]", step.key()), look.ink(Hue::Yellow));
    canvas.text(
        rest,
        &look.say(title),
        if is_lit {
            look.chosen()
        } else {
            look.dim().bold()
        },
    );
    let row = |index: u16| inset(room, 0, index, 0, 0);
    match step {
        NextStep::Rival(game, level) => {
            canvas.text(
                row(1),
                &look.say(t::BEAT_RIVAL.with("name", level.character().name)),
                look.strong(),
            );
            canvas.paragraph(row(2), &look.say(game.title), look.text());
        }
        NextStep::Puzzles(today) => {
            canvas.text(
                row(1),
                &look.say(
                    t::PUZZLES_DONE
                        .with("n", today.finished())
                        .with("of", today.puzzles.len()),
                ),
                look.strong(),
            );
            let mut marks = row(2);
            for (game, finished) in &today.puzzles {
                marks = if *finished {
                    canvas.text(marks, "√ ", look.ink(Hue::Green).bold())
                } else {
                    canvas.text(marks, "■ ", look.ink(game.hue))
                };
            }
            if today.streak > 0 {
                canvas.text(
                    row(3),
                    &look.say(t::STREAK_SHORT.with("n", today.streak)),
                    look.ink(Hue::Orange).bold(),
                );
            }
        }
        NextStep::Badge(award) => {
            let below = canvas.paragraph(row(1), &look.say(award.badge.title), look.strong());
            let about = match award.game {
                Some(game) => game.title.into(),
                None => words::award(award, None),
            };
            canvas.paragraph(below, &look.say(about), look.text());
        }
    }
    canvas.clickable(area, Target::Key(Key::Char(step.key())));
}

/// Those that have no card, side by side on one row, and which of them has the cursor.
pub fn draw_strip(
    canvas: &mut Canvas,
    mut row: Rect,
    (next_steps, lit): &(&[NextStep], Option<usize>),
) {
    let look = canvas.look;
    let texts = Vec::from_iter(next_steps.iter().map(|step| look.say(step.words())));
    let columns: u16 = texts.iter().map(|text| width(text) + 6).sum();
    let is_tight = columns > row.width;
    // At the left, a short one would look like one more game.
    row = inset(
        row,
        row.width.saturating_sub(columns.saturating_sub(2)),
        0,
        0,
        0,
    );
    for (index, (step, text)) in next_steps.iter().zip(&texts).enumerate() {
        let text = if is_tight && matches!(step, NextStep::Rival(..)) {
            shortened(text, 0)
        } else {
            text
        };
        let start = row;
        row = canvas.text(row, &format!("[{}] ", step.key()), look.ink(Hue::Yellow));
        row = canvas.text(
            row,
            text,
            if *lit == Some(index) {
                look.chosen()
            } else {
                look.text()
            },
        );
        canvas.clickable(
            inset(start, 0, 0, row.width, 0),
            Target::Key(Key::Char(step.key())),
        );
        row = inset(row, 2, 0, 0, 0);
    }
}
