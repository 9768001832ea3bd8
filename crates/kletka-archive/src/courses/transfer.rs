//! Exports and imports a whole course with its problems as one file, to pass to another school.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use kletka_kit::Message;
use kletka_package::{
    Package, PackedCourse, course_texts, open_course, problem_directory, slug_from,
};
use kletka_problem::{Course, Folder, Locale, MemoryFolder, Problem};
use serde_json::Value;

use super::CourseId;
use super::checks::{check_picture, tidy_course, tidy_unit};
use super::store::insert_course;
use crate::authoring::{Download, arrivals_of, first_faults, zipped};
use crate::db::Lock;
use crate::{Archive, Result, Role, Viewer, off_thread};

pub enum CourseImport {
    Imported {
        id: CourseId,
        /// What had to differ from the file, such as a problem's slug.
        notes: Vec<Message>,
    },
    /// Nothing was imported, because of these faults in the file.
    Faulty(Vec<Message>),
}

/// Where the problems of a file go on this site.
#[derive(Default)]
struct Placement {
    /// The site's slug for each slug of the file.
    slugs: HashMap<String, String>,
    /// The problems to import, each with its slug and whether its catalogue number is taken.
    new: Vec<(Package, String, bool)>,
    notes: Vec<Message>,
}

/// `name`, `name-2`, `name-3` and so on.
fn candidate_slugs(name: &str) -> impl Iterator<Item = String> + use<> {
    const MAX_STEM_CHARS: usize = 56;
    let slug = slug_from(name);
    let stem = slug[..slug.len().min(MAX_STEM_CHARS)].trim_end_matches('-').to_owned();
    [slug].into_iter().chain((2_u32..).map(move |number| format!("{stem}-{number}")))
}

fn rename_problems(course: &mut Course, slugs: &HashMap<String, String>) {
    for unit in &mut course.units {
        unit.problems = unit.problems.iter().filter_map(|slug| slugs.get(slug).cloned()).collect();
    }
}

fn is_same_problem(left: &Problem, right: &Problem) -> bool {
    (&left.version, &left.title, &left.statement, &left.editorial)
        == (&right.version, &right.title, &right.statement, &right.editorial)
}

/// Blocks the thread. The error lists all the faults.
fn read_and_check(file: &std::path::Path) -> std::result::Result<PackedCourse, Vec<Message>> {
    let mut packed = open_course(file)?;
    let mut faults = Vec::new();
    faults.extend(tidy_course(&mut packed.course).err().map(|error| error.message));
    for unit in &mut packed.course.units {
        let at = Message::new("package-at").with("place", &unit.slug);
        faults.extend(tidy_unit(unit).err().map(|error| at.with("fault", error.message)));
    }
    for (path, bytes) in &packed.pictures {
        faults.extend(check_picture(path, bytes.len()).err().map(|error| error.message));
    }
    if faults.is_empty() { Ok(packed) } else { Err(faults) }
}

impl Archive {
    /// Teachers' problems go in whole, as the catalogue has them. Built-in ones are only named.
    pub async fn export_course(&self, viewer: &Viewer, id: &CourseId) -> Result<Download> {
        viewer.require(Role::Teacher)?;
        let listed = self.listed_course(viewer, id).await?;
        let pictures = self.all_pictures(&listed).await?;
        let contents = self.contents().await?;
        let mut course = listed.with_site_slugs(&contents);
        // By a problem's slug on this site: its name in the file.
        let mut names: HashMap<String, String> = HashMap::new();
        // By the name in the file: the slug and the package of each teacher's problem.
        let mut packages: BTreeMap<String, (String, String)> = BTreeMap::new();
        let slugs = course.units.iter().flat_map(|unit| &unit.problems);
        for details in slugs.filter_map(|slug| Some(&contents.with_slug(slug)?.details)) {
            if names.contains_key(&details.slug) {
                continue;
            }
            // In the file, the slug of a built-in problem must mean that problem alone.
            let is_free = |name: &String| {
                self.library.summary(name).is_none()
                    && !packages.contains_key(name)
                    && (*name == details.slug || contents.with_slug(name).is_none())
            };
            let name = details.library_slug().map(str::to_owned);
            let name =
                name.or_else(|| candidate_slugs(&details.slug).find(is_free)).unwrap_or_default();
            if let Some(package) = &details.package {
                packages.insert(name.clone(), (details.slug.clone(), package.clone()));
            }
            names.insert(details.slug.clone(), name);
        }
        drop(contents);
        rename_problems(&mut course, &names);
        self.with_blobs(move |blobs| {
            let texts = course_texts(&course).into_iter().map(|(path, it)| (path, it.into_bytes()));
            let course_folder: Arc<dyn Folder> =
                Arc::new(texts.chain(pictures).collect::<MemoryFolder>());
            let mut folders = vec![(String::new(), course_folder)];
            for (name, (slug, package)) in &packages {
                folders.push((problem_directory(name), blobs.package(slug, package)?.folder));
            }
            let folders: Vec<_> = folders.iter().map(|(at, it)| (at.as_str(), &**it)).collect();
            let name = format!("{}.kletka-course.zip", slug_from(course.title.text(Locale::Ru)));
            Ok(Download { name, file: zipped(blobs, &folders, |_| false)? })
        })
        .await
    }

