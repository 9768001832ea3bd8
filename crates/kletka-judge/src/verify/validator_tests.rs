//! Tries the validators and the checker on the cases that the author wrote for them.

use kletka_kit::Message;
use kletka_problem::{Diagnostic, Problem, ValidatorTest};

use crate::prepare::test_file;
use crate::{Error, Judge, Verdict, parallel, test_data};

impl Judge {
    pub(super) fn validator_test_faults(
        &self,
        problem: &Problem,
    ) -> Result<Vec<Diagnostic>, Error> {
        let faults = parallel::map(self.slots(), &problem.validator_tests, |case| {
            let fault = self.validator_test_fault(problem, case)?;
            Ok(fault.map(|fault| fault.in_file(&test_file(&case.test))))
        });
        faults.into_iter().filter_map(Result::transpose).collect()
    }

    fn validator_test_fault(
        &self,
        problem: &Problem,
        case: &ValidatorTest,
    ) -> Result<Option<Diagnostic>, Error> {
        let output = case.output.as_ref().map(|file| file.read()).transpose();
        let (data, output) = match (test_data::load(&case.test), output) {
            (Ok(data), Ok(output)) => (data, output),
            (Err(why), _) | (_, Err(why)) => {
                return Error::error_if_file_unavailable(why)
                    .map(|why| Some(Diagnostic::error(why)));
            }
        };
        let mut refusal = None;
        for validator in &problem.input_validators {
            if let Err(setback) = self.run_validator(problem, validator, &case.test, &data.input) {
                refusal.get_or_insert(setback.refusal()?);
            }
        }
        let Some(output) = output else {
            // The validator that refuses it may be of a kind that Kletka cannot run.
            let passes_validators = refusal.is_none();
            let fault = Message::new("judge-verify-invalid-input-passes");
            let severity =
                if problem.skips_validators { Diagnostic::warning } else { Diagnostic::error };
            return Ok(passes_validators.then(|| severity(fault)));
        };
        if refusal.is_some() || problem.interactor.is_some() {
            return Ok(refusal.map(Diagnostic::error));
        }
        let check = self.check_test(problem, &case.test, &data.input, &data.answer, &output)?;
        let fault = match (check.verdict, case.is_valid) {
            (Verdict::Accepted, true) | (Verdict::WrongAnswer, false) => None,
            (Verdict::Accepted, false) => Some(Message::new("judge-verify-invalid-output-passes")),
            (Verdict::WrongAnswer, true) => check
                .message
                .map(|why| Message::new("judge-verify-valid-output-fails").with("reason", why)),
            _ => check.message,
        };
        Ok(fault.map(Diagnostic::error))
    }
}
