//! Explains wrong programs: how many get a counterexample, how long those are, and how long
//! explaining takes beside judging a right program in the same language.
//!
//! It takes the course's wrong solutions, or with `--mutants` spoils the right ones.

mod mutants;
mod summary;

use std::time::{Duration, Instant};

use clap::Parser;
use kletka_judge::{Counterexample, Judge, Options, Report, Settings, Source, Verdict};
use kletka_problem::{Kind, Problem, Solution, language_of};

use self::summary::Measure;

/// The course has no wrong solution in C++, so these problems lend a mutant each.
const IN_CPP: [&str; 3] = ["transpose", "life", "cities"];

#[derive(Parser)]
struct Arguments {
    /// The problems' slugs; by default all.
    problems: Vec<String>,
    /// Make up to this many wrong programs out of each right one.
    #[arg(long)]
    mutants: Option<usize>,
    /// Only mutants that pass the examples.
    #[arg(long)]
    subtle: bool,
    /// Send each problem the right programs of this many others, which should get no hint.
    #[arg(long)]
    unrelated: Option<usize>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, value_delimiter = ',', default_value = "pascal,python,cpp")]
    languages: Vec<String>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// One problem in one language.
struct Bench<'a> {
    judge: &'a Judge,
    problem: &'a Problem,
    language: &'a str,
}

fn main() {
    let arguments = Arguments::parse();
    let judge = Judge::new(Settings::default()).expect("a sandbox");
    judge.warm_up();
    let (mut own, mut spoilt, mut unrelated) = (Vec::new(), Vec::new(), Vec::new());
    let mut problems: Vec<Problem> =
        kletka_course::natives().map(|built_in| built_in.load()).collect();
    problems.retain(|problem| problem.kind == Kind::Code);
    for (index, problem) in problems.iter().enumerate() {
        if !arguments.problems.is_empty() && !arguments.problems.contains(&problem.slug) {
            continue;
        }
        for language in &arguments.languages {
            let bench = Bench { judge: &judge, problem, language };
            if let Some(count) = arguments.unrelated {
                let others = problems.iter().cycle().skip(index + 1).take(count);
                unrelated.extend(others.filter_map(|other| bench.program_of(other)));
                continue;
            }
            let lends = language == "cpp" && IN_CPP.contains(&problem.slug.as_str());
            if arguments.mutants.is_none() {
                own.extend(bench.wrong_solutions());
            }
            spoilt.extend(bench.mutants(arguments.mutants.unwrap_or(lends.into()), &arguments));
        }
    }
    summary::print("The course's wrong solutions", &own);
    summary::print("Mutants", &spoilt);
    summary::print("Unrelated programs", &unrelated);
}

impl Bench<'_> {
    fn solutions(&self, are_right: bool) -> impl Iterator<Item = &Solution> {
        self.problem.solutions.iter().filter(move |solution| {
            solution.expected.is_accepted() == are_right
                && language_of(&solution.path) == Some(self.language)
        })
    }

    fn wrong_solutions(&self) -> Vec<Measure> {
        let measures = self.solutions(false).map(|solution| {
            let source = Source::trusted(&solution.source);
            let name = solution.path.rsplit('/').next().unwrap_or_default();
            let measure = self.measure(name, &source, &self.judged(&source));
            Measure { mistake: solution.mistake.as_ref().map(|it| it.code.clone()), ..measure }
        });
        self.beside_a_right_program(measures.collect())
    }

    fn mutants(&self, count: usize, arguments: &Arguments) -> Vec<Measure> {
        let Some(right) = self.solutions(true).last() else { return Vec::new() };
        let all = mutants::of(Source::trusted(&right.source).text(), self.language, arguments.seed);
        let measures = all.into_iter().filter_map(|(slip, text)| {
            let source = Source::trusted(text.as_bytes());
            let report = self.judged(&source);
            let is_wanted = summary::is_wrong(report.verdict)
                && (!arguments.subtle || summary::passes_examples(&report));
            is_wanted.then(|| self.measure(&format!("{} {slip}", self.language), &source, &report))
        });
        self.beside_a_right_program(measures.take(count).collect())
    }

    fn program_of(&self, other: &Problem) -> Option<Measure> {
        let there = Bench { problem: other, ..*self };
        let source = Source::trusted(&there.solutions(true).last()?.source);
        let name = format!("{} of {}", self.language, other.slug);
        Some(self.measure(&name, &source, &self.judged(&source)))
    }

    fn judged(&self, source: &Source) -> Report {
        self.judge.judge(self.problem, self.language, source, &Options::default(), |_| {}).unwrap()
    }

    fn measure(&self, name: &str, source: &Source, report: &Report) -> Measure {
        let start = Instant::now();
        let found = self.judge.explain(self.problem, self.language, source, report, &|| false);
        let measure = Measure {
            time: start.elapsed(),
            judging_time: Duration::ZERO,
            language: self.language.to_owned(),
            verdict: report.verdict,
            passes_examples: summary::passes_examples(report),
            explanation: found.unwrap().unwrap_or_default(),
            mistake: None,
        };
        if let Some(found) = &measure.explanation.counterexample {
            self.assert_fails(source, found);
        }
        println!("{:12} {name:32} {measure}", self.problem.slug);
        measure
    }

    fn assert_fails(&self, source: &Source, Counterexample { input, .. }: &Counterexample) {
        self.judge.validate(self.problem, input.as_bytes()).expect("a valid input");
        let inputs = std::slice::from_ref(input);
        let run = self.judge.try_out(self.problem, self.language, source, inputs).unwrap();
        let verdict = run.trials[0].verdict;
        assert!(verdict.is_some_and(|it| it != Verdict::Accepted), "{input:?} gave {verdict:?}");
    }

    fn beside_a_right_program(&self, mut measures: Vec<Measure>) -> Vec<Measure> {
        if let Some(right) = self.solutions(true).last().filter(|_| !measures.is_empty()) {
            let start = Instant::now();
            self.judged(&Source::trusted(&right.source));
            let judging_time = start.elapsed();
            measures.iter_mut().for_each(|measure| measure.judging_time = judging_time);
        }
        measures
    }
}
