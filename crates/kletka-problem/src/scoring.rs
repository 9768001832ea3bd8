//! From the outcomes of tests to a score. One model serves every format: a [`Rule`] combines the
//! tests of a group, and a [`Tree`] of rules combines the groups.

use std::collections::HashMap;

use kletka_kit::Message;

use crate::{Group, Problem, Program, Test};

/// How one test went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// Earns the test's points.
    Accepted,
    /// The checker accepted the output and gave it these points.
    Scored(f64),
    /// The checker gave these points, fewer than a right output gets. Package formats call it `AC`.
    Partial(f64),
    WrongAnswer,
    TimeLimit,
    /// Any other failure of the submission, memory and output limits included.
    RuntimeError,
    JudgeError,
    Skipped,
}

impl Outcome {
    /// The verdict's code in package formats; `None` for a skipped test.
    pub fn verdict(self) -> Option<&'static str> {
        Some(match self {
            Self::Accepted | Self::Scored(_) | Self::Partial(_) => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::RuntimeError => "RTE",
            Self::JudgeError => "JE",
            Self::Skipped => return None,
        })
    }

    /// Whether it is a failure, after which tests may be skipped: see [`Problem::skipped_after`].
    pub fn is_failure(self) -> bool {
        self.verdict().is_some_and(|verdict| verdict != "AC")
    }
}

/// How the results of tests, or of groups, combine in order into one result.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub combine: Combine,
    pub passes: Passes,
    /// Whether the parts after a failed one are left out.
    pub stops: bool,
    /// What a failed test earns.
    pub failure_points: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Combine {
    /// The whole's `max_score` if every part earned all its points, and otherwise nothing.
    AllOrNothing,
    Sum,
    Average,
    Min,
    Max,
    /// [`Problem::grader`] decides, called with these arguments.
    Grader(Vec<String>),
}

/// When the combined result counts as passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passes {
    /// If all parts do; otherwise the verdict is that of the first that failed.
    All,
    /// If all parts do; otherwise the verdict is the worst one.
    AllOrWorst,
    /// If any part does; otherwise as [`Self::All`].
    Any,
    /// If any part does; otherwise as [`Self::AllOrWorst`].
    AnyOrWorst,
    Always,
}

impl Default for Rule {
    fn default() -> Self {
        Self::new(Combine::AllOrNothing)
    }
}

impl Rule {
    /// Stops at a failure only where the later parts cannot change the score.
    pub fn new(combine: Combine) -> Self {
        let stops = matches!(combine, Combine::AllOrNothing | Combine::Min);
        Self { combine, passes: Passes::All, stops, failure_points: 0.0 }
    }

    fn fails_with_any_part(&self) -> bool {
        matches!(self.passes, Passes::All | Passes::AllOrWorst)
            && !matches!(self.combine, Combine::Grader(_))
    }
}

/// How groups make a total that is not simply their sum.
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    /// An index into [`Problem::groups`].
    Group(usize),
    Node {
        rule: Rule,
        max_score: f64,
        parts: Vec<Tree>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub total: f64,
    /// One for each of [`Problem::groups`].
    pub groups: Vec<f64>,
    /// The verdict by the package's own rules, where a partial solution may be `AC`. It is only
    /// for [`crate::Expectation`].
    pub verdict: String,
}

/// Runs a grader with these arguments and this standard input, and gives its standard output.
pub type RunGrader<'a> = dyn FnMut(&Program, &[String], &str) -> Result<String, Message> + 'a;

/// The result of a test, a group or a subtree of groups.
#[derive(Clone)]
struct Grade {
    verdict: String,
    points: f64,
    /// Whether it passed with all its points.
    full: bool,
}

