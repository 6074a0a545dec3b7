//! C8: each name that a forward rule invents is the `skolem` term that the rule must give.

use logic_base::program::ClauseKind;
use logic_base::proof::By;
use logic_base::term::{Symbol, Term, Terms, View};
use rustc_hash::FxHashMap;

use super::checker::Checker;
use super::condition::Condition;
use super::matching::Matcher;

/// A forward rule's variables.
struct Rule {
    number: i64,
    names: Vec<Term>,
    in_heads: Vec<u32>,
    in_body: Vec<u32>,
}

impl Checker {
    pub(super) async fn witness_integrity(&mut self) {
        let program = self.program.clone();
        let mut rules = FxHashMap::default();
        for (number, clause) in (1..).zip(&program.contents().clauses) {
            if clause.kind == ClauseKind::Forward {
                let rule = Rule {
                    number: i64::from(number),
                    names: self.variable_names(number),
                    in_heads: self.terms().variables(&clause.heads),
                    in_body: self.terms().variables(&clause.body),
                };
                rules.insert(number, (rule, clause));
            }
        }
        if rules.is_empty() {
            return;
        }
        let mut values = Matcher::default();
        for at in 0..self.proof.steps.len() {
            self.spend(2).await;
            let By::Clause(number) = self.proof.steps[at].by else { continue };
            let Some((rule, clause)) = rules.get(&number) else { continue };
            if self.instance(at, clause, &rule.names, &mut values).is_err() {
                continue;
            }
            let invented = rule.invented(self.terms(), &values);
            if invented.is_empty() {
                continue;
            }
            self.findings.count(Condition::WitnessIntegrity, 1);
            if !rule.has_right_witnesses(self.terms_mut(), &values, &invented) {
                let detail = format!("this is not the name that rule {number} must invent");
                self.fail_step(Condition::WitnessIntegrity, at, detail);
            }
        }
    }
}

impl Rule {
    /// The head's variables that the body cannot bind, or that have a witness for a value.
    fn invented(&self, terms: &Terms, values: &Matcher) -> Vec<u32> {
        let is_invented = |variable: &u32| {
            !self.in_body.contains(variable) || self.has_own_witness(terms, values, *variable)
        };
        self.in_heads.iter().copied().filter(is_invented).collect()
    }

    /// Whether the variable's value is `skolem(ThisRule, ItsName, _)`.
    fn has_own_witness(&self, terms: &Terms, values: &Matcher, variable: u32) -> bool {
        let Some(value) = values.value(variable) else { return false };
        let View::Compound(Symbol::SKOLEM, &[rule, name, _]) = terms.view(value) else { return false };
        terms.view(rule) == View::Int(self.number) && name == self.names[variable as usize]
    }

    fn has_right_witnesses(&self, terms: &mut Terms, values: &Matcher, invented: &[u32]) -> bool {
        let with_witness = invented.iter().filter(|&&it| self.has_own_witness(terms, values, it));
        let witnesses: Vec<Term> = with_witness.filter_map(|&it| values.value(it)).collect();
        let in_heads = self.in_heads.iter().filter_map(|&variable| values.value(variable));
        let others: Vec<Term> = in_heads.filter(|value| !witnesses.contains(value)).collect();
        let others = terms.list(&others);
        let rule = terms.int(self.number);
        for &variable in invented {
            let witness = terms.compound(Symbol::SKOLEM, &[rule, self.names[variable as usize], others]);
            if values.value(variable).is_some_and(|value| value != witness) {
                return false;
            }
        }
        true
    }
}
