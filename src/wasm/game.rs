//! What the page's workers do for the game: search, and judge a list. The package does not export it.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsError, JsValue};

use crate::game::{ListReport, SearchFinding, SearchReport, read_puzzle};
use crate::solve::{DEFAULT_SEARCH_BYTES, Search, solve};
use crate::wasm::clock;
use crate::wasm::referee::read_terms;

#[wasm_bindgen(js_name = judgeList)]
pub fn judge_list(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "VerifyOptions")] options: JsValue,
) -> Result<Ts<ListReport>, JsError> {
    Ok(ListReport::of(text, &read_terms(options)?).into_ts()?)
}

/// It keeps the instance within what a phone allows.
const FIRST_SEARCH_BYTES: usize = 128 << 20;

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
    pub fn new(puzzle: &str, has_more_memory: bool) -> Result<PageSearch, JsError> {
        let bytes = if has_more_memory { DEFAULT_SEARCH_BYTES } else { FIRST_SEARCH_BYTES };
        Ok(PageSearch(Search::new(&read_puzzle(puzzle)?, bytes)))
    }

    /// Works for about this long.
    pub fn advance(&mut self, milliseconds: f64) -> Result<Ts<SearchReport>, JsError> {
        let end = clock::now() + milliseconds;
        Ok(SearchReport::after(&mut self.0, || clock::now() < end).into_ts()?)
    }
}
