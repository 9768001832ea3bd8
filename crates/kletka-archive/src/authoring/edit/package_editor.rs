//! Collects the changes that one submitted form makes to a package.

use std::collections::HashMap;
use std::fs::File;

use kletka_kit::Message;
use kletka_package::{MAX_FILE_BYTES, MAX_PACKAGE_BYTES, MAX_PACKAGE_FILES};
use serde_json::Value;

use super::{Edit, SentFile};
use crate::authoring::blobs::{Entry, Manifest, disk_failed};
use crate::authoring::{Fields, OpenedVersion, settings};
use crate::{Error, ErrorKind, Result};

pub(super) struct PackageEditor<'a> {
    pub base: &'a OpenedVersion,
    pub manifest: Manifest,
    edit: &'a Edit,
    shown_fields: Fields,
    /// The keys of `judge.yaml` to set.
    settings: Vec<(&'static str, Value)>,
}

fn too_large(message: Message) -> Error {
    Error::new(ErrorKind::TooLarge, message)
}

impl<'a> PackageEditor<'a> {
    pub fn new(base: &'a OpenedVersion, edit: &'a Edit) -> Self {
        let (manifest, shown_fields) = (base.manifest.clone(), base.fields(edit.section));
        Self { base, manifest, edit, shown_fields, settings: Vec::new() }
    }

    /// The submitted value, or the value that the form showed if the field was not submitted.
    pub fn field(&self, name: &str) -> &str {
        self.edit.fields.get(name).or(self.shown_fields.get(name)).map_or("", String::as_str)
    }

    pub fn is_changed(&self, name: &str) -> bool {
        self.field(name) != self.shown_fields.get(name).map_or("", String::as_str)
    }

    pub fn is_sent(&self, name: &str) -> bool {
        self.edit.fields.contains_key(name)
    }

    pub fn sent_fields(&self) -> &'a Fields {
        &self.edit.fields
    }

    pub fn sent_files(&self, field: &str) -> Vec<&'a SentFile> {
        self.edit.files.iter().filter(|file| file.field == field).collect()
    }

    pub fn removals(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.edit.fields.keys().filter_map(|name| name.strip_prefix("remove:"))
    }

    /// Sets a key of `judge.yaml`; null takes it out.
    pub fn set(&mut self, key: &'static str, value: impl Into<Value>) {
        self.settings.retain(|(known, _)| *known != key);
        self.settings.push((key, value.into()));
    }

    /// Sets the key from the field of the same name, if that was changed.
    pub fn set_if_changed(&mut self, key: &'static str) -> Result<()> {
        if self.is_changed(key) {
            self.set(key, settings::parse(key, self.field(key))?);
        }
        Ok(())
    }

    pub fn stage(&self, bytes: &[u8]) -> Result<Entry> {
        self.base.blobs.stage(bytes)
    }

    /// Adds a final line break if it is missing, as programs and tests expect one.
    pub fn stage_text(&self, text: &str) -> Result<Entry> {
        let end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        self.stage(format!("{text}{end}").as_bytes())
    }

    pub fn put(&mut self, path: &str, entry: Entry) {
        self.manifest.files.insert(path.to_owned(), entry);
    }

    pub fn put_text(&mut self, path: &str, text: &str) -> Result<()> {
        self.put(path, self.stage_text(text)?);
        Ok(())
    }

    pub fn put_file(&mut self, path: &str, file: &SentFile) -> Result<()> {
        let entry = self.base.blobs.stage(File::open(&file.path).map_err(disk_failed)?)?;
        if entry.size > MAX_FILE_BYTES {
            let message = Message::new("package-file-too-large").with("file", path);
            return Err(too_large(message.with("most", MAX_FILE_BYTES >> 20)));
        }
        self.put(path, entry);
        Ok(())
    }

    pub fn remove(&mut self, is_unwanted: impl Fn(&str) -> bool) {
        self.manifest.files.retain(|path, _| !is_unwanted(path));
    }

    pub fn remove_marked(&mut self) {
        for path in self.removals() {
            self.manifest.files.remove(path);
        }
    }

    pub fn finish(mut self) -> Result<Manifest> {
        let (package, old) = (&self.base.package, self.base.package.settings());
        self.settings.retain(|(key, value)| old.get(*key).unwrap_or(&Value::Null) != value);
        if !self.settings.is_empty() {
            let text = package
                .with_settings(&self.settings)
                .folder
                .read(settings::FILE)
                .map_err(disk_failed)?;
            self.put(settings::FILE, self.stage(&text)?);
        }
        let files = &self.manifest.files;
        if files.len() > MAX_PACKAGE_FILES {
            return Err(too_large(
                Message::new("package-too-many-files").with("most", MAX_PACKAGE_FILES),
            ));
        }
        // Count identical files once: tests that groups share were links, and are stored once.
        let sizes: HashMap<_, _> = files.values().map(|it| (&it.hash, it.size)).collect();
        if sizes.values().sum::<u64>() > MAX_PACKAGE_BYTES {
            return Err(too_large(
                Message::new("package-too-large").with("most", MAX_PACKAGE_BYTES >> 30),
            ));
        }
        Ok(self.manifest)
    }
}
