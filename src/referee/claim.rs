//! One listed move, and what can be wrong with it.

use crate::puzzle::{Board, Disk, Move, Peg, Position, Puzzle, Refusal};

/// A move as it is listed, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The disk that it names, where 1 is the smallest.
    pub disk: Option<u32>,
    /// Left out where the disk alone says.
    pub from: Option<Peg>,
    pub to: Peg,
    /// It is a step between two listed positions, at which other disks move too.
    pub is_leap: bool,
    /// From 1, or 0 where there is no text.
    pub line: u32,
}

/// An illegal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foul {
    pub from: Peg,
    pub to: Peg,
    offence: Offence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Offence {
    Refused(Refusal),
    NoSuchDisk { number: u32 },
    Elsewhere { disk: Disk, peg: Peg },
    Covered { disk: Disk, top: Disk },
    Leap,
}

impl Claim {
    /// A move that gives only its pegs.
    pub fn between(from: Peg, to: Peg) -> Claim {
        Claim { disk: None, from: Some(from), to, is_leap: false, line: 0 }
    }

    pub fn try_on(&self, board: Board, position: &Position) -> Result<Move, Foul> {
        let named = self.disk.map(|number| {
            let disk = Disk::new(number as usize);
            disk.and_then(|disk| Some((disk, position.peg_of(disk)?))).ok_or(number)
        });
        let holder = || Some(named?.ok()?.1);
        let (from, to) = (self.from.or_else(holder).unwrap_or(Peg::A), self.to);
        let foul = |offence| Foul { from, to, offence };
        match (named, position.top(from)) {
            _ if self.is_leap => Err(foul(Offence::Leap)),
            (Some(Err(number)), _) => Err(foul(Offence::NoSuchDisk { number })),
            (Some(Ok((disk, peg))), Some(_)) if peg != from => Err(foul(Offence::Elsewhere { disk, peg })),
            (Some(Ok((disk, _))), Some(top)) if disk != top => Err(foul(Offence::Covered { disk, top })),
            _ => board.try_move(position, from, to).map_err(|refusal| foul(Offence::Refused(refusal))),
        }
    }
}

/// Tells `on_move` each move up to the first illegal one, and gives where they leave the disks.
pub(super) fn replay(
    puzzle: &Puzzle,
    claims: &[Claim],
    on_move: &mut impl FnMut(Move),
) -> (Position, Option<Foul>) {
    let mut position = puzzle.start();
    for claim in claims {
        match claim.try_on(puzzle.board(), &position) {
            Ok(step) => {
                position = position.after(step);
                on_move(step);
            }
            Err(foul) => return (position, Some(foul)),
        }
    }
    (position, None)
}

/// How many moves come before the first illegal one.
pub(super) fn count_legal(puzzle: &Puzzle, claims: &[Claim]) -> usize {
    let mut count = 0;
    replay(puzzle, claims, &mut |_| count += 1);
    count
}

impl Foul {
    /// Why it is illegal, as a sentence with no full stop.
    pub fn in_words(&self, name: &dyn Fn(Peg) -> String) -> String {
        match self.offence {
            Offence::Refused(refusal) => refusal.in_words(name),
            Offence::NoSuchDisk { number } => format!("There is no disk {number}"),
            Offence::Elsewhere { disk, peg } => {
                format!("Disk {disk} is on peg {}, not on {}", name(peg), name(self.from))
            }
            Offence::Covered { disk, top } => format!("Disk {disk} is not on top: it lies under disk {top}"),
            Offence::Leap => "Only one disk may move at a time".into(),
        }
    }

    /// A claim that is refused in just this way, so that a foul can be stored and tried again.
    pub fn claim(&self) -> Claim {
        let disk = match self.offence {
            Offence::NoSuchDisk { number } => Some(number),
            Offence::Elsewhere { disk, .. } | Offence::Covered { disk, .. } => Some(disk.number() as u32),
            Offence::Refused(_) | Offence::Leap => None,
        };
        Claim { disk, is_leap: self.offence == Offence::Leap, ..Claim::between(self.from, self.to) }
    }
}
