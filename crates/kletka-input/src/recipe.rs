//! Says what sort of input to generate. A recipe and a description decide the input completely.

use crate::Description;
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub(crate) sizes: Sizes,
    pub(crate) values: Values,
    /// How far a number may lie from the allowed value that is nearest to 0.
    pub(crate) reach: u64,
    pub(crate) order: Order,
    pub(crate) seed: u64,
}

/// How the counts of items, rows and characters are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sizes {
    Least,
    UpTo(u64),
    /// Every size that the description allows is equally likely.
    Any,
    Greatest,
    /// The size at this position in the description is greatest, and the others are least.
    Thin(usize),
}

/// How numbers and characters are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Values {
    /// Nearest to 0.
    Simplest,
    Least,
    Greatest,
    /// At or next to either bound.
    Extreme,
    Uniform,
    /// Every count of digits is equally likely.
    Magnitudes,
    Equal,
    /// Two or three different values, and so many ties.
    Few,
    Negative,
    /// The constants of programs and of the description, their neighbours and their multiples.
    Constants,
    /// Made from earlier values: equal to one, next to one, the sum of two.
    Related,
    Squares,
    /// Powers of 2 and multiples of powers of 10, and their neighbours.
    Round,
    Palindromes,
    /// Primes, and products of two that are close.
    Primes,
    /// One of the other kinds, chosen anew for each value.
    Mixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    AsDrawn,
    /// A connected graph is then built round a path.
    Ascending,
    /// A connected graph is then built round a star.
    Descending,
    /// Reads the same in both directions.
    Mirrored,
}

const UNLIMITED_REACH: u64 = u64::MAX;
/// Up to this size, [`Recipe::assorted`] keeps numbers small as well as counts.
const MAX_SIZE_WITH_SMALL_NUMBERS: u64 = 12;

impl Values {
    /// Successive seeds take these in turn. The kinds that expose most mistakes come most often.
    const ROTATION: [Self; 19] = [
        Self::Uniform,
        Self::Constants,
        Self::Related,
        Self::Few,
        Self::Mixed,
        Self::Uniform,
        Self::Negative,
        Self::Constants,
        Self::Extreme,
        Self::Related,
        Self::Magnitudes,
        Self::Squares,
        Self::Uniform,
        Self::Palindromes,
        Self::Mixed,
        Self::Round,
        Self::Equal,
        Self::Constants,
        Self::Primes,
    ];
}

impl Order {
    const ALL: [Self; 4] = [Self::AsDrawn, Self::Ascending, Self::Descending, Self::Mirrored];
}

impl Recipe {
    pub const SMALLEST: Self = Self::plain(Sizes::Least, Values::Simplest);

    pub(crate) const fn plain(sizes: Sizes, values: Values) -> Self {
        Self { sizes, values, reach: UNLIMITED_REACH, order: Order::AsDrawn, seed: 0 }
    }

    /// An input of the greatest size, with random values.
    pub const LARGEST: Self = Self::plain(Sizes::Greatest, Values::Uniform);

    /// An input with at most `size` items in each array. Successive seeds take turns among the
    /// kinds of values. Up to size 12 the numbers are small too, so that any program is quick.
    pub fn assorted(size: u64, seed: u64) -> Self {
        let mut random = Random::new(seed ^ size.rotate_left(32));
        let (sizes, reach) = if size <= MAX_SIZE_WITH_SMALL_NUMBERS {
            let widest = 10_u64.pow((size as u32).div_ceil(2).min(4));
            (size, random.pick(&[size.div_ceil(2), size, size, 3 * size, 10 * size, widest]))
        } else if random.one_in(2) {
            (
                1 + random.up_to(7),
                random.pick(&[size.saturating_mul(size), UNLIMITED_REACH, UNLIMITED_REACH]),
            )
        } else {
            (size, random.pick(&[2, size, UNLIMITED_REACH, UNLIMITED_REACH]))
        };
        let values = Values::ROTATION[(seed % Values::ROTATION.len() as u64) as usize];
        let order = match values {
            Values::Palindromes => Order::Mirrored,
            _ if random.one_in(3) => random.pick(&Order::ALL),
            _ => Order::AsDrawn,
        };
        Self { sizes: Sizes::UpTo(sizes), values, reach, order, seed: random.next() }
    }

    /// A small input with ordinary values, fit to be a statement's example.
    pub fn example(seed: u64) -> Self {
        let reach = [9, 20, 100, 3000][(seed % 4) as usize];
        Self { reach, seed, ..Self::plain(Sizes::UpTo(5), Values::Uniform) }
    }

    /// An input with evenly drawn sizes and values, fit to be a pupil's variant of a problem.
    pub fn variant(seed: u64) -> Self {
        // With a seed that is a multiple of 4, real numbers use all their decimals.
        Self { seed: seed << 2, ..Self::plain(Sizes::Any, Values::Uniform) }
    }

    /// A small input whose values are at or near the constants that the generator is given.
    pub fn near_constants(seed: u64) -> Self {
        Self { seed, ..Self::plain(Sizes::UpTo(1 + seed % 6), Values::Constants) }
    }
}

impl Description {
    /// The inputs that a jury always includes, the most important first: the smallest, the
    /// largest in several patterns, and the extreme values. Some may turn out equal.
    pub fn essential_recipes(&self) -> Vec<Recipe> {
        let largest = |values, order| Recipe { order, ..Recipe::plain(Sizes::Greatest, values) };
        let mut recipes = vec![
            Recipe::SMALLEST,
            Recipe::plain(Sizes::Least, Values::Least),
            Recipe::plain(Sizes::Least, Values::Greatest),
            Recipe::plain(Sizes::UpTo(4), Values::Least),
            Recipe::plain(Sizes::UpTo(4), Values::Greatest),
            Recipe::plain(Sizes::UpTo(4), Values::Negative),
            largest(Values::Uniform, Order::AsDrawn),
            largest(Values::Greatest, Order::AsDrawn),
            largest(Values::Uniform, Order::Ascending),
            largest(Values::Uniform, Order::Descending),
            largest(Values::Least, Order::AsDrawn),
            largest(Values::Extreme, Order::AsDrawn),
            largest(Values::Few, Order::AsDrawn),
            largest(Values::Magnitudes, Order::AsDrawn),
            largest(Values::Palindromes, Order::Mirrored),
            largest(Values::Primes, Order::AsDrawn),
        ];
        if self.sizes.len() > 1 {
            let thin = |size_index| Recipe::plain(Sizes::Thin(size_index), Values::Uniform);
            recipes.extend((0..self.sizes.len()).map(thin));
        }
        for (seed, recipe) in (1..).zip(&mut recipes) {
            recipe.seed = seed;
        }
        recipes
    }
}
