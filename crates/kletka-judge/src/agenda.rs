//! Hands out tests, takes their results in any order and gives them back in test order.

use kletka_problem::Problem;

use crate::score::Tested;

pub struct Agenda<'a> {
    problem: &'a Problem,
    all_tests: bool,
    taken: usize,
    settled: usize,
    waiting: Vec<Option<Tested>>,
    /// By a settled failure. Only this decides what the report says.
    skipped: Vec<bool>,
    /// Sure to be skipped once what is running now has settled.
    doomed: Vec<bool>,
}

impl<'a> Agenda<'a> {
    pub fn new(problem: &'a Problem, all_tests: bool) -> Self {
        let count = problem.tests.len();
        Self {
            problem,
            all_tests,
            taken: 0,
            settled: 0,
            waiting: vec![None; count],
            skipped: vec![false; count],
            doomed: vec![false; count],
        }
    }

    /// The index of the next test to run.
    pub fn take(&mut self) -> Option<usize> {
        let mut rest = self.taken..self.problem.tests.len();
        let index = rest.find(|&index| !self.skipped[index] && !self.doomed[index])?;
        self.taken = index + 1;
        Some(index)
    }

    /// The results that are settled by this one.
    pub fn finish(&mut self, index: usize, tested: Tested) -> impl Iterator<Item = Tested> {
        // This failure may itself turn out skipped, but then so does the rest of its group.
        let tests = &self.problem.tests;
        for later in self.lost_by(index, &tested) {
            self.doomed[later] |= tests[later].group == tests[index].group;
        }
        self.waiting[index] = Some(tested);
        std::iter::from_fn(|| self.settle_next())
    }

    pub fn abandon(&mut self) {
        self.taken = self.problem.tests.len();
    }

    fn settle_next(&mut self) -> Option<Tested> {
        let index = self.settled;
        let tested = match self.skipped.get(index)? {
            true => Tested::skipped(&self.problem.tests[index]),
            false => self.waiting[index].take()?,
        };
        for later in self.lost_by(index, &tested) {
            self.skipped[later] = true;
        }
        self.settled += 1;
        Some(tested)
    }

    fn lost_by(&self, index: usize, tested: &Tested) -> Vec<usize> {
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
        let problem = problem();
        let mut agenda = Agenda::new(&problem, false);
        let (mut running, mut settled) = (Vec::new(), Vec::new());
        for pick in picks {
            running.extend(std::iter::from_fn(|| agenda.take()).take(slots - running.len()));
            if !running.is_empty() {
                let index = running.remove(pick % running.len());
                let verdict = if fails[index] { Verdict::WrongAnswer } else { Verdict::Accepted };
                let tested =
                    Tested::unrun(&problem.tests[index], Check { verdict, ..Check::ACCEPTED });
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
    }
}
