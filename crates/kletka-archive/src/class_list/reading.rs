//! Extracts a list of names from a table's rows, using one layout.

use std::collections::{BTreeSet, HashSet};

use kletka_kit::Message;

use super::layout::Layout;
use super::pupil_rows::{self, NamedRow};
use super::table::{Row, Table};
use super::{ClassList, ListRow, header, name};
use crate::text::fold;

const MAX_NOTES: usize = 20;

/// Returns no list if there are no pupils, two if it is unclear whether surnames come first or
/// last, and otherwise one.
pub fn lists(table: &Table, layout: &Layout) -> Vec<ClassList> {
    let list = match &table.rows[..] {
        [row] if layout.is_across => read_across(row),
        _ => read_down(table, layout),
    };
    let count = |is_surname_last| {
        list.pupils().filter(|it| name::is_reversed(&it.name) == Some(is_surname_last)).count()
    };
    let (surname_first_count, surname_last_count, pupils) =
        (count(false), count(true), list.pupils().count());
    let mut reordered = list.clone();
    reordered.notes.insert(0, Message::new("class-list-turned"));
    for row in &mut reordered.rows {
        row.name = name::surname_first(&row.name);
    }
    let lists = match layout.is_reversed {
        _ if pupils == 0 => Vec::new(),
        Some(true) if surname_first_count <= surname_last_count => vec![reordered],
        Some(_) => vec![list],
        None if surname_last_count <= surname_first_count => vec![list],
        None if surname_first_count == 0 && 2 * surname_last_count >= pupils => vec![reordered],
        None => vec![list, reordered],
    };
    lists.into_iter().map(with_final_notes).collect()
}

fn read_across(row: &Row) -> ClassList {
    let pupil = |(cell, number)| list_row(number, &name::bare(cell), cell, true);
    ClassList { rows: row.filled().zip(1..).map(pupil).collect(), notes: Vec::new() }
}

fn read_down(table: &Table, layout: &Layout) -> ClassList {
    let named = |row| NamedRow { row, name: name_in(row, layout) };
    let rows: Vec<NamedRow> = table.rows.iter().map(named).collect();
    let body_start = layout.header.map_or(0, |index| index + 1);
    let mut are_pupils = vec![false; body_start];
    are_pupils.extend(pupil_rows::find(&rows[body_start..], layout));

    let pupils = || rows.iter().zip(&are_pupils).filter(|(_, is_pupil)| **is_pupil).map(|it| it.0);
    let has_full_names =
        2 * pupils().filter(|it| name::word_count(&it.name) > 1).count() > pupils().count();
    let mut notes = Vec::new();
    for NamedRow { row, name } in pupils() {
        let lacks_surname = row.cell(layout.columns[0]).is_empty();
        let is_one_word = has_full_names && name::word_count(name) == 1;
        if lacks_surname || is_one_word || !name::is_name_like(name) {
            let note = Message::new("class-list-odd-name").with("row", row.number);
            notes.push(note.quoting("name", name));
        }
    }
    notes.extend(note_on_several_classes(table, layout));

    let rows = rows.iter().zip(&are_pupils).map(|(NamedRow { row, name }, &is_pupil)| {
        list_row(row.number, name, &row.filled().collect::<Vec<_>>().join(" "), is_pupil)
    });
    ClassList { rows: rows.collect(), notes }
}

fn name_in(row: &Row, layout: &Layout) -> String {
    let cells = layout.columns.iter().map(|&column| row.cell(column));
    let cells: Vec<&str> = cells.filter(|cell| !name::is_placeholder(cell)).collect();
    name::bare(&cells.join(" "))
}

fn list_row(number: usize, name: &str, text: &str, is_pupil: bool) -> ListRow {
    // A pupil's name may have been typed in the wrong column.
    let name = if name.is_empty() { name::bare(text) } else { name.to_owned() };
    let truncated = |text: &str| text.chars().take(name::MAX_CHARS).collect::<String>();
    ListRow {
        number,
        name: name::in_usual_case(&truncated(&name)),
        text: truncated(text),
        is_pupil,
    }
}

fn note_on_several_classes(table: &Table, layout: &Layout) -> Option<Message> {
    let (heading, body) = table.rows[layout.header?..].split_first()?;
    let column = heading.cells.iter().position(|cell| header::is_class_heading(cell))?;
    let cells = body.iter().map(|row| row.cell(column));
    let classes: BTreeSet<&str> =
        cells.filter(|cell| !cell.is_empty() && !header::is_class_heading(cell)).collect();
    let classes = Vec::from_iter(classes);
    let note = Message::new("class-list-several-classes").quoting("classes", &classes.join(", "));
    (classes.len() > 1).then_some(note)
}

/// Adds a note for each name that pupils share, and limits the number of notes.
fn with_final_notes(mut list: ClassList) -> ClassList {
    let (mut seen, mut noted) = (HashSet::new(), HashSet::new());
    for name in &list.names() {
        if !seen.insert(fold(name)) && noted.insert(fold(name)) {
            list.notes.push(Message::new("class-list-namesakes").with("name", name));
        }
    }
    if list.notes.len() > MAX_NOTES {
        let count = list.notes.drain(MAX_NOTES..).count();
        list.notes.push(Message::new("class-list-more-notes").with("count", count));
    }
    list
}
