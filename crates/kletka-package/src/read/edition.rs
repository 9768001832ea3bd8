//! The editions of the rules by which packages are read.

use serde::{Deserialize, Serialize};

/// Which rules find a package's tests and settings. A change that would find other tests or
/// settings in the same files must come with a new edition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edition {
    #[default]
    First,
    /// Adds PCMS's `problem.xml`, tests paired by the words in their names, and the repair of
    /// typing errors in `judge.yaml`.
    Second,
}

impl Edition {
    pub const NEWEST: Self = Self::Second;
}
