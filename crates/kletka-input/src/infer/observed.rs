//! What the tests show of each field and each repeat, and the limits that follow from it.

use std::collections::BTreeSet;

use super::shape::Observer;
use crate::Decimal;

const ALPHABETS: [(char, char); 5] = [('a', 'z'), ('A', 'Z'), ('0', '9'), ('а', 'я'), ('А', 'Я')];

/// The least and the greatest of some counts.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub least: usize,
    pub most: usize,
}

#[derive(Clone, Default)]
pub(super) struct Counts {
    pub span: Span,
    /// How many pairs of items shared a list, summed over all tests.
    pub pairs: f64,
}

#[derive(Clone, Default)]
pub(super) struct ObservedField {
    /// The least and the greatest; meaningless once a word was not a number.
    numbers: Option<(Decimal, Decimal)>,
    decimals: u32,
    has_text: bool,
    characters: BTreeSet<char>,
    pub lengths: Span,
    pub items: Counts,
    pub samples: usize,
}

pub(super) struct Observed {
    pub fields: Vec<ObservedField>,
    pub repeats: Vec<Counts>,
}

impl Default for Span {
    fn default() -> Self {
        Self { least: usize::MAX, most: 0 }
    }
}

impl Span {
    fn add(&mut self, count: usize) {
        *self = Self { least: self.least.min(count), most: self.most.max(count) };
    }

    /// With `separator` between the ends. They always differ, or the count would parse as fixed.
    pub fn written(self, separator: &str) -> String {
        let least = self.least.min(self.most.saturating_sub(1));
        format!("{least}{separator}{}", rounded_up(self.most as i128))
    }
}

impl Counts {
    fn add(&mut self, count: usize) {
        self.span.add(count);
        self.pairs += count as f64 * (count as f64 - 1.0) / 2.0;
    }
}

impl Observed {
    /// Forgets all but the order of magnitude of what was seen.
    pub fn blur(&mut self) {
        let blur_span = |span: &mut Span| {
            *span = Span {
                least: span.least.min(1),
                most: next_power_of_ten(span.most as i128) as usize,
            };
        };
        self.repeats.iter_mut().for_each(|repeat| blur_span(&mut repeat.span));
        for field in &mut self.fields {
            blur_span(&mut field.lengths);
            // Only an array has more than one item.
            if field.items.span.most > 1 {
                blur_span(&mut field.items.span);
            }
            if let Some((low, high)) = field.whole_range() {
                let low = if low < 0 { -next_power_of_ten(-low) } else { low.min(1) };
                field.numbers =
                    Some((Decimal::whole(low), Decimal::whole(next_power_of_ten(high))));
            }
            for (first, last) in ALPHABETS {
                if field.characters.range(first..=last).next().is_some() {
                    field.characters.extend(first..=last);
                }
            }
        }
    }
}

/// The least power of ten that is at least `number` and at least 10, as far as 64 bits go.
fn next_power_of_ten(number: i128) -> i128 {
    10_i128.pow((number.max(2) - 1).ilog10() + 1).min(i64::MAX.into())
}

impl Observer for Observed {
    fn field(&mut self, field: usize, words: &mut dyn Iterator<Item = &str>) {
        let field = &mut self.fields[field];
        let count = words.map(|word| field.add(word)).count();
        field.items.add(count);
    }

    fn rows(&mut self, repeat: usize, count: usize) {
        self.repeats[repeat].add(count);
    }
}

impl ObservedField {
    fn add(&mut self, word: &str) {
        self.samples += 1;
        self.lengths.add(word.chars().count());
        self.characters.extend(word.chars());
        let Some(number) = Decimal::parse(word) else {
            self.has_text = true;
            return;
        };
        self.decimals = self.decimals.max(number.decimals);
        let (least, greatest) = self.numbers.get_or_insert((number, number));
        if number.compare(*least).is_none_or(|order| order.is_lt()) {
            *least = number;
        }
        if number.compare(*greatest).is_none_or(|order| order.is_gt()) {
            *greatest = number;
        }
    }

    /// The whole numbers that enclose its values; `None` if it is a text or does not fit 64 bits.
    pub fn whole_range(&self) -> Option<(i128, i128)> {
        let (least, greatest) = self.numbers.unwrap_or_default();
        let (low, high) = (least.floor_units(0)?, greatest.ceil_units(0)?);
        let fits = |whole: i128| {
            Decimal::whole(whole)
                .floor_units(self.decimals)
                .is_some_and(|it| i64::try_from(it).is_ok())
        };
        (!self.has_text && fits(-rounded_up(-low)) && fits(rounded_up(high))).then_some((low, high))
    }

    pub fn is_integer(&self) -> bool {
        self.decimals == 0 && self.whole_range().is_some()
    }

    /// The two bounds, widened to the round numbers that they are close to.
    pub fn bounds(&self, is_size: bool) -> Option<(String, String)> {
        let (low, high) = self.whole_range()?;
        let low = match low {
            ..0 => -rounded_up(-low),
            // Random values seldom come near a lower bound of 1. A size's least is deliberate.
            11.. if !is_size && low * 20 <= high => 1,
            _ => low,
        };
        let written = |whole: i128| match self.decimals {
            0 => in_power_notation(whole),
            decimals => format!("{whole}.{}", "0".repeat(decimals as usize)),
        };
        Some((written(low), written(rounded_up(high))))
    }

    /// A class such as `[a-z]`. Well over a third of an alphabet is taken to stand for all of it.
    pub fn alphabet(&self) -> String {
        let mut left = self.characters.clone();
        let mut class = String::new();
        for (first, last) in ALPHABETS {
            let seen = left.range(first..=last).count();
            if seen > (first..=last).count() / 3 + 1 {
                left.retain(|it| !(first..=last).contains(it));
                class += &format!("{first}-{last}");
            }
        }
        for character in left {
            if r"\[]^-/&~".contains(character) {
                class.push('\\');
            }
            class.push(character);
        }
        format!("[{}]", if class.is_empty() { "a-z" } else { &class })
    }
}

/// 99987 becomes 100000, and 123 stays.
fn rounded_up(number: i128) -> i128 {
    let Some(power) = number.checked_ilog10().filter(|_| number > 20).map(|it| 10_i128.pow(it))
    else {
        return number;
    };
    let round = [1, 2, 3, 5, 10].map(|digit| power.saturating_mul(digit));
    let is_close = |round: &i128| (number..=number.saturating_add(number / 10)).contains(round);
    round.into_iter().find(is_close).filter(|&it| it <= i64::MAX.into()).unwrap_or(number)
}

/// `200000` is written `2*10^5`.
fn in_power_notation(number: i128) -> String {
    let text = number.to_string();
    let digits = text.trim_end_matches('0');
    match (digits, text.len() - digits.len()) {
        (_, ..4) => text,
        ("1" | "-1", zeros) => format!("{digits}0^{zeros}"),
        (_, zeros) => format!("{digits}*10^{zeros}"),
    }
}
