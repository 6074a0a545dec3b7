//! The name of a set of positions. For the smallest few disks, the name itself has a bit for each position.
//!
//! Most of a diagram's work falls on those disks, and this way it takes no node and no look-up.

use crate::puzzle::{Board, MAX_PEGS, Peg};

/// A set of positions of some number of disks: a bitmap, or else the number of a diagram's node.
pub(super) type Set = u32;
pub(super) const EMPTY: Set = 0;
/// The one position of no disks.
pub(super) const UNIT: Set = FIRST_BITMAP | 1;

/// A bitmap is this bit, then two bits for its number of disks, and then the positions.
pub(super) const FIRST_BITMAP: Set = 1 << 30;
const MOST_POSITIONS: usize = 27;
const POSITIONS: u32 = (1 << MOST_POSITIONS) - 1;
const MOST_PAIRS: usize = MAX_PEGS * (MAX_PEGS - 1) / 2;

#[inline(always)]
pub(super) fn is_bitmap(set: Set) -> bool {
    set >= FIRST_BITMAP
}

/// The one bit that stands for two different pegs.
pub(super) fn pair_bit(a: usize, b: usize) -> u32 {
    let (low, high) = (a.min(b), a.max(b));
    1 << (high * (high - 1) / 2 + low)
}

#[inline(always)]
fn disks_of(bitmap: Set) -> usize {
    (bitmap >> MOST_POSITIONS & 3) as usize
}

#[inline(always)]
fn bitmap(disks: usize, positions: u32) -> Set {
    if positions == 0 { EMPTY } else { FIRST_BITMAP | (disks as u32) << MOST_POSITIONS | positions }
}

/// The rule's moves for one number of disks. A position's digits are its pegs, the smallest disk's last.
#[derive(Default)]
struct Level {
    /// For each position, those that are one move on.
    next: [u32; MOST_POSITIONS],
    /// For each pair of pegs, the positions that leave both empty.
    clear: [u32; MOST_PAIRS],
}

impl Level {
    fn new(board: Board, disks: usize) -> Level {
        let (mut level, pegs) = (Level::default(), board.peg_count());
        for position in 0..pegs.pow(disks as u32) {
            let mut free: Vec<Peg> = board.pegs().collect();
            for place in (0..disks).map(|disk| pegs.pow(disk as u32)) {
                let Some(at) = free.iter().position(|peg| peg.index() == position / place % pegs) else {
                    continue;
                };
                let from = free.remove(at);
                for to in free.iter().filter(|&&to| board.allows(from, to)) {
                    level.next[position] |= 1 << (position - from.index() * place + to.index() * place);
                }
            }
            for (at, a) in free.iter().enumerate() {
                for b in &free[..at] {
                    level.clear[pair_bit(a.index(), b.index()).ilog2() as usize] |= 1 << position;
                }
            }
        }
        level
    }
}

/// The operations of a diagram, on bitmaps. The `|` of two with as many disks is their union.
pub(super) struct Bitmaps<const PEGS: usize> {
    levels: [Level; 4],
}

impl<const PEGS: usize> Bitmaps<PEGS> {
    /// Three disks on three pegs, two on four or five, and one on more.
    pub const MOST_DISKS: usize = MOST_POSITIONS.ilog(PEGS) as usize;

    pub fn new(board: Board) -> Self {
        Self { levels: std::array::from_fn(|disks| Level::new(board, disks.min(Self::MOST_DISKS))) }
    }

    /// The bitmap with these children, if one can hold them.
    pub fn joined(children: [Set; PEGS]) -> Option<Set> {
        let all = children.iter().fold(EMPTY, |all, child| all | child);
        let smaller = disks_of(all);
        if !is_bitmap(all) || smaller == Self::MOST_DISKS {
            return None;
        }
        let width = PEGS.pow(smaller as u32);
        let positions = children.iter().rev().fold(0, |higher, child| higher << width | child & POSITIONS);
        Some(bitmap(smaller + 1, positions))
    }

    /// The set has at least one disk.
    pub fn children(set: Set) -> [Set; PEGS] {
        let smaller = disks_of(set) - 1;
        let width = PEGS.pow(smaller as u32);
        std::array::from_fn(|peg| bitmap(smaller, set >> (peg * width) & ((1 << width) - 1)))
    }

    /// The positions that are at most one move from a member.
    pub fn step(&self, set: Set) -> Set {
        let next = &self.levels[disks_of(set)].next;
        let (mut stepped, mut members) = (set, set & POSITIONS);
        while members != 0 {
            stepped |= next[members.trailing_zeros() as usize];
            members &= members - 1;
        }
        stepped
    }

    /// The members that have no disk on either peg of the pair.
    #[inline(always)]
    pub fn cleared(&self, set: Set, pair: u32, disks: usize) -> Set {
        bitmap(disks, set & self.levels[disks].clear[pair.trailing_zeros() as usize])
    }

    /// The pairs of pegs that some member leaves both empty.
    #[inline(always)]
    pub fn clear_pairs(&self, set: Set) -> u32 {
        let by_pair = self.levels[disks_of(set)].clear[..PEGS * (PEGS - 1) / 2].iter().enumerate();
        by_pair.fold(0, |pairs, (pair, clear)| pairs | u32::from(set & clear != 0) << pair)
    }
}
