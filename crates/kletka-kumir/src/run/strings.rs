//! Parts of strings, and the standard algorithms of strings. Positions start at 1.

use std::ops::Range;
use std::rc::Rc;

use crate::builtin::Strings;
use crate::error::{Outcome, fail};
use crate::number;
use crate::value::Type;
use crate::value::Value::{self, Char, Int, Real, Text, Truth};

/// Codes 128 to 191 of CP1251. The 64 letters from `А` to `я` follow them.
const CP1251_SIGNS: &str =
    "ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\u{98}™љ›њќћџ\u{a0}ЎўЈ¤Ґ¦§Ё©Є«¬\u{ad}®Ї°±Ііґµ¶·ё№є»јЅѕї";
/// Limits both the width and the decimals in `value:width:decimals`.
const MAX_FORMAT_WIDTH: i32 = 10_000;

fn cp1251() -> impl Iterator<Item = char> {
    ('\0'..='\x7f').chain(CP1251_SIGNS.chars()).chain('А'..='я')
}

#[inline]
pub fn char_index(length: usize, position: i32) -> Outcome<usize> {
    if position < 1 || position as usize > length {
        fail!("в строке длины {length} нет символа с номером {position}");
    }
    Ok(position as usize - 1)
}

/// A slice that ends before it starts is empty.
pub fn slice_range(length: usize, first: i32, last: i32) -> Outcome<Range<usize>> {
    if last < first {
        let place = (first.max(1) as usize - 1).min(length);
        return Ok(place..place);
    }
    if first < 1 || last as usize > length {
        fail!("вырезка [{first}:{last}] выходит за пределы строки длины {length}");
    }
    Ok(first as usize - 1..last as usize)
}

/// `value:width:decimals`. A negative width aligns to the left.
pub fn format(value: &Value, width: i32, decimals: Option<i32>) -> Outcome<Value> {
    if width.saturating_abs().max(decimals.unwrap_or(0)) > MAX_FORMAT_WIDTH {
        fail!("в формате вывода не может быть чисел больше {MAX_FORMAT_WIDTH}");
    }
    let text = match (value, decimals.map(usize::try_from)) {
        (Real(number), Some(Ok(decimals))) => format!("{number:.decimals$}"),
        _ => value.to_string(),
    };
    let size = width.unsigned_abs() as usize;
    Ok(Value::text(&if width < 0 { format!("{text:<size$}") } else { format!("{text:>size$}") }))
}

pub fn parse(kind: Type, word: &str) -> Option<Value> {
    match kind {
        Type::Int => number::parse_int(word).map(Int),
        Type::Real => number::parse_real(word).map(Real),
        _ => number::parse_truth(word).map(Truth),
    }
}

fn find(part: &[char], text: &[char], start: usize) -> Value {
    let found = (start..=text.len()).find(|&index| text[index..].starts_with(part));
    Int(found.map_or(0, |index| index as i32 + 1))
}

/// The index before which something is inserted or from which it is deleted.
fn gap_index(length: usize, position: i32) -> Outcome<usize> {
    if position as usize == length + 1 { Ok(length) } else { char_index(length, position) }
}

/// Changes the arguments that are `рез` or `аргрез` in place.
pub fn call(function: Strings, arguments: &mut [Value]) -> Outcome<Value> {
    use Strings::*;
    let string = |text: &[char]| text.iter().collect::<String>();
    Ok(match (function, arguments) {
        (Code, [Char(letter)]) => match cp1251().position(|known| known == *letter) {
            Some(code) => Int(code as i32),
            None => fail!("у символа «{letter}» нет кода в таблице CP1251; используйте «юникод»"),
        },
        (FromCode, [Int(code)]) => match cp1251().nth(*code as usize) {
            Some(letter) => Char(letter),
            None => fail!("нет символа с кодом {code}: коды бывают от 0 до 255"),
        },
        (Unicode, [Char(letter)]) => Int(*letter as i32),
        (FromUnicode, [Int(code)]) => match char::from_u32(code.cast_unsigned()) {
            Some(letter) => Char(letter),
            None => fail!("в Юникоде нет символа с кодом {code}"),
        },
        (FromNumber, [number]) => Value::text(&number.to_string()),
        (Parse(kind), [Text(text), is_parsed]) => {
            let parsed = parse(kind, &string(text));
            *is_parsed = Truth(parsed.is_some());
            parsed.unwrap_or(if kind == Type::Int { Int(0) } else { Real(0.0) })
        }
        (ParseOr(kind), [Text(text), default]) => {
            parse(kind, &string(text)).unwrap_or(default.clone())
        }
        (Upper, [Text(text)]) => Value::text(&string(text).to_uppercase()),
        (Lower, [Text(text)]) => Value::text(&string(text).to_lowercase()),
        (Find, [Text(part), Text(text)]) => find(part, text, 0),
        (FindFrom, [Int(start), Text(part), Text(text)]) => {
            find(part, text, (*start).max(0) as usize)
        }
        (Insert, [Text(part), Text(text), Int(position)]) => {
            let index = gap_index(text.len(), *position)?;
            Rc::make_mut(text).splice(index..index, part.iter().copied());
            Value::Unset
        }
        (Delete, [Text(text), Int(position), Int(count)]) => {
            let index = gap_index(text.len(), *position)?;
            let Ok(count) = usize::try_from(*count) else {
                fail!("нельзя удалить {count} символов")
            };
            let end = (index + count).min(text.len());
            Rc::make_mut(text).drain(index..end);
            Value::Unset
        }
        (Replace, [Text(text), Text(old), Text(new), Truth(every)]) => {
            let count = if old.is_empty() {
                0
            } else if *every {
                usize::MAX
            } else {
                1
            };
            *text =
                Rc::new(string(text).replacen(&string(old), &string(new), count).chars().collect());
            Value::Unset
        }
        _ => unreachable!("the types of {function:?} were checked"),
    })
}
