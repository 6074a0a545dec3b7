//! The calls that a traced run makes, failed ones included.

use super::journal::Journal;
use logic_base::builtins::{Cell, Heap};
use logic_base::term::Term;

const MAX_CALLS: usize = 100_000;

/// How many compound parts of each goal are kept.
const OUTLINE_NODES: usize = 24;

pub(super) struct Call {
    pub parent: Option<usize>,
    /// As it was when it was called.
    pub goal: Term,
    pub site: Option<u32>,
    pub succeeded: bool,
}

#[derive(Default)]
pub(super) struct Trace {
    pub is_on: bool,
    pub is_full: bool,
    pub calls: Vec<Call>,
    /// If there is one, it is told of each call instead.
    pub journal: Option<Box<Journal>>,
}

impl Trace {
    /// Notes a call, and returns the cell that names it.
    pub fn enter(&mut self, heap: &mut Heap, parent: Cell, goal: Cell, site: Cell) -> Cell {
        if let Some(journal) = &mut self.journal {
            return journal.enter(heap, parent, goal, site);
        }
        self.is_full |= self.calls.len() == MAX_CALLS;
        if !self.is_on || self.is_full {
            return Cell::NIL;
        }
        let (parent, site) =
            (parent.as_small().map(|it| it as usize), site.as_small().and_then(|it| it.try_into().ok()));
        self.calls.push(Call {
            parent,
            goal: heap.export_outline(goal, &mut { OUTLINE_NODES }),
            site,
            succeeded: false,
        });
        Cell::count(self.calls.len() - 1)
    }

    /// Notes a success, and returns the cell that names the caller.
    pub fn leave(&mut self, heap: &mut Heap, call: Cell, goal: Cell) -> Cell {
        if let Some(journal) = &mut self.journal {
            return journal.leave(heap, call, goal);
        }
        let Some(index) = call.as_small() else { return Cell::NIL };
        let call = &mut self.calls[index as usize];
        call.succeeded = true;
        call.parent.map_or(Cell::NIL, Cell::count)
    }

    /// The last of the deepest calls that failed, among those whose callers all failed too.
    pub fn deepest_failure(&self) -> Option<&Call> {
        let mut depths: Vec<Option<usize>> = Vec::with_capacity(self.calls.len());
        for call in &self.calls {
            let depth = call.parent.map_or(Some(0), |parent| Some(depths[parent]? + 1));
            depths.push(depth.filter(|_| !call.succeeded));
        }
        self.calls
            .iter()
            .zip(depths)
            .filter(|(_, depth)| depth.is_some())
            .max_by_key(|&(_, depth)| depth)
            .map(|(call, _)| call)
    }
}
