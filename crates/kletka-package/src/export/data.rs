//! `data/`: the tests, and the settings that score them as the problem does.

use kletka_kit::Message;
use kletka_problem::{
    Checker, Combine, Group, Problem, SAMPLE_GROUP, SECRET_GROUP, Test, Tree, text,
};
use serde_json::{Map, Value, json};

use super::{Exporter, number};
use crate::paths::file_name;
use crate::writer::Names;

/// A directory of tests that are scored alike.
struct Part<'a> {
    group: &'a Group,
    tests: Vec<&'a Test>,
    /// Whether each test earns its points separately.
    is_sum: bool,
    max_score: f64,
    /// Below `data/`.
    path: String,
}

impl Part<'_> {
    /// The legacy format's `accept_score`.
    fn test_points(&self) -> f64 {
        if self.is_sum { self.tests[0].points } else { self.max_score }
    }
}

impl<'a> Exporter<'a> {
    /// Writes `data/`. `extra_args` go before each test's own checker arguments. Returns whether
    /// the exported problem is scored, as opposed to pass-fail.
    pub(super) fn data(&mut self, extra_args: &[String]) -> Result<bool, Message> {
        let problem = self.problem;
        let samples: Vec<&Test> = problem.samples().collect();
        let mut parts = self.parts()?;
        let is_scoring = match &parts[..] {
            [] => false,
            [only] => only.group.rule.combine != Combine::AllOrNothing || only.max_score != 100.0,
            _ => true,
        };
        let names = Names::in_order(parts.iter().map(|part| part.group.name.as_str()));
        for (part, name) in parts.iter_mut().zip(names) {
            part.path =
                if is_scoring { format!("{SECRET_GROUP}/{name}") } else { SECRET_GROUP.to_owned() };
        }
        let mut kinds = vec![if is_scoring { "scoring" } else { "pass-fail" }];
        kinds
            .extend(problem.interactor.iter().filter(|_| !self.is_legacy()).map(|_| "interactive"));
        self.set("type", if let [kind] = kinds[..] { json!(kind) } else { json!(kinds) });

        // Only the top folder may have `ignore_sample`, so it must not be inherited.
        let no_points = json!({ "grader_flags": "first_error", "accept_score": 0, "range": "0 0" });
        let settings = if is_scoring && self.is_legacy() { no_points } else { json!({}) };
        self.write_tests(SAMPLE_GROUP, &samples, settings, extra_args)?;
        self.shown_examples(&samples)?;
        match &parts[..] {
            // The format wants a secret test even where the examples are all there is.
            [] => self.write_tests(SECRET_GROUP, &samples, json!({}), extra_args)?,
            [only] if !is_scoring => {
                self.write_tests(SECRET_GROUP, &only.tests, json!({}), extra_args)?
            }
            _ if self.is_legacy() => self.legacy_groups(&parts, &samples, extra_args)?,
            _ => self.groups_of_2025_09(&parts, extra_args)?,
        }
        Ok(is_scoring)
    }

