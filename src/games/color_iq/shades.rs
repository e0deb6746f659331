//! Showing a gradient on a terminal so that no two of its cells look the same.
//!
//! With 256 colours, a shade character mixes two of them. Each cell takes the mix nearest to its
//! true colour that is still far enough from every mix already taken.

use palette::color_difference::EuclideanDistance;
use palette::{IntoColor, LinSrgb, Mix, Oklab, Srgb};
use ratatui::style::{Color, Style};

use super::gradients::Gradient;
use crate::model::Depth;

/// The least distance in Oklab between two cells.
const APART: f32 = 0.02;
/// The values that each channel takes in the 6×6×6 cube.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// Mixing distant colours looks grainy, so it is taken only for a clear gain.
const GRAIN: f32 = 0.03;

#[derive(Clone, Copy)]
pub struct Shade {
    pub glyph: char,
    pub style: Style,
    /// What the eye sees.
    pub seen: Oklab,
}

impl Shade {
    fn new(glyph: char, style: Style, seen: Oklab) -> Self {
        Self { glyph, style, seen }
    }
}

fn to_linear(color: Srgb<u8>) -> LinSrgb {
    color.into_linear()
}

pub fn shades(gradient: Gradient, depth: Depth) -> Vec<Shade> {
    let mut taken: Vec<Shade> = Vec::new();
    for color in gradient.colors() {
        let wanted = to_linear(color).into_color();
        if depth == Depth::Full {
            let rgb = Color::Rgb(color.red, color.green, color.blue);
            taken.push(Shade::new(' ', Style::new().bg(rgb), wanted));
            continue;
        }
        let mut mixes = mixes(color, wanted);
        mixes.sort_by(|a, b| a.0.total_cmp(&b.0));
        let apart = |one: &Shade, other: &Shade| one.seen.distance(other.seen) >= APART;
        let distinct = mixes
            .iter()
            .find(|(_, mix)| taken.iter().all(|other| apart(other, mix)));
        let (_, shade) = distinct.unwrap_or(&mixes[0]);
        taken.push(*shade);
    }
    taken
}

/// The mixes of the cube's eight colours around `color`, each with how poorly it stands in.
fn mixes(color: Srgb<u8>, wanted: Oklab) -> Vec<(f32, Shade)> {
    let level_below = |value| LEVELS[..5].iter().rposition(|level| *level <= value);
    let below = [color.red, color.green, color.blue].map(|value| level_below(value).unwrap_or(0));
    let corners: [(Color, LinSrgb, Oklab); 8] = std::array::from_fn(|corner| {
        let [r, g, b] = [0, 1, 2].map(|channel| below[channel] + (corner >> channel & 1));
        let indexed = Color::Indexed((16 + 36 * r + 6 * g + b) as u8);
        let linear = to_linear(Srgb::new(LEVELS[r], LEVELS[g], LEVELS[b]));
        (indexed, linear, linear.into_color())
    });
    let mut mixes = Vec::new();
    for (index, &(back, back_linear, back_seen)) in corners.iter().enumerate() {
        let plain = Shade::new(' ', Style::new().bg(back), back_seen);
        mixes.push((back_seen.distance(wanted), plain));
        for &(front, front_linear, front_seen) in &corners[..index] {
            for (glyph, share) in [('░', 0.25), ('▒', 0.5), ('▓', 0.75)] {
                let seen: Oklab = back_linear.mix(front_linear, share).into_color();
                let error = seen.distance(wanted) + GRAIN * back_seen.distance(front_seen);
                mixes.push((error, Shade::new(glyph, plain.style.fg(front), seen)));
            }
        }
    }
    mixes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::color_iq::gradients::GRADIENTS;

    /// Works from what is sent to the terminal, not from what the code meant.
    fn displayed(shade: &Shade) -> Oklab {
        let rgb = |color| match color {
            Some(Color::Rgb(r, g, b)) => to_linear(Srgb::new(r, g, b)),
            Some(Color::Indexed(index)) => {
                let [r, g, b] = [36, 6, 1].map(|unit| LEVELS[usize::from((index - 16) / unit % 6)]);
                to_linear(Srgb::new(r, g, b))
            }
            _ => LinSrgb::default(),
        };
        let share = " ░▒▓"
            .chars()
            .position(|glyph| glyph == shade.glyph)
            .unwrap() as f32
            / 4.0;
        (rgb(shade.style.fg) * share + rgb(shade.style.bg) * (1.0 - share)).into_color()
    }

    #[test]
    fn no_two_cells_look_the_same_in_any_gradient_size_or_depth() {
        assert!(GRADIENTS.len() >= 40);
        for (number, side) in
            (0..GRADIENTS.len()).flat_map(|number| (3..=8).map(move |side| (number, side)))
        {
            for (symmetry, depth) in
                (0..8).flat_map(|symmetry| [(symmetry, Depth::Full), (symmetry, Depth::Indexed)])
            {
                let gradient = Gradient {
                    number,
                    symmetry,
                    side,
                };
                let seen: Vec<_> = shades(gradient, depth).iter().map(displayed).collect();
                for (index, (one, truth)) in seen.iter().zip(gradient.colors()).enumerate() {
                    assert!(
                        seen[..index]
                            .iter()
                            .all(|other| one.distance(*other) >= 0.019_99),
                        "{gradient:?} {depth:?}"
                    );
                    assert!(
                        one.distance(to_linear(truth).into_color()) < 0.06,
                        "{gradient:?} {depth:?} strays"
                    );
                }
            }
        }
    }
}
