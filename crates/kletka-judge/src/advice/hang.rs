//! What to suspect when a program does not finish on a small input.

use std::ops::Range;

use kletka_kit::Message;

use super::MAX_SOURCE_BYTES;
use super::outline::Outline;
use super::tokens::{Token, tokens};
use crate::{Code, Family, Hint};

/// The words that begin a loop with no fixed number of iterations, in any of the languages.
const UNCOUNTED_LOOPS: &str = "while repeat goto loop пока кц_при";
const COUNTED_LOOPS: &str = "for foreach нц";

pub(crate) fn likely_cause_of_hang(code: &Code) -> Hint {
    let tokens = tokens(code);
    let has = |words| tokens.iter().any(|token| token.is_any(words));
    let endless_loop = Hint::new("endless-loop", Message::new("explain-endless-loop"));
    if has(UNCOUNTED_LOOPS) {
        return endless_loop;
    }
    match recursive_call(code, &tokens) {
        Some(call) => {
            Hint::new("slow-recursion", Message::new("explain-slow-recursion")).at(call.line)
        }
        None if has(COUNTED_LOOPS) => endless_loop,
        None => Hint::new("slow-without-loops", Message::new("explain-slow-without-loops")),
    }
}

/// The first place where a function calls itself.
fn recursive_call<'a>(code: &Code, tokens: &'a [Token]) -> Option<&'a Token> {
    if code.text.len() > MAX_SOURCE_BYTES {
        return None;
    }
    let outline = Outline::of(code);
    (1..tokens.len()).filter(|&name| tokens[name].is_word()).find_map(|name| {
        let body = match &outline {
            Some(outline) => enclosed_body(outline, name)?,
            None if code.family == Family::Python => indented_body(code, tokens, name)?,
            None => return None,
        };
        let mut pairs = tokens.get(body)?.windows(2);
        pairs.find(|pair| pair[0].text == tokens[name].text && pair[1].text == "(").map(|it| &it[0])
    })
}

/// The body of the Pascal or C function whose definition has its name at `name`.
fn enclosed_body(outline: &Outline, name: usize) -> Option<Range<usize>> {
    let open = if outline.is_pascal && outline.follows(name, "function procedure") {
        outline.next(name, "begin")
    } else if !outline.is_pascal && outline.is(name + 1, "(") && !outline.is(name, "if for switch")
    {
        outline.closer(name + 1) + 1
    } else {
        return None;
    };
    outline.opens_block(open).then(|| open..outline.closer(open))
}

/// The same for Python.
fn indented_body(code: &Code, tokens: &[Token], name: usize) -> Option<Range<usize>> {
    let keyword = Some(&tokens[name - 1]).filter(|token| token.text == "def")?;
    let column = |token: &Token| {
        let before = &code.bare[..token.bytes.start];
        before.len() - before.rfind('\n').map_or(0, |newline| newline + 1)
    };
    let is_outside = |token: &Token| token.line > keyword.line && column(token) <= column(keyword);
    let length = tokens[name + 1..].iter().take_while(|token| !is_outside(token)).count();
    Some(name + 1..name + 1 + length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_is_blamed_only_where_there_is_one() {
        let pascal =
            "function f(n: integer): integer;\nbegin\n  f := F(n - 1)\nend;\nbegin f(1) end.";
        let c = "int f(int n) {\n  return f(n - 1);\n}\nint main() { for (;0;) {} f(1); }";
        for (file, source, cause, line) in [
            (
                "a.py",
                "def f(n):\n  return f(n - 1)\nfor i in 1, 2: f(i)",
                "slow-recursion",
                Some(2),
            ),
            ("a.py", "def f(n):\n  while n: f(n - 1)", "endless-loop", None),
            ("a.py", "def f(n):\n  return 9 ** n\nf(9 ** 99) # while", "slow-without-loops", None),
            ("a.pas", pascal, "slow-recursion", Some(3)),
            ("a.c", c, "slow-recursion", Some(2)),
            ("a.c", "int main() { if (1) { if (2) for (;;) {} } }", "endless-loop", None),
            ("a.kum", "алг\nнач\nнц\nкц\nкон", "endless-loop", None),
        ] {
            let hint = likely_cause_of_hang(&Code::new(file, source));
            assert_eq!((&*hint.code, hint.line), (cause, line), "{source}");
        }
    }
}
