//! The limits and checks for a teacher's course, whether it is typed or imported.

use kletka_kit::Message;
use kletka_package::is_picture;
use kletka_problem::{Course, Localized, Unit};
use kletka_render::markdown;

use crate::text::one_line;
use crate::{Error, ErrorKind, Result};

pub const MAX_PICTURE_BYTES: usize = 2 << 20;
const MAX_TITLE_CHARS: usize = 100;
const MAX_SUMMARY_CHARS: usize = 500;
const MAX_UNITS: usize = 100;
pub(super) const MAX_UNIT_PROBLEMS: usize = 200;

/// Puts the title and the summary each on one line, and checks them and the number of units.
pub(super) fn tidy_course(course: &mut Course) -> Result<()> {
    course.title = checked_title(&course.title)?;
    course.summary = checked_line(&course.summary, MAX_SUMMARY_CHARS)?;
    if course.units.len() > MAX_UNITS {
        return Err(Error::invalid(Message::new("course-many-units").with("most", MAX_UNITS)));
    }
    Ok(())
}

/// Trims and checks the title and the lesson, and lists each problem once. Blocks the thread.
pub(super) fn tidy_unit(unit: &mut Unit) -> Result<()> {
    unit.title = checked_title(&unit.title)?;
    unit.lesson = Localized::from_fn(|locale| {
        let text = unit.lesson.exactly(locale)?.trim_start_matches('\n').trim_end();
        (!text.is_empty()).then(|| text.to_owned())
    });
    unit.lesson.values().try_for_each(|text| markdown::check(text)).map_err(Error::invalid)?;
    if unit.problems.len() > MAX_UNIT_PROBLEMS {
        return Err(too_many_problems());
    }
    let mut seen = std::collections::HashSet::new();
    unit.problems.retain(|slug| seen.insert(slug.clone()));
    Ok(())
}

pub(super) fn too_many_problems() -> Error {
    Error::invalid(Message::new("course-many-problems").with("most", MAX_UNIT_PROBLEMS))
}

pub(super) fn check_picture(name: &str, bytes: usize) -> Result<()> {
    if !is_picture(name) {
        return Err(Error::invalid(Message::new("course-not-a-picture").quoting("file", name)));
    }
    if bytes > MAX_PICTURE_BYTES {
        let message = Message::new("course-large-picture").quoting("file", name);
        return Err(Error::new(ErrorKind::TooLarge, message.with("mib", MAX_PICTURE_BYTES >> 20)));
    }
    Ok(())
}

fn checked_title(typed: &Localized<String>) -> Result<Localized<String>> {
    let title = checked_line(typed, MAX_TITLE_CHARS)?;
    if title.values().next().is_none() {
        return Err(Error::invalid(Message::new("course-no-title")));
    }
    Ok(title)
}

fn checked_line(typed: &Localized<String>, max_chars: usize) -> Result<Localized<String>> {
    let line =
        Localized::from_fn(|it| Some(one_line(typed.exactly(it)?)).filter(|line| !line.is_empty()));
    if let Some(long) = line.values().find(|line| line.chars().count() > max_chars) {
        let message = Message::new("course-long-line").quoting("text", long);
        return Err(Error::invalid(message.with("most", max_chars)));
    }
    Ok(line)
}
