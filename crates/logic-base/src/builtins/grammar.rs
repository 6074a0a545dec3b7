//! Translates a grammar's body that was built while running.

use rustc_hash::FxHashMap;

use super::builtin::{Builtin, pure};
use super::environment::Heap;
use crate::goal::{Form, translate_body};
use crate::store::{Cell, Outcome, Tag};

/// The most goals and arguments in one called goal. A cyclic goal stops here too.
pub const MAX_GOAL_PARTS: usize = 50_000;

pub(super) static BUILTINS: &[Builtin] = &[pure("$grammar_goal", 4, grammar_goal)];

/// Whether a grammar's body has few enough parts to call. They may be shared, so it stops counting there.
fn is_small(heap: &Heap, body: Cell) -> bool {
    let mut pending = vec![body];
    for _ in 0..MAX_GOAL_PARTS {
        let Some(part) = pending.pop() else { return true };
        if heap.functor(part).is_some_and(|it| Form::of_functor(heap.environment.notation, it) != Form::Plain)
        {
            pending.extend(heap.args(part));
        }
    }
    false
}

/// `'$grammar_goal'(Body, Before, After, Goal)`.
fn grammar_goal(heap: &mut Heap, args: &[Cell]) -> Outcome {
    if !is_small(heap, args[0]) {
        return Err(heap.error("resource_error", &["goal_size"], &[]));
    }
    let body =
        heap.export(args[0]).map_err(|_| heap.error("representation_error", &["acyclic_term"], &[]))?;
    // Exported variables are numbered by address, so the numbers past the heap are free.
    let mut next = heap.cells.len() as u32 + 2;
    let ends = (heap.terms.var(next - 2), heap.terms.var(next - 1));
    let goal = translate_body(&mut heap.terms, body, ends, &mut next)
        .map_err(|_| heap.type_error("callable", args[0]))?;
    let mut made = FxHashMap::from_iter([(ends.0, args[1]), (ends.1, args[2])]);
    for address in heap.terms.variables(&[body]) {
        made.insert(heap.terms.var(address), Cell::pointer(Tag::Ref, address as usize));
    }
    let goal = heap.import(goal, &mut made);
    Ok(heap.unify(args[3], goal))
}
