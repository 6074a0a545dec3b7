//! How a text joins the two pegs of a move: `_ to rod _`, `_ → _`, `_ , _ ]`.

use std::ops::Range;

use crate::referee::lexicon::Meaning;
use crate::referee::read::words::pegs::PegWords;
use crate::referee::read::words::text::{Kind, Text, Token};

/// How many tokens are studied at each end of a long text.
pub const SAMPLE: usize = 8_000;

pub struct Pattern {
    pub form: Occurrence,
    pub pegs: PegWords,
    /// It holds an arrow, or a word such as `to`.
    pub has_direction: bool,
    /// The target comes first.
    pub is_reversed: bool,
    /// How many moves it made in the sample.
    pub count: usize,
}

/// A pattern, by the place where it first occurs.
#[derive(Clone, Copy)]
pub struct Occurrence {
    pub at: usize,
    /// From the first end to the second.
    pub span: usize,
    pub after: usize,
    /// The first end is a disk, so the move gives only its target.
    pub names_disk: bool,
}

impl Pattern {
    pub fn span(&self) -> usize {
        self.form.span
    }

    pub fn names_disk(&self) -> bool {
        self.form.names_disk
    }

    pub fn is_peg(&self, text: &Text, token: Token) -> bool {
        self.pegs.is_peg(text, token)
    }

    pub fn wording(&self, text: &Text, range: Range<usize>) -> Vec<Token> {
        self.pegs.wording(text, range)
    }

    /// Where its first end stands, each time that it joins two pegs.
    pub fn places(&self, text: &Text) -> Vec<usize> {
        let Occurrence { at: model, span, after, names_disk } = self.form;
        let pattern: Vec<Token> = (0..=span + after).map(|offset| class(text, model, offset, span)).collect();
        let is_peg = |at| self.pegs.plain.contains(&text.plain(text.at(at)));
        let (mut places, mut at) = (Vec::new(), 0);
        while at < text.tokens.len() {
            let fits = |(offset, &wanted): (usize, &Token)| class(text, at, offset, span) == wanted;
            if pattern.iter().enumerate().all(fits) && (names_disk || is_peg(at)) && is_peg(at + span) {
                places.push(at);
                at += span;
            }
            at += 1;
        }
        places
    }
}

/// What must be the same in each occurrence of a pattern.
pub fn class(text: &Text, at: usize, offset: usize, span: usize) -> Token {
    let token = text.at(at + offset);
    match text.kind(token) {
        kind @ (Kind::Letter | Kind::Word) if offset == 0 || offset >= span => Token::of_number(kind as u32),
        // In `disk 1 peg 1 peg 3`, the disk's number is joined to a peg just as the pegs are to each other.
        Kind::Number if offset == 0 && text.meaning(text.at(at.wrapping_sub(1))) == Meaning::Disk => {
            Token::of_number(Kind::Mark as u32)
        }
        _ if text.meaning(token).is_name() && text.kind(text.at(at)) == Kind::Word => {
            Token::of_number(Kind::Word as u32)
        }
        _ => text.masked(token),
    }
}
