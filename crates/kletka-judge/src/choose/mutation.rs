//! Makes mutants: copies of a source with one typical pupil's mistake inserted.

use std::ops::Range;

use kletka_problem::{Code, Family};

/// Pairs of an operator and its wrong replacement. Boundary mistakes come first, because tests are
/// least likely to catch them by chance.
const OPERATOR_REPLACEMENTS: [(&str, &str); 12] = [
    ("<", "<="),
    ("<=", "<"),
    (">", ">="),
    (">=", ">"),
    ("==", ">="),
    ("!=", "<"),
    ("<>", "<"),
    ("&&", "||"),
    ("||", "&&"),
    ("==", "<="),
    ("+", "-"),
    ("-", "+"),
];

const WORD_REPLACEMENTS: [(&str, &str); 15] = [
    ("and", "or"),
    ("or", "and"),
    ("abs", ""),
    ("elif", "if"),
    ("min", "max"),
    ("max", "min"),
    ("break", "continue"),
    ("int64", "longint"),
    ("int64_t", "int"),
    ("double", "float"),
    ("и", "или"),
    ("или", "и"),
    ("iabs", ""),
    ("imin", "imax"),
    ("imax", "imin"),
];

/// Sources that each differ from `code` in one place. Some will not compile.
pub(super) fn mutants(code: &Code) -> Vec<String> {
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    let operators = operators(code);
    let add_operator_edits = |pairs: &[(&str, &str)], edits: &mut Vec<_>| {
        for (right, wrong) in pairs {
            let places = operators.iter().filter(|place| code.bare[(*place).clone()] == **right);
            edits.extend(places.map(|place| (place.clone(), (*wrong).to_owned())));
        }
    };
    add_operator_edits(&OPERATOR_REPLACEMENTS[..9], &mut edits);
    for (start, word) in code.words() {
        let place = start..start + word.len();
        let wrong = WORD_REPLACEMENTS.iter().find(|(right, _)| word.eq_ignore_ascii_case(right));
        edits.extend(wrong.map(|(_, wrong)| (place, (*wrong).to_owned())));
    }
    edits.extend(
        code.bare.match_indices("long long").map(|(at, it)| (at..at + it.len(), "int".to_owned())),
    );
    for step in [1, -1] {
        for (start, word) in code.words() {
            let changed = word.parse::<i64>().ok().and_then(|number| number.checked_add(step));
            edits.extend(changed.map(|number| (start..start + word.len(), format!("({number})"))));
        }
    }
    add_operator_edits(&OPERATOR_REPLACEMENTS[9..], &mut edits);
    let apply = |(place, wrong): (Range<usize>, String)| {
        [&code.text[..place.start], &wrong, &code.text[place.end..]].concat()
    };
    edits.into_iter().map(apply).collect()
}

/// Every run of operator characters, without the brackets of `#include <…>` and of templates.
fn operators(code: &Code) -> Vec<Range<usize>> {
    let is_operator = |byte: &u8| b"<>=!&|+-".contains(byte);
    let mut places = Vec::new();
    let mut start = 0;
    for run in code.bare.as_bytes().chunk_by(|left, right| is_operator(left) == is_operator(right))
    {
        let place = start..start + run.len();
        start = place.end;
        if !is_operator(&run[0]) {
            continue;
        }
        let line = code.bare_line(code.line_at(place.start)).unwrap_or_default();
        let bracket_markers = ["include", "vector<", "map<", "set<", "pair<", "queue<", "_cast<"];
        let is_bracket = code.family == Family::Braces
            && matches!(run, b"<" | b">")
            && bracket_markers.iter().any(|name| line.contains(name));
        if !is_bracket {
            places.push(place);
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_is_changed_and_boundaries_come_first() {
        let source = "print('a<b' if x < 300 and y else z)  # x > 1";
        let changed = mutants(&Code::new("a.py", source));
        let expected = [("x < 3", "x <= 3"), ("and", "or"), ("300", "(301)"), ("300", "(299)")];
        assert_eq!(changed, expected.map(|(right, wrong)| source.replace(right, wrong)));
        assert!(
            mutants(&Code::new("a.cpp", "#include <set>\nset<int> s; cin >> x; x++;")).is_empty()
        );
    }
}
