//! The errors in a compiler's log.

use kletka_kit::Message;

use super::{Fault, between, look_up, number_after, quoted, with_quoted_detail};

/// Errors about an identifier, which is the first quoted text in the compiler's message.
const NAMED: &[(&str, &str)] = &[
    ("Identifier not found", "explain-undeclared"),
    ("was not declared in this scope", "explain-undeclared"),
    ("undeclared (first use", "explain-undeclared"),
    ("cannot find value", "explain-undeclared"),
    ("Duplicate identifier", "explain-declared-twice"),
    ("Illegal assignment to for-loop variable", "explain-loop-variable"),
];

const PLAIN: &[(&str, &str)] = &[
    ("but \"ELSE\" found", "explain-semicolon-before-else"),
    ("\";\" expected but \".\" found", "explain-missing-end"),
    ("Unexpected end of file", "explain-missing-end"),
    ("but \"end of file\" found", "explain-missing-end"),
    ("\".\" expected but \";\" found", "explain-extra-end"),
    ("\";\" expected but \"identifier", "explain-semicolon"),
    ("\";\" expected but \"BEGIN", "explain-semicolon"),
    ("\";\" expected but \"FOR", "explain-semicolon"),
    ("\";\" expected but \"IF", "explain-semicolon"),
    ("\";\" expected but \"WHILE", "explain-semicolon"),
    ("expected ';'", "explain-semicolon"),
    ("expected ',' or ';'", "explain-semicolon"),
    ("';' expected", "explain-semicolon"),
    ("expected `;`", "explain-semicolon"),
    ("\"THEN\" expected", "explain-missing-then"),
    ("\"DO\" expected", "explain-missing-do"),
    ("String exceeds line", "explain-open-string"),
    ("missing terminating", "explain-open-string"),
    ("unterminated string", "explain-open-string"),
    ("unclosed string literal", "explain-open-string"),
    ("expected '}' at end of input", "explain-missing-brace"),
    ("expected declaration or statement at end of input", "explain-missing-brace"),
    ("reached end of file while parsing", "explain-missing-brace"),
    ("\")\" expected", "explain-bracket"),
    ("expected ')'", "explain-bracket"),
    ("was never closed", "explain-bracket"),
    ("SyntaxError: unmatched", "explain-bracket"),
    ("does not match opening parenthesis", "explain-bracket"),
    ("SyntaxError: expected ':'", "explain-colon"),
    ("expected an indented block", "explain-missing-indent"),
    ("IndentationError", "explain-indent"),
    ("TabError", "explain-indent"),
    ("Maybe you meant '=='", "explain-equals"),
    ("Missing parentheses in call to 'print'", "explain-print-brackets"),
    ("illegal character", "explain-odd-character"),
    ("SyntaxError: invalid character", "explain-odd-character"),
    ("SyntaxError: invalid non-printable", "explain-odd-character"),
    ("stray '", "explain-odd-character"),
    ("\":=\" expected", "explain-assignment"),
    ("Illegal expression", "explain-illegal-expression"),
    ("SyntaxError: invalid syntax", "explain-syntax"),
    ("Ordinal expression expected", "explain-whole-needed"),
    ("Illegal qualifier", "explain-not-an-array"),
    ("Wrong number of parameters", "explain-arguments"),
    ("too few arguments to function", "explain-arguments"),
    ("too many arguments to function", "explain-arguments"),
];

/// Every error that names a line of `file`, in the compiler's order.
pub(crate) fn errors(log: &str, file: &str) -> Vec<Fault> {
    if file.ends_with(".kum") {
        return super::kumir::faults(log).collect();
    }
    let log = log.replace(['‘', '’'], "'");
    let lines: Vec<&str> = log.lines().collect();
    let places = [format!("{file}("), format!("{file}:"), format!("{file}\", line ")];
    let place = |text: &str| places.iter().find_map(|mark| number_after::<u32>(text, mark));
    let mut errors = Vec::new();
    for (index, text) in lines.iter().enumerate() {
        errors.extend(super::mono::compile_error(text, file));
        let Some(error) = error_in(text) else { continue };
        // rustc names the place on the next line. Python, Node and a failed template name it above.
        let line = match text.starts_with("error") {
            true => lines.get(index + 1).and_then(|next| place(next)),
            false => lines[..=index].iter().rev().take(40).find_map(|earlier| place(earlier)),
        };
        if line.is_some() {
            errors.push(Fault::at(line, plain_message(error)));
        }
    }
    errors
}

