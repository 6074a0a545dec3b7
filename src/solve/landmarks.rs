//! A route under the cyclic rule on four or more pegs, with no search.
//!
//! No disk can pass a parked tower there, so good routes keep the smaller disks spread out. For each number of
//! disks, a few shapes serve as landmarks, with the cost of going from each to each. The next larger disk takes
//! each of its steps while the smaller ones are at a landmark that leaves its two pegs free. The shapes that are
//! cheapest to turn one peg onward become the next landmarks.
//!
//! The landmarks do not depend on the start, so the planned length falls with every planned move.
//!
//! A share link names a long route by its puzzle alone, so choosing other moves here needs a new link format.

use super::parts::{Job, Part, Transfer};
use super::plan::{Builder, Plan};
use crate::puzzle::{Disk, Move, Peg, Position, Puzzle};

type Cost = u128;
/// Leaves room for adding two.
const IMPOSSIBLE: Cost = Cost::MAX / 4;

/// Twice as many shorten a route by about a tenth, and take four times as long.
const SHAPES: usize = 16;
/// Every level begins with the tower, the goal and the start. No route leads back to the start.
const TOWER: usize = 0;
const GOAL: usize = 1;
const START: usize = 2;

/// A shape, turned so that its largest disk is on `peg`.
#[derive(Clone, Copy, PartialEq)]
struct Landmark {
    shape: usize,
    peg: usize,
}

/// The largest disk on the first peg, and the others at a landmark of the level below.
struct Shape {
    rest: Landmark,
    occupied: u8,
    /// After each number of steps by the largest disk, where the others can be and at what cost.
    arrivals: Vec<Vec<(Landmark, Cost)>>,
    /// To each landmark of its own level.
    costs: Vec<Cost>,
}

struct Level {
    pegs: usize,
    shapes: Vec<Shape>,
}

/// Plans for the `disks` smallest, which must be all that are out of place.
pub(super) fn plan(puzzle: &Puzzle, disks: usize) -> Plan {
    let pegs = puzzle.board().peg_count();
    let mut levels = vec![Level::of_no_disks(pegs)];
    let mut ends = [GOAL, START].map(|shape| Landmark { shape, peg: 0 });
    for ((_, goal), (_, start)) in puzzle.goal().disks().zip(puzzle.start().disks()).take(disks) {
        let (below, on) = (&levels[levels.len() - 1], [goal.index(), start.index()]);
        levels.push(below.above([0, 1].map(|end| below.turned(ends[end], pegs - on[end]))));
        ends = [Landmark { shape: GOAL, peg: on[0] }, Landmark { shape: START, peg: on[1] }];
    }
    let mut builder = Builder::default();
    let parts = parts(&mut builder, &levels, ends[1], ends[0]);
    builder.finish(puzzle.start(), parts.into_iter().collect())
}

impl Level {
    fn of_no_disks(pegs: usize) -> Level {
        let shape = |from| {
            let cost = |to| if to / pegs == START && from != START { IMPOSSIBLE } else { 0 };
            let (rest, costs) = (Landmark { shape: from, peg: 0 }, (0..3 * pegs).map(cost).collect());
            Shape { rest, occupied: 0, arrivals: Vec::new(), costs }
        };
        Level { pegs, shapes: [TOWER, GOAL, START].map(shape).into() }
    }

    fn landmarks(&self) -> impl Iterator<Item = Landmark> + use<> {
        let pegs = self.pegs;
        (0..self.shapes.len()).flat_map(move |shape| (0..pegs).map(move |peg| Landmark { shape, peg }))
    }

    /// `by` is at most the number of pegs.
    fn turned(&self, Landmark { shape, peg }: Landmark, by: usize) -> Landmark {
        Landmark { shape, peg: if peg + by < self.pegs { peg + by } else { peg + by - self.pegs } }
    }

    fn occupied(&self, landmark: Landmark) -> u8 {
        let shifted = u16::from(self.shapes[landmark.shape].occupied) << landmark.peg;
        ((shifted | shifted >> self.pegs) & ((1 << self.pegs) - 1)) as u8
    }

    /// Whether pegs are free for a larger disk to step on from `peg`.
    fn frees(&self, occupied: u8, peg: usize) -> bool {
        occupied & (1 << peg | 1 << ((peg + 1) % self.pegs)) == 0
    }

    fn cost(&self, from: Landmark, to: Landmark) -> Cost {
        self.shapes[from.shape].costs[to.shape * self.pegs + self.turned(to, self.pegs - from.peg).peg]
    }

    /// The best of these places from which to go on to a landmark, and the cost of it all.
    fn cheapest(&self, places: &[(Landmark, Cost)], to: Landmark) -> (Landmark, Cost) {
        let ways = places.iter().map(|&(from, cost)| (from, cost + self.cost(from, to)));
        ways.fold((to, IMPOSSIBLE), |best, way| if way.1 < best.1 { way } else { best })
    }

