//! Compiles the jury's programs. They are cached on disk, since compiling a testlib checker takes
//! longer than running all the tests.

use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::text::{Encoding, UTF_8, WINDOWS_1251};
use kletka_problem::with_staff_detail;
use kletka_problem::{self as problem, Problem};
use kletka_sandbox::{File, Limits};

use crate::compile::assemble;
use crate::outcome::printable;
use crate::sources::{COMPILER_LIMITS, Sources};
use crate::toolchain::Toolchain;
use crate::{Build, Compiled, Error, FOR_PASCAL_CHECKERS, Judge, Program, Setback, cache};

const CACHE_SECTION: &str = "programs";
const MAX_QUOTED_LOG_BYTES: usize = 2000;

pub(super) const LIMITS: Limits = Limits {
    cpu_time: COMPILER_LIMITS.cpu_time.saturating_mul(3),
    wall_time: COMPILER_LIMITS.wall_time.saturating_mul(3),
    ..COMPILER_LIMITS
};

impl Judge {
    pub(crate) fn build_jury(
        &self,
        problem: &Problem,
        source: &problem::Program,
    ) -> Result<Program, Setback> {
        usable(&source.path, self.compile_jury(problem, source))
    }

    /// Compiles a checker, validator or generator for the encoding of its package's tests.
    pub(crate) fn compile_jury(
        &self,
        problem: &Problem,
        source: &problem::Program,
    ) -> Result<Compiled, Error> {
        let code_page = problem.test_encoding.code_page().map_err(Error::FileUnavailable)?;
        self.compile_jury_for(source, code_page.unwrap_or(UTF_8))
    }

    /// Compiles for `encoding`, or for the other encoding if the source compiles only in that one.
    pub(crate) fn compile_jury_for(
        &self,
        source: &problem::Program,
        encoding: &'static Encoding,
    ) -> Result<Compiled, Error> {
        let compiled = self.compile_jury_only_for(source, encoding)?;
        if compiled.program.is_some() || source.files.iter().all(|file| file.bytes.is_ascii()) {
            return Ok(compiled);
        }
        let other = if encoding == UTF_8 { WINDOWS_1251 } else { UTF_8 };
        let other = self.compile_jury_only_for(source, other)?;
        Ok(if other.program.is_some() { other } else { compiled })
    }

    fn compile_jury_only_for(
        &self,
        source: &problem::Program,
        encoding: &'static Encoding,
    ) -> Result<Compiled, Error> {
        let (toolchain, names) = match &source.build {
            problem::Build::Sources { language, sources } => {
                (self.toolchain(language)?, &sources[..])
            }
            problem::Build::Scripts => (self.toolchain_for_scripts(source)?, &[][..]),
        };
        // Which compiler a build script calls is not known, so such a program gets UTF-8.
        let encoding =
            if names.is_empty() { UTF_8 } else { toolchain.language.run_encoding(encoding) };
        // This runs for every test, so compute the key from the raw bytes, without decoding them.
        let setting = format!("{} {} {names:?}", env!("CARGO_PKG_VERSION"), toolchain.fingerprint);
        let files = source.files.iter().flat_map(|file| [file.name.as_bytes(), &file.bytes]);
        let key = cache::key(files.chain([setting.as_bytes(), encoding.name().as_bytes()]));
        let compiled = self.recent.get_or_compile(&key, || {
            let sources = Sources::of_files(&toolchain.language, names, &source.files);
            let mut sources = sources.with_constants_in(encoding, &toolchain.language);
            sources.limits = LIMITS;
            if toolchain.language.id == "pascal" {
                for (name, _) in FOR_PASCAL_CHECKERS {
                    Sources::support(&mut sources.files, name);
                }
            }
            self.load_or_compile(&toolchain, &sources, source.build == problem::Build::Scripts)
        })?;
        Ok(compiled.with_encoding(encoding))
    }

    fn load_or_compile(
        &self,
        toolchain: &Arc<Toolchain>,
        sources: &Sources,
        has_scripts: bool,
    ) -> Result<Compiled, Error> {
        let key = sources.key(toolchain, Build::Plain);
        if let Some(parts) = self.cache.read(CACHE_SECTION, &key) {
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
            self.cache.write(CACHE_SECTION, &key, &parts.collect::<Vec<_>>());
        }
        Ok(compiled)
    }
}

/// The compiled program, or a message saying why the file at `path` could not be compiled.
pub(crate) fn usable(path: &str, compiled: Result<Compiled, Error>) -> Result<Program, Setback> {
    let compiled = match compiled {
        Err(error @ (Error::UnknownLanguage(_) | Error::LanguageUnavailable(_))) => {
            let fault = Message::new("judge-jury-failed").with("path", path);
            return Err(Setback::Refused(fault.with("reason", error.message())));
        }
        compiled => compiled?,
    };
    compiled.program.ok_or_else(|| {
        let fault = Message::new("judge-does-not-compile").with("path", path);
        Setback::Refused(match compiled.notes.into_iter().next() {
            Some(note) => with_staff_detail(fault, note),
            None => with_staff_detail(
                fault,
                printable(compiled.log.trim().as_bytes(), MAX_QUOTED_LOG_BYTES),
            ),
        })
    })
}
