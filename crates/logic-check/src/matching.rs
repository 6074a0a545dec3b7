//! One-way matching over immutable terms: a pattern's variables take values, and a proof's never do.

use logic_base::term::{Term, Terms, View};

#[derive(Default)]
pub(super) struct Matcher {
    values: Vec<Option<Term>>,
    pending: Vec<(Term, Term)>,
}

impl Matcher {
    pub fn clear(&mut self) {
        self.values.clear();
    }

    pub fn value(&self, variable: u32) -> Option<Term> {
        *self.values.get(variable as usize)?
    }

    /// Returns false if the variable has another value already.
    #[inline]
    pub fn give(&mut self, variable: u32, value: Term) -> bool {
        let at = variable as usize;
        if self.values.len() <= at {
            self.values.resize(at + 1, None);
        }
        match self.values[at] {
            Some(given) => given == value,
            None => {
                self.values[at] = Some(value);
                true
            }
        }
    }

    /// Whether `subject` is `pattern` with values for its variables, which must agree with those given so far.
    pub fn matches(&mut self, terms: &Terms, pattern: Term, subject: Term) -> bool {
        self.pending.clear();
        self.pending.push((pattern, subject));
        while let Some((pattern, subject)) = self.pending.pop() {
            let agrees = match terms.view(pattern) {
                View::Var(variable) => self.give(variable, subject),
                View::Compound(_, args) if !terms.is_ground(pattern) => {
                    self.pending.extend(args.iter().copied().zip(terms.args(subject).iter().copied()));
                    terms.functor(pattern) == terms.functor(subject)
                }
                _ => pattern == subject,
            };
            if !agrees {
                return false;
            }
        }
        true
    }
}

pub(super) fn is_instance(terms: &Terms, pattern: Term, subject: Term) -> bool {
    Matcher::default().matches(terms, pattern, subject)
}
