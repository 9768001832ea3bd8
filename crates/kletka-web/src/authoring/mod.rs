//! Making, importing and editing problems.

mod description;
mod downloads;
mod editor;
mod list;
mod overview;
mod rejudge;

use askama::Template;
use kletka_archive::ProblemPage;
use kletka_archive::authoring::{Authored, Section, SentFile};
use kletka_problem::{Kind, MAX_PACKAGE_BYTES};

use crate::areas::Link;
use crate::error::Refusal;
use crate::page::Page;
use crate::routes::{Route, get, post, post_up_to, upload};
use crate::upload::{Upload, UploadedFile};
use crate::words::Phrase;

const UPLOAD_BYTES: usize = MAX_PACKAGE_BYTES as usize;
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

pub fn links(page: &Page) -> Vec<Link> {
    page.viewer
        .is_staff()
        .then(|| Link::new("/authoring", page.t("authoring-menu")))
        .into_iter()
        .collect()
}

#[derive(Template)]
#[template(path = "authoring/block.html")]
struct Block<'a> {
    page: &'a Page,
    slug: &'a str,
    is_code: bool,
    authored: Option<Authored>,
}

/// HTML for the staff's row of links and buttons on the problem page.
pub async fn problem_block(page: &Page, shown: &ProblemPage) -> Result<String, Refusal> {
    if !page.viewer.is_staff() {
        return Ok(String::new());
    }
    let slug = &shown.entry.slug;
    let authored = page.archive.find_authored(&page.viewer, slug).await?;
    Ok(Block { page, slug, is_code: shown.entry.kind == Kind::Code, authored }.render()?)
}

impl Page {
    /// The phrase `authoring-KIND-CODE`, which names one value of a fixed set, such as a form
    /// field.
    fn term(&self, kind: &str, code: &str) -> Phrase {
        self.t(&format!("authoring-{kind}-{}", code.replace('_', "-")))
    }
}

/// The address of a problem's overview.
fn home(slug: &str) -> String {
    format!("/authoring/problems/{slug}")
}

fn sections(authored: &Authored) -> Vec<&'static str> {
    Section::ALL
        .into_iter()
        .filter(|section| section.is_for(authored.kind))
        .map(Section::code)
        .collect()
}

fn sent_files(upload: &Upload, fields: &[&str]) -> Vec<SentFile> {
    let of_field = |field: &&str| {
        let file = |it: &UploadedFile| SentFile {
            field: (*field).to_owned(),
            name: it.name.clone(),
            path: it.path.clone(),
        };
        upload.files(field).map(file).collect::<Vec<_>>()
    };
    fields.iter().flat_map(of_field).collect()
}
