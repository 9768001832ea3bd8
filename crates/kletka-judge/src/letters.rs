//! Runs Pascal, C and C++ programs in the text encoding that they were written for.
//!
//! A Russian letter takes one byte on a pupil's Windows PC, and two on Linux. A program written for
//! either is correct, so it can be run in either of two encodings ([`EncodingCandidates`]). In the
//! one-byte encoding, its string and character constants and its input are converted to a code
//! page, and its output is converted back. Everything outside a run is UTF-8.

use std::borrow::Cow;

use kletka_problem::text::{self, Encoding, UTF_8};
use kletka_sandbox::{File, Outcome};

use crate::faults::compiler::first_error_line;
use crate::{Compiled, Error, Language};

/// The encodings in which one source can be run.
pub(crate) struct EncodingCandidates {
    /// The one that the source seems written for. It is tried first, and wins a tie.
    pub likelier: &'static Encoding,
    /// `None` for a language with Unicode strings, which always runs in UTF-8.
    pub other: Option<&'static Encoding>,
    /// If so, the encoding can matter even on ASCII input.
    pub has_russian_constants: bool,
    /// What the compiler's log calls the source.
    source_name: String,
}

impl EncodingCandidates {
    pub fn of(language: &Language, source: &str, code_page: &'static Encoding) -> Self {
        let source_name = language.recipe.source.clone();
        let Some(rule) = &language.recipe.byte_strings else {
            return Self {
                likelier: UTF_8,
                other: None,
                has_russian_constants: false,
                source_name,
            };
        };
        let constants = non_ascii_constants(language, source);
        let constants_fit_code_page =
            constants.iter().all(|it| text::encode(code_page, &source[it.clone()]).is_some());
        let (likelier, other) = match constants_fit_code_page && !rule.handles_utf8.is_in(source) {
            true => (code_page, UTF_8),
            false => (UTF_8, code_page),
        };
        let has_russian_constants = !constants.is_empty();
        Self { likelier, other: Some(other), has_russian_constants, source_name }
    }

    /// Compiles for the likelier encoding, or for the other if the source compiles only in that
    /// one.
    pub fn compile_either(
        &self,
        compile: impl Fn(&'static Encoding) -> Result<Compiled, Error>,
    ) -> Result<Compiled, Error> {
        let likelier = compile(self.likelier)?;
        let may_help = likelier.program.is_none() && self.has_russian_constants;
        let Some(other) = self.other.filter(|_| may_help) else { return Ok(likelier) };
        let other = compile(other)?;
        // If both fail, prefer the log whose first error comes later: the earlier error was caused
        // by the encoding. On a tie prefer the UTF-8 log, since it quotes the source readably.
        let progress = |compiled: &Compiled| {
            let line = first_error_line(&compiled.log, &self.source_name);
            (compiled.program.is_some(), line, compiled.encoding == UTF_8)
        };
        Ok(if progress(&other) > progress(&likelier) { other } else { likelier })
    }

    /// The encoding that is left to try after [`Self::compile_either`] gave `compiled`.
    pub fn untried(&self, compiled: &Compiled) -> Option<&'static Encoding> {
        self.other.filter(|_| compiled.program.is_some() && compiled.encoding == self.likelier)
    }
}

fn non_ascii_constants(language: &Language, source: &str) -> Vec<std::ops::Range<usize>> {
    if source.is_ascii() {
        return Vec::new();
    }
    let mut constants = language.code(source).literals;
    constants.retain(|inside| !source[inside.clone()].is_ascii());
    constants
}

/// A source with its string and character constants in `encoding`. Names and comments stay UTF-8,
/// which is the only form in which GCC takes Russian names.
pub(crate) fn with_constants_in(
    encoding: &'static Encoding,
    language: &Language,
    source: &str,
) -> Vec<u8> {
    let (mut converted, mut copied) = (Vec::with_capacity(source.len()), 0);
    for inside in non_ascii_constants(language, source) {
        converted.extend(&source.as_bytes()[copied..inside.start]);
        converted.extend(&*to_program(encoding, &source.as_bytes()[inside.clone()]));
        copied = inside.end;
    }
    converted.extend(&source.as_bytes()[copied..]);
    converted
}

/// Converts input for a program that runs in `encoding`. Binary data, and text that the code page
/// cannot represent, are left unchanged.
pub(crate) fn to_program<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, [u8]> {
    if encoding == UTF_8 || bytes.is_ascii() {
        return bytes.into();
    }
    text::as_text(bytes).and_then(|text| text::encode(encoding, text)).unwrap_or(bytes.into())
}

/// [`to_program`] for each file.
pub(crate) fn files_to_program<'a>(
    encoding: &'static Encoding,
    files: &'a [File],
) -> Cow<'a, [File]> {
    if encoding == UTF_8 || files.iter().all(|file| file.content.is_ascii()) {
        return files.into();
    }
    let convert = |file: &File| File {
        name: file.name.clone(),
        content: to_program(encoding, &file.content).into(),
    };
    files.iter().map(convert).collect()
}

/// Converts a program's output from `encoding` to UTF-8. Binary data is left unchanged.
pub(crate) fn from_program(encoding: &'static Encoding, mut outcome: Outcome) -> Outcome {
    let files = outcome.files.iter_mut().map(|file| &mut file.content);
    for printed in [&mut outcome.stdout, &mut outcome.stderr].into_iter().chain(files) {
        if encoding != UTF_8 && !printed.is_ascii() && !printed.contains(&0) {
            *printed = encoding.decode_without_bom_handling(printed).0.into_owned().into();
        }
        // Strip the BOM that some runtimes print first, but not from binary data.
        let unmarked = text::without_marks(printed);
        if unmarked.len() < printed.len() && text::as_text(printed).is_some() {
            *printed = unmarked.to_vec();
        }
    }
    outcome
}

#[cfg(test)]
mod tests {
    use kletka_problem::text::WINDOWS_1251;

    use super::*;
    use crate::Languages;

    fn ways(language: &str, source: &str) -> (&'static Encoding, bool) {
        let ways = EncodingCandidates::of(
            Languages::built_in().get(language).unwrap(),
            source,
            WINDOWS_1251,
        );
        (ways.likelier, ways.has_russian_constants)
    }

    #[test]
    fn one_byte_is_likelier_unless_the_source_shows_otherwise() {
        assert_eq!(ways("pascal", "{ мама } begin end."), (WINDOWS_1251, false));
        assert_eq!(ways("pascal", "if s[i] = 'а' then"), (WINDOWS_1251, true));
        assert_eq!(ways("pascal", "length(UTF8Decode(s))"), (UTF_8, false));
        assert_eq!(ways("cpp", "int inf = 0x80000000; char c = 0xE0;"), (WINDOWS_1251, false));
        assert_eq!(ways("cpp", "if ((c & 0xC0) != 128) n++;"), (UTF_8, false));
        assert_eq!(ways("c", "puts(\"да 🙂\");"), (UTF_8, true));
        assert_eq!(ways("python", "print('да')"), (UTF_8, false));
    }

    #[test]
    fn only_constants_are_converted() {
        let languages = Languages::built_in();
        let cpp = languages.get("cpp").unwrap();
        let converted = with_constants_in(WINDOWS_1251, cpp, "я = 'я'; // 'я'");
        assert_eq!(converted, ["я = '".as_bytes(), b"\xff", "'; // 'я'".as_bytes()].concat());
    }
}
