//! Gives a submission a verdict and a score that agree.
//!
//! [`Problem::score`] follows the package's own rules, under which a program can fail a test and
//! still get the full score, or pass every test and get less. This module reconciles the two:
//!
//! - the total and each group's score lie between 0 and their maximum;
//! - the verdict is `AC` exactly when the score is full.
//!
//! If a legacy package's checker or grader awards the points, the stated maximum may be
//! unreachable. A score then counts as full if it is at least that of the jury's answers.

use kletka_kit::Message;

use crate::scoring::rounded;
use crate::{GroupScore, Outcome, Problem, RunGrader, Score, Test, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct Conclusion {
    pub verdict: Verdict,
    pub score: f64,
    /// One for each of [`Problem::groups`].
    pub groups: Vec<GroupScore>,
    /// Tells the pupil why, if the result is not what the tests' verdicts suggest.
    pub note: Option<Message>,
}

impl Problem {
    /// Whether the points for a right output are known only by running the checker or the grader.
    pub fn has_unstated_points(&self) -> bool {
        self.tests.iter().any(|test| test.points.is_infinite()) || self.grader.is_some()
    }

    /// Whether a test's group is worth any points.
    pub fn counts_for_score(&self, test: &Test) -> bool {
        self.group_of(test).is_some_and(|group| group.max_score > 0.0)
    }

    /// `results` has an entry for each test. `jury` has the outcomes of the jury's own answers;
    /// pass it if the problem [has unstated points](Self::has_unstated_points) and its checker
    /// accepts them all. Fails only if the grader fails.
    pub fn conclude(
        &self,
        results: &[(Verdict, Outcome)],
        jury: Option<&[Outcome]>,
        grader: &mut RunGrader,
    ) -> Result<Conclusion, Message> {
        let has_failed = |verdict| !matches!(verdict, Verdict::Accepted | Verdict::Skipped);
        let failure = results.iter().map(|&(verdict, _)| verdict).find(|&it| has_failed(it));
        let mut outcomes: Vec<Outcome> = results.iter().map(|&(_, outcome)| outcome).collect();
        let jury_score = jury.map(|jury| self.score(jury, grader)).transpose()?;
        let jury_score = jury_score.filter(|jury_score| jury_score.total > 0.0);
        // If the package states no points, scale the checker's so that the jury's answers get 100.
        let scale_to = jury_score.as_ref().filter(|_| self.scoring.is_none());
        if let (Some(jury), Some(_)) = (jury, scale_to) {
            for (outcome, &right) in outcomes.iter_mut().zip(jury) {
                if matches!(outcome, Outcome::Accepted | Outcome::Scored(_)) {
                    *outcome = right;
                }
            }
        }
        let full_score = self.max_score();
        let factor = scale_to.map_or(1.0, |jury_score| full_score / jury_score.total);
        let reaches_full =
            |score: &Score| full_score > 0.0 && rounded(score.total * factor) >= full_score;

        let mut unscored_tests =
            self.tests.iter().zip(results).filter(|(test, _)| !self.counts_for_score(test));
        let mut note = None;
        if self.needs_all_tests
            && unscored_tests.any(|(_, &(verdict, _))| has_failed(verdict))
            && let Some(last) = self.tests.iter().rposition(|test| self.counts_for_score(test))
            && results[last].0 == Verdict::Accepted
        {
            outcomes[last] = Outcome::WrongAnswer;
            note = Some(Message::new("judge-points-withheld"));
        }
        let mut score = self.score(&outcomes, grader)?;
        let verdict = match failure {
            None if reaches_full(&score) || full_score <= 0.0 => Verdict::Accepted,
            None if jury_score
                .as_ref()
                .is_some_and(|jury_score| score.total >= jury_score.total) =>
            {
                Verdict::Accepted
            }
            None => {
                note = Some(Message::new("judge-not-all-points"));
                Verdict::WrongAnswer
            }
            Some(failure) if !reaches_full(&score) => failure,
            Some(_) if self.allows_failure_at_full_score(results, &score) => {
                note = Some(Message::new("judge-failure-does-not-count"));
                Verdict::Accepted
            }
            Some(failure) => {
                note = Some(Message::new("judge-points-withheld"));
                while reaches_full(&score) {
                    let Some(last) = outcomes.iter().rposition(|it| it.verdict() == Some("AC"))
                    else {
                        score.groups.fill(0.0);
                        score.total = 0.0;
                        break;
                    };
                    outcomes[last] = Outcome::WrongAnswer;
                    score = self.score(&outcomes, grader)?;
                }
                failure
            }
        };

        let bounded = |points: f64, most: f64| rounded(points * factor).min(most).max(0.0);
        let groups = self.groups.iter().enumerate().map(|(index, group)| {
            let max_score = scale_to.map_or(group.max_score, |jury_score| {
                bounded(jury_score.groups[index], full_score)
            });
            let score = bounded(score.groups[index], rounded(max_score));
            GroupScore { name: group.name.clone(), score, max_score }
        });
        Ok(Conclusion {
            verdict,
            score: bounded(score.total, full_score),
            groups: groups.collect(),
            note,
        })
    }

    /// Whether the package means the full `score` to stand although a test has failed.
    fn allows_failure_at_full_score(&self, results: &[(Verdict, Outcome)], score: &Score) -> bool {
        let is_intended = match self.scoring {
            Some(_) => score.verdict == "AC",
            None => !self.has_unstated_points(),
        };
        is_intended
            && !self.needs_all_tests
            && score.total <= self.max_score()
            && results.iter().all(|&(verdict, _)| verdict != Verdict::JudgeError)
    }
}
