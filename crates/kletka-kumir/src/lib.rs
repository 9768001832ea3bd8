//! Kumir, the language of Russian school textbooks, and its Robot.
//!
//! A source is split into statements, checked and translated into the instructions of a register
//! machine. Programs run only in [`INTERPRETER`], a small executable made from these same sources,
//! so that a sandbox can run Kumir without seeing the executable that links this library.
//!
//! Messages about a program are in Russian, like the language itself.
//!
//! ```
//! let errors = kletka_kumir::check("алг\nнач\n  вывод x\nкон");
//! assert_eq!(errors[0].line, 3);
//! ```
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod builtin;
mod code;
mod command_line;
mod compile;
mod error;
mod number;
pub mod robot;
mod run;
mod value;

pub use command_line::main;
pub use error::Error;

/// The interpreter's executable file. [`main`] describes its arguments.
#[cfg(not(standalone))]
pub static INTERPRETER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/kumir"));

/// The errors that keep `source` from running, in the order of their lines.
pub fn check(source: &str) -> Vec<Error> {
    compile::compile(source, false).err().unwrap_or_default()
}
