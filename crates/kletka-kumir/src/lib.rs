//! Kumir, the language of Russian school textbooks, and its Robot.
//!
//! A source is split into statements, checked and translated into the instructions of a register
//! machine. Pupils' programs run only in [`INTERPRETER`], a small executable made from these same sources,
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
pub use error::{Error, ROBOT_BROKE};

/// The interpreter's executable file. [`main`] describes its arguments.
#[cfg(not(standalone))]
pub static INTERPRETER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/kumir"));

/// The errors that keep `source` from running, in the order of their lines.
pub fn check(source: &str) -> Vec<Error> {
    compile::compile(source, false).err().unwrap_or_default()
}

/// Runs a program for the Robot in this process, with no limit on its time or memory.
pub fn walk_of_trusted(source: &str, field: &robot::Field) -> Result<robot::Walk, Error> {
    let program = compile::compile(source, false).map_err(|mut errors| errors.remove(0))?;
    let streams = run::Streams::new(Box::new(std::io::empty()), Box::new(std::io::sink()));
    let mut world =
        run::World { streams, robot: Some(run::Robot::new(field.clone())), tracer: None };
    run::run(&program, &mut world)?;
    Ok(world.robot.map_or_else(|| robot::Walk::start(field), |robot| robot.walk))
}
