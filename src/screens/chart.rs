//! A number over time, as a line with the ground filled in under it.

use ratatui::layout::Rect;

use crate::term::{Canvas, Hue, Pixels, inset, last_row, width};
use crate::text;

#[derive(Hash)]
pub struct Chart<'a> {
    pub values: &'a [i64],
    /// Another run to compare with, on the same scales.
    pub beside: &'a [i64],
}

pub fn draw(canvas: &mut Canvas, area: Rect, chart: &Chart) {
    let look = canvas.look;
    let all = || chart.values.iter().chain(chart.beside).copied();
    let (Some(low), Some(high)) = (all().min(), all().max()) else {
        return;
    };
    let [top, bottom] = [high, low].map(|value| text::number(value, look.lang));
    canvas.text(area, &top, look.dim());
    canvas.text(last_row(area), &bottom, look.dim());

    let plot = Pixels::from(inset(area, width(&top) + 1, 0, 0, 0));
    let length = chart.values.len().max(chart.beside.len());
    let height_at = |values: &[i64], column: u16| {
        let along = f64::from(column) * (length - 1) as f64 / f64::from(plot.width.max(2) - 1);
        let [before, after] = [along.floor(), along.ceil()].map(|index| values.get(index as usize));
        let value = *before? as f64 + (after? - before?) as f64 * along.fract();
        let rise = (value - low as f64) / (high - low).max(1) as f64
            * f64::from(plot.height.checked_sub(1)?);
        Some(plot.bottom() - 1 - rise.round() as u16)
    };
    for (x, column) in (plot.x..plot.right()).zip(0..) {
        if let Some(y) = height_at(chart.values, column) {
            canvas.paint(
                Pixels::new(x, y, 1, plot.bottom() - y),
                look.deep_tint(Hue::Blue),
            );
        }
        for (values, hue, plain) in [
            (chart.beside, Hue::Yellow, '·'),
            (chart.values, Hue::Teal, '●'),
        ] {
            let Some(y) = height_at(values, column) else {
                continue;
            };
            // A steep stretch is joined to the column before it.
            let before = height_at(values, column.saturating_sub(1)).unwrap_or(y);
            let top = if look.draws_pixels() {
                y.min(before + 1)
            } else {
                y & !1
            };
            canvas.stroke(
                Pixels::new(x, top, 1, y.abs_diff(before).max(1)),
                look.tint(hue),
                plain,
            );
        }
    }
}
