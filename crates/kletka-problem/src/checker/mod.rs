//! Deciding whether an output is right: by comparing it here, or by reading a checker's answer.

mod kattis;
mod ruling;
mod stock;
mod testlib;
mod tokens;

use std::sync::Arc;

pub use kattis::ScoreFiles;
pub use ruling::{RefereeRun, Ruling};
pub use stock::Stock;
pub use tokens::Flags;

use crate::{CheckError, OutputChecker, Problem, Referee, Test};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Checker {
    Native(Arc<dyn OutputChecker>),
    /// The Problem Package Format's default validator, with [`Test::checker_args`] as its flags.
    #[default]
    Default,
    /// Does what a standard testlib checker does, with nothing to compile.
    Stock(Stock),
    /// All must accept. There are none when the interactor's ruling is final.
    Programs(Vec<Referee>),
}

impl Problem {
    /// Checks an output in this process. Returns `None` for [`Checker::Programs`],
    /// which must be run.
    pub fn compare(
        &self,
        test: &Test,
        input: &[u8],
        answer: &[u8],
        output: &[u8],
    ) -> Option<Result<(), CheckError>> {
        let comparison = match &self.checker {
            Checker::Programs(_) => return None,
            Checker::Native(checker) => {
                let [input, answer, output] = [input, answer, output].map(String::from_utf8_lossy);
                return Some(checker.check(&input, &answer, &output));
            }
            Checker::Stock(_) if answer == output => Ok(()),
            Checker::Stock(stock) => stock.compare(answer, output),
            Checker::Default => match Flags::parse(&test.checker_args) {
                Ok(_) if answer == output => Ok(()),
                Ok(flags) => flags.compare(answer, output),
                Err(fault) => return Some(Err(CheckError::BadInput(fault))),
            },
        };
        Some(comparison.map_err(CheckError::WrongOutput))
    }
}
