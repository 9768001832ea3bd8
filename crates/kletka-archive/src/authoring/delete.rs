//! Takes a problem out of the archive for good.

use crate::catalogue::remove_from_catalogue;
use crate::db::{Transaction, sql};
use crate::{Archive, Error, ErrorKind, Result, Viewer};

/// The tables whose rows keep a problem, and what the teacher is told.
const KEEPERS: [(&str, &str); 2] = [
    ("submissions", "authoring-delete-submitted"),
    ("assignment_problems", "authoring-delete-assigned"),
];

/// What people can leave at a problem without sending anything. Their jobs go with the runs.
const TRACES: [&str; 4] = ["runs", "drafts", "help_taken", "standings"];

async fn delete_unused(problem_id: i64, tx: &mut Transaction) -> Result<()> {
    for (table, code) in KEEPERS {
        let query = format!("SELECT COUNT(*) FROM {table} WHERE problem_id = $1");
        if sql!(query, problem_id).number(tx).await? > 0 {
            return Err(Error::of(ErrorKind::Conflict, code));
        }
    }
    for table in TRACES {
        sql!(format!("DELETE FROM {table} WHERE problem_id = $1"), problem_id).run(tx).await?;
    }
    remove_from_catalogue(problem_id, tx).await
}

impl Archive {
    /// Only a draft, or a hidden problem that has no submission and is in no assignment.
    pub async fn delete_problem(&self, viewer: &Viewer, slug: &str) -> Result<()> {
        let (mut tx, authored) = self.lock_authored(viewer, slug).await?;
        if !authored.hidden {
            return Err(Error::of(ErrorKind::Conflict, "authoring-cannot-delete"));
        }
        let query = "SELECT id FROM problems WHERE slug = $1 AND package IS NOT NULL";
        if let Some(row) = sql!(query, &authored.slug).optional(&mut tx).await? {
            delete_unused(row.get("id")?, &mut tx).await?;
        }
        sql!("DELETE FROM authored_problems WHERE id = $1", authored.id).run(&mut tx).await?;
        Ok(tx.commit().await?)
    }
}