impl Problem {
    /// The tests that cannot change the score once the test at `failed` has failed, in order.
    pub fn skipped_after(&self, failed: usize) -> Vec<usize> {
        let name = &self.tests[failed].group;
        let Some(at) = self.groups.iter().position(|group| &group.name == name) else {
            return Vec::new();
        };
        let rule = &self.groups[at].rule;
        let mut is_group_skipped = vec![false; self.groups.len()];
        if rule.fails_with_any_part() {
            if let Some(tree) = &self.scoring {
                tree.mark_skipped_after(at, &mut is_group_skipped);
            }
            let mut failing = vec![name];
            for (index, group) in self.groups.iter().enumerate() {
                if group.requires.iter().any(|required| failing.contains(&required)) {
                    is_group_skipped[index] = true;
                    failing.push(&group.name);
                }
            }
        }
        let is_group_skipped: HashMap<&str, bool> =
            self.groups.iter().map(|group| group.name.as_str()).zip(is_group_skipped).collect();
        let skipped = self.tests.iter().enumerate().filter(|&(index, test)| {
            (rule.stops && index > failed && &test.group == name)
                || is_group_skipped.get(test.group.as_str()) == Some(&true)
        });
        skipped.map(|(index, _)| index).collect()
    }

    /// What a test earns if the checker accepts the output without giving points.
    pub fn worth(&self, test: &Test) -> f64 {
        if test.points.is_finite() {
            return test.points;
        }
        let tests = self.tests.iter().filter(|it| it.group == test.group).count();
        self.group_of(test).map_or(0.0, |group| equal_share(group, tests))
    }

    /// `outcomes` has one entry for each test. Running tests that could have been skipped does not
    /// change the result. Fails only if the grader fails.
    pub fn score(&self, outcomes: &[Outcome], grader: &mut RunGrader) -> Result<Score, Message> {
        let mut by_group: HashMap<&str, Vec<(f64, Outcome)>> = HashMap::new();
        for (test, &outcome) in self.tests.iter().zip(outcomes) {
            by_group.entry(&test.group).or_default().push((test.points, outcome));
        }
        let mut grades: Vec<Grade> = Vec::new();
        for group in &self.groups {
            let tests = by_group.get(group.name.as_str()).map_or(&[][..], Vec::as_slice);
            let unmet = self
                .groups
                .iter()
                .zip(&grades)
                .find(|(earlier, grade)| group.requires.contains(&earlier.name) && !grade.full);
            let is_skipped = !tests.is_empty() && tests.iter().all(|t| t.1 == Outcome::Skipped);
            let grade = match unmet {
                Some((_, grade)) => Grade::failed(&grade.verdict),
                None if is_skipped => Grade::failed("WA"),
                None => {
                    let parts = tests.iter().map(|&test| Grade::of_test(test, group, tests.len()));
                    self.combine(&group.rule, group.max_score, parts.collect(), grader)?
                }
            };
            grades.push(grade);
        }
        let whole = match &self.scoring {
            Some(tree) => self.grade(tree, &mut grades, grader)?,
            None => self.combine(&Rule::new(Combine::Sum), 0.0, grades.clone(), grader)?,
        };
        let groups = grades.iter().map(|grade| rounded(grade.points)).collect();
        Ok(Score { total: rounded(whole.points), groups, verdict: whole.verdict })
    }

    fn grade(
        &self,
        tree: &Tree,
        groups: &mut [Grade],
        grader: &mut RunGrader,
    ) -> Result<Grade, Message> {
        match tree {
            Tree::Group(index) => Ok(groups[*index].clone()),
            Tree::Node { rule, max_score, parts } => {
                let mut grades: Vec<Grade> = Vec::new();
                for part in parts {
                    if rule.stops && grades.last().is_some_and(|grade| grade.verdict != "AC") {
                        part.visit(&mut |index| groups[index].points = 0.0);
                    } else {
                        grades.push(self.grade(part, groups, grader)?);
                    }
                }
                self.combine(rule, *max_score, grades, grader)
            }
        }
    }

