//! A plain folder of tests, as olympiad juries hand out. Its settings are guessed or have defaults,
//! and `judge.yaml` can override them.

mod by_words;
mod groups;
mod naming;
mod native;
mod pages;
mod pairs;
pub mod pcms;
mod referees;
pub mod robot;
mod statement;

use bytesize::ByteSize;
use kletka_kit::Message;
use kletka_problem::{Checker, Expectation, Kind, Locale, Problem, Solution, language_of, text};

pub use groups::leave_points_to_checker;
pub use pages::statement_of_page;
pub use pairs::{has_tests, test_root};

use super::judge_yaml::JudgeYaml;
use super::{Edition, Format, Reading, mistakes, pascal_dialect, programs};
use crate::paths::{self, file_name, is_plain_name, stem};

/// Name prefixes of a jury's programs that are not solutions.
const TOOL_PREFIXES: [&str; 12] = [
    "check", "valid", "interact", "gen", "test", "stress", "run", "ren", "doall", "build",
    "grader", "val.",
];

pub fn read(reading: &mut Reading, judge_yaml: &JudgeYaml, problem: &mut Problem) -> Format {
    let olymp = statement::read(reading, problem);
    pages::read(reading, problem);
    if problem.kind == Kind::Answer {
        problem.groups = kletka_problem::Group::pass_or_fail();
        if problem.answers.is_empty() {
            read_solutions(reading, problem);
        }
        return Format::Plain;
    }
    if robot::is_for_robot(reading, judge_yaml) {
        read_solutions(reading, problem);
        return Format::Plain;
    }
    if !problem.is_built_in() {
        problem.limits.output = ByteSize::mib(64);
    }
    let folder = reading.folder;
    let pcms = pcms::find(&**folder, "").filter(|_| reading.edition >= Edition::Second);
    if pcms.is_none() || judge_yaml.has("groups") {
        groups::read(reading, judge_yaml, problem);
        note_guessed_answers(reading);
    }
    judge_yaml.inline_tests.add_answered_examples(reading, &judge_yaml.root, problem);
    if problem.native_source.is_some() {
        native::add_tests(problem);
    } else {
        referees::read(reading, judge_yaml, problem);
    }
    if reading.has("problem.xml") && pcms.is_none() {
        reading.warn("problem.xml", Message::new("package-foreign-xml"));
    }
    if reading.has("valuer.cfg") && !judge_yaml.has("groups") {
        reading.refuse("valuer.cfg", "ejudge valuer.cfg");
    }
    read_solutions(reading, problem);
    guess_file_names(problem);
    if let Some(olymp) = olymp {
        statement::apply(olymp, problem);
    }
    read_task_cfg(reading, problem);
    let Some(path) = pcms else { return Format::Plain };
    pcms::read(reading, path, judge_yaml, problem);
    if problem.samples().next().is_some() {
        // Sample tests take precedence over the examples written in the statement.
        problem.shown_examples = None;
    }
    Format::Pcms
}

fn note_guessed_answers(reading: &mut Reading) {
    let root = test_root(reading.paths, "", reading.edition);
    let found = pairs::pairs(reading.paths, root, reading.edition);
    if let Some(pair) = found.iter().find(|pair| pair.is_guessed) {
        reading.warn(pair.input, Message::new("package-guessed-answer").with("file", &pair.answer));
    }
}

/// Suffixes in a jury's file names (`_wa`, `_60`) are unreliable, so only the solutions in `main/`
/// get an expected verdict. A folder with `ru.md` or `en.md` is laid out for Kletka: there
/// `solution.*` must be right, and the programs in `wrong/` must fail.
fn read_solutions(reading: &mut Reading, problem: &mut Problem) {
    let has_kletka_layout = Locale::ALL.into_iter().any(|locale| reading.has(&pages::path(locale)));
    let wrong = has_kletka_layout.then_some("wrong/");
    for directory in ["main/", "", "solutions/", "sol/", "sols/", "jury/"].into_iter().chain(wrong)
    {
        for path in paths::files(reading.paths, directory) {
            let name = file_name(path).to_ascii_lowercase();
            // `checkpaint_ab.pas` is a solution, not a checker, if the problem is `checkpaint`.
            let is_named_after_problem = name.split(['_', '.']).next() == Some(&problem.slug);
            let is_tool = ["", "jury/"].contains(&directory)
                && TOOL_PREFIXES.iter().any(|tool| {
                    name.starts_with(tool) && !(is_named_after_problem && problem.slug != *tool)
                });
            let is_part_of_checker = matches!(&problem.checker, Checker::Programs(checkers)
                if checkers.iter().any(|checker| checker.program.file(file_name(path)).is_some()));
            if language_of(path).is_some() && !is_tool && !is_part_of_checker {
                let is_in_editorial =
                    has_kletka_layout && directory.is_empty() && stem(path) == "solution";
                let expected = match directory {
                    _ if is_in_editorial => Expectation::of(&["AC"]),
                    "main/" => Expectation::of(&["AC"]),
                    "wrong/" => Expectation::of(&mistakes::FAILURES),
                    _ => Expectation::default(),
                };
                let solution = programs::solution(reading, path, expected)
                    .map(|solution| Solution { is_in_editorial, ..solution });
                problem.solutions.extend(solution.filter(|solution| {
                    language_of(path) != Some("pascal")
                        || !pascal_dialect::is_unit(&solution.source)
                }));
            }
        }
    }
}

/// Takes the names of the input and output files from the jury's solutions.
fn guess_file_names(problem: &mut Problem) {
    let name = problem.solutions.iter().find_map(|solution| {
        let source = text::decode(&solution.source);
        let (before, _) = source.split_once(".in\"").or_else(|| source.split_once(".in'"))?;
        let written =
            before.rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-').next();
        // For `TASK ".in"`, try the solution's name, then the problem's, then a `#define`d string.
        let own = stem(&solution.path).split('_').next().filter(|name| source.contains(name));
        let quoted = || source.split(['"', '\'']).find(|&part| part == problem.slug);
        let defined = || {
            let mut lines = source.lines().filter(|line| line.starts_with("#define"));
            lines.find_map(|line| line.trim_end().strip_suffix('"')?.rsplit('"').next())
        };
        let name = written.filter(|name| !name.is_empty()).or(own);
        name.or_else(quoted).or_else(defined).map(str::to_owned)
    });
    let name = name.filter(|name| is_plain_name(name));
    problem.input_file = name.as_ref().map(|name| format!("{name}.in"));
    problem.output_file = name.map(|name| format!("{name}.out"));
}

/// Takes the names of the input and output files from `task.cfg`, if it gives them.
fn read_task_cfg(reading: &mut Reading, problem: &mut Problem) {
    let settings = ["task.cfg", "tests/task.cfg"]
        .iter()
        .find_map(|path| reading.text(path))
        .unwrap_or_default();
    let setting = |key: &str| {
        let value = settings.lines().find_map(|line| line.trim().strip_prefix(key))?;
        Some(value.trim_matches([' ', ':', '=', ';', '\t']).to_owned())
            .filter(|name| is_plain_name(name))
    };
    problem.input_file = setting("InputFile").or(problem.input_file.take());
    problem.output_file = setting("OutputFile").or(problem.output_file.take());
}
