//! The buttons of an ending. Each stands for a key, and none takes a key that was meant for the game.

use std::time::Duration;

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use crate::term::{Canvas, Direction, Frame, Input, Key, Target, Timer, inset, width};
use crate::text::Phrase;

/// The pause that shows that a player has stopped playing.
const PAUSE: Duration = Duration::from_millis(700);
/// Their clicks count from here, clear of any board's.
const CLICKS: usize = 1 << 20;

pub type Button = (char, Phrase);

#[derive(Clone, Copy, Default, Hash)]
pub struct Buttons {
    chosen: usize,
    /// The end of the game, or the last key that came on its heels.
    hammered: Timer,
}

impl Buttons {
    pub fn new() -> Self {
        Self {
            chosen: 0,
            hammered: Timer::started(),
        }
    }

    /// A pressed button gives its key. `None` if the input only moved among them, or came too soon.
    pub fn input(&mut self, buttons: &[Button], input: Input) -> Option<Input> {
        if !input.confirms() && input.direction().is_none() && input.clicked().is_none() {
            return Some(input);
        }
        if self.hammered.is_within(PAUSE) {
            self.hammered = Timer::started();
            return None;
        }
        let last = buttons.len() - 1;
        let pressed = match (input.direction(), input.clicked()) {
            (Some(way), _) => {
                let back = matches!(way, Direction::Left | Direction::Up);
                self.chosen = if back {
                    self.chosen.saturating_sub(1)
                } else {
                    self.chosen + 1
                }
                .min(last);
                return None;
            }
            (_, Some(item)) => item.checked_sub(CLICKS)?,
            _ => self.chosen.min(last),
        };
        Some(Input::Key(Key::Char(buttons.get(pressed)?.0)))
    }

    /// Without room for them, Enter stays with the first.
    pub fn draw(&mut self, frame: &mut Frame, area: Rect, buttons: &[Button]) {
        if area.is_empty() {
            self.chosen = 0;
        } else {
            frame.region(area, &(&*self, buttons), draw);
        }
    }
}

/// With room, the first is large and the others share a row below it. None is lit until it would work.
fn draw(canvas: &mut Canvas, area: Rect, (state, buttons): &(&Buttons, &[Button])) {
    let labels = Vec::from_iter(buttons.iter().map(|(_, label)| canvas.look.say(*label)));
    let large = usize::from(area.height > 3);
    let widths = labels[large..].iter().map(|label| Fill(width(label) + 4));
    let small = Layout::horizontal(widths)
        .spacing(1)
        .split(inset(area, 0, area.height - 1, 0, 0));
    let spots = [inset(area, 0, 0, 0, 1)]
        .into_iter()
        .take(large)
        .chain(small.iter().copied());
    let chosen =
        (!canvas.lasts(state.hammered, PAUSE)).then_some(state.chosen.min(labels.len() - 1));
    for (index, (label, spot)) in labels.iter().zip(spots).enumerate() {
        canvas.button(
            spot,
            label,
            chosen == Some(index),
            Target::Item(CLICKS + index),
        );
    }
}
