//! Finds the columns of a class list that may hold pupils' names, by its header or by its cells.

use std::collections::{BTreeMap, HashSet};

use super::header::{self, Part};
use super::name;
use super::table::{READ_COLUMNS, Row, Table};

/// A column with at least this many cells but only two distinct values holds something like gender,
/// not names.
const ROWS_TO_SHOW_VARIETY: usize = 6;
/// Limited because checking each possible header reads the whole table.
const MAX_HEADERS_TRIED: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The columns that make up a name, in the order in which their cells are joined.
    pub columns: Vec<usize>,
    /// The header's last row, as an index into the table's rows.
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
    match (find_header(&table.rows), &table.rows[..]) {
        (Some(header), _) => from_header(table, header),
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

struct Header {
    /// An index into the table's rows.
    last_row: usize,
    /// What each column of names holds.
    parts: BTreeMap<usize, Part>,
}

fn parts(row: &Row) -> BTreeMap<usize, Part> {
    let cells = row.cells.iter().enumerate();
    cells.filter_map(|(column, cell)| Some((column, header::part(cell)?))).collect()
}

fn find_header(rows: &[Row]) -> Option<Header> {
    let starts = (0..rows.len()).filter(|&index| !parts(&rows[index]).is_empty());
    let headers: Vec<Header> =
        starts.take(MAX_HEADERS_TRIED).map(|first_row| header_from(rows, first_row)).collect();
    // A remark such as "сменила фамилию" has a heading's word too, but no names below it.
    let has_names = |header: &Header| {
        let body = &rows[header.last_row + 1..];
        header.parts.keys().any(|&column| column_kind(body, column) != ColumnKind::Other)
    };
    let has_whole_name_above = |header: &Header| {
        rows[..=header.last_row].iter().flat_map(Row::filled).any(|cell| {
            is_whole_name(cell) && name::is_capitalised(cell) && header::part(cell).is_none()
        })
    };
    let best = headers.iter().position(has_names);
    let best = best.or_else(|| headers.iter().position(|it| !has_whole_name_above(it)))?;
    headers.into_iter().nth(best)
}

/// Merges a header of several rows. Lower rows are more specific, so they take precedence.
fn header_from(rows: &[Row], first_row: usize) -> Header {
    let mut found = Header { last_row: first_row, parts: parts(&rows[first_row]) };
    for pair in rows[first_row..].windows(2) {
        let (upper, lower) = (&pair[0], &pair[1]);
        let mut lower_parts = parts(lower);
        let is_title = upper.filled().count() == 1;
        let is_heading =
            |column: &usize| lower_parts.contains_key(column) || lower.cell(*column).is_empty();
        if lower_parts.is_empty() || !is_title && !found.parts.keys().all(is_heading) {
            break;
        }
        found.last_row += 1;
        if is_title {
            found.parts = lower_parts;
            continue;
        }
        lower_parts.retain(|&column, part| {
            // A merged heading stands in the first of its columns.
            let above = (0..=column).map(|it| upper.cell(it)).rfind(|cell| !cell.is_empty());
            // "ученика" under "Фамилия" only ends the phrase.
            let adds_nothing = *part == Part::Whole && found.parts.contains_key(&column);
            !above.is_some_and(header::is_about_somebody_else) && !adds_nothing
        });
        found.parts.extend(lower_parts);
    }
    found
}

fn from_header(table: &Table, Header { last_row: index, parts }: Header) -> Vec<Layout> {
    let (heading, body) = (&table.rows[index], &table.rows[index + 1..]);
    // Group the columns by person. A repeated name part starts the next person's columns.
    let mut people: Vec<Vec<(Part, usize)>> = Vec::new();
    for (column, part) in parts {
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
            // The previous column probably holds surnames under an unrecognised heading.
            [(Part::Given, at @ 1..), ..]
                if column_kind(body, at) == ColumnKind::SingleWords
                    && column_kind(body, at - 1) == ColumnKind::SingleWords =>
            {
                columns.insert(0, at - 1);
                None
            }
            _ => None,
        };
        if let [only] = columns[..]
            && column_kind(body, only) != ColumnKind::WholeNames
        {
            // A heading that is merged over two or three columns stands in the first.
            let is_under =
                |&it: &usize| heading.cell(it).is_empty() && column_kind(body, it).is_name_part();
            columns.extend((only + 1..only + 3).take_while(is_under));
        }
        Some(Layout { header: Some(index), is_reversed, ..Layout::of(columns) })
    });
    let mut layouts: Vec<Layout> = layouts.collect();
    // A heading such as "Ученик" may be over a column of numbers, next to the real names.
    let has_names = |it: &Layout| column_kind(body, it.columns[0]) != ColumnKind::Other;
    if layouts.iter().any(has_names) {
        layouts.retain(has_names);
    }
    layouts
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ColumnKind {
    WholeNames,
    SingleWords,
    Patronymics,
    Other,
}

