//! A package that is in the wanted format already is copied, so that nothing of it is lost.

use std::path::Path;

use kletka_kit::Message;

use crate::folder::below;
use crate::read::top_level;
use crate::writer::Writer;
use crate::{Format, Package};

/// The keys of `judge.yaml` that change how the format's own files are judged.
const OVERRIDING_KEYS: [&str; 7] = [
    "checker",
    "checker_args",
    "checker_protocol",
    "checker_gives_percent",
    "interactor",
    "solution",
    "memory_limit",
];

impl Package {
    /// Whether copying is enough for an export: the package is already in the wanted format (legacy
    /// if `is_legacy`, otherwise 2025-09) and is judged the same without its `judge.yaml`.
    pub fn can_export_by_copying(&self, is_legacy: bool) -> bool {
        let [config, judge_yaml] =
            ["problem.yaml", "judge.yaml"].map(|path| top_level(&*self.folder, path));
        let is_in_format = match is_legacy {
            // The site saves an edited statement in `statement/`, which only 2025-09 reads.
            true => {
                self.format == Format::Legacy && below(self.folder.paths(), "statement/").is_empty()
            }
            false => {
                config.get("problem_format_version").is_some_and(|version| version == "2025-09")
                    && !judge_yaml.contains_key("time_limit")
            }
        };
        is_in_format
            && !OVERRIDING_KEYS.iter().any(|&key| judge_yaml.contains_key(key))
            && self.notice_of_cleaning().is_none()
    }

    /// Copies the package into an empty directory. Returns notes for the user about the result.
    pub fn copy_to(&self, directory: &Path) -> Result<Vec<Message>, Message> {
        Writer::new(directory).copy(&*self.folder)?;
        Ok(super::notes_on(&self.problem, self.format == Format::Legacy))
    }
}
