//! Courses on a site: the built-in ones, which come from the library, and teachers' own, whose
//! files are in the database. Both are read by [`kletka_package::read_courses`].
//!
//! Staff may open any course, and its owner or an administrator may change it. Everybody else sees
//! a teacher's course if it is public or was given to their class. A course never opens a hidden
//! problem to them.

mod bookmark;
mod checks;
mod classes;
mod edit;
mod id;
mod lesson;
mod listed;
mod next;
mod progress;
mod store;
mod transfer;
mod unit_edit;

pub use bookmark::Visit;
pub use checks::MAX_PICTURE_BYTES;
pub use classes::{ClassProgress, PupilProgress};
pub use edit::{CourseDraft, CourseHead};
pub use id::CourseId;
pub use lesson::LessonPage;
pub use listed::CourseAccess;
pub use next::Step;
pub use progress::{CourseProgress, UnitProgress};
pub(crate) use store::CourseCache;
pub use transfer::CourseImport;
pub use unit_edit::{UnitDraft, UnitEdit};
