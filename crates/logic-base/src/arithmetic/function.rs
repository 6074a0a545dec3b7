//! The table of functions.

use std::cmp::Ordering;
use std::f64::consts;

use num_bigint::BigInt;
use num_traits::Signed;

use super::numeric::{self, Answer, bitwise, float, real, whole};
use super::shortcut::Shortcut;
use crate::notation::Notation;
use crate::term::Number;

#[derive(Clone, Copy, Debug)]
enum Rule {
    Constant(f64),
    Whole(i64),
    Unary(fn(&Number) -> Answer),
    /// A function from floats to floats.
    Real(fn(f64) -> f64),
    Binary(fn(&Number, &Number) -> Answer),
    RandomBelow,
    RandomFloat,
}

/// Each name field lists the spellings in that notation, with spaces between.
#[derive(Debug)]
pub struct Function {
    prolog: &'static str,
    call: &'static str,
    rule: Rule,
    pub shortcut: Shortcut,
}

const fn function(prolog: &'static str, call: &'static str, rule: Rule) -> Function {
    Function { prolog, call, rule, shortcut: Shortcut::None }
}

static FUNCTIONS: &[Function] = &[
    // The library counts with + and -, whichever notation calls it.
    function("+", "add +", Rule::Binary(numeric::add)).with(Shortcut::Add),
    function("-", "sub -", Rule::Binary(numeric::subtract)).with(Shortcut::Subtract),
    function("*", "mul", Rule::Binary(numeric::multiply)).with(Shortcut::Multiply),
    function("/", "", Rule::Binary(numeric::divide_exactly_or_as_floats)).with(Shortcut::Divide),
    function("", "div truediv", Rule::Binary(numeric::divide_as_floats)).with(Shortcut::DivideAsFloats),
    function("//", "", Rule::Binary(|a, b| numeric::quotient(a, b, i64::checked_div, |a, b| a / b)))
        .with(Shortcut::Quotient),
    function("rem", "", Rule::Binary(|a, b| numeric::quotient(a, b, i64::checked_rem, |a, b| a % b)))
        .with(Shortcut::Remainder),
    function("div", "", Rule::Binary(numeric::floor_divide)).with(Shortcut::FloorDivide),
    function("mod", "", Rule::Binary(numeric::modulo)).with(Shortcut::Modulo),
    function("", "floordiv", Rule::Binary(|a, b| numeric::python_divmod(a, b, true)))
        .with(Shortcut::FloorDivide),
    function("", "mod", Rule::Binary(|a, b| numeric::python_divmod(a, b, false))).with(Shortcut::Modulo),
    function("** ^", "", Rule::Binary(numeric::prolog_power)).with(Shortcut::Power),
    function("", "pow", Rule::Binary(numeric::power)).with(Shortcut::Power),
    function("<<", "", Rule::Binary(numeric::shift)).with(Shortcut::ShiftLeft),
    function(">>", "", Rule::Binary(|a, b| numeric::shift(a, &b.clone().negated())))
        .with(Shortcut::ShiftRight),
    function("", "shl", Rule::Binary(|a, b| numeric::shift(a, numeric::not_negative(b)?)))
        .with(Shortcut::ShiftLeft),
    function("", "shr", Rule::Binary(|a, b| numeric::shift(a, &numeric::not_negative(b)?.clone().negated())))
        .with(Shortcut::ShiftRight),
    function("xor", "xor", Rule::Binary(|a, b| bitwise(a, b, |a, b| Some(a ^ b), |a, b| a ^ b)))
        .with(Shortcut::Xor),
    function("/\\", "and", Rule::Binary(|a, b| bitwise(a, b, |a, b| Some(a & b), |a, b| a & b)))
        .with(Shortcut::And),
    function("\\/", "or", Rule::Binary(|a, b| bitwise(a, b, |a, b| Some(a | b), |a, b| a | b)))
        .with(Shortcut::Or),
    function("\\", "not", Rule::Unary(|a| Ok((!whole(a)?).into()))),
    function("gcd", "gcd", Rule::Binary(numeric::common_divisor)),
    function("lcm", "lcm", Rule::Binary(numeric::common_multiple)),
    function("-", "neg", Rule::Unary(|a| Ok(a.clone().negated()))).with(Shortcut::Negate),
    function("+", "pos", Rule::Unary(|a| Ok(a.clone()))),
    function("abs", "abs", Rule::Unary(numeric::absolute)).with(Shortcut::Absolute),
    function("sign", "", Rule::Unary(numeric::sign)),
    function("min", "", Rule::Binary(|a, b| Ok(numeric::extreme(a, b, Ordering::Less, b.is_float()))))
        .with(Shortcut::Least),
    function("max", "", Rule::Binary(|a, b| Ok(numeric::extreme(a, b, Ordering::Greater, b.is_float()))))
        .with(Shortcut::Most),
    function("", "min", Rule::Binary(|a, b| Ok(numeric::extreme(a, b, Ordering::Less, false))))
        .with(Shortcut::Least),
    function("", "max", Rule::Binary(|a, b| Ok(numeric::extreme(a, b, Ordering::Greater, false))))
        .with(Shortcut::Most),
    function("round integer", "", Rule::Unary(|a| numeric::rounded(a, f64::round))),
    function("", "round", Rule::Unary(|a| numeric::rounded(a, f64::round_ties_even))),
    function("truncate trunc", "int trunc", Rule::Unary(|a| numeric::rounded(a, f64::trunc))),
    function("floor", "floor", Rule::Unary(|a| numeric::rounded(a, f64::floor))),
    function("ceiling ceil", "ceil", Rule::Unary(|a| numeric::rounded(a, f64::ceil))),
    function("float", "float", Rule::Unary(|a| real(a).map(Number::Float))).with(Shortcut::Float),
    function("float_integer_part", "", Rule::Real(f64::trunc)),
    function("float_fractional_part", "", Rule::Real(f64::fract)),
    function("copysign", "", Rule::Binary(|a, b| float(real(a)?.copysign(real(b)?)))),
    function("", "isqrt", Rule::Unary(|a| Ok(whole(numeric::not_negative(a)?)?.sqrt().into()))),
    function("msb", "", Rule::Unary(|a| Ok(Number::Int(whole(numeric::positive(a)?)?.bits() as i64 - 1)))),
    function(
        "lsb",
        "",
        Rule::Unary(|a| Ok(BigInt::from(whole(numeric::positive(a)?)?.trailing_zeros().unwrap_or(0)).into())),
    ),
    function(
        "popcount",
        "",
        Rule::Unary(|a| Ok(BigInt::from(whole(numeric::not_negative(a)?)?.magnitude().count_ones()).into())),
    ),
    function("sqrt", "sqrt", Rule::Real(f64::sqrt)).with(Shortcut::Root),
    function("exp", "exp", Rule::Real(f64::exp)),
    function("log", "log", Rule::Unary(|a| numeric::logarithm(a, f64::ln).and_then(float))),
    function("log2", "log2", Rule::Unary(|a| numeric::logarithm(a, f64::log2).and_then(float))),
    function("log10", "log10", Rule::Unary(|a| numeric::logarithm(a, f64::log10).and_then(float))),
    function("", "log1p", Rule::Real(f64::ln_1p)),
    function("log", "", Rule::Binary(|base, a| numeric::logarithm_to_base(a, base))),
    function("", "log", Rule::Binary(numeric::logarithm_to_base)),
    function("sin", "sin", Rule::Real(f64::sin)),
    function("cos", "cos", Rule::Real(f64::cos)),
    function("tan", "tan", Rule::Real(f64::tan)),
    function("cot", "", Rule::Real(|angle| 1.0 / angle.tan())),
    function("asin", "asin", Rule::Real(f64::asin)),
    function("acos", "acos", Rule::Real(f64::acos)),
    function("atan", "atan", Rule::Real(f64::atan)),
    function("atan2 atan", "atan2", Rule::Binary(|a, b| float(real(a)?.atan2(real(b)?)))),
    function("sinh", "sinh", Rule::Real(f64::sinh)),
    function("cosh", "cosh", Rule::Real(f64::cosh)),
    function("tanh", "tanh", Rule::Real(f64::tanh)),
    function("asinh", "asinh", Rule::Real(f64::asinh)),
    function("acosh", "acosh", Rule::Real(f64::acosh)),
    function("atanh", "atanh", Rule::Real(f64::atanh)),
    function("", "hypot", Rule::Binary(|a, b| float(real(a)?.hypot(real(b)?)))),
    function("", "degrees", Rule::Real(f64::to_degrees)),
    function("", "radians", Rule::Real(f64::to_radians)),
    function("pi", "pi", Rule::Constant(consts::PI)),
    function("e", "e", Rule::Constant(consts::E)),
    function("epsilon", "", Rule::Constant(f64::EPSILON)),
    function("max_integer", "", Rule::Whole(i64::MAX)),
    function("min_integer", "", Rule::Whole(i64::MIN)),
    function("inf", "", Rule::Constant(f64::INFINITY)),
    function("nan", "", Rule::Constant(f64::NAN)),
    function("random", "", Rule::RandomBelow),
    function("random_float", "", Rule::RandomFloat),
];

