//! A teacher's overrides of a package's settings, and how they survive an update of the package.
//!
//! A setting is the teacher's if the latest version has another value than the last imported
//! package had: it came from a flag, the upload form or the editor. An update keeps it, unless the
//! update gives that setting again or the new package's `judge.yaml` has a new value for it.

use std::sync::Arc;

use kletka_kit::Message;
use kletka_package::{Format, Package};
use kletka_problem::MemoryFolder;
use serde_json::{Map, Value};

use super::blobs::disk_failed;
use super::settings;
use crate::Result;
use crate::db::{Transaction, sql};

/// The keys of `judge.yaml` that an import can override. The first two, like the slug, are allowed
/// only when a single problem is imported.
pub(super) const IMPORT_KEYS: [&str; 10] = [
    "title",
    "number",
    "rating",
    "tags",
    "time_limit",
    "memory_limit",
    "input_file",
    "output_file",
    "checker",
    "samples",
];
/// Where the editor puts a checker that the teacher uploads.
pub(super) const UPLOADED_CHECKER: &str = "checker/";

/// The keys that an update keeps. They are always written in this order, so that importing the same
/// files again gives the same package.
fn keepable_keys() -> impl Iterator<Item = &'static str> {
    IMPORT_KEYS.into_iter().chain(["checker_protocol", "origin"])
}

type Settings = Map<String, Value>;

#[derive(Clone)]
pub(super) struct Overrides {
    /// The package before any setting was written into it.
    original: Package,
    /// Set by this import's flags or form.
    given: Settings,
    /// From the problem's latest version.
    kept: Settings,
}

impl Overrides {
    pub fn new(original: Package, given: Settings) -> Self {
        Self { original, given, kept: Settings::new() }
    }

    /// The package with the teacher's settings in its `judge.yaml`. Blocks.
    pub fn applied(&self) -> Package {
        let value = |key| Some((key, self.given.get(key).or(self.kept.get(key))?.clone()));
        self.original.with_settings(&keepable_keys().filter_map(value).collect::<Vec<_>>())
    }

    /// One line for each kept setting.
    pub fn notes(&self) -> Vec<Message> {
        let note = |(key, value): (&String, &Value)| {
            Message::new("authoring-setting-kept")
                .with("name", settings::label(key))
                .with("value", settings::show(Some(value)))
        };
        self.kept.iter().map(note).collect()
    }

    /// Copies the teacher's overrides from `latest`. `previous` holds the last imported package's
    /// own settings. Blocks.
    pub fn keep(&mut self, latest: &Package, previous: &Settings) -> Result<()> {
        let own = self.original.settings();
        let is_set_by_update = |key: &str| {
            self.given.contains_key(key)
                || own.get(key).is_some_and(|value| previous.get(key) != Some(value))
        };
        let mut kept = latest.settings();
        kept.retain(|key, value| {
            let is_teachers = keepable_keys().any(|kept| kept == key.as_str())
                && previous.get(key) != Some(&*value);
            let is_outdated = match key.as_str() {
                "checker_protocol" => is_set_by_update("checker"),
                // The other formats say themselves which tests are examples.
                "samples" => !matches!(self.original.format, Format::Plain | Format::Pcms),
                _ => false,
            };
            is_teachers && !is_set_by_update(key) && !is_outdated
        });
        self.kept = kept;
        self.keep_uploaded_checker(latest)
    }

    /// A checker uploaded in the editor exists only on the site, so copy it into the new package.
    fn keep_uploaded_checker(&mut self, latest: &Package) -> Result<()> {
        let checker = settings::show(self.kept.get("checker"));
        if !checker.starts_with(UPLOADED_CHECKER) || self.original.folder.has(&checker) {
            return Ok(());
        }
        let mut files = Vec::new();
        for path in latest.folder.paths() {
            if path.starts_with(UPLOADED_CHECKER) && !self.original.folder.has(path) {
                files.push((path, latest.folder.read(path).map_err(disk_failed)?));
            }
        }
        self.original = self.original.with_files(Arc::new(MemoryFolder::from_iter(files)));
        Ok(())
    }

    /// The settings of `stored` as they would be without the teacher's. Blocks.
    pub fn package_settings(&self, stored: &Package) -> Settings {
        let (mut settings, mut own) = (stored.settings(), self.original.settings());
        for key in self.given.keys().chain(self.kept.keys()) {
            settings.remove(key);
            settings.extend(own.remove_entry(key));
        }
        settings
    }
}

/// Stores the result of [`Overrides::package_settings`] for the next update.
pub(super) async fn record_package_settings(
    authored_id: i64,
    settings: &Settings,
    tx: &mut Transaction,
) -> Result<()> {
    let update = "UPDATE authored_problems SET package_settings = $2 WHERE id = $1";
    sql!(update, authored_id, serde_json::to_string(settings)?).run(tx).await.map(drop)
}
