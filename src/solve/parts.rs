//! What a plan is made of.

use std::ops::RangeInclusive;

use super::pegs::Pegs;
use crate::puzzle::{Disk, Move, Peg, Position};

/// "Carry these disks from here to there."
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Transfer {
    pub disks: RangeInclusive<Disk>,
    pub from: Peg,
    pub to: Peg,
    /// The pegs that it may touch, on which there is no smaller disk.
    pub pegs: Pegs,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Job {
    Transfer(Transfer),
    /// The smallest disks go from the first position to the second, which are not both towers.
    Rearrange(Box<[Position; 2]>),
}

/// One item of a route. A plain list of moves is a route with no transfers.
#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    Move(Move),
    /// An index into the plan's nodes.
    Transfer(u32),
}

#[derive(Clone, Debug)]
pub(super) struct Sequence {
    pub parts: Vec<Part>,
    pub total: u128,
}

/// A job, and how it is done.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub job: Job,
    pub body: Sequence,
}
