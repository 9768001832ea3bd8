//! One guess at a pupil's mistake: the advice to show, and the source edited to follow it.

use std::ops::Range;

use kletka_kit::Message;
use serde::Deserialize;

use crate::{Code, Hint};

const MAX_SHOWN_LINE_CHARS: usize = 80;

/// The kind of failure that a repair is made for. A repair for an error or a hang is confirmed if
/// that failure goes away. Otherwise the repaired program must give the right answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Symptom {
    Error,
    Hang,
    #[default]
    Answer,
}

#[derive(Clone, Debug)]
pub(crate) struct Repair {
    /// The hint's code. Its phrase is `advice-` and this.
    pub hint_code: String,
    pub message: Message,
    pub line: u32,
    /// The repaired source. `None` if we can tell what is wrong, but not what was meant.
    pub text: Option<String>,
    pub cures: Symptom,
    /// Whether the advice is right even if no run confirms it.
    pub is_sure: bool,
    /// Whether the repaired line is tidy enough to be shown after the advice, as an example.
    pub shows_repaired_line: bool,
}

impl Repair {
    /// `name` is the word of the program, or of the language, that the phrase speaks of.
    pub fn new(hint_code: &str, line: u32, name: &str) -> Self {
        Self {
            hint_code: hint_code.to_owned(),
            message: Message::new(&format!("advice-{hint_code}")).quoting("name", name),
            line,
            text: None,
            cures: Symptom::Answer,
            is_sure: false,
            shows_repaired_line: true,
        }
    }

    pub fn with_edits(self, code: &Code, edits: &[(Range<usize>, &str)]) -> Self {
        Self { text: edited(code.text, edits), ..self }
    }

    pub fn for_symptom(self, cures: Symptom) -> Self {
        Self { cures, ..self }
    }

    pub fn shown_even_if_unconfirmed(self) -> Self {
        Self { is_sure: true, ..self }
    }

    pub fn hiding_repaired_line(self) -> Self {
        Self { shows_repaired_line: false, ..self }
    }

    /// Whether it only makes a block hold the statements that are indented into it.
    pub fn makes_block_match_indents(&self) -> bool {
        match &*self.hint_code {
            "needs-begin-end" | "needs-braces" => self.cures == Symptom::Hang,
            "empty-body" => self.is_sure,
            _ => false,
        }
    }

    /// How many lines longer the repaired source is.
    pub fn added_lines(&self, code: &Code) -> u32 {
        let lines = self.text.as_deref().unwrap_or(code.text).lines().count();
        lines.saturating_sub(code.text.lines().count()) as u32
    }

    pub fn hint(&self, code: &Code) -> Hint {
        let message = match self.repaired_line(code) {
            Some(example) => Message::new("advice-with-example")
                .with("advice", self.message.clone())
                .with("example", example),
            None => self.message.clone(),
        };
        Hint::new(&self.hint_code, message).at(self.line)
    }

    /// Whether `hint` was made by [`Self::hint`].
    pub fn is_repair_hint(hint: &Hint) -> bool {
        hint.message.code.starts_with("advice-")
    }

    fn repaired_line(&self, code: &Code) -> Option<&str> {
        let text = self
            .text
            .as_deref()
            .filter(|_| self.shows_repaired_line && self.added_lines(code) == 0)?;
        let index = self.line.checked_sub(1)? as usize;
        let changed = text.lines().nth(index)?.trim();
        let is_worth_showing = changed != code.text.lines().nth(index)?.trim()
            && (1..=MAX_SHOWN_LINE_CHARS).contains(&changed.chars().count())
            && !changed.contains(char::is_control);
        is_worth_showing.then_some(changed)
    }
}

/// `text` with each range replaced. `None` if there are no edits, or they overlap or split a
/// character.
pub(super) fn edited(text: &str, edits: &[(Range<usize>, &str)]) -> Option<String> {
    let mut edits = edits.to_vec();
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut result, mut copied) = (String::new(), 0);
    for (range, replacement) in &edits {
        result += text.get(copied..range.start)?;
        result += replacement;
        copied = range.end;
    }
    result += text.get(copied..)?;
    (result != text).then_some(result)
}
