//! Sandbox slots, started when needed and kept for the next run.
//!
//! A slot is built for one toolchain's *view* (the paths visible in the sandbox) and holds one
//! [`Shelf`]. More slots may be idle than may run, so that a program and its checker can each keep
//! their own.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use kletka_kit::Message;
use kletka_sandbox::{self as sandbox, File, Level, Outcome, Run, Slot};
use parking_lot::{Condvar, Mutex};

use crate::Error;
use crate::interference::retry_if_interrupted;

const IDLE_SLOTS_PER_RUNNING: usize = 3;

/// The read-only files of a run.
#[derive(Default)]
pub struct Shelf {
    /// 0 is the empty shelf.
    id: u64,
    files: Vec<File>,
}

impl Shelf {
    pub fn new(files: Vec<File>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), files }
    }

    pub fn files(&self) -> &[File] {
        &self.files
    }
}

pub struct Pool {
    level: Level,
    hidden: Vec<PathBuf>,
    /// How many programs may run at once.
    capacity: usize,
    running: Mutex<usize>,
    turn_ended: Condvar,
    last_turn_ended_at: Mutex<Instant>,
    /// The least recently used comes first.
    idle: Mutex<Vec<PooledSlot>>,
    /// Threads that are working through a submission's tests, or the inputs of its explanation.
    test_threads: AtomicUsize,
}

struct PooledSlot {
    slot: Slot,
    view: Vec<PathBuf>,
    shelf_id: u64,
}

impl PooledSlot {
    fn start(level: Level, view: &[PathBuf], hidden: &[PathBuf]) -> Result<Self, sandbox::Error> {
        let readable = view.iter().filter(|path| path.exists()).cloned().collect();
        let slot = Slot::start(level, &sandbox::Settings { readable, hidden: hidden.to_vec() })?;
        Ok(Self { slot, view: view.to_vec(), shelf_id: 0 })
    }
}

/// A permit to use one core, released on drop.
pub struct Turn<'a>(&'a Pool);

/// Counts a thread among those that are running tests, until it is dropped.
pub struct TestThread<'a>(&'a Pool);

impl Pool {
    pub fn at_best_level(
        levels: &[Level],
        hidden: Vec<PathBuf>,
        capacity: usize,
        first_view: &[PathBuf],
    ) -> Result<Self, Error> {
        let mut refusals = Vec::new();
        for &level in levels {
            match PooledSlot::start(level, first_view, &hidden) {
                Ok(first) => {
                    return Ok(Self {
                        level,
                        hidden,
                        capacity,
                        running: Mutex::new(0),
                        turn_ended: Condvar::new(),
                        last_turn_ended_at: Mutex::new(Instant::now()),
                        idle: Mutex::new(vec![first]),
                        test_threads: AtomicUsize::new(0),
                    });
                }
                Err(error @ sandbox::Error::Unavailable { .. }) => refusals.push(error.to_string()),
                Err(error) => return Err(error.into()),
            }
        }
        let message = match levels {
            [level] => Message::new("judge-level-refused").with("level", level.code()),
            _ => Message::new("judge-no-isolation")
                .with("remedy", crate::distribution::how_to_allow_namespaces()),
        };
        Err(Error::NoIsolation(message.with("detail", refusals.join("; "))))
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    pub fn run(
        &self,
        view: &[PathBuf],
        shelf: &Shelf,
        run: &Run,
    ) -> Result<Outcome, sandbox::Error> {
        let turn = self.wait_for_turn();
        let run_once = || {
            let idle = self.take_idle(view, shelf, &|slot| slot.is_warm_for(run));
            turn.in_slot(idle, view, shelf, |slot| slot.run(run))
        };
        // Whatever killed this slot may have killed the idle ones too, so drop them before a retry.
        retry_if_interrupted(run.role, |outcome| vec![outcome], || self.drop_idle_slots(), run_once)
    }

    /// Runs `work`, which uses one core, while starting a slot on an idle core for the next run.
    pub fn with_slot_starting<T>(&self, view: &[PathBuf], work: impl FnOnce() -> T) -> T {
        let has_enough = self.idle.lock().len() >= self.capacity;
        if has_enough || self.capacity == 1 || *self.running.lock() > 0 {
            return work();
        }
        thread::scope(|scope| {
            // Ignore errors: the same error will be reported when a slot is actually needed.
            scope.spawn(|| {
                PooledSlot::start(self.level, view, &self.hidden).map(|it| self.put_idle(it))
            });
            work()
        })
    }

    /// How long no program has been running.
    pub fn idle_time(&self) -> Duration {
        let is_busy = *self.running.lock() > 0;
        if is_busy { Duration::ZERO } else { self.last_turn_ended_at.lock().elapsed() }
    }

    pub fn drop_idle_slots(&self) {
        let idle = std::mem::take(&mut *self.idle.lock());
        Slot::end_together(idle.into_iter().map(|it| it.slot).collect());
    }

    pub fn wait_for_turn(&self) -> Turn<'_> {
        let mut running = self.running.lock();
        self.turn_ended.wait_while(&mut running, |count| *count >= self.capacity);
        *running += 1;
        Turn(self)
    }

