//! The pages of the `copying` area.

use crate::access::{Cast, Names, Row};

#[rustfmt::skip]
pub const ACCESS: &[Row] = &[];

pub fn prepare(_cast: &Cast) -> Names {
    Vec::new()
}
