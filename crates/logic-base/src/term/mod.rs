//! Immutable, shared terms. Equal terms have the same id, so comparing two is one instruction.

mod number;
mod symbol;
mod walk;

use std::hash::{Hash, Hasher};

use hashbrown::HashTable;
use num_bigint::{BigInt, Sign};
use rustc_hash::FxHasher;

pub use number::{MAX_INTEGER_BITS, Number};
pub use symbol::Symbol;
pub use symbol::{Functor, Symbols};

/// A term in a [`Terms`] store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Term(u32);

impl Term {
    /// Ids are dense, and a term's id is greater than those of its arguments.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn from_index(index: usize) -> Self {
        Self(index as u32)
    }
}

/// The outermost layer of a term.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View<'a> {
    /// Variables are numbered within one clause, answer or step.
    Var(u32),
    Atom(Symbol),
    Int(i64),
    /// An integer past 64 bits.
    Big,
    Float(f64),
    String(Symbol),
    Compound(Symbol, &'a [Term]),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Var,
    Atom,
    Int,
    Big,
    Float,
    String,
    Compound,
}

/// `words` are the arguments of a compound, or the halves or limbs of a number.
#[derive(Clone, Copy)]
struct Node {
    kind: Kind,
    ground: bool,
    label: u32,
    first_word: u32,
    word_count: u32,
    weight: u32,
}

/// A store of terms.
#[derive(Clone, Default)]
pub struct Terms {
    pub symbols: Symbols,
    nodes: Vec<Node>,
    words: Vec<Term>,
    /// Each entry keeps its hash, so that growing the table never visits the nodes.
    table: HashTable<(Term, u32)>,
}

fn short_hash(kind: Kind, label: u32, words: &[Term]) -> u32 {
    let mut hasher = FxHasher::default();
    (kind as u64 | u64::from(label) << 8).hash(&mut hasher);
    words.iter().for_each(|word| word.hash(&mut hasher));
    hasher.finish() as u32
}

fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

fn words_of<'a>(node: &Node, words: &'a [Term]) -> &'a [Term] {
    &words[node.first_word as usize..][..node.word_count as usize]
}

/// For so few words, a loop beats a call to compare memory.
fn same(a: &[Term], b: &[Term]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a == b)
}

