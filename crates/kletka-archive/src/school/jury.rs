//! What the jury of a timed assignment does: answers questions, announces, disqualifies, and lifts
//! the freeze. The jury is every teacher whose class takes part.

use jiff::Timestamp;
use kletka_kit::Message;

use super::participants::knows_problems;
use super::{AssignmentId, JuryMessageId, Summary, checked_text, invalidate_standings};
use crate::db::{Lock, Row, Sql, bound, sql};
use crate::text::one_line;
use crate::{Archive, Error, ErrorKind, PersonId, Result, Role, Viewer};

pub const MAX_MESSAGE_CHARS: usize = 1000;
/// The most questions that one participant may ask in one assignment.
const MAX_QUESTIONS: i64 = 30;

/// An announcement, or a question with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JuryMessage {
    pub id: JuryMessageId,
    /// Only the jury learns who asked.
    pub asker_name: Option<String>,
    /// `None` for an announcement.
    pub question: Option<String>,
    /// `None` while a question waits.
    pub answer: Option<String>,
    pub is_for_everybody: bool,
    pub changed_at: Timestamp,
}

impl JuryMessage {
    fn read(row: &Row, viewer: &Viewer) -> Result<Self> {
        Ok(Self {
            id: JuryMessageId(row.get("id")?),
            asker_name: row.get::<Option<String>>("name")?.filter(|_| viewer.is_staff()),
            question: row.get("question")?,
            answer: row.get("answer")?,
            is_for_everybody: row.flag("for_everybody")?,
            changed_at: row.time("changed_at")?,
        })
    }
}

fn checked_message(typed: &str) -> Result<&str> {
    match checked_text(typed, MAX_MESSAGE_CHARS)? {
        "" => Err(Error::invalid(Message::new("school-empty-message"))),
        text => Ok(text),
    }
}

impl Archive {
    /// Refuses unless the viewer can see the assignment and it is timed.
    pub(super) async fn contest(&self, viewer: &Viewer, id: AssignmentId) -> Result<Summary> {
        let summary = self.summary(viewer, id).await?;
        if !summary.terms.format.is_timed() {
            return Err(Error::of(ErrorKind::NotFound, "school-no-standings"));
        }
        Ok(summary)
    }

    pub(super) async fn check_jury(&self, viewer: &Viewer, id: AssignmentId) -> Result<()> {
        viewer.require(Role::Teacher)?;
        self.contest(viewer, id).await.map(drop)
    }

    /// Newest first. A participant gets the announcements and their own questions, and once they
    /// know the problems, the answers that were given to everybody.
    pub async fn jury_messages(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
    ) -> Result<Vec<JuryMessage>> {
        self.contest(viewer, id).await?;
        let mut readable = "TRUE".to_owned();
        if !viewer.is_staff() {
            readable = format!(
                "(asker_id IS NULL OR asker_id = {pupil} OR (for_everybody = 1 AND EXISTS (
                     SELECT 1 FROM participants JOIN assignments ON assignments.id = participants.assignment_id
                     WHERE participants.assignment_id = $1 AND person_id = {pupil} AND {})))",
                knows_problems(),
                pupil = bound(viewer.require_person()?.id),
            );
        }
        let query = format!(
            "SELECT jury_messages.*, name FROM jury_messages LEFT JOIN people ON people.id = asker_id
             WHERE assignment_id = $1 AND {readable} ORDER BY changed_at DESC, jury_messages.id DESC"
        );
        self.db
            .all(sql!(query, id))
            .await?
            .iter()
            .map(|row| JuryMessage::read(row, viewer))
            .collect()
    }

    pub async fn ask_jury(&self, viewer: &Viewer, id: AssignmentId, question: &str) -> Result<()> {
        self.contest(viewer, id).await?;
        if viewer.is_staff() {
            return Err(Error::of(ErrorKind::Forbidden, "school-participants-only"));
        }
        let (asker, question) = (viewer.require_person()?.id, checked_message(question)?);
        let mut tx = self.db.begin(Lock::Person(asker)).await?;
        let count = "SELECT COUNT(*) FROM jury_messages WHERE assignment_id = $1 AND asker_id = $2";
        if sql!(count, id, asker).number(&mut tx).await? >= MAX_QUESTIONS {
            let message = Message::new("school-many-questions").with("count", MAX_QUESTIONS);
            return Err(Error::new(ErrorKind::Conflict, message));
        }
        let insert = "INSERT INTO jury_messages (assignment_id, asker_id, question, for_everybody, changed_at)
                      VALUES ($1, $2, $3, 0, {now})";
        sql!(insert, id, asker, question).run(&mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(())
    }

    /// Answers a question, or replaces an earlier answer or the text of an announcement.
    pub async fn answer_question(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        message: JuryMessageId,
        answer: &str,
        for_everybody: bool,
    ) -> Result<()> {
        self.check_jury(viewer, id).await?;
        let update = "UPDATE jury_messages SET answer = $3, for_everybody = $4, changed_at = {now}
                      WHERE assignment_id = $1 AND id = $2";
        let update = sql!(update, id, message, checked_message(answer)?, for_everybody);
        if self.db.write(update).await? == 0 {
            return Err(JuryMessageId::missing());
        }
        self.notify_of_change().await;
        Ok(())
    }

    pub async fn make_announcement(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        text: &str,
    ) -> Result<()> {
        self.check_jury(viewer, id).await?;
        let insert = "INSERT INTO jury_messages (assignment_id, answer, for_everybody, changed_at)
                      VALUES ($1, $2, 1, {now})";
        self.db.write(sql!(insert, id, checked_message(text)?)).await?;
        self.notify_of_change().await;
        Ok(())
    }

    /// Lifts the freeze, or with `false` puts it back.
    pub async fn lift_freeze(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        is_lifted: bool,
    ) -> Result<()> {
        self.editable_assignment(viewer, id).await?;
        self.change_standings(sql!(
            "UPDATE assignments SET unfrozen = $2 WHERE id = $1",
            id,
            is_lifted
        ))
        .await?;
        self.update_frozen_submissions().await
    }

    /// Takes away the rank of one of the viewer's pupils. A `reason` of `None` gives it back.
    pub async fn disqualify(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        pupil: PersonId,
        reason: Option<&str>,
    ) -> Result<()> {
        self.sheet_of_pupil(viewer, id, pupil).await?;
        let reason = reason.map(one_line);
        if reason.as_deref() == Some("") {
            return Err(Error::invalid(Message::new("school-needs-disqualification-reason")));
        }
        let reason = reason.as_deref().map(checked_message).transpose()?;
        let update = "UPDATE participants SET disqualification = $3
                      WHERE assignment_id = $1 AND person_id = $2";
        self.change_standings(sql!(update, id, pupil, reason)).await
    }

    /// Sets the grade in which one of the viewer's pupils competes. `None` is that of their class.
    pub async fn set_grade(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        pupil: PersonId,
        grade: Option<u32>,
    ) -> Result<()> {
        self.sheet_of_pupil(viewer, id, pupil).await?;
        let update =
            "UPDATE participants SET grade = $3 WHERE assignment_id = $1 AND person_id = $2";
        self.change_standings(sql!(update, id, pupil, grade)).await
    }

    async fn change_standings(&self, update: Sql) -> Result<()> {
        let mut tx = self.db.begin(Lock::People).await?;
        update.run(&mut tx).await?;
        invalidate_standings(&mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(())
    }
}
