//! The Problem Package Format allows only some characters in a name. Any other file is ignored.

use kletka_kit::Message;

use crate::folder::below;
use crate::paths::{self, file_name};
use crate::read::{Edition, Reading};

/// Whether every name in `path` is allowed.
pub fn is_allowed(path: &str) -> bool {
    path.trim_end_matches('/').split('/').all(|name| {
        !name.starts_with(['.', '-'])
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))
    })
}

/// The files and directories directly in `directory`, with a warning for each that is left out.
///
/// This drops a stray `1 (copy).in` among well-named files. If no name is allowed, as when all are
/// in Russian, nothing is left out: the author did not mean the directory to be empty.
pub fn children<'a>(reading: &mut Reading<'a>, directory: &str) -> Vec<&'a str> {
    let mut children = paths::children(reading.paths, directory);
    let is_content = |path: &str| !path.ends_with(".yaml");
    let mut inside = below(reading.paths, directory).iter();
    // The first release judged such tests, and a problem that it stored must not lose any.
    if reading.edition > Edition::First
        && inside.any(|path| is_content(path) && is_allowed(&path[directory.len()..]))
    {
        for path in children.extract_if(.., |path| !is_allowed(file_name(path))) {
            reading.warn(path, Message::new("package-ignored-name"));
        }
    }
    children
}
