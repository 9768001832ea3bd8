//! Writing a problem as a package in the Problem Package Format that needs no Kletka.
//!
//! Settings that the format cannot express go into `judge.yaml`, which other systems
//! ignore. If they would judge the problem differently without a setting, the export
//! fails and names the feature.

mod copy;
mod data;
mod font;
mod png;
mod programs;
mod solutions;
mod statement;
mod tex;

use std::path::Path;

use kletka_kit::{Message, Picture};
use kletka_problem::{Kind, Locale, Localized, Problem, Solution, Standing};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use crate::read::top_level;
use crate::writer::Writer;
use crate::{Format, Package};

/// A problem to export, with the services that the export needs from the judge and the renderer.
pub struct Export<'a> {
    /// Must have no pending tests and no time limit left to infer.
    pub problem: &'a Problem,
    /// Where the problem was read from.
    pub package: Option<&'a Package>,
    /// True for the legacy format, false for 2025-09.
    pub is_legacy: bool,
    /// The names and texts of the files that the judge builds Pascal checkers with.
    pub pascal_support: &'a [(&'a str, &'a str)],
    pub svg: &'a dyn Fn(Locale, &Picture) -> String,
    /// Puts a message into words.
    pub say: &'a dyn Fn(Locale, &Message) -> String,
    /// Judges an example solution. The legacy format sorts solutions into folders by verdict, and a
    /// package does not always state the verdict.
    pub try_solution: &'a dyn Fn(&Solution) -> Option<Standing>,
    pub is_turbo_pascal: &'a dyn Fn(&Solution) -> bool,
}

/// The state of an export in progress.
struct Exporter<'a> {
    export: &'a Export<'a>,
    problem: &'a Problem,
    writer: Writer,
    /// `problem.yaml`.
    config: Map<String, Value>,
    /// `judge.yaml`.
    judge_yaml: Map<String, Value>,
    notes: Vec<Message>,
}

impl Export<'_> {
    /// Writes the package into an empty directory. Returns notes for the user about the result.
    pub fn write(&self, directory: &Path) -> Result<Vec<Message>, Message> {
        if self.problem.kind == Kind::Answer {
            return Err(Message::new("package-export-answer"));
        }
        if let Some(package) =
            self.package.filter(|package| package.can_export_by_copying(self.is_legacy))
        {
            return package.copy_to(directory);
        }
        let (config, judge_yaml) = Default::default();
        let (writer, notes) = (Writer::new(directory), notes_on(self.problem, self.is_legacy));
        let mut job =
            Exporter { export: self, problem: self.problem, writer, config, judge_yaml, notes };
        job.set_metadata_and_limits()?;
        job.copy_credits();
        let checker_args = job.programs()?;
        let is_scoring = job.data(&checker_args)?;
        job.set_in_judge_yaml(
            "needs_all_tests",
            (is_scoring && self.problem.needs_all_tests).then_some(true),
        );
        job.solutions(is_scoring)?;
        job.statement()?;
        job.writer.yaml("problem.yaml", &job.config)?;
        job.writer.yaml("judge.yaml", &job.judge_yaml)?;
        Ok(job.notes)
    }
}

