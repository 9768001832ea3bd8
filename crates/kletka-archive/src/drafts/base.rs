//! Hashes of the texts that a page was loaded with. They distinguish a real edit from a stale page
//! that sends its old text back.

use std::fmt;

use crate::secret::fingerprint;

/// Hashes only have to tell apart one person's drafts of one problem.
const HASH_CHARS: usize = 16;

pub(super) fn text_hash(text: &str) -> String {
    fingerprint(text)[..HASH_CHARS].to_owned()
}

/// Sent in one hidden form field. The default value matches no draft, so it overwrites none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DraftBase {
    /// The hash of the text that the editor started with, or last saved.
    pub(super) shown_text: String,
    /// The hash of the draft that an edit may replace.
    pub(super) replaces: String,
    /// The hash of the input for "Run" that the page started with, or last saved.
    pub(super) shown_input: String,
}

impl From<&str> for DraftBase {
    fn from(field: &str) -> Self {
        let mut hashes = field.split('.').map(str::to_owned);
        let mut next = || hashes.next().unwrap_or_default();
        Self { shown_text: next(), replaces: next(), shown_input: next() }
    }
}

impl fmt::Display for DraftBase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}.{}", self.shown_text, self.replaces, self.shown_input)
    }
}
