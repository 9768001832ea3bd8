//! Picks candidates for the variety of their answers. Nearly all random inputs may have the
//! answer `NO`, and a program that always prints `NO` must not pass.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::time::Duration;

use kletka_input::Seed;

/// An input with the model's answer.
pub(super) struct Candidate {
    /// `None` for an input that the author wrote out, or that comes from `TestPlan::shapes`.
    pub seed: Option<Seed>,
    pub input: String,
    pub answer: Vec<u8>,
    pub cpu_time: Duration,
}

/// Up to this many distinct answers, each answer is its own kind. Above it, similar answers are
/// grouped by `answer_summary`.
const MAX_DISTINCT_ANSWERS: usize = 24;
const MAX_RARE_CANDIDATES: usize = 16;

/// Positions of candidates, grouped by the kind of their answer, the rarest kind first.
fn by_kind(candidates: &[Candidate]) -> Vec<Vec<usize>> {
    let answers: HashSet<&[u8]> = candidates.iter().map(|it| &it.answer[..]).collect();
    let mut kinds: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (position, candidate) in candidates.iter().enumerate() {
        let answer = String::from_utf8_lossy(&candidate.answer);
        let kind = if answers.len() <= MAX_DISTINCT_ANSWERS {
            answer.into_owned()
        } else {
            answer_summary(&answer, &candidate.input)
        };
        kinds.entry(kind).or_default().push(position);
    }
    let mut kinds: Vec<Vec<usize>> = kinds.into_values().collect();
    kinds.sort_by_key(Vec::len);
    kinds
}

/// A rough summary of an answer. Answers with equal summaries probably come from the same branch of
/// a program.
fn answer_summary(answer: &str, input: &str) -> String {
    let of_word = |word: &str| match word.parse::<f64>() {
        Ok(-1.0 | 0.0 | 1.0) => word.to_owned(),
        // Group by sign and magnitude, so that numbers too large for 32 bits are a separate kind.
        Ok(number) => {
            format!("{} {}", number < 0.0, (number.abs().log2() as u32).div_ceil(15).min(4))
        }
        Err(_) if input.contains(word) => "echo".to_owned(),
        Err(_)
            if word.chars().all(char::is_alphabetic)
                && input.is_ascii()
                && !input.contains(char::is_alphabetic) =>
        {
            word.to_owned()
        }
        Err(_) => format!("{}", word.chars().count().min(3)),
    };
    let words = answer.split_whitespace();
    let first: Vec<String> = words.clone().take(2).map(of_word).collect();
    format!("{} {first:?}", words.count().min(4))
}

/// Candidates' positions, ordered round-robin over the kinds of answer.
fn round_robin(candidates: &[Candidate]) -> Vec<usize> {
    let mut ranked = Vec::new();
    for (kind, mut positions) in by_kind(candidates).into_iter().enumerate() {
        // Candidates are ordered by size. Sorting by bit-reversed index spreads the picks evenly
        // over the sizes.
        let mut order = 0_usize..;
        positions.sort_by_cached_key(|_| order.next().map(usize::reverse_bits));
        ranked.extend(
            positions.into_iter().enumerate().map(|(turn, position)| (turn, kind, position)),
        );
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(.., position)| position).collect()
}

/// Removes and returns up to `count` candidates. Slow ones are taken only until their total run
/// time reaches `slow_budget`.
pub(super) fn take_varied(
    pool: &mut Vec<Candidate>,
    count: usize,
    mut slow_budget: Duration,
) -> Vec<Candidate> {
    let is_affordable = |&position: &usize| {
        let candidate = &pool[position];
        let is_affordable = candidate.is_cheap() || !slow_budget.is_zero();
        if !candidate.is_cheap() {
            slow_budget = slow_budget.saturating_sub(candidate.cpu_time);
        }
        is_affordable
    };
    let taken = round_robin(pool).into_iter().filter(is_affordable).take(count).collect();
    take_at(pool, &taken)
}

pub(super) fn take_at(pool: &mut Vec<Candidate>, taken: &BTreeSet<usize>) -> Vec<Candidate> {
    let mut positions = 0..;
    pool.extract_if(.., |_| positions.next().is_some_and(|at| taken.contains(&at))).collect()
}

pub(super) fn with_rare_answers(pool: &[Candidate]) -> Vec<&Candidate> {
    let kinds = by_kind(pool);
    let commonest = kinds.last().filter(|_| kinds.len() > 1);
    let is_rare =
        |position: &usize| commonest.is_none_or(|commonest| !commonest.contains(position));
    let rare = round_robin(pool).into_iter().filter(is_rare).map(|position| &pool[position]);
    rare.filter(|candidate| candidate.is_cheap()).take(MAX_RARE_CANDIDATES).collect()
}

/// Up to two short examples for the statement, preferring non-trivial and different answers.
pub(super) fn examples(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let dullness = |candidate: &Candidate| {
        let words: Vec<&str> = candidate.input.split_whitespace().collect();
        let is_long = candidate.input.len() > 80 || candidate.answer.len() > 200;
        let is_uniform = words.len() > 1 && words.iter().all(|word| *word == words[0]);
        (
            is_long,
            candidate.answer.trim_ascii().is_empty(),
            is_uniform,
            candidate.answer.trim_ascii() == b"0",
        )
    };
    candidates.sort_by_cached_key(dullness);
    let mut candidates = candidates.into_iter();
    let first = candidates.next();
    let differs =
        |other: &Candidate| first.as_ref().is_some_and(|first| first.answer != other.answer);
    let second = candidates.find(differs).filter(|second| !dullness(second).0);
    first.into_iter().chain(second).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_answer_gets_its_share() {
        let candidate = |number: u32| Candidate {
            seed: None,
            input: number.to_string(),
            answer: if number.is_multiple_of(50) { "YES" } else { "NO" }.into(),
            cpu_time: Duration::ZERO,
        };
        let mut pool: Vec<_> = (1..=500).map(candidate).collect();
        assert!(with_rare_answers(&pool).iter().all(|it| it.answer == b"YES"));
        let taken = take_varied(&mut pool, 20, Duration::ZERO);
        assert_eq!((taken.iter().filter(|it| it.answer == b"YES").count(), pool.len()), (10, 480));
        assert!(taken.iter().any(|it| it.answer == b"NO" && it.input.len() == 3));
    }
}