impl Exporter<'_> {
    fn is_legacy(&self) -> bool {
        self.export.is_legacy
    }

    /// The error that the format cannot express a feature. `what` is the message code naming it.
    fn cannot_express(&self, what: &str) -> Message {
        let format = if self.is_legacy() { Format::Legacy } else { Format::Current };
        Message::new("package-export-cannot")
            .with("format", format.code())
            .with("what", Message::new(what))
    }

    /// Sets a key in `problem.yaml`.
    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.config.insert(key.to_owned(), value.into());
    }

    /// Sets a key in `judge.yaml`, unless the value is null or empty.
    fn set_in_judge_yaml(&mut self, key: &str, value: impl Into<Value>) {
        let value = value.into();
        if ![json!(null), json!([]), json!({})].contains(&value) {
            self.judge_yaml.insert(key.to_owned(), value);
        }
    }

    fn set_metadata_and_limits(&mut self) -> Result<(), Message> {
        let problem = self.problem;
        let (limits, rule) = (&problem.limits, &problem.time_rule);
        let mut limit_keys = json!({ "memory": limits.memory.0.div_ceil(1 << 20), "output": limits.output.0.div_ceil(1 << 20) });
        self.set_in_judge_yaml(
            "encoding",
            problem.test_encoding.stated().map(|encoding| encoding.name()),
        );
        let other_limits = &problem.stated_limits;
        for (key, value) in [
            ("code", other_limits.source_size.map(|size| size.0.div_ceil(1 << 10))),
            ("compilation_time", other_limits.compiler_time.map(|time| time.as_secs().max(1))),
            ("compilation_memory", other_limits.compiler_memory.map(|size| size.0 >> 20)),
            ("validation_time", other_limits.checker_time.map(|time| time.as_secs().max(1))),
            ("validation_memory", other_limits.checker_memory.map(|size| size.0 >> 20)),
            ("validation_output", other_limits.checker_output.map(|size| size.0 >> 20)),
        ] {
            if let Some(value) = value {
                limit_keys[key] = json!(value);
            }
        }
        let seconds = number(limits.cpu_time.as_secs_f64());
        if self.is_legacy() {
            // The legacy `name` is the English title, and requires an English statement.
            if statement::locales(problem).contains(&Locale::En) {
                self.set("name", problem.title.text(Locale::En));
            }
            // The format infers the limit, but DOMjudge and BAPCtools read this.
            self.writer.file(".timelimit", format!("{seconds}\n"))?;
            limit_keys["time_multiplier"] = number(rule.accepted_margin);
            limit_keys["time_safety_margin"] = number(rule.too_slow_margin);
            self.set_in_judge_yaml("time_limit", seconds);
        } else {
            self.set("problem_format_version", "2025-09");
            let title = |locale| Some(problem.title.text(locale).to_owned());
            let names = Localized::from_fn(|l| {
                statement::locales(problem).contains(&l).then(|| title(l)).flatten()
            });
            self.set("name", by_language(&names));
            limit_keys["time_limit"] = seconds.clone();
            if limits.cpu_time.subsec_nanos() != 0 {
                limit_keys["time_resolution"] = seconds;
            }
        }
        let seed = format!("{} {}", problem.slug, problem.title.text(Locale::En));
        self.set("uuid", problem.uuid.clone().unwrap_or_else(|| uuid_from(&seed)));
        if let Some(origin) = problem.attribution.get(Locale::En) {
            self.set("source", origin.as_str());
        }
        self.set("limits", limit_keys);
        if !problem.languages.is_empty() && !self.is_legacy() {
            let ids = problem.languages.iter().filter(|&id| id != "pypy");
            self.set("languages", ids.map(|id| language_code(id)).collect::<Vec<_>>());
        }
        self.set_in_judge_yaml("title", by_language(&problem.title));
        self.set_in_judge_yaml("rating", problem.rating);
        self.set_in_judge_yaml("tags", problem.tags.clone());
        self.set_in_judge_yaml("aliases", problem.aliases.clone());
        self.set_in_judge_yaml("origin", by_language(&problem.attribution));
        self.set_in_judge_yaml("input_file", problem.input_file.clone());
        self.set_in_judge_yaml("output_file", problem.output_file.clone());
        self.set_in_judge_yaml("explain", (!problem.explain).then_some(false));
        Ok(())
    }

    /// Copies the authors and the licence from the original package: [`Problem`] does
    /// not hold them.
    fn copy_credits(&mut self) {
        let Some(package) = self.export.package else { return };
        let old = top_level(&*package.folder, "problem.yaml");
        for key in ["license", "rights_owner"] {
            self.config.extend(old.get(key).map(|value| (key.to_owned(), value.clone())));
        }
        let Some(credits) = old.get("credits").or(old.get("author")) else { return };
        if !self.is_legacy() {
            return self.set("credits", credits.clone());
        }
        let authors = credits.get("authors").unwrap_or(credits);
        let authors = authors.as_array().map_or(std::slice::from_ref(authors), Vec::as_slice);
        let names =
            authors.iter().filter_map(|author| author.get("name").unwrap_or(author).as_str());
        self.set("author", names.collect::<Vec<_>>().join(", "));
    }
}

/// Notes on how other systems will treat the problem differently, whether it is copied
/// or converted.
fn notes_on(problem: &Problem, is_legacy: bool) -> Vec<Message> {
    let file = problem.input_file.as_ref().or(problem.output_file.as_ref());
    let files = file.map(|name| Message::new("package-export-named-files").with("file", name));
    let name = (is_legacy && problem.slug.contains('-')).then(|| {
        Message::new("package-export-hyphens").with("name", problem.slug.replace('-', ""))
    });
    files.into_iter().chain(name).collect()
}

fn by_language(texts: &Localized<String>) -> Value {
    let texts =
        Locale::ALL.into_iter().filter_map(|l| Some((l.code(), texts.exactly(l)?.as_str())));
    Value::from_iter(texts)
}

/// Writes a whole number without `.0`, because some keys must be integers.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

fn language_code(id: &str) -> &str {
    if id == "python" { "python3" } else { id }
}

/// A UUID made from a hash of `seed`. It has version 8, which allows custom content.
pub fn uuid_from(seed: &str) -> String {
    let hex = hex::encode(Sha256::digest(seed));
    format!("{}-{}-8{}-a{}-{}", &hex[..8], &hex[8..12], &hex[12..15], &hex[15..18], &hex[18..30])
}
