//! Writing a problem through forms. Each saved form makes the next version's package.
//!
//! A problem that starts here is a plain folder with a `judge.yaml`. An imported one keeps its
//! format, and only what a form changes is written over it.

mod carry_over;
mod description;
mod files;
mod judging;
mod package_editor;
mod ranges;
mod robot;
mod test_rows;
mod tests;
mod texts;

use std::collections::BTreeSet;
use std::str::FromStr;
use std::sync::Arc;

use kletka_kit::Message;
use kletka_package::{Package, slug_from};
use kletka_problem::{Kind, MemoryFolder};

use self::package_editor::PackageEditor;
pub use self::test_rows::{GroupRow, NewRow, UnplacedRow};
pub use self::tests::TestRow;
use super::blobs::Manifest;
use super::versions::{NewVersion, check_slug, outdated};
use super::{Authored, Fields, OpenedVersion, SentFile, settings, text_limits};
use crate::db::Lock;
use crate::{Archive, Error, ErrorKind, Result, Role, Viewer, kind_code};

/// A form of the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Description,
    Statement,
    Settings,
    Tests,
    Robot,
    Editorial,
    Files,
}

impl Section {
    pub const ALL: [Self; 7] = [
        Self::Description,
        Self::Statement,
        Self::Settings,
        Self::Tests,
        Self::Robot,
        Self::Editorial,
        Self::Files,
    ];

    pub fn code(self) -> &'static str {
        match self {
            Self::Description => "description",
            Self::Statement => "statement",
            Self::Settings => "settings",
            Self::Tests => "tests",
            Self::Robot => "robot",
            Self::Editorial => "editorial",
            Self::Files => "files",
        }
    }

    pub fn is_for(self, kind: Kind) -> bool {
        !matches!(self, Self::Tests | Self::Robot) || kind == Kind::Code
    }
}

impl FromStr for Section {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|section| section.code() == text);
        found.ok_or_else(|| Error::of(ErrorKind::NotFound, "authoring-no-section"))
    }
}

pub struct Edit {
    pub section: Section,
    /// The number of the version that the form showed.
    pub base: i64,
    /// An omitted field keeps its value. A field named `remove:PATH` deletes that file.
    pub fields: Fields,
    pub files: Vec<SentFile>,
}

impl OpenedVersion {
    /// The values that the section's form shows. Blocks.
    pub fn fields(&self, section: Section) -> Fields {
        match section {
            Section::Description => description::fields(self),
            Section::Statement => texts::statement_fields(self),
            Section::Settings => judging::fields(self),
            Section::Tests => tests::fields(self),
            Section::Robot => robot::fields(self),
            Section::Editorial => texts::editorial_fields(self),
            Section::Files => Fields::new(),
        }
    }

    fn edited(&self, edit: &Edit) -> Result<Manifest> {
        let mut editor = PackageEditor::new(self, edit);
        match edit.section {
            Section::Description => description::edit(&mut editor)?,
            Section::Statement => texts::edit_statement(&mut editor)?,
            Section::Settings => judging::edit(&mut editor)?,
            Section::Tests => tests::edit(&mut editor)?,
            Section::Robot => robot::edit(&mut editor)?,
            Section::Editorial => texts::edit_editorial(&mut editor)?,
            Section::Files => files::edit(&mut editor)?,
        }
        editor.finish()
    }

    /// Groups and examples refer to tests by position. If one side of a merge changed them while
    /// the other changed the tests, the positions may now point to the wrong tests.
    fn are_test_positions_stale(
        &self,
        ours: &Manifest,
        theirs: &Manifest,
        merged: &Package,
    ) -> bool {
        let [by_us, by_them] =
            [ours, theirs].map(|side| differing_top_entries(&self.manifest, side));
        let is_crossed = |one: &BTreeSet<&str>, other: &BTreeSet<&str>| {
            one.contains("tests") && !other.contains("tests") && other.contains(settings::FILE)
        };
        let (before, after) = (self.package.settings(), merged.settings());
        (is_crossed(&by_us, &by_them) || is_crossed(&by_them, &by_us))
            && ["groups", "samples"].into_iter().any(|key| before.get(key) != after.get(key))
    }

    /// Rejects only new violations of the text limits, so that a text stored before the limits
    /// existed does not block other edits.
    fn check_texts(&self, edited: &Package) -> Result<()> {
        let is_new = |fault: &Message| !text_limits::faults(&self.package.problem).contains(fault);
        match text_limits::faults(&edited.problem).into_iter().find(is_new) {
            Some(fault) => Err(Error::invalid(fault)),
            None => Ok(()),
        }
    }

    /// Rejects new errors in `judge.yaml`. Other errors are allowed, since a draft may be
    /// unfinished.
    fn check_settings(&self, edited: &Package) -> Result<()> {
        let is_new =
            |fault: &Message| self.package.diagnostics.iter().all(|old| old.message != *fault);
        let errors = edited
            .diagnostics
            .iter()
            .filter(|it| it.is_error() && it.file.as_deref() == Some(settings::FILE));
        let mut faults = errors.map(|error| &error.message);
        faults
            .find(|fault| is_new(fault))
            .cloned()
            .map_or(Ok(()), |fault| Err(Error::invalid(fault)))
    }
}

