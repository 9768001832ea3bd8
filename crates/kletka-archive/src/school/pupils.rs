//! The pupils of a class, and what their teacher can do with their accounts.

use std::collections::HashMap;

use kletka_kit::Message;
use sqlx::AnyConnection;

use super::participants::{self, Affected, has_result};
use super::scope::led_classes;
use super::tie::{Tie, has_own_class};
use super::{ClassId, checked_name, invalidate_standings, own_classes};
use crate::accounts::people::{PERSON_COLUMNS, read_person};
use crate::accounts::removal::erase;
use crate::db::{Lock, Transaction, sql};
use crate::text::fold;
use crate::{Archive, Error, ErrorKind, Person, PersonId, Result, Role, Viewer};

pub(super) const MAX_CLASS_SIZE: usize = 1000;

pub(super) fn class_is_full() -> Error {
    Error::invalid(Message::new("school-class-full").with("count", MAX_CLASS_SIZE))
}

/// In register order.
pub(super) async fn roster(class: ClassId, connection: &mut AnyConnection) -> Result<Vec<Person>> {
    let query = format!(
        "SELECT {PERSON_COLUMNS} FROM enrolments JOIN people ON people.id = person_id
         WHERE class_id = $1 AND left_at IS NULL ORDER BY position, people.id"
    );
    sql!(query, class).all(connection).await?.iter().map(read_person).collect()
}

/// Adds a pupil at the end of the register, and gives them the class's assignments that are not
/// over. Refuses if the class is full. The transaction must hold [`Lock::People`].
pub(super) async fn enrol(
    class: ClassId,
    pupil: PersonId,
    tie: Tie,
    tx: &mut Transaction,
) -> Result<()> {
    let insert = "INSERT INTO enrolments (class_id, person_id, position, joined_at, borrowed)
        SELECT $1, $2, COALESCE(MAX(position), 0) + 1, {now}, $3 FROM enrolments
        WHERE class_id = $1 AND left_at IS NULL
        ON CONFLICT (class_id, person_id) WHERE left_at IS NULL
        DO UPDATE SET borrowed = $3 WHERE enrolments.borrowed = 1";
    sql!(insert, class, pupil, tie == Tie::Borrowed).run(tx).await?;
    let size = "SELECT COUNT(*) FROM enrolments WHERE class_id = $1 AND left_at IS NULL";
    if sql!(size, class).number(tx).await? as usize > MAX_CLASS_SIZE {
        return Err(class_is_full());
    }
    participants::update(Affected::Pupil(pupil), tx).await
}

impl Archive {
    /// In register order.
    pub async fn pupils(&self, viewer: &Viewer, class: ClassId) -> Result<Vec<Person>> {
        self.class(viewer, class).await?;
        roster(class, &mut *self.db.reader().await?).await
    }

    /// The pupils of all the viewer's classes, in register order.
    pub async fn pupils_by_class(&self, viewer: &Viewer) -> Result<HashMap<ClassId, Vec<Person>>> {
        let query = format!(
            "SELECT {PERSON_COLUMNS}, class_id FROM enrolments JOIN people ON people.id = person_id
             WHERE left_at IS NULL AND class_id IN ({}) ORDER BY position, people.id",
            own_classes(viewer)?,
        );
        let mut pupils: HashMap<ClassId, Vec<Person>> = HashMap::new();
        for row in self.db.all(sql!(query)).await? {
            pupils.entry(ClassId(row.get("class_id")?)).or_default().push(read_person(&row)?);
        }
        Ok(pupils)
    }

    pub async fn pupil(&self, viewer: &Viewer, class: ClassId, id: PersonId) -> Result<Person> {
        let pupils = self.pupils(viewer, class).await?;
        pupils.into_iter().find(|pupil| pupil.id == id).ok_or_else(PersonId::missing)
    }

    /// Finds a member of the class whose account the viewer may manage. Teachers may manage only
    /// pupils' accounts, so a member who has since become a teacher is refused.
    pub(super) async fn managed_pupil(
        &self,
        viewer: &Viewer,
        class: ClassId,
        id: PersonId,
    ) -> Result<Person> {
        let pupil = self.pupil(viewer, class, id).await?;
        if pupil.role != Role::Pupil {
            return Err(Error::of(ErrorKind::Forbidden, "school-not-a-pupil"));
        }
        if !self.own_pupils(viewer, class).await?.contains(&id) {
            return Err(Error::of(ErrorKind::Forbidden, "school-borrowed-pupil"));
        }
        Ok(pupil)
    }

