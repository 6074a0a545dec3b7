//! Exhaustive search, a turn at a time.

mod bitmap;
mod cache;
mod diagram;
mod guided;
mod meeting;
mod patterns;
mod peeling;

use super::parts::Part;
use super::plan::{Builder, Plan};
use super::{Basis, Solution, misplaced_disks, solve_at_once};
use crate::puzzle::{Board, Disk, MAX_PEGS, Move, Peg, Puzzle, Rule};
use diagram::Halt;
use guided::Guided;
use meeting::Meeting;
use peeling::Peeling;

/// A few milliseconds of work.
const TURN: u64 = 100_000;

/// A position as the peg of each disk, the smallest first.
type Pegs = Vec<Peg>;

enum Found {
    /// The route that was known beforehand is a shortest one.
    NoneShorter,
    /// There may be a shorter one, and this method cannot find it.
    CannotSay,
    /// Every position of a shortest route.
    Route(Vec<Pegs>),
}

trait Method {
    fn advance(&mut self, work: u64) -> Result<Found, Halt>;
    /// Drops what can be worked out again.
    fn free_memory(&mut self) -> Result<(), Halt>;
    /// Changes with each step, which shows whether freeing memory helped.
    fn stage(&self) -> u64;
    fn lower_bound(&self) -> u128;
}

/// Makes a method whose nodes have exactly the board's number of children.
macro_rules! for_pegs {
    ($board:expr, $method:ident $arguments:tt) => {{
        fn boxed(method: impl Method + 'static) -> Box<dyn Method> {
            Box::new(method)
        }
        match $board.peg_count() {
            3 => $method::<3>::new $arguments.map(boxed),
            4 => $method::<4>::new $arguments.map(boxed),
            5 => $method::<5>::new $arguments.map(boxed),
            6 => $method::<6>::new $arguments.map(boxed),
            7 => $method::<7>::new $arguments.map(boxed),
            _ => $method::<8>::new $arguments.map(boxed),
        }
    }};
}

/// How a [`Search`] stands after a turn.
#[derive(Clone, Debug)]
pub enum Progress {
    Working,
    /// A shortest route.
    Settled(Solution),
    OutOfMemory,
}

/// Why [`Search::run`] ended with no shortest route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unsettled {
    Stopped,
    OutOfMemory,
}

/// A search for a shortest route that relies on no theorem about the puzzle's length. It reads no clock:
/// the caller of [`Search::run`] decides how long it goes on.
pub struct Search {
    puzzle: Puzzle,
    /// The start and the goal, without the large disks that are in place. No shortest route moves those.
    ends: [Pegs; 2],
    known: Solution,
    bytes: usize,
    method: Result<Box<dyn Method>, Halt>,
    /// The stage at which memory last ran out.
    freed_at: Option<u64>,
    lower_bound: u128,
}

fn ends_of(puzzle: &Puzzle) -> [Pegs; 2] {
    let disks = misplaced_disks(puzzle);
    [puzzle.start(), puzzle.goal()].map(|position| position.disks().take(disks).map(|(_, peg)| peg).collect())
}

impl Search {
    /// `bytes` is the memory that it may use.
    pub fn new(puzzle: &Puzzle, bytes: usize) -> Search {
        Search::knowing(puzzle, solve_at_once(puzzle), bytes)
    }

    /// For a caller that already has the puzzle's [`solve_at_once`], which can take a second.
    pub(crate) fn knowing(puzzle: &Puzzle, known: Solution, bytes: usize) -> Search {
        let (board, ends) = (puzzle.board(), ends_of(puzzle));
        let is_tower = |pegs: &Pegs| pegs.first().is_some_and(|first| pegs.iter().all(|peg| peg == first));
        let method = if board.rule() == Rule::Classic && ends.iter().all(is_tower) {
            for_pegs!(board, Peeling(board, ends[0].len(), bytes))
        } else if let Some(guided) = Guided::new(board, ends.clone(), known.plan.total(), bytes) {
            Ok(Box::new(guided) as Box<dyn Method>)
        } else {
            for_pegs!(board, Meeting(board, ends.clone(), known.plan.total(), bytes, false))
        };
        let lower_bound = ends[0].iter().zip(&ends[1]).filter(|(from, to)| from != to).count() as u128;
        Search { puzzle: *puzzle, ends, known, bytes, method, freed_at: None, lower_bound }
    }

