//! A program as data: its clauses and its questions. Both the engine and the checker read it.

mod call;
mod dcg;
pub mod form;
mod lint;
mod prolog;

use std::rc::Rc;

use rustc_hash::FxHashMap;

pub use dcg::translate_body;
use form::Form;

use super::builtins::merge_sort;
use super::diagnostic::{Diagnostic, Origin, Place};
use super::notation::Notation;
use super::syntax::{Cursor, Operators, Spelling, Statement, Writer};
use super::term::{Functor, Term, Terms};

/// The largest program or goal that is read.
pub const MAX_PROGRAM_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClauseKind {
    Fact,
    Backward,
    /// A forward rule, or a contradiction, whose head is `'false'`.
    Forward,
    Query,
}

#[derive(Clone)]
pub struct Clause {
    pub kind: ClauseKind,
    /// One, except that a forward rule may have several and a query has none.
    pub heads: Vec<Term>,
    /// The conjuncts of the body.
    pub body: Vec<Term>,
    /// The whole statement. In Prolog it is always `Head :- Body`.
    pub statement: Term,
    pub spelling: Spelling,
}

impl Clause {
    /// What a proof calls each variable. Each `_` gets a number of its own: `_0`, `_1`, …
    pub fn variable_names(&self) -> Vec<String> {
        let names = &self.spelling.names;
        let is_taken = |name: &String| names.iter().any(|taken| taken == name);
        let mut numbered = (0..).map(|number| format!("_{number}")).filter(|name| !is_taken(name));
        names
            .iter()
            .map(|name| if name == "_" { numbered.next().unwrap_or_default() } else { name.clone() })
            .collect()
    }
}

/// A goal to run: a question, or a directive.
#[derive(Clone)]
pub struct Question {
    pub goal: Term,
    pub spelling: Spelling,
}

impl From<Statement> for Question {
    fn from(Statement { term, spelling }: Statement) -> Self {
        Self { goal: term, spelling }
    }
}

/// A program that has been read, with the questions to ask of it. Cloning it is cheap.
#[derive(Clone)]
pub struct Program(Rc<Contents>);

pub struct Contents {
    pub notation: Notation,
    pub text: String,
    /// The goals that were given beside the program, as text.
    pub goals: Vec<String>,
    pub terms: Terms,
    pub operators: Operators,
    /// Clause number `n` is at index `n - 1`.
    pub clauses: Vec<Clause>,
    /// The indices of the clauses that have a head of each predicate.
    pub predicates: FxHashMap<Functor, Vec<usize>>,
    pub dynamic: Vec<Functor>,
    /// In the order in which they run, so the `initialization` goals are last.
    pub directives: Vec<Question>,
    pub initialization_count: usize,
    pub own_questions: Vec<Question>,
    pub given_questions: Vec<Question>,
    pub warnings: Vec<Diagnostic>,
}

impl Program {
    /// Reads a program. Any `goals` are asked in place of its own questions.
    pub fn read(text: &str, notation: Notation, goals: &[String]) -> Result<Self, Diagnostic> {
        if text.len() + goals.iter().map(String::len).sum::<usize>() > MAX_PROGRAM_BYTES {
            return Err(Diagnostic::new(format!(
                "a program may be at most {} MiB long",
                MAX_PROGRAM_BYTES >> 20
            )));
        }
        let mut contents = Contents {
            notation,
            text: text.to_owned(),
            goals: goals.to_vec(),
            terms: Terms::default(),
            operators: Operators::default(),
            clauses: Vec::new(),
            predicates: FxHashMap::default(),
            dynamic: Vec::new(),
            directives: Vec::new(),
            initialization_count: 0,
            own_questions: Vec::new(),
            given_questions: Vec::new(),
            warnings: Vec::new(),
        };
        let source = Cursor::new(text, Origin::Program);
        let goals =
            goals.iter().enumerate().map(|(index, goal)| Cursor::new(goal, Origin::Goal(index))).collect();
        match notation {
            Notation::Call => call::read(&mut contents, source, goals)?,
            Notation::Prolog => prolog::read(&mut contents, source, goals)?,
        }
        lint::warn(&mut contents);
        Ok(Self(Rc::new(contents)))
    }

    #[doc(hidden)]
    #[inline]
    pub fn contents(&self) -> &Contents {
        &self.0
    }