    /// The members of the class whose accounts the viewer may manage, as in
    /// [`Self::managed_pupil`]. Refuses if all its pupils are [`Tie::Borrowed`].
    pub(super) async fn managed_pupils(
        &self,
        viewer: &Viewer,
        class: ClassId,
    ) -> Result<Vec<Person>> {
        let mut pupils = self.pupils(viewer, class).await?;
        pupils.retain(|pupil| pupil.role == Role::Pupil);
        let own = self.own_pupils(viewer, class).await?;
        let (managed, borrowed): (Vec<_>, Vec<_>) =
            pupils.into_iter().partition(|pupil| own.contains(&pupil.id));
        if managed.is_empty() && !borrowed.is_empty() {
            return Err(Error::of(ErrorKind::Forbidden, "school-borrowed-pupil"));
        }
        Ok(managed)
    }

    /// Forgets the wrong passwords that were typed for this pupil's account.
    pub async fn lift_pupils_lock_out(
        &self,
        viewer: &Viewer,
        class: ClassId,
        id: PersonId,
    ) -> Result<()> {
        self.managed_pupil(viewer, class, id).await?;
        self.forget_guesses(id).await
    }

    pub async fn rename_pupil(
        &self,
        viewer: &Viewer,
        class: ClassId,
        id: PersonId,
        name: &str,
    ) -> Result<()> {
        self.managed_pupil(viewer, class, id).await?;
        let name = checked_name(name, "school-pupil-needs-name")?;
        let update = "UPDATE people SET name = $2, name_folded = $3 WHERE id = $1";
        let mut tx = self.db.begin(Lock::People).await?;
        sql!(update, id, &name, fold(&name)).run(&mut tx).await?;
        invalidate_standings(&mut tx).await?;
        Ok(tx.commit().await?)
    }

    /// Moves a pupil to another of the viewer's classes, or with `None` only removes them from
    /// `from`. The pupil's results and marks stay in the class that they leave.
    pub async fn move_pupil(
        &self,
        viewer: &Viewer,
        from: ClassId,
        id: PersonId,
        to: Option<ClassId>,
    ) -> Result<()> {
        self.pupil(viewer, from, id).await?;
        if let Some(to) = to {
            self.class(viewer, to).await?;
        }
        if to == Some(from) {
            return Ok(());
        }
        let mut tx = self.db.begin(Lock::People).await?;
        // Wait for any submission being stored, since it affects which assignments the pupil keeps.
        Lock::Person(id).take(&mut tx).await?;
        let mut destination = None;
        if let Some(to) = to {
            destination = Some((to, Tie::given_by(viewer, id, to, &mut tx).await?));
        }
        let leave = "UPDATE enrolments SET left_at = {now}
                     WHERE class_id = $1 AND person_id = $2 AND left_at IS NULL";
        if sql!(leave, from, id).run(&mut tx).await? == 0 {
            return Err(PersonId::missing());
        }
        participants::withdraw(from, id, &mut tx).await?;
        match destination {
            // Nobody but an administrator could then reset the pupil's password.
            Some((_, Tie::Borrowed)) if !has_own_class(id, &mut tx).await? => {
                return Err(Error::of(ErrorKind::Forbidden, "school-move-by-colleague"));
            }
            Some((to, tie)) => enrol(to, id, tie, &mut tx).await?,
            None => participants::update(Affected::Pupil(id), &mut tx).await?,
        }
        Ok(tx.commit().await?)
    }

    /// Deletes the account with its submissions and marks. Refuses if the pupil is in another
    /// teacher's class or has a result there, even if the viewer is a colleague in that class.
    pub async fn delete_pupil(&self, viewer: &Viewer, class: ClassId, id: PersonId) -> Result<()> {
        self.led_class(viewer, class).await?;
        self.managed_pupil(viewer, class, id).await?;
        let count_elsewhere = format!(
            "SELECT COUNT(*) FROM (
                 SELECT class_id FROM enrolments WHERE person_id = $1 AND left_at IS NULL
                 UNION ALL SELECT class_id FROM term_marks WHERE person_id = $1
                 UNION ALL SELECT class_id FROM participants WHERE person_id = $1 AND {}) AS ties
             WHERE class_id NOT IN ({})",
            has_result(),
            led_classes(viewer)?
        );
        let mut tx = self.db.begin(Lock::People).await?;
        Lock::Person(id).take(&mut tx).await?;
        Lock::Results.take(&mut tx).await?;
        if sql!(count_elsewhere, id).number(&mut tx).await? > 0 {
            return Err(Error::of(ErrorKind::Conflict, "school-shared-pupil"));
        }
        erase(id, &mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(())
    }
}
