//! `kletka run`: runs one program in the sandbox on standard input, outside any problem.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use kletka_judge::{Judge, LoneRun, Verdict};
use kletka_kit::Message;
use kletka_kumir::robot::Walk;
use kletka_problem::{Family, Problem, Snapshot, Trace, draw_walk, read_field, text};
use kletka_render::terminal::{QUIET, harmless, picture, styled};
use kletka_render::{ExplanationView, verdict_name};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::display::{Pictures, Screen, with_status_sign};
use crate::failure::{Failure, Outcome, Status};
use crate::program::Program;
use crate::settings::Settings;
use crate::{input, output};

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
    #[arg(long, value_name = "ID")]
    language: Option<String>,
    #[arg(long, value_name = "FILE.fil")]
    field: Option<PathBuf>,
    #[arg(long)]
    trace: bool,
    #[arg(long)]
    json: bool,
}

/// What `--json` prints.
#[derive(Serialize)]
struct RunJson<'a> {
    verdict: &'static str,
    output: String,
    compile_log: &'a str,
    steps: Option<Vec<StepJson<'a>>>,
    truncated: bool,
    field: Option<FieldJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<ExplanationView>,
}

/// Cells are `[x, y]`, from 0.
#[derive(Serialize)]
struct FieldJson {
    robot: [i32; 2],
    painted: Vec<[i32; 2]>,
}

#[derive(Serialize)]
struct StepJson<'a> {
    line: u32,
    #[serde(serialize_with = "variables_by_name")]
    variables: Snapshot<'a>,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let screen = Screen::new(settings.locale);
    let program = Program::read(&arguments.file)?;
    let languages = settings.languages();
    let language = program.language(&languages, arguments.language.as_deref())?;
    if arguments.trace && !language.can_be_traced() {
        return Err(Failure::bad_call(Message::new("trace-no-language")));
    }
    if arguments.field.is_some() && language.family() != Family::Kumir {
        return Err(Failure::bad_call(Message::new("robot-field-needs-kumir")));
    }
    let field =
        arguments.field.as_ref().map(|path| input::text(path, settings.locale)).transpose()?;
    let field = field.as_deref();
    field.map(read_field).transpose().map_err(Failure::bad_call)?;
    let mut input = input::text(Path::new(input::STDIN_PATH), settings.locale)?.into_bytes();
    text::end_last_line(&mut input);
    let first_language = Some(language.clone());
    let judge =
        Judge::new(kletka_judge::Settings { first_language, ..settings.for_judge(languages) })
            .map_err(Failure::of_judge)?;
    let run = judge
        .run_alone(&language.id, &program.source, &input, field, arguments.trace)
        .map_err(Failure::of_judge)?;
    if !arguments.json {
        print_streams(&run, program.source.text(), screen)?;
        let walk = field.zip(run.walk.as_deref());
        if let Some(drawing) = walk.and_then(|(field, record)| draw_walk(field, None, record)) {
            output::log(&picture(settings.locale, &drawing, screen.width).to_string());
        }
    }
    let (problem, input_text) = (Problem::for_lone_run(), String::from_utf8_lossy(&input));
    let advice = match field {
        // Kumir's own messages name the line, and advice would run the program without its field.
        Some(_) => Ok(None),
        None => {
            judge.advise(&problem, &language.id, &program.source, &input_text, failed_verdict(&run))
        }
    };
    let advice = advice.unwrap_or_else(|error| {
        let notice = Message::new("cli-not-explained").with("reason", error.message());
        output::log(&screen.sentence("", &notice));
        None
    });
    let advice = advice.map(|advice| ExplanationView::new(&advice, screen.locale));
    if arguments.json {
        output::print_json(&RunJson { explanation: advice, ..json(&run, field) })?;
    } else if let Some(advice) = &advice {
        output::log(&screen.explanation(advice, Pictures::default(), program.source.text()));
    }
    if let Some(verdict) = failed_verdict(&run).filter(|_| !arguments.json) {
        output::log(&screen.compile_log(verdict.code(), &run.compile_log));
    }
    let trace_note = run.trace.iter().flat_map(|trace| &trace.note);
    for note in run.notes.iter().chain(trace_note) {
        output::log(&screen.sentence("! ", note));
    }
    Ok(Status::of(failed_verdict(&run).is_none()))
}

