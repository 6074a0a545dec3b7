use serde::Serialize;

use super::guide::Distance;
use super::link::spell_puzzle;
use super::play::{Finish, Game, Source};
use super::review::Review;
use super::views::CounterReading;
use crate::puzzle::{Disk, MAX_DISKS, MAX_PEGS, MIN_PEGS, Move, Peg, Position, Rule};

/// All that the board draws of a game. A number that stands for a peg is its place in the row.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub position: Position,
    pub pegs: Vec<PegScene>,
    pub rule: Rule,
    /// The pegs between which the rule lets a disk go, unless it allows every move.
    pub arrows: Vec<(usize, usize)>,
    /// The goal's peg, if the goal is a whole tower.
    pub goal: Option<usize>,
    /// One letter for each disk.
    pub goal_position: Position,
    pub min_pegs: usize,
    pub max_pegs: usize,
    pub max_disks: usize,
    pub cursor: u128,
    pub length: u128,
    /// The best route known from here to the goal.
    pub ahead: Distance,
    /// The puzzle for the default search to try next.
    pub unsearched: Option<String>,
    /// The puzzle that a longer search could settle.
    pub unsettled: Option<String>,
    pub has_counters: bool,
    pub last: Option<Move>,
    /// Absent off the shortest line.
    pub counters: Option<CounterReading>,
    pub obstacle: Option<Obstacle>,
    pub finish: Option<Finish>,
    /// Present while the player has a puzzle to solve without hints.
    pub review: Option<Review>,
    pub source: Source,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_advance: bool,
    pub can_return: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PegScene {
    pub letter: Peg,
    pub name: Option<String>,
    /// From the top down.
    pub disks: Vec<Disk>,
    pub goal_disks: Vec<Disk>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Obstacle {
    pub message: String,
    pub disk: Option<Disk>,
}

impl Scene {
    pub fn of(game: &Game) -> Scene {
        let timeline = game.timeline();
        let (route, position) = (timeline.route(), timeline.position());
        let (board, goal) = (timeline.board(), route.puzzle().goal());
        let pegs = board.pegs().map(|peg| PegScene {
            letter: peg,
            name: route.name(peg).map(str::to_owned),
            disks: position.stack(peg).collect(),
            goal_disks: goal.stack(peg).collect(),
        });
        let pairs = board.pegs().flat_map(|from| board.pegs().map(move |to| (from, to)));
        let arrows = pairs.filter(|&(from, to)| board.rule() != Rule::Classic && board.allows(from, to));
        Scene {
            position,
            pegs: pegs.collect(),
            rule: board.rule(),
            arrows: arrows.map(|(from, to)| (from.index(), to.index())).collect(),
            goal: route.goal_peg().map(|peg| peg.index()),
            goal_position: goal,
            min_pegs: MIN_PEGS,
            max_pegs: MAX_PEGS,
            max_disks: MAX_DISKS,
            cursor: timeline.cursor(),
            length: timeline.length(),
            ahead: game.advice().distance(),
            unsearched: game.unsearched().as_ref().map(spell_puzzle),
            unsettled: game.unsettled().as_ref().map(spell_puzzle),
            has_counters: timeline.has_counters(),
            last: timeline.last_move(),
            counters: timeline.counters().map(CounterReading::of),
            obstacle: timeline.obstacle().map(|obstacle| Obstacle {
                message: obstacle.in_words(&|peg| route.name(peg).map_or(peg.to_string(), str::to_owned)),
                disk: position.top(obstacle.from),
            }),
            finish: game.finish(),
            review: game.review(),
            source: game.source(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            can_advance: game.can_advance(),
            can_return: game.can_return(),
        }
    }
}
