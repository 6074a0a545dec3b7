//! How a goal can end, other than by success or failure.

use super::cell::Cell;

/// Why a goal neither succeeded nor failed.
#[derive(Clone, Copy, Debug)]
pub enum Exception {
    /// The first argument of an `error/2` term, whose context the caller knows.
    Error(Cell),
    /// A whole term to throw.
    Ball(Cell),
    OutOfMemory,
    Halt,
}

/// Whether a goal succeeded.
pub type Outcome = Result<bool, Exception>;
