//! Decides which test to run next. Accepts results in any order and returns them in test order. A
//! result is *settled* once it and all earlier results are known.
//!
//! Identical tests (*twins*) are run once: the first one needed runs, and the others copy its
//! result.

use std::collections::HashMap;

use kletka_problem::Problem;

use crate::score::Tested;

pub struct Agenda<'a> {
    problem: &'a Problem,
    /// Whether to run even the tests that a failure would cause to be skipped.
    all_tests: bool,
    next_to_take: usize,
    next_to_settle: usize,
    results: Vec<Option<Tested>>,
    /// The index of the test that was run, for each [`kletka_problem::Test::twin_key`].
    twins: HashMap<[u8; 32], usize>,
    /// Tests skipped because of a settled failure. Only these are reported as skipped.
    skipped: Vec<bool>,
    /// Tests not worth starting: they will be skipped once the running tests have settled.
    will_be_skipped: Vec<bool>,
}

impl<'a> Agenda<'a> {
    pub fn new(problem: &'a Problem, all_tests: bool) -> Self {
        let count = problem.tests.len();
        Self {
            problem,
            all_tests,
            next_to_take: 0,
            next_to_settle: 0,
            results: vec![None; count],
            twins: HashMap::new(),
            skipped: vec![false; count],
            will_be_skipped: vec![false; count],
        }
    }

    /// The index of the next test to run.
    pub fn take(&mut self) -> Option<usize> {
        let mut rest = self.next_to_take..self.problem.tests.len();
        let is_needed = |index: usize| !self.skipped[index] && !self.will_be_skipped[index];
        let index =
            rest.find(|&index| is_needed(index) && self.representative_of(index) == index)?;
        self.twins.extend(self.problem.tests[index].twin_key.map(|key| (key, index)));
        self.next_to_take = index + 1;
        Some(index)
    }

    /// Records a result, and returns the results that it settles, in test order.
    pub fn finish(&mut self, index: usize, tested: Tested) -> impl Iterator<Item = Tested> {
        // This test may itself end up skipped, but then the rest of its group is skipped too. So
        // only the tests of its own group are certain to be skipped.
        let tests = &self.problem.tests;
        for later in self.skipped_because_of(index, &tested) {
            self.will_be_skipped[later] |= tests[later].group == tests[index].group;
        }
        self.results[index] = Some(tested);
        std::iter::from_fn(|| self.settle_next())
    }

    pub fn abandon(&mut self) {
        self.next_to_take = self.problem.tests.len();
    }

    /// The index of the test that is run to get this test's result: itself, or its twin.
    fn representative_of(&self, index: usize) -> usize {
        let twin = self.problem.tests[index].twin_key.and_then(|key| self.twins.get(&key));
        twin.copied().unwrap_or(index)
    }

    fn settle_next(&mut self) -> Option<Tested> {
        let index = self.next_to_settle;
        let test = self.problem.tests.get(index)?;
        let tested = match self.skipped[index] {
            true => Tested::skipped(test),
            false => self.results[self.representative_of(index)].as_ref()?.repeated_for(test),
        };
        for later in self.skipped_because_of(index, &tested) {
            self.skipped[later] = true;
        }
        self.next_to_settle += 1;
        Some(tested)
    }

    fn skipped_because_of(&self, index: usize, tested: &Tested) -> Vec<usize> {
        if self.all_tests || !tested.outcome.is_failure() {
            return Vec::new();
        }
        self.problem.skipped_after(index)
    }
}

#[cfg(test)]
mod tests {
    use kletka_kit::Message;
    use kletka_problem::{Group, Test};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Check, Verdict};

    /// Groups `a`, `b` and `c` of three tests each; `c` requires `a`.
    fn problem() -> Problem {
        let group = |name: &str, requires: &[&str]| Group {
            name: name.into(),
            requires: requires.iter().map(|&name| name.into()).collect(),
            ..Group::default()
        };
        let test = |name: char| Test::new(name.into(), name.into(), || Err(Message::new("unused")));
        Problem {
            groups: vec![group("a", &[]), group("b", &[]), group("c", &["a"])],
            tests: "aaabbbccc".chars().map(test).collect(),
            ..Problem::default()
        }
    }

    /// Keeps `slots` tests running, and finishes them in the order that `picks` gives.
    fn verdicts(fails: [bool; 9], slots: usize, picks: [usize; 9]) -> String {
        verdicts_of(&problem(), fails, slots, picks)
    }

    fn verdicts_of(problem: &Problem, fails: [bool; 9], slots: usize, picks: [usize; 9]) -> String {
        let mut agenda = Agenda::new(problem, false);
        let (mut running, mut settled) = (Vec::new(), Vec::new());
        for pick in picks {
            running.extend(std::iter::from_fn(|| agenda.take()).take(slots - running.len()));
            if !running.is_empty() {
                let index = running.remove(pick % running.len());
                let verdict = if fails[index] { Verdict::WrongAnswer } else { Verdict::Accepted };
                let tested =
                    Tested::from_check(&problem.tests[index], Check { verdict, ..Check::ACCEPTED });
                settled.extend(agenda.finish(index, tested).map(|it| it.result.verdict.code()));
            }
        }
        settled.join(" ")
    }

    #[test]
    fn a_failure_skips_its_group_and_those_that_require_it() {
        let fails = std::array::from_fn(|index| index == 1);
        assert_eq!(verdicts(fails, 1, [0; 9]), "AC WA SKIP AC AC AC SKIP SKIP SKIP");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_order_of_finishing_changes_nothing(fails: [bool; 9], slots in 2..9_usize, picks: [usize; 9]) {
            prop_assert_eq!(verdicts(fails, slots, picks), verdicts(fails, 1, [0; 9]));
        }

        #[test]
        fn running_twins_once_changes_nothing(
            kinds in [0..5_u8, 0..5, 0..5, 0..5, 0..5, 0..5, 0..5, 0..5, 0..5],
            failing: [bool; 5],
            slots in 1..9_usize,
            picks: [usize; 9],
        ) {
            let mut twins = problem();
            twins.tests.iter_mut().zip(kinds).for_each(|(test, kind)| test.twin_key = Some([kind; 32]));
            let fails = kinds.map(|kind| failing[usize::from(kind)]);
            prop_assert_eq!(verdicts_of(&twins, fails, slots, picks), verdicts(fails, 1, [0; 9]));
        }
    }
}
