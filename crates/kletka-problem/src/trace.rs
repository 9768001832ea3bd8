//! A program's run, step by step.
//!
//! # What a traced program writes
//!
//! It writes the file [`Trace::FILE_NAME`] in its working folder: one [`Step`] to a line, as JSON in
//! UTF-8. A step is the moment before its line runs, and is written at that moment, so that a crash
//! loses nothing. It holds only what has changed, and every key but `line` may be left out:
//!
//! ```json
//! {"line": 7, "globals": [["n", "3"], ["s", {"text": "abc", "first": 1}]], "read": 6}
//! {"line": 2, "depth": 1, "call": "f", "locals": [["a", {"items": ["1", null], "first": 1}]], "read": 6}
//! {"line": 3, "depth": 1, "locals": [["a", null]], "read": 6, "printed": 2}
//! {"line": 8, "read": 6, "printed": 2, "robot": {"place": [2, 0], "painted": [[1, 0]]}}
//! {"line": 0, "read": 6, "printed": 4}
//! ```
//!
//! | Key | Meaning |
//! |---|---|
//! | `line` | From 1. An optional last step with line 0 is the state after the program's end |
//! | `depth` | How many calls are open; 0 in the main program. A lower depth ends the deeper calls |
//! | `call` | In the first step of a call: the function's name |
//! | `globals`, `locals` | The variables that changed since the last step, or for `locals` since the last step of this call. A value is a [`Value`], or null for a variable that has none or is gone |
//! | `read`, `printed` | The bytes of input read and of output printed so far, in all |
//! | `robot` | The Robot's place, and the cells that it has painted since the last step that had this key. Cells are `[x, y]` from 0 |
//!
//! The program may exit once it has written more than [`Trace::MAX_STEPS`] steps or
//! [`Trace::MAX_BYTES`] bytes, which marks the trace as cut. Its verdict comes from a separate,
//! ordinary run. The pupil's code can write to the file too, so nothing in it is trusted.

use std::fmt;
use std::rc::Rc;

use kletka_kit::Message;
use serde::{Deserialize, Serialize};

/// Stored as JSON, so a field can be added but never changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// Here `read` and `printed` count the characters of `input` and `output`.
    pub steps: Vec<Step>,
    /// Whether the program went on after the last step.
    pub truncated: bool,
    pub input: String,
    pub output: String,
    /// Why there are no steps, or why they may differ from an ordinary run.
    pub note: Option<Message>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub line: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub depth: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub call: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub globals: Vec<Change>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub locals: Vec<Change>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub read: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub printed: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub robot: Option<RobotStep>,
}

/// A variable's name and its new value.
pub type Change = (String, Option<Value>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RobotStep {
    pub place: [u32; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub painted: Vec<[u32; 2]>,
}

/// `first` is the index of the first item or character, and `cut` says that more follow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    /// A number, or anything else that is shown as it is written here.
    Plain(String),
    /// An array. Its items are arrays if it has several dimensions, and `None` where not yet set.
    List {
        items: Vec<Option<Value>>,
        #[serde(default, skip_serializing_if = "is_default")]
        first: i64,
        #[serde(default, skip_serializing_if = "is_default")]
        cut: bool,
    },
    String {
        text: String,
        #[serde(default, skip_serializing_if = "is_default")]
        first: i64,
        #[serde(default, skip_serializing_if = "is_default")]
        cut: bool,
        /// Whether the language writes strings in double quotes, not in single ones.
        #[serde(default, skip_serializing_if = "is_default")]
        double_quotes: bool,
    },
}

/// The globals and the current call's locals at one step, as text.
pub struct Snapshot<'a> {
    pub step: &'a Step,
    pub variables: Variables<'a>,
}

type Variables<'a> = Vec<(&'a str, Rc<str>)>;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Trace {
    pub const FILE_NAME: &str = "kletka.trace";
    pub const MAX_STEPS: usize = 5000;
    pub const MAX_BYTES: usize = 2 << 20;
    /// Applies separately to the globals and to each call's locals.
    pub const MAX_VARIABLES: usize = 100;

    /// Replays the changes. The step after the program's end is left out, since no line follows.
    pub fn snapshots(&self) -> impl Iterator<Item = Snapshot<'_>> {
        let mut globals = Variables::new();
        let mut calls: Vec<Variables> = Vec::new();
        self.steps.iter().filter(|step| !step.is_ending()).map(move |step| {
            if step.call.is_some() {
                calls.truncate(step.depth);
            }
            calls.resize(step.depth + 1, Variables::new());
            let locals = &mut calls[step.depth];
            apply(&step.globals, &mut globals);
            apply(&step.locals, locals);
            let mut variables = globals.clone();
            variables.retain(|(global, _)| locals.iter().all(|(local, _)| local != global));
            variables.extend(locals.iter().cloned());
            Snapshot { step, variables }
        })
    }
}

fn apply<'a>(changes: &'a [Change], variables: &mut Variables<'a>) {
    for (name, value) in changes {
        let place = variables.iter().position(|(known, _)| known == name);
        match (place, value) {
            (Some(place), Some(value)) => variables[place].1 = value.to_string().into(),
            (Some(place), None) => drop(variables.remove(place)),
            (None, Some(value)) if variables.len() < Trace::MAX_VARIABLES => {
                variables.push((name, value.to_string().into()));
            }
            (None, _) => {}
        }
    }
}

impl Step {
    /// Whether this is the state after the program's end.
    pub fn is_ending(&self) -> bool {
        self.line == 0
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(text) => out.write_str(text),
            Self::String { text, cut, double_quotes, .. } => {
                let quote = if *double_quotes { '"' } else { '\'' };
                let more = if *cut { "…" } else { "" };
                write!(out, "{quote}{}{more}{quote}", text.replace('\n', "\\n"))
            }
            Self::List { items, cut, .. } => {
                out.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    out.write_str(if index > 0 { ", " } else { "" })?;
                    match item {
                        Some(item) => item.fmt(out)?,
                        None => out.write_str("?")?,
                    }
                }
                out.write_str(if *cut { ", …]" } else { "]" })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_snapshot_has_the_globals_and_the_current_calls_locals() {
        let steps = r#"[
            {"line": 7, "globals": [["n", "3"], ["s", {"text": "ab", "cut": true}]]},
            {"line": 2, "depth": 1, "call": "f", "locals": [["n", {"items": ["1", null]}]]},
            {"line": 2, "depth": 1, "call": "g", "globals": [["s", null]], "locals": [["k", "5"]]},
            {"line": 8},
            {"line": 0}
        ]"#;
        let trace = Trace { steps: serde_json::from_str(steps).unwrap(), ..Trace::default() };
        let describe = |snapshot: Snapshot| {
            let variables = snapshot.variables.iter().map(|(name, text)| format!(" {name}={text}"));
            format!("{}:{}", snapshot.step.line, variables.collect::<String>())
        };
        assert_eq!(
            trace.snapshots().map(describe).collect::<Vec<_>>(),
            ["7: n=3 s='ab…'", "2: s='ab…' n=[1, ?]", "2: n=3 k=5", "8: n=3"]
        );
    }
}
