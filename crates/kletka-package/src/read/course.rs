//! Reads courses, the built-in ones and teachers' alike:
//!
//! ```text
//! courses/SLUG.yaml      order, title, summary, units
//! units/SLUG/unit.yaml   problems
//! units/SLUG/ru.md       the lesson, whose first line is its title; en.md and pictures beside it
//! ```

use kletka_kit::Message;
use kletka_problem::{Course, Diagnostic, Folder, Localized, Unit, text, unreadable};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::statement::{PICTURE_EXTENSIONS, split_title};
use super::{slug_from, yaml};
use crate::paths;

#[derive(Default)]
pub struct Courses {
    /// Without the courses and units that have a fault.
    pub courses: Vec<Course>,
    pub faults: Vec<Message>,
}

#[derive(Deserialize)]
struct CourseFile {
    #[serde(default)]
    order: u32,
    title: Localized<String>,
    #[serde(default)]
    summary: Localized<String>,
    units: Vec<String>,
}

#[derive(Deserialize)]
struct UnitFile {
    problems: Vec<String>,
}

pub fn read_courses(folder: &dyn Folder) -> Courses {
    let (mut courses, mut faults) = (Vec::new(), Vec::new());
    for path in paths::files(folder.paths(), "courses/") {
        let file: CourseFile = match read_yaml(folder, path) {
            Ok(file) => file,
            Err(fault) => {
                faults.push(fault);
                continue;
            }
        };
        let mut units: Vec<Unit> = Vec::new();
        for slug in &file.units {
            if slug_from(slug) != *slug || units.iter().any(|unit| unit.slug == *slug) {
                faults.push(in_file(path, yaml::bad_value("units", slug)));
                continue;
            }
            match read_unit(folder, slug) {
                Ok(unit) => units.push(unit),
                Err(fault) => faults.push(fault),
            }
        }
        let slug = paths::stem(path).to_owned();
        courses
            .push((file.order, Course { slug, title: file.title, summary: file.summary, units }));
    }
    courses.sort_by_key(|(order, _)| *order);
    Courses { courses: courses.into_iter().map(|(_, course)| course).collect(), faults }
}

/// With a `/` at the end.
pub fn unit_directory(unit: &str) -> String {
    format!("units/{unit}/")
}

/// The names of the pictures beside a unit's lesson. `paths` must be sorted.
pub fn unit_pictures(paths: &[String], unit: &str) -> Vec<String> {
    let files = paths::files(paths, &unit_directory(unit)).into_iter();
    files.filter(|path| is_picture(path)).map(|path| paths::file_name(path).to_owned()).collect()
}

pub fn is_picture(path: &str) -> bool {
    PICTURE_EXTENSIONS.contains(&paths::extension(path).as_str())
}

fn read_unit(folder: &dyn Folder, slug: &str) -> Result<Unit, Message> {
    let directory = unit_directory(slug);
    let UnitFile { problems } = read_yaml(folder, &format!("{directory}unit.yaml"))?;
    let texts = Localized::from_fn(|locale| {
        Some(text::decode(&folder.read(&format!("{directory}{}.md", locale.code())).ok()?))
    });
    let title =
        Localized::from_fn(|locale| split_title(texts.exactly(locale)?).0.map(str::to_owned));
    let lesson = Localized::from_fn(|locale| {
        let lesson = split_title(texts.exactly(locale)?).1.trim_start_matches('\n').trim_end();
        (!lesson.is_empty()).then(|| lesson.to_owned())
    });
    if title.values().next().is_none() {
        return Err(in_file(&directory, Message::new("course-unit-untitled")));
    }
    Ok(Unit { slug: slug.to_owned(), title, lesson, problems })
}

fn read_yaml<T: DeserializeOwned>(folder: &dyn Folder, path: &str) -> Result<T, Message> {
    let bytes = folder.read(path).map_err(|error| unreadable(path, &error))?;
    yaml::from_str(&text::decode(&bytes)).map_err(|error| {
        in_file(path, Message::new("package-bad-yaml").with("detail", error.to_string()))
    })
}

fn in_file(path: &str, fault: Message) -> Message {
    Diagnostic::error(fault).in_file(path).to_message()
}

#[cfg(test)]
mod tests {
    use kletka_problem::MemoryFolder;

    use super::*;

    #[test]
    fn a_fault_costs_only_its_own_unit_or_course() {
        let folder = MemoryFolder::from_iter([
            ("courses/a.yaml", "order: 2\ntitle: {ru: А}\nunits: [good, absent, ../x, good, bare]"),
            ("courses/b.yaml", "order: 1\ntitle: {en: B}\nunits: []"),
            ("courses/c.yaml", "title: ["),
            ("units/bare/unit.yaml", "problems: []"),
            ("units/good/en.md", "# Title\r\n\r\nText\r\n"),
            ("units/good/map.svg", ""),
            ("units/good/unit.yaml", "problems: [no, one]"),
        ]);
        let Courses { courses, faults } = read_courses(&folder);
        assert_eq!(courses.iter().map(|course| &course.slug).collect::<Vec<_>>(), ["b", "a"]);
        let [unit] = &courses[1].units[..] else { panic!("{courses:?}") };
        let texts = [&unit.title, &unit.lesson].map(|text| text.en.as_deref());
        assert_eq!(texts, [Some("Title"), Some("Text")]);
        assert_eq!(unit.problems, ["no", "one"]);
        assert_eq!(unit_pictures(folder.paths(), "good"), ["map.svg"]);
        assert_eq!(faults.len(), 5, "{faults:?}");
    }
}
