//! Detects a checker that accepts everything, such as one that prints "WA" but exits with 0.

use kletka_kit::Message;
use kletka_problem::{Checker, Diagnostic, Problem, Protocol};

use crate::{Error, Judge, test_data};

const JUNK_OUTPUT: &[u8] = b"-987654321987 junk ?!\n";
/// Several tests are tried, because on some of them any output may really be correct.
const TRIED_TESTS: usize = 5;

impl Judge {
    pub(super) fn junk_fault(&self, problem: &Problem) -> Result<Option<Diagnostic>, Error> {
        let (Checker::Programs(checkers), None) = (&problem.checker, &problem.interactor) else {
            return Ok(None);
        };
        let tests = problem.tests.iter().rev().filter(|test| test.pending.is_none());
        let loaded = tests.filter_map(|test| Some((test, test_data::load(test).ok()?)));
        let mut has_tried = false;
        for (test, data) in loaded.take(TRIED_TESTS) {
            let check = self.check_test(problem, test, &data.input, &data.answer, JUNK_OUTPUT)?;
            if !check.is_plain_acceptance() {
                return Ok(None);
            }
            has_tried = true;
        }
        Ok(checkers.first().filter(|_| has_tried).map(|checker| {
            let why = Message::new("judge-verify-accepts-junk");
            // Only a warning for Kattis: accepting takes exit code 42, so the author knew the
            // protocol.
            let fault = match checker.protocol {
                Protocol::Kattis => Diagnostic::warning(why),
                Protocol::Testlib | Protocol::Ejudge => Diagnostic::error(why),
            };
            let remedy = Message::new("judge-verify-reject-by-code");
            fault.in_file(&checker.program.path).with_remedy(remedy)
        }))
    }
}
