//! Reads a list in a process of its own, which has limits on memory and processor time.
//!
//! A spreadsheet of a few kilobytes can make the libraries that read it ask for gigabytes, and
//! running out of memory aborts a Rust program. That must not be the server. The process is this
//! same binary, started with an environment variable that `main` looks for. It takes the file on
//! standard input and answers in JSON.

use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode, Stdio};

use kletka_kit::Message;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::{ClassList, MAX_BYTES, Unclear, read_in_this_process};

/// Marks the child process. Its value is the number of the user's choice, or empty.
const READER_VARIABLE: &str = "KLETKA_READ_CLASS_LIST";
const MAX_MEMORY_BYTES: u64 = 160 << 20;
const MAX_CPU_SECONDS: u64 = 5;

/// `pick` is the user's answer to the question that an earlier call returned for the same bytes. It
/// is ignored if the list is unambiguous.
pub fn read(bytes: &[u8], pick: Option<&str>) -> Result<ClassList, Unclear> {
    if bytes.len() > MAX_BYTES {
        return Err(Message::new("class-list-too-large").with("mib", MAX_BYTES >> 20).into());
    }
    let pick = pick.and_then(|pick| pick.trim().parse::<usize>().ok());
    let answer = ask_reader(bytes, pick).map_err(|error| {
        Message::new("class-list-cannot-start").with("error", error.to_string())
    })?;
    // A reader that exceeds one of its limits is killed before it has answered.
    let over_limits = Message::new("class-list-too-costly")
        .with("mib", MAX_MEMORY_BYTES >> 20)
        .with("seconds", MAX_CPU_SECONDS);
    serde_json::from_slice(&answer).unwrap_or_else(|_| Err(over_limits.into()))
}

fn ask_reader(bytes: &[u8], pick: Option<usize>) -> io::Result<Vec<u8>> {
    // This path still leads to our own code after an upgrade has replaced the file.
    let mut reader = Command::new("/proc/self/exe")
        .arg0("kletka-list-reader")
        .env_clear()
        .env(READER_VARIABLE, pick.map(|pick| pick.to_string()).unwrap_or_default())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    // The reader takes all its input before it writes, so the two pipes cannot block each other.
    let written = reader.stdin.take().map_or(Ok(()), |mut input| input.write_all(bytes));
    let output = reader.wait_with_output()?;
    written.map(|()| output.stdout)
}

/// To be called first in `main`. Gives the status to exit with if [`read`] started this process.
pub fn run_if_reader() -> Option<ExitCode> {
    let pick = std::env::var(READER_VARIABLE).ok()?;
    Some(if run_reader(pick.parse().ok()).is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn run_reader(pick: Option<usize>) -> io::Result<()> {
    lower_limit(Resource::Data, MAX_MEMORY_BYTES)?;
    lower_limit(Resource::Cpu, MAX_CPU_SECONDS)?;
    lower_limit(Resource::Core, 0)?;
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let answer = serde_json::to_vec(&read_in_this_process(&bytes, pick))?;
    io::stdout().write_all(&answer)?;
    io::stdout().flush()
}

fn lower_limit(resource: Resource, wanted: u64) -> io::Result<()> {
    let limit = Some(getrlimit(resource).maximum.map_or(wanted, |allowed| allowed.min(wanted)));
    Ok(setrlimit(resource, Rlimit { current: limit, maximum: limit })?)
}