    /// The secret groups. Neither format can give tests in one directory different points, so a
    /// summed group is split wherever its tests' points change.
    fn parts(&self) -> Result<Vec<Part<'a>>, Message> {
        let problem = self.problem;
        let counts_samples =
            problem.groups.iter().any(|g| g.name == SAMPLE_GROUP && g.max_score > 0.0);
        if counts_samples || !problem.scoring.iter().all(is_sum) {
            return Err(self.cannot_express("package-what-grading"));
        }
        let mut parts = Vec::new();
        for group in problem.groups.iter().filter(|group| group.name != SAMPLE_GROUP) {
            let tests: Vec<&Test> =
                problem.tests.iter().filter(|test| test.group == group.name).collect();
            let part = |tests: &[&'a Test], is_sum, max_score| Part {
                group,
                tests: tests.to_vec(),
                is_sum,
                max_score,
                path: String::new(),
            };
            match group.rule.combine {
                _ if tests.is_empty() => {}
                _ if tests.iter().any(|test| test.points.is_infinite()) => {
                    return Err(self.cannot_express("package-what-checker-points"));
                }
                _ if group.rule.failure_points != 0.0 => {
                    return Err(self.cannot_express("package-what-grading"));
                }
                Combine::AllOrNothing | Combine::Min => {
                    parts.push(part(&tests, false, group.max_score))
                }
                Combine::Sum if !group.rule.stops => {
                    for run in tests.chunk_by(|a, b| a.points == b.points) {
                        let points = kletka_problem::rounded(run[0].points * run.len() as f64);
                        parts.push(part(run, points > 0.0, points));
                    }
                }
                _ => return Err(self.cannot_express("package-what-grading")),
            }
        }
        Ok(parts)
    }

    fn groups_of_2025_09(&mut self, parts: &[Part], extra_args: &[String]) -> Result<(), Message> {
        let total = json!({ "max_score": number(self.problem.max_score()) });
        self.writer.yaml("data/secret/test_group.yaml", &total)?;
        let aggregation = |part: &Part| match part.group.rule.combine {
            _ if part.is_sum => "sum",
            Combine::Min if may_give_partial_points(self.problem) => "min",
            _ => "pass-fail",
        };
        let mut all_settings = Vec::new();
        for part in parts {
            let needed = |name: &String| part.group.requires.contains(name);
            let required: Vec<&Part> =
                parts.iter().filter(|other| needed(&other.group.name)).collect();
            if required.iter().any(|other| aggregation(other) != "pass-fail") {
                return Err(self.cannot_express("package-what-dependency"));
            }
            let samples = needed(&SAMPLE_GROUP.to_owned()).then_some(SAMPLE_GROUP);
            let paths: Vec<&str> =
                samples.into_iter().chain(required.iter().map(|p| p.path.as_str())).collect();
            let mut settings = json!({ "max_score": number(part.max_score), "score_aggregation": aggregation(part) });
            if !paths.is_empty() {
                settings["require_pass"] = json!(paths);
            }
            all_settings.push(settings);
        }
        if parts.iter().any(|part| part.max_score.fract() != 0.0) {
            self.notes.push(Message::new("package-export-fractions"));
        }
        let mut both = parts.iter().zip(all_settings);
        both.try_for_each(|(part, settings)| {
            self.write_tests(&part.path, &part.tests, settings, extra_args)
        })
    }

    /// The legacy format has no dependencies between groups, so each group gets symlinks to the
    /// tests of the groups that it requires.
    fn legacy_groups(
        &mut self,
        parts: &[Part],
        samples: &[&Test],
        extra_args: &[String],
    ) -> Result<(), Message> {
        if may_give_partial_points(self.problem) {
            return Err(self.cannot_express("package-what-checker-points"));
        }
        self.set("grading", json!({ "show_test_data_groups": true }));
        let required: Vec<Vec<&str>> =
            parts.iter().map(|part| self.transitive_requirements(part.group)).collect();
        let all_need_samples = required.iter().all(|names| names.contains(&SAMPLE_GROUP));
        let grading_settings = |on_reject: &str, flags: &str, most: f64| json!({ "on_reject": on_reject, "grader_flags": flags, "range": format!("0 {most}") });
        let total = self.problem.max_score();
        const ACCEPT_ANY_FLAGS: &str = "first_error accept_if_any_accepted";
        // Fractional test points may add up to slightly more than the maximum, through rounding.
        let with_slack = |most: f64, is_exact: bool| if is_exact { most } else { most + 1e-6 };
        let is_exact = parts.iter().all(|part| part.test_points().fract() == 0.0);
        let total = with_slack(total, is_exact);
        let root = match all_need_samples {
            true => grading_settings("break", "first_error", total),
            false => grading_settings("continue", "first_error ignore_sample", total),
        };
        self.writer.yaml("data/testdata.yaml", &root)?;
        self.writer.yaml(
            "data/secret/testdata.yaml",
            &grading_settings("continue", ACCEPT_ANY_FLAGS, total),
        )?;
        for (part, required) in parts.iter().zip(required) {
            let mut sources: Vec<(String, &[&Test])> = Vec::new();
            if !all_need_samples && required.contains(&SAMPLE_GROUP) && !samples.is_empty() {
                sources.push((SAMPLE_GROUP.to_owned(), samples));
            }
            let others = parts.iter().filter(|other| required.contains(&other.group.name.as_str()));
            sources.extend(others.map(|other| {
                (
                    own_tests_path(other, self.needs_linked_tests(other, all_need_samples)),
                    &other.tests[..],
                )
            }));
            let most = with_slack(part.max_score, part.test_points().fract() == 0.0);
            let mut own = match part.is_sum {
                true => grading_settings("continue", ACCEPT_ANY_FLAGS, most),
                false => grading_settings("break", "first_error min", most),
            };
            own["accept_score"] = number(part.test_points());
            let is_nested = self.needs_linked_tests(part, all_need_samples);
            self.write_tests(&own_tests_path(part, is_nested), &part.tests, own, extra_args)?;
            if is_nested {
                self.writer.yaml(
                    &format!("data/{}/testdata.yaml", part.path),
                    &grading_settings("break", "first_error", most),
                )?;
                self.links(&part.path, &sources, extra_args)?;
            }
        }
        Ok(())
    }

    /// Whether the part's directory must hold symlinks to required groups beside its own tests.
    fn needs_linked_tests(&self, part: &Part, all_need_samples: bool) -> bool {
        self.transitive_requirements(part.group).iter().any(|&name| {
            !(name == SAMPLE_GROUP && all_need_samples)
                && self.problem.tests.iter().any(|test| test.group == name)
        })
    }

    /// Writes a directory of symlinks for each required group. It earns no points and is judged
    /// before the group's own tests.
    fn links(
        &mut self,
        path: &str,
        sources: &[(String, &[&Test])],
        extra_args: &[String],
    ) -> Result<(), Message> {
        for (index, (source, tests)) in sources.iter().enumerate() {
            let directory = format!("data/{path}/needs{}", index + 1);
            let mut settings = self.arguments(tests[0], extra_args);
            settings.extend([
                ("accept_score".to_owned(), json!(0)),
                ("range".to_owned(), json!("0 0")),
            ]);
            self.writer.yaml(&format!("{directory}/testdata.yaml"), &settings)?;
            for name in test_names(tests) {
                for end in ["in", "ans"] {
                    self.writer.link(
                        &format!("{directory}/{name}.{end}"),
                        &format!("data/{source}/{name}.{end}"),
                    )?;
                }
            }
        }
        Ok(())
    }

    fn transitive_requirements(&self, group: &'a Group) -> Vec<&'a str> {
        let mut names: Vec<&str> = group.requires.iter().map(String::as_str).collect();
        for earlier in self.problem.groups.iter().rev() {
            if names.contains(&earlier.name.as_str()) {
                names.extend(earlier.requires.iter().map(String::as_str));
            }
        }
        names
    }

    /// Writes `tests` and their `settings` into `data/{path}`.
    fn write_tests(
        &mut self,
        path: &str,
        tests: &[&Test],
        mut settings: Value,
        extra_args: &[String],
    ) -> Result<(), Message> {
        let Some(first) = tests.first() else { return Ok(()) };
        let common = self.arguments(first, extra_args);
        common.iter().for_each(|(key, value)| settings[key] = value.clone());
        let file = if self.is_legacy() { "testdata.yaml" } else { "test_group.yaml" };
        self.writer.yaml(&format!("data/{path}/{file}"), &settings)?;
        for (test, name) in tests.iter().zip(test_names(tests)) {
            let base = format!("data/{path}/{name}");
            let data = test.load()?;
            self.writer.test_file(&format!("{base}.in"), &self.as_exported(data.input)?)?;
            self.writer.test_file(&format!("{base}.ans"), &self.as_exported(data.answer)?)?;
            if self.is_legacy() {
                if !test.args.is_empty()
                    || !test.files.is_empty()
                    || test.checker_args != first.checker_args
                {
                    return Err(self.cannot_express("package-what-test-settings"));
                }
                continue;
            }
            let mut own = self.arguments(test, extra_args);
            if own != common {
                common.keys().for_each(|key| _ = own.entry(key).or_insert(json!([])));
                self.writer.yaml(&format!("{base}.yaml"), &own)?;
            }
            for file in &test.files {
                self.writer.file(&format!("{base}.files/{}", file.name), file.read()?)?;
            }
        }
        Ok(())
    }

    /// Tests are exported in UTF-8, unless the package's own programs were written for a code page.
    fn as_exported(&self, content: Vec<u8>) -> Result<Vec<u8>, Message> {
        let problem = self.problem;
        let has_programs = matches!(problem.checker, Checker::Programs(_))
            || problem.interactor.is_some()
            || !problem.input_validators.is_empty();
        let code_page = problem.test_encoding.code_page()?.filter(|_| has_programs);
        let encoded = code_page.and_then(|it| text::encode(it, text::as_text(&content)?));
        Ok(encoded.map(Vec::from).unwrap_or(content))
    }

    fn arguments(&self, test: &Test, extra_args: &[String]) -> Map<String, Value> {
        let validator = self.problem.input_validators.first();
        let lists = [
            ("args", test.args.clone()),
            ("output_validator_args", [extra_args, &test.checker_args].concat()),
            (
                "input_validator_args",
                validator
                    .map(|v| test.args_of_validator(&v.program.path).to_vec())
                    .unwrap_or_default(),
            ),
        ];
        let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
        let entry = |(key, list): (&str, Vec<String>)| match self.is_legacy() {
            true => (key.replace("_args", "_flags"), json!(list.join(" "))),
            false => (key.to_owned(), json!(list)),
        };
        lists.map(entry).collect()
    }

    fn shown_examples(&mut self, samples: &[&Test]) -> Result<(), Message> {
        let shown = self.problem.shown_examples.iter().flatten().filter(|_| !self.export.is_legacy);
        for ((example, test), name) in shown.zip(samples).zip(test_names(samples)) {
            let data = test.load()?;
            let is_same =
                example.input.as_bytes() == data.input && example.output.as_bytes() == data.answer;
            if !is_same || self.problem.interactor.is_some() {
                self.writer.file(&format!("data/sample/{name}.in.statement"), &example.input)?;
                self.writer.file(&format!("data/sample/{name}.ans.statement"), &example.output)?;
            }
        }
        Ok(())
    }
}

