//! The plainest of Prolog interpreters. It computes the library's calculations again, and makes the short
//! searches that confirm what a goal committed to. What it cannot run, it calls undecided.

mod agenda;
mod definitions;
pub(super) mod goals;
mod primitives;
mod search;
mod state;

pub(super) use agenda::Mark;
pub(super) use definitions::{DefinitionId, Scope, Target};
pub(super) use primitives::Primitive;
pub(super) use search::{Filter, Undecided, any_solution};
pub(super) use state::Interpreter;
