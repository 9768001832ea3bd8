//! Repairs for typos: a word that is a letter or two away from a keyword, a library name or one of
//! the program's own names.

use kletka_problem::Syntax;

use super::repair::{Repair, Symptom};
use super::tokens::{Dialect, Token, is_built_in, tokens};
use crate::Code;
use crate::faults::Fault;

const MAX_GUESSES: usize = 4;
const MAX_WORD_CHARS: usize = 30;

/// The word that the error names is compared with all known names. The words near it are compared
/// only with the language's own: in `whlie x`, the compiler complains about the `x`.
pub(super) fn for_error(code: &Code, error: &Fault) -> Vec<Repair> {
    let (tokens, line) = (tokens(code), error.line.unwrap_or(0));
    // Drops the "Did you mean" or "did you mean" part, which quotes a correct name.
    let message = error.original.split("id you mean").next().unwrap_or_default().to_lowercase();
    let is_named = |word: &str| {
        let word = word.to_lowercase();
        ["'", "\"", "#"].iter().any(|quote| {
            message.contains(&format!("{quote}{word}{quote}"))
                || message.ends_with(&format!("{quote}{word}"))
        }) || message.starts_with(&format!("{word}: no such file"))
    };
    let is_crash = message.starts_with("nameerror") || message.starts_with("attributeerror");
    let is_syntax = message.contains("syntax") || message.contains("expected");
    let previous_line = tokens.iter().map(|token| token.line).rfind(|&other| other < line);
    let mut repairs = Vec::new();
    let mut suspects: Vec<&Token> = tokens.iter().filter(|it| it.line == line).collect();
    suspects.extend(tokens.iter().filter(|it| Some(it.line) == previous_line && !is_crash));
    for word in suspects.into_iter().filter(|it| it.is_word() && !is_built_in(code, &it.text)) {
        let is_named = is_named(&word.text);
        if is_named || is_syntax {
            let own = if is_named && !is_declared(&tokens, word) { &tokens[..] } else { &[] };
            let known = own.iter().filter(|it| it.is_word()).map(|it| it.text.as_str());
            let found = respellings(code, &tokens, word, known.chain(words_of_language(code)));
            repairs.extend(found.into_iter().map(|repair| repair.for_symptom(Symptom::Error)));
        }
        if repairs.len() >= MAX_GUESSES {
            break;
        }
    }
    repairs
}

/// In Python, assigning to a misspelt name makes a new variable, and no error.
pub(super) fn for_names_used_once(code: &Code) -> Vec<Repair> {
    let tokens = tokens(code);
    let occurs_once = |word: &Token| tokens.iter().filter(|it| it.text == word.text).count() == 1;
    let assigned = tokens.windows(2).filter(|pair| pair[1].text == "=").map(|pair| &pair[0]);
    let suspects = assigned.filter(|word| word.is_word() && occurs_once(word)).take(MAX_GUESSES);
    let known = || tokens.iter().filter(|it| it.is_word()).map(|it| it.text.as_str());
    suspects.flat_map(|word| respellings(code, &tokens, word, known())).collect()
}

fn is_declared(tokens: &[Token], word: &Token) -> bool {
    let declares = |pair: &[Token]| pair[1].text == word.text && pair[0].is_any("int long double");
    tokens.windows(2).any(declares)
}

fn words_of_language<'a>(code: &Code) -> impl Iterator<Item = &'a str> + use<'a> {
    let keywords = Syntax::of_file(&code.file).into_iter().flat_map(Syntax::keywords);
    let library = Dialect::of(code).into_iter().flat_map(Dialect::library);
    library.chain(keywords).map(|word| -> &'a str { word })
}

fn respellings<'a>(
    code: &Code,
    tokens: &[Token],
    word: &Token,
    known: impl Iterator<Item = &'a str>,
) -> Vec<Repair> {
    let mut near: Vec<(usize, &str)> = Vec::new();
    for other in known.filter(|other| *other != word.text) {
        if let Some(distance) = typos(&word.text, other)
            && !near.contains(&(distance, other))
        {
            near.push((distance, other));
        }
    }
    near.sort_by_key(|&(distance, _)| distance);
    let repair = |(distance, right): (usize, &str)| {
        let places = tokens.iter().filter(|it| it.text == word.text);
        let edits: Vec<_> = places.map(|it| (it.bytes.clone(), right)).collect();
        let hint_code = if distance == 0 { "letter-case" } else { "misspelt" };
        let mut repair = Repair::new(hint_code, word.line, &code.text[word.bytes.clone()]);
        repair.message = repair.message.quoting("other", right);
        repair.with_edits(code, &edits).hiding_repaired_line()
    };
    near.into_iter().take(2).map(repair).collect()
}

/// How many letters were added, dropped, changed or swapped, if few enough for a slip of the
/// finger. Letter case is ignored. Short names such as `a` and `b` are all different on purpose.
fn typos(typed: &str, right: &str) -> Option<usize> {
    let [typed, right] = [typed, right].map(|it| it.to_lowercase().chars().collect::<Vec<_>>());
    let allowed = match typed.len().max(right.len()) {
        0..=2 => usize::from(typed.iter().rev().eq(&right)),
        3..=5 => 1,
        6..=MAX_WORD_CHARS => 2,
        _ => return None,
    };
    (0..=allowed).find(|&count| is_within(&typed, &right, count))
}

fn is_within(typed: &[char], right: &[char], typos: usize) -> bool {
    let same = typed.iter().zip(right).take_while(|(one, other)| one == other).count();
    let (typed, right) = (&typed[same..], &right[same..]);
    if typed.is_empty() || right.is_empty() || typos == 0 {
        return typed.len().max(right.len()) <= typos;
    }
    let is_swap = typed.get(1) == right.first() && right.get(1) == typed.first();
    let skips = [(1, 0), (0, 1), (1, 1)].into_iter().chain(is_swap.then_some((2, 2)));
    skips.into_iter().any(|(one, other)| is_within(&typed[one..], &right[other..], typos - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typo_is_a_letter_or_two() {
        for (typed, right, count) in [
            ("pritn", "print", Some(1)),
            ("Print", "print", Some(0)),
            ("writln", "writeln", Some(1)),
            ("wirtln", "writeln", Some(2)),
            ("fi", "if", Some(1)),
            ("a", "b", None),
            ("a1", "a2", None),
            ("count", "cin", None),
        ] {
            assert_eq!(typos(typed, right), count, "{typed}");
        }
    }
}
