//! What each view under the board shows, as a function of the timeline.

mod calls;
mod counters;
mod moves;
mod numbering;
mod positions;
mod recursion;

pub use calls::{CallLevel, CallRow, CallSpot, CallState, CallSummary, Calls, Snapshot};
pub use counters::{CounterReading, Patterns, Reason, Round, RulerMark, reason, round_of_smallest, ruler};
pub use moves::{ListedRow, MOST_SAVED_MOVES, Row, SavedMoves, listed_rows, moves_text, rows};
pub use positions::{Drawing, Edge, Graph, Journey, TooLarge};
pub use recursion::{Card, Level, Pin, Recursion, Stop, carried, overview};

pub use crate::solve::tree::{Carry, Task};
