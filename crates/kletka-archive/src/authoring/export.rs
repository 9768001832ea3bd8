//! Exports a problem as a zip file.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::str::FromStr;

use kletka_judge::Judge;
use kletka_kit::Message;
use kletka_package::{Export, Format, Package};
use kletka_problem::{Folder, Problem, Solution};
use kletka_render::{say, svg};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::blobs::{Blobs, disk_failed};
use crate::viewer::choose;
use crate::{Archive, Error, ErrorKind, Result, Role, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    /// The current edition of the Problem Package Format.
    Current,
    /// Its legacy edition.
    Legacy,
    /// The latest version's own files, for a problem of any kind.
    Source,
}

impl ExportFormat {
    pub fn code(self) -> &'static str {
        match self {
            Self::Current => Format::Current.code(),
            Self::Legacy => Format::Legacy.code(),
            Self::Source => "source",
        }
    }
}

impl FromStr for ExportFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        choose("format", text, &[Self::Current, Self::Legacy, Self::Source], Self::code)
    }
}

pub struct Download {
    pub name: String,
    /// An anonymous temporary file.
    pub file: File,
}

/// Writes a problem into an empty directory, and returns notes for the user. Its tests must have
/// been generated. Without a judge, example solutions are classified by the verdicts that their
/// package declares.
pub fn write_export<'a>(
    problem: &Problem,
    package: Option<&Package>,
    is_legacy: bool,
    judge: &dyn Fn() -> Option<&'a Judge>,
    directory: &Path,
) -> std::result::Result<Vec<Message>, Message> {
    // Other judges cannot read our input descriptions, so the statement's section on the input is
    // written out as text.
    let mut spelt_out = problem.clone();
    spelt_out.statement = kletka_problem::Localized::from_fn(|locale| {
        problem
            .statement
            .exactly(locale)
            .map(|_| kletka_render::statement(problem, locale).into_owned())
    });
    let export = Export {
        problem: &spelt_out,
        package,
        is_legacy,
        pascal_support: kletka_judge::FOR_PASCAL_CHECKERS,
        svg: &svg::standalone,
        say: &say,
        try_solution: &|solution: &Solution| judge()?.standing(problem, solution).ok()?,
        is_turbo_pascal: &|solution: &Solution| {
            judge().is_some_and(|judge| judge.is_turbo_pascal(problem, solution))
        },
    };
    export.write(directory)
}

impl Archive {
    /// `Current` and `Legacy` export the version that is in the catalogue. No program is run: a
    /// site may have no sandbox.
    pub async fn export(
        &self,
        viewer: &Viewer,
        slug: &str,
        format: ExportFormat,
    ) -> Result<Download> {
        viewer.require(Role::Teacher)?;
        if format == ExportFormat::Source {
            let package = self.open_version(viewer, slug, None).await?.package;
            return self
                .with_blobs(move |blobs| {
                    zip_problem(blobs, &package.slug, &*package.folder, |_| false)
                })
                .await;
        }
        let item = self.item(viewer, slug).await?;
        let problem = self.load(&item).await?;
        self.with_blobs(move |blobs| {
            let slug = &problem.slug;
            let package =
                item.details.package.as_ref().map(|name| blobs.package(slug, name)).transpose()?;
            let (scratch, is_legacy) = (blobs.scratch()?, format == ExportFormat::Legacy);
            let written = match &package {
                Some(package) if package.can_export_by_copying(is_legacy) => {
                    package.copy_to(scratch.path())
                }
                _ if problem.needs_preparing() => {
                    return Err(Error::of(ErrorKind::Conflict, "authoring-verify-first"));
                }
                _ => write_export(&problem, package.as_ref(), is_legacy, &|| None, scratch.path()),
            };
            written.map_err(|refusal| Error::new(ErrorKind::Conflict, refusal))?;
            let folder = kletka_package::open_folder(scratch.path()).map_err(Error::invalid)?;
            let is_executable = |path: &str| {
                fs::metadata(scratch.path().join(path))
                    .is_ok_and(|it| it.permissions().mode() & 0o100 != 0)
            };
            zip_problem(blobs, slug, &*folder, is_executable)
        })
        .await
    }
}

fn zip_problem(
    blobs: &Blobs,
    slug: &str,
    folder: &dyn Folder,
    is_executable: impl Fn(&str) -> bool,
) -> Result<Download> {
    let file = zipped(blobs, &[(format!("{slug}/").as_str(), folder)], is_executable)?;
    Ok(Download { name: format!("{slug}.zip"), file })
}

/// Packs each folder under its prefix, into an anonymous temporary file.
pub(crate) fn zipped(
    blobs: &Blobs,
    folders: &[(&str, &dyn Folder)],
    is_executable: impl Fn(&str) -> bool,
) -> Result<File> {
    let scratch = blobs.scratch()?;
    let write = || -> io::Result<File> {
        let mut zip = ZipWriter::new(BufWriter::new(tempfile::tempfile_in(scratch.path())?));
        let files = folders.iter().flat_map(|it| it.1.paths().iter().map(move |path| (it, path)));
        for ((prefix, folder), path) in files {
            // Use the fastest level: a user is waiting, and tests compress well even so.
            let options = SimpleFileOptions::default().compression_level(Some(1));
            zip.start_file(
                format!("{prefix}{path}"),
                options.unix_permissions(if is_executable(path) { 0o755 } else { 0o644 }),
            )?;
            io::copy(folder.open(path)?.by_ref(), &mut zip)?;
        }
        let mut file = zip.finish()?.into_inner()?;
        file.rewind()?;
        Ok(file)
    };
    write().map_err(disk_failed)
}
