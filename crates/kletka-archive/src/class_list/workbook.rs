//! Reads the sheets of an XLSX, XLS or ODS file.
//!
//! The `calamine` library lays a sheet out as a full rectangle, so one stray cell in a far corner
//! costs gigabytes. Each format is read in a way that avoids this.

use std::io::{self, Cursor, Read, Seek, Write};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Sheets};
use kletka_kit::Message;
use zip::ZipArchive;

use super::markup;
use super::table::{READ_COLUMNS, Table};

const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
const OLD_OFFICE_MAGIC: &[u8] = b"\xd0\xcf\x11\xe0";
const MAX_UNPACKED_BYTES: u64 = 32 << 20;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_MAGIC) || bytes.starts_with(OLD_OFFICE_MAGIC)
}

/// The visible sheets.
pub fn tables(bytes: &[u8]) -> Result<Vec<Table>, Message> {
    if bytes.starts_with(OLD_OFFICE_MAGIC) {
        return excel_tables(&xls_without_far_columns(bytes).map_err(unreadable)?);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive)?;
    let Ok(open_document) = archive.by_name("content.xml") else { return excel_tables(bytes) };
    let content = io::read_to_string(open_document).map_err(unreadable)?;
    if !markup::has_table(&content) {
        return Err(unreadable("a document without tables"));
    }
    markup::tables(&content)
}

/// Drops the cause: the libraries' errors are in English and describe the format's internals.
fn unreadable<Cause>(_: Cause) -> Message {
    Message::new("class-list-bad-workbook")
}

/// Counts what really comes out, because the sizes that an archive declares can be false.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Message> {
    let mut bytes_left = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        bytes_left -= io::copy(&mut part.take(bytes_left), &mut io::sink()).map_err(unreadable)?;
        if bytes_left == 0 {
            return Err(
                Message::new("class-list-unpacks-large").with("mib", MAX_UNPACKED_BYTES >> 20)
            );
        }
    }
    Ok(())
}

fn excel_tables(bytes: &[u8]) -> Result<Vec<Table>, Message> {
    let read = || {
        let book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes));
        let mut book = book.map_err(unreadable)?;
        let mut sheets = book.sheets_metadata().to_vec();
        sheets.retain(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
        sheets.iter().map(|sheet| excel_table(&mut book, &sheet.name)).collect()
    };
    // The library panics on some damaged files.
    std::panic::catch_unwind(read).map_err(unreadable)?
}

fn excel_table(book: &mut Sheets<Cursor<&[u8]>>, name: &str) -> Result<Table, Message> {
    let mut table = Table::new(name);
    if let Sheets::Xlsx(book) = book {
        let mut cells = book.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            let (number, column) = (row as usize + 1, column as usize);
            match cell.get_value() {
                DataRef::Error(_) => {}
                // Not copied: every cell may refer to the same long text.
                DataRef::SharedString(text) => table.put(number, column, text)?,
                value => table.put(number, column, &Data::from(value.clone()).to_string())?,
            }
        }
        return Ok(table);
    }
    let range = book.worksheet_range(name).map_err(unreadable)?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        if !matches!(value, Data::Error(_)) {
            table.put(top as usize + row + 1, left as usize + column, &value.to_string())?;
        }
    }
    Ok(table)
}

/// Returns a copy in which the cell records beyond the columns that we read have an unknown type,
/// so the library skips them. A record is a 16-bit type, a 16-bit length and the data; see [MS-XLS]
/// 2.3.
fn xls_without_far_columns(bytes: &[u8]) -> io::Result<Vec<u8>> {
    /// Formula, MulRk, RString, LabelSst, Number, Label, BoolErr and RK. The data of each starts
    /// with its row and its column.
    const CELL_RECORD_TYPES: [u16; 8] =
        [0x0006, 0x00bd, 0x00d6, 0x00fd, 0x0203, 0x0204, 0x0205, 0x027e];
    /// The text that the formula in the cell before it gave.
    const FORMULA_TEXT_RECORD_TYPE: u16 = 0x0207;
    const UNKNOWN_RECORD_TYPE: [u8; 2] = [0xff, 0xff];

    let mut file = cfb::CompoundFile::open(Cursor::new(bytes.to_vec()))?;
    let mut stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"))?;
    let mut records = Vec::new();
    stream.read_to_end(&mut records)?;
    let u16_at =
        |records: &[u8], at: usize| Some(u16::from_le_bytes(*records.get(at..)?.first_chunk()?));
    let (mut at, mut is_cell_far) = (0, false);
    while let Some((kind, length)) = u16_at(&records, at).zip(u16_at(&records, at + 2)) {
        if CELL_RECORD_TYPES.contains(&kind) {
            let column = u16_at(&records, at + 6);
            is_cell_far = column.is_some_and(|column| usize::from(column) >= READ_COLUMNS);
        }
        if is_cell_far && (CELL_RECORD_TYPES.contains(&kind) || kind == FORMULA_TEXT_RECORD_TYPE) {
            records[at..at + 2].copy_from_slice(&UNKNOWN_RECORD_TYPE);
        }
        at += 4 + usize::from(length);
    }
    stream.rewind()?;
    stream.write_all(&records)?;
    stream.flush()?;
    drop(stream);
    Ok(file.into_inner().into_inner())
}
