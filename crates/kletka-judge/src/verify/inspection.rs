//! Checks the tests themselves: inputs are valid, answers correct, and generated tests unchanged.

use kletka_kit::Message;
use kletka_problem::{Diagnostic, Model, Problem, Test, TestData};

use crate::prepare::test_file;
use crate::test_data::{TestDigest, combined_digest, test_digest};
use crate::{Error, Judge, Verdict};

pub struct Inspection {
    pub index: usize,
    /// Set for a generated secret test that could be loaded.
    digest: Option<TestDigest>,
    faults: Vec<Diagnostic>,
}

impl Judge {
    pub(super) fn inspect(
        &self,
        problem: &Problem,
        index: usize,
        data: &Result<TestData, Message>,
        has_checker: bool,
    ) -> Result<Inspection, Error> {
        let test = &problem.tests[index];
        let invalid = |why| {
            let fault = Diagnostic::error(why).in_file(&test_file(test));
            fault.with_remedy(Message::new("judge-verify-mend-input"))
        };
        let data = match data {
            Ok(data) => data,
            Err(why) => {
                let why = Error::error_if_file_unavailable(why.clone())?;
                let fault = (!test.is_incomplete).then(|| invalid(why));
                return Ok(Inspection { index, digest: None, faults: fault.into_iter().collect() });
            }
        };
        let mut faults = Vec::new();
        if let Some(description) =
            problem.description_of_group(&test.group).filter(|_| !test.is_generated)
        {
            faults
                .extend(description.read(&String::from_utf8_lossy(&data.input)).err().map(invalid));
        }
        for validator in &problem.input_validators {
            if let Err(setback) = self.run_validator(problem, validator, test, &data.input) {
                faults.push(invalid(setback.refusal()?));
            }
        }
        // Only examples need solving: a generated test's input was validated to compute its answer.
        let reference = match problem.model {
            Some(Model::Native(_)) if test.is_sample() => self.solve(problem, &data.input),
            _ => Ok(data.answer.clone()),
        };
        match reference {
            Ok(right_answer) if has_checker && !test.is_incomplete => {
                faults.extend(self.answer_fault(problem, test, data, &right_answer)?)
            }
            Ok(_) => {}
            Err(setback) => faults.push(invalid(setback.refusal()?)),
        }
        let is_generated = problem.native_source.is_some() && !test.is_sample();
        Ok(Inspection { index, digest: is_generated.then(|| test_digest(test, data)), faults })
    }

    fn answer_fault(
        &self,
        problem: &Problem,
        test: &Test,
        data: &TestData,
        right_answer: &[u8],
    ) -> Result<Option<Diagnostic>, Error> {
        // A package's answer file may be only a hint for its checker, so check just the examples,
        // whose answers are shown to pupils.
        let is_built_in = problem.is_built_in();
        if problem.interactor.is_some() || !(is_built_in || test.is_sample()) {
            return Ok(None);
        }
        let check = self.check_test(problem, test, &data.input, right_answer, &data.answer)?;
        let is_rejected = check.verdict != Verdict::Accepted && check.points.is_none();
        Ok(check.message.filter(|_| is_rejected).map(|why| {
            let why = Message::new("judge-verify-answer-rejected").with("reason", why);
            let fault = if is_built_in { Diagnostic::error(why) } else { Diagnostic::warning(why) };
            fault.in_file(&test_file(test))
        }))
    }
}

pub fn faults(problem: &Problem, inspections: Vec<Inspection>) -> Vec<Diagnostic> {
    let secret = inspections.iter().filter(|it| !problem.tests[it.index].is_sample());
    let digest = secret.map(|it| it.digest).collect::<Option<Vec<_>>>().map(combined_digest);
    let mut faults: Vec<_> = inspections.into_iter().flat_map(|it| it.faults).collect();
    if let Some(digest) = digest
        && problem.native_source.is_some()
        && problem.tests_sha256.as_ref() != Some(&digest)
    {
        let fault = Diagnostic::error(Message::new("judge-verify-digest")).in_file("judge.yaml");
        faults.push(
            fault.with_remedy(Message::new("judge-verify-set-digest").with("digest", digest)),
        );
    }
    faults
}