    /// No route has fewer moves than this.
    pub fn lower_bound(&self) -> u128 {
        self.lower_bound
    }

    /// The route that stands if the search ends early.
    pub fn best_known(&self) -> &Solution {
        &self.known
    }

    /// Takes turns until the puzzle is settled, memory runs out, or `may_go_on` says no to the lower bound so far.
    pub fn run(&mut self, mut may_go_on: impl FnMut(u128) -> bool) -> Result<Solution, Unsettled> {
        loop {
            match self.advance() {
                Progress::Settled(solution) => return Ok(solution),
                Progress::Working if may_go_on(self.lower_bound) => {}
                Progress::Working => return Err(Unsettled::Stopped),
                Progress::OutOfMemory => return Err(Unsettled::OutOfMemory),
            }
        }
    }

    /// Takes one turn, which is usually a few milliseconds of work.
    #[doc(hidden)]
    pub fn advance(&mut self) -> Progress {
        let Ok(method) = &mut self.method else { return Progress::OutOfMemory };
        let outcome = method.advance(TURN);
        self.lower_bound = self.lower_bound.max(method.lower_bound());
        let plan = match outcome {
            Ok(Found::NoneShorter) => self.known.plan.clone(),
            Ok(Found::Route(positions)) => plan_through(&self.puzzle, &positions),
            Ok(Found::CannotSay) => {
                // The memory of one method goes before the next takes its own.
                self.method = Err(Halt::OutOfMemory);
                let board = self.puzzle.board();
                self.method = for_pegs!(
                    board,
                    Meeting(board, self.ends.clone(), self.known.plan.total(), self.bytes, false)
                );
                return Progress::Working;
            }
            Err(Halt::TurnOver) => return Progress::Working,
            Err(Halt::OutOfMemory) => {
                let stage = Some(method.stage());
                if std::mem::replace(&mut self.freed_at, stage) == stage || method.free_memory().is_err() {
                    self.method = Err(Halt::OutOfMemory);
                }
                return Progress::Working;
            }
        };
        self.lower_bound = plan.total();
        Progress::Settled(Solution::new(plan, Basis::Search))
    }
}

/// A shortest route, if the start is among the positions that a fixed amount of work finds around the goal.
/// Those do not depend on the start, so every later position of the route is found as well.
pub(super) fn near_goal(puzzle: &Puzzle, bytes: usize) -> Option<Plan> {
    const WORK: u64 = 300_000;
    let board = puzzle.board();
    match for_pegs!(board, Meeting(board, ends_of(puzzle), u128::MAX, bytes, true)).ok()?.advance(WORK) {
        Ok(Found::Route(positions)) => Some(plan_through(puzzle, &positions)),
        _ => None,
    }
}

fn plan_through(puzzle: &Puzzle, positions: &[Pegs]) -> Plan {
    let moves = positions.windows(2).filter_map(|pair| {
        let index = (0..pair[0].len()).find(|&index| pair[0][index] != pair[1][index])?;
        Some(Part::Move(Move { disk: Disk::new(index + 1)?, from: pair[0][index], to: pair[1][index] }))
    });
    Builder::default().finish(puzzle.start(), moves.collect())
}

/// The positions from which one move leads to this one.
fn neighbours_before(board: Board, pegs: &[Peg]) -> impl Iterator<Item = Pegs> + '_ {
    let mut tops = [usize::MAX; MAX_PEGS];
    pegs.iter().enumerate().rev().for_each(|(index, peg)| tops[peg.index()] = index);
    let moves = board.pegs().flat_map(move |to| board.pegs().map(move |from| (from, to)));
    moves.filter(move |&(from, to)| board.allows(from, to) && tops[to.index()] < tops[from.index()]).map(
        move |(from, to)| {
            let mut before = pegs.to_vec();
            before[tops[to.index()]] = from;
            before
        },
    )
}
