//! The outcome of a check. Only the checker can make a [`Report`], and only a report shows a proof.

use logic_base::diagnostic::Diagnostic;
use logic_base::program::Program;
use logic_base::proof::{By, Layout, Proof, Sentence, StepIndex};
use logic_base::term::{Term, Terms};

use super::condition::Condition;
use super::findings::{Failure, Findings, Obligation, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Asking the program for any claim succeeds, unless the search first throws or runs for ever.
    Checked,
    /// Every condition holds, and something is taken on trust.
    CheckedWithObligations,
    Failed,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Checked => "checked",
            Self::CheckedWithObligations => "checked_with_obligations",
            Self::Failed => "failed",
        }
    }
}

/// One step of a proof.
#[derive(Clone, Debug)]
pub struct StepView {
    pub goal: Term,
    pub by: By,
    /// The clause's variables, and their values.
    pub bindings: Vec<(String, Term)>,
    /// Each goal that it uses, with the index of that goal's step. A fact may have none.
    pub uses: Vec<(Term, Option<usize>)>,
}

/// A proof that has been through the checker, and the outcome.
pub struct Report {
    proof: Proof,
    index: StepIndex,
    findings: Findings,
}

impl Report {
    pub(super) fn new(proof: Proof, index: StepIndex, mut findings: Findings) -> Self {
        findings.tally.steps = proof.steps.len();
        findings.tally.claims = proof.claims.len();
        Self { proof, index, findings }
    }

    pub fn verdict(&self) -> Verdict {
        match (self.failures(), self.obligations()) {
            ([], []) => Verdict::Checked,
            ([], _) => Verdict::CheckedWithObligations,
            _ => Verdict::Failed,
        }
    }

    pub fn tally(&self) -> Tally {
        self.findings.tally
    }

    /// How many things a condition looked at.
    pub fn count(&self, condition: Condition) -> usize {
        self.findings.counts[condition as usize]
    }

    /// How many faults a condition found.
    pub fn failed(&self, condition: Condition) -> usize {
        self.findings.failed[condition as usize]
    }

    /// In the order of their conditions, and at most a thousand for each.
    pub fn failures(&self) -> &[Failure] {
        &self.findings.failures
    }

    pub fn obligations(&self) -> &[Obligation] {
        &self.findings.obligations
    }

    /// The program, with the goals that the proof was checked against.
    pub fn program(&self) -> &Program {
        &self.proof.program
    }

    #[doc(hidden)]
    pub fn terms(&self) -> &Terms {
        &self.proof.terms
    }

    #[doc(hidden)]
    pub fn claims(&self) -> &[Term] {
        &self.proof.claims
    }

    /// The index of the step for a claim or a use.
    #[doc(hidden)]
    pub fn step_for(&self, goal: Term) -> Option<usize> {
        self.index.get(goal).or_else(|| self.findings.variants.get(&goal).copied())
    }

    #[doc(hidden)]
    pub fn step(&self, index: usize) -> Option<StepView> {
        let step = self.proof.steps.get(index)?;
        let name =
            |name| self.terms().call(name).map_or_else(|| self.brief(name, 40), |(name, _)| name.to_owned());
        Some(StepView {
            goal: step.goal,
            by: step.by,
            bindings: self.proof.bindings(step).map(|(variable, value)| (name(variable), value)).collect(),
            uses: self.proof.uses(step).iter().map(|&goal| (goal, self.step_for(goal))).collect(),
        })
    }

    /// A step in plain words, with each term cut short after about `most` bytes.
    #[doc(hidden)]
    pub fn sentence(&self, index: usize, most: usize) -> Option<Sentence> {
        self.proof.steps.get(index).map(|step| self.proof.sentence(step, most))
    }

    /// A term, cut short with `…` after about `most` bytes.
    #[doc(hidden)]
    pub fn brief(&self, term: Term, most: usize) -> String {
        self.program().contents().writer(self.terms()).brief(term, most)
    }

    /// The proof as a document. `printed` is what the run printed, which goes in as comments.
    pub fn proof_text(&self, layout: Layout, printed: &str) -> Result<String, Diagnostic> {
        self.proof.text(layout, printed)
    }
}
