//! A form sent twice by a double click is handled once, and both requests get the same response.
//!
//! Each rendering of a form has a unique `once` field, so equal bodies mean the same click. The
//! browser cancels the first request, so the handler runs in a separate task that outlives it.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{FromRequest, Request, State};
use axum::http::{Response, StatusCode, header};
use axum::middleware::Next;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use parking_lot::Mutex;

use super::request;
use crate::error::{Refusal, Reply};

const REMEMBER_FOR: Duration = Duration::from_secs(5);

/// `None` if the handler panicked.
type SharedReply = Shared<BoxFuture<'static, Option<Response<Bytes>>>>;

#[derive(Clone, Default)]
pub struct Recent {
    /// Forms hold passwords, so only their keyed hashes are kept.
    hasher: RandomState,
    replies: Arc<Mutex<HashMap<u64, SharedReply>>>,
}

impl Recent {
    fn start(&self, key: u64, request: Request, next: Next) -> SharedReply {
        let task = tokio::spawn(async move {
            let (parts, body) = next.run(request).await.into_parts();
            Some(Response::from_parts(parts, to_bytes(body, usize::MAX).await.ok()?))
        });
        let reply = task.map(|joined| joined.ok().flatten()).boxed().shared();
        let (recent, awaited) = (self.clone(), reply.clone());
        tokio::spawn(async move {
            // Remember only successes. A rejected form changed nothing, and a retry may succeed.
            if awaited.await.is_some_and(|reply| reply.status().as_u16() < 400) {
                tokio::time::sleep(REMEMBER_FOR).await;
            }
            recent.replies.lock().remove(&key);
        });
        reply
    }
}

pub async fn once(State(recent): State<Recent>, request: Request, next: Next) -> Reply {
    let content_type = request::header(request.headers(), header::CONTENT_TYPE.as_str());
    if !content_type.is_some_and(|it| it.starts_with("application/x-www-form-urlencoded")) {
        return Ok(next.run(request).await);
    }
    let (parts, body) = request.into_parts();
    let body = Bytes::from_request(Request::from_parts(parts.clone(), body), &()).await;
    let body = body.map_err(|rejection| Refusal::of(rejection.status()))?;
    let has_once_field = body.split(|&byte| byte == b'&').any(|field| field.starts_with(b"once="));
    let key = recent.hasher.hash_one((&parts.uri, parts.headers.get(header::COOKIE), &body));
    let request = Request::from_parts(parts, Body::from(body));
    if !has_once_field {
        return Ok(next.run(request).await);
    }
    let reply = recent
        .replies
        .lock()
        .entry(key)
        .or_insert_with(|| recent.start(key, request, next))
        .clone();
    let reply = reply.await.ok_or(Refusal::of(StatusCode::INTERNAL_SERVER_ERROR))?;
    Ok(reply.map(Body::from))
}
