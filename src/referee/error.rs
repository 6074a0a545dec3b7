use std::fmt;

use super::crash::Crash;
use crate::puzzle::{MAX_PEGS, PuzzleError};

/// The longest text that is read.
pub const MAX_TEXT_BYTES: usize = 128 << 20;

/// Why a text has no verdict. A text that cannot be read is never called illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    NoMoves,
    TooLong,
    BrokenMove {
        line: usize,
        text: String,
    },
    BrokenState {
        line: usize,
        text: String,
    },
    LeftOut {
        line: usize,
    },
    StrayPeg {
        line: usize,
        name: String,
        pegs: Vec<String>,
    },
    TooManyPegs {
        named: usize,
    },
    Names {
        pegs: usize,
    },
    NoSuchRun {
        asked: usize,
        runs: usize,
    },
    Puzzle(PuzzleError),
    /// The program crashed before it gave a move.
    Crashed(Crash),
    /// The text is a program, and not what it prints.
    SourceCode,
    /// Each row holds a list of its own.
    Table {
        rows: usize,
    },
    /// The text is a model's thinking, and no answer follows.
    OnlyThinking,
    /// What is marked as the answer cannot be read, though the working before it might be.
    UnreadAnswer {
        line: usize,
    },
    /// What is marked as the answer is an empty list, or says that there is none.
    EmptyAnswer {
        line: usize,
    },
    /// The moves carry a whole tower, and the words around them are about a taller one.
    TallerTower {
        spoken_of: usize,
        carried: usize,
    },
    /// Other lines, or other words of the same lines, could as well be the moves.
    Ambiguous,
    /// The moves name two pegs, and not which is the source.
    NoDirection,
    /// The moves say which way a disk goes, and not to which peg.
    OnlyDirections,
    /// The positions jump about, as those do that a search visits.
    SearchLog,
}

impl ReadError {
    /// The line to mend or to skip, from 1.
    pub fn line(&self) -> Option<usize> {
        match *self {
            ReadError::BrokenMove { line, .. }
            | ReadError::BrokenState { line, .. }
            | ReadError::LeftOut { line }
            | ReadError::StrayPeg { line, .. } => Some(line).filter(|&line| line > 0),
            _ => None,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line} ")?;
        }
        match self {
            ReadError::NoMoves => f.write_str(
                "no moves were found: write each with its two pegs, as in \"Move disk 1 from A to C\" or \"A -> C\"",
            ),
            ReadError::TooLong => write!(f, "a list of moves may take up to {} MiB", MAX_TEXT_BYTES >> 20),
            ReadError::BrokenMove { text, .. } => write!(f, "looks like a move, but could not be read: {}", quoted(text)),
            ReadError::BrokenState { text, .. } => {
                write!(f, "looks like a position, but does not hold each disk once: {}", quoted(text))
            }
            ReadError::LeftOut { .. } => f.write_str("leaves moves out, so those after it cannot be judged"),
            ReadError::StrayPeg { line, name, pegs } => write!(
                f,
                "{}names a peg {}, but the pegs are {}: mend it, or say which pegs there are",
                if *line == 0 { "a move " } else { "" },
                quoted(name),
                pegs.join(", ")
            ),
            ReadError::TooManyPegs { named } => {
                write!(f, "the moves name {named} pegs, and a board has at most {MAX_PEGS}")
            }
            ReadError::Names { pegs } => write!(f, "give {pegs} different names, one for each peg from left to right"),
            ReadError::NoSuchRun { asked, runs } => {
                write!(f, "there is no run {asked}: the text holds {runs}, counted from 1")
            }
            ReadError::Puzzle(error) => error.fmt(f),
            ReadError::Crashed(crash) => write!(f, "no moves were found: the program ended in the error {crash}"),
            ReadError::SourceCode => f.write_str("this is a program, and not its moves: run it, and give what it prints"),
            ReadError::Table { rows } => {
                write!(f, "this is a table of {rows} answers, and not one list: give each answer by itself")
            }
            ReadError::OnlyThinking => f.write_str(
                "the text holds thinking, and no list of moves after it: to judge a draft, give that part by itself",
            ),
            ReadError::UnreadAnswer { line } => write!(
                f,
                "the answer that begins on line {line} could not be read: write each move with its two pegs, as in \"A -> C\""
            ),
            ReadError::EmptyAnswer { line } => {
                write!(f, "the answer on line {line} gives no moves: to judge a draft, give that part by itself")
            }
            ReadError::TallerTower { spoken_of, carried } => write!(
                f,
                "the text speaks of {spoken_of} disks, but its moves carry a tower of {carried}: give the number of disks"
            ),
            ReadError::Ambiguous => f.write_str(
                "the lines can be read as moves in more than one way: give only the moves, each as \"from A to C\" or \"A -> C\"",
            ),
            ReadError::NoDirection => f.write_str(
                "the lines name two pegs, and not which way the disk goes: write each as \"from A to C\" or \"A -> C\"",
            ),
            ReadError::OnlyDirections => f.write_str(
                "the lines say which way each disk goes, and not to which peg: write each as \"from A to C\" or \"A -> C\"",
            ),
            ReadError::SearchLog => f.write_str(
                "the positions jump about as in the log of a search: give only the route that it found",
            ),
        }
    }
}

/// `{:?}` would also spell out the vowel signs of Hindi and Thai. Only what could steer a terminal needs that.
fn quoted(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = text.chars().map(|c| if steers(c) { c.escape_debug().to_string() } else { c.to_string() });
    format!("\"{}\"", shown.collect::<String>())
}

impl std::error::Error for ReadError {}

impl From<PuzzleError> for ReadError {
    fn from(error: PuzzleError) -> ReadError {
        ReadError::Puzzle(error)
    }
}
