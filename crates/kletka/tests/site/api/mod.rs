//! The JSON API.

mod assignments;
mod catalogue;
mod client;
mod service;
mod submissions;

pub use self::client::Client;
use crate::access::{Cast, Names, Row};

/// These are called with the role's token, and their data is JSON.
#[rustfmt::skip]
pub const ACCESS: &[Row] = &[
    ("GET /healthz", "", [200; 5]),
    ("GET /metrics", "", [401, 403, 403, 403, 200]),
    ("GET /api/v1/openapi.json", "", [200; 5]),
    ("GET /api/v1/problems", "", [200; 5]),
    ("GET /api/v1/problems/{slug}", "", [200; 5]),
    ("POST /api/v1/submissions", r#"{"problem": "cities", "language": "python", "source": "print(2)"}"#, [401, 201, 201, 201, 201]),
    ("GET /api/v1/submissions/{id}", "", [401, 404, 200, 200, 200]),
    ("POST /api/v1/assignments", r#"{"title": "T", "kind": "homework", "problems": ["mirror"], "classes": ["Club"]}"#, [401, 403, 403, 201, 201]),
    ("POST /api/v1/assignments/{id}/start", "", [401, 404, 200, 403, 403]),
    ("GET /api/v1/assignments/{id}/standings", "", [401, 404, 200, 200, 200]),
];

pub fn prepare(cast: &Cast) -> Names {
    let teacher = Client::of(&cast.site.kletka, &cast.site.server, "olga");
    let id =
        teacher.create_assignment(&assignments::contest(&["Club"])).is(201).json()["id"].take();
    vec![("/assignments/{id}", format!("/assignments/{}", id.as_str().unwrap()))]
}

/// Every route of the API, as `ACCESS` must name it.
pub fn routes(cast: &Cast) -> Vec<String> {
    let openapi = Client::guest(&cast.site.server).json("/api/v1/openapi.json");
    let mut routes = Vec::new();
    for (path, methods) in openapi["paths"].as_object().unwrap() {
        let methods = methods.as_object().unwrap().keys();
        routes.extend(methods.map(|method| format!("{} {path}", method.to_uppercase())));
    }
    routes
}
