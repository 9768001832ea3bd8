//! `kletka check`: whether an output is a right answer, and if not, why.

use std::path::{Path, PathBuf};

use kletka_judge::{Verdict, drawn_counterexample};
use kletka_kit::Message;
use kletka_render::{CounterexampleView, phrase};

use crate::display::{Screen, with_status_sign};
use crate::failure::{Failure, Outcome, Status};
use crate::reference::{Input, Reference};
use crate::settings::Settings;
use crate::{input, output, problem};

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    input: PathBuf,
    output: PathBuf,
}

/// For larger texts only the reason is printed, since an excerpt would probably miss the mistake.
const MAX_SHOWN_BYTES: usize = 2048;

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let locale = settings.locale;
    if [&arguments.input, &arguments.output] == [Path::new(input::STDIN_PATH); 2] {
        return Err(Failure::bad_call(Message::new("cli-both-standard")));
    }
    let mut problem = problem::resolve(&arguments.problem, settings)?;
    // The tolerance for floating-point answers is worked out while the tests are chosen.
    problem::choose_tests(&mut problem, settings)?;
    let reference = Reference::of(&problem, settings)?;
    let text = input::text(&arguments.input, locale)?;
    let actual = input::text(&arguments.output, locale)?;
    let input = Input { path: &arguments.input, text: &text };
    let answer = reference.solve(input)?;
    let Some(reason) = reference.fault(input, &answer, &actual)? else {
        output::print(&format!(
            "{}\n",
            with_status_sign(true, &phrase(locale, "cli-check-right"))
        ))?;
        return Ok(Status::Success);
    };
    let screen = Screen::new(locale);
    let mut shown = format!("{}\n", with_status_sign(false, &phrase(locale, "cli-check-wrong")));
    shown += &screen.sentence("  ", &reason);
    if text.len().max(answer.len()) <= MAX_SHOWN_BYTES {
        let verdict = Verdict::WrongAnswer;
        let found = drawn_counterexample(&problem, verdict, &text, &answer, &actual, reason);
        shown += &screen.comparison(&CounterexampleView::new(&found, locale), (&found).into());
    }
    output::print(&shown)?;
    Ok(Status::Wrong)
}
