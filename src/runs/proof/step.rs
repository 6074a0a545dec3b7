//! One step of a proof, in words.

use std::ops::Range;

use serde::Serialize;

use super::check::fault;
use super::gist::gist;
use crate::logic::{Report, Sentence};

const TERM_BYTES: usize = 48;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProofStep {
    pub index: usize,
    pub statement: String,
    pub is_code: bool,
    pub reason: String,
    pub bindings: Vec<Binding>,
    pub uses: Vec<usize>,
    pub faults: Vec<String>,
    /// The moves that it accounts for, where it stands in the unfolded proof.
    pub moves: Option<Range<usize>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Binding {
    pub name: String,
    pub value: String,
}

impl ProofStep {
    pub(super) fn of(report: &Report, index: usize, moves: Option<Range<usize>>) -> Option<ProofStep> {
        let step = report.step(index)?;
        let Sentence { statement, is_code, reason } = report.sentence(index, TERM_BYTES)?;
        let binding = |(name, value)| Binding { name, value: gist(report, value) };
        Some(ProofStep {
            index,
            statement: if is_code { gist(report, step.goal) } else { statement },
            is_code,
            reason,
            bindings: step.bindings.into_iter().map(binding).collect(),
            uses: step.uses.iter().filter_map(|&(_, index)| index).collect(),
            faults: report.failures().iter().filter(|it| it.step == Some(index)).map(fault).collect(),
            moves,
        })
    }
}
