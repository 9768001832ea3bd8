//! The problems whose generator, solver and checker are written in Rust, grouped by unit.

use std::sync::Arc;

use kletka_problem::Logic;

pub struct Native {
    pub slug: &'static str,
    pub logic: fn() -> Arc<dyn Logic>,
    /// The text of the problem's module.
    pub source: &'static str,
}

/// Declares a unit's problems, one `module::Type` a line. The modules are in the unit's folder.
/// A problem's slug is the name of its module, with hyphens for underscores.
macro_rules! problems {
    ($unit:literal: $($slug:ident :: $task:ident,)*) => {
        $(mod $slug;)*

        pub const PROBLEMS: &[super::Native] = &[$(super::Native {
            slug: {
                const NAME: &str = stringify!($slug);
                const SLUG: [u8; NAME.len()] = super::hyphenated(NAME);
                match str::from_utf8(&SLUG) {
                    Ok(slug) => slug,
                    Err(_) => unreachable!(),
                }
            },
            logic: kletka_problem::logic_of::<$slug::$task>,
            source: include_str!(concat!($unit, "/", stringify!($slug), ".rs")),
        }),*];
    };
}

const fn hyphenated<const LEN: usize>(name: &str) -> [u8; LEN] {
    let mut slug = [b'-'; LEN];
    let mut at = 0;
    while at < LEN {
        if name.as_bytes()[at] != b'_' {
            slug[at] = name.as_bytes()[at];
        }
        at += 1;
    }
    slug
}

mod neighbours;
mod olympiad;
mod search;
mod simulate;
mod walk;

pub fn all() -> impl Iterator<Item = &'static Native> {
    [walk::PROBLEMS, neighbours::PROBLEMS, simulate::PROBLEMS, search::PROBLEMS, olympiad::PROBLEMS]
        .into_iter()
        .flatten()
}

pub fn find(slug: &str) -> Option<&'static Native> {
    all().find(|native| native.slug == slug)
}
