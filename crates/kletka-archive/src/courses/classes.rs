//! Giving a course to a class, and how far its pupils have got.

use std::collections::HashSet;

use super::listed::no_course;
use super::{CourseId, CourseProgress, UnitProgress};
use crate::db::{Lock, sql};
use crate::school::{Class, ClassId, own_classes};
use crate::{Archive, ErrorKind, Person, ProblemEntry, Result, Viewer};

pub struct ClassProgress {
    pub class: Class,
    pub course: CourseProgress,
    /// In the order of the register.
    pub pupils: Vec<PupilProgress>,
}

pub struct PupilProgress {
    pub pupil: Person,
    /// How many problems they have solved in each unit.
    pub by_unit: Vec<usize>,
    pub solved: usize,
}

impl Archive {
    /// Those of the viewer's classes that have the course.
    pub async fn classes_with_course(
        &self,
        viewer: &Viewer,
        id: &CourseId,
    ) -> Result<Vec<ClassId>> {
        let own = own_classes(viewer)?;
        let query =
            format!("SELECT class_id FROM class_courses WHERE course = $1 AND class_id IN ({own})");
        let rows = self.db.all(sql!(query, id.to_string())).await?;
        rows.iter().map(|row| row.get("class_id").map(ClassId)).collect()
    }

    /// The latest first.
    pub async fn courses_of_class(
        &self,
        viewer: &Viewer,
        class: ClassId,
    ) -> Result<Vec<CourseProgress>> {
        self.class(viewer, class).await?;
        let query = "SELECT course FROM class_courses WHERE class_id = $1 ORDER BY given_at DESC";
        let mut courses = Vec::new();
        for row in self.db.all(sql!(query, class)).await? {
            let id = row.get::<String>("course")?.as_str().into();
            match self.listed_course(viewer, &id).await {
                // It may be a built-in course that only another release has.
                Err(error) if error.kind == ErrorKind::NotFound => {}
                found => courses.push(found?),
            }
        }
        self.progress(viewer, &courses).await
    }

    /// Gives a class the course, or takes it back. No result is lost either way.
    pub async fn set_class_course(
        &self,
        viewer: &Viewer,
        class: ClassId,
        id: &CourseId,
        is_given: bool,
    ) -> Result<()> {
        self.class(viewer, class).await?;
        self.listed_course(viewer, id).await?;
        let mut tx = self.db.begin(Lock::Courses).await?;
        if let CourseId::ByTeacher(number) = *id
            && sql!("SELECT COUNT(*) FROM courses WHERE id = $1", number).number(&mut tx).await?
                == 0
        {
            return Err(no_course());
        }
        let statement = match is_given {
            true => "INSERT INTO class_courses VALUES ($1, $2, {now}) ON CONFLICT DO NOTHING",
            false => "DELETE FROM class_courses WHERE class_id = $1 AND course = $2",
        };
        sql!(statement, class, id.to_string()).run(&mut tx).await?;
        Ok(tx.commit().await?)
    }

    pub async fn class_progress(
        &self,
        viewer: &Viewer,
        class_id: ClassId,
        id: &CourseId,
    ) -> Result<ClassProgress> {
        let (class, course) = (self.class(viewer, class_id).await?, self.course(viewer, id).await?);
        let query = "SELECT person_id, slug FROM enrolments
                     JOIN standings USING (person_id) JOIN problems ON problems.id = problem_id
                     WHERE class_id = $1 AND left_at IS NULL
                         AND standings.accepted + frozen_accepted > 0";
        let rows = self.db.all(sql!(query, class_id)).await?;
        let solved = rows.iter().map(|row| Ok((row.get("person_id")?, row.get("slug")?)));
        let solved: HashSet<(i64, String)> = solved.collect::<Result<_>>()?;
        let of_pupil = |pupil: Person| {
            let is_solved = |it: &&ProblemEntry| solved.contains(&(pupil.id.0, it.slug.clone()));
            let in_unit = |unit: &UnitProgress| unit.problems.iter().filter(is_solved).count();
            let all = course.units.iter().flat_map(|unit| &unit.problems).filter(is_solved);
            let solved = all.map(|problem| &problem.slug).collect::<HashSet<_>>().len();
            PupilProgress { by_unit: course.units.iter().map(in_unit).collect(), solved, pupil }
        };
        let pupils = self.pupils(viewer, class_id).await?.into_iter().map(of_pupil).collect();
        Ok(ClassProgress { class, course, pupils })
    }
}