/// Whether a checker or an interactor may give a test a part of its points.
fn may_give_partial_points(problem: &Problem) -> bool {
    let checkers =
        if let Checker::Programs(checkers) = &problem.checker { &checkers[..] } else { &[] };
    let writes_score = |bytes: &[u8]| {
        ["score.txt", "score_multiplier.txt"]
            .iter()
            .any(|name| String::from_utf8_lossy(bytes).contains(name))
    };
    let mut referees = checkers.iter().chain(&problem.interactor);
    !problem.ignores_checker_points
        && referees.any(|referee| {
            referee.may_give_points()
                || referee.program.files.iter().any(|file| writes_score(&file.bytes))
        })
}

fn own_tests_path(part: &Part, is_nested: bool) -> String {
    if is_nested { format!("{}/own", part.path) } else { part.path.clone() }
}

fn test_names(tests: &[&Test]) -> Vec<String> {
    Names::in_order(tests.iter().map(|test| file_name(&test.name)))
}

/// Whether a tree is a plain sum of its groups that never stops at a failure.
fn is_sum(tree: &Tree) -> bool {
    match tree {
        Tree::Group(_) => true,
        Tree::Node { rule, parts, .. } => {
            let can_stop = rule.stops && parts.len() > 1;
            rule.combine == Combine::Sum && !can_stop && parts.iter().all(is_sum)
        }
    }
}
