//! Making room on a full disk. Nothing here writes to the database, which would need room itself.

use kletka_kit::Message;

use crate::{Archive, Error, ErrorKind, Result, Viewer};

const LOW_SPACE_BYTES: u64 = 100 << 20;

impl Archive {
    /// The bytes left on the data folder's disk, or `None` if there is enough room.
    pub fn low_disk_space(&self) -> Option<u64> {
        let disk = rustix::fs::statvfs(&*self.data).ok()?;
        Some(disk.f_bavail.saturating_mul(disk.f_frsize)).filter(|&free| free < LOW_SPACE_BYTES)
    }

    pub fn delete_kept_backup(&self, viewer: &Viewer, name: &str) -> Result<()> {
        let backup = self.kept_backup(viewer, name)?;
        std::fs::remove_file(&backup.path).map_err(|cause| {
            let message = Message::new("backup-cannot-delete").with("cause", cause.to_string());
            Error::new(ErrorKind::Unavailable, message)
        })
    }
}
