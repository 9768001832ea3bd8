//! Rewords the messages that mention arrays, for a pupil whose program has none.

use kletka_kit::{Argument, Message};

use super::tokens::{Token, tokens};
use crate::{Code, Family};

/// The code of each message that mentions arrays, and the code of its replacement.
const REPLACEMENTS: [(&str, &str); 10] = [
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
pub(crate) fn reword_if_no_arrays<'a>(
    code: &Code,
    messages: impl Iterator<Item = &'a mut Message>,
) {
    if !has_arrays(code) {
        messages.for_each(reword);
    }
}

fn reword(message: &mut Message) {
    if let Some((_, replacement)) = REPLACEMENTS.iter().find(|(code, _)| *code == message.code) {
        (*replacement).clone_into(&mut message.code);
    }
    for argument in message.arguments.values_mut() {
        if let Argument::Message(inner) = argument {
            reword(inner);
        }
    }
}

/// A guess from the tokens. Square brackets alone prove nothing, since they also index strings.
pub(crate) fn has_arrays(code: &Code) -> bool {
    let tokens = tokens(code);
    let has_any = |words| tokens.iter().any(|token| token.is_any(words));
    let has_bracket_after = |is_before: fn(&Token) -> bool| {
        tokens.windows(2).any(|pair| pair[1].text == "[" && is_before(&pair[0]))
    };
    match code.family {
        Family::Pascal => has_any("array"),
        Family::Python => {
            // A `[` opens a list unless it follows a value, which it then indexes.
            let may_precede_list = |before: &Token| {
                !before.is_word() && !before.is_any(") ]") || before.is_any("in return")
            };
            let indexes_input = has_any("split readlines") && has_any("[");
            has_any("list sorted argv") || indexes_input || has_bracket_after(may_precede_list)
        }
        _ => {
            let indexes_non_string = has_any("[") && !has_any("string");
            // As in `int a[5]` or `int n, a[5]`.
            let declares_array = tokens
                .windows(3)
                .any(|it| it[0].is_any("int long double char bool string ,") && it[2].text == "[");
            has_any("vector array deque malloc calloc Vec") || indexes_non_string || declares_array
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
