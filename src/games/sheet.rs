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
}

impl TextGrid {
    /// Rows are given top first, and numbered from the bottom.
    pub fn numbered<T>(rows: &[impl AsRef<[T]>], show: impl Fn(&T) -> Msg) -> Self {
        let across = rows.first().map_or(0, |row| row.as_ref().len());
        let cells = rows
            .iter()
            .map(|row| row.as_ref().iter().map(&show).collect());
        Self {
            title: None,
            columns: (1..=across).map(|x| x.to_string()).collect(),
            rows: (1..=rows.len())
                .rev()
                .map(|y| y.to_string())
                .zip(cells)
                .collect(),
        }
    }

    /// A grid of numbers in which zero is an empty cell.
    pub fn of_tiles(rows: &[Vec<u32>]) -> Self {
        Self::numbered(rows, |tile| match tile {
            0 => Msg::verbatim("."),
            tile => Msg::verbatim(tile.to_string()),
        })
    }

    fn lines(&self, lang: Lang) -> Vec<String> {
        let texts = |cells: &[Msg]| {
            cells
                .iter()
                .map(|cell| cell.text(lang).into_owned())
                .collect()
        };
        let mut table: Vec<(&str, Vec<String>)> = self
            .rows
            .iter()
            .map(|(label, cells)| (label.as_str(), texts(cells)))
            .collect();
        table.push(("", self.columns.clone()));
        let widest = table
            .iter()
            .flat_map(|(_, cells)| cells)
            .map(|cell| width(cell))
            .max();
        let widest = usize::from(widest.unwrap_or(1));
        let line = |(label, cells): &(&str, Vec<String>)| {
            let cells: Vec<_> = cells
                .iter()
                .map(|cell| format!("{cell:>widest$}"))
                .collect();
            format!("{label:>2}  {}", cells.join(" "))
                .trim_end()
                .to_owned()
        };
        let title = self.title.iter().map(|title| title.text(lang).into_owned());
        title.chain(table.iter().map(line)).collect()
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
        let remarks = self
            .remarks
            .iter()
            .map(|remark| remark.text(lang).into_owned());
        self.grids
            .iter()
            .flat_map(|grid| grid.lines(lang))
            .chain(remarks)
            .collect()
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
            let mut cells: Vec<_> = grid
                .rows
                .iter()
                .filter_map(|(_, cells)| cells.get(x))
                .collect();
            if grid.rows.first()?.0 != "1" {
                cells.reverse();
            }
            Some(grid.read_out(cells.into_iter(), lang))
        };
        self.grids.iter().filter_map(read).collect()
    }
}
