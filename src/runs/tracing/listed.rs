//! Ties a trace to the moves that its first answer lists.

use rustc_hash::FxHashMap;

use crate::game::trace::{Event, Making, Trace};
use crate::logic::{Replay, Term, Terms};
use crate::runs::derivation::{Derivation, Kind};
use crate::runs::shares::{Holding, Shares};

/// The trace is left alone unless the calls show where the list comes from.
pub(super) fn tie_listed_moves(trace: &mut Trace, replay: &Replay, count: usize, fingerprint: u32) {
    let Some(first_answer) = trace.first_answer() else { return };
    let tree = Tree::of(replay);
    let roots = tree.children(trace.calls.len());
    let Some(shares) = Shares::of_listed(&tree, &roots, count, fingerprint) else { return };
    let holdings = shares.holdings(&tree);
    if holdings.is_empty() {
        return;
    }

    let mut last_returns = vec![None; trace.calls.len()];
    for (index, moment) in trace.moments[..first_answer].iter().enumerate() {
        if moment.event == Event::Return {
            last_returns[moment.call] = Some(index);
        }
    }
    trace.moves = vec![None; count];
    for holding in &holdings {
        trace.calls[holding.node].moves = Some(holding.moves.clone());
        note_makings(trace, holding, &last_returns);
    }
    trace.pass_moves_to_callers();
    for moment in &mut trace.moments {
        let moves = trace.calls[moment.call].moves.as_ref();
        moment.made = moves.map(|moves| if moment.event == Event::Call { moves.start } else { moves.end });
    }
}

/// The moves that a call holds and none of its parts does are its own. A list is built out of order, so such
/// a move's turn comes when the moves before it have been worked out.
fn note_makings(trace: &mut Trace, holding: &Holding, last_returns: &[Option<usize>]) {
    let call = holding.node;
    let part_ends: FxHashMap<usize, usize> =
        holding.parts.iter().map(|(_, moves)| (moves.start, moves.end)).collect();
    let part_before: FxHashMap<usize, usize> =
        holding.parts.iter().map(|(part, moves)| (moves.end, *part)).collect();
    let mut index = holding.moves.start;
    while index < holding.moves.end {
        if let Some(&end) = part_ends.get(&index) {
            index = end;
            continue;
        }
        let moment = match part_before.get(&index) {
            Some(&part) => last_returns[part],
            None if index + 1 == holding.moves.end => last_returns[call],
            None => Some(trace.calls[call].first_moment),
        };
        trace.moves[index] = moment.map(|moment| Making { call, moment });
        index += 1;
    }
}

/// The calls that the first answer rests on.
struct Tree<'a> {
    replay: &'a Replay,
    /// The calls that succeeded under each call, and last, those of the questions.
    successes: Vec<Vec<usize>>,
}

impl Tree<'_> {
    fn of(replay: &Replay) -> Tree<'_> {
        let calls = &replay.journal().calls;
        let mut successes = vec![Vec::new(); calls.len() + 1];
        for (index, call) in calls.iter().enumerate().filter(|(_, call)| call.result.is_some()) {
            successes[call.parent.unwrap_or(calls.len())].push(index);
        }
        Tree { replay, successes }
    }
}

impl Derivation for Tree<'_> {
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
        let mut kept: Vec<usize> = Vec::new();
        for &child in &self.successes[node] {
            while kept.last().is_some_and(|&earlier| self.replay.undoes(child, earlier)) {
                kept.pop();
            }
            kept.push(child);
        }
        kept
    }
}
