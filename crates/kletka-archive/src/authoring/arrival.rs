//! A package on its way into the site.

use kletka_package::Package;

use super::overrides::Overrides;
use crate::db::sql;
use crate::{Archive, Result, Viewer};

/// A package that has been read and is ready to be imported.
pub struct Arrival {
    /// With the teacher's settings in it.
    pub package: Package,
    /// The result of [`super::complete`]. Without it, a worker completes the package later.
    pub completed: Option<Package>,
    pub(super) overrides: Overrides,
}

impl Arrival {
    pub fn is_incomplete(&self) -> bool {
        self.completed.is_none() && self.package.problem.needs_preparing()
    }
}

impl Archive {
    /// Gives each package that updates a problem the settings which a teacher chose for it.
    pub async fn keep_settings(&self, viewer: &Viewer, arrivals: &mut [Arrival]) -> Result<()> {
        for arrival in arrivals {
            let slug = &arrival.package.slug;
            let Some(authored) = self.find_authored(viewer, slug).await? else { continue };
            let latest = self.open_version(viewer, slug, None).await?.package;
            let query = "SELECT COALESCE(package_settings, '{}') AS settings
                         FROM authored_problems WHERE id = $1";
            let previous: String = self.db.one(sql!(query, authored.id)).await?.get("settings")?;
            let mut overrides = arrival.overrides.clone();
            let last_completed = self.last_completed(slug).await?;
            let updated = self.with_blobs(move |blobs| {
                overrides.keep(&latest, &serde_json::from_str(&previous)?)?;
                let mut package = overrides.applied();
                super::findings::inherit_tests(&mut package, blobs, last_completed.as_deref())?;
                Ok((package, overrides))
            });
            (arrival.package, arrival.overrides) = updated.await?;
        }
        Ok(())
    }
}
