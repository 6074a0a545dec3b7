use super::error::GameError;
use crate::puzzle::{Move, Position};

/// Enough for a tower of 20 disks.
const MOST_MOVES: usize = 1 << 20;
const LANDMARK_SPACING: usize = 256;

/// Legal moves, with landmarks so that the position after any of them is quick to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct MoveList {
    moves: Vec<Move>,
    /// The positions after 0, `LANDMARK_SPACING`, … moves.
    landmarks: Vec<Position>,
    end: Position,
}

impl MoveList {
    pub fn new(start: Position) -> MoveList {
        MoveList { moves: Vec::new(), landmarks: vec![start], end: start }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn end(&self) -> Position {
        self.end
    }

    pub fn position_after(&self, count: usize) -> Position {
        let landmark = count / LANDMARK_SPACING;
        let rest = &self.moves[landmark * LANDMARK_SPACING..count];
        rest.iter().fold(self.landmarks[landmark], |position, &step| position.after(step))
    }

    /// The moves that follow the first visit to a position.
    pub fn rest_from(&self, wanted: Position) -> Option<&[Move]> {
        let (mut position, mut rest) = (self.landmarks[0], &self.moves[..]);
        while position != wanted {
            let (&step, later) = rest.split_first()?;
            (position, rest) = (position.after(step), later);
        }
        Some(rest)
    }

    pub fn push(&mut self, step: Move) -> Result<(), GameError> {
        if self.moves.len() == MOST_MOVES {
            return Err(GameError::TooManyMoves { most: MOST_MOVES });
        }
        self.moves.push(step);
        self.end = self.end.after(step);
        if self.moves.len().is_multiple_of(LANDMARK_SPACING) {
            self.landmarks.push(self.end);
        }
        Ok(())
    }

    pub fn truncate(&mut self, count: usize) {
        self.end = self.position_after(count);
        self.moves.truncate(count);
        self.landmarks.truncate(count / LANDMARK_SPACING + 1);
    }
}
