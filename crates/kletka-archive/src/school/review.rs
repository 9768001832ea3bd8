//! A teacher's decision on an accepted program, where an assignment asks for one.

use kletka_judge::Verdict;

use super::comments::NewComment;
use super::participants::is_sent_while_taking_part;
use super::rules::given_problems;
use super::{AssignmentId, Review, invalidate_standings, own_classes};
use crate::db::{Lock, sql};
use crate::{Archive, Error, ErrorKind, Result, Role, SubmissionEntry, SubmissionId, Viewer};

impl Archive {
    /// The assignments visible to the viewer that require a review of this submission, each with
    /// the review's state. The newest comes first.
    pub(crate) async fn reviews(
        &self,
        viewer: &Viewer,
        entry: &SubmissionEntry,
    ) -> Result<Vec<(AssignmentId, Review)>> {
        if entry.verdict != Some(Verdict::Accepted) || entry.language.is_none() {
            return Ok(Vec::new());
        }
        let own_classes_only = match viewer.is_staff() {
            true => format!("AND class_id IN ({})", own_classes(viewer)?),
            false => String::new(),
        };
        let query = format!(
            "SELECT assignments.id, (SELECT credited FROM reviews
                 WHERE submission_id = $1 AND reviews.assignment_id = assignments.id) AS credited
             FROM {} {own_classes_only} AND review = 1 AND EXISTS (
                 SELECT 1 FROM submissions
                 WHERE submissions.id = $1 AND submissions.problem_id = assignment_problems.problem_id
                     AND (format = 'homework' OR opens_at <= submissions.created_at) AND {})
             ORDER BY 1 DESC",
            given_problems(entry.author.id),
            is_sent_while_taking_part(),
        );
        let mut reviews = Vec::new();
        for row in self.db.all(sql!(query, entry.id)).await? {
            let credited = row.get::<Option<i64>>("credited")?.map(|flag| flag != 0);
            reviews.push((AssignmentId(row.get("id")?), Review::of(credited)));
        }
        Ok(reviews)
    }

    /// Credits the program or sends it back, in each of the viewer's assignments that has it.
    pub async fn review(&self, viewer: &Viewer, id: SubmissionId, credited: bool) -> Result<()> {
        self.store_review(viewer, id, credited, None).await
    }

    /// Stores both the decision and the comment, or neither.
    pub async fn review_with_comment(
        &self,
        viewer: &Viewer,
        id: SubmissionId,
        credited: bool,
        text: &str,
        line: Option<u32>,
    ) -> Result<()> {
        let comment = self.check_comment(viewer, id, text, line).await?;
        self.store_review(viewer, id, credited, Some(comment)).await
    }

    async fn store_review(
        &self,
        viewer: &Viewer,
        id: SubmissionId,
        credited: bool,
        comment: Option<NewComment<'_>>,
    ) -> Result<()> {
        viewer.require(Role::Teacher)?;
        let reviews = self.reviews(viewer, &self.submission(viewer, id).await?.entry).await?;
        if reviews.is_empty() {
            return Err(Error::of(ErrorKind::Conflict, "school-no-review"));
        }
        let mut tx = self.db.begin(Lock::People).await?;
        for (assignment, _) in reviews {
            let upsert = "INSERT INTO reviews VALUES ($1, $2, $3, {now})
                ON CONFLICT (submission_id, assignment_id)
                DO UPDATE SET credited = $3, created_at = {now}";
            sql!(upsert, id, assignment, credited).run(&mut tx).await?;
        }
        if let Some(comment) = comment {
            comment.store(&mut tx).await?;
        }
        invalidate_standings(&mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(())
    }
}
