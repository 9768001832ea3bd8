//! A problem's version: a hash of all that decides a verdict or a score, and of nothing else.
//!
//! Versions are stored, so the text that is hashed is spelt out here and must not change.

use kletka_problem::{
    Build, Checker, Combine, File, Generator, Problem, Program, Referee, Rule, StatedLimits, Tree,
    text,
};
use sha2::{Digest, Sha256};

struct Hash(Sha256);

/// `data` is the hash of the tests' files.
pub fn of(problem: &Problem, data: [u8; 32]) -> String {
    let mut hash = Hash(Sha256::new());
    hash.add(data);
    let native_code = problem.native_source.unwrap_or_default().lines().map(str::trim);
    let native_code = native_code.filter(|line| !line.is_empty() && !line.starts_with("//"));
    hash.list(native_code.chain(problem.tests_sha256.as_deref()));
    let limits = &problem.limits;
    hash.list([limits.cpu_time.as_micros() as u64, limits.memory.0, limits.output.0]);
    hash.list([problem.time_rule.inferred, problem.checker_gives_percent]);
    hash.list(&problem.input_file);
    hash.list(&problem.output_file);
    hash.list(&problem.languages);
    hash.list(&problem.answers);
    hash.list(problem.variant_size);
    for group in &problem.groups {
        hash.add(&group.name);
        hash.list([group.max_score]);
        hash.list(&group.requires);
        hash.rule(&group.rule);
    }
    problem.scoring.iter().for_each(|tree| hash.tree(tree));
    for test in &problem.tests {
        hash.list([&test.name, &test.group, &test.points.to_string()]);
        hash.list(&test.args);
        hash.list(&test.checker_args);
        hash.list(test.files.iter().map(|file| &file.name));
        if let Some(generation) = test.pending.as_ref().and_then(|p| p.generation.as_ref()) {
            hash.list([generation.generator]);
            hash.list(generation.args.iter().chain(&generation.from_file));
        }
    }
    if problem.tests.iter().any(|test| test.pending.is_some()) {
        problem.test_generators.iter().for_each(|program| hash.program(program));
        problem.model_solution().iter().for_each(|solution| hash.add(&solution.source));
    }
    if let Some(plan) = &problem.test_plan {
        hash.list([&plan.key].into_iter().chain(&problem.checker_args));
    }
    if problem.has_variants() && !problem.has_native_variants() {
        hash.list(problem.description.as_ref().map(|description| description.source()));
        problem.generator.iter().filter_map(Generator::program).for_each(|it| hash.program(it));
        hash.list(problem.model_solution().map(|solution| text::decode(&solution.source)));
        if let Some(data_file) = &problem.data_file {
            hash.list([&data_file.name, &data_file.first_line.to_string()]);
        }
    }
    match &problem.checker {
        Checker::Native(_) => hash.add("native"),
        Checker::Default => hash.add("default"),
        Checker::Stock(stock) => hash.add(stock.name()),
        Checker::Programs(checkers) => checkers.iter().for_each(|checker| hash.referee(checker)),
    }
    if problem.ignores_checker_points {
        hash.add("no points");
    }
    if problem.needs_all_tests {
        hash.add("all tests");
    }
    let stated = &problem.stated_limits;
    if *stated != StatedLimits::default() {
        let sizes = [stated.source_size, stated.compiler_memory, stated.checker_memory];
        let times = [stated.compiler_time, stated.checker_time];
        hash.list(
            sizes.into_iter().chain([stated.checker_output]).map(|it| it.unwrap_or_default().0),
        );
        hash.list(times.map(|it| it.unwrap_or_default().as_millis()));
    }
    if let Some(encoding) = problem.test_encoding.stated() {
        hash.add(encoding.name());
    }
    hash.add("interactor");
    problem.interactor.iter().for_each(|interactor| hash.referee(interactor));
    problem.grader.iter().for_each(|grader| hash.program(grader));
    for include in &problem.includes {
        hash.list(&include.language);
        hash.files(&include.files);
    }
    hex::encode(hash.0.finalize())
}

impl Hash {
    fn add(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.update((bytes.as_ref().len() as u64).to_le_bytes());
        self.0.update(bytes);
    }

    fn list(&mut self, items: impl IntoIterator<Item = impl ToString>) {
        items.into_iter().for_each(|item| self.add(item.to_string()));
        self.0.update([0xff; 8]);
    }

    fn rule(&mut self, rule: &Rule) {
        self.list([rule.passes as u8, u8::from(rule.stops)]);
        self.list([rule.failure_points]);
        match &rule.combine {
            Combine::AllOrNothing => self.add("all"),
            Combine::Sum => self.add("sum"),
            Combine::Average => self.add("average"),
            Combine::Min => self.add("min"),
            Combine::Max => self.add("max"),
            Combine::Grader(args) => self.list(args),
        }
    }

    fn tree(&mut self, tree: &Tree) {
        match tree {
            Tree::Group(index) => self.list([index]),
            Tree::Node { rule, max_score, parts } => {
                self.rule(rule);
                self.list([*max_score, parts.len() as f64]);
                parts.iter().for_each(|part| self.tree(part));
            }
        }
    }

    fn referee(&mut self, referee: &Referee) {
        self.list([referee.protocol as u8]);
        self.program(&referee.program);
    }

    fn program(&mut self, program: &Program) {
        if let Build::Sources { language, sources } = &program.build {
            self.list(sources.iter().chain([language]));
        }
        self.files(&program.files);
    }

    fn files(&mut self, files: &[File]) {
        for file in files {
            self.add(&file.name);
            self.add(&file.bytes);
        }
    }
}
