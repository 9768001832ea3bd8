//! A rate limiter in which a try can be refunded, so that only wrong passwords count.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::secret::hash_parts;
use crate::{Error, Result};

pub(crate) struct Throttle {
    burst: u32,
    interval: Duration,
    refusal_code: &'static str,
    /// For each key, the time at which its whole burst is available again. Keys are hashed, so a
    /// long one takes no extra memory.
    refilled_at: Mutex<HashMap<[u8; 32], Instant>>,
}

impl Throttle {
    /// Allows `burst` tries at once, and then one in each `interval`.
    pub fn new(burst: u32, interval: Duration, refusal_code: &'static str) -> Self {
        Self { burst, interval, refusal_code, refilled_at: Mutex::default() }
    }

    pub fn charge(&self, key: &str, now: Instant) -> Result<()> {
        let mut keys = self.refilled_at.lock();
        if keys.len() == keys.capacity() {
            keys.retain(|_, refilled_at| *refilled_at > now);
        }
        let refilled_at = keys.entry(hash_parts(&[key.as_bytes()])).or_insert(now);
        let debt = refilled_at.saturating_duration_since(now) + self.interval;
        let max_debt = self.interval * self.burst;
        if debt > max_debt {
            return Err(Error::wait(self.refusal_code, debt - max_debt));
        }
        *refilled_at = now + debt;
        Ok(())
    }

    /// Undoes one [`Self::charge`].
    pub fn refund(&self, key: &str) {
        if let Some(refilled_at) = self.refilled_at.lock().get_mut(&hash_parts(&[key.as_bytes()])) {
            *refilled_at -= self.interval;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_one_try_in_each_interval() {
        let interval = Duration::from_secs(30);
        let throttle = Throttle::new(2, interval, "archive-too-many-log-ins");
        let start = Instant::now();
        let tries = |key, at| [(); 3].map(|()| throttle.charge(key, at).is_ok());
        assert_eq!(tries("anna", start), [true, true, false]);
        assert_eq!(tries("boris", start), [true, true, false]);
        assert_eq!(tries("anna", start + interval), [true, false, false]);
        throttle.refund("anna");
        assert_eq!(tries("anna", start + interval), [true, false, false]);
    }
}
