//! A plain folder's statement, and the limits and file names given in an `olymp.sty` statement.

use std::collections::BTreeMap;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_problem::{Localized, Problem};

use crate::paths::{self, directory_of, extension, is_plain_name, stem};
use crate::read::judge_yaml::{MAX_MEMORY_MIB, MAX_SECONDS, MIN_SECONDS};
use crate::read::{Reading, statement};
use crate::tex::Olymp;

const FOLDERS: [&str; 3] = ["statement/", "statements/", ""];
const NAMES: [&str; 4] = ["problem", "statement", "task", "условие"];

/// Returns what the `olymp.sty` source states even if a Markdown statement has replaced it, so that
/// editing a statement changes no limit.
pub fn read(reading: &mut Reading, problem: &mut Problem) -> Option<Olymp> {
    let constants = BTreeMap::new();
    let olymp = find_olymp(reading, &problem.slug);
    let mut usual = FOLDERS.into_iter().flat_map(|place| NAMES.map(|name| (place, name)));
    if !usual.any(|(at, name)| statement::read(reading, at, name, &constants, problem)) {
        if let Some((path, _)) = &olymp {
            let name = stem(path).to_lowercase();
            statement::read(reading, directory_of(path), &name, &constants, problem);
        }
        // Use a PDF only if it is the only one: among several, one may be the editorial.
        let pdfs: Vec<&str> =
            paths::files(reading.paths, "").into_iter().filter(|p| extension(p) == "pdf").collect();
        if let [path] = pdfs[..]
            && !is_editorial(path)
        {
            problem.statement_pdf = Localized { ru: Some(reading.asset(path, path)), en: None };
        }
    }
    statement::read_editorial(reading, &constants, problem);
    statement::read_attachments(reading, problem);
    olymp.map(|(_, olymp)| olymp)
}

fn is_editorial(path: &str) -> bool {
    let words =
        ["razbor", "разбор", "решени", "reshen", "editorial", "solution", "analysis", "tutorial"];
    words.iter().any(|word| path.to_lowercase().contains(word))
}

/// The `olymp.sty` source with a usual name or the problem's name, or else the only one.
fn find_olymp<'a>(reading: &mut Reading<'a>, slug: &str) -> Option<(&'a str, Olymp)> {
    let files = FOLDERS.map(|place| paths::files(reading.paths, place)).concat();
    let sources = files.into_iter().filter(|path| extension(path) == "tex");
    let mut found: Vec<_> =
        sources.filter_map(|path| Some((path, Olymp::read(&reading.text(path)?)?))).collect();
    let named = found.iter().position(|(path, _)| {
        let name = stem(path).split('.').next().unwrap_or_default().to_lowercase();
        name == slug || NAMES.contains(&name.as_str())
    });
    Some(found.swap_remove(named.or((found.len() == 1).then_some(0))?))
}

/// Call it once the tests are read.
pub fn apply(Olymp { head, examples }: Olymp, problem: &mut Problem) {
    let [input, output, time, memory] = head;
    // Anything else is a macro, or words for a standard stream.
    let file = |name: String| {
        (name.contains('.') && !name.contains(' ') && is_plain_name(&name)).then_some(name)
    };
    problem.input_file = file(input).or(problem.input_file.take());
    problem.output_file = file(output).or(problem.output_file.take());
    if let Some(seconds) = amount(&time, &["сек", "sec"])
        && (MIN_SECONDS..=MAX_SECONDS).contains(&seconds)
    {
        problem.limits.cpu_time = Duration::from_secs_f64(seconds);
    }
    if let Some(mib) = amount(&memory, &["ме", "мб", "me", "mb", "mib"])
        && (1.0..=MAX_MEMORY_MIB).contains(&mib)
    {
        problem.limits.memory = ByteSize::mib(mib as u64);
    }
    if problem.samples().next().is_none() && !examples.is_empty() {
        problem.shown_examples = Some(examples);
    }
}

/// The number in a text such as `0,5 секунды`, if its unit starts with one of `units`.
fn amount(text: &str, units: &[&str]) -> Option<f64> {
    let text = text.to_lowercase().replace(['$', '~', '{', '}'], "");
    let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
    units.iter().find(|start| unit.starts_with(**start))?;
    number.trim().replace(',', ".").parse().ok()
}