    /// Registers a submission's main test thread, whether or not a slot is free.
    pub fn register_thread(&self) -> TestThread<'_> {
        self.test_threads.fetch_add(1, Ordering::Relaxed);
        TestThread(self)
    }

    /// Registers an extra test thread, but only if it takes no slot from another submission.
    pub fn register_thread_if_idle(&self) -> Option<TestThread<'_>> {
        let registration = self.register_thread();
        let is_idle = self.test_threads.load(Ordering::Relaxed) <= self.capacity
            && *self.running.lock() < self.capacity;
        is_idle.then_some(registration)
    }

    fn take_idle(
        &self,
        view: &[PathBuf],
        shelf: &Shelf,
        is_warm: &dyn Fn(&Slot) -> bool,
    ) -> Option<PooledSlot> {
        let mut idle = self.idle.lock();
        let with_same_view = || idle.iter().enumerate().filter(|(_, it)| it.view == view);
        let with_same_shelf = || with_same_view().filter(|(_, it)| it.shelf_id == shelf.id);
        // A slot is *warm* if Python is already started in it. Reuse a cold one that holds another
        // program's files only when many slots are idle.
        let has_many_idle = idle.len() >= self.capacity * (IDLE_SLOTS_PER_RUNNING - 1);
        // Prefer a warm slot: replacing its files is far quicker than starting Python.
        let (index, _) = with_same_shelf()
            .rfind(|(_, it)| is_warm(&it.slot))
            .or_else(|| with_same_view().find(|(_, it)| is_warm(&it.slot)))
            .or_else(|| with_same_shelf().next_back())
            .or_else(|| with_same_view().find(|(_, it)| has_many_idle || it.shelf_id == 0))?;
        Some(idle.remove(index))
    }

    fn put_idle(&self, pooled: PooledSlot) {
        let mut idle = self.idle.lock();
        idle.push(pooled);
        let oldest = (idle.len() > self.capacity * IDLE_SLOTS_PER_RUNNING).then(|| idle.remove(0));
        // Release the lock first, since shutting down a slot is slow.
        drop(idle);
        drop(oldest);
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.drop_idle_slots();
    }
}

impl Turn<'_> {
    /// Runs `work` in a slot that holds only the files of `shelf`.
    pub fn with_slot<T>(
        &self,
        view: &[PathBuf],
        shelf: &Shelf,
        work: impl FnOnce(&mut Slot) -> Result<T, sandbox::Error>,
    ) -> Result<T, sandbox::Error> {
        self.in_slot(self.0.take_idle(view, shelf, &|_| false), view, shelf, work)
    }

    fn in_slot<T>(
        &self,
        idle: Option<PooledSlot>,
        view: &[PathBuf],
        shelf: &Shelf,
        work: impl FnOnce(&mut Slot) -> Result<T, sandbox::Error>,
    ) -> Result<T, sandbox::Error> {
        let pool = self.0;
        let mut pooled = match idle {
            Some(pooled) => pooled,
            None => PooledSlot::start(pool.level, view, &pool.hidden)?,
        };
        if pooled.shelf_id != shelf.id {
            pooled.slot.stock(&shelf.files)?;
            pooled.shelf_id = shelf.id;
        }
        let result = work(&mut pooled.slot)?;
        pool.put_idle(pooled);
        Ok(result)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        *self.0.last_turn_ended_at.lock() = Instant::now();
        *self.0.running.lock() -= 1;
        self.0.turn_ended.notify_one();
    }
}

impl Drop for TestThread<'_> {
    fn drop(&mut self) {
        self.0.test_threads.fetch_sub(1, Ordering::Relaxed);
    }
}
