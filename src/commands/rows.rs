//! A report's rows: a JSON object each, or cells in aligned columns.

use serde::Serialize;

use super::{Console, Result, json};
use crate::term::width;
use crate::text::Msg;

pub struct Rows<'a> {
    console: &'a Console<'a>,
    /// In JSON, each has one cell.
    rows: Vec<Vec<String>>,
}

impl<'a> Rows<'a> {
    pub fn new(console: &'a Console<'a>) -> Self {
        let rows = Vec::new();
        Self { console, rows }
    }

    /// There may be thousands, so other sessions on this thread get to run now and then.
    pub async fn add(&mut self, object: impl Serialize, cells: &[&str]) {
        let mut row: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
        if self.console.json {
            row = vec![json::line(object)];
        }
        self.rows.push(row);
        tokio::task::consume_budget().await;
    }

    pub async fn print(self, if_empty: impl Into<Msg>) -> Result {
        let Self { console, rows } = self;
        if console.json {
            return console.print(rows.concat()).await;
        }
        if rows.is_empty() {
            return console.say(if_empty).await;
        }
        let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max();
        let widths: Vec<_> = (0..rows[0].len()).filter_map(widest).collect();
        let aligned = |row: Vec<String>| {
            let mut line = String::new();
            for (cell, columns) in row.iter().zip(&widths).filter(|(_, columns)| **columns > 0) {
                line += cell;
                line += &" ".repeat(usize::from(columns - width(cell) + 2));
            }
            line.trim_end().to_owned()
        };
        console.print(rows.into_iter().map(aligned).collect()).await
    }
}
