//! A course as files, and the one zip file that takes it to another school. That file has the
//! layout that [`read_courses`] reads, and a package under `problems/` for each of the teacher's
//! problems. Any other problem that a unit lists is a built-in one.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::{Course, Folder, Locale, MemoryFolder, unreadable};
use serde_json::json;

use crate::folder::Subfolder;
use crate::{Courses, Package, open_folder, paths, read_courses, unit_directory, unit_pictures};

/// The limit on a course's lessons and pictures together.
pub const MAX_COURSE_BYTES: u64 = 32 << 20;

const PROBLEMS: &str = "problems/";

pub struct PackedCourse {
    pub course: Course,
    /// The path and the content of each picture.
    pub pictures: Vec<(String, Vec<u8>)>,
    /// Only those that the course lists.
    pub problems: Vec<Package>,
}

/// With a `/` at the end.
pub fn problem_directory(slug: &str) -> String {
    format!("{PROBLEMS}{slug}/")
}

/// The paths and texts from which [`read_courses`] gives this course again.
pub fn course_texts(course: &Course) -> Vec<(String, String)> {
    // A value prints as JSON, which is also valid YAML.
    let units: Vec<&str> = course.units.iter().map(|unit| unit.slug.as_str()).collect();
    let (title, summary, units) = (json!(course.title), json!(course.summary), json!(units));
    let head = format!("title: {title}\nsummary: {summary}\nunits: {units}\n");
    let mut texts = vec![("courses/course.yaml".to_owned(), head)];
    for unit in &course.units {
        let directory = unit_directory(&unit.slug);
        let problems = format!("problems: {}\n", json!(unit.problems));
        texts.push((format!("{directory}unit.yaml"), problems));
        for locale in Locale::ALL {
            let (title, lesson) = (unit.title.exactly(locale), unit.lesson.exactly(locale));
            if title.is_some() || lesson.is_some() {
                let [title, lesson] = [title, lesson].map(|it| it.map_or("", String::as_str));
                let page = format!("# {title}\n\n{lesson}\n");
                texts.push((format!("{directory}{}.md", locale.code()), page));
            }
        }
    }
    texts
}

/// Opens an archive that holds exactly one course. The problems' own faults are in their packages.
pub fn open_course(path: &Path) -> Result<PackedCourse, Vec<Message>> {
    let no_course = || vec![Message::new("course-file-no-course")];
    let whole = open_folder(path).map_err(|fault| vec![fault])?;
    // Archivers often wrap everything in one more folder.
    let roots = whole.paths().iter().filter(|path| path.ends_with(".yaml"));
    let roots = roots.filter_map(|path| paths::directory_of(path).strip_suffix("courses/"));
    let root = roots.min_by_key(|root| root.len()).ok_or_else(no_course)?;
    let folder: Arc<dyn Folder> = Arc::new(Subfolder::new(whole.clone(), root));

    // Before reading: each course would get its own copy of every lesson that it lists.
    if paths::files(folder.paths(), "courses/").len() != 1 {
        return Err(no_course());
    }
    let own_files = without_problems(&*folder).map_err(|fault| vec![fault])?;
    let Courses { courses, faults } = read_courses(&own_files);
    if !faults.is_empty() {
        return Err(faults);
    }
    let [course] = <[Course; 1]>::try_from(courses).map_err(|_| no_course())?;
    let mut pictures = Vec::new();
    for unit in &course.units {
        for name in unit_pictures(own_files.paths(), &unit.slug) {
            let path = unit_directory(&unit.slug) + &name;
            pictures.extend(own_files.read(&path).map(|bytes| (path, bytes)));
        }
    }
    let mut slugs: Vec<&String> = course.units.iter().flat_map(|unit| &unit.problems).collect();
    slugs.sort();
    slugs.dedup();
    let problems = slugs.into_iter().filter_map(|slug| {
        let files = Subfolder::new(folder.clone(), &problem_directory(slug));
        (!files.paths().is_empty()).then(|| Package::read(slug, Arc::new(files)))
    });
    let problems = problems.collect();
    Ok(PackedCourse { course, pictures, problems })
}

fn without_problems(folder: &dyn Folder) -> Result<MemoryFolder, Message> {
    let (mut files, mut bytes_left) = (Vec::new(), MAX_COURSE_BYTES);
    for path in folder.paths().iter().filter(|path| !path.starts_with(PROBLEMS)) {
        let mut bytes = Vec::new();
        let read =
            folder.open(path).and_then(|file| file.take(bytes_left + 1).read_to_end(&mut bytes));
        let size = read.map_err(|error| unreadable(path, &error))? as u64;
        let too_large = || Message::new("course-too-large").with("mib", MAX_COURSE_BYTES >> 20);
        bytes_left = bytes_left.checked_sub(size).ok_or_else(too_large)?;
        files.push((path, bytes));
    }
    Ok(files.into_iter().collect())
}

#[cfg(test)]
mod tests {
    use kletka_problem::{Localized, Unit};

    use super::*;

    #[test]
    fn the_size_limit_is_for_everything_but_the_problems() {
        let half = vec![0; MAX_COURSE_BYTES as usize / 2 + 1];
        let read = |paths: [&str; 2]| {
            without_problems(
                &paths.into_iter().map(|it| (it, half.clone())).collect::<MemoryFolder>(),
            )
        };
        assert_eq!(read(["units/a/1.png", "problems/p/1.in"]).unwrap().paths(), ["units/a/1.png"]);
        assert_eq!(
            read(["units/a/1.png", "units/b/en.md"]).err().unwrap().code,
            "course-too-large"
        );
    }

    #[test]
    fn a_course_is_read_back_as_it_was_written() {
        let text = |text: &str| Some(text.to_owned());
        let unit = Unit {
            slug: "unit-1".into(),
            title: Localized { ru: text("# «Да»: 'нет'"), en: None },
            lesson: Localized { ru: None, en: text("# Not a title\n\n    code") },
            problems: vec!["no".into(), "1e3".into()],
        };
        let course = Course {
            slug: "course".into(),
            title: Localized { ru: text("a: \"b\" \\ #c"), en: text("null") },
            summary: Localized::default(),
            units: vec![unit],
        };
        let read = read_courses(&MemoryFolder::from_iter(course_texts(&course)));
        assert_eq!((read.courses, read.faults), (vec![course], vec![]));
    }
}
