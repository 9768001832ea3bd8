//! A report as people and programs outside Kletka get it, with its messages in words.
//!
//! This JSON is released: fields can be added, but never renamed or removed. It shows all that
//! the report holds, so a pupil's copy must go through [`Report::for_pupil`] first.

use std::fmt;

use kletka_kit::Message;
use kletka_problem::Locale;
use kletka_problem::{
    Counterexample, Explanation, Hint, Line, Location, Report, TestResult, Verdict,
};
use serde::{Deserialize, Serialize, Serializer};

use crate::{has_phrase, phrase, say};

/// What judging found. Clients must tolerate new fields and verdicts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(as = Report))]
pub struct ReportView {
    /// That of the first failed test: `AC`, `WA`, `TLE`, `MLE`, `OLE`, `RE`, `CE` or `JE`.
    pub verdict: String,
    pub score: Score,
    pub max_score: Score,
    /// Null for a typed answer.
    pub language: Option<String>,
    pub compile_log: String,
    /// Remarks such as that the Turbo Pascal mode was used.
    pub notes: Vec<String>,
    pub groups: Vec<GroupView>,
    pub tests: Vec<TestView>,
    pub explanation: Option<ExplanationView>,
}

/// Points, which may be fractional.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Score(pub f64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(as = Group))]
pub struct GroupView {
    pub name: String,
    pub score: Score,
    pub max_score: Score,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(as = Test))]
pub struct TestView {
    pub name: String,
    pub group: String,
    /// As a report's, or `SKIP` for a test that was not run.
    pub verdict: String,
    pub cpu_ms: u64,
    pub memory_kib: u64,
    /// Why it failed; empty if it passed, or if the reader may not know.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(as = Explanation))]
pub struct ExplanationView {
    pub counterexample: Option<CounterexampleView>,
    /// The line of the source where it went wrong, from 1.
    pub line: Option<u32>,
    /// What went wrong on that line.
    pub line_message: Option<String>,
    pub hints: Vec<HintView>,
    /// What was tried and what that suggests, when no failing input, or no line that was asked for,
    /// was found.
    pub search: Option<String>,
}

/// A small valid input on which the program fails.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(as = Counterexample))]
pub struct CounterexampleView {
    pub input: String,
    /// A right answer; there may be others.
    pub expected: String,
    /// What the program printed, cut short if it is long.
    pub actual: String,
    pub message: String,
    /// How the program fails on this input.
    pub verdict: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(as = Hint))]
pub struct HintView {
    /// The same for everyone who makes this mistake.
    pub code: String,
    pub text: String,
    /// The line of the source that it is about, from 1.
    pub line: Option<u32>,
}

impl ReportView {
    pub fn new(report: &Report, locale: Locale) -> Self {
        let groups = report.groups.iter().map(|group| GroupView {
            name: group.name.clone(),
            score: Score(group.score),
            max_score: Score(group.max_score),
        });
        Self {
            verdict: report.verdict.code().to_owned(),
            score: Score(report.score),
            max_score: Score(report.max_score),
            language: report.language.clone(),
            compile_log: report.compile_log.clone(),
            notes: report.notes.iter().map(|note| say(locale, note)).collect(),
            groups: groups.collect(),
            tests: report.tests.iter().map(|test| TestView::new(test, locale)).collect(),
            explanation: report.explanation.as_ref().map(|e| ExplanationView::new(e, locale)),
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted.code()
    }
}

impl TestView {
    pub fn new(test: &TestResult, locale: Locale) -> Self {
        Self {
            name: test.name.clone(),
            group: test.group.clone(),
            verdict: test.verdict.code().to_owned(),
            cpu_ms: test.cpu_ms,
            memory_kib: test.memory_kib,
            message: test.message.as_ref().map(|reason| say(locale, reason)).unwrap_or_default(),
        }
    }
}

impl ExplanationView {
    pub fn new(explanation: &Explanation, locale: Locale) -> Self {
        let words = |message: &Message| say(locale, message);
        let counterexample = |found| CounterexampleView::new(found, locale);
        let mut hints = explanation.hints.clone();
        let (mut line, mut search) = (explanation.line.clone(), explanation.search.clone());
        match explanation.location {
            // The faulty line that was found on request replaces the line of a crash, which becomes
            // a hint.
            Some(location @ Location { line: Some(number) }) => {
                let crash = line.replace(Line { number, message: location.message() });
                hints.extend(crash.map(|crash| Hint::new("crash", crash.message).at(crash.number)));
            }
            Some(not_found) => search = search.or(Some(not_found.message())),
            None => {}
        }
        let hints = hints.into_iter().map(|hint| HintView {
            text: words(&hint.message),
            code: hint.code,
            line: hint.line,
        });
        Self {
            counterexample: explanation.counterexample.as_ref().map(counterexample),
            line: line.as_ref().map(|line| line.number),
            line_message: line.as_ref().map(|line| words(&line.message)),
            hints: hints.collect(),
            search: search.as_ref().map(words),
        }
    }
}

impl CounterexampleView {
    pub fn new(found: &Counterexample, locale: Locale) -> Self {
        Self {
            input: found.input.clone(),
            expected: found.expected.clone(),
            actual: found.actual.clone(),
            message: say(locale, &found.message),
            verdict: found.verdict.code().to_owned(),
        }
    }
}

/// A verdict's code in words. A code from a newer server stays as it is.
pub fn verdict_name(locale: Locale, code: &str) -> String {
    let id = format!("verdict-{code}");
    if has_phrase(locale, &id) { phrase(locale, &id) } else { code.to_owned() }
}

impl Serialize for Score {
    /// `40`, not `40.0`, which some clients refuse to read as an integer.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i64;
        if whole as f64 == self.0 {
            whole.serialize(serializer)
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl fmt::Display for Score {
    /// To two decimal places, without trailing zeros.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero drops the sign of the -0 that an empty sum gives.
        ((self.0 * 100.0).round() / 100.0 + 0.0).fmt(f)
    }
}
