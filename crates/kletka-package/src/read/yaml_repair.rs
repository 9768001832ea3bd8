//! Repairs common typing errors in `judge.yaml`, keeping its line numbers.
//!
//! YAML treats ` #1` in a title as a comment, and between braces it treats the comma of `1,5` as
//! the end of the value. Both would silently lose data, so they are repaired before parsing.
//!
//! Compiling the patterns would add a tenth to a command's start-up time, so each is used only on a
//! line that may need it.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::Value;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// A trailing comment. `#1` and `# 1` count as part of the text.
static COMMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r" +# *(?:[^0-9 ].*)?$"));
static DECIMAL_COMMA: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"((?:^ +|[{,] *)points: +[0-9]+),([0-9]+ *(?:$|[,}#]))"));
/// A group's `tests:` value, such as `1-3, 5`, with the text before and after it.
static TEST_RANGES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"((?:^ +|[{,] *)tests: +)\[?([0-9][-0-9,;. ‐‑–—−…]*?)\]?( *(?:,? *$|\}|#|, *[a-z]))")
});
static DASH: LazyLock<Regex> = LazyLock::new(|| pattern(r" *(?:[-‐‑–—−…]|\.\.+) *"));

pub fn mend(source: &str) -> String {
    // The file is JSON, so a program wrote it and it needs no repair.
    if source.trim_start().starts_with('{') {
        return source.to_owned();
    }
    let source = source.replace(":\u{a0}", ": ");
    let lines: Vec<&str> = source.lines().collect();
    let mut mended = String::new();
    let mut is_in_description = false;
    for (at, line) in lines.iter().enumerate() {
        if indent(line) == Some(0) {
            is_in_description = line.starts_with("input:");
        }
        let is_continued = lines.get(at + 1).is_some_and(|next| indent(next) > indent(line));
        mended += &match free_text(line) {
            // An input description may have variables called `tests` or `points`; leave it alone.
            _ if is_in_description && indent(line) != Some(0) => (*line).to_owned(),
            Some((key, text)) if !is_continued => quote_text(key, text),
            _ => mend_group(line),
        };
        mended.push('\n');
    }
    mended
}

/// The trailing comments on free-text values, each with its line number from 1. The author may have
/// meant any of them as part of the text.
pub fn comments_after_texts(source: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(source.lines()).filter_map(|(number, line)| {
        let (_, text) = free_text(line)?;
        Some((number, text[comment_start(text)?..].trim()))
    })
}

/// Splits a line whose value is unquoted free text, such as a title, just before that text.
fn free_text(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_once(": ")?;
    let is_translation = key.starts_with(' ') && matches!(key.trim_start_matches(' '), "ru" | "en");
    let has_text = is_translation || matches!(key, "title" | "origin" | "input");
    let text = rest.trim_start_matches(' ');
    let is_unquoted = match text.as_bytes() {
        [] => false,
        [b'#', next, ..] => next.is_ascii_digit(),
        [first, ..] => !br#""'{[|>&*!#"#.contains(first),
    };
    (has_text && is_unquoted).then(|| line.split_at(line.len() - text.len()))
}

fn comment_start(text: &str) -> Option<usize> {
    if text.contains('#') { COMMENT.find(text).map(|comment| comment.start()) } else { None }
}

fn indent(line: &str) -> Option<usize> {
    line.find(|letter: char| !letter.is_whitespace()).filter(|&at| !line[at..].starts_with('#'))
}

fn quote_text(key: &str, value: &str) -> String {
    let text = &value[..comment_start(value).unwrap_or(value.len())];
    // A trailing `,` or `}` means that the line is inside a `{…}` mapping.
    let is_in_braces = key.starts_with(' ') && text.trim_end().ends_with([',', '}']);
    if is_in_braces || !(text.contains('#') || text.contains(": ")) {
        return format!("{key}{value}");
    }
    // A JSON string is also a valid quoted YAML string.
    format!("{key}{}", Value::from(text.trim_end()))
}

fn mend_group(line: &str) -> String {
    if !line.contains("points: ") && !line.contains("tests: ") {
        return line.to_owned();
    }
    let line = DECIMAL_COMMA.replace_all(line, "$1.$2");
    let line = TEST_RANGES.replace_all(&line, |found: &Captures| {
        // Remove the blanks around dashes but keep commas: `7-, 9` is two ranges and `7- 9` is one.
        let places = DASH.replace_all(&found[2], "-").replace(';', ",");
        format!("{}\"{places}\"{}", &found[1], &found[3])
    });
    line.into_owned()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(source: &str) -> Value {
        serde_saphyr::from_str(&mend(source)).unwrap()
    }

    #[test]
    fn a_title_keeps_its_end() {
        for title in ["Задача #1", "Задача # 1. Зал", "#1", "C#", "Задача 1: \"Зал\"", "Зал"]
        {
            assert_eq!(read(&format!("title: {title}"))["title"], title);
            assert_eq!(read(&format!("title:\n  ru: {title} # note"))["title"]["ru"], title);
        }
        assert_eq!(read("title: Зал\n  и сцена")["title"], "Зал и сцена");
        let comments: Vec<_> = comments_after_texts("origin: A #1\ntitle: Ноты #до").collect();
        assert_eq!(comments, [(2, "#до")]);
    }

    #[test]
    fn a_description_stays_as_it_was_typed() {
        assert_eq!(
            read("input: |\n  tests: 1..3\n  en: /a #b/")["input"],
            "tests: 1..3\nen: /a #b/\n"
        );
        assert_eq!(read("input: n: 1..3, s: /[.#]{n}/")["input"], "n: 1..3, s: /[.#]{n}/");
    }

    #[test]
    fn commas_and_dashes_stay_in_a_group_s_values() {
        for (typed, tests, points) in [
            ("{tests: 1–3, points: 1,5}", "1-3", 1.5),
            ("{points: 1,5, tests: 1,2, 4 — 6}", "1,2, 4-6", 1.5),
            ("{tests: 1..3; 7-, points: 2.5}", "1-3, 7-", 2.5),
            ("{tests: [1, 2–3], points: 2.5}", "1, 2-3", 2.5),
            ("\n    tests: 1 - 3 # small\n    points: 12,5", "1-3", 12.5),
        ] {
            let group = &read(&format!("groups:\n  a: {typed}"))["groups"]["a"];
            assert_eq!(*group, json!({"tests": tests, "points": points}), "{typed}");
        }
    }
}
