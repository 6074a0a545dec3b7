//! The calls that a program really makes, one moment at a time, and the moves that they lead to.

mod moment;
mod tree;

use std::ops::Range;

use moment::Moment;
pub use moment::{CallLevel, CallRow, CallState};
use tree::Tree;

use super::derivation::Derivation;
use super::shares::Shares;
use crate::logic::{Diagnostic, Journal, Options, Place, Port, Replay};
use crate::referee::{Listing, Terms};
use crate::runs::Request;

const MEMORY: usize = 256 << 20;
/// The levels of the tree that are shown above the moment's call.
const LEVELS: usize = 6;
/// The calls that are shown at each end of a deep stack.
const STACK_ENDS: usize = 6;

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub moment: usize,
    /// The moment's call and those that wait for it, outermost first. A deep stack loses its middle.
    pub stack: Vec<CallRow>,
    pub levels: Vec<CallLevel>,
    pub is_answer: bool,
    /// Where the moment's goal is written.
    pub place: Option<Place>,
    /// How many moves lie behind this moment, if that is known.
    pub made: Option<usize>,
    /// The moves of the innermost call on the stack that is known to make any.
    pub moves: Option<Range<usize>>,
}

pub struct Calls {
    tree: Tree,
    link: Link,
}

/// How moments are tied to moves.
enum Link {
    None,
    Listed(Shares),
    /// How many bytes had been printed when each move was complete.
    Printed(Vec<usize>),
}

impl Calls {
    pub fn new(request: &Request) -> Result<Calls, Diagnostic> {
        let replay = Replay::new(&request.read()?, Options { memory: MEMORY, ..Options::default() })?;
        Ok(Calls { tree: Tree { replay, children: Vec::new(), first_answer: None }, link: Link::None })
    }

    /// Does a little work. False once the calls are ready to look at.
    pub fn advance(&mut self) -> bool {
        let tree = &mut self.tree;
        if tree.children.is_empty() && !tree.replay.advance() {
            let Journal { calls, entries, .. } = tree.replay.journal();
            tree.children = vec![Vec::new(); calls.len() + 1];
            for (index, call) in calls.iter().enumerate() {
                tree.children[call.parent.unwrap_or(calls.len())].push(index);
            }
            tree.first_answer = entries.iter().position(|entry| entry.port == Port::Answer);
        }
        tree.children.is_empty()
    }

    /// Ties the calls to the `count` moves that the run listed or printed. False if they cannot be.
    pub fn link(&mut self, count: usize, is_printed: bool) -> bool {
        let (tree, journal) = (&self.tree, self.journal());
        let link = if is_printed {
            let printed = tree.first_answer.map_or(journal.output.len(), |at| journal.entries[at].printed);
            let may_go_on = journal.is_cut_short && tree.first_answer.is_none();
            let ends = printed_move_ends(journal.output.get(..printed).unwrap_or_default(), may_go_on);
            ends.filter(|ends| ends.len() == count || may_go_on).map(Link::Printed)
        } else {
            Shares::of_listed(tree, &tree.children(self.call_count()), count).map(Link::Listed)
        };
        self.link = link.unwrap_or(Link::None);
        !matches!(self.link, Link::None)
    }

    pub fn call_count(&self) -> usize {
        self.journal().calls.len()
    }

    pub fn moment_count(&self) -> usize {
        self.journal().entries.len()
    }

    /// Whether the run went on past the last moment.
    pub fn is_cut_short(&self) -> bool {
        self.journal().is_cut_short
    }

    /// The error that ended the run.
    pub fn error(&self) -> Option<&Diagnostic> {
        self.tree.replay.error.as_ref()
    }

    /// The moment that says most: where the run broke off, else its first answer, else its deepest failure.
    pub fn telling_moment(&self) -> usize {
        let Journal { calls, entries, .. } = self.journal();
        let mut depths = vec![0; calls.len()];
        for (index, call) in calls.iter().enumerate() {
            depths[index] = call.parent.map_or(0, |parent| depths[parent] + 1);
        }
        let failures = (0..entries.len()).rev().filter(|&moment| entries[moment].port == Port::Fail);
        let found = self.tree.first_answer.or(failures.max_by_key(|&moment| depths[entries[moment].call]));
        let is_whole = !self.is_cut_short() && self.error().is_none();
        found.filter(|_| is_whole).unwrap_or(entries.len().saturating_sub(1))
    }

