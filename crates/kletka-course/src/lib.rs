//! The built-in content: `courses/`, `units/` and `problems/`. The problems of the first release
//! also have a Rust module, under `src/native`.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod built_in;
mod files;
mod native;

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use kletka_kit::{Message, Picture};
use kletka_problem::{Course, Folder, Library, Locale, Localized, Problem, Summary};

pub use built_in::BuiltIn;
use files::{Directory, SUMMARIES};

static COURSE_FILES: LazyLock<Directory> = LazyLock::new(Directory::of_courses);

/// Whatever is missing or damaged is left out, and so is a unit or a course that this empties.
static COURSES: LazyLock<Vec<Arc<Course>>> = LazyLock::new(|| {
    let mut courses = kletka_package::read_courses(&*COURSE_FILES).courses;
    for course in &mut courses {
        for unit in &mut course.units {
            unit.problems.retain(|slug| find(slug).is_some());
        }
        course.units.retain(|unit| !unit.problems.is_empty());
    }
    courses.into_iter().filter(|course| !course.units.is_empty()).map(Arc::new).collect()
});

struct Embedded;

impl Library for Embedded {
    fn fingerprint(&self) -> &str {
        files::FINGERPRINT
    }

    fn courses(&self) -> &[Arc<Course>] {
        &COURSES
    }

    fn course_files(&self) -> &dyn Folder {
        &*COURSE_FILES
    }

    fn summary(&self, slug: &str) -> Option<&'static Summary> {
        find(slug).map(|problem| problem.0)
    }

    fn statement(&self, slug: &str) -> Localized<String> {
        Localized::from_fn(|locale| {
            let page = files::text(&format!("problems/{slug}/{}.md", locale.code()))?;
            Some(kletka_package::statement_of_page(page))
        })
    }

    fn read(&self, slug: &str) -> Option<Result<Problem, Message>> {
        find(slug).map(BuiltIn::read)
    }

    fn figure(&self, slug: &str, name: &str) -> Option<Picture> {
        find(slug)?.logic()?.figure(name)
    }
}

/// The content in the form that the other crates take.
pub fn library() -> &'static dyn Library {
    &Embedded
}

/// Every problem once, in teaching order.
pub fn all() -> impl Iterator<Item = BuiltIn> {
    let units = COURSES.iter().flat_map(|course| &course.units);
    let mut seen = HashSet::new();
    let slugs = units.flat_map(|unit| &unit.problems).filter(move |&slug| seen.insert(slug));
    slugs.filter_map(|slug| find(slug))
}

/// The problems that are written in Rust, in teaching order.
pub fn natives() -> impl Iterator<Item = BuiltIn> {
    native::all().filter_map(|native| find(native.slug))
}

pub fn find(slug: &str) -> Option<BuiltIn> {
    Some(BuiltIn(&SUMMARIES[SUMMARIES.binary_search_by_key(&slug, |it| it.slug).ok()?]))
}

pub fn with_number(number: u32) -> Option<BuiltIn> {
    SUMMARIES.iter().find(|summary| summary.number == Some(number)).map(BuiltIn)
}

/// The Fluent files that hold the native problems' own messages.
pub fn phrases(locale: Locale) -> Vec<String> {
    let path = |slug| format!("problems/{slug}/messages/{}.ftl", locale.code());
    native::all().filter_map(|native| files::text(&path(native.slug))).map(str::to_owned).collect()
}
