//! A short run that writes down every call, success, failure and retry, for a person to step through.
//!
//! The machine reports only calls and successes. The rest follows from where each report comes from: the calls
//! that were waiting above that place have failed, and those on the way down to it are being tried again.

use super::compile::Mode;
use super::explain;
use super::run::{Ending, Options};
use super::search::{Progress, Search};
use logic_base::builtins::{Cell, Heap};
use logic_base::diagnostic::{Diagnostic, Place};
use logic_base::program::Program;
use logic_base::term::{Term, Terms};

const MOST_CALLS: usize = 10_000;
const MOST_ENTRIES: usize = 50_000;
/// About two seconds of work, for a run that is busy in the library and makes few calls of its own.
const MOST_SLICES: usize = 2_000;
const MOST_PRINTED_BYTES: usize = 1 << 20;
/// The work that may go into keeping whole results.
const MOST_COPYING: usize = 16_000_000;
/// How many compound parts of a goal are kept for show.
const OUTLINE_NODES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    Call,
    Exit,
    Fail,
    /// The search has come back to a call that succeeded, for another way.
    Redo,
    /// The question has an answer.
    Answer,
    /// The run ended in an error here.
    Error,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub port: Port,
    pub call: usize,
    /// An outline of the goal: as it was called, or after an exit, as it came out.
    pub goal: Term,
    /// How many bytes had been printed.
    pub printed: usize,
}

pub struct Call {
    pub parent: Option<usize>,
    /// The goal of the program that made it.
    pub site: Option<u32>,
    /// The index of its first entry.
    pub entry: usize,
    pub goal: Term,
    /// The whole goal as it last succeeded on the way to the first answer.
    pub result: Option<Term>,
    is_open: bool,
}

#[derive(Default)]
pub struct Journal {
    pub calls: Vec<Call>,
    /// A call that calls nothing has no `Call` entry before its outcome.
    pub entries: Vec<Entry>,
    pub output: String,
    /// The run went on past the last entry.
    pub is_cut_short: bool,
    innermost: Option<usize>,
    printed: usize,
    has_answer: bool,
    copying: usize,
}

fn index(cell: Cell) -> Option<usize> {
    cell.as_small().and_then(|number| number.try_into().ok())
}

impl Journal {
    /// Notes a call, and returns the cell that names it.
    pub(super) fn enter(&mut self, heap: &mut Heap, parent: Cell, goal: Cell, site: Cell) -> Cell {
        self.is_cut_short |= self.calls.len() == MOST_CALLS;
        if !self.resume(heap, index(parent)) {
            return Cell::NIL;
        }
        let (call, goal) = (self.calls.len(), heap.export_outline(goal, &mut { OUTLINE_NODES }));
        let (site, entry) = (index(site).map(|site| site as u32), self.entries.len());
        self.calls.push(Call { parent: self.innermost, site, entry, goal, result: None, is_open: true });
        self.innermost = Some(call);
        self.note(Port::Call, call, goal);
        Cell::count(call)
    }

    /// Notes a success, and returns the cell that names the caller.
    pub(super) fn leave(&mut self, heap: &mut Heap, call: Cell, goal: Cell) -> Cell {
        let Some(call) = index(call).filter(|&call| self.resume(heap, Some(call))) else { return Cell::NIL };
        if !self.has_answer {
            let work = heap.work;
            self.calls[call].result = (self.copying < MOST_COPYING).then(|| heap.export(goal).ok()).flatten();
            self.copying += heap.work - work;
        }
        self.close(Port::Exit, call, heap.export_outline(goal, &mut { OUTLINE_NODES }));
        self.innermost.map_or(Cell::NIL, Cell::count)
    }

