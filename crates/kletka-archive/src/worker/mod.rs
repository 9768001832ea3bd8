//! Takes jobs from the queue and does them, a few at a time.
//!
//! A worker has a number of slots for short jobs. Verifying a teacher's problem can take minutes,
//! so one verification runs beside those and never holds up a pupil's verdict.

mod contact;
mod failed_test;
mod job;
mod judging;
mod postponed;
mod presence;
mod program;
mod variant;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use futures_util::future::{BoxFuture, join};
use parking_lot::Mutex;
use tokio::task::JoinSet;
use tokio::time::sleep;

use contact::Contact;
pub use judging::{Attempt, Judging, LocalJudge};
pub(crate) use judging::{judge_failure, out_of_descriptors};
use postponed::Postponed;
use presence::Presence;

use crate::archive::bad_folder;
use crate::error::DISK_FULL;
use crate::queue::{Job, LEASE, Subject, Wanted};
use crate::{Archive, Result, off_thread};

const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(LEASE.as_secs() / 5);
/// The heartbeat interval until the self-tests end, so that their results are published quickly.
const STARTUP_HEARTBEAT_INTERVAL: Duration = Duration::from_millis(500);
/// How long a job in a language that no worker has waits for one to appear.
const STRANDED_AFTER: Duration = Duration::from_secs(2 * 60);
const CACHE_SWEEP_INTERVAL: Duration = Duration::from_secs(24 * 60 * 60);

/// Cheap to clone.
#[derive(Clone)]
pub struct Worker {
    archive: Archive,
    judging: Arc<dyn Judging>,
    slots: usize,
    name: Arc<str>,
    presence: Arc<Presence>,
    /// The jobs that this worker has claimed, by token.
    held: Arc<Mutex<HashMap<String, HeldJob>>>,
    postponed: Arc<Postponed>,
}

struct HeldJob {
    job_id: i64,
    is_explanation: bool,
    stop: Arc<AtomicBool>,
}

impl Worker {
    /// Announces the worker's languages and frees the jobs of this machine's dead workers.
    pub async fn register(
        archive: &Archive,
        judging: Arc<dyn Judging>,
        slots: usize,
    ) -> Result<Self> {
        let data = archive.data_folder();
        let host = std::fs::read_to_string("/proc/sys/kernel/hostname").unwrap_or_default();
        let worker = Self {
            archive: archive.clone(),
            judging,
            slots,
            name: format!("{}:{}", host.trim(), std::process::id()).into(),
            presence: Arc::new(Presence::new(data).map_err(|cause| bad_folder(data, &cause))?),
            held: Arc::default(),
            postponed: Arc::default(),
        };
        match worker.send_heartbeat().await {
            // Start even on a full disk, so the site stays readable. A later heartbeat registers
            // it.
            Err(error) if error.message.code != DISK_FULL => Err(error),
            _ => Ok(worker),
        }
    }

    /// How many jobs it does at once.
    pub fn slots(&self) -> usize {
        self.slots
    }

