//! Every wrong solution of the course gets a short input on which it really fails.

use kletka_judge::{Options, Report, Source, Verdict};
use kletka_problem::language_of;

use crate::judge;

/// Naming a mistake takes more runs than the search, so the benchmark does it for the others.
const WITH_HINTS: [&str; 3] = ["transpose", "cities", "ants"];

#[test]
fn every_wrong_solution_gets_a_small_counterexample() {
    let judge = judge();
    // Judging them all is the course's own test. Explaining needs only a verdict.
    let any = kletka_course::find("matrixsum").unwrap().load();
    let blank = Source::trusted(b"begin end.");
    let blank = judge.judge(&any, "pascal", &blank, &Options::default(), |_| {}).unwrap();
    let mut sizes = Vec::new();
    for mut problem in kletka_course::natives().map(|built_in| built_in.load()) {
        if !WITH_HINTS.contains(&problem.slug.as_str()) {
            problem.solutions.iter_mut().for_each(|solution| solution.mistake = None);
        }
        for solution in &problem.solutions {
            let verdict = match solution.expected.required.join(" ").as_str() {
                "WA" => Verdict::WrongAnswer,
                "RTE" => Verdict::RuntimeError,
                _ => continue,
            };
            let name = format!("{}/{}", problem.slug, solution.path);
            let language = language_of(&solution.path).unwrap();
            let source = Source::trusted(&solution.source);
            let report = Report { verdict, ..blank.clone() };
            let why = judge.explain(&problem, language, &source, &report, &|| false).unwrap();
            let why = why.expect(&name);

            let input = why.counterexample.expect(&name).input;
            judge.validate(&problem, input.as_bytes()).expect(&name);
            sizes.push(input.len());
            let trials = judge.try_out(&problem, language, &source, &[input]).unwrap().trials;
            assert!(trials[0].verdict.is_some_and(|it| it != Verdict::Accepted), "{name}");

            if let Some(mistake) = &solution.mistake {
                assert_eq!(why.hints.first().map(|hint| &hint.code), Some(&mistake.code), "{name}");
            }
        }
    }
    sizes.sort_unstable();
    assert!(sizes[sizes.len() / 2] <= 16 && sizes[sizes.len() * 9 / 10] <= 50, "{sizes:?}");
}
