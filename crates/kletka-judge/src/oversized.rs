//! Names the array that is too large for Free Pascal, which takes at most 2 GiB of variables.
//!
//! For a global array the log holds only the linker's complaints about the run-time library.

use std::sync::LazyLock;

use kletka_kit::Message;
use regex::Regex;

use crate::attempts::Compilation;
use crate::language::Values;
use crate::{Code, Error, Family, Judge};

const GLOBALS_TOO_LARGE_ERRORS: [&str; 2] = ["relocation truncated", "relocation overflow"];
const LOCALS_TOO_LARGE_ERROR: &str = ") Error: Local variables size exceeds";
const SMALL_TYPES: &str = "byte shortint smallint word integer longint cardinal longword int64 \
                           qword real single double extended char boolean string text";
/// `nm` is installed together with the linker, which Free Pascal requires.
const LIST_SYMBOLS: [&str; 4] = ["/usr/bin/nm", "--print-size", "--size-sort", "--radix=d"];

impl Judge {
    /// A note for a Pascal program that failed with `log` because of the size of its variables.
    pub(crate) fn oversized_array(
        &self,
        compilation: &Compilation,
        values: &Values,
        log: &str,
    ) -> Result<Option<Message>, Error> {
        let &Compilation { toolchain, sources, template, files, .. } = compilation;
        if toolchain.language.family() != Family::Pascal {
            return Ok(None);
        }
        let text = sources.main_text();
        let code = Code::with_syntax(toolchain.language.syntax.as_ref(), &sources.main, &text);
        if !GLOBALS_TOO_LARGE_ERRORS.iter().any(|words| log.contains(words)) {
            let note = |names: String| {
                Message::new("judge-local-array-too-large").quoting("names", &names)
            };
            return Ok(local_arrays(&code, log).map(note));
        }
        let object = sources.main.replace(".pas", ".o");
        let is_object = |name: &str| name == object;
        let objects = self.run_tool(toolchain, &values.fill(template), files, &is_object)?.files;
        let mut command = LIST_SYMBOLS.map(String::from).to_vec();
        command.push(object);
        // If `nm` fails, the verdict is unaffected and only the note is lost.
        let Ok(symbols) = self.run_tool(toolchain, &command, &objects, &|_| false) else {
            return Ok(None);
        };
        Ok(largest_global(&code, &String::from_utf8_lossy(&symbols.stdout)))
    }
}

/// The last line of `symbols` is like `0 3600000000 b U_$P$PROGRAM_$$_A`.
fn largest_global(code: &Code, symbols: &str) -> Option<Message> {
    let line = symbols.lines().last()?;
    let bytes: u64 = line.split(' ').nth(1)?.parse().ok()?;
    let upper_case_name = line.rsplit_once("$$_")?.1;
    let (_, name) = code.words().find(|(_, word)| word.eq_ignore_ascii_case(upper_case_name))?;
    Some(Message::new("judge-array-too-large").quoting("name", name).with("mib", bytes >> 20))
}

/// The compiler points at the routine's `begin`, and does not say which of its arrays is too large.
fn local_arrays(code: &Code, log: &str) -> Option<String> {
    static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?-u)(\w+(?:\s*,\s*\w+)*)\s*:\s*(\w+)").expect("the pattern is fixed")
    });
    let place = log.split_once(LOCALS_TOO_LARGE_ERROR)?.0.rsplit_once('(')?.1;
    let (line, column) = place.split_once(',')?;
    let lines_above = code.bare.split_inclusive('\n').take(line.parse::<usize>().ok()?.max(1) - 1);
    let end = lines_above.map(str::len).sum::<usize>() + column.parse::<usize>().ok()?;
    let words_before = code.words().take_while(|&(offset, _)| offset < end);
    let (start, _) = words_before.filter(|(_, word)| word.eq_ignore_ascii_case("var")).last()?;
    let is_small = |kind: &str| SMALL_TYPES.split(' ').any(|it| it.eq_ignore_ascii_case(kind));
    let declarations = DECLARATION.captures_iter(code.bare.get(start..end)?);
    let arrays = declarations.filter(|found| !is_small(&found[2]));
    let names: Vec<_> = arrays.map(|found| found[1].to_owned()).collect();
    (!names.is_empty()).then(|| names.join(", "))
}
