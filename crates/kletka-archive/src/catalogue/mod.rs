//! The problems of a site: finding one, and opening it.
//!
//! Lists are answered from an [`Index`] in memory, which follows the `problems` table. The
//! problems themselves, with statements and tests, come from a [`Shelf`].

mod card;
mod help;
mod index;
mod listing;
mod order;
mod problem;
mod query;
mod shelf;
mod store;

pub use help::{EditorialPage, Help};
pub(crate) use index::{Index, Item};
pub use listing::{ProblemEntry, Profile, TagCount, UnitProgress};
pub use problem::ProblemPage;
pub use query::{
    Band, Difficulty, MAX_PAGE_SIZE, ProblemQuery, Sort, Start, kind_code, parse_kind,
};
pub(crate) use shelf::Shelf;
pub(crate) use store::next_revision;
