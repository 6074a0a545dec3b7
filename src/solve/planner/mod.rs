//! A route for any puzzle, with no search.
//!
//! To rearrange a run of disks, either leave the largest alone, or split the run: park the smaller disks as a
//! tower, deal with the larger ones on the other pegs, and deal with the smaller ones last. Where the larger
//! disks cannot go straight across, the two towers take turns to hop. The planner takes the cheapest such way.
//!
//! On three pegs these ways include a shortest route, and for a classic tower they are Frame–Stewart's.
//! What is left of any of them, after any move, is again one of them. So the planned length falls with
//! every planned move, and following one first move after another reaches the goal.

mod hops;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::parts::{Job, Part, Transfer};
use super::pegs::Pegs;
use super::plan::{Builder, Plan};
use super::towers::{frame_stewart, frame_stewart_split};
use crate::puzzle::{Board, Disk, Move, Peg, Position, Puzzle, Rule};
use hops::Hops;

type Cost = u128;
const IMPOSSIBLE: Cost = Cost::MAX;

/// How many of a run's largest disks may be split off. Trying every number gains little and costs much.
const CLASSIC_GROUPS: [usize; 6] = [1, 2, 3, 4, 5, 6];
const ADJACENT_GROUPS: [usize; 10] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32];

/// Where a run of disks starts or ends.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum End {
    /// As the puzzle has them.
    Given,
    Tower(Peg),
}

/// To rearrange the disks with indices `low..high`, touching only `pegs`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Task {
    low: u8,
    high: u8,
    pegs: Pegs,
    from: End,
    to: End,
}

#[derive(Clone, Copy)]
enum Way {
    LeaveLargest,
    /// This many of the largest go across, while the rest are parked.
    Across {
        group: usize,
        park: Peg,
    },
    /// This many of the largest gather on `landing`, while the rest are parked. Then the towers hop.
    Hopping {
        group: usize,
        park: Peg,
        landing: Peg,
    },
}

struct Planner {
    board: Board,
    /// For each of the start and the goal, and each run `low..high`, the pegs that hold its disks.
    given: [Vec<Vec<Pegs>>; 2],
    costs: FxHashMap<Task, Cost>,
    hops: FxHashMap<(Task, usize), Rc<Hops>>,
}

/// Plans for the `disks` smallest, which must be all that are out of place.
pub(super) fn plan(puzzle: &Puzzle, disks: usize) -> Plan {
    let (mut planner, task) = Planner::new(puzzle, disks);
    let mut builder = Builder::default();
    let parts = planner.parts(&mut builder, task);
    builder.finish(puzzle.start(), parts)
}

impl Task {
    fn size(self) -> usize {
        usize::from(self.high - self.low)
    }

    fn between(self, from: End, to: End) -> Task {
        Task { from, to, ..self }
    }

    /// All but the largest `group`.
    fn smaller(self, group: usize) -> Task {
        Task { high: self.high - group as u8, ..self }
    }

    /// The largest `group`, while the others are on `park`.
    fn larger(self, group: usize, park: Peg) -> Task {
        Task { low: self.high - group as u8, pegs: self.pegs.without(park), ..self }
    }

    /// The three tasks of [`Way::Across`].
    fn across(self, group: usize, park: Peg) -> [Task; 3] {
        let (smaller, parked) = (self.smaller(group), End::Tower(park));
        [smaller.between(self.from, parked), self.larger(group, park), smaller.between(parked, self.to)]
    }

    /// The two tasks before the hops of [`Way::Hopping`].
    fn gathering(self, group: usize, park: Peg, landing: Peg) -> [Task; 2] {
        [self.across(group, park)[0], self.larger(group, park).between(self.from, End::Tower(landing))]
    }
}

