//! The tree of calls as rows, at one moment of the run.

use super::tree::Tree;
use crate::game::views::step_number;
use crate::logic::{Journal, Port, Term};

/// The calls that are shown on each side of the one under way.
const NEIGHBOURS: usize = 12;
const MOST_PRINTED_CHARS: usize = 80;
const LONGEST_NUMBER: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallState {
    NotYet,
    Running,
    /// The search has come back to it, for another way to succeed.
    Retrying,
    Succeeded,
    Failed,
    /// It succeeded, and later had no other way to.
    Exhausted,
    Error,
}

#[derive(Clone, Debug)]
pub struct CallRow {
    /// Such as `1a`. Only the end of a long one is kept.
    pub number: String,
    /// With the values that it has at this moment.
    pub goal: String,
    pub state: CallState,
    /// Where it is first seen.
    pub moment: usize,
    /// 1 for a goal of the question.
    pub depth: usize,
    /// What it printed, if it calls nothing.
    pub printed: String,
}

/// Some of the calls that one caller makes.
#[derive(Clone, Debug)]
pub struct CallLevel {
    pub rows: Vec<CallRow>,
    /// The row on the way to the moment's call. The next level belongs to it.
    pub active: Option<usize>,
    /// How many calls are left out before the rows and after them.
    pub hidden: (usize, usize),
}

/// The tree as it stands at one moment.
pub(super) struct Moment<'a> {
    tree: &'a Tree,
    path: &'a [usize],
    /// The number of each call on the path, after an empty one for the question.
    numbers: Vec<String>,
    states: Vec<(CallState, Term)>,
    /// Calls that come after the next answer are no part of the search for it.
    horizon: usize,
}

impl<'a> Moment<'a> {
    pub(super) fn new(tree: &'a Tree, moment: usize, path: &'a [usize]) -> Self {
        let Journal { calls, entries, .. } = tree.replay.journal();
        let mut states: Vec<_> = calls.iter().map(|call| (CallState::NotYet, call.goal)).collect();
        for entry in &entries[..=moment] {
            let state = match (entry.port, states[entry.call].0) {
                (Port::Call, _) => CallState::Running,
                (Port::Redo, _) => CallState::Retrying,
                (Port::Exit | Port::Answer, _) => CallState::Succeeded,
                (Port::Fail, CallState::Retrying) => CallState::Exhausted,
                (Port::Fail, _) => CallState::Failed,
                (Port::Error, _) => CallState::Error,
            };
            states[entry.call] = (state, entry.goal);
        }
        let horizon =
            (moment..entries.len()).find(|&at| entries[at].port == Port::Answer).unwrap_or(entries.len());
        let mut view = Moment { tree, path, numbers: vec![String::new()], states, horizon };
        for (depth, &call) in path.iter().enumerate() {
            view.numbers.push(view.number(depth, call));
        }
        view
    }

    fn siblings(&self, depth: usize) -> &[usize] {
        let caller = depth.checked_sub(1).map_or(self.states.len(), |above| self.path[above]);
        let (calls, children) = (&self.tree.replay.journal().calls, &self.tree.children[caller]);
        &children[..children.partition_point(|&child| calls[child].entry <= self.horizon)]
    }

    fn number(&self, depth: usize, call: usize) -> String {
        let place = self.siblings(depth).partition_point(|&sibling| sibling < call);
        let number = step_number(self.numbers[depth].trim_start_matches('…'), depth, place);
        match number.len().saturating_sub(LONGEST_NUMBER) {
            0 => number,
            extra => format!("…{}", &number[extra..]),
        }
    }

    pub(super) fn level(&self, depth: usize) -> CallLevel {
        let siblings = self.siblings(depth);
        let active = self.path.get(depth).map(|&call| siblings.partition_point(|&sibling| sibling < call));
        let first = active.unwrap_or(0).saturating_sub(NEIGHBOURS);
        let end = siblings.len().min(first + 2 * NEIGHBOURS + 1);
        CallLevel {
            rows: siblings[first..end].iter().map(|&call| self.row(depth, call)).collect(),
            active: active.map(|active| active - first),
            hidden: (first, siblings.len() - end),
        }
    }

    pub(super) fn row(&self, depth: usize, call: usize) -> CallRow {
        let (journal, (state, goal)) = (self.tree.replay.journal(), self.states[call]);
        let moment = journal.calls[call].entry;
        let printed = journal.output.get(self.tree.printed_before(call)..journal.entries[moment].printed);
        let printed = printed.filter(|_| state != CallState::NotYet).unwrap_or_default();
        CallRow {
            number: self.number(depth, call),
            goal: self.tree.replay.text(goal),
            state,
            moment,
            depth: depth + 1,
            printed: printed.trim().chars().take(MOST_PRINTED_CHARS).collect(),
        }
    }
}
