//! The rulings of testlib's checkers and interactors: an exit code and a line on standard error.
//!
//! A checker may log any amount before that line, and the line may quote the output being checked.

use kletka_kit::Message;

use super::ruling::{bad_exit, is_enough, is_rounding_of, number};
use crate::{Combine, Problem, Protocol, RefereeRun, Ruling, Test};

/// For each ruling without points: the prefix of testlib's last line, and its exit code.
const RULINGS_WITHOUT_POINTS: [(&str, i32); 5] = [
    ("ok ", 0),
    ("wrong answer", 1),
    ("wrong output format", 2),
    ("FAIL", 3),
    ("unexpected eof", 8),
];
const PARTIAL_PREFIX: &str = "partially correct (";
const POINTS_PREFIX: &str = "points ";
const POINTS_EXIT_CODE: i32 = 7;
/// Some builds add this to the percentage in `_pc(n)`'s exit code.
const PARTIAL_BASE_CODE: i32 = 50;
/// How Python's and Java's crash reports begin. Both then exit with 1, testlib's code for `WA`.
const CRASH_PREFIXES: [&str; 2] = ["Traceback (most recent call last)", "Exception in thread"];

impl Problem {
    pub(super) fn testlib_ruling(
        &self,
        test: &Test,
        protocol: Protocol,
        run: &RefereeRun,
    ) -> Result<Ruling, Message> {
        if let Some(percent) = run.partial_percent() {
            return Ok(self.for_percent(test, f64::from(percent)));
        }
        match (protocol, run.exit_code) {
            (_, 0) => Ok(Ruling::Accepted),
            (_, code) if run.has_crashed() => Err(bad_exit(code)),
            // 4 and 5 are ejudge's codes for a wrong output. testlib gives them no other meaning.
            (Protocol::Testlib, 1 | 2 | 8) | (_, 4 | 5) => Ok(Ruling::Wrong),
            (_, POINTS_EXIT_CODE) if self.checker_gives_percent => {
                Ok(self.for_percent(test, run.points()?.max(0.0)))
            }
            (_, POINTS_EXIT_CODE) => Ok(self.for_points(test, run.points()?.max(0.0))),
            (_, code) => Err(bad_exit(code)),
        }
    }

    fn for_percent(&self, test: &Test, percent: f64) -> Ruling {
        match self.worth(test) {
            _ if is_enough(percent, 100.0) => Ruling::Accepted,
            worth if worth > 0.0 => Ruling::Partial(percent / 100.0 * worth),
            _ => Ruling::Wrong,
        }
    }

    fn for_points(&self, test: &Test, points: f64) -> Ruling {
        let decides_group = self.group_of(test).is_some_and(|group| {
            group.rule.combine == Combine::AllOrNothing && group.max_score > 0.0
        });
        if test.points.is_infinite() {
            Ruling::Unmeasured(points)
        } else if test.points > 0.0 {
            if points > 0.0 { Ruling::out_of(points, test.points) } else { Ruling::Wrong }
        } else if points > 0.0 && !decides_group {
            Ruling::Accepted
        } else {
            // On a test that is worth nothing, a right output may get any number, even 0.
            Ruling::Unmeasured(points)
        }
    }

    /// Resolves [`Ruling::Unmeasured`] by comparing `points` with `jury`, the checker's ruling on
    /// the jury's own answer. `jury` is `None` if the points came from an interactor.
    pub fn compared_with_jury(&self, test: &Test, points: f64, jury: Option<&Ruling>) -> Ruling {
        if test.points.is_finite() {
            // Polygon often puts all of a group's points on one of its tests.
            let group = self.tests.iter().filter(|other| other.group == test.group);
            let max_test_points = group.map(|other| other.points).fold(0.0, f64::max);
            let is_right = match jury {
                Some(&Ruling::Unmeasured(jury_points)) => is_enough(points, jury_points),
                Some(Ruling::Accepted) if max_test_points == 0.0 => {
                    let whole = self.group_of(test).map_or(0.0, |group| group.max_score);
                    points > 0.0 && is_enough(points, whole)
                }
                Some(_) if max_test_points == 0.0 => true,
                _ => points > 0.0 && is_enough(points, max_test_points),
            };
            return if is_right { Ruling::Accepted } else { Ruling::Wrong };
        }
        let share = self.worth(test);
        match jury {
            Some(&Ruling::Unmeasured(jury_points)) if is_enough(points, jury_points) => {
                Ruling::Scored(jury_points)
            }
            _ if points == 0.0 => Ruling::Wrong,
            Some(Ruling::Unmeasured(_)) => Ruling::Partial(points),
            // The jury's answer was accepted without points, so a number above the test's worth can
            // only be a percentage.
            Some(Ruling::Accepted) if points > share && !is_rounding_of(points, share) => {
                self.for_percent(test, points)
            }
            Some(Ruling::Accepted) => Ruling::out_of(points, share),
            _ => Ruling::Scored(points),
        }
    }
}

impl RefereeRun<'_> {
    /// Standard error from testlib's own last line on, without the log before it.
    pub fn without_log(&self) -> &str {
        let starts = RULINGS_WITHOUT_POINTS
            .iter()
            .map(|&(start, _)| start)
            .chain([PARTIAL_PREFIX, POINTS_PREFIX]);
        let found = starts.filter_map(|start| self.stderr.rfind(&format!("\n{start}"))).max();
        found.map_or(self.stderr, |at| &self.stderr[at + 1..])
    }

    /// Whether `line` is testlib's own for the code that the checker exited with.
    fn is_ruling_without_points(&self, line: &str) -> bool {
        RULINGS_WITHOUT_POINTS
            .iter()
            .any(|&(start, code)| code == self.exit_code && line.starts_with(start))
    }

    /// The percentage from testlib's `_pc(n)`. That exits with n, which may equal any other exit
    /// code, so the message decides. It counts only if its percentage matches the exit code and it
    /// comes after the last line that is a ruling without points (which may quote the pupil's
    /// output).
    fn partial_percent(&self) -> Option<i32> {
        let agrees = |percent: &i32| {
            let codes = [*percent, percent.saturating_add(PARTIAL_BASE_CODE)];
            *percent >= 0 && codes.contains(&self.exit_code)
        };
        let lines =
            self.stderr.lines().rev().take_while(|line| !self.is_ruling_without_points(line));
        let mut rests = lines.flat_map(|line| line.split(PARTIAL_PREFIX).skip(1));
        rests.find_map(|rest| rest.split_once(')')?.0.parse().ok().filter(agrees))
    }

    /// The points passed to `quitp`. They are in mid-line if the log before lacks a final newline.
    fn points(&self) -> Result<f64, Message> {
        let lines = || self.stderr.lines().rev();
        let at_start = lines().filter_map(|line| line.strip_prefix(POINTS_PREFIX));
        let inside = lines().flat_map(|line| line.split(POINTS_PREFIX).skip(1));
        let found = at_start.chain(inside).find_map(|text| number(text).ok());
        found.map_or_else(|| number(self.stderr), Ok)
    }

    fn has_crashed(&self) -> bool {
        // A Pascal program exits with its runtime error's number, which may equal a testlib code.
        let pascal_crash_prefix = format!("Runtime error {} at $", self.exit_code);
        let is_crash = |line: &str| {
            line.starts_with(&pascal_crash_prefix)
                || (self.exit_code == 1
                    && CRASH_PREFIXES.iter().any(|start| line.starts_with(start)))
        };
        !self.stderr.lines().any(|line| self.is_ruling_without_points(line))
            && self.stderr.lines().chain(self.stdout.lines()).any(is_crash)
    }
}
