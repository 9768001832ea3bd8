//! Where in a table the names may be.

use std::collections::HashSet;

use super::file::{READ_COLUMNS, Row, Table};
use super::header::{self, Part};
use super::name;

/// A column with so many cells and only two values in them holds something like the sex.
const ROWS_TO_SHOW_VARIETY: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Their cells are joined in this order.
    pub columns: Vec<usize>,
    /// An index into the table's rows.
    pub header: Option<usize>,
    /// Whether the surname comes last, if the header says.
    pub is_reversed: Option<bool>,
    /// The one row is the whole list, as in names typed with commas between them.
    pub is_across: bool,
}

impl Layout {
    fn of(columns: Vec<usize>) -> Self {
        Self { columns, header: None, is_reversed: None, is_across: false }
    }

    /// As a spreadsheet names them: `B+C`.
    pub fn column_names(&self) -> String {
        let letters = self.columns.iter().filter_map(|&column| ('A'..='Z').nth(column));
        letters.map(String::from).collect::<Vec<_>>().join("+")
    }
}

pub fn find(table: &Table) -> Vec<Layout> {
    match (header_row(table), &table.rows[..]) {
        (Some(index), _) => from_header(table, index),
        (None, [row]) if row.filled().count() > 1 && row.filled().all(is_whole_name) => {
            vec![Layout { is_across: true, ..Layout::of((0..row.cells.len()).collect()) }]
        }
        (None, rows) => from_cells(rows),
    }
}

fn is_whole_name(cell: &str) -> bool {
    let bare = name::bare(cell);
    name::is_name_like(&bare) && name::word_count(&bare) > 1
}

fn parts(row: &Row) -> Vec<(Part, usize)> {
    let cells = row.cells.iter().enumerate();
    cells.filter_map(|(column, cell)| Some((header::part(cell)?, column))).collect()
}

fn header_row(table: &Table) -> Option<usize> {
    let has_heading = |row: &Row| !parts(row).is_empty();
    let first = table.rows.iter().position(has_heading)?;
    // Of a header in two rows the lower is the more exact, and a title may look like a header too.
    let further = table.rows[first + 1..].iter().take_while(|row| has_heading(row)).count();
    Some(first + further)
}

fn from_header(table: &Table, index: usize) -> Vec<Layout> {
    let (heading, body) = (&table.rows[index], &table.rows[index + 1..]);
    // One person's columns. A part that comes again begins another's.
    let mut people: Vec<Vec<(Part, usize)>> = Vec::new();
    for (part, column) in parts(heading) {
        let is_whole = |part| part <= Part::WholeReversed;
        let clashes = |&(known, _): &(Part, usize)| {
            known == part || is_whole(part) || is_whole(known) && part != Part::Patronymic
        };
        match people.last_mut().filter(|person| !person.iter().any(clashes)) {
            Some(person) => person.push((part, column)),
            None => people.push(vec![(part, column)]),
        }
    }
    let layouts = people.into_iter().filter_map(|mut person| {
        person.sort_unstable();
        let mut columns: Vec<usize> = person.iter().map(|&(_, column)| column).collect();
        let is_reversed = match person[..] {
            [(Part::Patronymic, _)] => return None,
            [(Part::WholeReversed, _)] => Some(true),
            [(Part::Surname, _), ..] => Some(false),
            // The surnames stand under a heading that we do not know.
            [(Part::Given, at @ 1..), ..]
                if look(body, at) == Look::Words && look(body, at - 1) == Look::Words =>
            {
                columns.insert(0, at - 1);
                None
            }
            _ => None,
        };
        if let [only] = columns[..]
            && look(body, only) != Look::WholeNames
        {
            // A heading that is merged over two or three columns stands in the first.
            let is_under = |&it: &usize| heading.cell(it).is_empty() && look(body, it).is_part();
            columns.extend((only + 1..only + 3).take_while(is_under));
        }
        Some(Layout { header: Some(index), is_reversed, ..Layout::of(columns) })
    });
    let mut layouts: Vec<Layout> = layouts.collect();
    // "Ученик" may stand over numbers, beside the real names.
    let has_names = |it: &Layout| look(body, it.columns[0]) != Look::Other;
    if layouts.iter().any(has_names) {
        layouts.retain(has_names);
    }
    layouts
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    WholeNames,
    Words,
    Patronymics,
    Other,
}

