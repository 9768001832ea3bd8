//! The errors that Kumir's interpreter prints, before a run or during it. They are plain already.

use kletka_kit::Message;

use super::{Fault, with_quoted_detail};

pub(super) fn faults(printed: &str) -> impl DoubleEndedIterator<Item = Fault> {
    printed.lines().filter_map(|text| {
        let (line, detail) = text.strip_prefix("Строка ")?.split_once(": ")?;
        let mut letters = detail.chars();
        let sentence: String = letters.next()?.to_uppercase().chain(letters).collect();
        let message = with_quoted_detail(Message::new("kumir-says"), &sentence);
        Some(Fault::at(Some(line.parse().ok()?), message))
    })
}

/// Says nothing of the input, so that it can be shown for a secret test.
pub(crate) fn kind_of_failure(stderr: &[u8]) -> Message {
    if String::from_utf8_lossy(stderr).contains(kletka_kumir::ROBOT_BROKE) {
        return Message::new("robot-hit-wall");
    }
    Message::new("kumir-stopped")
}
