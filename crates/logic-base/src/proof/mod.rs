//! Proofs as data: claims, cited clauses and steps, over shared terms. Nothing here says that one holds.

mod build;
mod header;
mod read;
mod sentence;
mod write;

pub use build::Builder;
pub use header::Header;
pub use read::ProofReader;
pub use sentence::Sentence;
pub use write::Layout;
pub use write::printed_comment;

use super::program::Program;
use super::term::{Term, Terms};

/// What justifies a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    /// The program's clause with this number, counted from 1.
    Clause(u32),
    /// A calculation.
    Builtin,
    /// The goals that a control construct called.
    Control,
    /// On trust: a goal had no solution.
    Absent,
    /// On trust: these were all of a goal's solutions.
    Collected,
    /// A saved proof says something else.
    Unknown,
}

const WORDS: [(By, &str); 4] = [
    (By::Builtin, "builtin"),
    (By::Control, "control"),
    (By::Absent, "absent"),
    (By::Collected, "collected"),
];

/// A step's variables are its own, and are numbered as they are first written, starting with the goal.
#[derive(Clone, Copy)]
pub struct Step {
    pub goal: Term,
    pub by: By,
    /// Where its bindings, each a name and then a value, start in the proof's parts. Its uses follow them.
    first_part: u32,
    binding_count: u32,
    use_count: u32,
}

/// A clause as the proof gives it. In Prolog that is `Head :- Body`, with `var('X')` for each variable.
#[derive(Clone, Copy)]
pub struct Citation {
    pub number: u32,
    pub statement: Term,
}

pub struct Proof {
    pub program: Program,
    /// Grown from the program's own.
    pub terms: Terms,
    pub claims: Vec<Term>,
    pub citations: Vec<Citation>,
    pub steps: Vec<Step>,
    parts: Vec<Term>,
}

impl Proof {
    /// A proof of nothing.
    pub fn empty(program: &Program) -> Self {
        let (claims, citations, steps, parts) = Default::default();
        Self {
            program: program.clone(),
            terms: program.contents().terms.clone(),
            claims,
            citations,
            steps,
            parts,
        }
    }

    /// What it takes, apart from its terms.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.steps[..]) + size_of_val(&self.parts[..]) + size_of_val(&self.claims[..])
    }

    /// Each is the name of a variable of the clause, as an atom, and its value.
    pub fn bindings(&self, step: &Step) -> impl Iterator<Item = (Term, Term)> + '_ {
        self.parts[step.first_part as usize..][..2 * step.binding_count as usize]
            .chunks(2)
            .map(|pair| (pair[0], pair[1]))
    }

    pub fn uses(&self, step: &Step) -> &[Term] {
        step.uses(&self.parts)
    }
}

impl Step {
    fn uses<'a>(&self, parts: &'a [Term]) -> &'a [Term] {
        &parts[(self.first_part + 2 * self.binding_count) as usize..][..self.use_count as usize]
    }

    pub fn has_bindings(&self) -> bool {
        self.binding_count > 0
    }
}

/// Finds the step for a goal whose variables are numbered from 0 as they are written.
#[derive(Default)]
pub struct StepIndex(Vec<u32>);

impl StepIndex {
    #[inline]
    pub fn get(&self, goal: Term) -> Option<usize> {
        self.0.get(goal.index())?.checked_sub(1).map(|step| step as usize)
    }

    /// Returns false, and changes nothing, if the goal has a step already.
    pub fn insert(&mut self, goal: Term, step: usize) -> bool {
        if self.0.len() <= goal.index() {
            self.0.resize(goal.index() + 1024, 0);
        }
        let is_new = self.0[goal.index()] == 0;
        if is_new {
            self.0[goal.index()] = step as u32 + 1;
        }
        is_new
    }
}
