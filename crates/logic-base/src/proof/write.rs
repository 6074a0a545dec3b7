//! Writes a proof as text.

use std::fmt::Write;

use super::{By, Citation, Header, Proof, Step, WORDS};
use crate::diagnostic::Diagnostic;
use crate::notation::Notation;
use crate::syntax::{MAX_PRINTED_BYTES, Names, SHARED_PREFIX, Style, TooLong, Writer};
use crate::term::Term;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Every step spells out its terms.
    Plain,
    /// Each repeated term is written once and named, so the size follows the number of steps.
    Compact,
}

/// A name such as `_T1234` is no shorter than a term that weighs less than this.
const LEAST_SHARED_WEIGHT: usize = 8;

/// A compact proof grows only with the memory that its terms take, so it may be longer than a plain one.
const MAX_COMPACT_BYTES: usize = 1 << 30;

struct Text<'a> {
    proof: &'a Proof,
    writer: Writer<'a>,
    out: String,
    most: usize,
}

impl Proof {
    /// `printed` is what the run printed, which goes in as comments.
    pub fn text(&self, layout: Layout, printed: &str) -> Result<String, Diagnostic> {
        let too_long = |TooLong| match layout {
            Layout::Plain => Diagnostic::new(format!(
                "as plain text this proof takes more than {} MiB",
                MAX_PRINTED_BYTES >> 20
            ))
            .help("ask for the compact form (--compact), which writes each repeated term once"),
            Layout::Compact => Diagnostic::new("this proof is too long to write, even in the compact form"),
        };
        if layout == Layout::Plain
            && self.written_terms().map(|term| self.terms.weight(term) as u64).sum::<u64>()
                > MAX_PRINTED_BYTES as u64
        {
            return Err(too_long(TooLong));
        }
        let (shared, most) = match layout {
            Layout::Plain => (Vec::new(), MAX_PRINTED_BYTES),
            Layout::Compact => (self.shared_numbers(), MAX_COMPACT_BYTES),
        };
        let writer = Writer {
            style: Style { shared: &shared, ..Style::EXACT },
            ..self.program.contents().writer(&self.terms)
        };
        let mut text = Text { proof: self, writer, out: String::new(), most };
        text.comment(&Header { layout, goals: self.program.goals().to_vec() }.text());
        text.out.push_str(&printed_comment(self.program.notation(), printed));
        text.sections().map_err(too_long)?;
        Ok(text.out)
    }

    fn written_terms(&self) -> impl Iterator<Item = Term> + '_ {
        let of_step = |step| {
            self.bindings(step)
                .map(|(_, value)| value)
                .chain(self.uses(step).iter().copied())
                .chain([step.goal])
        };
        self.steps.iter().flat_map(of_step).chain(self.claims.iter().copied())
    }

    /// By term index: a number from 1 for each ground compound that would be written twice, and else 0.
    fn shared_numbers(&self) -> Vec<u32> {
        let mut counts = vec![0_u32; self.terms.len()];
        self.written_terms().for_each(|term| counts[term.index()] = counts[term.index()].saturating_add(1));
        let is_shared = |term, count| {
            count > 1
                && self.terms.is_ground(term)
                && self.terms.weight(term) >= LEAST_SHARED_WEIGHT
                && !self.terms.args(term).is_empty()
        };
        // Arguments have smaller indices than their compounds, so one pass down counts them all.
        for term in (0..counts.len()).rev().map(Term::from_index) {
            let written = if is_shared(term, counts[term.index()]) { 1 } else { counts[term.index()] };
            self.terms
                .args(term)
                .iter()
                .for_each(|arg| counts[arg.index()] = counts[arg.index()].saturating_add(written));
        }
        let mut next = 0;
        for (index, count) in counts.iter_mut().enumerate() {
            let is_named = is_shared(Term::from_index(index), *count);
            next += u32::from(is_named);
            *count = if is_named { next } else { 0 };
        }
        counts
    }
}

/// What a run printed, as comments that say it is no part of the proof.
pub fn printed_comment(notation: Notation, printed: &str) -> String {
    if printed.is_empty() {
        String::new()
    } else {
        notation.comment(&format!("The run printed this, which no proof covers:\n{printed}"))
    }
}

