//! The time and the memory that the page gives a run.

use crate::logic::{Fault, Limit, Options};

/// The time to find a page of answers, and again to prove them.
pub(super) const SECONDS: f64 = 30.0;

/// The first budget, and those that the user can ask for in turn.
///
/// The first must suit a phone, where an instance should stay within 256 MiB. A table that doubles leaves its
/// old space behind, so a budget can take twice its size, and a paused search keeps its own while the proof
/// is made. It stops short of 64 MiB, since a table that just passes a power of two doubles once more.
/// WebAssembly has 4 GiB in all.
const MEMORY_STEPS: [usize; 3] = [60 << 20, 1 << 30, 3 << 30];

/// Room for a million printed moves.
const MOST_PRINTED_BYTES: usize = 48 << 20;
/// The referee takes several times the size of what it reads.
const MEMORY_FOR_A_PRINTED_BYTE: usize = 12;

pub fn first_budget() -> Options {
    Options { memory: MEMORY_STEPS[0], ..Options::default() }
}

pub(super) fn next_budget(options: Options) -> Option<Options> {
    let memory = MEMORY_STEPS.into_iter().find(|&step| step > options.memory)?;
    Some(Options { memory, ..options })
}

pub(super) fn is_want_of_memory(fault: &Fault) -> bool {
    matches!(fault.limit, Some(Limit::Memory | Limit::Stack))
}

/// How much of one answer's output is read for moves.
pub(super) fn most_printed_bytes(options: Options) -> usize {
    MOST_PRINTED_BYTES.min(options.memory / MEMORY_FOR_A_PRINTED_BYTE)
}
