//! What every stage of a check works on. Each stage is a method, in a file of its own.

use logic_base::builtins::Role;
use logic_base::program::{Clause, Program};
use logic_base::proof::{Proof, StepIndex};
use logic_base::term::{Term, Terms};

use super::condition::Condition;
use super::findings::{Cause, Findings, Trust};
use super::interpreter::Interpreter;
use super::report::Report;

/// The steps that all the searches of one check may take, beyond each one's own.
const SPARE_STEPS: usize = 20_000_000;

pub(super) struct Checker {
    /// Its terms are on the interpreter's heap until the check is over.
    pub proof: Proof,
    pub program: Program,
    pub index: StepIndex,
    pub findings: Findings,
    pub interpreter: Interpreter,
    /// What is left of the steps that the searches share.
    pub spare_steps: usize,
    /// A calculation has taken too long.
    pub has_given_up: bool,
}

impl Checker {
    pub fn new(mut proof: Proof, trust: Trust, memory: usize) -> Self {
        let program = proof.program.clone();
        let terms = std::mem::take(&mut proof.terms);
        let interpreter = Interpreter::new(&program, terms, memory.saturating_sub(proof.bytes()));
        Self {
            proof,
            program,
            index: StepIndex::default(),
            findings: Findings::new(trust),
            interpreter,
            spare_steps: SPARE_STEPS,
            has_given_up: false,
        }
    }

    pub fn finish(mut self) -> Report {
        self.proof.terms = self.interpreter.heap.terms;
        Report::new(self.proof, self.index, self.findings)
    }

    pub fn terms(&self) -> &Terms {
        &self.interpreter.heap.terms
    }

    pub fn terms_mut(&mut self) -> &mut Terms {
        &mut self.interpreter.heap.terms
    }

    pub async fn spend(&mut self, work: usize) {
        self.interpreter.pace.spend(work).await;
    }

    pub fn role(&self, goal: Term) -> Role {
        self.program.contents().role(self.terms(), goal)
    }

    /// The program's clause with this number, counted from 1.
    pub fn clause(&self, number: u32) -> Option<&Clause> {
        self.program.contents().clauses.get((number as usize).checked_sub(1)?)
    }

    /// The step for a claim or a use, once C4 has been through them.
    pub fn step_for(&self, goal: Term) -> Option<usize> {
        self.index.get(goal).or_else(|| self.findings.variants.get(&goal).copied())
    }

    /// A term for a message.
    pub fn brief(&self, term: Term) -> String {
        const BYTES: usize = 160;
        self.program.contents().writer(self.terms()).brief(term, BYTES)
    }

    pub fn fail_step(&mut self, condition: Condition, step: usize, detail: impl Into<String>) {
        self.fail_step_for(Cause::Proof, condition, step, detail);
    }

    pub fn fail_step_for(
        &mut self,
        cause: Cause,
        condition: Condition,
        step: usize,
        detail: impl Into<String>,
    ) {
        self.findings.fail_for(cause, condition, self.proof.steps[step].goal, Some(step), detail.into());
    }
}
