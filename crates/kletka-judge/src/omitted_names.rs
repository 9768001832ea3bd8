//! Asks the compiler which names the whole C++ header declares and the abridged one does not.
//!
//! A program that has such a name, like `norm` or `ratio`, may mean something else with the
//! abridged header. The names differ between compilers and C libraries, so no list of them is kept.

use std::collections::BTreeSet;
use std::io;

use kletka_sandbox::{File, Outcome};

use crate::outcome::succeeded;
use crate::toolchain::Toolchain;
use crate::{Build, Judge};

/// Each word is tested under the file name `name=WORD`, so that the compiler's errors name it.
const FILE_NAME_PREFIX: &str = "name=";
/// Always reported, and last, which shows that the compiler read all the words.
const LAST_WORD: &str = "kletka_end";

/// The compiler, as it is run for one build.
pub(crate) struct Inquiry<'a> {
    pub judge: &'a Judge,
    pub toolchain: &'a Toolchain,
    pub build: Build,
    /// Compiles `names.h`. Flags are appended to make it only preprocess or only check syntax.
    pub command: &'a [String],
}

impl Inquiry<'_> {
    /// The names that `whole` declares and `abridged` does not. Both consist of `#include` lines.
    pub fn omitted_names(&self, whole: &str, abridged: &str) -> io::Result<BTreeSet<String>> {
        let expanded = self.run_compiler(&["-E", "-dD", "-P"], whole.to_owned())?;
        if !succeeded(&expanded) {
            return Err(io::Error::other(String::from_utf8_lossy(&expanded.stderr).into_owned()));
        }
        let probe_source = probe_source(&String::from_utf8_lossy(&expanded.stdout));
        let names_taken_by = |includes: &str| {
            let log =
                self.run_compiler(&["-fsyntax-only"], format!("{includes}{probe_source}"))?.stderr;
            taken_names(&String::from_utf8_lossy(&log))
                .ok_or_else(|| io::Error::other("the compiler did not read all the names"))
        };
        Ok(&names_taken_by(whole)? - &names_taken_by(abridged)?)
    }

    fn run_compiler(&self, flags: &[&str], text: String) -> io::Result<Outcome> {
        let mut command = self.toolchain.compile_values(self.build, None).fill(self.command);
        command.extend(flags.iter().map(|&flag| flag.to_owned()));
        let files = [File { name: "names.h".into(), content: text.into_bytes() }];
        self.judge.run_tool(self.toolchain, &command, &files, &|_| false).map_err(io::Error::other)
    }
}

/// A source that declares and uses each word of `text` as a variable. That is an error only if the
/// word is a macro, a keyword, or a name that `using namespace std` makes visible.
fn probe_source(text: &str) -> String {
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '_');
    let words: BTreeSet<&str> = words.filter(|word| is_free_for_programs(word)).collect();
    let mut probe_source =
        String::from("namespace kletka {} using namespace kletka; using namespace std;\n");
    for word in words {
        probe_source += &format!(
            "#line 1 \"{FILE_NAME_PREFIX}{word}\"\n#ifdef {word}\n#error\n#else\n\
             namespace kletka {{ int {word}; }} decltype({word}) kletka_{word};\n#endif\n"
        );
    }
    probe_source
        + &format!("#line 1 \"{FILE_NAME_PREFIX}{LAST_WORD}\"\nstatic_assert(false, \"\");\n")
}

/// C++ keeps `__name` and `_Name` for its library.
fn is_free_for_programs(word: &str) -> bool {
    match word.as_bytes() {
        [b'_', b'_' | b'A'..=b'Z', ..] => false,
        [first, ..] => !first.is_ascii_digit(),
        [] => false,
    }
}

/// The words that the log complains of. `None` if it stops short.
fn taken_names(log: &str) -> Option<BTreeSet<String>> {
    let reports =
        log.lines().filter_map(|line| line.strip_prefix(FILE_NAME_PREFIX)?.split_once(':'));
    let mut names: BTreeSet<String> = reports.map(|(name, _)| name.to_owned()).collect();
    names.remove(LAST_WORD).then_some(names)
}
