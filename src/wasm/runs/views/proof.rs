use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::logic::Report;
use crate::runs::Inquiry;
use crate::runs::views::ProofMoves;
use crate::wasm::runs::problem::Place;
use crate::wasm::runs::run::PageRun;

#[derive(Serialize, Tsify)]
pub struct Maker {
    path: Vec<usize>,
    step: usize,
    clause: Option<Place>,
}

/// Worked out when it is first needed, and forgotten with its proof.
#[derive(Default)]
pub struct ProofLink(Option<Option<ProofMoves>>);

impl ProofLink {
    fn get<'a>(&'a mut self, inquiry: &'a Inquiry) -> Option<(&'a mut ProofMoves, &'a Report)> {
        let report = inquiry.findings().report.as_deref()?;
        let count = inquiry.findings().rulings.traced()?.moves;
        Some((self.0.get_or_insert_with(|| ProofMoves::of(report, count)).as_mut()?, report))
    }
}

#[wasm_bindgen]
impl PageRun {
    /// The moves of the step at a path in the unfolded proof, as two numbers, or none.
    #[wasm_bindgen(js_name = stepMoves)]
    pub fn step_moves(&mut self, path: &[usize]) -> Vec<usize> {
        let moves = self.link.get(&self.inquiry).and_then(|(link, report)| link.moves_at(report, path));
        moves.map_or(Vec::new(), |moves| vec![moves.start, moves.end])
    }

    /// The step for a move, counted from 0.
    pub fn maker(&mut self, index: usize) -> Result<Option<Ts<Maker>>, JsError> {
        let Some(maker) = self.link.get(&self.inquiry).and_then(|(link, report)| link.maker(report, index))
        else {
            return Ok(None);
        };
        let clause = maker.clause.and_then(|place| Place::of(&place, &self.request));
        Ok(Some(Maker { path: maker.path, step: maker.step, clause }.into_ts()?))
    }
}
