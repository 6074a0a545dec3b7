//! What the checker needs to know about a calculation, apart from how to run it.

use logic_base::builtins::prolog_name;
use logic_base::notation::Notation;
use logic_base::term::{Term, Terms};

/// If one of these holds with its final values, then with fewer of them it finds that solution or a more general
/// one, unless it throws. Any other calculation may depend on what was bound when it was reached.
const LOGICAL: &[(&str, usize)] = &[
    ("true", 0),
    ("!", 0),
    ("=", 2),
    ("append", 3),
    ("member", 2),
    ("select", 3),
    ("permutation", 2),
    ("reverse", 2),
    ("last", 2),
    ("length", 2),
    ("nth0", 3),
    ("nth1", 3),
    ("pairs_keys_values", 3),
    ("between", 3),
    ("succ", 2),
    ("numlist", 3),
    ("sum_list", 2),
    ("sumlist", 2),
    ("write", 1),
    ("writeln", 1),
    ("writeq", 1),
    ("print", 1),
    ("nl", 0),
    ("$phrase_goal", 4),
];

/// These are logical too, and leave no variable unbound.
const ARITHMETIC: &[&str] = &["is", "<", ">", "=<", ">=", "=:=", "=\\="];

/// These are logical, and have far more solutions than their arguments have parts. Once any argument is ground,
/// so is each solution.
const ENUMERATING: &[(&str, usize)] = &[("between", 3), ("permutation", 2)];

/// The steps that a small calculation may take, and those that one may take which is quadratic in its size.
const LEAST_STEPS: usize = 100_000;
const MOST_STEPS: usize = 20_000_000;
const STEPS_FOR_A_PART: usize = 16;

/// The name is Prolog's.
pub(super) fn is_logical(name: &str, arity: usize) -> bool {
    is_arithmetic(name, arity) || LOGICAL.contains(&(name, arity))
}

pub(super) fn is_arithmetic(name: &str, arity: usize) -> bool {
    arity == 2 && ARITHMETIC.contains(&name)
}

pub(super) fn is_enumerating(name: &str, arity: usize) -> bool {
    ENUMERATING.contains(&(name, arity))
}

/// Whether a built-in goal, in either notation, is of one of the kinds above.
pub(super) fn is_of_kind(
    notation: Notation,
    terms: &Terms,
    goal: Term,
    kind: fn(&str, usize) -> bool,
) -> bool {
    let Some((name, args)) = terms.call(goal) else { return false };
    prolog_name(notation, name, args.len()).is_some_and(|name| kind(name, args.len()))
}

/// The steps that a calculation of this size may take.
pub(super) fn steps_for_calculation(size: usize) -> usize {
    let quadratic = size.saturating_mul(size).saturating_add(LEAST_STEPS);
    quadratic.min(MOST_STEPS) + steps_for_a_pass(size)
}

/// Enough to go once through a term of this size.
pub(super) fn steps_for_a_pass(size: usize) -> usize {
    STEPS_FOR_A_PART * size.min(MOST_STEPS)
}
