//! Goals on the heap, and the shapes that calling them gives.

use logic_base::builtins::{Heap, MAX_GOAL_PARTS};
use logic_base::goal::Form;
use logic_base::notation::Notation;
use logic_base::program::Contents;
use logic_base::store::Cell;
use logic_base::term::Symbol;

/// The first alternative of a choice, and the others as one goal.
pub(crate) struct Fork {
    pub condition: Option<Cell>,
    /// The condition may succeed more than once: `*->`.
    pub is_soft: bool,
    pub body: Cell,
    pub otherwise: Option<Cell>,
}

pub(crate) fn form_of(program: &Contents, heap: &Heap, goal: Cell) -> Form {
    heap.functor(goal).map_or(Form::Plain, |functor| program.form(functor))
}

/// Takes apart a goal whose form is [`Form::Choice`].
pub(crate) fn fork(notation: Notation, heap: &mut Heap, choice: Cell) -> Fork {
    let args = heap.args(choice);
    if notation == Notation::Call {
        let otherwise = (args.len() > 1).then(|| heap.compound(Symbol::OR, &args[1..]));
        return Fork { condition: None, is_soft: false, body: args[0], otherwise };
    }
    let (first, otherwise) = match heap.functor(choice) {
        Some((Symbol::SEMICOLON | Symbol::BAR, 2)) => (args[0], Some(args[1])),
        _ => (choice, None),
    };
    match heap.functor(first) {
        Some((arrow @ (Symbol::ARROW | Symbol::SOFT_ARROW), 2)) => {
            let halves = heap.args(first);
            let is_soft = arrow == Symbol::SOFT_ARROW;
            Fork { condition: Some(halves[0]), is_soft, body: halves[1], otherwise }
        }
        _ => Fork { condition: None, is_soft: false, body: first, otherwise },
    }
}

/// The goal that a `call/N` calls, or nothing if that is an error.
pub(crate) fn called(program: &Contents, heap: &mut Heap, call: Cell) -> Option<Cell> {
    let args = heap.args(call);
    let mut closure = args[0];
    let qualified = (Symbol::COLON, 2);
    if heap.functor(closure) == Some(qualified) && !program.defines(qualified) {
        closure = heap.args(closure)[1];
    }
    let (name, _) = heap.functor(closure)?;
    if args.len() == 1 {
        return Some(closure);
    }
    let all_args = [&heap.args(closure), &args[1..]].concat();
    Some(heap.compound(name, &all_args))
}

/// Fixes the shape of a goal that is about to be called. Nothing if calling it is an error.
pub(crate) fn seal(program: &Contents, heap: &mut Heap, goal: Cell) -> Option<Cell> {
    seal_within(program, heap, goal, MAX_GOAL_PARTS)
}

/// Wraps each variable that stands as a goal in `call/1`, so that its later value cannot act as a cut or as a
/// condition.
pub(super) fn seal_within(
    program: &Contents,
    heap: &mut Heap,
    goal: Cell,
    most_parts: usize,
) -> Option<Cell> {
    let mut pending = vec![(goal, false)];
    let mut sealed = Vec::new();
    let mut parts = 0;
    while let Some((part, are_args_sealed)) = pending.pop() {
        if part.is_var() {
            sealed.push(heap.compound(Symbol::CALL, &[part]));
            continue;
        }
        let (name, arity) = heap.functor(part)?;
        if are_args_sealed {
            let args = sealed.split_off(sealed.len() - arity);
            sealed.push(heap.compound(name, &args));
            continue;
        }
        parts += 1;
        if parts > most_parts {
            return None;
        }
        if program.form((name, arity)) == Form::Plain {
            sealed.push(part);
        } else {
            pending.push((part, true));
            pending.extend(heap.args(part).into_iter().rev().map(|arg| (arg, false)));
        }
    }
    heap.work += parts;
    sealed.pop()
}

/// The plain goals and the cuts in a goal's control structure, which must have been sealed.
pub(crate) fn leaves(program: &Contents, heap: &Heap, goal: Cell) -> Vec<Cell> {
    open_up(program, heap, goal, |form| !matches!(form, Form::Plain | Form::Cut))
}

/// The goals of a conjunction, which must have been sealed.
pub(crate) fn conjuncts(program: &Contents, heap: &Heap, goal: Cell) -> Vec<Cell> {
    open_up(program, heap, goal, |form| form == Form::And)
}

pub(crate) fn holds_cut(program: &Contents, heap: &Heap, goal: Cell) -> bool {
    leaves(program, heap, goal).into_iter().any(|leaf| form_of(program, heap, leaf) == Form::Cut)
}

fn open_up(program: &Contents, heap: &Heap, goal: Cell, opens: fn(Form) -> bool) -> Vec<Cell> {
    let mut pending = vec![goal];
    let mut found = Vec::new();
    while let Some(part) = pending.pop() {
        if opens(form_of(program, heap, part)) {
            pending.extend(heap.args(part).into_iter().rev());
        } else {
            found.push(part);
        }
    }
    found
}
