//! A message for a user, stored as a code and arguments and translated when it is shown.

use std::collections::BTreeMap;

use crate::Point;

/// Longer quotes from an input or output are cut, so that a hostile one cannot bloat a report.
const QUOTE_CHARS: usize = 40;

/// `code` names a phrase in the Fluent files, and `arguments` fill it in.
///
/// Messages are stored in reports, so a released code keeps its phrase and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Message {
    pub code: String,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "BTreeMap::is_empty"))]
    pub arguments: BTreeMap<String, Argument>,
    /// The wrong cells, to highlight in the picture of the output that the message is about.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub cells: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
pub enum Argument {
    /// Kept as a number, so that the translation can choose a plural form.
    Number(i64),
    Text(String),
    /// Another message, which is translated and inserted into this one.
    Message(Box<Message>),
}

/// serde's own reader of an untagged enum tries each variant, and words an error for each miss. That
/// is too slow for a board, which reads thousands of reports.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Argument {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde::de::value::MapAccessDeserializer;
        use serde::de::{Error, MapAccess, Visitor};

        struct AnyArgument;

        impl<'de> Visitor<'de> for AnyArgument {
            type Value = Argument;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("a whole number, a text or a message")
            }

            fn visit_i64<E: Error>(self, number: i64) -> Result<Argument, E> {
                Ok(Argument::Number(number))
            }

            fn visit_u64<E: Error>(self, number: u64) -> Result<Argument, E> {
                number.try_into().map(Argument::Number).map_err(E::custom)
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Argument, E> {
                Ok(Argument::Text(text.to_owned()))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Argument, A::Error> {
                serde::Deserialize::deserialize(MapAccessDeserializer::new(map))
                    .map(Argument::Message)
            }
        }

        deserializer.deserialize_any(AnyArgument)
    }
}

impl Message {
    pub fn new(code: &str) -> Self {
        Self { code: code.to_owned(), arguments: BTreeMap::new(), cells: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Argument>) -> Self {
        self.arguments.insert(name.to_owned(), value.into());
        self
    }

    /// Adds untrusted text, cut short and with control characters made visible.
    #[must_use]
    pub fn quoting(self, name: &str, text: &str) -> Self {
        let mut chars = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
        let mut quote: String = chars.by_ref().take(QUOTE_CHARS).collect();
        if chars.next().is_some() {
            quote.push('…');
        }
        self.with(name, quote)
    }

    #[must_use]
    pub fn marking(mut self, cells: impl IntoIterator<Item = Point>) -> Self {
        self.cells.extend(cells);
        self
    }
}

macro_rules! argument_from_number {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
argument_from_number!(u8, u16, i32, u32, i64, u64, usize);

macro_rules! argument_from_text {
    ($($text:ty),*) => {$(
        impl From<$text> for Argument {
            fn from(text: $text) -> Self {
                Self::Text(text.to_string())
            }
        }
    )*};
}
argument_from_text!(&str, &String, String, char, Point);

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(Box::new(message))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_is_short_and_printable() {
        let message = Message::new("m").quoting("found", &format!("\x1b{}", "я".repeat(99)));
        let expected = format!("\u{fffd}{}…", "я".repeat(39));
        assert_eq!(message.arguments["found"], Argument::Text(expected));
    }
}
