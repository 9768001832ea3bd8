//! Background maintenance: unsealing finished exams, applying olympiads' freezes, fitting ratings,
//! deleting expired data.

use std::time::{Duration, Instant};

use crate::db::sql;
use crate::{Archive, Result};

const MIN_PAUSE: Duration = Duration::from_secs(2);
/// The pause is this multiple of the last round's duration, so that a large site spends little time
/// fitting ratings.
const PAUSE_FACTOR: u32 = 30;
const PRUNING_INTERVAL: Duration = Duration::from_secs(10 * 60);
const RUN_LIFETIME: Duration = Duration::from_secs(60 * 60);
const WORKER_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

impl Archive {
    /// Starts the maintenance and the nightly backups, which go on until [`Self::stop`].
    pub fn start_upkeep(&self) {
        tokio::spawn(self.clone().upkeep());
        tokio::spawn(self.clone().nightly_backups());
    }

    async fn upkeep(self) {
        let work = async {
            let mut pruned_at: Option<Instant> = None;
            let mut pause = MIN_PAUSE;
            loop {
                tokio::time::sleep(pause).await;
                let start = Instant::now();
                // A failure is in the log already, and the next round tries again.
                let _ = self.unseal_finished_exams().await;
                let _ = self.update_frozen_submissions().await;
                let _ = self.refit_ratings().await;
                pause = MIN_PAUSE.max(start.elapsed() * PAUSE_FACTOR).min(PRUNING_INTERVAL);
                if pruned_at.is_none_or(|time| time.elapsed() > PRUNING_INTERVAL) {
                    pruned_at = self.prune().await.ok().map(|()| start);
                }
            }
        };
        tokio::select! {
            () = self.stopped() => {}
            () = work => {}
        }
    }

    /// Deletes expired credentials, old trial runs, long-gone workers and unused blobs.
    pub async fn prune(&self) -> Result<()> {
        self.prune_accounts().await?;
        for delete in [
            sql!("DELETE FROM runs WHERE created_at < {now} - $1", RUN_LIFETIME),
            sql!("DELETE FROM workers WHERE seen_at < {now} - $1", WORKER_LIFETIME),
        ] {
            self.db.write(delete).await?;
        }
        self.collect_blobs().await
    }
}
