//! The general rule for pairing a test's input with its answer.
//!
//! A path is split into words and numbers. Some words mark a file's side: an input (`input`, `dat`,
//! `вход`) or an answer (`out`, `answer`, `ответ`). Two files are one test if the rest of their
//! paths is the same. The marker may be in the name, the extension or a folder's name.

use std::collections::{BTreeMap, HashMap, HashSet};

use kletka_problem::language_of;

use super::naming::{Pair, is_group};
use crate::paths::{self, extension, file_name};

/// A word that ends in `*` matches every word with that prefix.
const INPUT_WORDS: &str =
    "input* in inp dat tst i q question* вход* ввод* исходн* вопрос* vhod* vvod*";
/// If an input has two possible answers, the earlier word wins: `output` may be left from some run.
const ANSWER_WORDS: &str = "answer* ans a ответ* otvet* otv expected* exp correct* clue ok \
    output* out ou o выход* вывод* vyhod* vihod* vyvod* vivod* result* res rez результат* sol";
/// Words that are ignored when two paths are compared.
const FILLER_WORDS: &str = "test tests тест тесты case data данные file files файл файлы txt";
/// The extensions of files that are never tests.
const NON_TEST_EXTENSIONS: &str = "exe o obj ppu dcu class jar dll pyc h inc bat cmd sh bak log \
    cfg ini xml yaml json html htm md tex pdf doc docx rtf odt xls xlsx png jpg jpeg gif bmp svg \
    zip rar 7z desc hint";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Input,
    /// No word marks the side, and there is no extension.
    Bare,
    /// No word marks the side, but there is an extension.
    Unknown,
    /// Holds the index of its word in [`ANSWER_WORDS`].
    Answer(usize),
}

struct Candidate<'a> {
    side: Side,
    path: &'a str,
    /// The words and numbers that an input shares with its answer.
    rest: Vec<String>,
}

/// Finds the tests in a directory: directly in it, in input and answer folders, or one per folder.
pub fn pairs<'a>(paths: &'a [String], directory: &str) -> Vec<Pair<'a>> {
    let inner = paths::directories(paths, directory);
    let mut files = paths::files(paths, directory);
    for folder in inner.iter().filter(|folder| is_for_one_side(folder)) {
        files.extend(paths::files(paths, folder));
    }
    let mut numbered = candidates(&files, directory);
    numbered.retain(|file| file.rest.iter().any(|word| has_digit(word)));
    let mut flat = pair_up(numbered);
    // A subfolder with both inputs and answers, such as `tests/`, is read separately.
    let folder_of = |pair: &Pair<'a>| paths::directory_of(pair.input);
    let is_in_one_folder = |pair: &&Pair<'a>| folder_of(pair) == paths::directory_of(&pair.answer);
    let folders_with_both: HashSet<&str> =
        flat.iter().filter(is_in_one_folder).map(folder_of).collect();
    flat.retain(|pair| {
        folder_of(pair) == directory || !folders_with_both.contains(folder_of(pair))
    });
    let in_folders = one_in_each_folder(paths, &inner);
    if in_folders.len() > flat.len() { in_folders } else { flat }
}

/// `01/input.txt` or `TEST01/SUM.INP`. Numbered folders may also be subtasks or whole problems, so
/// they count only if each holds one test, all named alike, and no program.
fn one_in_each_folder<'a>(paths: &'a [String], folders: &[&'a str]) -> Vec<Pair<'a>> {
    let mut answered = Vec::new();
    let mut others = Vec::new();
    for &folder in folders.iter().filter(|folder| has_digit(file_name(folder))) {
        let files = paths::files(paths, folder);
        let mut found = pair_up(candidates(&files, folder));
        let Some(pair) = found.pop() else {
            others.push((folder, files));
            continue;
        };
        let is_bare_number = !file_name(folder).contains(char::is_alphabetic);
        let is_subtask = is_group(folder) && (!is_bare_number || has_digit(file_name(pair.input)));
        let is_problem = files.iter().any(|path| language_of(path).is_some())
            || (!is_named_as_test(folder) && pair.name.parse::<u32>().is_ok());
        if !found.is_empty() || is_subtask || is_problem {
            return Vec::new();
        }
        answered.push(Pair { name: file_name(folder).to_lowercase(), ..pair });
    }
    let Some(example) = answered.first().cloned() else { return Vec::new() };
    let is_alike = |path: &str| name_pattern(path) == name_pattern(example.input);
    let is_lone_problem =
        answered.len() == 1 && !is_named_as_test(paths::directory_of(example.input));
    if is_lone_problem || !answered.iter().all(|pair| is_alike(pair.input)) {
        return Vec::new();
    }
    for (folder, files) in others {
        let input = files.into_iter().find(|path| is_alike(path));
        let name = file_name(folder).to_lowercase();
        answered.extend(input.map(|input| unanswered(name, input, &example)));
    }
    answered
}

fn candidates<'a>(files: &[&'a str], directory: &str) -> Vec<Candidate<'a>> {
    let may_be_test = |path: &&&str| {
        language_of(path).is_none() && index_in(NON_TEST_EXTENSIONS, &extension(path)).is_none()
    };
    let candidate = |&path: &&'a str| {
        let mut rest = words(&path[directory.len()..]);
        let answer = rest.iter().filter_map(|word| index_in(ANSWER_WORDS, word)).min();
        let is_input = rest.iter().any(|word| index_in(INPUT_WORDS, word).is_some());
        let has_extension = words(&extension(path)).last().is_some_and(|end| !has_digit(end));
        let side = match answer {
            // In `a1.in` the `a` is the problem's letter.
            _ if is_input_extension(path) && !is_in_answer_folder(path, directory) => Side::Input,
            Some(place) => Side::Answer(place),
            None if is_input => Side::Input,
            None if has_extension => Side::Unknown,
            None => Side::Bare,
        };
        if has_extension {
            rest.pop();
        }
        rest.retain(|word| !marks_side(word) && index_in(FILLER_WORDS, word).is_none());
        Candidate { side, path, rest }
    };
    files.iter().filter(may_be_test).map(candidate).collect()
}

