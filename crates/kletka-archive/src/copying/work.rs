//! Chooses the problems and the programs to compare when a teacher looks for copied work.

use std::collections::HashMap;

use jiff::Timestamp;
use kletka_judge::Verdict;
use kletka_problem::Localized;

use crate::db::{Row, sql};
use crate::school::{own_classes, work_of_own_classes};
use crate::{Archive, Result, SubmissionId, Viewer};

/// A program, and who sent it when.
#[derive(Clone, Debug)]
pub struct Sent {
    pub id: SubmissionId,
    pub pupil: String,
    /// The names of the viewer's classes that the pupil is in, or else was in.
    pub classes: String,
    pub language: String,
    pub created_at: Timestamp,
    pub verdict: Option<Verdict>,
    /// How many programs the pupil had sent for this problem before.
    pub earlier_attempts: usize,
}

pub struct ProblemToCompare {
    pub slug: String,
    pub title: Localized<String>,
    pub pupils: usize,
}

impl Archive {
    /// The problems for which two or more of the viewer's pupils have sent programs, the most
    /// recently attempted first.
    pub async fn problems_to_compare(&self, viewer: &Viewer) -> Result<Vec<ProblemToCompare>> {
        let query = format!(
            "SELECT problem_id, COUNT(DISTINCT person_id) AS pupils FROM submissions
             WHERE language IS NOT NULL AND {}
             GROUP BY problem_id HAVING COUNT(DISTINCT person_id) > 1 ORDER BY MAX(id) DESC",
            work_of_own_classes(viewer)?
        );
        let rows = self.db.all(sql!(query)).await?;
        let contents = self.contents().await?;
        let visible = contents.items.iter().filter(|item| item.is_visible_to(viewer));
        let details: HashMap<_, _> = visible.map(|item| (item.id, &item.details)).collect();
        let mut problems = Vec::new();
        for row in &rows {
            if let Some(found) = details.get(&row.get("problem_id")?) {
                let (slug, title) = (found.slug.clone(), found.card.title.clone());
                problems.push(ProblemToCompare { slug, title, pupils: row.count("pupils")? });
            }
        }
        Ok(problems)
    }

    /// Returns one program for each pupil, with its source, in the order of sending. It is the one
    /// in `wanted`, if any. Otherwise it is the first accepted one, so that rewriting a copy later
    /// does not hide it, or failing that the latest with the pupil's best score.
    pub(super) async fn work_to_compare(
        &self,
        viewer: &Viewer,
        problem_id: i64,
        wanted: &[SubmissionId],
    ) -> Result<Vec<(Sent, Vec<u8>)>> {
        let query = format!(
            "SELECT sent.id, person_id, name, sent.language, sent.created_at, verdict, attempt, source
             FROM (
                 SELECT id, person_id, language, created_at, verdict,
                     ROW_NUMBER() OVER (PARTITION BY person_id ORDER BY id) AS attempt,
                     ROW_NUMBER() OVER (PARTITION BY person_id ORDER BY
                         CASE WHEN id IN ($2, $3) THEN 0 WHEN verdict = 'AC' THEN id END NULLS LAST,
                         COALESCE(score, 0) DESC, id DESC) AS choice
                 FROM submissions
                 WHERE problem_id = $1 AND language IS NOT NULL AND {}
             ) AS sent
             JOIN people ON people.id = person_id
             JOIN submission_bodies ON submission_id = sent.id
             WHERE choice = 1 ORDER BY sent.id",
            work_of_own_classes(viewer)?
        );
        let [first, second] = [0, 1].map(|index| wanted.get(index).map(|id| id.0));
        let work = self.db.all(sql!(query, problem_id, first, second));
        let (rows, classes) = tokio::try_join!(work, self.class_names(viewer))?;
        rows.iter().map(|row| Ok((read_sent(row, &classes)?, row.get("source")?))).collect()
    }

    async fn class_names(&self, viewer: &Viewer) -> Result<HashMap<i64, Vec<String>>> {
        let query = format!(
            "SELECT DISTINCT person_id, name, name_folded
             FROM enrolments JOIN classes ON classes.id = class_id
             WHERE class_id IN ({0}) AND (left_at IS NULL OR person_id NOT IN (
                 SELECT person_id FROM enrolments WHERE left_at IS NULL AND class_id IN ({0})))
             ORDER BY name_folded",
            own_classes(viewer)?
        );
        let mut names = HashMap::<_, Vec<_>>::new();
        for row in self.db.all(sql!(query)).await? {
            names.entry(row.get("person_id")?).or_default().push(row.get("name")?);
        }
        Ok(names)
    }
}

fn read_sent(row: &Row, classes: &HashMap<i64, Vec<String>>) -> Result<Sent> {
    Ok(Sent {
        id: SubmissionId(row.get("id")?),
        pupil: row.get("name")?,
        classes: classes.get(&row.get("person_id")?).map(|it| it.join(", ")).unwrap_or_default(),
        language: row.get("language")?,
        created_at: row.time("created_at")?,
        verdict: row.verdict()?,
        earlier_attempts: row.count("attempt")? - 1,
    })
}
