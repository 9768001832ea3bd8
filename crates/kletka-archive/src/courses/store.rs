//! The files of teachers' courses in the database.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use kletka_kit::Message;
use kletka_package::{MAX_COURSE_BYTES, course_texts, read_courses, unit_directory};
use kletka_problem::{Course, MemoryFolder};
use parking_lot::Mutex;
use sqlx::AnyConnection;

use super::CourseId;
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, Error, ErrorKind, Result, Viewer};

/// A picture's path in the course, and its content.
pub(super) type Picture = (String, Vec<u8>);

/// Teachers' parsed courses by id, each with the revision at which it was read.
pub(crate) type CourseCache = Mutex<HashMap<i64, (i64, Arc<Course>)>>;

pub(super) async fn read_course(id: i64, connection: &mut AnyConnection) -> Result<Course> {
    let query =
        sql!("SELECT path, data FROM course_files WHERE course_id = $1 AND is_picture = 0", id);
    let rows = query.all(connection).await?;
    let files =
        rows.iter().map(|row| Ok((row.get::<String>("path")?, row.get::<Vec<u8>>("data")?)));
    let read = read_courses(&files.collect::<Result<MemoryFolder>>()?);
    for fault in &read.faults {
        tracing::warn!("course {id}: {fault:?}");
    }
    Ok(read.courses.into_iter().next().unwrap_or_default())
}

/// Replaces the texts, and drops deleted problems and the pictures of deleted units. Call it
/// after any change to the pictures, since it checks the size of the whole.
pub(super) async fn write_course(id: i64, course: &Course, tx: &mut Transaction) -> Result<()> {
    let rows = sql!("SELECT slug FROM problems").all(tx).await?;
    let slugs = rows.iter().map(|row| row.get("slug")).collect::<Result<HashSet<String>>>()?;
    let mut course = course.clone();
    for unit in &mut course.units {
        unit.problems.retain(|slug| slugs.contains(slug));
    }
    sql!("DELETE FROM course_files WHERE course_id = $1 AND is_picture = 0", id).run(tx).await?;
    for (path, text) in course_texts(&course) {
        let insert = "INSERT INTO course_files VALUES ($1, $2, 0, $3)";
        sql!(insert, id, path, text.into_bytes()).run(tx).await?;
    }
    for path in picture_paths(id, tx).await? {
        if !course.units.iter().any(|unit| path.starts_with(&unit_directory(&unit.slug))) {
            delete_picture(id, &path, tx).await?;
        }
    }
    let size = "SELECT CAST(SUM(length(data)) AS BIGINT) FROM course_files WHERE course_id = $1";
    if sql!(size, id).number(tx).await? as u64 > MAX_COURSE_BYTES {
        let message = Message::new("course-too-large").with("mib", MAX_COURSE_BYTES >> 20);
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    sql!("UPDATE courses SET revision = revision + 1 WHERE id = $1", id).run(tx).await.map(drop)
}

/// The course will belong to the viewer. The transaction must hold [`Lock::Courses`].
pub(super) async fn insert_course(
    viewer: &Viewer,
    course: &Course,
    pictures: Vec<Picture>,
    tx: &mut Transaction,
) -> Result<CourseId> {
    let insert = "INSERT INTO courses (owner_id, is_public, revision, created_at)
                      VALUES ($1, 0, 0, {now}) RETURNING id";
    let id = sql!(insert, viewer.id().map(|owner| owner.0)).number(tx).await?;
    for picture in pictures {
        write_picture(id, picture, tx).await?;
    }
    write_course(id, course, tx).await?;
    Ok(CourseId::ByTeacher(id))
}

/// The paths of the course's pictures, sorted.
pub(super) async fn picture_paths(id: i64, connection: &mut AnyConnection) -> Result<Vec<String>> {
    let query = sql!("SELECT path FROM course_files WHERE course_id = $1 AND is_picture = 1", id);
    let rows = query.all(connection).await?;
    let mut paths = rows.iter().map(|row| row.get("path")).collect::<Result<Vec<String>>>()?;
    paths.sort();
    Ok(paths)
}

pub(super) async fn write_picture(
    id: i64,
    (path, data): Picture,
    tx: &mut Transaction,
) -> Result<()> {
    let upsert = "INSERT INTO course_files VALUES ($1, $2, 1, $3)
                  ON CONFLICT (course_id, path) DO UPDATE SET data = $3";
    sql!(upsert, id, path, data).run(tx).await.map(drop)
}

pub(super) async fn delete_picture(id: i64, path: &str, tx: &mut Transaction) -> Result<()> {
    let delete = "DELETE FROM course_files WHERE course_id = $1 AND path = $2 AND is_picture = 1";
    sql!(delete, id, path).run(tx).await.map(drop)
}

impl Archive {
    pub(super) async fn stored_course(&self, id: i64, revision: i64) -> Result<Arc<Course>> {
        let cached = self.course_cache.lock().get(&id).cloned();
        if let Some((_, course)) = cached.filter(|(known, _)| *known == revision) {
            return Ok(course);
        }
        let course = Arc::new(read_course(id, &mut *self.db.reader().await?).await?);
        self.course_cache.lock().insert(id, (revision, course.clone()));
        Ok(course)
    }

    /// Adds a course that belongs to the viewer and that only staff see.
    pub(super) async fn add_course(
        &self,
        viewer: &Viewer,
        course: &Course,
        pictures: Vec<Picture>,
    ) -> Result<CourseId> {
        let mut tx = self.db.begin(Lock::Courses).await?;
        let id = insert_course(viewer, course, pictures, &mut tx).await?;
        tx.commit().await?;
        Ok(id)
    }

    /// Takes a problem that `tx` has just deleted out of every course, so that a later problem with
    /// its slug does not take its place.
    pub(crate) async fn remove_from_courses(&self, slug: &str, tx: &mut Transaction) -> Result<()> {
        Lock::Courses.take(tx).await?;
        for row in sql!("SELECT id FROM courses").all(tx).await? {
            let id = row.get("id")?;
            let course = read_course(id, tx).await?;
            if course.units.iter().flat_map(|unit| &unit.problems).any(|listed| listed == slug) {
                write_course(id, &course, tx).await?;
            }
        }
        Ok(())
    }
}
