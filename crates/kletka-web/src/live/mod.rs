//! Server-sent events that keep part of a page up to date. `live.js` is the client.

mod limit;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use kletka_archive::Changes;
use tokio::sync::mpsc;

pub use self::limit::{OpenStreams, limit};
use crate::error::Refusal;

pub struct Snapshot {
    pub html: String,
    /// This is the final state: no more updates will follow.
    pub is_last: bool,
}

/// Sends a `result` event with the HTML as a JSON string whenever the HTML changes, and an `end`
/// event after the final snapshot.
pub fn events<TakeSnapshot, Pending>(changes: Changes, take_snapshot: TakeSnapshot) -> Response
where
    TakeSnapshot: Fn() -> Pending + Send + 'static,
    Pending: Future<Output = Result<Snapshot, Refusal>> + Send + 'static,
{
    let (sender, mut receiver) = mpsc::channel(1);
    tokio::spawn(async move {
        // On an error the stream closes without `end`, so the browser reconnects.
        tokio::select! {
            _ = send_updates(changes, take_snapshot, &sender) => {}
            () = sender.closed() => {}
        }
    });
    let events = stream::poll_fn(move |context| {
        receiver.poll_recv(context).map(|event| event.map(Ok::<_, axum::Error>))
    });
    let unbuffered = [("x-accel-buffering", "no")];
    (unbuffered, Sse::new(events).keep_alive(KeepAlive::default())).into_response()
}

async fn send_updates<Pending: Future<Output = Result<Snapshot, Refusal>>>(
    mut changes: Changes,
    take_snapshot: impl Fn() -> Pending,
    sender: &mpsc::Sender<Event>,
) -> Option<()> {
    let mut last_html = String::new();
    loop {
        let pending = take_snapshot();
        let Snapshot { html, is_last } = pending.await.ok()?;
        if html != last_html {
            sender.send(Event::default().event("result").json_data(&html).ok()?).await.ok()?;
            last_html = html;
        }
        if is_last {
            return sender.send(Event::default().event("end").data("end")).await.ok();
        }
        if !changes.next().await {
            return None;
        }
    }
}
