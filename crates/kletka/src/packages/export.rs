//! `kletka export`: a problem as a package that other judges can use.

use std::cell::OnceCell;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use kletka_archive::authoring::write_export;
use kletka_kit::Message;
use kletka_package::Format;
use kletka_problem::Kind;
use kletka_render::phrase;
use kletka_render::terminal::{WARNING, styled};

use super::staging::Staging;
use crate::display::Screen;
use crate::failure::{Failure, Outcome, Status};
use crate::output;
use crate::problem::{self, Found};
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    dir: PathBuf,
    #[arg(long, value_name = "2025-09|legacy", default_value = Format::Current.code())]
    #[arg(value_parser = PossibleValuesParser::new([Format::Current, Format::Legacy].map(Format::code)))]
    format: String,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let screen = Screen::new(settings.locale);
    let found = find_valid(&arguments.problem, settings)?;
    if found.problem.kind == Kind::Answer {
        return Err(Failure::bad_call(Message::new("package-export-answer")));
    }
    let target = arguments.dir.join(&found.problem.slug);
    let staging = Staging::new(&target)?;
    let bar = screen.progress(&Message::new("cli-exporting").with("name", &found.problem.slug));
    let notes = write(found, arguments.format == Format::Legacy.code(), &staging, settings)?;
    staging.finish()?;
    drop(bar);
    let label = format!("{} ", styled(WARNING, &phrase(screen.locale, "cli-export-note")));
    notes.iter().for_each(|note| output::log(&screen.sentence(&label, note)));
    let done = Message::new("cli-export-done").with("file", target.display().to_string());
    output::print(&format!("{}\n", screen.words(&done)))?;
    Ok(Status::Success)
}

/// Finds exactly one problem, with its package, and fails if the package has errors.
fn find_valid(name: &str, settings: &Settings) -> Result<Found, Failure> {
    match <[Found; 1]>::try_from(problem::find(name, settings)?) {
        Ok([found]) if !found.package.as_ref().is_some_and(|it| it.has_errors()) => Ok(found),
        // `resolve` fails here too, with a message that says what is wrong.
        _ => problem::resolve(name, settings).map(|problem| Found { problem, package: None }),
    }
}

fn write(
    Found { mut problem, mut package }: Found,
    is_legacy: bool,
    staging: &Staging,
    settings: &Settings,
) -> Result<Vec<Message>, Failure> {
    if let Some(package) =
        package.as_ref().filter(|package| package.can_export_by_copying(is_legacy))
    {
        return package.copy_to(&staging.folder()).map_err(Failure::bad_call);
    }
    let generated = tempfile::tempdir()?;
    if problem.needs_preparing() {
        problem::prepare(&settings.judge()?, &mut problem)?;
        let completed = package.map(|package| package.completed(&problem, generated.path()));
        package = completed.transpose().map_err(Failure::bad_call)?;
    }
    // Start the judge lazily: most exports run no programs, and must work where judging does not.
    let judge = OnceCell::new();
    let judge = || judge.get_or_init(|| settings.judge().ok()).as_ref();
    write_export(&problem, package.as_ref(), is_legacy, &judge, &staging.folder())
        .map_err(Failure::bad_call)
}
