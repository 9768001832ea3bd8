//! What a checker's or an interactor's exit means.

use kletka_kit::Message;

use crate::scoring::is_partial;
use crate::{Combine, Outcome, Problem, Protocol, Test};

/// How Python and Java begin to report a crash, which they end with testlib's code for `WA`.
const CRASHES: [&str; 2] = ["Traceback (most recent call last)", "Exception in thread"];

/// How a checker or an interactor that exited by itself left things.
#[derive(Clone, Copy, Debug, Default)]
pub struct RefereeRun<'a> {
    pub exit_code: i32,
    /// Its standard error, decoded.
    pub stderr: &'a str,
    /// Likewise its standard output.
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
    Wrong,
    /// The author's fault; the verdict is `JE`.
    Fault(Message),
}

impl Ruling {
    pub fn outcome(&self) -> Outcome {
        match *self {
            Self::Accepted => Outcome::Accepted,
            Self::Scored(points) | Self::Partial(points) => Outcome::Scored(points),
            Self::Wrong => Outcome::WrongAnswer,
            Self::Fault(_) => Outcome::JudgeError,
        }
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

    fn kattis_ruling(&self, test: &Test, run: &RefereeRun) -> Result<Ruling, Message> {
        let group = self.groups.iter().find(|group| group.name == test.group);
        let counts = group.is_some_and(|group| group.rule.combine != Combine::AllOrNothing);
        match (run.exit_code, run.score, run.score_multiplier) {
            (43, ..) => Ok(Ruling::Wrong),
            (42, ..) if self.ignores_checker_points => Ok(Ruling::Accepted),
            (42, Some(_), Some(_)) => Err(Message::new("package-checker-two-scores")),
            (42, ..) if !counts => Ok(Ruling::Accepted),
            (42, Some(score), None) => match number(score)? {
                points if points > test.points + 1e-9 => Err(too_many(points, test.points)),
                points => Ok(scored(points, test.points)),
            },
            (42, ..) if test.points.is_infinite() => Err(Message::new("package-checker-no-score")),
            (42, None, Some(share)) => match number(share)? {
                share if (0.0..=1.0).contains(&share) => {
                    Ok(scored(share * test.points, test.points))
                }
                share => Err(too_many(share, 1.0)),
            },
            (42, None, None) => Ok(Ruling::Accepted),
            (code, ..) => Err(Message::new("package-checker-exit").with("code", code)),
        }
    }

    fn testlib_ruling(
        &self,
        test: &Test,
        protocol: Protocol,
        run: &RefereeRun,
    ) -> Result<Ruling, Message> {
        let said = |start: &str| run.stderr.lines().rev().find_map(|line| line.strip_prefix(start));
        let group = self.groups.iter().find(|group| group.name == test.group);
        let percent = |share: f64| match self.worth(test) {
            worth if worth > 0.0 && worth.is_finite() => scored(share / 100.0 * worth, worth),
            _ if share >= 100.0 => Ruling::Accepted,
            _ => Ruling::Wrong,
        };
        // `_pc(n)` exits with n, which may look like any other code. The message tells them
        // apart, but only a message that agrees with the code: it may quote the output.
        if let Some((share, _)) =
            run.stderr.strip_prefix("partially correct (").and_then(|rest| rest.split_once(')'))
            && let Ok(share) = share.parse::<i32>()
            && [share, share + 50].contains(&run.exit_code)
        {
            return Ok(percent(f64::from(share.min(100))));
        }
        match (protocol, run.exit_code) {
            (_, 0) => Ok(Ruling::Accepted),
            (_, code) if has_crashed(run) => {
                Err(Message::new("package-checker-exit").with("code", code))
            }
            // ejudge's codes for a wrong output mean nothing else to testlib.
            (Protocol::Testlib, 1 | 2 | 8) | (_, 4 | 5) => Ok(Ruling::Wrong),
            (_, 7) => {
                let text = run.stderr.strip_prefix("points ").or_else(|| said("points "));
                let points = number(text.unwrap_or(run.stderr))?;
                Ok(if self.checker_gives_percent {
                    percent(points.clamp(0.0, 100.0))
                } else if group.is_some_and(|group| group.max_score == 0.0) {
                    // Where there is nothing to earn, a right output may get 0 too.
                    if points > 0.0 { Ruling::Accepted } else { Ruling::Scored(0.0) }
                } else if points <= 0.0 {
                    Ruling::Wrong
                } else if test.points > 0.0 {
                    scored(points.min(test.points), test.points)
                } else {
                    Ruling::Scored(points)
                })
            }
            (_, code) => Err(Message::new("package-checker-exit").with("code", code)),
        }
    }
}

/// Pascal ends a crash with its number, which may be one of testlib's codes too.
fn has_crashed(run: &RefereeRun) -> bool {
    let of_pascal = format!("Runtime error {} at $", run.exit_code);
    run.exit_code == 1 && CRASHES.iter().any(|start| run.stderr.starts_with(start))
        || [run.stderr, run.stdout].iter().any(|text| text.starts_with(&of_pascal))
}

fn scored(points: f64, worth: f64) -> Ruling {
    if is_partial(points, worth) { Ruling::Partial(points) } else { Ruling::Scored(points) }
}

fn too_many(points: f64, most: f64) -> Message {
    let fault = Message::new("package-checker-high-score").with("found", points.to_string());
    fault.with("most", most.to_string())
}

fn number(text: &str) -> Result<f64, Message> {
    let word = text.split_whitespace().next().unwrap_or_default();
    let number = word.parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| Message::new("package-checker-bad-score").quoting("found", word))
}
