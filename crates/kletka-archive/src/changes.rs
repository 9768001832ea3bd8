//! Notifications that the queue or a result has changed. Every listener also polls, so a lost
//! notification only causes a delay.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use sqlx::postgres::PgListener;
use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::Archive;
use crate::db::sql;

const CHANNEL: &str = "kletka";
/// SQLite cannot tell one process about another's work, so it is polled more often.
const SQLITE_POLL: Duration = Duration::from_millis(400);
const POSTGRES_POLL: Duration = Duration::from_secs(2);
/// However busy the site is, one live page reads the database no more often than this.
const MIN_READ_GAP: Duration = Duration::from_millis(100);
/// Each open page lengthens the pause between reads for its whole [`Audience`], so that live pages
/// cannot saturate the database.
const READ_GAP_PER_PAGE: Duration = Duration::from_millis(4);

#[derive(Default)]
pub(crate) struct Signals {
    changed: watch::Sender<()>,
    stopping: watch::Sender<bool>,
    listening: OnceLock<()>,
    announcer: Announcer,
    /// Pages with boards, standings or the jury's news. Thousands may stay open for hours.
    onlookers: Audience,
    /// Those who wait for a result of their own. Onlookers must not delay them.
    awaiting_results: Audience,
}

/// Tells other processes of this one's changes. Each notification wakes every listener, so all
/// changes made while one is being sent are announced together by the next.
#[derive(Default)]
struct Announcer {
    changes_made: AtomicU64,
    /// Locked while a notification is sent.
    changes_announced: Mutex<u64>,
}

impl Announcer {
    /// Returns once a notification that began after this call has been sent, by `send` or by
    /// another caller.
    async fn announce(&self, send: impl Future) {
        let this_change = self.changes_made.fetch_add(1, Ordering::SeqCst) + 1;
        let mut announced = self.changes_announced.lock().await;
        if *announced < this_change {
            let latest = self.changes_made.load(Ordering::SeqCst);
            send.await;
            *announced = latest;
        }
    }
}

/// Subscriptions whose database reads are rate-limited together. Each holds a clone, so the
/// reference count is their number.
#[derive(Clone, Default)]
struct Audience(Arc<()>);

impl Audience {
    fn gap_between_reads(&self) -> Duration {
        MIN_READ_GAP.max(READ_GAP_PER_PAGE * Arc::strong_count(&self.0) as u32)
    }
}

/// A subscription to changes. Create it before reading, so that a change between the read and the
/// wait is not missed.
pub struct Changes {
    archive: Archive,
    changed: watch::Receiver<()>,
    audience: Audience,
    not_before: Instant,
}

impl Changes {
    /// Waits until it is worth looking again. `false` means that the process is stopping.
    pub async fn next(&mut self) -> bool {
        let _ = timeout_at(self.not_before, self.archive.stopped()).await;
        let is_running = self.next_at_once().await;
        self.not_before = Instant::now() + self.audience.gap_between_reads();
        is_running
    }

    /// Like [`Self::next`], but without the pause between reads.
    pub(crate) async fn next_at_once(&mut self) -> bool {
        let on_postgres = self.archive.db.postgres_url.is_some();
        tokio::select! {
            biased;
            () = self.archive.stopped() => false,
            _ = self.changed.changed() => true,
            () = sleep(if on_postgres { POSTGRES_POLL } else { SQLITE_POLL }) => true,
        }
    }
}

impl Archive {
    pub fn changes(&self) -> Changes {
        self.subscribe(self.signals.onlookers.clone())
    }

    /// For one who waits for a verdict, a run or a variant, and stops listening when it comes.
    pub fn changes_until_result(&self) -> Changes {
        self.subscribe(self.signals.awaiting_results.clone())
    }

    fn subscribe(&self, audience: Audience) -> Changes {
        if let Some(url) = &self.db.postgres_url {
            self.signals.listening.get_or_init(|| {
                tokio::spawn(self.clone().relay(url.clone()));
            });
        }
        let changed = self.signals.changed.subscribe();
        Changes { archive: self.clone(), changed, audience, not_before: Instant::now() }
    }

    /// Ends live pages and upkeep, and lets workers finish what they are judging.
    pub fn stop(&self) {
        self.signals.stopping.send_replace(true);
    }

    pub async fn stopped(&self) {
        let _ = self.signals.stopping.subscribe().wait_for(|&stopping| stopping).await;
    }

    pub(crate) fn is_stopping(&self) -> bool {
        *self.signals.stopping.borrow()
    }

    /// Notifies listeners in every process of a change. Call it after the commit.
    pub(crate) async fn notify_of_change(&self) {
        self.signals.changed.send_replace(());
        if self.db.postgres_url.is_some() {
            let send = self.db.write(sql!(format!("NOTIFY {CHANNEL}")));
            // A dead connection must not hold up replies. By the timeout, every listener has polled
            // anyway.
            let _ = timeout(POSTGRES_POLL, self.signals.announcer.announce(send)).await;
        }
    }

    /// Forwards other processes' PostgreSQL notifications to this process's subscribers.
    async fn relay(self, url: String) {
        let listen = async || -> sqlx::Result<()> {
            let mut listener = PgListener::connect(&url).await?;
            listener.listen(CHANNEL).await?;
            loop {
                self.signals.changed.send_replace(());
                listener.recv().await?;
            }
        };
        let keep_listening = async {
            while let Err(error) = listen().await {
                tracing::debug!("not listening for changes: {error}");
                sleep(POSTGRES_POLL).await;
            }
        };
        tokio::select! {
            () = self.stopped() => {}
            () = keep_listening => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::future::pending;

    use futures_util::FutureExt;
    use tokio::sync::oneshot;

    use super::*;

    #[test]
    fn changes_made_during_a_notification_share_the_next() {
        let (announcer, sent) = (Announcer::default(), RefCell::new(Vec::new()));
        let (finish_first, first_is_sent) = oneshot::channel::<()>();
        let note = async |name| sent.borrow_mut().push(name);
        let mut calls = [
            announcer.announce(first_is_sent.then(|_| note("first"))).boxed_local(),
            announcer.announce(note("second")).boxed_local(),
            announcer.announce(note("third")).boxed_local(),
        ];
        assert!(calls.iter_mut().all(|call| call.now_or_never().is_none()));
        drop(finish_first);
        assert!(calls.iter_mut().all(|call| call.now_or_never().is_some()));
        assert_eq!(*sent.borrow(), ["first", "second"]);
    }

    #[test]
    fn a_notification_that_timed_out_does_not_count_as_sent() {
        let (announcer, sent) = (Announcer::default(), RefCell::new(Vec::new()));
        let note = async |name| sent.borrow_mut().push(name);
        let (finish_first, first_is_sent) = oneshot::channel::<()>();
        let mut first = announcer.announce(first_is_sent).boxed_local();
        let mut stuck = announcer.announce(pending::<()>()).boxed_local();
        let mut last = announcer.announce(note("last")).boxed_local();
        for call in [&mut first, &mut stuck, &mut last] {
            assert!(call.now_or_never().is_none());
        }
        drop(finish_first);
        assert!(first.now_or_never().is_some());
        // It starts to send for itself and for `last`, and is then dropped.
        assert!(stuck.now_or_never().is_none());
        assert!(last.now_or_never().is_some());
        assert_eq!(*sent.borrow(), ["last"]);
    }
}
