//! Mistakes in how a program ends: a pause that keeps a window open, and a file left unclosed.

use std::ops::Range;
use std::sync::LazyLock;

use kletka_kit::Message;
use regex::bytes::Regex;

use super::{Attempt, Code, Explainer, Family, Fault, Halt, Hint, Line, Verdict};
use crate::explain::faults::without_crash_report;

/// Statements that wait for a key or for ever, in code without comments and strings.
const PAUSE: &str = r#"(?ix-u) \b(
      repeat \s+ until \s+ (keypressed|false) | while \s+ not \s+ keypressed \s+ do
    | (\w+ \s* := \s*)? readkey (\s*\(\s*\))? | readln (\s*\(\s*\))? | read \s* ;
    | (\w+ \s* = \s*)? input \s* \( [\s"']* \)
    | (os\.)? system \s* \( [\s"']* \) | (msvcrt\.|_)? getche? \s* \(\s*\)
    | (time\.)? (sleep|delay) \s* \( \s* \d+ \s* \)
    | while \s* \( \s* (1|true|!_?kbhit\s*\(\s*\)) \s* \) \s* (;|\{\s*\}) | for \s* \(\s*;\s*;\s*\) \s* ;
    | while \s+ true \s* : \s* pass
)"#;

/// The code that may appear between a final pause and the end of the source.
const AFTER_LAST_STATEMENT: &str = r#"(?ix-u) ^(
      \s | [;}.] | end | return \s* 0? | f?close(file)? \s* \(\s*\w+\s*\) | \w+\.close\(\)
    | if \s+ __name__ \s* == [\s"']* : | (main|solve)\(\)
)*$"#;

/// Where the last statement is, if it is a pause.
fn closing_pause(code: &Code) -> Option<Range<usize>> {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        [PAUSE, AFTER_LAST_STATEMENT].map(|pattern| Regex::new(pattern).expect("it is fixed"))
    });
    let [pause, after_last_statement] = &*PATTERNS;
    let last = pause.find_iter(code.bare.as_bytes()).last()?.range();
    let before = code.bare[..last.start].trim_end_matches([' ', '\t']);
    let is_statement = before.is_empty() || before.ends_with(['\n', ';', '}']);
    (is_statement && after_last_statement.is_match(&code.bare.as_bytes()[last.end..]))
        .then_some(last)
}

fn pause_hint(code: &Code, line: u32) -> Hint {
    match code.bare_line(line) {
        Some(text) if code.family == Family::Python && text.contains("input") => {
            Hint::new("closing-input", Message::new("explain-closing-input"))
        }
        _ => Hint::new("closing-pause", Message::new("explain-closing-pause")),
    }
    .at(line)
}

/// A hint for a final pause that does not compile, such as `readkey` without `uses crt`.
pub(super) fn in_compile_error(code: &Code, errors: &[Fault]) -> Option<Hint> {
    let first = errors.first().filter(|error| error.message.code == "explain-undeclared")?;
    let line = code.line_at(closing_pause(code)?.start);
    let quoted_in_error = format!("{:?}", first.message.arguments).to_ascii_lowercase();
    let is_pause =
        ["key", "getch", "system", "sleep", "delay"].iter().any(|n| quoted_in_error.contains(n));
    (first.line == Some(line) && is_pause).then(|| pause_hint(code, line))
}

impl Explainer<'_> {
    pub(super) fn closing_pause(
        &mut self,
        failure: &Attempt,
        line: Option<&Line>,
    ) -> Result<Option<Hint>, Halt> {
        if !matches!(failure.verdict, Verdict::RuntimeError | Verdict::TimeLimit) {
            return Ok(None);
        }
        if let Some(pause) = closing_pause(&self.code) {
            let number = self.code.line_at(pause.start);
            let mut text = self.code.text.to_owned();
            text.replace_range(
                pause,
                if self.code.family == Family::Python { "pass" } else { ";" },
            );
            let has_answered = |mended: &Attempt| match mended.verdict {
                Verdict::WrongAnswer => !mended.output.trim().is_empty(),
                verdict => verdict == Verdict::Accepted,
            };
            if self.mended(&text, failure)?.is_some_and(|mended| has_answered(&mended)) {
                return Ok(Some(pause_hint(&self.code, number)));
            }
        }
        // A bare `input()` after the full correct answer is a pause, even if more code follows it.
        let Some(line) = line.filter(|line| line.message.code == "explain-input-ended") else {
            return Ok(None);
        };
        let is_bare =
            self.code.bare_line(line.number).is_some_and(|text| text.trim().starts_with("input"));
        let is_pause =
            is_bare && self.runner.accepts(failure, without_crash_report(&failure.output))?;
        Ok(is_pause.then(|| pause_hint(&self.code, line.number)))
    }

    /// Pascal writes a file's buffer out only when the file is closed.
    pub(super) fn unclosed_file(&mut self, failure: &Attempt) -> Result<Option<Hint>, Halt> {
        if self.code.family != Family::Pascal || failure.verdict != Verdict::WrongAnswer {
            return Ok(None);
        }
        let words: Vec<(usize, &str)> = self.code.words().collect();
        let last = |word: &str| words.iter().rposition(|(_, w)| w.eq_ignore_ascii_case(word));
        let (Some(rewrite), Some(end)) = (last("rewrite"), last("end")) else { return Ok(None) };
        let Some(&(offset, name)) = words.get(rewrite + 1) else { return Ok(None) };
        let is_closed = words.windows(2).any(|pair| {
            pair[0].1.to_ascii_lowercase().starts_with("close")
                && pair[1].1.eq_ignore_ascii_case(name)
        });
        if is_closed || name.eq_ignore_ascii_case("output") {
            return Ok(None);
        }
        let hint =
            Hint::new("unclosed-file", Message::new("explain-unclosed-file").quoting("name", name));
        let mut text = self.code.text.to_owned();
        text.insert_str(words[end].0, &format!(";close({name});"));
        let helps = self.mended(&text, failure)?.is_some_and(|mended| {
            mended.verdict != Verdict::RuntimeError && mended.output.len() > failure.output.len()
        });
        Ok(helps.then(|| hint.at(self.code.line_at(offset))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_last_statement_is_a_closing_pause() {
        for (file, text, pause) in [
            ("a.pas", "write(s);\nReadLn; close(output)\nend.", Some("ReadLn")),
            ("a.pas", "write(s); repeat until keypressed end.", Some("repeat until keypressed")),
            ("a.pas", "x;\nreadln(n) end.", None),
            ("a.pas", "x;\nreadln; write(s) end.", None),
            ("a.py", "print(s)\ninput('Нажмите Enter') # wait\n", Some("input('Нажмите Enter')")),
            ("a.py", "x\nprint(int(input()))", None),
            ("a.c", "f();\n while (1);\n return 0;\n}", Some("while (1);")),
        ] {
            assert_eq!(closing_pause(&Code::new(file, text)).map(|at| &text[at]), pause);
        }
    }
}
