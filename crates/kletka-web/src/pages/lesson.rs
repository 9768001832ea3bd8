//! A unit's lesson, with its problems beside it.

use askama::Template;
use axum::extract::Path;
use kletka_archive::courses::{CourseId, LessonPage, UnitProgress};
use kletka_render::markdown::{self, Context};

use crate::download::{encoded_path, picture_or_download};
use crate::error::Reply;
use crate::page::{Page, html};

#[derive(Template)]
#[template(path = "lesson.html")]
struct LessonView<'a> {
    page: &'a Page,
    lesson: &'a LessonPage,
    unit: &'a UnitProgress,
    following: Option<&'a UnitProgress>,
    /// HTML.
    text: String,
}

pub async fn built_in(page: Page, Path(unit): Path<String>) -> Reply {
    render(&page, &page.archive.course_of_unit(&unit)?, &unit).await
}

pub async fn show(page: Page, Path((course, unit)): Path<(String, String)>) -> Reply {
    render(&page, &course.as_str().into(), &unit).await
}

async fn render(page: &Page, course: &CourseId, unit: &str) -> Reply {
    let lesson = page.archive.lesson(&page.viewer, course, unit).await?;
    let (locale, library) = (page.locale, page.archive.library());
    let (text, pictures) = (lesson.text.text(locale).to_owned(), lesson.pictures.clone());
    let folder = format!("/courses/{course}/units/{unit}/files/");
    let render = move || {
        let images = |name: &str| {
            pictures.iter().any(|known| known == name).then(|| folder.clone() + &encoded_path(name))
        };
        markdown::html(&text, &Context::new(locale).library(library).images(&images))
    };
    html(&LessonView {
        page,
        lesson: &lesson,
        unit: lesson.unit(),
        following: lesson.course.units.get(lesson.index + 1),
        text: tokio::task::spawn_blocking(render).await?,
    })
}

pub async fn picture(
    page: Page,
    Path((course, unit, name)): Path<(String, String, String)>,
) -> Reply {
    let course = course.as_str().into();
    let bytes = page.archive.lesson_picture(&page.viewer, &course, &unit, &name).await?;
    Ok(picture_or_download(&name, bytes.into()))
}
