//! Chooses a class's wrong programs for the problems in Rust, which every release has.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use kletka_kit::Choices;
use kletka_problem::Problem;
use kletka_testing::Kletka;

use crate::mutants;
use crate::program::Program;

/// One program in this many may crash. The others give a wrong answer.
const PROGRAMS_PER_CRASH: usize = 5;

pub struct Wrong {
    /// The wrong solution's file, or the slip.
    pub name: String,
    pub program: Program,
    /// For the same problem and language.
    pub right: Program,
}

pub fn choose(
    kletka: &Kletka,
    problems: &[Problem],
    language: &str,
    count: usize,
    seed: u64,
) -> Vec<Wrong> {
    let mut crashes = 0;
    let wanted = candidates(problems, language, seed).into_iter().filter(|wrong| {
        match verdict(kletka, &wrong.program).as_str() {
            "RE" => {
                crashes += 1;
                crashes <= count / PROGRAMS_PER_CRASH
            }
            other => other == "WA",
        }
    });
    let chosen: Vec<_> = wanted.take(count).collect();
    assert_eq!(chosen.len(), count, "too few wrong programs in {language}");
    chosen
}

/// The course's wrong solutions, and then slips in the right ones, from each problem in turn.
fn candidates(problems: &[Problem], language: &str, seed: u64) -> Vec<Wrong> {
    let (mut written, mut slips) = (Vec::new(), Vec::new());
    for problem in problems {
        let right = Program::right(problem, language).expect("a solution in this language");
        let wrong = |(name, program)| Wrong { name, program, right: right.clone() };
        written.extend(Program::wrong(problem, language).into_iter().map(wrong));
        let spoilt = mutants::of(&right.source, language, seed).into_iter();
        let spoilt = spoilt.map(|(slip, source)| (slip, Program { source, ..right.clone() }));
        slips.extend(spoilt.map(wrong).enumerate());
    }
    let mut choices = Choices::seeded(seed);
    choices.shuffle(&mut written);
    choices.shuffle(&mut slips);
    slips.sort_by_key(|&(turn, _)| turn);
    written.into_iter().chain(slips.into_iter().map(|(_, wrong)| wrong)).collect()
}

/// Kept beside the judge's cache, so that later runs start sooner and choose the same programs.
fn verdict(kletka: &Kletka, Program { problem, language, source }: &Program) -> String {
    let folder = kletka.cache().with_extension("verdicts");
    let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((problem, source));
    let path = folder.join(format!("{key:x}"));
    fs::read_to_string(&path).unwrap_or_else(|_| {
        kletka.file("program", source);
        let options = ["--language", language, "--no-explain", "--json"];
        let report = kletka.run(&[&["judge", problem, "program"][..], &options].concat()).json();
        let verdict = report["verdict"].as_str().unwrap();
        fs::create_dir_all(&folder).unwrap();
        fs::write(&path, verdict).unwrap();
        verdict.to_owned()
    })
}
