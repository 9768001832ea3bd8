//! Keeps a stored problem's tests and settings the same across releases.
//!
//! A site stores a package's files and reads them again at every start. Whatever the files do not
//! state is inferred, and a later release may infer it differently. So an [`Interpretation`] is
//! stored beside the files. It does not cover decoding tests or running programs, so fixes in those
//! areas still apply to stored problems.

use std::collections::BTreeMap;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_problem::{Checker, Combine, Problem, Protocol, Referee, Rule, Stock};
use serde::{Deserialize, Serialize};

use super::{Edition, Reading, programs};

/// How a package was read when it was stored. Kept as JSON, so a field can be added but never
/// changed. The default is for packages from the first release, which stored no interpretation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Interpretation {
    pub(super) edition: Edition,
    pub(super) inferred: Inferred,
}

/// The settings inferred for a package. A field that is `None` is inferred again on each read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Inferred {
    time_limit: Option<Duration>,
    memory_limit_bytes: Option<u64>,
    output_limit_bytes: Option<u64>,
    /// The names of the input file and the output file.
    file_names: Option<[Option<String>; 2]>,
    checker: Option<CheckerName>,
    points: Option<Points>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum CheckerName {
    Default,
    Stock(String),
    /// The path and the protocol of each checker.
    Programs(Vec<(String, Protocol)>),
}

/// Points, keyed by group name and test name. The numbers are kept as text, because
/// JSON has no infinity and its parser may change a fraction's last digit, which would
/// change the problem's version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Points {
    groups: BTreeMap<String, GroupPoints>,
    tests: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct GroupPoints {
    max_score: String,
    /// True for a plain sum, false for all-or-nothing. `None` for other rules, which
    /// are never inferred.
    pays_each_test: Option<bool>,
}

impl Interpretation {
    /// For a package that has not been stored.
    pub(super) fn newest() -> Self {
        Self { edition: Edition::NEWEST, inferred: Inferred::default() }
    }
}

impl Inferred {
    /// Records the limits, the file names and the checker. Call it before `judge.yaml` is applied.
    pub fn of_settings(problem: &Problem) -> Self {
        Self {
            time_limit: Some(problem.limits.cpu_time),
            memory_limit_bytes: Some(problem.limits.memory.as_u64()),
            output_limit_bytes: Some(problem.limits.output.as_u64()),
            file_names: Some([problem.input_file.clone(), problem.output_file.clone()]),
            checker: CheckerName::of(&problem.checker),
            points: None,
        }
    }

    /// Records the points, unless the problem has a scoring tree: its package states them all.
    pub fn with_points_of(self, problem: &Problem) -> Self {
        Self { points: problem.scoring.is_none().then(|| Points::of(problem)), ..self }
    }

    pub fn apply_settings(&self, reading: &mut Reading, problem: &mut Problem) {
        let limits = &mut problem.limits;
        limits.cpu_time = self.time_limit.unwrap_or(limits.cpu_time);
        limits.memory = self.memory_limit_bytes.map_or(limits.memory, ByteSize::b);
        limits.output = self.output_limit_bytes.map_or(limits.output, ByteSize::b);
        if let Some(names) = &self.file_names {
            [problem.input_file, problem.output_file] = names.clone();
        }
        if self.checker != CheckerName::of(&problem.checker)
            && let Some(checker) = self.checker.as_ref().and_then(|name| name.load(reading))
        {
            problem.checker = checker;
        }
    }

    pub fn apply_points(&self, problem: &mut Problem) {
        let Some(points) = &self.points else { return };
        for group in &mut problem.groups {
            let Some(recorded) = points.groups.get(&group.name) else { continue };
            group.max_score = recorded.max_score.parse().unwrap_or(group.max_score);
            match recorded.pays_each_test {
                Some(true) => group.rule = Rule::new(Combine::Sum),
                Some(false) => group.rule = Rule::new(Combine::AllOrNothing),
                None => {}
            }
        }
        for test in &mut problem.tests {
            if let Some(recorded) = points.tests.get(&test.name) {
                test.points = recorded.parse().unwrap_or(test.points);
            }
        }
    }

    /// Fills in the fields that are `None` from `other`.
    pub fn completed_by(&self, other: &Self) -> Self {
        let (first, second) = (self.clone(), other.clone());
        Self {
            time_limit: first.time_limit.or(second.time_limit),
            memory_limit_bytes: first.memory_limit_bytes.or(second.memory_limit_bytes),
            output_limit_bytes: first.output_limit_bytes.or(second.output_limit_bytes),
            file_names: first.file_names.or(second.file_names),
            checker: first.checker.or(second.checker),
            points: first.points.or(second.points),
        }
    }

    /// Drops the fields that an edit has changed. `before` and `after` are what this release infers
    /// from the files before and after the edit.
    pub fn untouched_by(&self, before: &Self, after: &Self) -> Self {
        let kept = self.clone();
        Self {
            time_limit: kept.time_limit.filter(|_| before.time_limit == after.time_limit),
            memory_limit_bytes: kept
                .memory_limit_bytes
                .filter(|_| before.memory_limit_bytes == after.memory_limit_bytes),
            output_limit_bytes: kept
                .output_limit_bytes
                .filter(|_| before.output_limit_bytes == after.output_limit_bytes),
            file_names: kept.file_names.filter(|_| before.file_names == after.file_names),
            checker: kept.checker.filter(|_| before.checker == after.checker),
            points: kept.points.filter(|_| before.points == after.points),
        }
    }
}

