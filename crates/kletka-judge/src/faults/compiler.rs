//! Finds the errors in a compiler's log, and gives each a line and a plain message.

use kletka_kit::Message;

use super::{Fault, between, look_up, number_after, quoted, with_quoted_detail};
use crate::Code;

/// Errors about an identifier, which is the first quoted text in the compiler's message.
const ERRORS_WITH_NAME: &[(&str, &str)] = &[
    ("Identifier not found", "explain-undeclared"),
    ("was not declared in this scope", "explain-undeclared"),
    ("undeclared (first use", "explain-undeclared"),
    ("cannot find value", "explain-undeclared"),
    ("undefined reference to", "explain-undeclared"),
    ("has not been declared", "explain-undeclared"),
    ("is not a member of", "explain-undeclared"),
    ("request for member", "explain-no-member"),
    ("Duplicate identifier", "explain-declared-twice"),
    ("Illegal assignment to for-loop variable", "explain-loop-variable"),
];

/// A part of the compiler's message, and the code of ours. The first row that matches is used.
const ERRORS_WITHOUT_NAME: &[(&str, &str)] = &[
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
    ("unexpected indent", "explain-extra-indent"),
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
    ("forgot a comma", "explain-comma"),
    ("SyntaxError: invalid syntax", "explain-syntax"),
    ("Ordinal expression expected", "explain-whole-needed"),
    ("Illegal qualifier", "explain-not-an-array"),
    ("Wrong number of parameters", "explain-arguments"),
    ("too few arguments to function", "explain-arguments"),
    ("too many arguments to function", "explain-arguments"),
    ("unterminated triple-quoted", "explain-open-string"),
    ("'return' outside function", "explain-return-outside"),
    ("outside loop", "explain-break-outside"),
    ("not properly in loop", "explain-break-outside"),
    ("leading zeros", "explain-leading-zero"),
    ("invalid decimal literal", "explain-number-and-name"),
    ("cannot assign to", "explain-not-assignable"),
    ("f-string", "explain-f-string"),
    ("line continuation character", "explain-backslash"),
    ("SyntaxError", "explain-syntax"),
    ("\"identifier\" expected", "explain-name-expected"),
    ("Operator is not overloaded", "explain-mixed-types"),
    ("not supported for types", "explain-mixed-types"),
    ("Variable identifier expected", "explain-not-assignable"),
    ("Can't assign values to const", "explain-not-assignable"),
    ("Argument cannot be assigned to", "explain-not-assignable"),
    ("Can't read or write variables", "explain-not-printable"),
    ("Boolean expression expected", "explain-condition-needed"),
    ("evaluate constant expression", "explain-constant-needed"),
    ("Constant Expression expected", "explain-constant-needed"),
    ("ange check error while evaluating", "explain-constant-range"),
    ("Division by zero", "explain-zero-division"),
    ("duplicate case", "explain-same-case"),
    ("Illegal counter variable", "explain-local-counter"),
    ("Error in type definition", "explain-bad-type"),
    ("Type identifier expected", "explain-bad-type"),
    ("Illegal use of ':'", "explain-whole-format"),
    ("which overloaded function", "explain-fitting-arguments"),
    ("Call by var for arg", "explain-fitting-arguments"),
    ("BREAK not allowed", "explain-break-outside"),
    ("CONTINUE not allowed", "explain-break-outside"),
    ("Type mismatch", "explain-wrong-type"),
    ("and CASE types do not match", "explain-wrong-type"),
    ("redeclaration of", "explain-redeclared"),
    ("conflicting declaration", "explain-redeclared"),
    ("conflicting types", "explain-redeclared"),
    ("redefinition of", "explain-redeclared"),
    ("shadows a parameter", "explain-redeclared"),
    ("without a previous 'if'", "explain-else-without-if"),
    ("before 'else'", "explain-else-without-if"),
    ("lvalue required", "explain-not-assignable"),
    ("of read-only", "explain-not-assignable"),
    ("ignored as it ought to be", "explain-no-value"),
    ("and 'void')", "explain-no-value"),
    ("invalid use of void", "explain-no-value"),
    ("array subscript is not an integer", "explain-whole-needed"),
    ("[double]' for array subscript", "explain-whole-needed"),
    ("[float]' for array subscript", "explain-whole-needed"),
    ("for array subscript", "explain-not-an-array"),
    ("subscripted value", "explain-not-an-array"),
    ("invalid operands", "explain-mixed-types"),
    ("no match for 'operator", "explain-mixed-types"),
    ("forbids comparison", "explain-mixed-types"),
    ("cannot convert", "explain-wrong-type"),
    ("could not convert", "explain-wrong-type"),
    ("conversion from", "explain-wrong-type"),
    ("incompatible types", "explain-wrong-type"),
    ("no matching function", "explain-fitting-arguments"),
    ("cannot bind", "explain-fitting-arguments"),
    ("as a function", "explain-not-callable"),
    ("is not a function", "explain-not-callable"),
    ("expected primary-expression", "explain-value-expected"),
    ("expected expression", "explain-value-expected"),
    ("expected initializer", "explain-semicolon"),
    ("does not name a type", "explain-outside-function"),
    ("unknown type name", "explain-outside-function"),
    ("expected declaration", "explain-outside-function"),
    ("expected unqualified-id before ';'", "explain-name-expected"),
    ("expected unqualified-id", "explain-outside-function"),
    ("expected identifier or '('", "explain-outside-function"),
    ("function-definition is not allowed", "explain-nested-function"),
    ("not within", "explain-break-outside"),
    ("return-statement with", "explain-return-type"),
    ("not an integer constant", "explain-constant-needed"),
    ("not an integral constant", "explain-constant-needed"),
    ("not usable in a constant expression", "explain-constant-needed"),
    ("storage size of", "explain-constant-needed"),
    ("variably modified", "explain-constant-needed"),
    ("numeric literal operator", "explain-number-and-name"),
    ("invalid suffix", "explain-number-and-name"),
    ("in octal constant", "explain-leading-zero"),
];

