//! Adds an "Input" section, written from the problem's input description, to a statement.

use std::borrow::Cow;

use kletka_problem::{Locale, Problem};

use crate::{phrase, say};

/// A statement whose lower-case text contains one of these already describes its input.
const INPUT_WORDS: [&str; 4] = ["входн", "ввод", "на вход", "input"];
const OUTPUT_HEADINGS: [&str; 3] = ["выходн", "вывод", "output"];

/// The statement in Markdown. If the tests come from a description and the statement says nothing
/// of the input, it gets an "Input" section, so that pupils know the limits.
pub fn statement(problem: &Problem, locale: Locale) -> Cow<'_, str> {
    let text = problem.statement.text(locale);
    let has_generated_tests = problem.test_plan.is_some() || problem.test_choice.is_some();
    let description = problem.description.as_ref().filter(|_| has_generated_tests);
    let Some(description) = description.filter(|_| !mentions(text, &INPUT_WORDS)) else {
        return text.into();
    };
    if text.is_empty() && problem.statement_pdf.get(locale).is_some() {
        return text.into();
    }
    // The section is in the language of the text round it, which may not be the reader's.
    let has_text = |locale: &Locale| problem.statement.exactly(*locale).is_some();
    let locale = [locale].into_iter().chain(Locale::ALL).find(has_text).unwrap_or(locale);
    let sentences: Vec<String> = description.in_words().iter().map(|it| say(locale, it)).collect();

    let is_output_heading = |line: &&str| line.starts_with('#') && mentions(line, &OUTPUT_HEADINGS);
    let before_output = text.split_inclusive('\n').take_while(|line| !is_output_heading(line));
    let (before, after) = text.split_at(before_output.map(str::len).sum());
    let (heading, section) = (phrase(locale, "words-heading"), sentences.join(" "));
    format!("{}\n\n## {heading}\n\n{section}\n\n{after}", before.trim_end())
        .trim_start()
        .to_owned()
        .into()
}

fn mentions(text: &str, words: &[&str]) -> bool {
    let text = text.to_lowercase();
    words.iter().any(|word| text.contains(word))
}
