//! The referee's word on each answer of a run.

use serde::{Deserialize, Serialize};

use super::candidate::Candidate;
use super::grade::Grade;
use crate::game::{Origin, Route, stage};
use crate::referee::Ruling;

/// How one answer's moves came out. If it holds several towers, this is the worst of them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    /// Counted from 0. Moves that were printed on the way to no answer have none.
    pub answer: Option<usize>,
    pub grade: Grade,
    pub moves: usize,
    pub message: String,
    /// The moves were printed, and so no proof covers them.
    pub is_printed: bool,
    pub can_play: bool,
}

/// The moves that the proof and the calls are tied to: the first answer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TracedMoves {
    pub count: usize,
    /// It tells their list from others that are as long. Printed moves have none.
    pub fingerprint: Option<u32>,
}

#[derive(Default)]
pub struct Rulings {
    outcomes: Vec<Outcome>,
    /// For each outcome, its moves for the board or why there are none.
    routes: Vec<Result<Route, String>>,
    traced: Option<TracedMoves>,
    has_too_long_output: bool,
    /// The first of the worst rulings, and the index of its outcome. The others would fill the memory.
    worst: Option<(usize, Box<Ruling>)>,
}

impl Rulings {
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The ruling that speaks for the whole run, with the index of its outcome.
    pub fn worst(&self) -> Option<(usize, &Ruling)> {
        self.worst.as_ref().map(|(index, ruling)| (*index, &**ruling))
    }

    /// The moves of an outcome, if they can go on the board.
    pub fn route(&self, outcome: usize) -> Option<&Route> {
        self.routes.get(outcome)?.as_ref().ok()
    }

    pub fn traced(&self) -> Option<TracedMoves> {
        self.traced
    }

    pub(super) fn first_route(&self) -> Option<&Route> {
        self.routes.iter().flatten().next()
    }

    /// Why the first outcome that cannot go on the board cannot.
    pub(super) fn first_refusal(&self) -> Option<&str> {
        self.routes.iter().find_map(|route| route.as_ref().err()).map(String::as_str)
    }

    /// Whether some printed moves went unjudged for want of room.
    pub(super) fn has_too_long_output(&self) -> bool {
        self.has_too_long_output
    }

    pub(super) fn add(&mut self, answer: Option<usize>, candidate: Candidate) {
        let grade = candidate.grade();
        let Candidate { ruling, moves, is_printed, fingerprint, is_too_long, .. } = candidate;
        self.has_too_long_output |= is_too_long;
        let (message, route) = match &ruling {
            Ok(ruling) => {
                let route = stage(ruling, Origin::Program);
                (
                    ruling.message.clone(),
                    route.map_err(|error| format!("The board is left alone, since {error}.")),
                )
            }
            Err(reason) => {
                let kind = if is_printed { "printed" } else { "listed" };
                let message = format!("The {kind} moves are not judged, since {reason}");
                (message.clone(), Err(message))
            }
        };
        let is_worst = self.worst.as_ref().is_none_or(|&(index, _)| grade > self.outcomes[index].grade);
        if let Ok(ruling) = ruling
            && is_worst
        {
            self.worst = Some((self.outcomes.len(), ruling));
        }
        if self.outcomes.is_empty() && answer.unwrap_or(0) == 0 && route.is_ok() {
            self.traced = Some(TracedMoves { count: moves, fingerprint });
        }
        self.outcomes.push(Outcome { answer, grade, moves, message, is_printed, can_play: route.is_ok() });
        self.routes.push(route);
    }
}
