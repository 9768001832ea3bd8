//! `kletka verify`: whether problems have valid tests and solutions that behave as declared.

use kletka_archive::authoring::missing_pictures;
use kletka_judge::{Judge, SolutionResult, Verdict, Verification};
use kletka_kit::Message;
use kletka_package::Package;
use kletka_problem::{Diagnostic, Problem};
use kletka_render::terminal::{Align, QUIET, harmless, indented, styled, table};
use kletka_render::{Score, say};
use serde_json::{Value, json};

use crate::display::{Screen, show_count, verdict, with_status_sign};
use crate::failure::{Failure, Outcome, Status};
use crate::output;
use crate::problem::{self, Found};
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[arg(long)]
    json: bool,
    #[arg(long, requires = "problems")]
    save_seeds: bool,
}

/// What reading one problem and running its programs showed.
struct Findings {
    name: String,
    diagnostics: Vec<Diagnostic>,
    groups: Vec<String>,
    solutions: Vec<SolutionResult>,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let screen = Screen::new(settings.locale);
    let names = match arguments.problems.is_empty() {
        true => problem::slugs(settings)?,
        false => arguments.problems.clone(),
    };
    // Resolve all names first, so that a typo is reported before minutes of judging.
    let mut problems = Vec::new();
    for name in &names {
        if arguments.save_seeds {
            crate::packages::seeds::save(name, settings)?;
        }
        problems.extend(problem::find(name, settings)?);
    }
    let judge = settings.judge()?;
    let mut all = Vec::new();
    for found in problems {
        let findings = Findings::of(found, &judge, screen)?;
        if !arguments.json {
            output::print(&findings.text(screen))?;
        }
        all.push(findings);
    }
    let failed: Vec<&str> = all.iter().filter(|it| !it.has_passed()).map(|it| &*it.name).collect();
    if arguments.json {
        let problems: Vec<Value> = all.iter().map(|findings| findings.json(screen)).collect();
        output::print_json(&json!({ "problems": problems }))?;
    } else if all.len() > 1 {
        let summary = match failed.is_empty() {
            true => Message::new("cli-verify-all-sound"),
            false => Message::new("cli-verify-some-failed").with("names", failed.join(", ")),
        };
        let summary = say(screen.locale, &summary.with("count", all.len()));
        output::print(&format!("{}\n", with_status_sign(failed.is_empty(), &summary)))?;
    }
    Ok(Status::of(failed.is_empty()))
}

impl Findings {
    fn of(found: Found, judge: &Judge, screen: Screen) -> Result<Self, Failure> {
        let Found { problem, package } = found;
        let can_run = package.as_ref().map_or(problem.fault.is_none(), |package| package.can_run);
        let reading_diagnostics =
            |package: Package| package.notices_of_decoding().into_iter().chain(package.diagnostics);
        let diagnostics = package.into_iter().flat_map(reading_diagnostics).collect();
        let name = problem.slug.clone();
        let mut findings = Self { name, diagnostics, groups: Vec::new(), solutions: Vec::new() };
        findings.diagnostics.extend(missing_pictures(&problem, kletka_course::library()));
        findings.diagnostics.extend(problem.fault.clone().map(Diagnostic::error));
        if can_run {
            let Verification { errors, warnings, groups, solutions, .. } =
                verify_with_progress(&problem, judge, screen)?;
            findings.diagnostics.extend(errors.into_iter().chain(warnings));
            (findings.groups, findings.solutions) = (groups, solutions);
        }
        findings.diagnostics.sort_by_key(|diagnostic| diagnostic.severity);
        Ok(findings)
    }

    fn has_passed(&self) -> bool {
        !self.diagnostics.iter().any(Diagnostic::is_error)
    }

    fn json(&self, screen: Screen) -> Value {
        let words = |errors: bool| -> Vec<String> {
            let chosen = self.diagnostics.iter().filter(|it| it.is_error() == errors);
            chosen.map(|diagnostic| say(screen.locale, &diagnostic.to_message())).collect()
        };
        let submission = |solution: &SolutionResult| {
            json!({
                "path": solution.path,
                "verdict": solution.verdict,
                "score": Score(solution.score),
                "as_expected": solution.as_expected,
                "cpu_ms": solution.cpu_ms,
            })
        };
        let submissions: Vec<Value> = self.solutions.iter().map(submission).collect();
        json!({ "name": self.name, "errors": words(true), "warnings": words(false), "submissions": submissions })
    }

    fn text(&self, screen: Screen) -> String {
        let mut text = format!("{}\n", with_status_sign(self.has_passed(), &self.name));
        if !self.solutions.is_empty() {
            text += &indented(&self.table(screen));
        }
        text + &screen.diagnostics(&self.diagnostics) + "\n"
    }

    fn table(&self, screen: Screen) -> String {
        let mut titles = screen.titles([
            Message::new("cli-column-solution"),
            Message::new("cli-column-verdict"),
            Message::new("cli-column-points"),
            Message::new("cli-column-time"),
        ]);
        titles.extend(self.groups.iter().map(|group| styled(QUIET, group)));
        let row = |solution: &SolutionResult| {
            let was_run = solution.verdict != Verdict::Skipped;
            let sign =
                if was_run { with_status_sign(solution.as_expected, "") } else { "-".to_owned() };
            let mut row = vec![format!("{sign} {}", harmless(&solution.path))];
            row.push(verdict(solution.verdict.code()));
            if was_run {
                row.extend([Score(solution.score).to_string(), solution.cpu_ms.to_string()]);
                row.extend(solution.groups.iter().map(|group| verdict(group.verdict.code())));
            }
            row
        };
        let rows: Vec<_> = [titles].into_iter().chain(self.solutions.iter().map(row)).collect();
        table(&rows, &[Align::Left, Align::Left, Align::Right, Align::Right])
    }
}

fn verify_with_progress(
    problem: &Problem,
    judge: &Judge,
    screen: Screen,
) -> Result<Verification, Failure> {
    let bar = screen.progress(&Message::new("cli-verifying").with("name", &problem.slug));
    let result = judge.verify(problem, |progress| show_count(&bar, progress.done, progress.total));
    result.map_err(Failure::of_judge)
}
