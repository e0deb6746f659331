//! One of the 256 colours, and the colours that go with it.

use ratatui::style::Color;

/// An xterm index from 16 up: the 6×6×6 cube, and then 24 greys.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Tint(pub u8);

const FIRST_GREY: u8 = 232;
/// The first grey on which black reads better than white.
const LIGHT_GREY: u8 = 243;
/// The light of each step of a channel, in thousandths.
const LIGHT: [u32; 6] = [0, 114, 242, 429, 680, 1000];

impl Tint {
    pub const BLACK: Self = Self(16);
    pub const WHITE: Self = Self(231);

    /// Red, green and blue, from 0 to 5. `None` for a grey.
    fn steps(self) -> Option<[u8; 3]> {
        let cube = self.0.saturating_sub(16);
        (self.0 < FIRST_GREY).then_some([cube / 36, cube / 6 % 6, cube % 6])
    }

    fn of_steps([red, green, blue]: [u8; 3]) -> Self {
        Self(16 + 36 * red + 6 * green + blue)
    }

    pub fn darker(self) -> Self {
        match self.steps() {
            Some(steps) => Self::of_steps(steps.map(|step| step.saturating_sub(1))),
            None => Self((self.0 - 5).max(FIRST_GREY)),
        }
    }

    pub fn lighter(self) -> Self {
        match self.steps() {
            Some(steps) => Self::of_steps(steps.map(|step| (step + 2).min(5))),
            None => Self(self.0.saturating_add(5)),
        }
    }

    pub fn is_light(self) -> bool {
        let Some(steps) = self.steps() else {
            return self.0 >= LIGHT_GREY;
        };
        let [red, green, blue] = steps.map(|step| LIGHT[usize::from(step)]);
        2126 * red + 7152 * green + 722 * blue > 1_790_000
    }

    /// Black or white, whichever reads better on it.
    pub fn ink(self) -> Self {
        if self.is_light() {
            Self::BLACK
        } else {
            Self::WHITE
        }
    }

    /// The nearest of the basic colours. A grey has none.
    pub fn basic(self) -> Option<Color> {
        use Color::{Blue, Cyan, Green, Magenta, Red, Yellow};
        let steps @ [red, green, blue] = self.steps()?;
        let middle = red.min(green).min(blue) + red.max(green).max(blue);
        let [red, green, blue] = steps.map(|step| usize::from(2 * step >= middle));
        [Red, Green, Yellow, Blue, Magenta, Cyan]
            .get(red + 2 * green + 4 * blue - 1)
            .copied()
    }
}

impl From<Tint> for Color {
    fn from(tint: Tint) -> Self {
        Self::Indexed(tint.0)
    }
}
