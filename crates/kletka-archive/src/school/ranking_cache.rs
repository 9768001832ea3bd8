//! Computes standings once for each change, however many pages show them.
//!
//! What has changed is read from the database, so a change made by another process counts too.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::{AssignmentId, Ranking};
use crate::db::sql;
use crate::{Archive, Error, ErrorKind, Result, Viewer};

/// A school rarely watches more standings than this at once.
const CAPACITY: usize = 32;

/// Three counters: of verdicts, of changes to classes and assignments, and of submissions. Anything
/// that can alter standings increases one of them.
#[derive(Clone, Copy)]
struct Revision([i64; 3]);

impl Revision {
    fn is_at_least(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(&own, wanted)| own >= wanted)
    }
}

/// Locked during a computation, so that other requests for the same standings wait for its result.
type Slot = tokio::sync::Mutex<Option<(Revision, Arc<Ranking>)>>;

/// The key is the assignment, and whether the standings are the jury's.
#[derive(Default)]
pub(crate) struct RankingCache(Mutex<HashMap<(AssignmentId, bool), Arc<Slot>>>);

impl RankingCache {
    fn slot(&self, key: (AssignmentId, bool)) -> Arc<Slot> {
        let mut slots = self.0.lock();
        if slots.len() >= CAPACITY && !slots.contains_key(&key) {
            slots.retain(|_, slot| Arc::strong_count(slot) > 1);
        }
        slots.entry(key).or_default().clone()
    }
}

impl Archive {
    async fn standings_revision(&self) -> Result<Revision> {
        let query = "SELECT results_revision, school.revision,
                (SELECT COALESCE(MAX(id), 0) FROM submissions) AS newest
            FROM site, school";
        let row = self.db.one(sql!(query)).await?;
        Ok(Revision([row.get("results_revision")?, row.get("revision")?, row.get("newest")?]))
    }

    /// Participants see the standings only if they are public, and without what an exam or a freeze
    /// hides. Until something changes, callers get the same `Arc`.
    pub async fn ranking(&self, viewer: &Viewer, id: AssignmentId) -> Result<Arc<Ranking>> {
        let is_public = self.contest(viewer, id).await?.terms.public_standings;
        if !is_public && !viewer.is_staff() {
            return Err(Error::of(ErrorKind::Forbidden, "school-private-standings"));
        }
        let wanted = self.standings_revision().await?;
        let slot = self.rankings.slot((id, viewer.is_staff()));
        let mut cached = slot.lock().await;
        if let Some((revision, ranking)) = &*cached
            && revision.is_at_least(wanted)
        {
            return Ok(ranking.clone());
        }
        // Read again, so that this computation also serves those who have queued up since.
        let revision = self.standings_revision().await?;
        let ranking = Arc::new(self.compute_ranking(id, viewer.is_staff()).await?);
        *cached = Some((revision, ranking.clone()));
        Ok(ranking)
    }
}
