//! Turns sources into a [`Program`]. The compiler is as untrusted as what it compiles.

use std::path::Path;
use std::sync::Arc;

use bytesize::ByteSize;
use kletka_kit::Message;
use kletka_problem::text::{self, Encoding, UTF_8};
use kletka_problem::{Problem, Solution, language_of};
use kletka_sandbox::{self as sandbox, Exceeded, File, Outcome, Role, Run};

use crate::attempts::Compilation;
use crate::language::{Values, java, matches_pattern};
use crate::outcome::{log, succeeded};
use crate::pool::Shelf;
use crate::program::Parts;
use crate::sources::{COMPILER_LIMITS, Sources};
use crate::toolchain::Toolchain;
use crate::{Build, Compiled, Error, Judge, Program, Source, inherited};

/// The code of the note that a source was sent under the wrong language.
pub(crate) const OTHER_LANGUAGE: &str = "judge-other-language";
/// The code of the note that a source failed to compile, and was given to its dialect's compiler.
pub(crate) const TAKEN_OVER: &str = "judge-taken-over";

impl Judge {
    /// Compiles a submission, with the files that the problem adds to it.
    pub fn compile(
        &self,
        problem: &Problem,
        language: &str,
        source: &Source,
        build: Build,
        encoding: &'static Encoding,
    ) -> Result<Compiled, Error> {
        let toolchain = self.toolchain(language)?;
        if !allows_language(problem, language) {
            let name = &toolchain.language.name;
            let note = Message::new("judge-language-not-allowed").with("name", name);
            return Ok(Compiled { notes: vec![note], ..Compiled::nothing(language) });
        }
        if let Some(refusal) = refusal_for_size(problem, language, source.text().len()) {
            return Ok(refusal);
        }
        let compile_with = |toolchain: &Arc<Toolchain>| {
            let sources = Sources::single(&toolchain.language, source.text());
            let sources = sources.including(problem, &toolchain.language);
            self.compile_cached(toolchain, sources, build, encoding)
        };
        let mut compiled = compile_with(&toolchain)?;
        if compiled.program.is_some() {
            return Ok(compiled);
        }
        if let Some(other) = self.languages.other_that_fits(&toolchain.language, source.text()) {
            let note = Message::new(OTHER_LANGUAGE).with("chosen", &toolchain.language.name);
            compiled.notes.push(note.with("other", &other.name));
        } else if let Some(dialect) = self.dialect_toolchain(&toolchain, source.text())? {
            compiled = compile_with(&dialect)?;
            compiled.notes.push(Message::new(TAKEN_OVER).with("name", &dialect.language.name));
        }
        Ok(compiled)
    }

    /// Compiles one of the problem's example solutions to run in `encoding`.
    pub(crate) fn compile_solution_for(
        &self,
        problem: &Problem,
        solution: &Solution,
        encoding: &'static Encoding,
    ) -> Result<Compiled, Error> {
        let toolchain = self.toolchain_of_solution(solution)?;
        let companions = solution.companions.iter().map(|file| file.bytes.len());
        let size = solution.source.len() + companions.sum::<usize>();
        if let Some(refusal) = refusal_for_size(problem, &toolchain.language.id, size) {
            return Ok(refusal);
        }
        let compile_with = |toolchain: &Arc<Toolchain>| {
            let sources = Sources::of_solution(&toolchain.language, solution);
            let sources = sources.including(problem, &toolchain.language);
            self.compile_cached(toolchain, sources, Build::Plain, encoding)
        };
        let compiled = compile_with(&toolchain)?;
        if compiled.program.is_none()
            && let Some(dialect) =
                self.dialect_toolchain(&toolchain, &text::decode(&solution.source))?
        {
            return compile_with(&dialect);
        }
        Ok(compiled)
    }

    /// The installed toolchain for the dialect of a source that `failed_toolchain` did not compile.
    fn dialect_toolchain(
        &self,
        failed_toolchain: &Toolchain,
        source: &str,
    ) -> Result<Option<Arc<Toolchain>>, Error> {
        match self.languages.taking_over(&failed_toolchain.language, source) {
            Some(dialect) => Ok(self.availability(dialect)?.if_ready()),
            None => Ok(None),
        }
    }

