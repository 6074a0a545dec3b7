//! A proof cannot show what a clause's cut pruned, so each predicate that it rests on and that holds one is an
//! obligation. A cut in a called goal or in the question is for the replay to judge.

use logic_base::goal::holds_cut;
use logic_base::program::Contents;
use logic_base::term::{Functor, Symbol};
use rustc_hash::FxHashSet;

use super::checker::Checker;
use super::findings::kind;
use super::structure::Links;

impl Checker {
    pub(super) fn list_cuts(&mut self, links: &Links) {
        let program = self.program.clone();
        let cited = self.proof.citations.iter().filter_map(|citation| self.clause(citation.number));
        let uncited = links.bare_facts.iter().map(|&index| &program.contents().clauses[index]);
        let heads = cited.chain(uncited).filter_map(|clause| clause.heads.first());
        let predicates: Vec<Functor> = heads.filter_map(|&head| self.terms().functor(head)).collect();
        let mut seen = FxHashSet::default();
        for (name, arity) in predicates {
            let is_new = seen.insert((name, arity));
            if is_new && has_cut(program.contents(), (name, arity)) {
                let terms = self.terms_mut();
                let parts = [terms.atom(name), terms.int(arity as i64)];
                let indicator = terms.compound(Symbol::SLASH, &parts);
                self.findings.oblige(kind::CUT, indicator, None);
            }
        }
    }
}

pub(super) fn has_cut(program: &Contents, predicate: Functor) -> bool {
    let clauses = program.predicates.get(&predicate).into_iter().flatten();
    let mut goals = clauses.flat_map(|&index| &program.clauses[index].body);
    goals.any(|&goal| holds_cut(program.notation, &program.terms, goal))
}
