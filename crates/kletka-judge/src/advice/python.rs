//! Repairs of a Python program, found with Python's own parser by the scripts in `python/`.
//!
//! The scripts read a pupil's source, so they run in the sandbox, and their answer is not trusted.

use std::time::Duration;

use bytesize::ByteSize;
use kletka_problem::text::UTF_8;
use kletka_problem::{Limits, Problem};
use kletka_sandbox::File;
use serde::Deserialize;
use serde_json::json;

use super::repair::{Repair, Symptom};
use crate::faults::Fault;
use crate::run::Launch;
use crate::{Build, Code, Error, Judge, Source};

const MAIN: &str = "import sys\nsys.path.insert(0, '')\nimport advisor\nadvisor.main()\n";
const MODULES: [(&str, &str); 5] = [
    ("advisor.py", include_str!("python/advisor.py")),
    ("crashes.py", include_str!("python/crashes.py")),
    ("program.py", include_str!("python/program.py")),
    ("reading.py", include_str!("python/reading.py")),
    ("slips.py", include_str!("python/slips.py")),
];
const LIMITS: Limits = Limits {
    cpu_time: Duration::from_secs(2),
    memory: ByteSize::mib(256),
    output: ByteSize::mib(1),
};
const MAX_REPAIRS: usize = 100;

#[derive(Deserialize)]
struct ScriptRepair {
    /// The hint's code.
    say: String,
    line: u32,
    edits: Vec<(usize, usize, String)>,
    name: String,
    cures: Symptom,
    is_sure: bool,
}

/// Empty if the scripts fail, as they may on a Python older than 3.8.
pub(crate) fn repairs(
    judge: &Judge,
    language: &str,
    code: &Code,
    crash: Option<&Fault>,
) -> Result<Vec<Repair>, Error> {
    let main = Source::trusted(MAIN.as_bytes());
    let compiled = judge.compile(&Problem::default(), language, &main, Build::Plain, UTF_8)?;
    let Some(advisor) = compiled.program else { return Ok(Vec::new()) };
    let request = json!({
        "source": code.text,
        "error": crash.map_or("", |crash| &crash.original),
        "line": crash.and_then(|crash| crash.line).unwrap_or(0),
    });
    let request = request.to_string();
    let files = &MODULES.map(|(name, text)| File { name: name.to_owned(), content: text.into() });
    let run = judge
        .launch(&advisor, &Launch { input: request.as_bytes(), files, ..Launch::new(LIMITS) })?;
    let found: Vec<ScriptRepair> = serde_json::from_slice(&run.output).unwrap_or_else(|_| {
        tracing::debug!("no advice for Python: {}", String::from_utf8_lossy(&run.stderr));
        Vec::new()
    });
    let repair = |ScriptRepair { say, line, edits, name, cures, is_sure }| {
        let edits: Vec<_> =
            edits.iter().map(|(start, end, text)| (*start..*end, text.as_str())).collect();
        Repair { cures, is_sure, ..Repair::new(&say, line, &name).with_edits(code, &edits) }
    };
    Ok(found.into_iter().take(MAX_REPAIRS).map(repair).collect())
}
