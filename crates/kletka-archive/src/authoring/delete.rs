//! Permanently deletes a problem.

use kletka_kit::Message;

use crate::catalogue::remove_from_catalogue;
use crate::db::{Transaction, sql};
use crate::{Archive, Error, ErrorKind, Result, Viewer};

/// Tables that can have rows for a problem that has no submissions.
const DEPENDENT_TABLES: [&str; 6] =
    ["jobs", "runs", "drafts", "run_inputs", "help_taken", "standings"];

async fn delete_unused(problem_id: i64, tx: &mut Transaction) -> Result<()> {
    let submission_count =
        sql!("SELECT COUNT(*) FROM submissions WHERE problem_id = $1", problem_id);
    if submission_count.number(tx).await? > 0 {
        return Err(Error::of(ErrorKind::Conflict, "authoring-delete-submitted"));
    }
    let first_assignment = sql!(
        "SELECT title FROM assignments JOIN assignment_problems ON assignment_id = id
         WHERE problem_id = $1 ORDER BY id LIMIT 1",
        problem_id,
    );
    if let Some(row) = first_assignment.optional(tx).await? {
        let message =
            Message::new("authoring-delete-assigned").with("title", row.get::<String>("title")?);
        return Err(Error::new(ErrorKind::Conflict, message));
    }
    for table in DEPENDENT_TABLES {
        sql!(format!("DELETE FROM {table} WHERE problem_id = $1"), problem_id).run(tx).await?;
    }
    remove_from_catalogue(problem_id, tx).await
}

impl Archive {
    /// Deletes a problem that was never published, or a hidden one that has no submission and is in
    /// no assignment.
    pub async fn delete_problem(&self, viewer: &Viewer, slug: &str) -> Result<()> {
        let (mut tx, authored) = self.begin_editing(viewer, slug).await?;
        if authored.is_published() {
            return Err(Error::of(ErrorKind::Conflict, "authoring-cannot-delete"));
        }
        // A built-in problem has no package.
        let query = "SELECT id FROM problems WHERE slug = $1 AND package IS NOT NULL";
        if let Some(row) = sql!(query, &authored.slug).optional(&mut tx).await? {
            delete_unused(row.get("id")?, &mut tx).await?;
            self.remove_from_courses(&authored.slug, &mut tx).await?;
        }
        sql!("DELETE FROM authored_problems WHERE id = $1", authored.id).run(&mut tx).await?;
        Ok(tx.commit().await?)
    }
}
