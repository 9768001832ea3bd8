//! Times and sizes as people write them: `1,5 с`, `1000ms`, `64 МБ`, `268435456b`.

const KIB: f64 = 1024.0;
pub const MIB: f64 = KIB * KIB;

/// For each unit: its abbreviations, the prefixes of its full names, and its size.
type Units = [(&'static str, &'static str, f64)];

// The second `с` is Latin, which is on the same key as the Russian one.
const TIME_UNITS: &Units =
    &[("s с c", "sec сек", 1.0), ("ms мс", "msec millis мсек миллис", 0.001)];
const SIZE_UNITS: &Units = &[
    ("b б", "byte байт", 1.0),
    ("k kb kib к кб киб", "kilob kibib килоб кибиб кбайт", KIB),
    ("m mb mib м мб миб", "megab mebib мегаб мебиб мбайт", MIB),
    ("g gb gib г гб гиб", "gigab gibib гигаб гибиб гбайт", KIB * MIB),
];

/// A number without a unit is multiplied by `bare_unit` seconds.
pub fn seconds(text: &str, bare_unit: f64) -> Option<f64> {
    measure(text, TIME_UNITS, bare_unit)
}

/// A number without a unit is multiplied by `bare_unit` bytes. A megabyte is 2^20 bytes to juries.
pub fn bytes(text: &str, bare_unit: f64) -> Option<f64> {
    measure(text, SIZE_UNITS, bare_unit)
}

/// Takes a decimal comma too.
pub fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

fn measure(text: &str, units: &Units, bare_unit: f64) -> Option<f64> {
    if let Some(count) = number(text) {
        return Some(count * bare_unit);
    }
    let text = text.to_lowercase();
    let (count, unit) = text.split_at(text.find(char::is_alphabetic)?);
    let unit = unit.trim_end().trim_end_matches('.');
    if !unit.chars().all(char::is_alphabetic) {
        return None;
    }
    let (_, _, size) = units.iter().find(|(short, starts, _)| {
        short.split(' ').any(|name| name == unit)
            || starts.split(' ').any(|start| unit.starts_with(start))
    })?;
    Some(number(count)? * size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_are_taken_in_both_languages() {
        for text in ["1,5", "1.5s", "1,5 сек.", "1,5\u{a0}секунды", "1500 мс", "1500MS"]
        {
            assert_eq!(seconds(text, 1.0), Some(1.5), "{text}");
        }
        for text in ["64", "64 МБ", "64M", "64 мегабайта", "65536 Кб", "67108864b"] {
            assert_eq!(bytes(text, MIB), Some(64.0 * MIB), "{text}");
        }
        for text in ["", "nan", "с", "1 мин", "64 МБ", "1,5,2", "1 сек 500 мс"] {
            assert_eq!(seconds(text, 1.0), None, "{text}");
        }
    }
}
