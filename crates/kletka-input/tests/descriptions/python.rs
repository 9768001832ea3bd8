//! The Python validator of an exported problem rules as Kletka does.

use std::fmt::Write as _;
use std::io::Write as _;
use std::process::{Command, Stdio};

use kletka_input::Recipe;

use crate::{SAMPLES, generated, parsed};

/// Reads lines of a validator and an input, both in hexadecimal, and prints each exit status.
const DRIVER: &str = "
import functools, io, sys
compiled = functools.cache(lambda source: compile(bytes.fromhex(source), 'validate.py', 'exec'))
for line in sys.stdin.readlines():
    source, text = line.rstrip('\\n').split(' ')
    script = compiled(source) if source else script
    sys.stdin, sys.stderr = io.TextIOWrapper(io.BytesIO(bytes.fromhex(text))), io.StringIO()
    try:
        exec(script, {})
    except SystemExit as end:
        print(end.code)
    finally:
        sys.stderr = sys.__stderr__
";

fn hex(text: &str) -> String {
    text.bytes().fold(String::new(), |mut hex, byte| {
        write!(hex, "{byte:02x}").unwrap();
        hex
    })
}

/// The input itself, and copies with a line or a character changed.
fn damaged(input: &str) -> Vec<String> {
    let lines: Vec<_> = input.split_inclusive('\n').collect();
    let (last, earlier) = lines.split_last().unwrap();
    let mut copies = vec![
        input.to_owned(),
        input.trim_end_matches('\n').to_owned(),
        earlier.concat(),
        format!("{input}{last}"),
        format!("{input}\n"),
        earlier.concat() + earlier.last().unwrap_or(last),
    ];
    for (old, new) in [("1", "2"), ("2", "1"), ("1", "01"), ("3", "-3"), (" ", "  "), ("\n", " ")] {
        copies.extend([input.replacen(old, new, 1), input.replace(old, new)]);
    }
    copies
}

#[test]
fn an_exported_validator_accepts_the_same_inputs() {
    let (mut cases, mut lines) = (Vec::new(), String::new());
    for source in SAMPLES {
        let description = parsed(source);
        let mut validator = hex(&description.python_validator());
        let inputs = (0..4).map(|seed| generated(&description, &Recipe::assorted(4, seed)));
        for input in inputs.flat_map(|input| damaged(&input)) {
            writeln!(lines, "{} {}", std::mem::take(&mut validator), hex(&input)).unwrap();
            let status = if description.read(&input).is_ok() { "42" } else { "43" };
            cases.push((source, input, status));
        }
    }
    let mut python = Command::new("python3");
    python.args(["-c", DRIVER]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut python = python.spawn().unwrap();
    python.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
    let printed = String::from_utf8(python.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(printed.lines().count(), cases.len());
    for ((source, input, status), found) in cases.iter().zip(printed.lines()) {
        assert_eq!(found, *status, "{source}\n{input:?}");
    }
    assert!(cases.iter().filter(|case| case.2 == "43").count() > cases.len() / 5);
}
