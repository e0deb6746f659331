//! Showing a range on a terminal so that no two of its cells look the same.
//!
//! With 256 colours, a shade character mixes two of them. Each cell takes the mix nearest to its
//! true colour that is still far enough from every mix already taken.

use palette::color_difference::EuclideanDistance;
use palette::{IntoColor, LinSrgb, Mix, Oklab, Srgb};
use ratatui::style::{Color, Style};

use super::ranges::Range;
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

fn light(color: Srgb<u8>) -> LinSrgb {
    color.into_linear()
}

pub fn shades(range: Range, depth: Depth) -> Vec<Shade> {
    let mut taken: Vec<Shade> = Vec::new();
    for color in range.colors() {
        let exact = Shade {
            glyph: ' ',
            style: Style::new().bg(Color::Rgb(color.red, color.green, color.blue)),
            seen: light(color).into_color(),
        };
        let mut options = if depth == Depth::Full {
            Vec::new()
        } else {
            mixes(color, exact.seen)
        };
        options.sort_by(|a, b| a.0.total_cmp(&b.0));
        let distinct = |shade: &Shade| {
            taken
                .iter()
                .all(|other| other.seen.distance(shade.seen) >= APART)
        };
        let chosen = options
            .iter()
            .map(|(_, shade)| *shade)
            .find(distinct)
            .or(options.first().map(|(_, shade)| *shade));
        taken.push(chosen.unwrap_or(exact));
    }
    taken
}

/// The mixes of the cube's eight colours around `color`, each with how poorly it stands in.
fn mixes(color: Srgb<u8>, wanted: Oklab) -> Vec<(f32, Shade)> {
    let below = [color.red, color.green, color.blue].map(|value| {
        LEVELS[..5]
            .iter()
            .rposition(|level| *level <= value)
            .unwrap_or(0)
    });
    let corners: [(Color, LinSrgb, Oklab); 8] = std::array::from_fn(|corner| {
        let [r, g, b] = [0, 1, 2].map(|channel| below[channel] + (corner >> channel & 1));
        let linear = light(Srgb::new(LEVELS[r], LEVELS[g], LEVELS[b]));
        (
            Color::Indexed((16 + 36 * r + 6 * g + b) as u8),
            linear,
            linear.into_color(),
        )
    });
    let mut mixes = Vec::new();
    for (index, &(back, back_light, back_seen)) in corners.iter().enumerate() {
        mixes.push((
            back_seen.distance(wanted),
            Shade {
                glyph: ' ',
                style: Style::new().bg(back),
                seen: back_seen,
            },
        ));
        for &(front, front_light, front_seen) in &corners[..index] {
            for (glyph, share) in [('░', 0.25), ('▒', 0.5), ('▓', 0.75)] {
                let seen: Oklab = back_light.mix(front_light, share).into_color();
                mixes.push((
                    seen.distance(wanted) + GRAIN * back_seen.distance(front_seen),
                    Shade {
                        glyph,
                        style: Style::new().fg(front).bg(back),
                        seen,
                    },
                ));
            }
        }
    }
    mixes
}

#[cfg(test)]
mod tests {
    use super::super::ranges::RANGES;
    use super::*;

    /// Works from what is sent to the terminal, not from what the code meant.
    fn displayed(shade: &Shade) -> Oklab {
        let rgb = |color| match color {
            Some(Color::Rgb(r, g, b)) => light(Srgb::new(r, g, b)),
            Some(Color::Indexed(index)) => {
                let [r, g, b] = [36, 6, 1].map(|unit| LEVELS[usize::from((index - 16) / unit % 6)]);
                light(Srgb::new(r, g, b))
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
    fn no_two_cells_look_the_same_in_any_range_size_or_depth() {
        assert!(RANGES.len() >= 40);
        for (number, side) in
            (0..RANGES.len()).flat_map(|number| [6, 7, 8].map(|side| (number, side)))
        {
            for (turn, depth) in
                (0..8).flat_map(|turn| [(turn, Depth::Full), (turn, Depth::Indexed)])
            {
                let range = Range { number, turn, side };
                let seen: Vec<_> = shades(range, depth).iter().map(displayed).collect();
                for (index, (one, truth)) in seen.iter().zip(range.colors()).enumerate() {
                    assert!(
                        seen[..index]
                            .iter()
                            .all(|other| one.distance(*other) >= 0.019_99),
                        "{range:?} {depth:?}"
                    );
                    assert!(
                        one.distance(light(truth).into_color()) < 0.06,
                        "{range:?} {depth:?} strays"
                    );
                }
            }
        }
    }
}
