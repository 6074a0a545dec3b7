//! Plans: routes from one position to another.
//!
//! ```
//! use hanoi_playground::puzzle::PuzzleSpec;
//! use hanoi_playground::solve::solve;
//!
//! let solution = solve(&PuzzleSpec { disks: Some(64), ..PuzzleSpec::default() }.build()?);
//! assert_eq!(solution.plan.total(), (1 << 64) - 1);
//! let middle = solution.plan.step(1 << 63)?.last_move.unwrap();
//! assert_eq!(middle.to_string(), "Move disk 64 from A to C");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod basis;
mod cursor;
mod error;
mod landmarks;
mod parts;
mod pegs;
mod plan;
mod planner;
mod search;
mod status;
mod towers;
pub(crate) mod tree;

use num_bigint::BigUint;

pub use basis::Basis;
pub use cursor::Cursor;
pub use error::SolveError;
pub use plan::{Plan, Step};
#[doc(hidden)]
pub use search::Progress;
pub use search::{Search, Unsettled};
pub use status::Status;

use crate::puzzle::{Board, Move, Peg, Position, Puzzle, PuzzleSpec, Rule};

/// The memory that a search gets unless its caller says otherwise.
pub const DEFAULT_SEARCH_BYTES: usize = if cfg!(target_arch = "wasm32") { 1 << 30 } else { 2 << 30 };

/// A route, and what is known of its length.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    pub plan: Plan,
    pub status: Status,
    pub basis: Basis,
}

/// The length of a route, and what is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    pub total: BigUint,
    pub status: Status,
    pub basis: Basis,
}

/// The first move of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// `None` at the goal.
    pub next_move: Option<Move>,
    /// The moves to the goal, this one included.
    pub remaining: u128,
    pub status: Status,
    pub basis: Basis,
}

impl Solution {
    fn new(plan: Plan, basis: Basis) -> Solution {
        Solution { plan, status: basis.status(), basis }
    }

    pub fn hint(&self) -> Hint {
        Hint {
            next_move: self.plan.moves_from(0).next(),
            remaining: self.plan.total(),
            status: self.status,
            basis: self.basis,
        }
    }

    pub fn count(&self) -> Count {
        Count { total: self.plan.total().into(), status: self.status, basis: self.basis }
    }
}

/// How many disks there are up to the largest that is out of place.
fn misplaced_disks(puzzle: &Puzzle) -> usize {
    let start = puzzle.start();
    let mut misplaced = start.disks().rev().filter(|&(disk, peg)| puzzle.goal().peg_of(disk) != Some(peg));
    misplaced.next().map_or(0, |(disk, _)| disk.number())
}

/// The peg that the `disks` smallest share.
fn tower_of(position: Position, disks: usize) -> Option<Peg> {
    let mut pegs = position.disks().take(disks).map(|(_, peg)| peg);
    pegs.next().filter(|&first| pegs.all(|peg| peg == first))
}

/// What is known of the Frame–Stewart count for a classic tower.
fn tower_basis(board: Board, disks: usize) -> Basis {
    match board.peg_count() {
        3 => Basis::ThreePegs,
        4 => Basis::FourPegs,
        pegs if disks <= pegs * (pegs - 1) / 2 => Basis::Counting,
        _ => Basis::FrameStewart,
    }
}

/// A route with no search: a shortest one where a theorem applies, and else a good one.
pub fn solve_at_once(puzzle: &Puzzle) -> Solution {
    let (board, disks) = (puzzle.board(), misplaced_disks(puzzle));
    let is_ring = board.rule() == Rule::Cyclic && board.peg_count() > 3;
    let plan = if is_ring { landmarks::plan(puzzle, disks) } else { planner::plan(puzzle, disks) };
    let is_transfer = [puzzle.start(), puzzle.goal()].iter().all(|&end| tower_of(end, disks).is_some());
    let basis = match board.rule() {
        _ if disks == 0 => Basis::NothingToDo,
        _ if board.peg_count() == 3 => Basis::ThreePegs,
        Rule::Classic if is_transfer => tower_basis(board, disks),
        Rule::Classic => Some(tower_basis(board, puzzle.disk_count()))
            .filter(|basis| basis.status() == Status::Proved && tower_passing(puzzle, plan.total()).is_some())
            .unwrap_or(Basis::Construction),
        _ => Basis::Construction,
    };
    Solution::new(plan, basis)
}

