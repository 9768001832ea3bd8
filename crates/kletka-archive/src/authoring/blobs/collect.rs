//! Garbage collection of unreferenced blobs, which failed imports and deleted problems leave.

use std::time::Duration;

use crate::db::sql;
use crate::{Archive, Result};

/// Recently touched blobs are kept. This is longer than any import takes between touching a blob
/// and storing the version that refers to it.
const GRACE_PERIOD: Duration = Duration::from_secs(6 * 60 * 60);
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
            // Deleting a manifest leaves its files unreferenced, so repeat until nothing is found.
            let rows = self.db.all(sql!(query.clone(), GRACE_PERIOD, BLOBS_PER_QUERY)).await?;
            if rows.is_empty() {
                break;
            }
            for row in rows {
                self.delete_some_chunks(&row.get::<String>("hash")?).await?;
            }
        }
        self.with_blobs(|blobs| {
            blobs.sweep_cache();
            Ok(())
        })
        .await
    }

    /// Deletes a few chunks, so a large blob takes several calls. The first call marks it
    /// incomplete, so an import that needs it meanwhile writes it again.
    async fn delete_some_chunks(&self, hash: &str) -> Result<()> {
        let garbage_blob = format!("blobs WHERE hash = $2 AND {IS_GARBAGE}");
        let statements = vec![
            sql!(
                format!("UPDATE blobs SET complete = 0 WHERE hash = $2 AND {IS_GARBAGE}"),
                GRACE_PERIOD,
                hash
            ),
            sql!(
                format!(
                    "DELETE FROM blob_chunks WHERE hash = $2 AND EXISTS (SELECT 1 FROM {garbage_blob})
                     AND part IN (SELECT part FROM blob_chunks WHERE hash = $2 LIMIT $3)"
                ),
                GRACE_PERIOD,
                hash,
                CHUNKS_PER_TRANSACTION,
            ),
            sql!(
                format!(
                    "DELETE FROM {garbage_blob} AND NOT EXISTS (SELECT 1 FROM blob_chunks WHERE hash = $2) RETURNING hash"
                ),
                GRACE_PERIOD,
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
