//! Remembers which terms on the heap are ground, so that a long list is looked through once and not at each step.

use logic_base::builtins::Heap;
use logic_base::store::{Cell, ExportMemo};
use logic_base::term::Term;
use rustc_hash::FxHashSet;

/// Looking through this many again costs less than remembering them.
const FEW_COMPOUNDS: usize = 32;

/// It must be shown only bindings that will never be undone.
#[derive(Default)]
pub(super) struct GroundTerms {
    /// For each address, one more than the index of the ground term there, or 0.
    slots: Vec<u32>,
    /// The slots that the export in hand has filled.
    fresh: Vec<usize>,
}

impl ExportMemo for GroundTerms {
    fn slot(&mut self, address: usize) -> &mut u32 {
        if self.slots[address] == 0 {
            self.fresh.push(address);
        }
        &mut self.slots[address]
    }
}

impl GroundTerms {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    /// The term as it stands, or nothing if it is cyclic.
    pub fn export(&mut self, heap: &mut Heap, cell: Cell) -> Option<Term> {
        self.slots.resize(self.slots.len().max(heap.cells.len()), 0);
        let exported = heap.export_with(cell, self).ok();
        heap.work += self.fresh.len();
        for address in self.fresh.drain(..) {
            let slot = self.slots[address] as usize;
            let is_ground =
                exported.is_some() && slot > 0 && heap.terms.is_ground(Term::from_index(slot - 1));
            if !is_ground {
                self.slots[address] = 0;
            }
        }
        exported
    }

    /// The ground parts that it goes through are remembered, whatever the rest is.
    pub fn is_ground(&mut self, heap: &mut Heap, goal: Cell) -> bool {
        let args = heap.args(goal);
        if goal.is_var() || args.iter().any(|arg| arg.is_var()) {
            return false;
        }
        for arg in args {
            let (has_variable, compounds_seen) = self.look_for_variable(heap, arg);
            let is_worth_remembering = !has_variable || compounds_seen > FEW_COMPOUNDS;
            let is_cyclic = is_worth_remembering && self.export(heap, arg).is_none();
            if has_variable || is_cyclic {
                return false;
            }
        }
        true
    }

    /// Whether there is one, and how many compounds were opened to tell.
    fn look_for_variable(&self, heap: &mut Heap, cell: Cell) -> (bool, usize) {
        let mut pending = vec![cell];
        let mut seen = FxHashSet::default();
        while let Some(cell) = pending.pop() {
            if cell.is_var() {
                return (true, seen.len());
            }
            if !cell.is_compound() || self.slots.get(cell.address()).is_some_and(|&slot| slot != 0) {
                continue;
            }
            if seen.insert(cell) {
                pending.extend(heap.arg_addresses(cell).rev().map(|address| heap.at(address)));
                heap.work += 1;
            }
        }
        (false, seen.len())
    }
}
