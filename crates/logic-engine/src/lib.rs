//! Finds answers, and records how. It knows nothing of the checker.

mod code;
mod compile;
mod explain;
mod forward;
mod instruction;
mod journal;
mod machine;
mod record;
mod run;
mod runaway;
mod search;
mod strata;
mod trace;

pub use journal::{Journal, Port, Replay};
pub use record::Recording;
pub use run::{Ending, Event, Fault, Limit, Options, Run};
