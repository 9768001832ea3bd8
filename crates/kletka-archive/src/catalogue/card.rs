//! What the catalogue keeps about a problem, so that listing never opens a package.

use kletka_problem::{Locale, Localized, Problem};
use kletka_render::markdown;
use serde::{Deserialize, Serialize};

use crate::text::fold;

const OPENING_CHARS: usize = 200;

/// Stored as JSON, so a field can be added but never changed.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub number: Option<u32>,
    pub title: Localized<String>,
    pub opening: Localized<String>,
    pub tags: Vec<String>,
    pub place: Option<CoursePlace>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CoursePlace {
    pub unit: String,
    /// In the teaching order of the whole course.
    pub position: u32,
}

impl Card {
    pub fn new(problem: &Problem, place: Option<CoursePlace>) -> Self {
        let opening =
            |locale| Some(markdown::opening(problem.statement.get(locale)?, OPENING_CHARS));
        let mut tags: Vec<String> = Vec::new();
        for tag in &problem.tags {
            if !tags.contains(tag) {
                tags.push(tag.clone());
            }
        }
        Self {
            number: problem.number,
            title: problem.title.clone(),
            opening: Localized::from_fn(opening),
            tags,
            place,
        }
    }
}

/// All the words that a problem is found by, in both languages.
pub(crate) fn searchable_text(problem: &Problem) -> String {
    let mut parts = vec![problem.slug.clone()];
    parts.extend(problem.number.map(|number| number.to_string()));
    parts.extend(problem.aliases.iter().cloned());
    for locale in Locale::ALL {
        parts.push(problem.title.text(locale).to_owned());
        parts.push(markdown::plain(problem.statement.text(locale)));
    }
    fold(&parts.join(" "))
}
