//! Ties the steps of a proof to the moves of its first answer.

use std::ops::Range;

use super::derivation::{Derivation, Kind};
use super::shares::Shares;
use crate::logic::{By, Place, Report, Term, Terms};

/// One step can stand for several moves, so a step is named by its path in the unfolded proof: the place of
/// its claim, then its place among the uses of each step on the way.
pub struct ProofMoves(Shares);

/// The innermost step that holds a move.
#[derive(Clone, Debug)]
pub struct Maker {
    pub path: Vec<usize>,
    pub step: usize,
    /// Where its clause is written.
    pub clause: Option<Place>,
}

impl ProofMoves {
    /// `None` if the proof does not show where the answer's `count` moves come from.
    pub fn of(report: &Report, count: usize) -> Option<ProofMoves> {
        let root = report.step_for(*report.claims().first()?)?;
        Shares::of_listed(report, &[root], count)
            .or_else(|| Shares::of_printed(report, root, count))
            .map(Self)
    }

    /// The moves of the step at a path, counted from 0.
    pub fn moves_at(&mut self, report: &Report, path: &[usize]) -> Option<Range<usize>> {
        self.0.moves_at(report, path)
    }

    /// The step for a move, counted from 0.
    pub fn maker(&mut self, report: &Report, index: usize) -> Option<Maker> {
        let (path, step) = self.0.maker(report, index)?;
        let clause = match report.step(step)?.by {
            By::Clause(number) => report.program().clause_place(number as usize),
            _ => None,
        };
        Some(Maker { path, step, clause })
    }
}

impl Derivation for Report {
    fn terms(&self) -> &Terms {
        self.terms()
    }

    fn goal(&self, node: usize) -> Term {
        self.step(node).expect("a node is a step of the proof").goal
    }

    fn kind(&self, node: usize) -> Kind {
        match self.step(node).map(|step| step.by) {
            Some(By::Clause(_)) => Kind::Own,
            Some(By::Control) => Kind::Control,
            _ => Kind::Builtin,
        }
    }

    fn children(&self, node: usize) -> Vec<usize> {
        self.step(node).into_iter().flat_map(|step| step.uses).filter_map(|(_, index)| index).collect()
    }
}
