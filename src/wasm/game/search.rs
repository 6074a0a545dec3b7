//! Searches for a shortest route, which run in a worker.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::{SearchResult, read_pairs, read_puzzle, spell_pairs};
use crate::puzzle::Puzzle;
use crate::solve::{DEFAULT_SEARCH_BYTES, Progress, Search, solve};
use crate::wasm::clock;

/// How far a search has come.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchReport {
    /// A shortest route, as two peg letters for each move.
    #[tsify(optional)]
    moves: Option<String>,
    #[tsify(optional)]
    lower_bound: Option<u128>,
    is_out_of_memory: bool,
}

impl SearchReport {
    fn of(result: SearchResult) -> SearchReport {
        let (moves, lower_bound) = match result {
            SearchResult::Shortest(pairs) => (Some(spell_pairs(pairs.into_iter())), None),
            SearchResult::Unsettled { lower_bound } => (None, lower_bound),
        };
        SearchReport { moves, lower_bound, is_out_of_memory: false }
    }

    pub(super) fn result(self) -> SearchResult {
        match self.moves.as_deref().and_then(read_pairs) {
            Some(pairs) => SearchResult::Shortest(pairs),
            None => SearchResult::Unsettled { lower_bound: self.lower_bound },
        }
    }
}

/// Reads a puzzle as a scene names it.
pub(super) fn puzzle_named(name: &str) -> Result<Puzzle, JsError> {
    read_puzzle(name).ok_or_else(|| JsError::new("there is no such puzzle"))
}

/// The fixed amount of search that every puzzle gets. It can take a second or two.
#[wasm_bindgen(js_name = searchBriefly)]
pub fn search_briefly(puzzle: &str) -> Result<Ts<SearchReport>, JsError> {
    Ok(SearchReport::of(SearchResult::of(&solve(&puzzle_named(puzzle)?))).into_ts()?)
}

/// A search that goes on for as long as it is asked to.
#[wasm_bindgen]
pub struct PageSearch(Search);

#[wasm_bindgen]
impl PageSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str) -> Result<PageSearch, JsError> {
        Ok(PageSearch(Search::new(&puzzle_named(puzzle)?, DEFAULT_SEARCH_BYTES)))
    }

    /// Works for about this long.
    pub fn advance(&mut self, milliseconds: f64) -> Result<Ts<SearchReport>, JsError> {
        let end = clock::now() + milliseconds;
        let is_out_of_memory = loop {
            match self.0.advance() {
                Progress::Settled(solution) => {
                    return Ok(SearchReport::of(SearchResult::of(&solution)).into_ts()?);
                }
                Progress::Working if clock::now() < end => {}
                Progress::Working => break false,
                Progress::OutOfMemory => break true,
            }
        };
        Ok(SearchReport { moves: None, lower_bound: Some(self.0.lower_bound()), is_out_of_memory }
            .into_ts()?)
    }
}
