//! Reads and drops whatever a handler leaves of a request's body.
//!
//! Most clients read the response only after sending the whole request. If the connection closed
//! before that, they would show a connection error, or a proxy its 502, instead of our refusal.

use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::body::{Body, BodyDataStream, Bytes, HttpBody};
use axum::extract::Request;
use axum::http::header;
use futures_util::{Stream, StreamExt};
use tokio::time::timeout;

const MAX_DRAINED_BYTES: usize = 64 << 20;
const MAX_DRAIN_TIME: Duration = Duration::from_secs(120);
const MAX_STALL: Duration = Duration::from_secs(5);

pub async fn when_dropped(request: Request) -> Request {
    if request.body().is_end_stream() {
        return request;
    }
    let is_arriving = !request.headers().contains_key(header::EXPECT);
    request.map(|body| {
        Body::from_stream(DrainedOnDrop { rest: Some(body.into_data_stream()), is_arriving })
    })
}

struct DrainedOnDrop {
    /// `None` once the body has ended or failed.
    rest: Option<BodyDataStream>,
    /// With `Expect: 100-continue`, the client sends nothing until we begin to read.
    is_arriving: bool,
}

impl Stream for DrainedOnDrop {
    type Item = Result<Bytes, axum::Error>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        self.is_arriving = true;
        let Some(rest) = &mut self.rest else { return Poll::Ready(None) };
        let chunk = ready!(rest.poll_next_unpin(context));
        if !matches!(chunk, Some(Ok(_))) {
            self.rest = None;
        }
        Poll::Ready(chunk)
    }
}

impl Drop for DrainedOnDrop {
    fn drop(&mut self) {
        if self.is_arriving
            && let Some(rest) = self.rest.take()
        {
            tokio::spawn(timeout(MAX_DRAIN_TIME, drain(rest)));
        }
    }
}

async fn drain(mut rest: BodyDataStream) {
    let mut bytes = 0;
    while bytes < MAX_DRAINED_BYTES
        && let Ok(Some(Ok(chunk))) = timeout(MAX_STALL, rest.next()).await
    {
        bytes += chunk.len();
    }
}
