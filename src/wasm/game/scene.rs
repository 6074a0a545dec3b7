use serde::Serialize;
use tsify::Tsify;

use crate::game::{self, Advice, Game, spell_puzzle};
use crate::puzzle::{Disk, MAX_DISKS, MAX_PEGS, MIN_PEGS, Move, Rule};
use crate::solve::Status;

/// All that the page draws of a game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    position: String,
    pegs: Vec<PegScene>,
    rule: Rule,
    /// The pegs between which the rule lets a disk go, unless it allows every move.
    arrows: Vec<(usize, usize)>,
    /// The goal's peg, if the goal is a whole tower.
    goal: Option<usize>,
    /// One letter for each disk.
    goal_position: String,
    min_pegs: usize,
    max_pegs: usize,
    max_disks: usize,
    cursor: u128,
    length: u128,
    /// The best route known from here to the goal.
    ahead: Distance,
    /// The puzzle for the default search to try next.
    unsearched: Option<String>,
    /// The puzzle that a longer search could settle.
    unsettled: Option<String>,
    has_counters: bool,
    last: Option<Move>,
    /// Absent off the shortest line.
    counters: Option<Counters>,
    obstacle: Option<Obstacle>,
    finish: Option<Finish>,
    /// Present while the player has a puzzle to solve without hints.
    review: Option<Review>,
    source: Source,
    can_undo: bool,
    can_redo: bool,
    can_advance: bool,
    can_return: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PegScene {
    letter: char,
    name: Option<String>,
    /// From the top down.
    disks: Vec<usize>,
    goal_disks: Vec<usize>,
}

/// A number of moves, and what is known of it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Distance {
    moves: u128,
    status: Status,
    is_shortest: bool,
    explanation: &'static str,
    lower_bound: Option<u128>,
}

impl Distance {
    pub(super) fn of(advice: Advice) -> Distance {
        let Advice { remaining, status, explanation, lower_bound, .. } = advice;
        Distance { moves: remaining, status, is_shortest: advice.is_shortest(), explanation, lower_bound }
    }
}

#[derive(Serialize, Tsify)]
pub struct Counters {
    moves: u128,
    binary: String,
    gray: String,
}

#[derive(Serialize, Tsify)]
pub struct Obstacle {
    message: String,
    disk: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Finish {
    moves: u128,
    best: Distance,
    seconds: Option<f64>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    puzzle: String,
    moves: u128,
    /// Present once the moves reach the goal.
    best: Option<Distance>,
    first_wasted: Option<u128>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    Solution,
    Route,
    Program,
    OtherAnswer,
    EarlierRun,
    List,
    Lab,
    Player,
}

impl Scene {
    pub fn of(game: &Game) -> Scene {
        let timeline = game.timeline();
        let (route, position) = (timeline.route(), timeline.position());
        let (board, goal) = (timeline.board(), route.puzzle().goal());
        let pegs = board.pegs().map(|peg| PegScene {
            letter: peg.letter(),
            name: route.name(peg).map(str::to_owned),
            disks: position.stack(peg).map(Disk::number).collect(),
            goal_disks: goal.stack(peg).map(Disk::number).collect(),
        });
        let pairs = board.pegs().flat_map(|from| board.pegs().map(move |to| (from, to)));
        let arrows = pairs.filter(|&(from, to)| board.rule() != Rule::Classic && board.allows(from, to));
        Scene {
            position: position.to_string(),
            pegs: pegs.collect(),
            rule: board.rule(),
            arrows: arrows.map(|(from, to)| (from.index(), to.index())).collect(),
            goal: route.goal_peg().map(|peg| peg.index()),
            goal_position: goal.to_string(),
            min_pegs: MIN_PEGS,
            max_pegs: MAX_PEGS,
            max_disks: MAX_DISKS,
            cursor: timeline.cursor(),
            length: timeline.length(),
            ahead: Distance::of(game.advice()),
            unsearched: game.unsearched().as_ref().map(spell_puzzle),
            unsettled: game.unsettled().as_ref().map(spell_puzzle),
            has_counters: timeline.has_counters(),
            last: timeline.last_move(),
            counters: timeline.counters().map(|counters| Counters {
                moves: counters.moves().into(),
                binary: counters.binary(),
                gray: counters.gray(),
            }),
            obstacle: timeline.obstacle().map(|obstacle| Obstacle {
                message: obstacle.in_words(&|peg| route.name(peg).map_or(peg.to_string(), str::to_owned)),
                disk: position.top(obstacle.from).map(Disk::number),
            }),
            finish: game.finish().map(|game::Finish { moves, best, seconds }| Finish {
                moves,
                best: Distance::of(best),
                seconds,
            }),
            review: game.review().map(|game::Review { moves, best, first_wasted }| Review {
                puzzle: spell_puzzle(route.puzzle()),
                moves,
                best: best.map(Distance::of),
                first_wasted,
            }),
            source: match game.source() {
                game::Source::Solution => Source::Solution,
                game::Source::Route => Source::Route,
                game::Source::Program => Source::Program,
                game::Source::OtherAnswer => Source::OtherAnswer,
                game::Source::EarlierRun => Source::EarlierRun,
                game::Source::List => Source::List,
                game::Source::Lab => Source::Lab,
                game::Source::Player => Source::Player,
            },
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            can_advance: game.can_advance(),
            can_return: game.can_return(),
        }
    }
}
