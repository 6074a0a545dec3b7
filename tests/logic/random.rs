//! Seeded random programs: the compiled machine against a naive interpreter, with recording on and off.

use std::collections::BTreeSet;

use fastrand::Rng;
use hanoi_playground::logic::Verdict;

use crate::naive::{Tree, VARIABLES, node, solutions};
use crate::support::{answers, assert_round_trip, prove, read, seeds};

const PREDICATES: [(&str, usize); 5] = [("p", 1), ("q", 2), ("r", 3), ("s", 2), ("t", 4)];

/// Fills the heap with garbage, so that a collection happens in the middle of a clause.
const CHURN: &str =
    "churn :- \\+ fail, predsort(compare, [], _), with_output_to(atom(_), numlist(1, 70000, _)).\n";

struct Generator {
    rng: Rng,
    /// Only goals whose truth does not depend on when they are tried, so that a proof must exist.
    is_pure: bool,
    churns: bool,
}

impl Generator {
    fn variable(&mut self) -> Tree {
        Tree::Var(self.rng.usize(..VARIABLES))
    }

    fn terms(&mut self, count: usize, depth: u32) -> Vec<Tree> {
        (0..count).map(|_| self.term(depth)).collect()
    }

    fn term(&mut self, depth: u32) -> Tree {
        match self.rng.u8(..if depth == 0 { 13 } else { 17 }) {
            0..10 => self.variable(),
            10 => Tree::Int(self.rng.i64(0..3)),
            11 | 12 => node(["a", "b", "[]"][self.rng.usize(..3)], &[]),
            13 => node("f", &self.terms(1, depth - 1)),
            14 => node("g", &self.terms(3, depth - 1)),
            _ => node("[|]", &self.terms(2, depth - 1)),
        }
    }

    /// A goal that calls only the predicates before `level`, so that every program ends.
    fn goal(&mut self, level: usize, depth: u32) -> Tree {
        let inner = |generator: &mut Self| generator.goal(level, depth - 1);
        match self.rng.u8(..if depth == 0 { 12 } else { 26 }) {
            0..6 if level > 0 => {
                let (name, arity) = PREDICATES[self.rng.usize(..level)];
                node(name, &self.terms(arity, 1))
            }
            6 if self.churns => node("churn", &[]),
            0..8 => node("=", &[self.variable(), self.term(2)]),
            8 => node("!", &[]),
            9 if !self.is_pure => node("==", &self.terms(2, 0)),
            9..12 => {
                let (number, one) = (self.variable(), Tree::Int(1));
                let sum = node("-", &[node("+", &[number.clone(), number.clone()]), one.clone()]);
                let calculation = if self.rng.bool() {
                    node("is", &[self.variable(), sum])
                } else {
                    node("<", &[sum, one])
                };
                let source = node(";", &[0, 2].map(|value| node("=", &[number.clone(), Tree::Int(value)])));
                node(
                    ",",
                    &[
                        if self.is_pure || self.rng.bool() { source } else { node("integer", &[number]) },
                        calculation,
                    ],
                )
            }
            12..18 => node(",", &[inner(self), inner(self)]),
            18 | 19 => node(";", &[node(",", &[inner(self), inner(self)]), inner(self)]),
            20 => node(if self.rng.bool() { "call" } else { "once" }, &[inner(self)]),
            21 => node("catch", &[inner(self), node("never", &[]), node("true", &[])]),
            _ if self.is_pure => inner(self),
            22 | 23 => node(";", &[node("->", &[inner(self), inner(self)]), inner(self)]),
            24 => node("\\+", &[inner(self)]),
            _ => node("findall", &[self.term(1), inner(self), self.variable()]),
        }
    }

    fn clauses(&mut self) -> Vec<(Tree, Tree)> {
        let mut clauses = Vec::new();
        for (level, &(name, arity)) in PREDICATES.iter().enumerate() {
            for _ in 0..self.rng.usize(1..=4) {
                let body = if self.rng.u8(..4) == 0 { node("true", &[]) } else { self.goal(level, 3) };
                clauses.push((node(name, &self.terms(arity, 2)), body));
            }
        }
        clauses
    }
}

/// A tree as the product prints it. It has no operators but lists.
fn printed(tree: &Tree, variables: &mut Vec<usize>) -> String {
    match tree {
        Tree::Var(number) => {
            variables.extend((!variables.contains(number)).then_some(number));
            format!("_{}", variables.iter().position(|it| it == number).unwrap() + 1)
        }
        Tree::Node("[|]", args) => match (printed(&args[0], variables), printed(&args[1], variables)) {
            (head, tail) if tail == "[]" => format!("[{head}]"),
            (head, tail) if tail.starts_with('[') => format!("[{head}, {}", &tail[1..]),
            (head, tail) => format!("[{head}|{tail}]"),
        },
        Tree::Node(name, args) if !args.is_empty() => {
            format!(
                "{name}({})",
                args.iter().map(|arg| printed(arg, variables)).collect::<Vec<_>>().join(", ")
            )
        }
        _ => tree.to_string(),
    }
}

