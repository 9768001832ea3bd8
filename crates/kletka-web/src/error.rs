//! The handlers' error type. The `frame` middleware turns it into an error page.

use std::time::Duration;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use kletka_archive::ErrorKind;
use kletka_kit::Message;

/// What a handler returns.
pub type Reply = Result<Response, Refusal>;

#[derive(Clone, Debug)]
pub struct Refusal {
    pub status: StatusCode,
    pub message: Message,
    pub retry_after: Option<Duration>,
}

impl Refusal {
    pub fn new(status: StatusCode, message: Message) -> Self {
        Self { status, message, retry_after: None }
    }

    pub fn invalid(message: Message) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    /// A refusal with the generic message for this status.
    pub fn of(status: StatusCode) -> Self {
        let message = match status {
            StatusCode::UNAUTHORIZED => Message::new("web-error-log-in"),
            StatusCode::NOT_FOUND => Message::new("web-error-not-found"),
            StatusCode::METHOD_NOT_ALLOWED => Message::new("web-error-method"),
            StatusCode::PAYLOAD_TOO_LARGE => Message::new("web-error-too-large"),
            _ if status.is_client_error() => Message::new("web-error-bad-request"),
            _ => Message::new("web-error-internal"),
        };
        Self::new(status, message)
    }

    /// Sets this refusal's status and `Retry-After` on a page that already shows its message, such
    /// as a rejected form.
    pub fn apply_to(&self, mut page: Response) -> Response {
        *page.status_mut() = self.status;
        if let Some(wait) = self.retry_after {
            // Rounded up, or a client that obeys would come back too early.
            let seconds = wait.as_secs_f64().ceil().max(1.0) as u64;
            page.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from(seconds));
        }
        page
    }
}

pub fn status(kind: ErrorKind) -> StatusCode {
    match kind {
        ErrorKind::Invalid => StatusCode::BAD_REQUEST,
        ErrorKind::Unauthenticated => StatusCode::UNAUTHORIZED,
        ErrorKind::Forbidden => StatusCode::FORBIDDEN,
        ErrorKind::NotFound => StatusCode::NOT_FOUND,
        ErrorKind::Conflict => StatusCode::CONFLICT,
        ErrorKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorKind::TooMany => StatusCode::TOO_MANY_REQUESTS,
        ErrorKind::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        ErrorKind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

impl From<kletka_archive::Error> for Refusal {
    fn from(error: kletka_archive::Error) -> Self {
        let status = status(error.kind);
        Self { status, message: error.message, retry_after: error.retry_after }
    }
}

impl From<askama::Error> for Refusal {
    fn from(error: askama::Error) -> Self {
        tracing::error!(%error, "a template failed");
        Self::of(StatusCode::INTERNAL_SERVER_ERROR)
    }
}

impl From<tokio::task::JoinError> for Refusal {
    fn from(error: tokio::task::JoinError) -> Self {
        tracing::error!(%error, "a page's task failed");
        Self::of(StatusCode::INTERNAL_SERVER_ERROR)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, axum::Extension(self)).into_response()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_is_rounded_up_to_whole_seconds() {
        for (milliseconds, seconds) in [(0, "1"), (1900, "2"), (2000, "2")] {
            let retry_after = Some(Duration::from_millis(milliseconds));
            let refusal = Refusal { retry_after, ..Refusal::of(StatusCode::TOO_MANY_REQUESTS) };
            let page = refusal.apply_to(Response::default());
            assert_eq!(page.headers()[header::RETRY_AFTER], seconds);
        }
    }
}
