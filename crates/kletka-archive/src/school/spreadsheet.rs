//! Writes a table as CSV or XLSX, so that Excel never turns text into a formula, number or date.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::{Error, Result};

const MAX_COLUMN_PIXELS: u32 = 320;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Field {
    Text(String),
    Number(f64),
    Empty,
}

impl Field {
    pub fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    /// Rounds to two decimal places. Adding 0.0 turns -0 into 0. `None` gives an empty cell.
    pub fn number(number: Option<impl Into<f64>>) -> Self {
        number.map_or(Self::Empty, |it| Self::Number((it.into() * 100.0).round() / 100.0 + 0.0))
    }

    fn for_csv(&self) -> String {
        match self {
            Self::Text(text) if excel_would_convert(text) => format!("'{text}"),
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string().replace('.', ","),
            Self::Empty => String::new(),
        }
    }
}

/// Whether Excel would take it for a formula, a number or a date, as it does the class "7-1".
fn excel_would_convert(text: &str) -> bool {
    let text = text.trim_start();
    let is_numeric = |sign: char| !sign.is_alphabetic() || "eEеЕ".contains(sign);
    text.starts_with(['=', '+', '-', '@'])
        || (text.starts_with(|sign: char| sign.is_ascii_digit())
            && text.chars().all(is_numeric)
            && !text.ends_with(char::is_alphabetic))
}

#[derive(Clone, Debug)]
pub struct Spreadsheet {
    /// Used to name the downloaded file.
    pub title: String,
    /// The first row is the header.
    pub(super) rows: Vec<Vec<Field>>,
}

impl Spreadsheet {
    /// As Excel expects it under Russian settings: a byte order mark, `;` and decimal commas.
    pub fn csv(&self) -> Result<Vec<u8>> {
        let mut format = csv::WriterBuilder::new();
        format.delimiter(b';').terminator(csv::Terminator::CRLF);
        let mut writer = format.from_writer("\u{feff}".as_bytes().to_vec());
        for row in &self.rows {
            writer.write_record(row.iter().map(Field::for_csv)).map_err(Error::internal)?;
        }
        writer.into_inner().map_err(Error::internal)
    }

    pub fn xlsx(&self) -> Result<Vec<u8>> {
        self.workbook().map_err(Error::internal)
    }

    fn workbook(&self) -> std::result::Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        // The text format keeps a cell from turning into a formula when it is edited.
        let text_format = Format::new().set_num_format("@");
        let heading = text_format.clone().set_bold();
        for (row, fields) in (0..).zip(&self.rows) {
            let format = if row == 0 { &heading } else { &text_format };
            for (column, field) in (0..).zip(fields) {
                match field {
                    Field::Text(text) => {
                        sheet.write_string_with_format(row, column, text, format)?
                    }
                    Field::Number(number) => sheet.write_number(row, column, *number)?,
                    Field::Empty => continue,
                };
            }
        }
        sheet.set_freeze_panes(1, 2)?.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
        workbook.save_to_buffer()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use calamine::{Data, Reader, Xlsx};

    use super::*;

    const TEXTS: [&str; 7] = ["=1+1", "@Ёж", "О\"Нил;\nЭва", "7-1", "007", "7Е", "Иванов"];

    fn table() -> Spreadsheet {
        let mut row: Vec<_> = TEXTS.map(|text| Field::Text(text.to_owned())).into();
        row.extend([Field::Empty, Field::number(Some(100.0 / 3.0))]);
        Spreadsheet { title: String::new(), rows: vec![row] }
    }

    #[test]
    fn in_csv_each_text_is_one_cell_that_excel_leaves_alone() {
        let expected = "\u{feff}'=1+1;'@Ёж;\"О\"\"Нил;\nЭва\";'7-1;'007;7Е;Иванов;;33,33\r\n";
        assert_eq!(String::from_utf8(table().csv().unwrap()).unwrap(), expected);
    }

    #[test]
    fn in_xlsx_texts_are_unchanged_and_numbers_are_numbers() {
        let mut book = Xlsx::new(Cursor::new(table().xlsx().unwrap())).unwrap();
        let cells = book.worksheet_range_at(0).unwrap().unwrap();
        let mut expected: Vec<_> = TEXTS.map(|text| Data::String(text.to_owned())).into();
        expected.extend([Data::Empty, Data::Float(33.33)]);
        assert_eq!(cells.rows().next().unwrap(), expected);
    }
}
