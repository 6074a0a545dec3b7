//! The shapes of goals, and grammar rules as goals.

mod dcg;
mod form;

pub use dcg::translate_body;
pub(crate) use dcg::translate_rule;
pub use form::{Branch, Form, branches, conjuncts, holds_cut, leaves, negation};
