//! `kletka doctor`: what this machine can judge, and how to mend what it cannot.

use kletka_judge::{Diagnosis, Error, Judge, LanguageStatus, Level};
use kletka_kit::Message;
use kletka_problem::Locale;
use kletka_render::terminal::{harmless, indented, table};
use kletka_render::{phrase, say};
use serde_json::{Value, json};

use crate::display::{Screen, with_status_sign};
use crate::failure::{Failure, Outcome, Status};
use crate::output;
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let screen = Screen::new(settings.locale);
    let bar = screen.progress(&Message::new("cli-doctor-testing"));
    // A missing sandbox is part of the diagnosis, not an error of this command.
    let diagnosis = match Judge::new(settings.for_judge(settings.languages())) {
        Ok(judge) => Ok(judge.diagnose()),
        Err(error @ Error::NoIsolation(_)) => Err(error.message()),
        Err(error) => return Err(Failure::of_judge(error)),
    };
    drop(bar);
    match (&diagnosis, arguments.json) {
        (diagnosis, true) => output::print_json(&json(diagnosis.as_ref(), settings.locale))?,
        (Ok(diagnosis), false) => output::print(&text(diagnosis, screen))?,
        (Err(cause), false) => {
            let finding =
                with_status_sign(false, &phrase(screen.locale, "cli-doctor-no-isolation"));
            output::print(&format!("{finding}\n{}", screen.sentence("  ", cause)))?;
        }
    }
    Ok(Status::of(diagnosis.is_ok_and(|diagnosis| diagnosis.languages.iter().any(works))))
}

fn works(language: &LanguageStatus) -> bool {
    language.version.is_some()
}

fn json(diagnosis: Result<&Diagnosis, &Message>, locale: Locale) -> Value {
    let words = |message: &Message| say(locale, message);
    let language = |language: &LanguageStatus| {
        json!({
            "id": language.id,
            "name": language.name,
            "available": works(language),
            "version": language.version,
            "path": language.path.as_ref().map(|path| path.to_string_lossy()),
            "cause": language.cause.as_ref().map(words),
            "remedy": language.remedy.as_ref().map(words),
        })
    };
    let found = diagnosis.ok();
    let faults = diagnosis.map_or_else(std::slice::from_ref, |found| &found.faults);
    json!({
        "isolation": found.map(|found| found.level.code()),
        "weaknesses": found.iter().flat_map(|found| &found.weaknesses).map(words).collect::<Value>(),
        "workers": found.map_or(0, |found| found.slots),
        "cache": found.map(|found| found.cache_dir.to_string_lossy()),
        "languages": found.iter().flat_map(|found| &found.languages).map(language).collect::<Value>(),
        "errors": faults.iter().map(words).collect::<Value>(),
    })
}

fn text(diagnosis: &Diagnosis, screen: Screen) -> String {
    let level = match diagnosis.level {
        Level::Namespaces => Message::new("cli-doctor-namespaces"),
        Level::Landlock => Message::new("cli-doctor-landlock"),
    };
    let mut text = screen.heading("cli-doctor-isolation");
    text += &screen.sentence(&format!("  {} ", with_status_sign(true, "")), &level);
    text.extend(diagnosis.weaknesses.iter().map(|weakness| screen.sentence("  ! ", weakness)));
    text += &format!("\n{}", screen.heading("cli-doctor-languages"));
    let row = |language: &LanguageStatus| {
        let path = language.path.as_ref().map(|path| path.display().to_string());
        let details = [Some(&language.name), language.version.as_ref(), path.as_ref()];
        let details = details.into_iter().flatten().map(|detail| harmless(detail));
        [with_status_sign(works(language), &language.id)].into_iter().chain(details).collect()
    };
    let rows: Vec<Vec<String>> = diagnosis.languages.iter().map(row).collect();
    for (line, language) in indented(&table(&rows, &[])).lines().zip(&diagnosis.languages) {
        text += &format!("{line}\n");
        text.extend(language.cause.iter().map(|cause| screen.sentence("    ", cause)));
        text.extend(language.remedy.iter().map(|remedy| screen.sentence("    → ", remedy)));
    }
    text.push('\n');
    text.extend(diagnosis.faults.iter().map(|fault| screen.sentence("! ", fault)));
    text += &screen.sentence("", &Message::new("cli-doctor-slots").with("count", diagnosis.slots));
    let cache = diagnosis.cache_dir.display().to_string();
    text + &screen.sentence("", &Message::new("cli-doctor-cache").with("folder", cache))
}
