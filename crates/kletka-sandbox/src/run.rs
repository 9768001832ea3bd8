//! What to run, and how it ended.

use std::time::Duration;

use bytesize::ByteSize;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub role: Role,
    /// The first word is an absolute path or a file on the [`SHELF`](crate::SHELF).
    pub command: &'a [String],
    /// `KEY=value`. Nothing is inherited.
    pub environment: &'a [String],
    pub limits: Limits,
    pub stdin: &'a [u8],
    /// Names in the working folder under which `stdin` can be opened as well.
    pub stdin_names: &'a [String],
    /// What else the working folder starts with. Nothing in it can be executed.
    pub files: &'a [File],
    /// Chooses, by relative path, the files of the working folder to bring back.
    pub collect: &'a dyn Fn(&str) -> bool,
    /// Says that the command is CPython with a script on the shelf. Runs of the same command in a
    /// row are then forked from one interpreter where that is possible, and behave no differently.
    pub is_cpython: bool,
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
    /// CPU time plus time asleep. Waiting for a busy core does not count, so that a loaded
    /// machine fails nobody.
    pub wall_time: Duration,
    /// Peak resident size. A program's stack may grow to it.
    pub memory: ByteSize,
    /// A backstop far above `memory`: a tight one would turn running out of memory into a crash.
    pub address_space: Option<ByteSize>,
    /// For each file, standard output and error included. The folder may grow by four times this.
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
    /// When set, `ending` is only how the breach showed.
    pub exceeded: Option<Exceeded>,
    pub cpu_time: Duration,
    /// By the clock.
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
    /// The folder holds too much, or too many or too deeply nested files.
    Files,
    Threads,
}
