//! Works out what a package leaves to the judge: tests to generate, and a time limit to infer.

use std::borrow::Cow;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use kletka_kit::Message;
use kletka_problem::{Diagnostic, Problem, Test, TestData, text};
use tempfile::TempDir;

use crate::{Error, Judge, Setback, cache, parallel};

const CACHE_SECTION: &str = "time-limits";

impl Judge {
    /// Chooses tests, generates missing inputs and answers, and sets an inferred time limit. The
    /// problem is ready if no diagnostic is an error. Generated files last as long as the tests.
    pub fn prepare(&self, problem: &mut Problem) -> Result<Vec<Diagnostic>, Error> {
        self.fall_back_on_runnable_model(problem);
        if let Some(fault) = self.choose_tests(problem)? {
            return Ok(vec![fault]);
        }
        let faults = self.complete_tests(problem)?;
        if !faults.is_empty() || !problem.time_rule.inferred {
            return Ok(faults);
        }
        let stored = self.cache.read(CACHE_SECTION, &time_limit_key(problem));
        match stored.and_then(|parts| parts.concat().try_into().ok()) {
            Some(ms) => set_time_limit(problem, Duration::from_millis(u64::from_le_bytes(ms))),
            None => return self.measure_time_limit(problem),
        }
        Ok(Vec::new())
    }

    /// Borrows the problem if it is ready, or else prepares a copy. A refusal gives the first
    /// reason why it cannot be prepared.
    pub(crate) fn prepared<'a>(&self, problem: &'a Problem) -> Result<Cow<'a, Problem>, Setback> {
        if let Some(fault) = &problem.fault {
            return Err(Setback::Refused(fault.clone()));
        }
        if !problem.needs_preparing() {
            return Ok(Cow::Borrowed(problem));
        }
        let mut problem = problem.clone();
        match self.prepare(&mut problem)?.iter().find(|fault| fault.is_error()) {
            Some(fault) => Err(Setback::Refused(fault.to_message())),
            None => Ok(Cow::Owned(problem)),
        }
    }

    /// Sets the limit that follows from the slowest accepted run, and remembers it.
    pub(crate) fn adopt_time_limit(&self, problem: &mut Problem, slowest_accepted: Duration) {
        let limit = problem.time_rule.limit(slowest_accepted);
        let ms = crate::run::milliseconds(limit).to_le_bytes();
        self.cache.write(CACHE_SECTION, &time_limit_key(problem), &[&ms]);
        set_time_limit(problem, limit);
    }

    pub(crate) fn complete_tests(&self, problem: &mut Problem) -> Result<Vec<Diagnostic>, Error> {
        let pending: Vec<_> =
            (0..problem.tests.len()).filter(|&at| problem.tests[at].pending.is_some()).collect();
        if pending.is_empty() {
            return Ok(Vec::new());
        }
        self.cache.restore()?;
        let scratch = self.cache.private_dir().join("scratch");
        fs::create_dir_all(&scratch)?;
        cache::drop_old_entries(&scratch);
        let folder = Arc::new(TempDir::new_in(scratch)?);
        let paths = |index| ["in", "ans"].map(|end| folder.path().join(format!("{index}.{end}")));
        let outcomes = parallel::map(self.slots(), &pending, |&index| {
            let data = self.make_test(problem, &problem.tests[index])?;
            let [input, answer] = paths(index);
            let written = fs::write(input, data.input).and(fs::write(answer, data.answer));
            written.map_err(|error| Setback::Failed(error.into()))
        });
        let mut faults: Vec<Diagnostic> = Vec::new();
        for (index, outcome) in pending.into_iter().zip(outcomes) {
            let test = &mut problem.tests[index];
            match outcome {
                Ok(()) => {
                    let (folder, [input, answer]) = (folder.clone(), paths(index));
                    test.complete(move || {
                        let _keep_folder_alive = &folder;
                        Ok(TestData { input: read(&input)?, answer: read(&answer)? })
                    });
                }
                Err(Setback::Failed(error)) => return Err(error),
                // A generator that does not compile is one fault, however many tests it makes.
                Err(Setback::Refused(why)) if faults.iter().any(|fault| fault.message == why) => {}
                Err(Setback::Refused(why)) => {
                    faults.push(Diagnostic::error(why).in_file(&test_file(test)))
                }
            }
        }
        Ok(faults)
    }

    fn make_test(&self, problem: &Problem, test: &Test) -> Result<TestData, Setback> {
        let mut input = match test.pending.as_ref().and_then(|pending| pending.generation.as_ref())
        {
            Some(call) => {
                let generator = &problem.test_generators[call.generator];
                self.run_jury_program(
                    problem,
                    generator,
                    &call.args,
                    &[],
                    call.from_file.as_deref(),
                )?
            }
            None => test.load().map_err(Setback::of_unreadable_file)?.input,
        };
        text::end_last_line(&mut input);
        let data = TestData { input, answer: Vec::new() };
        Ok(TestData { answer: self.model_answer(problem, test, &data)?, ..data })
    }
}

/// Where the author will find a test's input.
pub(crate) fn test_file(test: &Test) -> String {
    test.path.clone().unwrap_or_else(|| format!("data/{}.in", test.name))
}

fn set_time_limit(problem: &mut Problem, limit: Duration) {
    problem.limits.cpu_time = limit;
    problem.time_rule.inferred = false;
}

fn time_limit_key(problem: &Problem) -> String {
    let measured = || problem.solutions.iter().filter(|solution| solution.sets_time_limit());
    let bounds: Vec<_> = measured().map(|solution| &solution.time_bounds).collect();
    let rule = format!("{} {:?} {bounds:?}", problem.version, problem.time_rule);
    cache::key(measured().map(|solution| &solution.source[..]).chain([rule.as_bytes()]))
}

fn read(path: &Path) -> Result<Vec<u8>, Message> {
    fs::read(path).map_err(|error| Message::new("judge-no-cache").with("detail", error.to_string()))
}
