//! Checks a problem for which pupils type an answer instead of sending a program.

use std::collections::BTreeMap;

use kletka_kit::Message;
use kletka_problem::{CheckError, Diagnostic, PartRuling, Problem, Solution, Variant};

use crate::check::catch_panic;
use crate::variants::{Answerer, on_input};
use crate::{Error, Judge, parallel};

/// How many variants are made, and the percentage of them that may share one answer.
struct Sample {
    size: u64,
    max_same_answer_percent: u64,
}

const BUILT_IN_SAMPLE: Sample = Sample { size: 200, max_same_answer_percent: 5 };
/// A teacher's solution may be slow, and a small sample can show only a gross fault.
const PACKAGE_SAMPLE: Sample = Sample { size: 20, max_same_answer_percent: 50 };
/// The other right solutions answer this many of the variants.
const COMPARED_VARIANTS: usize = 8;
/// Languages by how soon they answer the whole sample, compiling included.
const QUICKEST_FIRST: [&str; 4] = ["pascal", "c", "cpp", "python"];

/// The variants for the seeds 0, 1 and so on.
struct SampledVariants {
    variants: Vec<Variant>,
    /// Why the next seed gave none. `None` if every seed gave one.
    refusal: Option<Message>,
}

impl SampledVariants {
    /// Names the first seed that gave no variant, or one whose answer is checked wrongly.
    fn first_fault(&self, problem: &Problem) -> Option<Message> {
        let faults = self.variants.iter().map(|variant| check_rulings(problem, variant).err());
        let mut by_seed = faults.chain([self.refusal.clone()]).enumerate();
        let (seed, why) = by_seed.find_map(|(seed, fault)| Some((seed, fault?)))?;
        Some(Message::new("judge-verify-variant").with("seed", seed).with("reason", why))
    }
}

impl Judge {
    pub(super) fn answer_problem_faults(
        &self,
        problem: &Problem,
    ) -> Result<Vec<Diagnostic>, Error> {
        if !problem.has_variants() {
            let fault = Diagnostic::error(Message::new("judge-verify-no-answer"));
            return Ok(Vec::from_iter(problem.answers.is_empty().then_some(fault)));
        }
        let sample = if problem.is_built_in() { BUILT_IN_SAMPLE } else { PACKAGE_SAMPLE };
        let seeds: Vec<u64> = (0..sample.size).collect();
        let (answerers, mut faults) = self.answerers(problem)?;
        let sampled = match answerers.first() {
            Some(first) => self.sample_by(problem, first, &seeds)?,
            None if problem.has_native_variants() => native_sample(problem, &seeds),
            None => return Ok(faults),
        };
        if let Some(fault) = sampled.first_fault(problem) {
            faults.push(Diagnostic::error(fault));
            return Ok(faults);
        }
        let variants = sampled.variants;
        for other in answerers.iter().skip(1) {
            let fault = self.disagreement(problem, other, &variants[..COMPARED_VARIANTS])?;
            faults.extend(fault.map(|it| Diagnostic::error(it).in_file(&other.solution.path)));
        }
        let unfilled = variants[..COMPARED_VARIANTS].iter().find_map(|variant| {
            let reference = problem.unfilled_placeholder(&variant.input)?;
            Some(Message::new("answers-unknown-name").quoting("name", reference))
        });
        let severity = if problem.is_built_in() { Diagnostic::error } else { Diagnostic::warning };
        let guessable = guessable_answer(problem, &variants, &sample);
        faults.extend(unfilled.into_iter().chain(guessable).map(severity));
        Ok(faults)
    }

