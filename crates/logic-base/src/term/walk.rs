//! Walks over terms. All use explicit stacks, since terms can be nested a million deep.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Symbol, Term, Terms, View};

impl Terms {
    /// The items of a proper list.
    pub fn items(&self, list: Term) -> Option<Vec<Term>> {
        let (items, tail) = self.items_and_tail(list);
        (self.view(tail) == View::Atom(Symbol::NIL)).then_some(items)
    }

    pub fn items_and_tail(&self, mut list: Term) -> (Vec<Term>, Term) {
        let mut items = Vec::new();
        while let View::Compound(Symbol::CONS, &[item, rest]) = self.view(list) {
            items.push(item);
            list = rest;
        }
        (items, list)
    }

    /// The distinct variables, in the order in which they are first written.
    pub fn variables(&self, roots: &[Term]) -> Vec<u32> {
        let mut pending: Vec<Term> =
            roots.iter().rev().copied().filter(|&root| !self.is_ground(root)).collect();
        let (mut found, mut seen) = (Vec::new(), FxHashSet::default());
        while let Some(term) = pending.pop() {
            if !self.is_ground(term) && seen.insert(term) {
                match self.view(term) {
                    View::Var(number) => found.push(number),
                    _ => pending.extend(self.args(term).iter().rev()),
                }
            }
        }
        found
    }

    /// Calls `visit` at every occurrence of a variable. For program text, where nothing is shared.
    pub fn each_occurrence(&self, root: Term, mut visit: impl FnMut(u32)) {
        let mut pending = vec![root];
        while let Some(term) = pending.pop() {
            match self.view(term) {
                View::Var(number) => visit(number),
                View::Compound(_, args) if !self.is_ground(term) => pending.extend(args.iter().rev()),
                _ => {}
            }
        }
    }

    /// Replaces each variable, from left to right.
    pub fn substitute(&mut self, root: Term, replace: &mut dyn FnMut(&mut Self, u32) -> Term) -> Term {
        if self.is_ground(root) {
            return root;
        }
        // Small terms are the usual case, and are quicker without a memo.
        let shares = self.weight(root) > 256;
        let mut memo: FxHashMap<Term, Term> = FxHashMap::default();
        let (mut pending, mut made) = (Vec::with_capacity(16), Vec::with_capacity(16));
        pending.push((root, false));
        while let Some((term, args_made)) = pending.pop() {
            match self.view(term) {
                _ if self.is_ground(term) => made.push(term),
                View::Var(number) => made.push(replace(self, number)),
                View::Compound(name, args) if args_made => {
                    let first = made.len() - args.len();
                    let rebuilt = self.compound(name, &made[first..]);
                    made.truncate(first);
                    made.push(rebuilt);
                    if shares {
                        memo.insert(term, rebuilt);
                    }
                }
                _ if shares && memo.contains_key(&term) => made.push(memo[&term]),
                _ => {
                    pending.push((term, true));
                    pending.extend(self.args(term).iter().rev().map(|&arg| (arg, false)));
                }
            }
        }
        made[0]
    }

    /// Gives variable `n` the value `values[n]`.
    pub fn instantiate(&mut self, pattern: Term, values: &[Term]) -> Term {
        self.substitute(pattern, &mut |_, number| values[number as usize])
    }

    /// Numbers the variables from 0 as they are first written, so that variants become equal.
    pub fn renumber(&mut self, roots: &mut [Term]) {
        let mut numbers: FxHashMap<u32, u32> = FxHashMap::default();
        for root in roots {
            *root = self.substitute(*root, &mut |terms, old| {
                let next = numbers.len() as u32;
                terms.var(*numbers.entry(old).or_insert(next))
            });
        }
    }

    #[inline]
    pub fn canonical(&mut self, term: Term) -> Term {
        let mut roots = [term];
        if !self.is_ground(term) {
            self.renumber(&mut roots);
        }
        roots[0]
    }

    /// The goal that `call(closure, extra…)` calls.
    pub fn with_args(&mut self, closure: Term, extra: &[Term]) -> Option<Term> {
        let (name, _) = self.functor(closure)?;
        let args = [self.args(closure), extra].concat();
        Some(self.compound(name, &args))
    }
}
