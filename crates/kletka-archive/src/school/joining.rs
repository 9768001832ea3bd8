//! Joining a class by its code. A code is as hard to guess as a generated password.

use sqlx::AnyConnection;

use super::ClassId;
use super::pupils::{MAX_CLASS_SIZE, class_is_full, enrol};
use super::tie::Tie;
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, Error, ErrorKind, PersonId, Result, Viewer, generate_password};

/// The class that a code lets pupils into.
pub struct Invitation {
    pub(super) class: ClassId,
    pub class_name: String,
    /// Whoever joins is a guest of an olympiad, and is asked for their grade and school.
    pub is_for_guests: bool,
}

/// Refuses if the class is archived or full.
async fn class_with_code(typed: &str, connection: &mut AnyConnection) -> Result<Invitation> {
    // Pupils copy the code from a blackboard, so ignore case, dashes and spaces.
    let letters: String = typed.chars().filter(|letter| letter.is_alphanumeric()).collect();
    let query = "SELECT id, name, for_guests,
            (SELECT COUNT(*) FROM enrolments WHERE class_id = classes.id AND left_at IS NULL) AS size
        FROM class_codes JOIN classes ON id = class_id
        WHERE REPLACE(code, '-', '') = $1 AND archived = 0";
    let row = sql!(query, letters.to_lowercase()).optional(connection).await?;
    let row = row.ok_or_else(|| Error::of(ErrorKind::NotFound, "school-bad-code"))?;
    if row.count("size")? >= MAX_CLASS_SIZE {
        return Err(class_is_full());
    }
    Ok(Invitation {
        class: ClassId(row.get("id")?),
        class_name: row.get("name")?,
        is_for_guests: row.flag("for_guests")?,
    })
}

/// The transaction must hold [`Lock::People`].
pub(crate) async fn join(code: &str, pupil: PersonId, tx: &mut Transaction) -> Result<()> {
    let class = class_with_code(code, tx).await?.class;
    enrol(class, pupil, Tie::Own, tx).await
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

    pub async fn invitation(&self, code: &str) -> Result<Invitation> {
        class_with_code(code, &mut *self.db.reader().await?).await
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