    /// Works until [`Archive::stop`], and then finishes the verdicts that it has begun.
    pub fn work(self) -> BoxFuture<'static, ()> {
        Box::pin(async move {
            tokio::select! {
                _ = join(self.take_jobs(), self.take_verifications()) => {}
                () = self.send_heartbeats() => {}
                () = self.sweep_cache() => {}
            }
            if self.archive.retire_worker(&self.presence.id).await.is_ok() {
                self.presence.remove();
            }
        })
    }

    async fn take_jobs(&self) {
        let mut changes = self.archive.changes();
        let mut tasks = JoinSet::new();
        while !self.archive.is_stopping() {
            let languages = self.languages();
            if tasks.len() < self.slots {
                let except = self.postponed.ids();
                let wanted = Wanted::InLanguages { languages: &languages, except: &except };
                // A failure is in the log already, and the next round tries again.
                if let Ok(Some(job)) = self.archive.claim(&self.presence.id, wanted).await {
                    tasks.spawn(self.run_with_lease(job));
                    continue;
                }
            } else {
                self.interrupt_explanation_if_needed(&languages).await;
            }
            tokio::select! {
                Some(_) = tasks.join_next() => {}
                _ = changes.next_at_once() => {}
            }
        }
        for held in self.held.lock().values() {
            held.stop.store(true, Ordering::Relaxed);
        }
        while tasks.join_next().await.is_some() {}
    }

    async fn take_verifications(&self) {
        let mut changes = self.archive.changes();
        while self.judging.local().is_some() && !self.archive.is_stopping() {
            let wanted = Wanted::Verification { except: &self.postponed.ids() };
            // A failure is in the log already, and the next round tries again.
            if let Ok(Some(job)) = self.archive.claim(&self.presence.id, wanted).await {
                self.run_with_lease(job).await;
            } else {
                changes.next().await;
            }
        }
    }

    /// Deletes the cached files that have long been unused, once a day.
    async fn sweep_cache(&self) {
        loop {
            let blobs = self.archive.blobs();
            // A panic is in the log already, and tomorrow's sweep tries again.
            let _ = off_thread(move || blobs.sweep_cache()).await;
            sleep(CACHE_SWEEP_INTERVAL).await;
        }
    }

    /// Heartbeats renew the job's lease until the returned future ends.
    fn run_with_lease(&self, job: Job) -> impl Future<Output = ()> + use<> {
        let stop = Arc::<AtomicBool>::default();
        let is_explanation = job
            .task
            .as_program()
            .is_some_and(|it| matches!(it.subject, Subject::Explain(_) | Subject::Locate(_)));
        self.held.lock().insert(
            job.token.clone(),
            HeldJob { job_id: job.id, is_explanation, stop: stop.clone() },
        );
        let (worker, token) = (self.clone(), job.token.clone());
        async move {
            // Run it in a separate task, so that lease renewal stops even if the job panics.
            let _ = tokio::spawn(worker.clone().perform(job, stop)).await;
            worker.held.lock().remove(&token);
        }
    }

    /// Interrupts one explanation if it has to yield to a verdict.
    async fn interrupt_explanation_if_needed(&self, languages: &[String]) {
        let explanations = self
            .held
            .lock()
            .values()
            .filter(|it| it.is_explanation)
            .map(|it| (it.job_id, it.stop.clone()))
            .collect::<Vec<_>>();
        if explanations.is_empty()
            || explanations.iter().any(|(_, stop)| stop.load(Ordering::Relaxed))
            || !self.archive.fresh_job_waits(languages).await.unwrap_or(false)
        {
            return;
        }
        for (job_id, stop) in explanations {
            if self.archive.explanation_must_yield(job_id, languages).await.unwrap_or(false) {
                return stop.store(true, Ordering::Relaxed);
            }
        }
    }

    async fn send_heartbeats(&self) {
        let mut contact = Contact::default();
        let mut is_reported_ready = false;
        loop {
            sleep(if is_reported_ready { HEARTBEAT_INTERVAL } else { STARTUP_HEARTBEAT_INTERVAL })
                .await;
            let Ok(is_ready) = self.send_heartbeat().await else { continue };
            is_reported_ready = is_ready;
            // Workers that start or come back together get time to register first.
            if contact.renew(SystemTime::now()) > STRANDED_AFTER {
                let _ = self.end_stranded_jobs(STRANDED_AFTER).await;
            }
        }
    }

    /// Sends one heartbeat. Returns whether the self-tests have finished.
    async fn send_heartbeat(&self) -> Result<bool> {
        let tokens: Vec<String> = self.held.lock().keys().cloned().collect();
        if !tokens.is_empty() {
            let renewed = self.archive.renew(&tokens).await?;
            for token in tokens.iter().filter(|token| !renewed.contains(token)) {
                self.held
                    .lock()
                    .get(token)
                    .inspect(|held| held.stop.store(true, Ordering::Relaxed));
            }
        }
        let offer = self.judging.offer();
        self.archive.report_worker(&self.presence.id, &self.name, self.slots, &offer).await?;
        for dead in Presence::of_dead_workers(self.archive.data_folder()) {
            self.archive.retire_worker(&dead.id).await?;
            dead.remove();
        }
        Ok(offer.ready)
    }

    fn languages(&self) -> Vec<String> {
        self.judging.offer().languages.into_iter().map(|language| language.id).collect()
    }
}
