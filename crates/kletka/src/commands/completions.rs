//! `kletka completions`: prints a shell completion script.

use clap_complete::Shell;

use crate::failure::{Outcome, Status};
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    shell: Shell,
}

pub fn run(arguments: &Arguments, mut command: clap::Command) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut command, "kletka", &mut script);
    output::print(&String::from_utf8(script)?)?;
    Ok(Status::Success)
}
