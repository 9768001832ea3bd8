//! What the catalogue keeps about a problem, so that listing never opens a package.

use kletka_problem::{Locale, Localized, Problem, with_placeholder_names};
use kletka_render::markdown;
use serde::{Deserialize, Serialize};

use crate::text::fold;

const OPENING_CHARS: usize = 200;

/// Stored as JSON, so a field can be added but never changed.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub number: Option<u32>,
    pub title: Localized<String>,
    /// The start of the statement. Empty for a built-in problem, where it is computed on demand.
    pub opening: Localized<String>,
    pub tags: Vec<String>,
    /// Where a built-in problem first stands in the built-in courses.
    pub place: Option<CoursePlace>,
    /// A built-in problem's slug in the library, if the site had already used it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub original_slug: Option<String>,
    /// Likewise, its number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub original_number: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CoursePlace {
    pub unit: String,
    /// In the teaching order of all the courses.
    pub position: u32,
}

impl Card {
    pub fn new(problem: &Problem) -> Self {
        let mut tags: Vec<String> = Vec::new();
        for tag in &problem.tags {
            if !tags.contains(tag) {
                tags.push(tag.clone());
            }
        }
        Self {
            number: problem.number,
            title: problem.title.clone(),
            opening: opening(&problem.statement),
            tags,
            place: None,
            original_slug: None,
            original_number: None,
        }
    }
}

pub(crate) fn opening(statement: &Localized<String>) -> Localized<String> {
    Localized::from_fn(|locale| {
        Some(markdown::opening(&with_placeholder_names(statement.get(locale)?), OPENING_CHARS))
    })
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