    /// The course belongs to the viewer, and its new problems start hidden. No problem of the site
    /// is changed: one that is the same is used again, and one that only shares a name keeps it.
    /// The course and its problems are added together, or not at all.
    pub async fn import_course(&self, viewer: &Viewer, file: PathBuf) -> Result<CourseImport> {
        viewer.require(Role::Teacher)?;
        let PackedCourse { mut course, pictures, problems } =
            match off_thread(move || read_and_check(&file)).await? {
                Ok(packed) => packed,
                Err(faults) => return Ok(CourseImport::Faulty(first_faults(faults))),
            };
        let Placement { mut slugs, new, mut notes } = self.place_problems(viewer, problems).await?;
        let contents = self.contents().await?;
        for name in course.units.iter().flat_map(|unit| &unit.problems) {
            match contents.built_in(name) {
                _ if slugs.contains_key(name) => {}
                Some(item) => drop(slugs.insert(name.clone(), item.details.slug.clone())),
                None => notes.push(Message::new("course-import-unknown").quoting("slug", name)),
            }
        }
        drop(contents);
        rename_problems(&mut course, &slugs);

        let read_again = move || {
            let under_new_name = |(package, slug, drops_number): (Package, String, bool)| {
                let package = Package::read(&slug, package.folder);
                if drops_number {
                    package.with_settings(&[("number", Value::Null)])
                } else {
                    package
                }
            };
            arrivals_of(new.into_iter().map(under_new_name).collect())
        };
        let arrivals = match off_thread(read_again).await? {
            Ok(arrivals) => arrivals,
            Err(faults) => return Ok(CourseImport::Faulty(faults)),
        };
        let staged = self.stage_import(viewer, &arrivals, false, None).await?;
        let records = staged.records()?;
        let mut tx = self.db.begin(Lock::Results).await?;
        Lock::Courses.take(&mut tx).await?;
        staged.write(&records, &mut tx).await?;
        let id = insert_course(viewer, &course, pictures, &mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(CourseImport::Imported { id, notes })
    }

    async fn place_problems(&self, viewer: &Viewer, packages: Vec<Package>) -> Result<Placement> {
        let mut placement = Placement::default();
        let authored = self.authored_problems(viewer).await?;
        let mut taken_slugs: HashSet<String> = authored.into_iter().map(|it| it.slug).collect();
        let entries = self.whole_catalogue().await?;
        let mut numbers: HashSet<u32> = entries.iter().filter_map(|entry| entry.number).collect();
        for package in packages {
            for slug in candidate_slugs(&package.slug) {
                let listed = self.contents().await?.with_slug(&slug).cloned();
                let is_new = match listed {
                    None if self.library.summary(&slug).is_none()
                        && taken_slugs.insert(slug.clone()) =>
                    {
                        true
                    }
                    Some(item)
                        if item.details.package.is_some()
                            && is_same_problem(&*self.load(&item).await?, &package.problem) =>
                    {
                        false
                    }
                    _ => continue,
                };
                placement.slugs.insert(package.slug.clone(), slug.clone());
                if is_new {
                    placement.add_new(package, slug, &mut numbers);
                }
                break;
            }
        }
        Ok(placement)
    }
}

impl Placement {
    fn add_new(&mut self, package: Package, slug: String, numbers: &mut HashSet<u32>) {
        if slug != package.slug {
            let note = Message::new("course-import-renamed").quoting("old", &package.slug);
            self.notes.push(note.with("slug", &slug));
        }
        let taken_number = package.problem.number.filter(|&number| !numbers.insert(number));
        if let Some(number) = taken_number {
            let note = Message::new("course-import-number").with("number", number.to_string());
            self.notes.push(note.with("slug", &slug));
        }
        self.new.push((package, slug, taken_number.is_some()));
    }
}
