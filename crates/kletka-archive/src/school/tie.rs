//! Which teachers may manage a pupil's account: reset its password, rename it or delete it.

use std::collections::HashSet;

use super::scope::led_classes;
use super::{ClassId, own_classes};
use crate::db::{Transaction, sql};
use crate::{Archive, PersonId, Result, Viewer};

/// Whether an enrolment lets the class's teachers manage the pupil's account.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tie {
    /// The class's teachers may manage the account.
    Own,
    /// A colleague brought the pupil from another teacher's class. This gives no rights over the
    /// account, or the colleague would keep them after being removed from that class.
    Borrowed,
}

impl Tie {
    /// The tie that a pupil gets when the viewer adds them to the class `to`. It is [`Self::Own`]
    /// only if the viewer is an administrator, or the pupil has that tie to one of the viewer's
    /// classes which is led by the viewer or by the teacher of `to`.
    pub(super) async fn given_by(
        viewer: &Viewer,
        pupil: PersonId,
        to: ClassId,
        tx: &mut Transaction,
    ) -> Result<Self> {
        let query = format!(
            "SELECT COUNT(*) FROM enrolments JOIN classes AS source ON source.id = enrolments.class_id
             WHERE enrolments.person_id = $1 AND left_at IS NULL AND borrowed = 0
                 AND source.id IN ({}) AND (source.id IN ({})
                     OR source.teacher_id = (SELECT teacher_id FROM classes WHERE id = $2))",
            own_classes(viewer)?,
            led_classes(viewer)?,
        );
        let is_own = viewer.is_admin() || sql!(query, pupil, to).number(tx).await? > 0;
        Ok(if is_own { Self::Own } else { Self::Borrowed })
    }
}

/// Whether any class holds the pupil by [`Tie::Own`].
pub(super) async fn has_own_class(pupil: PersonId, tx: &mut Transaction) -> Result<bool> {
    let query =
        "SELECT COUNT(*) FROM enrolments WHERE person_id = $1 AND left_at IS NULL AND borrowed = 0";
    Ok(sql!(query, pupil).number(tx).await? > 0)
}

impl Archive {
    /// Those of `class` who are in one of the viewer's classes by [`Tie::Own`], or all of it for an
    /// administrator.
    pub(super) async fn own_pupils(
        &self,
        viewer: &Viewer,
        class: ClassId,
    ) -> Result<HashSet<PersonId>> {
        let query = format!(
            "SELECT member.person_id FROM enrolments AS member
             JOIN enrolments AS other ON other.person_id = member.person_id
             WHERE member.class_id = $1 AND member.left_at IS NULL AND other.left_at IS NULL
                 AND (other.borrowed = 0 OR $2 = 1) AND other.class_id IN ({})",
            own_classes(viewer)?,
        );
        let rows = self.db.all(sql!(query, class, viewer.is_admin())).await?;
        rows.iter().map(|row| Ok(PersonId(row.get("person_id")?))).collect()
    }
}
