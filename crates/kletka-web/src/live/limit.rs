//! Limits how many live streams are open, since each holds a connection for as long as its page is
//! shown. A page that is refused one reloads itself every few seconds instead.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::Body;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::middleware::Next;
use futures_util::StreamExt;
use kletka_archive::PersonId;
use kletka_kit::Message;
use parking_lot::Mutex;

use crate::error::{Refusal, Reply};
use crate::page::Page;

/// Only visible tabs keep a stream open, so this is enough for a classroom that shares one account.
const MAX_PER_ACCOUNT: usize = 32;
const RETRY_AFTER: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct OpenStreams {
    max_total: usize,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    total: usize,
    /// Guests share `None`.
    by_account: HashMap<Option<PersonId>, usize>,
}

/// Counts as an open stream until it is dropped.
struct Permit {
    streams: OpenStreams,
    account: Option<PersonId>,
}

impl OpenStreams {
    /// A quarter of the connections is left for ordinary pages.
    pub fn within(max_connections: usize) -> Self {
        Self { max_total: max_connections - max_connections / 4, counts: Arc::default() }
    }

    fn admit(&self, account: Option<PersonId>) -> Result<Permit, Refusal> {
        let refusal = |status, message| Refusal { status, message, retry_after: Some(RETRY_AFTER) };
        let mut counts = self.counts.lock();
        if counts.by_account.get(&account).is_some_and(|&open| open >= MAX_PER_ACCOUNT) {
            let message = Message::new("web-error-own-live-pages").with("count", MAX_PER_ACCOUNT);
            return Err(refusal(StatusCode::TOO_MANY_REQUESTS, message));
        }
        if counts.total >= self.max_total {
            let message = Message::new("web-error-all-live-pages");
            return Err(refusal(StatusCode::SERVICE_UNAVAILABLE, message));
        }
        counts.total += 1;
        *counts.by_account.entry(account).or_default() += 1;
        Ok(Permit { streams: self.clone(), account })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.streams.counts.lock();
        counts.total -= 1;
        counts.by_account.entry(self.account).and_modify(|open| *open -= 1);
    }
}

/// Runs before the handler, so a refused stream causes no queries and no rendering.
pub async fn limit(
    page: Page,
    Extension(streams): Extension<OpenStreams>,
    request: Request,
    next: Next,
) -> Reply {
    let permit = streams.admit(page.viewer.person().map(|person| person.id))?;
    let response = next.run(request).await;
    if response.status() != StatusCode::OK {
        return Ok(response);
    }
    // The closure owns the permit, which is thus released when the stream ends or the client
    // leaves.
    let hold_permit = move |_: &_| {
        let _held = &permit;
    };
    Ok(response.map(|body| Body::from_stream(body.into_data_stream().inspect(hold_permit))))
}
