//! What the instrumenter needs to know of the preprocessor's lines.

use std::collections::HashMap;

use kletka_problem::Syntax;

use super::declarations::BUILT_IN_TYPES;
use crate::instrument::tokens::Tokens;

/// Macros such as `#define rep(i, n) for (int i = 0; i < n; i++)`, each with the position of the
/// parameter that names its counter, if one does.
pub fn loop_macros<'a>(syntax: &Syntax, source: &Tokens<'a>) -> HashMap<&'a str, Option<usize>> {
    let mut macros = HashMap::new();
    for bytes in &source.directives {
        let tokens = Tokens::new(syntax, &source.source[bytes.start + 1..bytes.end]);
        let keyword = tokens.skip(2) + usize::from(tokens.is(tokens.skip(2), "\\"));
        let is_loop_header = tokens.is(0, "define")
            && tokens.is(2, "(")
            && tokens.is_any(keyword, "for while")
            && tokens.skip(keyword + 1) == tokens.len();
        if is_loop_header {
            let header = tokens.inside(keyword + 1);
            let counter = tokens.find(header.clone(), "= : ;") - 1;
            let counter = counter - usize::from(tokens.is(counter, ")"));
            let mut parameters = tokens.inside(2).step_by(2);
            let position = parameters.position(|name| tokens.is(name, tokens.text(counter)));
            macros.insert(tokens.text(1), position.filter(|_| tokens.is(keyword, "for")));
        }
    }
    macros
}

/// Macros such as `#define ll long long`.
pub fn type_macros<'a>(syntax: &Syntax, source: &Tokens<'a>) -> Vec<&'a str> {
    let lines = source.directives.iter();
    lines
        .map(|bytes| Tokens::new(syntax, &source.source[bytes.start + 1..bytes.end]))
        .filter(|tokens| tokens.is(0, "define") && tokens.is_word(2))
        .filter(|tokens| tokens.is_any(2, BUILT_IN_TYPES) || tokens.is(tokens.len() - 1, ">"))
        .map(|tokens| tokens.text(1))
        .collect()
}

/// The offset at which to include our header: before the program's own macros, but after the
/// precompiled header, which the compiler uses only if no declaration precedes it.
pub fn place_for_header(tokens: &Tokens) -> usize {
    let leading = tokens.directives.iter().take_while(|bytes| bytes.end <= tokens.start(0));
    let mut open_conditions = 0;
    for bytes in leading {
        let text = tokens.source[bytes.start + 1..bytes.end].trim_start();
        open_conditions += i32::from(text.starts_with("if")) - i32::from(text.starts_with("endif"));
        if open_conditions == 0 && text.starts_with("include") && text.contains("bits/stdc++.h") {
            return bytes.end;
        }
    }
    crate::includes::leading_includes(tokens.source).end
}
