//! What each view under the board shows, as a function of the timeline.

mod counters;
mod moves;
mod numbering;
mod positions;
mod recursion;

pub use counters::{Mark, Reason, Round, reason, round_of_smallest, ruler};
pub use moves::{MOST_SAVED_MOVES, Row, moves_text, rows};
pub use numbering::step_number;
pub use positions::{Edge, Graph, TooLarge};
pub use recursion::{Card, Level, Pin, Recursion, Stop, carried, overview};

pub use crate::solve::tree::{Carry, Task};
