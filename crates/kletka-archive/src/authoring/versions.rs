//! Authored problems, their versions, and who may change them.
//!
//! Every teacher may read every problem. Its owner and the administrators may change it, and so
//! may any teacher if it has no owner.

use std::fs::File;

use jiff::Timestamp;
use kletka_kit::Message;
use kletka_package::{Package, slug_from};
use kletka_problem::{Kind, Localized, Problem};

use super::Findings;
use super::blobs::{Blobs, Manifest};
use crate::db::{Lock, Row, Sql, Transaction, sql};
use crate::queue::IS_RUNNING_COLUMN;
use crate::text::fold;
use crate::{
    Archive, Author, Error, ErrorKind, PersonId, Result, Role, Status, Viewer, kind_code,
    parse_kind,
};

const SELECT_AUTHORED: &str = "
    SELECT authored.id, authored.slug, authored.kind, authored.owner_id, login, people.name,
        live_number, COALESCE(hidden, 1) AS hidden, number, title, latest.created_at
    FROM authored_problems AS authored
    JOIN problem_versions AS latest ON latest.authored_id = authored.id
        AND number = (SELECT MAX(number) FROM problem_versions WHERE authored_id = authored.id)
    LEFT JOIN people ON people.id = authored.owner_id
    LEFT JOIN problems ON problems.slug = authored.slug";

#[derive(Clone, Debug)]
pub struct Authored {
    pub(super) id: i64,
    pub slug: String,
    pub kind: Kind,
    /// In the latest version.
    pub title: Localized<String>,
    pub owner: Option<Author>,
    /// The number of the latest version.
    pub latest: i64,
    /// The number of the version that is in the catalogue.
    pub live: Option<i64>,
    pub hidden: bool,
    pub changed_at: Timestamp,
    /// Whether the viewer who loaded this record may edit the problem.
    pub may_edit: bool,
}

impl Authored {
    pub fn is_published(&self) -> bool {
        self.live.is_some() && !self.hidden
    }
}

#[derive(Clone, Debug)]
pub struct Version {
    /// From 1.
    pub number: i64,
    /// What was changed: `new`, `import`, `restore`, or the code of a [`super::Section`].
    pub subject: String,
    pub author: Option<String>,
    pub created_at: Timestamp,
    /// The status of the pending verification, if there is one.
    pub verifying: Option<Status>,
    pub findings: Option<Findings>,
    pub(super) package: String,
    pub(super) completed: Option<String>,
}

/// One version of a problem, with its package loaded.
pub struct OpenedVersion {
    pub authored: Authored,
    pub version: Version,
    pub package: Package,
    /// With the answers that the model solution gave, once it has been run.
    pub completed: Option<Package>,
    pub(super) manifest: Manifest,
    completed_manifest: Option<Manifest>,
    pub(super) blobs: Blobs,
}

impl OpenedVersion {
    /// Every path with its size in bytes.
    pub fn files(&self) -> impl Iterator<Item = (&str, u64)> {
        self.manifest.files.iter().map(|(path, entry)| (path.as_str(), entry.size))
    }

    /// Also opens the inputs and answers that were made for this version. Blocks.
    pub fn open(&self, path: &str) -> Result<File> {
        let missing = || {
            Error::new(ErrorKind::NotFound, Message::new("package-missing-file").with("file", path))
        };
        let generated = || self.completed_manifest.as_ref()?.files.get(path);
        self.blobs.open(self.manifest.files.get(path).or_else(generated).ok_or_else(missing)?)
    }

    /// The completed package if there is one, or else the original.
    pub fn best_package(&self) -> &Package {
        self.completed.as_ref().unwrap_or(&self.package)
    }
}

impl Authored {
    fn read(row: &Row, viewer: &Viewer) -> Result<Self> {
        let owner = row.get::<Option<i64>>("owner_id")?.map(PersonId);
        let author =
            |id| Ok::<_, Error>(Author { id, login: row.get("login")?, name: row.get("name")? });
        Ok(Self {
            id: row.get("id")?,
            slug: row.get("slug")?,
            kind: parse_kind(&row.get::<String>("kind")?)?,
            title: serde_json::from_str(&row.get::<String>("title")?)?,
            owner: owner.map(author).transpose()?,
            latest: row.get("number")?,
            live: row.get("live_number")?,
            hidden: row.flag("hidden")?,
            changed_at: row.time("created_at")?,
            may_edit: viewer.is_admin() || owner.is_none() || owner == viewer.id(),
        })
    }

    fn query(slug: &str) -> Sql {
        sql!(SELECT_AUTHORED).and("WHERE authored.slug = $?", slug)
    }

