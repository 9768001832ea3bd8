//! The Problem Package Format's `data/`, as a tree of directories with their settings and tests.
//! Scores are given later.

use kletka_kit::Message;
use kletka_problem::{
    Checker, Diagnostic, Kind, Problem, SAMPLE_GROUP, Test, TestData, ValidatorTest,
};
use serde_json::Value;

use super::config::LEGACY_SETTINGS_FILE;
use super::{Config, names};
use crate::folder::below;
use crate::paths::{self, file_name};
use crate::read::judge_yaml::JudgeYaml;
use crate::read::reading::Missing;
use crate::read::yaml::{self, Yaml};
use crate::read::{Reading, statement};

pub const SETTINGS: &str = "test_group.yaml";

const KEYS: &str = "max_score score_aggregation require_pass args input_validator_args \
    output_validator_args static_validator_args static_validation_score input_visualizer_args \
    output_visualizer_args full_feedback hint description on_reject grading grader_flags \
    input_validator_flags output_validator_flags accept_score reject_score range scoring";

#[derive(Default)]
pub struct Directory {
    /// Below `data/`: empty, `secret`, `secret/small`.
    pub name: String,
    pub settings: Yaml,
    pub has_settings: bool,
    /// In judging order.
    pub items: Vec<Item>,
}

pub enum Item {
    Test(Box<Test>),
    Directory(Directory),
}

/// The settings that pass from a directory to what is in it.
#[derive(Clone, Default)]
struct Inherited {
    args: Vec<String>,
    checker_args: Vec<String>,
    validator_args: Vec<(String, Vec<String>)>,
}

struct Walk<'a, 'b> {
    reading: &'a mut Reading<'b>,
    config: &'a Config,
    problem: &'a Problem,
    has_model: bool,
}

pub fn read(
    reading: &mut Reading,
    config: &Config,
    judge_yaml: &JudgeYaml,
    problem: &Problem,
) -> Directory {
    let mut walk = Walk { reading, config, problem, has_model: judge_yaml.has("solution") };
    let root = walk.directory("data/", &Inherited::default());
    if problem.kind == Kind::Code && !root.child("secret").is_some_and(Directory::has_tests) {
        let remedy = Message::new("package-run-generators");
        let fault = Diagnostic::error(Message::new("package-no-tests")).in_file("data/secret");
        walk.reading.note(fault.with_remedy(remedy));
    }
    root
}

/// The cases in `invalid_input`, `invalid_output` and `valid_output`.
pub fn validator_tests(
    reading: &mut Reading,
    config: &Config,
    problem: &Problem,
) -> Vec<ValidatorTest> {
    let mut walk = Walk { reading, config, problem, has_model: false };
    let mut found = Vec::new();
    for folder in ["invalid_input", "invalid_output", "valid_output"] {
        let inside = below(walk.reading.paths, &format!("data/{folder}/")).iter();
        let inputs = inside.filter(|path| names::is_allowed(path));
        for base in inputs.filter_map(|path| path.strip_suffix(".in")) {
            found.push(walk.validator_test(base, folder));
        }
    }
    found
}

impl Walk<'_, '_> {
    /// A validator test decides no verdict, so its files are left out of the problem's version.
    fn validator_test(&mut self, base: &str, folder: &str) -> ValidatorTest {
        let common = format!("{}{SETTINGS}", paths::directory_of(base));
        let inherited = self.settings(&common, &Inherited::default()).1;
        let [input, answer, output] =
            ["in", "ans", "out"].map(|end| self.reading.asset("", &format!("{base}.{end}")));
        let output = (folder != "invalid_input").then_some(output);
        let (path, has_answer) = (input.path.clone(), output.is_some());
        // The files are not normalised: a stray CR or a missing newline may be what is tested.
        let mut test =
            Test::new(base["data/".len()..].to_owned(), SAMPLE_GROUP.into(), move || {
                let answer = if has_answer { answer.read()? } else { Vec::new() };
                Ok(TestData { input: input.read()?, answer })
            });
        test.path = Some(path);
        self.configure(&mut test, base, &inherited);
        ValidatorTest { test, output, is_valid: folder == "valid_output" }
    }

    fn directory(&mut self, path: &str, inherited: &Inherited) -> Directory {
        let files = [SETTINGS, LEGACY_SETTINGS_FILE].map(|file| format!("{path}{file}"));
        let file = files.iter().find(|file| self.reading.has(file));
        if self.config.is_legacy && file == Some(&files[0]) {
            self.reading.error(&files[0], Message::new("package-new-settings"));
        }
        let (settings, inherited) = self.settings(file.unwrap_or(&files[0]), inherited);
        let mut children = names::children(self.reading, path);
        children
            .sort_by_key(|child| child.strip_suffix(".in").unwrap_or(child.trim_end_matches('/')));
        let mut items = Vec::new();
        for child in children {
            let is_judged = path != "data/" || ["data/sample/", "data/secret/"].contains(&child);
            if !is_judged || child.ends_with(".files/") {
                continue;
            }
            if child.ends_with('/') {
                items.push(Item::Directory(self.directory(child, &inherited)));
            } else if let Some(base) = child.strip_suffix(".in") {
                items.push(Item::Test(Box::new(self.test(base, &inherited))));
            } else if let Some(base) = child.strip_suffix(".ans")
                && !self.reading.has(&format!("{base}.in"))
            {
                self.reading.error(child, Message::new("package-no-input"));
            }
        }
        let name = path["data/".len()..].trim_end_matches('/').to_owned();
        Directory { name, settings, has_settings: file.is_some(), items }
    }

