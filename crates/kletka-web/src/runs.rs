//! Waits for a worker to run a program that is not being submitted.

use std::time::Duration;

use axum::http::StatusCode;
use kletka_archive::{NewRun, RunId, RunOutcome};
use kletka_kit::Message;

use crate::error::Refusal;
use crate::page::Page;

/// How long to wait for a run. The request occupies one of the browser's few connections meanwhile.
const RUN_TIMEOUT: Duration = Duration::from_secs(90);

/// Queues a run and waits for it.
pub async fn outcome_of(page: &Page, new: NewRun) -> Result<RunOutcome, Refusal> {
    wait_for(page, page.archive.start_run(&page.viewer, new).await?).await
}

pub async fn wait_for(page: &Page, id: RunId) -> Result<RunOutcome, Refusal> {
    let (archive, viewer) = (&page.archive, &page.viewer);
    let mut changes = archive.changes_until_result();
    let deadline = tokio::time::Instant::now() + RUN_TIMEOUT;
    loop {
        if let Some(outcome) = archive.run(viewer, id).await?.outcome {
            return Ok(outcome);
        }
        if tokio::time::timeout_at(deadline, changes.next()).await != Ok(true) {
            let message = Message::new("web-run-busy");
            return Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, message));
        }
    }
}