impl Look {
    fn is_part(self) -> bool {
        matches!(self, Self::Words | Self::Patronymics)
    }
}

fn look(rows: &[Row], column: usize) -> Look {
    let cells = rows.iter().map(|row| name::bare(row.cell(column)));
    let cells = cells.filter(|cell| !name::is_placeholder(cell) && !header::is_official(cell));
    let cells: Vec<String> = cells.collect();
    let names: Vec<&str> =
        cells.iter().map(String::as_str).filter(|it| name::is_name_like(it)).collect();
    let most =
        |test: &dyn Fn(&str) -> bool| 2 * names.iter().filter(|it| test(it)).count() > names.len();
    let variety = names.iter().collect::<HashSet<_>>().len();
    if names.is_empty() || 2 * names.len() < cells.len() {
        Look::Other
    } else if most(&|it| name::is_patronymic(it) && name::word_count(it) == 1) {
        Look::Patronymics
    } else if names.len() >= ROWS_TO_SHOW_VARIETY && variety <= 2 {
        Look::Other
    } else if most(&|it| name::word_count(it) > 1) {
        Look::WholeNames
    } else {
        Look::Words
    }
}

fn from_cells(rows: &[Row]) -> Vec<Layout> {
    let mut looks: Vec<Look> = (0..READ_COLUMNS).map(|column| look(rows, column)).collect();
    // A title or a remark must not pass for a column of names.
    let height = |column: usize| rows.iter().filter(|row| !row.cell(column).is_empty()).count();
    let tallest = (0..READ_COLUMNS).filter(|&it| looks[it] != Look::Other).map(height).max();
    for (column, look) in looks.iter_mut().enumerate() {
        if *look != Look::Patronymics && 2 * height(column) <= tallest.unwrap_or(0) {
            *look = Look::Other;
        }
    }
    let mut found: Vec<Vec<usize>> = Vec::new();
    for at in 0..READ_COLUMNS {
        let width = match looks[at..] {
            [Look::Words, Look::Words, Look::Patronymics, ..]
            | [Look::Words, Look::Patronymics, Look::Words, ..] => 3,
            [Look::Words, Look::Words, ..] | [Look::WholeNames, Look::Patronymics, ..] => 2,
            // A surname, and then a name with a patronymic.
            [Look::Words, Look::WholeNames, ..] if has_no_surnames(rows, at + 1) => 2,
            [Look::WholeNames, ..] => 1,
            _ => continue,
        };
        let is_inside = |known: &Vec<usize>| known.contains(&(at + width - 1));
        // Three columns with a patronymic are a name; what overlaps them is not.
        let overlaps_three = |known: &Vec<usize>| known.len() == 3 && known.contains(&at);
        if found.last().is_some_and(|known| is_inside(known) || overlaps_three(known)) {
            continue;
        }
        found.retain(|known| width < 3 || !known.contains(&at));
        found.push((at..at + width).collect());
    }
    if found.is_empty() && rows.len() > 1 {
        // Surnames alone.
        found.extend((0..READ_COLUMNS).filter(|&it| looks[it] == Look::Words).map(|it| vec![it]));
    }
    found.into_iter().map(Layout::of).collect()
}

fn has_no_surnames(rows: &[Row], column: usize) -> bool {
    let cells = rows.iter().map(|row| row.cell(column));
    2 * cells.filter(|it| name::word_count(it) == 2 && name::is_patronymic(it)).count() > rows.len()
}