fn on_a_deep_stack(work: fn()) {
    std::thread::Builder::new().stack_size(256 << 20).spawn(work).unwrap().join().unwrap();
}

#[test]
fn the_machine_agrees_with_a_naive_interpreter_and_records_the_same_answers() {
    on_a_deep_stack(|| {
        let (mut answered, mut proved) = (0, 0);
        for seed in seeds(1_200) {
            let mut generator =
                Generator { rng: Rng::with_seed(seed), is_pure: seed % 2 == 0, churns: seed % 25 == 0 };
            let clauses = generator.clauses();
            let (name, arity) = PREDICATES[generator.rng.usize(2..PREDICATES.len())];
            let goal = node(name, &(0..arity).map(Tree::Var).collect::<Vec<_>>());
            let Some(expected) = solutions(&clauses, &goal) else { continue };
            let expected: Vec<String> =
                expected.iter().map(|answer| printed(answer, &mut Vec::new()) + ".").collect();
            let text: String = clauses.iter().map(|(head, body)| format!("{head} :- {body}.\n")).collect();
            let text = format!("{text}{CHURN}?- {goal}.\n");
            assert_eq!(answers(&text, &[]), expected, "seed {seed}:\n{text}");
            answered += usize::from(!expected.is_empty());
            match prove(&read(&text, &[]), None) {
                Ok(report) => {
                    let claims: Vec<String> =
                        report.claims().iter().map(|&claim| report.brief(claim, usize::MAX) + ".").collect();
                    assert_eq!(claims, expected, "seed {seed}:\n{text}");
                    assert_ne!(report.verdict(), Verdict::Failed);
                    if !generator.churns {
                        assert_round_trip(&report);
                    }
                    proved += usize::from(!expected.is_empty());
                }
                Err(_) if expected.is_empty() => {}
                Err(fault) => assert!(!generator.is_pure, "seed {seed}: {}\n{text}", fault.diagnostic),
            }
        }
        assert!(
            answered > 300 && proved > answered * 3 / 4,
            "{answered} programs had answers, and {proved} a proof"
        );
    });
}

/// Reachability and its complement, by forward rules written in several ways, against Warshall's algorithm.
#[test]
fn forward_rules_reach_the_same_fixed_point_however_they_are_written() {
    const STEPS: [&str; 6] = [
        "implies([path(X, Y), edge(Y, Z)], path(X, Z))",
        "implies([edge(X, Y), path(Y, Z)], path(X, Z))",
        "implies([path(X, Y), path(Y, Z)], path(X, Z))",
        "implies([or_(path(X, Y), edge(X, Y)), call(path, Y, Z)], path(X, Z))",
        "implies(two(X, Z), path(X, Z))\nimplied_by(two(X, Z), [path(X, Y), path(Y, Z)])",
        "implies([path(X, Y), edge(Y, Z)], [far(X, Z)])\nimplies(far(X, Y), path(X, Y))",
    ];
    for seed in seeds(120) {
        let mut rng = Rng::with_seed(seed);
        let edges: Vec<(usize, usize)> =
            (0..rng.usize(1..10)).map(|_| (rng.usize(..7), rng.usize(..7))).collect();
        let mut paths: BTreeSet<(usize, usize)> = edges.iter().copied().collect();
        for (via, from, to) in (0..7 * 7 * 7).map(|all| (all / 49, all / 7 % 7, all % 7)) {
            paths.extend((paths.contains(&(from, via)) && paths.contains(&(via, to))).then_some((from, to)));
        }
        let mut statements: Vec<String> =
            edges.iter().map(|(from, to)| format!("fact(edge({from}, {to}))")).collect();
        statements.extend((0..7).map(|at| format!("fact(place({at}))")));
        let apart = "implies([place(X), place(Y), not_(path(X, Y))], apart(X, Y))";
        statements.extend(
            [apart, "implies(edge(X, Y), path(X, Y))", STEPS[seed as usize % STEPS.len()]].map(String::from),
        );
        rng.shuffle(&mut statements);
        let text = statements.join("\n");
        let pairs = (0..49).map(|all| (all / 7, all % 7));
        let expected: BTreeSet<String> =
            pairs.map(|it| format!("{}{it:?}", if paths.contains(&it) { "path" } else { "apart" })).collect();
        let derived: Vec<String> =
            answers(&text, &[]).into_iter().filter(|fact| !fact.starts_with("far")).collect();
        assert_eq!((derived.len(), derived.into_iter().collect()), (49, expected), "{text}");
        assert_round_trip(&prove(&read(&text, &[]), None).unwrap());
    }
}
