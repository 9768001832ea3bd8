//! Decides which rows of a class list are pupils, and which are titles, totals or remarks.
//!
//! No list of words could name every title, total and remark that a register prints. So the rule
//! is that a pupil's row is like the other rows: its name is written as theirs are, and it has the
//! number, date of birth or address that they have. A row that differs is taken only if it reads
//! like a surname, or stands among pupils.

use std::collections::HashSet;

use super::layout::Layout;
use super::table::{READ_COLUMNS, Row};
use super::{header, name};

/// Marks and percentages go no higher. A larger number is an identifier or a spreadsheet's date.
const MAX_MARK: f64 = 100.0;

/// A row, with the text of its name columns joined.
pub struct NamedRow<'a> {
    pub row: &'a Row,
    pub name: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Decision {
    Pupil,
    /// A pupil only if a certain pupil comes earlier, since titles and headers are above the list.
    PupilIfBelowOne,
    /// A pupil only if it is between two certain pupils, since totals are below the list.
    PupilIfBetweenTwo,
    NotPupil,
}

/// For each of the rows, whether it is a pupil.
pub fn find(rows: &[NamedRow], layout: &Layout) -> Vec<bool> {
    let candidates: Vec<&NamedRow> = rows.iter().filter(|it| !is_ruled_out(it, layout)).collect();
    let pattern = Pattern::of(&candidates, layout);
    let decisions: Vec<Decision> = rows.iter().map(|row| pattern.decide(row)).collect();
    let first = decisions.iter().position(|&it| it == Decision::Pupil);
    let last = decisions.iter().rposition(|&it| it == Decision::Pupil);
    let is_pupil = |(index, decision): (usize, Decision)| {
        let is_below_one = first.is_some_and(|first| first < index);
        match decision {
            Decision::Pupil => true,
            Decision::PupilIfBelowOne => is_below_one,
            Decision::PupilIfBetweenTwo => is_below_one && last.is_some_and(|last| index < last),
            Decision::NotPupil => false,
        }
    };
    decisions.into_iter().enumerate().map(is_pupil).collect()
}

/// Whether the row is certainly not a pupil, regardless of the other rows.
fn is_ruled_out(NamedRow { row, name }: &NamedRow, layout: &Layout) -> bool {
    let name_cells = layout.columns.iter().map(|&column| row.cell(column));
    let is_header = name_cells.filter(|it| !it.is_empty()).all(|it| header::part(it).is_some());
    // A label such as "Учитель:" comes before the name. Cells with digits ("7 класс") are not
    // labels.
    let before = row.cells.iter().take(layout.columns[0]);
    let mut labels = before.filter(|cell| !cell.contains(|c: char| c.is_ascii_digit()));
    let has_label = labels.any(|cell| cell.ends_with(':') || header::is_footer(cell));
    name.is_empty()
        || is_header
        || has_label
        || name.starts_with(|c: char| c.is_ascii_digit() || c == '#')
        || !name::is_short_enough(name)
}

/// What a cell beside a name holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Nothing,
    RowNumber,
    /// A date, an e-mail address, a telephone, an identifier or a class.
    Code,
    Words,
    Mark,
}

impl Content {
    fn of(row: &Row, column: usize, layout: &Layout) -> Self {
        let cell = row.cell(column);
        let number = cell.trim_end_matches(['.', ')', '%', ' ']).replace(',', ".").parse::<f64>();
        match number {
            _ if name::is_placeholder(cell) => Self::Nothing,
            Ok(number) if column < layout.columns[0] && number.fract() == 0.0 => Self::RowNumber,
            Ok(number) if number <= MAX_MARK => Self::Mark,
            _ if cell.contains(|c: char| c.is_ascii_digit() || c == '@') => Self::Code,
            _ => Self::Words,
        }
    }
}

/// A column that is filled in for most pupils. Marks do not count, because totals have them too.
struct DetailColumn {
    column: usize,
    content: Content,
    /// It has numbers or codes that differ from pupil to pupil.
    is_identifying: bool,
}

/// What most rows of the list have in common.
struct Pattern<'a> {
    layout: &'a Layout,
    /// Names are written like "Иванов Иван", with two capitals or more.
    is_capitalised: bool,
    details: Vec<DetailColumn>,
}

