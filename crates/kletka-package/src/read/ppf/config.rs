//! Reads `problem.yaml`, the main settings file of the Problem Package Format.

use std::collections::BTreeMap;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_kit::Message;
use kletka_problem::{Diagnostic, File, Problem, StatedLimits, TimeRule, language_of};
use serde_json::Value;

use super::{CONFIG, language_id};
use crate::folder::below;
use crate::read::judge_yaml::{MAX_MEMORY_MIB, MAX_SECONDS, MIN_SECONDS, localized};
use crate::read::yaml::{self, Yaml};
use crate::read::{Reading, statement};

pub const LEGACY_SETTINGS_FILE: &str = "testdata.yaml";

const KEYS: &str = "problem_format_version type name uuid version credits author source \
    source_url license rights_owner embargo_until limits keywords languages allow_file_writing \
    constants validation validator_flags grading scoring";
const LIMIT_KEYS: &str = "time_limit time_resolution time_multipliers time_multiplier \
    time_safety_margin memory output code compilation_time compilation_memory validation_time \
    validation_memory validation_output validation_passes";

/// The time limit for timing the accepted solutions when the real limit has to be inferred.
const TIME_LIMIT_WHILE_INFERRING: Duration = Duration::from_secs(30);
const MAX_CONSTANT_BYTES: usize = 256;

#[derive(Default)]
pub struct Config {
    pub is_legacy: bool,
    pub is_draft: bool,
    pub is_scoring: bool,
    pub is_interactive: bool,
    pub has_custom_validation: bool,
    /// The legacy `validation: custom score`.
    pub checker_scores: bool,
    pub validator_flags: Vec<String>,
    pub constants: BTreeMap<String, String>,
    /// The oldest packages keep here, for all groups at once, the settings now in `testdata.yaml`.
    pub grading: Yaml,
}

impl Config {
    pub fn read(reading: &mut Reading, problem: &mut Problem) -> Self {
        let yaml = Yaml::read(reading, CONFIG);
        yaml.expect_keys(reading, KEYS);
        let mut config = Self::default();
        match yaml.text(reading, "problem_format_version").as_deref() {
            None | Some("legacy" | "legacy-icpc") => config.is_legacy = true,
            Some("2023-07-draft" | "2023-07") => config.is_draft = true,
            Some("2025-09" | "2025-09-draft") => {}
            Some(other) => {
                let feature = format!("problem_format_version: {other}");
                yaml.refuse(reading, "problem_format_version", &feature);
            }
        }
        config.read_kind(reading, &yaml);
        if !reading.has(CONFIG) {
            config.guess_kind(reading);
        }
        config.validator_flags = yaml.words(reading, "validator_flags").unwrap_or_default();
        config.grading = yaml.section(reading, "grading");
        config.read_constants(reading, &yaml);
        config.read_limits(reading, &yaml, problem);
        problem.title = yaml.get_as(reading, "name", localized).unwrap_or_default();
        problem.uuid = yaml.text(reading, "uuid");
        problem.tags = yaml.words(reading, "keywords").unwrap_or_default();
        if let Some(source) = yaml.get("source").and_then(source_name) {
            problem.attribution = localized(&source.into()).unwrap_or_default();
        }
        let languages = yaml.words(reading, "languages").unwrap_or_default();
        if languages != ["all"] {
            problem.languages = languages.iter().map(|code| language_id(code)).collect();
            if problem.languages.iter().any(|id| id == "python") {
                problem.languages.push("pypy".to_owned());
            }
        }
        config
    }

    fn read_kind(&mut self, reading: &mut Reading, yaml: &Yaml) {
        for key in ["type", "validation"] {
            for word in yaml.words(reading, key).unwrap_or_default() {
                match (key, word.as_str()) {
                    ("type", "pass-fail") | ("validation", "default") => {}
                    ("type", "scoring") => self.is_scoring = true,
                    ("validation", "custom") => self.has_custom_validation = true,
                    ("validation", "score") => self.checker_scores = true,
                    (_, "interactive") => self.is_interactive = true,
                    (_, "multi-pass" | "submit-answer") => yaml.refuse(reading, key, &word),
                    _ => reading.note(yaml.at(key, Diagnostic::error(yaml::bad_value(key, &word)))),
                }
            }
        }
        for key in ["grading", "scoring"] {
            let section = yaml.section(reading, key);
            if section.choice(reading, "objective", &["min", "max"]) == Some("min") {
                section.refuse(reading, "objective", "objective: min");
            }
        }
    }

    /// Some contests are published without `problem.yaml`, so infer its settings from other files.
    fn guess_kind(&mut self, reading: &mut Reading) {
        let paths = reading.paths;
        let mut file_contains =
            |path: &str, word: &str| reading.text(path).is_some_and(|it| it.contains(word));
        let mut settings =
            below(paths, "data/").iter().filter(|path| path.ends_with(LEGACY_SETTINGS_FILE));
        self.is_scoring = settings
            .any(|path| file_contains(path, "accept_score") || file_contains(path, "range"));
        let validator = below(paths, "output_validators/");
        // Skip headers: the usual one defines a function for scores even if nothing calls it.
        let mut sources = validator.iter().filter(|path| language_of(path).is_some());
        self.checker_scores = self.is_scoring
            && sources.any(|path| {
                file_contains(path, "score.txt") || file_contains(path, "accept_with_score")
            });
        self.has_custom_validation = !validator.is_empty();
        self.is_interactive = self.has_custom_validation
            && below(paths, "data/sample/").iter().any(|path| path.ends_with(".interaction"));
        let words = [
            (true, if self.is_scoring { "type: scoring," } else { "type: pass-fail," }),
            (true, if validator.is_empty() { "validation: default" } else { "validation: custom" }),
            (self.is_interactive, "interactive"),
            (self.checker_scores, "score"),
        ];
        let words: Vec<&str> =
            words.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect();
        reading
            .warn(CONFIG, Message::new("package-guessed-config").with("settings", words.join(" ")));
    }

