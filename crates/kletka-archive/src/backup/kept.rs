//! The backups that a site keeps in its own data folder, the latest few of each kind.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::{cannot_write, unfinished};
use crate::{Archive, Error, ErrorKind, Result, Role, Viewer};

const FOLDER: &str = "backups";
const TIME_IN_NAME: &str = "%Y-%m-%d-%H%M%SZ";
/// A night's backup is due from this hour, by the server's clock.
const NIGHTLY_DUE_AT: SignedDuration = SignedDuration::from_hours(3);
/// The delay before the first check. It is short because a school's PC is often off at night, and
/// should make the missed backup soon after it starts.
const FIRST_CHECK_DELAY: Duration = Duration::from_secs(60);
const CHECK_INTERVAL: Duration = Duration::from_secs(15 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Nightly,
    Manual,
    /// The site as it was just before a restore overwrote it.
    Replaced,
}

impl Occasion {
    const ALL: [Self; 3] = [Self::Nightly, Self::Manual, Self::Replaced];

    pub fn code(self) -> &'static str {
        match self {
            Self::Nightly => "nightly",
            Self::Manual => "manual",
            Self::Replaced => "replaced",
        }
    }

    pub fn kept(self) -> usize {
        match self {
            Self::Nightly => 7,
            Self::Manual | Self::Replaced => 3,
        }
    }
}

#[derive(Clone, Debug)]
pub struct KeptBackup {
    pub name: String,
    pub path: PathBuf,
    pub occasion: Occasion,
    pub made_at: Timestamp,
    pub bytes: u64,
}

impl KeptBackup {
    /// `None` unless the file is named as Kletka names its backups. Other files belong to the user,
    /// and are never deleted.
    fn of(entry: fs::DirEntry) -> Option<Self> {
        let name = entry.file_name().into_string().ok()?;
        let (code, time) = name.strip_suffix(".kletka")?.split_once('-')?;
        let time = DateTime::strptime(TIME_IN_NAME, time).ok()?;
        Some(Self {
            path: entry.path(),
            occasion: Occasion::ALL.into_iter().find(|it| it.code() == code)?,
            made_at: TimeZone::UTC.to_timestamp(time).ok()?,
            bytes: entry.metadata().ok()?.len(),
            name,
        })
    }
}

/// The backups in a data folder, newest first.
pub(super) fn kept_in(data: &Path) -> Vec<KeptBackup> {
    let entries = fs::read_dir(data.join(FOLDER)).into_iter().flatten().flatten();
    let mut kept: Vec<_> = entries.filter_map(KeptBackup::of).collect();
    kept.sort_by_key(|backup| std::cmp::Reverse(backup.made_at));
    kept
}

impl Archive {
    pub fn backup_folder(&self) -> PathBuf {
        self.data.join(FOLDER)
    }

    /// Newest first.
    pub fn kept_backups(&self, viewer: &Viewer) -> Result<Vec<KeptBackup>> {
        viewer.require(Role::Admin)?;
        Ok(kept_in(&self.data))
    }

    pub fn kept_backup(&self, viewer: &Viewer, name: &str) -> Result<KeptBackup> {
        let found = self.kept_backups(viewer)?.into_iter().find(|backup| backup.name == name);
        found.ok_or_else(|| Error::of(ErrorKind::NotFound, "backup-not-kept"))
    }

    pub async fn keep_backup(&self, viewer: &Viewer, occasion: Occasion) -> Result<PathBuf> {
        viewer.require(Role::Admin)?;
        self.keep_backup_at(occasion, Timestamp::now(), None).await
    }

    /// Makes a backup each night. Runs until [`Self::stop`] is called.
    pub(crate) async fn nightly_backups(self) {
        unfinished::delete_abandoned(&self.backup_folder());
        let work = async {
            tokio::time::sleep(FIRST_CHECK_DELAY).await;
            loop {
                if let Err(error) = self.back_up_if_due(Timestamp::now(), &TimeZone::system()).await
                {
                    tracing::error!("the nightly backup failed: {error}");
                }
                tokio::time::sleep(CHECK_INTERVAL).await;
            }
        };
        tokio::select! {
            () = self.stopped() => {}
            () = work => {}
        }
    }

    pub(super) async fn back_up_if_due(&self, now: Timestamp, zone: &TimeZone) -> Result<()> {
        let night_of =
            |time: Timestamp| zone.to_datetime(time).saturating_sub(NIGHTLY_DUE_AT).date();
        let is_tonights_backup = |it: &KeptBackup| {
            it.occasion == Occasion::Nightly && night_of(it.made_at) == night_of(now)
        };
        // Skip an empty site: if it has lost its database, new backups would push out good ones.
        if !self.kept_backups(&Viewer::Operator)?.iter().any(is_tonights_backup)
            && self.has_data().await?
        {
            let path = self.keep_backup_at(Occasion::Nightly, now, None).await?;
            tracing::info!("backed up to {}", path.display());
        }
        Ok(())
    }

    /// Makes a backup and deletes the oldest ones of that occasion, but never `in_use`, which is
    /// being restored.
    pub(super) async fn keep_backup_at(
        &self,
        occasion: Occasion,
        now: Timestamp,
        in_use: Option<&std::path::Path>,
    ) -> Result<PathBuf> {
        let folder = self.backup_folder();
        crate::private_folder(&folder).map_err(|cause| cannot_write(&folder, &cause))?;
        let path =
            folder.join(format!("{}-{}.kletka", occasion.code(), now.strftime(TIME_IN_NAME)));
        self.back_up(&Viewer::Operator, &path).await?;
        // The new one stays even if a wrong clock makes it look the oldest.
        let mut earlier = self.kept_backups(&Viewer::Operator)?;
        earlier.retain(|backup| backup.occasion == occasion && backup.path != path);
        let in_use = in_use.and_then(|path| path.canonicalize().ok());
        let may_delete = |old: &&KeptBackup| old.path.canonicalize().ok() != in_use;
        for old in earlier.iter().skip(occasion.kept() - 1).filter(may_delete) {
            if let Err(error) = fs::remove_file(&old.path) {
                tracing::warn!("cannot delete {}: {error}", old.path.display());
            }
        }
        Ok(path)
    }
}
