//! A view as plain text, kept in rows and columns so that one of them can be read out.

use crate::model::Lang;
use crate::term::width;
use crate::text::{Msg, t};

#[derive(Default)]
pub struct Sheet {
    grids: Vec<TextGrid>,
    remarks: Vec<Msg>,
}

/// Cells with a label for each row and column. A label may be empty.
pub struct TextGrid {
    pub title: Option<Msg>,
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<Msg>)>,
    /// Lines under it, for what its cells have no room for.
    pub legend: Vec<Msg>,
}

impl TextGrid {
    /// Rows are given top first, and numbered from the bottom.
    pub fn numbered<T, R: AsRef<[T]>>(rows: &[R], show: impl Fn(&T) -> Msg) -> Self {
        let across = rows.first().map_or(0, |row| row.as_ref().len());
        let labels = (1..=rows.len()).rev().map(|y| y.to_string());
        let cells = |row: &R| row.as_ref().iter().map(&show).collect();
        Self {
            title: None,
            legend: Vec::new(),
            columns: (1..=across).map(|x| x.to_string()).collect(),
            rows: labels.zip(rows.iter().map(cells)).collect(),
        }
    }

    pub fn titled(mut self, title: impl Into<Msg>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// A grid of numbers in which zero is an empty cell.
    pub fn of_tiles(rows: &[Vec<u32>]) -> Self {
        Self::numbered(rows, |tile| match tile {
            0 => Msg::verbatim("."),
            tile => Msg::verbatim(tile.to_string()),
        })
    }

    fn lines(&self, lang: Lang) -> Vec<String> {
        let text = |msg: &Msg| msg.text(lang).into_owned();
        let mut rows: Vec<(&str, Vec<String>)> = Vec::new();
        for (label, cells) in &self.rows {
            rows.push((label, cells.iter().map(text).collect()));
        }
        rows.push(("", self.columns.clone()));
        let all_cells = rows.iter().flat_map(|(_, cells)| cells);
        let widest = usize::from(all_cells.map(|cell| width(cell)).max().unwrap_or(1));
        let mut lines: Vec<_> = self.title.iter().map(text).collect();
        for (label, cells) in &rows {
            let padded = cells.iter().map(|cell| format!(" {cell:>widest$}"));
            let line = format!("{label:>2} {}", padded.collect::<String>());
            lines.push(line.trim_end().to_owned());
        }
        lines.extend(self.legend.iter().map(text));
        lines
    }

    fn read_out<'a>(&self, cells: impl Iterator<Item = &'a Msg>, lang: Lang) -> String {
        let spoken = |cell: &Msg| match cell.text(lang) {
            text if text == "." => t::CELL_EMPTY.text(lang),
            text if text == "?" => t::CELL_HIDDEN.text(lang),
            text if text == " " => t::CELL_OPEN.text(lang),
            text if text == "-" || text == "|" => t::CELL_LINE.text(lang),
            text if text == "+" => t::CELL_DOT.text(lang),
            text => text,
        };
        let cells = cells.map(spoken).collect::<Vec<_>>().join(", ");
        match &self.title {
            Some(title) => format!("{}: {cells}", title.text(lang)),
            None => cells,
        }
    }
}

impl Sheet {
    pub fn grid(mut self, grid: TextGrid) -> Self {
        self.grids.push(grid);
        self
    }

    pub fn remark(mut self, remark: impl Into<Msg>) -> Self {
        self.remarks.push(remark.into());
        self
    }

    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let grids = self.grids.iter().flat_map(|grid| grid.lines(lang));
        let remarks = self.remarks.iter().map(|remark| remark.text(lang).into());
        grids.chain(remarks).collect()
    }

    /// The row with this label in each grid, from the left.
    pub fn row(&self, label: &str, lang: Lang) -> Vec<String> {
        let read = |grid: &TextGrid| {
            let (_, cells) = grid.rows.iter().find(|(known, _)| known == label)?;
            Some(grid.read_out(cells.iter(), lang))
        };
        self.grids.iter().filter_map(read).collect()
    }

    /// The column with this label in each grid, from its first numbered row on.
    pub fn column(&self, label: &str, lang: Lang) -> Vec<String> {
        let read = |grid: &TextGrid| {
            let x = grid.columns.iter().position(|known| known == label)?;
            let mut cells: Vec<_> = grid.rows.iter().filter_map(|(_, row)| row.get(x)).collect();
            if grid.rows.first()?.0 != "1" {
                cells.reverse();
            }
            Some(grid.read_out(cells.into_iter(), lang))
        };
        self.grids.iter().filter_map(read).collect()
    }
}
