//! Precompiled headers, which take most of the time out of compiling a C++ solution.
//!
//! Only our own one-line file is ever compiled into the cache. GCC does not validate a precompiled
//! header, and a damaged one makes every compilation fail. So a header is used only while it
//! matches its *seal*, a file with its checksum and metadata. Otherwise it is rebuilt.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Read};
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::{Path, PathBuf};
use std::time::Duration;

use bytesize::ByteSize;
use kletka_sandbox::{File, Limits};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::includes::leading_includes;
use crate::language::Precompiled;
use crate::omitted_names::Inquiry;
use crate::outcome::succeeded;
use crate::sources::{COMPILER_LIMITS, Sources};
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

/// One precompiled header, and its place in the cache.
pub(crate) struct Header<'a> {
    pub folder: PathBuf,
    /// It is used if a program's first `#include` names one of these.
    names: &'a [String],
    /// The headers that are compiled into it.
    contents: &'a [String],
    kind: HeaderKind,
    build: Build,
    recipe: &'a Precompiled,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum HeaderKind {
    /// The language's main header.
    Whole,
    /// Stands for the main header but holds less, so a right program may fail to compile with it.
    Abridged,
    /// Several small headers, for a program that includes them all.
    Set,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Seal {
    /// The inode, size and change time. Quick to check, and changed by any write.
    stamp: String,
    /// Also detects disk corruption, but checking it means reading about a hundred megabytes.
    sha256: String,
    /// The names that an abridged header lacks. It is not used for a program that has one of them.
    omitted_names: BTreeSet<String>,
}

impl<'a> Header<'a> {
    fn all(toolchain: &'a Toolchain, build: Build) -> Vec<Self> {
        // The self-test drops this flag if the sandbox's user cannot reach the cache.
        let has_search_flag =
            toolchain.found.preferred.iter().any(|flag| flag.contains("{headers}"));
        let is_possible = has_search_flag && toolchain.language.has_build(build);
        let Some(recipe) = toolchain.recipe().precompiled.as_ref().filter(|_| is_possible) else {
            return Vec::new();
        };
        let main = std::slice::from_ref(&recipe.header);
        let header = |kind, suffix: &str, names, contents| Self {
            folder: toolchain.headers(build).with_added_extension(suffix),
            names,
            contents,
            kind,
            build,
            recipe,
        };
        let sets = recipe.sets.iter().enumerate();
        let sets = sets.map(|(index, set)| header(HeaderKind::Set, &index.to_string(), set, set));
        let abridged = header(HeaderKind::Abridged, "abridged", main, &recipe.abridged);
        let all =
            [abridged].into_iter().chain(sets).chain([header(HeaderKind::Whole, "", main, main)]);
        all.filter(|header| !header.contents.is_empty()).collect()
    }

    fn suits(&self, sources: &Sources) -> bool {
        let text = sources.main_text();
        // Another source may ask for other headers than the main one, or use other names.
        let is_single_source = sources.others.is_empty();
        match self.kind {
            HeaderKind::Whole => text.contains(&self.names[0]),
            HeaderKind::Abridged => is_single_source && text.contains(&self.names[0]),
            // A set must bring in no name that the program does not ask for, or a variable called
            // `count` would stop compiling.
            HeaderKind::Set => {
                let included = leading_includes(&text).headers;
                is_single_source
                    && included.first().is_some_and(|first| self.names.iter().any(|it| it == first))
                    && self.names.iter().all(|name| included.contains(&name.as_str()))
            }
        }
    }

    fn precompiled_path(&self) -> PathBuf {
        self.path_for(&self.names[0])
    }

    /// Where the compiler looks when `name` is included. All but the first are symbolic links.
    fn path_for(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.gch"))
    }

    /// The paths and texts of stubs that include the real headers. If a program includes a header
    /// twice, the compiler looks for it next to the precompiled one.
    fn include_stubs(&self) -> impl Iterator<Item = (PathBuf, String)> {
        self.names.iter().map(|name| (self.folder.join(name), format!("#include_next <{name}>\n")))
    }

    fn seal_path(&self) -> PathBuf {
        self.folder.join("seal.json")
    }

    fn stored_seal(&self) -> Option<Seal> {
        serde_json::from_slice(&fs::read(self.seal_path()).ok()?).ok()
    }

    fn matches_stamp(&self, seal: &Seal) -> bool {
        let is_sealed =
            |name: &String| stamp(&self.path_for(name)).is_ok_and(|it| it == seal.stamp);
        let is_whole =
            |(path, text): (_, String)| fs::read(path).is_ok_and(|it| it == text.as_bytes());
        self.names.iter().all(is_sealed) && self.include_stubs().all(is_whole)
    }

    fn valid_seal(&self) -> Option<Seal> {
        self.stored_seal().filter(|seal| self.matches_stamp(seal))
    }

