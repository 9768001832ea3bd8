//! Follows a layout down a table's rows.

use std::collections::{BTreeSet, HashSet};

use kletka_kit::Message;

use super::file::{Row, Table};
use super::layout::Layout;
use super::{ClassList, header, name};
use crate::text::fold;

const MAX_NOTES: usize = 20;

/// No list, one, or two if the order of the words is in doubt.
pub fn lists(table: &Table, layout: &Layout) -> Vec<ClassList> {
    let mut list = match &table.rows[..] {
        [row] if layout.is_across => {
            ClassList { names: row.filled().map(name::bare).collect(), notes: Vec::new() }
        }
        _ => down(table, layout),
    };
    list.names = list.names.iter().map(|it| name::in_usual_case(it)).collect();
    let count = |way| list.names.iter().filter(|it| name::is_reversed(it) == Some(way)).count();
    let (usual, reversed) = (count(false), count(true));
    let mut turned = list.clone();
    turned.notes.insert(0, Message::new("class-list-turned"));
    turned.names = list.names.iter().map(|it| name::surname_first(it)).collect();
    let lists = match layout.is_reversed {
        _ if list.names.is_empty() => Vec::new(),
        Some(true) if usual <= reversed => vec![turned],
        Some(_) => vec![list],
        None if reversed <= usual => vec![list],
        None if usual == 0 && 2 * reversed >= list.names.len() => vec![turned],
        None => vec![list, turned],
    };
    lists.into_iter().map(with_remarks).collect()
}

fn down(table: &Table, layout: &Layout) -> ClassList {
    let joined = |row: &Row| {
        let cells = layout.columns.iter().map(|&column| row.cell(column));
        let cells: Vec<&str> = cells.filter(|cell| !name::is_placeholder(cell)).collect();
        name::bare(&cells.join(" "))
    };
    let body = &table.rows[layout.header.map_or(0, |index| index + 1)..];
    let rows: Vec<(&Row, String)> = body.iter().map(|row| (row, joined(row))).collect();
    // With no header, a title shows by being unlike the names below it.
    let likely = || rows.iter().filter(|(row, text)| !is_no_pupil(row, text, layout));
    let is_usual =
        2 * likely().filter(|(_, it)| name::is_capitalised(it)).count() > likely().count();
    let is_title = |text: &str| {
        layout.header.is_none()
            && (!text.chars().any(char::is_alphabetic) || is_usual && !name::is_capitalised(text))
            && name::is_reversed(text).is_none()
    };
    let mut list = ClassList { names: Vec::new(), notes: Vec::new() };
    for (row, text) in rows {
        let is_heading = layout.columns.iter().any(|&it| header::part(row.cell(it)).is_some());
        // Forms come with their rows and columns numbered.
        if is_heading || row.filled().all(|cell| cell.trim_end_matches('.').parse::<u16>().is_ok())
        {
            continue;
        }
        if is_no_pupil(row, &text, layout) || list.names.is_empty() && is_title(&text) {
            let content = row.filled().collect::<Vec<_>>().join(" ");
            let note = Message::new("class-list-skipped").with("row", row.number);
            list.notes.push(note.quoting("text", &content));
            continue;
        }
        let lacks_surname = row.cell(layout.columns[0]).is_empty();
        if lacks_surname || name::word_count(&text) == 1 && is_usual || !name::is_name_like(&text) {
            let note = Message::new("class-list-odd-name").with("row", row.number);
            list.notes.push(note.quoting("name", &text));
        }
        list.names.push(text);
    }
    list.notes.extend(several_classes(table, layout));
    list
}

fn is_no_pupil(row: &Row, text: &str, layout: &Layout) -> bool {
    // "Учитель:" stands where the pupils have their numbers, and "7 класс" may stand there too.
    let before = row.cells.iter().take(layout.columns[0]);
    let mut labels = before.filter(|cell| !cell.contains(|c: char| c.is_ascii_digit()));
    let is_signed = labels.any(|cell| cell.ends_with(':') || header::is_signature(cell));
    text.is_empty()
        || is_signed
        || header::is_official(text)
        || text.starts_with(|c: char| c.is_ascii_digit() || c == '#')
        || !name::is_short_enough(text)
}

fn several_classes(table: &Table, layout: &Layout) -> Option<Message> {
    let (heading, body) = table.rows[layout.header?..].split_first()?;
    let column = heading.cells.iter().position(|cell| header::is_class_heading(cell))?;
    let cells = body.iter().map(|row| row.cell(column));
    let classes: BTreeSet<&str> =
        cells.filter(|cell| !cell.is_empty() && !header::is_class_heading(cell)).collect();
    let classes = Vec::from_iter(classes);
    let note = Message::new("class-list-several-classes").quoting("classes", &classes.join(", "));
    (classes.len() > 1).then_some(note)
}

fn with_remarks(mut list: ClassList) -> ClassList {
    let (mut seen, mut noted) = (HashSet::new(), HashSet::new());
    for name in &list.names {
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
