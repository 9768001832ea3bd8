//! Imports packages atomically: either all of them or none.

use std::collections::HashSet;
use std::path::PathBuf;

use futures_util::future::BoxFuture;
use kletka_kit::Message;
use kletka_package::Package;
use kletka_problem::Diagnostic;
use serde_json::{Map, Value};

use super::numbers::number_clash;
use super::overrides::{IMPORT_KEYS, Overrides, record_package_settings};
use super::publish::{go_live, queue_verification};
use super::versions::{NewVersion, check_slug};
use super::{Arrival, Authored, Fields, Goal, SentFile, settings, text_limits};
use crate::catalogue::store::Record;
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, Error, ErrorKind, PersonId, Result, Role, Viewer};

const MAX_SHOWN_ERRORS: usize = 20;

#[derive(Clone, Debug)]
pub struct Imported {
    pub slug: String,
    /// The number of the resulting version.
    pub number: i64,
    /// The latest version already had identical files, so no version was added.
    pub is_unchanged: bool,
    pub is_hidden: bool,
    /// The problem is hidden but assigned, so this version goes live only if it passes.
    pub awaits_verification: bool,
    /// The settings that an update took over from the earlier version.
    pub kept: Vec<Message>,
    pub warnings: Vec<Diagnostic>,
}

/// What came of [`Archive::import_files`].
pub enum UploadOutcome {
    Imported(Vec<Imported>),
    /// Nothing was imported, because of these faults in the files.
    Faulty(Vec<Message>),
}

/// An incoming package whose files have been stored in the database.
struct StoredPackage {
    /// The hash of its manifest.
    package: String,
    completed: Option<String>,
    package_settings: Map<String, Value>,
    warnings: Vec<Diagnostic>,
}

impl Imported {
    pub fn summary(&self) -> Message {
        let message = match self {
            Self { is_unchanged: true, .. } => Message::new("authoring-imported-same"),
            Self { number: 1, .. } => Message::new("authoring-imported-new"),
            Self { awaits_verification: true, .. } => Message::new("authoring-imported-assigned"),
            Self { is_hidden: true, .. } => Message::new("authoring-imported-hidden"),
            _ => Message::new("authoring-imported-waiting"),
        };
        message.with("slug", &self.slug).with("number", self.number)
    }
}

/// Reads the problems in folders and zips, where `fields` may override the slug and keys of
/// `judge.yaml`. Blocks. The error lists the faults, except those that [`check_packages`] finds.
pub fn read_packages(
    paths: &[PathBuf],
    fields: &Fields,
) -> std::result::Result<Vec<Arrival>, Vec<Message>> {
    let given = |key: &str| fields.get(key).map(|text| text.trim()).filter(|text| !text.is_empty());
    let values = IMPORT_KEYS.into_iter().filter_map(|key| {
        Some(settings::parse(key, given(key)?).map(|value| (key.to_owned(), value)))
    });
    let values = values.collect::<Result<Map<_, _>>>().map_err(|error| vec![error.message])?;
    let mut packages = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        packages.extend(kletka_package::open(path).map_err(|fault| vec![fault_at(&name, fault)])?);
    }
    if packages.len() > 1
        && ["slug", IMPORT_KEYS[0], IMPORT_KEYS[1]].into_iter().any(|key| given(key).is_some())
    {
        return Err(vec![Message::new("authoring-for-one-problem").with("count", packages.len())]);
    }
    let (mut faults, mut slugs) = (Vec::new(), HashSet::new());
    for package in &mut packages {
        if let Some(slug) = given("slug") {
            *package = Package::read(slug, package.folder.clone());
        }
        let limit_faults = text_limits::faults(&package.problem).into_iter();
        faults.extend(limit_faults.map(|fault| fault_at(&package.slug, fault)));
        faults.extend(check_slug(&package.slug).err().map(|error| error.message));
        if !slugs.insert(package.slug.clone()) {
            faults.push(Message::new("authoring-slug-twice").with("slug", &package.slug));
        }
    }
    refuse_if_any(faults)?;
    let arrival = |sent| {
        let overrides = Overrides::new(sent, values.clone());
        Arrival { package: overrides.applied(), completed: None, overrides }
    };
    Ok(packages.into_iter().map(arrival).collect())
}

/// For packages that come with no settings from the teacher. Blocks. The error lists all the faults.
pub(crate) fn arrivals_of(
    packages: Vec<Package>,
) -> std::result::Result<Vec<Arrival>, Vec<Message>> {
    let limit_faults = |package: &Package| -> Vec<Message> {
        text_limits::faults(&package.problem)
            .into_iter()
            .map(|it| fault_at(&package.slug, it))
            .collect()
    };
    refuse_if_any(packages.iter().flat_map(limit_faults).collect())?;
    let arrival = |package: Package| Arrival {
        overrides: Overrides::new(package.clone(), Map::new()),
        package,
        completed: None,
    };
    let arrivals: Vec<Arrival> = packages.into_iter().map(arrival).collect();
    check_packages(&arrivals).map(|()| arrivals)
}

