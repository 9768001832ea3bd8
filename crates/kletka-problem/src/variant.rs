//! One pupil's own copy of an answer problem.

use std::time::Duration;

use kletka_kit::{Choices, Message, Picture};

use crate::{File, Include, Kind, Model, Problem, language_of};

/// Every pupil's variant is stored, so it is far smaller than a test may be.
pub const MAX_VARIANT_BYTES: usize = 2 << 20;
/// Generous, since a pupil's program only helps to find the answer and may use brute force.
const MIN_TRIAL_RUN_TIME: Duration = Duration::from_secs(10);
/// All files are copied for each run. Those that would exceed this total are left out.
const MAX_RUN_FILES_BYTES: usize = 32 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    /// The pupil may see all of it.
    pub input: String,
    /// For staff only.
    pub answer: String,
}

/// The part of a variant's input that is offered as a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataFile {
    pub name: String,
    /// From 1. The lines before it hold values for the statement.
    pub first_line: usize,
}

impl DataFile {
    pub fn content<'a>(&self, input: &'a str) -> &'a str {
        let skipped = input.split_inclusive('\n').take(self.first_line.saturating_sub(1));
        &input[skipped.map(str::len).sum::<usize>()..]
    }
}

impl Problem {
    pub fn has_variants(&self) -> bool {
        let has_source = self.description.is_some() || self.generator.is_some();
        self.kind == Kind::Answer && self.answers.is_empty() && has_source
    }

    /// Whether the variants are made by code that is compiled in, and so need no sandbox. Such
    /// problems are solved by hand.
    pub fn has_native_variants(&self) -> bool {
        self.has_variants() && matches!(self.model, Some(Model::Native(_)))
    }

    /// A seed always gives the same variant. `None` unless [`Self::has_native_variants`].
    pub fn native_variant(&self, seed: u64) -> Option<Result<Variant, Message>> {
        let Some(Model::Native(solver)) = &self.model else { return None };
        let generator = self.generator.as_ref()?.native()?;
        let input = generator.generate(self.variant_size?, &mut Choices::seeded(seed));
        Some(solver.solve(&input).map(|answer| Variant { input, answer }))
    }

    pub fn draw_variant(&self, input: &str) -> Option<Picture> {
        self.drawer.as_ref()?.draw_input(input)
    }

    /// This answer problem, set up to run a program that has the attachments and the data file of
    /// the variant with this input in its folder. Nothing is compared. Blocks.
    pub fn with_data_files(&self, variant_input: Option<&str>) -> Result<Self, Message> {
        let mut files = Vec::new();
        if let Some((data_file, input)) = self.data_file.as_ref().zip(variant_input) {
            files.push(File::new(&data_file.name, data_file.content(input)));
        }
        let mut bytes_left = MAX_RUN_FILES_BYTES;
        // An included source would be compiled with the program.
        for attachment in self.attachments.iter().filter(|it| language_of(&it.name).is_none()) {
            let bytes = attachment.read()?;
            if bytes.len() <= bytes_left && files.iter().all(|file| file.name != attachment.name) {
                bytes_left -= bytes.len();
                files.push(File::new(&attachment.name, bytes));
            }
        }
        let includes = vec![Include { language: None, files }];
        let mut problem = Self { includes, explain: false, ..self.clone() };
        problem.limits.cpu_time = problem.limits.cpu_time.max(MIN_TRIAL_RUN_TIME);
        Ok(problem)
    }
}
