//! Whole commands, on problems that both builds have.

use kletka_problem::{Kind, Problem};
use kletka_testing::Kletka;

use crate::program::Program;
use crate::{Builds, table};

const LANGUAGES: [(&str, &str); 3] = [("python", "py"), ("pascal", "pas"), ("cpp", "cpp")];

pub fn compare(builds: Builds) {
    let both = builds();
    let problems = kletka_course::natives().map(|problem| problem.load());
    let problems: Vec<_> = problems.filter(|problem| problem.kind == Kind::Code).collect();
    for (language, extension) in LANGUAGES {
        // A C++ program takes long, so fewer are judged.
        let step = if language == "cpp" { 4 } else { 1 };
        let right = problems.iter().step_by(step).filter_map(|it| Program::right(it, language));
        judge(&both, &format!("judge a right program, {language}"), extension, right.collect());
    }
    for (language, extension) in &LANGUAGES[..2] {
        let wrong = problems.iter().filter_map(|it| Program::wrong(it, language).pop());
        let wrong = wrong.map(|(_, program)| program).collect();
        judge(&both, &format!("judge and explain a wrong one, {language}"), extension, wrong);
    }
    solve(&both, problems.iter().find(|it| it.slug == "annihilation").unwrap());
    for slug in ["cities", "perimeter"] {
        let folder = both[1].folder().to_str().unwrap();
        both[1].run(&["export", slug, folder, "--format", "legacy"]).succeeds();
        table::time_row(&format!("verify the export of {slug}"), 3, |build| {
            both[build].run(&["verify", &format!("{folder}/{slug}")]).succeeds()
        });
    }
}

/// A round is one program. Each has been judged before, so its tests are in the cache.
fn judge(both: &[Kletka; 2], name: &str, extension: &str, programs: Vec<Program>) {
    let file = format!("solution.{extension}");
    let mut turns = [(); 2].map(|()| programs.iter().cycle());
    let mut judge_next = |build: usize| {
        let program = turns[build].next().unwrap().unseen();
        both[build].file(&file, &program.source);
        let run = both[build].run(&["judge", &program.problem, &file, "--json"]);
        assert!(run.stdout.contains("\"verdict\""), "{}", run.stderr);
    };
    (0..2 * programs.len()).for_each(|turn| judge_next(turn % 2));
    table::time_row(name, programs.len(), judge_next);
}

fn solve(both: &[Kletka; 2], problem: &Problem) {
    let inputs = problem.tests.iter().map(|test| test.load().unwrap().input);
    let path = both[0].file("largest.txt", inputs.max_by_key(Vec::len).unwrap());
    table::time_row(&format!("solve the largest test of {}", problem.slug), 31, |build| {
        both[build].run(&["solve", &problem.slug, path.to_str().unwrap()]).succeeds()
    });
}
