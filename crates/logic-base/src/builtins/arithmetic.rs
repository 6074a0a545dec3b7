//! Evaluating expressions, and the functions of each notation.

use std::cmp::Ordering;
use std::f64::consts;

use num_bigint::BigInt;
use num_traits::Signed;

use super::cell::{Cell, Tag};
use super::exception::{Exception, Outcome};
use super::heap::Heap;
use super::numeric::{self, Answer, Fault, bitwise, float, real, whole};
use super::shortcut::{Scalar, Shortcut};
use super::{Builtin, pure};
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

    fn names(&self, notation: Notation) -> impl Iterator<Item = &'static str> + use<> {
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
    pub(super) fn answer(&self, args: &[Number]) -> Option<Answer> {
        Some(match self.rule {
            Rule::Constant(value) => Ok(Number::Float(value)),
            Rule::Whole(value) => Ok(Number::Int(value)),
            Rule::Unary(rule) => rule(&args[0]),
            Rule::Real(rule) => real(&args[0]).map(rule).and_then(float),
            Rule::Binary(rule) => rule(&args[0], &args[1]),
            Rule::RandomBelow | Rule::RandomFloat => return None,
        })
    }

    /// The sum, the difference or the product, which have instructions of their own.
    pub fn of_shortcut(shortcut: Shortcut) -> &'static Self {
        &FUNCTIONS[shortcut as usize - Shortcut::Add as usize]
    }
}

/// The orders that a comparison accepts, one bit each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accepts(u8);

impl Accepts {
    const UNORDERED: u8 = 8;
    const NAMES: [(&str, u8); 6] =
        [("<", 1), ("=:=", 2), ("=<", 3), (">", 4), ("=\\=", 5 | Self::UNORDERED), (">=", 6)];

    pub fn of_name(name: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|known| known.0 == name).map(|known| Self(known.1))
    }

    pub fn name(self) -> &'static str {
        Self::NAMES.into_iter().find(|known| known.1 == self.0).map_or("", |known| known.0)
    }

    /// Whether no two integers satisfy both.
    pub fn excludes(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    /// The same comparison with its sides swapped.
    pub fn mirrored(self) -> Self {
        Self(self.0 & !5 | (self.0 & 1) << 2 | (self.0 & 4) >> 2)
    }

    #[inline(always)]
    pub fn order(self, order: Ordering) -> bool {
        self.0 >> (order as i8 + 1) & 1 == 1
    }
}

fn compares(heap: &mut Heap, args: &[Cell], name: &str) -> Outcome {
    heap.compare_values(Accepts::of_name(name).unwrap_or(Accepts(0)), args[0], args[1])
}

pub(super) static BUILTINS: &[Builtin] = &[
    pure("is", 2, |heap, args| {
        let value = heap.evaluate(args[1])?;
        let value = heap.number(&value);
        Ok(heap.unify(args[0], value))
    }),
    pure("<", 2, |heap, args| compares(heap, args, "<")),
    pure("=:=", 2, |heap, args| compares(heap, args, "=:=")),
    pure("=<", 2, |heap, args| compares(heap, args, "=<")),
    pure(">", 2, |heap, args| compares(heap, args, ">")),
    pure("=\\=", 2, |heap, args| compares(heap, args, "=\\=")),
    pure(">=", 2, |heap, args| compares(heap, args, ">=")),
];

/// Only a cyclic or astronomically shared expression has more parts than this.
const MAX_EXPRESSION_STEPS: usize = 1 << 23;

/// The most bytes of long integers that one expression may go through.
const MAX_EXPRESSION_WORK: u64 = 1 << 25;

enum Task {
    Evaluate(Cell),
    Apply(&'static Function),
}

impl Heap {
    #[inline(always)]
    pub fn compare_values(&mut self, accepts: Accepts, a: Cell, b: Cell) -> Outcome {
        match Cell::both_small(a, b) {
            Some((a, b)) => Ok(accepts.order(a.cmp(&b))),
            None => self.compare_expressions(accepts, a, b),
        }
    }

    #[inline(never)]
    fn compare_expressions(&mut self, accepts: Accepts, a: Cell, b: Cell) -> Outcome {
        let order = match (self.scalar(a), self.scalar(b)) {
            (Some(Scalar::Int(a)), Some(Scalar::Int(b))) => Some(a.cmp(&b)),
            (Some(Scalar::Float(a)), Some(Scalar::Float(b))) => a.partial_cmp(&b),
            _ => self.evaluate(a)?.compare(&self.evaluate(b)?),
        };
        Ok(order.map_or(accepts.0 & Accepts::UNORDERED != 0, |order| accepts.order(order)))
    }