impl Terms {
    #[inline]
    pub fn view(&self, term: Term) -> View<'_> {
        let node = &self.nodes[term.index()];
        let words = words_of(node, &self.words);
        let bits = || u64::from(words[0].0) | u64::from(words[1].0) << 32;
        match node.kind {
            Kind::Var => View::Var(node.label),
            Kind::Atom => View::Atom(Symbol(node.label)),
            Kind::Int => View::Int(bits() as i64),
            Kind::Big => View::Big,
            Kind::Float => View::Float(f64::from_bits(bits())),
            Kind::String => View::String(Symbol(node.label)),
            Kind::Compound => View::Compound(Symbol(node.label), words),
        }
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        self.symbols.name(symbol)
    }

    /// A compound's arguments. Other terms have none.
    #[inline]
    pub fn args(&self, term: Term) -> &[Term] {
        let node = &self.nodes[term.index()];
        if node.kind == Kind::Compound { words_of(node, &self.words) } else { &[] }
    }

    /// The name and arguments of an atom or a compound.
    pub fn call(&self, term: Term) -> Option<(&str, &[Term])> {
        self.functor(term).map(|(name, _)| (self.name(name), self.args(term)))
    }

    #[inline]
    pub fn functor(&self, term: Term) -> Option<Functor> {
        let node = &self.nodes[term.index()];
        matches!(node.kind, Kind::Atom | Kind::Compound)
            .then_some((Symbol(node.label), node.word_count as usize))
    }

    pub fn as_number(&self, term: Term) -> Option<Number> {
        match self.view(term) {
            View::Int(value) => Some(Number::Int(value)),
            View::Float(value) => Some(Number::Float(value)),
            View::Big => {
                let node = &self.nodes[term.index()];
                let sign = if node.label == 1 { Sign::Minus } else { Sign::Plus };
                Some(Number::Big(BigInt::new(
                    sign,
                    words_of(node, &self.words).iter().map(|limb| limb.0).collect(),
                )))
            }
            _ => None,
        }
    }

    #[inline]
    pub fn is_ground(&self, term: Term) -> bool {
        self.nodes[term.index()].ground
    }

    /// A lower bound on the bytes that the term takes in print, however much of it is shared.
    pub fn weight(&self, term: Term) -> usize {
        self.nodes[term.index()].weight as usize
    }

    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * size_of::<Node>()
            + self.words.len() * 4
            + self.table.capacity() * 10
            + self.symbols.bytes()
    }

    pub fn var(&mut self, number: u32) -> Term {
        self.intern(Kind::Var, number, &[])
    }

    pub fn atom(&mut self, symbol: Symbol) -> Term {
        self.intern(Kind::Atom, symbol.0, &[])
    }

    pub fn string(&mut self, text: &str) -> Term {
        let symbol = self.symbols.intern(text);
        self.intern(Kind::String, symbol.0, &[])
    }

    pub fn int(&mut self, value: i64) -> Term {
        self.number(&Number::Int(value))
    }

    pub fn number(&mut self, number: &Number) -> Term {
        let halves = |bits: u64| [Term(bits as u32), Term((bits >> 32) as u32)];
        match number {
            Number::Int(value) => self.intern(Kind::Int, 0, &halves(*value as u64)),
            Number::Float(value) => self.intern(Kind::Float, 0, &halves(value.to_bits())),
            Number::Big(value) => {
                let limbs: Vec<Term> = value.iter_u32_digits().map(Term).collect();
                self.intern(Kind::Big, u32::from(value.sign() == Sign::Minus), &limbs)
            }
        }
    }

    /// With no arguments, this is the atom.
    pub fn compound(&mut self, name: Symbol, args: &[Term]) -> Term {
        self.intern(if args.is_empty() { Kind::Atom } else { Kind::Compound }, name.0, args)
    }

    pub fn named(&mut self, name: &str, args: &[Term]) -> Term {
        let name = self.symbols.intern(name);
        self.compound(name, args)
    }

    pub fn list(&mut self, items: &[Term]) -> Term {
        let nil = self.atom(Symbol::NIL);
        self.list_onto(items, nil)
    }

    pub fn list_onto(&mut self, items: &[Term], tail: Term) -> Term {
        items.iter().rev().fold(tail, |rest, &item| self.compound(Symbol::CONS, &[item, rest]))
    }

    /// Forgets every term made since the store held `len` of them.
    pub fn truncate(&mut self, len: usize) {
        while self.nodes.len() > len {
            let Some(node) = self.nodes.pop() else { break };
            let hash = short_hash(node.kind, node.label, words_of(&node, &self.words));
            if let Ok(entry) =
                self.table.find_entry(spread(hash), |(term, _)| term.index() == self.nodes.len())
            {
                entry.remove();
            }
            self.words.truncate(node.first_word as usize);
        }
    }

    fn intern(&mut self, kind: Kind, label: u32, words: &[Term]) -> Term {
        let hash = short_hash(kind, label, words);
        let found = self.table.find(spread(hash), |&(term, its_hash)| {
            its_hash == hash && {
                let node = &self.nodes[term.index()];
                node.kind == kind && node.label == label && same(words_of(node, &self.words), words)
            }
        });
        if let Some(&(term, _)) = found {
            return term;
        }
        let (mut ground, mut weight) = (kind != Kind::Var, 1_u32);
        match kind {
            Kind::Atom | Kind::String => weight = self.name(Symbol(label)).len().max(1) as u32,
            Kind::Big => weight = (words.len() as u32).saturating_mul(9),
            Kind::Compound => {
                weight = if label == Symbol::CONS.0 { 1 } else { self.name(Symbol(label)).len() as u32 };
                for arg in words.iter().map(|arg| &self.nodes[arg.index()]) {
                    ground &= arg.ground;
                    weight = weight.saturating_add(arg.weight);
                }
            }
            _ => {}
        }
        let term = Term(self.nodes.len() as u32);
        let (first_word, word_count) = (self.words.len() as u32, words.len() as u32);
        self.nodes.push(Node { kind, ground, label, first_word, word_count, weight });
        words.iter().for_each(|&word| self.words.push(word));
        self.table.insert_unique(spread(hash), (term, hash), |&(_, hash)| spread(hash));
        term
    }
}
