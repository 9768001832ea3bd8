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

/// Starts the file name under which the compiler reports on one word.
const MARK: &str = "name=";
/// Always reported, and last, which shows that the compiler read all the words.
const END: &str = "kletka_end";

/// The compiler, as it is run for one build.
pub(crate) struct Inquiry<'a> {
    pub judge: &'a Judge,
    pub toolchain: &'a Toolchain,
    pub build: Build,
    /// Reads `names.h` once one more flag says what to do with it.
    pub command: &'a [String],
}

impl Inquiry<'_> {
    /// Both are lines of `#include`.
    pub fn omitted_names(&self, whole: &str, abridged: &str) -> io::Result<BTreeSet<String>> {
        let expanded = self.ask(&["-E", "-dD", "-P"], whole.to_owned())?;
        if !succeeded(&expanded) {
            return Err(io::Error::other(String::from_utf8_lossy(&expanded.stderr).into_owned()));
        }
        let questions = questions(&String::from_utf8_lossy(&expanded.stdout));
        let taken_by = |includes: &str| {
            let log = self.ask(&["-fsyntax-only"], format!("{includes}{questions}"))?.stderr;
            taken_names(&String::from_utf8_lossy(&log))
                .ok_or_else(|| io::Error::other("the compiler did not read all the names"))
        };
        Ok(&taken_by(whole)? - &taken_by(abridged)?)
    }

    fn ask(&self, flags: &[&str], text: String) -> io::Result<Outcome> {
        let mut command = self.toolchain.compile_values(self.build, None).fill(self.command);
        command.extend(flags.iter().map(|&flag| flag.to_owned()));
        let files = [File { name: "names.h".into(), content: text.into_bytes() }];
        self.judge.run_tool(self.toolchain, &command, &files, &|_| false).map_err(io::Error::other)
    }
}

/// Declares and uses each word of `text` as a pupil's variable. That is an error just where the word
/// is a macro, a keyword, or a name that `using namespace std` makes visible.
fn questions(text: &str) -> String {
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '_');
    let words: BTreeSet<&str> = words.filter(|word| is_free_for_programs(word)).collect();
    let mut questions =
        String::from("namespace kletka {} using namespace kletka; using namespace std;\n");
    for word in words {
        questions += &format!(
            "#line 1 \"{MARK}{word}\"\n#ifdef {word}\n#error\n#else\n\
             namespace kletka {{ int {word}; }} decltype({word}) kletka_{word};\n#endif\n"
        );
    }
    questions + &format!("#line 1 \"{MARK}{END}\"\nstatic_assert(false, \"\");\n")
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
    let reports = log.lines().filter_map(|line| line.strip_prefix(MARK)?.split_once(':'));
    let mut names: BTreeSet<String> = reports.map(|(name, _)| name.to_owned()).collect();
    names.remove(END).then_some(names)
}
