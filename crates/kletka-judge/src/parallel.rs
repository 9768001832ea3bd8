//! Small helpers for work on several threads.

use std::sync::mpsc;
use std::thread;

use parking_lot::Mutex;

/// Does the jobs on `threads` threads, starting them in order, and hands each result to
/// `on_result` on the calling thread. An error from there leaves the remaining jobs undone.
pub fn for_each<Job, Done: Send, E>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
    on_result: impl FnMut(Done) -> Result<(), E>,
) -> Result<(), E> {
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads {
            let (sender, next, work) = (sender.clone(), &next, &work);
            scope.spawn(move || while next().is_some_and(|job| sender.send(work(job)).is_ok()) {});
        }
        drop(sender);
        results.into_iter().try_for_each(on_result)
    })
}

/// The results in the order of the items. The calling thread is one of the `threads`.
pub fn map<'a, T: Sync, R: Send>(
    threads: usize,
    items: &'a [T],
    work: impl Fn(&'a T) -> R + Sync,
) -> Vec<R> {
    let results: Vec<Mutex<Option<R>>> = items.iter().map(|_| Mutex::default()).collect();
    for_each_index(threads, items.len(), &|index| {
        *results[index].lock() = Some(work(&items[index]));
    });
    results.iter().filter_map(|result| result.lock().take()).collect()
}

/// Not generic, so that the code for threads is compiled once.
fn for_each_index(threads: usize, count: usize, work: &(dyn Fn(usize) + Sync)) {
    let indices = Mutex::new(0..count);
    let next = || indices.lock().next();
    let work_through = || std::iter::from_fn(next).for_each(work);
    thread::scope(|scope| {
        for _ in 1..threads.min(count) {
            scope.spawn(work_through);
        }
        work_through();
    });
}