/// Every function of a notation, under each of its names.
pub fn functions(notation: Notation) -> impl Iterator<Item = (&'static str, &'static Function)> {
    FUNCTIONS.iter().flat_map(move |function| function.names(notation).map(move |name| (name, function)))
}

impl Function {
    const fn with(self, shortcut: Shortcut) -> Self {
        Self { shortcut, ..self }
    }

    pub(crate) fn names(&self, notation: Notation) -> impl Iterator<Item = &'static str> + use<> {
        (if notation == Notation::Prolog { self.prolog } else { self.call }).split_whitespace()
    }

    pub fn arity(&self) -> usize {
        match self.rule {
            Rule::Constant(_) | Rule::Whole(_) | Rule::RandomFloat => 0,
            Rule::Unary(_) | Rule::Real(_) | Rule::RandomBelow => 1,
            Rule::Binary(_) => 2,
        }
    }

    /// None if the answer is random.
    pub(crate) fn answer(&self, args: &[Number]) -> Option<Answer> {
        Some(match self.rule {
            Rule::Constant(value) => Ok(Number::Float(value)),
            Rule::Whole(value) => Ok(Number::Int(value)),
            Rule::Unary(rule) => rule(&args[0]),
            Rule::Real(rule) => real(&args[0]).map(rule).and_then(float),
            Rule::Binary(rule) => rule(&args[0], &args[1]),
            Rule::RandomBelow | Rule::RandomFloat => return None,
        })
    }

    /// The answer of a random function, from these random bits.
    pub(crate) fn draw(&self, args: &[Number], bits: u64) -> Answer {
        match self.rule {
            Rule::RandomBelow => numeric::positive(&args[0])
                .and_then(whole)
                .map(|limit| ((limit.abs() * bits) >> 64_u8).into()),
            _ => Ok(Number::Float(((bits >> 12) as f64 + 0.5) / (1_u64 << 52) as f64)),
        }
    }

    /// The sum, the difference or the product, which have instructions of their own.
    pub fn of_shortcut(shortcut: Shortcut) -> &'static Self {
        &FUNCTIONS[shortcut as usize - Shortcut::Add as usize]
    }
}
