//! Operations on numbers, exact for integers and checked for floats.

use std::borrow::Cow;
use std::cmp::Ordering;

use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, ToPrimitive};

use crate::term::{MAX_INTEGER_BITS, Number};

/// The most bits in the smaller argument of `gcd` or `lcm`.
const MAX_DIVISOR_BITS: u64 = 1 << 18;

#[derive(Debug)]
pub(crate) enum Fault {
    ZeroDivisor,
    Undefined,
    Overflow,
    TooLarge,
    TooSlow,
    NotInteger(f64),
}

pub(crate) type Answer = Result<Number, Fault>;

fn order_to_zero(number: &Number) -> Option<Ordering> {
    match number {
        Number::Big(big) => Some(big.sign().cmp(&Sign::NoSign)),
        _ => number.to_float().partial_cmp(&0.0),
    }
}

pub(crate) fn float(value: f64) -> Answer {
    match value {
        _ if value.is_nan() => Err(Fault::Undefined),
        _ if value.is_infinite() => Err(Fault::Overflow),
        _ => Ok(Number::Float(value)),
    }
}

pub(crate) fn real(number: &Number) -> Result<f64, Fault> {
    Some(number.to_float()).filter(|value| value.is_finite() || number.is_float()).ok_or(Fault::Overflow)
}

pub(crate) fn whole(number: &Number) -> Result<BigInt, Fault> {
    number.to_big().ok_or_else(|| Fault::NotInteger(number.to_float()))
}

pub(crate) fn sized(value: BigInt) -> Answer {
    if value.bits() > MAX_INTEGER_BITS { Err(Fault::TooLarge) } else { Ok(value.into()) }
}

pub(crate) fn not_negative(number: &Number) -> Result<&Number, Fault> {
    if order_to_zero(number) == Some(Ordering::Less) { Err(Fault::Undefined) } else { Ok(number) }
}

pub(crate) fn positive(number: &Number) -> Result<&Number, Fault> {
    if order_to_zero(number) == Some(Ordering::Greater) { Ok(number) } else { Err(Fault::Undefined) }
}

fn not_zero(number: &Number) -> Result<&Number, Fault> {
    if order_to_zero(number) == Some(Ordering::Equal) { Err(Fault::ZeroDivisor) } else { Ok(number) }
}

/// An operation on integers: on machine words where `small` can do it, else on big ones.
pub(crate) fn bitwise(
    a: &Number,
    b: &Number,
    small: fn(i64, i64) -> Option<i64>,
    big: fn(&BigInt, &BigInt) -> BigInt,
) -> Answer {
    if let (&Number::Int(a), &Number::Int(b)) = (a, b)
        && let Some(value) = small(a, b)
    {
        return Ok(Number::Int(value));
    }
    sized(big(&*borrowed(a)?, &*borrowed(b)?))
}

fn borrowed(number: &Number) -> Result<Cow<'_, BigInt>, Fault> {
    if let Number::Big(big) = number { Ok(Cow::Borrowed(big)) } else { whole(number).map(Cow::Owned) }
}

fn on_floats(a: &Number, b: &Number, operation: fn(f64, f64) -> f64) -> Option<Answer> {
    (a.is_float() || b.is_float()).then(|| {
        let (a, b) = (real(a)?, real(b)?);
        let value = operation(a, b);
        // An infinity that was already there is no overflow.
        if value.is_infinite() && (a.is_infinite() || b.is_infinite()) {
            Ok(Number::Float(value))
        } else {
            float(value)
        }
    })
}

pub(crate) fn add(a: &Number, b: &Number) -> Answer {
    on_floats(a, b, |a, b| a + b).unwrap_or_else(|| bitwise(a, b, i64::checked_add, |a, b| a + b))
}

pub(crate) fn subtract(a: &Number, b: &Number) -> Answer {
    on_floats(a, b, |a, b| a - b).unwrap_or_else(|| bitwise(a, b, i64::checked_sub, |a, b| a - b))
}

