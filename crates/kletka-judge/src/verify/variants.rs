//! Checks a problem for which pupils type an answer instead of sending a program.

use kletka_kit::Message;
use kletka_problem::{CheckError, Diagnostic, Problem};

use crate::check::catch_panic;

const SEEDS: u64 = 200;

pub fn fault(problem: &Problem) -> Option<Diagnostic> {
    if catch_panic(|| problem.variant(0).is_none()) == Ok(true) {
        return problem
            .answers
            .is_empty()
            .then(|| Diagnostic::error(Message::new("judge-verify-no-answer")));
    }
    (0..SEEDS).find_map(|seed| {
        let why = catch_panic(|| check_variant(problem, seed)).flatten().err()?;
        Some(Diagnostic::error(
            Message::new("judge-verify-variant").with("seed", seed).with("reason", why),
        ))
    })
}

fn check_variant(problem: &Problem, seed: u64) -> Result<(), Message> {
    let variant = problem.variant(seed).ok_or_else(|| Message::new("judge-verify-no-answer"))?;
    if let Err(CheckError::BadInput(why) | CheckError::WrongOutput(why)) =
        variant.check(&variant.answer()?)
    {
        return Err(Message::new("judge-verify-answer-rejected").with("reason", why));
    }
    match variant.check("") {
        Ok(()) => Err(Message::new("judge-verify-empty-accepted")),
        Err(_) => Ok(()),
    }
}
