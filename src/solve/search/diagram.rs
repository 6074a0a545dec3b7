//! Sets of positions as shared trees. A node stands for the largest disk, with a child for each peg that it
//! can be on, and that child is the set of positions of the smaller disks. Equal sets are one node.
//! The leaves are bitmaps.

use super::bitmap::{Bitmaps, EMPTY, FIRST_BITMAP, Set, UNIT, is_bitmap, pair_bit};
use super::cache::{Cache, Key};
use crate::puzzle::{Board, MAX_PEGS, Peg};

/// Why an operation gave up. Its finished parts are remembered, so trying again goes on from there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Halt {
    TurnOver,
    OutOfMemory,
}

/// In the cache, it marks two sets that do not meet. It is the bit of no pair of pegs.
const DISJOINT: u32 = 0;
const SMALLEST_TABLE: usize = 1 << 10;

#[derive(Clone, Copy)]
struct Node<const PEGS: usize> {
    children: [Set; PEGS],
    /// The pairs of pegs that some member leaves both empty, one bit each.
    clear_pairs: u32,
    /// The set after one more move, or `EMPTY` if that is not known yet.
    stepped: Set,
}

/// A move that the rule allows, and the bit for its two pegs.
#[derive(Clone, Copy)]
struct Arc {
    from: u8,
    pair: u32,
}

pub(super) struct Diagrams<const PEGS: usize> {
    bitmaps: Bitmaps<PEGS>,
    /// The first is the empty set.
    nodes: Vec<Node<PEGS>>,
    /// Open addressing. Each entry is a node's hash and then its number.
    table: Vec<u64>,
    cache: Cache,
    /// By target peg.
    arcs: [Vec<Arc>; PEGS],
    /// For each peg, the pairs that it is no part of.
    pairs_without: [u32; PEGS],
    /// The set of all positions, by the number of disks.
    everything: Vec<Set>,
    most_nodes: usize,
    pub work: u64,
    pub turn_ends: u64,
}

/// In WebAssembly, `==` on arrays is a call that compares byte by byte.
#[inline(always)]
fn same<const PEGS: usize>(a: [Set; PEGS], b: [Set; PEGS]) -> bool {
    (0..PEGS).fold(0, |differences, peg| differences | a[peg] ^ b[peg]) == 0
}

impl<const PEGS: usize> Diagrams<PEGS> {
    /// More pegs make more pairs of pegs, and so more results to keep for each node.
    const SLOTS_A_CACHE_ENTRY: usize = [8, 8, 8, 4, 2, 2][PEGS - 3];
    /// A node, and its share of a table that is at least three eighths full, and of the cache.
    const BYTES_A_NODE: usize = size_of::<Node<PEGS>>()
        + (8 * (size_of::<u64>() + Cache::BYTES_AN_ENTRY / Self::SLOTS_A_CACHE_ENTRY)).div_ceil(3);

    pub fn new(board: Board, disks: usize, bytes: usize) -> Result<Self, Halt> {
        let pegs = || board.pegs().map(Peg::index);
        let pairs_with =
            |peg| pegs().filter(|&other| other != peg).fold(0, |bits, other| bits | pair_bit(peg, other));
        let arcs_to = |to: Peg| {
            board
                .pegs()
                .filter(move |&from| board.allows(from, to))
                .map(move |from| (from.index(), to.index()))
        };
        let arcs: Vec<Vec<Arc>> = board
            .pegs()
            .map(|to| {
                arcs_to(to).map(|(from, to)| Arc { from: from as u8, pair: pair_bit(from, to) }).collect()
            })
            .collect();
        let mut diagrams = Self {
            bitmaps: Bitmaps::new(board),
            nodes: vec![Node { children: [EMPTY; PEGS], clear_pairs: 0, stepped: EMPTY }],
            table: Vec::new(),
            cache: Cache::default(),
            arcs: std::array::from_fn(|to| arcs[to].clone()),
            pairs_without: std::array::from_fn(|peg| !pairs_with(peg)),
            everything: vec![UNIT],
            most_nodes: (bytes / Self::BYTES_A_NODE).min(FIRST_BITMAP as usize),
            work: 0,
            turn_ends: u64::MAX,
        };
        diagrams.index(SMALLEST_TABLE)?;
        for level in 0..disks {
            let all = diagrams.node([diagrams.everything[level]; PEGS])?;
            diagrams.everything.push(all);
        }
        Ok(diagrams)
    }

    pub fn is_crowded(&self) -> bool {
        self.nodes.len() > self.most_nodes / 4 * 3
    }

    #[inline(always)]
    pub fn children(&self, set: Set) -> [Set; PEGS] {
        if is_bitmap(set) { Bitmaps::children(set) } else { self.nodes[set as usize].children }
    }

    #[inline(always)]
    fn clear_pairs(&self, set: Set) -> u32 {
        if is_bitmap(set) { self.bitmaps.clear_pairs(set) } else { self.nodes[set as usize].clear_pairs }
    }

