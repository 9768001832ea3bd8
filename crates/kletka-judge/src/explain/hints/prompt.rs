//! Detects prompts such as "Enter n:", which the judge reads as part of the answer.

use std::sync::Arc;

use kletka_kit::Message;

use super::{Attempt, Code, Explainer, Family, Halt, Hint, Verdict};

/// If more strings than this appear in the output, they are unlikely to be prompts.
const MAX_PROMPTS: usize = 20;

/// A part of a string literal that is printed verbatim.
#[derive(Debug, PartialEq)]
struct Piece<'a> {
    text: &'a str,
    /// The offset of the literal that contains it.
    offset: usize,
}

impl Explainer<'_> {
    pub(super) fn prompt(&mut self, failure: &Arc<Attempt>) -> Result<Option<Hint>, Halt> {
        let is_extra = |text: &str, attempt: &Attempt| {
            !attempt.expected.to_lowercase().contains(&text.to_lowercase())
        };
        let mut pieces = pieces(&self.code);
        pieces.retain(|piece| failure.output.contains(piece.text) && is_extra(piece.text, failure));
        if pieces.len() > MAX_PROMPTS || !pieces.iter().any(Piece::looks_like_prompt) {
            return Ok(None);
        }
        let evidence = self.evidence(failure)?;
        pieces.retain(|piece| evidence.iter().all(|attempt| is_extra(piece.text, attempt)));
        // A word that is printed only sometimes may be an answer, such as a misplaced `NO`.
        let wrong_answers =
            || evidence.iter().filter(|attempt| attempt.verdict == Verdict::WrongAnswer);
        let is_always_there = |piece: &&Piece| {
            evidence.iter().all(|attempt| attempt.failed())
                && wrong_answers().all(|attempt| attempt.output.contains(piece.text))
        };
        let Some(first) =
            pieces.iter().filter(|piece| piece.looks_like_prompt()).find(is_always_there)
        else {
            return Ok(None);
        };
        let message = Message::new("explain-prompt").quoting("text", first.text);
        let hint = Hint::new("prompt-in-output", message).at(self.code.line_at(first.offset));
        let before = self.code.bare[..first.offset].trim_end_matches(['"', '\'', 'f']).trim_end();
        if self.code.family == Family::Python && before.ends_with("input(") {
            return Ok(Some(hint));
        }
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.text.len()));
        for attempt in wrong_answers() {
            let remove = |output: String, piece: &Piece| output.replace(piece.text, " ");
            let output = pieces.iter().fold(attempt.output.clone(), remove);
            if holds_answer(&output, &attempt.expected) || self.runner.accepts(attempt, &output)? {
                return Ok(Some(hint));
            }
        }
        Ok(None)
    }
}

impl Piece<'_> {
    fn looks_like_prompt(&self) -> bool {
        self.text.chars().any(char::is_alphabetic) || self.text.starts_with(['>', '?'])
    }
}

/// Whether the answer's values appear in `output`, in order. Extra values are allowed, since a
/// prompt such as `a[1, 2] =` prints numbers too.
fn holds_answer(output: &str, answer: &str) -> bool {
    fn values(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|value| !value.is_empty())
    }
    let mut printed = values(output);
    values(answer).next().is_some() && values(answer).all(|value| printed.any(|it| it == value))
}

/// A program's string literals, split at escape sequences and format placeholders.
fn pieces<'a>(code: &Code<'a>) -> Vec<Piece<'a>> {
    let mut pieces = Vec::new();
    for literal in &code.literals {
        let mut rest = &code.text[literal.clone()];
        while !rest.is_empty() {
            let special = |c| code.family != Family::Pascal && matches!(c, '\\' | '%' | '{' | '\n');
            let (text, tail) = rest.split_at(rest.find(special).unwrap_or(rest.len()));
            if text.chars().any(|c| c.is_alphabetic() || ":=>?".contains(c)) {
                pieces.push(Piece { text: text.trim(), offset: literal.start });
            }
            let mut chars = tail.chars();
            match chars.next() {
                Some('\\') => chars.next(),
                Some('%') => chars.find(|&c| c.is_alphabetic() && c != 'l'),
                Some('{') => chars.find(|&c| c == '}'),
                other => other,
            };
            rest = chars.as_str();
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formats_are_cut_where_values_go() {
        let code = Code::new("a.c", r#"f("Сумма = %lld\n", " ", "a[{i}]: ", "%3d")"#);
        let texts: Vec<&str> = pieces(&code).iter().map(|piece| piece.text).collect();
        assert_eq!(texts, ["Сумма =", "a[", "]:"]);
    }
}