pub(crate) fn multiply(a: &Number, b: &Number) -> Answer {
    match (a, b) {
        (Number::Big(a), Number::Big(b)) if a.bits() + b.bits() - 1 > MAX_INTEGER_BITS => {
            Err(Fault::TooLarge)
        }
        _ => on_floats(a, b, |a, b| a * b).unwrap_or_else(|| bitwise(a, b, i64::checked_mul, |a, b| a * b)),
    }
}

/// Its time grows with the square of the smaller number's length, so that has a limit of its own.
pub(crate) fn common_divisor(a: &Number, b: &Number) -> Answer {
    if let (&Number::Int(a), &Number::Int(b)) = (a, b)
        && let Ok(divisor) = a.unsigned_abs().gcd(&b.unsigned_abs()).try_into()
    {
        return Ok(Number::Int(divisor));
    }
    let (a, b) = (whole(a)?.abs(), whole(b)?.abs());
    let (smaller, larger) = if a < b { (a, b) } else { (b, a) };
    match smaller.bits() {
        0 => Ok(larger.into()),
        1..=MAX_DIVISOR_BITS => Ok(smaller.gcd(&(&larger % &smaller)).into()),
        _ => Err(Fault::TooSlow),
    }
}

pub(crate) fn common_multiple(a: &Number, b: &Number) -> Answer {
    match common_divisor(a, b)? {
        Number::Int(0) => Ok(Number::Int(0)),
        divisor => absolute(&multiply(&floor_divide(a, &divisor)?, b)?),
    }
}

pub(crate) fn quotient(
    a: &Number,
    b: &Number,
    small: fn(i64, i64) -> Option<i64>,
    big: fn(&BigInt, &BigInt) -> BigInt,
) -> Answer {
    if *b == Number::Int(0) && !a.is_float() { Err(Fault::ZeroDivisor) } else { bitwise(a, b, small, big) }
}

pub(crate) fn floor_divide(a: &Number, b: &Number) -> Answer {
    quotient(a, b, |a, b| (b != -1).then(|| Integer::div_floor(&a, &b)), |a, b| a.div_floor(b))
}

pub(crate) fn modulo(a: &Number, b: &Number) -> Answer {
    quotient(a, b, |a, b| (b != -1).then(|| a.mod_floor(&b)), |a, b| a.mod_floor(b))
}

/// Python's `//` or `%`, which also take floats.
pub(crate) fn python_divmod(a: &Number, b: &Number, wants_quotient: bool) -> Answer {
    if !a.is_float() && !b.is_float() {
        return if wants_quotient { floor_divide(a, b) } else { modulo(a, b) };
    }
    let (a, b) = (real(a)?, real(not_zero(b)?)?);
    let truncated = a % b;
    let remainder = if truncated != 0.0 && (truncated < 0.0) != (b < 0.0) {
        truncated + b
    } else {
        truncated.copysign(b)
    };
    float(if wants_quotient { ((a - remainder) / b).round() } else { remainder })
}

pub(crate) fn divide_as_floats(a: &Number, b: &Number) -> Answer {
    not_zero(b)?;
    let exact = |number: &Number| number.to_float().abs() < (1_u64 << 53) as f64;
    if (exact(a) && exact(b)) || a.is_float() || b.is_float() {
        return float(real(a)? / real(b)?);
    }
    // Divide first, to 65 bits and a sticky one, so that the result is rounded only once.
    let (a, b) = (whole(a)?, whole(b)?);
    let scale = 66 + b.bits() as i64 - a.bits() as i64;
    let (top, bottom) = (a.magnitude() << scale.max(0), b.magnitude() << (-scale).max(0));
    let (quotient, remainder) = top.div_rem(&bottom);
    let size = (quotient.to_u128().unwrap_or(0) | u128::from(remainder.bits() > 0)) as f64;
    let half = (-scale / 2).clamp(-1000, 1000) as i32;
    let size = size * 2_f64.powi(half) * 2_f64.powi((-scale).clamp(-2000, 2000) as i32 - half);
    float(if (a < BigInt::ZERO) == (b < BigInt::ZERO) { size } else { -size })
}

