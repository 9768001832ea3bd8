//! Groups and scores by the legacy rules: every directory is graded from what is in it.

use kletka_kit::Message;
use kletka_problem::{
    Combine, Diagnostic, Group, Passes, Problem, Rule, SAMPLE_GROUP, ScoreFiles, Test, Tree,
};

use super::data::{Directory, Item};
use super::groups::MAX_POINTS;
use super::{Config, program, programs_in};
use crate::read::Reading;
use crate::read::yaml::{self, Yaml};

/// Each key passes down to the directories that do not set it.
#[derive(Clone)]
struct Settings {
    /// Whether judging stops at the first failure, by `on_reject`.
    stops: bool,
    accept_score: f64,
    reject_score: f64,
    /// Whether a stated `range` starts below 0.
    allows_negative: bool,
    /// The upper end of `range`.
    most: f64,
    has_custom_grader: bool,
    flags: Vec<String>,
}

struct Walk<'a, 'b> {
    reading: &'a mut Reading<'b>,
    config: &'a Config,
    problem: &'a mut Problem,
}

pub fn read(reading: &mut Reading, config: &Config, root: Directory, problem: &mut Problem) {
    let defaults = Settings {
        stops: true,
        accept_score: 1.0,
        reject_score: 0.0,
        allows_negative: false,
        most: f64::INFINITY,
        has_custom_grader: false,
        flags: Vec::new(),
    };
    let mut walk = Walk { reading, config, problem };
    let tree = walk.directory(&root, &defaults);
    if tree.as_ref().is_some_and(|(_, most)| most.is_infinite()) {
        let fault = Diagnostic::error(Message::new("package-no-greatest-score"));
        let fault = fault.in_file("data/testdata.yaml");
        reading.note(fault.with_remedy(Message::new("package-set-range")));
    }
    problem.scoring = tree.map(|(tree, _)| tree);
    // A group scored by a grader or a checker may be unbounded, so cap it at the problem's maximum.
    let total = problem.max_score();
    problem.groups.iter_mut().for_each(|group| group.max_score = group.max_score.min(total));
}

impl Walk<'_, '_> {
    /// The directory's tree and its greatest score. `None` if it has no tests.
    fn directory(&mut self, directory: &Directory, inherited: &Settings) -> Option<(Tree, f64)> {
        let settings = inherited
            .overridden_by(self.reading, &directory.settings)
            .overridden_by(self.reading, &self.config.grading);
        let rule = self.rule(&settings, &directory.settings);
        if settings.allows_negative || settings.has_custom_grader {
            self.problem.score_files = ScoreFiles::Signed;
        }
        if !directory.has_tests() {
            if directory.name.starts_with("secret/") {
                self.reading
                    .error(&format!("data/{}", directory.name), Message::new("package-no-tests"));
            }
            return None;
        }
        if directory.name == SAMPLE_GROUP || directory.directories().next().is_none() {
            let name = directory.group_name();
            return Some(self.group(&name, directory.tests_in(&name), directory, &settings, rule));
        }
        let mut parts = Vec::new();
        let is_test = |item: &Item| matches!(item, Item::Test(_));
        for run in directory.items.chunk_by(|a, b| is_test(a) && is_test(b)) {
            match &run[0] {
                Item::Directory(inner) => parts.extend(self.directory(inner, &settings)),
                Item::Test(first) => {
                    // Tests that stand beside subdirectories become a group of their own. That
                    // would change the result of an average or a custom grader.
                    if matches!(rule.combine, Combine::Average | Combine::Grader(_)) {
                        let file = format!("data/{}", directory.name);
                        self.reading
                            .refuse(&file, "avg or a custom grader over both tests and groups");
                    }
                    let name = first.name.trim_start_matches("secret/").to_owned() + "+";
                    let tests = run.iter().filter_map(|item| match item {
                        Item::Test(test) => Some(Test::clone(test)),
                        Item::Directory(_) => None,
                    });
                    parts.push(self.group(
                        &name,
                        tests.collect(),
                        directory,
                        &settings,
                        rule.clone(),
                    ));
                }
            }
        }
        if directory.name.is_empty() && !settings.has_custom_grader && settings.has("ignore_sample")
        {
            self.ignore_sample(&mut parts, settings.stops);
        }
        let max_score =
            greatest_score(&rule, parts.iter().map(|part| part.1).collect()).min(settings.most);
        let parts = parts.into_iter().map(|part| part.0).collect();
        Some((Tree::Node { rule, max_score, parts }, max_score))
    }

    fn ignore_sample(&mut self, parts: &mut Vec<(Tree, f64)>, stops: bool) {
        let Some((samples, others)) = self.problem.groups.split_first_mut() else { return };
        if samples.name == SAMPLE_GROUP {
            parts.remove(0);
            samples.max_score = 0.0;
            self.problem.tests.iter_mut().filter(|test| test.is_sample()).for_each(|test| {
                test.points = if self.config.checker_scores { f64::INFINITY } else { 0.0 };
            });
            if stops {
                others.iter_mut().for_each(|group| group.requires.push(SAMPLE_GROUP.to_owned()));
            }
        }
    }

