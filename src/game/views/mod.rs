//! What each view under the board shows, as a function of the timeline.

mod counters;
mod moves;
mod numbering;
mod positions;
mod recursion;

pub use counters::{CounterReading, Patterns, Reason, Round, RulerMark, reason, round_of_smallest, ruler};
pub use moves::{ListedRow, MOST_SAVED_MOVES, Row, SavedMoves, listed_rows, moves_text, rows};
pub use numbering::step_number;
pub use positions::{Drawing, Edge, Graph, Journey, TooLarge};
pub use recursion::{Card, Level, Pin, Recursion, Stop, carried, overview};

pub use crate::solve::tree::{Carry, Task};
