//! What was measured of each explanation, and the figures over all of them.

use std::collections::BTreeSet;
use std::fmt;
use std::time::Duration;

use kletka_judge::{Explanation, Hint, Report, Verdict};

/// Explaining may take this long even where judging is much quicker.
const LEAST_ALLOWED: Duration = Duration::from_secs(1);

pub struct Measure {
    pub language: String,
    pub verdict: Verdict,
    pub passes_examples: bool,
    pub explanation: Explanation,
    /// The code of the hint that the problem's author wrote for this program.
    pub mistake: Option<String>,
    pub time: Duration,
    /// Of a right program in the same language.
    pub judging_time: Duration,
}

/// Whether a counterexample is owed.
pub fn is_wrong(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
}

pub fn passes_examples(report: &Report) -> bool {
    report.tests.iter().all(|test| test.secret || test.verdict == Verdict::Accepted)
}

impl Measure {
    fn input(&self) -> Option<&str> {
        self.explanation.counterexample.as_ref().map(|found| found.input.as_str())
    }

    fn hints(&self) -> Vec<&str> {
        self.explanation.hints.iter().map(|hint| hint.code.as_str()).collect()
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or_dash = |number: Option<usize>| number.map_or("-".to_owned(), |it| it.to_string());
        write!(
            f,
            "{:3} {:>6} ms {:>5} B  line {:3} {:30} {:.40}",
            self.verdict.code(),
            self.time.as_millis(),
            or_dash(self.input().map(str::len)),
            or_dash(self.explanation.line.as_ref().map(|line| line.number as usize)),
            self.hints().join(","),
            self.input().unwrap_or_default().replace('\n', "/"),
        )
    }
}

pub fn print(title: &str, measures: &[Measure]) {
    let wrong = || measures.iter().filter(|it| is_wrong(it.verdict));
    if wrong().next().is_none() {
        return;
    }
    println!("\n{title}, WA or RE");
    let share = |what: &str, answers: Vec<bool>| {
        let count = answers.iter().filter(|&&yes| yes).count();
        if !answers.is_empty() {
            println!("  {what:44} {count} of {}", answers.len());
        }
    };
    share("with a counterexample", wrong().map(|it| it.input().is_some()).collect());
    let subtle = wrong().filter(|it| it.passes_examples);
    share(
        "the same, of those that pass the examples",
        subtle.map(|it| it.input().is_some()).collect(),
    );
    let named = wrong().filter_map(|it| Some(it.hints().contains(&it.mistake.as_deref()?)));
    share("with their own mistake named", named.collect());
    let is_authors = |hint: &Hint| hint.message.code == "author-text";
    let hinted = wrong().map(|it| it.explanation.hints.iter().any(is_authors));
    share("with a wrong solution's hint", hinted.collect());
    for percent in [50, 90] {
        let bytes = percentile(wrong().filter_map(|it| Some(it.input()?.len() as f64)), percent);
        println!("  {:44} {bytes}", format!("bytes, {percent}th percentile"));
    }
    let is_timed = |it: &&Measure| it.verdict == Verdict::WrongAnswer && !it.judging_time.is_zero();
    let answers = || wrong().filter(is_timed);
    for language in answers().map(|it| &it.language).collect::<BTreeSet<_>>() {
        let median = |figure: fn(&Measure) -> f64| {
            percentile(answers().filter(|it| it.language == *language).map(figure), 50)
        };
        println!(
            "  {:44} {:.2} s, {:.1} x judging a right program, {:.2} of max(3 x that, 1 s)",
            format!("explaining a WA in {language}, medians"),
            median(|it| it.time.as_secs_f64()),
            median(|it| it.time.div_duration_f64(it.judging_time)),
            median(|it| it.time.div_duration_f64((it.judging_time * 3).max(LEAST_ALLOWED))),
        );
    }
}

fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    let rank = (values.len() * percent).div_ceil(100);
    values.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}
