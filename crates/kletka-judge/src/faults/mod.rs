//! Parses compiler logs and crash reports, and turns the most common errors into plain messages.
//!
//! A program can print anything to its standard error, so nothing here trusts what it reads.

pub(crate) mod compiler;
pub(crate) mod kumir;
mod managed;
mod mono;
mod native;
mod pascal;

use kletka_kit::Message;

use crate::{Code, Family, Line};

pub(crate) use pascal::INDEX_OR_OVERFLOW;
pub use pascal::without_crash_report;

/// A compiler's or a program's own words are quoted up to this many characters.
const MAX_DETAIL_CHARS: usize = 200;

/// A compile error or a crash.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub line: Option<u32>,
    /// The call stack's addresses, innermost first. Used when the report has no line number.
    pub addresses: Vec<u64>,
    pub message: Message,
    /// The error in the compiler's or Python's own words. Empty for other crashes.
    pub original: String,
}

impl Fault {
    fn at(line: Option<u32>, message: Message) -> Self {
        Self { line, addresses: Vec::new(), message, original: String::new() }
    }

    fn with_original(self, original: &str) -> Self {
        Self { original: original.to_owned(), ..self }
    }

    /// The faulty line, if the source has it. Compilers may report the line just past the end,
    /// which is taken as the last line.
    pub fn in_code(self, code: &Code) -> Option<Line> {
        let last = code.text.lines().count() as u32;
        let number = self.line.filter(|number| (1..=last + 1).contains(number))?;
        Some(Line { number: number.min(last.max(1)), message: self.message })
    }

    /// What went wrong in a run of `code`, by what the run printed.
    pub fn of_run(printed: &str, code: &Code) -> Option<Self> {
        let file = &code.file;
        match (code.family, file.rsplit('.').next()?) {
            _ if mono::has_crashed(printed) => mono::crash(printed, file),
            (Family::Pascal, _) => pascal::fault(printed, code),
            (Family::Python, _) => managed::python(printed, file),
            (Family::Kumir, _) => kumir::faults(printed).next_back(),
            (_, "java") => managed::java(printed, file),
            (_, "rs") => managed::rust(printed, file),
            (_, "js") => managed::javascript(printed, file),
            _ => native::fault(printed, file),
        }
    }
}

/// The number right after the first `mark` that has one.
pub(crate) fn number_after<T: std::str::FromStr>(text: &str, mark: &str) -> Option<T> {
    text.match_indices(mark).find_map(|(at, _)| {
        let rest = &text[at + mark.len()..];
        let sign = usize::from(rest.starts_with('-'));
        let digits = rest[sign..].bytes().take_while(u8::is_ascii_digit).count();
        rest[..sign + digits].parse().ok()
    })
}

fn between<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    Some(text.split_once(open)?.1.split_once(close)?.0)
}

/// The first thing in quotes of any kind.
fn quoted(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once(['\'', '"', '‘', '`'])?;
    Some(rest.split_once(['\'', '"', '’', '`'])?.0)
}

/// The message code of the first row whose phrase occurs in `text`.
fn look_up(table: &[(&str, &'static str)], text: &str) -> Option<&'static str> {
    table.iter().find(|(words, _)| text.contains(words)).map(|&(_, code)| code)
}

/// Adds a compiler's or program's own text to `message`, shortened and without control characters.
fn with_quoted_detail(message: Message, detail: &str) -> Message {
    let visible = detail.trim().chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    message.with("detail", visible.take(MAX_DETAIL_CHARS).collect::<String>())
}

fn index_outside(index: Option<i64>, length: Option<i64>) -> Message {
    match (index, length) {
        (Some(index), Some(length)) => {
            Message::new("explain-index-of").with("index", index).with("length", length)
        }
        (Some(index), None) => Message::new("explain-index-is").with("index", index),
        _ => Message::new("explain-index"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crashes_get_a_line_and_a_plain_cause() {
        let source = "begin\ns := s * 9;\nif a[i] > 0 then\na[i] := s;\nend.";
        let pascal = |code: u32, line: u32| {
            format!("Runtime error {code} at $40\n  $41\n  $42  Q,  line {line} of solution.pas\n")
        };
        let python = |error: &str| {
            format!(
                "Traceback (most recent call last):\n  File \"solution.py\", line 9, in <module>\n    \
                 f()\n  File \"../shelf/solution.py\", line 2, in f\n    g()\n  \
                 File \"/usr/lib/x.py\", line 70, in g\n    h()\n{error}\n"
            )
        };
        for (file, printed, code) in [
            ("solution.pas", pascal(201, 2), "explain-overflow"),
            ("solution.pas", pascal(200, 2), "explain-zero-division"),
            ("solution.pas", pascal(106, 2), "explain-not-a-number"),
            (
                "solution.pas",
                "An unhandled exception occurred at $40:\nEDivByZero: Division by zero\n  \
                 $40  main,  line 2 of solution.pas"
                    .into(),
                "explain-zero-division",
            ),
            ("solution.py", python("IndexError: list index out of range"), "explain-index"),
            ("solution.py", python("EOFError"), "explain-input-ended"),
            ("solution.py", python("NameError: name 'm' is not defined"), "explain-unknown-name"),
            ("solution.py", python("OSError: odd"), "explain-other-fault"),
            (
                "solution.c",
                "solution.c:2:5: runtime error: index 10 out of bounds for type 'int [10]'".into(),
                "explain-index-of",
            ),
            (
                "A.java",
                "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 3 \
                 out of bounds for length 3\n\tat A.main(A.java:2)"
                    .into(),
                "explain-index-of",
            ),
            (
                "solution.rs",
                "thread 'main' panicked at solution.rs:2:5:\nattempt to add with overflow".into(),
                "explain-overflow",
            ),
            (
                "solution.js",
                "/w/solution.js:2\nx[1][1]\n^\n\nTypeError: Cannot read properties of undefined"
                    .into(),
                "explain-undefined",
            ),
        ] {
            let fault = Fault::of_run(&printed, &Code::new(file, source));
            let fault = fault.unwrap_or_else(|| panic!("{printed}"));
            assert_eq!((fault.line, &*fault.message.code), (Some(2), code), "{printed}");
        }
        let code = Code::new("solution.pas", source);
        let cause = |line| Fault::of_run(&pascal(201, line), &code).unwrap().message;
        assert_eq!([cause(3).code, cause(4).code], ["explain-index", "explain-index-or-overflow"]);
    }

    #[test]
    fn debug_text_is_no_fault() {
        for file in ["solution.pas", "solution.py", "solution.cpp", "A.java", "solution.rs"] {
            let code = Code::new(file, "");
            assert_eq!(Fault::of_run("i = 1\nError: я\n", &code), None);
        }
    }
}
