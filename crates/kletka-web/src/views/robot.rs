//! The Robot's field in a statement, in the result of "Run" and in a counterexample. A field is
//! shown only as a picture: its text means nothing to a pupil.

use kletka_archive::RunCase;
use kletka_judge::{Counterexample, Verdict};
use kletka_problem::{Drawer, Example, Locale, Problem, RobotTask, draw_walk, read_field};
use kletka_render::svg::{self, Zoom};

use super::pane::Pane;
use crate::page::Page;

const MAX_DRAWN_RESULTS: usize = 40;

pub fn example<'a>(page: &'a Page, task: &RobotTask, example: &Example) -> [Pane<'a>; 2] {
    let Example { input, output } = example;
    let start = Pane::new(page, page.t("robot-field"));
    let start = match task.draw_input(input) {
        Some(picture) => start.picture(Some(&picture)),
        None => start.text(input),
    };
    [start, Pane::new(page, page.t("robot-goal")).picture(task.draw_output(input, output).as_ref())]
}

pub fn counterexample<'a>(page: &'a Page, found: &Counterexample) -> [Pane<'a>; 3] {
    let sides = [
        ("robot-field", &found.input_picture),
        ("robot-goal", &found.expected_picture),
        ("robot-walk", &found.actual_picture),
    ];
    let zoom = Zoom::common_to(sides.iter().filter_map(|side| side.1.as_ref()));
    sides.map(|(title, picture)| Pane::new(page, page.t(title)).zoomed(picture.as_ref(), zoom))
}

/// One run of the Robot. `robot-player.js` animates it from `field` and the walk's record.
pub struct Walked<'a> {
    /// The field's text, with each stretchable part at the size at which it is drawn.
    pub field: String,
    pub walk: Pane<'a>,
    pub goal: Option<Pane<'a>>,
}

pub fn walked<'a>(page: &'a Page, task: &RobotTask, case: &RunCase) -> Option<Walked<'a>> {
    let answer = case.expected.as_deref().filter(|_| case.verdict != Verdict::Accepted);
    let walk = draw_walk(&case.input, answer, &case.output)?;
    let goal = answer.and_then(|answer| task.draw_output(&case.input, answer));
    Some(Walked {
        field: read_field(&case.input).ok()?.as_drawn().to_string(),
        walk: Pane::new(page, page.t("robot-walk")).picture(Some(&walk)),
        goal: goal.map(|goal| Pane::new(page, page.t("robot-goal")).picture(Some(&goal))),
    })
}

/// The model solution's result on the first secret tests, as SVG for a teacher to look over.
/// Blocks the thread.
pub fn results(locale: Locale, problem: &Problem) -> Vec<String> {
    let Some(task) = &problem.robot else { return Vec::new() };
    let tests = problem.tests.iter().filter(|test| !test.is_sample()).take(MAX_DRAWN_RESULTS);
    let drawn = tests.filter_map(|test| {
        let data = test.load().ok()?;
        task.draw_output(str::from_utf8(&data.input).ok()?, str::from_utf8(&data.answer).ok()?)
    });
    drawn.map(|picture| svg::inline(locale, &picture)).collect()
}
