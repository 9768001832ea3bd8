//! The hint for a program that opens a file found only on the pupil's computer, such as `17.txt`.

use std::ops::Range;

use kletka_kit::Message;

use super::{Attempt, Explainer, Fault, Halt, Hint, Line};
use crate::run::{INPUT_FILE, OUTPUT_FILE};

const DATA_EXTENSIONS: [&str; 5] = [".txt", ".in", ".inp", ".dat", ".csv"];
/// Each guess costs a compilation.
const MAX_GUESSES: usize = 2;

impl Explainer<'_> {
    /// C++ says nothing when a file is missing, and Pascal does not say which. So each file name
    /// in the source is replaced in turn with `input.txt`, to see whether the failure goes away.
    pub(super) fn missing_file(
        &mut self,
        failure: &Attempt,
        line: Option<&Line>,
    ) -> Result<Option<Hint>, Halt> {
        let cause = line.map(|line| line.message.code.as_str());
        if cause == Some("explain-no-file-named") {
            return Ok(None);
        }
        let text = self.code.text;
        for place in self.foreign_file_names() {
            let edited = [&text[..place.start], INPUT_FILE, &text[place.end..]].concat();
            let is_mended = match cause {
                // The file is found now, though the program may expect other data in it.
                Some("explain-no-file") => self.mended(&edited, failure)?.is_some_and(|mended| {
                    let fault = Fault::of_run(&mended.printed(), &self.code);
                    fault.is_none_or(|fault| fault.message.code != "explain-no-file")
                }),
                _ => self.is_mended_by(&edited, failure)?,
            };
            if is_mended {
                let message = Message::new("explain-no-file-named");
                let hint = Hint::new("missing-file", message.quoting("name", &text[place.clone()]));
                return Ok(Some(hint.at(self.code.line_at(place.start))));
            }
        }
        Ok(None)
    }

    /// The strings that look like names of data files, other than the judge's input and output.
    fn foreign_file_names(&self) -> Vec<Range<usize>> {
        let problem = self.runner.problem;
        let own = problem.input_file.iter().chain(&problem.output_file).map(String::as_str);
        let known: Vec<_> = own.chain([INPUT_FILE, OUTPUT_FILE]).collect();
        let is_foreign = |place: &Range<usize>| {
            let name = self.code.text[place.clone()].to_ascii_lowercase();
            DATA_EXTENSIONS.iter().any(|extension| name.ends_with(extension))
                && !known.iter().any(|known| known.eq_ignore_ascii_case(&name))
        };
        self.code.literals.iter().filter(|it| is_foreign(it)).take(MAX_GUESSES).cloned().collect()
    }
}