    pub fn notation(&self) -> Notation {
        self.0.notation
    }

    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The goals that were given to [`Program::read`].
    pub fn goals(&self) -> &[String] {
        &self.0.goals
    }

    /// Likely mistakes that do not stop the program from running.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.0.warnings
    }

    /// The questions that the program asks by itself, each as text that can be given back as a goal.
    #[doc(hidden)]
    pub fn own_questions(&self) -> Vec<String> {
        self.0.own_questions.iter().map(|question| self.0.question_text(question)).collect()
    }

    /// Whether a proof would claim the `initialization` goals, since there is no question.
    #[doc(hidden)]
    pub fn has_main_goals(&self) -> bool {
        !self.0.main_goals().is_empty()
    }

    /// Where clause `number`, counted from 1, is written.
    #[doc(hidden)]
    pub fn clause_place(&self, number: usize) -> Option<Place> {
        Some(self.0.clauses.get(number.checked_sub(1)?)?.spelling.place.clone())
    }
}

impl Contents {
    pub fn questions(&self) -> &[Question] {
        if self.given_questions.is_empty() { &self.own_questions } else { &self.given_questions }
    }

    /// The `initialization` goals of a program that is asked no question. A proof claims them in its place.
    pub fn main_goals(&self) -> &[Question] {
        if self.questions().is_empty() {
            &self.directives[self.directives.len() - self.initialization_count..]
        } else {
            &[]
        }
    }

    pub fn question_text(&self, question: &Question) -> String {
        let names = super::syntax::Names::Given(&question.spelling.names);
        self.writer(&self.terms).with_names(names).brief(question.goal, MAX_PROGRAM_BYTES)
    }

    /// A writer for `terms`, which must have grown from this program's own.
    pub fn writer<'a>(&'a self, terms: &'a Terms) -> Writer<'a> {
        Writer::new(terms, &self.operators, self.notation)
    }

    pub fn defines(&self, functor: Functor) -> bool {
        self.predicates.contains_key(&functor)
    }

    /// The form of a goal in this program, which may define a `not/1` of its own.
    #[inline]
    pub fn form(&self, functor: Functor) -> Form {
        match Form::of_functor(self.notation, functor) {
            Form::Not if self.defines(functor) => Form::Plain,
            form => form,
        }
    }

    /// The predicates in the order of their first clauses.
    pub fn predicates_in_order(&self) -> Vec<Functor> {
        let mut all: Vec<Functor> = self.predicates.keys().copied().collect();
        let key = |functor| (self.predicates[&functor].first().copied(), functor);
        merge_sort(&mut all, |a, b| key(a) <= key(b));
        all
    }

    fn add(&mut self, clause: Clause) {
        for functor in clause.heads.iter().filter_map(|&head| self.terms.functor(head)) {
            let indices = self.predicates.entry(functor).or_default();
            if indices.last() != Some(&self.clauses.len()) {
                indices.push(self.clauses.len());
            }
        }
        self.clauses.push(clause);
    }

    /// Refuses a number or a string where a goal must be.
    fn need_goals(&self, goal: Term, spelling: &Spelling) -> Result<(), Diagnostic> {
        let leaves = form::leaves(self.notation, &self.terms, goal);
        match leaves
            .into_iter()
            .find(|&leaf| self.terms.functor(leaf).is_none() && self.terms.is_ground(leaf))
        {
            None => Ok(()),
            Some(leaf) => {
                Err(Diagnostic::new(format!("{} is not a goal", self.writer(&self.terms).brief(leaf, 60)))
                    .at(spelling.place_of(goal))
                    .help("a goal is a name, with or without arguments"))
            }
        }
    }

    fn need_head(&self, head: Term, spelling: &Spelling) -> Result<Functor, Diagnostic> {
        self.terms.functor(head).ok_or_else(|| {
            let what = if self.terms.is_ground(head) { "a number or a string" } else { "a variable" };
            Diagnostic::new(format!("the head of a clause cannot be {what}"))
                .at(spelling.place_of(head))
                .help("a predicate's name starts with a small letter")
        })
    }
}

fn empty_goal(cursor: &Cursor<'_>) -> Diagnostic {
    cursor.error(0..0, "the goal is empty")
}