    pub(crate) fn toolchain_of_solution(
        &self,
        solution: &Solution,
    ) -> Result<Arc<Toolchain>, Error> {
        let by_name = || Some(self.languages.for_file(&solution.path)?.id.as_str());
        let language =
            solution.language.as_deref().or(language_of(&solution.path)).or_else(by_name);
        let extension = solution.path.rsplit('.').next().unwrap_or_default();
        self.toolchain(language.unwrap_or(extension))
    }

    fn compile_cached(
        &self,
        toolchain: &Arc<Toolchain>,
        sources: Sources,
        build: Build,
        encoding: &'static Encoding,
    ) -> Result<Compiled, Error> {
        let build = if toolchain.language.has_build(build) { build } else { Build::Plain };
        let encoding = toolchain.language.run_encoding(encoding);
        let compile = |sources: Sources| {
            let Some(sources) = sources.instrumented(&toolchain.language, build) else {
                return Ok(Compiled::nothing(&toolchain.language.id));
            };
            let sources = &sources.with_constants_in(encoding, &toolchain.language);
            let compile = || self.compile_anew(toolchain, sources, build);
            self.recent.get_or_compile(&sources.key(toolchain, build), compile)
        };
        let without_invisible = sources.without_invisible(&toolchain.language);
        let compiled = compile(sources)?;
        // Replace invisible characters only if compilation failed: we do not recognise every kind
        // of string literal, so we could change what a working program prints.
        let compiled = match without_invisible {
            Some(without_invisible) if compiled.program.is_none() => compile(without_invisible)?,
            _ => compiled,
        };
        Ok(compiled.with_encoding(encoding))
    }

    pub(crate) fn compile_anew(
        &self,
        toolchain: &Arc<Toolchain>,
        sources: &Sources,
        build: Build,
    ) -> Result<Compiled, Error> {
        let recipe = toolchain.recipe();
        let (files, names) = sources.with_support(&toolchain.language, build);
        let is_kept = |name: &str| recipe.keep.iter().any(|it| matches_pattern(it, name));
        let mut compiled = Compiled::nothing(&toolchain.language.id);
        let mut kept: Vec<File> = files.iter().filter(|it| is_kept(&it.name)).cloned().collect();
        if let Some(outcome) = self.pass_quick_syntax_check(toolchain, sources)? {
            compiled.log = log(&outcome);
        } else if let Some(template) = &recipe.compile {
            let is_new = |name: &str| is_kept(name) && files.iter().all(|it| it.name != name);
            let compilation =
                Compilation { toolchain, sources, template, files: &files, collect: &is_new };
            let values = |header: Option<&Path>| {
                let values = toolchain.compile_values(build, header);
                values.word("source", &sources.main).list("sources", names.clone())
            };
            let (mut outcome, note) = self.compile_with_headers(&compilation, build, &values)?;
            compiled.notes.extend(note);
            compiled.log = log(&outcome);
            if !succeeded(&outcome) {
                compiled.notes.extend(match outcome.exceeded {
                    Some(exceeded) => Some(limit_note(exceeded, sources.limits)),
                    None => self.oversized_array(&compilation, &values(None), &compiled.log)?,
                });
                return Ok(compiled);
            }
            kept.append(&mut outcome.files);
        }
        compiled.program = assemble(toolchain, sources, build, kept);
        if compiled.program.is_none() {
            compiled.notes.push(Message::new("judge-nothing-to-run"));
        }
        Ok(compiled)
    }

