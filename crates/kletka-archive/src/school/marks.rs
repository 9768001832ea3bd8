//! Marks. An earned mark is computed from the current verdicts. A given mark is stored, and only a
//! teacher can change it.

use std::collections::HashMap;

use kletka_kit::Message;

use super::{AssignmentId, ClassId, Earned, Line, MARKS, Thresholds};
use crate::db::{Lock, Transaction, sql};
use crate::text::one_line;
use crate::{Archive, Error, PersonId, Result, Viewer};

const MAX_REASON_CHARS: usize = 300;
/// Tolerance for floating-point error, so that a score exactly on a threshold reaches it.
const PERCENT_TOLERANCE: f64 = 1e-6;

impl Thresholds {
    pub(super) fn mark_earned_by(self, line: &Line) -> Earned {
        if line.cells.iter().any(|cell| cell.is_undecided) {
            return Earned::Undecided;
        }
        let Some(percent) = line.percent() else { return Earned::NotAttempted };
        let reached = self
            .percents()
            .into_iter()
            .filter(|&least| percent + PERCENT_TOLERANCE >= f64::from(least));
        Earned::Mark(MARKS.start() + reached.count() as u8)
    }
}

impl Line {
    /// The mark earned now, if it differs both from the given mark and from what was earned when
    /// that was given.
    pub fn changed_mark(&self) -> Option<u8> {
        let (given, earned) = (self.given.as_ref()?, self.earned.mark()?);
        (given.earned != Some(earned) && given.mark != earned).then_some(earned)
    }

    /// Stores the mark. Refuses if the pupil has been moved out of the assignment since this line
    /// was read. The transaction must hold [`Lock::People`].
    async fn give(
        &self,
        id: AssignmentId,
        mark: u8,
        reason: &str,
        tx: &mut Transaction,
    ) -> Result<()> {
        let upsert = sql!(
            "INSERT INTO marks SELECT $1, $2, $3, $4, $5, $6, {now} FROM participants
             WHERE assignment_id = $1 AND person_id = $2 AND class_id = $3
             ON CONFLICT (assignment_id, person_id) DO UPDATE
             SET class_id = $3, mark = $4, earned = $5, reason = $6, created_at = {now}",
            id,
            self.pupil.id,
            self.handout.class,
            i64::from(mark),
            self.earned.mark().map(i64::from),
            reason,
        );
        if upsert.run(tx).await? == 0 { Err(PersonId::missing()) } else { Ok(()) }
    }
}

impl Archive {
    /// Marks that were given stay as they are.
    pub async fn set_thresholds(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        new: Thresholds,
    ) -> Result<()> {
        self.editable_assignment(viewer, id).await?;
        let [three, four, five] = new.percents().map(i64::from);
        let update =
            "UPDATE assignments SET for_three = $2, for_four = $3, for_five = $4 WHERE id = $1";
        self.db.write(sql!(update, id, three, four, five)).await.map(drop)
    }

    /// Gives pupils their earned marks. `seen` holds the marks that the teacher's page showed, and
    /// a pupil whose mark has changed since is skipped. Returns how many were skipped.
    pub async fn give_marks(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        class: Option<ClassId>,
        seen: &HashMap<PersonId, u8>,
    ) -> Result<usize> {
        let sheet = self.sheet(viewer, id, class).await?;
        let mut skipped = seen.len();
        let mut tx = self.db.begin(Lock::People).await?;
        for line in &sheet.lines {
            let Some(&mark) = seen.get(&line.pupil.id) else { continue };
            // A page that was left open must not undo an override made since.
            let may_overwrite = line.given.as_ref().is_none_or(|given| given.mark == mark)
                || line.changed_mark().is_some();
            if may_overwrite && line.earned == Earned::Mark(mark) {
                line.give(id, mark, "", &mut tx).await?;
                skipped -= 1;
            }
        }
        tx.commit().await?;
        Ok(skipped)
    }

    /// Records that the pupil was away, or takes that back. A test that they missed is closed to
    /// them until they get a window of their own or a mark.
    pub async fn set_absent(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        pupil: PersonId,
        is_absent: bool,
    ) -> Result<()> {
        self.sheet_of_pupil(viewer, id, pupil).await?;
        let update =
            "UPDATE participants SET absent = $3 WHERE assignment_id = $1 AND person_id = $2";
        self.db.write(sql!(update, id, pupil, is_absent)).await.map(drop)
    }

    /// Sets one pupil's mark, or with `None` removes it. A mark other than the earned one needs a
    /// reason.
    pub async fn set_mark(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        pupil: PersonId,
        mark: Option<u8>,
        reason: &str,
    ) -> Result<()> {
        let sheet = self.sheet_of_pupil(viewer, id, pupil).await?;
        let (line, reason) = (&sheet.lines[0], one_line(reason));
        let Some(mark) = mark else {
            let delete = "DELETE FROM marks WHERE assignment_id = $1 AND person_id = $2";
            return self.db.write(sql!(delete, id, pupil)).await.map(drop);
        };
        let fault = if !MARKS.contains(&mark) {
            Message::new("school-bad-mark")
        } else if reason.is_empty() && line.earned != Earned::Mark(mark) {
            Message::new("school-needs-reason")
        } else if reason.chars().count() > MAX_REASON_CHARS {
            Message::new("school-long-text").with("count", MAX_REASON_CHARS)
        } else {
            let mut tx = self.db.begin(Lock::People).await?;
            line.give(id, mark, &reason, &mut tx).await?;
            return Ok(tx.commit().await?);
        };
        Err(Error::invalid(fault))
    }
}
