//! Deleting blobs that nothing names: those of failed imports and of deleted problems.

use std::time::Duration;

use crate::db::sql;
use crate::{Archive, Result};

/// Longer than any import takes from touching a blob to naming it.
const GRACE: Duration = Duration::from_secs(6 * 60 * 60);
const BLOBS_PER_QUERY: usize = 500;
const CHUNKS_PER_TRANSACTION: usize = 16;

const IS_GARBAGE: &str = "touched_at < {now} - $1
    AND NOT EXISTS (SELECT 1 FROM blob_links WHERE file = blobs.hash)
    AND NOT EXISTS (SELECT 1 FROM problem_versions WHERE package = blobs.hash)
    AND NOT EXISTS (SELECT 1 FROM problem_versions WHERE completed = blobs.hash)";

impl Archive {
    pub(crate) async fn collect_blobs(&self) -> Result<()> {
        let query = format!("SELECT hash FROM blobs WHERE {IS_GARBAGE} LIMIT $2");
        loop {
            // A deleted list frees its files for the next round.
            let rows = self.db.all(sql!(query.clone(), GRACE, BLOBS_PER_QUERY)).await?;
            if rows.is_empty() {
                break;
            }
            for row in rows {
                self.delete_some(&row.get::<String>("hash")?).await?;
            }
        }
        self.with_blobs(|blobs| {
            blobs.sweep_cache();
            Ok(())
        })
        .await
    }

    /// A large blob takes several calls. It stops being complete at the first, so an import that
    /// touches it meanwhile writes it anew.
    async fn delete_some(&self, hash: &str) -> Result<()> {
        let this = format!("blobs WHERE hash = $2 AND {IS_GARBAGE}");
        let statements = vec![
            sql!(
                format!("UPDATE blobs SET complete = 0 WHERE hash = $2 AND {IS_GARBAGE}"),
                GRACE,
                hash
            ),
            sql!(
                format!(
                    "DELETE FROM blob_chunks WHERE hash = $2 AND EXISTS (SELECT 1 FROM {this})
                     AND part IN (SELECT part FROM blob_chunks WHERE hash = $2 LIMIT $3)"
                ),
                GRACE,
                hash,
                CHUNKS_PER_TRANSACTION,
            ),
            sql!(
                format!(
                    "DELETE FROM {this} AND NOT EXISTS (SELECT 1 FROM blob_chunks WHERE hash = $2) RETURNING hash"
                ),
                GRACE,
                hash,
            ),
        ];
        let blobs = self.blobs();
        if !blobs.transact(statements).await?.is_empty() {
            let _ = tokio::fs::remove_file(blobs.cached(hash)).await;
        }
        Ok(())
    }
}
