//! Random programs full of tests and commits, and a forger of proofs for them. The forger picks any values and any
//! branch, and asks only that each goal look right with its final values.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use crate::naive::{Tree, node};

/// Each may call only those before it, so that every program ends.
const PREDICATES: [(&str, usize); 4] = [("p", 1), ("q", 2), ("r", 1), ("s", 2)];
const CLAUSE_VARIABLES: usize = 4;
/// The variable that a lambda takes, which its clause uses for nothing else.
const PARAMETER: usize = CLAUSE_VARIABLES;

/// Prolog's names, and call notation's.
const CALL_NAMES: [(&str, &str); 10] = [
    (",", "and"),
    (";", "or"),
    ("\\+", "not"),
    ("=", "unify"),
    ("\\=", "not_unify"),
    ("==", "identical"),
    ("\\==", "not_identical"),
    ("var", "is_var"),
    ("nonvar", "is_nonvar"),
    ("atom", "is_atom"),
];

fn atom(name: &'static str) -> Tree {
    node(name, &[])
}

fn list(items: &[Tree]) -> Tree {
    items.iter().rev().fold(atom("[]"), |rest, item| node("[|]", &[item.clone(), rest]))
}

fn items(mut list: &Tree) -> Option<Vec<Tree>> {
    let mut found = Vec::new();
    while let Tree::Node("[|]", pair) = list {
        found.push(pair[0].clone());
        list = &pair[1];
    }
    (*list == atom("[]")).then_some(found)
}

fn conjuncts(goal: &Tree) -> Vec<Tree> {
    match goal {
        Tree::Node(",", halves) => halves.iter().flat_map(conjuncts).collect(),
        _ => vec![goal.clone()],
    }
}

fn matches(pattern: &Tree, subject: &Tree, values: &mut BTreeMap<usize, Tree>) -> bool {
    match (pattern, subject) {
        (Tree::Var(number), _) => values.entry(*number).or_insert_with(|| subject.clone()) == subject,
        (Tree::Node(a, patterns), Tree::Node(b, subjects)) if a == b && patterns.len() == subjects.len() => {
            patterns.iter().zip(subjects.iter()).all(|(pattern, subject)| matches(pattern, subject, values))
        }
        _ => pattern == subject,
    }
}

fn with_arg(closure: &Tree, extra: &Tree) -> Option<Tree> {
    let Tree::Node(name, args) = closure else { return None };
    Some(node(name, &[&args[..], std::slice::from_ref(extra)].concat()))
}

pub struct Clause {
    head: Tree,
    body: Tree,
    is_forward: bool,
}

pub struct Sample {
    pub is_prolog: bool,
    clauses: Vec<Clause>,
    directive: Option<Tree>,
    pub question: Tree,
}

