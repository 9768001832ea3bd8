//! Infers the tolerance for real numbers in answers from how the model solution prints them.

use kletka_problem::Tolerance;

const USUAL_DIGITS: usize = 6;
/// Allows only for the noise of floating point.
const EXACT_DIGITS: usize = 12;

/// `None` if no answer holds a real number. `is_cpp` says that the model is in C or C++.
pub(super) fn for_answers<'a>(
    answers: impl Iterator<Item = &'a [u8]>,
    is_cpp: bool,
) -> Option<Tolerance> {
    let words = answers.flat_map(|answer| answer.split(u8::is_ascii_whitespace).take(1000));
    let precisions = words.filter_map(|word| precision(str::from_utf8(word).ok()?));
    let (fewest_decimals, most_decimals, most_digits) = precisions
        .map(|(decimals, digits)| (decimals, decimals, digits))
        .reduce(|all, one| (all.0.min(one.0), all.1.max(one.1), all.2.max(one.2)))?;
    // The model's own rounding must not fail a program that prints more digits. Rounding to fewer
    // than 4 decimals is taken to be a part of the problem.
    let absolute_digits = if matches!(most_decimals, 4 | 5) { most_decimals } else { USUAL_DIGITS };
    let relative_digits = match most_decimals {
        // C++ streams print six significant digits unless they are told otherwise.
        _ if is_cpp && most_digits == 6 && fewest_decimals != most_decimals => 5,
        // A relative error would let a wrong kopeck pass in a large sum.
        ..USUAL_DIGITS => EXACT_DIGITS,
        _ => USUAL_DIGITS,
    };
    Some(Tolerance { absolute_digits, relative_digits })
}

/// The counts of decimals and of significant digits in a number with a point or an exponent.
fn precision(word: &str) -> Option<(usize, usize)> {
    let mantissa = word.split(['e', 'E']).next()?;
    let is_number = word.parse::<f64>().is_ok_and(f64::is_finite) && !word.ends_with('.');
    let has_signed_exponent = word[mantissa.len()..].contains(['+', '-']);
    let decimals = mantissa.split_once('.').map(|(_, fraction)| fraction.len());
    let decimals = decimals.or(has_signed_exponent.then_some(0)).filter(|_| is_number)?;
    let digits = mantissa.chars().filter(char::is_ascii_digit).skip_while(|&digit| digit == '0');
    Some((decimals, digits.count()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tolerance_follows_the_models_printing() {
        for (answers, is_cpp, digits) in [
            ("12 -5 YES 1e5 nan 1.2.3 5.", false, None),
            ("2.0 1.4142135623730951", false, Some((6, 6))),
            ("1.4142135623730951E+000", false, Some((6, 6))),
            ("2.0 1234.56", false, Some((6, 12))),
            ("2.0000 50000.4142", true, Some((4, 12))),
            ("2.0 1.4142", false, Some((4, 12))),
            ("2 2.5 1.41421 0.0123457 1.23457e+06", true, Some((6, 5))),
        ] {
            let found = for_answers([answers.as_bytes()].into_iter(), is_cpp);
            assert_eq!(
                found.map(|it| (it.absolute_digits, it.relative_digits)),
                digits,
                "{answers}"
            );
        }
    }
}
