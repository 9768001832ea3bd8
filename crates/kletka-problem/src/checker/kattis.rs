//! The rulings of the Problem Package Format's output validators: exit codes and score files.

use kletka_kit::Message;

use super::ruling::{bad_exit, bad_score, is_rounding_of, number};
use crate::{Combine, Problem, RefereeRun, Ruling, Test};

const ACCEPTED_EXIT_CODE: i32 = 42;
const REJECTED_EXIT_CODE: i32 = 43;

/// What the package's version of the format says about `score.txt` and `score_multiplier.txt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScoreFiles {
    /// A score file is ignored where a score does not apply.
    #[default]
    Lenient,
    /// Like `Lenient`, and scores may be negative: a legacy package's range or grader allows it.
    Signed,
    /// Format version 2025-09: a score for a rejected output or in a pass-fail group is the
    /// checker's fault.
    Strict,
}

impl Problem {
    pub(super) fn kattis_ruling(&self, test: &Test, run: &RefereeRun) -> Result<Ruling, Message> {
        let is_accepted = match run.exit_code {
            ACCEPTED_EXIT_CODE => true,
            REJECTED_EXIT_CODE => false,
            code => return Err(bad_exit(code)),
        };
        let group = self.group_of(test);
        let has_points = group.is_some_and(|group| group.rule.combine != Combine::AllOrNothing);
        if !is_accepted || !has_points || self.ignores_checker_points {
            let has_score = run.score.or(run.score_multiplier).is_some();
            if has_score && self.score_files == ScoreFiles::Strict && !test.is_sample() {
                return Err(Message::new("package-checker-stray-score"));
            }
            return Ok(if is_accepted { Ruling::Accepted } else { Ruling::Wrong });
        }
        let points = match (run.score, run.score_multiplier, test.default_points) {
            (Some(_), Some(_), _) => return Err(Message::new("package-checker-two-scores")),
            (Some(score), None, _) => self.score_up_to(score, test.points)?,
            (None, Some(share), _) if test.points.is_finite() => {
                self.score_up_to(share, 1.0)? * test.points
            }
            (None, None, Some(points)) => points,
            (None, None, None) if test.points.is_finite() => return Ok(Ruling::Accepted),
            (None, ..) => return Err(Message::new("package-checker-no-score")),
        };
        Ok(if points < test.points && test.points.is_finite() {
            Ruling::Partial(points)
        } else {
            Ruling::Scored(points.min(test.points))
        })
    }

    /// Parses a score file's number, which must not exceed `most`.
    fn score_up_to(&self, text: &str, most: f64) -> Result<f64, Message> {
        let score = number(text)?;
        let is_negative = score < 0.0 && self.score_files != ScoreFiles::Signed;
        let has_more_text = text.split_whitespace().nth(1).is_some();
        if is_negative || (has_more_text && self.score_files == ScoreFiles::Strict) {
            Err(bad_score(text.trim()))
        } else if is_rounding_of(score, most) {
            Ok(most)
        } else if score > most {
            let fault = Message::new("package-checker-high-score").with("found", score.to_string());
            Err(fault.with("most", most.to_string()))
        } else {
            Ok(score)
        }
    }
}