/// The line of `file` that a compiler's log blames first.
pub(crate) fn first_error_line(log: &str, file: &str) -> Option<u32> {
    errors(log, file).first()?.line
}

fn error_in(line: &str) -> Option<&str> {
    let after = |mark| line.split_once(mark).map(|(_, error)| error);
    if line.starts_with(' ') {
        None
    } else if line.starts_with("error") {
        after(": ")
    } else if ["SyntaxError", "IndentationError", "TabError"].iter().any(|e| line.starts_with(e)) {
        Some(line)
    } else {
        [") Error: ", ") Fatal: ", ": error: ", ": fatal error: "].into_iter().find_map(after)
    }
}

fn plain_message(error: &str) -> Message {
    if let (Some(code), Some(name)) = (look_up(NAMED, error), quoted(error)) {
        return Message::new(code).quoting("name", name);
    }
    let header = error.strip_suffix(": No such file or directory");
    if let Some(name) = header.or_else(|| between(error, "Can't find unit ", " ")) {
        return Message::new("explain-no-module").quoting("name", name);
    }
    if let (Some(found), Some(wanted)) =
        (between(error, "got \"", "\""), between(error, " expected \"", "\""))
    {
        let is_fraction = ["Extended", "Double", "Single", "Real"].contains(&found);
        let is_whole = ["Int", "Word", "Byte"].iter().any(|kind| wanted.contains(kind));
        if is_fraction && is_whole {
            return Message::new("explain-use-div");
        }
        if found == "Boolean" && is_whole {
            return Message::new("explain-condition-brackets");
        }
        return Message::new("explain-types").quoting("found", found).quoting("expected", wanted);
    }
    match (look_up(PLAIN, error), between(error, "Syntax error, \"", "\" expected")) {
        (Some(code), _) => Message::new(code),
        (None, Some(wanted)) => Message::new("explain-expected").quoting("expected", wanted),
        (None, None) => with_quoted_detail(Message::new("explain-compiler-says"), error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_error_gets_its_line_and_a_plain_cause() {
        for (file, log, code) in [
            (
                "solution.pas",
                "solution.pas(1,1) Warning: odd\nsolution.pas(4,3) Error: Identifier not found \"x\"",
                "explain-undeclared",
            ),
            (
                "solution.pas",
                "solution.pas(4,1) Fatal: Syntax error, \";\" expected but \"ELSE\" found",
                "explain-semicolon-before-else",
            ),
            (
                "solution.pas",
                "solution.pas(4,9) Error: Incompatible types: got \"Double\" expected \"LongInt\"",
                "explain-use-div",
            ),
            (
                "solution.c",
                "solution.c:4:9: error: expected ‘;’ before ‘}’ token",
                "explain-semicolon",
            ),
            (
                "solution.cpp",
                "solution.cpp:4:9:   required from here\n/usr/include/a.h:7:1: error: no match",
                "explain-compiler-says",
            ),
            (
                "solution.py",
                "  File \"solution.py\", line 4\n    if x\n        ^\nSyntaxError: expected ':'",
                "explain-colon",
            ),
            ("A.java", "A.java:4: error: ';' expected", "explain-semicolon"),
            (
                "solution.rs",
                "error[E0425]: cannot find value `x` in this scope\n --> solution.rs:4:5",
                "explain-undeclared",
            ),
        ] {
            let first = errors(log, file).remove(0);
            assert_eq!((first.line, &*first.message.code), (Some(4), code), "{log}");
        }
    }

    #[test]
    fn a_linker_error_has_no_line() {
        assert_eq!(errors("collect2: error: ld returned 1 exit status", "solution.c"), []);
    }
}
