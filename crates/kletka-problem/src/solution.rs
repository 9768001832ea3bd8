//! The example solutions of a problem, and what their author expects of them.

use std::collections::BTreeSet;

use kletka_kit::Message;
use serde::{Deserialize, Serialize};

use crate::{File, Localized, Outcome, Problem, Score};

/// Scores that differ by less are equal: authors write them rounded.
const SCORE_TOLERANCE: f64 = 1e-4;

/// A program that comes with the problem.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solution {
    /// Relative to `submissions/`: `accepted/solution.pas`. With several files, the main one.
    pub path: String,
    pub source: Vec<u8>,
    /// The other files that it is built from.
    pub companions: Vec<File>,
    /// A language id, where the package says more than the extension does.
    pub language: Option<String>,
    pub expected: Expectation,
    pub mistake: Option<Mistake>,
    /// Whether pupils see it with the editorial.
    pub is_in_editorial: bool,
    /// How it bounds the time limit. If `None`, the accepted solutions set the limit.
    pub time_bounds: Option<TimeBounds>,
}

/// What a solution's running times mean for the time limit. Tests are given by index.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TimeBounds {
    /// It must finish these, with the margin to spare.
    pub finishes: BTreeSet<usize>,
    /// In each of these sets it must overrun the limit on some test, by the margin.
    pub overruns: Vec<BTreeSet<usize>>,
}

/// The results that a [`Solution`] must get when all tests are run. An empty list allows anything.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expectation {
    /// Every test gets one of these verdicts: `AC`, `WA`, `TLE` or `RTE` (any other failure).
    pub permitted: Vec<String>,
    /// Some test gets one of these.
    pub required: Vec<String>,
    /// The least and the greatest score.
    pub score: Option<(f64, f64)>,
    /// [`Score::verdict`] is one of these. This is how the legacy format states expectations.
    pub overall: Vec<String>,
    /// The score is below the greatest possible.
    pub partial: bool,
    /// Each of these is in the checker's `judgemessage.txt` on some test.
    pub messages: Vec<String>,
    /// Further demands, each on one group or on the tests with the given names.
    pub parts: Vec<(Scope, Expectation)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scope {
    /// As the author wrote it: `secret/small`.
    pub name: String,
    pub tests: Vec<String>,
}

/// What to tell a pupil whose program behaves like a wrong [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub code: String,
    #[serde(flatten)]
    pub text: Localized<String>,
}

/// The result of judging an example solution.
pub struct Standing {
    /// The outcome of its first failed test, unless it earns the full score.
    pub outcome: Outcome,
    /// Whether it earns points, or at least passes a secret group.
    pub passes_part: bool,
}

impl Solution {
    /// Whether the time limit must leave room for its run on the test with this index.
    pub fn must_finish(&self, test: usize) -> bool {
        match &self.time_bounds {
            Some(bounds) => bounds.finishes.contains(&test),
            None => self.expected.is_accepted(),
        }
    }

    /// Whether an inferred time limit depends on it.
    pub fn sets_time_limit(&self) -> bool {
        match &self.time_bounds {
            Some(bounds) => !bounds.finishes.is_empty(),
            None => self.expected.is_accepted(),
        }
    }

    /// `None` if its extension belongs to no language that packages are known to use.
    pub fn language_id(&self) -> Option<&str> {
        self.language.as_deref().or(crate::language_of(&self.path))
    }
}

impl Expectation {
    /// Some test gets one of `required`, and all the others pass.
    pub fn of(required: &[&str]) -> Self {
        let required: Vec<String> = required.iter().map(|&verdict| verdict.to_owned()).collect();
        let mut permitted = required.clone();
        if !permitted.iter().any(|verdict| verdict == "AC") {
            permitted.push("AC".to_owned());
        }
        Self { permitted, required, ..Self::default() }
    }

    /// Whether every test must pass.
    pub fn is_accepted(&self) -> bool {
        self.permitted == ["AC"] || (self.overall == ["AC"] && !self.partial)
    }

