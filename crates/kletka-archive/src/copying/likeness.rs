//! Finds, for each program, the earlier one that it is most like.
//!
//! A program is a set of prints: hashes of every run of a few tokens, in which names are told apart
//! only by where they repeat. A print weighs less the more programs have it, and nothing if the
//! editorial has it. Each program is compared with the few that share its rarest prints, so the
//! work grows with the number of programs and not with the number of pairs.

use std::collections::BTreeSet;
use std::ops::Range;

use super::tokens::{self, Placed, Token};

const RUN_TOKENS: usize = 8;
/// A print that this share of the other programs have weighs nothing.
const COMMON_SHARE: f64 = 0.4;
/// Three of four programs being alike is a reason to look, not a custom of the class.
const LEAST_CROWD: usize = 12;
/// A pair is reported from this likeness, and this weight of shared prints.
const LEAST_LIKENESS: f64 = 0.5;
const LEAST_EVIDENCE: f64 = 15.0;

/// So many of a program's rarest prints each name so many earlier programs, of which those named
/// most often are compared in full.
const PROBES: usize = 48;
const NAMED_BY_PROBE: usize = 6;
const COMPARED: usize = 4;

pub struct Program {
    tokens: Vec<Placed>,
    /// Sorted, and each once.
    prints: Vec<u64>,
}

/// The programs of one problem in one language, in the order of their sending.
pub struct Crowd {
    programs: Vec<Program>,
    /// Every print with the index of each program that has it, sorted.
    holders: Vec<(u64, usize)>,
    /// For each program, those of its prints that weigh anything, sorted.
    weighed: Vec<Vec<Weighed>>,
}

struct Weighed {
    print: u64,
    weight: f64,
    /// Where `holders` names the earlier programs that have it.
    earlier: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    pub earlier: usize,
    pub later: usize,
    /// From 0 to 1.
    pub likeness: f64,
    /// The weight of the shared prints.
    pub evidence: f64,
}

fn print(run: &[Placed]) -> u64 {
    let mut shape = [0; RUN_TOKENS];
    for (at, placed) in run.iter().enumerate() {
        shape[at] = match placed.token {
            Token::Fixed(hash) => hash,
            name => run.iter().position(|it| it.token == name).unwrap_or(at) as u64,
        };
    }
    tokens::hash(shape)
}

impl Program {
    pub fn new(extension: &str, source: &str) -> Self {
        let tokens = tokens::read(extension, source);
        let mut prints: Vec<u64> = tokens.windows(RUN_TOKENS).map(print).collect();
        prints.sort_unstable();
        prints.dedup();
        Self { tokens, prints }
    }

    fn has(&self, print: u64) -> bool {
        self.prints.binary_search(&print).is_ok()
    }
}

impl Crowd {
    /// `published` is code that anybody may have read.
    pub fn new(programs: Vec<Program>, published: &[Program]) -> Self {
        let mut holders = Vec::new();
        for (index, program) in programs.iter().enumerate() {
            holders.extend(program.prints.iter().map(|&print| (print, index)));
        }
        holders.sort_unstable();
        let others = programs.len().max(LEAST_CROWD) - 2;
        let room = |program: &Program| Vec::with_capacity(program.prints.len());
        let mut weighed: Vec<Vec<Weighed>> = programs.iter().map(room).collect();
        let mut start = 0;
        for group in holders.chunk_by(|a, b| a.0 == b.0) {
            let print = group[0].0;
            let weight = 1.0 - group.len().saturating_sub(2) as f64 / others as f64 / COMMON_SHARE;
            if weight > 0.0 && !published.iter().any(|program| program.has(print)) {
                for (rank, &(_, holder)) in group.iter().enumerate() {
                    weighed[holder].push(Weighed { print, weight, earlier: start..start + rank });
                }
            }
            start += group.len();
        }
        Self { programs, holders, weighed }
    }

    pub fn matches(&self) -> Vec<Match> {
        let closest = |later| {
            let compared = self.candidates(later).into_iter().map(|it| self.compare(it, later));
            let telling = compared.filter(Match::is_telling);
            telling.max_by(|a, b| a.likeness.total_cmp(&b.likeness).then(b.earlier.cmp(&a.earlier)))
        };
        (0..self.programs.len()).filter_map(closest).collect()
    }

    pub fn compare(&self, earlier: usize, later: usize) -> Match {
        let evidence: f64 = self.shared(earlier, later).map(|it| it.weight).sum();
        let total = |index: usize| self.weighed[index].iter().map(|it| it.weight).sum::<f64>();
        // Against the smaller program, so that padding a copy does not hide it.
        let whole = total(earlier).min(total(later));
        let likeness = if whole > 0.0 { (evidence / whole).min(1.0) } else { 0.0 };
        Match { earlier, later, likeness, evidence }
    }

    /// The lines of one program, from 1, that hold what counts of its likeness to another.
    pub fn shared_lines(&self, of: usize, with: usize) -> BTreeSet<usize> {
        let shared: BTreeSet<u64> = self.shared(of, with).map(|it| it.print).collect();
        let runs = self.programs[of].tokens.windows(RUN_TOKENS);
        let runs = runs.filter(|run| shared.contains(&print(run)));
        runs.flatten().map(|placed| placed.line).collect()
    }

    fn shared(&self, one: usize, other: usize) -> impl Iterator<Item = &Weighed> {
        let mut others = self.weighed[other].iter().map(|it| it.print).peekable();
        self.weighed[one].iter().filter(move |own| {
            while others.next_if(|&print| print < own.print).is_some() {}
            others.peek() == Some(&own.print)
        })
    }

    fn candidates(&self, later: usize) -> Vec<usize> {
        let earlier = self.weighed[later].iter().map(|it| &self.holders[it.earlier.clone()]);
        let mut probes: Vec<_> = earlier.filter(|holders| !holders.is_empty()).collect();
        probes.sort_by_key(|holders| holders.len());
        let mut named: Vec<usize> = Vec::new();
        for holders in probes.iter().take(PROBES) {
            // The first is a likely source, and the latest are likely neighbours.
            named.push(holders[0].1);
            named.extend(holders[1..].iter().rev().take(NAMED_BY_PROBE - 1).map(|it| it.1));
        }
        named.sort_unstable();
        let mut votes: Vec<&[usize]> = named.chunk_by(|a, b| a == b).collect();
        votes.sort_by_key(|votes| std::cmp::Reverse(votes.len()));
        votes.iter().take(COMPARED).map(|votes| votes[0]).collect()
    }
}

impl Match {
    pub fn is_telling(&self) -> bool {
        self.likeness >= LEAST_LIKENESS && self.evidence >= LEAST_EVIDENCE
    }
}
