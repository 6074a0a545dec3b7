//! A predicate that is written in Rust.

use super::environment::Heap;
use crate::store::{Cell, Outcome};

/// A deterministic predicate. Its arguments arrive dereferenced.
#[derive(Debug)]
pub struct Builtin {
    pub name: &'static str,
    pub arity: usize,
    /// It always succeeds, and all that it does is print.
    pub prints: bool,
    pub run: fn(&mut Heap, &[Cell]) -> Outcome,
}

pub(super) const fn pure(
    name: &'static str,
    arity: usize,
    run: fn(&mut Heap, &[Cell]) -> Outcome,
) -> Builtin {
    Builtin { name, arity, prints: false, run }
}

pub(super) const fn printing(
    name: &'static str,
    arity: usize,
    run: fn(&mut Heap, &[Cell]) -> Outcome,
) -> Builtin {
    Builtin { name, arity, prints: true, run }
}
