//! Finding the problem that a `PROBLEM` argument names.

use kletka_course::BuiltIn;
use kletka_kit::Message;
use kletka_problem::Problem;

use crate::failure::Failure;
use crate::settings::Settings;

/// Less alike than this, by Jaro-Winkler, is not a slip of the finger.
const MIN_LIKENESS: f64 = 0.8;

pub fn resolve(name: &str, _settings: &Settings) -> Result<Problem, Failure> {
    if let Some(problem) = kletka_course::find(name) {
        return Ok(problem.load());
    }
    let by_number = |number| built_in().find(|problem| problem.number == Some(number));
    name.parse().ok().and_then(by_number).ok_or_else(|| unknown(name))
}

pub fn built_in() -> impl Iterator<Item = Problem> {
    kletka_course::all().map(BuiltIn::load)
}

fn unknown(name: &str) -> Failure {
    let likeness = |slug| (strsim::jaro_winkler(&name.to_lowercase(), slug), slug);
    let slugs = kletka_course::all().map(|problem| likeness(problem.slug));
    let advice = match slugs.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, slug)) if likeness >= MIN_LIKENESS => {
            Message::new("cli-did-you-mean").with("name", slug)
        }
        _ => Message::new("cli-see-problems"),
    };
    Failure::bad_call(Message::new("cli-unknown-problem").quoting("name", name)).and(advice)
}
