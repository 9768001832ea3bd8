//! Creating an assignment, starting its clock, and reading its standings.

use axum::Json;
use axum::body::Body;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use kletka_archive::school::{Allowed, Format, Plan, Terms, Window, YEARS};
use kletka_kit::Message;
use kletka_problem::text;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::body;
use super::caller::Caller;
use crate::error::{Refusal, Reply};

const MAX_CLASSES: usize = 1000;

#[cfg_attr(test, derive(utoipa::ToSchema))]
struct NewAssignment {
    title: String,
    /// `homework`, `points`, `icpc` or `exam`. Only homework allows hints, editorials and
    /// counterexamples.
    kind: String,
    /// Slugs, in order.
    problems: Vec<String>,
    /// The names of the caller's current classes.
    classes: Vec<String>,
    /// Now, if there is none.
    #[cfg_attr(test, schema(format = DateTime))]
    opens: Option<String>,
    /// Only homework can do without one. A whole minute lasts to its end.
    #[cfg_attr(test, schema(format = DateTime))]
    deadline: Option<String>,
    /// Each participant starts their own clock, and has this long.
    duration_minutes: Option<u32>,
    /// Participants' standings hide this much of the end, until the jury lifts the freeze.
    freeze_minutes: Option<u32>,
    /// True, if there is none.
    public_standings: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
struct CreatedAssignment {
    id: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct OwnTime {
    #[cfg_attr(test, schema(format = DateTime))]
    opens: String,
    /// The first moment that is late.
    #[cfg_attr(test, schema(required, format = DateTime))]
    ends: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Standings {
    /// The best first.
    rows: Vec<StandingsRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
struct StandingsRow {
    name: String,
    /// Null for one who has not started or is disqualified.
    #[cfg_attr(test, schema(required))]
    place: Option<usize>,
    /// The points, or under ICPC rules the problems solved.
    score: f64,
    /// 0 except under ICPC rules.
    penalty_minutes: i64,
    /// The class, or a guest's school.
    class: String,
    disqualified: bool,
}

/// Give an assignment
#[cfg_attr(test, utoipa::path(post, path = "/api/v1/assignments", request_body = NewAssignment,
    security(("token" = [])),
    responses((status = 201, description = "It is given", body = CreatedAssignment))))]
pub async fn create_assignment(caller: Caller, headers: HeaderMap, body: Body) -> Reply {
    let bytes = body::read(&headers, body).await?;
    let viewer = caller.known_viewer().await?;
    let own_classes = caller.archive.classes(&viewer).await?;
    let new = NewAssignment::parse(&bytes).map_err(Refusal::invalid)?;
    let window = new.window().map_err(Refusal::invalid)?;
    let mut classes = Vec::new();
    for name in &new.classes {
        let mut found = own_classes.iter().filter(|it| !it.archived && it.is_named(name));
        let refusal = match (found.next(), found.next()) {
            (Some(class), None) => {
                classes.push((class.id, window));
                continue;
            }
            (None, _) => Message::new("api-no-class"),
            (Some(_), Some(_)) => Message::new("api-ambiguous-class"),
        };
        return Err(Refusal::invalid(refusal.quoting("name", name)));
    }
    let format: Format = new.kind.parse()?;
    let terms = Terms {
        title: new.title,
        format,
        allowed: if format.is_timed() { Allowed::NONE } else { Allowed::ALL },
        public_standings: new.public_standings.unwrap_or(true),
        duration_minutes: new.duration_minutes,
        freeze_minutes: new.freeze_minutes,
        ..Terms::default()
    };
    let plan = Plan { terms, problems: new.problems, classes, ..Plan::default() };
    let id = caller.archive.give_assignment(&viewer, &plan).await?.to_string();
    Ok((StatusCode::CREATED, Json(CreatedAssignment { id })).into_response())
}

/// Start the caller's clock
#[cfg_attr(test, utoipa::path(post, path = "/api/v1/assignments/{id}/start", security(("token" = [])),
    params(("id" = String, Path)),
    responses((status = 200, description = "Their time, which a second call does not change", body = OwnTime))))]
pub async fn start_assignment(
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<OwnTime>, Refusal> {
    let viewer = caller.known_viewer().await?;
    let window = caller.archive.start_assignment(&viewer, id.parse()?).await?;
    let ends = window.ends_at().map(|at| at.to_string());
    Ok(Json(OwnTime { opens: window.opens_at.to_string(), ends }))
}

/// Read the standings
#[cfg_attr(test, utoipa::path(get, path = "/api/v1/assignments/{id}/standings", security(("token" = [])),
    params(("id" = String, Path)),
    responses((status = 200, description = "Every participant", body = Standings))))]
pub async fn get_standings(
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Standings>, Refusal> {
    let viewer = caller.known_viewer().await?;
    let ranking = caller.archive.ranking(&viewer, id.parse()?).await?;
    let rows = ranking.places.iter().map(|place| {
        let line = &ranking.sheet.lines[place.line];
        StandingsRow {
            name: line.pupil.name.clone(),
            place: place.rank,
            score: place.score,
            penalty_minutes: place.penalty_minutes,
            class: line.origin().to_owned(),
            disqualified: line.disqualification.is_some(),
        }
    });
    Ok(Json(Standings { rows: rows.collect() }))
}

impl NewAssignment {
    /// Parses field by field, so that an error can name the field, in the caller's language.
    fn parse(bytes: &[u8]) -> Result<Self, Message> {
        let json = serde_json::from_slice(text::without_marks(bytes)).map_err(|error| {
            Message::new("api-bad-json").with("line", error.line()).with("column", error.column())
        })?;
        let Value::Object(mut fields) = json else { return Err(bad_field("title")) };
        let fields = &mut fields;
        let new = Self {
            title: take(fields, "title")?,
            kind: take(fields, "kind")?,
            problems: take(fields, "problems")?,
            classes: take(fields, "classes")?,
            opens: take(fields, "opens")?,
            deadline: take(fields, "deadline")?,
            duration_minutes: take(fields, "duration_minutes")?,
            freeze_minutes: take(fields, "freeze_minutes")?,
            public_standings: take(fields, "public_standings")?,
        };
        if new.classes.len() > MAX_CLASSES { Err(bad_field("classes")) } else { Ok(new) }
    }

    fn window(&self) -> Result<Window, Message> {
        let time = |name: &str, typed: &Option<String>| {
            let refusal = || Message::new("api-bad-time").with("name", name);
            let parse = |typed: &String| typed.parse::<Timestamp>().ok().filter(is_plausible);
            typed.as_ref().map(|typed| parse(typed).ok_or_else(refusal)).transpose()
        };
        Ok(Window {
            opens_at: time("opens", &self.opens)?.unwrap_or_else(Timestamp::now),
            due_at: time("deadline", &self.deadline)?.map(Window::deadline_for),
        })
    }
}

/// The same years as a form accepts.
fn is_plausible(at: &Timestamp) -> bool {
    YEARS.contains(&TimeZone::UTC.to_datetime(*at).year())
}

fn bad_field(name: &str) -> Message {
    Message::new("api-bad-field").with("name", name)
}

/// A field that is absent is read as null.
fn take<T: DeserializeOwned>(fields: &mut Map<String, Value>, name: &str) -> Result<T, Message> {
    serde_json::from_value(fields.remove(name).unwrap_or_default()).map_err(|_| bad_field(name))
}
