use rustc_hash::FxHashMap;

use super::parts::{Job, Node, Part, Sequence};
use super::{Cursor, SolveError};
use crate::puzzle::{Move, Position};

/// A route, held as a small graph in which equal transfers are shared: the 2^64 − 1 moves of 64 disks
/// take a few hundred nodes.
#[derive(Clone, Debug)]
pub struct Plan {
    start: Position,
    pub(super) route: Sequence,
    pub(super) nodes: Vec<Node>,
}

/// The state after some of a plan's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move that led here, or `None` at the start.
    pub last_move: Option<Move>,
    pub position: Position,
    pub remaining: u128,
}

impl Plan {
    /// The number of moves.
    pub fn total(&self) -> u128 {
        self.route.total
    }

    /// The moves after the first `offset`, which are skipped without being walked.
    pub fn moves_from(&self, offset: u128) -> Cursor<'_> {
        Cursor::new(self.start, &self.route.parts, &self.nodes, offset)
    }

    /// The state after `moves` moves, without walking there.
    pub fn step(&self, moves: u128) -> Result<Step, SolveError> {
        let total = self.total();
        let remaining = total.checked_sub(moves).ok_or(SolveError::PastTheEnd { asked: moves, total })?;
        let mut cursor = self.moves_from(moves.saturating_sub(1));
        let last_move = if moves == 0 { None } else { cursor.next() };
        Ok(Step { last_move, position: cursor.position(), remaining })
    }
}

/// What a strategy writes its plan with.
#[derive(Default)]
pub(super) struct Builder {
    nodes: Vec<Node>,
    known: FxHashMap<Job, Part>,
}

impl Builder {
    /// The part that does a job. `expand` says how, and runs only the first time it is needed.
    pub fn node(&mut self, job: Job, expand: impl FnOnce(&mut Builder) -> Vec<Part>) -> Part {
        if let Some(&part) = self.known.get(&job) {
            return part;
        }
        let parts = expand(self);
        let part = Part::Transfer(self.nodes.len() as u32);
        self.known.insert(job.clone(), part);
        self.nodes.push(Node { job, body: self.sequence(parts) });
        part
    }

    pub fn finish(self, start: Position, parts: Vec<Part>) -> Plan {
        Plan { start, route: self.sequence(parts), nodes: self.nodes }
    }

    fn sequence(&self, parts: Vec<Part>) -> Sequence {
        let total = parts
            .iter()
            .try_fold(0u128, |sum, part| match *part {
                Part::Move(_) => sum.checked_add(1),
                Part::Transfer(node) => sum.checked_add(self.nodes[node as usize].body.total),
            })
            .expect("a route of 64 disks has fewer than 2^128 moves");
        Sequence { parts, total }
    }
}
