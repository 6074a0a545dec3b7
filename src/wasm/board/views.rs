//! What the views under the board ask of the game.

use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use super::game::PageGame;
use crate::game::views::{
    self, Carry, Drawing, Graph, Journey, ListedRow, Patterns, Pin, Recursion, SavedMoves,
};

#[wasm_bindgen]
impl PageGame {
    pub fn rows(&self, first: u128, count: usize) -> Result<Vec<Ts<ListedRow>>, JsError> {
        views::listed_rows(self.0.timeline(), first).take(count).map(|row| Ok(row.into_ts()?)).collect()
    }

    #[wasm_bindgen(js_name = savedMoves)]
    pub fn saved_moves(&self) -> Result<Ts<SavedMoves>, JsError> {
        Ok(SavedMoves::of(self.0.timeline()).into_ts()?)
    }

    #[wasm_bindgen(js_name = movesText)]
    pub fn moves_text(&self, before: u128, with_pegs: bool) -> String {
        views::moves_text(self.0.timeline(), before, with_pegs)
    }

    pub fn patterns(&self) -> Result<Ts<Patterns>, JsError> {
        Ok(Patterns::of(&self.0).into_ts()?)
    }

    pub fn recursion(&self, pin: Option<Ts<Pin>>) -> Result<Ts<Recursion>, JsError> {
        let pin = pin.map(|pin| pin.to_rust()).transpose()?;
        Ok(Recursion::of(self.0.timeline(), pin).into_ts()?)
    }

    pub fn carried(&self, before: u128, after: u128) -> Result<Option<Ts<Carry>>, JsError> {
        Ok(views::carried(self.0.timeline(), before, after).map(|carry| carry.into_ts()).transpose()?)
    }

    /// The methods below throw if the puzzle has more.
    #[wasm_bindgen(js_name = mostDisksDrawn)]
    pub fn most_disks_drawn(&self) -> usize {
        Graph::most_disks(self.0.timeline().board())
    }

    pub fn drawing(&self) -> Result<Ts<Drawing>, JsError> {
        Ok(self.graph()?.drawing().into_ts()?)
    }

    pub fn journey(&self) -> Result<Ts<Journey>, JsError> {
        Ok(self.graph()?.journey(self.0.timeline()).into_ts()?)
    }

    #[wasm_bindgen(js_name = shortestPoints)]
    pub fn shortest_points(&self) -> Result<Vec<usize>, JsError> {
        Ok(self.graph()?.shortest(self.0.timeline()))
    }

    fn graph(&self) -> Result<Graph, JsError> {
        Ok(Graph::of(self.0.timeline().route().puzzle())?)
    }
}