    /// Reads the problem inside a transaction that holds [`Lock::Results`].
    pub(super) async fn find(
        viewer: &Viewer,
        slug: &str,
        tx: &mut Transaction,
    ) -> Result<Option<Self>> {
        Self::query(slug).optional(tx).await?.map(|row| Self::read(&row, viewer)).transpose()
    }

    pub(crate) fn require_editor(&self) -> Result<()> {
        match self.owner.as_ref().filter(|_| !self.may_edit) {
            None => Ok(()),
            Some(owner) => {
                let message = Message::new("authoring-not-yours").with("slug", &self.slug);
                Err(Error::new(ErrorKind::Forbidden, message.with("owner", &owner.name)))
            }
        }
    }

    /// A problem cannot switch between a program and a typed answer: pupils' existing results would
    /// be meaningless.
    pub(super) fn require_kind_of(&self, problem: &Problem) -> Result<()> {
        if problem.kind == self.kind {
            return Ok(());
        }
        Err(Error::invalid(Message::new("authoring-other-kind").with("slug", &self.slug)))
    }
}

impl Version {
    fn read(row: &Row) -> Result<Self> {
        let status = if row.flag("running")? { Status::Running } else { Status::Queued };
        Ok(Self {
            number: row.get("number")?,
            subject: row.get("subject")?,
            author: row.get("name")?,
            created_at: row.time("created_at")?,
            verifying: row.get::<Option<String>>("goal")?.map(|_| status),
            findings: row.json("findings")?,
            package: row.get("package")?,
            completed: row.get("completed")?,
        })
    }

    fn query(authored_id: i64) -> Sql {
        let query = format!(
            "SELECT number, subject, people.name, versions.created_at, findings, package,
                 completed, goal, {IS_RUNNING_COLUMN}
             FROM problem_versions AS versions LEFT JOIN people ON people.id = author_id
             LEFT JOIN jobs ON version_id = versions.id WHERE authored_id = $1"
        );
        sql!(query, authored_id)
    }
}

pub(super) struct NewVersion<'a> {
    pub package: &'a str,
    pub completed: Option<&'a str>,
    pub problem: &'a Problem,
    pub subject: &'a str,
    pub author: Option<PersonId>,
}

impl NewVersion<'_> {
    /// The transaction holds [`Lock::Results`].
    pub async fn add(&self, authored_id: i64, number: i64, tx: &mut Transaction) -> Result<()> {
        let insert = sql!(
            "INSERT INTO problem_versions
                 (authored_id, number, package, completed, title, subject, author_id, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, {now})",
            authored_id,
            number,
            self.package,
            self.completed,
            serde_json::to_string(&self.problem.title)?,
            self.subject,
            self.author.map(|id| id.0),
        );
        insert.run(tx).await.map(drop)
    }

    pub async fn is_latest(&self, authored: &Authored, tx: &mut Transaction) -> Result<bool> {
        let query = "SELECT COUNT(*) FROM problem_versions WHERE authored_id = $1 AND number = $2 AND package = $3";
        Ok(sql!(query, authored.id, authored.latest, self.package).number(tx).await? > 0)
    }

    /// Starts a problem with this as its first version, and gives the problem's id.
    pub async fn begin(&self, owner: Option<PersonId>, tx: &mut Transaction) -> Result<i64> {
        let insert = "INSERT INTO authored_problems (slug, kind, owner_id, created_at)
                      VALUES ($1, $2, $3, {now}) RETURNING id";
        let (slug, kind) = (&self.problem.slug, kind_code(self.problem.kind));
        let id = sql!(insert, slug, kind, owner.map(|id| id.0)).number(tx).await?;
        self.add(id, 1, tx).await?;
        Ok(id)
    }
}

pub(super) fn check_slug(slug: &str) -> Result<()> {
    let valid_slug = slug_from(slug);
    if valid_slug != slug {
        let message = Message::new("authoring-bad-slug").quoting("slug", slug);
        return Err(Error::invalid(message.with("proper", valid_slug)));
    }
    Ok(())
}

pub(super) fn outdated(latest: i64) -> Error {
    Error::new(ErrorKind::Conflict, Message::new("authoring-outdated").with("number", latest))
}

fn no_problem(slug: &str) -> Error {
    Error::new(ErrorKind::NotFound, Message::new("archive-no-problem").quoting("name", slug))
}

impl Archive {
    /// The most recently changed first.
    pub async fn authored_problems(&self, viewer: &Viewer) -> Result<Vec<Authored>> {
        viewer.require(Role::Teacher)?;
        let rows = self.db.all(sql!(format!("{SELECT_AUTHORED} ORDER BY latest.id DESC"))).await?;
        rows.iter().map(|row| Authored::read(row, viewer)).collect()
    }

