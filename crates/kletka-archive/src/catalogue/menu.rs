//! The menu beside the list of problems: the built-in units and the topics, with their counts.

use kletka_problem::{Course, Unit};

use super::Topic;
use super::index::Contents;
use crate::standings::Standings;
use crate::{Archive, Result, Viewer};

pub struct Menu {
    pub courses: Vec<CourseInMenu>,
    pub topics: Vec<Topic>,
}

pub struct CourseInMenu {
    pub course: &'static Course,
    /// Those in which the viewer may open a problem.
    pub units: Vec<UnitInMenu>,
}

pub struct UnitInMenu {
    pub unit: &'static Unit,
    pub total: usize,
    pub solved: usize,
}

impl Archive {
    pub async fn menu(&self, viewer: &Viewer) -> Result<Menu> {
        let standings = self.standings(viewer).await?;
        Ok(self.menu_of(viewer, &standings, &*self.contents().await?))
    }

    pub(super) fn menu_of(
        &self,
        viewer: &Viewer,
        standings: &Standings,
        contents: &Contents,
    ) -> Menu {
        let courses = self.library.courses().iter().enumerate().map(|(course_index, course)| {
            let units = course.units.iter().enumerate().filter_map(|(unit_index, unit)| {
                let items = contents.items_of_unit(course_index, unit_index);
                let mut counted = UnitInMenu { unit, total: 0, solved: 0 };
                for item in items.filter(|item| item.is_visible_to(viewer)) {
                    counted.total += 1;
                    counted.solved += usize::from(standings.is_solved(item.id));
                }
                (counted.total > 0).then_some(counted)
            });
            CourseInMenu { course, units: units.collect() }
        });
        Menu { courses: courses.collect(), topics: contents.topics.clone() }
    }
}
