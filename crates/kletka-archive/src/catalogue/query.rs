//! What can be asked of the catalogue. The codes appear in links, so they never change.

use std::str::FromStr;

use kletka_problem::Kind;

use crate::viewer::choose;
use crate::{Error, Result};

pub const MAX_PAGE_SIZE: usize = 100;

#[derive(Clone, Debug)]
pub struct ProblemQuery {
    /// Words that must all occur in the number, a title, the statement or the name of a topic.
    pub search: String,
    /// A tag, or a topic for any of its tags.
    pub tag: Option<String>,
    /// A unit of a built-in course.
    pub unit: Option<String>,
    pub kind: Option<Kind>,
    pub band: Option<Band>,
    pub unsolved: bool,
    pub sort: Sort,
    /// From 1 to [`MAX_PAGE_SIZE`].
    pub limit: usize,
    pub start: Start,
}

impl Default for ProblemQuery {
    fn default() -> Self {
        Self {
            search: String::new(),
            tag: None,
            unit: None,
            kind: None,
            band: None,
            unsolved: false,
            sort: Sort::Suitable,
            limit: 20,
            start: Start::Page(1),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// From 1.
    Page(usize),
    /// A page's `next_cursor`.
    Cursor(String),
}

macro_rules! choices {
    ($(#[$doc:meta])* $name:ident, $parameter:literal: $($variant:ident $code:literal),*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($variant),*
        }

        impl $name {
            pub const ALL: [Self; [$($code),*].len()] = [$(Self::$variant),*];

            pub fn code(self) -> &'static str {
                match self {
                    $(Self::$variant => $code),*
                }
            }
        }

        impl FromStr for $name {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                choose($parameter, text, &Self::ALL, Self::code)
            }
        }
    };
}

choices! {
    /// `Suitable` puts first the unsolved problems whose rating best fits the viewer's level.
    Sort, "sort": Suitable "suitable", New "new", Popular "popular", Easy "easy", Hard "hard"
}

choices! {
    /// A range of ratings.
    Band, "rating":
    Under800 "lt800", From800 "800-1199", From1200 "1200-1599", From1600 "1600plus", Unrated "unrated"
}

choices! {
    /// Which third of the rated problems of its own kind a problem is in.
    Difficulty, "difficulty": Easy "easy", Medium "medium", Hard "hard"
}

impl Band {
    pub(crate) fn of(rating: Option<u32>) -> Self {
        match rating {
            None => Self::Unrated,
            Some(..800) => Self::Under800,
            Some(800..1200) => Self::From800,
            Some(1200..1600) => Self::From1200,
            Some(1600..) => Self::From1600,
        }
    }
}

pub fn kind_code(kind: Kind) -> &'static str {
    match kind {
        Kind::Code => "code",
        Kind::Answer => "answer",
    }
}

pub fn parse_kind(text: &str) -> Result<Kind> {
    choose("kind", text, &[Kind::Code, Kind::Answer], kind_code)
}
