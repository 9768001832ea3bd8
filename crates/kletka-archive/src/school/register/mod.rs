//! The register: a class's marks for one term, with the mean and the term mark. An assignment
//! belongs to the term in which it opened to the class. The register of a whole year has the term
//! marks as its columns.

mod store;

use jiff::civil::Date;
use kletka_kit::Message;
use kletka_problem::Locale;
use kletka_render::{phrase, say};

use super::spreadsheet::Field;
use super::{AssignmentId, ClassId, Period, PeriodKey, Spreadsheet, TermStarts};
use crate::Person;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Number(u8),
    /// Only for a term or a year.
    NotAssessed,
}

impl Mark {
    pub fn number(self) -> Option<u8> {
        match self {
            Self::Number(number) => Some(number),
            Self::NotAssessed => None,
        }
    }

    pub fn text(self, locale: Locale) -> String {
        self.number().map_or_else(|| phrase(locale, "school-not-assessed"), |it| it.to_string())
    }
}

#[derive(Clone, Debug)]
pub enum Column {
    Assignment { id: AssignmentId, title: String, day: Date },
    Term(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// `false` if the pupil was not given the assignment.
    pub takes_part: bool,
    pub is_absent: bool,
    pub mark: Option<Mark>,
    /// What the thresholds would give. Only a teacher gets it.
    pub earned: Option<u8>,
}

impl Entry {
    /// As a paper register has it: the mark, the sign of absence, or both.
    pub fn text(&self, locale: Locale) -> String {
        let absence = self.is_absent.then(|| phrase(locale, "school-absent-sign"));
        let parts = absence.into_iter().chain(self.mark.map(|mark| mark.text(locale)));
        parts.collect::<Vec<_>>().join("/")
    }
}

#[derive(Clone, Debug)]
pub struct RegisterRow {
    pub pupil: Person,
    pub has_left: bool,
    /// One for each column.
    pub entries: Vec<Entry>,
    /// For the term or the year.
    pub final_mark: Option<Mark>,
}

impl RegisterRow {
    /// The mean of the marks that were given. `None` if there are none.
    pub fn mean(&self) -> Option<f64> {
        let marks: Vec<_> = self.entries.iter().filter_map(|it| it.mark?.number()).collect();
        let sum: f64 = marks.iter().copied().map(f64::from).sum();
        (!marks.is_empty()).then(|| sum / marks.len() as f64)
    }

    /// The mean, with a half rounded up.
    pub fn suggested_mark(&self) -> Option<u8> {
        self.mean().map(|mean| mean.round() as u8)
    }
}

#[derive(Clone, Debug)]
pub struct Register {
    pub class: ClassId,
    pub class_name: String,
    pub is_archived: bool,
    pub term_starts: TermStarts,
    pub period: Period,
    /// The periods to choose from: the terms and the whole of each school year that has assignments
    /// or marks, and of the default period's year.
    pub periods: Vec<Period>,
    /// The oldest first.
    pub columns: Vec<Column>,
    /// In register order. Those who have left come last, if they have anything in this period.
    pub rows: Vec<RegisterRow>,
}

impl Register {
    /// In Russian it is a quarter, a trimester or a half-year, by how many terms the class has.
    pub fn term_name(&self, number: u8, locale: Locale) -> String {
        let name = Message::new("school-term").with("number", i64::from(number));
        say(locale, &name.with("count", self.term_starts.count()))
    }

    pub fn spreadsheet(&self, locale: Locale) -> Spreadsheet {
        let translated = |id: &str| Field::Text(phrase(locale, id));
        let term = |number| self.term_name(number, locale);
        let mut header = vec![translated("school-number"), translated("school-pupil")];
        header.extend(self.columns.iter().map(|column| match column {
            Column::Assignment { title, day, .. } => {
                Field::Text(format!("{} {title}", day.strftime("%d.%m")))
            }
            Column::Term(number) => Field::Text(term(*number)),
        }));
        header.extend([translated("school-mean"), translated("school-final-mark")]);
        let field = |entry: &Entry| match entry.mark {
            Some(Mark::Number(mark)) if !entry.is_absent => Field::number(Some(mark)),
            None if !entry.is_absent => Field::Empty,
            _ => Field::Text(entry.text(locale)),
        };
        let mut rows = vec![header];
        for (number, row) in (1..).zip(&self.rows) {
            let number = Field::number(Some(number).filter(|_| !row.has_left));
            let mut fields = vec![number, Field::text(&row.pupil.name)];
            fields.extend(row.entries.iter().map(field));
            fields.push(Field::number(row.mean()));
            fields.push(field(&Entry { mark: row.final_mark, ..Entry::default() }));
            rows.push(fields);
        }
        let PeriodKey { year, term: number } = self.period.key;
        let name = number.map(term).unwrap_or_default();
        let title = format!("{} {year}-{} {name}", self.class_name, year + 1);
        Spreadsheet { title: title.trim_end().to_owned(), rows }
    }
}
