//! Decides how closely real answers have to match, from how the model solution prints them.

const USUAL: &str = "1e-6";

/// `None` if no answer holds a real number.
pub(super) fn for_answers<'a>(answers: impl Iterator<Item = &'a [u8]>) -> Option<String> {
    let words = answers.flat_map(|answer| answer.split(u8::is_ascii_whitespace).take(1000));
    let precisions = words.filter_map(|word| precision(str::from_utf8(word).ok()?));
    let (fewest_decimals, most_decimals, most_digits) = precisions
        .map(|(decimals, digits)| (decimals, decimals, digits))
        .reduce(|all, one| (all.0.min(one.0), all.1.max(one.1), all.2.max(one.2)))?;
    Some(match (fewest_decimals == most_decimals, most_decimals, most_digits) {
        // The model's own rounding must not fail a program that prints more digits. With fewer
        // decimals than these, the rounding is taken to be a part of the problem.
        (true, 4 | 5, _) => format!("1e-{most_decimals}"),
        // C++ streams print six significant digits unless they are told otherwise.
        (false, 4.., 6) => "1e-5".to_owned(),
        _ => USUAL.to_owned(),
    })
}

/// The decimals and the significant digits of a number with a point or an exponent.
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
        for (answers, tolerance) in [
            ("12 -5 YES 1e5 nan 1.2.3 5.", None),
            ("2.0 1.4142135623730951", Some("1e-6")),
            ("1.4142135623730951E+000", Some("1e-6")),
            ("2.00 1.41", Some("1e-6")),
            ("2.0000 1.4142", Some("1e-4")),
            ("2 2.5 1.41421 1.23457e+06", Some("1e-5")),
        ] {
            assert_eq!(
                for_answers([answers.as_bytes()].into_iter()).as_deref(),
                tolerance,
                "{answers}"
            );
        }
    }
}
