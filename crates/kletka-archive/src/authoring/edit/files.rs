//! The form that can change any file of a package.

use std::io::Read;

use kletka_kit::Message;
use kletka_package::MAX_PACKAGE_DEPTH;
use kletka_problem::text;

use super::package_editor::PackageEditor;
use crate::authoring::OpenedVersion;
use crate::{Error, Result};

/// A larger file cannot be edited in the form, only replaced by an upload.
const MAX_EDITED_BYTES: u64 = 256 << 10;
const MAX_NAME_BYTES: usize = 255;

impl OpenedVersion {
    /// A file's text. `None` if it is missing, binary or too large to edit. Does blocking I/O.
    pub fn text_of(&self, path: &str) -> Option<String> {
        self.manifest.files.get(path).filter(|entry| entry.size <= MAX_EDITED_BYTES)?;
        let mut bytes = Vec::new();
        self.open(path).ok()?.read_to_end(&mut bytes).ok()?;
        Some(text::decode(&bytes)).filter(|text| !text.contains('\0'))
    }

    fn is_blank_or_missing(&self, path: &str) -> bool {
        !self.manifest.files.contains_key(path)
            || self.text_of(path).is_some_and(|text| text.trim().is_empty())
    }
}

/// Normalises a typed path. Refuses one that leaves the package, names an existing folder, or uses
/// an existing file as a folder.
fn checked_path(editor: &PackageEditor, typed: &str) -> Result<String> {
    let parts: Vec<_> =
        typed.split(['/', '\\']).map(str::trim).filter(|part| !part.is_empty()).collect();
    let is_bad = |part: &&str| {
        [".", ".."].contains(part) || part.len() > MAX_NAME_BYTES || part.contains(char::is_control)
    };
    let path = parts.join("/");
    let is_inside = |inner: &str, outer: &str| {
        inner.strip_prefix(outer).is_some_and(|rest| rest.starts_with('/'))
    };
    let clashes = editor
        .manifest
        .files
        .keys()
        .any(|known| is_inside(known, &path) || is_inside(&path, known));
    if parts.is_empty() || parts.len() > MAX_PACKAGE_DEPTH || parts.iter().any(is_bad) || clashes {
        return Err(Error::invalid(Message::new("authoring-bad-path").quoting("path", typed)));
    }
    Ok(path)
}

pub(super) fn edit(editor: &mut PackageEditor) -> Result<()> {
    let (path, text) = (editor.field("path").to_owned(), editor.field("text").to_owned());
    if !path.trim().is_empty() || !text.trim().is_empty() {
        let path = checked_path(editor, &path)?;
        // Empty text for an existing file is usually a mistake, so refuse to blank the file.
        if text.trim().is_empty() && !editor.base.is_blank_or_missing(&path) {
            return Err(Error::invalid(Message::new("authoring-would-blank").with("path", path)));
        }
        if editor.base.text_of(&path).as_ref() != Some(&text) {
            editor.put_text(&path, &text)?;
        }
    }
    editor.remove_marked();
    for file in editor.sent_files("files") {
        let path = checked_path(editor, &format!("{}/{}", editor.field("folder"), file.name))?;
        editor.put_file(&path, file)?;
    }
    Ok(())
}
