//! Precompiled headers, which take most of the time out of compiling a C++ solution.
//!
//! Only our own one-line file is ever compiled into the cache. GCC does not validate a precompiled
//! header, and a damaged one makes every compilation fail. So a header is used only while it
//! matches its *seal*, a file with its checksum and metadata. Otherwise it is rebuilt.

use std::fs;
use std::io::{self, Read};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bytesize::ByteSize;
use kletka_sandbox::{File, Limits};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::language::Precompiled;
use crate::outcome::succeeded;
use crate::sources::COMPILER_LIMITS;
use crate::toolchain::Toolchain;
use crate::{Build, Judge, cache};

const LIMITS: Limits = Limits {
    cpu_time: COMPILER_LIMITS.cpu_time.saturating_mul(3),
    wall_time: COMPILER_LIMITS.wall_time.saturating_mul(3),
    output: ByteSize::mib(400),
    ..COMPILER_LIMITS
};

/// Wait this long after a failure, such as a full disk, so that not every submission retries.
const RETRY_FAILURE_AFTER: Duration = Duration::from_secs(60 * 60);

/// The location in the cache of one build's precompiled header.
pub(crate) struct Header<'a> {
    pub folder: PathBuf,
    recipe: &'a Precompiled,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Seal {
    /// The inode, size and change time. Quick to check, and changed by any write.
    stamp: String,
    /// Also detects disk corruption, but checking it means reading about a hundred megabytes.
    sha256: String,
}

impl<'a> Header<'a> {
    fn of(toolchain: &'a Toolchain, build: Build) -> Option<Self> {
        let recipe = toolchain.recipe().precompiled.as_ref()?;
        // The self-test drops this flag if the sandbox's user cannot reach the cache.
        let is_searched = toolchain.found.preferred.iter().any(|flag| flag.contains("{headers}"));
        let has_build = toolchain.language.has_build(build);
        (is_searched && has_build).then(|| Self { folder: toolchain.headers(build), recipe })
    }

    fn precompiled_path(&self) -> PathBuf {
        self.folder.join(format!("{}.gch", self.recipe.header))
    }

    /// The path and text of a stub that includes the real header. If a program includes the header
    /// twice, the compiler looks for it next to the precompiled one.
    fn forwarder(&self) -> (PathBuf, String) {
        let name = &self.recipe.header;
        (self.folder.join(name), format!("#include_next <{name}>\n"))
    }

    fn seal_path(&self) -> PathBuf {
        self.folder.join("seal.json")
    }

    fn stored_seal(&self) -> Option<Seal> {
        serde_json::from_slice(&fs::read(self.seal_path()).ok()?).ok()
    }

    fn is_untouched(&self, seal: &Seal) -> bool {
        let (path, text) = self.forwarder();
        stamp(&self.precompiled_path()).is_ok_and(|stamp| stamp == seal.stamp)
            && fs::read(path).is_ok_and(|found| found == text.as_bytes())
    }

    fn unbroken_seal(&self) -> Option<Seal> {
        self.stored_seal().filter(|seal| self.is_untouched(seal))
    }

    /// Checks the whole header against `seal`. If it differs, discards it and returns `true`.
    pub fn discard_if_damaged(&self, seal: &Seal) -> bool {
        let path = self.precompiled_path();
        if self.is_untouched(seal) && sha256(&path).is_ok_and(|sum| sum == seal.sha256) {
            return false;
        }
        tracing::warn!(?path, "a precompiled header is damaged, and will be built again");
        // Without its seal a header is never used. Somebody else may have removed it already.
        let _ = fs::remove_file(self.seal_path());
        true
    }
}

impl Judge {
    /// Self-tests the languages and builds their headers, so that the first submission need not
    /// wait.
    pub fn warm_up(&self) {
        let languages = self.known_languages().all().iter();
        let toolchains: Vec<_> = languages.filter_map(|it| self.toolchain(&it.id).ok()).collect();
        for toolchain in &toolchains {
            discard_damaged(toolchain);
        }
        for build in [Build::Plain, Build::Checked] {
            for toolchain in &toolchains {
                if let Some(precompiled) = &toolchain.recipe().precompiled {
                    self.header_for(toolchain, &precompiled.header, build);
                }
            }
        }
    }

