//! The problems of a site: finding one, and opening it.
//!
//! Lists are answered from an [`Index`] in memory, which follows the `problems` table. The
//! problems themselves, with statements and tests, come from a [`ProblemCache`].

mod built_in;
mod built_in_texts;
pub(crate) mod cache;
pub(crate) mod card;
pub(crate) mod help;
pub(crate) mod index;
pub(crate) mod listing;
mod menu;
pub(crate) mod order;
pub(crate) mod problem;
pub(crate) mod query;
mod revision;
mod search;
mod selection;
pub(crate) mod store;
mod topics;

pub(crate) use built_in_texts::BuiltInTexts;
pub(crate) use cache::ProblemCache;
pub use cache::StoredProblem;
pub use help::{EditorialPage, Help};
pub(crate) use index::{Index, Item};
pub use listing::{ProblemEntry, Profile};
pub use menu::{CourseInMenu, Menu, UnitInMenu};
pub use problem::ProblemPage;
pub use query::{
    Band, Difficulty, MAX_PAGE_SIZE, ProblemQuery, Sort, Start, kind_code, parse_kind,
};
pub(crate) use revision::next_revision;
pub(crate) use store::remove_from_catalogue;
pub use topics::{TagCount, Topic};
