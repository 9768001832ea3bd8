//! Built-in equivalents of testlib's standard checkers.

use kletka_kit::Message;
use kletka_kit::compare::{quote, tokens_by, words};

use super::tokens::{decimal, is_blank};

/// How much of a wrong line is quoted before its first difference.
const CONTEXT_BYTES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    /// `wcmp`: the same words. Also `ncmp` and `hcmp`, which accept only one spelling
    /// of an integer.
    Words,
    /// `lcmp`: the same words on each line.
    WordsByLine,
    /// `fcmp`: the same lines.
    Lines,
    /// `yesno` and `nyesno`: the same words in any letter case.
    YesNo,
    /// `rcmp4`, `rcmp6`, `rcmp9`: numbers with an absolute or relative error of 10^-digits.
    Reals { digits: u8 },
}

impl Stock {
    /// The names that [`Self::named`] knows, for a form to offer.
    pub const NAMES: [&str; 10] =
        ["wcmp", "ncmp", "hcmp", "lcmp", "fcmp", "yesno", "nyesno", "rcmp4", "rcmp6", "rcmp9"];

    /// Takes `wcmp` or `std::wcmp.cpp`.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name.trim_start_matches("std::").trim_end_matches(".cpp") {
            "wcmp" | "ncmp" | "hcmp" => Self::Words,
            "lcmp" => Self::WordsByLine,
            "fcmp" => Self::Lines,
            "yesno" | "nyesno" => Self::YesNo,
            "rcmp4" => Self::Reals { digits: 4 },
            "rcmp6" => Self::Reals { digits: 6 },
            "rcmp9" => Self::Reals { digits: 9 },
            _ => return None,
        })
    }

    /// A name from which [`Self::named`] gives this checker back.
    pub fn name(self) -> String {
        match self {
            Self::Words => "wcmp".to_owned(),
            Self::WordsByLine => "lcmp".to_owned(),
            Self::Lines => "fcmp".to_owned(),
            Self::YesNo => "nyesno".to_owned(),
            Self::Reals { digits } => format!("rcmp{digits}"),
        }
    }

    pub(super) fn compare(self, answer: &[u8], output: &[u8]) -> Result<(), Message> {
        match self {
            Self::Words => tokens_by(answer, output, |_, _| false),
            Self::YesNo => tokens_by(answer, output, <[u8]>::eq_ignore_ascii_case),
            Self::Reals { digits } => tokens_by(answer, output, |expected, found| {
                let tolerance = 10_f64.powi(-i32::from(digits));
                decimal(expected).zip(decimal(found)).is_some_and(|(expected, found)| {
                    (found - expected).abs() <= tolerance * expected.abs().max(1.0) + 1e-15
                })
            }),
            Self::WordsByLine => compare_lines(answer, output, |a, b| words(a).eq(words(b))),
            Self::Lines => compare_lines(answer, output, |a, b| a == b),
        }
    }
}

fn compare_lines(
    answer: &[u8],
    output: &[u8],
    same: impl Fn(&[u8], &[u8]) -> bool,
) -> Result<(), Message> {
    let mut found = lines(output);
    for (index, expected) in lines(answer).enumerate() {
        let line = found.next().unwrap_or_default();
        if same(expected, line) {
            continue;
        }
        if output.iter().all(is_blank) {
            return Err(Message::new("compare-empty"));
        }
        let common_prefix_len = expected.iter().zip(line).take_while(|(a, b)| a == b).count();
        let tail = |text: &[u8]| quote(&text[common_prefix_len.saturating_sub(CONTEXT_BYTES)..]);
        let column = String::from_utf8_lossy(&line[..common_prefix_len]).chars().count() + 1;
        let fault = Message::new("compare-line").with("line", index + 1).with("column", column);
        return Err(fault.quoting("expected", &tail(expected)).quoting("found", &tail(line)));
    }
    match found.enumerate().find(|(_, line)| !line.iter().all(is_blank)) {
        Some((index, line)) => Err(Message::new("compare-extra")
            .with("line", lines(answer).count() + index + 1)
            .quoting("found", &quote(line))),
        None => Ok(()),
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(|line| {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        line.strip_suffix(b"\r").unwrap_or(line)
    })
}
