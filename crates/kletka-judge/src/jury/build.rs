//! Compiles a package's program, once: a checker on testlib takes longer than all its tests.

use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem as problem;
use kletka_sandbox::{File, Limits};

use crate::check::with_detail;
use crate::compile::{COMPILER_LIMITS, assemble};
use crate::run::printable;
use crate::sources::Sources;
use crate::toolchain::Toolchain;
use crate::{Build, Compiled, Error, FOR_PASCAL_CHECKERS, Judge, Program, cache};

const CACHE_SHELF: &str = "programs";
const MAX_QUOTED_LOG_BYTES: usize = 2000;

pub(super) const LIMITS: Limits = Limits {
    cpu_time: COMPILER_LIMITS.cpu_time.saturating_mul(3),
    wall_time: COMPILER_LIMITS.wall_time.saturating_mul(3),
    ..COMPILER_LIMITS
};

impl Judge {
    pub(crate) fn build_jury(
        &self,
        source: &problem::Program,
    ) -> Result<Result<Program, Message>, Error> {
        usable(&source.path, self.compile_jury(source))
    }

    pub(crate) fn compile_jury(&self, source: &problem::Program) -> Result<Compiled, Error> {
        let (toolchain, names) = match &source.build {
            problem::Build::Sources { language, sources } => {
                (self.toolchain(language)?, &sources[..])
            }
            problem::Build::Scripts => (self.toolchain_for_scripts(source)?, &[][..]),
        };
        // Every test comes this way, so the key is made without decoding anything.
        let setting = format!("{} {} {names:?}", env!("CARGO_PKG_VERSION"), toolchain.fingerprint);
        let files = source.files.iter().flat_map(|file| [file.name.as_bytes(), &file.bytes]);
        let key = cache::key(files.chain([setting.as_bytes()]));
        self.recent.get_or_compile(&key, || {
            let mut sources = Sources::of_files(&toolchain.language, names, &source.files);
            sources.limits = LIMITS;
            if toolchain.language.id == "pascal" {
                for (name, _) in FOR_PASCAL_CHECKERS {
                    Sources::support(&mut sources.files, name);
                }
            }
            self.load_or_compile(&toolchain, &sources, source.build == problem::Build::Scripts)
        })
    }

    fn load_or_compile(
        &self,
        toolchain: &Arc<Toolchain>,
        sources: &Sources,
        has_scripts: bool,
    ) -> Result<Compiled, Error> {
        let key = sources.key(toolchain, Build::Plain);
        if let Some(parts) = self.cache.read(CACHE_SHELF, &key) {
            let files = parts.as_chunks().0.iter().map(|[name, content]| File {
                name: String::from_utf8_lossy(name).into_owned(),
                content: content.clone(),
            });
            let program = assemble(toolchain, sources, Build::Plain, files.collect());
            return Ok(Compiled { program, ..Compiled::nothing(&toolchain.language.id) });
        }
        let compiled = match has_scripts {
            true => self.run_build_script(toolchain, sources)?,
            false => self.compile_anew(toolchain, sources, Build::Plain)?,
        };
        if let Some(program) = &compiled.program {
            let parts = program.files().iter().flat_map(|it| [it.name.as_bytes(), &it.content]);
            self.cache.write(CACHE_SHELF, &key, &parts.collect::<Vec<_>>());
        }
        Ok(compiled)
    }
}

/// The program, or why the file at `path` gave none.
pub(crate) fn usable(
    path: &str,
    compiled: Result<Compiled, Error>,
) -> Result<Result<Program, Message>, Error> {
    let compiled = match compiled {
        Err(error @ (Error::UnknownLanguage(_) | Error::LanguageUnavailable(_))) => {
            let fault = Message::new("judge-jury-failed").with("path", path);
            return Ok(Err(fault.with("reason", error.message())));
        }
        compiled => compiled?,
    };
    Ok(compiled.program.ok_or_else(|| {
        let fault = Message::new("judge-does-not-compile").with("path", path);
        match compiled.notes.into_iter().next() {
            Some(note) => with_detail(fault, note),
            None => {
                with_detail(fault, printable(compiled.log.trim().as_bytes(), MAX_QUOTED_LOG_BYTES))
            }
        }
    }))
}
