//! Checks a Python source's syntax in a fork of an already started interpreter. That takes a fifth
//! of the time that a new process does, and leaves the interpreter running for the tests.
//!
//! Only a success counts. A source that fails goes to the language's `compile` command, which has a
//! compiler's limits and writes the log.

use std::sync::Arc;

use kletka_problem::Limits;
use kletka_sandbox::{Level, Outcome};

use crate::compile::assemble;
use crate::outcome::succeeded;
use crate::run::Launch;
use crate::sources::Sources;
use crate::toolchain::Toolchain;
use crate::{Build, Error, Judge, Languages};

/// Accepts the same sources as `compile` in `python.toml`. It deletes its file object, because the
/// fork then exits sooner.
const SCRIPT: &str = "import sys
sys.setrecursionlimit(5000)
name = input()
with open(name, 'rb') as source:
    text = source.read()
del source
compile(text, name, 'exec')
";

impl Judge {
    /// The check's outcome, if the check applies to this language and the source passes it.
    pub(crate) fn pass_quick_syntax_check(
        &self,
        toolchain: &Arc<Toolchain>,
        sources: &Sources,
    ) -> Result<Option<Outcome>, Error> {
        let recipe = toolchain.recipe();
        let has_usual_commands = || {
            let python = Languages::built_in().get("python").map(|python| &python.recipe);
            python.is_some_and(|usual| usual.compile == recipe.compile && usual.run == recipe.run)
        };
        if !recipe.cpython || self.level() != Level::Namespaces || !has_usual_commands() {
            return Ok(None);
        }
        let script = Sources::single(&toolchain.language, SCRIPT);
        let (files, _) = script.with_support(&toolchain.language, Build::Plain);
        let Some(checker) = assemble(toolchain, &script, Build::Plain, files) else {
            return Ok(None);
        };
        // Most problems have the default memory limit, and so can share this interpreter.
        let launch = Launch {
            input: sources.main.as_bytes(),
            files: &sources.files,
            ..Launch::new(Limits::default())
        };
        Ok(Some(self.launch_raw(&checker, &launch)?).filter(succeeded))
    }
}