    /// Whether the solution only has to fail, in any way and on any test.
    pub fn is_any_failure(&self) -> bool {
        *self == Self::of(&["WA", "TLE", "RTE"])
    }

    /// Whether the solution is meant to run out of time.
    pub fn is_too_slow(&self) -> bool {
        self.required == ["TLE"] || self.overall == ["TLE"]
    }

    /// Whether only [`Score`] matters, so that skipped tests need not be run.
    pub fn needs_only_score(&self) -> bool {
        self.permitted.is_empty() && self.required.is_empty() && self.parts.is_empty()
    }

    /// Every way in which a run differs from this. `outcomes` has one entry for each test.
    pub fn unmet(&self, problem: &Problem, outcomes: &[Outcome], score: &Score) -> Vec<Message> {
        let verdicts = || {
            let tests = problem.tests.iter().zip(outcomes);
            tests.filter_map(|(test, outcome)| Some((test.name.as_str(), outcome.verdict()?)))
        };
        let mut faults = self.unmet_by(&verdicts().collect::<Vec<_>>(), Some(score.total));
        if !self.overall.is_empty() && !self.overall.contains(&score.verdict) {
            let fault = Message::new("package-expected-overall").with("found", &score.verdict);
            faults.push(fault.with("expected", self.overall.join(", ")));
        }
        if self.partial && score.total > problem.max_score() - SCORE_TOLERANCE {
            faults.push(Message::new("package-expected-partial"));
        }
        for (scope, part) in &self.parts {
            let inside = verdicts().filter(|(name, _)| scope.tests.iter().any(|test| test == name));
            let points = match scope.name.strip_prefix("secret/") {
                Some(name) => {
                    problem.groups.iter().position(|g| g.name == name).map(|at| score.groups[at])
                }
                None => (scope.name == "secret").then_some(score.total),
            };
            faults.extend(
                part.unmet_by(&inside.collect::<Vec<_>>(), points).into_iter().map(|f| {
                    Message::new("package-at").with("place", &scope.name).with("fault", f)
                }),
            );
        }
        faults
    }

    /// The expected messages that are missing. `checker_messages` has one for each test.
    pub fn unmet_messages(&self, problem: &Problem, checker_messages: &[&str]) -> Vec<Message> {
        let parts = self.parts.iter().map(|(scope, part)| (Some(scope), part));
        let mut faults = Vec::new();
        for (scope, part) in [(None, self)].into_iter().chain(parts) {
            for expected in &part.messages {
                let is_found = problem.tests.iter().zip(checker_messages).any(|(test, message)| {
                    message.contains(expected)
                        && scope.is_none_or(|it| it.tests.contains(&test.name))
                });
                if !is_found {
                    faults.push(Message::new("package-expected-message").quoting("text", expected));
                }
            }
        }
        faults
    }

    fn unmet_by(&self, verdicts: &[(&str, &str)], score: Option<f64>) -> Vec<Message> {
        let among = |list: &[String], verdict: &str| list.iter().any(|known| known == verdict);
        let mut faults = Vec::new();
        let forbidden = verdicts.iter().find(|(_, verdict)| !among(&self.permitted, verdict));
        if let Some(&(test, verdict)) = forbidden.filter(|_| !self.permitted.is_empty()) {
            let fault = Message::new("package-expected-permitted").with("test", test);
            faults.push(fault.with("found", verdict).with("expected", self.permitted.join(", ")));
        } else if !self.required.is_empty()
            && !verdicts.iter().any(|(_, verdict)| among(&self.required, verdict))
        {
            let fault = Message::new("package-expected-required");
            faults.push(fault.with("expected", self.required.join(", ")));
        }
        if let (Some((least, most)), Some(score)) = (self.score, score)
            && !(least - SCORE_TOLERANCE..=most + SCORE_TOLERANCE).contains(&score)
        {
            let range = if least == most { least.to_string() } else { format!("{least}–{most}") };
            let fault = Message::new("package-expected-score").with("found", score.to_string());
            faults.push(fault.with("expected", range));
        }
        faults
    }
}
