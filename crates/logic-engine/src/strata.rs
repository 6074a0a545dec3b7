//! Orders forward rules so that a negation or a collection waits for all that it looks at.

use logic_base::builtins::Heap;
use logic_base::diagnostic::Diagnostic;
use logic_base::goal::Form;
use logic_base::notation::Notation;
use logic_base::program::{ClauseKind, Contents};
use logic_base::term::{Term, View};
use rustc_hash::FxHashMap;

/// Each goal is tried against each rule of its name. This many tries take a second or two.
const MAX_TRIES: usize = 100_000_000;
/// What a try counts for if the outsides of the arguments do not settle it.
const UNIFICATION_TRIES: usize = 20;

pub(super) struct ForwardRule {
    pub clause: usize,
    pub stratum: usize,
    /// The goals of the body that read facts of the rule's own stratum directly.
    pub derived_goals: Vec<usize>,
    /// It also reaches such facts through backward rules or controls, so each round must run all of it.
    pub reads_indirectly: bool,
}

/// A goal's dependence on a rule.
struct Edge {
    to: usize,
    /// The conjunct of the body that it starts in, and the goal itself.
    conjunct: usize,
    goal: Term,
    negative: bool,
}

struct Graph<'a> {
    program: &'a Contents,
    heap: Heap,
    /// By clause. Only the rules that can be reached have theirs.
    edges: FxHashMap<usize, Vec<Edge>>,
    tries: usize,
}

/// The forward rules, by stratum and then in the program's order.
pub(super) fn stratify(program: &Contents) -> Result<Vec<ForwardRule>, Diagnostic> {
    if !program.dialect().has_forward_rules {
        return Ok(Vec::new());
    }
    let heap = Heap::new(program.terms.clone(), program.operators.clone(), Notation::Call, usize::MAX);
    let mut graph = Graph { program, heap, edges: FxHashMap::default(), tries: 0 };
    let forward: Vec<usize> = (0..program.clauses.len()).filter(|&at| graph.is_forward(at)).collect();
    let asked: Vec<Term> = program.questions().iter().map(|question| question.goal).collect();
    let mut pending: Vec<usize> =
        graph.edges_of(&asked).iter().map(|edge| edge.to).chain(forward.iter().copied()).collect();
    while let Some(clause) = pending.pop() {
        if !graph.edges.contains_key(&clause) {
            let edges = graph.edges_of(&program.clauses[clause].body);
            pending.extend(edges.iter().map(|edge| edge.to));
            graph.edges.insert(clause, edges);
        }
    }
    if graph.tries > MAX_TRIES {
        return Err(Diagnostic::new("this program has too many rules of one name to put in order")
            .help("a few thousand are allowed: state the cases as facts, and join them in one rule"));
    }
    graph.refuse_negative_cycles()?;
    let strata = graph.settle(|_| 0, |edge| usize::from(edge.negative));
    // One more than the highest stratum of the forward rules that a clause reaches, or 0 if it reaches none.
    let reaches = graph.settle(|clause| if graph.is_forward(clause) { strata[clause] + 1 } else { 0 }, |_| 0);
    let mut rules = Vec::new();
    for clause in forward {
        let mut rule = ForwardRule {
            clause,
            stratum: strata[clause],
            derived_goals: Vec::new(),
            reads_indirectly: false,
        };
        for edge in graph.edges[&clause].iter().filter(|edge| reaches[edge.to] > strata[clause]) {
            if !graph.is_forward(edge.to)
                || edge.goal != program.clauses[clause].body[edge.conjunct]
                || program.terms.functor(edge.goal).is_none()
            {
                rule.reads_indirectly = true;
            } else if rule.derived_goals.last() != Some(&edge.conjunct) {
                rule.derived_goals.push(edge.conjunct);
            }
        }
        rules.insert(rules.partition_point(|other: &ForwardRule| other.stratum <= rule.stratum), rule);
    }
    Ok(rules)
}

