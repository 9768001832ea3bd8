//! Recognising tests by their files' names.
//!
//! The naming schemes that most juries use are listed here, so their inputs are recognised even
//! without an answer. All others are left to the general rule of [`by_words`].

use std::collections::HashMap;

use super::by_words;
use super::naming::{Pair, is_group};
use crate::paths::{self, file_name, natural_order};
use crate::read::Edition;

const TEST_DIRECTORIES: [&str; 7] =
    ["tests", "test", "jury", "data", "testdata", "secret", "тесты"];
const SAMPLE_DIRECTORIES: [&str; 6] =
    ["sample", "samples", "example", "examples", "preliminary", "примеры"];

const INPUT_ENDS: [&str; 4] = [".in", ".dat", ".tst", ".inp"];
const ANSWER_ENDS: [&str; 6] = [".out", ".ans", ".a", ".sol", ".ok", ".res"];
/// For names such as `input1.txt`, `I.1` and `task.in.1`: the input's word, and the words that
/// replace it in the answer's name.
const INPUT_AND_ANSWER_WORDS: [(&str, &[&str]); 3] =
    [("input", &["output", "answer"]), ("in", &["out", "ans"]), ("i", &["o"])];

/// Whether a directory holds a problem's tests.
pub fn has_tests(paths: &[String], directory: &str, allows_missing_answers: bool) -> bool {
    let root = test_root(paths, directory, Edition::NEWEST);
    let is_found = |directory: &str| {
        pairs(paths, directory, Edition::NEWEST)
            .iter()
            .any(|pair| pair.is_answered || allows_missing_answers)
    };
    let inner = paths::directories(paths, root).into_iter();
    is_found(root) || inner.filter(|inner| root != directory || is_group(inner)).any(is_found)
}

/// The directory that a problem's tests, or its groups, are in.
pub fn test_root<'a>(paths: &'a [String], directory: &'a str, edition: Edition) -> &'a str {
    let mut named = paths::directories(paths, directory);
    named.retain(|inner| is_tests(inner));
    // Skip a `tests/` that holds only the inputs, with `answers/` beside it.
    let own_pairs = pairs(paths, directory, edition);
    named.retain(|inner| !own_pairs.iter().any(|pair| pair.input.starts_with(inner)));
    let holds_tests = |root: &&str| {
        let mut all = paths::directories(paths, root).into_iter().chain([*root]);
        all.any(|directory| !pairs(paths, directory, edition).is_empty())
    };
    named.into_iter().find(holds_tests).unwrap_or(directory)
}

pub fn is_tests(directory: &str) -> bool {
    TEST_DIRECTORIES.contains(&file_name(directory).to_lowercase().as_str())
}

pub fn is_samples(directory: &str) -> bool {
    SAMPLE_DIRECTORIES.contains(&file_name(directory).to_lowercase().as_str())
}

/// A directory's own tests, without those of its subtasks, in numeric order.
pub fn pairs<'a>(paths: &'a [String], directory: &str, edition: Edition) -> Vec<Pair<'a>> {
    let mut pairs = by_usual_names(paths, directory);
    if edition >= Edition::Second {
        let answered = |pairs: &[Pair]| pairs.iter().filter(|pair| pair.is_answered).count();
        let general = by_words::pairs(paths, directory);
        if answered(&general) > answered(&pairs) {
            pairs = general;
        }
    }
    pairs.sort_by(|a, b| natural_order(&a.name, &b.name));
    pairs
}

/// The tests directly in a directory, or in its `input/` and `output/`.
fn by_usual_names<'a>(paths: &'a [String], directory: &str) -> Vec<Pair<'a>> {
    let mut files = paths::files(paths, directory);
    for inner in paths::directories(paths, directory) {
        if is_input_or_output(inner) {
            files.extend(paths::files(paths, inner));
        }
    }
    let lower = |path: &str| path[directory.len()..].to_lowercase();
    let known: HashMap<String, &str> = files.iter().map(|&path| (lower(path), path)).collect();
    let mut pairs = Vec::new();
    for &input in &files {
        let Some((name, answers)) = answer_names(&lower(input)) else { continue };
        let found = answers.iter().find_map(|answer| known.get(answer));
        let answer =
            found.map_or_else(|| format!("{directory}{}", answers[0]), |&path| path.to_owned());
        pairs.push(Pair { name, input, answer, is_answered: found.is_some(), is_guessed: false });
    }
    // An unanswered `hall.in` beside numbered tests is left over from a run, and is not a test.
    let is_numbered = |pair: &Pair| pair.name.contains(|c: char| c.is_ascii_digit());
    if pairs.iter().any(is_numbered) {
        pairs.retain(|pair| pair.is_answered || is_numbered(pair));
    }
    name_missing_answers_alike(&mut pairs);
    pairs
}

/// Whether this is an `input/` or an `output/` directory.
pub fn is_input_or_output(directory: &str) -> bool {
    ["input", "output", "in", "out"].contains(&file_name(directory).to_lowercase().as_str())
}

/// Makes the error for a missing answer name `7.ans`, not `7.out`, if the others end in `.ans`.
fn name_missing_answers_alike(pairs: &mut [Pair]) {
    let ending = |path: &str| ANSWER_ENDS.into_iter().find(|end| path.ends_with(end));
    let Some(usual) =
        pairs.iter().filter(|pair| pair.is_answered).find_map(|pair| ending(&pair.answer))
    else {
        return;
    };
    for pair in pairs.iter_mut().filter(|pair| !pair.is_answered) {
        if let Some(end) = ending(&pair.answer) {
            pair.answer = format!("{}{usual}", &pair.answer[..pair.answer.len() - end.len()]);
        }
    }
}

/// If `file`, given in lower case, is an input: its test's name, and its answer's possible names.
fn answer_names(file: &str) -> Option<(String, Vec<String>)> {
    if let Some((side, inner)) = file.split_once('/') {
        let other = INPUT_AND_ANSWER_WORDS.iter().find(|(word, _)| *word == side)?.1[0];
        let (name, mut answers) =
            answer_names(inner).unwrap_or((paths::stem(inner).to_owned(), Vec::new()));
        answers.push(inner.to_owned());
        return Some((name, answers.iter().map(|answer| format!("{other}/{answer}")).collect()));
    }
    if file.bytes().all(|byte| byte.is_ascii_digit()) {
        let ends = [".a"].iter().chain(&ANSWER_ENDS);
        return Some((file.to_owned(), ends.map(|end| format!("{file}{end}")).collect()));
    }
    if let Some(name) = INPUT_ENDS.iter().find_map(|end| file.strip_suffix(end)) {
        return Some((
            name.to_owned(),
            ANSWER_ENDS.iter().map(|end| format!("{name}{end}")).collect(),
        ));
    }
    let name = file.strip_suffix(".txt").unwrap_or(file);
    let number: String = name.chars().filter(char::is_ascii_digit).collect();
    if number.is_empty() || kletka_problem::language_of(file).is_some() {
        return None;
    }
    INPUT_AND_ANSWER_WORDS.iter().find_map(|(word, others)| {
        let is_letter = |c: char| c.is_alphabetic();
        let (at, _) = name.match_indices(word).find(|&(at, _)| {
            let (before, after) = (&name[..at], &name[at + word.len()..]);
            !before.ends_with(is_letter)
                && !after.contains(is_letter)
                && (word.len() > 1 || at == 0 || before.ends_with('.'))
        })?;
        let answers = others
            .iter()
            .map(|other| format!("{}{other}{}", &file[..at], &file[at + word.len()..]));
        Some((number.clone(), answers.collect()))
    })
}
