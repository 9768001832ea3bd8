//! Says more about a crash than its report does, by running an edited source on the same input.

use std::sync::LazyLock;

use kletka_kit::Message;
use regex::bytes::Regex;

use super::runner::Halt;
use super::{Explainer, Line};
use crate::faults::{self, Fault};
use crate::{Build, Code, Family, Verdict};

const PYTHON_RUNNER: &str = include_str!("values.py");
const MAX_VALUES_CHARS: usize = 160;

/// The faults that depend on what the variables hold.
const FAULTS_SHOWN_WITH_VALUES: [&str; 5] = [
    "explain-index",
    "explain-zero-division",
    "explain-no-key",
    "explain-fraction",
    "explain-text-for-number",
];

const NARROW_TYPES: &str =
    "byte shortint smallint word integer longint cardinal longword dword int16 int32";

impl Explainer<'_> {
    /// A fuller message for `line`, where the program crashes on `input`.
    pub(super) fn details(&mut self, line: &Line, input: &str) -> Result<Option<Message>, Halt> {
        let cause = line.message.code.as_str();
        match self.code.family {
            Family::Pascal if cause == faults::INDEX_OR_OVERFLOW => {
                self.index_or_overflow(line, input)
            }
            Family::Python if FAULTS_SHOWN_WITH_VALUES.contains(&cause) => {
                self.with_values(line, input)
            }
            _ => Ok(None),
        }
    }

    /// Pascal reports a bad index and an overflow as the same error. To tell them apart, rerun with
    /// 64-bit variables: that fixes an overflow, but not a bad index.
    fn index_or_overflow(&mut self, line: &Line, input: &str) -> Result<Option<Message>, Halt> {
        let wide = self.runner.compile(self.language, &widened(&self.code), Build::Checked)?;
        let Some(wide) = wide.program else { return Ok(None) };
        let attempt = self.runner.run_checked(&wide, input)?;
        let is_cured = match attempt.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => Some(true),
            Verdict::RuntimeError => Fault::of_run(&attempt.printed(), &self.code)
                .map(|fault| fault.line != Some(line.number) || fault.message != line.message),
            _ => None,
        };
        Ok(match is_cured {
            Some(true) => Some(Message::new("explain-overflow")),
            Some(false) if !has_subrange(&self.code) => Some(Message::new("explain-index")),
            _ => None,
        })
    }

    fn with_values(&mut self, line: &Line, input: &str) -> Result<Option<Message>, Halt> {
        // A JSON string is a Python string too.
        let text = format!("{PYTHON_RUNNER}\nrun({})\n", serde_json::Value::from(self.code.text));
        let Some(program) = self.runner.compile(self.language, &text, Build::Plain)?.program else {
            return Ok(None);
        };
        let attempt = self.runner.run_checked(&program, input)?;
        let last = attempt.other_output.lines().last().unwrap_or_default();
        let values = last.strip_prefix(&format!("values on line {}: ", line.number));
        let is_worth_showing = |values: &&str| {
            (1..=MAX_VALUES_CHARS).contains(&values.chars().count())
                && !values.contains(char::is_control)
        };
        Ok(values.filter(is_worth_showing).map(|values| {
            let message = Message::new("explain-with-values").with("fault", line.message.clone());
            message.with("values", values)
        }))
    }
}

/// The source with `int64` for every narrower type. Lines keep their numbers.
fn widened(code: &Code) -> String {
    let is_narrow = |word: &str| NARROW_TYPES.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    let narrow: Vec<_> = code.words().filter(|(_, word)| is_narrow(word)).collect();
    let mut text = code.text.to_owned();
    for (offset, word) in narrow.into_iter().rev() {
        text.replace_range(offset..offset + word.len(), "int64");
    }
    text
}

/// Whether a type such as `0..9` is declared, which widening leaves as it is.
fn has_subrange(code: &Code) -> bool {
    static SUBRANGE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u)([:=]|\bof\b)[\w\s+*'-]+\.\.").expect("the pattern is fixed")
    });
    SUBRANGE.is_match(code.bare.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_types_are_widened() {
        let code = Code::new("a.pas", "var a: array[1..9] of Byte; { byte } words: word;");
        assert_eq!(widened(&code), "var a: array[1..9] of int64; { byte } words: int64;");
        assert!(!has_subrange(&code));
        assert!(has_subrange(&Code::new("a.pas", "var a: array[1..9] of 0..1;")));
    }
}
