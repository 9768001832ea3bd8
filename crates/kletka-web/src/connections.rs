//! Accepts HTTP connections, up to a fixed number at a time.
//!
//! Every connection uses a file descriptor, even an idle one. At the limit, a new connection
//! replaces the one that has been idle longest, so idle connections cannot lock anybody out.
//! Browsers reconnect by themselves when theirs has been closed.

use std::collections::HashMap;
use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::serve::Listener;
use http_body_util::BodyExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use kletka_archive::{Archive, descriptors};
use parking_lot::Mutex;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{self, AbortHandle, JoinSet};

/// Each connection also has buffers, so memory sets a limit too.
const MAX_CONNECTIONS: usize = 10_000;
/// The minimum, used even if the open file limit leaves no descriptors beyond the reserve.
const MIN_CONNECTIONS: usize = 16;
/// One for the socket, and one for a file being downloaded or uploaded.
const DESCRIPTORS_PER_CONNECTION: usize = 2;
/// How long a new or idle connection has to send a request before it may be evicted.
const IDLE_GRACE: Duration = Duration::from_millis(500);
/// If no connection is idle, one whose request has lasted this long may be evicted too.
const BUSY_GRACE: Duration = Duration::from_secs(10);
const EVICTION_RETRY_INTERVAL: Duration = Duration::from_millis(50);

/// How many connections the open file limit allows, after the reserve for `slots` judging slots.
pub fn capacity(slots: usize) -> usize {
    let fitting = descriptors::beyond_reserve(slots) / DESCRIPTORS_PER_CONNECTION;
    if fitting < MIN_CONNECTIONS {
        tracing::warn!("the limit of open files is too low for this site; raise `ulimit -n`");
    }
    fitting.clamp(MIN_CONNECTIONS, MAX_CONNECTIONS)
}

/// Serves until shutdown ([`Archive::stopped`]), then finishes the requests under way.
pub async fn serve(mut listener: TcpListener, router: Router, capacity: usize, archive: &Archive) {
    let mut connections = Connections::default();
    let accepting = async {
        loop {
            // Unlike tokio's `accept`, axum's retries after an error.
            let (stream, _) = Listener::accept(&mut listener).await;
            connections.make_room(capacity).await;
            connections.add(stream, router.clone(), archive.clone());
        }
    };
    tokio::select! {
        () = archive.stopped() => {}
        () = accepting => {}
    }
    drop(listener);
    while connections.tasks.join_next().await.is_some() {}
}

#[derive(Default)]
struct Connections {
    tasks: JoinSet<()>,
    open: HashMap<task::Id, (AbortHandle, Activity)>,
}

impl Connections {
    fn add(&mut self, stream: TcpStream, router: Router, archive: Archive) {
        let activity = Activity(Arc::new(Mutex::new(State::IdleSince(Instant::now()))));
        let task = self.tasks.spawn(serve_connection(stream, router, activity.clone(), archive));
        self.open.insert(task.id(), (task, activity));
    }

    /// Returns once fewer than `capacity` connections are open.
    async fn make_room(&mut self, capacity: usize) {
        loop {
            while let Some(ended) = self.tasks.try_join_next_with_id() {
                self.forget(ended);
            }
            if self.tasks.len() < capacity {
                return;
            }
            let states = self.open.values().map(|(task, activity)| (activity.state(), task));
            if let Some((state, task)) = states.min_by_key(|&(state, _)| state)
                && state.may_be_evicted()
            {
                task.abort();
            }
            let next_to_end = self.tasks.join_next_with_id();
            if let Ok(Some(ended)) =
                tokio::time::timeout(EVICTION_RETRY_INTERVAL, next_to_end).await
            {
                self.forget(ended);
            }
        }
    }

    fn forget(&mut self, ended: Result<(task::Id, ()), task::JoinError>) {
        self.open.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
    }
}

/// Ordered for eviction: idle before busy, and then oldest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    IdleSince(Instant),
    BusySince(Instant),
}

impl State {
    fn may_be_evicted(self) -> bool {
        match self {
            Self::IdleSince(time) => time.elapsed() > IDLE_GRACE,
            Self::BusySince(time) => time.elapsed() > BUSY_GRACE,
        }
    }
}

/// What one connection is doing.
#[derive(Clone)]
struct Activity(Arc<Mutex<State>>);

/// Its connection is busy until this is dropped.
struct RequestUnderWay(Activity);

impl Activity {
    fn state(&self) -> State {
        *self.0.lock()
    }

    fn set(&self, state: State) {
        *self.0.lock() = state;
    }

    fn begin_request(&self) -> RequestUnderWay {
        self.set(State::BusySince(Instant::now()));
        RequestUnderWay(self.clone())
    }
}

impl Drop for RequestUnderWay {
    fn drop(&mut self) {
        self.0.set(State::IdleSince(Instant::now()));
    }
}

async fn serve_connection(stream: TcpStream, router: Router, activity: Activity, archive: Archive) {
    // Without this, a reply that is written in two parts waits 40 ms between them.
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |request| {
        let under_way = activity.begin_request();
        let response = router.call(request);
        async move {
            // The closure owns `under_way`, so the connection stays busy until the body is sent.
            let keep_busy = move |error| {
                let _held = &under_way;
                error
            };
            Ok::<_, Infallible>(response.await?.map(|body| body.map_err(keep_busy)))
        }
    });
    let connection = http1::Builder::new().serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection);
    // Errors here are the client's, such as a broken connection or invalid HTTP, and are ignored.
    tokio::select! {
        _ = connection.as_mut() => return,
        () = archive.stopped() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}