    /// Makes `call` the innermost open one. False if there is no more room.
    fn resume(&mut self, heap: &Heap, call: Option<usize>) -> bool {
        let waiting = heap.output.outer.first().map_or(&heap.output.text, |(outermost, _)| outermost);
        self.printed = self.output.len() + waiting.len();
        self.is_cut_short |= self.entries.len() >= MOST_ENTRIES;
        if self.is_cut_short {
            return false;
        }
        let (mut retried, mut open) = (Vec::new(), call);
        while let Some(closed) = open.filter(|&call| !self.calls[call].is_open) {
            retried.push(closed);
            open = self.calls[closed].parent;
        }
        while let Some(failed) = self.innermost.filter(|_| self.innermost != open) {
            self.close(Port::Fail, failed, self.calls[failed].goal);
        }
        for &again in retried.iter().rev() {
            self.calls[again].is_open = true;
            self.note(Port::Redo, again, self.calls[again].goal);
        }
        self.innermost = call;
        true
    }

    fn close(&mut self, port: Port, call: usize, goal: Term) {
        self.entries.pop_if(|last| (last.port, last.call) == (Port::Call, call));
        self.note(port, call, goal);
        self.calls[call].is_open = false;
        self.innermost = self.calls[call].parent;
    }

    fn note(&mut self, port: Port, call: usize, goal: Term) {
        self.entries.push(Entry { port, call, goal, printed: self.printed });
    }
}

/// The run that fills a [`Journal`].
pub struct Replay {
    search: Search,
    slices: usize,
    /// The error that ended the run.
    pub error: Option<Diagnostic>,
}

impl Replay {
    pub fn new(program: &Program, options: Options) -> Result<Replay, Diagnostic> {
        let mut search = Search::new(program, Mode::Trace, options)?;
        search.machine.trace.journal = Some(Box::default());
        Ok(Replay { search, slices: 0, error: None })
    }

    /// Does a slice of work. False once the journal is complete or full.
    pub fn advance(&mut self) -> bool {
        let progress = self.search.advance();
        let machine = &mut self.search.machine;
        let (heap, Some(journal)) = (&mut machine.heap, &mut machine.trace.journal) else { return false };
        journal.output += &std::mem::take(
            heap.output.outer.first_mut().map_or(&mut heap.output.text, |(outermost, _)| outermost),
        );
        match progress {
            _ if journal.is_cut_short => {}
            Progress::Solved(_) => {
                (journal.has_answer, heap.output.column) = (true, 0);
                journal
                    .entries
                    .extend(journal.entries.last().map(|&last| Entry { port: Port::Answer, ..last }));
            }
            Progress::Fault(fault) if fault.limit.is_some() => journal.is_cut_short = true,
            Progress::Fault(fault) => {
                if let Some(call) = journal.innermost {
                    journal.close(Port::Error, call, journal.calls[call].goal);
                }
                self.error = Some(fault.diagnostic);
                return false;
            }
            Progress::Ended(ending) => {
                if ending == Ending::Complete {
                    journal.resume(heap, None);
                }
                return false;
            }
            _ => self.slices += 1,
        }
        journal.is_cut_short |= self.slices > MOST_SLICES || journal.output.len() > MOST_PRINTED_BYTES;
        !journal.is_cut_short
    }

    pub fn journal(&self) -> &Journal {
        self.search.machine.trace.journal.as_deref().expect("a replay keeps its journal")
    }

    pub fn terms(&self) -> &Terms {
        &self.search.machine.heap.terms
    }

    /// A goal of the journal, in the program's notation.
    pub fn text(&self, goal: Term) -> String {
        explain::outline(self.search.machine.program.contents(), self.terms(), goal)
    }

    /// Where the goal that made a call is written.
    pub fn place(&self, call: usize) -> Option<Place> {
        explain::place_of(&self.search.machine, self.journal().calls[call].site)
    }

    /// Whether backtracking must have undone one call before a later one of the same caller: the later one comes
    /// from another clause, or from no later a goal.
    pub fn undoes(&self, later: usize, earlier: usize) -> bool {
        let (machine, calls) = (&self.search.machine, &self.journal().calls);
        let statement =
            |site: u32| machine.code.sites[site as usize].source.spelling(machine.program.contents());
        calls[later].site.zip(calls[earlier].site).is_some_and(|(later, earlier)| {
            later <= earlier || !std::ptr::eq(statement(later), statement(earlier))
        })
    }

    pub fn is_own(&self, goal: Term) -> bool {
        self.terms()
            .functor(goal)
            .is_some_and(|functor| self.search.machine.program.contents().defines(functor))
    }
}