    /// `None` also for a built-in problem.
    pub async fn find_authored(&self, viewer: &Viewer, slug: &str) -> Result<Option<Authored>> {
        viewer.require(Role::Teacher)?;
        let row = self.db.optional(Authored::query(slug)).await?;
        row.map(|row| Authored::read(&row, viewer)).transpose()
    }

    pub async fn authored(&self, viewer: &Viewer, slug: &str) -> Result<Authored> {
        self.find_authored(viewer, slug).await?.ok_or_else(|| no_problem(slug))
    }

    pub(super) async fn editable(&self, viewer: &Viewer, slug: &str) -> Result<Authored> {
        let authored = self.authored(viewer, slug).await?;
        authored.require_editor()?;
        Ok(authored)
    }

    /// Begins a transaction in which nobody else changes the problem.
    pub(super) async fn begin_editing(
        &self,
        viewer: &Viewer,
        slug: &str,
    ) -> Result<(Transaction, Authored)> {
        viewer.require(Role::Teacher)?;
        let mut tx = self.db.begin(Lock::Results).await?;
        let authored =
            Authored::find(viewer, slug, &mut tx).await?.ok_or_else(|| no_problem(slug))?;
        authored.require_editor()?;
        Ok((tx, authored))
    }

    /// The newest first.
    pub async fn versions(&self, authored: &Authored) -> Result<Vec<Version>> {
        let query = Version::query(authored.id)
            .and("AND number <= $? ORDER BY number DESC", authored.latest);
        self.db.all(query).await?.iter().map(Version::read).collect()
    }

    pub(crate) async fn version(&self, authored: &Authored, number: i64) -> Result<Version> {
        let row =
            self.db.optional(Version::query(authored.id).and("AND number = $?", number)).await?;
        Version::read(&row.ok_or_else(|| Error::of(ErrorKind::NotFound, "authoring-no-version"))?)
    }

    /// Opens a version; by default, the latest.
    pub async fn open_version(
        &self,
        viewer: &Viewer,
        slug: &str,
        number: Option<i64>,
    ) -> Result<OpenedVersion> {
        let authored = self.authored(viewer, slug).await?;
        let version = self.version(&authored, number.unwrap_or(authored.latest)).await?;
        self.with_blobs(move |blobs| {
            let manifest = blobs.manifest(&version.package)?;
            let package = blobs.read(&authored.slug, &manifest)?;
            let completed_manifest =
                version.completed.as_ref().map(|hash| blobs.manifest(hash)).transpose()?;
            let completed = completed_manifest.as_ref().map(|it| blobs.read(&authored.slug, it));
            let (completed, blobs) = (completed.transpose()?, blobs.clone());
            Ok(OpenedVersion {
                authored,
                version,
                package,
                completed,
                manifest,
                completed_manifest,
                blobs,
            })
        })
        .await
    }

    /// Makes a copy of an earlier version the latest.
    pub async fn restore_version(&self, viewer: &Viewer, slug: &str, number: i64) -> Result<()> {
        let OpenedVersion { version, package, .. } =
            self.open_version(viewer, slug, Some(number)).await?;
        let (mut tx, authored) = self.begin_editing(viewer, slug).await?;
        let copy = NewVersion {
            package: &version.package,
            completed: version.completed.as_deref(),
            problem: &package.problem,
            subject: "restore",
            author: viewer.id(),
        };
        copy.add(authored.id, authored.latest + 1, &mut tx).await?;
        Ok(tx.commit().await?)
    }

    /// Gives the problem to a teacher, or with an empty login to all teachers.
    pub async fn set_owner(&self, viewer: &Viewer, slug: &str, login: &str) -> Result<()> {
        self.editable(viewer, slug).await?;
        let owner = if login.trim().is_empty() { None } else { Some(self.teacher(login).await?.0) };
        let (mut tx, authored) = self.begin_editing(viewer, slug).await?;
        sql!("UPDATE authored_problems SET owner_id = $2 WHERE id = $1", authored.id, owner)
            .run(&mut tx)
            .await?;
        Ok(tx.commit().await?)
    }

    pub(super) async fn teacher(&self, login: &str) -> Result<PersonId> {
        let query =
            sql!("SELECT id FROM people WHERE login_folded = $1 AND role <> 'pupil'", fold(login));
        let unknown =
            || Error::invalid(Message::new("authoring-no-teacher").quoting("login", login));
        Ok(PersonId(self.db.optional(query).await?.ok_or_else(unknown)?.get("id")?))
    }
}
