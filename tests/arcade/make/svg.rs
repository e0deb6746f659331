//! Screens of 80×24 as SVG, still or moving. A cell is 10 by 20, and blocks are boxes, which no font leaves gaps between.

use std::collections::BTreeMap;
use std::fmt::Write;

use vt100::{Cell, Color, Screen};

const OPENING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 480" width="800" height="480" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.6" shape-rendering="crispEdges">"#;

pub fn still(screen: &Screen) -> String {
    format!("{OPENING}\n{}</svg>\n", changes(None, screen))
}

/// Each screen comes with its milliseconds from the start, and is laid over those before it. Where motion is
/// unwanted or cannot be shown, only the first is seen.
pub fn film(frames: &[(u64, Screen)], length: u64) -> String {
    let mut style = format!(
        "g{{visibility:hidden;animation:{length}ms step-end infinite}}@media(prefers-reduced-motion){{g{{display:none}}}}"
    );
    let mut layers = changes(None, &frames[0].1);
    for [(_, before), (at, screen)] in frames.array_windows() {
        let changed = changes(Some(before), screen);
        if !changed.is_empty() {
            let percent = 100.0 * *at as f64 / length as f64;
            write!(
                style,
                "@keyframes f{at}{{{percent:.2}%,to{{visibility:visible}}}}"
            )
            .unwrap();
            writeln!(layers, r#"<g style="animation-name:f{at}">{changed}</g>"#).unwrap();
        }
    }
    format!("{OPENING}\n<style>{style}</style>\n{layers}</svg>\n")
}

fn css(color: Color) -> String {
    let [r, g, b] = match color {
        Color::Rgb(r, g, b) => [r, g, b],
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(cube @ 16..) => {
            [36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / unit % 6)])
        }
        _ => [18; 3],
    };
    format!("#{r:02x}{g:02x}{b:02x}")
}

/// The cells that are not as they were `before`.
fn changes(before: Option<&Screen>, screen: &Screen) -> String {
    let mut boxes = BTreeMap::<String, String>::new();
    let mut letters = String::new();
    for y in 0..24 {
        let mut cells = Vec::from_iter((0..80).map(|x| (x, screen.cell(y, x).unwrap())));
        cells.retain(|(x, cell)| before.is_none_or(|before| before.cell(y, *x) != Some(cell)));
        for (top, block) in [(2 * y, "▀"), (2 * y + 1, "▄")] {
            let color = |cell: &Cell| {
                if [block, "█"].contains(&cell.contents()) {
                    cell.fgcolor()
                } else {
                    cell.bgcolor()
                }
            };
            for run in cells
                .chunk_by(|(x, one), (next, other)| x + 1 == *next && color(one) == color(other))
            {
                let (x, cell) = run[0];
                write!(
                    boxes.entry(css(color(cell))).or_default(),
                    "M{x} {top}h{}v1H{x}",
                    run.len()
                )
                .unwrap();
            }
        }
        cells.retain(|(_, cell)| !" ▀▄█".contains(cell.contents()));
        for run in cells.chunk_by(|(_, one), (_, other)| {
            one.fgcolor() == other.fgcolor() && one.bold() == other.bold()
        }) {
            let places = Vec::from_iter(run.iter().map(|(x, _)| (10 * x).to_string())).join(" ");
            let words = String::from_iter(run.iter().map(|(_, cell)| cell.contents()));
            let words = html_escape::encode_text(&words);
            let (_, first) = run[0];
            let weight = if first.bold() {
                r#" font-weight="700""#
            } else {
                ""
            };
            write!(
                letters,
                r#"<text x="{places}" y="{}" fill="{}"{weight}>{words}</text>"#,
                20 * y + 15,
                css(first.fgcolor())
            )
            .unwrap();
        }
    }
    let path =
        |(color, outline)| format!(r#"<path transform="scale(10)" fill="{color}" d="{outline}"/>"#);
    String::from_iter(boxes.into_iter().map(path)) + &letters
}
