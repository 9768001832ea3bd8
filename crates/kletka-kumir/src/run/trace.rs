//! Writes a run's steps, one JSON object to a line, in the format of Kletka's traces.

use std::fmt::Write as _;
use std::io::Write;

use super::memory::Memory;
use crate::code::Slot;
use crate::robot::{Command, Point, Walk};
use crate::value::{Table, Value};

/// A trace stops just past this many steps, which tells its reader that it was cut short.
const MAX_STEPS: usize = 5000;
const MAX_BYTES: usize = 2 << 20;
const MAX_SHOWN_LETTERS: usize = 200;
/// Along each axis of a table with one, two or three dimensions.
const MAX_SHOWN_ITEMS: [usize; 3] = [100, 20, 6];

/// The JSON of each variable's value, as it was last written.
type LastWritten = Vec<String>;

pub struct Tracer {
    file: Box<dyn Write>,
    steps: usize,
    bytes: usize,
    common: LastWritten,
    /// The local variables of each open call that has made a step.
    calls: Vec<LastWritten>,
    actions_shown: usize,
}

pub struct Moment<'a> {
    /// 0 after the program's end.
    pub line: u32,
    pub depth: usize,
    /// The bytes read and printed.
    pub progress: (usize, usize),
    pub walk: Option<&'a Walk>,
}

impl Tracer {
    pub fn new(file: Box<dyn Write>) -> Self {
        Self { file, steps: 0, bytes: 0, common: Vec::new(), calls: Vec::new(), actions_shown: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.steps > MAX_STEPS || self.bytes > MAX_BYTES
    }

    /// Notes that a new call starts at `depth`.
    pub fn enter(&mut self, depth: usize) {
        self.calls.truncate(depth);
    }

    pub fn step(&mut self, memory: &Memory, moment: Moment) {
        let Moment { line, depth, progress: (read, printed), walk } = moment;
        let mut json =
            format!(r#"{{"line":{line},"depth":{depth},"read":{read},"printed":{printed}"#);
        if depth > 0 && self.calls.len() <= depth {
            _ = write!(json, r#","call":{}"#, json_string(memory.algorithm.name.chars()));
        }
        self.calls.resize(depth + 1, LastWritten::new());
        let common = changed_variables(memory, &memory.program.common_variables, &mut self.common);
        _ = write!(json, r#","globals":[{common}]"#);
        if line > 0 {
            let locals =
                changed_variables(memory, &memory.algorithm.variables, &mut self.calls[depth]);
            _ = write!(json, r#","locals":[{locals}]"#);
        }
        if let Some(walk) = walk.filter(|walk| walk.place.x >= 0 && walk.place.y >= 0) {
            // A step stands between any two commands, so at most one is new.
            let new =
                &walk.actions[std::mem::replace(&mut self.actions_shown, walk.actions.len())..];
            let Point { x, y } = walk.place;
            let has_painted = new.last().is_some_and(|action| action.command == Command::Paint);
            let painted = if has_painted { format!("[{x},{y}]") } else { String::new() };
            _ = write!(json, r#","robot":{{"place":[{x},{y}],"painted":[{painted}]}}"#);
        }
        json += "}\n";
        self.steps += 1;
        self.bytes += json.len();
        if self.file.write_all(json.as_bytes()).is_err() {
            self.steps = MAX_STEPS + 1;
        }
    }
}

fn changed_variables(
    memory: &Memory,
    variables: &[(String, Slot)],
    shown: &mut LastWritten,
) -> String {
    shown.resize(variables.len(), "null".to_owned());
    let mut changed_variables = Vec::new();
    for ((name, slot), shown) in variables.iter().zip(shown) {
        let json = value_json(&memory.follow(memory.get(*slot)));
        if json != *shown {
            changed_variables.push(format!("[{},{json}]", json_string(name.chars())));
            *shown = json;
        }
    }
    changed_variables.join(",")
}

fn value_json(value: &Value) -> String {
    match value {
        Value::Unset => "null".to_owned(),
        Value::Char(letter) => json_string(['\'', *letter, '\'']),
        Value::Text(text) => format!(
            r#"{{"text":{},"first":1,"cut":{},"double_quotes":true}}"#,
            json_string(text.iter().copied().take(MAX_SHOWN_LETTERS)),
            text.len() > MAX_SHOWN_LETTERS
        ),
        Value::Table(table) => table_part_json(table, &mut Vec::new()),
        _ => json_string(value.to_string().chars()),
    }
}

/// The part of a table whose first indices are `indices`.
fn table_part_json(table: &Table, indices: &mut Vec<i32>) -> String {
    let Some(axis) = table.axes.get(indices.len()) else {
        return value_json(&table.position(indices).map(|it| table.get(it)).unwrap_or_default());
    };
    let mut all = axis.first..=axis.last;
    let mut items = Vec::new();
    for index in all.by_ref().take(MAX_SHOWN_ITEMS[table.axes.len() - 1]) {
        indices.push(index);
        items.push(table_part_json(table, indices));
        indices.pop();
    }
    format!(r#"{{"items":[{}],"first":{},"cut":{}}}"#, items.join(","), axis.first, !all.is_empty())
}

fn json_string(letters: impl IntoIterator<Item = char>) -> String {
    let mut json = String::from('"');
    for letter in letters {
        match letter {
            '"' | '\\' | '\0'..' ' => _ = write!(json, "\\u{:04x}", u32::from(letter)),
            _ => json.push(letter),
        }
    }
    json + "\""
}
