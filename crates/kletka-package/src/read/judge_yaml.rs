//! `judge.yaml`: settings that a package's own format cannot express, and a teacher's overrides.

use std::collections::BTreeMap;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_kit::Message;
use kletka_problem::text::Encoding;
use kletka_problem::{
    Checker, Diagnostic, Kind, Localized, Problem, Protocol, Referee, Seeds, Stock, TestEncoding,
};
use serde::Deserialize;
use serde_json::Value;

use super::mistakes::StatedMistake;
pub use super::value_examples::FILE;
use super::yaml::{self, Yaml};
use super::{Edition, Format, Reading, inline_tests, programs, quantity, statement, yaml_repair};
use crate::paths::is_plain_name;

const KEYS: &str = "kind number rating tags aliases origin title time_limit memory_limit \
    input_file output_file checker checker_protocol checker_args checker_gives_percent interactor \
    solution generator answers samples groups encoding explain variant_size tests_sha256 mistakes \
    needs_all_tests input generate_tests examples extra_tests seeds parts data_file data_from_line uuid \
    exam_points";

pub const MIN_SECONDS: f64 = 0.01;
pub const MAX_SECONDS: f64 = 600.0;
pub const MAX_MEMORY_MIB: f64 = 65536.0;

pub struct JudgeYaml {
    /// The file's top-level mapping.
    pub root: Yaml,
    pub inline_tests: inline_tests::Lists,
    exact: Exact,
}

/// The keys whose text must be kept as it was written, or that have a type of their own.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Exact {
    kind: Kind,
    number: Option<u32>,
    rating: Option<u32>,
    tags: Vec<String>,
    aliases: Vec<String>,
    answers: Vec<String>,
    seeds: Option<Seeds>,
    variant_size: Option<i32>,
    tests_sha256: Option<String>,
    mistakes: BTreeMap<String, StatedMistake>,
}

impl JudgeYaml {
    pub fn read(reading: &mut Reading) -> Self {
        let edition = reading.edition;
        let yaml = Yaml::read_with(reading, FILE, |source| mended(source, edition));
        let source = reading.text(FILE).unwrap_or_default();
        for (line, comment) in yaml_repair::comments_after_texts(&source) {
            let warning = Message::new("package-comment-in-text").quoting("comment", comment);
            reading.note(Diagnostic::warning(warning).in_file(FILE).at_line(line));
        }
        // No other tool adds keys to this file, so an unknown key is a typo that may
        // affect judging.
        for key in yaml.map.keys().filter(|&key| !KEYS.split(' ').any(|known| known == key)) {
            let unknown = Message::new("package-unknown-key").quoting("key", key);
            let known = Message::new("package-known-keys").with("keys", KEYS.replace(' ', ", "));
            reading.note(yaml.at(key, Diagnostic::error(unknown).with_remedy(known)));
        }
        let inline_tests = inline_tests::Lists::read(reading, &yaml);
        Self { exact: yaml.exact(reading).unwrap_or_default(), inline_tests, root: yaml }
    }

    pub fn has(&self, key: &str) -> bool {
        self.root.get(key).is_some()
    }

    pub fn seeds(&self) -> Option<&Seeds> {
        self.exact.seeds.as_ref()
    }

