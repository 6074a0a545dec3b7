//! Reads a saved proof. Whether its steps hold is the checker's business.

use rustc_hash::FxHashSet;

use super::{By, Citation, Layout, Proof, Step, WORDS};
use crate::diagnostic::{Diagnostic, Origin, Place};
use crate::notation::Notation;
use crate::program::{ClauseKind, Program};
use crate::syntax::{CallReader, Cursor, PrologReader, SHARED_PREFIX, Statement};
use crate::term::{Symbol, Term, View};

enum Reader<'a> {
    Call(Box<CallReader<'a>>),
    Prolog(Box<PrologReader<'a>>),
}

/// Reads a proof a statement at a time, so that the caller can stop.
pub struct ProofReader<'a> {
    reader: Reader<'a>,
    layout: Layout,
    proof: Proof,
    /// Every statement but the definitions of shared terms, which take effect as they are read.
    statements: Vec<(Term, Place)>,
    shared_count: usize,
}

impl<'a> ProofReader<'a> {
    pub fn new(program: &Program, text: &'a str, layout: Layout) -> Result<Self, Diagnostic> {
        let cursor = Cursor::new(text, Origin::Proof);
        let reader = match program.notation() {
            Notation::Call => Reader::Call(Box::new(CallReader::new(cursor)?)),
            Notation::Prolog => Reader::Prolog(Box::new(PrologReader::new(cursor))),
        };
        Ok(Self { reader, layout, proof: Proof::empty(program), statements: Vec::new(), shared_count: 0 })
    }

    pub fn bytes(&self) -> usize {
        self.proof.terms.bytes() + size_of_val(&self.statements[..])
    }

    /// Returns how long the statement is, or nothing at the end of the text.
    pub fn read_statement(&mut self) -> Result<Option<usize>, Diagnostic> {
        let terms = &mut self.proof.terms;
        let statement = match &mut self.reader {
            Reader::Call(reader) => reader.statement(terms)?,
            Reader::Prolog(reader) => reader.statement(terms, &self.proof.program.contents().operators)?,
        };
        let Some(Statement { term, spelling }) = statement else { return Ok(None) };
        let length = spelling.place.span.len();
        let undefined = spelling.names.iter().find(|name| name.starts_with(SHARED_PREFIX));
        match (self.layout, undefined, terms.call(term)) {
            (Layout::Compact, Some(name), Some(("shared", &[_, value]))) => {
                self.share(name, value).map_err(|error| error.at(spelling.place))?;
            }
            _ => self.statements.push((term, spelling.place)),
        }
        Ok(Some(length))
    }

    fn share(&mut self, name: &str, value: Term) -> Result<(), Diagnostic> {
        self.shared_count += 1;
        let expected = format!("{SHARED_PREFIX}{}", self.shared_count);
        if name != expected || !self.proof.terms.is_ground(value) {
            return Err(Diagnostic::new(format!("this must define {expected}, from the terms before it")));
        }
        match &mut self.reader {
            Reader::Call(reader) => reader.share(value),
            Reader::Prolog(reader) => reader.share(value),
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Proof, Diagnostic> {
        let Self { mut proof, statements, .. } = self;
        // A program may have a step/4 or a clause/2 of its own. A line is then a claim if a step proves it.
        let goal_of = |&(term, _): &(Term, Place)| match proof.terms.call(term) {
            Some(("step", &[goal, _, _, _])) => Some(goal),
            _ => None,
        };
        let looks_like_a_line = |goal: &Term| matches!(proof.terms.call(*goal), Some(("step" | "clause", _)));
        let proved: FxHashSet<Term> =
            statements.iter().filter_map(goal_of).filter(looks_like_a_line).collect();
        for (term, place) in statements {
            let is_whole = match (proof.terms.call(term), proof.program.notation()) {
                _ if proved.contains(&term) => proof.claim(term),
                (Some(("step", &[goal, by, bindings, uses])), _) => proof.read_step(goal, by, bindings, uses),
                (Some(("clause", &[number, statement])), Notation::Call) => {
                    proof.read_citation(number, statement)
                }
                (Some(("clause", &[number, head, body])), Notation::Prolog) => {
                    let statement = proof.terms.compound(Symbol::NECK, &[head, body]);
                    proof.read_citation(number, statement)
                }
                _ => proof.claim(term),
            };
            is_whole.ok_or_else(|| {
                Diagnostic::new("this line has neither the form of a step nor that of a cited clause")
                    .at(place)
            })?;
        }
        Ok(proof)
    }
}

impl Proof {
    fn claim(&mut self, term: Term) -> Option<()> {
        self.claims.push(term);
        Some(())
    }

    fn clause_number(&self, term: Term) -> Option<u32> {
        if let View::Int(number) = self.terms.view(term) { number.try_into().ok() } else { None }
    }

    fn read_citation(&mut self, number: Term, statement: Term) -> Option<()> {
        self.citations.push(Citation { number: self.clause_number(number)?, statement });
        Some(())
    }

    fn read_step(&mut self, goal: Term, by: Term, bindings: Term, uses: Term) -> Option<()> {
        let (bindings, uses, first_part) =
            (self.terms.items(bindings)?, self.terms.items(uses)?, self.parts.len() as u32);
        for &binding in &bindings {
            let View::Compound(Symbol::EQUALS, pair @ [_, _]) = self.terms.view(binding) else { return None };
            self.parts.extend(pair);
        }
        self.parts.extend(&uses);
        let by = self.justification(by).unwrap_or(By::Unknown);
        self.steps.push(Step {
            goal,
            by,
            first_part,
            binding_count: bindings.len() as u32,
            use_count: uses.len() as u32,
        });
        Some(())
    }

    fn justification(&self, by: Term) -> Option<By> {
        let (word, &[number]) = self.terms.call(by)? else {
            return WORDS
                .iter()
                .find(|(_, word)| self.terms.call(by) == Some((word, &[])))
                .map(|&(by, _)| by);
        };
        let number = self.clause_number(number)?;
        // A number that the program does not have is for the checker to refuse.
        let exists = (1..=self.program.contents().clauses.len()).contains(&(number as usize));
        (word == self.clause_word(number) || (!exists && word == "fact")).then_some(By::Clause(number))
    }

    /// How a step cites a clause: `clause(3)`, or in Prolog `fact(3)` or `rule(3)`.
    pub(super) fn clause_word(&self, number: u32) -> &'static str {
        let clause = self.program.contents().clauses.get((number as usize).wrapping_sub(1));
        match (self.program.notation(), clause.map(|clause| clause.kind)) {
            (Notation::Call, _) => "clause",
            (Notation::Prolog, Some(ClauseKind::Fact)) => "fact",
            (Notation::Prolog, _) => "rule",
        }
    }
}
