//! YAML files read key by key, so that each bad value gets its own diagnostic and line.

use std::rc::Rc;

use kletka_kit::Message;
use kletka_problem::Diagnostic;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Reading, value_examples};

/// A mapping in a YAML file.
#[derive(Clone, Default)]
pub struct Yaml {
    pub path: String,
    pub map: Map<String, Value>,
    source: Rc<str>,
}

impl Yaml {
    /// A file that is absent, empty or broken reads as an empty mapping.
    pub fn read(reading: &mut Reading, path: &str) -> Self {
        Self::read_with(reading, path, str::to_owned)
    }

    /// Reads what `edit` makes of the file's text.
    pub fn read_with(reading: &mut Reading, path: &str, edit: impl Fn(&str) -> String) -> Self {
        let Some(source) = reading.text(path).as_deref().map(edit) else {
            return Self { path: path.to_owned(), ..Self::default() };
        };
        let map = parse::<Option<Map<String, Value>>>(reading, path, &source).flatten();
        Self { path: path.to_owned(), map: map.unwrap_or_default(), source: source.into() }
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.map.get(key).filter(|value| !value.is_null())
    }

    /// The mapping under a key.
    pub fn section(&self, reading: &mut Reading, key: &str) -> Self {
        let map = self.get_as(reading, key, |value| value.as_object().cloned());
        Self { path: self.path.clone(), map: map.unwrap_or_default(), source: self.source.clone() }
    }

    /// A key's value, as `convert` makes it into a `T`. Reports an error if `convert` rejects it.
    pub fn get_as<T>(
        &self,
        reading: &mut Reading,
        key: &str,
        convert: impl FnOnce(&Value) -> Option<T>,
    ) -> Option<T> {
        let value = self.get(key)?;
        let converted = convert(value);
        if converted.is_none() {
            let shown = scalar(value).unwrap_or_else(|| value.to_string());
            let mut fault = Diagnostic::error(bad_value(key, &shown));
            if self.path == value_examples::FILE {
                fault.remedy = value_examples::example_of_key(key);
            }
            reading.note(self.at(key, fault));
        }
        converted
    }

    pub fn text(&self, reading: &mut Reading, key: &str) -> Option<String> {
        self.get_as(reading, key, scalar)
    }

    pub fn number_in(
        &self,
        reading: &mut Reading,
        key: &str,
        least: f64,
        most: f64,
    ) -> Option<f64> {
        self.get_as(reading, key, |value| number(value).filter(|n| (least..=most).contains(n)))
    }

    /// One of the given words.
    pub fn choice(
        &self,
        reading: &mut Reading,
        key: &str,
        known: &[&'static str],
    ) -> Option<&'static str> {
        self.get_as(reading, key, |value| known.iter().copied().find(|&word| value == word))
    }

    /// A list, or words in one string.
    pub fn words(&self, reading: &mut Reading, key: &str) -> Option<Vec<String>> {
        self.get_as(reading, key, words)
    }

    /// Warns of keys not in the space-separated `known`. It is no error: a key may be misspelt, but
    /// other tools also add their own.
    pub fn expect_keys(&self, reading: &mut Reading, known: &str) {
        for key in self.map.keys().filter(|&key| !known.split(' ').any(|word| word == key)) {
            let unknown = Message::new("package-unknown-key").quoting("key", key);
            reading.note(self.at(key, Diagnostic::warning(unknown)));
        }
    }

    pub fn refuse(&self, reading: &mut Reading, key: &str, feature: &str) {
        let refusal = Message::new("package-unsupported").with("feature", feature);
        reading.note(self.at(key, Diagnostic::error(refusal)));
    }

    /// Places a diagnostic at the first line that has this key.
    pub fn at(&self, key: &str, diagnostic: Diagnostic) -> Diagnostic {
        let has_key = |line: &str| {
            let rest = line.trim_start_matches([' ', '-', '"', '\'']).strip_prefix(key);
            rest.is_some_and(|rest| rest.trim_start_matches([' ', '"', '\'']).starts_with(':'))
        };
        let line = self.source.lines().position(has_key).map(|index| index as u32 + 1);
        diagnostic.in_file(&self.path).at_line(line)
    }

