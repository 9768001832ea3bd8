//! One guess at a mistake.

use std::ops::Range;

use kletka_kit::Message;
use serde::Deserialize;

use crate::{Code, Hint};

const MAX_SHOWN_LINE_CHARS: usize = 80;

/// The failure that a repair is made for. Curing that is evidence enough for it, while any other
/// repair must make the program right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Cure {
    Error,
    Hang,
    #[default]
    Answer,
}

#[derive(Clone, Debug)]
pub(crate) struct Repair {
    /// The hint's code. Its phrase is `advice-` and this.
    pub code: String,
    pub message: Message,
    pub line: u32,
    /// The repaired source. `None` if we can tell what is wrong, but not what was meant.
    pub text: Option<String>,
    pub cures: Cure,
    /// Whether the advice is right even if no run confirms it.
    pub is_sure: bool,
    /// Whether the changed line is good enough to be shown as an example.
    pub is_shown: bool,
}

impl Repair {
    /// `name` is the word of the program, or of the language, that the phrase speaks of.
    pub fn new(code: &str, line: u32, name: &str) -> Self {
        Self {
            code: code.to_owned(),
            message: Message::new(&format!("advice-{code}")).quoting("name", name),
            line,
            text: None,
            cures: Cure::Answer,
            is_sure: false,
            is_shown: true,
        }
    }

    pub fn editing(self, code: &Code, edits: &[(Range<usize>, &str)]) -> Self {
        Self { text: edited(code.text, edits), ..self }
    }

    pub fn curing(self, cures: Cure) -> Self {
        Self { cures, ..self }
    }

    pub fn sure_if(self, is_sure: bool) -> Self {
        Self { is_sure, ..self }
    }

    pub fn without_example(self) -> Self {
        Self { is_shown: false, ..self }
    }

    /// Whether it only makes a block hold the statements that are indented into it.
    pub fn follows_indents(&self) -> bool {
        match &*self.code {
            "needs-begin-end" | "needs-braces" => self.cures == Cure::Hang,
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
        let message = match self.changed_line(code) {
            Some(example) => Message::new("advice-with-example")
                .with("advice", self.message.clone())
                .with("example", example),
            None => self.message.clone(),
        };
        Hint::new(&self.code, message).at(self.line)
    }

    /// Whether `hint` was made by [`Self::hint`].
    pub fn gave(hint: &Hint) -> bool {
        hint.message.code.starts_with("advice-")
    }

    fn changed_line(&self, code: &Code) -> Option<&str> {
        let text = self.text.as_deref().filter(|_| self.is_shown && self.added_lines(code) == 0)?;
        let index = self.line.checked_sub(1)? as usize;
        let changed = text.lines().nth(index)?.trim();
        let is_fit = changed != code.text.lines().nth(index)?.trim()
            && (1..=MAX_SHOWN_LINE_CHARS).contains(&changed.chars().count())
            && !changed.contains(char::is_control);
        is_fit.then_some(changed)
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
