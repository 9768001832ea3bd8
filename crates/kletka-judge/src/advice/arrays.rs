//! Keeps advice from speaking of arrays to a program that has none.

use kletka_kit::{Argument, Message};

use super::tokens::{Token, tokens};
use crate::{Code, Family};

/// Each phrase that speaks of arrays, and what a program without them is told instead.
const WITHOUT_ARRAYS: [(&str, &str); 10] = [
    ("explain-advice-answer", "advice-plain-answer"),
    ("explain-advice-crash", "advice-plain-crash"),
    ("explain-advice-memory", "advice-plain-memory"),
    ("explain-only-large", "advice-plain-only-large"),
    ("explain-unstable", "advice-plain-unstable"),
    ("explain-index", "explain-string-index"),
    ("explain-index-or-overflow", "explain-overflow"),
    ("explain-not-an-array", "advice-plain-qualifier"),
    ("explain-bad-memory", "advice-plain-bad-memory"),
    ("explain-bad-size", "advice-plain-bad-size"),
];

/// Rewords `messages`, and the messages inside them, if the program has no array.
pub(crate) fn fitted_to<'a>(code: &Code, messages: impl Iterator<Item = &'a mut Message>) {
    if !has_arrays(code) {
        messages.for_each(reword);
    }
}

fn reword(message: &mut Message) {
    if let Some((_, plain)) = WITHOUT_ARRAYS.iter().find(|(code, _)| *code == message.code) {
        (*plain).clone_into(&mut message.code);
    }
    for argument in message.arguments.values_mut() {
        if let Argument::Message(inner) = argument {
            reword(inner);
        }
    }
}

/// Square brackets alone do not tell, since a string is indexed with them too.
pub(crate) fn has_arrays(code: &Code) -> bool {
    let tokens = tokens(code);
    let has = |list| tokens.iter().any(|token| token.is_any(list));
    let bracket_after = |is_before: fn(&Token) -> bool| {
        tokens.windows(2).any(|pair| pair[1].text == "[" && is_before(&pair[0]))
    };
    match code.family {
        Family::Pascal => has("array"),
        Family::Python => {
            let is_list_literal = |before: &Token| {
                !before.is_word() && !before.is_any(") ]") || before.is_any("in return")
            };
            has("list sorted argv")
                || has("split readlines") && has("[")
                || bracket_after(is_list_literal)
        }
        _ => {
            has("vector array deque malloc calloc Vec") || has("[") && !has("string") || {
                tokens.windows(3).any(|it| {
                    it[0].is_any("int long double char bool string ,") && it[2].text == "["
                })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_indexed_string_is_no_array() {
        for (file, text, expected) in [
            ("a.py", "s = input()\nprint(s[5])", false),
            ("a.py", "a, b = map(int, input().split())", false),
            ("a.py", "a = [0] * 3", true),
            ("a.pas", "var s: string; begin write(s[5]) { array } end.", false),
            ("a.pas", "var a: ARRAY[1..2] of byte;", true),
            ("a.cpp", "string s; int main() { cout << s[5]; }", false),
            ("a.cpp", "string s; int n, a[5];", true),
        ] {
            assert_eq!(has_arrays(&Code::new(file, text)), expected, "{text}");
        }
    }
}
