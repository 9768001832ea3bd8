//! A mistake in a description.

use kletka_kit::Message;

/// A position in a description's text. Both numbers start from 1, and columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub line: u32,
    pub column: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1.
    pub line: u32,
    /// From 1, in characters.
    pub column: u32,
    pub message: Message,
    pub remedy: Message,
}

impl Place {
    pub fn fault(self, message: Message, remedy: Message) -> Box<Fault> {
        Box::new(Fault { line: self.line, column: self.column, message, remedy })
    }
}

impl Fault {
    /// The place and the mistake as one phrase, without the remedy.
    pub fn placed_message(&self) -> Message {
        let placed = Message::new("description-at").with("fault", self.message.clone());
        placed.with("line", self.line).with("column", self.column)
    }
}

pub(crate) type Parsed<T> = Result<T, Box<Fault>>;
