//! What a program means, where that differs between the notations. How it is written is for [`Notation`] to say.

use crate::notation::Notation;

#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    /// A variable never unifies with a term that holds it.
    pub occurs_check: bool,
    /// A predicate with no clauses fails. Otherwise calling it is an error.
    pub unknown_predicate_fails: bool,
    /// An answer is given again for each derivation.
    pub repeats_answers: bool,
    pub has_forward_rules: bool,
    /// A named variable under a negation must be bound.
    pub negation_needs_values: bool,
    /// There is an if-then-else, whose else-branch rests on a negation that no clause spells.
    pub has_conditions: bool,
    /// There are builtins that change the program or halt.
    pub can_change_program: bool,
    /// In arithmetic, `[X]` is `X`.
    pub evaluates_lists: bool,
}

impl Dialect {
    pub const fn of(notation: Notation) -> Self {
        match notation {
            Notation::Prolog => Self {
                occurs_check: false,
                unknown_predicate_fails: false,
                repeats_answers: true,
                has_forward_rules: false,
                negation_needs_values: false,
                has_conditions: true,
                can_change_program: true,
                evaluates_lists: true,
            },
            Notation::Call => Self {
                occurs_check: true,
                unknown_predicate_fails: true,
                repeats_answers: false,
                has_forward_rules: true,
                negation_needs_values: true,
                has_conditions: false,
                can_change_program: false,
                evaluates_lists: false,
            },
        }
    }
}