impl Planner {
    fn new(puzzle: &Puzzle, disks: usize) -> (Planner, Task) {
        let runs = |position: Position| {
            let pegs: Vec<Peg> = position.disks().map(|(_, peg)| peg).take(disks).collect();
            let from = |low| {
                pegs[low..].iter().scan(Pegs::from_iter([]), |all, &peg| {
                    *all = all.and(Pegs::from_iter([peg]));
                    Some(*all)
                })
            };
            (0..disks).map(|low| from(low).collect()).collect()
        };
        let (board, given) = (puzzle.board(), [puzzle.start(), puzzle.goal()].map(runs));
        let task = Task {
            low: 0,
            high: disks as u8,
            pegs: board.pegs().collect(),
            from: End::Given,
            to: End::Given,
        };
        (Planner { board, given, costs: FxHashMap::default(), hops: FxHashMap::default() }, task)
    }

    /// The pegs that a task's disks are on at its start and at its end.
    fn ends(&self, task: Task) -> [Pegs; 2] {
        [(0, task.from), (1, task.to)].map(|(side, end)| match end {
            End::Tower(peg) => Pegs::from_iter([peg]),
            End::Given => self.given[side][usize::from(task.low)][task.size() - 1],
        })
    }

    fn is_done(&self, task: Task) -> bool {
        (task.low..task.high).rev().all(|low| {
            let [from, to] = self.ends(Task { low, high: low + 1, ..task });
            from == to
        })
    }

    /// The same task, saying which of its ends are towers and with no peg that it cannot reach.
    fn simplified(&self, task: Task) -> Option<Task> {
        let [from, to] = self.ends(task);
        let pegs = if self.board.rule() == Rule::Adjacent {
            task.pegs.row_around(from.iter().next()?)
        } else {
            task.pegs
        };
        let [from_end, to_end] = [from, to].map(|pegs| pegs.only().map_or(End::Given, End::Tower));
        pegs.covers(from.and(to)).then_some(Task { pegs, from: from_end, to: to_end, ..task })
    }

    fn cost(&mut self, task: Task) -> Cost {
        if self.is_done(task) {
            return 0;
        }
        let Some(task) = self.simplified(task) else { return IMPOSSIBLE };
        let key = match (task.from, task.to, task.size()) {
            (End::Tower(from), End::Tower(to), 1) => {
                return task.pegs.way(self.board, from, to).map_or(IMPOSSIBLE, |way| way.count() as Cost);
            }
            (End::Tower(_), End::Tower(_), _) if task.pegs.len() < 3 => return IMPOSSIBLE,
            (End::Tower(_), End::Tower(_), size) if self.board.rule() == Rule::Classic => {
                return frame_stewart(size, task.pegs.len());
            }
            // A tower costs the same whichever disks it has, and wherever its row of pegs stands.
            (End::Tower(from), End::Tower(to), size) => {
                let (pegs, shift) =
                    if self.board.rule() == Rule::Adjacent { task.pegs.leftmost() } else { (task.pegs, 0) };
                let [from, to] =
                    [from, to].map(|peg| End::Tower(Peg::new(peg.index() - shift).unwrap_or(peg)));
                Task { low: 0, high: size as u8, pegs, from, to }
            }
            _ => task,
        };
        if let Some(&known) = self.costs.get(&key) {
            return known;
        }
        let cost = self.best_way(key).0;
        self.costs.insert(key, cost);
        cost
    }

    fn total<const COUNT: usize>(&mut self, tasks: [Task; COUNT]) -> Cost {
        // The larger disks come second, and are the likeliest to be stuck.
        let is_stuck = self.cost(tasks[1]) == IMPOSSIBLE;
        if is_stuck {
            IMPOSSIBLE
        } else {
            tasks.into_iter().fold(0, |sum, task| self.cost(task).saturating_add(sum))
        }
    }