impl<'a> Pattern<'a> {
    fn of(rows: &[&NamedRow], layout: &'a Layout) -> Self {
        let is_typical =
            |it: &&&NamedRow| !name::is_sentence(&it.name) && !header::is_title_or_footer(&it.name);
        let typical: Vec<&&NamedRow> = rows.iter().filter(is_typical).collect();
        let capitalised = typical.iter().filter(|it| name::is_capitalised(&it.name)).count();
        let mut details = Vec::new();
        for column in (0..READ_COLUMNS).filter(|column| !layout.columns.contains(column)) {
            for content in [Content::RowNumber, Content::Code, Content::Words] {
                let holding =
                    typical.iter().filter(|it| Content::of(it.row, column, layout) == content);
                let cells: Vec<&str> = holding.map(|it| it.row.cell(column)).collect();
                // In a short list typed in capitals, the totals may be as many as the pupils.
                let is_half_numbered = content == Content::RowNumber
                    && cells.len() > 1
                    && 2 * cells.len() == typical.len();
                if 2 * cells.len() > typical.len() || is_half_numbered {
                    let varies = cells.iter().collect::<HashSet<_>>().len() > 1;
                    let is_identifying = varies && content != Content::Words;
                    details.push(DetailColumn { column, content, is_identifying });
                }
            }
        }
        Self {
            layout,
            is_capitalised: capitalised > 0 && 2 * capitalised >= typical.len(),
            details,
        }
    }

    fn decide(&self, named: &NamedRow) -> Decision {
        let NamedRow { row, name } = named;
        if is_ruled_out(named, self.layout) {
            return Decision::NotPupil;
        }
        let is_identified = self.is_identified(row);
        if header::is_title_or_footer(name) {
            // Some people are called Учитель or Балл.
            let is_person = name::is_in_title_case(name)
                && !name.split(' ').all(header::is_title_or_footer)
                && (is_identified || name::is_patronymic(name) && !header::is_footer(name));
            return if is_person { Decision::Pupil } else { Decision::NotPupil };
        }
        if is_identified {
            return Decision::Pupil;
        }
        let is_prose_among_names = self.is_capitalised && name::is_written_as_prose(name);
        let lacks_details = self.lacks_details(row);
        if is_prose_among_names && lacks_details {
            return Decision::NotPupil;
        }
        if name::has_name_ending(name) {
            return Decision::Pupil;
        }
        if is_prose_among_names {
            return match name::word_count(name) {
                1 => Decision::PupilIfBetweenTwo,
                _ if name::is_sentence(name) => Decision::NotPupil,
                // Most likely a name that was typed in a hurry, without capitals.
                _ => Decision::PupilIfBelowOne,
            };
        }
        // Capitals mark a name only in Russian: an English label has them too.
        let is_marked_by_capitals = name::is_in_title_case(name) && !name.is_ascii();
        if lacks_details && !is_marked_by_capitals {
            // A pupil who was added at the end by hand has nothing but the name. A total has more.
            let is_beside_name = |column: &usize| !self.layout.columns.contains(column);
            let mut beside = (0..row.cells.len()).filter(is_beside_name);
            return match beside.all(|column| row.cell(column).is_empty()) {
                true => Decision::PupilIfBelowOne,
                false => Decision::PupilIfBetweenTwo,
            };
        }
        let is_unlike_a_name = !name.contains(char::is_alphabetic)
            || self.is_capitalised && !name::is_capitalised(name);
        if self.layout.header.is_none() && is_unlike_a_name {
            return Decision::PupilIfBelowOne;
        }
        Decision::Pupil
    }

    fn has(&self, row: &Row, detail: &DetailColumn) -> bool {
        Content::of(row, detail.column, self.layout) == detail.content
    }

    /// Whether the row has a number before the name, or at least half of the identifying details.
    fn is_identified(&self, row: &Row) -> bool {
        let identifying = || self.details.iter().filter(|detail| detail.is_identifying);
        let present = identifying().filter(|detail| self.has(row, detail)).count();
        let has_number_in_cell = row.cell(self.layout.columns[0]).starts_with(char::is_numeric);
        has_number_in_cell || present > 0 && 2 * present >= identifying().count()
    }

    /// One missing detail proves nothing, unless it is the row's number: not everybody has e-mail.
    fn lacks_details(&self, row: &Row) -> bool {
        let missing = || self.details.iter().filter(|detail| !self.has(row, detail));
        let lacks_most = missing().count() > 1 && 2 * missing().count() > self.details.len();
        lacks_most || missing().any(|detail| detail.content == Content::RowNumber)
    }
}
