//! Moves work that blocks, or takes long, off the threads that answer requests.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::task::{JoinError, JoinHandle};

/// Starts `work` at once on a thread that may block. It runs to its end even if nobody awaits the
/// result, and the error means that it panicked.
pub fn off_thread<T, Work>(work: Work) -> impl Future<Output = Result<T, JoinError>> + use<T, Work>
where
    T: Send + 'static,
    Work: FnOnce() -> T + Send + 'static,
{
    let result = Arc::new(Mutex::new(None));
    let result_slot = result.clone();
    let task = start(Box::new(move || *result_slot.lock() = Some(work())));
    async move {
        task.await?;
        Ok(result.lock().take().expect("work that has ended has left its result"))
    }
}

/// Not generic, so that tokio's code for a task is compiled once and not for every caller.
fn start(work: Box<dyn FnOnce() + Send>) -> JoinHandle<()> {
    tokio::task::spawn_blocking(work)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn gives_the_result_or_the_panic() {
        assert_eq!(off_thread(|| 2 + 2).await.unwrap(), 4);
        assert!(off_thread(|| panic!("on purpose")).await.is_err_and(|error| error.is_panic()));
    }

    #[tokio::test]
    async fn works_without_being_awaited() {
        let (sender, receiver) = tokio::sync::oneshot::channel();
        drop(off_thread(move || sender.send("done")));
        assert_eq!(receiver.await, Ok("done"));
    }
}
