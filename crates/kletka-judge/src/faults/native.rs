//! Reads the crash reports of C and C++: those of the sanitizers and the library's assertions.

use kletka_kit::Message;

use super::{Fault, between, index_outside, look_up, number_after, with_quoted_detail};

const MAX_ADDRESSES: usize = 32;

/// Assertions and exceptions come first: they end in an abort, which the sanitizer also reports.
const CAUSES: &[(&str, &str)] = &[
    ("Assertion '!this->empty()'", "explain-empty-container"),
    ("__builtin_expect(!this->empty(),", "explain-empty-container"),
    ("Assertion '!empty()'", "explain-empty-container"),
    ("Assertion '__n < this->size()'", "explain-index"),
    ("__builtin_expect(__n < this->size(),", "explain-index"),
    ("Assertion '__pos <= size()'", "explain-string-index"),
    ("basic_string::at", "explain-string-index"),
    ("basic_string::substr", "explain-string-index"),
    ("'std::out_of_range'", "explain-index"),
    ("'std::invalid_argument'", "explain-not-a-number"),
    ("'std::length_error'", "explain-bad-size"),
    ("'std::bad_array_new_length'", "explain-bad-size"),
    ("variable length array bound", "explain-bad-size"),
    ("allocation-size-too-big", "explain-bad-size"),
    ("division by zero", "explain-zero-division"),
    ("AddressSanitizer: FPE", "explain-zero-division"),
    ("null pointer", "explain-null"),
    ("address points to the zero page", "explain-null"),
    ("without returning a value", "explain-no-return"),
    ("with insufficient space", "explain-index"),
    ("-buffer-overflow", "explain-index"),
    ("-buffer-underflow", "explain-index"),
    ("AddressSanitizer: stack-overflow", "explain-recursion"),
    ("-use-after-", "explain-bad-memory"),
    ("AddressSanitizer: SEGV", "explain-bad-memory"),
    ("' failed.", "explain-assertion"),
];

pub(super) fn fault(printed: &str, file: &str) -> Option<Fault> {
    let undefined = printed.lines().find_map(|line| line.split_once(": runtime error: "));
    let message = match undefined {
        Some((_, detail)) => undefined_behaviour(detail),
        None if !printed.contains("ERROR: AddressSanitizer") => return None,
        None if printed.contains("_M_range_check") => index_outside(
            number_after(printed, "__n (which is "),
            number_after(printed, "size() (which is "),
        ),
        None => match look_up(CAUSES, printed) {
            Some(cause) => Message::new(cause),
            None => {
                let detail = between(printed, "terminate called ", "\n")
                    .or_else(|| between(printed, "ERROR: AddressSanitizer: ", " on "))?;
                with_quoted_detail(Message::new("explain-other-fault"), detail)
            }
        },
    };
    let line = undefined.and_then(|(place, _)| number_after(place, &format!("{file}:")));
    Some(Fault { addresses: addresses(printed), ..Fault::at(line, message) })
}

fn undefined_behaviour(detail: &str) -> Message {
    if detail.contains("out of bounds for type") {
        return index_outside(number_after(detail, "index "), length_of_first_axis(detail));
    }
    if let Some(sum) = between(detail, "signed integer overflow: ", " cannot") {
        let kind = between(detail, "type '", "'").unwrap_or("int");
        return Message::new("explain-overflow-of").quoting("sum", sum).quoting("type", kind);
    }
    match look_up(CAUSES, detail) {
        Some(cause) => Message::new(cause),
        None => with_quoted_detail(Message::new("explain-other-fault"), detail),
    }
}

/// 5 for `int [5][7]`, and nothing for `int [*][7]`.
fn length_of_first_axis(detail: &str) -> Option<i64> {
    between(detail, "[", "]")?.parse().ok()
}

/// The addresses in the first stack trace, whose lines look like `#1 0x402633 (…)`.
fn addresses(printed: &str) -> Vec<u64> {
    let address = |line: &str| {
        let (_, rest) = line.trim_start().strip_prefix('#')?.split_once(" 0x")?;
        u64::from_str_radix(rest.split(' ').next()?, 16).ok()
    };
    let trace = printed.lines().skip_while(|line| address(line).is_none());
    trace.map_while(address).take(MAX_ADDRESSES).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_assertions_of_gcc_10_are_understood() {
        for (condition, code) in
            [("__n < this->size()", "explain-index"), ("!this->empty()", "explain-empty-container")]
        {
            let printed = format!(
                "Assertion '__builtin_expect({condition}, true)' failed.\n\
                 ==2==ERROR: AddressSanitizer: ABRT on unknown address"
            );
            assert_eq!(fault(&printed, "solution.cpp").unwrap().message, Message::new(code));
        }
    }
}
