//! A compiled program: instructions, predicates, and the tables that lead back to the source.

use logic_base::program::Contents;
use logic_base::store::Cell;
use logic_base::syntax::Spelling;
use logic_base::term::{Functor, Symbol, Term};
use rustc_hash::FxHashMap;

use super::instruction::{Address, Instruction, Link, PredicateId, Reg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Owner {
    /// The program's, with clauses that cannot change.
    Static,
    Dynamic,
    /// A name that the program uses and does not define. The library may stand behind it.
    Borrowed,
    Library,
    /// Made by the compiler.
    Helper,
}

pub(super) struct Predicate {
    pub entry: Address,
    pub functor: Functor,
    pub owner: Owner,
    /// Its entry is one instruction that runs a Rust function, which a caller can hold in place of a call.
    pub is_native: bool,
}

/// Where a `Switch` goes for anything but a list.
pub(super) struct SwitchTable {
    pub unbound: Address,
    /// Sorted by atom, integer or functor.
    pub cases: Vec<(Cell, Address)>,
    pub otherwise: Address,
}

/// A statement of the program.
#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    Clause(usize),
    Question(usize),
    Directive(usize),
}

impl Source {
    pub fn spelling(self, program: &Contents) -> &Spelling {
        match self {
            Self::Clause(index) => &program.clauses[index].spelling,
            Self::Question(index) => &program.questions()[index].spelling,
            Self::Directive(index) => &program.directives[index].spelling,
        }
    }
}

/// A goal of the program.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub source: Source,
    pub goal: Term,
}

/// The goal behind an instruction that can throw, and the source variables in its operands.
pub(super) struct Blame {
    pub site: u32,
    pub variables: Vec<(Reg, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TemplateKind {
    Clause(usize),
    /// A question, a branch of a choice, or a conjunction that was called.
    Control,
    /// A clause of the library. Only the goals that it calls for the program appear in a proof.
    Library,
}

/// How to read a recorded `$node(Template, Variables…, Derivations…)`.
pub(super) struct Template {
    pub kind: TemplateKind,
    pub variables: usize,
    /// Each goal over the variables, and whether the node has a derivation for it.
    pub goals: Vec<(Term, bool)>,
}

/// The instructions that every program starts with.
pub(super) const FAIL: Address = 0;
pub(super) const EXHAUSTED: Address = 1;
pub(super) const SOLUTION: Address = 3;
pub(super) const RESOLVE: Address = 4;
const PROCEED: Address = 5;

/// It succeeds at once. The machine pauses only at calls, so a long run of returns calls it now and then.
pub(super) const RETURNING: PredicateId = PredicateId(0);

pub(super) struct Code {
    pub instructions: Vec<Instruction>,
    pub operands: Vec<Reg>,
    pub switches: Vec<SwitchTable>,
    pub predicates: Vec<Predicate>,
    /// The two are apart so that a program's own `append/3` does not change the library.
    pub program_names: FxHashMap<Functor, PredicateId>,
    pub library_names: FxHashMap<Functor, PredicateId>,
    /// The compiled control constructs of goals that were called, by their functors as they are written.
    pub shapes: FxHashMap<Vec<Cell>, PredicateId>,
    pub sites: Vec<Site>,
    pub blames: FxHashMap<Address, Blame>,
    pub templates: Vec<Template>,
}

impl Code {
    pub fn new() -> Self {
        // The collector reads the live slots of a frame from the call before its return address.
        let outermost_call = Instruction::Call { predicate: RETURNING, link: Link::default(), live: 0 };
        let (operands, switches, program_names, library_names, shapes, sites, blames, templates) =
            Default::default();
        let predicates = vec![Predicate {
            entry: PROCEED,
            functor: (Symbol::TRUE, 0),
            owner: Owner::Helper,
            is_native: false,
        }];
        let instructions = vec![
            Instruction::Fail,
            Instruction::Exhausted,
            outermost_call,
            Instruction::Solution,
            Instruction::Resolve,
            Instruction::Proceed,
        ];
        Self {
            instructions,
            operands,
            switches,
            predicates,
            program_names,
            library_names,
            shapes,
            sites,
            blames,
            templates,
        }
    }

    pub fn here(&self) -> Address {
        self.instructions.len() as Address
    }

    pub fn emit(&mut self, instruction: Instruction) -> Address {
        self.instructions.push(instruction);
        self.here() - 1
    }

    /// Fills in the links of the calls from `start` on, whose predicates must all be defined.
    pub fn link(&mut self, start: Address) {
        for at in start as usize..self.instructions.len() {
            let mut call = self.instructions[at];
            if let Instruction::Call { predicate, link, .. }
            | Instruction::Execute { predicate, link }
            | Instruction::LastCall { predicate, link } = &mut call
                && let &Predicate { entry, owner: Owner::Static | Owner::Library | Owner::Helper, .. } =
                    self.predicate(*predicate)
            {
                let onward = match self.instructions[entry as usize] {
                    Instruction::Switch { reg: 0, list, .. } => list,
                    Instruction::Try { clause } => clause | Link::TRIES,
                    _ => 0,
                };
                *link = Link { entry, onward };
                self.instructions[at] = call;
            }
        }
    }

    /// A predicate that fails until it is given an entry.
    pub fn add_predicate(&mut self, functor: Functor, owner: Owner) -> PredicateId {
        self.predicates.push(Predicate { entry: FAIL, functor, owner, is_native: false });
        PredicateId(self.predicates.len() as u32 - 1)
    }

    #[inline(always)]
    pub fn predicate(&self, id: PredicateId) -> &Predicate {
        &self.predicates[id.0 as usize]
    }

    pub fn predicate_mut(&mut self, id: PredicateId) -> &mut Predicate {
        &mut self.predicates[id.0 as usize]
    }

    /// Stores a builtin's registers, and returns where they start.
    pub fn add_operands(&mut self, registers: impl IntoIterator<Item = Reg>) -> u32 {
        let start = self.operands.len() as u32;
        self.operands.extend(registers);
        start
    }
}
