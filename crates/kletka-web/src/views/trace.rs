//! A run step by step. The page gets the whole trace as JSON, and its script replays it.

use askama::Template;
use kletka_archive::{Program, RunCase, RunOutcome};
use kletka_judge::Verdict;
use kletka_problem::{Trace, text};
use serde_json::json;

use super::listing::{Listing, highlighted};
use super::pane::without_control_chars;
use super::wrong_value::WrongValue;
use crate::error::Refusal;
use crate::page::Page;

#[derive(Template)]
#[template(path = "parts/trace.html")]
struct TraceView<'a> {
    page: &'a Page,
    trace: &'a Trace,
    case: &'a RunCase,
    listing: Listing<'a>,
    wrong: Option<WrongValue>,
    /// Safe inside a `script` element.
    json: String,
}

impl TraceView<'_> {
    fn ending(&self) -> String {
        match self.case.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => self.page.t("trace-ended"),
            verdict => self.page.t("trace-stopped").with("verdict", self.page.verdict(&verdict)),
        }
        .to_string()
    }
}

/// HTML, which is empty if the run was not traced.
pub async fn render(
    page: &Page,
    program: &Program,
    outcome: &RunOutcome,
) -> Result<String, Refusal> {
    let (Some(trace), Some(index)) = (&outcome.trace, outcome.case_to_trace()) else {
        return Ok(String::new());
    };
    let case = &outcome.cases[index];
    let language = program.language.as_deref().unwrap_or_default();
    let lines = highlighted(page, language, text::decode(&program.source)).await?;
    let (input, output) =
        (without_control_chars(&trace.input), without_control_chars(&trace.output));
    let expected = case.expected.as_ref().filter(|_| case.verdict == Verdict::WrongAnswer);
    let wrong =
        expected.and_then(|expected| WrongValue::first(&output, &without_control_chars(expected)));
    let characters = wrong.as_ref().map(|wrong| &wrong.characters);
    let json = json!({"steps": trace.steps, "input": input, "output": output, "wrong": characters});
    let json = json.to_string().replace('<', "\\u003c");
    let listing = Listing { lines: &lines, remarks: Vec::new() };
    Ok(TraceView { page, trace, case, listing, wrong, json }.render()?)
}
