//! Jobs that this worker could not run because of a local fault, such as a full disk. It skips them
//! for a while, so that another worker can take them and later jobs are not blocked.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

const SKIP_FOR: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Postponed(Mutex<Vec<(i64, Instant)>>);

impl Postponed {
    pub fn add(&self, job_id: i64) {
        self.0.lock().push((job_id, Instant::now()));
    }

    pub fn ids(&self) -> Vec<i64> {
        let mut jobs = self.0.lock();
        jobs.retain(|(_, since)| since.elapsed() < SKIP_FOR);
        jobs.iter().map(|&(id, _)| id).collect()
    }
}
