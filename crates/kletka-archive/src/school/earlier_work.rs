//! Sets a pupil's earlier work on a problem aside while they sit a test that has it.
//!
//! Only what is sent during a timed assignment earns anything in it. So until it ends, its problems
//! are not ticked for older solutions, and older programs and drafts cannot be opened.

use std::collections::HashMap;

use jiff::Timestamp;
use sqlx::AnyConnection;

use super::participants::{is_open_to, is_restricted, knows_problems};
use crate::db::sql;
use crate::{Archive, PersonId, Result, Standing, Viewer};

/// SQL to follow `FROM`: the problems of the pupil's running tests. It ends in a `WHERE` clause.
/// A test whose problems are still secret is left out, or a vanished tick would reveal them.
fn tested_problems(pupil: PersonId) -> String {
    format!(
        "participants JOIN assignment_problems AS tested USING (assignment_id)
         JOIN assignments ON assignments.id = participants.assignment_id
         WHERE {} AND format <> 'homework' AND participants.due_at IS NOT NULL AND {} AND {}",
        is_open_to(pupil),
        is_restricted(),
        knows_problems(),
    )
}

/// An SQL expression: the time from which the pupil's work on the problem is open to them. That is
/// the start of their running test with it, or else 0. `problem_id` is an SQL expression.
pub(super) fn open_since(pupil: PersonId, problem_id: &str) -> String {
    format!(
        "(SELECT COALESCE(MAX(participants.opens_at), 0) FROM {} AND tested.problem_id = {problem_id})",
        tested_problems(pupil),
    )
}

/// The value of [`open_since`].
pub(crate) async fn read_open_since(
    pupil: PersonId,
    problem_id: i64,
    connection: &mut AnyConnection,
) -> Result<Timestamp> {
    let query = format!("SELECT {} AS open_since", open_since(pupil, "$1"));
    sql!(query, problem_id).one(connection).await?.time("open_since")
}

impl Archive {
    /// By the id of each problem of the viewer's running tests: what they have done with it since the
    /// test began, as far as they may know.
    pub(crate) async fn standings_in_tests(
        &self,
        viewer: &Viewer,
    ) -> Result<HashMap<i64, Standing>> {
        let mut standings = HashMap::new();
        let Some(pupil) = viewer.id().filter(|_| !viewer.is_staff()) else { return Ok(standings) };
        let query = format!(
            "SELECT tests.problem_id, MAX(score) AS best_score,
                 SUM(CASE WHEN verdict = 'AC' THEN 1 ELSE 0 END) AS solutions
             FROM (SELECT tested.problem_id, MAX(participants.opens_at) AS began_at FROM {}
                   GROUP BY tested.problem_id) AS tests
             LEFT JOIN submissions ON person_id = $1 AND submissions.problem_id = tests.problem_id
                 AND created_at >= began_at AND sealed = 0 AND verdict <> 'JE'
             GROUP BY tests.problem_id",
            tested_problems(pupil),
        );
        for row in self.db.all(sql!(query, pupil)).await? {
            let standing = match row.get::<Option<f64>>("best_score")? {
                None => Standing::Untried,
                Some(_) if row.flag("solutions")? => Standing::Solved,
                Some(best_score) => Standing::Tried { best_score },
            };
            standings.insert(row.get("problem_id")?, standing);
        }
        Ok(standings)
    }
}