pub struct Generator {
    pub rng: Rng,
    is_prolog: bool,
    /// Adds goals that only the engine can run, so that the checker's searches are undecided.
    is_opaque: bool,
    changes: bool,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            is_prolog: !seed.is_multiple_of(5),
            is_opaque: seed.is_multiple_of(3),
            changes: seed.is_multiple_of(7),
        }
    }

    pub fn sample(&mut self) -> Sample {
        let mut clauses = Vec::new();
        for (level, &(name, arity)) in PREDICATES.iter().enumerate() {
            for _ in 0..self.rng.usize(1..=3) {
                let is_fact = self.rng.usize(..2 + 2 * level) == 0;
                let body = if is_fact { atom("true") } else { self.conjunction(level, 2) };
                let head = node(name, &(0..arity).map(|_| self.term()).collect::<Vec<_>>());
                clauses.push(Clause {
                    head,
                    body,
                    is_forward: !self.is_prolog && !is_fact && self.rng.u8(..4) == 0,
                });
            }
        }
        let directive = (self.is_prolog && self.changes && self.rng.bool()).then(|| self.change());
        let question = match self.rng.u8(..4) {
            0 => self.conjunction(PREDICATES.len(), 1),
            _ => self.call(PREDICATES.len()),
        };
        Sample { is_prolog: self.is_prolog, clauses, directive, question }
    }

    fn constant(&mut self) -> Tree {
        atom(["a", "b", "c"][self.rng.usize(..3)])
    }

    fn constants(&mut self) -> Tree {
        list(&(0..self.rng.usize(..4)).map(|_| self.constant()).collect::<Vec<_>>())
    }

    fn variable(&mut self) -> Tree {
        Tree::Var(self.rng.usize(..CLAUSE_VARIABLES))
    }

    fn term(&mut self) -> Tree {
        if self.rng.u8(..3) == 0 { self.constant() } else { self.variable() }
    }

    fn call(&mut self, level: usize) -> Tree {
        let (name, arity) = PREDICATES[self.rng.usize(..level).max(self.rng.usize(..level))];
        node(name, &(0..arity).map(|_| self.term()).collect::<Vec<_>>())
    }

    fn change(&mut self) -> Tree {
        match self.rng.u8(..5) {
            0 => atom("halt"),
            1 => node(
                "asserta",
                &[node(":-", &[node("p", &[self.term()]), node(",", &[atom("!"), atom("fail")])])],
            ),
            2 => node("retractall", &[node("p", &[self.term()])]),
            3 => node("maplist", &[atom("call"), list(&[node("retract", &[node("p", &[self.term()])])])]),
            _ => node("retract", &[node("p", &[self.term()])]),
        }
    }

    fn conjunction(&mut self, level: usize, depth: u32) -> Tree {
        let goals: Vec<Tree> = (0..self.rng.usize(1..=3)).map(|_| self.goal(level, depth)).collect();
        goals.into_iter().rev().reduce(|rest, first| node(",", &[first, rest])).unwrap()
    }

    fn goal(&mut self, level: usize, depth: u32) -> Tree {
        if depth > 0 && self.rng.u8(..5) < 2 {
            return self.control(level, depth - 1);
        }
        match self.rng.u8(..if self.is_prolog { 20 } else { 12 }) {
            0..5 if level > 0 => self.call(level),
            0..8 => node("=", &[self.variable(), self.term()]),
            8 | 9 => node(["\\=", "==", "\\=="][self.rng.usize(..3)], &[self.variable(), self.term()]),
            10 | 11 => node(["var", "nonvar", "atom"][self.rng.usize(..3)], &[self.variable()]),
            12..15 => node("member", &[self.variable(), self.constants()]),
            15 => node("memberchk", &[self.variable(), self.constants()]),
            16 => atom("!"),
            17 => node("put_char", &[self.variable()]),
            // What happens in a branch that fails is in no proof.
            _ => {
                let unseen = match self.rng.u8(..4) {
                    _ if self.changes => self.change(),
                    _ if self.is_opaque => atom("garbage_collect"),
                    0 => node("throw", &[self.constant()]),
                    _ => atom("!"),
                };
                node(
                    ";",
                    &[node(",", &[self.goal(level, 0), node(",", &[unseen, atom("fail")])]), atom("true")],
                )
            }
        }
    }

    fn control(&mut self, level: usize, depth: u32) -> Tree {
        let [a, b, c] = [(); 3]
            .map(|()| if self.rng.bool() { self.goal(level, depth) } else { self.conjunction(level, depth) });
        let closure = match self.rng.u8(..3) {
            0 if level > 0 => atom("p"),
            1 => node(
                ">>",
                &[list(&[Tree::Var(PARAMETER)]), node("\\=", &[Tree::Var(PARAMETER), self.term()])],
            ),
            _ => node(["=", "\\=", "=="][self.rng.usize(..3)], &[self.term()]),
        };
        match self.rng.u8(..if self.is_prolog { 20 } else { 6 }) {
            0 => node(";", &[a, b]),
            1 => node("\\+", &[a]),
            2 | 3 => node("once", &[a]),
            4 => node("call", &[a]),
            5 => node("findall", &[self.variable(), a, self.constants()]),
            6..9 => node(";", &[node("->", &[a, b]), c]),
            9 => node("->", &[a, b]),
            10 => node(";", &[node("*->", &[a, b]), c]),
            11 => node("ignore", &[a]),
            12 => node("limit", &[Tree::Int(self.rng.i64(0..3)), a]),
            13 => node("offset", &[Tree::Int(self.rng.i64(0..2)), a]),
            14 => node("distinct", &[self.variable(), a]),
            15 => node("catch", &[a, self.term(), b]),
            16 => node("forall", &[a, b]),
            17 => node("maplist", &[closure, list(&[self.term(), self.term()])]),
            18 => node("include", &[closure, list(&[self.term(), self.term()]), self.constants()]),
            _ => node("call", &[node(",", &[a, node(",", &[atom("!"), b])])]),
        }
    }
}

