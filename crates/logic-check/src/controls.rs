//! Part of C5: the uses of a control step must be the goals that the control calls.

use logic_base::builtins::{Control, Meaning};
use logic_base::goal::{self, Form};
use logic_base::store::Cell;
use logic_base::term::{Symbol, Term};

use super::calculations::{is_logical, steps_for_calculation};
use super::checker::Checker;
use super::interpreter::goals::{form_of, holds_cut, seal};
use super::interpreter::{DefinitionId, Mark, Scope, Undecided, any_solution};
use super::pace::OutOfMemory;
use super::unfolding::{Part, Test, Unfolding};

/// How a control step's uses were matched with its goal. The replay goes the same way.
#[derive(Default)]
pub(super) struct Reading {
    /// Which branch of a choice, or which half of a `catch`.
    pub way: usize,
    /// In order, the index of each library clause that was taken, and 1 or 0 for each test.
    pub decisions: Vec<usize>,
    /// It commits to a solution, or tests what it meets.
    pub is_ordered: bool,
}

/// One try at matching a step's uses.
struct Attempt<'a> {
    checker: &'a mut Checker,
    unfolding: Unfolding,
    /// Those that are still to be accounted for.
    uses: &'a [Cell],
    reading: Reading,
    steps_left: usize,
}

impl Checker {
    /// Nothing if the uses are not the goals that the control calls.
    pub(super) async fn read_control(&mut self, at: usize) -> Result<Option<Reading>, OutOfMemory> {
        let program = self.program.clone();
        let step = self.proof.steps[at];
        let goal_and_uses = [&[step.goal], self.proof.uses(&step)].concat();
        let (cells, variables) = self.import_with_variables(&goal_and_uses);
        let is_ordered = self.commits_or_catches(step.goal);
        for way in 0.. {
            let start = Mark::of(&self.interpreter.heap);
            let Some(unfolding) = Unfolding::new(program.contents(), &mut self.interpreter, cells[0], way)
            else {
                break;
            };
            let reading = Reading { way, is_ordered, ..Reading::default() };
            let steps_left = steps_for_calculation(self.terms().weight(step.goal));
            let attempt = Attempt { checker: self, unfolding, uses: &cells[1..], reading, steps_left };
            let reading = attempt.finish().await?;
            let keeps_variables = self.interpreter.heap.are_still_distinct(&variables);
            start.restore(&mut self.interpreter.heap);
            if reading.is_some() && keeps_variables {
                return Ok(reading);
            }
            self.spend(way).await;
        }
        Ok(None)
    }

    /// What a built-in goal means, if it is in the table of controls.
    pub(super) fn meaning(&self, goal: Term) -> Option<Meaning> {
        self.control(goal).map(|control| control.meaning)
    }

    pub(super) fn control(&self, goal: Term) -> Option<&'static Control> {
        Control::of(self.program.notation(), self.terms(), self.terms().functor(goal)?)
    }

    fn commits_or_catches(&self, goal: Term) -> bool {
        let has_cut = goal::holds_cut(self.program.notation(), self.terms(), goal);
        has_cut || self.meaning(goal).is_some_and(|meaning| meaning != Meaning::Calls)
    }
}

/// Each method returns false if the uses are not as it expects.
impl Attempt<'_> {
    async fn finish(mut self) -> Result<Option<Reading>, OutOfMemory> {
        let program = self.checker.program.clone();
        while let Some(part) = self.unfolding.next(program.contents(), &mut self.checker.interpreter) {
            let holds = match part {
                Part::Goals(goal) => self.account_for(goal),
                Part::Called(goal) => self.call(goal),
                Part::First(goal) => {
                    self.reading.is_ordered = true;
                    self.call(goal)
                }
                Part::Calculation(goal) => self.calculate(goal).await?,
                Part::Defined(goal, definition) => self.choose_clause(goal, definition)?,
                Part::Test(test) => {
                    self.choose_branch(&test).await;
                    true
                }
                Part::Error => false,
            };
            if !holds {
                return Ok(None);
            }
            self.checker.interpreter.check_memory()?;
            self.checker.spend(1).await;
        }
        Ok(self.uses.is_empty().then_some(self.reading))
    }

    fn account_for(&mut self, goal: Cell) -> bool {
        let heap = &mut self.checker.interpreter.heap;
        let is_conjunction = form_of(self.checker.program.contents(), heap, goal) == Form::And;
        // A variable that stood as a goal was called whole, whatever it turned out to be.
        let whole = heap.compound(Symbol::CALL, &[goal]);
        if !is_conjunction && self.take_use(goal) || self.take_use(whole) {
            return true;
        }
        if is_conjunction {
            self.unfolding.push_goals(&self.checker.interpreter.heap.args(goal));
        }
        is_conjunction
    }

    fn take_use(&mut self, goal: Cell) -> bool {
        if !self.is_next_use(goal) {
            return false;
        }
        self.checker.interpreter.heap.unify(goal, self.uses[0]);
        self.uses = &self.uses[1..];
        true
    }

    fn is_next_use(&mut self, goal: Cell) -> bool {
        self.uses.first().is_some_and(|&used| self.checker.interpreter.heap.unifiable(goal, used))
    }

    fn call(&mut self, goal: Cell) -> bool {
        let (program, heap) = (self.checker.program.contents(), &mut self.checker.interpreter.heap);
        let Some(sealed) = seal(program, heap, goal) else { return false };
        self.reading.is_ordered |= holds_cut(program, heap, sealed);
        self.unfolding.push_goals(&[goal]);
        true
    }

    async fn calculate(&mut self, goal: Cell) -> Result<bool, OutOfMemory> {
        let interpreter = &mut self.checker.interpreter;
        let heap = &interpreter.heap;
        let is_logical =
            heap.functor(goal).is_some_and(|(name, arity)| is_logical(heap.terms.name(name), arity));
        self.reading.is_ordered |= !is_logical;
        match interpreter.solve(goal, Scope::Library, &mut self.steps_left, &mut any_solution).await {
            Err(Undecided::OutOfMemory) => Err(OutOfMemory),
            outcome => Ok(outcome == Ok(true)),
        }
    }

    /// The final values leave a control no choice: its lists are whole.
    fn choose_clause(&mut self, goal: Cell, definition: DefinitionId) -> Result<bool, OutOfMemory> {
        let interpreter = &mut self.checker.interpreter;
        let mut from = 0;
        while let Some(clause) =
            interpreter.definitions.get(definition).candidate(&interpreter.heap, goal, from)
        {
            if self.unfolding.take_clause(interpreter, goal, definition, clause)? {
                self.reading.decisions.push(clause);
                return Ok(true);
            }
            from = clause + 1;
        }
        Ok(false)
    }

    async fn choose_branch(&mut self, test: &Test) {
        let interpreter = &mut self.checker.interpreter;
        let does_hold = if test.is_called {
            let negation = interpreter.heap.compound(Symbol::NEGATION, &[test.condition]);
            !self.is_next_use(negation)
        } else {
            let steps_left = &mut self.steps_left;
            interpreter.decide(test.condition, Scope::Library, steps_left, &mut any_solution).await
                == Ok(true)
        };
        self.reading.is_ordered = true;
        self.reading.decisions.push(usize::from(does_hold));
        self.unfolding.take_branch(&mut self.checker.interpreter, test, does_hold);
    }
}
