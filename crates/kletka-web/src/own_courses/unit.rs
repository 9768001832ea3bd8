//! The form of one unit: its lesson, pictures and problems.

use askama::Template;
use axum::extract::Path;
use kletka_archive::ProblemEntry;
use kletka_archive::courses::{CourseId, MAX_PICTURE_BYTES, UnitDraft, UnitEdit};
use kletka_problem::Locale;

use super::UNIT_BYTES;
use super::texts::Typed;
use crate::authoring::sent_files;
use crate::download::encoded_path;
use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, redirect};
use crate::page::{Page, form_html};
use crate::upload::UncheckedUpload;

/// Separates a problem's slug from its title in the list of problems. The title is not read back.
const TITLE_SEPARATOR: char = '—';

#[derive(Template)]
#[template(path = "own_courses/unit.html")]
struct UnitForm<'a> {
    page: &'a Page,
    id: &'a CourseId,
    slug: &'a str,
    typed: &'a Typed,
    /// `None` if the unit cannot be opened any more, and the form only keeps what was typed.
    draft: Option<&'a UnitDraft>,
    refusal: Option<&'a Refusal>,
}

impl UnitForm<'_> {
    /// The page's language first.
    fn locales(&self) -> [&'static str; 2] {
        [self.page.locale, self.page.other_locale()].map(Locale::code)
    }

    fn value(&self, name: &str, locale: &str) -> &str {
        self.typed.get(&format!("{name}_{locale}"))
    }

    fn line(&self, problem: &ProblemEntry) -> String {
        problem_line(self.page, problem)
    }

    fn picture_link(&self, name: &str) -> String {
        format!("/courses/{}/units/{}/files/{}", self.id, self.slug, encoded_path(name))
    }

    fn markup(&self, picture: &str) -> String {
        format!("![]({})", picture.replace(' ', "%20"))
    }
}

fn problem_line(page: &Page, problem: &ProblemEntry) -> String {
    format!("{} {TITLE_SEPARATOR} {}", problem.slug, page.text(&problem.title))
}

/// The slugs and numbers in a typed list.
fn problem_names(list: &str) -> Vec<String> {
    let lists = list.lines().filter_map(|line| line.split(TITLE_SEPARATOR).next());
    let names = lists.flat_map(|it| it.split(|c: char| c.is_whitespace() || ",;№#".contains(c)));
    names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

pub async fn show(page: Page, Path((id, slug)): Path<(String, String)>) -> Reply {
    let (page, id, slug) = (&page, &CourseId::from(&*id), &slug);
    let draft = page.archive.unit_draft(&page.viewer, id, slug).await?;
    let mut typed = Typed::default();
    typed.set("base", &draft.base);
    typed.set_localized("title", &draft.unit.title);
    typed.set_localized("lesson", &draft.unit.lesson);
    let lines = draft.problems.iter().map(|problem| problem_line(page, problem) + "\n");
    typed.set("problems", lines.collect::<String>());
    form_html(&UnitForm { page, id, slug, typed: &typed, draft: Some(&draft), refusal: None }, None)
}

pub async fn save(
    page: Page,
    Path((id, slug)): Path<(String, String)>,
    UncheckedUpload { upload, refusal }: UncheckedUpload,
) -> Reply {
    let (page, id, slug) = (&page, &CourseId::from(&*id), &slug);
    let mut typed: Typed = upload.form()?;
    let list = format!("{}\n{}", typed.get("problems").trim_end(), typed.get("added"));
    let edit = UnitEdit {
        base: typed.get("base").to_owned(),
        title: typed.localized("title"),
        lesson: typed.localized("lesson"),
        problems: problem_names(&list),
        new_pictures: sent_files(&upload, &["pictures"]),
        removed_pictures: typed.ticked("remove"),
    };
    let refusal = match refusal {
        Some(refusal) => refusal,
        None => match page.archive.change_unit(&page.viewer, id, slug, edit).await {
            Ok(()) => return redirect(&format!("/own-courses/{id}/units/{slug}?done=saved")),
            Err(error) => error.into(),
        },
    };
    let draft = page.archive.unit_draft(&page.viewer, id, slug).await.ok();
    typed.set("problems", list.trim_start());
    // The teacher has now been told of the other change, so saving again replaces it.
    if let Some(draft) = draft.as_ref().filter(|_| refusal.message.code == "course-unit-changed") {
        typed.set("base", &draft.base);
    }
    let refusal = Some(&refusal);
    form_html(&UnitForm { page, id, slug, typed: &typed, draft: draft.as_ref(), refusal }, refusal)
}

pub async fn delete(
    page: Page,
    Path((id, slug)): Path<(String, String)>,
    _: Posted<NoFields>,
) -> Reply {
    let id = CourseId::from(&*id);
    page.archive.delete_unit(&page.viewer, &id, &slug).await?;
    redirect(&format!("/own-courses/{id}?done=saved"))
}
