//! Problems that teachers bring or write.
//!
//! Such a problem is a sequence of [`Version`]s, each an immutable, complete package. An import or
//! a saved form adds one. At most one is *live*: the catalogue lists it, pupils read it and the
//! judges use it. So edits stay invisible until a version has been verified and made live, which
//! happens in one transaction.

mod arrival;
pub(crate) mod blobs;
mod delete;
mod edit;
mod export;
mod findings;
mod import;
mod made_answers;
mod numbers;
mod overrides;
mod pictures;
mod publish;
mod rejudge;
mod sent_file;
mod settings;
mod text_limits;
mod verification;
mod versions;

use std::collections::BTreeMap;

pub use arrival::Arrival;
pub use edit::{Edit, GroupRow, NewRow, Section, TestRow, UnplacedRow};
pub(crate) use export::zipped;
pub use export::{Download, ExportFormat, write_export};
pub use findings::{Completion, Findings, SolutionRow, complete};
pub use import::{Imported, UploadOutcome, check_packages, read_packages};
pub(crate) use import::{arrivals_of, first_faults};
pub use made_answers::{Excerpt, MadeAnswer};
pub use pictures::missing_pictures;
pub use publish::Goal;
pub(crate) use publish::{Conclusion, withdraw_publishing};
pub use rejudge::{Change, Outcome, Preview};
pub use sent_file::SentFile;
pub use versions::{Authored, OpenedVersion, Version};

/// What was typed into a form or given as flags, by name.
pub type Fields = BTreeMap<String, String>;
