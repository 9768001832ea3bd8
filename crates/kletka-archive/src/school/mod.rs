//! Classes, assignments, the live board of a lesson, and marks.
//!
//! An [`Assignment`] is a list of problems with its [`Terms`]. A [`Handout`] gives it to one class
//! for a [`Window`] of time. Each pupil who takes part is stored with that class and a window of
//! their own, so moving a pupil to another class changes no result. Submissions are not linked to
//! assignments: a [`Sheet`] of results is computed from the participants' submissions each time it
//! is read, and the board, the standings and the marks are views of it.
//!
//! A teacher can see and change their own classes, and an administrator all classes. A request for
//! any other class is answered as if it did not exist.

mod assignments;
mod classes;
mod comments;
mod enrolment;
mod export;
mod joining;
mod logins;
mod marks;
mod mistakes;
mod own;
mod participants;
mod plan;
mod pupils;
mod ranking;
mod review;
mod rules;
mod scope;
mod sheet;
mod spreadsheet;
mod tally;
mod time;
mod work;

pub use assignments::{Assignment, Format, Handout, Summary, Terms};
pub use classes::Class;
pub use comments::{Comment, Discussion, MAX_COMMENT_CHARS, Unread};
pub use enrolment::Enrolled;
pub use marks::{Earned, GivenMark, MARKS, Thresholds};
pub use mistakes::{Cause, Mistake};
pub use own::{Agenda, Due};
pub use plan::Plan;
pub use ranking::Place;
pub use review::Review;
pub use rules::Allowed;
pub use sheet::{Line, Sheet};
pub use spreadsheet::Spreadsheet;
pub use tally::Cell;
pub use time::Window;

pub use crate::ids::{AssignmentId, ClassId};
pub(crate) use joining::join;
pub(crate) use scope::{own_classes, readable_work, work_of_own_classes};

use kletka_kit::Message;

use crate::text::one_line;
use crate::{Error, Result};

const MAX_NAME_CHARS: usize = 100;

/// Normalises a name or title to one line and checks its length. `if_empty` is the code of the
/// error message for an empty one.
fn checked_name(typed: &str, if_empty: &str) -> Result<String> {
    let name = one_line(typed);
    match name.chars().count() {
        0 => Err(Error::invalid(Message::new(if_empty))),
        1..=MAX_NAME_CHARS => Ok(name),
        _ => {
            let message = Message::new("school-long-name").quoting("name", &name);
            Err(Error::invalid(message.with("count", MAX_NAME_CHARS)))
        }
    }
}
