//! Extracts the constants from a source, so that generated inputs can include them.

use kletka_input::{Decimal, Hints};

use super::Code;

const MAX_CONSTANTS: usize = 64;
const MAX_TEXT_BYTES: usize = 100;

impl Code<'_> {
    pub fn constants(&self) -> Hints {
        let mut hints = Hints::default();
        let mut previous: Option<Decimal> = None;
        for (start, word) in self.words() {
            let (before, after) = (&self.bare[..start], &self.bare[start + word.len()..]);
            let fraction = after.strip_prefix('.').map_or("", |after| {
                &after[..after.find(|c: char| !c.is_ascii_digit()).unwrap_or(after.len())]
            });
            let is_after_decimal_point = before
                .strip_suffix('.')
                .is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()));
            let number = match fraction {
                _ if is_after_decimal_point => None,
                "" => whole_number(word),
                _ => Decimal::parse(&format!("{word}.{fraction}")),
            };
            let is_exponent = before.trim_end().ends_with("**");
            let power =
                previous.zip(number).filter(|_| is_exponent).and_then(|(base, it)| base.power(it));
            hints.numbers.extend(power.or(number).filter(|it| !hints.numbers.contains(it)));
            if hints.numbers.len() == MAX_CONSTANTS {
                break;
            }
            previous = number;
        }
        let texts = self.literals.iter().map(|place| &self.text[place.clone()]);
        let texts = texts.filter(|text| (1..=MAX_TEXT_BYTES).contains(&text.len()));
        hints.texts = texts.take(MAX_CONSTANTS).map(str::to_owned).collect();
        hints
    }
}

/// `300`, `1_000`, `300LL` or `1e9`.
fn whole_number(word: &str) -> Option<Decimal> {
    let word = word.trim_end_matches(['l', 'L', 'u', 'U']).replace('_', "");
    match word.split_once(['e', 'E']) {
        Some((digits, zeros)) => {
            let zeros: usize = zeros.parse().ok().filter(|&zeros| zeros <= 18)?;
            Decimal::parse(&format!("{digits}{}", "0".repeat(zeros)))
        }
        None => Decimal::parse(&word),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn constants_are_found_however_they_are_spelt() {
        let source = "x1 < 36.6 or n % 1_000 == 2**5 or s == 'yes' or k > 1e9  # 77\na[1..300LL]";
        let hints = Code::new("a.py", source).constants();
        let numbers: Vec<String> = hints.numbers.iter().map(Decimal::to_string).collect();
        assert_eq!(numbers, ["36.6", "1000", "2", "32", "1000000000", "1", "300"]);
        assert_eq!(hints.texts, ["yes"]);
    }
}