    /// These never depend on where the disks are, so a way stays on offer while it is being followed.
    fn groups(&self, task: Task) -> Vec<usize> {
        let mut groups = match (self.board.rule(), task.pegs.len()) {
            (Rule::Cyclic, _) | (_, ..=3) => vec![1],
            (Rule::Adjacent, _) => ADJACENT_GROUPS.to_vec(),
            (Rule::Classic, pegs) => {
                [frame_stewart_split(task.size(), pegs)].into_iter().chain(CLASSIC_GROUPS).collect()
            }
        };
        groups.retain(|&group| group < task.size());
        groups
    }

    /// A tower in the middle of a row cuts it in two, which pays for small towers at best.
    fn parks(&self, task: Task) -> Pegs {
        if self.board.rule() == Rule::Adjacent && task.size() > 8 { task.pegs.outermost() } else { task.pegs }
    }

    fn best_way(&mut self, task: Task) -> (Cost, Way) {
        let mut best = (IMPOSSIBLE, Way::LeaveLargest);
        let mut offer = |cost, way| best = if cost < best.0 { (cost, way) } else { best };
        if self.is_done(Task { low: task.high - 1, ..task }) {
            offer(self.cost(task.smaller(1)), Way::LeaveLargest);
        }
        let is_classic = self.board.rule() == Rule::Classic;
        // Under the classic rule, one peg that no disk starts or ends on is as good as another.
        let [from, to] = self.ends(task);
        let first_free = task.pegs.iter().find(|&peg| !from.and(to).has(peg));
        let parks = self.parks(task);
        let parks =
            parks.iter().filter(|&peg| !is_classic || from.and(to).has(peg) || Some(peg) == first_free);
        for (group, park) in
            self.groups(task).into_iter().flat_map(|group| parks.clone().map(move |park| (group, park)))
        {
            offer(self.total(task.across(group, park)), Way::Across { group, park });
            for landing in task
                .pegs
                .iter()
                .filter(|_| !is_classic || self.board == Board::CLASSIC && task.to == End::Given)
                .collect::<Vec<_>>()
            {
                let gathered = self.total(task.gathering(group, park, landing));
                if gathered != IMPOSSIBLE {
                    offer(
                        gathered.saturating_add(self.hops(task, group).cost(landing, park)),
                        Way::Hopping { group, park, landing },
                    );
                }
            }
        }
        best
    }

    fn parts(&mut self, builder: &mut Builder, task: Task) -> Vec<Part> {
        let Some(task) =
            Some(task).filter(|&task| !self.is_done(task)).and_then(|task| self.simplified(task))
        else {
            return Vec::new();
        };
        let (End::Tower(from), End::Tower(to)) = (task.from, task.to) else {
            return self.expand(builder, task);
        };
        let [smallest, largest] = [task.low + 1, task.high]
            .map(|number| Disk::new(number.into()).expect("a run holds disks of the puzzle"));
        let moves = task.pegs.way(self.board, from, to).into_iter().flatten();
        let lone_disk = moves.scan(from, |at, to| {
            Some(Part::Move(Move { disk: largest, from: std::mem::replace(at, to), to }))
        });
        match task.size() {
            1 if task.low > 0 => lone_disk.collect(),
            size => {
                let expand = |builder: &mut Builder| {
                    if size == 1 { lone_disk.collect() } else { self.expand(builder, task) }
                };
                let transfer = Transfer { disks: smallest..=largest, from, to, pegs: task.pegs };
                vec![builder.node(Job::Transfer(transfer), expand)]
            }
        }
    }

    fn expand(&mut self, builder: &mut Builder, task: Task) -> Vec<Part> {
        let tasks = match self.best_way(task).1 {
            Way::LeaveLargest => vec![task.smaller(1)],
            Way::Across { group, park } => task.across(group, park).to_vec(),
            Way::Hopping { group, park, landing } => [
                task.gathering(group, park, landing).to_vec(),
                self.hops(task, group).tasks(task, group, landing, park),
            ]
            .concat(),
        };
        tasks.into_iter().flat_map(|task| self.parts(builder, task)).collect()
    }
}
