//! What the arguments of a head say about the clauses that it can match. It reads stored cells as well as the heap's.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use logic_base::store::{Cell, Tag};
use rustc_hash::FxHasher;

/// A hash of some arguments, or `ANY` where a variable in one could match many terms.
pub(super) type Key = u32;
pub(super) const ANY: Key = 0;

/// Some of the first arguments, one bit each.
pub(super) type Arguments = u16;
const MOST_KEYED: u32 = 4;

/// How much of an argument goes into its key.
const KEYED_PARTS: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Head<'a> {
    pub cells: &'a [Cell],
    pub term: Cell,
}

impl<'a> Head<'a> {
    /// The head of a stored `[Head|Body]`.
    #[inline(always)]
    pub fn of_clause(cells: &'a [Cell]) -> Self {
        Self { cells, term: cells[cells[0].address()] }
    }

    #[inline(always)]
    fn arguments(self) -> Range<usize> {
        self.term.arg_addresses(self.cells)
    }

    #[inline(always)]
    fn at(self, address: usize) -> Cell {
        self.cells[address].resolved(self.cells)
    }

    /// Whether no two arguments differ on the outside.
    #[inline(always)]
    pub fn may_match(self, other: Head<'_>) -> bool {
        let other_start = other.arguments().start;
        for (offset, address) in self.arguments().enumerate() {
            let (a, b) = (self.at(address), other.cells[other_start + offset]);
            let agree = match (a.tag(), b.tag()) {
                (Tag::Ref, _) | (_, Tag::Ref) | (Tag::List, Tag::List) | (Tag::Boxed, Tag::Boxed) => true,
                (Tag::Struct, Tag::Struct) => self.cells[a.address()] == other.cells[b.address()],
                _ => a == b,
            };
            if !agree {
                return false;
            }
        }
        true
    }

    /// The first few of the `allowed` arguments that have a key, and the key of them all.
    pub fn key(self, allowed: Arguments) -> (Arguments, Key) {
        let (mut keyed, mut hasher): (Arguments, _) = (0, FxHasher::default());
        for (place, address) in self.arguments().take(Arguments::BITS as usize).enumerate() {
            if allowed >> place & 1 == 0 || keyed.count_ones() == MOST_KEYED {
                continue;
            }
            let argument = self.at(address);
            let hash = match argument.tag() {
                Tag::Ref => None,
                Tag::Atom | Tag::Int => Some(argument.0),
                _ => self.hash_of_parts(argument),
            };
            if let Some(hash) = hash {
                hash.hash(&mut hasher);
                keyed |= 1 << place;
            }
        }
        (keyed, (hasher.finish() as Key).max(1))
    }

    #[inline(never)]
    fn hash_of_parts(self, argument: Cell) -> Option<u64> {
        let (mut parts, mut count, mut hasher) = ([argument; KEYED_PARTS], 1, FxHasher::default());
        let mut done = 0;
        while done < count {
            let part = parts[done];
            match part.tag() {
                Tag::Ref => return None,
                Tag::Boxed => {
                    let words = 1 + self.cells[part.address()].boxed_words().min(KEYED_PARTS);
                    self.cells[part.address()..][..words].iter().for_each(|word| word.hash(&mut hasher));
                }
                Tag::Struct => self.cells[part.address()].hash(&mut hasher),
                Tag::List => Cell::NIL.hash(&mut hasher),
                _ => part.hash(&mut hasher),
            }
            for address in part.arg_addresses(self.cells).take(KEYED_PARTS - count) {
                parts[count] = self.at(address);
                count += 1;
            }
            done += 1;
        }
        Some(hasher.finish())
    }
}
