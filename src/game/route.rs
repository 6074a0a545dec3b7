use serde::{Deserialize, Serialize};

use super::error::GameError;
use super::move_list::MoveList;
use crate::puzzle::{Board, Move, Peg, Position, Puzzle, Refusal};
use crate::referee::{Claim, Foul};
use crate::solve::{Solution, solve_at_once};

/// A puzzle and the moves that a timeline follows through it: the solver's, or a program's.
#[derive(Clone, Debug)]
pub struct Route {
    puzzle: Puzzle,
    /// Where the goal is a tower. Kept apart from the puzzle, since a tower of no disks stands on no peg.
    goal_peg: Option<Peg>,
    solution: Solution,
    /// Only a route that someone listed has them. A peg that the list never names has an empty one.
    names: Option<Vec<String>>,
    /// It means nothing without names.
    origin: Origin,
    /// A program's or a search's moves, where they are not the solution's.
    listed: Option<Listed>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Listed {
    legal: MoveList,
    obstacle: Option<Foul>,
}

/// Who listed a route's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    #[default]
    Program,
    /// A text that was pasted or dropped.
    List,
    Lab,
}

impl Route {
    /// The route that the solver gives with no search.
    pub fn of(puzzle: Puzzle) -> Route {
        let goal_peg = puzzle.goal().tower_peg();
        Route {
            puzzle,
            goal_peg,
            solution: solve_at_once(&puzzle),
            names: None,
            origin: Origin::Program,
            listed: None,
        }
    }

    /// The same, to a whole tower.
    pub fn solution(board: Board, start: Position, goal: Peg) -> Result<Route, GameError> {
        if goal > board.last_peg() {
            return Err(Refusal::NoSuchPeg { peg: goal }.into());
        }
        let puzzle = Puzzle::new(board, start, Position::tower(start.disk_count(), goal)?)?;
        Ok(Route { goal_peg: Some(goal), ..Route::of(puzzle) })
    }

    /// The same moves, as someone's list.
    pub(super) fn named(self, names: Vec<String>, origin: Origin) -> Route {
        Route { names: Some(names), origin, ..self }
    }

    /// The same puzzle with other moves, as far as they are legal.
    pub(super) fn following(self, pairs: impl IntoIterator<Item = (Peg, Peg)>) -> Result<Route, GameError> {
        self.claiming(&mut pairs.into_iter().map(|(from, to)| Claim::between(from, to)))
    }

    pub(super) fn claiming(self, claims: &mut dyn Iterator<Item = Claim>) -> Result<Route, GameError> {
        let mut legal = MoveList::new(self.puzzle.start());
        let mut obstacle = None;
        for claim in claims {
            match claim.try_on(self.puzzle.board(), &legal.end()) {
                Ok(step) => legal.push(step)?,
                Err(foul) => {
                    obstacle = Some(foul);
                    break;
                }
            }
        }
        let is_plan =
            obstacle.is_none() && self.solution.plan.moves_from(0).eq(legal.moves().iter().copied());
        Ok(Route { listed: (!is_plan).then_some(Listed { legal, obstacle }), ..self })
    }

    /// The same puzzle with no moves and no hints, for the player to solve.
    pub(super) fn blank(self) -> Route {
        let listed = Listed { legal: MoveList::new(self.puzzle.start()), obstacle: None };
        Route {
            names: None,
            origin: Origin::Program,
            listed: (self.solution.plan.total() > 0).then_some(listed),
            ..self
        }
    }

    pub fn is_blank(&self) -> bool {
        self.names.is_none() && self.length() == 0 && self.obstacle().is_none() && !self.reaches_goal()
    }

    /// The solver's route to the same goal, from any position of the same disks.
    pub(super) fn solved_from(&self, start: Position) -> Result<Route, GameError> {
        let puzzle = Puzzle::new(self.puzzle.board(), start, self.puzzle.goal())?;
        Ok(Route { goal_peg: self.goal_peg, ..Route::of(puzzle) })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The goal's peg, if the goal is a whole tower.
    pub fn goal_peg(&self) -> Option<Peg> {
        self.goal_peg
    }

    /// The goal as a user would write it: one letter for a whole tower, else one for each disk.
    pub fn goal_text(&self) -> String {
        self.goal_peg.map_or_else(|| self.puzzle.goal().to_string(), |peg| peg.to_string())
    }

    pub fn names(&self) -> Option<&[String]> {
        self.names.as_deref()
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The list's name for a peg.
    pub fn name(&self, peg: Peg) -> Option<&str> {
        self.names()?.get(peg.index()).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// What the solver gives for the puzzle with no search, whichever moves the route has.
    pub fn planned(&self) -> &Solution {
        &self.solution
    }

    /// The number of legal moves.
    pub fn length(&self) -> u128 {
        self.listed.as_ref().map_or(self.solution.plan.total(), |listed| listed.legal.moves().len() as u128)
    }

    pub fn obstacle(&self) -> Option<Foul> {
        self.listed.as_ref()?.obstacle
    }

    pub fn reaches_goal(&self) -> bool {
        self.listed
            .as_ref()
            .is_none_or(|listed| listed.obstacle.is_none() && listed.legal.end() == self.puzzle.goal())
    }

    /// The moves with their obstacle, unless they are the solver's.
    pub(super) fn listed_pairs(&self) -> Option<impl Iterator<Item = (Peg, Peg)>> {
        let Listed { legal, obstacle } = self.listed.as_ref()?;
        let legal = legal.moves().iter().map(|step| (step.from, step.to));
        Some(legal.chain(obstacle.map(|obstacle| (obstacle.from, obstacle.to))))
    }

    pub(super) fn has_moves_of(&self, other: &Route) -> bool {
        self.puzzle == other.puzzle && self.listed == other.listed
    }

    /// The move after `count` others.
    pub(super) fn move_after(&self, count: u128) -> Option<Move> {
        match &self.listed {
            Some(listed) => listed.legal.moves().get(usize::try_from(count).ok()?).copied(),
            None => self.solution.plan.moves_from(count).next(),
        }
    }

    pub(super) fn position_after(&self, count: u128) -> Position {
        match &self.listed {
            Some(listed) => listed.legal.position_after(count as usize),
            None => self.solution.plan.moves_from(count).position(),
        }
    }
}