    /// Deserialises the whole file into `T`. Unlike [`Self::get`], this keeps `007` and `1.50` as
    /// they were written.
    pub fn exact<T: DeserializeOwned>(&self, reading: &mut Reading) -> Option<T> {
        (!self.map.is_empty()).then(|| parse(reading, &self.path, &self.source)).flatten()
    }
}

pub fn from_str<T: DeserializeOwned>(source: &str) -> Result<T, serde_saphyr::Error> {
    // Real packages repeat keys, and the tools that they were made with take the last.
    let options = serde_saphyr::options! {
        duplicate_keys: serde_saphyr::DuplicateKeyPolicy::LastWins,
        strict_booleans: true,
        with_snippet: false,
    };
    // Text that was copied from a web page has no-break spaces where YAML wants plain ones.
    serde_saphyr::from_str_with_options(&source.replace(":\u{a0}", ": "), options)
}

fn parse<T: DeserializeOwned>(reading: &mut Reading, path: &str, source: &str) -> Option<T> {
    let error = match from_str(source) {
        Ok(value) => return Some(value),
        Err(error) => error,
    };
    let line = error.location().and_then(|at| u32::try_from(at.line()).ok());
    let fault = Message::new("package-bad-yaml").with("detail", error.to_string());
    reading.note(Diagnostic::error(fault).in_file(path).at_line(line));
    None
}

pub fn bad_value(key: &str, value: &str) -> Message {
    Message::new("package-bad-value").quoting("key", key).quoting("found", value)
}

pub fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|n| n.is_finite())
}

pub fn flag(value: &Value) -> Option<bool> {
    match scalar(value)?.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

pub fn words(value: &Value) -> Option<Vec<String>> {
    match value {
        Value::Array(items) => items.iter().map(scalar).collect(),
        _ => Some(scalar(value)?.split_whitespace().map(str::to_owned).collect()),
    }
}

/// The file with these top-level keys set, and every other line as it was.
pub fn with_keys(source: &str, keys: &[(&str, Value)]) -> String {
    if let Ok(Value::Object(mut map)) = serde_saphyr::from_str(source)
        && source.trim_start().starts_with('{')
    {
        map.extend(keys.iter().map(|(key, value)| ((*key).to_owned(), value.clone())));
        map.retain(|_, value| !value.is_null());
        return Value::Object(map).to_string();
    }
    let mut result = String::new();
    let mut is_replaced = false;
    for line in source.lines().filter(|line| line.trim_end() != "...") {
        // Any other line goes on with the value above it.
        if line.starts_with(|c: char| c.is_alphanumeric() || "_\"'".contains(c)) {
            let key = line.split(':').next().unwrap_or_default().trim().trim_matches(['"', '\'']);
            is_replaced = keys.iter().any(|&(known, _)| known == key);
        }
        if !is_replaced {
            result += &format!("{line}\n");
        }
    }
    // A value prints as JSON, which is also valid YAML.
    let set = keys.iter().filter(|(_, value)| !value.is_null());
    set.fold(result, |result, (key, value)| format!("{result}{key}: {value}\n"))
}

/// A YAML file's mapping; empty if it is absent or broken.
pub fn top_level(folder: &dyn kletka_problem::Folder, path: &str) -> Map<String, Value> {
    mapping(&kletka_problem::text::decode(&folder.read(path).unwrap_or_default()))
}

/// Empty if the text is broken.
pub fn mapping(source: &str) -> Map<String, Value> {
    from_str(source).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn setting_a_key_keeps_the_next_one_however_it_is_written() {
        let set = |source: &str| with_keys(source, &[("time_limit", 2.into())]);
        for other in ["\"title\": A", "'title': A", "_note: A", "2d: A"] {
            let expected = format!("{other}\ntime_limit: 2\n");
            assert_eq!(set(&format!("time_limit: 1\n{other}\n")), expected);
        }
        assert_eq!(set("\"time_limit\": 1\ntags:\n- a\n"), "tags:\n- a\ntime_limit: 2\n");
    }
}
