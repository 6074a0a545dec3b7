//! The list of moves, and the patterns in it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::views::{self, MOST_SAVED_MOVES, Mark, Row};
use crate::puzzle::{Counters, Disk, Move};
use crate::wasm::game::play::PageGame;

#[derive(Serialize, Tsify)]
pub struct MoveRow {
    number: u128,
    last: Option<Move>,
    /// The disks on each peg, from the top down.
    pegs: Vec<Vec<usize>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MoveRows {
    rows: Vec<MoveRow>,
    most_saved: usize,
}

#[derive(Serialize, Tsify)]
pub struct RulerMark {
    number: u128,
    last: Option<Move>,
    binary: Option<String>,
    gray: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reason {
    number: u128,
    step: Move,
    is_best: Option<bool>,
    sentence: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Patterns {
    reason: Option<Reason>,
    marks: Vec<RulerMark>,
    /// The smallest disk's pegs in order, or none if it keeps to no round.
    round: Vec<usize>,
    is_smallest_next: bool,
}

#[wasm_bindgen]
impl PageGame {
    pub fn rows(&self, first: u128, count: usize) -> Result<Ts<MoveRows>, JsError> {
        let timeline = self.0.timeline();
        let row = |Row { number, last_move, position }| MoveRow {
            number,
            last: last_move,
            pegs: timeline
                .board()
                .pegs()
                .map(|peg| position.stack(peg).map(Disk::number).collect())
                .collect(),
        };
        let rows = views::rows(timeline, first).take(count).map(row).collect();
        Ok(MoveRows { rows, most_saved: MOST_SAVED_MOVES }.into_ts()?)
    }

    #[wasm_bindgen(js_name = movesText)]
    pub fn moves_text(&self, before: u128, with_pegs: bool) -> String {
        views::moves_text(self.0.timeline(), before, with_pegs)
    }

    pub fn patterns(&self) -> Result<Ts<Patterns>, JsError> {
        let timeline = self.0.timeline();
        let round = views::round_of_smallest(timeline);
        let reason = views::reason(&self.0).map(|views::Reason { number, step, is_best, sentence }| Reason {
            number,
            step,
            is_best,
            sentence,
        });
        let mark = |Mark { row, counters }| RulerMark {
            number: row.number,
            last: row.last_move,
            binary: counters.map(Counters::binary),
            gray: counters.map(Counters::gray),
        };
        let patterns = Patterns {
            reason,
            marks: views::ruler(timeline).into_iter().map(mark).collect(),
            round: round.iter().flat_map(|round| round.pegs).map(|peg| peg.index()).collect(),
            is_smallest_next: round.is_some_and(|round| round.is_next),
        };
        Ok(patterns.into_ts()?)
    }
}
