//! The searches that a worker does for a game.

use serde::Serialize;

use super::guide::SearchFinding;
use crate::solve::{Progress, Search};

/// How far a long search has come.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SearchReport {
    pub finding: SearchFinding,
    pub is_out_of_memory: bool,
}

impl SearchReport {
    /// Searches until the puzzle is settled, the memory is full or the time is up.
    pub fn after(search: &mut Search, mut has_time: impl FnMut() -> bool) -> SearchReport {
        let is_out_of_memory = loop {
            match search.advance() {
                Progress::Settled(solution) => {
                    return SearchReport { finding: SearchFinding::of(&solution), is_out_of_memory: false };
                }
                Progress::Working if has_time() => {}
                Progress::Working => break false,
                Progress::OutOfMemory => break true,
            }
        };
        let finding = SearchFinding::Unsettled { lower_bound: Some(search.lower_bound()) };
        SearchReport { finding, is_out_of_memory }
    }
}
