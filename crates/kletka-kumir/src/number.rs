//! Numbers and truth values as Kumir reads and prints them.

const SIGNIFICANT_DIGITS: i32 = 14;
/// The letters that may start an exponent: Latin and Russian.
pub const EXPONENT_LETTERS: [char; 4] = ['e', 'E', 'е', 'Е'];

/// Fourteen significant digits without trailing zeros, with an exponent if very small or large.
pub fn real_to_text(number: f64) -> String {
    let size = number.abs();
    if size == 0.0 {
        return "0.0".to_owned();
    }
    if (1e-4..1e6).contains(&size) {
        let decimals = (SIGNIFICANT_DIGITS - 1 - size.log10().floor() as i32) as usize;
        let text = format!("{number:.decimals$}");
        let text = text.trim_end_matches('0');
        return if text.ends_with('.') { format!("{text}0") } else { text.to_owned() };
    }
    let text = format!("{number:.*e}", SIGNIFICANT_DIGITS as usize - 1);
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let exponent: i32 = exponent.parse().unwrap_or_default();
    format!("{}e{exponent:+03}", mantissa.trim_end_matches('0').trim_end_matches('.'))
}

/// Decimal, or hexadecimal after `$`.
pub fn parse_int(text: &str) -> Option<i32> {
    if !text.contains('$') {
        return text.parse().ok();
    }
    let (sign, digits) = text.split_once('$')?;
    if !["", "+", "-"].contains(&sign) || digits.starts_with(['+', '-']) {
        return None;
    }
    i32::from_str_radix(&format!("{sign}{digits}"), 16).ok()
}

pub fn parse_real(text: &str) -> Option<f64> {
    let number: f64 = text.replace(EXPONENT_LETTERS, "e").parse().ok()?;
    number.is_finite().then_some(number)
}

pub fn parse_truth(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "да" | "истина" | "1" | "true" | "yes" => Some(true),
        "нет" | "ложь" | "0" | "false" | "no" => Some(false),
        _ => None,
    }
}
