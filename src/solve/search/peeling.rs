//! Rules out a classic tower transfer that is shorter than Frame–Stewart's.
//!
//! A shortest transfer is symmetric in time, so it is enough to find the fewest moves that take the smaller
//! disks to a midpoint: off the first peg and the last. The search goes backwards from all midpoints at once,
//! with one move fewer than Frame–Stewart needs. A disk cannot have moved before the tower above it could be
//! cleared, so once the clock passes that time, only positions with the disk at home are kept, and the disk is
//! dropped. That rests on the smaller towers, which are therefore settled first.

use super::bitmap::{EMPTY, Set, UNIT};
use super::diagram::{Diagrams, Halt};
use super::{Found, Method};
use crate::puzzle::{Board, Peg};
use crate::solve::towers::frame_stewart;

pub(super) struct Peeling<const PEGS: usize> {
    diagrams: Diagrams<PEGS>,
    wanted: usize,
    /// The tallest tower that has been settled.
    settled: usize,
    /// The positions of the `disks` smallest, `clock` moves from the start, that can reach a midpoint in time.
    set: Set,
    disks: usize,
    clock: u128,
    /// The control allows one move more, and must then find a route.
    extra_moves: u128,
}

impl<const PEGS: usize> Peeling<PEGS> {
    pub fn new(board: Board, disks: usize, bytes: usize) -> Result<Self, Halt> {
        let diagrams = Diagrams::new(board, disks, bytes)?;
        Ok(Self { diagrams, wanted: disks, settled: 0, set: EMPTY, disks: 0, clock: 0, extra_moves: 0 })
    }

    /// The moves that are made before the largest disk of a tower first can move.
    fn half(disks: usize) -> u128 {
        frame_stewart(disks, PEGS) / 2
    }

    /// The spare pegs are alike, so only midpoints that start using them in order are needed.
    fn midpoints(&mut self, disks: usize) -> Result<Set, Halt> {
        // By how many spare pegs the larger disks have used.
        let mut sets = [UNIT; PEGS];
        for _ in 0..disks {
            let smaller = sets;
            for (used, set) in sets.iter_mut().enumerate().take(PEGS - 1) {
                let child = |peg: usize| {
                    if (1..=(used + 1).min(PEGS - 2)).contains(&peg) { smaller[used.max(peg)] } else { EMPTY }
                };
                *set = self.diagrams.node(std::array::from_fn(child))?;
            }
        }
        Ok(sets[0])
    }

    fn start_next_tower(&mut self) -> Result<(), Halt> {
        self.diagrams.keep_only(&mut [])?;
        self.set = self.midpoints(self.settled)?;
        (self.disks, self.clock) = (self.settled, Self::half(self.settled + 1) + self.extra_moves - 1);
        Ok(())
    }
}

impl<const PEGS: usize> Method for Peeling<PEGS> {
    fn advance(&mut self, work: u64) -> Result<Found, Halt> {
        self.diagrams.turn_ends = self.diagrams.work + work;
        while self.diagrams.work <= self.diagrams.turn_ends {
            self.diagrams.work += 1;
            if self.set == EMPTY {
                self.settled += 1;
                if self.settled >= self.wanted {
                    return Ok(Found::NoneShorter);
                }
                self.start_next_tower()?;
            } else if self.disks == 0 {
                return Ok(Found::CannotSay);
            } else if self.clock <= Self::half(self.disks) {
                (self.set, self.disks) = (self.diagrams.children(self.set)[0], self.disks - 1);
            } else if self.clock - 1 == Self::half(self.disks) {
                self.set = self.diagrams.step_onto(self.set, Peg::A, self.disks)?;
                (self.disks, self.clock) = (self.disks - 1, self.clock - 1);
            } else {
                (self.set, self.clock) = (self.diagrams.step(self.set, self.disks)?, self.clock - 1);
            }
            if self.diagrams.is_crowded() {
                self.free_memory()?;
            }
        }
        Err(Halt::TurnOver)
    }

    fn free_memory(&mut self) -> Result<(), Halt> {
        self.diagrams.keep_only(std::slice::from_mut(&mut self.set))
    }

    fn stage(&self) -> u64 {
        (self.settled as u64) << 48 ^ self.clock as u64
    }

    /// Each disk above the settled tower must move before the next can, and again after it.
    fn lower_bound(&self) -> u128 {
        let settled = self.settled.clamp(1, self.wanted);
        frame_stewart(settled, PEGS) + 2 * (self.wanted - settled) as u128
    }
}

#[cfg(test)]
mod tests {
    use super::{Board, Found, Method, Peeling};
    use crate::puzzle::Rule;

    fn control<const PEGS: usize>(most: usize) {
        for disks in 2..=most {
            let mut peeling =
                Peeling::<PEGS>::new(Board::new(PEGS, Rule::Classic).unwrap(), disks, 1 << 30).unwrap();
            (peeling.settled, peeling.extra_moves) = (disks - 2, 1);
            assert!(matches!(peeling.advance(1 << 60), Ok(Found::CannotSay)), "{disks} disks on {PEGS} pegs");
        }
    }

    #[test]
    fn one_more_move_finds_a_route() {
        control::<3>(10);
        control::<4>(16);
        control::<5>(16);
        control::<6>(15);
        control::<7>(15);
        control::<8>(15);
    }
}
