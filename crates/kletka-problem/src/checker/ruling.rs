//! What a checker's or an interactor's exit means.

use kletka_kit::Message;

use crate::{Outcome, Problem, Protocol, Test};

/// The exit code and output of a checker or an interactor that exited without being killed.
#[derive(Clone, Copy, Debug, Default)]
pub struct RefereeRun<'a> {
    pub exit_code: i32,
    /// Its whole standard error, decoded.
    pub stderr: &'a str,
    /// Its whole standard output, decoded.
    pub stdout: &'a str,
    /// `feedback/score.txt`.
    pub score: Option<&'a str>,
    /// `feedback/score_multiplier.txt`.
    pub score_multiplier: Option<&'a str>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    /// The verdict is `AC`, and the test earns its points.
    Accepted,
    /// The verdict is `AC`, and the test earns these points.
    Scored(f64),
    /// The verdict is `WA`, yet the test earns these points.
    Partial(f64),
    /// The checker gave these points, but the package does not say how many a right output gets.
    /// [`Problem::compared_with_jury`] turns this into one of the other rulings.
    Unmeasured(f64),
    Wrong,
    /// The author's fault; the verdict is `JE`.
    Fault(Message),
}

impl Ruling {
    pub fn outcome(&self) -> Outcome {
        match *self {
            Self::Accepted => Outcome::Accepted,
            Self::Scored(points) | Self::Unmeasured(points) => Outcome::Scored(points),
            Self::Partial(points) => Outcome::Partial(points),
            Self::Wrong => Outcome::WrongAnswer,
            Self::Fault(_) => Outcome::JudgeError,
        }
    }

    /// The ruling for `points` on a test where a right output earns `worth`. Capped at `worth`.
    pub(super) fn out_of(points: f64, worth: f64) -> Self {
        if is_enough(points, worth) { Self::Scored(worth) } else { Self::Partial(points) }
    }
}

impl Problem {
    pub fn ruling(&self, test: &Test, protocol: Protocol, run: &RefereeRun) -> Ruling {
        let ruling = match protocol {
            Protocol::Kattis => self.kattis_ruling(test, run),
            Protocol::Testlib | Protocol::Ejudge => self.testlib_ruling(test, protocol, run),
        };
        ruling.unwrap_or_else(Ruling::Fault)
    }
}

pub(super) fn is_enough(points: f64, worth: f64) -> bool {
    points >= worth || is_rounding_of(points, worth)
}

/// Whether `points` is `worth` printed with limited precision. A third of 100 may be printed as
/// `33.33`, `33.333333` or `33.3333320618`, but `9.99` does not count as 10.
pub(super) fn is_rounding_of(points: f64, worth: f64) -> bool {
    let error = (points - worth).abs();
    let is_rounded_or_cut_to = |decimals| {
        let scale = 10_f64.powi(decimals);
        let has_no_more_digits = ((points * scale).round() - points * scale).abs() < 1e-6;
        has_no_more_digits && error * scale < 0.999
    };
    worth.is_finite()
        && (error <= worth * 1e-6 || (error <= worth * 0.01 && (1..=6).any(is_rounded_or_cut_to)))
}

/// The number that `text` starts with.
pub(super) fn number(text: &str) -> Result<f64, Message> {
    let word = text.split_whitespace().next().unwrap_or_default();
    let number = word.parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| bad_score(word))
}

pub(super) fn bad_score(text: &str) -> Message {
    Message::new("package-checker-bad-score").quoting("found", text)
}

pub(super) fn bad_exit(code: i32) -> Message {
    Message::new("package-checker-exit").with("code", code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_recognised_however_it_was_rounded() {
        for printed in [33.3, 33.33, 33.3333, 33.333333, 33.333334, 33.3333320618] {
            assert!(is_rounding_of(printed, 100.0 / 3.0), "{printed}");
        }
        assert!(is_rounding_of(16.67, 100.0 / 6.0));
        for (printed, worth) in [(33.0, 100.0 / 3.0), (9.99, 10.0), (99.9, 100.0), (0.0, 0.004)] {
            assert!(!is_rounding_of(printed, worth), "{printed} of {worth}");
        }
    }
}
