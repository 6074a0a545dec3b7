//! Finds a shortest route between two positions, by growing the set within reach of each until they meet.
//!
//! Going backwards in time is going forwards in a mirror that reverses the rule's moves, so one kind of step
//! serves both sides. If the goal's image is the start, as for most towers, the second side costs nothing.

use super::bitmap::Set;
use super::diagram::{Diagrams, Halt};
use super::{Found, Method, Pegs, neighbours_before};
use crate::puzzle::{Board, MAX_PEGS, Peg, Rule};

struct Side {
    /// The sets within 0, 1, 2, … moves of one end.
    layers: Vec<Set>,
    /// How many layers after the first have been dropped for want of memory.
    dropped: usize,
    /// The work that the last layer took.
    cost: u64,
}

impl Side {
    fn reach(&self) -> usize {
        self.layers.len() - 1 + self.dropped
    }
}

pub(super) struct Meeting<const PEGS: usize> {
    diagrams: Diagrams<PEGS>,
    board: Board,
    /// The route so far, and the positions that it must still pass, the next one last.
    route: Vec<Pegs>,
    waypoints: Vec<Pegs>,
    sides: Vec<Side>,
    mirror: [Peg; MAX_PEGS],
    /// The work so far on the layer that is being grown, and how many have been grown in all.
    spent: u64,
    steps: u64,
    /// A route of this length is known, so there is no need to find another.
    known_length: u128,
    lower_bound: u128,
    is_distance_known: bool,
    /// Only the goal's side grows, so that how far it gets does not depend on the start.
    is_one_sided: bool,
}

fn mirror_for(board: Board, from: &[Peg], to: &[Peg]) -> [Peg; MAX_PEGS] {
    let (count, ends) = (board.peg_count(), from.last().zip(to.last()));
    let (first, last) = ends.map_or((0, 0), |(first, last)| (first.index(), last.index()));
    let image = |peg: usize| match board.rule() {
        _ if peg >= count => peg,
        Rule::Classic if peg == first || peg == last => first + last - peg,
        Rule::Classic => peg,
        Rule::Adjacent => count - 1 - peg,
        Rule::Cyclic => (first + last + count - peg) % count,
    };
    std::array::from_fn(|peg| Peg::new(image(peg)).unwrap_or(Peg::A))
}

impl<const PEGS: usize> Meeting<PEGS> {
    pub fn new(
        board: Board,
        ends: [Pegs; 2],
        known_length: u128,
        bytes: usize,
        is_one_sided: bool,
    ) -> Result<Self, Halt> {
        let [start, goal] = ends;
        Ok(Self {
            diagrams: Diagrams::new(board, start.len(), bytes)?,
            board,
            route: vec![start],
            waypoints: vec![goal],
            sides: Vec::new(),
            mirror: [Peg::A; MAX_PEGS],
            spent: 0,
            steps: 0,
            known_length,
            lower_bound: 0,
            is_distance_known: false,
            is_one_sided,
        })
    }

    fn mirrored(&self, pegs: &[Peg]) -> Pegs {
        pegs.iter().map(|peg| self.mirror[peg.index()]).collect()
    }

    fn start_leg(&mut self, from: &[Peg], to: &[Peg]) -> Result<(), Halt> {
        self.mirror = mirror_for(self.board, if self.is_one_sided { to } else { from }, to);
        self.diagrams.forget();
        let ends = [
            self.diagrams.single(from.iter().copied())?,
            self.diagrams.single(self.mirrored(to).into_iter())?,
        ];
        self.sides = ends.map(|end| Side { layers: vec![end], dropped: 0, cost: 0 }).into();
        Ok(())
    }

    fn grow(&mut self, disks: usize) -> Result<(), Halt> {
        let is_symmetric = self.sides[0].layers[0] == self.sides[1].layers[0];
        // Each side takes a first step, so that the meeting point is neither end.
        let key =
            |side: &Side| (side.layers.len() > 1, if is_symmetric { 0 } else { side.cost }, side.reach());
        let side = usize::from(self.is_one_sided || key(&self.sides[1]) < key(&self.sides[0]));
        let (side, before) = (&mut self.sides[side], self.diagrams.work);
        let grown = self.diagrams.step(side.layers[side.layers.len() - 1], disks);
        self.spent += self.diagrams.work - before;
        side.layers.push(grown?);
        side.cost = std::mem::take(&mut self.spent);
        self.steps += 1;
        Ok(())
    }

    /// The positions from `middle` back to the side's own end, without `middle`.
    fn walk_back(&self, side: &Side, middle: Pegs) -> Vec<Pegs> {
        let earlier = side.layers.iter().rev().skip(1).scan(middle, |here, &layer| {
            let before =
                neighbours_before(self.board, here).find(|there| self.diagrams.contains(layer, there));
            *here = before?;
            Some(here.clone())
        });
        earlier.collect()
    }

    /// Without its layers, a leg is split at the meeting point and each half is searched again.
    fn finish_leg(&mut self, middle: Pegs) {
        if self.sides.iter().any(|side| side.dropped > 0) {
            self.waypoints.push(middle);
        } else {
            let (before, after) = (
                self.walk_back(&self.sides[0], middle.clone()),
                self.walk_back(&self.sides[1], self.mirrored(&middle)),
            );
            let after: Vec<Pegs> = after.iter().map(|pegs| self.mirrored(pegs)).collect();
            self.route.extend(before.into_iter().rev().chain([middle]).skip(1).chain(after));
            self.waypoints.pop();
        }
        (self.sides, self.is_distance_known) = (Vec::new(), true);
    }
}

impl<const PEGS: usize> Method for Meeting<PEGS> {
    fn advance(&mut self, work: u64) -> Result<Found, Halt> {
        self.diagrams.turn_ends = self.diagrams.work + work;
        while let Some(to) = self.waypoints.last().cloned() {
            if self.sides.is_empty() {
                self.start_leg(&self.route[self.route.len() - 1].clone(), &to)?;
            }
            let ([near, far], mut middle) = ([0, 1].map(|side| &self.sides[side].layers), Vec::new());
            let reach = self.sides.iter().map(Side::reach).sum::<usize>() as u128;
            if self.diagrams.meet(near[near.len() - 1], far[far.len() - 1], &self.mirror, &mut middle) {
                self.finish_leg(middle);
                continue;
            }
            if !self.is_distance_known {
                self.lower_bound = reach + 1;
                if self.lower_bound >= self.known_length {
                    return Ok(Found::NoneShorter);
                }
            }
            if self.diagrams.is_crowded() {
                self.free_memory()?;
            }
            self.grow(to.len())?;
        }
        Ok(Found::Route(std::mem::take(&mut self.route)))
    }

    fn free_memory(&mut self) -> Result<(), Halt> {
        let mut ends: Vec<Set> =
            self.sides.iter().flat_map(|side| [side.layers[0], side.layers[side.layers.len() - 1]]).collect();
        self.diagrams.keep_only(&mut ends)?;
        for (side, ends) in self.sides.iter_mut().zip(ends.chunks(2)) {
            let (reach, kept) = (side.reach(), side.layers.len().min(2));
            (side.layers, side.dropped) = (ends[..kept].to_vec(), reach + 1 - kept);
        }
        Ok(())
    }

    fn stage(&self) -> u64 {
        self.steps
    }

    fn lower_bound(&self) -> u128 {
        self.lower_bound
    }
}
