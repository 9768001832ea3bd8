//! Courses with the problems that a viewer may open, and those that they have solved.

use std::collections::HashSet;

use kletka_problem::{Localized, Unit};

use super::listed::Listed;
use super::{CourseAccess, CourseId};
use crate::{Archive, ProblemEntry, Result, Standing, Viewer};

#[derive(Clone, Debug)]
pub struct CourseProgress {
    pub id: CourseId,
    pub access: CourseAccess,
    pub title: Localized<String>,
    pub summary: Localized<String>,
    pub units: Vec<UnitProgress>,
    /// A problem that appears in several units counts once in both numbers.
    pub total: usize,
    pub solved: usize,
}

#[derive(Clone, Debug)]
pub struct UnitProgress {
    pub course: CourseId,
    pub slug: String,
    pub title: Localized<String>,
    pub problems: Vec<ProblemEntry>,
    pub solved: usize,
}

impl Archive {
    /// For staff: every teacher's course, the newest first.
    pub async fn teachers_courses(&self, viewer: &Viewer) -> Result<Vec<CourseProgress>> {
        self.progress(viewer, &self.all_teachers_courses(viewer).await?).await
    }

    pub async fn built_in_progress(&self, viewer: &Viewer) -> Result<Vec<CourseProgress>> {
        self.progress(viewer, &self.built_in_courses()).await
    }

    /// The viewer's courses, starting with those that their classes were given.
    pub async fn courses(&self, viewer: &Viewer) -> Result<Vec<CourseProgress>> {
        self.progress(viewer, &self.listed_courses(viewer).await?).await
    }

    pub async fn course(&self, viewer: &Viewer, id: &CourseId) -> Result<CourseProgress> {
        let listed = self.listed_course(viewer, id).await?;
        Ok(self.progress(viewer, &[listed]).await?.remove(0))
    }

    /// Gives one result for each course.
    pub(super) async fn progress(
        &self,
        viewer: &Viewer,
        courses: &[Listed],
    ) -> Result<Vec<CourseProgress>> {
        let standings = self.standings(viewer).await?;
        let contents = self.contents().await?;
        let of_unit = |listed: &Listed, unit: &Unit| {
            let items = unit.problems.iter().filter_map(|slug| listed.item(slug, &contents));
            let items = items.filter(|item| item.is_visible_to(viewer));
            let problems: Vec<_> =
                items.map(|it| contents.entry(it, standings.of(it.id))).collect();
            UnitProgress {
                course: listed.id.clone(),
                slug: unit.slug.clone(),
                title: unit.title.clone(),
                solved: problems.iter().filter(|it| it.standing == Standing::Solved).count(),
                problems,
            }
        };
        let of_course = |listed: &Listed| {
            let mut units: Vec<_> =
                listed.course.units.iter().map(|it| of_unit(listed, it)).collect();
            // Hiding all the problems of a built-in unit is how a school drops that unit.
            units.retain(|unit| {
                matches!(listed.id, CourseId::ByTeacher(_)) || !unit.problems.is_empty()
            });
            let count = |is_counted: fn(&&ProblemEntry) -> bool| {
                let problems = units.iter().flat_map(|unit| &unit.problems).filter(is_counted);
                problems.map(|problem| &problem.slug).collect::<HashSet<_>>().len()
            };
            CourseProgress {
                id: listed.id.clone(),
                access: listed.access.clone(),
                title: listed.course.title.clone(),
                summary: listed.course.summary.clone(),
                total: count(|_| true),
                solved: count(|problem| problem.standing == Standing::Solved),
                units,
            }
        };
        Ok(courses.iter().map(of_course).collect())
    }
}