#[derive(Clone, Copy)]
enum By {
    Clause(usize),
    Word(&'static str),
}

struct Derivation {
    goal: Tree,
    by: By,
    uses: Vec<Derivation>,
}

pub struct Forger<'a> {
    sample: &'a Sample,
    rng: &'a mut Rng,
    last_variable: usize,
    tries_left: usize,
}

impl<'a> Forger<'a> {
    /// A proof of some instance of the question, if it comes upon one.
    pub fn forge(sample: &'a Sample, rng: &'a mut Rng) -> Option<String> {
        let mut forger = Forger { sample, rng, last_variable: 10, tries_left: 2_000 };
        let derivation = (0..30).find_map(|_| {
            let claim = forger.instance(&sample.question, &mut BTreeMap::new());
            forger.derive(&claim)
        })?;
        let drops_facts = forger.rng.u8(..3) == 0;
        Some(sample.proof_text(&derivation, drops_facts))
    }

    /// Gives each variable that has no value any value at all, throughout.
    fn instance(&mut self, tree: &Tree, values: &mut BTreeMap<usize, Tree>) -> Tree {
        tree.map_variables(&mut |number| {
            let value = values.entry(number).or_insert_with(|| match self.rng.usize(..4) {
                choice @ 0..3 if number != PARAMETER => atom(["a", "b", "c"][choice]),
                _ => {
                    self.last_variable += 1;
                    Tree::Var(self.last_variable)
                }
            });
            value.clone()
        })
    }

    fn derive_all(&mut self, goals: &[Tree]) -> Option<Vec<Derivation>> {
        goals.iter().flat_map(conjuncts).map(|goal| self.derive(&goal)).collect()
    }

    fn derive(&mut self, goal: &Tree) -> Option<Derivation> {
        self.tries_left = self.tries_left.checked_sub(1)?;
        let Tree::Node(name, args) = goal else { return None };
        let step = |by, uses| Derivation { goal: goal.clone(), by, uses };
        if PREDICATES.contains(&(name, args.len())) {
            return (0..6).find_map(|_| self.by_a_clause(goal));
        }
        if let Some(holds) = holds_at_last(goal) {
            return holds.then(|| step(By::Word("builtin"), Vec::new()));
        }
        match (*name, &args[..]) {
            ("\\+", [negated]) => {
                let is_calculation = self.sample.is_prolog && holds_at_last(negated).is_some();
                let by = if is_calculation && self.rng.u8(..4) > 0 { "builtin" } else { "absent" };
                self.derive(negated).is_none().then(|| step(By::Word(by), Vec::new()))
            }
            ("forall", _) => Some(step(By::Word("absent"), Vec::new())),
            ("findall", _) => Some(step(By::Word("collected"), Vec::new())),
            _ => {
                let called = self.goals_called_by(goal)?;
                Some(step(By::Word("control"), self.derive_all(&called)?))
            }
        }
    }

