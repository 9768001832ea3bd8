//! Writes problems into the catalogue.

use kletka_problem::Problem;

use super::card::{Card, CoursePlace, searchable_text};
use super::{Item, ProblemEntry, kind_code};
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, Result, Role, Standing, Viewer, authoring, ratings};

/// The revision to set on the rows of `problems` that the transaction changes. The transaction must
/// hold [`Lock::Results`].
pub(crate) async fn next_revision(tx: &mut Transaction) -> Result<i64> {
    sql!("UPDATE site SET catalogue_revision = catalogue_revision + 1 RETURNING catalogue_revision")
        .number(tx)
        .await
}

/// Deletes the problem and bumps every other row's revision, so that cached indexes are rebuilt
/// without it.
pub(crate) async fn remove_from_catalogue(id: i64, tx: &mut Transaction) -> Result<()> {
    sql!("DELETE FROM problems WHERE id = $1", id).run(tx).await?;
    sql!("UPDATE problems SET revision = $1", next_revision(tx).await?).run(tx).await.map(drop)
}

/// A problem as the catalogue stores it. It is made before the transaction, to keep that short.
pub(crate) struct Record<'a> {
    problem: &'a Problem,
    package: Option<&'a str>,
    card: String,
    text: String,
}

impl<'a> Record<'a> {
    pub fn new(
        problem: &'a Problem,
        package: Option<&'a str>,
        place: Option<CoursePlace>,
    ) -> Result<Self> {
        let card = serde_json::to_string(&Card::new(problem, place))?;
        Ok(Self { problem, package, card, text: searchable_text(problem) })
    }

    /// Adds the problem, or replaces the one with its slug and keeps that one's results. A new
    /// package starts hidden. Gives the problem's id.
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
            self.package.is_some(),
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

    async fn is_stored(&self, tx: &mut Transaction) -> Result<bool> {
        let query = sql!(
            "SELECT package, CASE WHEN version = $2 AND card = $3 AND folded = $4
                 AND COALESCE(given_rating, -1) = COALESCE($5, -1) THEN 1 ELSE 0 END AS same
             FROM problems JOIN problem_texts ON problem_id = id WHERE slug = $1",
            &self.problem.slug,
            &self.problem.version,
            &self.card,
            &self.text,
            self.problem.rating,
        );
        let Some(row) = query.optional(tx).await? else { return Ok(false) };
        // A new release may add a built-in problem under a slug that a teacher has used. Keep the
        // teacher's problem, because the submissions belong to it.
        let is_taken = row.get::<Option<String>>("package")?.is_some();
        if is_taken {
            tracing::warn!("an imported problem hides the built-in {}", self.problem.slug);
        }
        Ok(is_taken || row.flag("same")?)
    }
}

impl Archive {
    /// Makes the catalogue list this release's built-in problems. A site does it when it starts.
    pub async fn sync_course(&self) -> Result<()> {
        let units = self.course.units.iter();
        let problems = units.flat_map(|unit| unit.problems.iter().map(move |it| (unit, it.get())));
        let mut records = Vec::new();
        for (position, (unit, problem)) in (0..).zip(problems) {
            let place = CoursePlace { unit: unit.slug.clone(), position };
            records.push(Record::new(problem, None, Some(place))?);
        }
        let mut tx = self.db.begin(Lock::Results).await?;
        for record in &records {
            if !record.is_stored(&mut tx).await? {
                record.write(&mut tx).await?;
            }
        }
        let update = "UPDATE site SET built_in_fingerprint = $1 WHERE built_in_fingerprint <> $1";
        sql!(update, self.built_in_fingerprint()).run(&mut tx).await?;
        Ok(tx.commit().await?)
    }

    /// For commands: every problem, the hidden ones too, in the catalogue's order. It is empty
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
            authoring::withdraw_publishing(&details.slug, &mut tx).await?;
        }
        let revision = next_revision(&mut tx).await?;
        sql!("UPDATE problems SET hidden = $2, revision = $3 WHERE id = $1", id, hidden, revision)
            .run(&mut tx)
            .await?;
        Ok(tx.commit().await?)
    }
}
