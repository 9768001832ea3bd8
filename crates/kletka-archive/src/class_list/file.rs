//! Parses an uploaded class list into tables. The format is detected from content, not file name.

use kletka_kit::Message;
use kletka_problem::text;

use super::table::Table;
use super::{markup, workbook};

const MAX_SHEETS: usize = 100;

pub fn tables(bytes: &[u8]) -> Result<Vec<Table>, Message> {
    let tables = match workbook::is_workbook(bytes) {
        true => workbook::tables(bytes)?,
        false => text_tables(&text::decode(bytes))?,
    };
    if tables.len() > MAX_SHEETS {
        return Err(Message::new("class-list-many-sheets").with("most", MAX_SHEETS));
    }
    Ok(tables)
}

fn text_tables(text: &str) -> Result<Vec<Table>, Message> {
    let is_binary = text.chars().any(|c| c.is_control() && !c.is_whitespace());
    if is_binary || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err(Message::new("class-list-not-a-table"));
    }
    if markup::has_table(text) { markup::tables(text) } else { Ok(vec![delimited_table(text)?]) }
}

fn delimited_table(text: &str) -> Result<Table, Message> {
    // In order of preference: commas also occur in titles, addresses and decimal fractions.
    let delimiters = [b'\t', b';', b'|', b','];
    let lines_with =
        |delimiter: u8| text.lines().filter(|line| line.contains(char::from(delimiter))).count();
    let most_lines = delimiters.into_iter().map(lines_with).max().unwrap_or(0);
    let delimiter = delimiters
        .into_iter()
        .find(|&delimiter| 2 * lines_with(delimiter) > most_lines)
        .unwrap_or(b'\t');
    // A quote that is never closed would swallow the rest of the list.
    let quoting = text.matches('"').count().is_multiple_of(2);
    // The CSV reader omits blank lines from the next record's line number, so put a space in each.
    let text: String =
        text.lines().flat_map(|it| [if it.is_empty() { " " } else { it }, "\n"]).collect();
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).quoting(quoting);
    let mut table = Table::new("");
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.map_err(|_| Message::new("class-list-not-a-table"))?;
        let line = record.position().map_or(0, |position| position.line() as usize);
        // Skip Excel's `sep=` line, which declares the delimiter.
        if line == 1 && record.get(0).is_some_and(|cell| cell.starts_with("sep=")) {
            continue;
        }
        for (column, cell) in record.iter().enumerate() {
            table.put(line, column, cell)?;
        }
    }
    Ok(table)
}
