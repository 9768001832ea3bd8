//! Packages into the archive: all that were named, or none.

use std::collections::HashSet;
use std::path::PathBuf;

use kletka_kit::Message;
use kletka_problem::{Course, Diagnostic, Package};

use super::findings::is_incomplete;
use super::publish::{go_live, queue_verification};
use super::versions::{NewVersion, check_slug};
use super::{Authored, Fields, Goal, SentFile, settings};
use crate::catalogue::store::Record;
use crate::db::Lock;
use crate::{Archive, Error, ErrorKind, Result, Role, Viewer};

/// What an import can say for a package. The first two, like the slug, are for one problem alone.
const KEYS: [&str; 10] = [
    "title",
    "number",
    "rating",
    "tags",
    "time_limit",
    "memory_limit",
    "input_file",
    "output_file",
    "checker",
    "samples",
];
const MAX_SHOWN_ERRORS: usize = 20;

/// A package that reads without errors.
pub struct Arrival {
    pub package: Package,
    /// The result of [`super::complete`]. Without it, a worker completes the package later.
    pub completed: Option<Package>,
}

impl Arrival {
    pub fn is_incomplete(&self) -> bool {
        self.completed.is_none() && is_incomplete(&self.package.problem)
    }
}

#[derive(Clone, Debug)]
pub struct Imported {
    pub slug: String,
    /// That of the version which it became.
    pub number: i64,
    /// The latest version had these very files, so none was added.
    pub is_unchanged: bool,
    pub is_hidden: bool,
    pub warnings: Vec<Diagnostic>,
}

impl Imported {
    pub fn summary(&self) -> Message {
        let message = match self {
            Self { is_unchanged: true, .. } => Message::new("authoring-imported-same"),
            Self { number: 1, .. } => Message::new("authoring-imported-new"),
            Self { is_hidden: true, .. } => Message::new("authoring-imported-hidden"),
            _ => Message::new("authoring-imported-waiting"),
        };
        message.with("slug", &self.slug).with("number", self.number)
    }
}

/// Reads the problems in folders and zips, with `slug` and the keys of `judge.yaml` that `fields`
/// give. Blocks. The error lists the faults.
pub fn read_packages(
    paths: &[PathBuf],
    fields: &Fields,
    course: &Course,
) -> std::result::Result<Vec<Arrival>, Vec<Message>> {
    let given = |key: &str| fields.get(key).map(|text| text.trim()).filter(|text| !text.is_empty());
    let values = KEYS
        .into_iter()
        .filter_map(|key| Some(settings::parse(key, given(key)?).map(|value| (key, value))));
    let values = values.collect::<Result<Vec<_>>>().map_err(|error| vec![error.message])?;
    let at =
        |place: &str, fault| Message::new("package-at").with("place", place).with("fault", fault);
    let mut packages = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        packages.extend(kletka_problem::open(path).map_err(|fault| vec![at(&name, fault)])?);
    }
    if packages.len() > 1 && ["slug", KEYS[0], KEYS[1]].into_iter().any(|key| given(key).is_some())
    {
        return Err(vec![Message::new("authoring-for-one-problem").with("count", packages.len())]);
    }
    let (mut faults, mut slugs) = (Vec::new(), HashSet::new());
    for package in &mut packages {
        if let Some(slug) = given("slug") {
            *package = Package::read(slug, package.folder.clone());
        }
        *package = package.with_settings(&values);
        let errors = package.diagnostics.iter().filter(|it| it.is_error());
        faults.extend(errors.map(|error| at(&package.slug, error.to_message())));
        faults.extend(check_slug(&package.slug, course).err().map(|error| error.message));
        if !slugs.insert(package.slug.clone()) {
            faults.push(Message::new("authoring-slug-twice").with("slug", &package.slug));
        }
    }
    if faults.len() > MAX_SHOWN_ERRORS {
        let more = faults.split_off(MAX_SHOWN_ERRORS).len();
        faults.push(Message::new("authoring-more-errors").with("count", more));
    }
    match faults.is_empty() {
        true => {
            Ok(packages.into_iter().map(|package| Arrival { package, completed: None }).collect())
        }
        false => Err(faults),
    }
}

fn check_replacing(old: &Authored, package: &Package, update: bool) -> Result<()> {
    if !update {
        let message = Message::new("authoring-slug-taken").with("slug", &old.slug);
        return Err(Error::new(ErrorKind::Conflict, message));
    }
    old.require_editor()?;
    old.require_kind_of(&package.problem)
}

impl Archive {
    /// Refuses at once what [`Self::import`] would refuse at its end.
    pub async fn check_import(
        &self,
        viewer: &Viewer,
        arrivals: &[Arrival],
        update: bool,
    ) -> Result<()> {
        viewer.require(Role::Teacher)?;
        for Arrival { package, .. } in arrivals {
            if let Some(old) = self.find_authored(viewer, &package.slug).await? {
                check_replacing(&old, package, update)?;
            }
        }
        Ok(())
    }

