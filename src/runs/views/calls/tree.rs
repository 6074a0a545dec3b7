//! A run's journal, arranged by who called whom.

use crate::logic::{Replay, Term, Terms};
use crate::runs::views::derivation::{Derivation, Kind};

pub(super) struct Tree {
    pub replay: Replay,
    /// The calls that each call makes, and last, those of the questions.
    pub children: Vec<Vec<usize>>,
    pub first_answer: Option<usize>,
}

impl Tree {
    pub fn printed_before(&self, call: usize) -> usize {
        let journal = self.replay.journal();
        journal.calls[call].entry.checked_sub(1).map_or(0, |before| journal.entries[before].printed)
    }
}

/// The calls that the first answer rests on.
impl Derivation for Tree {
    fn terms(&self) -> &Terms {
        self.replay.terms()
    }

    fn goal(&self, node: usize) -> Term {
        let call = &self.replay.journal().calls[node];
        call.result.unwrap_or(call.goal)
    }

    fn kind(&self, node: usize) -> Kind {
        let goal = self.goal(node);
        // These run the clauses of their argument themselves, so no call of it is noted.
        let stands_in = self.terms().call(goal).is_some_and(|(name, _)| matches!(name, "phrase" | "call"));
        if stands_in || self.replay.is_own(goal) { Kind::Own } else { Kind::Control }
    }

    fn children(&self, node: usize) -> Vec<usize> {
        let (calls, mut kept) = (&self.replay.journal().calls, Vec::<usize>::new());
        for &child in self.children[node].iter().filter(|&&child| calls[child].result.is_some()) {
            while kept.pop_if(|earlier| self.replay.undoes(child, *earlier)).is_some() {}
            kept.push(child);
        }
        kept
    }
}
