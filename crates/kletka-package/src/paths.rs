//! Taking a package's paths apart. A directory's path is empty or ends in `/`.

use std::cmp::Ordering;

use crate::folder::below;

pub fn file_name(path: &str) -> &str {
    path.trim_end_matches('/').rsplit('/').next().unwrap_or_default()
}

pub fn directory_of(path: &str) -> &str {
    &path[..path.trim_end_matches('/').rfind('/').map_or(0, |at| at + 1)]
}

/// The file's name without its extension.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// In lower case.
pub fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or(String::new(), |(_, end)| end.to_ascii_lowercase())
}

/// The files and directories directly in `directory`, by name, without the hidden ones.
pub fn children<'a>(paths: &'a [String], directory: &str) -> Vec<&'a str> {
    let mut children: Vec<&str> = Vec::new();
    for path in below(paths, directory) {
        let rest = &path[directory.len()..];
        let child = rest.find('/').map_or(path.as_str(), |at| &path[..=directory.len() + at]);
        if !rest.starts_with('.') && children.last() != Some(&child) {
            children.push(child);
        }
    }
    children.sort_by_key(|child| child.trim_end_matches('/'));
    children
}

pub fn files<'a>(paths: &'a [String], directory: &str) -> Vec<&'a str> {
    children(paths, directory).into_iter().filter(|path| !path.ends_with('/')).collect()
}

pub fn directories<'a>(paths: &'a [String], directory: &str) -> Vec<&'a str> {
    children(paths, directory).into_iter().filter(|path| path.ends_with('/')).collect()
}

/// Puts `2` before `10`.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    fn key(name: &str) -> impl Iterator<Item = (usize, &[u8])> {
        name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(|run| {
            if !run[0].is_ascii_digit() {
                return (usize::MAX, run);
            }
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            (digits.len(), digits)
        })
    }
    key(a).cmp(key(b)).then_with(|| a.cmp(b))
}

/// Whether a name from a package can be used for a file in a working folder.
pub fn is_plain_name(name: &str) -> bool {
    !["", ".", ".."].contains(&name)
        && name.len() <= 255
        && !name.contains(|c: char| c.is_control() || c == '/' || c == '\\')
}
