//! Interned names.

use std::rc::Rc;

use rustc_hash::FxHashMap;

/// A name, interned in a `Symbols` table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol(pub(crate) u32);

macro_rules! well_known {
    ($($constant:ident = $name:literal,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum WellKnown { $($constant),* }
        impl Symbol { $(pub const $constant: Symbol = Symbol(WellKnown::$constant as u32);)* }
        const WELL_KNOWN: &[&str] = &[$($name),*];
    };
}

well_known! {
    NIL = "[]", CONS = "[|]", CURLY = "{}", COMMA = ",", SEMICOLON = ";", BAR = "|", ARROW = "->",
    SOFT_ARROW = "*->", NECK = ":-", NEGATION = "\\+", CUT = "!", TRUE = "true", FALSE = "false",
    CALL = "call", EQUALS = "=", MINUS = "-", PLUS = "+", SLASH = "/", COLON = ":",
    LESS = "<", GREATER = ">", AND = "and", OR = "or", NOT = "not", ERROR = "error",
    VAR_NAME = "$VAR", NODE = "$node", SKOLEM = "skolem", CATCH = "$catch",
}

/// A predicate's name and number of arguments.
pub type Functor = (Symbol, usize);

#[derive(Clone)]
pub struct Symbols {
    names: Vec<Rc<str>>,
    by_name: FxHashMap<Rc<str>, Symbol>,
    bytes: usize,
}

impl Default for Symbols {
    fn default() -> Self {
        let mut symbols = Self { names: Vec::new(), by_name: FxHashMap::default(), bytes: 0 };
        for name in WELL_KNOWN {
            symbols.intern(name);
        }
        // The empty list is not the atom '[]'.
        symbols.by_name.remove("[]");
        symbols
    }
}

impl Symbols {
    pub fn intern(&mut self, name: &str) -> Symbol {
        const OVERHEAD: usize = 72;
        self.find(name).unwrap_or_else(|| {
            let symbol = Symbol(self.names.len() as u32);
            let name: Rc<str> = name.into();
            self.bytes += name.len() + OVERHEAD;
            self.names.push(name.clone());
            self.by_name.insert(name, symbol);
            symbol
        })
    }

    pub fn find(&self, name: &str) -> Option<Symbol> {
        self.by_name.get(name).copied()
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        &self.names[symbol.0 as usize]
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }
}
