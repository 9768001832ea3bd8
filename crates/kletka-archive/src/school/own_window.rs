//! One pupil's own times in an assignment: an opening or a deadline that a teacher gives them, and
//! the start of their clock.

use jiff::Timestamp;

use super::participants::{copy_windows, is_open_to, is_running};
use super::time::LAST_MINUTE_MS;
use super::{AssignmentId, Line, OwnWindow, Window};
use crate::db::{Lock, sql};
use crate::{Archive, Error, ErrorKind, PersonId, Result, Viewer};

impl OwnWindow {
    /// Checks the times, and fills in what follows from them.
    fn completed_for(mut self, line: &Line, has_personal_clock: bool) -> Result<Self> {
        let class = line.handout.window;
        let invalid = |code| Err(Error::of(ErrorKind::Invalid, code));
        match (self.opens_at, self.due_at) {
            // An opening without a deadline gives the pupil as much time as the class had.
            (Some(opens_at), None) => {
                let length = class.due_at.map(|due_at| due_at.duration_since(class.opens_at));
                self.due_at = length.and_then(|length| opens_at.checked_add(length).ok());
            }
            (Some(opens_at), Some(due_at)) if due_at <= opens_at => {
                return invalid("school-early-own-deadline");
            }
            (None, Some(due_at)) => match line.started_at.filter(|_| has_personal_clock) {
                Some(started_at) if due_at <= started_at => {
                    return invalid("school-early-own-deadline");
                }
                None if class.due_at.is_none_or(|class_due_at| due_at <= class_due_at) => {
                    return invalid("school-early-extension");
                }
                _ => {}
            },
            _ => {}
        }
        Ok(self)
    }
}

impl Archive {
    /// Gives one pupil a later deadline, or a window of their own. Until that opens they cannot see
    /// the assignment. An opening later than the start of their clock lets them start it again.
    pub async fn set_own_window(
        &self,
        viewer: &Viewer,
        id: AssignmentId,
        pupil: PersonId,
        own: OwnWindow,
    ) -> Result<()> {
        let sheet = self.sheet_of_pupil(viewer, id, pupil).await?;
        let has_personal_clock = sheet.assignment.terms.duration_minutes.is_some();
        let own = own.completed_for(&sheet.lines[0], has_personal_clock)?;
        let [opens_at, due_at] =
            [own.opens_at, own.due_at].map(|at| at.map(Timestamp::as_millisecond));
        let participant = format!("assignment_id = {id} AND person_id = {pupil}");
        let update = format!(
            "UPDATE participants SET own_opens_at = $1, extended_until = $2,
                 started_at = CASE WHEN $1 > started_at THEN NULL ELSE started_at END
             WHERE {participant}"
        );
        let mut tx = self.db.begin(Lock::People).await?;
        if sql!(update, opens_at, due_at).run(&mut tx).await? == 0 {
            return Err(PersonId::missing());
        }
        copy_windows(&participant, &mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(())
    }

    /// Starts the viewer's clock, and returns their window. Doing it again changes nothing. Without
    /// a personal duration, it only records that they have come.
    pub async fn start_assignment(&self, viewer: &Viewer, id: AssignmentId) -> Result<Window> {
        let terms = self.summary(viewer, id).await?.terms;
        if viewer.is_staff() {
            return Err(Error::of(ErrorKind::Forbidden, "school-participants-only"));
        }
        if !terms.format.is_timed() {
            return Err(Error::of(ErrorKind::Conflict, "school-no-clock"));
        }
        let participant =
            format!("assignment_id = {id} AND person_id = {}", viewer.require_person()?.id);
        let time_is_up = format!("{{now}} + $1 * 60000 - {LAST_MINUTE_MS}");
        // From now on a deadline of the pupil's own is final, so it must not exceed the duration.
        let start = format!(
            "UPDATE participants SET started_at = {{now}}, extended_until = CASE
                 WHEN $1 IS NULL THEN extended_until
                 WHEN extended_until IS NULL THEN NULL
                 WHEN {time_is_up} < due_at THEN {time_is_up} ELSE due_at END
             WHERE {participant} AND started_at IS NULL AND opens_at <= {{now}} AND {}",
            is_running(),
        );
        let mut tx = self.db.begin(Lock::People).await?;
        if sql!(start, terms.duration_minutes).run(&mut tx).await? > 0 {
            copy_windows(&participant, &mut tx).await?;
        }
        let query = format!(
            "SELECT opens_at, due_at FROM participants WHERE {participant} AND started_at IS NOT NULL"
        );
        let row = sql!(query).optional(&mut tx).await?;
        let row = row.ok_or_else(|| Error::of(ErrorKind::Conflict, "school-too-late-to-start"))?;
        tx.commit().await?;
        self.notify_of_change().await;
        Window::read(&row)
    }

    /// The viewer's window, without the cost of their results.
    pub async fn own_window(&self, viewer: &Viewer, id: AssignmentId) -> Result<Window> {
        let query = format!(
            "SELECT opens_at, due_at FROM participants WHERE assignment_id = $1 AND {}",
            is_open_to(viewer.require_person()?.id),
        );
        Window::read(&self.db.optional(sql!(query, id)).await?.ok_or_else(AssignmentId::missing)?)
    }
}
