//! Arithmetic that can fail, and the standard functions of numbers.

use std::time::SystemTime;

use crate::builtin::Maths;
use crate::code::Arithmetic;
use crate::error::{Fault, Outcome, fail, fault};
use crate::value::Value::{self, Int, Real};

const MILLISECONDS_IN_A_DAY: u128 = 24 * 60 * 60 * 1000;

#[cold]
pub fn overflow() -> Fault {
    fault!("переполнение: результат не помещается в тип цел (от {} до {})", i32::MIN, i32::MAX)
}

#[inline]
pub fn divisor(number: i32) -> Outcome<i32> {
    match number {
        1.. => Ok(number),
        0 => fail!("деление на ноль"),
        _ => fail!("в div и mod делитель должен быть положительным, а он равен {number}"),
    }
}

pub fn int_power(base: i32, exponent: i32) -> Outcome<i32> {
    if exponent < 0 && base != 1 && base != -1 {
        fail!(
            "целое число нельзя возвести в отрицательную степень; сделайте основание вещественным"
        );
    }
    base.checked_pow(exponent.unsigned_abs()).ok_or_else(overflow)
}

#[inline]
pub fn of_reals(operation: Arithmetic, a: f64, b: f64) -> Outcome<f64> {
    let result = match operation {
        Arithmetic::Add => a + b,
        Arithmetic::Subtract => a - b,
        Arithmetic::Multiply => a * b,
        Arithmetic::Divide => a / b,
        Arithmetic::Power => a.powf(b),
    };
    match operation {
        _ if result.is_finite() => Ok(result),
        Arithmetic::Divide if b == 0.0 => fail!("деление на ноль"),
        Arithmetic::Power if a <= 0.0 => fail!("{} нельзя возвести в степень {}", Real(a), Real(b)),
        _ => fail!("переполнение: результат не помещается в тип вещ"),
    }
}

/// SplitMix64. Every run draws the same numbers, so that a verdict can be repeated.
#[derive(Default)]
pub struct Random(u64);

impl Random {
    /// From 0 up to 1.
    fn fraction(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) >> 11) as f64 / (1_u64 << 53) as f64
    }

    fn real(&mut self, low: f64, high: f64) -> Outcome<Value> {
        if low > high || !(high - low).is_finite() {
            fail!("нельзя выбрать случайное число от {} до {}", Real(low), Real(high));
        }
        Ok(Real(low + self.fraction() * (high - low)))
    }

    fn int(&mut self, low: i32, high: i32) -> Outcome<Value> {
        if low > high {
            fail!("нельзя выбрать случайное число от {low} до {high}");
        }
        let count = f64::from(high) - f64::from(low) + 1.0;
        Ok(Int(low.saturating_add_unsigned((self.fraction() * count) as u32)))
    }
}

pub fn call(function: Maths, arguments: &[Value], random: &mut Random) -> Outcome<Value> {
    use Maths::*;
    Ok(match (function, arguments) {
        (OfReal(name, function), &[Real(x)]) => match function(x) {
            result if result.is_finite() => Real(result),
            _ => fail!("нельзя вычислить {name}({})", Real(x)),
        },
        (IntAbs, &[Int(x)]) => Int(x.checked_abs().ok_or_else(overflow)?),
        (Sign, &[Real(x)]) => Int(i32::from(x > 0.0) - i32::from(x < 0.0)),
        (Floor, &[Real(x)]) => Int((x.floor() as i64).try_into().map_err(|_| overflow())?),
        (Min, &[Real(x), Real(y)]) => Real(x.min(y)),
        (Max, &[Real(x), Real(y)]) => Real(x.max(y)),
        (IntMin, &[Int(x), Int(y)]) => Int(x.min(y)),
        (IntMax, &[Int(x), Int(y)]) => Int(x.max(y)),
        (RealUpTo, &[Real(high)]) => random.real(0.0, high)?,
        (RealBetween, &[Real(low), Real(high)]) => random.real(low, high)?,
        (IntUpTo, &[Int(high)]) => random.int(1, high)?,
        (IntBetween, &[Int(low), Int(high)]) => random.int(low, high)?,
        (LargestInt, _) => Int(i32::MAX),
        (LargestReal, _) => Real(f64::MAX),
        (Time, _) => {
            let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
            Int((since_epoch.as_millis() % MILLISECONDS_IN_A_DAY) as i32)
        }
        // Nobody watches a judged program, so it does not wait.
        (Wait, _) => Value::Unset,
        _ => unreachable!("the types of {function:?} were checked"),
    })
}
