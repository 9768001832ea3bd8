//! Finds, for each program, the earlier one that it is most like.
//!
//! A program is reduced to a set of fingerprints: hashes of every run of a few tokens. Within a
//! run, a name is replaced by the position of its first occurrence, so renaming changes nothing. A
//! fingerprint weighs less the more programs have it, and nothing if the editorial has it. Each
//! program is compared only with the few that share its rarest fingerprints, so the work grows with
//! the number of programs and not with the number of pairs.

use std::collections::BTreeSet;
use std::ops::Range;

use super::tokens::{self, LocatedToken, Token};

const RUN_TOKENS: usize = 8;
/// A fingerprint found in at least this share of the other programs has no weight.
const COMMON_SHARE: f64 = 0.4;
/// A smaller group is weighted as if it had this many programs. Otherwise code shared by three
/// programs out of four would be dismissed as common, when it is in fact suspicious.
const MIN_CORPUS_SIZE: usize = 12;
/// A pair is reported if both its likeness and the weight of its shared fingerprints reach these.
const MIN_LIKENESS: f64 = 0.5;
const MIN_EVIDENCE: f64 = 15.0;
/// This many identical programs are reported as a group, however common that makes their code.
const MIN_GROUP_SIZE: usize = 3;

/// To find candidates, each of a program's `PROBES` rarest fingerprints votes for up to
/// `VOTES_PER_PROBE` earlier programs that have it. The `MAX_CANDIDATES` programs with the most
/// votes are compared in full.
const PROBES: usize = 48;
const VOTES_PER_PROBE: usize = 6;
const MAX_CANDIDATES: usize = 4;

pub struct Program {
    tokens: Vec<LocatedToken>,
    /// Sorted, without duplicates.
    fingerprints: Vec<u64>,
}

/// The programs of one problem in one language, in the order of their sending.
pub struct Corpus {
    programs: Vec<Program>,
    /// Every fingerprint, paired with the index of each program that has it. Sorted.
    holders: Vec<(u64, usize)>,
    /// For each program, its fingerprints that have a positive weight. Sorted.
    weighted: Vec<Vec<WeightedFingerprint>>,
    /// For each program, the sum of those weights.
    total_weights: Vec<f64>,
    /// The indexes of programs that differ only in names, comments and layout, in order.
    pub groups: Vec<Vec<usize>>,
}

struct WeightedFingerprint {
    fingerprint: u64,
    weight: f64,
    /// The range of `holders` that lists the earlier programs with this fingerprint.
    earlier: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    pub earlier: usize,
    pub later: usize,
    /// From 0 to 1.
    pub likeness: f64,
    /// The total weight of the shared fingerprints.
    pub evidence: f64,
}

fn fingerprint(run: &[LocatedToken]) -> u64 {
    let mut shape = [0; RUN_TOKENS];
    for (at, located) in run.iter().enumerate() {
        shape[at] = match located.token {
            Token::Fixed(hash) => hash,
            name => run.iter().position(|it| it.token == name).unwrap_or(at) as u64,
        };
    }
    tokens::hash(shape)
}

impl Program {
    pub fn new(extension: &str, source: &str) -> Self {
        let tokens = tokens::read(extension, source);
        let mut fingerprints: Vec<u64> = tokens.windows(RUN_TOKENS).map(fingerprint).collect();
        fingerprints.sort_unstable();
        fingerprints.dedup();
        Self { tokens, fingerprints }
    }

    fn has(&self, fingerprint: u64) -> bool {
        self.fingerprints.binary_search(&fingerprint).is_ok()
    }
}

/// Groups the programs that have the same fingerprints. Leaves out those with too little
/// unpublished code, which pupils may well write alike.
fn identical_groups(programs: &[Program], published: &[Program]) -> Vec<Vec<usize>> {
    let mut indexes: Vec<usize> = (0..programs.len()).collect();
    indexes.sort_by_key(|&index| &programs[index].fingerprints);
    let has_enough_code = |program: &Program| {
        let is_own = |fingerprint: &&u64| !published.iter().any(|it| it.has(**fingerprint));
        program.fingerprints.iter().filter(is_own).count() as f64 >= MIN_EVIDENCE
    };
    indexes
        .chunk_by(|&a, &b| programs[a].fingerprints == programs[b].fingerprints)
        .filter(|group| group.len() >= MIN_GROUP_SIZE && has_enough_code(&programs[group[0]]))
        .map(<[usize]>::to_vec)
        .collect()
}