pub(crate) fn divide_exactly_or_as_floats(a: &Number, b: &Number) -> Answer {
    match (modulo(a, b), order_to_zero(a), order_to_zero(b)) {
        (Ok(Number::Int(0)), ..) => floor_divide(a, b),
        (Err(Fault::NotInteger(_)), Some(Ordering::Equal), Some(Ordering::Equal)) => Err(Fault::Undefined),
        _ => divide_as_floats(a, b),
    }
}

pub(crate) fn power(base: &Number, exponent: &Number) -> Answer {
    let is_negative = order_to_zero(exponent) == Some(Ordering::Less);
    let (Some(big), Some(times), false) = (base.to_big(), exponent.to_big(), is_negative) else {
        return float(real(if is_negative { not_zero(base)? } else { base })?.powf(real(exponent)?));
    };
    if big.bits() <= 1 {
        return Ok(big.pow(if times.bits() == 0 { 0 } else { 2 - u32::from(times.is_odd()) }).into());
    }
    let least_bits = logarithm(&absolute(base)?, f64::log2)? * exponent.to_float();
    sized(big.pow(times.to_u32().filter(|_| least_bits <= MAX_INTEGER_BITS as f64).ok_or(Fault::TooLarge)?))
}

/// In Prolog a power of 1 or -1 stays an integer, whatever the sign of the exponent.
pub(crate) fn prolog_power(base: &Number, exponent: &Number) -> Answer {
    if matches!(base, Number::Int(1 | -1)) {
        power(base, &absolute(exponent)?)
    } else {
        power(base, exponent)
    }
}

/// Shifts left, or right by a negative count.
pub(crate) fn shift(value: &Number, count: &Number) -> Answer {
    match (value, count) {
        (&Number::Int(value), &Number::Int(count @ -63..=0)) => return Ok(Number::Int(value >> -count)),
        (&Number::Int(value), &Number::Int(count @ 1..=62)) if value << count >> count == value => {
            return Ok(Number::Int(value << count));
        }
        _ => {}
    }
    let (value, count) = (whole(value)?, whole(count)?);
    let places = count.magnitude().to_u64().unwrap_or(u64::MAX).min(MAX_INTEGER_BITS + 1);
    sized(if count < BigInt::ZERO { value >> places } else { value << places })
}

pub(crate) fn absolute(number: &Number) -> Answer {
    Ok(if number.to_float().is_sign_negative() { number.clone().negated() } else { number.clone() })
}

pub(crate) fn sign(number: &Number) -> Answer {
    let order = order_to_zero(number).ok_or(Fault::Undefined)? as i8;
    Ok(if number.is_float() { Number::Float(order.into()) } else { Number::Int(order.into()) })
}

/// `b` if it lies beyond `a` in the given direction, or is equal and `b_wins_ties`.
pub(crate) fn extreme(a: &Number, b: &Number, direction: Ordering, b_wins_ties: bool) -> Number {
    let order = b.compare(a);
    (if order == Some(direction) || (b_wins_ties && order == Some(Ordering::Equal)) { b } else { a }).clone()
}

pub(crate) fn rounded(number: &Number, round: fn(f64) -> f64) -> Answer {
    let Number::Float(value) = number else { return Ok(number.clone()) };
    let value = round(*value);
    value
        .to_i64()
        .map(Number::Int)
        .or_else(|| BigInt::from_f64(value).map(Number::from))
        .ok_or(Fault::Undefined)
}

/// Works on integers too large for a float, by their leading bits.
pub(crate) fn logarithm(number: &Number, log: fn(f64) -> f64) -> Result<f64, Fault> {
    match not_negative(number)? {
        Number::Big(big) if big.bits() > 1000 => {
            let dropped = big.bits() - 64;
            Ok(log(Number::from(big >> dropped).to_float()) + dropped as f64 * log(2.0))
        }
        _ => Ok(log(number.to_float())),
    }
}

pub(crate) fn logarithm_to_base(number: &Number, base: &Number) -> Answer {
    let [top, bottom] = [number, base].map(|it| logarithm(it, f64::ln).and_then(float));
    divide_as_floats(&top?, &bottom?)
}
