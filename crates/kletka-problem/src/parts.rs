//! The optional parts of a problem that run inside Kletka, with no sandbox.
//!
//! Each part is optional, and a problem may use a program from its package instead. The judge's
//! `validate`, `solve` and `check` work with either. In every method here, an `Err(Message)` says
//! why an input is not valid.

use std::fmt;
use std::sync::Arc;

use kletka_kit::{Choices, Message, Picture, Recipe};

use crate::Program;

/// Knows which inputs the statement allows.
pub trait InputFormat: Send + Sync {
    fn validate(&self, input: &str) -> Result<(), Message>;
}

pub trait Solver: Send + Sync {
    /// Validates the input too.
    fn solve(&self, input: &str) -> Result<String, Message>;
}

pub trait OutputChecker: Send + Sync {
    /// `answer` is a right output.
    fn check(&self, input: &str, answer: &str, output: &str) -> Result<(), CheckError>;
    /// Whether an output can be right and still differ from the answer.
    fn many_answers(&self) -> bool;
}

pub trait InputGenerator: Send + Sync {
    /// Gives a valid input for any `choices`, which is what lets a failing input be shrunk.
    fn generate(&self, size: i32, choices: &mut Choices) -> String;
    /// How to make the secret tests.
    fn recipes(&self) -> Vec<Recipe>;
}

pub trait Drawer: Send + Sync {
    fn draw_input(&self, input: &str) -> Option<Picture>;
    fn draw_output(&self, input: &str, output: &str) -> Option<Picture>;
    /// The picture that a statement shows as `![…](figure:NAME)`.
    fn figure(&self, name: &str) -> Option<Picture>;
}

/// What gives the right answer to an input.
#[derive(Clone)]
pub enum Model {
    Native(Arc<dyn Solver>),
    /// The path of one of the problem's example solutions.
    Solution(String),
}

/// Generates the inputs for the search for a counterexample.
#[derive(Clone)]
pub enum Generator {
    Native(Arc<dyn InputGenerator>),
    /// Prints an input when called as `PROGRAM size seed`.
    Program(Program),
}

impl Generator {
    pub fn native(&self) -> Option<&dyn InputGenerator> {
        match self {
            Self::Native(generator) => Some(&**generator),
            Self::Program(_) => None,
        }
    }

    pub fn program(&self) -> Option<&Program> {
        match self {
            Self::Native(_) => None,
            Self::Program(program) => Some(program),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CheckError {
    /// The fault of whoever wrote the input, never of the program.
    BadInput(Message),
    WrongOutput(Message),
}

impl fmt::Debug for dyn OutputChecker {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("OutputChecker")
    }
}

impl PartialEq for dyn OutputChecker {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self, other)
    }
}

impl Eq for dyn OutputChecker {}
