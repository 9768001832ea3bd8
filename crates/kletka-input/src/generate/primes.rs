//! Finds primes to use as test values: a program that tries divisors is slowest on them.

/// The Miller-Rabin test with these bases is exact for all 64-bit numbers.
const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// 2 if there is none.
pub(super) fn at_or_below(most: u64) -> u64 {
    (3..=most).rev().find(|&number| is_prime(number)).unwrap_or(2)
}

fn is_prime(number: u64) -> bool {
    if let Some(&divisor) = BASES.iter().find(|&&base| number.is_multiple_of(base)) {
        return number == divisor;
    }
    let times =
        |left: u64, right: u64| (u128::from(left) * u128::from(right) % u128::from(number)) as u64;
    let power = |base: u64, exponent: u64| {
        (0..=exponent.ilog2()).rev().fold(1, |result, bit| {
            times(times(result, result), if exponent >> bit & 1 == 1 { base } else { 1 })
        })
    };
    let twos = (number - 1).trailing_zeros();
    // Two bases are enough below 1,373,653, and most numbers in tests are that small.
    let bases = if number < 1_373_653 { &BASES[..2] } else { &BASES };
    bases.iter().all(|&base| {
        let first = power(base, (number - 1) >> twos);
        let mut squares =
            std::iter::successors(Some(first), |&it| Some(times(it, it))).take(twos as usize);
        first == 1 || squares.any(|square| square == number - 1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_trial_division_and_knows_large_primes() {
        for number in (3..3000).chain(1_373_600..1_373_700) {
            let has_divisor = (2..=u64::isqrt(number)).any(|divisor| number % divisor == 0);
            assert_eq!(is_prime(number), !has_divisor, "{number}");
        }
        assert_eq!(at_or_below(1_000_000_000), 999_999_937);
        assert_eq!(at_or_below(1_000_000_000_000_000_000), 999_999_999_999_999_989);
    }
}