/// Lists the packages' errors. For an update, call [`Archive::keep_settings`] first: a package may
/// read without errors only with the settings that it keeps.
pub fn check_packages(arrivals: &[Arrival]) -> std::result::Result<(), Vec<Message>> {
    let mut faults = Vec::new();
    for Arrival { package, overrides, .. } in arrivals.iter().filter(|it| it.package.has_errors()) {
        let errors = package.diagnostics.iter().filter(|it| it.is_error());
        // A kept setting may be the cause, as when it names a checker that is gone.
        let lines = errors.map(Diagnostic::to_message).chain(overrides.notes());
        faults.extend(lines.map(|line| fault_at(&package.slug, line)));
    }
    refuse_if_any(faults)
}

fn fault_at(place: &str, fault: Message) -> Message {
    Message::new("package-at").with("place", place).with("fault", fault)
}

/// The first few faults, and the count of the rest.
pub(crate) fn first_faults(mut faults: Vec<Message>) -> Vec<Message> {
    if faults.len() > MAX_SHOWN_ERRORS {
        let more = faults.split_off(MAX_SHOWN_ERRORS).len();
        faults.push(Message::new("authoring-more-errors").with("count", more));
    }
    faults
}

fn refuse_if_any(faults: Vec<Message>) -> std::result::Result<(), Vec<Message>> {
    if faults.is_empty() { Ok(()) } else { Err(first_faults(faults)) }
}

async fn is_assigned(slug: &str, tx: &mut Transaction) -> Result<bool> {
    let query = "SELECT COUNT(*) FROM assignment_problems JOIN problems ON problems.id = problem_id
                 WHERE slug = $1";
    Ok(sql!(query, slug).number(tx).await? > 0)
}

fn check_may_replace(old: &Authored, package: &Package, update: bool) -> Result<()> {
    if !update {
        let message = Message::new("authoring-slug-taken").with("slug", &old.slug);
        return Err(Error::new(ErrorKind::Conflict, message));
    }
    old.require_editor()?;
    old.require_kind_of(&package.problem)
}

/// An import whose files are stored, so that only its database rows remain to be written.
pub(crate) struct StagedImport<'a> {
    viewer: &'a Viewer,
    arrivals: &'a [Arrival],
    update: bool,
    owner: Option<PersonId>,
    stored: Vec<StoredPackage>,
}

impl StagedImport<'_> {
    /// The catalogue records for [`Self::write`]. Call it before the transaction, to keep it short.
    pub fn records(&self) -> Result<Vec<Record<'_>>> {
        let mut records = Vec::new();
        for (arrival, stored) in self.arrivals.iter().zip(&self.stored) {
            let problem = &arrival.completed.as_ref().unwrap_or(&arrival.package).problem;
            records
                .push(Record::new(problem, stored.completed.as_ref().unwrap_or(&stored.package))?);
        }
        Ok(records)
    }

    /// The transaction must hold [`Lock::Results`].
    pub async fn write(
        &self,
        records: &[Record<'_>],
        tx: &mut Transaction,
    ) -> Result<Vec<Imported>> {
        let Self { viewer, arrivals, update, owner, ref stored } = *self;
        let mut imported = Vec::new();
        for ((arrival, stored), record) in arrivals.iter().zip(stored).zip(records) {
            let StoredPackage { package, completed, package_settings, warnings } = stored;
            let Package { slug, problem, .. } = &arrival.package;
            let (completed, author) = (completed.as_deref(), viewer.id());
            let version = NewVersion { package, completed, problem, subject: "import", author };
            let (id, number, is_unchanged, is_hidden) =
                match Authored::find(viewer, slug, tx).await? {
                    None => (version.begin(owner, tx).await?, 1, false, true),
                    Some(old) => {
                        check_may_replace(&old, &arrival.package, update)?;
                        let is_same = version.is_latest(&old, tx).await?;
                        if !is_same {
                            version.add(old.id, old.latest + 1, tx).await?;
                        }
                        (old.id, old.latest + i64::from(!is_same), is_same, old.hidden)
                    }
                };
            record_package_settings(id, package_settings, tx).await?;
            let updates_hidden_problem = is_hidden && !is_unchanged;
            let awaits_verification = updates_hidden_problem && is_assigned(slug, tx).await?;
            if awaits_verification {
                queue_verification(id, number, Goal::Apply, tx).await?;
            } else if updates_hidden_problem {
                go_live(id, number, record, false, tx).await?;
                if arrival.is_incomplete() {
                    queue_verification(id, number, Goal::Verify, tx).await?;
                }
            }
            imported.push(Imported {
                slug: slug.clone(),
                number,
                is_unchanged,
                is_hidden,
                awaits_verification,
                kept: arrival.overrides.notes(),
                warnings: warnings.clone(),
            });
        }
        Ok(imported)
    }
}