    pub fn evaluate(&mut self, expression: Cell) -> Result<Number, Exception> {
        let expression = self.deref(expression);
        match self.scalar(expression) {
            Some(scalar) => Ok(scalar.into()),
            None => self.as_number(expression).map_or_else(|| self.evaluate_parts(expression), Ok),
        }
    }

    fn evaluate_parts(&mut self, expression: Cell) -> Result<Number, Exception> {
        let (mut tasks, mut values) = (vec![Task::Evaluate(expression)], Vec::new());
        let work_before = self.work;
        for _ in 0..MAX_EXPRESSION_STEPS {
            self.work += 1;
            self.afford_work((self.work - work_before) as u64, MAX_EXPRESSION_WORK)?;
            match tasks.pop() {
                None => return Ok(values.swap_remove(0)),
                Some(Task::Apply(function)) => {
                    let first = values.len() - function.arity();
                    let value = self.apply(function, &values[first..])?;
                    values.truncate(first);
                    values.push(value);
                }
                Some(Task::Evaluate(cell)) => match self.as_number(cell) {
                    Some(number) => {
                        self.work += self.boxed_kind(cell).map_or(0, |_| self.boxed_cells(cell).len());
                        values.push(number);
                    }
                    None => self.plan(cell, &mut tasks)?,
                },
            }
        }
        Err(self.error("resource_error", &["expression_size"], &[]))
    }

    /// Queues the work for an expression that is not a number.
    fn plan(&mut self, cell: Cell, tasks: &mut Vec<Task>) -> Result<(), Exception> {
        let is_prolog = self.notation == Notation::Prolog;
        let Some(functor) = self.functor(cell) else {
            let text: Vec<char> = self.as_string(cell).unwrap_or_default().chars().collect();
            let &[only] = &text[..] else { return Err(self.type_error("evaluable", cell)) };
            tasks.push(Task::Evaluate(Cell::count(only as usize)));
            return Ok(());
        };
        if let Some(&function) = self.functions.get(&functor) {
            tasks.push(Task::Apply(function));
            tasks.extend(self.arg_addresses(cell).rev().map(|address| Task::Evaluate(self.at(address))));
        } else if is_prolog && cell.tag() == Tag::List && self.at(cell.address() + 1) == Cell::NIL {
            tasks.push(Task::Evaluate(self.at(cell.address())));
        } else {
            let indicator = self.indicator(functor);
            return Err(self.type_error("evaluable", indicator));
        }
        Ok(())
    }

    pub fn apply(&mut self, function: &Function, args: &[Number]) -> Result<Number, Exception> {
        let answer = match function.answer(args) {
            Some(answer) => answer,
            None => {
                let bits = self.random_bits()?;
                match function.rule {
                    Rule::RandomBelow => numeric::positive(&args[0])
                        .and_then(whole)
                        .map(|limit| ((limit.abs() * bits) >> 64_u8).into()),
                    _ => Ok(Number::Float(((bits >> 12) as f64 + 0.5) / (1_u64 << 52) as f64)),
                }
            }
        };
        for number in args.iter().chain(&answer) {
            if let Number::Big(big) = number {
                self.work += (big.bits() / 8) as usize;
            }
        }
        answer.map_err(|fault| self.arithmetic_error(fault, function))
    }

    fn arithmetic_error(&mut self, fault: Fault, function: &Function) -> Exception {
        let evaluation = match fault {
            Fault::NotInteger(value) => {
                let culprit = self.number(&Number::Float(value));
                return self.type_error("integer", culprit);
            }
            Fault::TooLarge => return self.error("resource_error", &["integer_size"], &[]),
            Fault::TooSlow => return self.error("resource_error", &["step_size"], &[]),
            Fault::Undefined => return self.error("evaluation_error", &["undefined"], &[]),
            Fault::Overflow => return self.error("evaluation_error", &["float_overflow"], &[]),
            Fault::ZeroDivisor => self.atom("zero_divisor"),
        };
        let name = self.terms.symbols.intern(function.names(self.notation).next().unwrap_or(""));
        let context = [self.indicator((name, function.arity())), self.new_var()];
        let parts = [self.named("evaluation_error", &[evaluation]), self.named("context", &context)];
        Exception::Ball(self.named("error", &parts))
    }

    /// SplitMix64.
    fn random_bits(&mut self) -> Result<u64, Exception> {
        let Some(state) = &mut self.random else {
            return Err(self.error("resource_error", &["randomness"], &[]));
        };
        *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Ok(mixed ^ mixed >> 31)
    }
}
