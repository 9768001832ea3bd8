//! A file's bytes as tables of text. Its format is told from its content, never from its name.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};
use kletka_kit::Message;
use kletka_problem::text;

use super::{MAX_PUPILS, markup};
use crate::text::one_line;

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
const MAX_UNPACKED_BYTES: u64 = 32 << 20;
const MAX_ROWS: usize = 5 * MAX_PUPILS;
const MAX_SHEETS: usize = 100;
/// A register has a column for each lesson, but all of them stand to the right of the names.
pub const READ_COLUMNS: usize = 26;

pub struct Table {
    /// Empty unless the file is a workbook.
    pub sheet: String,
    /// None of them is blank.
    pub rows: Vec<Row>,
}

pub struct Row {
    /// As an editor shows it, from 1.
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

    /// Cells come row by row.
    pub fn put(&mut self, number: usize, column: usize, text: &str) -> Result<(), Message> {
        // Text copied from a page brings soft hyphens, zero-width spaces and direction marks.
        let is_invisible = |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}');
        let text = one_line(&text.replace(is_invisible, ""));
        if text.is_empty() || column >= READ_COLUMNS {
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.number != number) {
            self.rows.push(Row { number, cells: Vec::new() });
        }
        if let Some(Row { cells, .. }) = self.rows.last_mut() {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        if self.rows.len() > MAX_ROWS {
            return Err(Message::new("class-list-too-many").with("most", MAX_PUPILS));
        }
        Ok(())
    }
}

pub fn tables(bytes: &[u8]) -> Result<Vec<Table>, Message> {
    if bytes.starts_with(ZIP) {
        check_unpacked_size(bytes)?;
    }
    if bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE) {
        // The library panics on some damaged files.
        return std::panic::catch_unwind(|| workbook(bytes)).unwrap_or_else(|_| Err(unreadable()));
    }
    let text = text::decode(bytes);
    let is_binary = text.chars().any(|c| c.is_control() && !c.is_whitespace());
    if is_binary || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err(Message::new("class-list-not-a-table"));
    }
    Ok(vec![if markup::has_table(&text) { markup::table(&text)? } else { delimited(&text)? }])
}

fn unreadable() -> Message {
    Message::new("class-list-bad-workbook")
}

/// Counts what really comes out, because the sizes that an archive declares can be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Message> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| unreadable())?;
    let mut room = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| unreadable())?;
        room -= io::copy(&mut part.take(room), &mut io::sink()).map_err(|_| unreadable())?;
        if room == 0 {
            return Err(
                Message::new("class-list-unpacks-large").with("mib", MAX_UNPACKED_BYTES >> 20)
            );
        }
    }
    Ok(())
}

fn workbook(bytes: &[u8]) -> Result<Vec<Table>, Message> {
    let book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes));
    let mut book = book.map_err(|_| unreadable())?;
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    if sheets.len() > MAX_SHEETS {
        return Err(Message::new("class-list-many-sheets").with("most", MAX_SHEETS));
    }
    sheets.iter().map(|sheet| worksheet(&mut book, &sheet.name)).collect()
}

fn worksheet(book: &mut Sheets<Cursor<&[u8]>>, name: &str) -> Result<Table, Message> {
    let mut table = Table::new(name);
    let mut put = |row: usize, column: usize, data: &Data| match data {
        Data::Error(_) => Ok(()),
        _ => table.put(row + 1, column, &data.to_string()),
    };
    if let Sheets::Xlsx(book) = book {
        // Cell by cell, so that a stray one far away does not cost the whole rectangle.
        let mut cells = book.worksheet_cells_reader(name).map_err(|_| unreadable())?;
        while let Some(cell) = cells.next_cell().map_err(|_| unreadable())? {
            let (row, column) = cell.get_position();
            put(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
    } else {
        let range = book.worksheet_range(name).map_err(|_| unreadable())?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            put(top as usize + row, left as usize + column, data)?;
        }
    }
    Ok(table)
}

fn delimited(text: &str) -> Result<Table, Message> {
    // In order of trust: commas also stand in titles, addresses and decimal fractions.
    let signs = [b'\t', b';', b'|', b','];
    let count = |sign: u8| text.lines().filter(|line| line.contains(char::from(sign))).count();
    let most = signs.into_iter().map(count).max().unwrap_or(0);
    let sign = signs.into_iter().find(|&sign| 2 * count(sign) > most).unwrap_or(b'\t');
    // A quote that is never closed would swallow the rest of the list.
    let quoting = text.matches('"').count().is_multiple_of(2);
    // The reader skips blank lines without counting them for the next record.
    let text: String =
        text.lines().flat_map(|it| [if it.is_empty() { " " } else { it }, "\n"]).collect();
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(sign).has_headers(false).flexible(true).quoting(quoting);
    let mut table = Table::new("");
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.map_err(|_| Message::new("class-list-not-a-table"))?;
        let line = record.position().map_or(0, |position| position.line() as usize);
        // Excel's own note of the delimiter.
        if line == 1 && record.get(0).is_some_and(|cell| cell.starts_with("sep=")) {
            continue;
        }
        for (column, cell) in record.iter().enumerate() {
            table.put(line, column, cell)?;
        }
    }
    Ok(table)
}