impl Archive {
    /// Runs the permission and conflict checks of [`Self::import`] early, before any slow work.
    pub async fn check_import(
        &self,
        viewer: &Viewer,
        arrivals: &[Arrival],
        update: bool,
    ) -> Result<()> {
        viewer.require(Role::Teacher)?;
        for Arrival { package, .. } in arrivals {
            match self.find_authored(viewer, &package.slug).await? {
                Some(old) => check_may_replace(&old, package, update)?,
                None => self.refuse_built_in_slug(&package.slug).await?,
            }
        }
        Ok(())
    }

    /// Adds hidden problems, or with `update` new versions of those whose slugs are taken. Such a
    /// version goes live at once only if no pupil can open its problem. New problems belong to the
    /// teacher with the login `owner`, or else to the viewer.
    pub fn import<'a>(
        &'a self,
        viewer: &'a Viewer,
        arrivals: &'a [Arrival],
        update: bool,
        owner: Option<&'a str>,
    ) -> BoxFuture<'a, Result<Vec<Imported>>> {
        Box::pin(async move {
            let staged = self.stage_import(viewer, arrivals, update, owner).await?;
            let records = staged.records()?;
            let mut tx = self.db.begin(Lock::Results).await?;
            let imported = staged.write(&records, &mut tx).await?;
            tx.commit().await?;
            self.notify_of_change().await;
            Ok(imported)
        })
    }

    /// The slow part of [`Self::import`]. The files that it stores are garbage-collected if
    /// nothing comes to refer to them.
    pub(crate) async fn stage_import<'a>(
        &self,
        viewer: &'a Viewer,
        arrivals: &'a [Arrival],
        update: bool,
        owner: Option<&str>,
    ) -> Result<StagedImport<'a>> {
        self.check_import(viewer, arrivals, update).await?;
        let owner = match owner {
            Some(login) => Some(self.teacher(login).await?),
            None => viewer.id(),
        };
        let mut stored = Vec::new();
        for arrival in arrivals {
            stored.push(self.store_arrival(arrival).await?);
        }
        Ok(StagedImport { viewer, arrivals, update, owner, stored })
    }

    async fn store_arrival(&self, arrival: &Arrival) -> Result<StoredPackage> {
        let (package, completed) = (arrival.package.clone(), arrival.completed.clone());
        let overrides = arrival.overrides.clone();
        let number = package.problem.number;
        let clash = number_clash(&package.slug, number, &mut *self.db.reader().await?).await?;
        self.with_blobs(move |blobs| {
            let completed = completed.map(|completed| blobs.store(&completed)).transpose()?;
            let notes = package.notices_of_decoding().into_iter();
            let notes = notes.chain(clash.map(Diagnostic::warning));
            Ok(StoredPackage {
                package: blobs.store(&package)?,
                completed,
                package_settings: overrides.package_settings(&package),
                warnings: notes.chain(package.diagnostics).collect(),
            })
        })
        .await
    }

    /// Imports zips, or the loose files of one plain folder.
    pub async fn import_files(
        &self,
        viewer: &Viewer,
        files: Vec<SentFile>,
        fields: Fields,
        update: bool,
    ) -> Result<UploadOutcome> {
        viewer.require(Role::Teacher)?;
        if files.is_empty() {
            return Err(Error::invalid(Message::new("authoring-no-file")));
        }
        let (_scratch, read) = self
            .with_blobs(move |blobs| {
                let scratch = blobs.scratch()?;
                let name = ["slug", "title"]
                    .iter()
                    .find_map(|&key| fields.get(key).filter(|it| !it.trim().is_empty()));
                let name = kletka_package::slug_from(name.map_or("", String::as_str));
                let paths = SentFile::gather(&files, &scratch.path().join(name))?;
                Ok((scratch, read_packages(&paths, &fields)))
            })
            .await?;
        let mut arrivals = match read {
            Ok(arrivals) => arrivals,
            Err(faults) => return Ok(UploadOutcome::Faulty(faults)),
        };
        if update {
            self.keep_settings(viewer, &mut arrivals).await?;
        }
        match check_packages(&arrivals) {
            Ok(()) => {
                self.import(viewer, &arrivals, update, None).await.map(UploadOutcome::Imported)
            }
            Err(faults) => Ok(UploadOutcome::Faulty(faults)),
        }
    }
}
