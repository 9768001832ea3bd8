//! The status of a submission and of its explanation.

use crate::Result;
use crate::db::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Queued,
    Running,
    /// The verdict is known. An explanation may still follow.
    Done,
    /// It is judged, but its author may not learn the verdict until their exam is over.
    Sealed,
}

impl Status {
    pub fn code(self) -> &'static str {
        match self {
            Self::Queued => "queued",
            Self::Running => "running",
            Self::Done => "done",
            Self::Sealed => "sealed",
        }
    }

    /// `row` has the columns `task` and [`crate::queue::IS_RUNNING_COLUMN`] of the job that gives the
    /// verdict. `task` is null if there is no such job.
    pub(crate) fn read(row: &Row) -> Result<Self> {
        Ok(match row.get::<Option<String>>("task")? {
            None => Self::Done,
            Some(_) if row.flag("running")? => Self::Running,
            Some(_) => Self::Queued,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExplanationStatus {
    None,
    /// Also while the verdict is not known.
    Pending,
    Done,
}

impl ExplanationStatus {
    pub fn code(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Pending => "pending",
            Self::Done => "done",
        }
    }
}
