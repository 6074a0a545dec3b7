//! Gathers steps in any order, and puts those that the claims need in the order of a proof.

use rustc_hash::FxHashMap;

use super::{By, Citation, Proof, Step, StepIndex};
use crate::notation::Notation;
use crate::program::{Clause, Program};
use crate::term::{Term, Terms};

pub struct Builder {
    program: Program,
    pub claims: Vec<Term>,
    steps: Vec<Step>,
    parts: Vec<Term>,
    index: StepIndex,
    /// For each clause, the variables that its steps list, with their names.
    listed: FxHashMap<u32, Vec<(usize, Term)>>,
}

impl Builder {
    pub fn new(program: &Program) -> Self {
        let (claims, steps, parts, index, listed) = Default::default();
        Self { program: program.clone(), claims, steps, parts, index, listed }
    }

    pub fn bytes(&self) -> usize {
        self.steps.len() * size_of::<Step>() + (self.parts.len() + self.index.0.len() + self.claims.len()) * 4
    }

    #[inline]
    pub fn has(&self, canonical_goal: Term) -> bool {
        self.index.get(canonical_goal).is_some()
    }

    /// Makes a step without adding it. For a clause, `values` are those of its variables.
    pub fn step(
        &mut self,
        terms: &mut Terms,
        goal: Term,
        by: By,
        values: &[Term],
        uses: impl Iterator<Item = Term>,
    ) -> Step {
        let start = self.parts.len();
        self.parts.push(goal);
        if let By::Clause(number) = by {
            let program = self.program.contents();
            let listed = self.listed.entry(number).or_insert_with(|| {
                let names = program.clauses[number as usize - 1].variable_names().into_iter().enumerate();
                let is_listed = |(_, name): &(usize, String)| {
                    program.notation == Notation::Call || !name.starts_with('_')
                };
                names.filter(is_listed).map(|(variable, name)| (variable, terms.named(&name, &[]))).collect()
            });
            self.parts.extend(listed.iter().flat_map(|&(variable, name)| [name, values[variable]]));
        }
        let bindings_end = self.parts.len();
        self.parts.extend(uses);
        if !self.parts[start..].iter().all(|&part| terms.is_ground(part)) {
            terms.renumber(&mut self.parts[start..]);
        }
        let (binding_count, use_count) =
            ((bindings_end - start) as u32 / 2, (self.parts.len() - bindings_end) as u32);
        Step { goal: self.parts[start], by, first_part: start as u32 + 1, binding_count, use_count }
    }

    /// A goal keeps the first step that is added for it.
    pub fn add(&mut self, step: Step) {
        if self.index.insert(step.goal, self.steps.len()) {
            self.steps.push(step);
        }
    }

    /// The steps come in the order in which a depth-first walk from the claims first meets them.
    pub fn finish(self, mut terms: Terms) -> Proof {
        let (mut steps, mut met) = (Vec::with_capacity(self.steps.len()), vec![false; self.steps.len()]);
        let (mut pending, mut cited) = (self.claims.iter().rev().copied().collect::<Vec<_>>(), Vec::new());
        let mut is_cited = vec![false; self.program.contents().clauses.len() + 1];
        while let Some(goal) = pending.pop() {
            let Some(at) = self.index.get(terms.canonical(goal)).filter(|&at| !met[at]) else { continue };
            let step = self.steps[at];
            met[at] = true;
            steps.push(step);
            pending.extend(step.uses(&self.parts).iter().rev());
            if let By::Clause(number) = step.by {
                is_cited[number as usize] = true;
            }
        }
        for (clause, number) in
            self.program.contents().clauses.iter().zip(1..).filter(|&(_, number)| is_cited[number as usize])
        {
            cited.push(Citation { number, statement: cite(&mut terms, self.program.notation(), clause) });
        }
        Proof {
            program: self.program,
            terms,
            claims: self.claims,
            citations: cited,
            steps,
            parts: self.parts,
        }
    }
}

fn cite(terms: &mut Terms, notation: Notation, clause: &Clause) -> Term {
    if notation == Notation::Call {
        return clause.statement;
    }
    let mut anonymous = 0;
    let describe = |name: &String| {
        anonymous += i64::from(name == "_");
        let (functor, arg) =
            if name == "_" { ("anonymous", terms.int(anonymous)) } else { ("var", terms.named(name, &[])) };
        terms.named(functor, &[arg])
    };
    let variables: Vec<Term> = clause.spelling.names.iter().map(describe).collect();
    terms.instantiate(clause.statement, &variables)
}
