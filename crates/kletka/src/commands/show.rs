//! `kletka show`: a statement, with its pictures and examples.

use kletka_kit::Message;
use kletka_problem::{Drawer, Example, Kind, Problem};
use kletka_render::markdown::{self, Context};
use kletka_render::terminal::{Block, HEADING, QUIET, indented, styled, wrapped};
use kletka_render::{phrase, say};

use crate::display::Screen;
use crate::failure::{Outcome, Status};
use crate::settings::Settings;
use crate::{output, problem};

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
}

const MAX_EXAMPLE_LINES: usize = 200;
const MAX_EXAMPLE_CHARS: usize = 1000;

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let (locale, screen) = (settings.locale, Screen::new(settings.locale));
    let mut problem = problem::for_showing(&arguments.problem, settings)?;
    // A built-in problem has its examples written out, so showing it needs no sandbox.
    if !problem.is_built_in() {
        problem::choose_tests(&mut problem, settings)?;
        problem::answer_examples(&mut problem, settings);
    }
    let markdown = kletka_render::statement(&problem.with_values(None), locale).into_owned();
    let examples: Vec<String> =
        problem.examples().iter().map(|it| example(&problem, it, screen)).collect();
    let heading = screen.heading("cli-examples");
    let context =
        Context::new(locale).drawer(problem.drawer.as_deref()).library(kletka_course::library());
    let context = context.samples(&examples).samples_heading(&heading);
    let statement = match (markdown.trim(), problem.statement_pdf.get(locale)) {
        ("", Some(pdf)) => {
            say(locale, &Message::new("cli-statement-is-pdf").with("file", &pdf.path))
        }
        ("", None) => phrase(locale, "cli-no-statement"),
        (text, _) => text.to_owned(),
    };
    let mut text = title_and_limits(&problem, screen) + "\n";
    text += &markdown::terminal(&statement, &context, screen.width);
    if let Some(origin) = problem.attribution.get(locale) {
        text += &format!(
            "\n{}",
            screen.sentence("", &Message::new("cli-origin").with("origin", origin))
        );
    }
    output::print(&text)?;
    Ok(Status::Success)
}

fn title_and_limits(problem: &Problem, screen: Screen) -> String {
    let title = problem.title.get(screen.locale).unwrap_or(&problem.slug);
    let number = problem.number.map(|number| format!("{number}. ")).unwrap_or_default();
    let limits = match problem.time_rule.inferred {
        true => Message::new("cli-limits-inferred"),
        false => Message::new("cli-limits")
            .with("seconds", problem.limits.cpu_time.as_secs_f64().to_string()),
    };
    let limits = limits.with("mib", problem.limits.memory.as_u64() >> 20);
    let files = Message::new("cli-files")
        .with("input", problem.input_file.as_deref().unwrap_or("input.txt"))
        .with("output", problem.output_file.as_deref().unwrap_or("output.txt"));
    let facts = match problem.kind {
        Kind::Answer if problem.has_native_variants() => vec![Message::new("cli-by-hand")],
        Kind::Answer if problem.has_variants() => vec![Message::new("answers-cli-variants")],
        Kind::Answer => vec![Message::new("archive-needs-answer")],
        Kind::Code if problem.robot.is_some() => vec![limits, Message::new("robot-only-kumir")],
        Kind::Code if problem.interactor.is_some() => vec![limits],
        Kind::Code => vec![limits, files],
    };
    let line = |fact| wrapped("", &styled(QUIET, &say(screen.locale, fact)), screen.width);
    format!(
        "{}\n{}",
        styled(HEADING, &(number + title)),
        facts.iter().map(line).collect::<String>()
    )
}

fn example(problem: &Problem, example: &Example, screen: Screen) -> String {
    if let Some(task) = &problem.robot {
        let width = screen.width.saturating_sub(2);
        let sides = [
            (task.draw_input(&example.input), Message::new("robot-field")),
            (task.draw_output(&example.input, &example.output), Message::new("robot-goal")),
        ];
        let blocks = sides.into_iter().filter_map(|(drawing, title)| {
            Some(
                kletka_render::terminal::picture(screen.locale, &drawing?, width)
                    .titled(&screen.words(&title)),
            )
        });
        return indented(&Block::flow(blocks, width).to_string());
    }
    let halves = [
        (&example.input, Message::new("cli-input")),
        (&example.output, Message::new("cli-output")),
    ];
    let blocks = halves.map(|(text, title)| {
        Block::excerpt(text, MAX_EXAMPLE_LINES, MAX_EXAMPLE_CHARS).titled(&screen.words(&title))
    });
    indented(&Block::flow(blocks, screen.width.saturating_sub(2)).to_string())
}
