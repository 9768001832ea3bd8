//! Classes, assignments, the live board of a lesson, marks, and olympiads.
//!
//! An [`Assignment`] is a list of problems with its [`Terms`]. A [`Handout`] gives it to one class
//! for a [`Window`] of time. Each pupil who takes part is stored with that class and a window of
//! their own, so moving a pupil to another class changes no result. Submissions are not linked to
//! assignments: a [`Sheet`] of results is computed from the participants' submissions each time it
//! is read, and the board, the standings and the marks are views of it.
//!
//! Every assignment other than homework is timed, and is also called a test. An olympiad is a
//! timed assignment whose jury is the teachers of its classes. Its guests are a class of their own.
//!
//! A teacher can see and change the classes that they teach, and an administrator all classes. A
//! request for any other class is answered as if it did not exist. The exception is an olympiad's
//! standings, protocol and questions, which are the same for the whole jury.

mod assignments;
mod calendar;
mod classes;
mod colleagues;
mod comments;
mod earlier_work;
mod enrolment;
mod exam;
mod export;
mod freeze;
mod guests;
mod joining;
mod jury;
mod late;
mod logins;
mod marks;
mod mistakes;
mod namesakes;
mod new_year;
mod own;
mod own_window;
mod participants;
mod plan;
mod protocol;
mod pupils;
mod ranking;
mod ranking_cache;
mod register;
mod review;
mod rules;
mod scope;
mod sheet;
mod spreadsheet;
mod tally;
mod thresholds;
mod tie;
mod time;
mod work;

pub use assignments::{Assignment, DEFAULT_POINTS, Format, Handout, Summary, Terms};
pub use calendar::{Period, PeriodKey, TermStarts};
pub use classes::{Class, GRADES, parse_grade};
pub use comments::{Comment, Discussion, MAX_COMMENT_CHARS, Unread};
pub use enrolment::Enrolled;
pub use guests::Guest;
pub use joining::Invitation;
pub use jury::{JuryMessage, MAX_MESSAGE_CHARS};
pub use mistakes::{Cause, Mistake, RepeatedMistake};
pub use namesakes::Namesake;
pub use own::{Agenda, Due, Upcoming};
pub use plan::{MAX_INSTRUCTIONS_CHARS, MAX_MINUTES, MAX_POINTS, Plan};
pub use protocol::{Award, AwardThresholds, GradeResults, Protocol, ProtocolRow};
pub use ranking::{Freeze, Place, Ranking};
pub use register::{Column, Entry, Mark, Register, RegisterRow};
pub use rules::Allowed;
pub use sheet::{Line, Sheet};
pub use spreadsheet::Spreadsheet;
pub use tally::{Cell, Review};
pub use thresholds::{Earned, GivenMark, MARKS, Thresholds};
pub(crate) use time::read_zone;
pub use time::{OwnWindow, Window, YEARS};

pub use crate::ids::{AssignmentId, ClassId, JuryMessageId};
pub(crate) use earlier_work::read_open_since;
pub(crate) use exam::is_sitting_exam;
pub(crate) use freeze::flag_if_frozen;
pub(crate) use joining::join;
pub(crate) use late::missed_assignment_sql;
pub(crate) use participants::timed_assignments;
pub(crate) use ranking_cache::RankingCache;
pub(crate) use scope::{may_read_submission_sql, own_classes, work_of_own_classes};

use kletka_kit::Message;

use crate::db::{Transaction, sql};
use crate::text::one_line;
use crate::{Error, Result};

const MAX_NAME_CHARS: usize = 100;

/// Normalises a name or title to one line and checks its length. `code_if_empty` is the code of
/// the error message for an empty one.
fn checked_name(typed: &str, code_if_empty: &str) -> Result<String> {
    let name = one_line(typed);
    match name.chars().count() {
        0 => Err(Error::invalid(Message::new(code_if_empty))),
        1..=MAX_NAME_CHARS => Ok(name),
        _ => {
            let message = Message::new("school-long-name").quoting("name", &name);
            Err(Error::invalid(message.with("count", MAX_NAME_CHARS)))
        }
    }
}

/// Trims a text of several lines and checks its length. It may be empty.
fn checked_text(typed: &str, max_chars: usize) -> Result<&str> {
    let text = typed.trim();
    if text.chars().count() > max_chars {
        return Err(Error::invalid(Message::new("school-long-text").with("count", max_chars)));
    }
    Ok(text)
}

/// Makes every process compute its standings anew. Call it in each transaction that changes what
/// they show, other than by a submission or a verdict.
pub(crate) async fn invalidate_standings(tx: &mut Transaction) -> Result<()> {
    sql!("UPDATE school SET revision = revision + 1").run(tx).await.map(drop)
}
