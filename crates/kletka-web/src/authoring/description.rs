//! The live preview that the problem editor shows beside an input description.

use askama::Template;
use kletka_archive::authoring::OpenedVersion;
use kletka_input::{Description, Fault, Hints, Recipe};
use kletka_problem::Example;
use kletka_render::markdown::{self, Context};
use kletka_render::say;

use crate::error::Refusal;
use crate::page::Page;

/// Starter descriptions, each with the suffix of the phrase id that labels it.
pub(super) const SHAPES: [(&str, &str); 6] = [
    ("numbers", "a: -1000..1000, b: -1000..1000, c: -1000..1000"),
    ("lines", "a: 1..1000\nb: 1..1000"),
    ("sequence", "repeat 1..1000 until 0: x: 1..30000"),
    ("array", "n: 1..1000\na[n]: -1000..1000"),
    ("table", "n: 1..100, m: 1..100\nrepeat n: a[m]: -1000..1000"),
    ("string", "s: /[a-z]{1,200}/"),
];

const SAMPLE_INPUTS: usize = 3;
const SEEDS: u64 = 8;
const MAX_SAMPLE_BYTES: usize = 500;

#[derive(Template)]
#[template(path = "authoring/description-preview.html")]
struct Preview<'a> {
    page: &'a Page,
    fault: Option<Box<Fault>>,
    /// The statement's "Input" section, as HTML.
    section: String,
    /// Answers are known only for the description that was last verified.
    samples: Vec<Example>,
}

/// Blocks the thread.
pub(super) fn preview(
    page: &Page,
    opened_version: &OpenedVersion,
    source: &str,
) -> Result<String, Refusal> {
    let mut preview = Preview { page, fault: None, section: String::new(), samples: Vec::new() };
    if source.trim().is_empty() {
        return Ok(preview.render()?);
    }
    let source = source.replace("\r\n", "\n");
    match Description::parse(&source).and_then(|parsed| parsed.check().map(|()| parsed)) {
        Err(fault) => preview.fault = Some(fault),
        Ok(description) => {
            let sentences: Vec<_> =
                description.in_words().iter().map(|it| say(page.locale, it)).collect();
            preview.section = markdown::html(&sentences.join(" "), &Context::new(page.locale));
            preview.samples = samples(&description, opened_version);
            preview.samples.retain(|it| it.input.len() + it.output.len() <= MAX_SAMPLE_BYTES);
        }
    }
    Ok(preview.render()?)
}

fn samples(description: &Description, opened_version: &OpenedVersion) -> Vec<Example> {
    let verified = &opened_version.best_package().problem;
    let is_same =
        verified.description.as_ref().is_some_and(|it| it.source() == description.source());
    if is_same && verified.test_choice.is_some() {
        return verified.examples();
    }
    let inputs =
        (0..SEEDS).map(|seed| description.generate(&Recipe::example(seed), &Hints::default()));
    let mut samples: Vec<Example> = Vec::new();
    for input in inputs.flatten() {
        let sample = Example { input: description.write(&input), output: String::new() };
        let is_too_long = sample.input.len() > MAX_SAMPLE_BYTES;
        if !samples.contains(&sample) {
            samples.push(sample);
        }
        if is_too_long || samples.len() == SAMPLE_INPUTS {
            break;
        }
    }
    samples
}
