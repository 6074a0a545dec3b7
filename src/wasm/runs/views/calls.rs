use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::runs::Request;
use crate::runs::views::{self, CallState, Calls};
use crate::wasm::clock;
use crate::wasm::runs::problem::Place;
use crate::wasm::runs::request::RunRequest;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CallSummary {
    calls: usize,
    moments: usize,
    telling_moment: usize,
    is_cut_short: bool,
    is_linked: bool,
    error: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct CallRow {
    number: String,
    goal: String,
    #[tsify(type = r#""notYet" | "running" | "retrying" | "succeeded" | "failed" | "exhausted" | "error""#)]
    state: &'static str,
    moment: usize,
    depth: usize,
    printed: String,
}

#[derive(Serialize, Tsify)]
pub struct CallLevel {
    rows: Vec<CallRow>,
    active: Option<usize>,
    hidden: (usize, usize),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    moment: usize,
    stack: Vec<CallRow>,
    levels: Vec<CallLevel>,
    is_answer: bool,
    place: Option<Place>,
    made: Option<usize>,
    moves: Option<(usize, usize)>,
}

/// A way to name a point of the run. Each counts from 0.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum CallSpot {
    Moment(usize),
    Move(usize),
    /// A byte of the output.
    Output(usize),
}

fn rows(rows: Vec<views::CallRow>) -> Vec<CallRow> {
    let row = |views::CallRow { number, goal, state, moment, depth, printed }| {
        let state = match state {
            CallState::NotYet => "notYet",
            CallState::Running => "running",
            CallState::Retrying => "retrying",
            CallState::Succeeded => "succeeded",
            CallState::Failed => "failed",
            CallState::Exhausted => "exhausted",
            CallState::Error => "error",
        };
        CallRow { number, goal, state, moment, depth, printed }
    };
    rows.into_iter().map(row).collect()
}

/// A second, short run in the page's worker, which keeps its calls.
#[wasm_bindgen]
pub struct PageCalls {
    calls: Calls,
    request: Request,
}

#[wasm_bindgen]
impl PageCalls {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Ts<RunRequest>) -> Result<PageCalls, JsError> {
        let request = request.to_rust()?.into();
        Ok(PageCalls { calls: Calls::new(&request).map_err(|error| JsError::new(&error.message))?, request })
    }

    /// Works for about this long. False once it is done.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        let end = clock::now() + milliseconds;
        while self.calls.advance() {
            if clock::now() > end {
                return true;
            }
        }
        false
    }

    /// `moves` is how many the real run put on the board.
    pub fn summary(&mut self, moves: Option<usize>, is_printed: bool) -> Result<Ts<CallSummary>, JsError> {
        let calls = &mut self.calls;
        let summary = CallSummary {
            is_linked: moves.is_some_and(|count| calls.link(count, is_printed)),
            calls: calls.call_count(),
            moments: calls.moment_count(),
            telling_moment: calls.telling_moment(),
            is_cut_short: calls.is_cut_short(),
            error: calls.error().map(|error| error.message.clone()),
        };
        Ok(summary.into_ts()?)
    }

    pub fn look(&mut self, at: Ts<CallSpot>) -> Result<Option<Ts<Snapshot>>, JsError> {
        let found = match at.to_rust()? {
            CallSpot::Moment(moment) => self.calls.at_moment(moment),
            CallSpot::Move(index) => self.calls.at_move(index),
            CallSpot::Output(byte) => self.calls.at_output(byte),
        };
        let Some(views::Snapshot { moment, stack, levels, is_answer, place, made, moves }) = found else {
            return Ok(None);
        };
        let level = |level: views::CallLevel| CallLevel {
            rows: rows(level.rows),
            active: level.active,
            hidden: level.hidden,
        };
        let snapshot = Snapshot {
            moment,
            stack: rows(stack),
            levels: levels.into_iter().map(level).collect(),
            is_answer,
            place: place.and_then(|place| Place::of(&place, &self.request)),
            made,
            moves: moves.map(|moves| (moves.start, moves.end)),
        };
        Ok(Some(snapshot.into_ts()?))
    }
}
