//! What to run, and how it ended.

use std::time::Duration;

use bytesize::ByteSize;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub role: Role,
    /// The program and its arguments. The program is an absolute path, or a file in the
    /// [`SHELF`](crate::SHELF) folder.
    pub command: &'a [String],
    /// The whole environment, as `KEY=value` strings. Nothing is inherited from the caller.
    pub environment: &'a [String],
    pub limits: Limits,
    pub stdin: &'a [u8],
    /// Names in the working folder under which `stdin` can be opened as well.
    pub stdin_names: &'a [String],
    /// Other files to create in the working folder before the run. Files in that folder cannot be
    /// executed.
    pub files: &'a [File],
    /// Called after the run with the relative path of each file in the working folder. The files
    /// for which it returns true are returned in [`Outcome::files`].
    pub collect: &'a dyn Fn(&str) -> bool,
    /// Set this if the command runs CPython on a script in the [`SHELF`](crate::SHELF) folder.
    /// Consecutive runs of the same command are then forked from one interpreter where possible,
    /// which saves its start-up time and does not change their behaviour.
    pub is_cpython: bool,
    /// The text of the `sitecustomize` module that this CPython would import, if the caller wrote
    /// it and so trusts it. The interpreter then runs it once, and not again in each fork.
    pub trusted_sitecustomize: Option<&'static str>,
}

impl<'a> Run<'a> {
    pub fn new(role: Role, command: &'a [String], limits: Limits) -> Self {
        Self {
            role,
            command,
            environment: &[],
            limits,
            stdin: &[],
            stdin_names: &[],
            files: &[],
            collect: &|_| false,
            is_cpython: false,
            trusted_sitecustomize: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// May start threads but no processes.
    Program,
    /// May start processes too; the limits apply to their sum.
    Compiler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub cpu_time: Duration,
    /// Limits CPU time plus time spent sleeping. Time spent waiting for a free core is not counted,
    /// so a program does not fail because the machine is busy.
    pub wall_time: Duration,
    /// Limits the peak resident set size. A program's stack may use all of it.
    pub memory: ByteSize,
    /// A safety limit on virtual memory, which should be far above `memory`. With a tight one,
    /// allocations fail and the program crashes before it is seen to exceed `memory`.
    pub address_space: Option<ByteSize>,
    /// The largest size of any one file, including standard output and standard error. All the
    /// files in the working folder together may grow by four times this.
    pub output: ByteSize,
    /// Threads and processes together.
    pub threads: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// A relative path.
    pub name: String,
    pub content: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub ending: Ending,
    /// The limit that the run exceeded. If there is one, `ending` is only a side effect of that,
    /// such as the signal that killed the program.
    pub exceeded: Option<Exceeded>,
    pub cpu_time: Duration,
    /// Real elapsed time. Unlike [`Limits::wall_time`], it includes waiting for a free core.
    pub wall_time: Duration,
    pub peak_memory: ByteSize,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub files: Vec<File>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exceeded {
    CpuTime,
    WallTime,
    Memory,
    /// One file or stream grew too long.
    Output,
    /// The working folder holds too many bytes or too many files, or is nested too deeply.
    Files,
    Threads,
}
