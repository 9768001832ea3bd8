//! How an open assignment affects its pupils elsewhere on the site: it may withhold help, and it
//! lets them open its hidden problems. The archive's methods that return help apply these rules
//! themselves, so that no page can forget to.

use kletka_judge::{Explanation, Report, Verdict};
use kletka_kit::Message;

use super::participants::{is_open_to, is_restricted, knows_problems};
use crate::db::{Row, bound, sql};
use crate::{Archive, PersonId, Result, RunOutcome, Viewer};

/// SQL to follow `FROM`: the problems that have been given to the pupil, with a row for each
/// assignment. It ends in a `WHERE` clause, which the caller can extend with `AND`.
pub(super) fn given_problems(pupil: PersonId) -> String {
    format!(
        "participants JOIN assignment_problems USING (assignment_id)
         JOIN assignments ON assignments.id = participants.assignment_id WHERE {}",
        is_open_to(pupil),
    )
}

/// The help that a pupil may have until their deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowed {
    /// The problem's hints, and the named mistakes in an explanation or in Run.
    pub hints: bool,
    pub editorials: bool,
    /// Also covers the failing line, and the right answer to the pupil's own input.
    pub counterexamples: bool,
}

impl Default for Allowed {
    fn default() -> Self {
        Self::ALL
    }
}

impl Allowed {
    pub const ALL: Self = Self { hints: true, editorials: true, counterexamples: true };
    pub const NONE: Self = Self { hints: false, editorials: false, counterexamples: false };

    pub(super) fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            hints: row.flag("hints")?,
            editorials: row.flag("editorials")?,
            counterexamples: row.flag("counterexamples")?,
        })
    }

    /// Whether the pupil may see any part of an explanation.
    pub(crate) fn explains(self) -> bool {
        self.hints || self.counterexamples
    }

    /// "Show me where" is a hint, and it works from a counterexample.
    pub(crate) fn locates(self) -> bool {
        self.hints && self.counterexamples
    }

    pub(crate) fn censor_explanation(self, explanation: &mut Option<Explanation>) {
        if self.hints && self.counterexamples {
            return;
        }
        // Only what is allowed is copied, so a field that is later added to `Explanation` stays
        // hidden.
        *explanation = explanation.take().and_then(|whole| {
            let Explanation { counterexample, line, hints, search, .. } = whole;
            let nothing = Explanation::default();
            let kept = match (self.hints, self.counterexamples) {
                (true, _) => Explanation { hints, ..nothing },
                (false, true) => Explanation { counterexample, line, search, ..nothing },
                (false, false) => nothing,
            };
            (kept != Explanation::default()).then_some(kept)
        });
    }

    pub(crate) fn censor_report(self, report: &mut Report) {
        self.censor_explanation(&mut report.explanation);
        if !self.counterexamples && report.verdict != Verdict::Accepted {
            report.notes.push(Message::new("school-counterexamples-off"));
        }
    }

    /// Hides the expected answers of a run on the pupil's own input, and whether the output was
    /// right. Either would let the pupil search for a counterexample by hand.
    pub(crate) fn censor_own_run(self, outcome: &mut RunOutcome) {
        if self.counterexamples {
            return;
        }
        for case in &mut outcome.cases {
            case.expected = None;
            if matches!(case.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
                case.verdict = Verdict::Accepted;
                case.message = Some(Message::new("school-answers-off"));
            }
        }
        if outcome.verdict == Verdict::WrongAnswer {
            outcome.verdict = Verdict::Accepted;
            outcome.advice = None;
        }
    }
}

impl Archive {
    /// The help that the viewer may have with this problem: only what all their running assignments
    /// that include it allow.
    pub(crate) async fn allowed(&self, viewer: &Viewer, problem_id: i64) -> Result<Allowed> {
        self.allowed_where(viewer, &format!("problem_id = {}", bound(problem_id))).await
    }

    /// A program for a test can be pasted into the playground, so a running test's limits on help
    /// hold there too. Those of homework do not, or lessons would give no help for a week.
    pub(crate) async fn allowed_outside_problems(&self, viewer: &Viewer) -> Result<Allowed> {
        self.allowed_where(viewer, "format <> 'homework'").await
    }

    async fn allowed_where(&self, viewer: &Viewer, condition: &str) -> Result<Allowed> {
        let Some(pupil) = viewer.id().filter(|_| !viewer.is_staff()) else {
            return Ok(Allowed::ALL);
        };
        let query = format!(
            "SELECT COALESCE(MIN(hints), 1) AS hints, COALESCE(MIN(editorials), 1) AS editorials,
                 COALESCE(MIN(counterexamples), 1) AS counterexamples
             FROM {} AND {condition} AND {}",
            given_problems(pupil),
            is_restricted(),
        );
        Allowed::read(&self.db.one(sql!(query)).await?)
    }

    /// The id of the timed assignment in which the viewer is working on this problem now. Of several
    /// it is the one that opened first, so that the opening of another changes nothing.
    pub(crate) async fn running_timed_assignment(
        &self,
        viewer: &Viewer,
        problem_id: i64,
    ) -> Result<Option<i64>> {
        let Some(pupil) = viewer.id().filter(|_| !viewer.is_staff()) else { return Ok(None) };
        let query = format!(
            "SELECT assignments.id FROM {} AND problem_id = $1 AND {}
                 AND CASE WHEN duration_minutes IS NULL THEN format <> 'homework'
                     ELSE started_at IS NOT NULL END
             ORDER BY participants.opens_at, assignments.id LIMIT 1",
            given_problems(pupil),
            is_restricted(),
        );
        self.db.optional(sql!(query, problem_id)).await?.map(|row| row.get("id")).transpose()
    }

    /// The viewer to use when looking the problem up. For a pupil who was assigned this hidden
    /// problem it is the operator, who can see every problem. Otherwise it is `viewer`.
    pub(crate) async fn viewer_for_lookup<'a>(
        &self,
        viewer: &'a Viewer,
        slug: &str,
    ) -> Result<&'a Viewer> {
        let Some(pupil) = viewer.id().filter(|_| !viewer.is_staff()) else { return Ok(viewer) };
        let query = format!(
            "SELECT 1 FROM {}
             AND problem_id = (SELECT id FROM problems WHERE slug = $1 AND hidden = 1) AND {} LIMIT 1",
            given_problems(pupil),
            knows_problems(),
        );
        let is_given = self.db.optional(sql!(query, slug)).await?.is_some();
        Ok(if is_given { &Viewer::Operator } else { viewer })
    }
}
