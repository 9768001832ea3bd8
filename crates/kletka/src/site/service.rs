//! What `serve` and `worker` share: starting to judge, and running until a signal.

use std::io;

use kletka_archive::{Archive, LocalJudge, Worker, descriptors};
use kletka_judge::Judge;
use kletka_kit::Message;
use kletka_problem::Locale;
use tokio::signal::unix::{Signal, SignalKind, signal};

use super::{refusal, runtime};
use crate::display::Screen;
use crate::failure::{Failure, Outcome, Status};
use crate::output;
use crate::settings::Settings;

/// More workers would only share the same cores, and each holds a sandbox.
pub const MAX_WORKERS: i64 = 256;

pub fn run(service: impl AsyncFnOnce(Signals) -> Outcome) -> Outcome {
    kletka_judge::keep_heaps_small();
    let runtime = runtime("info")?;
    descriptors::raise_limit();
    let outcome = runtime.block_on(async { service(Signals::catch()?).await });
    // After a second signal, do not wait for judging to finish. Its jobs stay in the queue.
    runtime.shutdown_background();
    outcome
}

/// `slots` is how many programs to judge at once. By default the judge picks it for this machine.
pub async fn register_worker(
    archive: &Archive,
    slots: Option<usize>,
    settings: &Settings,
) -> Result<Worker, Failure> {
    let judge =
        Judge::new(kletka_judge::Settings { slots, ..settings.for_judge(settings.languages()) });
    let judge =
        judge.map_err(|error| Failure::of_judge(error).and(Message::new("site-see-doctor")))?;
    let slots = judge.slots();
    Worker::register(archive, LocalJudge::start(judge), slots).await.map_err(refusal)
}

/// The requests to stop: SIGTERM, and Ctrl+C.
pub struct Signals {
    terminate: Signal,
    interrupt: Signal,
}

impl Signals {
    fn catch() -> io::Result<Self> {
        let terminate = signal(SignalKind::terminate())?;
        Ok(Self { terminate, interrupt: signal(SignalKind::interrupt())? })
    }

    async fn next(&mut self) {
        tokio::select! {
            _ = self.terminate.recv() => {}
            _ = self.interrupt.recv() => {}
        }
    }

    /// Runs `work`, which ends once the archive is stopped. The first signal stops the archive,
    /// and the second gives up waiting.
    pub async fn drain(
        mut self,
        archive: &Archive,
        work: impl Future<Output = ()>,
        locale: Locale,
    ) -> Status {
        let second_signal = async {
            self.next().await;
            archive.stop();
            output::log(&Screen::new(locale).sentence("", &Message::new("site-stopping")));
            self.next().await;
        };
        let work = async {
            work.await;
            archive.close().await;
        };
        tokio::select! {
            () = second_signal => {}
            () = work => {}
        }
        Status::Success
    }
}