    #[inline(always)]
    fn hash(children: &[Set; PEGS]) -> u64 {
        let mix = |all: u64, pair: &[Set]| {
            let word = u64::from(pair[0]) | u64::from(pair[pair.len() - 1]) << 32;
            (all.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = children.chunks(2).fold(0, mix);
        (hash ^ hash >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32
    }

    /// The set with these children.
    pub fn node(&mut self, children: [Set; PEGS]) -> Result<Set, Halt> {
        if same(children, [EMPTY; PEGS]) {
            return Ok(EMPTY);
        }
        match Bitmaps::joined(children) {
            Some(bitmap) => Ok(bitmap),
            None => self.find_or_add(children),
        }
    }

    /// [`Self::node`], for a set that is neither empty nor a bitmap.
    #[inline(always)]
    fn find_or_add(&mut self, children: [Set; PEGS]) -> Result<Set, Halt> {
        let (hash, mask) = (Self::hash(&children), self.table.len() - 1);
        let mut slot = hash as usize & mask;
        while self.table[slot] != 0 {
            let entry = self.table[slot];
            if entry >> 32 == hash && same(self.nodes[entry as Set as usize].children, children) {
                return Ok(entry as Set);
            }
            slot = (slot + 1) & mask;
        }
        self.add(children, hash, slot)
    }

    fn add(&mut self, children: [Set; PEGS], hash: u64, slot: usize) -> Result<Set, Halt> {
        if self.nodes.len() == self.nodes.capacity() {
            let more = self.nodes.len().max(1024).min(self.most_nodes.saturating_sub(self.nodes.len()));
            self.nodes.try_reserve_exact(more).ok().filter(|()| more > 0).ok_or(Halt::OutOfMemory)?;
        }
        let clear = |peg: usize| self.clear_pairs(children[peg]) & self.pairs_without[peg];
        let (set, clear_pairs) = (self.nodes.len() as Set, (0..PEGS).fold(0, |all, peg| all | clear(peg)));
        self.nodes.push(Node { children, clear_pairs, stepped: EMPTY });
        self.table[slot] = hash << 32 | u64::from(set);
        if self.nodes.len() > self.table.len() / 4 * 3 {
            self.index(self.table.len() * 2)?;
        }
        Ok(set)
    }

    /// Makes the table and the cache anew. The old ones go first, so that both are never held at once.
    #[cold]
    fn index(&mut self, size: usize) -> Result<(), Halt> {
        self.table = Vec::new();
        self.cache = Cache::default();
        self.table.try_reserve_exact(size).map_err(|_| Halt::OutOfMemory)?;
        self.table.resize(size, 0);
        self.cache = Cache::new(size / Self::SLOTS_A_CACHE_ENTRY).map_err(|_| Halt::OutOfMemory)?;
        for (set, node) in self.nodes.iter().enumerate().skip(1) {
            let hash = Self::hash(&node.children);
            let mut slot = hash as usize & (size - 1);
            while self.table[slot] != 0 {
                slot = (slot + 1) & (size - 1);
            }
            self.table[slot] = hash << 32 | set as u64;
        }
        Ok(())
    }

    /// `set`, with those members of `other` that have no disk on either peg of the pair.
    ///
    /// Choosing them and adding them in one pass makes no node for the choice, and few are new to `set`.
    #[inline(always)]
    fn with_cleared(&mut self, set: Set, other: Set, pair: u32, disks: usize) -> Result<Set, Halt> {
        if disks <= Bitmaps::<PEGS>::MOST_DISKS {
            Ok(set | self.bitmaps.cleared(other, pair, disks))
        } else if self.nodes[other as usize].clear_pairs & pair == 0
            || set == other
            || set == self.everything[disks]
        {
            Ok(set)
        } else if disks == Bitmaps::<PEGS>::MOST_DISKS + 1 {
            self.with_cleared_leaves(set, other, pair)
        } else {
            self.with_cleared_nodes(set, other, pair, disks)
        }
    }

    /// For nodes whose children are bitmaps. Working it out again is quicker than the cache.
    fn with_cleared_leaves(&mut self, set: Set, other: Set, pair: u32) -> Result<Set, Halt> {
        self.work += 1;
        let (before, others) = (self.nodes[set as usize].children, self.nodes[other as usize].children);
        let children = std::array::from_fn(|peg| {
            let child = if self.pairs_without[peg] & pair != 0 { others[peg] } else { EMPTY };
            before[peg] | self.bitmaps.cleared(child, pair, Bitmaps::<PEGS>::MOST_DISKS)
        });
        if same(children, before) { Ok(set) } else { self.find_or_add(children) }
    }

    fn with_cleared_nodes(&mut self, set: Set, other: Set, pair: u32, disks: usize) -> Result<Set, Halt> {
        self.work += 1;
        let key = Key(set, other, pair);
        if let Some(known) = self.cache.recall(key) {
            return Ok(known);
        }
        let (before, others) = (self.nodes[set as usize].children, self.nodes[other as usize].children);
        let mut children = before;
        for peg in 0..PEGS {
            if self.pairs_without[peg] & pair != 0 {
                children[peg] = self.with_cleared(before[peg], others[peg], pair, disks - 1)?;
            }
        }
        let result = if same(children, before) { set } else { self.find_or_add(children)? };
        self.cache.remember(key, result);
        Ok(result)
    }

    /// The positions that are at most one move from a member.
    pub fn step(&mut self, set: Set, disks: usize) -> Result<Set, Halt> {
        if is_bitmap(set) {
            return Ok(self.bitmaps.step(set));
        }
        let Node { children: before, stepped, .. } = self.nodes[set as usize];
        if set == EMPTY || stepped != EMPTY {
            return Ok(stepped);
        }
        if self.work > self.turn_ends {
            return Err(Halt::TurnOver);
        }
        self.work += 1;
        let mut children = [EMPTY; PEGS];
        for peg in 0..PEGS {
            children[peg] = self.step(before[peg], disks - 1)?;
        }
        for (peg, child) in children.iter_mut().enumerate() {
            *child = self.with_arrivals(*child, &before, peg, disks - 1)?;
        }
        let stepped = self.find_or_add(children)?;
        self.nodes[set as usize].stepped = stepped;
        Ok(stepped)
    }

    /// One child of [`Self::step`], without the work for the others.
    pub fn step_onto(&mut self, set: Set, peg: Peg, disks: usize) -> Result<Set, Halt> {
        let before = self.children(set);
        let stayed = self.step(before[peg.index()], disks - 1)?;
        self.with_arrivals(stayed, &before, peg.index(), disks - 1)
    }

    /// Adds the positions of the smaller disks from which the largest can move to `peg`.
    fn with_arrivals(
        &mut self,
        stayed: Set,
        before: &[Set; PEGS],
        peg: usize,
        smaller: usize,
    ) -> Result<Set, Halt> {
        let mut all = stayed;
        for at in 0..self.arcs[peg].len() {
            let Arc { from, pair } = self.arcs[peg][at];
            all = self.with_cleared(all, before[usize::from(from)], pair, smaller)?;
        }
        Ok(all)
    }

    /// The set of one position, given as each disk's peg from the smallest up.
    pub fn single(&mut self, pegs: impl Iterator<Item = Peg>) -> Result<Set, Halt> {
        pegs.into_iter().try_fold(UNIT, |smaller, peg| {
            self.node(std::array::from_fn(|at| if at == peg.index() { smaller } else { EMPTY }))
        })
    }

    pub fn contains(&self, set: Set, pegs: &[Peg]) -> bool {
        pegs.iter().rev().fold(set, |set, peg| self.children(set)[peg.index()]) == UNIT
    }

    /// Looks for a member of `a` whose mirror image is in `b`, and appends its pegs, the smallest disk's first.
    /// The mirror must be the same in every call since the last [`Self::forget`].
    pub fn meet(&mut self, a: Set, b: Set, mirror: &[Peg; MAX_PEGS], found: &mut Vec<Peg>) -> bool {
        if a == EMPTY || a == UNIT || b == EMPTY {
            return (a, b) == (UNIT, UNIT);
        }
        self.work += 1;
        let key = Key(a, b, DISJOINT);
        if self.cache.recall(key).is_some() {
            return false;
        }
        let (left, right) = (self.children(a), self.children(b));
        let peg = (0..PEGS).find(|&peg| self.meet(left[peg], right[mirror[peg].index()], mirror, found));
        found.extend(peg.and_then(Peg::new));
        if peg.is_none() {
            self.cache.remember(key, EMPTY);
        }
        peg.is_some()
    }

    pub fn forget(&mut self) {
        self.cache.clear();
    }

    /// Frees every node that is no part of these sets, and renumbers them.
    pub fn keep_only(&mut self, sets: &mut [Set]) -> Result<(), Halt> {
        let size = self.table.len();
        self.table = Vec::new();
        // First a mark, and then the new number. Children are older than their parents.
        const MARKED: Set = Set::MAX;
        let mut numbers = vec![EMPTY; self.nodes.len()];
        let mark = |numbers: &mut [Set], sets: &[Set]| {
            for &set in sets.iter().filter(|&&set| !is_bitmap(set)) {
                numbers[set as usize] = MARKED;
            }
        };
        mark(&mut numbers, sets);
        mark(&mut numbers, &self.everything);
        for set in (1..self.nodes.len()).rev() {
            if numbers[set] == MARKED {
                mark(&mut numbers, &self.nodes[set].children);
            }
        }
        let renumbered = |numbers: &[Set], set| if is_bitmap(set) { set } else { numbers[set as usize] };
        let mut kept = 1;
        numbers[EMPTY as usize] = EMPTY;
        for set in 1..self.nodes.len() {
            if numbers[set] == MARKED {
                let node = self.nodes[set];
                let children = node.children.map(|child| renumbered(&numbers, child));
                self.nodes[kept] = Node { children, ..node };
                numbers[set] = kept as Set;
                kept += 1;
            }
        }
        self.nodes.truncate(kept);
        self.nodes.iter_mut().for_each(|node| node.stepped = numbers[node.stepped as usize]);
        sets.iter_mut().chain(&mut self.everything).for_each(|set| *set = renumbered(&numbers, *set));
        drop(numbers);
        self.index(size.min((kept * 4).next_power_of_two()).max(SMALLEST_TABLE))
    }
}
