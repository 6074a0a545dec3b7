//! What the logic engine and the proof checker both stand on: terms, the two notations, programs, proofs as data,
//! and the builtins. It serves `hanoi-playground`, whose `logic` module is the interface that is kept.

pub mod arithmetic;
pub mod builtins;
pub mod diagnostic;
pub mod dialect;
pub mod goal;
pub mod notation;
pub mod program;
pub mod proof;
pub mod store;
pub mod syntax;
pub mod term;
