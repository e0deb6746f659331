//! ratatui's widgets on a canvas, and the few shapes of them that every screen uses.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Row, StatefulWidget, Table, Widget, Wrap};
use unicode_width::UnicodeWidthChar;

use super::cells::Cell;
use super::{Canvas, inset, width};

impl Canvas {
    /// Draws any widget over what is there.
    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        self.through_buffer(area, |buffer| widget.render(area, buffer));
    }

    pub fn render_with<W: StatefulWidget>(&mut self, area: Rect, widget: W, state: &mut W::State) {
        self.through_buffer(area, |buffer| widget.render(area, buffer, state));
    }

    fn through_buffer(&mut self, area: Rect, draw: impl FnOnce(&mut Buffer)) {
        if area.is_empty() {
            return;
        }
        self.share();
        let cells = &mut self.picture.cells;
        // ratatui's wrapping can overrun a line by a cluster of letters, and would panic at the edge.
        let mut buffer = Buffer::empty(Rect {
            width: 2 * area.width,
            ..area
        });
        let columns = usize::from(buffer.area.width);
        for (theirs, y) in buffer.content.chunks_mut(columns).zip(area.y..) {
            for (theirs, ours) in theirs.iter_mut().zip(cells.run(area.x, y, area.width)) {
                theirs
                    .set_fg(ours.fg().into())
                    .set_bg(ours.bg().into())
                    .modifier = ours.modifier();
                if ours.glyph() != ' ' {
                    theirs.set_char(ours.glyph());
                }
            }
        }
        draw(&mut buffer);
        for (theirs, y) in buffer.content.chunks(columns).zip(area.y..) {
            let mut wide: Option<Cell> = None;
            for (theirs, ours) in theirs.iter().zip(cells.run_mut(area.x, y, area.width)) {
                *ours = match wide {
                    // ratatui resets the cell behind a wide glyph, which an ASCII terminal shows.
                    Some(wide) => wide.with_glyph(' '),
                    None => Cell::new(
                        theirs.symbol().chars().next().unwrap_or(' '),
                        theirs.fg.into(),
                        theirs.bg.into(),
                        theirs.modifier,
                    ),
                };
                wide = (ours.glyph().width() == Some(2)).then_some(*ours);
            }
        }
    }

    /// Writes wrapped text. Returns the part of `area` below it.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        self.wrapped_text(area, wrapped(prose(text, style)))
    }

    /// Returns the part of `area` below the text.
    pub fn wrapped_text(&mut self, area: Rect, text: Paragraph) -> Rect {
        let height = rows_of(&text, area.width).min(area.height);
        self.render(Rect { height, ..area }, text);
        inset(area, 0, height, 0, 0)
    }
}

/// A message's paragraphs. A single line break joins, and an empty line parts them.
pub fn prose(text: &str, style: Style) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for paragraph in text.split("\n\n") {
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        lines.push(Span::styled(paragraph.replace('\n', " "), style).into());
    }
    lines
}

pub fn wrapped<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: true })
}

/// The rows that wrapped text takes.
pub fn rows_of(text: &Paragraph, columns: u16) -> u16 {
    text.line_count(columns).min(10_000) as u16
}

/// A line that ends in `…` if it had to be cut. ratatui would cut it without a sign.
pub fn clipped<'a>(line: impl Into<Line<'a>>, columns: u16) -> Line<'a> {
    let mut line = line.into();
    if line.width() <= columns.into() {
        return line;
    }
    let mut room = columns;
    let mut kept = Vec::new();
    for mut span in line.spans {
        let is_last = width(&span.content) >= room;
        if is_last && room > 0 {
            let mut used = 0;
            let fits = |glyph: &char| {
                used += glyph.width().unwrap_or(0);
                used < room.into()
            };
            span.content = span.content.chars().take_while(fits).chain(['…']).collect();
        }
        if room > 0 {
            room = if is_last {
                0
            } else {
                room - width(&span.content)
            };
            kept.push(span);
        }
    }
    line.spans = kept;
    line
}

/// A line of `columns` with something at each end. The left gives way.
pub fn spread<'a>(left: impl Into<Line<'a>>, right: impl Into<Line<'a>>, columns: u16) -> Line<'a> {
    let right = clipped(right, columns);
    let room = columns.saturating_sub(right.width() as u16);
    let mut line = clipped(left, room);
    line.push_span(" ".repeat(usize::from(room).saturating_sub(line.width())));
    line.extend(right.spans);
    line
}

/// A table whose columns share `room`, with each cell [`clipped`] to its own.
pub fn table<'a, const N: usize>(
    rows: impl IntoIterator<Item = [Line<'a>; N]>,
    columns: [Constraint; N],
    room: u16,
) -> Table<'a> {
    let layout = Layout::horizontal(columns).flex(Flex::Start).spacing(1);
    let widths = layout
        .areas::<N>(Rect::new(0, 0, room, 1))
        .map(|column| column.width);
    let row = |cells: [Line<'a>; N]| {
        let cells = cells.into_iter().zip(widths);
        Row::new(cells.map(|(cell, width)| clipped(cell, width)))
    };
    Table::new(rows.into_iter().map(row), widths)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::style::Color;
    use ratatui::widgets::{Block, Gauge};

    use super::*;
    use crate::model::Lang;
    use crate::seeded;
    use crate::term::{Look, Timing};

    #[test]
    fn a_widget_keeps_what_it_does_not_draw_over_and_is_cut_at_the_edge() {
        let area = Rect::new(2, 1, 8, 3);
        let mut canvas = Canvas::new(area, Look::usual(Lang::En), Timing::still());
        for (y, color) in (1..).zip([Color::White, Color::Rgb(1, 2, 3), Color::Cyan]) {
            canvas.fill(Rect::new(2, y, 8, 1), '·', Style::new().bg(color));
        }
        let before = canvas.picture.cells.clone();
        canvas.render(area, Block::new());
        assert_eq!(canvas.picture.cells, before);
        canvas.render(Rect::new(5, 2, 20, 9), Block::bordered());
        canvas.render(
            Rect::new(2, 1, 8, 1),
            Gauge::default().percent(50).label(""),
        );
        assert!(
            canvas
                .into_cells()
                .text()
                .ends_with("····\n···┌────\n···│····\n")
        );
    }

    proptest! {
            #![proptest_config(seeded(500))]

            #[test]
    fn no_text_is_wrapped_into_a_panic(words in prop::collection::vec("a{0,12}\u{1100}{0,8}李? ?", 1..4), columns in 1..30_u16) {
        let area = Rect::new(0, 0, columns, 4);
        let mut canvas = Canvas::new(area, Look::usual(Lang::En), Timing::still());
        let below = canvas.paragraph(area, &words.concat(), Style::new());
        canvas.render(area, wrapped(words.concat()).centered());
        prop_assert!(below.height < area.height);
    }

    #[test] fn a_line_fills_its_room_exactly_and_says_when_it_was_cut(
                left in prop::collection::vec("[a ñ李]{0,6}", 0..4),
                right in "[0-9]{0,4}",
                columns in 0..24_u16,
            ) {
                let whole = width(&left.concat()) + width(&right);
                let line = spread(Line::from_iter(left), right.clone(), columns);
                prop_assert_eq!(line.width(), usize::from(columns));
                if columns > width(&right) {
                    prop_assert!(line.to_string().ends_with(&right));
                    prop_assert_eq!(line.to_string().contains('…'), whole > columns);
                }
            }
        }
}
