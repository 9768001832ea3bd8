//! Free Pascal's run-time errors, as numbers or, with `SysUtils`, as exceptions.

use kletka_kit::Message;

use super::{Fault, look_up, number_after, with_quoted_detail};
use crate::Code;

const ERROR_NUMBER_MARK: &str = "Runtime error ";
const EXCEPTION_MARK: &str = "An unhandled exception occurred at $";
pub(crate) const INDEX_OR_OVERFLOW: &str = "explain-index-or-overflow";

const EXCEPTIONS: &[(&str, &str)] = &[
    ("ERangeError", INDEX_OR_OVERFLOW),
    ("EIntOverflow", "explain-overflow"),
    ("EDivByZero", "explain-zero-division"),
    ("EZeroDivide", "explain-zero-division"),
    ("EInvalidOp", "explain-math-domain"),
    ("EOverflow", "explain-overflow"),
    ("EStackOverflow", "explain-recursion"),
    ("EAccessViolation", "explain-bad-memory"),
    ("EConvertError", "explain-not-a-number"),
    ("Invalid input", "explain-not-a-number"),
    ("File not found", "explain-no-file"),
    ("File not open", "explain-closed-file"),
];

pub(super) fn fault(printed: &str, code: &Code) -> Option<Fault> {
    let report = &printed[start_of_report(printed)?..];
    let place = format!(" of {}", code.file);
    let own_call = report.lines().find(|call| call.trim_end().ends_with(&place));
    let line = own_call.and_then(|call| number_after(call, " line "));
    let (cause, detail) = match number_after(report.lines().next()?, ERROR_NUMBER_MARK) {
        Some(number) => (cause_of_error_number(number), format!("{ERROR_NUMBER_MARK}{number}")),
        None => {
            let exception = report.lines().nth(1)?;
            (look_up(EXCEPTIONS, exception), exception.to_owned())
        }
    };
    let message = match cause {
        Some(INDEX_OR_OVERFLOW) => range_error(line.and_then(|line| code.bare_line(line))),
        Some(cause) => Message::new(cause),
        None => with_quoted_detail(Message::new("explain-other-fault"), &detail),
    };
    Some(Fault::at(line, message))
}

/// Removes the crash report that Free Pascal may append to the program's output.
pub fn without_crash_report(output: &str) -> &str {
    &output[..start_of_report(output).unwrap_or(output.len())]
}

fn start_of_report(printed: &str) -> Option<usize> {
    let is_report = |&at: &usize| printed[at..].lines().next().is_some_and(|l| l.contains(" at $"));
    printed.rfind(EXCEPTION_MARK).or_else(|| printed.rfind(ERROR_NUMBER_MARK).filter(is_report))
}

fn cause_of_error_number(number: u32) -> Option<&'static str> {
    Some(match number {
        2 | 3 => "explain-no-file",
        102..=105 => "explain-closed-file",
        106 => "explain-not-a-number",
        200 | 208 => "explain-zero-division",
        201 => INDEX_OR_OVERFLOW,
        202 => "explain-recursion",
        205 => "explain-overflow",
        207 => "explain-math-domain",
        215 => "explain-overflow",
        216 => "explain-bad-memory",
        _ => return None,
    })
}

/// A range error means either a bad index or an overflow. The source line may rule one out.
fn range_error(line: Option<&str>) -> Message {
    let Some(line) = line.map(str::to_ascii_lowercase) else {
        return Message::new(INDEX_OR_OVERFLOW);
    };
    let stores = [":=", "inc", "dec", "read"].iter().any(|word| line.contains(word));
    match (line.contains('['), stores) {
        (false, true) => Message::new("explain-overflow"),
        (true, false) => Message::new("explain-index"),
        _ => Message::new(INDEX_OR_OVERFLOW),
    }
}
