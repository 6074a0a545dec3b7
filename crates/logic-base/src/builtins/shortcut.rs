//! Arithmetic on machine words and finite floats. A shortcut gives its function's own result or none at all, and
//! then the general rule decides.

use super::cell::{Boxed, Cell, Tag};
use super::heap::Heap;
use crate::term::Number;

/// How deep an expression is followed. It bounds the work on one that turns out to need the general rules.
const MOST_LEVELS: u32 = 6;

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
pub(super) enum Scalar {
    Int(i64),
    Float(f64),
}

impl Scalar {
    fn of(number: Number) -> Option<Self> {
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
    pub(super) fn on(self, a: Scalar, b: Scalar) -> Option<Scalar> {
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

impl Heap {
    /// The value of a shallow expression that needs only words and floats. Otherwise the general rules decide.
    #[inline(always)]
    pub(super) fn scalar(&self, expression: Cell) -> Option<Scalar> {
        self.scalar_within(expression, MOST_LEVELS)
    }

    #[inline(always)]
    fn scalar_within(&self, cell: Cell, levels: u32) -> Option<Scalar> {
        match cell.tag() {
            Tag::Int => cell.as_small().map(Scalar::Int),
            Tag::Boxed if self.cells[cell.address()] == Cell::header(Boxed::Float, 8) => {
                Some(Scalar::Float(f64::from_bits(self.cells[cell.address() + 1].0)))
            }
            _ => self.scalar_of_parts(cell, levels),
        }
    }

    #[inline(never)]
    fn scalar_of_parts(&self, cell: Cell, levels: u32) -> Option<Scalar> {
        let Some(functor) = self.functor(cell) else { return self.as_word(cell).map(Scalar::Int) };
        let (function, levels) = (self.functions.get(&functor)?, levels.checked_sub(1)?);
        if functor.1 == 0 {
            return Scalar::of(function.answer(&[])?.ok()?);
        }
        let a = self.scalar_within(self.at(cell.address() + 1), levels)?;
        let b = if functor.1 == 2 { self.scalar_within(self.at(cell.address() + 2), levels)? } else { a };
        match function.shortcut {
            // Only functions with a shortcut can make much of two words, as a power does.
            Shortcut::None => Scalar::of(function.answer(&[a.into(), b.into()])?.ok()?),
            shortcut => shortcut.on(a, b),
        }
    }

    /// A function's value as a term, if shortcuts alone can find it.
    #[inline(always)]
    pub fn by_shortcut(&mut self, shortcut: Shortcut, a: Cell, b: Cell) -> Option<Cell> {
        let (Some(first), Some(second)) = (self.scalar(a), self.scalar(b)) else {
            return self.on_long(shortcut, a, b);
        };
        Some(match shortcut.on(first, second)? {
            Scalar::Int(value) => self.integer(value),
            Scalar::Float(value) => self.float(value),
        })
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigInt;

    use super::{Heap, Number};
    use crate::builtins::arithmetic::functions;
    use crate::notation::Notation;

    fn awkward_numbers() -> Vec<Number> {
        let mut numbers: Vec<Number> =
            [0.0, 0.5, 2.0, 1e300, 1e-320, f64::INFINITY].map(Number::Float).into();
        for bits in [0, 1, 3, 6, 31, 32, 53, 60, 63, 64, 65, 92, 128, 200, 2048] {
            numbers.extend((-1..=1).map(|offset| Number::from((BigInt::from(1) << bits) + offset)));
        }
        numbers.push(BigInt::from(7).pow(90).into());
        numbers.iter().flat_map(|number| [number.clone(), number.clone().negated()]).collect()
    }

    #[test]
    fn a_shortcut_gives_the_very_term_that_its_general_rule_does() {
        let (numbers, mut taken) = (awkward_numbers(), 0);
        for notation in [Notation::Prolog, Notation::Call] {
            let mut heap = Heap::new(Default::default(), Default::default(), notation, 1 << 30);
            for (name, function) in functions(notation) {
                for (a, b) in numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b))) {
                    let args = [a.clone(), if function.arity() == 1 { a } else { b }.clone()];
                    heap.cells.clear();
                    let cells = [heap.number(&args[0]), heap.number(&args[1])];
                    let Some(short) = heap.by_shortcut(function.shortcut, cells[0], cells[1]) else {
                        continue;
                    };
                    let general = heap.apply(function, &args).map(|number| heap.number(&number));
                    assert!(general.is_ok_and(|general| heap.unify(short, general)), "{name} of {args:?}");
                    taken += 1;
                }
            }
        }
        assert!(taken > 50_000, "{taken}");
    }
}
