//! The shapes of goals: what is a conjunction, a choice or a negation in each notation.

use rustc_hash::FxHashSet;

use crate::notation::Notation;
use crate::term::{Functor, Symbol, Term, Terms, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    And,
    /// A disjunction or an if-then-else.
    Choice,
    Not,
    Cut,
    Plain,
}

/// One alternative of a [`Form::Choice`].
#[derive(Clone, Copy)]
pub struct Branch {
    pub condition: Option<Term>,
    /// The condition may succeed more than once: `*->`.
    pub soft: bool,
    pub body: Term,
}

impl Form {
    pub fn of_functor(notation: Notation, functor: Functor) -> Self {
        match (notation, functor) {
            (Notation::Prolog, (Symbol::COMMA, 2)) => Self::And,
            (Notation::Prolog, (Symbol::SEMICOLON | Symbol::BAR | Symbol::ARROW | Symbol::SOFT_ARROW, 2)) => {
                Self::Choice
            }
            (Notation::Prolog, (Symbol::NEGATION, 1)) | (_, (Symbol::NOT, 1)) => Self::Not,
            (Notation::Prolog, (Symbol::CUT, 0)) => Self::Cut,
            (Notation::Call, (Symbol::AND, _) | (Symbol::CONS, 2) | (Symbol::NIL, 0)) => Self::And,
            (Notation::Call, (Symbol::OR, 1..)) => Self::Choice,
            _ => Self::Plain,
        }
    }

    pub fn of(notation: Notation, terms: &Terms, goal: Term) -> Self {
        terms.functor(goal).map_or(Self::Plain, |functor| Self::of_functor(notation, functor))
    }
}

/// The goals of a conjunction, however it is nested. Any other goal is its own only conjunct.
pub fn conjuncts(notation: Notation, terms: &Terms, goal: Term) -> Vec<Term> {
    let (mut pending, mut found) = (vec![goal], Vec::new());
    while let Some(goal) = pending.pop() {
        match Form::of(notation, terms, goal) {
            Form::And => pending.extend(terms.args(goal).iter().rev()),
            _ => found.push(goal),
        }
    }
    found
}

/// The alternatives of a [`Form::Choice`], with a chain of else-ifs laid flat.
pub fn branches(notation: Notation, terms: &Terms, mut choice: Term) -> Vec<Branch> {
    let branch = |goal| match (notation, terms.view(goal)) {
        (
            Notation::Prolog,
            View::Compound(arrow @ (Symbol::ARROW | Symbol::SOFT_ARROW), &[condition, body]),
        ) => Branch { condition: Some(condition), soft: arrow == Symbol::SOFT_ARROW, body },
        _ => Branch { condition: None, soft: false, body: goal },
    };
    if notation == Notation::Call {
        return terms.args(choice).iter().map(|&goal| branch(goal)).collect();
    }
    let mut found = Vec::new();
    while let View::Compound(Symbol::SEMICOLON | Symbol::BAR, &[first, rest]) = terms.view(choice) {
        found.push(branch(first));
        choice = rest;
    }
    found.push(branch(choice));
    found
}

/// The goal that says `goal` has no solution.
pub fn negation(notation: Notation, terms: &mut Terms, goal: Term) -> Term {
    terms.compound(if notation == Notation::Prolog { Symbol::NEGATION } else { Symbol::NOT }, &[goal])
}

/// The plain goals and cuts inside a goal's control structure, in order. A construct that is there twice is
/// opened once, since a proof can share it without bound.
pub fn leaves(notation: Notation, terms: &Terms, goal: Term) -> Vec<Term> {
    let (mut pending, mut found) = (vec![goal], Vec::new());
    let mut opened = FxHashSet::default();
    while let Some(goal) = pending.pop() {
        match Form::of(notation, terms, goal) {
            Form::Plain | Form::Cut => found.push(goal),
            _ if opened.contains(&goal) => {}
            _ => {
                opened.insert(goal);
                pending.extend(terms.args(goal).iter().rev());
            }
        }
    }
    found
}

pub fn holds_cut(notation: Notation, terms: &Terms, goal: Term) -> bool {
    leaves(notation, terms, goal).into_iter().any(|leaf| Form::of(notation, terms, leaf) == Form::Cut)
}
