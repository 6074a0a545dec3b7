//! What a proof and a traced run have in common, and how to read moves from their goals.

use rustc_hash::FxHashSet;

use super::lists::lists_in;
use crate::logic::{Term, Terms};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// One of the program's own predicates.
    Own,
    /// It only passes on to the goals inside it.
    Control,
    Builtin,
}

/// Goals that held, each resting on others. A node may be shared, so only a path names a place in the tree.
pub(super) trait Derivation {
    fn terms(&self) -> &Terms;
    fn goal(&self, node: usize) -> Term;
    fn kind(&self, node: usize) -> Kind;
    fn children(&self, node: usize) -> Vec<usize>;
}

/// The moves that a goal accounts for: its one list of them, or what one list adds to another, as with an
/// accumulator or a grammar. A goal that only joins or reverses lists accounts for none.
pub(super) fn moves_of(terms: &Terms, goal: Term, known_moves: &FxHashSet<Term>) -> Vec<Term> {
    let mut lists = lists_in(terms, goal);
    lists.retain(|items| items.iter().all(|item| known_moves.contains(item)));
    match &lists[..] {
        [only] => only.clone(),
        [one, other] => {
            let (long, short) = if one.len() < other.len() { (other, one) } else { (one, other) };
            long.strip_suffix(&short[..]).or(long.strip_prefix(&short[..])).unwrap_or_default().to_vec()
        }
        _ => Vec::new(),
    }
}

pub(super) fn prints(terms: &Terms, goal: Term) -> bool {
    const STEMS: [&str; 7] = ["write", "print", "format", "display", "put", "tab", "nl"];
    terms.call(goal).is_some_and(|(name, _)| STEMS.iter().any(|stem| name.starts_with(stem)))
}
