//! A sheet as rows of text, whatever file it came from.

use kletka_kit::Message;

use super::too_many_pupils;
use crate::text::one_line;

const MAX_ROWS: usize = 5 * super::MAX_PUPILS;
/// Enough to see that a cell is too long for a name.
const READ_CELL_CHARS: usize = 300;
/// Later columns are ignored. A register has one for each lesson, but to the right of the names.
pub const READ_COLUMNS: usize = 26;

pub struct Table {
    /// Empty unless the file is a workbook.
    pub sheet: String,
    /// None of them is blank.
    pub rows: Vec<Row>,
}

pub struct Row {
    /// The row's number in the file, from 1.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

impl Table {
    pub fn new(sheet: &str) -> Self {
        Self { sheet: sheet.to_owned(), rows: Vec::new() }
    }

    /// Sets a cell. Cells must be put row by row.
    pub fn put(&mut self, row_number: usize, column: usize, text: &str) -> Result<(), Message> {
        if column >= READ_COLUMNS {
            return Ok(());
        }
        // Text copied from a page brings soft hyphens, zero-width spaces and direction marks.
        let is_visible = |c: &char| !matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}');
        let letters = text.trim_start().chars().take(READ_CELL_CHARS).filter(is_visible);
        let text = one_line(&letters.collect::<String>());
        if text.is_empty() {
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.number != row_number) {
            self.push(Row { number: row_number, cells: Vec::new() })?;
        }
        if let Some(Row { cells, .. }) = self.rows.last_mut() {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        Ok(())
    }

    /// Copies the row `number`, which was the last to be filled, into the rows up to `last_number`.
    pub fn fill_down(&mut self, number: usize, last_number: usize) -> Result<(), Message> {
        let Some(row) = self.rows.last().filter(|row| row.number == number) else { return Ok(()) };
        let cells = row.cells.clone();
        (number..=last_number)
            .skip(1)
            .try_for_each(|number| self.push(Row { number, cells: cells.clone() }))
    }

    fn push(&mut self, row: Row) -> Result<(), Message> {
        if self.rows.len() == MAX_ROWS {
            return Err(too_many_pupils());
        }
        self.rows.push(row);
        Ok(())
    }
}
