//! Reads the crash reports of Python, Java, Rust and JavaScript, which check indices themselves.

use kletka_kit::Message;

use super::{Fault, between, index_outside, look_up, number_after, quoted, with_quoted_detail};

const PYTHON_CAUSES: &[(&str, &str)] = &[
    ("IndexError: pop from", "explain-empty-container"),
    ("string index out of range", "explain-string-index"),
    ("IndexError", "explain-index"),
    ("ZeroDivisionError", "explain-zero-division"),
    ("RecursionError", "explain-recursion"),
    ("EOFError", "explain-input-ended"),
    ("FileNotFoundError", "explain-no-file"),
    ("I/O operation on closed file", "explain-closed-file"),
    ("AssertionError", "explain-assertion"),
    ("KeyError", "explain-no-key"),
    ("values to unpack", "explain-unpack"),
    ("is an empty sequence", "explain-empty-container"),
    ("argument is empty", "explain-empty-container"),
    ("'str' object cannot be interpreted as an integer", "explain-text-for-number"),
    ("can only concatenate str", "explain-text-for-number"),
    ("'int' and 'str'", "explain-text-for-number"),
    ("'str' and 'int'", "explain-text-for-number"),
    ("'float' object cannot be interpreted as an integer", "explain-fraction"),
    ("must be integers or slices, not float", "explain-fraction"),
    ("'str' object does not support item assignment", "explain-string-is-fixed"),
    ("expected str instance, int found", "explain-join"),
    ("during string formatting", "explain-text-for-number"),
    ("can't multiply sequence by non-int of type 'str'", "explain-text-for-number"),
    ("can't multiply sequence by non-int of type 'float'", "explain-fraction"),
    ("'str' and 'float'", "explain-text-for-number"),
    ("'float' and 'str'", "explain-text-for-number"),
    ("'str' and 'str'", "explain-text-for-number"),
    ("bad operand type for abs(): 'str'", "explain-text-for-number"),
    ("real number, not str", "explain-text-for-number"),
    ("slices, not str", "explain-text-for-number"),
    ("must be integers, not 'str'", "explain-text-for-number"),
    ("must be integers, not 'float'", "explain-fraction"),
    ("NoneType", "explain-none"),
    ("not iterable", "explain-not-iterable"),
    ("non-iterable", "explain-not-iterable"),
    ("not callable", "explain-not-callable"),
    ("not subscriptable", "explain-not-subscriptable"),
    ("'tuple' object does not support item", "explain-tuple-is-fixed"),
    ("does not support item", "explain-not-subscriptable"),
    ("has no len()", "explain-no-length"),
    ("keyword argument", "explain-bad-argument"),
    ("positional argument", "explain-arguments"),
    ("takes exactly", "explain-arguments"),
    ("takes no arguments", "explain-arguments"),
    ("expected at ", "explain-arguments"),
    ("at least two arguments", "explain-arguments"),
    ("unsupported operand", "explain-mixed-types"),
    ("not supported between", "explain-mixed-types"),
    ("can only concatenate", "explain-mixed-types"),
    ("math domain error", "explain-math-domain"),
    ("expected a nonnegative input", "explain-math-domain"),
    ("OverflowError", "explain-too-large-fraction"),
    ("not in list", "explain-not-found"),
    ("substring not found", "explain-not-found"),
    ("must not be zero", "explain-zero-step"),
    ("changed size during iteration", "explain-changed-in-loop"),
    ("TypeError", "explain-wrong-type"),
    ("ValueError", "explain-wrong-value"),
];

const JAVA_RUST_JS_CAUSES: &[(&str, &str)] = &[
    ("OutOfBoundsException", "explain-index"),
    ("/ by zero", "explain-zero-division"),
    ("divide by zero", "explain-zero-division"),
    ("divisor of zero", "explain-zero-division"),
    ("with overflow", "explain-overflow"),
    ("StackOverflowError", "explain-recursion"),
    ("Maximum call stack size", "explain-recursion"),
    ("NullPointerException", "explain-null"),
    ("NegativeArraySizeException", "explain-bad-size"),
    ("NumberFormatException", "explain-not-a-number"),
    ("InputMismatchException", "explain-not-a-number"),
    ("ParseIntError", "explain-not-a-number"),
    ("FileNotFoundException", "explain-no-file"),
    ("properties of undefined", "explain-undefined"),
];