/// The whole classic tower whose Frame–Stewart route passes the start with `remaining` moves to go.
/// If that route is shortest, so is the rest of it.
fn tower_passing(puzzle: &Puzzle, remaining: u128) -> Option<Puzzle> {
    let (board, disks, goal) = (puzzle.board(), puzzle.disk_count(), puzzle.goal().tower_peg()?);
    let made = towers::frame_stewart(disks, board.peg_count()).checked_sub(remaining)?;
    let passes = |source: Peg| {
        let tower = Position::tower(disks, source).ok()?;
        let back = Puzzle::new(board, puzzle.start(), tower).ok()?;
        let is_passed = planner::plan(&back, misplaced_disks(&back)).total() == made;
        Puzzle::new(board, tower, puzzle.goal()).ok().filter(|_| is_passed)
    };
    board.pegs().filter(|&source| source != goal && board.rule() == Rule::Classic).find_map(passes)
}

/// The most disks out of place that [`solve`] searches, for 4 to 8 pegs: about two seconds' work at worst.
/// Going by size, and not by time or by luck, gives every machine the same answer. It also means that each
/// position along a searched route is searched too, so that hints never lead in a circle.
fn searched_disks(board: Board, basis: Basis) -> usize {
    let by_pegs = match (board.rule(), basis) {
        (_, Basis::FrameStewart) => [0, 20, 17, 21, 28],
        (Rule::Classic, _) => [14, 12, 11, 10, 10],
        (Rule::Adjacent | Rule::Cyclic, _) => [13, 10, 9, 8, 8],
    };
    by_pegs[board.peg_count() - 4]
}

/// A route from the puzzle's start to its goal. Where no theorem applies, it searches for a second or two.
pub fn solve(puzzle: &Puzzle) -> Solution {
    solve_within(puzzle, DEFAULT_SEARCH_BYTES, |_| true)
}

/// [`solve`], with the memory and the question of [`Search::run`].
pub(crate) fn solve_within(
    puzzle: &Puzzle,
    bytes: usize,
    mut may_go_on: impl FnMut(u128) -> bool,
) -> Solution {
    let known = solve_at_once(puzzle);
    if known.status == Status::Proved {
        return known;
    }
    if misplaced_disks(puzzle) <= searched_disks(puzzle.board(), known.basis) {
        return Search::knowing(puzzle, known.clone(), bytes).run(may_go_on).unwrap_or(known);
    }
    if puzzle.disk_count() <= searched_disks(puzzle.board(), Basis::FrameStewart)
        && let Some(tower) = tower_passing(puzzle, known.plan.total())
    {
        let mut search = Search::new(&tower, bytes);
        let (whole, rest) = (search.best_known().plan.total(), known.plan.total());
        let settled = search.run(|bound| may_go_on(bound.saturating_sub(whole - rest)));
        // Its memory goes before the search around the goal takes its own.
        drop(search);
        if settled.is_ok_and(|settled| settled.plan.total() == whole) {
            return Solution::new(known.plan, Basis::Search);
        }
    }
    let near = (known.status == Status::Legal).then(|| search::near_goal(puzzle, bytes)).flatten();
    near.map_or(known, |plan| Solution::new(plan, Basis::Search))
}

/// The next move from the puzzle's start toward its goal. Following it again and again reaches the goal.
pub fn best_move(puzzle: &Puzzle) -> Hint {
    solve(puzzle).hint()
}

/// Counts the moves of the route that [`solve`] finds. It also takes whole towers too tall to solve.
pub fn count(spec: &PuzzleSpec) -> Result<Count, SolveError> {
    count_by(spec, solve)
}

pub(crate) fn count_by(
    spec: &PuzzleSpec,
    solve: impl FnOnce(&Puzzle) -> Solution,
) -> Result<Count, SolveError> {
    let Some(towers) = spec.tall_towers()? else { return Ok(solve(&spec.build()?).count()) };
    let total = towers::count(towers).ok_or(SolveError::NoFormula(towers.board))?;
    let basis =
        if towers.from == towers.to { Basis::NothingToDo } else { tower_basis(towers.board, towers.disks) };
    Ok(Count { total, status: basis.status(), basis })
}
