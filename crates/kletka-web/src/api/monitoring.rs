//! The health check and the Prometheus metrics.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use kletka_archive::QueueState;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::registry::{Registry, Unit};
use serde::Serialize;

use super::caller::Caller;
use crate::error::{Refusal, Reply};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Health {
    /// Always `ok`.
    status: &'static str,
}

/// Check that the site and its database answer
#[cfg_attr(test, utoipa::path(get, path = "/healthz",
    responses((status = 200, description = "They do", body = Health))))]
pub async fn get_health(caller: Caller) -> Result<Json<Health>, Refusal> {
    caller.archive.check_health().await?;
    Ok(Json(Health { status: "ok" }))
}

/// Read the state of the queue and the workers, as an administrator
#[cfg_attr(test, utoipa::path(get, path = "/metrics", security(("token" = [])),
    responses((status = 200, description = "For Prometheus", body = String,
        content_type = "application/openmetrics-text"))))]
pub async fn get_metrics(caller: Caller) -> Reply {
    let queue = caller.archive.queue_state(&caller.known_viewer().await?).await?;
    let mut text = String::new();
    encode(&mut text, &gauges(&queue))
        .map_err(|_| Refusal::of(StatusCode::INTERNAL_SERVER_ERROR))?;
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], text).into_response())
}

/// The values come from the database, so all servers of one site report the same numbers.
fn gauges(queue: &QueueState) -> Registry {
    let mut registry = Registry::with_prefix("kletka");
    let slots: usize = queue.workers.iter().map(|worker| worker.slots).sum();
    let verdicts = queue.recent.as_ref().map_or(0, |recent| recent.count);
    for (name, help, count) in [
        ("queue_waiting", "Jobs that wait for a worker", queue.waiting),
        ("queue_running", "Jobs that are being judged", queue.running),
        ("recent_verdicts", "Verdicts given in the last five minutes", verdicts as u64),
        ("workers", "Worker processes that are alive", queue.workers.len() as u64),
        ("worker_slots", "Jobs that the workers can judge at once", slots as u64),
    ] {
        registry.register(name, help, ConstGauge::new(count as i64));
    }
    let mut waits =
        vec![("queue_longest_wait", "The age of the oldest waiting job", queue.longest_wait)];
    if let Some(recent) = &queue.recent {
        waits.push(("verdict_wait_median", "From sending to a recent verdict", recent.median));
        waits.push(("verdict_wait_p95", "The same, at the 95th percentile", recent.p95));
    }
    for (name, help, wait) in waits {
        registry.register_with_unit(name, help, Unit::Seconds, ConstGauge::new(wait.as_secs_f64()));
    }
    let by_language = Family::<[(&str, String); 1], Gauge>::default();
    for language in queue.workers.iter().flat_map(|worker| &worker.languages) {
        by_language.get_or_create(&[("language", language.clone())]).inc();
    }
    registry.register("language_workers", "Workers that judge a language", by_language);
    registry
}
