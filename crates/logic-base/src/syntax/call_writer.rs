//! How call notation spells a term.

use super::cursor::{is_name_char, starts_variable};
use super::writer::{Piece, Writer, number_text, write_quoted};
use crate::notation::Notation;
use crate::term::{Symbol, Term, View};

/// Whether the name reads back as itself without quotes.
fn is_bare(name: &str) -> bool {
    name.starts_with(|c: char| c.is_alphabetic() && !starts_variable(c))
        && name.chars().all(is_name_char)
        && !matches!(name, "is_" | "and_" | "or_" | "not_")
}

fn quote(out: &mut String, text: &str) {
    write_quoted(out, text, '\'', |code| format!("\\x{code:02x}"));
}

impl<'a> Writer<'a> {
    pub(super) fn call_term(&self, out: &mut String, term: Term, pending: &mut Vec<Piece<'a>>) {
        match self.terms.view(term) {
            View::Var(number) => out.push_str(&self.variable_name(number)),
            View::Atom(Symbol::NIL) => out.push_str("[]"),
            View::Atom(name) | View::String(name) => quote(out, self.terms.name(name)),
            View::Compound(Symbol::CONS, &[item, rest]) => {
                out.push('[');
                pending.extend([Piece::Rest(rest), Piece::Term(item, 999)]);
            }
            View::Compound(name, args) => {
                let name = self.terms.name(name);
                if is_bare(name) {
                    out.push_str(name)
                } else {
                    quote(out, name)
                }
                self.arguments(out, args, pending);
            }
            View::Int(_) | View::Big | View::Float(_) => {
                out.extend(self.terms.as_number(term).map(|number| number_text(&number, Notation::Call)));
            }
        }
    }
}
