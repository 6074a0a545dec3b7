//! What the referee says of a list.

use serde::Serialize;

use super::claim::{Claim, Foul};
use super::crash::Crash;
use super::reading::Reading;
use crate::puzzle::{Move, Position};
use crate::solve::{Hint, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The moves reach the goal, and a proof or a search shows that no route is shorter.
    Shortest,
    Solved,
    Unfinished,
    Illegal,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Shortest => "shortest",
            Verdict::Solved => "solved",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal => "illegal",
        }
    }

    pub fn reaches_goal(self) -> bool {
        matches!(self, Verdict::Shortest | Verdict::Solved)
    }
}

/// All that the referee has to say.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ruling {
    pub verdict: Verdict,
    pub message: String,
    /// The likely bug, if the list is whole and a known bug gives just these moves.
    pub mistake: Option<String>,
    /// The error that ended the program, if one did.
    pub crash: Option<Crash>,
    pub reading: Reading,
    /// Every listed move.
    #[doc(hidden)]
    pub claims: Vec<Claim>,
    /// The moves before the first illegal one.
    pub legal: Vec<Move>,
    /// Where those leave the disks.
    pub position: Position,
    #[doc(hidden)]
    pub foul: Option<Foul>,
    /// The best route known: from the start if the moves reach the goal, and from their end if they are
    /// unfinished.
    pub best: Option<Hint>,
    /// The first move, from 1, that no shortest route makes. It is given only where that is certain.
    pub first_wasted: Option<usize>,
}

impl Ruling {
    /// The number of the illegal move, from 1.
    pub fn first_bad(&self) -> Option<usize> {
        self.foul.map(|_| self.legal.len() + 1)
    }

    /// How many moves the best route known from the start has, if the moves reach the goal.
    pub fn best_total(&self) -> Option<u128> {
        self.best.filter(|_| self.verdict.reaches_goal()).map(|best| best.remaining)
    }

    /// How many more moves the best route known needs, if the moves are unfinished.
    pub fn remaining(&self) -> Option<u128> {
        self.best.filter(|_| self.verdict == Verdict::Unfinished).map(|best| best.remaining)
    }
}

pub(super) fn is_exact(status: Status) -> bool {
    matches!(status, Status::Proved | Status::Searched)
}