    fn combine(
        &self,
        rule: &Rule,
        max_score: f64,
        mut parts: Vec<Grade>,
        grader: &mut RunGrader,
    ) -> Result<Grade, Message> {
        let first_failure = parts.iter().position(|part| part.verdict != "AC");
        if let Some(at) = first_failure.filter(|_| rule.stops) {
            parts.truncate(at + 1);
        }
        let full = parts.iter().all(|part| part.full);
        let points = parts.iter().map(|part| part.points);
        let points = match &rule.combine {
            Combine::AllOrNothing if full => max_score,
            Combine::AllOrNothing => 0.0,
            Combine::Sum => points.sum(),
            Combine::Average => points.sum::<f64>() / parts.len().max(1) as f64,
            Combine::Min => points.reduce(f64::min).unwrap_or(0.0),
            Combine::Max => points.reduce(f64::max).unwrap_or(0.0),
            Combine::Grader(_) if parts.is_empty() => 0.0,
            Combine::Grader(args) => return self.ask_grader(args, &parts, grader),
        };
        let has = |verdict: &&str| parts.iter().any(|part| part.verdict == *verdict);
        let verdict = match (first_failure, rule.passes) {
            (None, _) | (_, Passes::Always) => "AC",
            (_, Passes::Any | Passes::AnyOrWorst) if has(&"AC") => "AC",
            (Some(at), Passes::All | Passes::Any) => &parts[at].verdict,
            _ => ["JE", "RTE", "TLE"].into_iter().find(has).unwrap_or("WA"),
        };
        Ok(Grade { verdict: verdict.to_owned(), points, full })
    }

    fn ask_grader(
        &self,
        args: &[String],
        parts: &[Grade],
        run: &mut RunGrader,
    ) -> Result<Grade, Message> {
        let program = self.grader.as_ref().ok_or_else(|| Message::new("package-no-grader"))?;
        let input: String =
            parts.iter().map(|part| format!("{} {}\n", part.verdict, part.points)).collect();
        let output = run(program, args, &input)?;
        if let [verdict @ ("AC" | "WA" | "TLE" | "RTE"), points] =
            output.split_whitespace().collect::<Vec<_>>()[..]
            && let Some(points) = points.parse().ok().filter(|points: &f64| points.is_finite())
        {
            // The format ignores the score that a grader prints beside a failure.
            return Ok(match verdict {
                "AC" => Grade { verdict: verdict.to_owned(), points, full: true },
                _ => Grade::failed(verdict),
            });
        }
        Err(Message::new("package-grader-output").quoting("found", output.trim()))
    }
}

impl Grade {
    fn failed(verdict: &str) -> Self {
        let verdict = if verdict == "AC" { "WA" } else { verdict };
        Self { verdict: verdict.to_owned(), points: 0.0, full: false }
    }

    fn of_test((worth, outcome): (f64, Outcome), group: &Group, tests: usize) -> Self {
        let passed = |points: f64, full| Self { verdict: "AC".to_owned(), points, full };
        match outcome {
            Outcome::Accepted if worth.is_finite() => passed(worth, true),
            Outcome::Accepted => passed(equal_share(group, tests), true),
            Outcome::Scored(points) => passed(points, true),
            Outcome::Partial(points) => passed(points, false),
            _ => Self {
                points: group.rule.failure_points,
                ..Self::failed(outcome.verdict().unwrap_or("WA"))
            },
        }
    }
}

fn equal_share(group: &Group, tests: usize) -> f64 {
    if group.rule.combine == Combine::Sum { group.max_score / tests as f64 } else { 0.0 }
}

impl Tree {
    pub fn visit(&self, group: &mut dyn FnMut(usize)) {
        match self {
            Self::Group(index) => group(*index),
            Self::Node { parts, .. } => parts.iter().for_each(|part| part.visit(group)),
        }
    }

    /// Marks the groups that are left out once `failed` has failed. True if this tree fails too.
    fn mark_skipped_after(&self, failed: usize, is_group_skipped: &mut [bool]) -> bool {
        let Self::Node { rule, parts, .. } = self else { return *self == Self::Group(failed) };
        let Some(at) =
            parts.iter().position(|part| part.mark_skipped_after(failed, is_group_skipped))
        else {
            return false;
        };
        if rule.stops {
            parts[at + 1..]
                .iter()
                .for_each(|part| part.visit(&mut |index| is_group_skipped[index] = true));
        }
        rule.fails_with_any_part()
    }
}

/// Rounds to six decimals, so that nine shares of 100/9 add up to exactly 100. Adding `0.0` turns a
/// negative zero into zero.
pub fn rounded(points: f64) -> f64 {
    (points * 1e6).round() / 1e6 + 0.0
}