fn failed_verdict(run: &LoneRun) -> Option<Verdict> {
    match &run.execution {
        Some(execution) => execution.failure.as_ref().map(|failure| failure.verdict),
        None => Some(Verdict::CompileError),
    }
}

fn field_json(field: &str, record: Option<&str>) -> Option<FieldJson> {
    let field = read_field(field).ok()?.as_drawn();
    let walk = record
        .and_then(|record| Walk::replay(&field, record))
        .unwrap_or_else(|| Walk::start(&field));
    let painted = walk.painted.iter().map(|cell| [cell.x, cell.y]).collect();
    Some(FieldJson { robot: [walk.place.x, walk.place.y], painted })
}

fn json<'a>(run: &'a LoneRun, field: Option<&str>) -> RunJson<'a> {
    let output = run.execution.as_ref().map_or(&[][..], |execution| &execution.output);
    let steps = run.trace.as_ref().map(|trace| {
        trace
            .snapshots()
            .map(|snapshot| StepJson { line: snapshot.step.line, variables: snapshot })
            .collect()
    });
    RunJson {
        verdict: failed_verdict(run).map_or("OK", Verdict::code),
        output: String::from_utf8_lossy(output).into_owned(),
        compile_log: &run.compile_log,
        steps,
        truncated: run.trace.as_ref().is_some_and(|trace| trace.truncated),
        field: field.and_then(|field| field_json(field, run.walk.as_deref())),
        explanation: None,
    }
}

fn variables_by_name<S: Serializer>(snapshot: &Snapshot, out: S) -> Result<S::Ok, S::Error> {
    let mut map = out.serialize_map(Some(snapshot.variables.len()))?;
    for (name, text) in &snapshot.variables {
        map.serialize_entry(name, &**text)?;
    }
    map.end()
}

/// Standard output gets the program's output and nothing else.
fn print_streams(run: &LoneRun, source: &str, screen: Screen) -> Result<(), Failure> {
    if let Some(trace) = &run.trace {
        print_steps(trace, source, screen);
    }
    if let Some(execution) = &run.execution {
        if io::stdout().is_terminal() {
            output::print(&harmless(&String::from_utf8_lossy(&execution.output)))?;
        } else {
            output::print_data(&execution.output)?;
        }
        output::log(&harmless(&String::from_utf8_lossy(&execution.stderr)));
    }
    if let Some(verdict) = failed_verdict(run) {
        let name = format!("{} ({})", verdict_name(screen.locale, verdict.code()), verdict.code());
        output::log(&format!("{}\n", with_status_sign(false, &name)));
    }
    if let Some(failure) = run.execution.as_ref().and_then(|execution| execution.failure.as_ref()) {
        output::log(&screen.sentence("  ", &failure.message));
    }
    Ok(())
}

/// Prints each line that ran, and before it the variables that have changed.
fn print_steps(trace: &Trace, source: &str, screen: Screen) {
    let lines: Vec<&str> = source.lines().collect();
    for step in &trace.steps {
        let changes = step.globals.iter().chain(&step.locals);
        for (name, value) in changes.filter_map(|(name, value)| Some((name, value.as_ref()?))) {
            let change = harmless(&format!("{name} = {value}"));
            output::log(&format!("{:8}{}\n", "", styled(QUIET, &change)));
        }
        if let Some(text) = step.line.checked_sub(1).and_then(|index| lines.get(index as usize)) {
            let start: String = text.trim().chars().take(screen.width).collect();
            output::log(&format!("{:4}  {}\n", step.line, harmless(&start)));
        }
    }
    if trace.truncated {
        let truncation_note = Message::new("trace-cut").with("count", trace.steps.len());
        output::log(&screen.sentence("! ", &truncation_note));
    }
}
