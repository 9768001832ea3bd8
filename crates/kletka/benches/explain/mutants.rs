//! Makes wrong programs out of right ones, each by one slip of the kind that pupils make.

use kletka_kit::Choices;

/// Each may be typed for the other.
const CONFUSED: [(&str, &str); 20] = [
    ("<", "<="),
    (">", ">="),
    ("<", ">"),
    ("==", "!="),
    ("==", ">="),
    ("+", "-"),
    ("+=", "="),
    ("and", "or"),
    ("&&", "||"),
    ("div", "mod"),
    ("min", "max"),
    ("i", "j"),
    ("n", "m"),
    ("r", "c"),
    ("x", "y"),
    ("row", "col"),
    ("true", "false"),
    ("longint", "smallint"),
    ("int64", "longint"),
    ("int", "short"),
];

/// Every program one slip away from `source`, in an order that `seed` chooses, with the slip.
pub fn of(source: &str, language: &str, seed: u64) -> Vec<(String, String)> {
    let comment = match language {
        "pascal" => "{",
        "python" => "# ",
        _ => "//",
    };
    let mut mutants = Vec::new();
    let mut start = 0;
    for (number, line) in (1..).zip(source.split_inclusive('\n')) {
        let mut at = start;
        for token in tokens(line.split(comment).next().unwrap_or_default()) {
            for slip in slips(token) {
                let text = [&source[..at], &slip, &source[at + token.len()..]].concat();
                mutants.push((format!("{number}:{} {token} → {slip}", at - start + 1), text));
            }
            at += token.len();
        }
        start += line.len();
    }
    Choices::seeded(seed).shuffle(&mut mutants);
    mutants
}

/// Words, operators and single other characters.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let is_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii();
    let is_operator = |byte| b"<>=!+-&|:".contains(&byte);
    let together =
        move |&a: &u8, &b: &u8| is_word(a) && is_word(b) || is_operator(a) && is_operator(b);
    line.as_bytes().chunk_by(together).map(|token| std::str::from_utf8(token).unwrap())
}

fn slips(token: &str) -> Vec<String> {
    if let Ok(number) = token.parse::<i64>() {
        let mut numbers = vec![number + 1, number - 1];
        numbers.extend((number >= 10).then_some(number / 10));
        return numbers.iter().map(i64::to_string).collect();
    }
    let both_ways = CONFUSED.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    both_ways.filter(|&(right, _)| right == token).map(|(_, slip)| slip.to_owned()).collect()
}
