use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{MAX_DISKS, MAX_PEGS};

/// One of the pegs `A` to `H`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(u8);

impl Peg {
    pub const A: Peg = Peg(0);
    pub const B: Peg = Peg(1);
    pub const C: Peg = Peg(2);

    /// The peg at this place in the row, where `A` is 0.
    pub fn new(index: usize) -> Option<Peg> {
        (index < MAX_PEGS).then_some(Peg(index as u8))
    }

    /// The peg with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Peg> {
        Peg::new((letter.to_ascii_uppercase() as usize).checked_sub('A' as usize)?)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    /// On three pegs, the one that is neither of two different pegs.
    pub(crate) fn spare(from: Peg, to: Peg) -> Peg {
        debug_assert!(from != to && from.max(to) <= Peg::C);
        Peg(3 - from.0 - to.0)
    }

    /// The first `count` pegs, from `A`.
    pub(super) fn row(count: usize) -> impl DoubleEndedIterator<Item = Peg> {
        (0..count).filter_map(Peg::new)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl fmt::Debug for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Peg {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.letter())
    }
}

impl<'de> Deserialize<'de> for Peg {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Peg, D::Error> {
        Peg::from_letter(char::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("there is no such peg"))
    }
}

/// One of the disks 1 to 64, where 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Disk(u8);

impl Disk {
    pub const SMALLEST: Disk = Disk(1);

    pub fn new(number: usize) -> Option<Disk> {
        (1..=MAX_DISKS).contains(&number).then_some(Disk(number as u8))
    }

    pub fn number(self) -> usize {
        usize::from(self.0)
    }

    /// The disk one size down.
    pub fn smaller(self) -> Option<Disk> {
        Disk::new(self.number() - 1)
    }

    /// This disk in a set of disks, where disk 1 is the lowest bit.
    pub(super) fn bit(self) -> u64 {
        1 << (self.0 - 1)
    }

    /// The `count` smallest disks, from disk 1.
    pub(super) fn up_to(count: usize) -> impl DoubleEndedIterator<Item = Disk> {
        (1..=count).filter_map(Disk::new)
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One disk going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Move {
    pub disk: Disk,
    pub from: Peg,
    pub to: Peg,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move disk {} from {} to {}", self.disk, self.from, self.to)
    }
}