    /// The language's header, if `source` mentions it. It is built if it is missing or damaged.
    pub(crate) fn header_for<'a>(
        &self,
        toolchain: &'a Toolchain,
        source: &str,
        build: Build,
    ) -> Option<(Header<'a>, Seal)> {
        // A header takes a hundred megabytes, so the traced build has none of its own.
        let build = if build == Build::Traced { Build::Plain } else { build };
        let header = Header::of(toolchain, build)?;
        if !self.cache.lasts() || !source.contains(&header.recipe.header) {
            return None;
        }
        let seal = header.unbroken_seal().or_else(|| {
            self.precompile_once(toolchain, &header, build)
                .inspect_err(|error| tracing::warn!(%error, "cannot precompile a header"))
                .ok()?
        })?;
        Some((header, seal))
    }

    /// `None` if it failed a short while ago.
    fn precompile_once(
        &self,
        toolchain: &Toolchain,
        header: &Header,
        build: Build,
    ) -> io::Result<Option<Seal>> {
        cache::drop_old_entries(&self.cache.headers_dir());
        cache::create_open_dir(header.precompiled_path().parent().unwrap_or(&header.folder))?;
        // If another process is building it, waiting is faster than compiling without the header.
        let lock = fs::File::open(&header.folder)?;
        lock.lock()?;
        if let Some(seal) = header.unbroken_seal() {
            return Ok(Some(seal));
        }
        let failure_mark = header.folder.join("failed");
        let failed_at = fs::metadata(&failure_mark).and_then(|metadata| metadata.modified());
        if failed_at.is_ok_and(|time| time.elapsed().is_ok_and(|age| age < RETRY_FAILURE_AFTER)) {
            return Ok(None);
        }
        let seal = self.precompile(toolchain, header, build);
        seal.inspect_err(|error| drop(fs::write(&failure_mark, error.to_string()))).map(Some)
    }

    fn precompile(&self, toolchain: &Toolchain, header: &Header, build: Build) -> io::Result<Seal> {
        let content = format!("#include <{}>\n", header.recipe.header).into_bytes();
        let files = [File { name: "header.h".into(), content }];
        let command = toolchain.compile_values(build, None).fill(&header.recipe.compile);
        let outcome = self
            .run_compiler(toolchain, &command, &files, LIMITS, &|name| name == "header.gch")
            .map_err(io::Error::other)?;
        let Some(built) = outcome.files.first().filter(|_| succeeded(&outcome)) else {
            return Err(io::Error::other(String::from_utf8_lossy(&outcome.stderr).into_owned()));
        };
        let (forwarder, text) = header.forwarder();
        cache::write_atomically(&forwarder, &[text.as_bytes()], 0o644)?;
        let path = header.precompiled_path();
        cache::write_atomically(&path, &[&built.content], 0o644)?;
        let sha256 = hex::encode(Sha256::digest(&built.content));
        let seal = Seal { stamp: stamp(&path)?, sha256 };
        cache::write_atomically(&header.seal_path(), &[&serde_json::to_vec(&seal)?], 0o644)?;
        Ok(seal)
    }
}

/// Checks a toolchain's headers, discards the damaged ones and returns their paths.
pub(crate) fn discard_damaged(toolchain: &Toolchain) -> Vec<PathBuf> {
    let builds = [Build::Plain, Build::Checked].into_iter();
    let headers = builds.filter_map(|build| Header::of(toolchain, build));
    let damaged = headers
        .filter(|header| header.stored_seal().is_some_and(|seal| header.discard_if_damaged(&seal)));
    damaged.map(|header| header.precompiled_path()).collect()
}

fn stamp(path: &Path) -> io::Result<String> {
    let file = fs::metadata(path)?;
    Ok(format!("{} {} {}.{}", file.ino(), file.len(), file.ctime(), file.ctime_nsec()))
}

fn sha256(path: &Path) -> io::Result<String> {
    let (mut file, mut hash, mut buffer) = (fs::File::open(path)?, Sha256::new(), vec![0; 1 << 16]);
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hex::encode(hash.finalize())),
            length => hash.update(&buffer[..length]),
        }
    }
}