    /// `values` gives the command's placeholders, from the precompiled header's folder, if any.
    fn compile_with_headers(
        &self,
        compilation: &Compilation,
        build: Build,
        values: &dyn Fn(Option<&Path>) -> Values,
    ) -> Result<(Outcome, Option<Message>), Error> {
        let &Compilation { toolchain, sources, .. } = compilation;
        if let Some(header) = self.abridged_header_for(toolchain, sources, build) {
            let outcome =
                self.compile_without_fallbacks(compilation, &values(Some(&header.folder)))?;
            // A larger header would only exceed the limit again.
            if succeeded(&outcome) || outcome.exceeded.is_some() {
                return Ok((outcome, None));
            }
        }
        let header = self.header_for(toolchain, sources, build);
        let folder = header.as_ref().map(|(header, _)| header.folder.as_path());
        let (outcome, note) = self.compile_with_fallbacks(compilation, &values(folder))?;
        // A damaged precompiled header may have caused the failure. If so, retry without it.
        if !succeeded(&outcome) && header.is_some_and(|(it, seal)| it.discard_if_damaged(&seal)) {
            return self.compile_with_fallbacks(compilation, &values(None));
        }
        Ok((outcome, note))
    }

    /// Runs a command with a compiler's permissions and limits, with `files` in its working folder.
    pub(crate) fn run_tool(
        &self,
        toolchain: &Toolchain,
        command: &[String],
        files: &[File],
        collect: &dyn Fn(&str) -> bool,
    ) -> Result<Outcome, Error> {
        self.run_compiler(toolchain, command, files, COMPILER_LIMITS, collect)
    }

    pub(crate) fn run_compiler(
        &self,
        toolchain: &Toolchain,
        command: &[String],
        files: &[File],
        limits: sandbox::Limits,
        collect: &dyn Fn(&str) -> bool,
    ) -> Result<Outcome, Error> {
        let environment = &toolchain.environment;
        let run = Run { environment, files, collect, ..Run::new(Role::Compiler, command, limits) };
        self.run_build(toolchain, &toolchain.shelf, &run)
    }

    pub(crate) fn run_build(
        &self,
        toolchain: &Toolchain,
        shelf: &Shelf,
        run: &Run,
    ) -> Result<Outcome, Error> {
        let outcome = self.pool.run(&toolchain.view, shelf, run)?;
        // Compilers need only the usual 8 MiB stack.
        inherited::rule_out_for_failure(&outcome, run.limits, ByteSize::mib(8)).map(|()| outcome)
    }
}

/// `None` if the compiler left nothing that can be started: a Pascal unit, a class without `main`.
pub(crate) fn assemble(
    toolchain: &Arc<Toolchain>,
    sources: &Sources,
    build: Build,
    mut files: Vec<File>,
) -> Option<Program> {
    files.first()?;
    let own_files = toolchain.shelf.files();
    files.retain(|file| own_files.iter().all(|own| own.name != file.name));
    files.extend_from_slice(own_files);
    let main_class = match toolchain.recipe().java_classes {
        true => java::main_class(&files, &sources.main)?,
        false => String::new(),
    };
    let parts = Parts {
        toolchain: toolchain.clone(),
        build,
        shelf: Shelf::new(files),
        source_name: sources.main.clone(),
        source_text: sources.main_text(),
        main_class,
    };
    Some(Program { parts: Arc::new(parts), encoding: UTF_8 })
}

fn refusal_for_size(problem: &Problem, language: &str, source_bytes: usize) -> Option<Compiled> {
    let limit = problem.stated_limits.source_size?.as_u64();
    let note = Message::new("judge-source-over-limit").with("kib", limit.div_ceil(1024));
    (source_bytes as u64 > limit)
        .then(|| Compiled { notes: vec![note], ..Compiled::nothing(language) })
}

fn allows_language(problem: &Problem, language: &str) -> bool {
    let is_listed = |id| problem.languages.iter().any(|listed| listed == id);
    problem.languages.is_empty()
        || is_listed(language)
        || (language == "pypy" && is_listed("python"))
}

fn limit_note(exceeded: Exceeded, limits: sandbox::Limits) -> Message {
    match exceeded {
        Exceeded::CpuTime | Exceeded::WallTime => {
            Message::new("judge-compiler-time").with("seconds", limits.cpu_time.as_secs())
        }
        Exceeded::Memory | Exceeded::Threads => {
            Message::new("judge-compiler-memory").with("mib", limits.memory.as_u64() >> 20)
        }
        Exceeded::Output | Exceeded::Files => {
            Message::new("judge-compiler-output").with("mib", limits.output.as_u64() >> 20)
        }
    }
}
