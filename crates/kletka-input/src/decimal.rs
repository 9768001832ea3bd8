//! Exact decimal numbers. Floating point would make `0.1 + 0.2 <= 0.3` false.

use std::cmp::Ordering;
use std::fmt;

pub(crate) const MAX_DECIMALS: u32 = 15;

/// The number `units / 10^decimals`. An operation that overflows gives `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decimal {
    pub(crate) units: i128,
    pub(crate) decimals: u32,
}

impl Decimal {
    pub(crate) fn new(units: i64, decimals: u32) -> Self {
        Self { units: units.into(), decimals }
    }

    pub(crate) fn whole(number: i128) -> Self {
        Self { units: number, decimals: 0 }
    }

    /// Reads a number as an input must spell it: no `+`, no leading zeros, no exponent.
    pub fn parse(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix('-').unwrap_or(text);
        let (whole, fraction) = match unsigned.split_once('.') {
            Some((_, "")) => return None,
            Some(parts) => parts,
            None => (unsigned, ""),
        };
        let has_leading_zero = whole.len() > 1 && whole.starts_with('0');
        if whole.is_empty() || has_leading_zero || fraction.len() > MAX_DECIMALS as usize {
            return None;
        }
        let mut units: i128 = 0;
        for digit in whole.chars().chain(fraction.chars()) {
            units = units.checked_mul(10)?.checked_add(digit.to_digit(10)?.into())?;
        }
        let sign = if text.starts_with('-') { -1 } else { 1 };
        Some(Self { units: sign * units, decimals: fraction.len() as u32 })
    }

    /// The units of both numbers with the same count of decimals, and that count.
    fn aligned(self, other: Self) -> Option<(i128, i128, u32)> {
        if self.decimals == other.decimals {
            return Some((self.units, other.units, self.decimals));
        }
        let decimals = self.decimals.max(other.decimals);
        let scaled = |it: Self| it.units.checked_mul(10_i128.checked_pow(decimals - it.decimals)?);
        Some((scaled(self)?, scaled(other)?, decimals))
    }

    pub(crate) fn compare(self, other: Self) -> Option<Ordering> {
        self.aligned(other).map(|(left, right, _)| left.cmp(&right))
    }

    pub(crate) fn plus(self, other: Self) -> Option<Self> {
        let (left, right, decimals) = self.aligned(other)?;
        Some(Self { units: left.checked_add(right)?, decimals })
    }

    pub(crate) fn negated(self) -> Option<Self> {
        Some(Self { units: self.units.checked_neg()?, ..self })
    }

    pub(crate) fn times(self, other: Self) -> Option<Self> {
        let decimals = self.decimals.checked_add(other.decimals)?;
        Some(Self { units: self.units.checked_mul(other.units)?, decimals })
    }

    /// The whole quotient, rounded down when `other` is positive.
    pub(crate) fn quotient(self, other: Self) -> Option<Self> {
        let (left, right, _) = self.aligned(other)?;
        left.checked_div_euclid(right).map(Self::whole)
    }

    /// Never negative.
    pub(crate) fn remainder(self, other: Self) -> Option<Self> {
        let (left, right, decimals) = self.aligned(other)?;
        Some(Self { units: left.checked_rem_euclid(right)?, decimals })
    }

    pub fn power(self, exponent: Self) -> Option<Self> {
        let exponent = u32::try_from(exponent.units).ok().filter(|_| exponent.decimals == 0)?;
        let decimals = self.decimals.checked_mul(exponent)?;
        Some(Self { units: self.units.checked_pow(exponent)?, decimals })
    }

    /// The number in units of `10^-decimals`, rounded down.
    pub(crate) fn floor_units(self, decimals: u32) -> Option<i128> {
        let (units, unit, _) = self.aligned(Self::new(1, decimals))?;
        Some(units.div_euclid(unit))
    }

    /// The number in units of `10^-decimals`, rounded up.
    pub(crate) fn ceil_units(self, decimals: u32) -> Option<i128> {
        self.negated()?.floor_units(decimals)?.checked_neg()
    }
}

/// Without trailing zeros: 2.50 is written `2.5`, and 2.00 is written `2`.
impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.decimals == 0 {
            return self.units.fmt(formatter);
        }
        let decimals = self.decimals as usize;
        let digits = format!("{:0>width$}", self.units.unsigned_abs(), width = decimals + 1);
        let (whole, fraction) = digits.split_at(digits.len() - decimals);
        let sign = if self.units < 0 { "-" } else { "" };
        match fraction.trim_end_matches('0') {
            "" => write!(formatter, "{sign}{whole}"),
            fraction => write!(formatter, "{sign}{whole}.{fraction}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_spellings_are_numbers() {
        for text in ["", "-", "+1", "01", "1.", ".5", "1e3", "1,5", "--1", "١"] {
            assert_eq!(Decimal::parse(text), None, "{text}");
        }
        for (text, written) in [("0", "0"), ("-0.50", "-0.5"), ("12.00", "12"), ("0.05", "0.05")] {
            assert_eq!(Decimal::parse(text).unwrap().to_string(), written);
        }
    }

    #[test]
    fn rounding_goes_the_right_way_below_zero() {
        let number = Decimal::parse("-1.25").unwrap();
        assert_eq!((number.floor_units(1), number.ceil_units(1)), (Some(-13), Some(-12)));
        assert_eq!(number.floor_units(3), Some(-1250));
    }
}
