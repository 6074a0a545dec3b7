//! The predicates that call no user code. The engine runs them, and the checker runs them again.
//!
//! The deterministic ones are Rust functions over a [`Heap`]. The rest are Prolog, in `library/`.

mod arithmetic;
mod bits;
mod cell;
mod control;
mod exception;
mod format;
mod grammar;
mod heap;
pub mod library;
mod long;
mod numeric;
mod output;
mod role;
mod shortcut;
mod sort;
mod terms;
mod text;
mod transfer;
mod unify;

pub use arithmetic::{Accepts, Function};
pub use bits::Bits;
pub use cell::{Cell, Tag};
pub use control::{Argument, Control, Meaning};
pub use exception::{Exception, Outcome};
pub use grammar::MAX_GOAL_PARTS;
pub use heap::{GROUND_MARK, Heap};
pub use role::{Role, call_notation_names, handles_text, is_calculation, is_protected, prolog_name};
pub use shortcut::Shortcut;
pub use sort::merge_sort;
pub use transfer::ExportMemo;

/// A deterministic predicate. Its arguments arrive dereferenced.
#[derive(Debug)]
pub struct Builtin {
    pub name: &'static str,
    pub arity: usize,
    /// It always succeeds, and all that it does is print.
    pub prints: bool,
    pub run: fn(&mut Heap, &[Cell]) -> Outcome,
}

const fn pure(name: &'static str, arity: usize, run: fn(&mut Heap, &[Cell]) -> Outcome) -> Builtin {
    Builtin { name, arity, prints: false, run }
}

const fn printing(name: &'static str, arity: usize, run: fn(&mut Heap, &[Cell]) -> Outcome) -> Builtin {
    Builtin { name, arity, prints: true, run }
}

pub fn all() -> impl Iterator<Item = &'static Builtin> {
    [
        terms::BUILTINS,
        arithmetic::BUILTINS,
        sort::BUILTINS,
        text::BUILTINS,
        output::BUILTINS,
        grammar::BUILTINS,
    ]
    .into_iter()
    .flatten()
}
