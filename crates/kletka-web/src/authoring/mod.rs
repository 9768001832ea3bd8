//! Making, importing and editing problems.

mod controls;
mod description;
mod downloads;
mod editor;
mod list;
mod navigation;
mod overview;
mod rejudge;
mod uploads;

use askama::Template;
use kletka_archive::ProblemPage;
use kletka_archive::authoring::Authored;
use kletka_problem::Kind;
pub use uploads::sent_files;

use self::uploads::UPLOAD_BYTES;
use crate::error::Refusal;
use crate::page::Page;
use crate::route::{Route, get, post, post_up_to, upload};
use crate::words::Phrase;

const PREVIEW_BYTES: usize = 2 << 20;

pub fn routes() -> Vec<Route> {
    vec![
        get("/authoring", list::show),
        post("/authoring", list::create),
        get("/authoring/import", list::import_form),
        upload(UPLOAD_BYTES, "/authoring/import", list::import),
        get("/authoring/problems/{slug}", overview::show),
        post("/authoring/problems/{slug}/verify", overview::verify),
        post("/authoring/problems/{slug}/hide", overview::hide),
        post("/authoring/problems/{slug}/restore", overview::restore),
        post("/authoring/problems/{slug}/owner", overview::set_owner),
        post("/authoring/problems/{slug}/delete", overview::delete),
        get("/authoring/problems/{slug}/edit/{section}", editor::show),
        upload(UPLOAD_BYTES, "/authoring/problems/{slug}/edit/{section}", editor::save),
        post_up_to(PREVIEW_BYTES, "/authoring/problems/{slug}/preview", editor::preview),
        get("/authoring/problems/{slug}/files/{*path}", downloads::file),
        get("/problems/{slug}/export", downloads::formats),
        get("/problems/{slug}/export/{format}", downloads::export),
        get("/problems/{slug}/rejudge", rejudge::show),
        post("/problems/{slug}/rejudge", rejudge::start),
        post("/problems/{slug}/rejudge/apply", rejudge::apply),
        post("/problems/{slug}/rejudge/cancel", rejudge::cancel),
    ]
}

#[derive(Template)]
#[template(path = "authoring/block.html")]
struct Block<'a> {
    page: &'a Page,
    slug: &'a str,
    is_code: bool,
    authored: Option<Authored>,
    /// Whether pupils may see the tests that they fail. `None` if the viewer cannot change that.
    shows_tests: Option<bool>,
}

/// HTML for the staff's row of links and buttons on the problem page.
pub async fn problem_block(page: &Page, shown: &ProblemPage) -> Result<String, Refusal> {
    if !page.viewer.is_staff() {
        return Ok(String::new());
    }
    let slug = &shown.entry.slug;
    let authored = page.archive.find_authored(&page.viewer, slug).await?;
    let is_code = shown.entry.kind == Kind::Code;
    let may_change = is_code && authored.as_ref().is_none_or(|authored| authored.may_edit);
    let shows_tests = may_change.then_some(page.archive.shows_tests(slug).await?);
    Ok(Block { page, slug, is_code, authored, shows_tests }.render()?)
}

impl Page {
    /// The phrase `authoring-KIND-CODE`, which names one value of a fixed set, such as a form
    /// field.
    fn term(&self, kind: &str, code: &str) -> Phrase {
        self.t(&format!("authoring-{kind}-{}", code.replace('_', "-")))
    }
}
