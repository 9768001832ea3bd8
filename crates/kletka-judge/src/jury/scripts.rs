//! Builds a package's programs that have `build` and `run` scripts instead of a language.
//!
//! The scripts get the system's shell and tools, and the toolchains that they mention.

use std::sync::{Arc, LazyLock};

use kletka_kit::Message;
use kletka_problem::{self as problem, text};
use kletka_sandbox::{File, Role, Run, SHELF};

use crate::compile::assemble;
use crate::outcome::{log, succeeded};
use crate::pool::Shelf;
use crate::sources::Sources;
use crate::toolchain::{Found, Toolchain};
use crate::{Build, Compiled, Error, Judge, Language, Languages, cache};

static SCRIPT_LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
    let definition = include_str!("scripts.toml");
    Languages::default().read("scripts", definition).expect("scripts.toml is valid")
});

impl Judge {
    pub(super) fn toolchain_for_scripts(
        &self,
        source: &problem::Program,
    ) -> Result<Arc<Toolchain>, Error> {
        let scripts = source.files.iter().map(|file| (&file.name[..], &file.bytes[..]));
        let used = self.mentioned_toolchains(scripts)?;
        let stamp = cache::key(used.iter().map(|toolchain| &toolchain.fingerprint));
        let found = Found { tool: "/bin/sh".into(), stamp, version: "".into(), preferred: vec![] };
        let mut toolchain = Toolchain::new(&SCRIPT_LANGUAGE, found, self.cache.headers_dir());
        toolchain.view = used.iter().flat_map(|toolchain| toolchain.view.clone()).collect();
        let folders = used.iter().filter_map(|toolchain| toolchain.found.tool.parent());
        let path: String = folders.map(|folder| format!("{}:", folder.display())).collect();
        let settings = used.iter().flat_map(|toolchain| &toolchain.environment);
        let libraries = settings.filter_map(|setting| setting.strip_prefix("LD_LIBRARY_PATH="));
        toolchain.environment.retain(|setting| !setting.starts_with("PATH="));
        toolchain.environment.extend([
            format!("PATH={SHELF}/.tools:{path}/usr/bin:/bin"),
            format!("LD_LIBRARY_PATH={}", libraries.collect::<Vec<_>>().join(":")),
        ]);
        Ok(Arc::new(toolchain))
    }

    pub(super) fn run_build_script(
        &self,
        toolchain: &Arc<Toolchain>,
        sources: &Sources,
    ) -> Result<Compiled, Error> {
        let mut compiled = Compiled::nothing(&toolchain.language.id);
        let mut files = sources.files.clone();
        for script in files.iter_mut().filter(|file| is_script(&file.name, &file.content)) {
            script.content = text::decode(&script.content).into_bytes();
        }
        if let Some(build) = files.iter().find(|file| file.name == "build") {
            let command = &interpreter_command(build);
            let run = Run {
                environment: &toolchain.environment,
                files: &files,
                collect: &|_| true,
                ..Run::new(Role::Compiler, command, sources.limits)
            };
            let outcome = self.run_build(toolchain, &self.wrappers(&files)?, &run)?;
            compiled.log = log(&outcome);
            if !succeeded(&outcome) {
                return Ok(compiled);
            }
            files = outcome.files;
        }
        if files.iter().any(|file| file.name == "run") {
            compiled.program = assemble(toolchain, sources, Build::Plain, files);
        } else {
            compiled.notes.push(Message::new("judge-nothing-to-run"));
        }
        Ok(compiled)
    }

    /// Commands for a build script: compilers with the flags that they need in the sandbox, and
    /// a `chmod` that does nothing, since all that is built is executable anyway.
    fn wrappers(&self, files: &[File]) -> Result<Shelf, Error> {
        let script = |name: &str, body: &str| File {
            name: format!(".tools/{name}"),
            content: format!("#!/bin/sh\n{body}\n").into_bytes(),
        };
        let mut wrappers = vec![script("chmod", "exit 0")];
        let scripts = files.iter().map(|file| (&file.name[..], &file.content[..]));
        for toolchain in self.mentioned_toolchains(scripts)? {
            let flags = toolchain.found.preferred.iter().filter(|flag| !flag.contains('{'));
            let tool = toolchain.found.tool.display().to_string();
            let quoted = |word: &String| format!("'{}' ", word.replace('\'', r"'\''"));
            let command: String = [&tool].into_iter().chain(flags).map(quoted).collect();
            let wrapper = script(&toolchain.recipe().programs[0], &format!("exec {command}\"$@\""));
            if wrappers.iter().all(|known| known.name != wrapper.name) {
                wrappers.push(wrapper);
            }
        }
        Ok(Shelf::new(wrappers))
    }

    fn mentioned_toolchains<'a>(
        &self,
        files: impl Iterator<Item = (&'a str, &'a [u8])>,
    ) -> Result<Vec<Arc<Toolchain>>, Error> {
        let scripts = files.filter(|(name, content)| is_script(name, content));
        let text: String =
            scripts.map(|(_, content)| String::from_utf8_lossy(content) + "\n").collect();
        let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric() && c != '+').collect();
        let is_mentioned = |it: &&Language| words.contains(&it.recipe.programs[0].as_str());
        let mut toolchains = Vec::new();
        for language in self.languages.all().iter().filter(is_mentioned) {
            // Skip unavailable compilers, since a script may try several. If it needs a missing
            // one, its own error names it.
            toolchains.extend(self.availability(language)?.if_ready());
        }
        Ok(toolchains)
    }
}

fn is_script(name: &str, content: &[u8]) -> bool {
    ["build", "run"].contains(&name) && !content.starts_with(b"\x7fELF")
}

/// Nothing in the working folder can be executed, so the script is handed to its interpreter.
fn interpreter_command(script: &File) -> Vec<String> {
    let text = String::from_utf8_lossy(&script.content);
    let first_line = text.lines().next().and_then(|line| line.strip_prefix("#!"));
    let interpreter = first_line.unwrap_or("/bin/sh").split_whitespace().map(str::to_owned);
    interpreter.chain([format!("./{}", script.name)]).collect()
}
