//! Lets the processes that share a PostgreSQL database see each other, on any machine.
//!
//! Each puts a name of its own on its connections, and keeps at least one of them open.

use std::time::Duration;

use super::{Db, sql};
use crate::Result;
use crate::secret::random_token;

/// How many times to check, since PostgreSQL lists a connection briefly after its process ends.
const MAX_CHECKS: usize = 20;
const PAUSE_BETWEEN_CHECKS: Duration = Duration::from_millis(50);

/// The statements that mark a connection as this process's. With these keep-alives, PostgreSQL
/// drops within a minute the connections of a machine that has lost power.
pub(super) fn marking_statements() -> String {
    format!(
        "SET application_name = 'kletka {}'; SET tcp_keepalives_idle = 30;
         SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3",
        random_token()
    )
}

impl Db {
    /// Always false for SQLite, where processes find each other by a file lock in the data folder.
    pub async fn has_other_processes(&self) -> Result<bool> {
        if self.postgres_url.is_none() {
            return Ok(false);
        }
        let others = "SELECT COUNT(*) FROM pg_stat_activity
                      WHERE datname = current_database() AND application_name LIKE 'kletka %'
                          AND application_name <> current_setting('application_name')";
        for _ in 0..MAX_CHECKS {
            if self.number(sql!(others)).await? == 0 {
                return Ok(false);
            }
            tokio::time::sleep(PAUSE_BETWEEN_CHECKS).await;
        }
        Ok(true)
    }
}
