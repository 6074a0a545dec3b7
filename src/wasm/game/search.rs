//! Searches for a shortest route.

use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::{SearchFinding, SearchReport, read_puzzle};
use crate::solve::{DEFAULT_SEARCH_BYTES, Search, solve};
use crate::wasm::clock;

/// The fixed amount of search that every puzzle gets. It can take a second or two.
#[wasm_bindgen(js_name = searchBriefly)]
pub fn search_briefly(puzzle: &str) -> Result<Ts<SearchFinding>, JsError> {
    Ok(SearchFinding::of(&solve(&read_puzzle(puzzle)?)).into_ts()?)
}

/// A search that goes on for as long as it is asked to.
#[wasm_bindgen]
pub struct PageSearch(Search);

#[wasm_bindgen]
impl PageSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str) -> Result<PageSearch, JsError> {
        Ok(PageSearch(Search::new(&read_puzzle(puzzle)?, DEFAULT_SEARCH_BYTES)))
    }

    /// Works for about this long.
    pub fn advance(&mut self, milliseconds: f64) -> Result<Ts<SearchReport>, JsError> {
        let end = clock::now() + milliseconds;
        Ok(SearchReport::after(&mut self.0, || clock::now() < end).into_ts()?)
    }
}
