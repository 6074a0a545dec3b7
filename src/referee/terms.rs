use super::error::ReadError;
use crate::puzzle::{MAX_PEGS, MIN_PEGS, PuzzleSpec};

/// As the start or the goal, a whole tower on whichever peg the moves use.
pub const ANY_PEG: &str = "any";

/// What the user says about a list. Whatever is left out is taken from the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// Here `from` and `to` may also be the text's own names for pegs, or [`ANY_PEG`].
    pub puzzle: PuzzleSpec,
    /// The text's names for the pegs, from left to right.
    pub names: Vec<String>,
    /// Which of several runs to judge, from 1.
    pub run: Option<usize>,
    /// Lines to pass over, from 1.
    pub skip: Vec<usize>,
}

impl Terms {
    pub(super) fn check_names(&self) -> Result<(), ReadError> {
        let names = &self.names;
        let pegs = self.puzzle.pegs.unwrap_or(names.len().clamp(MIN_PEGS, MAX_PEGS));
        let has_twins = (1..names.len()).any(|index| names[..index].contains(&names[index]));
        if !names.is_empty() && (names.len() != pegs || has_twins) {
            return Err(ReadError::Names { pegs });
        }
        Ok(())
    }

    /// Whether the user has put the disks on several pegs to start with, as in `DBB`.
    pub(super) fn starts_scattered(&self) -> bool {
        self.puzzle.from.as_ref().is_some_and(|from| {
            from.chars().all(|peg| matches!(peg, 'A'..='H' | 'a'..='h'))
                && from.chars().any(|peg| !from.starts_with(peg))
        })
    }
}
