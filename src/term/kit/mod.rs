//! What every picture is made of: square pixels, sprites, large letters, pieces, panels and motion.
//!
//! Each thing here has a plain form, which it takes by itself where the terminal lacks half blocks
//! or 256 colours, or where it is given too little room. So a board is written once.

mod letters;
mod motion;
mod panels;
mod pieces;
mod pixels;
mod sprite;
#[cfg(test)]
mod tests;
mod tint;

pub use letters::{big_width, can_spell};
pub use motion::{FRAME, Progress};
pub use panels::panel_inside;
pub use pixels::{Pixels, doubled};
pub use sprite::Sprite;
pub use tint::Tint;
