//! Lists the built-in problems in the catalogue.
//!
//! A release may bring a problem whose slug or number a teacher has already used. The teacher's
//! problem keeps its name, because links and submissions belong to it. The built-in one gets
//! another, and keeps that from then on.

use std::collections::{HashMap, HashSet};

use futures_util::future::BoxFuture;
use kletka_kit::Message;
use kletka_problem::{Library, Localized, Summary};

use super::card::{Card, CoursePlace};
use super::{kind_code, next_revision};
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, Error, ErrorKind, Result, ratings};

/// Added to a taken number, so that 101 becomes 900101.
const TAKEN_NUMBER_OFFSET: u32 = 900_000;
const ROWS_PER_STATEMENT: usize = 40;

/// The slugs and numbers that are in use on the site.
#[derive(Default)]
struct TakenNames {
    slugs: HashSet<String>,
    numbers: HashSet<u32>,
    /// The slug and card of each built-in problem that is listed already, by its library slug.
    listed: HashMap<String, (String, Card)>,
}

struct ProblemRow {
    summary: &'static Summary,
    slug: String,
    card: String,
}

impl TakenNames {
    async fn read(tx: &mut Transaction) -> Result<Self> {
        let mut names = Self::default();
        for row in sql!("SELECT slug, package, card FROM problems").all(tx).await? {
            let slug: String = row.get("slug")?;
            // A damaged card must not keep the site from starting.
            let card: Card = serde_json::from_str(&row.get::<String>("card")?).unwrap_or_default();
            names.slugs.insert(slug.clone());
            names.numbers.extend(card.number);
            if row.get::<Option<String>>("package")?.is_none() {
                let library_slug = card.original_slug.as_ref().unwrap_or(&slug).clone();
                names.listed.insert(library_slug, (slug, card));
            }
        }
        // A draft has its slug before it is in the catalogue.
        for row in sql!("SELECT slug FROM authored_problems").all(tx).await? {
            names.slugs.insert(row.get("slug")?);
        }
        Ok(names)
    }

    fn slug_for(&self, summary: &Summary) -> String {
        if let Some((slug, _)) = self.listed.get(summary.slug) {
            return slug.clone();
        }
        let mut slug = summary.slug.to_owned();
        while self.slugs.contains(&slug) {
            slug += "-kletka";
        }
        slug
    }

    fn number_for(&self, summary: &Summary) -> Option<u32> {
        if let Some((_, card)) = self.listed.get(summary.slug)
            && card.original_number.or(card.number) == summary.number
        {
            return card.number;
        }
        let mut number = summary.number?;
        while self.numbers.contains(&number) {
            number = number.checked_add(TAKEN_NUMBER_OFFSET)?;
        }
        Some(number)
    }

    /// Every problem of the courses once, in teaching order.
    fn problem_rows(&self, library: &dyn Library) -> Result<Vec<ProblemRow>> {
        let (mut rows, mut seen) = (Vec::new(), HashSet::new());
        for unit in library.courses().iter().flat_map(|course| &course.units) {
            let new_slugs = unit.problems.iter().filter(|&slug| seen.insert(slug));
            for summary in new_slugs.filter_map(|slug| library.summary(slug)) {
                let (slug, number) = (self.slug_for(summary), self.number_for(summary));
                let place = CoursePlace { unit: unit.slug.clone(), position: rows.len() as u32 };
                let card = Card {
                    number,
                    title: summary.title(),
                    opening: Localized::default(),
                    tags: summary.tags.iter().map(|&tag| tag.to_owned()).collect(),
                    place: Some(place),
                    original_slug: (slug != summary.slug).then(|| summary.slug.to_owned()),
                    original_number: summary.number.filter(|_| number != summary.number),
                };
                if card.original_slug.is_some() || card.original_number.is_some() {
                    let number = number.map(|it| format!(", number {it}")).unwrap_or_default();
                    tracing::info!("the built-in {} is listed as {slug}{number}", summary.slug);
                }
                rows.push(ProblemRow { summary, slug, card: serde_json::to_string(&card)? });
            }
        }
        Ok(rows)
    }
}

/// Adds or updates the rows, and keeps their results and whether they are hidden.
async fn write(rows: &[ProblemRow], version: &str, tx: &mut Transaction) -> Result<()> {
    let revision = next_revision(tx).await?;
    for batch in rows.chunks(ROWS_PER_STATEMENT) {
        let mut upsert = sql!(
            "INSERT INTO problems
                 (slug, kind, card, given_rating, rating, version, revision, hidden, created_at)
             VALUES",
            version,
            revision,
        );
        for (index, ProblemRow { summary, slug, card }) in batch.iter().enumerate() {
            upsert = upsert
                .and(if index == 0 { "($?," } else { ", ($?," }, slug)
                .and("$?,", kind_code(summary.kind))
                .and("$?,", card)
                .and("$?, $?, $1, $2, 0, {now})", summary.rating);
        }
        let update = "ON CONFLICT (slug) DO UPDATE SET
            version = $1, kind = excluded.kind, card = excluded.card, revision = $?,
            given_rating = excluded.given_rating,
            rating = CASE WHEN problems.observations = 0 THEN excluded.rating ELSE problems.rating END";
        upsert.and(update, revision).run(tx).await?;
    }
    Ok(())
}

impl Archive {
    /// Makes the catalogue list this release's built-in problems. A site does it when it starts.
    pub fn sync_course(&self) -> BoxFuture<'_, Result<()>> {
        Box::pin(async move {
            let fingerprint = self.library.fingerprint();
            let is_current =
                sql!("SELECT COUNT(*) FROM site WHERE built_in_fingerprint = $1", fingerprint);
            if self.db.number(is_current).await? > 0 {
                return Ok(());
            }
            let mut tx = self.db.begin(Lock::Results).await?;
            let rows = TakenNames::read(&mut tx).await?.problem_rows(self.library)?;
            write(&rows, fingerprint, &mut tx).await?;
            // Built-in problems are searched in memory, but the first release stored their text.
            let delete_texts = "DELETE FROM problem_texts
                      WHERE problem_id IN (SELECT id FROM problems WHERE package IS NULL)";
            sql!(delete_texts).run(&mut tx).await?;
            ratings::mark_stale(&mut tx).await?;
            sql!("UPDATE site SET built_in_fingerprint = $1", fingerprint).run(&mut tx).await?;
            Ok(tx.commit().await?)
        })
    }

    /// Keeps a teacher's new problem from taking a built-in problem's slug.
    pub(crate) async fn refuse_built_in_slug(&self, slug: &str) -> Result<()> {
        let listed =
            sql!("SELECT COUNT(*) FROM problems WHERE slug = $1 AND package IS NULL", slug);
        if self.library.summary(slug).is_some() || self.db.number(listed).await? > 0 {
            let message = Message::new("authoring-slug-built-in").with("slug", slug);
            return Err(Error::new(ErrorKind::Conflict, message));
        }
        Ok(())
    }
}
