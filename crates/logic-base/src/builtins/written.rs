//! Terms as text, and text on its way out.

use super::environment::Heap;
use crate::notation::Notation;
use crate::store::{Cell, Exception, Outcome};
use crate::syntax::{MAX_PRINTED_BYTES, Names, Style, Writer};

pub(super) const PLAIN: Style = Style { quoted: false, ..QUOTED };
pub(super) const QUOTED: Style =
    Style { spaced: false, numbered_variables: true, names: Names::Addresses, ..Style::EXACT };
pub(super) const CANONICAL: Style = Style { ignore_operators: true, numbered_variables: false, ..QUOTED };

impl Heap {
    pub fn print(&mut self, text: &str) -> Outcome {
        let output = &mut self.environment.output;
        if output.text.len() + text.len() > MAX_PRINTED_BYTES {
            return Err(self.error("resource_error", &["printed_size"], &[]));
        }
        output.column = column_after(output.column, text);
        output.text.push_str(text);
        self.work += text.len();
        Ok(true)
    }

    /// A text is copied several times on its way out, so it may take a byte for each cell that the budget has.
    /// One that no budget would allow has an error of its own.
    pub(super) fn afford_text(&self, bytes: usize) -> Result<(), Exception> {
        if bytes > self.room && bytes <= MAX_PRINTED_BYTES { Err(Exception::OutOfMemory) } else { Ok(()) }
    }

    pub(super) fn need_stream(&mut self, stream: Cell) -> Result<(), Exception> {
        match self.as_atom(stream) {
            Some("user" | "user_output" | "user_error" | "current_output") => Ok(()),
            _ if stream.is_var() => Err(self.instantiation_error()),
            _ => Err(self.domain_error("stream_or_alias", stream)),
        }
    }

    /// A term as Prolog text.
    pub(super) fn written(&mut self, cell: Cell, style: Style<'_>) -> Result<String, Exception> {
        if !style.quoted && !cell.is_var() && !cell.is_compound() {
            return self.atomic_text(cell);
        }
        let (before, mut text) = (self.terms.len(), String::new());
        let exported = self.export(cell);
        self.has_used_addresses |= exported.as_ref().is_ok_and(|&term| !self.terms.is_ground(term));
        if let Ok(term) = exported {
            self.afford_text(self.terms.weight(term))?;
        }
        let outcome = exported.map(|term| {
            Writer { style, ..Writer::new(&self.terms, &self.environment.operators, Notation::Prolog) }
                .write(&mut text, term)
        });
        self.terms.truncate(before);
        match outcome {
            Ok(Ok(())) => Ok(text),
            Ok(Err(_)) => Err(self.error("resource_error", &["printed_size"], &[])),
            Err(_) => Err(self.error("representation_error", &["acyclic_term"], &[])),
        }
    }
}

pub(super) fn column_after(column: usize, text: &str) -> usize {
    text.bytes().fold(column, |column, byte| match byte {
        b'\n' | b'\r' => 0,
        b'\t' => (column | 7) + 1,
        // The later bytes of a character.
        0x80..0xc0 => column,
        _ => column + 1,
    })
}
