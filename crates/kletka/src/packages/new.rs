//! `kletka new`: creates a small working package for an author to start from.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use kletka_kit::Message;
use kletka_package::uuid_from;
use kletka_problem::Locale;
use kletka_render::phrase;

use super::staging::Staging;
use crate::display::Screen;
use crate::failure::{Outcome, Status};
use crate::output;
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Arguments {
    dir: PathBuf,
}

/// The files that are the same in every language.
const COMMON_FILES: [(&str, &str); 11] = [
    ("data/sample/1.in", "2 3\n1 2 3\n4 5 6\n"),
    ("data/sample/1.ans", "6\n"),
    ("data/secret/01-one-cell.in", "1 1\n7\n"),
    ("data/secret/01-one-cell.ans", "7\n"),
    ("data/secret/02-negative.in", "2 2\n-5 -3\n-4 -1000\n"),
    ("data/secret/02-negative.ans", "-3\n"),
    ("data/secret/03-column.in", "3 1\n0\n1000\n-2\n"),
    ("data/secret/03-column.ans", "1000\n"),
    ("input_validators/validate.py", include_str!("template/validate.py")),
    ("submissions/accepted/solution.py", include_str!("template/solution.py")),
    ("submissions/wrong_answer/from_zero.py", include_str!("template/from_zero.py")),
];

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let staging = Staging::new(&arguments.dir)?;
    let common = COMMON_FILES.map(|(path, text)| (path.to_owned(), text.to_owned()));
    for (path, text) in common.into_iter().chain(localised_files(settings.locale, &staging)) {
        let path = staging.folder().join(path);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(path, text)?;
    }
    staging.finish()?;
    // The message suggests commands, which would take a path without a slash for a slug.
    let path = arguments.dir.display().to_string();
    let path = if path.contains('/') || path == "." { path } else { format!("./{path}") };
    let done = Message::new("cli-new-done").with("file", path);
    output::print(&format!("{}\n", Screen::new(settings.locale).words(&done)))?;
    Ok(Status::Success)
}

fn localised_files(locale: Locale, staging: &Staging) -> [(String, String); 3] {
    let (statement, judge_yaml) = match locale {
        Locale::Ru => {
            (include_str!("template/statement.ru.md"), include_str!("template/judge.ru.yaml"))
        }
        Locale::En => {
            (include_str!("template/statement.en.md"), include_str!("template/judge.en.yaml"))
        }
    };
    // The staging folder's random name makes the UUID unique.
    let uuid = uuid_from(&format!("{:?} {:?}", staging.folder(), SystemTime::now()));
    let (code, title) = (locale.code(), phrase(locale, "cli-new-title"));
    let problem_yaml = format!(
        "problem_format_version: 2025-09\nuuid: {uuid}\nname:\n  {code}: {title}\n\
         limits:\n  time_limit: 2\n  memory: 256\n"
    );
    [
        ("problem.yaml".to_owned(), problem_yaml),
        ("judge.yaml".to_owned(), judge_yaml.to_owned()),
        (format!("statement/problem.{code}.md"), statement.to_owned()),
    ]
}