    fn by_a_clause(&mut self, goal: &Tree) -> Option<Derivation> {
        let sample = self.sample;
        let fits = |&index: &usize| matches(&sample.clauses[index].head, goal, &mut BTreeMap::new());
        let index = self.rng.choice((0..sample.clauses.len()).filter(fits).collect::<Vec<_>>())?;
        let Clause { head, body, .. } = &sample.clauses[index];
        let mut values = BTreeMap::new();
        matches(head, goal, &mut values);
        let body = if *body == atom("true") { Vec::new() } else { vec![self.instance(body, &mut values)] };
        Some(Derivation { goal: goal.clone(), by: By::Clause(index), uses: self.derive_all(&body)? })
    }

    /// The goals of any one way through a control.
    fn goals_called_by(&mut self, control: &Tree) -> Option<Vec<Tree>> {
        let Tree::Node(name, args) = control else { return None };
        let negation = |goal: &Tree| node("\\+", std::slice::from_ref(goal));
        let is_first_way = self.rng.bool();
        Some(match (*name, &args[..]) {
            ("," | "->" | "*->", _) => args.to_vec(),
            (";", [first, rest]) if self.sample.is_prolog => {
                let (condition, taken) = match first {
                    Tree::Node("->" | "*->", halves) => (Some(negation(&halves[0])), halves.to_vec()),
                    _ => (None, vec![first.clone()]),
                };
                let others = match rest {
                    Tree::Node(";" | "->" | "*->", _) => self.goals_called_by(rest)?,
                    _ => vec![rest.clone()],
                };
                if is_first_way { taken } else { condition.into_iter().chain(others).collect() }
            }
            (";", [first, second]) => vec![if is_first_way { first } else { second }.clone()],
            ("once" | "call" | "limit" | "offset" | "distinct", [.., goal]) => vec![goal.clone()],
            ("ignore", [goal]) => vec![if is_first_way { goal.clone() } else { negation(goal) }],
            ("catch", [goal, _, recovery]) => {
                vec![if self.rng.u8(..4) > 0 { goal } else { recovery }.clone()]
            }
            ("maplist", [closure, all]) => {
                items(all)?.iter().map(|item| with_arg(closure, item)).collect::<Option<_>>()?
            }
            ("include", [closure, all, kept]) => {
                let mut kept = items(kept)?.into_iter().peekable();
                let mut test = |item: &Tree| {
                    let goal = with_arg(closure, item)?;
                    Some(if kept.next_if_eq(item).is_some() { goal } else { negation(&goal) })
                };
                let goals = items(all)?.iter().map(&mut test).collect::<Option<_>>()?;
                return kept.next().is_none().then_some(goals);
            }
            (">>", [parameters, body, given]) => {
                let parameter = items(parameters)?.pop()?;
                let value_of =
                    |number| if Tree::Var(number) == parameter { given.clone() } else { Tree::Var(number) };
                vec![body.map_variables(&mut { value_of })]
            }
            _ => return None,
        })
    }
}

/// Whether a calculation holds with its final values. Nothing for any other goal.
fn holds_at_last(goal: &Tree) -> Option<bool> {
    let Tree::Node(name, args) = goal else { return None };
    let is_var = |tree: &Tree| matches!(tree, Tree::Var(_));
    Some(match (*name, &args[..]) {
        ("true" | "!", []) => true,
        ("fail" | "throw", _) => false,
        ("=" | "==", [a, b]) => a == b,
        ("\\==", [a, b]) => a != b,
        ("\\=", [a, b]) => a != b && !is_var(a) && !is_var(b),
        ("var", [a]) => is_var(a),
        ("nonvar" | "atom" | "put_char", [a]) => !is_var(a),
        ("member" | "memberchk", [item, all]) => items(all)?.contains(item),
        _ => return None,
    })
}

