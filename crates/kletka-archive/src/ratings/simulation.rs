//! Checks the fit on simulated pupils, whose true levels are known. `docs/ratings.md` quotes it.

use std::f64::consts::TAU;

use sha2::{Digest, Sha256};

use super::fit::{Observation, fit, rating_gap_for_chance};

const PUPILS: usize = 84;
const PROBLEMS: usize = 100;
const PROBLEMS_PER_PUPIL: usize = 15;
const NOISE_POINTS: f64 = 200.0;
const SEEDS: u64 = 20;

struct Random {
    seed: u64,
    draws: u64,
}

impl Random {
    /// Between 0 and 1, and never either.
    fn unit(&mut self) -> f64 {
        self.draws += 1;
        let hash =
            Sha256::digest((u128::from(self.seed) << 64 | u128::from(self.draws)).to_le_bytes());
        (f64::from(u32::from_le_bytes([hash[0], hash[1], hash[2], hash[3]])) + 0.5) / 2_f64.powi(32)
    }

    /// A true level or difficulty, in rating points.
    fn strength(&mut self) -> f64 {
        600.0 + 1200.0 * self.unit()
    }

    /// Normally distributed, by the Box-Muller transform.
    fn noise(&mut self) -> f64 {
        NOISE_POINTS * (-2.0 * self.unit().ln()).sqrt() * (TAU * self.unit()).cos()
    }
}

/// Ranks centred on 0. Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        let below = values.iter().filter(|other| *other < value).count();
        let not_above = values.iter().filter(|other| *other <= value).count();
        (below + not_above) as f64 / 2.0 - values.len() as f64 / 2.0
    };
    values.iter().map(rank).collect()
}

fn spearman(left: &[f64], right: &[f64]) -> f64 {
    let (left, right) = (ranks(left), ranks(right));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&left, &right) / (dot(&left, &left) * dot(&right, &right)).sqrt()
}

/// How well the true difficulties are ranked by the share of failures, by the fit with no given
/// ratings, and by the fit with noisy ones.
fn simulate(seed: u64) -> [f64; 3] {
    let mut random = Random { seed, draws: 0 };
    let difficulties: Vec<f64> = (0..PROBLEMS).map(|_| random.strength()).collect();
    let mut observations = Vec::new();
    for pupil in 0..PUPILS as u32 {
        let level = random.strength();
        let distances =
            difficulties.iter().map(|difficulty| (difficulty + random.noise() - level).abs());
        let mut nearest: Vec<(u32, f64)> = (0..).zip(distances).collect();
        nearest.sort_by(|a, b| a.1.total_cmp(&b.1));
        for &(problem, _) in &nearest[..PROBLEMS_PER_PUPIL] {
            let chance =
                1.0 / (1.0 + 10_f64.powf((difficulties[problem as usize] - level) / 400.0));
            observations.push(Observation { pupil, problem, solved: random.unit() < chance });
        }
    }
    let failure_share = |problem| {
        let tries = || observations.iter().filter(move |seen| seen.problem == problem);
        tries().filter(|seen| !seen.solved).count() as f64 / tries().count().max(1) as f64
    };
    let given: Vec<_> = difficulties.iter().map(|it| Some((it + random.noise()) as u32)).collect();
    let estimates = [
        (0..PROBLEMS as u32).map(failure_share).collect(),
        fit(PUPILS, &[None; PROBLEMS], &observations).ratings,
        fit(PUPILS, &given, &observations).ratings,
    ];
    estimates.map(|estimate| spearman(&estimate, &difficulties))
}

#[test]
fn the_fit_ranks_problems_far_better_than_the_share_of_failures() {
    let runs: Vec<_> = (0..SEEDS).map(simulate).collect();
    let [share, unrated, given] =
        [0, 1, 2].map(|way| runs.iter().map(|run| run[way]).sum::<f64>() / SEEDS as f64);
    println!("share of failures {share:.3}, unrated {unrated:.3}, given ratings {given:.3}");
    assert!(share < 0.5 && unrated >= 0.91 && given >= 0.945, "{share} {unrated} {given}");
}

#[test]
fn odds_of_ten_are_four_hundred_points() {
    assert!((rating_gap_for_chance(10.0 / 11.0) - 400.0).abs() < 1e-9);
    // So many observations outweigh the priors.
    let seen = |index| Observation { pupil: 0, problem: 0, solved: index % 11 != 0 };
    let result = fit(1, &[Some(1200)], &(0..11_000).map(seen).collect::<Vec<_>>());
    assert!((result.levels[0] - result.ratings[0] - 400.0).abs() < 1.0);
}

#[test]
fn a_problem_that_nobody_tried_keeps_its_rating() {
    let seen = Observation { pupil: 0, problem: 0, solved: true };
    let result = fit(1, &[Some(1200), Some(900)], &[seen]);
    assert!(result.ratings[0] < 1200.0 && result.levels[0] > 1000.0);
    assert_eq!(result.ratings[1].round(), 900.0);
}

#[test]
fn a_level_stays_near_what_the_pupil_has_solved() {
    for (ratings, solved, levels) in [
        (&[100, 100, 120][..], true, 250.0..450.0),
        (&[100, 100, 120, 150, 170, 200, 220, 250, 270, 300], true, 450.0..700.0),
        (&[1400, 1500, 1600], true, 1600.0..1900.0),
        (&[1700, 1800, 1900], false, 200.0..400.0),
    ] {
        let given: Vec<_> = ratings.iter().copied().map(Some).collect();
        let seen = |problem| Observation { pupil: 0, problem, solved };
        let level =
            fit(1, &given, &(0..given.len() as u32).map(seen).collect::<Vec<_>>()).levels[0];
        println!("level {level:.0} after {ratings:?}");
        assert!(levels.contains(&level), "{level} after {ratings:?}");
    }
}
