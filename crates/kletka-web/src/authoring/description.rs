//! The live preview that the problem editor shows beside an input description.

use askama::Template;
use kletka_archive::authoring::OpenedVersion;
use kletka_archive::{NewRun, Program};
use kletka_input::{Description, Fault, Hints, Recipe};
use kletka_judge::{Languages, Verdict};
use kletka_kit::Message;
use kletka_problem::{Example, Kind};
use kletka_render::markdown::{self, Context};
use kletka_render::say;

use crate::error::Refusal;
use crate::page::Page;
use crate::runs::outcome_of;

/// Starter descriptions, each with the suffix of the phrase id that labels it.
pub(super) const SHAPES: [(&str, &str); 6] = [
    ("numbers", "a: -1000..1000, b: -1000..1000, c: -1000..1000"),
    ("lines", "a: 1..1000\nb: 1..1000"),
    ("sequence", "repeat 1..1000 until 0: x: 1..30000"),
    ("array", "n: 1..1000\na[n]: -1000..1000"),
    ("table", "n: 1..100, m: 1..100\nrepeat n: a[m]: -1000..1000"),
    ("string", "s: /[a-z]{1,200}/"),
];

const MAX_SAMPLES: usize = 3;
const SEEDS_TO_TRY: u64 = 8;
const MAX_SAMPLE_BYTES: usize = 500;

#[derive(Default)]
pub(super) struct Preview {
    fault: Option<Box<Fault>>,
    /// The statement's "Input" section, as HTML.
    section: String,
    /// An output is empty until the solution has given it.
    samples: Vec<Example>,
    /// Why the solution gave no answers, and what it or its compiler said.
    failure: Option<(Message, String)>,
}

#[derive(Template)]
#[template(path = "authoring/description-preview.html")]
struct PreviewView<'a> {
    page: &'a Page,
    preview: &'a Preview,
}

impl Preview {
    /// Blocks the thread.
    pub fn new(page: &Page, opened_version: &OpenedVersion, source: &str) -> Self {
        let mut preview = Self::default();
        if source.trim().is_empty() {
            return preview;
        }
        let source = source.replace("\r\n", "\n");
        match Description::parse(&source).and_then(|parsed| parsed.check().map(|()| parsed)) {
            Err(fault) => preview.fault = Some(fault),
            Ok(description) => {
                let sentences: Vec<_> =
                    description.in_words().iter().map(|it| say(page.locale, it)).collect();
                preview.section = markdown::html(&sentences.join(" "), &Context::new(page.locale));
                preview.samples = samples(&description, opened_version.authored.kind);
            }
        }
        preview
    }

    /// Has a worker run the solution, which need not be saved, on each sample.
    pub async fn answer(&mut self, page: &Page, language: &str, source: &str) {
        let language =
            Some(Languages::built_in().correct_default_choice(language, source).to_owned());
        let program = Program { language, filename: None, source: source.into() };
        for sample in &mut self.samples {
            let (program, input) = (program.clone(), Some(sample.input.clone()));
            let run = NewRun { problem: None, program, input, is_traced: false };
            match output_of(page, run).await {
                Ok(output) => sample.output = output,
                Err(failure) => return self.failure = Some(failure),
            }
        }
    }

    pub fn html(&self, page: &Page) -> Result<String, Refusal> {
        Ok(PreviewView { page, preview: self }.render()?)
    }
}

async fn output_of(page: &Page, run: NewRun) -> Result<String, (Message, String)> {
    let outcome = outcome_of(page, run).await.map_err(|it| (it.message, String::new()))?;
    match outcome.cases.into_iter().next() {
        Some(case) if case.verdict == Verdict::Accepted => Ok(case.output),
        Some(case) => {
            Err((case.message.unwrap_or(Message::new("archive-judge-failed")), case.stderr))
        }
        None if outcome.verdict == Verdict::CompileError => {
            Err((Message::new("authoring-samples-not-compiled"), outcome.compile_log))
        }
        None => Err((Message::new("archive-judge-failed"), String::new())),
    }
}

fn samples(description: &Description, kind: Kind) -> Vec<Example> {
    let recipe = if kind == Kind::Answer { Recipe::variant } else { Recipe::example };
    let inputs =
        (0..SEEDS_TO_TRY).map(|seed| description.generate(&recipe(seed), &Hints::default()));
    let mut samples: Vec<Example> = Vec::new();
    for input in inputs.flatten() {
        let sample = Example { input: description.write(&input), output: String::new() };
        if sample.input.len() > MAX_SAMPLE_BYTES || samples.len() == MAX_SAMPLES {
            break;
        }
        if !samples.contains(&sample) {
            samples.push(sample);
        }
    }
    samples
}
