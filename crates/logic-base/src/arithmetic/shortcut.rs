//! Arithmetic on machine words and finite floats. A shortcut gives its function's own result or none at all, and
//! then the general rule decides.

use crate::term::Number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    None,
    Add,
    Subtract,
    Multiply,
    /// An integer if that is exact.
    Divide,
    DivideAsFloats,
    Quotient,
    Remainder,
    FloorDivide,
    Modulo,
    Power,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
    Least,
    Most,
    Negate,
    Absolute,
    Float,
    Root,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scalar {
    Int(i64),
    Float(f64),
}

impl Scalar {
    pub fn of(number: Number) -> Option<Self> {
        match number {
            Number::Int(value) => Some(Self::Int(value)),
            Number::Float(value) => Some(Self::Float(value)),
            Number::Big(_) => None,
        }
    }

    #[inline(always)]
    fn to_float(self) -> f64 {
        match self {
            Self::Int(value) => value as f64,
            Self::Float(value) => value,
        }
    }
}

impl From<Scalar> for Number {
    fn from(scalar: Scalar) -> Self {
        match scalar {
            Scalar::Int(value) => Self::Int(value),
            Scalar::Float(value) => Self::Float(value),
        }
    }
}

impl Shortcut {
    /// A function of one argument ignores `b`.
    #[inline(always)]
    pub fn on_integers(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => product(a, b),
            Self::Divide if b > 0 && a % b == 0 => Some(a / b),
            Self::Quotient if b > 0 => Some(a / b),
            Self::Remainder if b > 0 => Some(a % b),
            Self::FloorDivide if b > 0 => Some(a.div_euclid(b)),
            Self::Modulo if b > 0 => Some(a.rem_euclid(b)),
            Self::Power => power(a, b),
            Self::ShiftLeft if (0..63).contains(&b) && a << b >> b == a => Some(a << b),
            Self::ShiftRight if (0..64).contains(&b) => Some(a >> b),
            Self::And => Some(a & b),
            Self::Or => Some(a | b),
            Self::Xor => Some(a ^ b),
            Self::Least => Some(a.min(b)),
            Self::Most => Some(a.max(b)),
            Self::Negate => a.checked_neg(),
            Self::Absolute => a.checked_abs(),
            _ => None,
        }
    }

    #[inline(always)]
    pub(crate) fn on(self, a: Scalar, b: Scalar) -> Option<Scalar> {
        if let (Scalar::Int(a), Scalar::Int(b)) = (a, b) {
            if let Some(value) = self.on_integers(a, b) {
                return Some(Scalar::Int(value));
            }
            let are_exact = (a.unsigned_abs() | b.unsigned_abs()) < 1 << 53;
            match self {
                Self::Float | Self::Root => {}
                Self::DivideAsFloats if are_exact => {}
                Self::Divide if are_exact && b > 0 => {}
                _ => return None,
            }
        }
        let (a, b) = (a.to_float(), b.to_float());
        let value = match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide | Self::DivideAsFloats => a / b,
            Self::Negate => -a,
            Self::Absolute => a.abs(),
            Self::Float => a,
            Self::Root => a.sqrt(),
            _ => return None,
        };
        value.is_finite().then_some(Scalar::Float(value))
    }
}

/// WebAssembly checks a product of 64 bits by a slow call, which half-width factors do not need.
#[inline(always)]
fn product(a: i64, b: i64) -> Option<i64> {
    if a == i64::from(a as i32) && b == i64::from(b as i32) { Some(a * b) } else { a.checked_mul(b) }
}

#[inline(never)]
fn power(base: i64, exponent: i64) -> Option<i64> {
    base.checked_pow(exponent.try_into().ok()?)
}
