//! Reads a class list: pasted text, CSV or a workbook, as people and electronic registers write it.
//!
//! A file becomes tables (`file`). In each, `layout` finds the ways of reading names, from a header
//! if there is one and from the look of the cells if not, and `reading` follows each way down the
//! rows. One result is the list; several are a question. No row that might be a pupil is dropped
//! without a note.

mod file;
mod header;
mod layout;
mod markup;
mod name;
mod reading;
#[cfg(test)]
mod tests;

use kletka_kit::Message;

use self::file::Table;
use self::layout::Layout;

pub const MAX_BYTES: usize = 2 << 20;
pub const MAX_PUPILS: usize = 1000;
const SHOWN_NAMES: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    /// As "Surname Name Patronymic", in the list's order. Namesakes are there twice.
    pub names: Vec<String>,
    /// What to check in the preview.
    pub notes: Vec<Message>,
}

/// A question, or a refusal if there is nothing to choose from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unclear {
    pub message: Message,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// To give to [`read`] with the same bytes.
    pub pick: String,
    pub label: Message,
}

impl From<Message> for Unclear {
    fn from(message: Message) -> Self {
        Self { message, choices: Vec::new() }
    }
}

struct Found<'a> {
    table: &'a Table,
    layout: Layout,
    list: ClassList,
}

/// `pick` answers the question that the same bytes raised before. If they raise none, it is ignored.
pub fn read(bytes: &[u8], pick: Option<&str>) -> Result<ClassList, Unclear> {
    if bytes.len() > MAX_BYTES {
        return Err(Message::new("class-list-too-large").with("mib", MAX_BYTES >> 20).into());
    }
    let tables = file::tables(bytes)?;
    let mut found = readings(&tables);
    let picked = pick.and_then(|pick| pick.trim().parse::<usize>().ok()?.checked_sub(1));
    let list = match (found.len(), picked) {
        (0, _) => return Err(why_no_names(&tables).into()),
        (1, _) => found.remove(0).list,
        (count, Some(index)) if index < count => found.remove(index).list,
        _ => return Err(question(&found)),
    };
    if list.names.len() > MAX_PUPILS {
        return Err(Message::new("class-list-too-many").with("most", MAX_PUPILS).into());
    }
    if list.names.iter().any(|name| name::is_garbled(name)) {
        return Err(Message::new("class-list-garbled").into());
    }
    Ok(list)
}

/// The different lists that these tables can be read as.
fn readings(tables: &[Table]) -> Vec<Found<'_>> {
    let mut found: Vec<Found> = Vec::new();
    for table in tables {
        for layout in layout::find(table) {
            for list in reading::lists(table, &layout) {
                if found.iter().all(|known| known.list.names != list.names) {
                    found.push(Found { table, layout: layout.clone(), list });
                }
            }
        }
    }
    found
}

fn why_no_names(tables: &[Table]) -> Message {
    let mut cells =
        tables.iter().flat_map(|table| &table.rows).flat_map(|row| &row.cells).peekable();
    if cells.peek().is_none() {
        Message::new("class-list-empty")
    } else if cells.any(|cell| name::is_garbled(cell)) {
        Message::new("class-list-garbled")
    } else {
        Message::new("class-list-no-names")
    }
}

fn question(found: &[Found]) -> Unclear {
    let first = &found[0];
    let is_one_table = found.iter().all(|other| other.table.sheet == first.table.sheet);
    let message = if !is_one_table {
        Message::new("class-list-which-sheet")
    } else if found.iter().all(|other| other.layout == first.layout) {
        Message::new("class-list-which-order")
    } else {
        Message::new("class-list-which-column")
    };
    let choices =
        found.iter().zip(1..).map(|(Found { table, layout, list }, number): (_, usize)| {
            let shown = list.names.iter().take(SHOWN_NAMES).map(String::as_str);
            let label = Message::new("class-list-choice")
                .with("columns", layout.column_names())
                .with("names", shown.collect::<Vec<_>>().join(", "))
                .with("count", list.names.len());
            let on_sheet =
                Message::new("class-list-choice-on-sheet").quoting("sheet", &table.sheet);
            let label = if is_one_table { label } else { on_sheet.with("choice", label) };
            Choice { pick: number.to_string(), label }
        });
    Unclear { message, choices: choices.collect() }
}
