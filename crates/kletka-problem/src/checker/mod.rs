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

#[cfg(test)]
mod tests {
    use super::*;

    /// `checker` is a stock checker's name, or the default validator's flags.
    #[track_caller]
    fn assert_rulings(checker: &str, answer: &str, right: &[&str], wrong: &[&str]) {
        let flags: Vec<String> = checker.split_whitespace().map(str::to_owned).collect();
        let is_accepted = |output: &&str| {
            let (answer, output) = (answer.as_bytes(), output.as_bytes());
            match Stock::named(checker) {
                Some(stock) => stock.compare(answer, output).is_ok(),
                None => Flags::parse(&flags).unwrap().compare(answer, output).is_ok(),
            }
        };
        let accepted: Vec<&str> = right.iter().chain(wrong).copied().filter(is_accepted).collect();
        assert_eq!(accepted, right, "{checker}");
    }

    #[test]
    fn a_tolerance_takes_no_nan_or_inf() {
        let wrong = ["nan", "inf", "-inf", "1e999", "0x1.8p0", "1.6"];
        assert_rulings("float_tolerance 1e-3", "1.5\n", &["1.5004", "15e-1"], &wrong);
        assert_rulings("rcmp4", "1.5\n", &["1.50004"], &wrong[..2]);
    }

    #[test]
    fn the_default_validator_follows_its_flags() {
        assert_rulings("", "Yes 1\n", &["yES\n\n1"], &["Yes 1.0", "Yes 1 1"]);
        assert_rulings("case_sensitive", "Yes\n", &[], &["yes"]);
        assert_rulings("space_change_sensitive", "a b\n", &["A b\n"], &["a  b\n"]);
        assert_rulings("float_relative_tolerance 0.1", "100\n", &["109"], &["111"]);
        assert_rulings("float_absolute_tolerance 0.1", "100\n", &[], &["101"]);
    }

    #[test]
    fn stock_checkers_differ_as_testlib_s_do() {
        assert_rulings("wcmp", "a b\n", &["a\nb"], &["A b"]);
        assert_rulings("lcmp", "a b\n", &["a  b"], &["a\nb"]);
        assert_rulings("fcmp", "a b\n", &["a b\r\n"], &["a  b"]);
        assert_rulings("yesno", "YES\n", &["yes"], &["no"]);
    }
}
