//! Tables in markup: HTML (which some electronic registers export as an "Excel file"), Excel's XML,
//! and OpenDocument. They differ mostly in their tag names.
//!
//! Only rows and cells matter, so no tree is built, and tags need not be closed.

use std::cell::RefCell;
use std::collections::HashSet;

use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{
    BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer,
};
use kletka_kit::Message;

use super::table::{READ_COLUMNS, Table};
use crate::text::one_line;

pub fn has_table(text: &str) -> bool {
    let text = text.trim_start().to_ascii_lowercase();
    text.starts_with('<') && (text.contains("<table") || text.contains("<ss:table"))
}

/// A table for each visible sheet. All the tables of a web page are joined into one.
pub fn tables(text: &str) -> Result<Vec<Table>, Message> {
    let input = BufferQueue::default();
    input.push_back(text.into());
    let tokenizer = Tokenizer::new(Sink::default(), Default::default());
    // The tokenizer pauses only if the sink asks to run a script, which ours never does.
    let _ = tokenizer.feed(&input);
    tokenizer.end();
    let Reader { tables, refusal, .. } = tokenizer.sink.0.into_inner();
    refusal.map_or(Ok(tables), Err)
}

#[derive(Default)]
struct Sink(RefCell<Reader>);

impl TokenSink for Sink {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let mut reader = self.0.borrow_mut();
        if reader.refusal.is_none() {
            reader.refusal = reader.read_token(&token).err();
        }
        match token {
            Token::TagToken(tag)
                if opens_element(&tag) && matches!(&*tag.name, "script" | "style") =>
            {
                TokenSinkResult::RawData(RawKind::Rawtext)
            }
            _ => TokenSinkResult::Continue,
        }
    }

    /// Makes the tokenizer read `<![CDATA[…]]>` as text, as in XML.
    fn adjusted_current_node_present_but_not_in_html_namespace(&self) -> bool {
        true
    }
}

#[derive(Default)]
struct Reader {
    tables: Vec<Table>,
    refusal: Option<Message>,
    row_number: usize,
    /// Greater than `row_number` if one row element stands for several identical rows.
    last_repeated_row: usize,
    next_column: usize,
    /// For each column, the last row that a merged cell from above takes up.
    covered_to_row: [usize; READ_COLUMNS],
    cell: Option<OpenCell>,
    /// The element that is being passed over: a script, a cell's comment or a hidden sheet.
    skipped_element: Option<String>,
    /// OpenDocument hides a sheet through its style.
    hiding_styles: HashSet<String>,
    last_style: String,
}

struct OpenCell {
    /// More than one column if one cell element stands for several identical cells.
    columns: std::ops::Range<usize>,
    text: String,
}

impl Reader {
    fn read_token(&mut self, token: &Token) -> Result<(), Message> {
        if let Some(name) = &self.skipped_element {
            if matches!(token, Token::TagToken(tag) if tag.kind == TagKind::EndTag && *tag.name == **name)
            {
                self.skipped_element = None;
            }
            return Ok(());
        }
        match token {
            Token::TagToken(tag) if tag.kind == TagKind::StartTag => self.start_element(tag)?,
            Token::TagToken(tag) => match without_prefix(&tag.name) {
                "td" | "th" | "cell" | "table-cell" => self.end_cell()?,
                "table" => self.end_row()?,
                _ => {}
            },
            Token::CharacterTokens(text) => self.append_to_cell(text),
            Token::EOFToken => self.end_row()?,
            _ => {}
        }
        Ok(())
    }

