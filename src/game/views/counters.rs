//! The patterns in the moves: the ruler, the counters and the smallest disk's round.

use serde::Serialize;

use super::moves::{Row, rows};
use crate::game::guide::Advice;
use crate::game::play::{Game, Source};
use crate::game::timeline::Timeline;
use crate::puzzle::{Board, Counters, Disk, Move, Peg, Position, Puzzle};

/// Marks on a page of the ruler. As a power of two, it puts a tall mark at each page's middle and end.
const PAGE: u128 = 32;

/// The two counters, with the largest disk's digit first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CounterReading {
    pub moves: u128,
    pub binary: String,
    pub gray: String,
}

impl CounterReading {
    pub fn of(counters: Counters) -> CounterReading {
        CounterReading { moves: counters.moves().into(), binary: counters.binary(), gray: counters.gray() }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Patterns {
    pub reason: Option<Reason>,
    pub marks: Vec<RulerMark>,
    pub round: Option<Round>,
}

impl Patterns {
    pub fn of(game: &Game) -> Patterns {
        let timeline = game.timeline();
        Patterns { reason: reason(game), marks: ruler(timeline), round: round_of_smallest(timeline) }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RulerMark {
    pub row: Row,
    /// Absent off the shortest line.
    pub counters: Option<CounterReading>,
}

/// The page of moves that holds the latest one, after the row that the page starts from.
pub fn ruler(timeline: &Timeline) -> Vec<RulerMark> {
    let before = timeline.cursor().saturating_sub(1) / PAGE * PAGE;
    let counters =
        |position| timeline.counted_pegs().and_then(|(home, goal)| Counters::at(&position, home, goal));
    let mark = |row: Row| RulerMark { row, counters: counters(row.position).map(CounterReading::of) };
    rows(timeline, before).take(PAGE as usize + 1).map(mark).collect()
}

/// The order in which the smallest disk visits the pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Round {
    /// Starting where the tower stood.
    pub pegs: [Peg; 3],
    /// Whether the next move is the smallest disk's.
    pub is_next: bool,
}

/// The round is steady only on the shortest line from a whole tower.
pub fn round_of_smallest(timeline: &Timeline) -> Option<Round> {
    let (counters, (home, goal)) = (timeline.counters()?, timeline.counted_pegs()?);
    let (spare, disks) = (Peg::spare(home, goal), timeline.position().disk_count());
    let pegs = if disks.is_multiple_of(2) { [home, spare, goal] } else { [home, goal, spare] };
    (disks > 0).then_some(Round { pegs, is_next: counters.moves().is_multiple_of(2) })
}

/// One sentence on a move: why it is the best one, or what would have been.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reason {
    /// Counted from 1.
    pub number: u128,
    pub step: Move,
    /// `None` if no proof or search has settled it.
    pub is_best: Option<bool>,
    pub sentence: String,
}

/// About the latest move, or at the start, the first.
pub fn reason(game: &Game) -> Option<Reason> {
    let timeline = game.timeline();
    let before = timeline.cursor().saturating_sub(1);
    let (step, position) = (timeline.move_after(before)?, timeline.position_after(before));
    let best_from = |position| {
        let puzzle = Puzzle::new(timeline.board(), position, timeline.route().puzzle().goal()).ok()?;
        Some(game.advice_on(&puzzle)).filter(Advice::is_shortest)
    };
    // Only with three pegs and a tower to build is there always just one best move.
    let goal = timeline.route().goal_peg().filter(|_| timeline.board() == Board::CLASSIC);
    let only = goal.and_then(|goal| best_from(position)?.next_move.map(|best| (best, goal)));
    let distances = || match game.source() {
        Source::Solution => Some((timeline.length() - before, timeline.length() - before - 1)),
        // The game has just planned from the later position, so where nothing is settled, this costs nothing.
        _ => best_from(position.after(step))
            .and_then(|is| Some((best_from(position)?.remaining, is.remaining))),
    };
    let (is_best, sentence) = match only {
        Some((best, goal)) if best == step => {
            (Some(true), format!("It is the best move, because {}.", need_for(best, &position, goal)))
        }
        Some((best @ Move { disk, from, to }, goal)) => {
            let need = need_for(best, &position, goal);
            (Some(false), format!("The best move was disk {disk} from {from} to {to}, because {need}."))
        }
        None => match distances() {
            Some((was, is)) if is < was => (
                Some(true),
                format!("No move is better: it cuts the fewest moves to the goal from {was} to {is}."),
            ),
            Some((was, is)) => (
                Some(false),
                format!("It comes no nearer: the fewest moves to the goal were {was}, and are now {is}."),
            ),
            None => {
                (None, "Neither a theorem nor a search has settled whether it is the best move.".to_owned())
            }
        },
    };
    Some(Reason { number: before + 1, step, is_best, sentence })
}

fn need_for(best: Move, position: &Position, goal: Peg) -> String {
    match waiting_for(best.disk, position, goal) {
        Some(Move { disk, from, to }) => {
            format!(
                "disk {disk} has to go from {from} to {to}, and cannot until every smaller disk is on {}",
                best.to
            )
        }
        None => format!("disk {} is the largest that is not yet on {goal}, and its way is clear", best.disk),
    }
}

/// The move that the smallest of the disks larger than `disk` is waiting to make.
fn waiting_for(disk: Disk, position: &Position, goal: Peg) -> Option<Move> {
    let (mut to, mut waiting) = (goal, None);
    for (larger, from) in position.disks().rev().take_while(|&(larger, _)| larger > disk) {
        if from != to {
            waiting = Some(Move { disk: larger, from, to });
            to = Peg::spare(from, to);
        }
    }
    waiting
}
