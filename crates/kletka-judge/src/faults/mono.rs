//! The errors of the two languages that mono runs: PascalABC.NET and C#.

use kletka_kit::Message;

use super::{Fault, between, look_up, number_after, quoted, with_quoted_detail};

const CRASH_MARK: &str = "Unhandled Exception:\nSystem.";

/// Errors about an identifier, which is the first quoted text in the compiler's message.
/// PascalABC.NET speaks English or Russian, as its installation is set.
const ERRORS_WITH_NAME: &[(&str, &str)] = &[
    ("Undefined name", "explain-undeclared"),
    ("Unknown name", "explain-undeclared"),
    ("Неизвестное имя", "explain-undeclared"),
    ("does not exist in the current context", "explain-undeclared"),
    ("already defined", "explain-declared-twice"),
    ("Повторно объявленный", "explain-declared-twice"),
];

const ERRORS_WITHOUT_NAME: &[(&str, &str)] = &[
    ("Found 'else'", "explain-semicolon-before-else"),
    ("Встречено 'else'", "explain-semicolon-before-else"),
    ("Found '.'", "explain-missing-end"),
    ("end of file", "explain-missing-end"),
    ("expected ';'", "explain-semicolon"),
    ("ожидалось ';'", "explain-semicolon"),
    ("expected then", "explain-missing-then"),
    ("expected do", "explain-missing-do"),
    ("expected ')'", "explain-bracket"),
    ("'real' and 'integer'", "explain-use-div"),
    ("real к integer", "explain-use-div"),
    ("; expected", "explain-semicolon"),
    ("expecting `;'", "explain-semicolon"),
    ("Newline in constant", "explain-open-string"),
];

const EXCEPTIONS: &[(&str, &str)] = &[
    ("OutOfRangeException", "explain-index"),
    ("DivideByZeroException", "explain-zero-division"),
    ("OverflowException", "explain-overflow"),
    ("NullReferenceException", "explain-null"),
    ("FormatException", "explain-not-a-number"),
    ("FileNotFoundException", "explain-no-file"),
    ("KeyNotFoundException", "explain-no-key"),
    ("EndOfStreamException", "explain-input-ended"),
];

/// The error on one line of a compiler's log: `[3,7] FILE: TEXT` or `FILE(3,7): error CS0103: TEXT`.
pub(super) fn compile_error(line: &str, file: &str) -> Option<Fault> {
    let (number, error) = match line.split_once(&format!("] {file}: ")) {
        Some((place, error)) => (number_after(place, "[")?, error),
        None => {
            let error = line.split_once("): error CS")?.1.split_once(": ")?.1;
            (number_after(line, &format!("{file}("))?, error)
        }
    };
    let message = match (
        look_up(ERRORS_WITH_NAME, error).zip(quoted(error)),
        look_up(ERRORS_WITHOUT_NAME, error),
    ) {
        (Some((code, name)), _) => Message::new(code).quoting("name", name),
        (None, Some(code)) => Message::new(code),
        (None, None) => with_quoted_detail(Message::new("explain-compiler-says"), error),
    };
    Some(Fault::at(Some(number), message))
}

pub(super) fn has_crashed(printed: &str) -> bool {
    printed.contains(CRASH_MARK)
}

pub(super) fn crash(printed: &str, file: &str) -> Option<Fault> {
    let error = between(printed, CRASH_MARK, "\n")?;
    let message = super::managed::plain_message(EXCEPTIONS, error);
    Some(Fault::at(number_after(printed, &format!("{file}:")), message))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_get_a_line_and_a_plain_cause() {
        for (log, code) in [
            ("[3,7] a.pas: Undefined name reference 'm'", "explain-undeclared"),
            ("[3,1] a.pas: Found 'Print' but expected ';'", "explain-semicolon"),
            ("[3,19] a.pas: Incompatible types: 'real' and 'integer'", "explain-use-div"),
        ] {
            let fault = compile_error(log, "a.pas").unwrap();
            assert_eq!((fault.line, &*fault.message.code), (Some(3), code));
        }
        let printed = "\nUnhandled Exception:\nSystem.IndexOutOfRangeException: Outside.\n  \
                       at a.Program.$Main () [0x0000e] in /box/a.pas:4 \n";
        let fault = crash(printed, "a.pas").unwrap();
        assert_eq!((fault.line, &*fault.message.code), (Some(4), "explain-index"));
    }
}
