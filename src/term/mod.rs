//! The player's terminal: bytes to keys, cells to bytes, colours, and shared drawing.

mod canvas;
mod cells;
mod decode;
mod frame;
mod inbox;
mod keys;
mod kit;
mod lag;
mod link;
mod look;
mod paint;
mod qr;
mod scheduler;
mod terminal;
#[cfg(test)]
pub mod tests;
mod timer;
mod to_page;
mod widgets;

pub use canvas::{
    Canvas, Target, centred, first_row, inset, last_row, shortened, width, wrapped_rows,
};
#[cfg(test)]
pub use cells::Cells;
pub use decode::Decoder;
pub use frame::{Display, Frame};
pub use inbox::Inbox;
pub use keys::{Direction, Input, Key, KeyHint, Mouse, Signal};
pub use kit::{FRAME, Pixels, Progress, Sprite, Tint, big_width, can_spell, doubled, panel_inside};
#[cfg(test)]
pub use link::tests::DiscardedOutput;
pub use link::{Closed, Link, Output, Stop, Stream};
pub use look::{Hue, Look};
pub use paint::RESTORE;
pub use qr::QrCode;
pub use scheduler::{FrameScheduler, MotionPermit};
pub use terminal::{Abilities, Device, Terminal};
pub use timer::{Timer, Timing, earlier};
pub use to_page::{PageButton, PageField, Swipe, ToPage};
pub use widgets::{clipped, prose, rows_of, spread, table, wrapped};