    fn read_constants(&mut self, reading: &mut Reading, yaml: &Yaml) {
        let constants = yaml.section(reading, "constants");
        for (name, value) in &constants.map {
            let variants = match value {
                Value::Object(variants) => variants.clone(),
                _ => [("value".to_owned(), value.clone())].into_iter().collect(),
            };
            for (variant, value) in variants {
                let Some(text) =
                    yaml::scalar(&value).filter(|text| text.len() <= MAX_CONSTANT_BYTES)
                else {
                    let fault = yaml::bad_value(name, &value.to_string());
                    reading.note(yaml.at(name, Diagnostic::error(fault)));
                    continue;
                };
                if variant == "value" {
                    self.constants.insert(name.clone(), text.clone());
                }
                self.constants.insert(format!("{name}.{variant}"), text);
            }
        }
    }

    fn read_limits(&self, reading: &mut Reading, yaml: &Yaml, problem: &mut Problem) {
        let limits = yaml.section(reading, "limits");
        limits.expect_keys(reading, LIMIT_KEYS);
        let mut mib = |key: &str, default: u64, most: f64| {
            ByteSize::mib(
                limits.number_in(reading, key, 1.0, most).map_or(default, |mib| mib as u64),
            )
        };
        problem.limits.memory =
            mib("memory", if self.is_legacy { 1024 } else { 2048 }, MAX_MEMORY_MIB);
        problem.limits.output = mib("output", 8, 1024.0);

        problem.stated_limits = stated_limits(reading, &limits);

        let mut rule = TimeRule::default();
        let (margins, keys) = if self.is_legacy {
            (rule.accepted_margin, rule.too_slow_margin) = (5.0, 2.0);
            (limits.clone(), ["time_multiplier", "time_safety_margin"])
        } else {
            (limits.section(reading, "time_multipliers"), ["ac_to_time_limit", "time_limit_to_tle"])
        };
        for (key, margin) in
            keys.into_iter().zip([&mut rule.accepted_margin, &mut rule.too_slow_margin])
        {
            *margin = margins.number_in(reading, key, 1.0, 1000.0).unwrap_or(*margin);
        }
        let mut seconds = |key| {
            limits.number_in(reading, key, MIN_SECONDS, MAX_SECONDS).map(Duration::from_secs_f64)
        };
        rule.resolution = seconds("time_resolution").unwrap_or(rule.resolution);
        let stated = seconds("time_limit").or_else(|| time_limit_from_other_files(reading));
        rule.inferred = stated.is_none();
        problem.limits.cpu_time = stated.unwrap_or(TIME_LIMIT_WHILE_INFERRING);
        problem.time_rule = rule;
    }

    /// Puts the constants into a program's source.
    pub fn fill_in(&self, file: &mut File) {
        if let Ok(text) = str::from_utf8(&file.bytes)
            && !self.constants.is_empty()
        {
            file.bytes = statement::substitute(text, &self.constants).into_bytes().into();
        }
    }
}

fn stated_limits(reading: &mut Reading, limits: &Yaml) -> StatedLimits {
    // The bound only keeps later arithmetic in range.
    let mut number = |key| limits.number_in(reading, key, MIN_SECONDS, 1e6);
    let mib = |mib: f64| ByteSize::mib(mib.ceil() as u64);
    StatedLimits {
        source_size: number("code").map(|kib| ByteSize::b((kib * 1024.0) as u64)),
        compiler_time: number("compilation_time").map(Duration::from_secs_f64),
        compiler_memory: number("compilation_memory").map(mib),
        checker_time: number("validation_time").map(Duration::from_secs_f64),
        checker_memory: number("validation_memory").map(mib),
        checker_output: number("validation_output").map(mib),
    }
}

/// DOMjudge and BAPCtools keep a legacy package's limit in a file of their own.
fn time_limit_from_other_files(reading: &mut Reading) -> Option<Duration> {
    let (path, text) = match reading.text(".timelimit") {
        Some(text) => (".timelimit", text),
        None => {
            let settings = reading.text("domjudge-problem.ini")?;
            let line = settings.lines().find_map(|line| line.trim().strip_prefix("timelimit"))?;
            ("domjudge-problem.ini", line.replace(['=', '\'', '"'], ""))
        }
    };
    let seconds = text.trim().parse().ok().filter(|s| (MIN_SECONDS..=MAX_SECONDS).contains(s));
    if seconds.is_none() {
        let fault: Message = yaml::bad_value("timelimit", text.trim());
        reading.error(path, fault);
    }
    seconds.map(Duration::from_secs_f64)
}

fn source_name(source: &Value) -> Option<String> {
    match source {
        Value::Array(sources) => {
            Some(sources.iter().filter_map(source_name).collect::<Vec<_>>().join("; "))
        }
        Value::Object(source) => yaml::scalar(source.get("name")?),
        _ => yaml::scalar(source),
    }
}
