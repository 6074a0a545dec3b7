//! Plays moves before it is known how many disks there are, to see whether a reading makes sense.

use super::parsed::{ParsedMove, PegId};
use crate::puzzle::{Board, Disk, MAX_DISKS, MAX_PEGS, Peg, Position, Rule};

/// A tower as tall as the moves need, on the peg that they start from.
pub struct Trial {
    board: Board,
    position: Position,
    /// The first is the start, whose name a list of targets alone does not give at once.
    names: Vec<Option<PegId>>,
    /// How many moves have been played.
    pub legal: usize,
    /// How many of those named the disk that did move.
    pub agreed: usize,
    /// The largest disk that has moved, or has tried to.
    pub disks: usize,
    /// The disk of the last legal move.
    pub last_disk: u32,
    pub is_stuck: bool,
}

impl Trial {
    pub fn new() -> Trial {
        let board = Board::new(MAX_PEGS, Rule::Classic).expect("a board may have the most pegs");
        let position = Position::tower(MAX_DISKS, Peg::A).expect("a tower may have the most disks");
        Trial {
            board,
            position,
            names: vec![None],
            legal: 0,
            agreed: 0,
            disks: 0,
            last_disk: 0,
            is_stuck: false,
        }
    }

    /// Plays up to the first illegal move.
    pub fn of(moves: &mut dyn Iterator<Item = ParsedMove>) -> Trial {
        let mut trial = Trial::new();
        for step in moves {
            if !trial.play(step) {
                break;
            }
        }
        trial
    }

    pub fn over(moves: &[ParsedMove]) -> Trial {
        Trial::of(&mut moves.iter().copied())
    }

    pub fn play(&mut self, parsed: ParsedMove) -> bool {
        self.is_stuck = self.is_stuck || self.try_move(parsed).is_none();
        self.legal += usize::from(!self.is_stuck);
        !self.is_stuck
    }

    fn try_move(&mut self, parsed: ParsedMove) -> Option<()> {
        if self.legal == 0 {
            self.names[0] = parsed.from;
        }
        let from = match parsed.from {
            Some(name) => self.peg(name)?,
            None => self.position.peg_of(Disk::new(parsed.disk? as usize)?)?,
        };
        let to = self.peg(parsed.to)?;
        self.disks = self.disks.max(self.position.top(from)?.number());
        let step = self.board.try_move(&self.position, from, to).ok()?;
        self.position = self.position.after(step);
        self.last_disk = step.disk.number() as u32;
        self.agreed += usize::from(parsed.disk == Some(self.last_disk));
        Some(())
    }

    fn peg(&mut self, name: PegId) -> Option<Peg> {
        if !self.names.contains(&Some(name)) {
            match self.names[..] {
                [None, _, _] => self.names[0] = Some(name),
                _ => self.names.push(Some(name)),
            }
        }
        Peg::new(self.names.iter().position(|&known| known == Some(name))?)
    }

    pub fn start(&self) -> Option<PegId> {
        self.names[0]
    }

    /// The peg other than the start on which all the disks that have moved now stand.
    pub fn tower(&self) -> Option<PegId> {
        let peg = self.position.peg_of(Disk::SMALLEST).filter(|&peg| peg != Peg::A && !self.is_stuck)?;
        let is_there = |disk| self.position.peg_of(disk) == Some(peg);
        self.names[peg.index()].filter(|_| (2..=self.disks).filter_map(Disk::new).all(is_there))
    }

    pub fn is_solved(&self) -> bool {
        self.tower().is_some()
    }

    /// Any one move carries a tower of one disk. More than that is no accident.
    pub fn is_tall_tower(&self) -> bool {
        self.is_solved() && self.disks > 1
    }
}

/// Whether all the moves are legal from a position, given as the peg of each disk from the smallest.
pub fn is_legal_from(start: &[PegId], moves: &[ParsedMove]) -> bool {
    let mut pegs = start.to_vec();
    for step in moves {
        let top = |peg: PegId| pegs.iter().position(|&holder| holder == peg);
        let named = || (step.disk? as usize).checked_sub(1).and_then(|disk| pegs.get(disk).copied());
        match step.from.or_else(named).and_then(top) {
            Some(disk) if top(step.to).is_none_or(|below| below > disk) => pegs[disk] = step.to,
            _ => return false,
        }
    }
    true
}
