//! A predicate's clauses as linked chains, one for each key.

use rustc_hash::FxHashMap;

use super::key::{ANY, Arguments, Head, Key};
use super::{ClauseId, NO_CLAUSE};

/// A clause that is in no chain has this before it.
const UNLINKED: ClauseId = ClauseId::MAX;

#[derive(Clone, Copy)]
struct Link {
    key: Key,
    previous: ClauseId,
    next: ClauseId,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Ends {
    pub first: ClauseId,
    pub last: ClauseId,
}

#[derive(Default)]
pub(super) struct Index {
    pub arguments: Arguments,
    links: Vec<Link>,
    keyed: FxHashMap<Key, Ends>,
    /// The clauses that have no key, and so must be tried for every one.
    open: Ends,
}

impl Index {
    pub fn on(arguments: Arguments) -> Self {
        Self { arguments, ..Self::default() }
    }

    #[inline(always)]
    pub fn ends(&self, key: Key) -> Ends {
        if key == ANY { self.open } else { self.keyed.get(&key).copied().unwrap_or_default() }
    }

    fn ends_mut(&mut self, key: Key) -> &mut Ends {
        if key == ANY { &mut self.open } else { self.keyed.entry(key).or_default() }
    }

    #[inline(always)]
    pub fn next(&self, id: ClauseId) -> ClauseId {
        self.links[id as usize].next
    }

    pub fn previous(&self, id: ClauseId) -> ClauseId {
        self.links[id as usize].previous
    }

    pub fn link(&mut self, id: ClauseId, head: Head<'_>, in_front: bool) {
        let (keyed, key) = if self.arguments == 0 { (0, ANY) } else { head.key(self.arguments) };
        let key = if keyed == self.arguments { key } else { ANY };
        let ends = self.ends_mut(key);
        let (previous, next) = if in_front { (NO_CLAUSE, ends.first) } else { (ends.last, NO_CLAUSE) };
        if previous == NO_CLAUSE {
            ends.first = id;
        }
        if next == NO_CLAUSE {
            ends.last = id;
        }
        if self.links.len() <= id as usize {
            self.links.resize(id as usize + 1, Link { key: ANY, previous: UNLINKED, next: NO_CLAUSE });
        }
        self.links[previous as usize].next = id;
        self.links[next as usize].previous = id;
        self.links[id as usize] = Link { key, previous, next };
    }

    /// The clause keeps its link to the next, for a call that has come to it already.
    pub fn unlink(&mut self, id: ClauseId) {
        let Some(&Link { key, previous, next }) = self.links.get(id as usize) else { return };
        match (previous, next) {
            (UNLINKED, _) => return,
            (NO_CLAUSE, NO_CLAUSE) if key == ANY => self.open = Ends::default(),
            (NO_CLAUSE, NO_CLAUSE) => drop(self.keyed.remove(&key)),
            (NO_CLAUSE, _) => self.ends_mut(key).first = next,
            (_, NO_CLAUSE) => self.ends_mut(key).last = previous,
            _ => {}
        }
        self.links[previous as usize].next = next;
        self.links[next as usize].previous = previous;
        self.links[id as usize].previous = UNLINKED;
    }
}
