//! The recursion lab: the three-line function with parts to change, run and refereed.

mod function;
mod run;

pub use function::{BaseCase, LabFunction, LabLine, LabMenu};
pub use run::{LabCall, LabReport};
