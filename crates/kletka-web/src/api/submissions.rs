//! Creating a submission and reading its result.

use axum::Json;
use axum::body::Body;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use kletka_archive::{Program, Work};
use kletka_kit::Message;
use kletka_problem::text;
use kletka_render::ReportView;
use serde::Serialize;
use serde_json::{Map, Value};

use super::body;
use super::caller::Caller;
use crate::error::{Refusal, Reply};

const MAX_KEY_CHARS: usize = 255;

/// It has exactly one of `source`, `source_base64` and `answer`.
#[cfg_attr(test, derive(utoipa::ToSchema))]
struct NewSubmission {
    /// A slug or a catalogue number.
    problem: String,
    /// If there is none, it follows from `filename`.
    language: Option<String>,
    /// Up to 256 KiB.
    source: Option<String>,
    /// The bytes of a file in any encoding.
    source_base64: Option<String>,
    filename: Option<String>,
    /// For a problem of the kind `answer`.
    answer: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
struct Created {
    id: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Submission {
    id: String,
    /// The slug.
    problem: String,
    /// Null for a typed answer.
    #[cfg_attr(test, schema(required))]
    language: Option<String>,
    #[cfg_attr(test, schema(format = DateTime))]
    created_at: String,
    /// `queued`, `running`, or `done` as soon as the verdict is known. During an exam a pupil gets
    /// `sealed` in place of `done`, until it is over.
    status: &'static str,
    /// In the queue, from 1, while it is `queued`.
    #[cfg_attr(test, schema(required))]
    place: Option<usize>,
    /// Null until it is `done`.
    #[cfg_attr(test, schema(required))]
    report: Option<ReportView>,
    /// `pending` while an explanation may still come; then `done` or `none`.
    explanation_status: &'static str,
}

/// Send a program or an answer
#[cfg_attr(test, utoipa::path(post, path = "/api/v1/submissions", request_body = NewSubmission,
    security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header,
        description = "A repeated request with the same key gets the first one's id")),
    responses((status = 201, description = "It is safely stored", body = Created))))]
pub async fn submit(caller: Caller, headers: HeaderMap, body: Body) -> Reply {
    let bytes = body::read(&headers, body).await?;
    let viewer = caller.known_viewer().await?;
    let key = idempotency_key(&headers).map_err(Refusal::invalid)?;
    let new = NewSubmission::parse(&bytes).and_then(|new| new.with_key(key));
    let id = caller.archive.submit(&viewer, new.map_err(Refusal::invalid)?).await?.to_string();
    let location = [(header::LOCATION, format!("/api/v1/submissions/{id}"))];
    Ok((StatusCode::CREATED, location, Json(Created { id })).into_response())
}

/// Read a submission
#[cfg_attr(test, utoipa::path(get, path = "/api/v1/submissions/{id}", security(("token" = [])),
    params(("id" = String, Path)),
    responses((status = 200, description = "Its state and report", body = Submission))))]
pub async fn get_submission(
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Submission>, Refusal> {
    let viewer = caller.known_viewer().await?;
    let found = caller.archive.submission(&viewer, id.parse()?).await?;
    Ok(Json(Submission {
        id: found.entry.id.to_string(),
        problem: found.entry.problem_slug,
        language: found.entry.language,
        created_at: found.entry.created_at.to_string(),
        status: found.entry.status.code(),
        place: found.place,
        report: found.report.map(|report| ReportView::new(&report, caller.locale)),
        explanation_status: found.explanation_status.code(),
    }))
}

fn idempotency_key(headers: &HeaderMap) -> Result<Option<String>, Message> {
    let Some(given) = headers.get("idempotency-key") else { return Ok(None) };
    match given.to_str() {
        Ok(key) if (1..=MAX_KEY_CHARS).contains(&key.len()) => Ok(Some(key.to_owned())),
        _ => Err(Message::new("api-bad-key").with("most", MAX_KEY_CHARS)),
    }
}

impl NewSubmission {
    /// Parses field by field, so that an error can name the field, in the caller's language.
    fn parse(bytes: &[u8]) -> Result<Self, Message> {
        let json = serde_json::from_slice(text::without_marks(bytes)).map_err(|error| {
            Message::new("api-bad-json").with("line", error.line()).with("column", error.column())
        })?;
        let Value::Object(mut fields) = json else { return Err(Message::new("api-not-object")) };
        // The parser rounds a number that has too many digits, so that one has to be sent as text.
        let is_exact = |number: &Value| {
            let digits = number.to_string().bytes().filter(u8::is_ascii_digit).count();
            number.is_i64()
                || number.is_u64()
                || number.as_f64().is_some_and(|it| it.abs() < 1e15 && digits <= 15)
        };
        for name in ["problem", "answer"] {
            if let Some(number) = fields.get_mut(name).filter(|value| is_exact(value)) {
                *number = number.to_string().into();
            }
        }
        let mut field = |name| take_text(&mut fields, name);
        Ok(Self {
            problem: field("problem")?.ok_or_else(|| Message::new("api-no-problem"))?,
            language: field("language")?,
            source: field("source")?,
            source_base64: field("source_base64")?,
            filename: field("filename")?,
            answer: field("answer")?,
        })
    }

    fn with_key(self, key: Option<String>) -> Result<kletka_archive::NewSubmission, Message> {
        let Self { problem, language, filename, .. } = self;
        let program = |source| Work::Program(Program { language, filename, source });
        let work = match (self.source, self.source_base64, self.answer) {
            (Some(source), None, None) => program(source.into_bytes()),
            (None, Some(encoded), None) => program(decode_base64(encoded)?),
            (None, None, Some(answer)) => Work::Answer(answer),
            _ => return Err(Message::new("api-needs-one-work")),
        };
        Ok(kletka_archive::NewSubmission { problem, work, key })
    }
}

fn take_text(fields: &mut Map<String, Value>, name: &str) -> Result<Option<String>, Message> {
    match fields.remove(name) {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(text)) => Ok(Some(text)),
        Some(_) => Err(Message::new("api-not-text").with("name", name)),
    }
}

/// The `base64` command breaks its output into lines, and some libraries leave out the padding.
fn decode_base64(mut encoded: String) -> Result<Vec<u8>, Message> {
    encoded.retain(|sign| !sign.is_ascii_whitespace());
    let decoded = BASE64_STANDARD_NO_PAD.decode(encoded.trim_end_matches('='));
    decoded.map_err(|_| Message::new("api-bad-base64"))
}
