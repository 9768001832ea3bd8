//! Joining a class by its code. A code is as hard to guess as a generated password.

use sqlx::AnyConnection;

use super::ClassId;
use super::enrolment::{MAX_CLASS_SIZE, class_is_full};
use super::pupils::enrol;
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, Error, ErrorKind, PersonId, Result, Viewer, generate_password};

/// Returns the id and name of the class with this code. Refuses if it is archived or full.
async fn class_with_code(typed: &str, connection: &mut AnyConnection) -> Result<(ClassId, String)> {
    // Pupils copy the code from a blackboard, so ignore case, dashes and spaces.
    let letters: String = typed.chars().filter(|letter| letter.is_alphanumeric()).collect();
    let query = "SELECT id, name,
            (SELECT COUNT(*) FROM enrolments WHERE class_id = classes.id AND left_at IS NULL) AS size
        FROM class_codes JOIN classes ON id = class_id
        WHERE REPLACE(code, '-', '') = $1 AND archived = 0";
    let row = sql!(query, letters.to_lowercase()).optional(connection).await?;
    let row = row.ok_or_else(|| Error::of(ErrorKind::NotFound, "school-bad-code"))?;
    if row.count("size")? >= MAX_CLASS_SIZE {
        return Err(class_is_full());
    }
    Ok((ClassId(row.get("id")?), row.get("name")?))
}

/// The transaction must hold [`Lock::People`].
pub(crate) async fn join(code: &str, pupil: PersonId, tx: &mut Transaction) -> Result<()> {
    let (class, _) = class_with_code(code, tx).await?;
    enrol(class, pupil, tx).await
}

impl Archive {
    /// `None` while joining is off.
    pub async fn class_code(&self, viewer: &Viewer, class: ClassId) -> Result<Option<String>> {
        self.class(viewer, class).await?;
        let query = sql!("SELECT code FROM class_codes WHERE class_id = $1", class);
        self.db.optional(query).await?.map(|row| row.get("code")).transpose()
    }

    /// Turning it off and on again makes a new code.
    pub async fn allow_joining(&self, viewer: &Viewer, class: ClassId, on: bool) -> Result<()> {
        self.class(viewer, class).await?;
        let insert = "INSERT INTO class_codes VALUES ($1, $2) ON CONFLICT (class_id) DO NOTHING";
        let change = match on {
            true => sql!(insert, class, generate_password()),
            false => sql!("DELETE FROM class_codes WHERE class_id = $1", class),
        };
        self.db.write(change).await.map(drop)
    }

    pub async fn name_of_class_with_code(&self, code: &str) -> Result<String> {
        Ok(class_with_code(code, &mut *self.db.reader().await?).await?.1)
    }

    /// For a pupil who has an account. Others use [`Self::register_in_class`].
    pub async fn join_class(&self, viewer: &Viewer, code: &str) -> Result<()> {
        let pupil = viewer.require_person()?.id;
        if viewer.is_staff() {
            return Err(Error::of(ErrorKind::Forbidden, "school-pupils-only"));
        }
        let mut tx = self.db.begin(Lock::People).await?;
        join(code, pupil, &mut tx).await?;
        Ok(tx.commit().await?)
    }
}
