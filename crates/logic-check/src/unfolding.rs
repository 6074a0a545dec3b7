//! Reads a control by its library clauses, down to the goals of the program that it calls. C5 does so with a
//! step's final values, and the replay with those that the step met.

use logic_base::builtins::{Argument, Control, Meaning};
use logic_base::goal::Form;
use logic_base::notation::Notation;
use logic_base::program::Contents;
use logic_base::store::Cell;
use logic_base::term::Symbol;

use super::interpreter::goals::{Fork, called, fork, form_of};
use super::interpreter::{DefinitionId, Interpreter, Primitive, Scope, Target};
use super::pace::OutOfMemory;

/// The way through a `catch` in which its goal threw.
pub(super) const RECOVERY: usize = 1;

/// Something that must hold for a control to hold.
pub(super) enum Part {
    /// A goal of the program, or a conjunction of them. Each has a use.
    Goals(Cell),
    /// The same, called by `call/N`, so that its cuts are its own.
    Called(Cell),
    /// The same, of which only the first solution is kept.
    First(Cell),
    /// A goal of the library that calls none of the program's.
    Calculation(Cell),
    /// A goal of the library that holds by one of its clauses: see [`Unfolding::take_clause`].
    Defined(Cell, DefinitionId),
    /// An if-then-else of the library: see [`Unfolding::take_branch`].
    Test(Test),
    /// A call of something that is no goal.
    Error,
}

pub(super) struct Test {
    pub condition: Cell,
    /// The condition is a goal of the program, and not a calculation.
    pub is_called: bool,
    then: Cell,
    otherwise: Option<Cell>,
}

enum Pending {
    Part(Part),
    /// What it calls is known only once the parts before it have bound their variables.
    Library(Cell),
}

/// The parts that are still to come, with the next one last.
#[derive(Default)]
pub(super) struct Unfolding(Vec<Pending>);

impl Unfolding {
    /// Starts on one of the ways in which a control can hold, counted from 0. Nothing if it has no such way.
    pub fn new(program: &Contents, interpreter: &mut Interpreter, goal: Cell, way: usize) -> Option<Self> {
        let heap = &interpreter.heap;
        let first = match form_of(program, heap, goal) {
            Form::Choice => return Self::of_choice(program.notation, interpreter, goal, way),
            Form::And if way == 0 => Pending::Part(Part::Goals(goal)),
            _ => {
                let control = Control::of(program.notation, &heap.terms, heap.functor(goal)?)?;
                let args = heap.args(goal);
                let own_goal = control.position(Argument::Goal(0)).map(|at| args[at]);
                match (control.meaning, way) {
                    (Meaning::Calls, 0) => Pending::Library(goal),
                    (Meaning::TakesFirst, 0) => Pending::Part(Part::First(own_goal?)),
                    (Meaning::Counts | Meaning::Catches, 0) => Pending::Part(Part::Called(own_goal?)),
                    (Meaning::Catches, RECOVERY) => Pending::Part(Part::Called(*args.last()?)),
                    _ => return None,
                }
            }
        };
        Some(Self(vec![first]))
    }

    /// A branch rests on the negation of each condition before it.
    fn of_choice(
        notation: Notation,
        interpreter: &mut Interpreter,
        choice: Cell,
        way: usize,
    ) -> Option<Self> {
        let heap = &mut interpreter.heap;
        let mut parts = Vec::new();
        let mut branch = fork(notation, heap, choice);
        for _ in 0..way {
            if let Some(condition) = branch.condition {
                parts.push(Part::Goals(heap.compound(Symbol::NEGATION, &[condition])));
            }
            branch = fork(notation, heap, branch.otherwise?);
        }
        match branch.condition {
            Some(condition) if branch.is_soft => parts.push(Part::Called(condition)),
            Some(condition) => parts.push(Part::First(condition)),
            None => {}
        }
        parts.push(Part::Goals(branch.body));
        Some(Self(parts.into_iter().rev().map(Pending::Part).collect()))
    }

    /// Puts goals of the program before the other parts.
    pub fn push_goals(&mut self, goals: &[Cell]) {
        self.0.extend(goals.iter().rev().map(|&goal| Pending::Part(Part::Goals(goal))));
    }

    pub fn next(&mut self, program: &Contents, interpreter: &mut Interpreter) -> Option<Part> {
        loop {
            let goal = match self.0.pop()? {
                Pending::Part(part) => return Some(part),
                Pending::Library(goal) => goal,
            };
            let Some(functor) = interpreter.heap.functor(goal) else { return Some(Part::Error) };
            match Form::of_functor(Notation::Prolog, functor) {
                Form::And => self.push_library(&interpreter.heap.args(goal)),
                Form::Choice => return Some(test(program, interpreter, goal)),
                _ => return Some(library_part(program, interpreter, goal)),
            }
        }
    }

    /// Returns false, with nothing bound, if the clause's head does not unify with the goal.
    pub fn take_clause(
        &mut self,
        interpreter: &mut Interpreter,
        goal: Cell,
        definition: DefinitionId,
        clause: usize,
    ) -> Result<bool, OutOfMemory> {
        let instance = interpreter.defining_clause(definition, clause)?;
        let trail_len = interpreter.heap.trail.len();
        if !interpreter.heap.unify(instance.head, goal) {
            interpreter.heap.undo(trail_len);
            return Ok(false);
        }
        self.push_library(&instance.goals);
        Ok(true)
    }

    pub fn take_branch(&mut self, interpreter: &mut Interpreter, test: &Test, does_hold: bool) {
        let Test { condition, is_called, then, otherwise } = *test;
        if does_hold {
            let condition = if is_called { Part::First(condition) } else { Part::Calculation(condition) };
            self.0.push(Pending::Library(then));
            self.0.push(Pending::Part(condition));
        } else {
            let negation = interpreter.heap.compound(Symbol::NEGATION, &[condition]);
            let negation = if is_called { Part::Goals(negation) } else { Part::Calculation(negation) };
            self.0.push(otherwise.map_or(Pending::Part(Part::Error), Pending::Library));
            self.0.push(Pending::Part(negation));
        }
    }

    fn push_library(&mut self, goals: &[Cell]) {
        self.0.extend(goals.iter().rev().map(|&goal| Pending::Library(goal)));
    }
}

fn library_part(program: &Contents, interpreter: &mut Interpreter, goal: Cell) -> Part {
    let Interpreter { heap, definitions, .. } = interpreter;
    let Some(functor) = heap.functor(goal) else { return Part::Error };
    match definitions.target(heap, functor, Scope::Library) {
        Target::Primitive(Primitive::Call) => called(program, heap, goal).map_or(Part::Error, Part::Called),
        Target::Clauses(definition) if definitions.get(definition).is_control => {
            Part::Defined(goal, definition)
        }
        _ => Part::Calculation(goal),
    }
}

/// In the clauses of a control, each choice has a condition, which is one call or one calculation.
fn test(program: &Contents, interpreter: &mut Interpreter, choice: Cell) -> Part {
    let Fork { condition, body: then, otherwise, .. } = fork(Notation::Prolog, &mut interpreter.heap, choice);
    match condition.map(|condition| library_part(program, interpreter, condition)) {
        Some(Part::Called(condition)) => Part::Test(Test { condition, is_called: true, then, otherwise }),
        Some(Part::Calculation(condition)) => {
            Part::Test(Test { condition, is_called: false, then, otherwise })
        }
        _ => Part::Error,
    }
}
