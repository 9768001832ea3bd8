//! Chooses whether a Pascal, C or C++ program runs in UTF-8 or in a one-byte code page (see
//! [`crate::letters`]), by trying both on some inputs. This is for the Run button and a package's
//! own solutions; a submission's encoding is decided by its verdict instead.

use kletka_problem::text::{self, Encoding, WINDOWS_1251};
use kletka_problem::{Problem, Solution};

use crate::letters::EncodingCandidates;
use crate::{Compiled, Error, Judge, Program, Verdict, cache};

const CACHE_SECTION: &str = "ways";

/// An input that may reveal which encoding a program was written for.
#[derive(Clone)]
pub(crate) struct Probe {
    pub input: Vec<u8>,
    /// If `None`, the program passes when it exits normally and prints valid UTF-8.
    pub answer: Option<Vec<u8>>,
}

impl Probe {
    pub fn of_examples(problem: &Problem) -> impl Iterator<Item = Self> + use<> {
        let examples = problem.examples().into_iter();
        examples.map(|example| {
            let mut input = example.input.into_bytes();
            text::end_last_line(&mut input);
            Self { input, answer: Some(example.output.into()) }
        })
    }

    fn is_ascii(&self) -> bool {
        self.input.is_ascii() && self.answer.as_ref().is_none_or(|answer| answer.is_ascii())
    }
}

impl Judge {
    /// Compiles for the encoding that passes more of `probes` before its first failure. On a tie,
    /// uses the one that the source seems written for.
    pub(crate) fn compile_for_better_encoding<Probes: Iterator<Item = Probe>>(
        &self,
        problem: &Problem,
        encodings: &EncodingCandidates,
        compile: impl Fn(&'static Encoding) -> Result<Compiled, Error>,
        probes: impl Fn() -> Probes,
    ) -> Result<Compiled, Error> {
        let likelier = encodings.compile_either(&compile)?;
        let (Some(program), Some(other), None) =
            (&likelier.program, encodings.untried(&likelier), &problem.interactor)
        else {
            return Ok(likelier);
        };
        let distinguishing_probes =
            || probes().filter(|probe| encodings.has_russian_constants || !probe.is_ascii());
        let Some(failed_at) = self.first_failed_probe(problem, program, distinguishing_probes())?
        else {
            return Ok(likelier);
        };
        let other = compile(other)?;
        let Some(program) = &other.program else { return Ok(likelier) };
        let up_to_failure = distinguishing_probes().take(failed_at + 1);
        let gets_further = self.first_failed_probe(problem, program, up_to_failure)?.is_none();
        Ok(if gets_further { other } else { likelier })
    }

    fn first_failed_probe(
        &self,
        problem: &Problem,
        program: &Program,
        probes: impl Iterator<Item = Probe>,
    ) -> Result<Option<usize>, Error> {
        for (index, Probe { input, answer }) in probes.enumerate() {
            let run = self.run(problem, program, &input)?;
            let passes = match answer {
                _ if run.failure.is_some() => false,
                Some(answer) => {
                    self.check(problem, &input, &answer, &run.output)?.verdict == Verdict::Accepted
                }
                None => match text::as_text(&input) {
                    Some(input) => {
                        text::encode(program.encoding, input).is_some()
                            && str::from_utf8(&run.output).is_ok()
                    }
                    // With binary input, only UTF-8 mode leaves the program's output unconverted.
                    None => program.encoding == text::UTF_8,
                },
            };
            if !passes {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// Compiles one of the problem's own solutions, for the encoding in which it passes the tests.
    /// The choice is cached, because this is called for every answer of the model solution.
    pub(crate) fn compile_solution(
        &self,
        problem: &Problem,
        solution: &Solution,
    ) -> Result<Compiled, Error> {
        let compile = |encoding| self.compile_solution_for(problem, solution, encoding);
        let toolchain = self.toolchain_of_solution(solution)?;
        let language = &toolchain.language;
        if language.recipe.byte_strings.is_none() {
            return compile(text::UTF_8);
        }
        let test_encoding = &problem.test_encoding;
        let code_page =
            test_encoding.code_page().map_err(Error::FileUnavailable)?.unwrap_or(WINDOWS_1251);
        let encodings =
            EncodingCandidates::of(language, &text::decode(&solution.source), code_page);
        if !test_encoding.has_non_ascii().map_err(Error::FileUnavailable)? {
            return encodings.compile_either(compile);
        }
        let key = cache::key([problem.version.as_bytes(), &solution.source]);
        let cached = self.cache.read(CACHE_SECTION, &key).map(|parts| parts.concat());
        if let Some(encoding) = cached.and_then(|name| Encoding::for_label(&name)) {
            return compile(encoding);
        }
        let probes = || Probe::of_examples(problem).chain(probes_of_tests(problem));
        let compiled = self.compile_for_better_encoding(problem, &encodings, compile, probes)?;
        self.cache.write(CACHE_SECTION, &key, &[compiled.encoding.name().as_bytes()]);
        Ok(compiled)
    }
}

/// The tests that have an answer come first.
fn probes_of_tests(problem: &Problem) -> impl Iterator<Item = Probe> {
    let (answered, pending): (Vec<_>, Vec<_>) =
        problem.tests.iter().partition(|test| test.pending.is_none());
    answered.into_iter().chain(pending).filter_map(|test| {
        let data = test.load().ok()?;
        Some(Probe { input: data.input, answer: test.pending.is_none().then_some(data.answer) })
    })
}
