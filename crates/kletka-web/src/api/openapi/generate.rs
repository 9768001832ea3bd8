//! Makes `openapi.json`, and fails if the stored one was different.

use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Ref, ResponseBuilder};

use super::*;
use crate::api::failure::{self, Failure};
use crate::api::{assignments, monitoring, problems, submissions};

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

fn described() -> openapi::OpenApi {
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
    description
}

#[test]
fn the_stored_document_describes_the_code() {
    let current = described().to_pretty_json().unwrap() + "\n";
    if current != DOCUMENT {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/api/openapi/openapi.json");
        std::fs::write(path, current).unwrap();
        panic!("{path} was out of date and is rewritten: check that it only adds to the API");
    }
}
