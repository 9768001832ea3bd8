//! How long a worker has been in touch with the database without a break.
//!
//! After an outage every worker looks dead until its next heartbeat, so the first one back must
//! not conclude that the others' languages are gone.

use std::time::{Duration, SystemTime};

use crate::queue::LEASE;

/// The first and the last heartbeat since the last outage. They are wall-clock times, because the
/// monotonic clock stops while the machine is suspended.
#[derive(Default)]
pub(super) struct Contact(Option<(SystemTime, SystemTime)>);

impl Contact {
    /// Records a successful heartbeat, and returns how long contact has lasted without a break.
    pub fn renew(&mut self, now: SystemTime) -> Duration {
        let is_unbroken = |&(_, last): &_| now.duration_since(last).is_ok_and(|gap| gap < LEASE);
        let first = self.0.filter(is_unbroken).map_or(now, |(first, _)| first);
        self.0 = Some((first, now));
        now.duration_since(first).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outage_or_a_clock_set_back_starts_the_count_anew() {
        let mut contact = Contact::default();
        let renew = |second| contact.renew(SystemTime::UNIX_EPOCH + Duration::from_secs(second));
        let runs = [100, 106, 130, 800, 806, 500].map(renew);
        assert_eq!(runs.map(|run| run.as_secs()), [0, 6, 30, 0, 6, 0]);
    }
}