    /// The call that makes a move, counted from 0, as it makes it.
    pub fn at_move(&mut self, index: usize) -> Option<Snapshot> {
        let (moment, call) = match &mut self.link {
            Link::None => return None,
            Link::Printed(ends) => {
                let end = *ends.get(index)?;
                let moment = self.moment_of_output(end)?;
                (moment, self.journal().entries[moment].call)
            }
            // A list is built out of order, so a move's turn is when the moves before it have been worked out.
            Link::Listed(shares) => {
                let (path, call) = shares.maker(&self.tree, index)?;
                let Journal { calls, entries, .. } = self.tree.replay.journal();
                let exit = |call| {
                    let entries = &entries[..self.tree.first_answer?];
                    entries.iter().rposition(|entry| (entry.port, entry.call) == (Port::Exit, call))
                };
                let moment = match shares.goal_before(&self.tree, index) {
                    Some(earlier) => exit(earlier)?,
                    None if shares.moves_at(&self.tree, &path)?.end == index + 1 => exit(call)?,
                    None => calls[call].entry,
                };
                (moment, call)
            }
        };
        Some(Snapshot { made: Some(index + 1), ..self.snapshot(moment, call) })
    }

    /// The call that printed a byte of the output, counted from 0.
    pub fn at_output(&mut self, byte: usize) -> Option<Snapshot> {
        self.at_moment(self.moment_of_output(byte.saturating_add(1))?)
    }

    pub fn at_moment(&mut self, moment: usize) -> Option<Snapshot> {
        let call = self.journal().entries.get(moment)?.call;
        Some(self.snapshot(moment, call))
    }

    fn moment_of_output(&self, bytes: usize) -> Option<usize> {
        self.journal().entries.iter().position(|entry| entry.printed >= bytes)
    }

    fn snapshot(&mut self, moment: usize, call: usize) -> Snapshot {
        let entry = self.journal().entries[moment];
        let mut path: Vec<usize> =
            std::iter::successors(Some(call), |&call| self.journal().calls[call].parent).collect();
        path.reverse();
        let (made, moves) = self.moves_at(moment, &path);
        let view = Moment::new(&self.tree, moment, &path);
        let is_shown = |&depth: &usize| depth < STACK_ENDS || depth + STACK_ENDS >= path.len();
        let levels = (path.len().saturating_sub(LEVELS)..=path.len()).map(|depth| view.level(depth));
        Snapshot {
            moment,
            stack: (0..path.len()).filter(is_shown).map(|depth| view.row(depth, path[depth])).collect(),
            levels: levels.filter(|level| !level.rows.is_empty()).collect(),
            is_answer: entry.port == Port::Answer,
            place: self.tree.replay.place(call),
            made,
            moves,
        }
    }

    fn moves_at(&mut self, moment: usize, path: &[usize]) -> (Option<usize>, Option<Range<usize>>) {
        let (tree, journal) = (&self.tree, self.tree.replay.journal());
        let entry = journal.entries[moment];
        match &mut self.link {
            Link::None => (None, None),
            Link::Printed(ends) => {
                let made = |printed| ends.partition_point(|&end| end <= printed);
                let printed_by = |&call: &usize| {
                    let is_outcome = |port| matches!(port, Port::Exit | Port::Fail);
                    let last =
                        journal.entries[moment..].iter().find(|it| it.call == call && is_outcome(it.port))?;
                    Some(made(tree.printed_before(call))..made(last.printed))
                        .filter(|moves| !moves.is_empty())
                };
                (Some(made(entry.printed)), path.iter().rev().take(LEVELS).find_map(printed_by))
            }
            Link::Listed(shares) => {
                let callers = std::iter::once(journal.calls.len()).chain(path.iter().copied());
                let place = |(caller, call)| tree.children(caller).iter().position(|kept| kept == call);
                let places: Vec<usize> = callers.zip(path).map_while(place).collect();
                let held = |depth| Some((depth, shares.moves_at(tree, &places[..depth])?));
                let Some((depth, moves)) = (1..=places.len()).rev().find_map(held) else {
                    return (None, None);
                };
                let made = if entry.port == Port::Call { moves.start } else { moves.end };
                ((depth == path.len()).then_some(made), Some(moves))
            }
        }
    }

    fn journal(&self) -> &Journal {
        self.tree.replay.journal()
    }
}

/// Where each move's line ends in the output, as the referee reads it. `None` if moves share a line.
fn printed_move_ends(output: &str, may_go_on: bool) -> Option<Vec<usize>> {
    let whole_lines = if may_go_on { &output[..output.rfind('\n')?] } else { output };
    let line_ends = whole_lines.split_inclusive('\n').scan(0, |start, line| {
        *start += line.len();
        Some(*start - line.len() + line.trim_end().len())
    });
    let line_ends: Vec<usize> = line_ends.collect();
    let listing = Listing::read(whole_lines, &Terms::default()).ok()?;
    let ends = listing.lines().map(|line| line_ends.get(line.checked_sub(1)?).copied());
    ends.collect::<Option<Vec<usize>>>().filter(|ends| ends.is_sorted_by(|one, next| one < next))
}
