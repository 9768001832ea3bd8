//! The answers that a version's model solution generated. Even a wrong solution passes its own
//! answers, so they are shown for a teacher to check.

use std::io::Read;

use kletka_package::Package;
use kletka_problem::text;

use super::OpenedVersion;
use super::blobs::disk_failed;
use crate::Result;

const EXCERPT_BYTES: usize = 300;

pub struct MadeAnswer {
    /// The test's place in judging order, from 1.
    pub place: usize,
    pub input: Excerpt,
    pub answer: Excerpt,
}

/// The beginning of a file.
pub struct Excerpt {
    /// For [`OpenedVersion::open`].
    pub path: String,
    /// Ends with `…` if the file goes on.
    pub text: String,
}

impl Excerpt {
    fn read(package: &Package, path: &str) -> Result<Self> {
        let mut start = Vec::new();
        let file = package.folder.open(path).map_err(disk_failed)?;
        file.take(EXCERPT_BYTES as u64 + 1).read_to_end(&mut start).map_err(disk_failed)?;
        let is_cut = start.len() > EXCERPT_BYTES;
        start.truncate(EXCERPT_BYTES);
        // Drop a UTF-8 character that was cut in half, or the text would be decoded as a code page.
        if let Err(error) = str::from_utf8(&start)
            && is_cut
            && error.error_len().is_none()
        {
            start.truncate(error.valid_up_to());
        }
        let ending = if is_cut { "…" } else { "" };
        let text = format!("{}{ending}", text::decode(&start).trim_end());
        Ok(Self { path: path.to_owned(), text })
    }
}

impl OpenedVersion {
    /// Zero until the model solution has been run.
    pub fn made_answer_count(&self) -> usize {
        let tests = self.package.problem.tests.iter();
        tests.filter(|test| test.pending.is_some() && self.completed.is_some()).count()
    }

    /// Up to `max_count` generated answers. Empty for the Robot: its answers are drawn. Blocks.
    pub fn made_answers(&self, max_count: usize) -> Result<Vec<MadeAnswer>> {
        let completed = self.completed.as_ref().filter(|it| it.problem.robot.is_none());
        let Some(completed) = completed else { return Ok(Vec::new()) };
        let tests = (1..).zip(&self.package.problem.tests);
        let generated = tests.filter_map(|(place, test)| Some((place, test.pending.as_ref()?)));
        let mut answers = Vec::new();
        for (place, pending) in generated.take(max_count) {
            answers.push(MadeAnswer {
                place,
                input: Excerpt::read(completed, &pending.input_path)?,
                answer: Excerpt::read(completed, &pending.answer_path)?,
            });
        }
        Ok(answers)
    }
}
