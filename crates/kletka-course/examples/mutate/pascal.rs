//! Small changes to a Pascal program, one at a time. Some of the results will not compile.

use std::ops::Range;

const REPLACEMENTS: [(&str, &[&str]); 20] = [
    ("<", &["<=", ">"]),
    ("<=", &["<", "="]),
    (">", &[">=", "<>"]),
    (">=", &[">", "="]),
    ("=", &["<=", ">="]),
    ("<>", &["<", ">"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("div", &["mod"]),
    ("mod", &["div"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("not", &[""]),
    ("abs", &[""]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("longint", &["smallint", "byte"]),
    ("smallint", &["shortint"]),
    ("string", &["string[14]"]),
];

pub struct Mutant {
    pub source: String,
    /// The number and the new text of the changed line.
    pub change: String,
}

pub fn mutants(source: &str) -> Vec<Mutant> {
    let tokens = tokens(source);
    let words: Vec<&str> = tokens.iter().map(|token| &source[token.clone()]).collect();
    let body = words.iter().position(|&word| word == "begin").unwrap_or(0);
    let mut mutants = Vec::new();
    for (at, &word) in words.iter().enumerate() {
        let listed = REPLACEMENTS.iter().filter(|entry| entry.0 == word).flat_map(|entry| entry.1);
        let mut others: Vec<String> = listed.map(ToString::to_string).collect();
        if let Ok(number) = word.parse::<i32>() {
            others.extend([number - 1, number + 1].map(|number| format!("({number})")));
        }
        if at > body {
            others.extend(declared_beside(word, &words[..body]).map(str::to_owned));
        }
        mutants.extend(others.iter().map(|other| replaced(source, tokens[at].clone(), other)));
        if let Some(last) = end_of_simple_statement(&words, at).filter(|_| at > body) {
            mutants.push(replaced(source, tokens[at].start..tokens[last].end, "{dropped}"));
        }
    }
    mutants
}

/// Variables that are declared side by side, such as `i, j`, are the ones that get mixed up.
fn declared_beside<'a>(name: &'a str, head: &'a [&str]) -> impl Iterator<Item = &'a str> {
    let is_name = name.starts_with(char::is_alphabetic);
    head.windows(3).filter(move |_| is_name).filter_map(move |three| match *three {
        [first, ",", second] if first == name => Some(second),
        [first, ",", second] if second == name => Some(first),
        _ => None,
    })
}

/// The last word of the assignment or call that starts at `at`, if one does.
fn end_of_simple_statement(words: &[&str], at: usize) -> Option<usize> {
    let before = *words.get(at.checked_sub(1)?)?;
    let len = words[at..].iter().position(|word| matches!(*word, ";" | "else" | "end"))?;
    let is_simple = matches!(before, ";" | "begin" | "then" | "else" | "do")
        && !matches!(words[at], "begin" | "if" | "for" | "while" | "var" | "function");
    (is_simple && len > 0).then(|| at + len - 1)
}

fn replaced(source: &str, place: Range<usize>, text: &str) -> Mutant {
    let row = source[..place.start].matches('\n').count();
    let mut source = source.to_owned();
    source.replace_range(place, text);
    let change = format!("{}: {}", row + 1, source.lines().nth(row).unwrap_or_default().trim());
    Mutant { source, change }
}

/// Without blanks and comments. The source is ASCII.
fn tokens(source: &str) -> Vec<Range<usize>> {
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let closed_by = |last| rest[1..].find(last).map_or(rest.len(), |len| len + 2);
        let len = match first {
            '{' => closed_by('}'),
            '\'' => closed_by('\''),
            _ if first.is_alphanumeric() => {
                rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len())
            }
            _ if ["<=", ">=", "<>", ":="].iter().any(|pair| rest.starts_with(pair)) => 2,
            _ => 1,
        };
        if first != '{' && !first.is_whitespace() {
            tokens.push(at..at + len);
        }
        at += len;
    }
    tokens
}