    fn arrivals(&self, from: Landmark, gates: &[Vec<Landmark>]) -> Vec<Vec<(Landmark, Cost)>> {
        let mut arrivals = vec![vec![(from, 0)]];
        for gates in gates {
            let reached =
                gates.iter().map(|&gate| (gate, self.cheapest(&arrivals[arrivals.len() - 1], gate).1 + 1));
            arrivals.push(reached.filter(|&(_, cost)| cost < IMPOSSIBLE).collect());
        }
        arrivals
    }

    /// The level with one disk more, given the rest of its goal and of its start.
    fn above(&self, [goal, start]: [Landmark; 2]) -> Level {
        let gates_at = |peg| self.landmarks().filter(|&gate| self.frees(self.occupied(gate), peg)).collect();
        let gates: Vec<Vec<Landmark>> = (0..self.pegs - 1).map(gates_at).collect();
        let tower = Landmark { shape: TOWER, peg: 0 };
        let is_useful = |&rest: &Landmark| {
            let is_repeat = |other| other != rest && self.cost(rest, other) == 0 && other.shape != START;
            let comes_first =
                self.landmarks().take_while(|&other| other != rest).all(|other| !is_repeat(other));
            let frees_a_step = (0..self.pegs).any(|peg| self.frees(self.occupied(rest) | 1, peg));
            rest != tower && rest.shape != START && frees_a_step && comes_first
        };
        let turning = |rest| self.cheapest(&self.arrivals(rest, &gates[..1])[1], self.turned(rest, 1)).1;
        let mut others: Vec<(Landmark, Cost)> =
            self.landmarks().filter(is_useful).map(|rest| (rest, turning(rest))).collect();
        let mut rests = vec![tower, goal, start];
        while let Some(best) =
            (0..others.len()).min_by_key(|&at| others[at].1).filter(|_| rests.len() < SHAPES)
        {
            rests.push(others.remove(best).0);
        }
        let shape = |&rest: &Landmark| {
            let arrivals = self.arrivals(rest, &gates);
            let to = |&goal: &Landmark| (0..self.pegs).map(move |peg| (peg, self.turned(goal, peg)));
            let costs =
                rests.iter().flat_map(to).map(|(peg, to)| self.cheapest(&arrivals[peg], to).1).collect();
            Shape { rest, occupied: self.occupied(rest) | 1, arrivals, costs }
        };
        Level { pegs: self.pegs, shapes: rests.iter().map(shape).collect() }
    }
}

fn peg(index: usize) -> Peg {
    Peg::new(index).expect("a landmark keeps to the board")
}

/// Where a landmark of the last level has its disks.
fn position(levels: &[Level], mut landmark: Landmark) -> Position {
    let mut pegs = Vec::new();
    for level in levels[1..].iter().rev() {
        pegs.push(peg(landmark.peg));
        landmark = level.turned(level.shapes[landmark.shape].rest, landmark.peg);
    }
    Position::from_pegs(pegs.into_iter().rev()).expect("there is a level for each disk of a puzzle")
}

/// The way between two landmarks of the last level.
fn parts(builder: &mut Builder, levels: &[Level], from: Landmark, to: Landmark) -> Option<Part> {
    let ([.., below, level], Some(disk)) = (levels, Disk::new(levels.len() - 1)) else { return None };
    let (pegs, lower) = (level.pegs, &levels[..levels.len() - 1]);
    let rest = |landmark: Landmark| below.turned(level.shapes[landmark.shape].rest, landmark.peg);
    if from.peg == to.peg {
        return parts(builder, lower, rest(from), rest(to));
    }
    let [start, end] = [from, to].map(|landmark| position(levels, landmark));
    let job = match (start.tower_peg(), end.tower_peg()) {
        (Some(from), Some(to)) => Job::Transfer(Transfer {
            disks: Disk::SMALLEST..=disk,
            from,
            to,
            pegs: (0..pegs).map(peg).collect(),
        }),
        _ => Job::Rearrange(Box::new([start, end])),
    };
    Some(builder.node(job, |builder| {
        let (mut backwards, mut goal) = (Vec::new(), rest(to));
        for steps in (0..=(to.peg + pegs - from.peg) % pegs).rev() {
            let places = &level.shapes[from.shape].arrivals[steps];
            let gate = below.turned(below.cheapest(places, below.turned(goal, pegs - from.peg)).0, from.peg);
            backwards.extend(parts(builder, lower, gate, goal));
            if steps > 0 {
                let [from, to] = [steps - 1, steps].map(|steps| peg((from.peg + steps) % pegs));
                backwards.push(Part::Move(Move { disk, from, to }));
            }
            goal = gate;
        }
        backwards.reverse();
        backwards
    }))
}