impl Graph<'_> {
    fn is_forward(&self, clause: usize) -> bool {
        self.program.clauses[clause].kind == ClauseKind::Forward
    }

    fn edges_of(&mut self, body: &[Term]) -> Vec<Edge> {
        let mut pending: Vec<(usize, Term, bool)> =
            body.iter().enumerate().rev().map(|(at, &goal)| (at, goal, false)).collect();
        let mut edges = Vec::new();
        while let Some((conjunct, goal, negative)) = pending.pop() {
            let terms = &mut self.heap.terms;
            let (inner, is_negating) = match (Form::of(Notation::Call, terms, goal), terms.call(goal)) {
                (Form::Plain, Some(("findall", &[_, inner, _]))) => (vec![inner], true),
                (Form::Plain, Some(("once" | "call", [closure, extra @ ..]))) => {
                    let (closure, extra) = (*closure, extra.to_vec());
                    (vec![terms.with_args(closure, &extra).unwrap_or(closure)], false)
                }
                (Form::Plain, _) => {
                    edges.extend(self.rules_for(goal).into_iter().map(|to| Edge {
                        to,
                        conjunct,
                        goal,
                        negative,
                    }));
                    continue;
                }
                (form, _) => (terms.args(goal).to_vec(), form == Form::Not),
            };
            pending.extend(inner.into_iter().map(|inner| (conjunct, inner, negative || is_negating)));
        }
        edges
    }

    /// The rules with a head that the goal unifies with. A goal that is a variable may be any derived fact.
    fn rules_for(&mut self, goal: Term) -> Vec<usize> {
        let program = self.program;
        if self.tries > MAX_TRIES {
            return Vec::new();
        }
        if let View::Var(_) = self.heap.terms.view(goal) {
            self.tries += UNIFICATION_TRIES * program.clauses.len();
            return (0..program.clauses.len()).filter(|&at| self.is_forward(at)).collect();
        }
        let candidates = self.heap.terms.functor(goal).and_then(|functor| program.predicates.get(&functor));
        let rules = candidates
            .into_iter()
            .flatten()
            .copied()
            .filter(|&at| program.clauses[at].kind != ClauseKind::Fact);
        let (heap, tries) = (&mut self.heap, &mut self.tries);
        let mut unifies = |head| {
            *tries += 1;
            let (terms, mut pairs) = (&heap.terms, heap.terms.args(goal).iter().zip(heap.terms.args(head)));
            if pairs.any(|(&a, &b)| a != b && terms.is_ground(a) && terms.is_ground(b)) {
                return false;
            }
            *tries += UNIFICATION_TRIES;
            heap.cells.clear();
            let [goal, head] = [goal, head].map(|term| heap.import(term, &mut FxHashMap::default()));
            heap.unifiable(goal, head)
        };
        rules.filter(|&at| program.clauses[at].heads.iter().any(|&head| unifies(head))).collect()
    }

    fn refuse_negative_cycles(&self) -> Result<(), Diagnostic> {
        for (clause, edges) in
            (0..self.program.clauses.len()).filter_map(|at| Some((at, self.edges.get(&at)?)))
        {
            if let Some(edge) = edges.iter().find(|edge| edge.negative && self.reaches(edge.to, clause)) {
                let spelling = &self.program.clauses[clause].spelling;
                let name = match self.heap.terms.call(edge.goal) {
                    Some((name, args)) => format!("{name}/{}", args.len()),
                    None => "a goal that is only known when it is called".into(),
                };
                return Err(Diagnostic::new(format!(
                    "{name} depends on its own absence, through not or findall"
                ))
                .at(spelling.place_of(edge.goal))
                .help("what a not or a findall looks at must be settled before the rule that holds it"));
            }
        }
        Ok(())
    }

    fn reaches(&self, from: usize, target: usize) -> bool {
        let (mut pending, mut seen) = (vec![from], vec![false; self.program.clauses.len()]);
        while let Some(clause) = pending.pop().filter(|_| !seen[target]) {
            if !std::mem::replace(&mut seen[clause], true) {
                pending.extend(self.edges[&clause].iter().map(|edge| edge.to));
            }
        }
        seen[target]
    }

    /// The least values that are at least `start`, and at least each dependency's value plus the edge's `rise`.
    fn settle(&self, start: impl Fn(usize) -> usize, rise: impl Fn(&Edge) -> usize) -> Vec<usize> {
        let mut values: Vec<usize> = (0..self.program.clauses.len()).map(start).collect();
        let mut is_rising = true;
        while std::mem::take(&mut is_rising) {
            for (&clause, edges) in &self.edges {
                let needed = edges.iter().map(|edge| values[edge.to] + rise(edge)).max().unwrap_or(0);
                is_rising |= needed > values[clause];
                values[clause] = values[clause].max(needed);
            }
        }
        values
    }
}
