//! School marks from 2 to 5, and the percentages of an assignment's points that earn them.

use std::ops::RangeInclusive;

use kletka_kit::Message;

use crate::db::Row;
use crate::{Error, Result};

pub const MARKS: RangeInclusive<u8> = 2..=5;

/// The minimum percentages for the marks 3, 4 and 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thresholds([u8; 3]);

impl Default for Thresholds {
    fn default() -> Self {
        Self([40, 60, 85])
    }
}

impl Thresholds {
    pub fn parse(typed: [&str; 3]) -> Result<Self> {
        match typed.map(|text| text.trim().parse::<u8>()) {
            [Ok(three), Ok(four), Ok(five)] if three < four && four < five && five <= 100 => {
                Ok(Self([three, four, five]))
            }
            _ => Err(Error::invalid(Message::new("school-bad-thresholds"))),
        }
    }

    pub(super) fn read(row: &Row) -> Result<Self> {
        let percent = |column| Ok::<_, Error>(row.count(column)? as u8);
        Ok(Self([percent("for_three")?, percent("for_four")?, percent("for_five")?]))
    }

    pub fn percents(self) -> [u8; 3] {
        self.0
    }
}

/// The mark that the pupil's current points earn under the thresholds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Earned {
    /// Nothing was sent in time. Whether that is a 2 is for the teacher to say.
    NotAttempted,
    /// A verdict or a review is still to come.
    Undecided,
    Mark(u8),
}

impl Earned {
    pub fn mark(self) -> Option<u8> {
        match self {
            Self::Mark(mark) => Some(mark),
            Self::NotAttempted | Self::Undecided => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GivenMark {
    pub mark: u8,
    /// Empty unless the teacher overrode the thresholds.
    pub reason: String,
    /// The earned mark at the time when this mark was given.
    pub(super) earned: Option<u8>,
}

impl GivenMark {
    pub(super) fn read(row: &Row) -> Result<Option<Self>> {
        let read_mark = |column| Ok::<_, Error>(row.get::<Option<i64>>(column)?.map(|it| it as u8));
        let Some(mark) = read_mark("mark")? else { return Ok(None) };
        Ok(Some(Self { mark, reason: row.get("reason")?, earned: read_mark("earned")? }))
    }
}
