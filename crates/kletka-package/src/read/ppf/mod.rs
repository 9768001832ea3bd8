//! The Problem Package Format (PPF) of Kattis: legacy, 2025-09, and the drafts that mix the two.

mod config;
mod data;
mod groups;
mod legacy_groups;
mod names;
mod patterns;
mod samples;
mod submissions;
mod time_bounds;

use kletka_kit::Message;
use kletka_problem::{
    Checker, Diagnostic, File, Include, Kind, Problem, Program, Protocol, Referee, ScoreFiles,
    language_of,
};

use super::judge_yaml::JudgeYaml;
use super::{Format, Reading, programs, statement};
use crate::folder::below;
use crate::paths::{self, extension, file_name};
use config::Config;

pub const CONFIG: &str = "problem.yaml";

/// A legacy package needs no `problem.yaml`.
pub fn is_package(folder: &dyn kletka_problem::Folder, directory: &str) -> bool {
    let has_any = |inner: &str| !below(folder.paths(), &format!("{directory}{inner}")).is_empty();
    folder.has(&format!("{directory}{CONFIG}"))
        || ((has_any("data/secret/") || has_any("data/sample/"))
            && ["problem_statement/", "submissions/", "output_validators/"]
                .into_iter()
                .any(has_any))
}

pub fn read(reading: &mut Reading, judge_yaml: &JudgeYaml, problem: &mut Problem) -> Format {
    let config = Config::read(reading, problem);
    let constants = &config.constants;
    for directory in ["statement/", "problem_statement/"] {
        if statement::read(reading, directory, "problem", constants, problem) {
            break;
        }
    }
    statement::read_editorial(reading, constants, problem);
    statement::read_attachments(reading, problem);
    if !below(reading.paths, "static_validator/").is_empty() {
        reading.refuse("static_validator", "static_validator");
    }
    if !judge_yaml.has("checker") {
        read_checker(reading, &config, problem);
    }
    problem.ignores_checker_points =
        config.is_legacy && !config.checker_scores && !judge_yaml.has("checker");
    if config.is_scoring && !config.is_legacy && !config.is_draft {
        problem.score_files = ScoreFiles::Strict;
    }
    read_input_validators(reading, &config, problem);
    read_includes(reading, &config, problem);
    let root = data::read(reading, &config, judge_yaml, problem);
    problem.validator_tests = data::validator_tests(reading, &config, problem);
    let has_old_settings = below(reading.paths, "data/")
        .iter()
        .any(|path| file_name(path) == config::LEGACY_SETTINGS_FILE);
    let is_scored_the_old_way =
        config.is_scoring && (config.is_legacy || (config.is_draft && has_old_settings));
    if is_scored_the_old_way && problem.kind == Kind::Code {
        legacy_groups::read(reading, &config, root, problem);
    } else {
        groups::read(reading, &config, root, problem);
    }
    samples::read(reading, problem);
    submissions::read(reading, &config, config.is_legacy || is_scored_the_old_way, problem);
    if config.is_legacy { Format::Legacy } else { Format::Current }
}

fn program(reading: &mut Reading, config: &Config, path: &str) -> Option<Program> {
    let mut program = programs::load(reading, path)?;
    program.files.iter_mut().for_each(|file| config.fill_in(file));
    Some(program)
}

fn referees(reading: &mut Reading, config: &Config, paths: &[&str]) -> Vec<Referee> {
    let programs = paths.iter().filter_map(|path| program(reading, config, path));
    programs.map(|program| Referee { program, protocol: Protocol::Kattis }).collect()
}

/// The programs in a directory, without the headers and notes that stand beside them.
fn programs_in<'a>(reading: &mut Reading<'a>, directory: &str) -> Vec<&'a str> {
    let mut found = names::children(reading, directory);
    found.retain(|path| !["h", "hpp", "md", "txt"].contains(&extension(path).as_str()));
    found
}

fn read_checker(reading: &mut Reading, config: &Config, problem: &mut Problem) {
    const SINGLE_VALIDATOR_FOLDER: &str = "output_validator/";
    let mut found = programs_in(reading, "output_validators/");
    match programs_in(reading, SINGLE_VALIDATOR_FOLDER)[..] {
        [] => {}
        // The drafts keep the program one level down.
        [inner] if inner.ends_with('/') => found = vec![inner],
        _ => found = vec![SINGLE_VALIDATOR_FOLDER],
    }
    let is_needed = config.is_interactive || config.has_custom_validation;
    if found.is_empty() {
        if is_needed {
            reading.error(CONFIG, Message::new("package-no-validator"));
        }
        return;
    }
    if config.is_legacy && !is_needed {
        let fault = Diagnostic::error(Message::new("package-unused-validator")).in_file(found[0]);
        return reading.note(fault.with_remedy(Message::new("package-set-custom")));
    }
    let mut checkers = referees(reading, config, &found);
    if config.is_interactive {
        if checkers.len() > 1 {
            reading.refuse("output_validators", "interactive with several output_validators");
        }
        problem.interactor = checkers.pop();
    }
    problem.checker = Checker::Programs(checkers);
}

fn read_input_validators(reading: &mut Reading, config: &Config, problem: &mut Problem) {
    let directories = ["input_validators/", "input_format_validators/"];
    let mut found = directories.map(|directory| programs_in(reading, directory)).concat();
    // Input validators decide no verdict, so one that we cannot run gets only a warning.
    for path in found.extract_if(.., |path| !path.ends_with('/') && language_of(path).is_none()) {
        reading.warn(path, Message::new("package-validator-skipped"));
        problem.skips_validators = true;
    }
    problem.input_validators = referees(reading, config, &found);
}

fn read_includes(reading: &mut Reading, config: &Config, problem: &mut Problem) {
    for directory in paths::directories(reading.paths, "include/") {
        let language = Some(file_name(directory)).filter(|&name| name != "default");
        let mut files: Vec<File> = programs::files_in(reading, directory);
        let kept = names::children(reading, directory);
        files.retain(|file| {
            let top = file.name.split('/').next();
            kept.iter().any(|path| Some(file_name(path)) == top)
        });
        files.iter_mut().for_each(|file| config.fill_in(file));
        problem.includes.push(Include { language: language.map(language_id), files });
    }
}

/// Our id for one of the format's language codes.
fn language_id(code: &str) -> String {
    match code {
        "python3" | "python3numpy" => "python",
        "cgmp" => "c",
        "cppgmp" => "cpp",
        "javaalgs4" => "java",
        _ => code,
    }
    .to_owned()
}
