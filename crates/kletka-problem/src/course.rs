//! Courses, and the library of built-in content.

use std::sync::Arc;

use kletka_kit::{Message, Picture};

use crate::{Folder, Kind, Localized, Problem};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course {
    pub slug: String,
    pub title: Localized<String>,
    pub summary: Localized<String>,
    /// In teaching order.
    pub units: Vec<Unit>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unit {
    pub slug: String,
    pub title: Localized<String>,
    /// Markdown, like a statement. Its figures are `![…](figure:SLUG/NAME)`.
    pub lesson: Localized<String>,
    /// Slugs, in teaching order. A problem may stand in several units.
    pub problems: Vec<String>,
}

/// What a catalogue needs of a built-in problem.
#[derive(Debug)]
pub struct Summary {
    pub slug: &'static str,
    pub kind: Kind,
    pub number: Option<u32>,
    pub rating: Option<u32>,
    pub tags: &'static [&'static str],
    /// Other titles that people search for, separated by commas.
    pub aliases: &'static str,
    pub title_ru: &'static str,
    pub title_en: &'static str,
}

impl Summary {
    pub fn title(&self) -> Localized<String> {
        Localized { ru: Some(self.title_ru.to_owned()), en: Some(self.title_en.to_owned()) }
    }
}

/// The built-in content. The binary hands it to the crates that need it, so that they are not
/// rebuilt when the content changes. Only [`Self::read`] reads a problem's whole folder.
pub trait Library: Send + Sync {
    /// Changes with any change to the content, and with each release.
    fn fingerprint(&self) -> &str;

    fn courses(&self) -> &[Arc<Course>];

    /// The files that the courses were read from, with the lessons' pictures.
    fn course_files(&self) -> &dyn Folder;

    fn summary(&self, slug: &str) -> Option<&'static Summary>;

    fn statement(&self, slug: &str) -> Localized<String>;

    /// `None` if there is no such problem, and an error if its folder is damaged.
    fn read(&self, slug: &str) -> Option<Result<Problem, Message>>;

    fn figure(&self, slug: &str, name: &str) -> Option<Picture>;
}
