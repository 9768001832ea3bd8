//! The OpenAPI document, generated from the handlers and their response types.

use axum::Json;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Ref, ResponseBuilder};

use super::failure::{self, Failure};
use super::{assignments, monitoring, problems, submissions};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Kletka",
        version = "1",
        description = "A practice archive and judge for school \
        informatics. Texts follow `Accept-Language`: `ru` (the default) or `en`. Ids and cursors \
        are opaque. Clients must tolerate new fields and verdicts."
    ),
    paths(
        problems::list_problems,
        problems::get_problem,
        submissions::submit,
        submissions::get_submission,
        assignments::create_assignment,
        assignments::start_assignment,
        assignments::get_standings,
        get_openapi,
        monitoring::get_health,
        monitoring::get_metrics,
    ),
    components(schemas(Failure))
)]
struct Description;

/// Read this description
#[utoipa::path(get, path = "/api/v1/openapi.json",
    responses((status = 200, description = "OpenAPI 3.1", body = Object)))]
pub async fn get_openapi() -> Json<openapi::OpenApi> {
    let mut description = Description::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    let content = Content::new(Some(Ref::from_schema_name("Failure")));
    let failed = ResponseBuilder::new().description("Any failure");
    let failed = failed.content(failure::MEDIA_TYPE, content).build();
    for path in description.paths.paths.values_mut() {
        for operation in path.get.iter_mut().chain(&mut path.post) {
            operation.responses.responses.insert("default".to_owned(), failed.clone().into());
        }
    }
    Json(description)
}
