//! Sets of pegs, and the ways that a rule allows between them.

use crate::puzzle::{Board, MAX_PEGS, Peg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pegs(u8);

impl FromIterator<Peg> for Pegs {
    fn from_iter<All: IntoIterator<Item = Peg>>(pegs: All) -> Pegs {
        Pegs(pegs.into_iter().fold(0, |bits, peg| bits | 1 << peg.index()))
    }
}

impl Pegs {
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Peg> + Clone {
        (0..MAX_PEGS).filter_map(Peg::new).filter(move |&peg| self.has(peg))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn has(self, peg: Peg) -> bool {
        self.0 >> peg.index() & 1 == 1
    }

    pub fn covers(self, other: Pegs) -> bool {
        other.0 & !self.0 == 0
    }

    pub fn without(self, peg: Peg) -> Pegs {
        Pegs(self.0 & !(1 << peg.index()))
    }

    pub fn and(self, other: Pegs) -> Pegs {
        Pegs(self.0 | other.0)
    }

    /// The only peg, if there is just one.
    pub fn only(self) -> Option<Peg> {
        Peg::new(self.0.trailing_zeros() as usize).filter(|_| self.len() == 1)
    }

    pub fn outermost(self) -> Pegs {
        self.iter().next().into_iter().chain(self.iter().next_back()).collect()
    }

    /// The unbroken row of these pegs that holds `peg`.
    pub fn row_around(self, peg: Peg) -> Pegs {
        let is_joined = |other: &Peg| {
            (other.index().min(peg.index())..=other.index().max(peg.index())).all(|at| self.0 >> at & 1 == 1)
        };
        self.iter().filter(is_joined).collect()
    }

    /// The same row moved so that it starts at `A`, and how far it moved.
    pub fn leftmost(self) -> (Pegs, usize) {
        let shift = self.0.trailing_zeros() as usize % MAX_PEGS;
        (Pegs(self.0 >> shift), shift)
    }

    /// The pegs that a lone disk visits after `from` on its shortest way to `to`, if it can keep to these.
    pub fn way(self, board: Board, from: Peg, to: Peg) -> Option<impl Iterator<Item = Peg> + Clone> {
        let way =
            std::iter::successors(Some(from), move |&at| (at != to).then(|| board.toward(at, to))).skip(1);
        way.clone().all(|peg| self.has(peg)).then_some(way)
    }
}