    /// Adds hidden problems, or with `update` new versions of those whose slugs are taken. Such a
    /// version goes live at once only if its problem is hidden. New problems belong to the teacher
    /// with the login `owner`, or else to the viewer.
    pub async fn import(
        &self,
        viewer: &Viewer,
        arrivals: &[Arrival],
        update: bool,
        owner: Option<&str>,
    ) -> Result<Vec<Imported>> {
        self.check_import(viewer, arrivals, update).await?;
        let owner = match owner {
            Some(login) => Some(self.teacher(login).await?),
            None => viewer.id(),
        };
        let mut stored = Vec::new();
        for arrival in arrivals {
            stored.push(self.store_arrival(arrival).await?);
        }
        let mut records = Vec::new();
        for (arrival, (package, completed, _)) in arrivals.iter().zip(&stored) {
            let problem = &arrival.completed.as_ref().unwrap_or(&arrival.package).problem;
            records.push(Record::new(problem, Some(completed.as_ref().unwrap_or(package)), None)?);
        }

        let mut imported = Vec::new();
        let mut tx = self.db.begin(Lock::Results).await?;
        for ((arrival, (package, completed, warnings)), record) in
            arrivals.iter().zip(&stored).zip(&records)
        {
            let Package { slug, problem, .. } = &arrival.package;
            let (completed, author) = (completed.as_deref(), viewer.id());
            let version = NewVersion { package, completed, problem, subject: "import", author };
            let (id, number, is_unchanged, is_hidden) =
                match Authored::find(viewer, slug, &mut tx).await? {
                    None => (version.begin(owner, &mut tx).await?, 1, false, true),
                    Some(old) => {
                        check_replacing(&old, &arrival.package, update)?;
                        let is_same = version.is_latest(&old, &mut tx).await?;
                        if !is_same {
                            version.add(old.id, old.latest + 1, &mut tx).await?;
                        }
                        (old.id, old.latest + i64::from(!is_same), is_same, old.hidden)
                    }
                };
            if is_hidden && !is_unchanged {
                go_live(id, number, record, false, &mut tx).await?;
                if arrival.is_incomplete() {
                    queue_verification(id, number, Goal::Verify, &mut tx).await?;
                }
            }
            imported.push(Imported {
                slug: slug.clone(),
                number,
                is_unchanged,
                is_hidden,
                warnings: warnings.clone(),
            });
        }
        tx.commit().await?;
        self.announce().await;
        Ok(imported)
    }

    /// Gives the names of the package and of the completed one, and the warnings.
    async fn store_arrival(
        &self,
        arrival: &Arrival,
    ) -> Result<(String, Option<String>, Vec<Diagnostic>)> {
        let (package, completed) = (arrival.package.clone(), arrival.completed.clone());
        let clash = self.number_clash(&package).await?;
        self.with_blobs(move |blobs| {
            let completed =
                completed.map(|completed| blobs.store(&*completed.folder)).transpose()?;
            let notes = package.notices_of_decoding().into_iter().chain(clash);
            Ok((
                blobs.store(&*package.folder)?,
                completed,
                notes.chain(package.diagnostics).collect(),
            ))
        })
        .await
    }

    async fn number_clash(&self, package: &Package) -> Result<Option<Diagnostic>> {
        let Some(number) = package.problem.number else { return Ok(None) };
        let other =
            self.contents().await?.find(&Viewer::Operator, &number.to_string()).ok().cloned();
        Ok(other.filter(|other| other.details.slug != package.slug).map(|other| {
            let message = Message::new("authoring-number-taken").with("number", number);
            Diagnostic::warning(message.with("slug", &other.details.slug))
        }))
    }

    /// Imports zips, or the loose files of one plain folder. The inner error lists their faults.
    pub async fn import_files(
        &self,
        viewer: &Viewer,
        files: Vec<SentFile>,
        fields: Fields,
        update: bool,
    ) -> Result<std::result::Result<Vec<Imported>, Vec<Message>>> {
        viewer.require(Role::Teacher)?;
        let course = self.course.clone();
        if files.is_empty() {
            return Err(Error::invalid(Message::new("authoring-no-file")));
        }
        let (_scratch, read) = self
            .with_blobs(move |blobs| {
                let scratch = blobs.scratch()?;
                let name = ["slug", "title"]
                    .iter()
                    .find_map(|&key| fields.get(key).filter(|it| !it.trim().is_empty()));
                let name = kletka_problem::slug_from(name.map_or("", String::as_str));
                let paths = SentFile::gather(&files, &scratch.path().join(name))?;
                Ok((scratch, read_packages(&paths, &fields, &course)))
            })
            .await?;
        match read {
            Ok(arrivals) => self.import(viewer, &arrivals, update, None).await.map(Ok),
            Err(faults) => Ok(Err(faults)),
        }
    }
}