/// The top-level folders and files in which two packages differ.
fn differing_top_entries<'a>(a: &'a Manifest, b: &'a Manifest) -> BTreeSet<&'a str> {
    let paths =
        a.files.keys().chain(b.files.keys()).filter(|&path| a.files.get(path) != b.files.get(path));
    paths.map(|path| top_entry(path)).collect()
}

fn top_entry(path: &str) -> &str {
    path.split('/').next().unwrap_or_default()
}

/// A three-way merge. `None` if both sides changed the same top-level file or folder in different
/// ways.
fn merge(base: &Manifest, ours: &Manifest, theirs: &Manifest) -> Option<Manifest> {
    let (by_us, by_them, between) = (
        differing_top_entries(base, ours),
        differing_top_entries(base, theirs),
        differing_top_entries(ours, theirs),
    );
    if by_us.intersection(&by_them).any(|part| between.contains(part)) {
        return None;
    }
    let from_us = ours.files.iter().filter(|(path, _)| by_us.contains(top_entry(path)));
    let from_them = theirs.files.iter().filter(|(path, _)| !by_us.contains(top_entry(path)));
    Some(Manifest {
        files: from_us
            .chain(from_them)
            .map(|(path, entry)| (path.clone(), entry.clone()))
            .collect(),
        interpretation: theirs.interpretation.clone(),
    })
}

impl Archive {
    /// Starts a problem that only staff see, and gives its slug: `slug`, or one made from the title.
    pub async fn create_problem(
        &self,
        viewer: &Viewer,
        title: &str,
        slug: &str,
        kind: Kind,
    ) -> Result<String> {
        viewer.require(Role::Teacher)?;
        let title = settings::parse("title", title)?;
        let text =
            title.as_str().ok_or_else(|| Error::invalid(Message::new("authoring-no-title")))?;
        let slug = if slug.trim().is_empty() { slug_from(text) } else { slug.trim().to_owned() };
        check_slug(&slug)?;
        self.refuse_built_in_slug(&slug).await?;
        let empty = Package::read(&slug, Arc::new(MemoryFolder::default()));
        let draft = empty.with_settings(&[("kind", kind_code(kind).into()), ("title", title)]);
        let problem = draft.problem.clone();
        let package = &self.with_blobs(move |blobs| blobs.store(&draft)).await?;

        let mut tx = self.db.begin(Lock::Results).await?;
        if Authored::find(viewer, &slug, &mut tx).await?.is_some() {
            return Err(Error::new(
                ErrorKind::Conflict,
                Message::new("authoring-slug-used").with("slug", slug),
            ));
        }
        let version = NewVersion {
            package,
            completed: None,
            problem: &problem,
            subject: "new",
            author: viewer.id(),
        };
        version.begin(viewer.id(), &mut tx).await?;
        tx.commit().await?;
        Ok(slug)
    }

    /// Adds a version, unless nothing changes. What others saved meanwhile is kept, and it is a
    /// conflict if they changed the same part.
    pub async fn edit_problem(&self, viewer: &Viewer, slug: &str, edit: Edit) -> Result<()> {
        let authored = self.editable(viewer, slug).await?;
        let latest = self.version(&authored, authored.latest).await?;
        let base = self.open_version(viewer, slug, Some(edit.base)).await?;
        let (subject, latest_number) = (edit.section.code(), latest.number);
        let edited = self.with_blobs(move |blobs| {
            let theirs = blobs.manifest(&latest.package)?;
            let ours = base.edited(&edit)?;
            let merged =
                merge(&base.manifest, &ours, &theirs).ok_or_else(|| outdated(latest_number))?;
            if merged == theirs {
                return Ok(None);
            }
            let package = blobs.read_edited(&blobs.read(&authored.slug, &theirs)?, &merged)?;
            if base.are_test_positions_stale(&ours, &theirs, &package) {
                return Err(outdated(latest_number));
            }
            if edit.section != Section::Files {
                base.check_settings(&package)?;
            }
            base.check_texts(&package)?;
            authored.require_kind_of(&package.problem)?;
            Ok(Some((blobs.store(&package)?, package.problem)))
        });
        let Some((package, problem)) = &edited.await? else { return Ok(()) };

        let (mut tx, authored) = self.begin_editing(viewer, slug).await?;
        let version =
            NewVersion { package, completed: None, problem, subject, author: viewer.id() };
        if authored.latest != latest_number {
            // After a double click, the first request has already saved the same package.
            return if version.is_latest(&authored, &mut tx).await? {
                Ok(())
            } else {
                Err(outdated(authored.latest))
            };
        }
        version.add(authored.id, latest_number + 1, &mut tx).await?;
        Ok(tx.commit().await?)
    }
}
