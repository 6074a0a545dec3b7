use std::fmt;

use crate::puzzle::{PuzzleError, Refusal};

/// Why the game was left as it was.
#[derive(Debug)]
pub enum GameError {
    Puzzle(PuzzleError),
    Refused(Refusal),
    TooManyMoves { most: usize },
    NoSuchPosition,
    NoSuchPuzzle,
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GameError::Puzzle(error) => error.fmt(f),
            GameError::Refused(refusal) => refusal.fmt(f),
            GameError::TooManyMoves { most } => write!(f, "the board holds a list of at most {most} moves"),
            GameError::NoSuchPuzzle => f.write_str("there is no such puzzle"),
            GameError::NoSuchPosition => f.write_str("the graph has no such position"),
        }
    }
}

impl std::error::Error for GameError {}

impl From<PuzzleError> for GameError {
    fn from(error: PuzzleError) -> GameError {
        GameError::Puzzle(error)
    }
}

impl From<Refusal> for GameError {
    fn from(refusal: Refusal) -> GameError {
        GameError::Refused(refusal)
    }
}
