//! The recent results of a diagram's operations. A newer one simply replaces an older.

use std::collections::TryReserveError;

use super::bitmap::{EMPTY, Set};

/// An operation's two sets, and a number that tells it from other operations on them.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Key(pub Set, pub Set, pub u32);

/// No operation is cached for two empty sets.
const VACANT: (Key, Set) = (Key(EMPTY, EMPTY, 0), EMPTY);

#[derive(Default)]
pub(super) struct Cache {
    entries: Vec<(Key, Set)>,
}

impl Cache {
    pub const BYTES_AN_ENTRY: usize = size_of::<(Key, Set)>();

    /// `size` is a power of two.
    pub fn new(size: usize) -> Result<Cache, TryReserveError> {
        let mut entries = Vec::new();
        entries.try_reserve_exact(size)?;
        entries.resize(size, VACANT);
        Ok(Cache { entries })
    }

    #[inline(always)]
    fn slot(&self, Key(first, second, operation): Key) -> usize {
        let word = u64::from(first ^ operation.wrapping_mul(0x9e37_79b1)) << 32 | u64::from(second);
        (word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33) as usize & (self.entries.len() - 1)
    }

    #[inline(always)]
    pub fn recall(&self, key: Key) -> Option<Set> {
        let (held, result) = self.entries[self.slot(key)];
        (held == key).then_some(result)
    }

    #[inline(always)]
    pub fn remember(&mut self, key: Key, result: Set) {
        let slot = self.slot(key);
        self.entries[slot] = (key, result);
    }

    pub fn clear(&mut self) {
        self.entries.fill(VACANT);
    }
}
