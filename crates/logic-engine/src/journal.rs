//! The machine's observer, which writes down every call, success, failure and retry.
//!
//! The machine reports only calls and successes. The rest follows from where each report comes from: the calls
//! that were waiting above that place have failed, and those on the way down to it are being tried again.

use logic_base::builtins::Heap;
use logic_base::store::Cell;
use logic_base::term::Term;

/// The work that may go into keeping whole results.
const MOST_COPYING: usize = 16_000_000;

/// How much a journal keeps.
#[derive(Clone, Copy, Default)]
struct Room {
    calls: usize,
    entries: usize,
    /// How many compound parts of a goal are kept for show.
    outline_nodes: usize,
    keeps_results: bool,
}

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
    has_succeeded: bool,
}

#[derive(Default)]
pub struct Journal {
    pub calls: Vec<Call>,
    /// A call that calls nothing has no `Call` entry before its outcome.
    pub entries: Vec<Entry>,
    pub output: String,
    /// The run went on past the last entry.
    pub is_cut_short: bool,
    room: Room,
    innermost: Option<usize>,
    printed: usize,
    has_answer: bool,
    copying: usize,
}

fn index(cell: Cell) -> Option<usize> {
    cell.as_small().and_then(|number| number.try_into().ok())
}

impl Journal {
    /// For a person to step through.
    pub(super) fn for_stepping() -> Self {
        let room = Room { calls: 10_000, entries: 50_000, outline_nodes: 16, keeps_results: true };
        Self { room, ..Self::default() }
    }

    /// For finding the deepest goal that failed.
    pub(super) fn for_failure() -> Self {
        let room = Room { calls: 100_000, entries: 1_000_000, outline_nodes: 24, keeps_results: false };
        Self { room, ..Self::default() }
    }

    /// Notes a call, and returns the cell that names it.
    pub(super) fn enter(&mut self, heap: &mut Heap, parent: Cell, goal: Cell, site: Cell) -> Cell {
        self.is_cut_short |= self.calls.len() == self.room.calls;
        if !self.resume(heap, index(parent)) {
            return Cell::NIL;
        }
        let (call, goal) = (self.calls.len(), heap.export_outline(goal, &mut { self.room.outline_nodes }));
        let (site, entry) = (index(site).map(|site| site as u32), self.entries.len());
        self.calls.push(Call {
            parent: self.innermost,
            site,
            entry,
            goal,
            result: None,
            is_open: true,
            has_succeeded: false,
        });
        self.innermost = Some(call);
        self.note(Port::Call, call, goal);
        Cell::count(call)
    }

    /// Notes a success, and returns the cell that names the caller.
    pub(super) fn leave(&mut self, heap: &mut Heap, call: Cell, goal: Cell) -> Cell {
        let Some(call) = index(call).filter(|&call| self.resume(heap, Some(call))) else { return Cell::NIL };
        self.calls[call].has_succeeded = true;
        if self.room.keeps_results && !self.has_answer {
            let work = heap.work;
            self.calls[call].result = (self.copying < MOST_COPYING).then(|| heap.export(goal).ok()).flatten();
            self.copying += heap.work - work;
        }
        self.close(Port::Exit, call, heap.export_outline(goal, &mut { self.room.outline_nodes }));
        self.innermost.map_or(Cell::NIL, Cell::count)
    }

    pub(super) fn note_answer(&mut self) {
        self.has_answer = true;
        if let Some(&last) = self.entries.last() {
            self.entries.push(Entry { port: Port::Answer, ..last });
        }
    }

    pub(super) fn note_error(&mut self) {
        if let Some(call) = self.innermost {
            self.close(Port::Error, call, self.calls[call].goal);
        }
    }

    /// The search is over, so every call that is still open has failed.
    pub(super) fn note_end(&mut self, heap: &mut Heap) {
        self.resume(heap, None);
    }

    /// The last of the deepest calls that never succeeded, among those whose callers never did either.
    pub(super) fn deepest_failure(&self) -> Option<&Call> {
        let mut depths: Vec<Option<usize>> = Vec::with_capacity(self.calls.len());
        for call in &self.calls {
            let depth = call.parent.map_or(Some(0), |parent| Some(depths[parent]? + 1));
            depths.push(depth.filter(|_| !call.has_succeeded));
        }
        let failed = self.calls.iter().zip(depths).filter(|(_, depth)| depth.is_some());
        failed.max_by_key(|&(_, depth)| depth).map(|(call, _)| call)
    }

    /// Makes `call` the innermost open one. False if there is no more room.
    fn resume(&mut self, heap: &mut Heap, call: Option<usize>) -> bool {
        self.printed = self.output.len() + heap.environment.output.outermost().len();
        self.is_cut_short |= self.entries.len() >= self.room.entries;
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
