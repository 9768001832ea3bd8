//! The counter by which the catalogue's index finds the rows that have changed.

use crate::Result;
use crate::db::{Transaction, sql};

/// The revision to set on the rows of `problems` that the transaction changes. The transaction must
/// hold [`crate::db::Lock::Results`].
pub(crate) async fn next_revision(tx: &mut Transaction) -> Result<i64> {
    sql!("UPDATE site SET catalogue_revision = catalogue_revision + 1 RETURNING catalogue_revision")
        .number(tx)
        .await
}
