//! The page of a timed assignment's standings, and the stream that keeps it current.

use std::time::Duration;

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::school::{Assignment, Ranking};
use serde::Deserialize;

use super::heading::{Heading, Scope};
use super::{news, standings_table};
use crate::error::Reply;
use crate::live::{self, Snapshot};
use crate::page::{Page, html};

/// Lets a burst of verdicts be shown as one change.
const UPDATE_PAUSE: Duration = Duration::from_secs(1);

#[derive(Template)]
#[template(path = "school/standings.html")]
struct Standings<'a> {
    page: &'a Page,
    /// For a teacher.
    heading: Option<Heading<'a>>,
    /// As the viewer may see it: without problems for one who has yet to start.
    assignment: &'a Assignment,
    is_upsolving: bool,
    is_running: bool,
    /// `table` and `news` are HTML.
    table: String,
    news: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct View {
    upsolving: bool,
}

/// True while any class or any pupil with a window of their own still has time.
pub(super) fn is_running(ranking: &Ranking) -> bool {
    let sheet = &ranking.sheet;
    let windows = sheet.assignment.handouts.iter().map(|handout| handout.window);
    windows.chain(sheet.lines.iter().map(|line| line.window)).any(|window| !window.is_over())
}

pub async fn show(page: Page, Path(id): Path<String>, Query(view): Query<View>) -> Reply {
    let (archive, viewer, id) = (&page.archive, &page.viewer, id.parse()?);
    let ranking = archive.ranking(viewer, id).await?;
    let table = standings_table::render(&page, &ranking, view.upsolving)?;
    let (assignment, news) = if viewer.is_staff() {
        (archive.assignment(viewer, id).await?, String::new())
    } else {
        let news = news::block(&page, id, news::Length::Brief).await?;
        (archive.own_sheet(viewer, id).await?.assignment, news)
    };
    let mut heading = None;
    if viewer.is_staff() {
        heading = Some(Heading::new(&page, &assignment, &Scope::default(), "/standings")?);
    }
    let (is_upsolving, is_running) = (view.upsolving, is_running(&ranking));
    html(&Standings {
        page: &page,
        heading,
        assignment: &assignment,
        is_upsolving,
        is_running,
        table,
        news,
    })
}

pub async fn events(page: Page, Path(id): Path<String>, Query(view): Query<View>) -> Reply {
    let (id, is_upsolving) = (id.parse()?, view.upsolving);
    page.archive.ranking(&page.viewer, id).await?;
    Ok(live::events(page.archive.changes(), move || {
        let page = page.clone();
        async move {
            tokio::time::sleep(UPDATE_PAUSE).await;
            let ranking = page.archive.ranking(&page.viewer, id).await?;
            // After the end, a frozen cell or a verdict that is still to come can change the table.
            let mut cells = ranking.sheet.lines.iter().flat_map(|line| &line.cells);
            let is_last =
                !is_upsolving && !is_running(&ranking) && !cells.any(|it| it.is_undecided);
            Ok(Snapshot { html: standings_table::render(&page, &ranking, is_upsolving)?, is_last })
        }
    }))
}
