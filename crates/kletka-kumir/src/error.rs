//! What is wrong with a program.

use std::fmt;

/// How an error's text starts when the Robot has walked into a wall.
pub const ROBOT_BROKE: &str = "Робот разбился";

/// An error found before or during a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// From 1.
    pub line: u32,
    /// In Russian, with no capital letter and no full stop.
    pub text: String,
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Строка {}: {}", self.line, self.text)
    }
}

impl std::error::Error for Error {}

/// The text of an error whose line the caller knows. It is boxed to keep results small.
#[derive(Debug)]
pub struct Fault(#[expect(clippy::box_collection, reason = "one word wide")] pub Box<String>);

pub type Outcome<T = ()> = Result<T, Fault>;

impl Fault {
    #[cold]
    pub fn new(text: fmt::Arguments) -> Self {
        Self(Box::new(text.to_string()))
    }

    pub fn at(self, line: u32) -> Error {
        Error { line, text: *self.0 }
    }
}

/// Makes a [`Fault`], with the arguments of `format!`.
macro_rules! fault {
    ($($text:tt)*) => { $crate::error::Fault::new(format_args!($($text)*)) };
}

/// Returns a [`Fault`] from the function.
macro_rules! fail {
    ($($text:tt)*) => { return Err($crate::error::fault!($($text)*)) };
}

pub(crate) use {fail, fault};
