//! What an editor sends to be saved, on a problem's page or in the playground.

use super::base::DraftBase;
use crate::Result;
use crate::db::Row;

pub(super) const MAX_LANGUAGE_CHARS: usize = 40;
pub(super) const MAX_TAB_ID_CHARS: usize = 40;

/// What an editor's form holds.
#[derive(Clone, Debug, Default)]
pub struct DraftEdit {
    /// Empty for a typed answer.
    pub language: String,
    pub text: String,
    /// The input for "Run". `None` leaves the stored one as it is.
    pub input: Option<String>,
    /// The revision that the editing started from. If `None`, the text becomes the draft that the page
    /// opens with, and the previous one is kept beside it.
    pub base: Option<DraftBase>,
    /// Identifies the browser tab while its page is open. Empty if JavaScript is off.
    pub tab: String,
}

pub(super) fn text_in(row: &Row, column: &str) -> Result<String> {
    Ok(String::from_utf8_lossy(&row.get::<Vec<u8>>(column)?).into_owned())
}
