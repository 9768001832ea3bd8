//! Precompiled headers, which take most of the time out of compiling a C++ solution.
//!
//! Only our own one-line file is ever compiled into the cache. A compiler that finds no header
//! there, or an unfit one, reads the real header instead.

use std::fs;
use std::io;

use bytesize::ByteSize;
use kletka_sandbox::{File, Limits};

use crate::compile::{COMPILER_LIMITS, succeeded};
use crate::toolchain::Toolchain;
use crate::{Build, Judge, cache};

const LIMITS: Limits = Limits {
    cpu_time: COMPILER_LIMITS.cpu_time.saturating_mul(3),
    wall_time: COMPILER_LIMITS.wall_time.saturating_mul(3),
    output: ByteSize::mib(400),
    ..COMPILER_LIMITS
};

impl Judge {
    /// Does ahead of time what the first verdict and explanation in each language would wait for.
    pub fn warm_up(&self) {
        let languages = self.known_languages().all().iter();
        let toolchains: Vec<_> = languages.filter_map(|it| self.toolchain(&it.id).ok()).collect();
        for build in [Build::Plain, Build::Checked] {
            for toolchain in &toolchains {
                if let Some(precompiled) = &toolchain.recipe().precompiled
                    && (build == Build::Plain || toolchain.language.has_checked_build())
                {
                    self.precompile_header_for(toolchain, &precompiled.header, build);
                }
            }
        }
    }

    /// Builds the language's header if `source` mentions it and the cache lacks it.
    pub(crate) fn precompile_header_for(&self, toolchain: &Toolchain, source: &str, build: Build) {
        if let Err(error) = self.try_to_precompile(toolchain, source, build) {
            tracing::warn!(%error, "cannot precompile a header");
        }
    }

    fn try_to_precompile(
        &self,
        toolchain: &Toolchain,
        source: &str,
        build: Build,
    ) -> io::Result<()> {
        let Some(precompiled) = &toolchain.recipe().precompiled else { return Ok(()) };
        // The self-test drops this flag if the sandbox's user cannot reach the cache.
        let is_searched = toolchain.found.preferred.iter().any(|flag| flag.contains("{headers}"));
        let folder = toolchain.headers(build);
        let target = folder.join(format!("{}.gch", precompiled.header));
        let plain = folder.join(&precompiled.header);
        let failed = folder.join("failed");
        let is_settled = || (target.exists() && plain.exists()) || failed.exists();
        if !is_searched
            || !self.cache.lasts()
            || !source.contains(&precompiled.header)
            || is_settled()
        {
            return Ok(());
        }
        cache::drop_old_entries(&self.cache.headers_dir());
        cache::create_open_dir(target.parent().unwrap_or(&folder))?;
        // Waiting for whoever is at it already costs less than compiling without the header.
        let lock = fs::File::open(&folder)?;
        lock.lock()?;
        if is_settled() {
            return Ok(());
        }
        // When a program includes the header again, the compiler opens it beside the precompiled one.
        let onward = format!("#include_next <{}>\n", precompiled.header);
        cache::write_atomically(&plain, &[onward.as_bytes()], 0o644)?;
        let content = format!("#include <{}>\n", precompiled.header).into_bytes();
        let files = [File { name: "header.h".into(), content }];
        let command = toolchain.compile_values(build).fill(&precompiled.compile);
        let outcome = self
            .run_compiler(toolchain, &command, &files, LIMITS, &|name| name == "header.gch")
            .map_err(io::Error::other)?;
        let written = match outcome.files.first().filter(|_| succeeded(&outcome)) {
            Some(header) => cache::write_atomically(&target, &[&header.content], 0o644),
            None => Err(io::Error::other(String::from_utf8_lossy(&outcome.stderr).into_owned())),
        };
        // Without the mark, every later submission would pay for the same failure.
        written.inspect_err(|error| drop(fs::write(&failed, error.to_string())))
    }
}
