//! Normalises text for comparing and searching, since SQLite cannot case-fold Cyrillic.

/// Lower case, `ё` as `е`, and single spaces between words.
pub(crate) fn fold(text: &str) -> String {
    // Some keyboards type `ё` and `й` as a letter followed by a mark.
    let lower = text.to_lowercase().replace("е\u{308}", "е").replace("и\u{306}", "й");
    one_line(&lower.replace('ё', "е"))
}

pub(crate) fn one_line(text: &str) -> String {
    // Text copied from a PDF may hold the last two, which YAML cannot store.
    const NOT_TEXT: [char; 3] = ['\u{feff}', '\u{fffe}', '\u{ffff}'];
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || NOT_TEXT.contains(&c);
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A pattern that matches anything containing `text`, for `LIKE … ESCAPE '!'`.
pub(crate) fn like_pattern(text: &str) -> String {
    format!("%{}%", text.replace('!', "!!").replace('%', "!%").replace('_', "!_"))
}