/// Every error that names a line of `file`, in the compiler's order.
pub(crate) fn errors(log: &str, file: &str) -> Vec<Fault> {
    if file.ends_with(".kum") {
        return super::kumir::faults(log).collect();
    }
    let log = log.replace(['‘', '’'], "'");
    let lines: Vec<&str> = log.lines().collect();
    let line_prefixes = [format!("{file}("), format!("{file}:"), format!("{file}\", line ")];
    let line_number_in =
        |text: &str| line_prefixes.iter().find_map(|mark| number_after::<u32>(text, mark));
    let mut errors = Vec::new();
    for (index, text) in lines.iter().enumerate() {
        errors.extend(super::mono::compile_error(text, file));
        let Some(error) = error_in(text) else { continue };
        // rustc names the place on the next line. Python, Node and a failed template name it above.
        let line = match text.starts_with("error") {
            true => lines.get(index + 1).and_then(|next| line_number_in(next)),
            false => {
                lines[..=index].iter().rev().take(40).find_map(|earlier| line_number_in(earlier))
            }
        };
        if line.is_some() {
            errors.push(Fault::at(line, plain_message(error)).with_original(error));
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
    if let (Some(code), Some(name)) = (look_up(ERRORS_WITH_NAME, error), quoted(error)) {
        return Message::new(code).quoting("name", name);
    }
    let header = error.strip_suffix(": No such file or directory");
    if let Some(name) = header.or_else(|| between(error, "Can't find unit ", " ")) {
        return Message::new("explain-no-module").quoting("name", name);
    }
    if let (Some(found), Some(wanted)) =
        (between(error, "got \"", "\""), between(error, " expected \"", "\""))
    {
        return type_mismatch(found, wanted);
    }
    if let Some(name) = between(error, "has no member named '", "'") {
        return Message::new("explain-no-member").quoting("name", name);
    }
    let expected =
        between(error, "Syntax error, \"", "\" expected").or(between(error, "expected '", "'"));
    match (look_up(ERRORS_WITHOUT_NAME, error), expected) {
        (Some(code), _) => Message::new(code),
        (None, Some(wanted)) => Message::new("explain-expected").quoting("expected", wanted),
        (None, None) => with_quoted_detail(Message::new("explain-compiler-says"), error),
    }
}

/// Free Pascal found a value of one type where it wanted another.
fn type_mismatch(found: &str, wanted: &str) -> Message {
    const WHOLE: &str = "explain-kind-whole";
    const FRACTION: &str = "explain-kind-fraction";
    const CONDITION: &str = "explain-kind-condition";
    const KINDS: &[(&str, &str)] = &[
        ("Array", "explain-kind-array"),
        ("Int", WHOLE),
        ("Word", WHOLE),
        ("Byte", WHOLE),
        ("Extended", FRACTION),
        ("Double", FRACTION),
        ("Single", FRACTION),
        ("Real", FRACTION),
        ("String", "explain-kind-text"),
        ("Char", "explain-kind-character"),
        ("Boolean", CONDITION),
    ];
    match [found, wanted].map(|name| look_up(KINDS, name).unwrap_or("explain-kind-other")) {
        _ if found == "untyped" => Message::new("explain-no-value"),
        [FRACTION, WHOLE] => Message::new("explain-use-div"),
        [CONDITION, WHOLE] => Message::new("explain-condition-brackets"),
        [WHOLE, CONDITION] => Message::new("explain-condition-needed"),
        [found, wanted] if found == wanted => Message::new("explain-fitting-arguments"),
        [found, wanted] => Message::new("explain-kinds")
            .with("found", Message::new(found))
            .with("expected", Message::new(wanted)),
    }
}

/// A function that the linker could not find. The linker gives no line, so the first line that
/// mentions the function is blamed.
pub(crate) fn unresolved(log: &str, code: &Code) -> Option<Fault> {
    let error = &log[log.find("undefined reference to")?..];
    let (error, name) = (error.lines().next()?, quoted(error)?.split('(').next()?);
    if name == "main" {
        return Some(Fault::at(Some(1), Message::new("explain-no-main")));
    }
    let (offset, _) = code.words().find(|(_, word)| *word == name)?;
    Some(
        Fault::at(Some(code.line_at(offset)), plain_message(error))
            .with_original(&error.replace('`', "'")),
    )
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
