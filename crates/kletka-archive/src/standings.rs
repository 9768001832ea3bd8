//! Data derived from verdicts: each person's standing on a problem, and the problem's counters.
//!
//! A standing is always recomputed from the submissions, never adjusted, so a submission counts
//! once however often it is judged. `JE` does not count as an attempt. A submission sent in an exam
//! (`sealed`) does not count until the exam is over. One sent while an olympiad's standings are
//! frozen (`frozen`) counts only towards its author's standing.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::future::BoxFuture;
use kletka_judge::Report;

use crate::catalogue::next_revision;
use crate::db::{Lock, Row, Transaction, sql};
use crate::{Archive, PersonId, Result, Role, SubmissionId, Viewer, ratings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Untried,
    Tried { best_score: f64 },
    Solved,
}

/// One person's standings.
#[derive(Default)]
pub(crate) struct Standings {
    /// In the order of problem ids.
    all: Vec<(i64, Standing)>,
    /// Indexed by problem id, for speed: sorting looks up every problem in the catalogue.
    solved: Vec<bool>,
}

impl Standings {
    pub fn of(&self, problem_id: i64) -> Standing {
        let found = self.all.binary_search_by_key(&problem_id, |&(id, _)| id);
        found.map_or(Standing::Untried, |index| self.all[index].1)
    }

    #[inline]
    pub fn is_solved(&self, problem_id: i64) -> bool {
        self.solved.get(problem_id as usize) == Some(&true)
    }

    /// How many problems are solved, and how many only tried.
    pub fn counts(&self) -> (usize, usize) {
        let solved = self.all.iter().filter(|(_, standing)| *standing == Standing::Solved).count();
        (solved, self.all.len() - solved)
    }
}

/// The columns of `standings` that [`read_standing`] reads.
const STANDING_COLUMNS: &str = "accepted + frozen_accepted AS solutions, best_score";

fn read_standing(row: &Row) -> Result<Standing> {
    Ok(match row.flag("solutions")? {
        true => Standing::Solved,
        false => Standing::Tried { best_score: row.get("best_score")? },
    })
}

/// The SQL that computes and inserts the standings for the submissions that meet `condition`.
fn insert_standings_sql(condition: &str) -> String {
    format!(
        "INSERT INTO standings
             (person_id, problem_id, accepted, rejected, frozen_accepted, best_score, outcome)
         SELECT person_id, problem_id,
             SUM(CASE WHEN frozen = 0 AND verdict = 'AC' THEN 1 ELSE 0 END),
             SUM(CASE WHEN frozen = 0 AND verdict <> 'AC' THEN 1 ELSE 0 END),
             SUM(CASE WHEN frozen = 1 AND verdict = 'AC' THEN 1 ELSE 0 END),
             MAX(score),
             MAX(CASE WHEN frozen = 1 OR after_editorial = 1 OR verdict = 'CE' THEN NULL
                      WHEN verdict = 'AC' THEN 1 ELSE 0 END)
         FROM submissions WHERE verdict <> 'JE' AND sealed = 0 AND {condition}
         GROUP BY person_id, problem_id
         RETURNING accepted, rejected"
    )
}

/// Stores a verdict and all that follows from it. The transaction holds [`Lock::Results`].
pub(crate) async fn record(id: SubmissionId, report: &Report, tx: &mut Transaction) -> Result<()> {
    sql!(
        "UPDATE submission_bodies SET report = $2 WHERE submission_id = $1",
        id,
        serde_json::to_vec(report)?
    )
    .run(tx)
    .await?;
    let update = sql!(
        "UPDATE submissions SET verdict = $2, score = $3, max_score = $4,
             judged_at = COALESCE(judged_at, {now})
         WHERE id = $1 RETURNING person_id, problem_id",
        id,
        report.verdict.code(),
        report.score,
        report.max_score,
    );
    let row = update.one(tx).await?;
    recount(PersonId(row.get("person_id")?), row.get("problem_id")?, tx).await
}

pub(crate) async fn recount(person: PersonId, problem_id: i64, tx: &mut Transaction) -> Result<()> {
    let pair = "person_id = $1 AND problem_id = $2";
    let delete = format!("DELETE FROM standings WHERE {pair} RETURNING accepted, rejected");
    let before = sql!(delete, person, problem_id).optional(tx).await?;
    let after = sql!(insert_standings_sql(pair), person, problem_id).optional(tx).await?;
    let change_in = |column| -> Result<i64> {
        let count = |row: &Option<Row>| row.as_ref().map_or(Ok(0), |row| row.get::<i64>(column));
        Ok(count(&after)? - count(&before)?)
    };
    let update = sql!(
        "UPDATE problems SET accepted = accepted + $2, rejected = rejected + $3, revision = $4
         WHERE id = $1",
        problem_id,
        change_in("accepted")?,
        change_in("rejected")?,
        next_revision(tx).await?,
    );
    update.run(tx).await?;
    ratings::mark_stale(tx).await
}

