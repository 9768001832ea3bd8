//! A site's stored data and its access rules, independent of HTTP.
//!
//! An [`Archive`] is a handle on the database. Each of its calls takes a [`Viewer`] and applies
//! the access rules itself, so the pages and the API cannot disagree. A submission is stored and
//! queued in one transaction; a [`Worker`] claims its job, judges it and writes the report.
//!
//! The body of an `async fn` is compiled in the crate that awaits it, and the command line is not
//! optimised. So the calls with which it starts long work return boxed futures.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

pub mod authoring;
pub mod backup;
pub mod class_list;
pub mod copying;
pub mod courses;
pub mod descriptors;
pub mod school;

mod accounts;
mod archive;
mod blocking;
mod catalogue;
mod changes;
mod db;
mod drafts;
mod error;
mod ids;
mod page;
mod queue;
mod quota;
mod ratings;
mod runs;
mod secret;
mod standings;
mod submissions;
mod text;
mod upkeep;
mod variants;
mod viewer;
mod worker;

pub use accounts::{
    ApiToken, DEVICE_LIFETIME, FormKey, Holdings, MIN_PASSWORD_CHARS, NewAccount, NewPassword,
    SESSION_LIFETIME, Session, generate_password,
};
pub use archive::{Archive, Config, private_folder};
pub use blocking::off_thread;
pub use catalogue::{
    Band, CourseInMenu, Difficulty, EditorialPage, Help, MAX_PAGE_SIZE, Menu, ProblemEntry,
    ProblemPage, ProblemQuery, Profile, Sort, Start, StoredProblem, TagCount, Topic, UnitInMenu,
    kind_code, parse_kind,
};
pub use changes::Changes;
pub use drafts::{Draft, DraftBase, DraftEdit, Drafts, Kept, KeptEntry, SavedDraft};
pub use error::{Error, ErrorKind, Result};
pub use ids::{PersonId, RunId, SubmissionId, TokenId};
pub use page::Page;
pub use queue::{Offer, OfferedLanguage, QueueState, RecentWaits, WorkerState};
pub use runs::{MAX_RUN_INPUT_BYTES, NewRun, Run, RunCase, RunOutcome};
pub use secret::random_token;
pub use standings::Standing;
pub use submissions::{
    Author, ExplanationStatus, MAX_SOURCE_BYTES, NewSubmission, Program, SourceFile, Status,
    Submission, SubmissionEntry, SubmissionList, SubmissionQuery, Work,
};
pub use variants::OwnVariant;
pub use viewer::{Person, Role, Viewer};
pub use worker::{Attempt, Judging, LocalJudge, Worker};
