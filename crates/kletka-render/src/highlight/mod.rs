//! Source code as HTML: comments, strings, numbers and keywords, in one pass over the text.
//!
//! Sources are untrusted and the server is small, so this takes linear time and keeps no tables in
//! memory. Highlighters built on regular expression grammars guarantee neither.

mod syntax;

use self::syntax::Syntax;
use crate::escape::escaped;

pub const STYLESHEET: &str = include_str!("highlight.css");

/// The HTML of each line, with its tags balanced. An unknown language gets no colours.
pub fn lines(language: &str, source: &str) -> Vec<String> {
    let Some(syntax) = Syntax::of(language) else { return source.lines().map(escaped).collect() };
    let mut lines = vec![String::new()];
    let mut rest = source;
    while !rest.is_empty() {
        let (class, length) = token(syntax, rest);
        for (index, piece) in rest[..length].split('\n').enumerate() {
            if index > 0 {
                lines.push(String::new());
            }
            let (piece, last) = (escaped(piece.trim_end_matches('\r')), lines.len() - 1);
            lines[last] += &match class {
                Some(class) if !piece.is_empty() => {
                    format!(r#"<span class="hl-{class}">{piece}</span>"#)
                }
                _ => piece,
            };
        }
        rest = &rest[length..];
    }
    lines.truncate(source.lines().count());
    lines
}

/// The class and the length in bytes of the token that `text` starts with.
fn token(syntax: &Syntax, text: &str) -> (Option<&'static str>, usize) {
    let opened = |&&(open, _): &&(&str, &str)| text.starts_with(open);
    let until = |from: usize, end: &str| text[from..].find(end).map(|at| from + at + end.len());
    if let Some((open, close)) = syntax.comments.iter().find(opened) {
        return (Some("comment"), until(open.len(), close).unwrap_or(text.len()));
    }
    if let Some(quote) = syntax.quotes.iter().find(|&quote| text.starts_with(quote)) {
        return (Some("string"), string_length(syntax, text, quote));
    }
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let first = text.chars().next().unwrap_or_default();
    if first.is_ascii_digit() {
        // `1..9` is two numbers, and `1'000` is one.
        let joins = |at: usize| {
            text[at..].starts_with(['.', '\'']) && text[at + 1..].starts_with(char::is_numeric)
        };
        let end = text.char_indices().find(|&(at, c)| !is_in_word(c) && !joins(at));
        return (Some("number"), end.map_or(text.len(), |(at, _)| at));
    }
    let start = first.len_utf8();
    if !is_in_word(first) && first != '#' {
        return (None, start);
    }
    let length = text[start..].find(|c| !is_in_word(c)).map_or(text.len(), |at| start + at);
    (syntax.is_keyword(&text[..length]).then_some("keyword"), length)
}

/// A string that is never closed ends with its line, unless its kind may hold line breaks.
fn string_length(syntax: &Syntax, text: &str, quote: &str) -> usize {
    let mut chars = text.char_indices().skip(quote.len());
    while let Some((at, c)) = chars.next() {
        match c {
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            '\n' if matches!(quote, "'" | "\"") => return at,
            '\\' if syntax.has_escapes => drop(chars.next()),
            _ => {}
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(language: &str, source: &str) -> String {
        let html = lines(language, source).join("\n");
        html.replace("<span class=\"hl-", "‹").replace("\">", " ").replace("</span>", "›")
    }

    #[test]
    fn each_language_has_its_own_comments_and_strings() {
        assert_eq!(
            marked("pascal", "BEGIN {a\r\nb} s:='\\'; a[1..2]\n"),
            "‹keyword BEGIN› ‹comment {a›\n‹comment b}› s:=‹string &#39;\\&#39;›; \
             a[‹number 1›..‹number 2›]"
        );
        assert_eq!(
            marked("cpp", "#include <x> // if\nint iffy = 1'000.5;"),
            "‹keyword #include› &lt;x&gt; ‹comment // if›\n‹keyword int› iffy = ‹number 1&#39;000.5›;"
        );
        assert_eq!(
            marked("python", "a // \"\\\"#\" # б"),
            "a // ‹string &quot;\\&quot;#&quot;› ‹comment # б›"
        );
    }

    #[test]
    fn any_source_keeps_its_lines_and_stays_text() {
        let pieces =
            ["<b>", "\"", "'", "\\", "\n", "\r\n", "/*", "{", "#", "я", "1.", "`", "\0", " "];
        let mut choices = kletka_kit::Choices::seeded(1);
        for _ in 0..300 {
            let source: String = (0..12).map(|_| pieces[choices.index(pieces.len())]).collect();
            for language in ["pascal", "python", "cpp", "java", "rust", "javascript"] {
                let bare = |line: &String| {
                    let pieces = line.split('<').map(|piece| piece.rsplit('>').next().unwrap());
                    pieces.collect::<String>()
                };
                let shown: Vec<String> = lines(language, &source).iter().map(bare).collect();
                assert_eq!(shown, lines("unknown", &source), "{language}: {source:?}");
            }
        }
    }
}
