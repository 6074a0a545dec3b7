//! What the page knows about distances: the solver's answer at once, bettered by searches done elsewhere.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::move_list::MoveList;
use crate::puzzle::{Move, Peg, Puzzle};
use crate::solve::{Basis, Hint, Solution, Status, solve_at_once};

const MOST_ROUTES_KEPT: usize = 32;
const MOST_FAILURES_KEPT: usize = 256;

/// The best route known from one position to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// `None` at the goal.
    pub next_move: Option<Move>,
    pub remaining: u128,
    pub status: Status,
    pub explanation: &'static str,
    /// A search that ended early showed that no route has fewer moves.
    pub lower_bound: Option<u128>,
}

impl Advice {
    fn new(next_move: Option<Move>, remaining: u128, basis: Basis) -> Advice {
        let (status, explanation) = (basis.status(), basis.explanation());
        Advice { next_move, remaining, status, explanation, lower_bound: None }
    }

    pub fn is_shortest(&self) -> bool {
        is_shortest(self.status)
    }

    pub fn distance(&self) -> Distance {
        let Advice { remaining, status, explanation, lower_bound, .. } = *self;
        Distance { moves: remaining, status, is_shortest: self.is_shortest(), explanation, lower_bound }
    }
}

/// A number of moves, and what is known of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Distance {
    pub moves: u128,
    pub status: Status,
    pub is_shortest: bool,
    pub explanation: &'static str,
    pub lower_bound: Option<u128>,
}

fn is_shortest(status: Status) -> bool {
    matches!(status, Status::Proved | Status::Searched)
}

/// How a search for a shortest route ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SearchFinding {
    Shortest(Vec<(Peg, Peg)>),
    Unsettled { lower_bound: Option<u128> },
}

impl SearchFinding {
    pub fn of(solution: &Solution) -> SearchFinding {
        if is_shortest(solution.status) {
            SearchFinding::Shortest(solution.plan.moves_from(0).map(|step| (step.from, step.to)).collect())
        } else {
            SearchFinding::Unsettled { lower_bound: None }
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Guide {
    /// Shortest routes, the oldest first. The rest of one, from any of its positions, is shortest too.
    routes: Vec<(Puzzle, MoveList)>,
    /// The puzzles that a search left open, each with its lower bound.
    failures: Vec<(Puzzle, Option<u128>)>,
    /// The same position is asked about many times over, and a large one takes a while to plan.
    last_planned: Cell<Option<(Puzzle, Hint)>>,
}

impl Guide {
    pub fn advise(&self, puzzle: &Puzzle) -> Advice {
        let planned = match self.last_planned.get() {
            Some((last, hint)) if last == *puzzle => hint,
            _ => solve_at_once(puzzle).hint(),
        };
        self.last_planned.set(Some((*puzzle, planned)));
        self.improve(puzzle, planned)
    }

    /// Adds what the searches have found to the solver's hint for the same puzzle.
    pub fn improve(&self, puzzle: &Puzzle, planned: Hint) -> Advice {
        let advice = Advice::new(planned.next_move, planned.remaining, planned.basis);
        if advice.is_shortest() {
            return advice;
        }
        match self.shortest(puzzle) {
            Some(rest) => Advice::new(rest.first().copied(), rest.len() as u128, Basis::Search),
            None => Advice { lower_bound: self.failure(puzzle).flatten(), ..advice },
        }
    }

    pub fn shortest(&self, puzzle: &Puzzle) -> Option<&[Move]> {
        self.routes
            .iter()
            .rev()
            .filter(|(known, _)| known.board() == puzzle.board() && known.goal() == puzzle.goal())
            .find_map(|(_, route)| route.rest_from(puzzle.start()))
    }

    pub fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.failure(puzzle).is_some()
    }

    /// Takes in a search's result. To make room it forgets an old one, but never that of `current`.
    pub fn learn(&mut self, puzzle: &Puzzle, result: SearchFinding, current: &Puzzle) {
        let (route, lower_bound) = match result {
            SearchFinding::Shortest(pairs) => (replay(puzzle, pairs), None),
            SearchFinding::Unsettled { lower_bound } => (None, lower_bound),
        };
        if let Some(route) = route {
            make_room(&mut self.routes, MOST_ROUTES_KEPT, current);
            self.routes.push((*puzzle, route));
        } else if let Some((_, known)) = self.failures.iter_mut().find(|(tried, _)| tried == puzzle) {
            *known = lower_bound.max(*known);
        } else {
            make_room(&mut self.failures, MOST_FAILURES_KEPT, current);
            self.failures.push((*puzzle, lower_bound));
        }
    }

    fn failure(&self, puzzle: &Puzzle) -> Option<Option<u128>> {
        self.failures.iter().find(|(tried, _)| tried == puzzle).map(|&(_, lower_bound)| lower_bound)
    }
}

/// The moves, if they solve the puzzle and fit on the board's timeline.
fn replay(puzzle: &Puzzle, pairs: Vec<(Peg, Peg)>) -> Option<MoveList> {
    let mut route = MoveList::new(puzzle.start());
    for (from, to) in pairs {
        route.push(puzzle.board().try_move(&route.end(), from, to).ok()?).ok()?;
    }
    (route.end() == puzzle.goal()).then_some(route)
}

fn make_room<Entry>(entries: &mut Vec<(Puzzle, Entry)>, most: usize, keep: &Puzzle) {
    if entries.len() >= most
        && let Some(oldest) = entries.iter().position(|(puzzle, _)| puzzle != keep)
    {
        entries.remove(oldest);
    }
}
