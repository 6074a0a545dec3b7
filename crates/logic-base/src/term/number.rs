//! Integers of any size, and floats.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};

/// No integer may have more bits than this. One division of the longest takes seconds, and cannot be interrupted.
pub const MAX_INTEGER_BITS: u64 = 1 << 24;

/// `Big` holds only what `Int` cannot.
#[derive(Clone, Debug, PartialEq)]
pub enum Number {
    Int(i64),
    Big(BigInt),
    Float(f64),
}

impl From<BigInt> for Number {
    fn from(value: BigInt) -> Self {
        value.to_i64().map_or(Self::Big(value), Self::Int)
    }
}

impl Number {
    /// Reads digits with no sign.
    pub fn from_digits(digits: &str, radix: u32) -> Option<Self> {
        i64::from_str_radix(digits, radix)
            .map(Self::Int)
            .ok()
            .or_else(|| BigInt::parse_bytes(digits.as_bytes(), radix).map(Self::from))
    }

    pub fn to_float(&self) -> f64 {
        match self {
            Self::Int(value) => *value as f64,
            Self::Big(value) => value.to_f64().unwrap_or(f64::NAN),
            Self::Float(value) => *value,
        }
    }

    pub fn to_big(&self) -> Option<BigInt> {
        match self {
            Self::Int(value) => Some((*value).into()),
            Self::Big(value) => Some(value.clone()),
            Self::Float(_) => None,
        }
    }

    pub fn is_float(&self) -> bool {
        matches!(self, Self::Float(_))
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Int(value) => {
                value.checked_neg().map_or_else(|| Self::Big(-BigInt::from(value)), Self::Int)
            }
            Self::Big(value) => (-value).into(),
            Self::Float(value) => Self::Float(-value),
        }
    }

    /// Compares exact values, so that no large integer is rounded to a float first.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => Some(a.cmp(b)),
            (Self::Float(a), Self::Float(b)) => a.partial_cmp(b),
            (Self::Float(_), _) => other.compare(self).map(Ordering::reverse),
            (Self::Int(a), Self::Float(b)) if a.unsigned_abs() < 1 << 53 => (*a as f64).partial_cmp(b),
            (_, Self::Float(b)) => match BigInt::from_f64(b.trunc()) {
                Some(whole) => Some(self.to_big()?.cmp(&whole).then(0.0.partial_cmp(&b.fract())?)),
                None => 0.0.partial_cmp(b),
            },
            _ => Some(self.to_big().cmp(&other.to_big())),
        }
    }
}
