//! What each built-in name means to a proof.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::control::{Control, Meaning};
use super::library;
use crate::notation::Notation;
use crate::program::Contents;
use crate::program::form::{Form, leaves};
use crate::term::{Term, Terms};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The program defines it.
    Program,
    /// It calls no user code, so the checker can decide it alone.
    Calculation,
    /// It holds if the goals that it calls do.
    Control,
    Negation,
    /// It rests on having seen all the solutions of a goal.
    Collection,
    /// No proof can hold it.
    Unknown,
}

/// The standard's own predicates, which a program cannot replace.
const PROTECTED: &str = "!/0 ,/2 ;/2 ->/2 *->/2 \\+/1 =/2 \\=/2 ==/2 \\==/2 </2 >/2 =</2 >=/2 =:=/2 =\\=/2 @</2 @>/2 \
    @=</2 @>=/2 =../2 is/2 true/0 fail/0 false/0 repeat/0 halt/0 halt/1 once/1 catch/3 throw/1 call/1 call/2 call/3 \
    call/4 call/5 call/6 call/7 call/8 findall/3 bagof/3 setof/3 phrase/2 phrase/3 var/1 nonvar/1 atom/1 number/1 \
    integer/1 float/1 atomic/1 compound/1 callable/1 ground/1 functor/3 arg/3 compare/3 copy_term/2 length/2 sort/2 \
    keysort/2 term_variables/2 subsumes_term/2 unify_with_occurs_check/2 numbervars/3 atom_chars/2 atom_codes/2 \
    atom_concat/3 atom_length/2 sub_atom/5 char_code/2 number_chars/2 number_codes/2 asserta/1 assertz/1 retract/1 \
    retractall/1 abolish/1 clause/2 current_predicate/1 op/3 current_op/3 nl/0 nl/1 write/1 write/2 writeq/1 \
    write_canonical/1 write_term/2 put_char/1 flush_output/0 read/1 read_term/2";

/// Call notation's names, their arities, and the Prolog predicates that they are.
const CALL_NAMES: &[(&str, usize, &str)] = &[
    ("unify", 2, "="),
    ("not_unify", 2, "\\="),
    ("identical", 2, "=="),
    ("not_identical", 2, "\\=="),
    ("compare", 3, "compare"),
    ("is", 2, "is"),
    ("eq", 2, "=:="),
    ("ne", 2, "=\\="),
    ("lt", 2, "<"),
    ("le", 2, "=<"),
    ("gt", 2, ">"),
    ("ge", 2, ">="),
    ("is_var", 1, "var"),
    ("is_nonvar", 1, "nonvar"),
    ("is_ground", 1, "ground"),
    ("is_atom", 1, "atom"),
    ("is_number", 1, "number"),
    ("is_int", 1, "integer"),
    ("is_float", 1, "float"),
    ("is_compound", 1, "compound"),
    ("functor", 3, "functor"),
    ("arg", 3, "arg"),
    ("univ", 2, "=.."),
    ("atom_chars", 2, "atom_chars"),
    ("atom_codes", 2, "atom_codes"),
    ("atom_length", 2, "atom_length"),
    ("atom_concat", 3, "atom_concat"),
    ("number_chars", 2, "number_chars"),
    ("true", 0, "true"),
    ("once", 1, "once"),
    ("findall", 3, "findall"),
    ("call", 1, "call"),
];

fn indicators(list: &'static str) -> impl Iterator<Item = (&'static str, usize)> {
    list.split_whitespace()
        .filter_map(|it| it.rsplit_once('/'))
        .filter_map(|(name, arity)| Some((name, arity.parse().ok()?)))
}

type Roles = FxHashMap<String, Vec<(usize, Role)>>;

static ROLES: LazyLock<Roles> = LazyLock::new(|| {
    let mut terms = Terms::default();
    let clauses = library::read(&mut terms, library::CALCULATIONS);
    let heads =
        clauses.iter().filter_map(|clause| terms.call(clause.head)).map(|(name, args)| (name, args.len()));
    let natives = super::all().map(|builtin| (builtin.name, builtin.arity));
    let calculations = heads.chain(natives).filter(|(name, _)| !name.starts_with('$'));
    let mut roles = Roles::default();
    let mut add =
        |(name, arity): (&str, usize), role| roles.entry(name.to_owned()).or_default().push((arity, role));
    calculations.for_each(|it| add(it, Role::Calculation));
    for control in Control::all() {
        let role = match control.meaning {
            Meaning::Calls | Meaning::TakesFirst | Meaning::Counts | Meaning::Catches => Role::Control,
            Meaning::Denies => Role::Negation,
            Meaning::Collects => Role::Collection,
            Meaning::Unprovable => Role::Unknown,
        };
        add((control.name, control.arguments.len()), role);
    }
    roles
});

/// Whether a built-in name takes text apart or puts it together, and so may make the name of any predicate.
pub fn handles_text(name: &str) -> bool {
    static NAMES: LazyLock<FxHashSet<String>> = LazyLock::new(|| {
        let mut terms = Terms::default();
        let clauses = library::read(&mut terms, &[library::TEXT]);
        let heads = clauses.iter().filter_map(|clause| terms.call(clause.head)).map(|(name, _)| name);
        let natives = super::text::BUILTINS.iter().map(|builtin| builtin.name);
        heads.chain(natives).chain(["format", "with_output_to"]).map(str::to_owned).collect()
    });
    NAMES.contains(name)
}

/// The Prolog name of a built-in predicate as `notation` spells it.
pub fn prolog_name(notation: Notation, name: &str, arity: usize) -> Option<&str> {
    match notation {
        Notation::Prolog => Some(name).filter(|name| !name.starts_with('$')),
        Notation::Call if name == "call" && (1..=8).contains(&arity) => Some(name),
        Notation::Call => CALL_NAMES.iter().find(|it| (it.0, it.1) == (name, arity)).map(|it| it.2),
    }
}

pub fn call_notation_names() -> impl Iterator<Item = (&'static str, usize)> {
    CALL_NAMES.iter().map(|&(name, arity, _)| (name, arity))
}

pub fn is_protected(name: &str, arity: usize) -> bool {
    static NAMES: LazyLock<Vec<(&str, usize)>> = LazyLock::new(|| indicators(PROTECTED).collect());
    NAMES.contains(&(name, arity))
}

impl Role {
    /// The role of a built-in name, whatever any program defines.
    pub fn of_name(notation: Notation, name: &str, arity: usize) -> Self {
        let roles = prolog_name(notation, name, arity).and_then(|name| ROLES.get(name));
        roles.and_then(|roles| roles.iter().find(|it| it.0 == arity)).map_or(Self::Unknown, |it| it.1)
    }

    pub fn of(program: &Contents, terms: &Terms, goal: Term) -> Self {
        let Some(functor) = terms.functor(goal) else { return Self::Unknown };
        match Form::of_functor(program.notation, functor) {
            Form::And | Form::Choice => Self::Control,
            Form::Cut => Self::Calculation,
            _ if program.defines(functor) => Self::Program,
            Form::Not => Self::Negation,
            Form::Plain => Self::of_name(program.notation, terms.name(functor.0), functor.1),
        }
    }
}

/// Whether a goal is made of calculations alone, so that the checker can also decide that it fails.
pub fn is_calculation(program: &Contents, terms: &Terms, goal: Term) -> bool {
    leaves(program.notation, terms, goal)
        .into_iter()
        .all(|leaf| Role::of(program, terms, leaf) == Role::Calculation)
}
