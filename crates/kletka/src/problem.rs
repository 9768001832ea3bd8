//! Finding the problem that a `PROBLEM` argument names.

use std::path::Path;

use kletka_archive::StoredProblem;
use kletka_course::BuiltIn;
use kletka_judge::Judge;
use kletka_kit::Message;
use kletka_package::Package;
use kletka_problem::{Diagnostic, Problem, Test};

use crate::catalogue;
use crate::display::Screen;
use crate::failure::Failure;
use crate::settings::Settings;

/// The least Jaro-Winkler similarity at which a slug is suggested as a fix for a typo.
const MIN_SIMILARITY: f64 = 0.8;
/// How many of a package's errors are printed. `kletka verify` shows all of them.
const MAX_SHOWN_ERRORS: usize = 10;

pub struct Found {
    pub problem: Problem,
    /// Absent for a built-in problem.
    pub package: Option<Package>,
}

/// Finds exactly one problem, and fails if its package has errors.
pub fn resolve(name: &str, settings: &Settings) -> Result<Problem, Failure> {
    let Found { problem, package } = find_one(name, settings)?;
    refuse_errors(package.as_ref().map_or(&[], |package| &package.diagnostics))?;
    refuse_errors(problem.fault.clone().map(Diagnostic::error).as_slice())?;
    Ok(problem)
}

/// One problem, even if its package is not finished: an author wants to see the statement early.
/// The package's errors are printed, since a setting that cannot be read is shown as its default.
pub fn for_showing(name: &str, settings: &Settings) -> Result<Problem, Failure> {
    let Found { problem, package } = find_one(name, settings)?;
    if problem.statement.get(settings.locale).is_none() {
        return resolve(name, settings);
    }
    let diagnostics = package.iter().flat_map(|package| &package.diagnostics);
    for error in diagnostics.filter(|it| it.is_error()).take(MAX_SHOWN_ERRORS) {
        crate::output::log(&Screen::new(settings.locale).sentence("! ", &error.to_message()));
    }
    Ok(problem)
}

/// Returns a list, because a path may contain a whole contest.
pub fn find(name: &str, settings: &Settings) -> Result<Vec<Found>, Failure> {
    if is_path(name) {
        return packages(Path::new(name));
    }
    let numbered = || kletka_course::with_number(name.parse().ok()?);
    let built_in = kletka_course::find(name).or_else(numbered);
    // Problems written in Rust date from the first release, so no site can have taken their names,
    // and the database need not be opened.
    let stored = match built_in.and_then(BuiltIn::logic) {
        Some(_) => None,
        None => catalogue::stored(name, settings)?,
    };
    let (problem, package) = match stored {
        Some(StoredProblem::Package(package)) => (package.problem.clone(), Some(*package)),
        Some(StoredProblem::BuiltIn(problem)) => (Problem::clone(&problem), None),
        None => (built_in.ok_or_else(|| unknown_problem(name, settings))?.load(), None),
    };
    Ok(vec![Found { problem, package }])
}

pub fn slugs(settings: &Settings) -> Result<Vec<String>, Failure> {
    Ok(catalogue::entries(settings)?.into_iter().map(|entry| entry.slug).collect())
}

fn is_path(name: &str) -> bool {
    let name = name.to_lowercase();
    name.contains('/')
        || name.ends_with(".zip")
        || name.ends_with(".7z")
        || name.ends_with(".kpp")
        || name == "."
        || name == ".."
}

fn packages(path: &Path) -> Result<Vec<Found>, Failure> {
    path.metadata().map_err(|error| Failure::of_file(path, &error))?;
    let packages = kletka_package::open(path).map_err(Failure::bad_call)?;
    Ok(packages
        .into_iter()
        .map(|it| Found { problem: it.problem.clone(), package: Some(it) })
        .collect())
}

pub fn find_one(name: &str, settings: &Settings) -> Result<Found, Failure> {
    <[Found; 1]>::try_from(find(name, settings)?).map(|[found]| found).map_err(|many| {
        let slugs: Vec<&str> = many.iter().map(|found| found.problem.slug.as_str()).collect();
        let message = Message::new("cli-many-packages").with("file", name);
        Failure::bad_call(message.with("names", slugs.join(", ")))
    })
}

fn unknown_problem(name: &str, settings: &Settings) -> Failure {
    let similarity = |slug: String| (strsim::jaro_winkler(&name.to_lowercase(), &slug), slug);
    let slugs = slugs(settings).unwrap_or_default().into_iter().map(similarity);
    let advice = match slugs.max_by(|a, b| a.0.total_cmp(&b.0)) {
        _ if Path::new(name).is_dir() => Message::new("cli-try-path").with("name", name),
        Some((similarity, slug)) if similarity >= MIN_SIMILARITY => {
            Message::new("cli-did-you-mean").with("name", slug)
        }
        _ => Message::new("cli-see-problems"),
    };
    Failure::bad_call(Message::new("cli-unknown-problem").quoting("name", name)).and(advice)
}

/// Has the judge compute what the package leaves out, such as generated tests.
pub fn prepare(judge: &Judge, problem: &mut Problem) -> Result<(), Failure> {
    refuse_errors(&judge.prepare(problem).map_err(Failure::of_judge)?)
}

/// Chooses the tests of a problem that gets them from its description. That takes seconds the
/// first time, and an error in it is the author's, like any error in the package.
pub fn choose_tests(problem: &mut Problem, settings: &Settings) -> Result<(), Failure> {
    if problem.test_plan.is_none() {
        return Ok(());
    }
    let _bar = Screen::new(settings.locale).progress(&Message::new("cli-choosing-tests"));
    prepare(&settings.judge()?, problem)
}

/// Runs the model solution on the examples that have no answer, such as the Robot's fields. If that
/// fails, they stay as they are: a statement is worth showing before the package is finished.
pub fn answer_examples(problem: &mut Problem, settings: &Settings) {
    if !problem.samples().any(|test| test.pending.is_some()) {
        return;
    }
    let mut with_answers = problem.clone();
    with_answers.tests.retain(Test::is_sample);
    with_answers.time_rule.inferred = false;
    if settings.judge().and_then(|judge| prepare(&judge, &mut with_answers)).is_ok() {
        problem.shown_examples = Some(with_answers.examples());
    }
}

pub fn refuse_errors(diagnostics: &[Diagnostic]) -> Result<(), Failure> {
    let errors = diagnostics.iter().filter(|it| it.is_error()).take(MAX_SHOWN_ERRORS);
    let errors: Vec<Message> = errors.map(Diagnostic::to_message).collect();
    if errors.is_empty() {
        return Ok(());
    }
    let failure = Failure::bad_call(Message::new("cli-package-has-errors"));
    Err(errors.into_iter().fold(failure, Failure::and))
}