/// An input without an answer is included if it is named like an input that has one.
fn pair_up(files: Vec<Candidate<'_>>) -> Vec<Pair<'_>> {
    let mut by_rest: BTreeMap<Vec<String>, Vec<(Side, &str)>> = BTreeMap::new();
    for file in files {
        by_rest.entry(file.rest).or_default().push((file.side, file.path));
    }
    let (mut pairs, mut without_answer) = (Vec::new(), Vec::new());
    for (rest, mut files) in by_rest {
        files.sort();
        let name = rest.join("-");
        let (input_side, input) = files[0];
        // Two inputs such as `a1.in` and `i1.in` would merge into one test, so this rule gives up.
        if files[1..]
            .iter()
            .any(|&(side, path)| side == Side::Input && extension(path) == extension(input))
        {
            return Vec::new();
        }
        let marked = files.iter().find(|(side, _)| matches!(side, Side::Answer(_)));
        let answer = match (input_side, &files[1..]) {
            (Side::Answer(_), _) => None,
            _ if marked.is_some() => marked,
            (Side::Input | Side::Bare, [only @ (Side::Bare | Side::Unknown, _)]) => Some(only),
            _ => None,
        };
        match answer {
            Some(&(_, answer)) => {
                let (answer, is_guessed) = (answer.to_owned(), marked.is_none());
                pairs.push(Pair { name, input, answer, is_answered: true, is_guessed });
            }
            None => without_answer.push((name, input)),
        }
    }
    let examples: HashMap<String, Pair> =
        pairs.iter().map(|pair| (name_pattern(pair.input), pair.clone())).collect();
    for (name, path) in without_answer {
        pairs.extend(
            examples.get(&name_pattern(path)).map(|example| unanswered(name, path, example)),
        );
    }
    pairs
}

/// A pair whose answer is missing. Its expected path is `example`'s, with the numbers of `input`.
fn unanswered<'a>(name: String, input: &'a str, example: &Pair) -> Pair<'a> {
    let mut numbers = runs(input).filter(|run| has_digit(run));
    let renumber = |run| if has_digit(run) { numbers.next().unwrap_or(run) } else { run };
    let answer = runs(&example.answer).map(renumber).collect();
    Pair { name, input, answer, is_answered: false, is_guessed: false }
}

/// Whether a folder may hold only inputs or only answers: `dat/`, `tests/`, `Выходные данные/`. A
/// single letter does not count, because it names a problem.
fn is_for_one_side(folder: &str) -> bool {
    let is_known = |word: &String| marks_side(word) || index_in(FILLER_WORDS, word).is_some();
    words(file_name(folder)).iter().all(|word| word.len() > 1 && is_known(word))
}

fn is_in_answer_folder(path: &str, directory: &str) -> bool {
    let folder = words(&paths::directory_of(path)[directory.len()..]);
    folder.iter().any(|word| index_in(ANSWER_WORDS, word).is_some())
}

/// `dat` is left out, because answers use it too, as in `out1.dat`.
fn is_input_extension(path: &str) -> bool {
    ["in", "inp"].contains(&extension(path).as_str())
}

/// `01`, `TEST01`, `Тест 1`.
fn is_named_as_test(folder: &str) -> bool {
    let is_plain = |word: &String| has_digit(word) || index_in(FILLER_WORDS, word).is_some();
    words(file_name(folder)).iter().all(is_plain)
}

fn marks_side(word: &str) -> bool {
    index_in(INPUT_WORDS, word).or_else(|| index_in(ANSWER_WORDS, word)).is_some()
}

/// The position of `word` in a space-separated list such as [`INPUT_WORDS`].
fn index_in(known: &str, word: &str) -> Option<usize> {
    known.split(' ').position(|known| match known.strip_suffix('*') {
        Some(start) => word.starts_with(start),
        None => word == known,
    })
}

fn has_digit(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

/// Splits a text into runs of digits and runs of other characters.
fn runs(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.filter_map(|run| str::from_utf8(run).ok())
}

/// The words, in lower case, and the numbers.
fn words(path: &str) -> Vec<String> {
    // macOS stores `й` and `ё` as a letter and an accent.
    let path = path.to_lowercase().replace("и\u{306}", "й").replace('\u{308}', "");
    let words = runs(&path).flat_map(|run| run.split(|letter: char| !letter.is_alphanumeric()));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// A path in lower case, with `#` for each number.
fn name_pattern(path: &str) -> String {
    runs(&path.to_lowercase()).map(|run| if has_digit(run) { "#" } else { run }).collect()
}
