//! Colleagues: a class's other teachers, permanent or substitute. They can do all that its teacher
//! in charge can, except choose colleagues, start a new year, and delete the class or its pupils.

use super::ClassId;
use crate::accounts::people::{PERSON_COLUMNS, read_person};
use crate::db::sql;
use crate::{Archive, Person, PersonId, Result, Viewer};

impl Archive {
    /// In the order of names.
    pub async fn colleagues(&self, viewer: &Viewer, class: ClassId) -> Result<Vec<Person>> {
        let in_charge = self.class(viewer, class).await?.teacher;
        let query = format!(
            "SELECT {PERSON_COLUMNS} FROM colleagues JOIN people ON people.id = person_id
             WHERE class_id = $1 AND people.id <> $2 ORDER BY name_folded, people.id"
        );
        let rows = self.db.all(sql!(query, class, in_charge.map_or(0, |id| id.0))).await?;
        rows.iter().map(read_person).collect()
    }

    pub async fn add_colleague(&self, viewer: &Viewer, class: ClassId, id: PersonId) -> Result<()> {
        let in_charge = self.led_class(viewer, class).await?.teacher;
        if !self.teachers(viewer).await?.iter().any(|teacher| teacher.id == id) {
            return Err(PersonId::missing());
        }
        if in_charge != Some(id) {
            let insert = "INSERT INTO colleagues VALUES ($1, $2) ON CONFLICT DO NOTHING";
            self.db.write(sql!(insert, class, id)).await?;
        }
        Ok(())
    }

    /// The assignments and marks that the colleague gave stay. Colleagues may remove themselves.
    pub async fn remove_colleague(
        &self,
        viewer: &Viewer,
        class: ClassId,
        id: PersonId,
    ) -> Result<()> {
        if viewer.id() == Some(id) {
            self.class(viewer, class).await?;
        } else {
            self.led_class(viewer, class).await?;
        }
        let delete = "DELETE FROM colleagues WHERE class_id = $1 AND person_id = $2";
        self.db.write(sql!(delete, class, id)).await.map(drop)
    }
}
