//! Verifies one version of a problem: generates what it lacks and judges its example solutions.

use std::path::Path;

use kletka_judge::{Judge, Verdict};
use kletka_kit::{Argument, Message};
use kletka_package::Package;
use kletka_problem::{Diagnostic, FILE_AWAY};
use serde::{Deserialize, Serialize};

use super::blobs::Blobs;
use crate::worker::{judge_failure, out_of_descriptors};
use crate::{Error, ErrorKind, Result, descriptors};

/// The codes of faults that come from the database or from this machine's disk.
const OUTAGE_CODES: [&str; 3] = [FILE_AWAY, "judge-no-cache", "package-unwritable-file"];

/// Stored as JSON, so a field can be added but never changed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    /// Errors first.
    pub diagnostics: Vec<Diagnostic>,
    pub groups: Vec<String>,
    pub solutions: Vec<SolutionRow>,
    /// An accepted solution passed, and any errors concern only other example solutions.
    pub is_usable: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SolutionRow {
    pub path: String,
    pub verdict: Verdict,
    pub score: f64,
    pub as_expected: bool,
    pub cpu_ms: u64,
    /// One for each of [`Findings::groups`].
    pub groups: Vec<Verdict>,
}

impl Findings {
    pub(super) fn of(diagnostics: impl IntoIterator<Item = Diagnostic>) -> Self {
        let mut diagnostics: Vec<_> = diagnostics.into_iter().collect();
        diagnostics.sort_by_key(|diagnostic| diagnostic.severity);
        Self { diagnostics, ..Self::default() }
    }

    /// Adds errors that block publishing even with `force`.
    pub(super) fn add_errors(&mut self, errors: impl IntoIterator<Item = Diagnostic>) {
        for error in errors {
            self.diagnostics.insert(0, error);
            self.is_usable = false;
        }
    }

    pub fn has_passed(&self) -> bool {
        !self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// With `force`, other example solutions may get unexpected verdicts, because an old PC is
    /// slower than the jury's machine.
    pub fn allows_publishing(&self, force: bool) -> bool {
        self.has_passed() || (force && self.is_usable)
    }
}

/// What came of [`complete`].
pub enum Completion {
    Completed(Box<Package>),
    /// The author's faults that keep the package from being completed.
    Faulty(Vec<Diagnostic>),
}

/// Generates the missing tests and answers and infers the time limit. New files go into `scratch`,
/// an empty directory.
pub fn complete(judge: &Judge, package: &Package, scratch: &Path) -> Result<Completion> {
    let mut prepared = package.problem.clone();
    let faults = judge.prepare(&mut prepared).map_err(judge_failure)?;
    if faults.iter().any(Diagnostic::is_error) {
        return Ok(Completion::Faulty(faults));
    }
    Ok(match package.completed(&prepared, scratch) {
        Ok(completed) if completed.has_errors() => Completion::Faulty(completed.diagnostics),
        Ok(completed) => Completion::Completed(Box::new(completed)),
        Err(fault) => Completion::Faulty(vec![Diagnostic::error(fault)]),
    })
}

/// Finds a temporary failure to fetch or write a file, in `message` or the messages nested in it.
fn outage_in(message: &Message) -> Option<&Message> {
    if OUTAGE_CODES.contains(&message.code.as_str()) {
        return Some(message);
    }
    message.arguments.values().find_map(|argument| match argument {
        Argument::Message(inner) => outage_in(inner),
        Argument::Number(_) | Argument::Text(_) => None,
    })
}

/// Fails with [`ErrorKind::Unavailable`] if the errors may come from the state of this machine or
/// of the database. Stored as findings, they would blame a sound problem.
fn rule_out_outage(findings: &Findings) -> Result<()> {
    if let Some(outage) = findings.diagnostics.iter().find_map(|it| outage_in(&it.message)) {
        return Err(Error::new(ErrorKind::Unavailable, outage.clone()));
    }
    if !findings.has_passed() && descriptors::are_scarce() {
        return Err(out_of_descriptors());
    }
    Ok(())
}

/// Lets a new version keep the generated tests of the package whose hash is `last_completed`.
pub(super) fn inherit_tests(
    package: &mut Package,
    blobs: &Blobs,
    last_completed: Option<&str>,
) -> Result<()> {
    if let Some(hash) = last_completed.filter(|_| package.problem.test_plan.is_some()) {
        package.problem.inherit_tests(&blobs.package(&package.slug, hash)?.problem);
    }
    Ok(())
}

/// Verifies a package that reads without errors. Also gives the hash of the completed package, if
/// it had to be completed.
pub(super) fn examine(
    judge: &Judge,
    blobs: &Blobs,
    mut package: Package,
    last_completed: Option<&str>,
) -> Result<(Findings, Option<String>)> {
    inherit_tests(&mut package, blobs, last_completed)?;
    let mut completed = None;
    if package.problem.needs_preparing() {
        let scratch = blobs.scratch()?;
        let hash = match complete(judge, &package, scratch.path())? {
            Completion::Completed(whole) => blobs.store(&whole)?,
            Completion::Faulty(faults) => {
                let findings = Findings::of(faults);
                rule_out_outage(&findings)?;
                return Ok((findings, None));
            }
        };
        package = blobs.package(&package.slug, &hash)?;
        completed = Some(hash);
    }
    let problem = &package.problem;
    let verification = judge.verify(problem, |_| ()).map_err(judge_failure)?;
    let is_meant_to_pass = |path: &str| {
        problem.solutions.iter().any(|it| it.path == path && it.expected.is_accepted())
    };
    let concerns_a_solution = |fault: &Diagnostic| {
        verification.solutions.iter().any(|it| fault.file.as_ref() == Some(&it.path))
    };
    let is_usable = verification.errors.iter().all(concerns_a_solution)
        && verification.solutions.iter().all(|it| it.verdict != Verdict::JudgeError)
        && verification
            .solutions
            .iter()
            .any(|it| it.verdict == Verdict::Accepted && is_meant_to_pass(&it.path));
    let solutions = verification.solutions.into_iter().map(|it| SolutionRow {
        path: it.path,
        verdict: it.verdict,
        score: it.score,
        as_expected: it.as_expected,
        cpu_ms: it.cpu_ms,
        groups: it.groups.iter().map(|group| group.verdict).collect(),
    });
    let findings = Findings {
        groups: verification.groups,
        solutions: solutions.collect(),
        is_usable,
        ..Findings::of(
            [package.diagnostics.clone(), verification.errors, verification.warnings].concat(),
        )
    };
    rule_out_outage(&findings)?;
    Ok((findings, completed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_out_of_reach_is_not_the_authors_fault() {
        let findings = |cause| {
            let fault = Message::new("package-at").with("fault", Message::new(cause));
            Findings::of([Diagnostic::error(fault)])
        };
        let outage = rule_out_outage(&findings(FILE_AWAY)).unwrap_err();
        assert_eq!(outage.kind, ErrorKind::Unavailable);
        assert!(rule_out_outage(&findings("package-missing-file")).is_ok());
    }
}
