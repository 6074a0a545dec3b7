//! C1: each cited clause is the program's own, and each step by a clause is an instance of it.

use logic_base::notation::Notation;
use logic_base::program::Clause;
use logic_base::proof::{By, Citation};
use logic_base::term::{Symbol, Term, Terms, View};
use rustc_hash::FxHashSet;

use super::checker::Checker;
use super::condition::Condition;
use super::matching::Matcher;

impl Checker {
    pub(super) async fn resolution(&mut self) {
        let names_by_number = self.citations();
        let mut matcher = Matcher::default();
        for at in 0..self.proof.steps.len() {
            let By::Clause(number) = self.proof.steps[at].by else { continue };
            let outcome = match (self.clause(number), names_by_number.get(number as usize)) {
                (Some(clause), Some(Some(names))) => self.instance(at, clause, names, &mut matcher),
                (Some(_), _) => Err("the proof does not give this clause as the program has it"),
                (None, _) => Err("the program has no such clause"),
            };
            match outcome {
                Ok(()) => self.findings.tally.verified += 1,
                Err(detail) => {
                    self.fail_step(Condition::Resolution, at, format!("clause {number}: {detail}"));
                }
            }
            self.spend(2).await;
        }
        self.findings.count(Condition::Resolution, self.findings.tally.verified);
    }

    /// For each number of a clause that is cited truly, the names of its variables.
    fn citations(&mut self) -> Vec<Option<Vec<Term>>> {
        let notation = self.program.notation();
        let mut names_by_number = vec![None; self.program.contents().clauses.len() + 1];
        for Citation { number, statement } in self.proof.citations.clone() {
            let clause = self.clause(number);
            if clause.is_some_and(|clause| is_cited_truly(self.terms(), notation, clause, statement)) {
                names_by_number[number as usize] = Some(self.variable_names(number));
            } else {
                let detail = format!("this is not clause {number} of the program");
                self.findings.fail(Condition::Resolution, statement, None, detail);
            }
        }
        names_by_number
    }

    /// The names of a clause's variables, as atoms.
    pub(super) fn variable_names(&mut self, number: u32) -> Vec<Term> {
        let names = self.clause(number).map(Clause::variable_names).unwrap_or_default();
        names.iter().map(|name| self.terms_mut().named(name, &[])).collect()
    }

    /// Whether the step is an instance of the clause. It leaves the values of the clause's variables in `matcher`.
    pub(super) fn instance(
        &self,
        at: usize,
        clause: &Clause,
        names: &[Term],
        matcher: &mut Matcher,
    ) -> Result<(), &'static str> {
        let step = &self.proof.steps[at];
        let mut fault = "the goal is not the clause's head with these bindings";
        for &head in &clause.heads {
            self.give_bindings(at, names, matcher)?;
            if !matcher.matches(self.terms(), head, step.goal) {
                continue;
            }
            if matches_body(self.terms(), clause, self.proof.uses(step), matcher) {
                return Ok(());
            }
            fault = "the uses are not the clause's body with these bindings";
        }
        Err(fault)
    }

    fn give_bindings(&self, at: usize, names: &[Term], matcher: &mut Matcher) -> Result<(), &'static str> {
        matcher.clear();
        let mut next = 0;
        for (name, value) in self.proof.bindings(&self.proof.steps[at]) {
            // Bindings usually come in the clause's order.
            let variable = (next..names.len()).chain(0..next).find(|&variable| names[variable] == name);
            let variable = variable.ok_or("a binding names no variable of the clause")?;
            if !matcher.give(variable as u32, value) {
                return Err("a variable is given two values");
            }
            next = variable + 1;
        }
        Ok(())
    }
}

/// Whether a citation is the clause. In Prolog each variable is written `var('Name')` or `anonymous(N)`.
fn is_cited_truly(terms: &Terms, notation: Notation, clause: &Clause, statement: Term) -> bool {
    if notation == Notation::Call {
        return statement == clause.statement;
    }
    let mut matcher = Matcher::default();
    if !matcher.matches(terms, clause.statement, statement) {
        return false;
    }
    let mut anonymous = FxHashSet::default();
    for (variable, name) in (0..).zip(&clause.spelling.names) {
        let Some(written) = matcher.value(variable) else { continue };
        let is_written_truly = match terms.call(written) {
            Some(("var", &[given])) => terms.call(given) == Some((name, &[])),
            Some(("anonymous", [_])) if name == "_" => anonymous.insert(written),
            _ => false,
        };
        if !is_written_truly {
            return false;
        }
    }
    true
}

fn matches_body(terms: &Terms, clause: &Clause, uses: &[Term], matcher: &mut Matcher) -> bool {
    if clause.body.len() != uses.len() {
        return false;
    }
    for (&goal, &used) in clause.body.iter().zip(uses) {
        // A variable that stands as a goal is a `call/1` of it.
        let used = match (terms.view(goal), terms.view(used)) {
            (View::Var(_), View::Compound(Symbol::CALL, &[called])) => called,
            _ => used,
        };
        if !matcher.matches(terms, goal, used) {
            return false;
        }
    }
    true
}
