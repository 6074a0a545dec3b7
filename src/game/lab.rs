//! The recursion lab: the three-line function with parts to change, run and refereed.

use super::GameError;
use crate::puzzle::{Board, Peg, Position, Puzzle};
use crate::referee::{Base, Claim, Line, Recursion, Role, Ruling, Verdict};

pub const MOST_LAB_DISKS: u32 = 6;
/// How many calls below zero are shown of a recursion that never ends.
const CALLS_BELOW_ZERO: i32 = 3;
/// The source, the goal and the spare.
const PEGS: [Peg; 3] = [Peg::A, Peg::C, Peg::B];

/// A function, and the number of disks that it is called with.
pub struct Lab {
    disks: u32,
    base: Option<Base>,
    lines: Vec<Line>,
}

/// A call that is waiting for the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub disks: i32,
    /// The source, the goal and the spare.
    pub pegs: [Peg; 3],
}

pub struct Experiment {
    /// On the moves that are printed, or the first of them if the function never ends.
    pub ruling: Ruling,
    /// The first calls of a recursion that never ends. Empty if it does end.
    pub runaway: Vec<Frame>,
}

impl Lab {
    /// Each line is the roles that it passes: three for a call and two for the move.
    pub fn new(disks: u32, base: Option<Base>, lines: &[Vec<Role>]) -> Option<Lab> {
        let line = |roles: &Vec<Role>| match roles[..] {
            [from, to] => Some(Line::Move([from, to])),
            [source, goal, spare] => Some(Line::Call([source, goal, spare])),
            _ => None,
        };
        let lines: Vec<Line> = lines.iter().map(line).collect::<Option<_>>()?;
        ((1..=MOST_LAB_DISKS).contains(&disks) && lines.len() <= 3).then_some(Lab { disks, base, lines })
    }

    pub fn run(&self) -> Result<Experiment, GameError> {
        self.run_with(self.disks)
    }

    /// Whether it gives the shortest solution for every tower that the lab offers.
    pub fn is_right(&self) -> bool {
        let is_shortest = |it: Experiment| it.runaway.is_empty() && it.ruling.verdict == Verdict::Shortest;
        (1..=MOST_LAB_DISKS).all(|disks| self.run_with(disks).is_ok_and(is_shortest))
    }

    fn run_with(&self, disks: u32) -> Result<Experiment, GameError> {
        let first_call = self.lines.iter().enumerate().find_map(|(place, line)| match *line {
            Line::Call(roles) => Some((place, roles)),
            Line::Move(_) => None,
        });
        let (mut lines, mut runaway) = (self.lines.clone(), Vec::new());
        if let (None, Some((place, roles))) = (self.base, first_call) {
            // The first call never returns, so the lines after it never run.
            lines.truncate(place + 1);
            let mut pegs = PEGS;
            for disks in (-CALLS_BELOW_ZERO..=disks as i32).rev() {
                runaway.push(Frame { disks, pegs });
                pegs = roles.map(|role| pegs[role as usize]);
            }
        }
        let mut claims = Vec::new();
        Recursion { base: self.base.unwrap_or(Base::ZeroReturns), lines }.run(
            disks,
            PEGS,
            &mut |disk, from, to| {
                claims.push(Claim { disk: Some(disk), ..Claim::between(from, to) });
                true
            },
        );
        let tower = |peg| Position::tower(disks as usize, peg);
        let puzzle = Puzzle::new(Board::CLASSIC, tower(PEGS[0])?, tower(PEGS[1])?)?;
        Ok(Experiment { ruling: Ruling::of(puzzle, claims), runaway })
    }
}
