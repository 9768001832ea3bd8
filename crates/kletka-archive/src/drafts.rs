//! What a person last had in the editor. It is kept on the server, so it follows them to another
//! PC and is not left behind for the next pupil.

use jiff::Timestamp;
use sqlx::AnyConnection;

use crate::db::{Lock, sql};
use crate::{Archive, Error, MAX_SOURCE_BYTES, PersonId, Result, Viewer};

const MAX_LANGUAGE_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub language: String,
    pub source: String,
    pub saved_at: Timestamp,
}

/// Also remembers the language for the person's other problems.
pub(crate) async fn store(
    person: PersonId,
    problem_id: i64,
    language: &str,
    source: &str,
    connection: &mut AnyConnection,
) -> Result<()> {
    let upsert = "INSERT INTO drafts VALUES ($1, $2, $3, $4, {now})
                  ON CONFLICT (person_id, problem_id)
                  DO UPDATE SET language = $3, source = $4, saved_at = {now}";
    sql!(upsert, person, problem_id, language, source.as_bytes().to_vec()).run(connection).await?;
    let remember = "UPDATE people SET language = $2
                    WHERE id = $1 AND $2 <> '' AND COALESCE(language, '') <> $2";
    sql!(remember, person, language).run(connection).await.map(drop)
}

impl Archive {
    pub async fn save_draft(
        &self,
        viewer: &Viewer,
        slug: &str,
        language: &str,
        source: &str,
    ) -> Result<()> {
        let person = viewer.require_person()?.id;
        if source.len() > MAX_SOURCE_BYTES {
            return Err(Error::too_large("archive-large-source", MAX_SOURCE_BYTES));
        }
        let item = self.item(viewer, slug).await?;
        // An unknown language is no reason to lose the text.
        let language: String = language.chars().take(MAX_LANGUAGE_CHARS).collect();
        let mut tx = self.db.begin(Lock::Person(person)).await?;
        store(person, item.id, &language, source, &mut tx).await?;
        Ok(tx.commit().await?)
    }

    pub(crate) async fn draft(&self, person: PersonId, problem_id: i64) -> Result<Option<Draft>> {
        let query = "SELECT language, source, saved_at FROM drafts WHERE person_id = $1 AND problem_id = $2";
        let Some(row) = self.db.optional(sql!(query, person, problem_id)).await? else {
            return Ok(None);
        };
        Ok(Some(Draft {
            language: row.get("language")?,
            source: String::from_utf8_lossy(&row.get::<Vec<u8>>("source")?).into_owned(),
            saved_at: row.time("saved_at")?,
        }))
    }
}
