//! Reads the steps that a program wrote as JSON, in the form that [`Trace`]'s module documents.
//!
//! The pupil's code can write anything to that file. Reading stops at the first line that is not a
//! possible step, and all text is cut short and cleared of control characters.

use kletka_problem::{Step, Trace, Value};

use super::Recording;

const MAX_NAME_CHARS: usize = 64;
const MAX_TEXT_CHARS: usize = 1500;
const MAX_NESTING: usize = 4;
/// The items of one variable, over all its dimensions.
const MAX_ITEMS: usize = 1000;

pub(super) fn read(file: &[u8]) -> Recording {
    let allowed = &file[..file.len().min(Trace::MAX_BYTES)];
    let mut steps: Vec<Step> = Vec::new();
    for line in allowed.split_inclusive(|&byte| byte == b'\n') {
        // Decoded lossily: a program's string may hold only part of a UTF-8 character.
        let step = serde_json::from_str(&String::from_utf8_lossy(line))
            .ok()
            .filter(|step| may_follow(step, &steps));
        let Some(mut step) = step else { return Recording { steps, is_cut: true } };
        make_harmless(&mut step);
        steps.push(step);
    }
    Recording { steps, is_cut: allowed.len() < file.len() }
}

fn may_follow(step: &Step, earlier: &[Step]) -> bool {
    // The depth can grow by more than one, since a call may make another before its first step.
    const MAX_DEPTH_INCREASE: usize = 8;
    let depth = earlier.last().map_or(0, |last| last.depth);
    (earlier.len() < Trace::MAX_STEPS || step.is_ending())
        && !earlier.last().is_some_and(Step::is_ending)
        && step.depth <= (depth + MAX_DEPTH_INCREASE).min(Trace::MAX_STEPS)
}

pub(super) fn make_harmless(step: &mut Step) {
    if let Some(name) = &mut step.call {
        clean(name, MAX_NAME_CHARS);
    }
    for changes in [&mut step.globals, &mut step.locals] {
        changes.truncate(2 * Trace::MAX_VARIABLES);
        for (name, value) in changes {
            clean(name, MAX_NAME_CHARS);
            if let Some(value) = value {
                clean_value(value, 0, &mut { MAX_ITEMS });
            }
        }
    }
}

fn clean_value(value: &mut Value, nesting: usize, items_left: &mut usize) {
    match value {
        Value::Plain(text) | Value::String { text, .. } => clean(text, MAX_TEXT_CHARS),
        Value::List { items, cut, .. } => {
            let allowed = if nesting < MAX_NESTING { *items_left } else { 0 };
            *cut |= items.len() > allowed;
            items.truncate(allowed);
            *items_left -= items.len();
            for item in items.iter_mut().flatten() {
                clean_value(item, nesting + 1, items_left);
            }
        }
    }
}

fn clean(text: &mut String, max_chars: usize) {
    if text.len() > max_chars
        && let Some((end, _)) = text.char_indices().nth(max_chars)
    {
        text.replace_range(end.., "…");
    }
    let is_hidden = |c: char| c.is_control() && c != '\n' && c != '\t';
    if text.contains(is_hidden) {
        *text = text.replace(is_hidden, "\u{fffd}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_stops_at_the_first_impossible_line() {
        let first = "{\"line\": 1}\n";
        let nested = format!("{{\"line\":2,\"globals\":[[\"a\",{}", "{\"items\":[".repeat(9999));
        for bad in ["{\"line\": 2", "\u{0}\n", "{\"line\": 2, \"depth\": 99999999}\n", &nested] {
            let recording = read(format!("{first}{bad}{first}").as_bytes());
            assert_eq!((recording.steps.len(), recording.is_cut), (1, true), "{bad:.40}");
        }
        let lengths = [Trace::MAX_STEPS, Trace::MAX_STEPS + 1];
        let recordings = lengths.map(|length| read(first.repeat(length).as_bytes()));
        assert_eq!(
            recordings.map(|recording| (recording.steps.len(), recording.is_cut)),
            [(Trace::MAX_STEPS, false), (Trace::MAX_STEPS, true)]
        );
    }

    #[test]
    fn text_is_cut_and_loses_its_control_characters() {
        let line = format!(r#"{{"line":1,"globals":[["\u001b[2J","{}"]]}}"#, "я".repeat(2000));
        let (name, value) = read(line.as_bytes()).steps.remove(0).globals.remove(0);
        assert_eq!(name, "\u{fffd}[2J");
        assert_eq!(value, Some(Value::Plain("я".repeat(MAX_TEXT_CHARS) + "…")));
    }
}
