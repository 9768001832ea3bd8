//! `kletka judge`: a verdict for one source file, and then the reason for it.

use std::panic::resume_unwind;
use std::path::PathBuf;
use std::thread;

use kletka_judge::{Judge, Language, Options, Progress, Report, Verdict};
use kletka_kit::Message;
use kletka_problem::{Kind, Problem};
use kletka_render::{ExplanationView, ReportView, has_phrase};

use crate::display::{Pictures, Screen, show_count};
use crate::failure::{Failure, Outcome, Status};
use crate::program::Program;
use crate::settings::Settings;
use crate::{output, problem};

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    file: PathBuf,
    #[arg(long, value_name = "ID")]
    language: Option<String>,
    #[arg(long)]
    all_tests: bool,
    #[arg(long)]
    no_explain: bool,
    #[arg(long, conflicts_with = "no_explain")]
    locate: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let (locale, screen) = (settings.locale, Screen::new(settings.locale));
    // The phrases, the problem and the sandbox each take milliseconds, so they load side by side.
    thread::spawn(move || has_phrase(locale, "cli-compiling"));
    let (problem, started) = thread::scope(|scope| {
        let problem = scope.spawn(|| problem::resolve(&arguments.problem, settings));
        let started = load_program_and_judge(arguments, settings);
        (problem.join().unwrap_or_else(|panic| resume_unwind(panic)), started)
    });
    let mut problem = problem?;
    if problem.kind == Kind::Answer {
        return Err(Failure::bad_call(Message::new("cli-answer-problem")));
    }
    let (program, language, judge) = started?;
    if problem.test_plan.is_some() {
        let _bar = screen.progress(&Message::new("cli-choosing-tests"));
        problem::prepare(&judge, &mut problem)?;
    }
    let options = Options { all_tests: arguments.all_tests };
    let mut report =
        judge_with_progress(&judge, &problem, &language.id, &program, &options, screen)?;
    if !arguments.json {
        output::print(&screen.report(&ReportView::new(&report, locale)))?;
    }
    if !arguments.no_explain {
        let bar = screen.progress(&Message::new("cli-explaining"));
        let explanation =
            judge.explain(&problem, &language.id, &program.source, &report, &|| false);
        drop(bar);
        match explanation {
            Ok(explanation) => report.explanation = explanation,
            Err(error) => {
                let notice = Message::new("cli-not-explained").with("reason", error.message());
                output::log(&screen.sentence("", &notice));
            }
        }
    }
    if arguments.locate && report.verdict != Verdict::CompileError && report.explanation.is_some() {
        let _bar = screen.progress(&Message::new("locate-waiting"));
        let location = judge.locate(&problem, &language.id, &program.source, &report, &|| false);
        report.explanation.get_or_insert_default().location =
            Some(location.map_err(Failure::of_judge)?);
    }
    let view = ReportView::new(&report, locale);
    if arguments.json {
        output::print_json(&view)?;
    } else if let Some(why) = &report.explanation {
        let pictures = why.counterexample.as_ref().map(Pictures::from).unwrap_or_default();
        let why = ExplanationView::new(why, locale);
        output::print(&screen.explanation(&why, pictures, program.source.text()))?;
    }
    if !arguments.json {
        output::print(&screen.compile_log(&view.verdict, &view.compile_log))?;
    }
    Ok(Status::of_verdict(&view.verdict))
}

fn load_program_and_judge(
    arguments: &Arguments,
    settings: &Settings,
) -> Result<(Program, Language, Judge), Failure> {
    let program = Program::read(&arguments.file)?;
    let languages = settings.languages();
    let language = program.language(&languages, arguments.language.as_deref())?;
    let first_language = Some(language.clone());
    let judge =
        Judge::new(kletka_judge::Settings { first_language, ..settings.for_judge(languages) })
            .map_err(Failure::of_judge)?;
    Ok((program, language, judge))
}

fn judge_with_progress(
    judge: &Judge,
    problem: &Problem,
    language: &str,
    program: &Program,
    options: &Options,
    screen: Screen,
) -> Result<Report, Failure> {
    let bar = screen.progress(&Message::new("cli-compiling"));
    let show = |progress| match progress {
        Progress::Compiling => {}
        Progress::Running { tests } => {
            bar.set_message(screen.words(&Message::new("cli-running")));
            show_count(&bar, 0, tests);
        }
        Progress::Test { .. } => bar.inc(1),
    };
    judge.judge(problem, language, &program.source, options, show).map_err(Failure::of_judge)
}