impl Archive {
    /// While a pupil sits a class test, only what they sent during it counts for its problems.
    pub(crate) async fn standings(&self, viewer: &Viewer) -> Result<Standings> {
        let Some(person) = viewer.id() else { return Ok(Standings::default()) };
        let query =
            format!("SELECT problem_id, {STANDING_COLUMNS} FROM standings WHERE person_id = $1");
        let (rows, in_tests) =
            tokio::try_join!(self.db.all(sql!(query, person)), self.standings_in_tests(viewer))?;
        let mut by_problem = BTreeMap::new();
        for row in rows {
            by_problem.insert(row.get::<i64>("problem_id")?, read_standing(&row)?);
        }
        by_problem.extend(in_tests);
        by_problem.retain(|_, standing| *standing != Standing::Untried);
        let mut standings = Standings::default();
        for (problem_id, standing) in by_problem {
            standings.all.push((problem_id, standing));
            standings.solved.resize(problem_id as usize, false);
            standings.solved.push(standing == Standing::Solved);
        }
        Ok(standings)
    }

    /// The standing on one problem, counted as in [`Self::standings`].
    pub(crate) async fn standing(&self, viewer: &Viewer, problem_id: i64) -> Result<Standing> {
        Ok(self.current_and_overall_standing(viewer, problem_id).await?.0)
    }

    /// The results of [`Self::standing`] and [`Self::overall_standing`].
    pub(crate) async fn current_and_overall_standing(
        &self,
        viewer: &Viewer,
        problem_id: i64,
    ) -> Result<(Standing, Standing)> {
        let (in_tests, overall) = tokio::try_join!(
            self.standings_in_tests(viewer),
            self.overall_standing(viewer, problem_id),
        )?;
        Ok((in_tests.get(&problem_id).copied().unwrap_or(overall), overall))
    }

    /// Counts earlier submissions even while the pupil sits a class test.
    pub(crate) async fn overall_standing(
        &self,
        viewer: &Viewer,
        problem_id: i64,
    ) -> Result<Standing> {
        let Some(person) = viewer.id() else { return Ok(Standing::Untried) };
        let query = format!(
            "SELECT {STANDING_COLUMNS} FROM standings WHERE person_id = $1 AND problem_id = $2"
        );
        let row = self.db.optional(sql!(query, person, problem_id)).await?;
        row.as_ref().map_or(Ok(Standing::Untried), read_standing)
    }

    /// Applies the SQL assignment `change` to the submissions that meet `condition`, and recounts
    /// what depends on them. Takes no lock if there are none.
    pub(crate) async fn change_and_recount(&self, change: &str, condition: &str) -> Result<()> {
        let any = format!("SELECT 1 FROM submissions WHERE {condition} LIMIT 1");
        if self.db.optional(sql!(any)).await?.is_none() {
            return Ok(());
        }
        let mut tx = self.db.begin(Lock::Results).await?;
        let update = format!(
            "UPDATE submissions SET {change} WHERE {condition} RETURNING person_id, problem_id"
        );
        let mut pairs = BTreeSet::new();
        for row in sql!(update).all(&mut tx).await? {
            pairs.insert((PersonId(row.get("person_id")?), row.get::<i64>("problem_id")?));
        }
        for (person, problem_id) in pairs {
            recount(person, problem_id, &mut tx).await?;
        }
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(())
    }

    /// Counts every standing, counter and rating afresh from the submissions.
    pub fn rebuild<'a>(&'a self, viewer: &'a Viewer) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            viewer.require(Role::Admin)?;
            let mut tx = self.db.begin(Lock::Results).await?;
            sql!("DELETE FROM standings").run(&mut tx).await?;
            sql!(insert_standings_sql("TRUE")).run(&mut tx).await?;
            let update = "UPDATE problems SET revision = $1, (accepted, rejected) = (
                          SELECT COALESCE(SUM(accepted), 0), COALESCE(SUM(rejected), 0)
                          FROM standings WHERE problem_id = problems.id)";
            sql!(update, next_revision(&mut tx).await?).run(&mut tx).await?;
            ratings::mark_stale(&mut tx).await?;
            tx.commit().await?;
            self.refit_ratings().await
        })
    }
}
