//! C3: each step has a known form, and no goal has two.

use logic_base::builtins::Role;
use logic_base::proof::By;
use logic_base::term::Term;

use super::checker::Checker;
use super::condition::Condition;

impl Checker {
    pub(super) async fn justification(&mut self) {
        for at in 0..self.proof.steps.len() {
            let is_first = self.index.insert(self.proof.steps[at].goal, at);
            if !is_first {
                self.fail_step(Condition::Justification, at, "this goal has two steps");
            } else if let Err(detail) = self.form(at) {
                self.fail_step(Condition::Justification, at, detail);
            }
            self.spend(1).await;
        }
        self.findings.count(Condition::Justification, self.proof.steps.len());
    }

    /// Whether the step's justification is one that its goal can have.
    pub(super) fn form(&self, at: usize) -> Result<(), &'static str> {
        let step = &self.proof.steps[at];
        if let By::Clause(_) = step.by {
            return Ok(());
        }
        match (step.by, self.role(step.goal)) {
            (By::Unknown, _) => Err("this is no known justification"),
            _ if step.has_bindings() => Err("only a step by a clause has bindings"),
            (By::Control, Role::Control) => Ok(()),
            (By::Control, _) => Err("control can justify only a control construct"),
            _ if !self.proof.uses(step).is_empty() => Err("a step of this kind uses no goals"),
            (By::Builtin, Role::Calculation) => Ok(()),
            (By::Builtin, Role::Negation) if self.negates_calculation(step.goal) => Ok(()),
            (By::Builtin, _) => Err("builtin can justify only a primitive"),
            (By::Absent, Role::Negation) => Ok(()),
            (By::Absent, _) => Err("absent can justify only a negation"),
            (By::Collected, Role::Collection) => Ok(()),
            _ => Err("collected can justify only a collection"),
        }
    }

    fn negates_calculation(&self, negation: Term) -> bool {
        self.program.contents().dialect().has_conditions
            && self.program.contents().is_calculation(self.terms(), negation)
    }
}
