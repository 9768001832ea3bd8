//! Converts between values of `judge.yaml` and the text typed into a flag or a form's field.

use kletka_kit::Message;
use serde_json::{Value, json};

use crate::text::one_line;
use crate::{Error, Result};

pub(super) const FILE: &str = "judge.yaml";

const MAX_TITLE_CHARS: usize = 200;
const MAX_TAGS: usize = 20;
const MAX_TAG_CHARS: usize = 40;

/// The label that forms show beside the key's field.
pub(super) fn label(key: &str) -> Message {
    Message::new(&format!("authoring-field-{}", key.replace('_', "-")))
}

/// Empty text gives null, which removes the key. The package reader makes any further checks.
pub(super) fn parse(key: &str, text: &str) -> Result<Value> {
    let line = one_line(text);
    if line.is_empty() {
        return Ok(Value::Null);
    }
    let name = label(key);
    let number_in_range =
        |least, most, is_whole| number(name.clone(), &line, least, most, is_whole);
    match key {
        "time_limit" => number_in_range(0.01, 600.0, false),
        "memory_limit" => number_in_range(1.0, 65536.0, true),
        "rating" => number_in_range(0.0, 5000.0, true),
        "number" => number_in_range(1.0, 1e9, true),
        "data_from_line" => number_in_range(1.0, 1e6, true),
        "parts" => {
            let points = line.split([' ', ';']).map(|word| word.trim_matches(','));
            let points = points.filter(|word| !word.is_empty());
            points.map(|word| number(name.clone(), word, 0.01, 1e6, false)).collect()
        }
        "samples" => number_in_range(0.0, 1000.0, true),
        "title" if line.chars().count() > MAX_TITLE_CHARS => {
            Err(Error::invalid(Message::new("authoring-long-title").with("most", MAX_TITLE_CHARS)))
        }
        "tags" => tags(&line),
        "answers" => Ok(text.lines().map(one_line).filter(|line| !line.is_empty()).collect()),
        _ => Ok(line.into()),
    }
}

/// Parses a number from `least` to `most`, with a decimal point or comma. Errors call it `name`.
pub(super) fn number(
    name: Message,
    text: &str,
    least: f64,
    most: f64,
    is_whole: bool,
) -> Result<Value> {
    let parsed = text.trim().replace(',', ".").parse::<f64>().ok();
    match parsed.filter(|number| (least..=most).contains(number)) {
        Some(number) if number.fract() == 0.0 => Ok(json!(number as i64)),
        Some(number) if !is_whole => Ok(json!(number)),
        _ => {
            let fault = if is_whole {
                Message::new("authoring-bad-integer")
            } else {
                Message::new("authoring-bad-number")
            };
            let fault = fault.with("name", name).quoting("found", text);
            Err(Error::invalid(
                fault.with("least", least.to_string()).with("most", most.to_string()),
            ))
        }
    }
}

fn tags(line: &str) -> Result<Value> {
    let tags = line.split([',', ';']).map(|tag| tag.trim().to_lowercase());
    let tags: Vec<_> = tags.filter(|tag| !tag.is_empty()).collect();
    if tags.len() > MAX_TAGS || tags.iter().any(|tag| tag.chars().count() > MAX_TAG_CHARS) {
        let message = Message::new("authoring-bad-tags").with("most", MAX_TAGS);
        return Err(Error::invalid(message.with("length", MAX_TAG_CHARS)));
    }
    Ok(tags.into())
}

/// A value of `judge.yaml` as text for a form's field.
pub(super) fn show(value: Option<&Value>) -> String {
    match value {
        None | Some(Value::Null) => String::new(),
        Some(Value::String(text)) => text.clone(),
        Some(Value::Array(items)) => {
            items.iter().map(|item| show(Some(item))).collect::<Vec<_>>().join(", ")
        }
        Some(Value::Object(by_language)) => {
            by_language.values().map(|text| show(Some(text))).collect::<Vec<_>>().join(" / ")
        }
        Some(other) => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_taken_as_people_type_them() {
        assert_eq!(parse("time_limit", " 0,5 ").unwrap(), json!(0.5));
        assert_eq!(parse("memory_limit", "64").unwrap(), json!(64));
        assert_eq!(parse("rating", " ").unwrap(), Value::Null);
        for (key, text) in
            [("time_limit", "nan"), ("time_limit", "0"), ("memory_limit", "1.5"), ("number", "-1")]
        {
            assert!(parse(key, text).is_err(), "{key} {text}");
        }
    }
}
