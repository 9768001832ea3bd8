//! Renders data for people: a message in the reader's language, a picture as SVG or terminal text,
//! a statement as HTML. It does not know where any of them came from.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod board;
mod escape;
mod graph;
pub mod highlight;
pub mod markdown;
mod phrases;
mod report;
mod statement;
pub mod svg;
pub mod terminal;

pub use phrases::{has_phrase, phrase, say, set_phrase_files};
pub use report::{
    CounterexampleView, ExplanationView, GroupView, HintView, ReportView, Score, TestView,
    verdict_name,
};
pub use statement::statement;
