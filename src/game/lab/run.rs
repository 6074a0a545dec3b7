//! Runs the lab's function, and referees its moves.

use serde::Serialize;

use super::function::{BaseCase, LabFunction, LabLine, MOST_DISKS};
use crate::game::error::GameError;
use crate::game::judgement::Judgement;
use crate::game::route::{Origin, Route};
use crate::game::staging::stage;
use crate::game::tower::Tower;
use crate::puzzle::Peg;
use crate::referee::{Base, Claim, Line, Recursion, Ruling, Verdict};

/// How many calls below zero are shown of a recursion that never ends.
const CALLS_BELOW_ZERO: i32 = 3;
/// The source, the goal and the spare.
const PEGS: [Peg; 3] = [Peg::A, Peg::C, Peg::B];

/// A call that is waiting for the next.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LabCall {
    pub disks: i32,
    /// The source, the goal and the spare.
    pub pegs: [Peg; 3],
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LabReport {
    /// On the moves that are printed, or the first of them if the function never ends.
    pub judgement: Judgement,
    pub route: Route,
    /// The first calls of a recursion that never ends. Empty if it does end.
    pub runaway: Vec<LabCall>,
    /// It gives the shortest solution for every tower that the lab offers, and not only for this one.
    pub is_right: bool,
}

impl LabFunction {
    pub fn run(&self) -> Result<LabReport, GameError> {
        let (ruling, runaway) = self.run_with(self.disks)?;
        let is_shortest = |disks| {
            self.run_with(disks)
                .is_ok_and(|(ruling, runaway)| runaway.is_empty() && ruling.verdict == Verdict::Shortest)
        };
        Ok(LabReport {
            judgement: Judgement::of(&ruling),
            route: stage(&ruling, Origin::Lab)?,
            runaway,
            is_right: (1..=MOST_DISKS).all(is_shortest),
        })
    }

    fn run_with(&self, disks: u32) -> Result<(Ruling, Vec<LabCall>), GameError> {
        let mut lines: Vec<Line> = self.lines.iter().filter_map(statement).collect();
        let first_call = lines.iter().enumerate().find_map(|(place, line)| match *line {
            Line::Call(roles) => Some((place, roles)),
            Line::Move(_) => None,
        });
        let mut runaway = Vec::new();
        if let (BaseCase::None, Some((place, roles))) = (self.base, first_call) {
            // The first call never returns, so the lines after it never run.
            lines.truncate(place + 1);
            let mut pegs = PEGS;
            for disks in (-CALLS_BELOW_ZERO..=disks as i32).rev() {
                runaway.push(LabCall { disks, pegs });
                pegs = roles.map(|role| pegs[role as usize]);
            }
        }
        let mut claims = Vec::new();
        Recursion { base: ending(self.base), lines }.run(disks, PEGS, &mut |disk, from, to| {
            claims.push(Claim { disk: Some(disk), ..Claim::between(from, to) });
            true
        });
        let puzzle = Tower { disks: disks as usize, pegs: None, to: None }.puzzle()?;
        Ok((Ruling::of(puzzle, claims), runaway))
    }
}

fn statement(line: &LabLine) -> Option<Line> {
    match line.roles[..] {
        [from, to] if line.is_on => Some(Line::Move([from, to])),
        [source, goal, spare] if line.is_on => Some(Line::Call([source, goal, spare])),
        _ => None,
    }
}

fn ending(base: BaseCase) -> Base {
    match base {
        // A function with no base case is followed down to no disks, for the moves that it prints first.
        BaseCase::Zero | BaseCase::None => Base::ZeroReturns,
        BaseCase::One => Base::OneMoves,
        BaseCase::Silent => Base::OneIsSilent,
        BaseCase::Loud => Base::ZeroMoves,
        BaseCase::Through => Base::OneFallsThrough,
    }
}
