//! Parses a regular expression whose counts may use earlier names, such as `/[.#]{m}/`.
//!
//! `regex_syntax` allows only numbers between braces. So each count is parsed here, and is replaced
//! by its index in a table before that library sees the pattern.

use kletka_kit::Message;
use regex_syntax::hir::{Class, Hir, HirKind};

use super::expressions::Scope;
use super::tokens::Tokens;
use crate::bounds::Count;
use crate::expression::Expression;
use crate::fault::{Parsed, Place};
use crate::pattern::{Alphabet, Pattern, Piece};

/// `regex_syntax` simplifies `{0}` and `{1}` away, so indices in the table are written from 2.
const COUNT_INDEX_OFFSET: usize = 2;
const MAX_DEPTH: u32 = 24;

/// `place` is that of the opening slash.
pub(super) fn parse(source: &str, place: Place, scope: Scope) -> Parsed<Pattern> {
    let (numbered, counts) = replace_counts_with_indices(source, place, scope)?;
    let mut parser = regex_syntax::ParserBuilder::new().nest_limit(MAX_DEPTH).build();
    let tree = parser.parse(&numbered).map_err(|_| bad_pattern(place))?;
    Ok(Pattern { source: source.to_owned(), piece: piece(&tree, &counts, place)? })
}

fn bad_pattern(place: Place) -> Box<crate::Fault> {
    place.fault(Message::new("description-bad-pattern"), Message::new("description-write-pattern"))
}

fn replace_counts_with_indices(
    source: &str,
    slash: Place,
    scope: Scope,
) -> Parsed<(String, Vec<Count>)> {
    let (mut numbered, mut counts) = (String::new(), Vec::new());
    let mut is_in_class = false;
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let column = slash.column + 1 + source[..source.len() - rest.len()].chars().count() as u32;
        let place = Place { column, ..slash };
        let mut length = first.len_utf8();
        match first {
            '\\' => length += rest[1..].chars().next().map_or(0, char::len_utf8),
            '[' => is_in_class = true,
            ']' => is_in_class = false,
            '*' | '+' if !is_in_class => return Err(unbounded(place)),
            '{' if !is_in_class => {
                let (inside, after) =
                    rest[1..].split_once('}').ok_or_else(|| bad_pattern(place))?;
                numbered += &format!("{{{}}}", counts.len() + COUNT_INDEX_OFFSET);
                counts.push(count(inside, Place { column: column + 1, ..slash }, scope)?);
                rest = after;
                continue;
            }
            _ => {}
        }
        numbered += &rest[..length];
        rest = &rest[length..];
    }
    Ok((numbered, counts))
}

fn unbounded(place: Place) -> Box<crate::Fault> {
    place.fault(Message::new("description-unbounded"), Message::new("description-write-pattern"))
}

fn count(source: &str, place: Place, scope: Scope) -> Parsed<Count> {
    let mut tokens = Tokens::of(source, place)?;
    let low = scope.arithmetic(&mut tokens)?;
    let high = match tokens.skip(",") || tokens.skip("..") {
        true if tokens.is_at_end() => return Err(unbounded(place)),
        true => scope.arithmetic(&mut tokens)?,
        false => low.clone(),
    };
    if !tokens.is_at_end() {
        return Err(bad_pattern(tokens.peek().place));
    }
    scope.checked_count(low, high, place)
}

fn piece(tree: &Hir, counts: &[Count], place: Place) -> Parsed<Piece> {
    let all =
        |trees: &[Hir]| trees.iter().map(|it| piece(it, counts, place)).collect::<Parsed<_>>();
    let one_of =
        |ranges| Alphabet::new(ranges).map(Piece::Character).ok_or_else(|| bad_pattern(place));
    Ok(match tree.kind() {
        // The pattern always covers the whole text, so `^` and `$` add nothing.
        HirKind::Empty | HirKind::Look(_) => Piece::Sequence(Vec::new()),
        HirKind::Literal(literal) => {
            let text = String::from_utf8_lossy(&literal.0);
            Piece::Sequence(text.chars().map(|c| one_of(vec![c..=c])).collect::<Parsed<_>>()?)
        }
        HirKind::Class(Class::Unicode(class)) => {
            one_of(class.iter().map(|range| range.start()..=range.end()).collect())?
        }
        HirKind::Class(Class::Bytes(_)) => return Err(bad_pattern(place)),
        HirKind::Capture(group) => piece(&group.sub, counts, place)?,
        HirKind::Concat(parts) => Piece::Sequence(all(parts)?),
        HirKind::Alternation(options) => Piece::Choice(all(options)?),
        HirKind::Repetition(repetition) => {
            let count = match (repetition.min as usize).checked_sub(COUNT_INDEX_OFFSET) {
                Some(position) => counts.get(position).ok_or_else(|| bad_pattern(place))?.clone(),
                None => Count::new(Expression::whole(0), Expression::whole(1), place),
            };
            Piece::Repeat(Box::new((piece(&repetition.sub, counts, place)?, count)))
        }
    })
}
