//! Commands for working on problems, one in each file.

mod check;
mod completions;
mod describe;
mod doctor;
mod judge;
mod manual;
mod problems;
mod run;
mod show;
pub mod solve;
mod submit;
pub mod verify;

use crate::failure::Outcome;
use crate::settings::Settings;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Problems(problems::Arguments),
    Show(show::Arguments),
    Judge(judge::Arguments),
    Run(run::Arguments),
    Solve(solve::Arguments),
    Check(check::Arguments),
    Describe(describe::Arguments),
    Submit(submit::Arguments),
    Doctor(doctor::Arguments),
    Verify(verify::Arguments),
    Completions(completions::Arguments),
    Manual(manual::Arguments),
}

/// `help` gives the whole command line with its help texts, for the commands that describe it.
pub fn run(command: Command, settings: &Settings, help: impl FnOnce() -> clap::Command) -> Outcome {
    match command {
        Command::Problems(arguments) => problems::run(&arguments, settings),
        Command::Show(arguments) => show::run(&arguments, settings),
        Command::Judge(arguments) => judge::run(&arguments, settings),
        Command::Run(arguments) => run::run(&arguments, settings),
        Command::Solve(arguments) => solve::run(&arguments, settings),
        Command::Check(arguments) => check::run(&arguments, settings),
        Command::Describe(arguments) => describe::run(&arguments, settings),
        Command::Submit(arguments) => submit::run(&arguments, settings),
        Command::Doctor(arguments) => doctor::run(&arguments, settings),
        Command::Verify(arguments) => verify::run(&arguments, settings),
        Command::Completions(arguments) => completions::run(&arguments, help()),
        Command::Manual(arguments) => manual::run(&arguments, help()),
    }
}