impl ColumnKind {
    fn is_name_part(self) -> bool {
        matches!(self, Self::SingleWords | Self::Patronymics)
    }
}

fn column_kind(rows: &[Row], column: usize) -> ColumnKind {
    let cells = rows.iter().map(|row| name::bare(row.cell(column)));
    let cells =
        cells.filter(|cell| !name::is_placeholder(cell) && !header::is_title_or_footer(cell));
    let cells: Vec<String> = cells.collect();
    let names: Vec<&str> =
        cells.iter().map(String::as_str).filter(|it| name::is_name_like(it)).collect();
    let most_names_are =
        |test: &dyn Fn(&str) -> bool| 2 * names.iter().filter(|it| test(it)).count() > names.len();
    let distinct_names = names.iter().collect::<HashSet<_>>().len();
    if names.is_empty() || 2 * names.len() < cells.len() {
        ColumnKind::Other
    } else if most_names_are(&|it| name::is_patronymic(it) && name::word_count(it) == 1) {
        ColumnKind::Patronymics
    } else if names.len() >= ROWS_TO_SHOW_VARIETY && distinct_names <= 2 {
        ColumnKind::Other
    } else if most_names_are(&|it| name::word_count(it) > 1) {
        ColumnKind::WholeNames
    } else {
        ColumnKind::SingleWords
    }
}

fn from_cells(rows: &[Row]) -> Vec<Layout> {
    let mut kinds: Vec<ColumnKind> =
        (0..READ_COLUMNS).map(|column| column_kind(rows, column)).collect();
    // A title or a remark must not pass for a column of names.
    let filled_count =
        |column: usize| rows.iter().filter(|row| !row.cell(column).is_empty()).count();
    let most_filled =
        (0..READ_COLUMNS).filter(|&it| kinds[it] != ColumnKind::Other).map(filled_count).max();
    for (column, kind) in kinds.iter_mut().enumerate() {
        if *kind != ColumnKind::Patronymics && 2 * filled_count(column) <= most_filled.unwrap_or(0)
        {
            *kind = ColumnKind::Other;
        }
    }
    let mut found: Vec<Vec<usize>> = Vec::new();
    for at in 0..READ_COLUMNS {
        let width = match kinds[at..] {
            [ColumnKind::SingleWords, ColumnKind::SingleWords, ColumnKind::Patronymics, ..]
            | [ColumnKind::SingleWords, ColumnKind::Patronymics, ColumnKind::SingleWords, ..] => 3,
            [ColumnKind::SingleWords, ColumnKind::SingleWords, ..]
            | [ColumnKind::WholeNames, ColumnKind::Patronymics, ..] => 2,
            // A surname, and then a name with a patronymic.
            [ColumnKind::SingleWords, ColumnKind::WholeNames, ..]
                if holds_given_names_with_patronymics(rows, at + 1) =>
            {
                2
            }
            [ColumnKind::WholeNames, ..] => 1,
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
        found.extend(
            (0..READ_COLUMNS).filter(|&it| kinds[it] == ColumnKind::SingleWords).map(|it| vec![it]),
        );
    }
    found.into_iter().map(Layout::of).collect()
}

fn holds_given_names_with_patronymics(rows: &[Row], column: usize) -> bool {
    let cells = rows.iter().map(|row| row.cell(column));
    2 * cells.filter(|it| name::word_count(it) == 2 && name::is_patronymic(it)).count() > rows.len()
}