    fn test(&mut self, base: &str, inherited: &Inherited) -> Test {
        let missing = match (self.has_model, self.config.is_interactive) {
            (true, _) => Missing::AnsweredByModel,
            (_, true) => Missing::EmptyAnswer,
            _ => Missing::Fault,
        };
        let name = base["data/".len()..].to_owned();
        let (input, answer) = (format!("{base}.in"), format!("{base}.ans"));
        let mut test = self.reading.test(name, SAMPLE_GROUP, &input, &answer, missing);
        self.configure(&mut test, base, inherited);
        for file in &test.files {
            self.reading.add_file_to_version(&file.path);
        }
        test
    }

    /// Gives a test its arguments and its data files.
    fn configure(&mut self, test: &mut Test, base: &str, inherited: &Inherited) {
        let own = self.settings(&format!("{base}.yaml"), inherited).1;
        test.args = own.args;
        test.checker_args = [self.config.validator_flags.clone(), own.checker_args].concat();
        test.validator_args = own.validator_args;
        let directory = format!("{base}.files/");
        for path in below(self.reading.paths, &directory) {
            test.files.push(self.reading.asset(&path[directory.len()..], path));
        }
    }

    fn settings(&mut self, path: &str, inherited: &Inherited) -> (Yaml, Inherited) {
        let reading = &mut *self.reading;
        let constants = &self.config.constants;
        let yaml = Yaml::read_with(reading, path, |text| statement::substitute(text, constants));
        yaml.expect_keys(reading, KEYS);
        for key in ["static_validation_score", "scoring"] {
            if yaml.get(key).is_some() {
                yaml.refuse(reading, key, key);
            }
        }
        let mut own = inherited.clone();
        own.args = yaml.words(reading, "args").unwrap_or(own.args);
        // The legacy format may name the validator with its flags. With only one, ignore the name.
        let has_several = matches!(&self.problem.checker, Checker::Programs(all) if all.len() > 1);
        let flags = |value: &Value| match value.get("flags") {
            Some(flags) if !has_several => yaml::words(flags),
            _ => yaml::words(value),
        };
        for key in ["output_validator_flags", "output_validator_args"] {
            own.checker_args = yaml.get_as(reading, key, flags).unwrap_or(own.checker_args);
        }
        let path_of = |name: &str| {
            let paths =
                self.problem.input_validators.iter().map(|validator| &validator.program.path);
            let mut paths =
                paths.filter(|path| [file_name(path), paths::stem(path)].contains(&name));
            paths.next().cloned().unwrap_or_else(|| name.to_owned())
        };
        let by_validator = |value: &Value| match value {
            Value::Object(map) if map.contains_key("name") && map.contains_key("flags") => {
                Some(vec![(path_of(&yaml::scalar(&map["name"])?), yaml::words(&map["flags"])?)])
            }
            Value::Object(map) => {
                map.iter().map(|(name, args)| Some((path_of(name), yaml::words(args)?))).collect()
            }
            _ => Some(vec![(String::new(), yaml::words(value)?)]),
        };
        for key in ["input_validator_flags", "input_validator_args"] {
            own.validator_args =
                yaml.get_as(reading, key, by_validator).unwrap_or(own.validator_args);
        }
        (yaml, own)
    }
}

impl Directory {
    pub fn directories(&self) -> impl Iterator<Item = &Self> {
        self.items.iter().filter_map(|item| match item {
            Item::Directory(directory) => Some(directory),
            Item::Test(_) => None,
        })
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.directories().find(|directory| directory.name == name)
    }

    pub fn has_tests(&self) -> bool {
        self.own_tests().next().is_some() || self.directories().any(Self::has_tests)
    }

    pub fn own_tests(&self) -> impl Iterator<Item = &Test> {
        self.items.iter().filter_map(|item| match item {
            Item::Test(test) => Some(&**test),
            Item::Directory(_) => None,
        })
    }

    /// All the tests in this directory and its subdirectories, assigned to `group`.
    pub fn tests_in(&self, group: &str) -> Vec<Test> {
        let mut tests = Vec::new();
        for item in &self.items {
            match item {
                Item::Test(test) => tests.push((**test).clone()),
                Item::Directory(directory) => tests.extend(directory.tests_in(group)),
            }
        }
        tests.iter_mut().for_each(|test| group.clone_into(&mut test.group));
        tests
    }

    /// Our name for the group that this directory is.
    pub fn group_name(&self) -> String {
        match self.name.strip_prefix("secret/") {
            // `secret/sample` keeps its prefix, so that it is not taken for the public examples.
            None | Some(SAMPLE_GROUP) => self.name.clone(),
            Some(name) => name.to_owned(),
        }
    }
}
