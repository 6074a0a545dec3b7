//! Compiles a choice or a negation as a helper predicate, with a clause for each branch.

use logic_base::goal::{Form, branches, holds_cut, negation};
use logic_base::notation::Notation;
use logic_base::term::{Symbol, Term};
use rustc_hash::FxHashMap;

use super::{Draft, Lowering, Piece, Scope};
use crate::code::{Owner, TemplateKind};
use crate::compile::rule::{Action, Goal};
use crate::compile::{Mode, TooLarge};

/// The deepest that choices and negations may be nested in one clause.
const MAX_NESTING: usize = 200;

/// In a proof, each branch of a choice repeats the conditions before it.
const MAX_PROVED_CONDITIONS: usize = 1_000;

/// Bounds on the copying of a tail: how many subterms it has, and how many branches get a copy.
const MAX_TAIL_SIZE: usize = 64;
const MAX_TAIL_COPIES: usize = 8;

/// How many of a rule's arguments a helper tries to take in the same registers.
const MAX_KEPT_PLACES: usize = 16;

impl Lowering<'_, '_> {
    /// The goals after a choice, if each branch should end with its own copy of them. The helper is then the
    /// rule's last call, so it needs no frame, and the branches pass their results on in registers.
    pub(super) fn tail(&self, choice: Term, cut: Option<Term>, rest: &[Piece]) -> Option<Vec<Term>> {
        let terms = &self.compiler.heap.terms;
        // A proof and a trace show the clause as it is written.
        if self.compiler.mode != Mode::Plain
            || rest.len() > MAX_TAIL_SIZE
            || self.form(choice) != Form::Choice
            || branches(self.notation(), terms, choice).len() > MAX_TAIL_COPIES
        {
            return None;
        }
        let straight = |piece: &Piece| match *piece {
            Piece::Goal(goal, its_cut) if its_cut == cut => {
                matches!(self.form(goal), Form::Plain | Form::Cut).then_some(goal)
            }
            _ => None,
        };
        let tail: Vec<Term> = rest.iter().map(straight).collect::<Option<_>>()?;
        let mut pending = tail.clone();
        let subterms = std::iter::from_fn(|| pending.pop().map(|term| pending.extend(terms.args(term))));
        (subterms.take(MAX_TAIL_SIZE + 1).count() <= MAX_TAIL_SIZE).then_some(tail)
    }

    /// Returns the call that stands for `goal` and the `tail` after it.
    pub(super) fn helper(
        &mut self,
        draft: &Draft,
        goal: Term,
        tail: &[Term],
        cut: Term,
    ) -> Result<Goal, TooLarge> {
        let goals = [&[goal], tail].concat();
        let (notation, terms) = (self.notation(), &mut self.compiler.heap.terms);
        let mut inside: FxHashMap<u32, usize> = FxHashMap::default();
        for &goal in &goals {
            terms.each_occurrence(goal, |variable| *inside.entry(variable).or_default() += 1);
        }
        let is_shared = |it: &u32| draft.records.is_some() || draft.occurrences[it] > inside[it];
        let mut shared: Vec<u32> = terms.variables(&goals).into_iter().filter(is_shared).collect();
        // A variable that keeps its place among the arguments need not be moved.
        for (place, &arg) in draft.rule.args.iter().enumerate().take(shared.len().min(MAX_KEPT_PLACES)) {
            if let Some(at) = shared.iter().position(|&it| terms.var(it) == arg) {
                shared.swap(place, at);
            }
        }
        let mut args: Vec<Term> = shared.into_iter().map(|variable| terms.var(variable)).collect();
        let (clauses, records) = if Form::of(notation, terms, goal) == Form::Not {
            let negated = terms.args(goal)[0];
            let mut refutes = self.condition(negated);
            refutes.extend([Piece::Commit, Piece::Fail]);
            (vec![refutes, Vec::new()], None)
        } else {
            args.extend(goals.iter().any(|&goal| holds_cut(notation, terms, goal)).then_some(cut));
            let kind =
                if let Scope::Library = self.scope { TemplateKind::Library } else { TemplateKind::Control };
            (self.alternatives(goal, cut, draft.records.is_some())?, draft.records.map(|_| kind))
        };
        self.depth += 1;
        if self.depth > MAX_NESTING {
            return Err(TooLarge);
        }
        let mut rules = Vec::new();
        for mut pieces in clauses {
            pieces.extend(tail.iter().map(|&goal| Piece::Goal(goal, Some(cut))));
            rules.push(self.rule(&args, &pieces, records)?);
        }
        self.depth -= 1;
        let predicate = self.compiler.code.add_predicate((Symbol::SEMICOLON, args.len()), Owner::Helper);
        self.compiler.define(predicate, &rules).map_err(|_| TooLarge)?;
        Ok(Goal::new(Action::Call(predicate), &args))
    }

    /// A cut in a condition is local to it.
    fn condition(&mut self, goal: Term) -> Vec<Piece> {
        let level = holds_cut(self.notation(), &self.compiler.heap.terms, goal).then(|| self.fresh());
        level.map(Piece::Level).into_iter().chain(self.pieces(goal, level)).collect()
    }

    fn alternatives(&mut self, choice: Term, cut: Term, records: bool) -> Result<Vec<Vec<Piece>>, TooLarge> {
        let branches = branches(self.notation(), &self.compiler.heap.terms, choice);
        let (mut failed, mut clauses) = (Vec::new(), Vec::new());
        for (index, branch) in branches.iter().enumerate() {
            let mut pieces: Vec<Piece> = failed.iter().copied().map(Piece::Implied).collect();
            if let Some(condition) = branch.condition {
                pieces.extend(self.condition(condition));
                match (branch.soft, index + 1 < branches.len()) {
                    (false, _) => pieces.push(Piece::Commit),
                    (true, has_else) => pieces.extend(has_else.then_some(Piece::SoftCommit)),
                }
                failed.extend(
                    records.then(|| negation(Notation::Prolog, &mut self.compiler.heap.terms, condition)),
                );
            }
            pieces.extend(self.pieces(branch.body, Some(cut)));
            if failed.len() > MAX_PROVED_CONDITIONS {
                return Err(TooLarge);
            }
            clauses.push(pieces);
        }
        Ok(clauses)
    }
}
