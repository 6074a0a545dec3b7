//! What the views of a run show.

mod calls;
mod derivation;
mod proof;
mod shares;

pub use calls::{CallLevel, CallRow, CallState, Calls, Snapshot};
pub use proof::{Maker, ProofMoves};
