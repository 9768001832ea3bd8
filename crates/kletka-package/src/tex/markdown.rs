//! Writing Markdown, with the author's text escaped so that it is never taken for markup.

/// Markers around monospace text. [`finish`] joins adjacent spans and turns them into backticks.
pub const CODE_START: char = '\u{1}';
pub const CODE_END: char = '\u{2}';
/// A marker for a line break inside a paragraph, replaced by [`finish`].
pub const BREAK: char = '\u{5}';
/// A marker for a newline that [`tidy`] must leave alone, as in a code block, a list or a table.
pub const KEPT_LINE: char = '\u{6}';

/// Plain text as Markdown.
pub fn escape(text: &str) -> String {
    let mut out = String::new();
    for line in text.lines() {
        line.trim().split_inclusive(|_| true).for_each(|letter| push_escaped(letter, &mut out));
        out.push('\n');
    }
    out
}

/// Appends text, escaping the characters that Markdown would treat as markup at that position.
pub fn push_escaped(text: &str, out: &mut String) {
    for letter in text.chars() {
        let is_special = match letter {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '$' | '|' | '#' | '&' | '~' | '{' => {
                true
            }
            '-' | '+' | '=' => starts_line(out),
            '.' | ')' => {
                let before = out.trim_end_matches(|c: char| c.is_ascii_digit());
                before.len() < out.len() && starts_line(before)
            }
            _ => false,
        };
        if is_special {
            out.push('\\');
        }
        out.push(letter);
    }
}

fn starts_line(out: &str) -> bool {
    let before = out.trim_end_matches(' ');
    before.is_empty() || before.ends_with(['\n', BREAK])
}

pub fn code(text: &str) -> String {
    format!("{CODE_START}{}{CODE_END}", text.replace('\n', " "))
}

pub fn code_block(text: &str) -> String {
    let fence = "`".repeat(longest_backticks(text).max(2) + 1);
    let block = format!("{fence}\n{}\n{fence}", text.trim_start_matches('\n').trim_end());
    format!("\n\n{}\n\n", block.replace('\n', &KEPT_LINE.to_string()))
}

fn longest_backticks(text: &str) -> usize {
    text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0)
}

/// Wraps each paragraph in `mark`. Whitespace stays outside, or Markdown would ignore the mark.
pub fn emphasised(text: &str, mark: &str) -> String {
    let paragraphs = text.split("\n\n").map(|paragraph| {
        let inner = paragraph.trim_matches(|c: char| c.is_whitespace() || c == BREAK);
        if inner.is_empty() || inner.contains(['\n', KEPT_LINE]) || inner.starts_with(['#', '{']) {
            return paragraph.to_owned();
        }
        paragraph.replacen(inner, &format!("{mark}{inner}{mark}"), 1)
    });
    paragraphs.collect::<Vec<_>>().join("\n\n")
}

/// For a heading, a caption or a cell.
pub fn one_line(text: &str) -> String {
    let words = text.split([' ', '\n', BREAK, KEPT_LINE]).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Paragraphs with one blank line between them and no blanks round them.
pub fn tidy(text: &str) -> String {
    let paragraphs = text.split("\n\n").map(|paragraph| paragraph.trim_matches([' ', '\n', BREAK]));
    paragraphs.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// A list item. Its newlines become [`KEPT_LINE`], so that [`tidy`] keeps the indentation.
pub fn item(bullet: &str, text: &str) -> String {
    let indent = format!("{KEPT_LINE}{}", " ".repeat(bullet.len()));
    format!("{bullet}{}", tidy(text).replace(['\n', KEPT_LINE], &indent))
}

pub fn finish(text: &str) -> String {
    let text = tidy(text).replace(&format!("{CODE_END}{CODE_START}"), "");
    let mut pieces = text.split(CODE_START);
    let mut out = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (code, rest) = piece.split_once(CODE_END).unwrap_or((piece, ""));
        let fence = "`".repeat(longest_backticks(code) + 1);
        let pad = if code.contains('`') { " " } else { "" };
        if !code.trim().is_empty() {
            out.extend([&fence, pad, code, pad, &fence]);
        } else if !code.is_empty() {
            out.push(' ');
        }
        out += rest;
    }
    let out = out.replace(&format!("{BREAK} "), &BREAK.to_string());
    out.replace(BREAK, "\\\n")
        .replace(KEPT_LINE, "\n")
        .replace(|c| ('\u{1}'..='\u{6}').contains(&c), "")
        + "\n"
}