impl Corpus {
    /// `published` is code that anybody may have read.
    pub fn new(programs: Vec<Program>, published: &[Program]) -> Self {
        let mut holders = Vec::new();
        for (index, program) in programs.iter().enumerate() {
            holders.extend(program.fingerprints.iter().map(|&fingerprint| (fingerprint, index)));
        }
        holders.sort_unstable();
        // Both counts below leave out two programs: the pair that is being compared.
        let others = programs.len().max(MIN_CORPUS_SIZE) - 2;
        let with_capacity = |program: &Program| Vec::with_capacity(program.fingerprints.len());
        let mut weighted: Vec<Vec<WeightedFingerprint>> =
            programs.iter().map(with_capacity).collect();
        let mut start = 0;
        for group in holders.chunk_by(|a, b| a.0 == b.0) {
            let fingerprint = group[0].0;
            let weight = 1.0 - group.len().saturating_sub(2) as f64 / others as f64 / COMMON_SHARE;
            if weight > 0.0 && !published.iter().any(|program| program.has(fingerprint)) {
                for (rank, &(_, holder)) in group.iter().enumerate() {
                    weighted[holder].push(WeightedFingerprint {
                        fingerprint,
                        weight,
                        earlier: start..start + rank,
                    });
                }
            }
            start += group.len();
        }
        let groups = identical_groups(&programs, published);
        let total_weights =
            weighted.iter().map(|all| all.iter().map(|it| it.weight).sum()).collect();
        Self { programs, holders, weighted, total_weights, groups }
    }

    pub fn are_grouped(&self, one: usize, other: usize) -> bool {
        let has = |group: &[usize], index| group.binary_search(&index).is_ok();
        self.groups.iter().any(|group| has(group, one) && has(group, other))
    }

    pub fn matches(&self) -> Vec<Match> {
        let closest = |later| {
            let compared = self.candidates(later).into_iter().map(|it| self.compare(it, later));
            let suspicious = compared.filter(Match::is_suspicious);
            suspicious
                .max_by(|a, b| a.likeness.total_cmp(&b.likeness).then(b.earlier.cmp(&a.earlier)))
        };
        (0..self.programs.len()).filter_map(closest).collect()
    }

    pub fn compare(&self, earlier: usize, later: usize) -> Match {
        let evidence: f64 = self.shared(earlier, later).map(|it| it.weight).sum();
        // Divide by the smaller program's weight, so that padding a copy does not hide it.
        let smaller_weight = self.total_weights[earlier].min(self.total_weights[later]);
        let likeness =
            if smaller_weight > 0.0 { (evidence / smaller_weight).min(1.0) } else { 0.0 };
        Match { earlier, later, likeness, evidence }
    }

    /// The lines of program `of`, counted from 1, that contribute to its likeness to `with`.
    pub fn shared_lines(&self, of: usize, with: usize) -> BTreeSet<usize> {
        if self.are_grouped(of, with) {
            return self.programs[of].tokens.iter().map(|located| located.line).collect();
        }
        let shared: BTreeSet<u64> = self.shared(of, with).map(|it| it.fingerprint).collect();
        let runs = self.programs[of].tokens.windows(RUN_TOKENS);
        let runs = runs.filter(|run| shared.contains(&fingerprint(run)));
        runs.flatten().map(|located| located.line).collect()
    }

    fn shared(&self, one: usize, other: usize) -> impl Iterator<Item = &WeightedFingerprint> {
        let mut others = self.weighted[other].iter().map(|it| it.fingerprint).peekable();
        self.weighted[one].iter().filter(move |own| {
            while others.next_if(|&fingerprint| fingerprint < own.fingerprint).is_some() {}
            others.peek() == Some(&own.fingerprint)
        })
    }

    fn candidates(&self, later: usize) -> Vec<usize> {
        let earlier = self.weighted[later].iter().map(|it| &self.holders[it.earlier.clone()]);
        let mut probes: Vec<_> = earlier.filter(|holders| !holders.is_empty()).collect();
        probes.sort_by_key(|holders| holders.len());
        let mut votes_cast: Vec<usize> = Vec::new();
        for holders in probes.iter().take(PROBES) {
            // Vote for the earliest program, a likely original, and for the most recent ones, which
            // were likely sent by neighbours in the same lesson.
            votes_cast.push(holders[0].1);
            votes_cast.extend(holders[1..].iter().rev().take(VOTES_PER_PROBE - 1).map(|it| it.1));
        }
        votes_cast.sort_unstable();
        let mut votes: Vec<&[usize]> = votes_cast.chunk_by(|a, b| a == b).collect();
        votes.sort_by_key(|votes| std::cmp::Reverse(votes.len()));
        votes.iter().take(MAX_CANDIDATES).map(|votes| votes[0]).collect()
    }
}

impl Match {
    pub fn is_suspicious(&self) -> bool {
        self.likeness >= MIN_LIKENESS && self.evidence >= MIN_EVIDENCE
    }
}
