//! The terms of a class's school year. They begin on the same days every year, and the first term
//! begins the school year.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use kletka_kit::Message;

use crate::{Error, ErrorKind, Result};

const MAX_TERMS: usize = 6;
/// Terms' dates are checked in this year and the next. Neither has 29 February, so it is refused.
const NON_LEAP_YEAR: i16 = 2001;

/// Names a term or a whole school year. Its text is `2030-1`, with 0 for the whole year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeriodKey {
    /// The calendar year in which the school year began.
    pub year: i16,
    /// From 1. `None` for the whole year.
    pub term: Option<u8>,
}

impl fmt::Display for PeriodKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.year, self.term.unwrap_or(0))
    }
}

impl FromStr for PeriodKey {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = text.split_once('-').map(|(year, term)| (year.parse(), term.parse::<u8>()));
        match parts {
            Some((Ok(year), Ok(term))) => Ok(Self { year, term: Some(term).filter(|&it| it > 0) }),
            _ => Err(no_term()),
        }
    }
}

pub(super) fn no_term() -> Error {
    Error::of(ErrorKind::NotFound, "school-no-term")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub key: PeriodKey,
    pub first_day: Date,
    pub last_day: Date,
}

impl Period {
    pub fn has(&self, day: Date) -> bool {
        (self.first_day..=self.last_day).contains(&day)
    }
}

/// The month and day on which each term begins. Its text is `01.09 01.11 01.01 01.04`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TermStarts(Vec<(i8, i8)>);

impl TermStarts {
    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// The first day of each term, and of the next year. `None` if one of them does not exist.
    fn first_days(&self, year: i16) -> Option<Vec<Date>> {
        let (first, next_year) = (*self.0.first()?, year.checked_add(1)?);
        let with_year = |&start: &(i8, i8)| (if start < first { next_year } else { year }, start);
        let starts = self.0.iter().map(with_year).chain([(next_year, first)]);
        starts.map(|(year, (month, day))| Date::new(year, month, day).ok()).collect()
    }

    /// The terms of a school year, and then the whole of it. Empty for an impossible year.
    pub(super) fn periods(&self, year: i16) -> Vec<Period> {
        let Some(days) = self.first_days(year) else { return Vec::new() };
        let period = |term, first_day, next: Date| Period {
            key: PeriodKey { year, term },
            first_day,
            last_day: next.yesterday().unwrap_or(next),
        };
        let terms =
            days.windows(2).zip(1..).map(|(days, term)| period(Some(term), days[0], days[1]));
        terms.chain([period(None, days[0], days[days.len() - 1])]).collect()
    }

    pub(super) fn term_of(&self, day: Date) -> Option<Period> {
        let years = [day.year(), day.year() - 1];
        years.into_iter().flat_map(|year| self.periods(year)).find(|period| period.has(day))
    }
}

impl fmt::Display for TermStarts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let days: Vec<_> =
            self.0.iter().map(|(month, day)| format!("{day:02}.{month:02}")).collect();
        formatter.write_str(&days.join(" "))
    }
}

impl FromStr for TermStarts {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let words = text.split([' ', ',', ';']).filter(|word| !word.is_empty());
        let start = |word: &str| {
            let (day, month) = word.split_once(['.', '/'])?;
            Some((month.parse().ok()?, day.parse().ok()?))
        };
        let is_valid = |starts: &Self| {
            let days = starts.first_days(NON_LEAP_YEAR);
            starts.0.len() <= MAX_TERMS && days.is_some_and(|days| days.is_sorted_by(|a, b| a < b))
        };
        let starts = words.map(start).collect::<Option<Vec<_>>>().map(Self);
        let refusal = || Error::invalid(Message::new("school-bad-terms").with("most", MAX_TERMS));
        starts.filter(is_valid).ok_or_else(refusal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_belongs_to_the_term_that_began_last() {
        let quarters: TermStarts = "1.9, 01.11; 09/01 01.04".parse().unwrap();
        assert_eq!(quarters.to_string(), "01.09 01.11 09.01 01.04");
        for (day, key) in [
            ("2030-09-01", "2030-1"),
            ("2030-10-31", "2030-1"),
            ("2031-01-08", "2030-2"),
            ("2032-02-29", "2031-3"),
            ("2031-08-31", "2030-4"),
        ] {
            assert_eq!(quarters.term_of(day.parse().unwrap()).unwrap().key, key.parse().unwrap());
        }
        assert_eq!(quarters.periods(i16::MAX), []);
    }

    #[test]
    fn terms_must_be_real_days_in_order() {
        for text in ["", "сентябрь", "01.09 01.09", "01.09 01.01 01.11", "01.09 29.02", "31.11"]
        {
            assert!(text.parse::<TermStarts>().is_err(), "{text}");
        }
    }
}