pub(super) fn python(printed: &str, file: &str) -> Option<Fault> {
    let traceback = &printed[printed.rfind("Traceback (most recent call last):")?..];
    let place = format!("{file}\", line ");
    let line = traceback.lines().rev().find_map(|call| number_after(call, &place));
    let error = traceback.lines().skip(1).find(|line| !line.starts_with(' '))?;
    Some(Fault::at(line, python_error(error)).with_original(error))
}

fn python_error(error: &str) -> Message {
    let subject = quoted(error).unwrap_or_default();
    if error.starts_with("NameError") || error.starts_with("UnboundLocalError") {
        return Message::new("explain-unknown-name").quoting("name", subject);
    }
    if error.starts_with("ModuleNotFoundError") {
        return Message::new("explain-no-module").quoting("name", subject);
    }
    if let Some(name) = between(error, "cannot import name '", "'") {
        return Message::new("explain-no-such-import").quoting("name", name);
    }
    if let Some(name) = between(error, "has no attribute '", "'")
        && subject != "NoneType"
    {
        return Message::new("explain-no-member").quoting("name", name);
    }
    if error.starts_with("FileNotFoundError") && !subject.is_empty() {
        // Python doubles the backslashes of a Windows path when it quotes one.
        return Message::new("explain-no-file-named")
            .quoting("name", &subject.replace(r"\\", r"\"));
    }
    if error.contains("invalid literal for int()") || error.contains("convert string to float") {
        let text = subject.trim_end_matches("\\n").trim();
        return Message::new("explain-not-a-number-is").quoting("found", text);
    }
    plain_message(PYTHON_CAUSES, error)
}

pub(super) fn java(printed: &str, file: &str) -> Option<Fault> {
    let report = printed.split_once("Exception in thread ")?.1;
    let error = report.lines().next()?.split_once("\" ")?.1;
    let message = match number_after(error, "Index ") {
        Some(index) => index_outside(Some(index), number_after(error, "for length ")),
        None => match between(error, "FileNotFoundException: ", " (No such file") {
            Some(path) => Message::new("explain-no-file-named").quoting("name", path),
            None => plain_message(JAVA_RUST_JS_CAUSES, error),
        },
    };
    Some(Fault::at(number_after(report, &format!("({file}:")), message))
}

pub(super) fn rust(printed: &str, file: &str) -> Option<Fault> {
    let mut report = printed.split_once(" panicked at ")?.1.lines();
    let line = number_after(report.next()?, &format!("{file}:"));
    let error = report.next()?;
    let message = match between(error, "the len is ", " ") {
        Some(length) => index_outside(number_after(error, "the index is "), length.parse().ok()),
        None => plain_message(JAVA_RUST_JS_CAUSES, error),
    };
    Some(Fault::at(line, message))
}

pub(super) fn javascript(printed: &str, file: &str) -> Option<Fault> {
    let line = number_after(printed, &format!("{file}:"))?;
    let is_error = |line: &&str| line.split(':').next().is_some_and(|name| name.ends_with("Error"));
    let error = printed.lines().find(is_error)?;
    let message = match between(error, "ReferenceError: ", " is not defined") {
        Some(name) => Message::new("explain-unknown-name").quoting("name", name),
        None => plain_message(JAVA_RUST_JS_CAUSES, error),
    };
    Some(Fault::at(Some(line), message))
}

pub(super) fn plain_message(table: &[(&str, &'static str)], error: &str) -> Message {
    match look_up(table, error) {
        Some(cause) => Message::new(cause),
        None => with_quoted_detail(Message::new("explain-other-fault"), error),
    }
}
