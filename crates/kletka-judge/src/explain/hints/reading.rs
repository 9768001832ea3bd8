//! Detects Pascal's `read` used in place of `readln`, or the reverse.

use std::sync::Arc;

use kletka_kit::Message;

use super::{Attempt, Build, Explainer, Family, Halt, Hint, Subject};

/// Each guess costs a compilation.
const MAX_GUESSES: usize = 3;

impl Explainer<'_> {
    pub(super) fn reading(&mut self, failure: &Arc<Attempt>) -> Result<Option<Hint>, Halt> {
        if self.code.family != Family::Pascal {
            return Ok(None);
        }
        let has = |name: &str| self.code.words().any(|(_, word)| word.eq_ignore_ascii_case(name));
        // A line break that is left unread harms only a program that reads text.
        let reads_text = has("string") || has("char");
        let calls = self.code.words().filter(|&(at, word)| {
            self.code.bare[at + word.len()..].trim_start().starts_with('(')
                && (word.eq_ignore_ascii_case("readln")
                    || reads_text && word.eq_ignore_ascii_case("read"))
        });
        let calls: Vec<_> = calls.take(MAX_GUESSES).map(|(at, word)| at..at + word.len()).collect();
        if calls.is_empty() {
            return Ok(None);
        }
        let evidence = self.evidence(failure)?;
        // This mistake breaks most inputs. If only a few fail, the cause is something else.
        if 2 * evidence.iter().filter(|attempt| attempt.failed()).count() < evidence.len() {
            return Ok(None);
        }
        let inputs: Vec<&str> = evidence.iter().map(|attempt| attempt.input.as_str()).collect();
        for call in calls {
            let (other, code, message) = match call.len() == "read".len() {
                true => ("readln", "readln-needed", Message::new("explain-readln-needed")),
                false => ("read", "read-needed", Message::new("explain-read-needed")),
            };
            let line = self.code.line_at(call.start);
            let mut text = self.code.text.to_owned();
            text.replace_range(call, other);
            let mended = self.runner.compile(self.language, &text, Build::Plain)?.program;
            let Some(mut mended) = mended.map(Subject::new) else { continue };
            if !self.runner.attempt(&mut mended, &failure.input)?.failed()
                && self.runner.attempts(&mut mended, &inputs)?.iter().all(|it| !it.failed())
            {
                return Ok(Some(Hint::new(code, message).at(line)));
            }
        }
        Ok(None)
    }
}
