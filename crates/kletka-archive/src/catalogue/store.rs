//! Adds, replaces, hides and removes the catalogue's problems.

use kletka_problem::Problem;

use super::card::{Card, searchable_text};
use super::{Item, ProblemEntry, kind_code, next_revision};
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, Result, Role, Standing, Viewer, authoring, ratings};

/// Deletes the problem and bumps every other row's revision, so that cached indexes are rebuilt
/// without it.
pub(crate) async fn remove_from_catalogue(id: i64, tx: &mut Transaction) -> Result<()> {
    sql!("DELETE FROM problems WHERE id = $1", id).run(tx).await?;
    sql!("UPDATE problems SET revision = $1", next_revision(tx).await?).run(tx).await.map(drop)
}

/// A teacher's problem as it is stored. It is made before the transaction, to keep that short.
pub(crate) struct Record<'a> {
    problem: &'a Problem,
    /// The name of the stored blob that lists the package's files.
    package: &'a str,
    /// What the catalogue shows and sorts by, as JSON.
    card: String,
    /// What a search looks through.
    text: String,
}

impl<'a> Record<'a> {
    pub fn new(problem: &'a Problem, package: &'a str) -> Result<Self> {
        let card = serde_json::to_string(&Card::new(problem))?;
        Ok(Self { problem, package, card, text: searchable_text(problem) })
    }

    /// Adds the problem, or replaces the one with its slug and keeps that one's results. A new
    /// problem starts hidden, and a replaced one keeps its visibility. Returns the problem's id.
    /// The author's rating applies only until there are results (`observations`) to rate it by.
    pub async fn write(&self, tx: &mut Transaction) -> Result<i64> {
        let upsert = sql!(
            "INSERT INTO problems
                 (slug, version, package, hidden, kind, card, given_rating, rating, revision, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $7, $8, {now})
             ON CONFLICT (slug) DO UPDATE SET
                 version = $2, package = $3, kind = $5, card = $6, given_rating = $7, revision = $8,
                 rating = CASE WHEN problems.observations = 0 THEN $7 ELSE problems.rating END
             RETURNING id",
            &self.problem.slug,
            &self.problem.version,
            self.package,
            true,
            kind_code(self.problem.kind),
            &self.card,
            self.problem.rating,
            next_revision(tx).await?,
        );
        let id = upsert.number(tx).await?;
        let text = "INSERT INTO problem_texts VALUES ($1, $2)
                    ON CONFLICT (problem_id) DO UPDATE SET folded = $2";
        sql!(text, id, &self.text).run(tx).await?;
        ratings::mark_stale(tx).await?;
        Ok(id)
    }
}

impl Archive {
    /// Every problem, hidden ones included, in the catalogue's order, for the command line. Empty
    /// before the first [`Self::sync_course`].
    pub async fn whole_catalogue(&self) -> Result<Vec<ProblemEntry>> {
        let contents = self.contents().await?;
        let mut items: Vec<_> = contents.items.iter().collect();
        items.sort_by_key(|item| item.position);
        Ok(items.into_iter().map(|item| contents.entry(item, Standing::Untried)).collect())
    }

    /// Hides a problem from the catalogue of everybody but staff, or shows it again.
    pub async fn set_hidden(&self, viewer: &Viewer, slug: &str, hidden: bool) -> Result<()> {
        viewer.require(Role::Teacher)?;
        let Item { id, details, .. } = self.item(viewer, slug).await?;
        self.check_visibility_change(viewer, &details.slug, hidden).await?;
        let mut tx = self.db.begin(Lock::Results).await?;
        if hidden {
            // Otherwise a version that is still being verified would show the problem again.
            authoring::withdraw_publishing(&details.slug, &mut tx).await?;
        }
        let revision = next_revision(&mut tx).await?;
        sql!("UPDATE problems SET hidden = $2, revision = $3 WHERE id = $1", id, hidden, revision)
            .run(&mut tx)
            .await?;
        Ok(tx.commit().await?)
    }
}
