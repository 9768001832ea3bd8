//! Rewrites a Pascal checker's source where the judge's `testlib` unit alone cannot make it
//! compile. Comments, strings and line numbers stay as they are.

use std::ops::Range;
use std::sync::LazyLock;

use kletka_problem::File;
use regex::bytes::{Match, Regex};

/// A comment, a string, a word, or any other single character that is not a blank. The shared lexer
/// takes only text, and a source here must keep its bytes, whatever its encoding.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s-u)\{.*?\}|\(\*.*?\*\)|//[^\n]*|'[^'\n]*'|\w+|\S").expect("a valid pattern")
});

struct Token {
    /// In lower case.
    text: Vec<u8>,
    place: Range<usize>,
}

type Replacement = (Range<usize>, &'static str);

/// The IJE judge calls the unit `itestlib`, and keeps its verdicts in a second one, `ijeconsts`.
pub fn rename_units(file: &mut File) {
    let tokens = tokens(file);
    if !has_word(&tokens, "itestlib") {
        return;
    }
    let mut replacements = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if token.text == b"itestlib" {
            replacements.push((token.place.clone(), "testlib"));
        } else if token.text == b"ijeconsts" && at > 0 {
            let mut beside = tokens[at - 1..].iter().take(3);
            if let Some(comma) = beside.find(|other| other.text == b",") {
                replacements.extend([(comma.place.clone(), ""), (token.place.clone(), "")]);
            }
        }
    }
    replace(file, replacements);
}

/// IJE's `testlib` has a function `str(x)`. Pascal's own `str(x, s)` cannot be overloaded, so the
/// calls with one argument are given another name. `files` are a program and its units.
pub fn rename_str_function(files: &mut [File]) {
    let sources: Vec<Vec<Token>> = files.iter().map(tokens).collect();
    let declares_str = |pair: &[Token]| {
        matches!(&pair[0].text[..], b"function" | b"procedure") && pair[1].text == b"str"
    };
    if sources.iter().any(|tokens| tokens.windows(2).any(declares_str)) {
        return;
    }
    for (file, tokens) in files.iter_mut().zip(&sources) {
        if has_word(tokens, "testlib") {
            replace(file, str_function_calls(tokens));
        }
    }
}

/// Whether a source is a unit, which is no program by itself.
pub fn is_unit(source: &[u8]) -> bool {
    tokens_without_comments(source)
        .next()
        .is_some_and(|it| it.as_bytes().eq_ignore_ascii_case(b"unit"))
}

fn str_function_calls(tokens: &[Token]) -> Vec<Replacement> {
    let mut calls = Vec::new();
    // One entry for each open bracket: the `str` token before it, cleared at the first comma.
    let mut open: Vec<Option<&Token>> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match &token.text[..] {
            b"(" | b"[" => {
                let name = tokens[..at].last().filter(|name| name.text == b"str");
                open.push(name.filter(|_| token.text == b"("));
            }
            b"," => {
                if let Some(name) = open.last_mut() {
                    *name = None;
                }
            }
            b")" | b"]" => {
                calls.extend(open.pop().flatten().map(|name| (name.place.clone(), "StrFunction")));
            }
            _ => {}
        }
    }
    calls
}

fn tokens_without_comments(source: &[u8]) -> impl Iterator<Item = Match<'_>> {
    let is_comment =
        |text: &[u8]| [&b"{"[..], b"(*", b"//"].iter().any(|start| text.starts_with(start));
    TOKEN.find_iter(source).filter(move |token| !is_comment(token.as_bytes()))
}

fn tokens(file: &File) -> Vec<Token> {
    let found = tokens_without_comments(&file.bytes);
    found.map(|it| Token { text: it.as_bytes().to_ascii_lowercase(), place: it.range() }).collect()
}

fn has_word(tokens: &[Token], word: &str) -> bool {
    tokens.iter().any(|token| token.text == word.as_bytes())
}

fn replace(file: &mut File, mut replacements: Vec<Replacement>) {
    replacements.sort_by_key(|(place, _)| place.start);
    let (mut changed, mut copied) = (Vec::new(), 0);
    for (place, text) in replacements {
        changed.extend_from_slice(&file.bytes[copied..place.start.max(copied)]);
        changed.extend_from_slice(text.as_bytes());
        copied = place.end;
    }
    changed.extend_from_slice(&file.bytes[copied..]);
    file.bytes = changed.into();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapted(source: &str) -> String {
        let mut files = [File::new("check.pas", source)];
        rename_units(&mut files[0]);
        rename_str_function(&mut files);
        String::from_utf8_lossy(&files[0].bytes).into_owned()
    }

    #[test]
    fn only_calls_of_str_with_one_argument_are_renamed() {
        assert_eq!(
            adapted("uses testlib; Str (a[i, j]) + 'str(1)' {str(2)} str(f(str(x), 2):0:1, s)"),
            "uses testlib; StrFunction (a[i, j]) + 'str(1)' {str(2)} str(f(StrFunction(x), 2):0:1, s)"
        );
        let own = "uses testlib; function str(b: boolean): string; str(true)";
        assert_eq!(adapted(own), own);
    }

    #[test]
    fn the_two_units_of_ije_become_one() {
        assert_eq!(adapted("uses IJEconsts,\nitestlib;"), "uses \ntestlib;");
        assert_eq!(adapted("uses itestlib,ijeconsts,math;"), "uses testlib,math;");
    }
}
