//! Source code as HTML: comments, strings, numbers and keywords, in one pass over the text.

use kletka_problem::{LexemeKind, Syntax};

use crate::escape::escaped;

pub const STYLESHEET: &str = include_str!("highlight.css");

/// The HTML of each line, with its tags balanced. A language without a syntax gets no colours.
pub fn lines(syntax: Option<&Syntax>, source: &str) -> Vec<String> {
    let Some(syntax) = syntax else { return source.lines().map(escaped).collect() };
    let mut lines = vec![String::new()];
    for lexeme in syntax.lexemes(source) {
        let text = &source[lexeme.bytes];
        let class = match lexeme.kind {
            LexemeKind::Comment => Some("comment"),
            LexemeKind::String { .. } => Some("string"),
            LexemeKind::Number => Some("number"),
            LexemeKind::Word if syntax.is_keyword(text) => Some("keyword"),
            LexemeKind::Word | LexemeKind::Character => None,
        };
        for (index, piece) in text.split('\n').enumerate() {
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
    }
    lines.truncate(source.lines().count());
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(language: &str, source: &str) -> String {
        let html = lines(Syntax::named(language), source).join("\n");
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
                let shown: Vec<String> =
                    lines(Syntax::named(language), &source).iter().map(bare).collect();
                assert_eq!(shown, lines(None, &source), "{language}: {source:?}");
            }
        }
    }
}
