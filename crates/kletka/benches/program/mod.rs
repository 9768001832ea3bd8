//! A program as a pupil sends it.

// Each benchmark uses its own part of this.
#![allow(dead_code)]

use std::time::{SystemTime, UNIX_EPOCH};

use kletka_judge::Source;
use kletka_problem::{Problem, language_of};

/// The distribution's compilers, whatever else is installed.
pub const PATH: &str = "/usr/bin:/bin";

#[derive(Clone)]
pub struct Program {
    pub problem: String,
    pub language: String,
    pub source: String,
}

impl Program {
    pub fn new(problem: &Problem, language: &str, source: &[u8]) -> Self {
        let source = Source::trusted(source).text().to_owned();
        Self { problem: problem.slug.clone(), language: language.to_owned(), source }
    }

    /// The solution that the editorial shows.
    pub fn right(problem: &Problem, language: &str) -> Option<Self> {
        let mut shown = problem.solutions.iter().filter(|it| it.is_in_editorial);
        let solution = shown.find(|it| language_of(&it.path) == Some(language))?;
        Some(Self::new(problem, language, &solution.source))
    }

    /// The author's wrong solutions, each with its file's name.
    pub fn wrong(problem: &Problem, language: &str) -> Vec<(String, Self)> {
        let mut found = Vec::new();
        for solution in &problem.solutions {
            if !solution.expected.is_accepted() && language_of(&solution.path) == Some(language) {
                let name = solution.path.rsplit('/').next().unwrap().to_owned();
                found.push((name, Self::new(problem, language, &solution.source)));
            }
        }
        found
    }

    /// Ends with a comment that no server has seen, so that nothing remembered can be reused.
    #[must_use]
    pub fn unseen(&self) -> Self {
        let comment = if self.language == "python" { "#" } else { "//" };
        let stamp = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_nanos();
        Self { source: format!("{}\n{comment} v{stamp}\n", self.source), ..self.clone() }
    }
}
