//! A test's pair of files and the names of groups' folders, shared by `pairs` and `by_words`.

use crate::paths::file_name;

const GROUP_PREFIXES: [&str; 7] = ["subtask", "group", "sub", "g", "подзадача", "группа", ""];

#[derive(Clone)]
pub struct Pair<'a> {
    pub name: String,
    pub input: &'a str,
    /// Where the answer is, or else where it should be.
    pub answer: String,
    pub is_answered: bool,
    /// True if nothing in the answer's name marks it as an answer.
    pub is_guessed: bool,
}

/// `subtask1`, `group_2`, `3`.
pub fn is_group(directory: &str) -> bool {
    let name = file_name(directory).to_lowercase();
    let word = name.trim_end_matches(|c: char| c.is_ascii_digit());
    word.len() < name.len() && GROUP_PREFIXES.contains(&word.trim_end_matches(['_', '-', ' ']))
}
