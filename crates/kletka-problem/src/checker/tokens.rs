//! Comparing word by word, as the Problem Package Format's default validator does.

use kletka_kit::Message;
use kletka_kit::compare::{place, tokens_by};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flags {
    pub case_sensitive: bool,
    pub space_change_sensitive: bool,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
}

impl Flags {
    pub fn parse(args: &[String]) -> Result<Self, Message> {
        let mut flags = Self::default();
        let mut args = args.iter();
        while let Some(flag) = args.next() {
            let bad = || Message::new("package-bad-flag").quoting("flag", flag);
            let (absolute, relative) = match flag.as_str() {
                "case_sensitive" => {
                    flags.case_sensitive = true;
                    continue;
                }
                "space_change_sensitive" => {
                    flags.space_change_sensitive = true;
                    continue;
                }
                "float_absolute_tolerance" => (true, false),
                "float_relative_tolerance" => (false, true),
                "float_tolerance" => (true, true),
                _ => return Err(bad()),
            };
            let value = args.next().and_then(|value| decimal(value.as_bytes()));
            let value = value.filter(|&value| value >= 0.0).ok_or_else(bad)?;
            if (absolute && flags.absolute_tolerance.replace(value).is_some())
                || (relative && flags.relative_tolerance.replace(value).is_some())
            {
                return Err(bad());
            }
        }
        Ok(flags)
    }

    pub fn compare(&self, answer: &[u8], output: &[u8]) -> Result<(), Message> {
        tokens_by(answer, output, |expected, found| self.matches_loosely(expected, found))?;
        let mut gaps = gaps(answer).zip(gaps(output));
        if self.space_change_sensitive
            && let Some((_, gap)) = gaps.find(|(expected, found)| expected != found)
        {
            return Err(Message::new("package-compare-spaces").with("line", place(output, gap).0));
        }
        Ok(())
    }

    /// Whether the flags let two words that differ count as equal.
    fn matches_loosely(&self, expected: &[u8], found: &[u8]) -> bool {
        if (self.absolute_tolerance.is_some() || self.relative_tolerance.is_some())
            && let Some(expected) = decimal(expected)
        {
            return decimal(found).is_some_and(|found| {
                let error = (found - expected).abs();
                self.absolute_tolerance.is_some_and(|tolerance| error <= tolerance)
                    || self
                        .relative_tolerance
                        .is_some_and(|tolerance| error <= tolerance * expected.abs())
            });
        }
        !self.case_sensitive && expected.eq_ignore_ascii_case(found)
    }
}

/// A finite number in decimal notation; never `nan`, `inf` or hexadecimal.
pub(super) fn decimal(word: &[u8]) -> Option<f64> {
    let is_plain = word.iter().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(byte));
    let number: f64 = str::from_utf8(word).ok().filter(|_| is_plain)?.parse().ok()?;
    number.is_finite().then_some(number)
}

pub(super) fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The runs of whitespace around the words, including an empty run at an end that has none.
fn gaps(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let start = text.first().is_none_or(|byte| !is_blank(byte)).then_some(&text[..0]);
    let end = text.last().is_none_or(|byte| !is_blank(byte)).then_some(&text[text.len()..]);
    let runs = text.chunk_by(|a, b| is_blank(a) == is_blank(b)).filter(|run| is_blank(&run[0]));
    start.into_iter().chain(runs).chain(end)
}
