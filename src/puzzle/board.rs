use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Disk, MAX_PEGS, MIN_PEGS, Move, Peg, Position, PuzzleError};

/// Which pegs a disk may move between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    /// Any peg to any other.
    #[default]
    Classic,
    /// The pegs stand in a row, and a disk steps only to a neighbour.
    Adjacent,
    /// Only A to B, B to C, and so on, and from the last peg to A.
    Cyclic,
}

impl Rule {
    pub fn name(self) -> &'static str {
        match self {
            Rule::Classic => "classic",
            Rule::Adjacent => "adjacent",
            Rule::Cyclic => "cyclic",
        }
    }
}

impl FromStr for Rule {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Rule, PuzzleError> {
        [Rule::Classic, Rule::Adjacent, Rule::Cyclic]
            .into_iter()
            .find(|rule| rule.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| PuzzleError::Rule { given: text.to_owned() })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The pegs and the rule: all that decides whether a move is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    last: Peg,
    rule: Rule,
}

impl Board {
    /// Three pegs and the classic rule.
    pub const CLASSIC: Board = Board { last: Peg::C, rule: Rule::Classic };

    pub fn new(pegs: usize, rule: Rule) -> Result<Board, PuzzleError> {
        match Peg::row(pegs.min(MAX_PEGS)).next_back() {
            Some(last) if (MIN_PEGS..=MAX_PEGS).contains(&pegs) => Ok(Board { last, rule }),
            _ => Err(PuzzleError::Pegs { given: pegs.to_string() }),
        }
    }

    pub fn rule(self) -> Rule {
        self.rule
    }

    pub fn peg_count(self) -> usize {
        self.last.index() + 1
    }

    pub fn pegs(self) -> impl DoubleEndedIterator<Item = Peg> {
        Peg::row(self.peg_count())
    }

    pub fn last_peg(self) -> Peg {
        self.last
    }

    /// Reads a position with one letter for each disk, so that a single letter is a single disk.
    pub fn parse_position(self, text: &str) -> Result<Position, PuzzleError> {
        Position::from_pegs(self.parse_pegs(text)?.into_iter())
    }

    pub(super) fn parse_pegs(self, text: &str) -> Result<Vec<Peg>, PuzzleError> {
        let text = text.trim();
        let peg = |letter| {
            Peg::from_letter(letter).filter(|&peg| peg <= self.last).ok_or_else(|| PuzzleError::Letter {
                position: text.to_owned(),
                letter,
                last: self.last,
            })
        };
        text.chars().map(peg).collect()
    }

    /// The move that takes the top disk of one peg to another, or why there is none.
    pub fn try_move(self, position: &Position, from: Peg, to: Peg) -> Result<Move, Refusal> {
        if let Some(peg) = [from, to].into_iter().find(|&peg| peg > self.last) {
            return Err(Refusal::NoSuchPeg { peg });
        }
        let disk = position.top(from).ok_or(Refusal::EmptyPeg { peg: from })?;
        if from == to {
            return Err(Refusal::SamePeg { disk, peg: from });
        }
        if !self.allows(from, to) {
            return Err(match self.rule {
                Rule::Cyclic => Refusal::AgainstCycle { from, next: self.next_peg(from) },
                _ => Refusal::NotNeighbours { from, to },
            });
        }
        match position.top(to) {
            Some(onto) if onto < disk => Err(Refusal::OnSmaller { disk, onto }),
            _ => Ok(Move { disk, from, to }),
        }
    }

    /// Whether the rule lets a disk go straight from one peg to the other.
    pub fn allows(self, from: Peg, to: Peg) -> bool {
        from != to && self.toward(from, to) == to
    }

    /// The disks on each peg, from the top down: `  A: [2, 3]  B: []  C: [1]`.
    pub(crate) fn listing(self, position: &Position) -> impl fmt::Display {
        Listing(self, position)
    }

    /// The first peg on a lone disk's shortest way from one peg to another.
    pub(crate) fn toward(self, from: Peg, to: Peg) -> Peg {
        match self.rule {
            Rule::Classic => to,
            Rule::Adjacent if to < from => Peg::new(from.index() - 1).unwrap_or(to),
            Rule::Adjacent | Rule::Cyclic => self.next_peg(from),
        }
    }

    fn next_peg(self, peg: Peg) -> Peg {
        Peg::new(peg.index() + 1).filter(|&next| next <= self.last).unwrap_or(Peg::A)
    }
}

struct Listing<'a>(Board, &'a Position);

impl fmt::Display for Listing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.pegs().try_for_each(|peg| {
            write!(f, "  {peg}: [")?;
            for (place, disk) in self.1.stack(peg).enumerate() {
                write!(f, "{}{disk}", if place == 0 { "" } else { ", " })?;
            }
            write!(f, "]")
        })
    }
}

/// Why a move is illegal. It prints as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    NoSuchPeg { peg: Peg },
    EmptyPeg { peg: Peg },
    SamePeg { disk: Disk, peg: Peg },
    NotNeighbours { from: Peg, to: Peg },
    AgainstCycle { from: Peg, next: Peg },
    OnSmaller { disk: Disk, onto: Disk },
}

impl Refusal {
    /// The sentence, for pegs that go by other names than their letters.
    #[doc(hidden)]
    pub fn in_words<Name: fmt::Display>(self, name: impl Fn(Peg) -> Name) -> String {
        match self {
            Refusal::NoSuchPeg { peg } => format!("There is no peg {}", name(peg)),
            Refusal::EmptyPeg { peg } => format!("Peg {} has no disk to move", name(peg)),
            Refusal::SamePeg { disk, peg } => format!("Disk {disk} is already on peg {}", name(peg)),
            Refusal::NotNeighbours { from, to } => {
                format!(
                    "A disk steps only to a neighbour, and peg {} is not next to {}",
                    name(to),
                    name(from)
                )
            }
            Refusal::AgainstCycle { from, next } => {
                format!("Disks go one way round, so from peg {} only to {}", name(from), name(next))
            }
            Refusal::OnSmaller { disk, onto } => format!("Disk {disk} cannot go on disk {onto}"),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(|peg| peg))
    }
}

impl std::error::Error for Refusal {}
