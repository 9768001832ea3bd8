//! Hints for an output that has the right values in the wrong format.

use std::sync::Arc;

use kletka_kit::Message;

use super::{Attempt, Explainer, Family, Halt, Hint, Verdict};
use crate::advice::has_arrays;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    /// `[1, 2]`
    List,
    /// `12` for `1 2`, or rows of characters on one line.
    Glued,
    /// `1 2` for `12`
    Spaced,
    /// `1.0` for `1`
    Fraction,
}

impl Explainer<'_> {
    pub(super) fn layout(&mut self, failure: &Arc<Attempt>) -> Result<Option<Hint>, Halt> {
        for slip in [Slip::List, Slip::Fraction, Slip::Glued, Slip::Spaced] {
            if !self.is_only_mistake(slip, failure)? {
                continue;
            }
            let evidence = self.evidence(failure)?;
            let wrong = evidence.iter().filter(|attempt| attempt.verdict == Verdict::WrongAnswer);
            let (mut explained, mut others) = (0, 0);
            for attempt in wrong {
                *if self.is_only_mistake(slip, attempt)? { &mut explained } else { &mut others } +=
                    1;
            }
            // Brackets and decimal points are conclusive, but joined digits can match by chance.
            let by_chance =
                explained <= others || explained == 1 && failure.output.trim().len() < 4;
            if matches!(slip, Slip::List | Slip::Fraction) || !by_chance {
                return Ok(self.hint_for_slip(slip, &evidence));
            }
        }
        Ok(None)
    }

    /// Whether the answer is right apart from `slip`.
    fn is_only_mistake(&self, slip: Slip, attempt: &Attempt) -> Result<bool, Halt> {
        let Attempt { output, expected, .. } = attempt;
        let same_characters = |text: &str| without_whitespace(text) == without_whitespace(expected);
        let words = |text: &str| text.split_whitespace().count();
        let by_line =
            |edit: fn(&str) -> String| output.lines().map(edit).collect::<Vec<_>>().join("\n");
        Ok(match slip {
            Slip::List if output.contains(['[', '(']) => {
                let rows = output.replace("], ", "\n").replace("), ", "\n");
                let bare = rows.replace(['[', ']', '(', ')', ',', '\''], "");
                same_characters(&bare) || self.runner.accepts(attempt, &bare)?
            }
            Slip::Glued if words(output) < words(expected) => {
                let spread = |line: &str| line.chars().flat_map(|c| [c, ' ']).collect();
                same_characters(output) || self.runner.accepts(attempt, &by_line(spread))?
            }
            Slip::Spaced if words(output) > words(expected) => {
                same_characters(output)
                    || self.runner.accepts(attempt, &by_line(without_whitespace))?
            }
            Slip::Fraction if output.contains('.') && !expected.contains('.') => {
                let numbers = |text: &str| -> Option<Vec<f64>> {
                    text.split_whitespace().map(|word| word.parse().ok()).collect()
                };
                numbers(output).is_some_and(|printed| Some(printed) == numbers(expected))
            }
            _ => false,
        })
    }

    fn hint_for_slip(&self, slip: Slip, evidence: &[Arc<Attempt>]) -> Option<Hint> {
        let lines = || evidence.iter().flat_map(|attempt| attempt.expected.lines());
        // Give no hint for fixed-width columns: the statement has its own spacing rule for them.
        if slip != Slip::List && lines().any(|line| line.starts_with(' ') || line.contains("  ")) {
            return None;
        }
        let spaced_lines = lines().filter(|line| line.trim().contains(' ')).count();
        let has_spaces = 2 * spaced_lines > lines().count();
        let example = match (self.code.family, self.language, has_spaces) {
            (Family::Python, ..) if slip == Slip::Fraction => "a // b",
            (Family::Pascal, ..) if slip == Slip::Fraction => "a div b",
            _ if slip == Slip::Fraction => "a / b",
            (Family::Python, _, true) => "print(*row)",
            (Family::Python, _, false) => "print(*row, sep='')",
            (Family::Pascal, _, true) => "write(a[i, j], ' ')",
            (Family::Pascal, _, false) => "write(a[i, j])",
            (_, "cpp", true) => "cout << a[i][j] << ' '",
            (_, "c", true) => "printf(\"%d \", a[i][j])",
            (_, _, true) => "1 2 3",
            (_, _, false) => "123",
        };
        let example = match has_arrays(&self.code) {
            true => example.to_owned(),
            false => {
                example.replace("a[i, j]", "x").replace("a[i][j]", "x").replace("*row", "x, y")
            }
        };
        let glues_lines = lines().all(|line| !line.trim().contains(' '));
        let (code, message) = match slip {
            Slip::List => ("list-printed", Message::new("explain-list-printed")),
            Slip::Glued if glues_lines => {
                ("no-line-breaks", Message::new("explain-no-line-breaks"))
            }
            Slip::Glued => ("no-spaces", Message::new("explain-no-spaces")),
            Slip::Fraction => ("fraction-printed", Message::new("explain-fraction-printed")),
            Slip::Spaced => ("extra-spaces", Message::new("explain-extra-spaces")),
        };
        Some(Hint::new(code, message.with("example", example)))
    }
}

fn without_whitespace(text: &str) -> String {
    text.split_whitespace().collect()
}
