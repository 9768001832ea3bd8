//! The units of the course, in teaching order.

use kletka_problem::{Locale, Localized};

use crate::{BuiltIn, files};

/// Declares a unit's problems, one `module::Type` a line. The modules are in the unit's folder.
/// A problem's slug is the name of its module, with hyphens for underscores.
macro_rules! problems {
    ($unit:literal: $($slug:ident :: $task:ident,)*) => {
        $(mod $slug;)*

        pub const PROBLEMS: &[crate::BuiltIn] = &[$(crate::BuiltIn {
            slug: {
                const NAME: &str = stringify!($slug);
                const SLUG: [u8; NAME.len()] = super::hyphenated(NAME);
                match str::from_utf8(&SLUG) {
                    Ok(slug) => slug,
                    Err(_) => unreachable!(),
                }
            },
            logic: kletka_problem::logic_of::<$slug::$task>,
            code: include_str!(concat!($unit, "/", stringify!($slug), ".rs")),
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

pub struct Unit {
    pub slug: &'static str,
    pub problems: &'static [BuiltIn],
}

pub static UNITS: [Unit; 5] = [
    Unit { slug: "walk", problems: walk::PROBLEMS },
    Unit { slug: "neighbours", problems: neighbours::PROBLEMS },
    Unit { slug: "simulate", problems: simulate::PROBLEMS },
    Unit { slug: "search", problems: search::PROBLEMS },
    Unit { slug: "olympiad", problems: olympiad::PROBLEMS },
];

impl Unit {
    /// The heading on the first line of the lesson's file.
    pub fn title(&self) -> Localized<String> {
        Localized::from_fn(|locale| Some(self.page(locale)?.0))
    }

    /// Markdown, like a statement; its figures are `![…](figure:SLUG/NAME)`.
    pub fn lesson(&self) -> Localized<String> {
        Localized::from_fn(|locale| Some(self.page(locale)?.1))
    }

    fn page(&self, locale: Locale) -> Option<(String, String)> {
        let page = files::lesson_text(&format!("{}.{}.md", self.slug, locale.code()))?;
        let (title, text) = page.strip_prefix("# ")?.split_once('\n')?;
        Some((title.to_owned(), text.trim_start().to_owned()))
    }
}