impl Text<'_> {
    fn is_prolog(&self) -> bool {
        self.writer.notation == Notation::Prolog
    }

    fn comment(&mut self, text: &str) {
        self.out.push_str(&self.writer.notation.comment(text));
    }

    fn section(&mut self, title: &str) {
        self.out.push('\n');
        self.comment(title);
    }

    fn close(&mut self) -> Result<(), TooLong> {
        self.out.push_str(if self.is_prolog() { ").\n" } else { ")\n" });
        if self.out.len() > self.most { Err(TooLong) } else { Ok(()) }
    }

    fn sections(&mut self) -> Result<(), TooLong> {
        let shared = self.writer.style.shared;
        if !shared.is_empty() {
            self.section("Shared terms. Each name stands for its term wherever it is written below.");
        }
        for (index, number) in shared.iter().enumerate().filter(|&(_, &number)| number > 0) {
            let _ = write!(self.out, "shared({SHARED_PREFIX}{number}, ");
            // Only earlier terms are named in a definition, which so spells out its own outermost layer.
            let earlier =
                Writer { style: Style { shared: &shared[..index], ..self.writer.style }, ..self.writer };
            earlier.write_argument(&mut self.out, Term::from_index(index))?;
            self.close()?;
        }
        self.section("Claims.");
        for &claim in &self.proof.claims {
            self.writer.write_statement(&mut self.out, claim)?;
            self.out.push('\n');
        }
        self.section("The clauses that the steps cite, by their numbers in the program.");
        self.proof.citations.iter().try_for_each(|citation| self.citation(citation))?;
        self.section("Steps: a goal, its justification, the values of the clause's variables, and the goals that it uses.");
        self.proof.steps.iter().try_for_each(|step| self.step(step))
    }

    fn citation(&mut self, &Citation { number, statement }: &Citation) -> Result<(), TooLong> {
        let clause = self.proof.program.contents().clauses.get((number as usize).wrapping_sub(1));
        let names =
            clause.filter(|clause| clause.statement == statement).map(|clause| clause.variable_names());
        let writer = Writer {
            style: Style { names: names.as_deref().map_or(Names::Free, Names::Given), ..Style::EXACT },
            ..self.writer
        };
        let _ = write!(self.out, "clause({number}");
        for &part in
            if self.is_prolog() { self.proof.terms.args(statement) } else { std::slice::from_ref(&statement) }
        {
            self.out.push_str(", ");
            writer.write_argument(&mut self.out, part)?;
        }
        self.close()
    }

    fn step(&mut self, step: &Step) -> Result<(), TooLong> {
        let (proof, writer, is_prolog) = (self.proof, self.writer, self.is_prolog());
        let is_tall = is_prolog && writer.style.shared.is_empty() && !proof.uses(step).is_empty();
        let (between, within) = if is_tall { (",\n     ", ",\n      ") } else { (", ", ", ") };
        let out = &mut self.out;
        out.push_str("step(");
        writer.write_argument(out, step.goal)?;
        out.push_str(between);
        let _ =
            match (step.by, WORDS.iter().find(|(by, _)| *by == step.by).map_or("unknown", |&(_, word)| word))
            {
                (By::Clause(number), _) => write!(out, "{}({number})", proof.clause_word(number)),
                (_, word) if is_prolog => write!(out, "{word}"),
                (_, word) => write!(out, "'{word}'"),
            };
        out.extend([between, if is_prolog { "[" } else { "{" }]);
        for (index, (name, value)) in proof.bindings(step).enumerate() {
            let name = proof.terms.call(name).map_or("_", |(name, _)| name);
            out.push_str(if index > 0 { within } else { "" });
            out.extend(if is_prolog { ["'", name, "' = "] } else { ["", name, ": "] });
            writer.write_value(out, value)?;
        }
        out.extend([if is_prolog { "]" } else { "}" }, between, "["]);
        for (index, &goal) in proof.uses(step).iter().enumerate() {
            out.push_str(if index > 0 { within } else { "" });
            writer.write_argument(out, goal)?;
        }
        out.push(']');
        self.close()
    }
}