    fn group(
        &mut self,
        name: &str,
        mut tests: Vec<Test>,
        directory: &Directory,
        settings: &Settings,
        rule: Rule,
    ) -> (Tree, f64) {
        let is_bounded = rule.combine == Combine::Min && directory.settings.get("range").is_some();
        let points = match self.config.checker_scores {
            true if is_bounded && name != SAMPLE_GROUP => settings.most,
            true => f64::INFINITY,
            false => settings.accept_score,
        };
        for test in &mut tests {
            name.clone_into(&mut test.group);
            test.points = points;
            test.default_points = self.config.checker_scores.then_some(settings.accept_score);
        }
        let max_score = greatest_score(&rule, vec![points; tests.len()]).min(settings.most);
        self.problem.tests.extend(tests);
        self.problem.groups.push(Group::new(name, max_score, rule));
        (Tree::Group(self.problem.groups.len() - 1), max_score)
    }

    fn rule(&mut self, settings: &Settings, yaml: &Yaml) -> Rule {
        let mut rule = Rule {
            combine: Combine::Sum,
            passes: Passes::AllOrWorst,
            stops: settings.stops,
            failure_points: settings.reject_score,
        };
        if settings.has_custom_grader {
            if self.problem.grader.is_none() {
                match programs_in(self.reading, "graders/")[..] {
                    [path] => self.problem.grader = program(self.reading, self.config, path),
                    [] => self.reading.error(&yaml.path, Message::new("package-no-grader")),
                    _ => self.reading.refuse("graders", "several graders"),
                }
            }
            return Rule { combine: Combine::Grader(settings.flags.clone()), ..rule };
        }
        for flag in &settings.flags {
            match flag.as_str() {
                "sum" => rule.combine = Combine::Sum,
                "avg" => rule.combine = Combine::Average,
                "min" => rule.combine = Combine::Min,
                "max" => rule.combine = Combine::Max,
                "worst_error" => rule.passes = Passes::AllOrWorst,
                "first_error" => rule.passes = Passes::All,
                "always_accept" => rule.passes = Passes::Always,
                "ignore_sample" | "accept_if_any_accepted" => {}
                _ if yaml.get("grader_flags").is_none() => {}
                _ => {
                    let fault = Diagnostic::error(yaml::bad_value("grader_flags", flag));
                    self.reading.note(yaml.at("grader_flags", fault));
                }
            }
        }
        if settings.has("accept_if_any_accepted") {
            rule.passes = match rule.passes {
                Passes::All => Passes::Any,
                Passes::AllOrWorst => Passes::AnyOrWorst,
                passes => passes,
            };
        }
        rule
    }
}

fn greatest_score(rule: &Rule, parts: Vec<f64>) -> f64 {
    let count = parts.len().max(1) as f64;
    let parts = parts.into_iter();
    match rule.combine {
        Combine::Sum | Combine::AllOrNothing => parts.sum(),
        Combine::Average => parts.sum::<f64>() / count,
        Combine::Min => parts.reduce(f64::min).unwrap_or(0.0),
        Combine::Max => parts.reduce(f64::max).unwrap_or(0.0),
        Combine::Grader(_) => f64::INFINITY,
    }
}

impl Settings {
    fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|known| known == flag)
    }

    fn overridden_by(&self, reading: &mut Reading, yaml: &Yaml) -> Self {
        let mut score = |key| yaml.number_in(reading, key, -MAX_POINTS, MAX_POINTS);
        let (accept_score, reject_score) = (score("accept_score"), score("reject_score"));
        let range = yaml.get_as(reading, "range", |value| match &yaml::words(value)?[..] {
            [least, most] => {
                let most = most.parse::<f64>().ok().filter(|most| !most.is_nan())?;
                Some((least.parse().is_ok_and(|least: f64| least < 0.0), most))
            }
            _ => None,
        });
        let (allows_negative, most) = range.unwrap_or((self.allows_negative, self.most));
        let stops = yaml.choice(
            reading,
            "on_reject",
            &["break", "continue", "first_error", "worst_error", "grade"],
        );
        let grading = yaml.choice(reading, "grading", &["default", "custom"]);
        Self {
            stops: stops.map_or(self.stops, |word| ["break", "first_error"].contains(&word)),
            accept_score: accept_score.unwrap_or(self.accept_score),
            reject_score: reject_score.unwrap_or(self.reject_score),
            allows_negative,
            most,
            has_custom_grader: grading.map_or(self.has_custom_grader, |word| word == "custom"),
            flags: yaml.words(reading, "grader_flags").unwrap_or_else(|| self.flags.clone()),
        }
    }
}