impl CheckerName {
    fn of(checker: &Checker) -> Option<Self> {
        match checker {
            Checker::Native(_) => None,
            Checker::Default => Some(Self::Default),
            Checker::Stock(stock) => Some(Self::Stock(stock.name())),
            Checker::Programs(checkers) => {
                let named = checkers.iter().map(|it| (it.program.path.clone(), it.protocol));
                Some(Self::Programs(named.collect()))
            }
        }
    }

    fn load(&self, reading: &mut Reading) -> Option<Checker> {
        match self {
            Self::Default => Some(Checker::Default),
            Self::Stock(name) => Stock::named(name).map(Checker::Stock),
            Self::Programs(named) => {
                let checkers = named.iter().map(|(path, protocol)| {
                    Some(Referee { program: programs::load(reading, path)?, protocol: *protocol })
                });
                checkers.collect::<Option<_>>().map(Checker::Programs)
            }
        }
    }
}

impl Points {
    fn of(problem: &Problem) -> Self {
        let groups = problem.groups.iter().map(|group| {
            let is_sum = group.rule == Rule::new(Combine::Sum);
            let is_all_or_nothing = group.rule == Rule::new(Combine::AllOrNothing);
            let pays_each_test = (is_sum || is_all_or_nothing).then_some(is_sum);
            let max_score = group.max_score.to_string();
            (group.name.clone(), GroupPoints { max_score, pays_each_test })
        });
        let mut tests = BTreeMap::new();
        let mut duplicate_names = Vec::new();
        for test in &problem.tests {
            if tests.insert(test.name.clone(), test.points.to_string()).is_some() {
                duplicate_names.push(&test.name);
            }
        }
        // If two tests share a name, the record would be ambiguous, so drop it.
        for name in duplicate_names {
            tests.remove(name);
        }
        Self { groups: groups.collect(), tests }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use serde_json::json;

    use super::*;
    use crate::Package;
    use kletka_problem::MemoryFolder;

    const TESTS: [(&str, &str); 2] = [("1.in", "1"), ("1.out", "2")];

    fn folder(files: &[(&str, &str)]) -> Arc<MemoryFolder> {
        Arc::new(files.iter().copied().collect())
    }

    /// As if a release with other defaults had imported it.
    fn stored_by_another_release() -> Package {
        let stored = json!({"edition": "second", "inferred": {
            "time_limit": {"secs": 5, "nanos": 0},
            "memory_limit_bytes": 64 << 20,
            "file_names": ["a.in", "a.out"],
            "checker": {"stock": "lcmp"},
            "points": {
                "groups": {"secret": {"max_score": "7", "pays_each_test": true}},
                "tests": {"secret/1": "7"},
            },
        }});
        Package::read_stored("p", folder(&TESTS), &serde_json::from_value(stored).unwrap())
    }

    #[test]
    fn what_was_recorded_wins_over_what_is_inferred_today() {
        let problem = stored_by_another_release().problem;
        assert_eq!(problem.limits.cpu_time, Duration::from_secs(5));
        assert_eq!(problem.limits.memory, ByteSize::mib(64));
        assert_eq!(problem.input_file.as_deref(), Some("a.in"));
        assert!(matches!(problem.checker, Checker::Stock(Stock::WordsByLine)));
        assert_eq!((problem.max_score(), problem.tests[0].points), (7.0, 7.0));
    }

    #[test]
    fn a_problem_of_the_first_release_keeps_its_oddly_named_tests() {
        let names = [
            "problem.yaml",
            "data/secret/1.in",
            "data/secret/1.ans",
            "data/secret/я.in",
            "data/secret/я.ans",
        ];
        let files = folder(&names.map(|name| (name, "")));
        let stored = Package::read_stored("p", files.clone(), &Interpretation::default());
        assert_eq!(
            (stored.problem.tests.len(), Package::read("p", files).problem.tests.len()),
            (2, 1)
        );
    }

    #[test]
    fn an_edit_changes_only_what_it_touches() {
        let edited = stored_by_another_release()
            .with_settings(&[("time_limit", 2.into())])
            .with_files(folder(&[("check.py", ""), ("statement.md", "Double it.")]));
        let problem = Package::read_stored("p", edited.folder, &edited.interpretation).problem;
        assert_eq!(problem.limits.cpu_time, Duration::from_secs(2));
        assert!(matches!(problem.checker, Checker::Programs(_)));
        assert_eq!((problem.limits.memory, problem.max_score()), (ByteSize::mib(64), 7.0));
    }

    #[test]
    fn storing_keeps_the_version() {
        let settings = ("judge.yaml", "groups: {a: {tests: 1, points: 0.30000000000000004}}");
        let package = Package::read("p", folder(&[TESTS[0], TESTS[1], settings, ("check.py", "")]));
        let json = serde_json::to_string(&package.interpretation).unwrap();
        assert!(json.contains(r#"{"programs":[["check.py","testlib"]]}"#), "{json}");
        let stored =
            Package::read_stored("p", package.folder, &serde_json::from_str(&json).unwrap());
        assert_eq!(stored.problem.version, package.problem.version);
        assert_eq!(stored.interpretation, package.interpretation);
    }
}