    /// The encoding of the tests, if it is stated.
    pub fn encoding(&self, reading: &mut Reading) -> Option<&'static Encoding> {
        let known = |value: &Value| TestEncoding::named(&yaml::scalar(value)?);
        self.root.get_as(reading, "encoding", known)
    }

    /// Applies the settings that the format's reader needs, before it runs.
    pub fn apply_first(&self, problem: &mut Problem) {
        problem.kind = self.exact.kind;
        problem.number = self.exact.number;
        problem.rating = self.exact.rating;
        problem.aliases.clone_from(&self.exact.aliases);
        problem.answers.clone_from(&self.exact.answers);
        problem.variant_size = self.exact.variant_size;
        problem.tests_sha256.clone_from(&self.exact.tests_sha256);
    }

    /// Applies the settings that override the format's own, after its reader has run.
    pub fn apply_last(&self, reading: &mut Reading, format: Format, problem: &mut Problem) {
        let yaml = &self.root;
        if !self.exact.tags.is_empty() {
            problem.tags.clone_from(&self.exact.tags);
        }
        for (key, field) in [("title", &mut problem.title), ("origin", &mut problem.attribution)] {
            if let Some(text) = yaml.get_as(reading, key, localized) {
                *field = text;
            }
        }
        if let Some(seconds) = yaml.get_as(reading, "time_limit", seconds) {
            problem.limits.cpu_time = Duration::from_secs_f64(seconds);
            problem.time_rule.inferred = false;
        }
        if let Some(mib) = yaml.get_as(reading, "memory_limit", mebibytes) {
            problem.limits.memory = ByteSize::mib(mib as u64);
        }
        let files =
            [("input_file", &mut problem.input_file), ("output_file", &mut problem.output_file)];
        for (key, field) in files {
            let name = |value: &Value| yaml::scalar(value).filter(|name| is_plain_name(name));
            *field = yaml.get_as(reading, key, name).or(field.take());
        }
        problem.explain = yaml.get_as(reading, "explain", yaml::flag).unwrap_or(true);
        for key in ["samples", "groups"].into_iter().filter(|key| self.has(key)) {
            if !matches!(format, Format::Plain | Format::Pcms) {
                let fault = Message::new("package-plain-key").with("key", key);
                reading.note(yaml.at(key, Diagnostic::error(fault)));
            }
        }
        self.apply_programs(reading, problem);
        problem.uuid = yaml.text(reading, "uuid").or(problem.uuid.take());
        for (key, mistake) in &self.exact.mistakes {
            mistake.apply(key, reading, yaml, problem);
        }
    }

    fn apply_programs(&self, reading: &mut Reading, problem: &mut Problem) {
        let yaml = &self.root;
        let protocol = yaml.choice(reading, "checker_protocol", &["testlib", "ejudge", "kattis"]);
        let protocol = protocol.map(|name| match name {
            "kattis" => Protocol::Kattis,
            "ejudge" => Protocol::Ejudge,
            _ => Protocol::Testlib,
        });
        let referee = |reading: &mut Reading, path: &str| {
            let referee = programs::testlib_referee(reading, path)?;
            Some(Referee { protocol: protocol.unwrap_or(referee.protocol), ..referee })
        };
        if let Some(name) = yaml.text(reading, "checker") {
            problem.checker = match Stock::named(&name).filter(|_| !reading.has(&name)) {
                Some(stock) => Checker::Stock(stock),
                None if name == "default" => Checker::Default,
                None if name == "none" && self.has("interactor") => Checker::Programs(Vec::new()),
                None => Checker::Programs(referee(reading, &name).into_iter().collect()),
            };
        } else if let (Checker::Programs(checkers), Some(protocol)) =
            (&mut problem.checker, protocol)
        {
            checkers.iter_mut().for_each(|checker| checker.protocol = protocol);
        }
        if let Some(is_percent) = yaml.get_as(reading, "checker_gives_percent", yaml::flag) {
            problem.checker_gives_percent = is_percent;
        }
        if let Some(is_needed) = yaml.get_as(reading, "needs_all_tests", yaml::flag) {
            problem.needs_all_tests = is_needed;
        }
        if let Some(args) = yaml.words(reading, "checker_args") {
            problem.tests.iter_mut().for_each(|test| test.checker_args.clone_from(&args));
            problem.checker_args = args;
        }
        if let Some(path) = yaml.text(reading, "interactor") {
            problem.interactor = referee(reading, &path);
        }
        if let Some(path) = yaml.text(reading, "generator") {
            problem.generator =
                programs::load(reading, &path).map(kletka_problem::Generator::Program);
        }
        if let Some(path) = yaml.text(reading, "solution") {
            programs::set_model(reading, &path, problem);
        }
    }
}

/// The file's text as it is given to the YAML parser.
pub fn mended(source: &str, edition: Edition) -> String {
    if edition >= Edition::Second { yaml_repair::mend(source) } else { source.to_owned() }
}

fn seconds(value: &Value) -> Option<f64> {
    let seconds = quantity::seconds(&yaml::scalar(value)?, 1.0)?;
    (MIN_SECONDS..=MAX_SECONDS).contains(&seconds).then_some(seconds)
}

fn mebibytes(value: &Value) -> Option<f64> {
    let mebibytes = quantity::bytes(&yaml::scalar(value)?, quantity::MIB)? / quantity::MIB;
    (1.0..=MAX_MEMORY_MIB).contains(&mebibytes).then_some(mebibytes)
}

/// One text, or one for each language.
pub fn localized(value: &Value) -> Option<Localized<String>> {
    match value {
        Value::Object(texts) => {
            let texts =
                texts.iter().map(|(language, text)| Some((language.clone(), yaml::scalar(text)?)));
            Some(statement::by_language(texts.collect::<Option<Vec<_>>>()?))
        }
        _ => {
            let text = yaml::scalar(value)?;
            Some(statement::by_language([(statement::language_of_text(&text).to_owned(), text)]))
        }
    }
}
