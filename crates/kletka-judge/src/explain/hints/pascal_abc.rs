//! Hints for a program in PascalABC.NET, which many schools teach, that was sent as Free Pascal.

use kletka_kit::Message;
use regex::bytes::Regex;

use super::{Code, Fault, Hint};

const MAX_HINTS: usize = 3;

/// A pattern for a line of code, and the phrase that gives the Free Pascal form.
const CONSTRUCTS: [(&str, &str); 14] = [
    (r"^\s*##", "explain-abc-short-program"),
    (r"\bfor\s+var\b", "explain-abc-for-var"),
    (r"\bvar\s+[\w\s,()]+(:[\w\s]+)?:=", "explain-abc-var"),
    (r"\bread(ln)?(integer|int64|real|string|char|lexem)\d?\b", "explain-abc-read"),
    (r"\b(read(matr|arr|seq)(integer|real|string)|(matr|arr)(gen|fill))\b", "explain-abc-matrix"),
    (r"\bnew\s+\w+\s*\[|\barray\s*\[\s*,\s*\]", "explain-abc-array"),
    (r"\bprint(ln)?\b", "explain-abc-print"),
    (r"\bforeach\b", "explain-abc-foreach"),
    (r"^\s*loop\b.*\bdo\b", "explain-abc-loop"),
    (r"^\s*\([^():]+,[^():]+\)\s*:=", "explain-abc-tuple"),
    (r"\.(length|rowcount|colcount)\b", "explain-abc-length"),
    (r"\bswap\s*\([^()]*,", "explain-abc-swap"),
    (r"\b(graphabc|graphwpf|biginteger)\b", "explain-abc-library"),
    (r"^\s*var\s+[\w\s,]+:[^=]", "explain-abc-inner-var"),
];

/// The constructs on the lines that the compiler refused. It stops at its first syntax error, so
/// once one construct is certain, those further on are named too.
pub(super) fn hints(code: &Code, errors: &[Fault]) -> Vec<Hint> {
    let text = code.bare.to_ascii_lowercase();
    let mut found = Vec::new();
    for (pattern, phrase) in CONSTRUCTS {
        let pattern = Regex::new(&format!("(?-u){pattern}")).expect("the patterns are fixed");
        for (number, line) in (1..).zip(text.lines()) {
            let Some(construct) = pattern.find(line.as_bytes()) else { continue };
            let name = String::from_utf8_lossy(construct.as_bytes());
            if is_declared(&text, name.trim_matches(['.', ' '])) {
                break;
            }
            let is_refused = errors
                .iter()
                .any(|error| error.line == Some(number) && is_about(phrase, &error.message));
            let is_syntax =
                ["for-var", "abc-var", "foreach"].iter().any(|end| phrase.ends_with(end));
            if is_refused || is_syntax || phrase == "explain-abc-read" {
                found.push((is_refused, number, phrase));
                break;
            }
        }
    }
    if !found.iter().any(|&(is_refused, ..)| is_refused) {
        return Vec::new();
    }
    if found.iter().any(|&(.., phrase)| phrase == "explain-abc-for-var") {
        let for_var =
            |line: u32| code.bare_line(line).is_some_and(|l| l.to_lowercase().contains("for"));
        found.retain(|&(_, line, phrase)| phrase != "explain-abc-var" || !for_var(line));
    }
    found.sort_by_key(|&(_, number, _)| number);
    let hint = |(_, number, phrase)| {
        let message = Message::new("explain-pascal-abc").with("advice", Message::new(phrase));
        Hint::new("pascal-abc", message).at(number)
    };
    found.into_iter().take(MAX_HINTS).map(hint).collect()
}

/// Whether `error` is caused by the construct. A `var` line may also fail for ordinary reasons.
fn is_about(phrase: &str, error: &Message) -> bool {
    let says = |words: &str| format!("{:?}", error.arguments).contains(words);
    phrase != "explain-abc-inner-var" || says("Illegal expression") || says("VAR")
}

/// Whether the program has a routine or a variable of its own by this name.
fn is_declared(text: &str, name: &str) -> bool {
    let name = name.split('(').next().unwrap_or(name).trim();
    let forms = [format!("procedure {name}"), format!("function {name}"), format!("{name}: ")];
    name.bytes().all(|byte| byte.is_ascii_alphanumeric()) && forms.iter().any(|f| text.contains(f))
}
