//! What is wrong with a package, for its author.

use kletka_kit::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Submissions could be judged wrongly, so the problem is not used.
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// Relative to the package.
    pub file: Option<String>,
    /// From 1.
    pub line: Option<u32>,
    pub message: Message,
    pub remedy: Option<Message>,
}

impl Diagnostic {
    pub fn error(message: Message) -> Self {
        Self { severity: Severity::Error, file: None, line: None, message, remedy: None }
    }

    pub fn warning(message: Message) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    #[must_use]
    pub fn in_file(self, file: &str) -> Self {
        Self { file: Some(file.to_owned()), ..self }
    }

    #[must_use]
    pub fn at_line(self, line: impl Into<Option<u32>>) -> Self {
        Self { line: line.into(), ..self }
    }

    #[must_use]
    pub fn with_remedy(self, remedy: Message) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The location, the message and the remedy combined into one message.
    pub fn to_message(&self) -> Message {
        let mut message = self.message.clone();
        if let Some(remedy) = &self.remedy {
            let both = Message::new("package-with-remedy").with("fault", message);
            message = both.with("remedy", remedy.clone());
        }
        let place = match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{file}:{line}"),
            (Some(file), None) => file.clone(),
            (None, _) => return message,
        };
        Message::new("package-at").with("place", place).with("fault", message)
    }
}