    fn start_element(&mut self, tag: &Tag) -> Result<(), Message> {
        let name = without_prefix(&tag.name);
        let is_hidden_sheet = name == "table"
            && attribute(tag, "style-name").is_some_and(|it| self.hiding_styles.contains(it));
        let is_not_cell_text = matches!(&*tag.name, "script" | "style" | "office:annotation");
        if opens_element(tag) && (is_hidden_sheet || is_not_cell_text || name == "comment") {
            self.skipped_element = Some(tag.name.to_string());
            return Ok(());
        }
        match name {
            "worksheet" => self.start_sheet(tag)?,
            "table" if &*tag.name == "table:table" => self.start_sheet(tag)?,
            "table" => {
                self.end_row()?;
                self.covered_to_row.fill(0);
            }
            "tr" | "row" | "table-row" => self.start_row(tag)?,
            "td" | "th" | "cell" | "table-cell" | "covered-table-cell" => self.start_cell(tag)?,
            "br" | "p" | "div" | "line-break" | "tab" => self.append_to_cell(" "),
            "s" if &*tag.name == "text:s" => self.append_to_cell(" "),
            "style" => attribute(tag, "name").unwrap_or_default().clone_into(&mut self.last_style),
            "table-properties" if attribute(tag, "display") == Some("false") => {
                self.hiding_styles.insert(self.last_style.clone());
            }
            _ => {}
        }
        Ok(())
    }

    fn start_sheet(&mut self, tag: &Tag) -> Result<(), Message> {
        self.end_row()?;
        self.tables.push(Table::new(attribute(tag, "name").unwrap_or_default()));
        (self.row_number, self.last_repeated_row) = (0, 0);
        self.covered_to_row.fill(0);
        Ok(())
    }

    fn start_row(&mut self, tag: &Tag) -> Result<(), Message> {
        self.end_row()?;
        self.row_number = (self.row_number + 1).max(number_attribute(tag, "index").unwrap_or(0));
        let repeats = number_attribute(tag, "number-rows-repeated").unwrap_or(1);
        self.last_repeated_row = self.row_number + repeats - 1;
        self.next_column = 0;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), Message> {
        self.end_cell()?;
        if let Some(table) = self.tables.last_mut() {
            table.fill_down(self.row_number, self.last_repeated_row)?;
        }
        self.row_number = self.last_repeated_row;
        Ok(())
    }

    fn start_cell(&mut self, tag: &Tag) -> Result<(), Message> {
        self.end_cell()?;
        // HTML counts the cell itself in a span, and Excel counts only the cells that join it.
        let span = |html, excel| {
            number_attribute(tag, html).or(number_attribute(tag, excel).map(|more| more + 1))
        };
        let width = span("colspan", "mergeacross").unwrap_or(1);
        let height = span("rowspan", "mergedown").unwrap_or(1);
        let repeats = number_attribute(tag, "number-columns-repeated").unwrap_or(1);

        let mut column = self.next_column;
        while self.covered_to_row.get(column).is_some_and(|&row| row >= self.row_number.max(1)) {
            column += 1;
        }
        let column = number_attribute(tag, "index").map_or(column, |index| index - 1);
        for covered in self.covered_to_row.iter_mut().skip(column).take(width) {
            *covered = self.row_number + height - 1;
        }
        self.next_column = column + width.max(repeats);
        let columns = column..(column + repeats).min(READ_COLUMNS);
        self.cell = Some(OpenCell { columns, text: String::new() });
        Ok(())
    }

    fn append_to_cell(&mut self, text: &str) {
        if let Some(cell) = &mut self.cell {
            cell.text += text;
        }
    }

    fn end_cell(&mut self) -> Result<(), Message> {
        let Some(OpenCell { mut columns, text }) = self.cell.take() else { return Ok(()) };
        if self.tables.is_empty() {
            self.tables.push(Table::new(""));
        }
        let (last, text) = (self.tables.len() - 1, one_line(&text));
        columns.try_for_each(|column| self.tables[last].put(self.row_number, column, &text))
    }
}

fn opens_element(tag: &Tag) -> bool {
    tag.kind == TagKind::StartTag && !tag.self_closing
}

fn without_prefix(name: &str) -> &str {
    name.rsplit_once(':').map_or(name, |(_, local)| local)
}

/// The tokenizer gives names in lower case.
fn attribute<'a>(tag: &'a Tag, name: &str) -> Option<&'a str> {
    let found = tag.attrs.iter().find(|it| without_prefix(&it.name.local) == name)?;
    Some(&found.value)
}

/// Only a number from 1 that fits in 32 bits, so that sums of them cannot overflow.
fn number_attribute(tag: &Tag, name: &str) -> Option<usize> {
    let number: u32 = attribute(tag, name)?.trim().parse().ok()?;
    (number > 0).then_some(number as usize)
}
