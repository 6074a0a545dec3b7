//! The views of a run, as the page draws them.

mod calls;
mod proof;

pub(super) use proof::ProofLink;
