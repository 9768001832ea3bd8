//! `POST /run`: runs a program that is not being submitted, such as the code in a lesson.
//!
//! The form has `language`, `source` and `input`. With `problem`, a slug, the run has that problem's
//! limits and answers, and with `trace=true` it is recorded step by step. The reply is a page whose
//! element `#run-result` holds the result, so a script can copy it into the calling page.

use std::sync::Arc;

use askama::Template;
use axum::extract::Path;
use kletka_archive::{NewRun, Program, Submission, SubmissionEntry};
use kletka_judge::Verdict;
use kletka_kit::Message;
use kletka_problem::Problem;
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, typed_text};
use crate::page::{Page, html};
use crate::runs::outcome_of;
use crate::views::run::RunView;
use crate::views::trace;

#[derive(Deserialize)]
pub struct RunForm {
    language: String,
    source: String,
    #[serde(default)]
    input: String,
    #[serde(default)]
    problem: String,
    #[serde(default)]
    trace: bool,
}

#[derive(Template)]
#[template(path = "run.html")]
struct RunPage<'a> {
    page: &'a Page,
    /// HTML.
    result: String,
    /// The submission whose counterexample was run.
    submission: Option<SubmissionEntry>,
}

pub async fn send(page: Page, Posted(form): Posted<RunForm>) -> Reply {
    page.person()?;
    let source = typed_text(&form.source);
    let slug = Some(form.problem).filter(|slug| !slug.is_empty());
    let problem = match &slug {
        Some(slug) => page.archive.problem(&page.viewer, slug).await?.problem,
        None => Arc::new(Problem::for_lone_program(
            &form.language,
            source.as_bytes(),
            form.input.as_bytes(),
        )),
    };
    let language = Some(form.language.clone());
    let program = Program { language, filename: None, source: source.clone().into_bytes() };
    let new = NewRun { problem: slug, program, input: Some(form.input), is_traced: form.trace };
    let result = result_of(&page, &problem, new).await?;
    html(&RunPage { page: &page, result, submission: None })
}

/// Runs a submission on its counterexample, step by step. The submission is read as the viewer may
/// see it, so this reaches no input that its page does not show.
pub async fn trace_counterexample(
    page: Page,
    Path(id): Path<String>,
    _: Posted<NoFields>,
) -> Reply {
    page.person()?;
    let (archive, viewer) = (&page.archive, &page.viewer);
    let Submission { entry, report, .. } = archive.submission(viewer, id.parse()?).await?;
    let example = report.and_then(|report| report.explanation?.counterexample);
    let example =
        example.ok_or_else(|| Refusal::invalid(Message::new("trace-no-counterexample")))?;
    let source = archive.source(viewer, entry.id).await?.text.into_bytes();
    let new = NewRun {
        problem: Some(entry.problem_slug.clone()),
        program: Program { language: entry.language.clone(), filename: None, source },
        input: Some(example.input),
        is_traced: true,
    };
    let problem = archive.problem(viewer, &entry.problem_slug).await?.problem;
    let result = result_of(&page, &problem, new).await?;
    html(&RunPage { page: &page, result, submission: Some(entry) })
}

/// Makes a run, and returns its trace, if any, and its result as HTML.
pub async fn result_of(page: &Page, problem: &Problem, new: NewRun) -> Result<String, Refusal> {
    let (program, has_problem) = (new.program.clone(), new.problem.is_some());
    let mut outcome = outcome_of(page, new).await?;
    // Outside a problem, drop the note that the output was not compared with an answer.
    for case in outcome.cases.iter_mut().filter(|case| case.verdict == Verdict::Accepted) {
        case.message.take_if(|_| !has_problem);
    }
    let outcome = &outcome;
    let trace_html = trace::render(page, &program, outcome).await?;
    Ok(trace_html + &RunView { page, problem, outcome }.render()?)
}
