//! The result of "Run" for each input.

use askama::Template;
use kletka_archive::{RunCase, RunOutcome};
use kletka_judge::{Verdict, without_crash_report};
use kletka_problem::{Kind, Problem};

use super::pane::{Pane, without_control_chars};
use super::statement::{draw_input, draw_output};
use crate::page::Page;

#[derive(Template)]
#[template(path = "parts/run.html")]
pub struct RunView<'a> {
    pub page: &'a Page,
    pub problem: &'a Problem,
    pub outcome: &'a RunOutcome,
}

impl RunView<'_> {
    fn headline(&self, case: &RunCase) -> String {
        match (case.verdict, &case.expected) {
            (Verdict::Accepted, Some(_)) => self.page.t("web-run-right"),
            (Verdict::Accepted, None) => self.page.t("web-run-finished"),
            (verdict, _) => self.page.verdict(&verdict),
        }
        .to_string()
    }

    fn walked(&self, case: &RunCase) -> Option<super::robot::Walked<'_>> {
        super::robot::walked(self.page, self.problem.robot.as_ref()?, case)
    }

    /// Standard error, and a crash report that went to the output.
    fn remarks(&self, case: &RunCase) -> String {
        format!("{}{}", case.stderr, &case.output[output_without_crash_report(case).len()..])
    }

    /// A crash report is in English, so it stays folded where there is advice.
    fn shows_remarks(&self, case: &RunCase) -> bool {
        matches!(case.verdict, Verdict::Accepted | Verdict::WrongAnswer)
            || self.outcome.advice.is_none()
    }

    /// A wrong output is also drawn, with the cells that the checker reported highlighted.
    fn panes(&self, case: &RunCase) -> Vec<Pane<'_>> {
        let page = self.page;
        let is_drawn = case.verdict == Verdict::WrongAnswer;
        let draw = |text| is_drawn.then(|| draw_output(self.problem, &case.input, text)).flatten();
        let input = is_drawn.then(|| draw_input(self.problem, &case.input)).flatten();
        let mut panes = Vec::new();
        if self.problem.kind == Kind::Code || !case.input.trim().is_empty() {
            panes.push(
                Pane::new(page, page.t("web-input")).text(&case.input).picture(input.as_ref()),
            );
        }
        if let Some(text) = case.expected.as_ref().filter(|_| case.verdict != Verdict::Accepted) {
            let pane = Pane::new(page, page.t("web-expected"));
            panes.push(pane.text(text).picture(draw(text).as_ref()));
        }
        let mut actual = draw(&case.output);
        let board = actual.as_mut().and_then(|picture| picture.boards.first_mut());
        if let Some((board, message)) = board.zip(case.message.as_ref()) {
            board.marks.extend(&message.cells);
        }
        let pane = Pane::new(page, page.t("web-actual"));
        panes.push(pane.text(output_without_crash_report(case)).picture(actual.as_ref()));
        panes
    }
}

/// Free Pascal appends its crash report to the program's output.
fn output_without_crash_report(case: &RunCase) -> &str {
    if case.verdict == Verdict::RuntimeError {
        without_crash_report(&case.output)
    } else {
        &case.output
    }
}
