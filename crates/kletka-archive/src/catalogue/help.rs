//! Hints and editorials. Hints open one at a time. The editorial opens once the problem is solved,
//! or earlier if the pupil asks, after which their attempts do not count for ratings. What an
//! assignment forbids is left out, even if it was opened before.

use std::sync::Arc;

use kletka_problem::{Editorial, Localized, Problem};

use super::ProblemEntry;
use crate::db::sql;
use crate::school::Allowed;
use crate::{Archive, Error, ErrorKind, Result, Standing, Viewer};

#[derive(Clone, Debug)]
pub struct Help {
    /// Those that the viewer has opened, in Markdown.
    pub hints: Localized<Vec<String>>,
    pub hints_left: usize,
    pub has_editorial: bool,
    pub editorial_open: bool,
    /// The kinds of help that the viewer's assignments permit.
    pub allowed: Allowed,
}

/// Returned only if the viewer may read `problem.editorial` and `problem.editorial_solutions()`.
pub struct EditorialPage {
    pub entry: ProblemEntry,
    pub problem: Arc<Problem>,
}

fn editorials(problem: &Problem) -> impl Iterator<Item = &Editorial> {
    [&problem.editorial.ru, &problem.editorial.en].into_iter().flatten()
}

fn hint_count(problem: &Problem) -> usize {
    editorials(problem).map(|editorial| editorial.hints.len()).max().unwrap_or(0)
}

fn has_editorial(problem: &Problem) -> bool {
    editorials(problem).any(|editorial| !editorial.text.trim().is_empty())
}

fn no_editorial() -> Error {
    Error::of(ErrorKind::NotFound, "archive-no-editorial")
}

fn forbidden() -> Error {
    Error::of(ErrorKind::Forbidden, "school-help-off")
}

impl Archive {
    pub(crate) async fn help(
        &self,
        viewer: &Viewer,
        problem_id: i64,
        problem: &Problem,
        standing: Standing,
    ) -> Result<Help> {
        let query =
            "SELECT hints, editorial_at FROM help_taken WHERE person_id = $1 AND problem_id = $2";
        let taken = match viewer.id() {
            Some(person) => self.db.optional(sql!(query, person, problem_id)).await?,
            None => None,
        };
        let (opened, opened_editorial) = match taken {
            Some(row) => (row.count("hints")?, row.flag("editorial_at")?),
            None => (0, false),
        };
        let allowed = self.allowed(viewer, problem_id).await?;
        let count = if allowed.hints { hint_count(problem) } else { 0 };
        let opened = opened.min(count);
        let hints = |locale| {
            Some(problem.editorial.get(locale)?.hints.iter().take(opened).cloned().collect())
        };
        let has_editorial = allowed.editorials && has_editorial(problem);
        let may_read = opened_editorial || standing == Standing::Solved || viewer.is_staff();
        Ok(Help {
            hints: Localized::from_fn(hints),
            hints_left: count - opened,
            has_editorial,
            editorial_open: has_editorial && may_read,
            allowed,
        })
    }

    /// `number` counts from 1. Naming the hint keeps a double click from opening two.
    pub async fn open_hint(&self, viewer: &Viewer, slug: &str, number: usize) -> Result<()> {
        let person = viewer.require_person()?.id;
        let item = self.item(viewer, slug).await?;
        let problem = self.load(&item).await?;
        let count = hint_count(&problem);
        let help = self.help(viewer, item.id, &problem, Standing::Untried).await?;
        if !help.allowed.hints {
            return Err(forbidden());
        }
        if !(1..=count).contains(&number) {
            return Err(Error::of(ErrorKind::NotFound, "archive-no-hint"));
        }
        if number > count - help.hints_left + 1 {
            return Err(Error::of(ErrorKind::Conflict, "archive-hints-in-order"));
        }
        let upsert = "INSERT INTO help_taken (person_id, problem_id, hints) VALUES ($1, $2, $3)
                      ON CONFLICT (person_id, problem_id) DO UPDATE SET hints = $3
                      WHERE help_taken.hints < $3";
        self.db.write(sql!(upsert, person, item.id, number)).await.map(drop)
    }

    /// Records the choice to read the editorial.
    pub async fn open_editorial(&self, viewer: &Viewer, slug: &str) -> Result<()> {
        let person = viewer.require_person()?.id;
        let item = self.item(viewer, slug).await?;
        if !self.allowed(viewer, item.id).await?.editorials {
            return Err(forbidden());
        }
        if !has_editorial(&*self.load(&item).await?) {
            return Err(no_editorial());
        }
        let upsert =
            "INSERT INTO help_taken (person_id, problem_id, editorial_at) VALUES ($1, $2, {now})
                      ON CONFLICT (person_id, problem_id) DO UPDATE SET editorial_at = {now}
                      WHERE help_taken.editorial_at IS NULL";
        self.db.write(sql!(upsert, person, item.id)).await.map(drop)
    }

    pub async fn editorial(&self, viewer: &Viewer, slug: &str) -> Result<EditorialPage> {
        let page = self.problem(viewer, slug).await?;
        if !page.help.allowed.editorials {
            return Err(forbidden());
        }
        if !page.help.has_editorial {
            return Err(no_editorial());
        }
        if !page.help.editorial_open {
            viewer.require_person()?;
            return Err(Error::of(ErrorKind::Forbidden, "archive-editorial-closed"));
        }
        Ok(EditorialPage { entry: page.entry, problem: page.problem })
    }
}
