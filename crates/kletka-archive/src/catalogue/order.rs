//! The orders in which problems can be listed. Each gives every problem a distinct key, and a
//! cursor is the last key shown, so paging neither repeats nor skips a problem when others are
//! added.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use kletka_kit::Message;

use super::{Item, Sort};
use crate::ratings::Levels;
use crate::{Error, Result};

/// A sort key: a coarse class (such as "solved" or "unrated"), a value within the class, and a
/// tie-breaker.
pub(crate) type Key = (u8, i64, i64);

/// Added to every class. It is subtracted for a search's exact matches, so that they come first.
pub(crate) const ORDINARY: u8 = 16;

#[inline]
pub(crate) fn key(sort: Sort, item: &Item, solved: bool, levels: &Levels) -> Key {
    // Ratings of the two kinds are on different scales, so they are never sorted together.
    let rating_class = 2 * item.kind as u8 + u8::from(item.rating.is_none());
    let rating = i64::from(item.rating.unwrap_or(0));
    let (class, value) = match sort {
        Sort::New => (0, -item.id),
        Sort::Popular => (0, -(item.accepted + item.rejected).cast_signed()),
        Sort::Easy => (rating_class, rating),
        Sort::Hard => (rating_class, -rating),
        Sort::Suitable => {
            let (class, value) = match levels.suitable_rating(item.kind) {
                Some(best) => (rating_class, (rating - best).abs()),
                None if levels.is_newcomer() => (0, 0),
                None => (2 * item.kind as u8, 0),
            };
            (4 * u8::from(solved) + class, value)
        }
    };
    (ORDINARY + class, value, item.position)
}

pub(crate) fn write_cursor(sort: Sort, (class, value, tie): Key) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(format!("{} {class} {value} {tie}", sort.code()))
}

pub(crate) fn read_cursor(sort: Sort, cursor: &str) -> Result<Key> {
    let read = || {
        let text = String::from_utf8(BASE64_URL_SAFE_NO_PAD.decode(cursor).ok()?).ok()?;
        let [code, class, value, tie] = text.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        (code == sort.code()).then_some((
            class.parse().ok()?,
            value.parse().ok()?,
            tie.parse().ok()?,
        ))
    };
    read().ok_or_else(|| Error::invalid(Message::new("archive-bad-cursor")))
}
