//! The list of submissions: one's own, or everybody's for staff.

use askama::Template;
use axum::extract::Query;
use kletka_archive::{ProblemEntry, SubmissionId, SubmissionList, SubmissionQuery};
use serde::Deserialize;

use crate::error::Reply;
use crate::form::link;
use crate::page::{Page, html};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Filters {
    problem: String,
    everyone: String,
    before: String,
}

#[derive(Template)]
#[template(path = "history.html")]
struct History<'a> {
    page: &'a Page,
    filters: &'a Filters,
    everyone: bool,
    problem: Option<ProblemEntry>,
    list: SubmissionList,
}

impl History<'_> {
    fn link(&self, everyone: &str, before: &str) -> String {
        let problem = self.filters.problem.as_str();
        link("/submissions", &[("problem", problem), ("everyone", everyone), ("before", before)])
    }

    fn older_link(&self, before: &SubmissionId) -> String {
        self.link(&self.filters.everyone, &before.to_string())
    }
}

pub async fn list(page: Page, Query(filters): Query<Filters>) -> Reply {
    page.person()?;
    let (archive, viewer) = (&page.archive, &page.viewer);
    let problem = match filters.problem.as_str() {
        "" => None,
        slug => Some(archive.problem(viewer, slug).await?.entry),
    };
    let everyone = !["", "0"].contains(&filters.everyone.as_str());
    let before = Some(&filters.before).filter(|id| !id.is_empty());
    let query = SubmissionQuery {
        problem: problem.as_ref().map(|entry| entry.slug.clone()),
        everyone,
        before: before.map(|id| id.parse()).transpose()?,
        ..SubmissionQuery::default()
    };
    let list = archive.submissions(viewer, &query).await?;
    html(&History { page: &page, filters: &filters, everyone, problem, list })
}