    /// The right solutions that compile, and the faults of those that do not. The first is to make
    /// the sample. No solutions are returned if a package's model solution does not compile.
    fn answerers<'a>(
        &self,
        problem: &'a Problem,
    ) -> Result<(Vec<Answerer<'a>>, Vec<Diagnostic>), Error> {
        let model_path = problem.model_solution().map(|model| &model.path);
        let is_needed = |it: &Solution| !problem.is_built_in() && Some(&it.path) == model_path;
        let mut solutions: Vec<_> =
            problem.solutions.iter().filter(|it| it.expected.is_accepted()).collect();
        solutions.sort_by_key(|it| {
            let rank = QUICKEST_FIRST.iter().position(|&id| Some(id) == it.language_id());
            (!is_needed(it), rank.unwrap_or(usize::MAX))
        });
        let compiled = parallel::map(self.slots(), &solutions, |it| self.answerer(problem, it));
        let (mut answerers, mut faults) = (Vec::new(), Vec::new());
        for (solution, compiled) in solutions.iter().zip(compiled) {
            let why = match compiled {
                Ok(answerer) => {
                    answerers.push(answerer);
                    continue;
                }
                Err(setback) => setback.refusal()?,
            };
            if is_needed(solution) {
                return Ok((Vec::new(), vec![Diagnostic::error(why)]));
            } else if self.toolchain_of_solution(solution).is_err() {
                faults.push(Diagnostic::warning(why));
            } else {
                faults.push(Diagnostic::error(why));
            }
        }
        Ok((answerers, faults))
    }

    /// Stops at the first refusal, so that a solution which never ends is not waited for on every
    /// seed.
    fn sample_by(
        &self,
        problem: &Problem,
        answerer: &Answerer,
        seeds: &[u64],
    ) -> Result<SampledVariants, Error> {
        let mut variants = Vec::new();
        for batch in seeds.chunks(2 * self.slots()) {
            let make = |&seed: &u64| self.variant_by(problem, answerer, seed);
            for variant in parallel::map(self.slots(), batch, make) {
                match variant {
                    Ok(variant) => variants.push(variant),
                    Err(setback) => {
                        return Ok(SampledVariants { variants, refusal: Some(setback.refusal()?) });
                    }
                }
            }
        }
        Ok(SampledVariants { variants, refusal: None })
    }

    fn disagreement(
        &self,
        problem: &Problem,
        answerer: &Answerer,
        variants: &[Variant],
    ) -> Result<Option<Message>, Error> {
        for variant in variants {
            let answer = match self.answer_by(problem, answerer, &variant.input) {
                Ok(answer) => answer.unwrap_or_default(),
                Err(setback) => return setback.refusal().map(Some),
            };
            let rulings = problem.check_typed(Some(variant), &answer);
            if !rulings.is_ok_and(|rulings| rulings.iter().all(|it| *it == PartRuling::Right)) {
                let fault = Message::new("answers-disagree").quoting("found", &answer);
                let fault = fault.quoting("expected", &variant.answer);
                return Ok(Some(on_input(fault, &variant.input)));
            }
        }
        Ok(None)
    }
}

fn native_sample(problem: &Problem, seeds: &[u64]) -> SampledVariants {
    let mut variants = Vec::new();
    for &seed in seeds {
        match native_variant(problem, seed) {
            Ok(variant) => variants.push(variant),
            Err(why) => return SampledVariants { variants, refusal: Some(why) },
        }
    }
    SampledVariants { variants, refusal: None }
}

fn native_variant(problem: &Problem, seed: u64) -> Result<Variant, Message> {
    catch_panic(|| problem.native_variant(seed))?.ok_or(Message::new("judge-verify-no-answer"))?
}

/// The variant's own answer must be accepted, and an empty one must not.
fn check_rulings(problem: &Problem, variant: &Variant) -> Result<(), Message> {
    let check = |typed: &str| catch_panic(|| problem.check_typed(Some(variant), typed));
    for ruling in check(&variant.answer)?? {
        if let PartRuling::Rejected(CheckError::BadInput(why) | CheckError::WrongOutput(why)) =
            ruling
        {
            return Err(Message::new("judge-verify-answer-rejected").with("reason", why));
        }
    }
    if check("")?.is_ok_and(|rulings| rulings.contains(&PartRuling::Right)) {
        return Err(Message::new("judge-verify-empty-accepted"));
    }
    Ok(())
}

/// Reports an answer that too many variants share. Its parts earn points separately, so they are
/// counted separately.
fn guessable_answer(problem: &Problem, variants: &[Variant], sample: &Sample) -> Option<Message> {
    let mut counts: BTreeMap<(usize, &str), u64> = BTreeMap::new();
    for variant in variants {
        for (index, part) in problem.answer_parts(&variant.answer).ok()?.into_iter().enumerate() {
            *counts.entry((index, part.trim())).or_default() += 1;
        }
    }
    let ((_, answer), count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    (count * 100 > sample.size * sample.max_same_answer_percent).then(|| {
        let fault = Message::new("answers-guessable").quoting("answer", answer);
        fault
            .with("count", count)
            .with("total", sample.size)
            .with("percent", sample.max_same_answer_percent)
    })
}
