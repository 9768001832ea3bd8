//! The Rasch model, on Codeforces' scale: a pupil whose level equals a problem's rating has an
//! even chance, and every 400 points multiply the odds by 10.
//!
//! The fit is the most probable set of levels and ratings under normal priors. That maximum is
//! unique, so the result depends on the observations alone and not on their order.

use std::f64::consts::LN_10;

/// Rating points in one unit of log-odds.
const POINTS_PER_LOGIT: f64 = 400.0 / LN_10;
/// Where unrated problems start, and pupils who have tried only unrated problems.
const CENTRE_RATING: f64 = 1000.0;
/// Standard deviations of the priors, in rating points. Pupils try problems near their level, so
/// narrower ones would squeeze the whole scale towards the centre.
const UNRATED_SPREAD: f64 = 800.0;
const GIVEN_RATING_SPREAD: f64 = 200.0;
/// Around the given ratings of the problems that a pupil has solved.
const PUPIL_SPREAD: f64 = 300.0;
/// Where a pupil starts who has tried problems with given ratings, and solved none.
const BEGINNER_LEVEL: f64 = 300.0;
/// The fit stops once every step of a round is shorter than this.
const PRECISION_POINTS: f64 = 0.01;
const MAX_ROUNDS: usize = 2000;

#[derive(Clone, Copy)]
pub(super) struct Observation {
    pub pupil: u32,
    pub problem: u32,
    pub solved: bool,
}

pub(super) struct Fit {
    pub levels: Vec<f64>,
    pub ratings: Vec<f64>,
}

/// How far a level must be above a rating for this chance of solving.
pub(super) fn rating_gap_for_chance(chance: f64) -> f64 {
    POINTS_PER_LOGIT * (chance / (1.0 - chance)).ln()
}

/// A level or a rating, in log-odds.
#[derive(Clone, Copy)]
struct Estimate {
    value: f64,
    prior: f64,
    /// One over the prior's variance.
    prior_precision: f64,
    /// The first and the negated second derivative of the log-likelihood.
    slope: f64,
    curvature: f64,
}

impl Estimate {
    fn new(points: f64, spread: f64) -> Self {
        let prior = points / POINTS_PER_LOGIT;
        let prior_precision = (POINTS_PER_LOGIT / spread).powi(2);
        Self { value: prior, prior, prior_precision, slope: 0.0, curvature: 0.0 }
    }

    fn pull_of_prior(&self) -> f64 {
        self.prior_precision * (self.prior - self.value)
    }

    /// Newton's step, bounded because far from the maximum it overshoots. Gives its length.
    fn step(&mut self) -> f64 {
        let step = (self.slope + self.pull_of_prior()) / (self.curvature + self.prior_precision);
        self.value += step.clamp(-1.0, 1.0);
        (self.slope, self.curvature) = (0.0, 0.0);
        step.abs()
    }
}

/// A pupil starts at the mean given rating of the problems that they have solved. Successes alone
/// bound a level only from below, so one start for all would put a beginner far above the problems
/// that they have solved.
fn starting_levels(
    pupil_count: usize,
    given: &[Option<u32>],
    observations: &[Observation],
) -> Vec<Estimate> {
    #[derive(Clone, Default)]
    struct RatedAttempts {
        tried: u32,
        solved: u32,
        sum_of_solved: f64,
    }
    let mut pupils = vec![RatedAttempts::default(); pupil_count];
    for observation in observations {
        let Some(rating) = given[observation.problem as usize] else { continue };
        let pupil = &mut pupils[observation.pupil as usize];
        pupil.tried += 1;
        if observation.solved {
            pupil.solved += 1;
            pupil.sum_of_solved += f64::from(rating);
        }
    }
    let start = |pupil: &RatedAttempts| match (pupil.tried, pupil.solved) {
        (0, _) => Estimate::new(CENTRE_RATING, UNRATED_SPREAD),
        (_, 0) => Estimate::new(BEGINNER_LEVEL, PUPIL_SPREAD),
        (_, solved) => Estimate::new(pupil.sum_of_solved / f64::from(solved), PUPIL_SPREAD),
    };
    pupils.iter().map(start).collect()
}

/// `given` has each problem's starting rating, if it has one.
pub(super) fn fit(pupil_count: usize, given: &[Option<u32>], observations: &[Observation]) -> Fit {
    let mut pupils = starting_levels(pupil_count, given, observations);
    let start = |given: &Option<u32>| match given {
        Some(rating) => Estimate::new(f64::from(*rating), GIVEN_RATING_SPREAD),
        None => Estimate::new(CENTRE_RATING, UNRATED_SPREAD),
    };
    let mut problems: Vec<_> = given.iter().map(start).collect();
    for _ in 0..MAX_ROUNDS {
        let mut longest_step = 0.0_f64;
        for is_pupils_turn in [true, false] {
            for observation in observations {
                let pupil = &mut pupils[observation.pupil as usize];
                let problem = &mut problems[observation.problem as usize];
                let chance = 1.0 / (1.0 + (problem.value - pupil.value).exp());
                let residual = f64::from(observation.solved) - chance;
                let (moved, sign) = if is_pupils_turn { (pupil, 1.0) } else { (problem, -1.0) };
                moved.slope += sign * residual;
                moved.curvature += chance * (1.0 - chance);
            }
            let moved = if is_pupils_turn { &mut pupils } else { &mut problems };
            longest_step = moved.iter_mut().map(Estimate::step).fold(longest_step, f64::max);
        }
        shift_towards_priors(&mut pupils, &mut problems);
        if longest_step * POINTS_PER_LOGIT < PRECISION_POINTS {
            break;
        }
    }
    let points = |all: Vec<Estimate>| all.iter().map(|it| it.value * POINTS_PER_LOGIT).collect();
    Fit { levels: points(pupils), ratings: points(problems) }
}

/// Shifts all estimates by the same amount to best fit the priors. Such a shift changes no
/// probability, so per-estimate steps would converge on it very slowly.
fn shift_towards_priors(pupils: &mut [Estimate], problems: &mut [Estimate]) {
    let all = || pupils.iter().chain(&*problems);
    let shift = all().map(Estimate::pull_of_prior).sum::<f64>()
        / all().map(|estimate| estimate.prior_precision).sum::<f64>();
    pupils.iter_mut().chain(problems).for_each(|estimate| estimate.value += shift);
}
