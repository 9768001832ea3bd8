//! Courses on a site: units of lessons and problems, with one viewer's progress.

mod id;
mod lesson;
mod listed;
mod progress;

pub use id::CourseId;
pub use lesson::LessonPage;
pub use progress::{CourseProgress, UnitProgress};
