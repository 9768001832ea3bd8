//! Accepts HTTP connections, and never holds more than a given number of them.
//!
//! Each takes a file descriptor, whether or not it asks for anything. When all places are taken, a
//! new connection gets that of the one that has been idle longest, so idle ones lock nobody out.
//! Browsers open a new connection by themselves when they find theirs closed.

use std::collections::HashMap;
use std::convert::Infallible;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::serve::Listener;
use http_body_util::BodyExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use kletka_archive::{Archive, descriptors};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{self, AbortHandle, JoinSet};

/// Each connection also has buffers, so memory sets a limit too.
const MOST_CONNECTIONS: usize = 10_000;
/// The site answers even where the limit of open files leaves nothing beyond the reserve.
const FEWEST_CONNECTIONS: usize = 16;
/// Its socket, and the file that it downloads or uploads.
const DESCRIPTORS_PER_CONNECTION: usize = 2;
/// Time for a new connection to send its request before it can lose its place.
const IDLE_GRACE: Duration = Duration::from_millis(500);
/// If no connection is idle, a request that has lasted this long can lose its place too.
const BUSY_GRACE: Duration = Duration::from_secs(10);
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(50);

/// How many connections fit beside judging in so many slots.
pub fn capacity(slots: usize) -> usize {
    let fitting = descriptors::beyond_reserve(slots) / DESCRIPTORS_PER_CONNECTION;
    if fitting < FEWEST_CONNECTIONS {
        tracing::warn!("the limit of open files is too low for this site; raise `ulimit -n`");
    }
    fitting.clamp(FEWEST_CONNECTIONS, MOST_CONNECTIONS)
}

/// Goes on until the archive is stopped and the requests under way are answered.
pub async fn serve(mut listener: TcpListener, router: Router, capacity: usize, archive: &Archive) {
    let mut connections = Connections::default();
    let accepting = async {
        loop {
            // Unlike tokio's own method, this one waits out errors.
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
        let task = self.tasks.spawn(answer(stream, router, activity.clone(), archive));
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
                && state.has_had_its_grace()
            {
                task.abort();
            }
            let next_to_end = self.tasks.join_next_with_id();
            if let Ok(Some(ended)) = tokio::time::timeout(LOOK_AGAIN_AFTER, next_to_end).await {
                self.forget(ended);
            }
        }
    }

    fn forget(&mut self, ended: Result<(task::Id, ()), task::JoinError>) {
        self.open.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
    }
}

/// The least is the first to lose its place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    IdleSince(Instant),
    BusySince(Instant),
}

impl State {
    fn has_had_its_grace(self) -> bool {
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
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn set(&self, state: State) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = state;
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

async fn answer(stream: TcpStream, router: Router, activity: Activity, archive: Archive) {
    // Without this, a reply that is written in two parts waits 40 ms between them.
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |request| {
        let under_way = activity.begin_request();
        let response = router.call(request);
        async move {
            // The closure owns `under_way`, so a download or a live stream counts to its end.
            let hold_to_the_end = move |error| {
                let _held = &under_way;
                error
            };
            Ok::<_, Infallible>(response.await?.map(|body| body.map_err(hold_to_the_end)))
        }
    });
    let connection = http1::Builder::new().serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection);
    // An error here is the visitor's: a broken connection, or something that is not HTTP.
    tokio::select! {
        _ = connection.as_mut() => return,
        () = archive.stopped() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}