    /// Checks the whole header against `seal`. If it differs, discards it and returns `true`.
    pub fn discard_if_damaged(&self, seal: &Seal) -> bool {
        let path = self.precompiled_path();
        if self.matches_stamp(seal) && sha256(&path).is_ok_and(|sum| sum == seal.sha256) {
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
                // The whole header is large, and few checked builds need it.
                let is_usual = |it: &Header| build == Build::Plain || it.kind != HeaderKind::Whole;
                for header in Header::all(toolchain, build).into_iter().filter(is_usual) {
                    self.ensure_built(toolchain, &header);
                }
            }
        }
    }

    /// A header with which `sources` compile just as without it. It is built if it is missing or
    /// damaged.
    pub(crate) fn header_for<'a>(
        &self,
        toolchain: &'a Toolchain,
        sources: &Sources,
        build: Build,
    ) -> Option<(Header<'a>, Seal)> {
        self.first_suitable(&[HeaderKind::Whole, HeaderKind::Set], toolchain, sources, build)
    }

    /// A faster header than that of [`Self::header_for`]. A right program may fail with it.
    pub(crate) fn abridged_header_for<'a>(
        &self,
        toolchain: &'a Toolchain,
        sources: &Sources,
        build: Build,
    ) -> Option<Header<'a>> {
        let (header, seal) =
            self.first_suitable(&[HeaderKind::Abridged], toolchain, sources, build)?;
        let text = sources.main_text();
        let code = toolchain.language.code(&text);
        let has_omitted_name = code.words().any(|(_, word)| seal.omitted_names.contains(word));
        (!has_omitted_name).then_some(header)
    }

    fn first_suitable<'a>(
        &self,
        kinds: &[HeaderKind],
        toolchain: &'a Toolchain,
        sources: &Sources,
        build: Build,
    ) -> Option<(Header<'a>, Seal)> {
        // Headers take hundreds of megabytes, so the traced build has none of its own.
        let build = if build == Build::Traced { Build::Plain } else { build };
        let mut headers = Header::all(toolchain, build).into_iter();
        let header = headers.find(|it| kinds.contains(&it.kind) && it.suits(sources))?;
        let seal = self.ensure_built(toolchain, &header)?;
        Some((header, seal))
    }

    /// Builds the header if need be. `None` if it cannot be built.
    fn ensure_built(&self, toolchain: &Toolchain, header: &Header) -> Option<Seal> {
        if !self.cache.lasts() {
            return None;
        }
        header.valid_seal().or_else(|| {
            self.precompile_once(toolchain, header)
                .inspect_err(|error| tracing::warn!(%error, "cannot precompile a header"))
                .ok()?
        })
    }

    /// `None` if it failed a short while ago.
    fn precompile_once(&self, toolchain: &Toolchain, header: &Header) -> io::Result<Option<Seal>> {
        cache::drop_old_entries(&self.cache.headers_dir());
        cache::create_open_dir(header.precompiled_path().parent().unwrap_or(&header.folder))?;
        // If another process is building it, waiting is faster than compiling without the header.
        let lock = fs::File::open(&header.folder)?;
        lock.lock()?;
        if let Some(seal) = header.valid_seal() {
            return Ok(Some(seal));
        }
        let failure_mark = header.folder.join("failed");
        let failed_at = fs::metadata(&failure_mark).and_then(|metadata| metadata.modified());
        if failed_at.is_ok_and(|time| time.elapsed().is_ok_and(|age| age < RETRY_FAILURE_AFTER)) {
            return Ok(None);
        }
        let seal = self.precompile(toolchain, header);
        seal.inspect_err(|error| drop(fs::write(&failure_mark, error.to_string()))).map(Some)
    }

    fn precompile(&self, toolchain: &Toolchain, header: &Header) -> io::Result<Seal> {
        // `#line` renames the file in compilers' logs, where `header.h` would puzzle a pupil.
        let content = format!("#line 1 \"<standard headers>\"\n{}", include_lines(header.contents));
        let content = content.into_bytes();
        let files = [File { name: "header.h".into(), content }];
        let command = toolchain.compile_values(header.build, None).fill(&header.recipe.compile);
        let outcome = self
            .run_compiler(toolchain, &command, &files, LIMITS, &|name| name == "header.gch")
            .map_err(io::Error::other)?;
        let Some(built) = outcome.files.first().filter(|_| succeeded(&outcome)) else {
            return Err(io::Error::other(String::from_utf8_lossy(&outcome.stderr).into_owned()));
        };
        let omitted_names = match header.kind {
            HeaderKind::Abridged => {
                let (build, command) = (header.build, &header.recipe.inspect);
                let inquiry = Inquiry { judge: self, toolchain, build, command };
                inquiry
                    .omitted_names(&include_lines(header.names), &include_lines(header.contents))?
            }
            HeaderKind::Whole | HeaderKind::Set => BTreeSet::new(),
        };
        for (stub, text) in header.include_stubs() {
            cache::write_atomically(&stub, &[text.as_bytes()], 0o644)?;
        }
        let path = header.precompiled_path();
        cache::write_atomically(&path, &[&built.content], 0o644)?;
        for link in header.names[1..].iter().map(|name| header.path_for(name)) {
            // It is there only if an earlier header was damaged.
            let _ = fs::remove_file(&link);
            symlink(&path, link)?;
        }
        let sha256 = hex::encode(Sha256::digest(&built.content));
        let seal = Seal { stamp: stamp(&path)?, sha256, omitted_names };
        cache::write_atomically(&header.seal_path(), &[&serde_json::to_vec(&seal)?], 0o644)?;
        Ok(seal)
    }
}

/// Checks a toolchain's headers, discards the damaged ones and returns their paths.
pub(crate) fn discard_damaged(toolchain: &Toolchain) -> Vec<PathBuf> {
    let builds = [Build::Plain, Build::Checked].into_iter();
    let headers = builds.flat_map(|build| Header::all(toolchain, build));
    let damaged = headers
        .filter(|header| header.stored_seal().is_some_and(|seal| header.discard_if_damaged(&seal)));
    damaged.map(|header| header.precompiled_path()).collect()
}

fn include_lines(names: &[String]) -> String {
    names.iter().map(|name| format!("#include <{name}>\n")).collect()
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
