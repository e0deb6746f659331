//! The player's terminal: bytes to keys, cells to bytes, colours, and shared drawing.

mod big;
mod canvas;
mod cells;
mod decode;
mod keys;
mod link;
mod look;
mod paint;
mod terminal;

pub use big::{Sprite, big_width};
pub use canvas::{Canvas, Target, Zones, centred, inset, shortened, width, wrap};
#[cfg(test)]
pub use cells::{Cell, Cells};
pub use decode::Decoder;
pub use keys::{Direction, Input, Key, KeyHint, Mouse, Signal};
#[cfg(test)]
pub use link::tests::DiscardedOutput;
pub use link::{Closed, Inbox, Link, Output, Stop, Stream};
pub use look::{Hue, Look};
pub use paint::{Painter, RESTORE};
pub use terminal::Terminal;
