//! Styles and scripts. All are served from one URL folder named after their combined hash, so
//! browsers can cache them for ever and the scripts can import each other by relative name.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use kletka_render::{highlight, markdown, svg};

/// The files of a folder of `browser` by name, as the build script lists them.
type Folder = &'static [(&'static str, &'static [u8])];

const SCRIPTS: Folder = include!(concat!(env!("OUT_DIR"), "/scripts.rs"));
const STYLES: Folder = include!(concat!(env!("OUT_DIR"), "/styles.rs"));

/// The code editor's script. Empty if the build could not bundle it.
const EDITOR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/editor.js"));

struct Assets {
    version: String,
    files: BTreeMap<&'static str, Cow<'static, [u8]>>,
}

static ASSETS: LazyLock<Assets> = LazyLock::new(|| {
    let mut styles = [svg::STYLESHEET, markdown::STYLESHEET, highlight::STYLESHEET].concat();
    for (_, data) in STYLES {
        styles.push_str(&String::from_utf8_lossy(data));
    }
    let mut files: BTreeMap<&str, Cow<[u8]>> =
        SCRIPTS.iter().map(|&(name, data)| (name, data.into())).collect();
    files.insert("site.css", styles.into_bytes().into());
    files.insert("favicon.svg", include_bytes!("../browser/favicon.svg").into());
    files.insert("editor.js", EDITOR.into());
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    Assets { version: format!("{:016x}", hasher.finish()), files }
});

pub fn url(name: &str) -> String {
    format!("/assets/{}/{name}", ASSETS.version)
}

pub fn editor_url() -> Option<String> {
    (!EDITOR.is_empty()).then(|| url("editor.js"))
}

pub async fn serve(Path((version, name)): Path<(String, String)>) -> Response {
    let Some(data) = ASSETS.files.get(name.as_str()) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let content_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    // A page opened before an upgrade asks for the old version. It gets the current file, which
    // must not be cached under the old URL.
    let caching =
        if version == ASSETS.version { "public, max-age=31536000, immutable" } else { "no-store" };
    ([(header::CONTENT_TYPE, content_type), (header::CACHE_CONTROL, caching)], &data[..])
        .into_response()
}
