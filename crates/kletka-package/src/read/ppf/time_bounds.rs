//! Which runs of an example solution bound the time limit, by the rules of 2025-09.
//!
//! A rule that does not permit `TLE` bounds it from below, and one that requires `TLE` from above.

use std::collections::BTreeSet;

use kletka_problem::{Expectation, Problem, TimeBounds};
use serde_json::Value;

use super::patterns::{covers, scopes};
use crate::read::Reading;
use crate::read::yaml::{self, Yaml};

/// The value of `use_for_time_limit`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Usage {
    ByVerdicts,
    Never,
    Lower,
    Upper,
}

impl Usage {
    pub fn of(reading: &mut Reading, rule: &Yaml) -> Option<Self> {
        rule.get_as(reading, "use_for_time_limit", |value: &Value| match value.as_str() {
            Some("lower") => Some(Self::Lower),
            Some("upper") => Some(Self::Upper),
            _ => yaml::flag(value)
                .map(|is_used| if is_used { Self::ByVerdicts } else { Self::Never }),
        })
    }
}

/// `rules` are those of `submissions.yaml` that match the solution, and `of_folder` is what its
/// folder expects of it.
pub fn read(
    reading: &mut Reading,
    rules: &[&Yaml],
    of_folder: &Expectation,
    problem: &Problem,
) -> TimeBounds {
    let all: BTreeSet<usize> = (0..problem.tests.len()).collect();
    let mut demands = Vec::new();
    for &rule in rules {
        let usage = Usage::of(reading, rule).unwrap_or(Usage::ByVerdicts);
        demands.push((rule.clone(), usage, all.clone()));
        for pattern in scopes(rule) {
            let part = rule.section(reading, pattern);
            let inherited = if usage == Usage::Never { usage } else { Usage::ByVerdicts };
            let usage = Usage::of(reading, &part).unwrap_or(inherited);
            let tests = all.iter().filter(|&&index| covers(pattern, &problem.tests[index].name));
            demands.push((part, usage, tests.copied().collect()));
        }
    }
    let mut bounds = TimeBounds::default();
    // The folder's default expectation applies to every test that no rule excludes with
    // `use_for_time_limit: false`.
    let mut by_default = all;
    for (rule, usage, tests) in demands {
        if usage == Usage::Never {
            by_default.retain(|index| !tests.contains(index));
        }
        let [permitted, required] =
            ["permitted", "required"].map(|key| rule.words(reading, key).unwrap_or_default());
        add(&mut bounds, usage, &Expectation { permitted, required, ..Default::default() }, tests);
    }
    add(&mut bounds, Usage::ByVerdicts, of_folder, by_default);
    bounds
}

fn add(bounds: &mut TimeBounds, usage: Usage, expected: &Expectation, tests: BTreeSet<usize>) {
    let forbids_timeout =
        !expected.permitted.is_empty() && expected.permitted.iter().all(|it| it != "TLE");
    match usage {
        _ if tests.is_empty() => {}
        Usage::Lower => bounds.finishes.extend(tests),
        Usage::Upper => bounds.overruns.push(tests),
        Usage::ByVerdicts if forbids_timeout => bounds.finishes.extend(tests),
        Usage::ByVerdicts if expected.required == ["TLE"] => bounds.overruns.push(tests),
        Usage::ByVerdicts | Usage::Never => {}
    }
}
