//! The examples that the statement shows, where they are not the sample tests themselves.

use kletka_problem::{Example, Problem};

use super::names;
use crate::read::Reading;

/// The endings of files that a statement shows in place of a sample's `.in` and `.ans`.
const STATEMENT_ONLY_ENDS: [&str; 4] = [".interaction", ".in.statement", ".ans.statement", ".out"];

pub fn read(reading: &mut Reading, problem: &mut Problem) {
    let files = names::children(reading, "data/sample/");
    let base = |path: &'_ str, ends: &[&str]| {
        ends.iter().find_map(|end| path.strip_suffix(end)).map(str::to_owned)
    };
    if problem.interactor.is_none()
        && !files.iter().any(|path| base(path, &STATEMENT_ONLY_ENDS).is_some())
    {
        return;
    }
    let mut bases: Vec<String> = files
        .iter()
        .filter_map(|path| base(path, &STATEMENT_ONLY_ENDS).or_else(|| base(path, &[".in"])))
        .collect();
    bases.sort();
    bases.dedup();
    let is_interactive = problem.interactor.is_some();
    let examples = bases.iter().filter_map(|base| {
        let mut first =
            |ends: &[&str]| ends.iter().find_map(|end| reading.text(&format!("{base}{end}")));
        if let Some(transcript) = first(&[".interaction"]) {
            return Some(dialogue(&transcript));
        }
        // An interactive test's `.in` and `.ans` are for the interactor, and must not be shown.
        let (input, output): (&[&str], &[&str]) = match is_interactive {
            true => (&[".in.statement"], &[".ans.statement"]),
            false => (&[".in.statement", ".in"], &[".ans.statement", ".out", ".ans"]),
        };
        Some(Example { input: first(input)?, output: first(output)? })
    });
    problem.shown_examples = Some(examples.collect());
}

/// Splits a transcript into two aligned columns. Each has a blank line where the other side writes.
fn dialogue(transcript: &str) -> Example {
    let mut example = Example::default();
    for line in transcript.lines() {
        example.input += line.strip_prefix('<').unwrap_or_default();
        example.output += line.strip_prefix('>').unwrap_or_default();
        example.input.push('\n');
        example.output.push('\n');
    }
    example
}