impl Sample {
    /// The program without its question.
    pub fn text(&self) -> String {
        let clauses =
            self.clauses.iter().map(|clause| self.statement(clause, &|number| format!("_V{number}")));
        let mut lines: Vec<String> = clauses.map(|parts| parts.join(" :- ")).collect();
        if self.is_prolog {
            lines.insert(0, ":- dynamic p/1".into());
            lines.extend(self.directive.iter().map(|goal| format!(":- {}", self.written(goal))));
        }
        self.document(&lines)
    }

    pub fn written(&self, tree: &Tree) -> String {
        self.written_with(tree, &|number| format!("_V{number}"))
    }

    fn written_with(&self, tree: &Tree, variable: &dyn Fn(usize) -> String) -> String {
        let all = |trees: &[Tree]| {
            trees.iter().map(|it| self.written_with(it, variable)).collect::<Vec<_>>().join(", ")
        };
        match (tree, items(tree)) {
            (_, Some(items)) => format!("[{}]", all(&items)),
            (Tree::Var(number), _) => variable(*number),
            (Tree::Int(value), _) => value.to_string(),
            (Tree::Node(name, args), _) => {
                let name = match CALL_NAMES.iter().find(|(prolog, _)| prolog == name) {
                    _ if self.is_prolog => format!("'{}'", name.replace('\\', "\\\\")),
                    Some((_, call)) => (*call).to_owned(),
                    None => (*name).to_owned(),
                };
                if args.is_empty() { name } else { format!("{name}({})", all(args)) }
            }
        }
    }

    /// In Prolog, the head and the body. In call notation, the one statement.
    fn statement(&self, clause: &Clause, variable: &dyn Fn(usize) -> String) -> Vec<String> {
        let [head, body] = [&clause.head, &clause.body].map(|tree| self.written_with(tree, variable));
        match clause {
            _ if self.is_prolog => vec![head, body],
            Clause { is_forward: true, .. } => vec![format!("implies({body}, {head})")],
            Clause { body, .. } if *body == atom("true") => vec![format!("fact({head})")],
            _ => vec![format!("implied_by({head}, {body})")],
        }
    }

    fn document(&self, lines: &[String]) -> String {
        lines.iter().map(|line| format!("{line}{}\n", if self.is_prolog { "." } else { "" })).collect()
    }

    /// With `drops_facts`, a fact is used with neither a step nor a citation.
    fn proof_text(&self, claim: &Derivation, drops_facts: bool) -> String {
        let mut lines = vec![self.written(&claim.goal)];
        let (mut proved, mut cited) = (BTreeSet::new(), BTreeSet::new());
        let mut pending = vec![claim];
        while let Some(Derivation { goal, by, uses }) = pending.pop() {
            let is_fact = matches!(by, By::Clause(_)) && uses.is_empty();
            if drops_facts && is_fact && *goal != claim.goal || !proved.insert(self.written(&canonical(goal)))
            {
                continue;
            }
            let by = match *by {
                By::Word(word) => format!("'{word}'"),
                By::Clause(index) => {
                    cited.insert(index);
                    let word = if is_fact { "fact" } else { "rule" };
                    format!("{}({})", if self.is_prolog { word } else { "clause" }, index + 1)
                }
            };
            let used = self.written(&list(&uses.iter().map(|used| used.goal.clone()).collect::<Vec<_>>()));
            let bindings = if self.is_prolog { "[]" } else { "{}" };
            lines.push(format!("step({}, {by}, {bindings}, {used})", self.written(goal)));
            pending.extend(uses.iter().rev());
        }
        let variable =
            |number| if self.is_prolog { format!("var('_V{number}')") } else { format!("_V{number}") };
        for index in cited {
            lines.push(format!(
                "clause({}, {})",
                index + 1,
                self.statement(&self.clauses[index], &variable).join(", ")
            ));
        }
        self.document(&lines)
    }
}

fn canonical(tree: &Tree) -> Tree {
    let mut numbers = BTreeMap::new();
    tree.map_variables(&mut |number| {
        let next = numbers.len();
        Tree::Var(*numbers.entry(number).or_insert(next))
    })
}
