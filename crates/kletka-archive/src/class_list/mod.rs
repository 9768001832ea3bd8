//! Reads a class list: pasted text, CSV or a workbook, as people and electronic registers write it.
//!
//! `file` turns the bytes into tables. In each table, `layout` finds the columns that may hold
//! names, from the header or else from the cells' contents. `reading` extracts a list for each
//! layout, and `pupil_rows` decides which rows are pupils. If several different lists result, the
//! user is asked to choose. A list also keeps its other rows, so that the teacher can review and
//! override each decision. `process` runs all of this in a child process.

mod file;
mod header;
mod layout;
mod markup;
mod name;
mod process;
mod pupil_rows;
mod reading;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

use std::collections::HashSet;

use kletka_kit::Message;
use serde::{Deserialize, Serialize};

use self::layout::Layout;
pub use self::process::{read, run_if_reader};
use self::table::Table;

pub const MAX_BYTES: usize = 2 << 20;
pub const MAX_PUPILS: usize = 1000;
const NAMES_SHOWN_PER_CHOICE: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassList {
    /// Every row that is not blank, in the list's order.
    pub rows: Vec<ListRow>,
    /// What the teacher should check in the preview.
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListRow {
    /// The row's number in the file, from 1. Names that share one line are numbered along it.
    pub number: usize,
    /// As "Surname Name Patronymic". A left-out row has one too, in case the teacher includes it.
    pub name: String,
    /// The start of the whole row.
    pub text: String,
    pub is_pupil: bool,
}

impl ClassList {
    /// The pupils' names. A name that two pupils share appears twice.
    pub fn names(&self) -> Vec<String> {
        self.pupils().map(|row| row.name.clone()).collect()
    }

    pub fn pupils(&self) -> impl Iterator<Item = &ListRow> {
        self.rows.iter().filter(|row| row.is_pupil)
    }

    pub fn left_out(&self) -> impl Iterator<Item = &ListRow> {
        self.rows.iter().filter(|row| !row.is_pupil)
    }

    /// Overrules what was decided about a row.
    pub fn switch(&mut self, number: usize, is_pupil: bool) -> Result<(), Message> {
        let row = self.rows.iter_mut().find(|row| row.number == number);
        let no_such_row = || Message::new("class-list-no-such-row").with("row", number);
        row.ok_or_else(no_such_row)?.is_pupil = is_pupil;
        Ok(())
    }
}

/// Why there is no single list: a question with `choices`, or an error if `choices` is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unclear {
    pub message: Message,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// One way to read a table as a list of pupils.
struct Reading<'a> {
    table: &'a Table,
    layout: Layout,
    list: ClassList,
}

fn too_many_pupils() -> Message {
    Message::new("class-list-too-many").with("most", MAX_PUPILS)
}

/// `pick` is the number of the user's [`Choice`], from 1.
fn read_in_this_process(bytes: &[u8], pick: Option<usize>) -> Result<ClassList, Unclear> {
    let tables = file::tables(bytes)?;
    let mut found = readings(&tables);
    let picked = pick.and_then(|pick| pick.checked_sub(1));
    let list = match (found.len(), picked) {
        (0, _) => return Err(why_no_names(&tables).into()),
        (1, _) => found.remove(0).list,
        (count, Some(index)) if index < count => found.remove(index).list,
        _ => return Err(question(&found)),
    };
    if list.pupils().count() > MAX_PUPILS {
        return Err(too_many_pupils().into());
    }
    if list.pupils().any(|row| name::is_garbled(&row.name)) {
        return Err(Message::new("class-list-garbled").into());
    }
    Ok(list)
}

/// The different lists that these tables can be read as.
fn readings(tables: &[Table]) -> Vec<Reading<'_>> {
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    for table in tables {
        for layout in layout::find(table) {
            for list in reading::lists(table, &layout) {
                if seen.insert(list.names()) {
                    found.push(Reading { table, layout: layout.clone(), list });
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

fn question(found: &[Reading]) -> Unclear {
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
        found.iter().zip(1..).map(|(Reading { table, layout, list }, number): (_, usize)| {
            let shown = list.pupils().take(NAMES_SHOWN_PER_CHOICE).map(|row| row.name.as_str());
            let label = Message::new("class-list-choice")
                .with("columns", layout.column_names())
                .with("names", shown.collect::<Vec<_>>().join(", "))
                .with("count", list.pupils().count());
            let on_sheet =
                Message::new("class-list-choice-on-sheet").quoting("sheet", &table.sheet);
            let label = if is_one_table { label } else { on_sheet.with("choice", label) };
            Choice { pick: number.to_string(), label }
        });
    Unclear { message, choices: choices.collect() }
}
