//! The changes that a player can make to the puzzle on the board.

use serde::Deserialize;

use super::error::GameError;
use super::route::Route;
use super::timeline::Timeline;
use crate::puzzle::{Board, MAX_DISKS, Peg, Position, Puzzle, PuzzleError, Refusal, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum End {
    Start,
    Goal,
}

/// A change of one end takes the disks, where they are now, as the start.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Change {
    /// A whole tower, whose height is given as the user typed it.
    Disks(String),
    /// A whole tower, from the first peg to the last of as many as the user typed.
    Pegs(String),
    /// The same start and goal.
    Rule(Rule),
    /// A position as the user typed it. A single letter is the whole tower.
    Spell(End, String),
    /// Takes a peg's top disk to any other, where it slips in among the disks by its size.
    Arrange {
        end: End,
        from: Peg,
        to: Peg,
    },
    Shuffle {
        end: End,
        seed: u64,
    },
}

impl Change {
    pub(super) fn apply(self, timeline: &Timeline) -> Result<Route, GameError> {
        let (route, board) = (timeline.route(), timeline.board());
        let (here, goal) = (timeline.position(), route.puzzle().goal());
        let disks = here.disk_count();
        match self {
            Change::Disks(text) => {
                let text = text.trim();
                let disks =
                    text.parse().map_err(|_| PuzzleError::Disks { given: text.into(), most: MAX_DISKS })?;
                let to = route.goal_peg().unwrap_or(board.last_peg());
                let from = if to == Peg::A { board.last_peg() } else { Peg::A };
                Route::solution(board, Position::tower(disks, from)?, to)
            }
            Change::Pegs(text) => {
                let pegs =
                    text.trim().parse().map_err(|_| PuzzleError::Pegs { given: text.trim().into() })?;
                let board = Board::new(pegs, board.rule())?;
                Route::solution(board, Position::tower(disks, Peg::A)?, board.last_peg())
            }
            Change::Rule(rule) => {
                starting(route, Board::new(board.peg_count(), rule)?, route.puzzle().start())
            }
            Change::Spell(end, text) => {
                let spelled = board.parse_position(&text)?;
                match (end, spelled.tower_peg().filter(|_| spelled.disk_count() == 1)) {
                    (End::Start, Some(peg)) => starting(route, board, Position::tower(disks.max(1), peg)?),
                    (End::Goal, Some(peg)) => Route::solution(board, here, peg),
                    (_, None) => with_end(timeline, end, spelled),
                }
            }
            Change::Arrange { end, from, to } => {
                let position = if end == End::Start { here } else { goal };
                let top = position.top(from).ok_or(Refusal::EmptyPeg { peg: from })?;
                let pegs: Vec<Peg> =
                    position.disks().map(|(disk, peg)| if disk == top { to } else { peg }).collect();
                with_end(timeline, end, Position::from_pegs(pegs.into_iter())?)
            }
            Change::Shuffle { .. } if disks == 0 => starting(route, board, here),
            Change::Shuffle { end, mut seed } => loop {
                let pegs = (0..disks).map(|_| random_peg(board, &mut seed));
                let shuffled = Position::from_pegs(pegs)?;
                if shuffled != here && shuffled != goal {
                    break with_end(timeline, end, shuffled);
                }
            },
        }
    }
}

fn with_end(timeline: &Timeline, end: End, position: Position) -> Result<Route, GameError> {
    match end {
        End::Start => starting(timeline.route(), timeline.board(), position),
        End::Goal if position.disk_count() == 0 && timeline.position() == position => {
            starting(timeline.route(), timeline.board(), position)
        }
        End::Goal => Ok(Route::of(Puzzle::new(timeline.board(), timeline.position(), position)?)),
    }
}

/// Keeps the route's goal. One that is no tower fits only its own number of disks, and else gives way to one.
fn starting(route: &Route, board: Board, start: Position) -> Result<Route, GameError> {
    let goal = route.puzzle().goal();
    match route.goal_peg() {
        None if goal.disk_count() == start.disk_count() => Ok(Route::of(Puzzle::new(board, start, goal)?)),
        peg => Route::solution(board, start, peg.unwrap_or(board.last_peg())),
    }
}

/// A linear congruential generator with Knuth's constants, of which only the high bits are good.
fn random_peg(board: Board, state: &mut u64) -> Peg {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    board.pegs().nth((*state >> 33) as usize % board.peg_count()).unwrap_or(Peg::A)
}
