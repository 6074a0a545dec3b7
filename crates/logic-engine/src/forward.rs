//! Runs forward rules to a fixed point. After its first round, a rule joins only with facts that are new.

use logic_base::builtins::Heap;
use logic_base::diagnostic::Diagnostic;
use logic_base::program::{ClauseKind, Contents};
use logic_base::store::Cell;
use logic_base::term::{Symbol, Term, View};
use rustc_hash::{FxHashMap, FxHashSet};

use super::compile::RuleEntries;
use super::explain;
use super::instruction::PredicateId;
use super::machine::Machine;
use super::strata::ForwardRule;

pub(super) struct Forward {
    rules: Vec<ForwardRule>,
    /// For each rule, the database's time when it last ran.
    ran_at: Vec<Option<i64>>,
    current: usize,
    /// What is left to run of the current rule, and the order of the first fact that is new to it.
    entries: Vec<PredicateId>,
    first_new: i64,
    known: FxHashSet<Term>,
    /// In the order in which they were found.
    pub derived: Vec<Term>,
    stored_count: usize,
    pub is_contradicted: bool,
}

impl Forward {
    pub fn new(program: &Contents, rules: Vec<ForwardRule>) -> Self {
        let facts =
            program.clauses.iter().filter(|clause| clause.kind == ClauseKind::Fact && !rules.is_empty());
        Self {
            known: facts.map(|fact| fact.heads[0]).collect(),
            ran_at: vec![None; rules.len()],
            rules,
            current: 0,
            entries: Vec::new(),
            first_new: 0,
            derived: Vec::new(),
            stored_count: 0,
            is_contradicted: false,
        }
    }

    /// The clause of the rule that is running.
    pub fn clause(&self) -> usize {
        self.rules[self.current].clause
    }

    /// Starts the machine on the next body to solve. Returns false at the fixed point.
    pub fn start_next(&mut self, machine: &mut Machine, compiled: &[RuleEntries]) -> bool {
        while self.entries.is_empty() {
            self.store_new_facts(machine);
            let Some(next) = self.next_rule(machine.database.now) else { return false };
            let ran_at = self.ran_at[next]
                .replace(machine.database.now)
                .filter(|_| !self.rules[next].reads_indirectly);
            self.entries = match ran_at {
                // A join whose later goal has no new facts would go through all of the earlier ones for nothing.
                Some(time) => {
                    let (program, rule) = (machine.program.contents(), &self.rules[next]);
                    let has_news = |at: usize| {
                        let functor = program.terms.functor(program.clauses[rule.clause].body[at]);
                        functor.is_none_or(|functor| machine.database.has_grown(functor, time))
                    };
                    let joins = rule.derived_goals.iter().zip(&compiled[next].incremental);
                    joins.rev().filter(|&(&at, _)| has_news(at)).map(|(_, &entry)| entry).collect()
                }
                None => vec![compiled[next].whole],
            };
            (self.current, self.first_new) = (next, ran_at.map_or(0, |time| time + 1));
        }
        self.entries.pop().inspect(|&entry| machine.start(entry, self.first_new)).is_some()
    }

    fn store_new_facts(&mut self, machine: &mut Machine) {
        for &fact in &self.derived[self.stored_count..] {
            machine.reset();
            let head = machine.heap.import(fact, &mut FxHashMap::default());
            machine.database.add(&mut machine.heap, head, Cell::atom(Symbol::TRUE), false);
        }
        self.stored_count = self.derived.len();
    }

    /// Goes round the rules of the current stratum while any has news, then on to the next stratum.
    fn next_rule(&self, now: i64) -> Option<usize> {
        let stratum = self.rules.get(self.current)?.stratum;
        let start = self.rules.partition_point(|rule| rule.stratum < stratum);
        let end = self.rules.partition_point(|rule| rule.stratum <= stratum);
        let after = self.current + usize::from(self.ran_at[self.current].is_some());
        (after..end).chain(start..after).chain(end..self.rules.len()).find(|&at| {
            let rule = &self.rules[at];
            self.ran_at[at]
                .is_none_or(|time| time < now && (rule.reads_indirectly || !rule.derived_goals.is_empty()))
        })
    }

    /// Takes the solution that the machine has stopped at, and returns how many facts are new.
    pub fn derive(&mut self, machine: &mut Machine) -> Result<usize, Diagnostic> {
        let (program, heap) = (machine.program.contents(), &mut machine.heap);
        let clause = &program.clauses[self.clause()];
        let values = heap.args(heap.deref(machine.result));
        if values.iter().any(|value| value.is_var()) {
            invent_witnesses(heap, program, self.clause(), &values);
        }
        let result = heap.export(machine.result).map_err(|_| explain::cyclic("derived fact"))?;
        let (values, before) = (heap.terms.args(result).to_vec(), self.derived.len());
        for &head in &clause.heads {
            let fact = heap.terms.instantiate(head, &values);
            if !heap.terms.is_ground(fact) {
                let fact = explain::outline(program, &heap.terms, fact);
                return Err(Diagnostic::new(format!(
                    "this rule derives {fact}, which has an unbound variable inside it"
                ))
                .at(clause.spelling.place_of(head))
                .help("a derived fact must be fully known: bind the variable in the body"));
            }
            self.is_contradicted |= heap.terms.view(fact) == View::Atom(Symbol::FALSE);
            if self.known.insert(fact) {
                self.derived.push(fact);
            }
        }
        Ok(self.derived.len() - before)
    }
}

/// Binds each head variable that the body left unbound to `skolem(Rule, 'Name', [the head's other values])`.
fn invent_witnesses(heap: &mut Heap, program: &Contents, index: usize, values: &[Cell]) {
    let clause = &program.clauses[index];
    let (open, bound): (Vec<u32>, Vec<u32>) = program
        .terms
        .variables(&clause.heads)
        .into_iter()
        .partition(|&variable| values[variable as usize].is_var());
    let others =
        bound.iter().rev().fold(Cell::NIL, |rest, &variable| heap.cons(values[variable as usize], rest));
    let names = clause.variable_names();
    for variable in open {
        let parts = [Cell::count(index + 1), heap.atom(&names[variable as usize]), others];
        let (witness, value) = (heap.compound(Symbol::SKOLEM, &parts), heap.deref(values[variable as usize]));
        if value.is_var() {
            heap.bind(value, witness);
        }
    }
}
