//! A teacher's week: classes, assignments, the live lesson and marks.
//!
//! An [`Assignment`] is a list of problems with its [`Terms`]; a [`Handout`] gives it to one class
//! for a [`Window`] of time, and each pupil who takes part is stored with that class and a window
//! of their own. So moving a pupil changes no result. A submission knows nothing of assignments: a
//! [`Sheet`] is tallied afresh from the participants' submissions whenever it is read, and the
//! board, the standings and the marks are views of it.
//!
//! A teacher sees and changes their own classes, and an administrator all of them. Anything else
//! looks as if it did not exist.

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

/// A name or a title on one line. `if_empty` is the phrase that asks for it.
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
