//! `mistakes` in `judge.yaml`: wrong solutions, each with a hint for pupils who write the same.
//!
//! A key is the path of a wrong solution, or the name of a *slip*: a right solution with one piece
//! of its text replaced.

use kletka_kit::Message;
use kletka_problem::{Diagnostic, Expectation, Localized, Mistake, Problem, Solution, text};
use serde::Deserialize;

use super::Reading;
use super::yaml::{self, Yaml};
use crate::paths::{extension, stem};

pub const FAILURES: [&str; 3] = ["WA", "TLE", "RTE"];

#[derive(Deserialize)]
pub struct StatedMistake {
    code: Option<String>,
    ru: Option<String>,
    en: Option<String>,
    /// The solution that a slip is made in; the model solution by default.
    #[serde(rename = "in")]
    source: Option<String>,
    find: Option<String>,
    replace: Option<String>,
    /// The one of [`FAILURES`] that some test must give; any of them by default. Other tests may
    /// fail in other ways.
    verdict: Option<String>,
    score: Option<f64>,
}

impl StatedMistake {
    pub fn apply(&self, key: &str, reading: &mut Reading, yaml: &Yaml, problem: &mut Problem) {
        if let Err(fault) = self.add_to(key, problem) {
            reading.note(yaml.at(key, Diagnostic::error(fault)));
        }
    }

    fn add_to(&self, key: &str, problem: &mut Problem) -> Result<(), Message> {
        let position = match &self.find {
            Some(find) => {
                let slip = self.slip(key, find, problem)?;
                problem.solutions.push(slip);
                problem.solutions.len() - 1
            }
            None => position_of(key, problem)?,
        };
        let solution = &mut problem.solutions[position];
        if let Some(verdict) = self.verdict.as_deref() {
            let verdict = if verdict == "RE" { "RTE" } else { verdict };
            if !FAILURES.contains(&verdict) {
                return Err(yaml::bad_value("verdict", verdict));
            }
            solution.expected =
                Expectation { required: vec![verdict.to_owned()], ..Expectation::of(&FAILURES) };
        }
        if let Some(score) = self.score {
            solution.expected.score = Some((score, score));
        }
        let code = self.code.clone().unwrap_or_else(|| stem(key).replace('_', "-"));
        let text = Localized { ru: self.ru.clone(), en: self.en.clone() };
        solution.mistake = Some(Mistake { code, text });
        Ok(())
    }

    fn slip(&self, name: &str, find: &str, problem: &Problem) -> Result<Solution, Message> {
        let right = match &self.source {
            Some(path) => &problem.solutions[position_of(path, problem)?],
            None => problem.model_solution().ok_or_else(|| Message::new("package-no-model"))?,
        };
        let source = text::decode(&right.source);
        let count = source.matches(find).count();
        if count != 1 {
            let fault = Message::new("package-slip-count").quoting("text", find);
            return Err(fault.with("file", &right.path).with("count", count));
        }
        let missing = || Message::new("package-missing-key").with("key", "replace");
        let replacement = self.replace.as_deref().ok_or_else(missing)?;
        Ok(Solution {
            path: format!("wrong/{name}.{}", extension(&right.path)),
            source: source.replace(find, replacement).into(),
            companions: right.companions.clone(),
            language: right.language.clone(),
            expected: Expectation::of(&FAILURES),
            ..Solution::default()
        })
    }
}

fn position_of(path: &str, problem: &Problem) -> Result<usize, Message> {
    let position = problem.solutions.iter().position(|solution| solution.path == path);
    position.ok_or_else(|| Message::new("package-missing-file").with("file", path))
}
