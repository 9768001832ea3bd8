//! A regular expression in a language file.

use std::sync::OnceLock;

use regex::Regex;
use serde::Deserialize;

/// A regular expression that is compiled on first use, since most commands need only one language.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Pattern {
    text: String,
    #[serde(skip)]
    regex: OnceLock<Result<Regex, regex::Error>>,
}

impl Pattern {
    pub(super) fn regex(&self) -> &Result<Regex, regex::Error> {
        self.regex.get_or_init(|| Regex::new(&self.text))
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.regex().as_ref().is_ok_and(|regex| regex.is_match(text))
    }

    pub fn count_in(&self, text: &str) -> usize {
        self.regex().as_ref().map_or(0, |regex| regex.find_iter(text).count())
    }

    /// The first group of each match.
    pub fn captures_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let matches = self.regex().iter().flat_map(move |regex| regex.captures_iter(text));
        matches.filter_map(|found| Some(found.get(1)?.as_str()))
    }
}
