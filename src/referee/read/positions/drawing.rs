//! One position in a text, and a sequence of them.

use std::ops::Range;

use crate::referee::lexicon::Meaning;
use crate::referee::read::words::text::{Text, Token};

/// How many tokens before a position may be its caption.
const CAPTION_TOKENS: usize = 8;

#[derive(Default)]
pub struct Positions {
    pub(super) all: Vec<Drawing>,
    /// From left to right, where the text gives them.
    pub names: Vec<String>,
    /// The line of the first thing among them that is no position.
    pub(super) broken: Option<u32>,
    /// How often one disk moves from a position to the next.
    pub(super) steps: usize,
    /// Each gives the peg of each disk, and not the disks of each peg.
    pub(super) are_words: bool,
    pub are_labelled: bool,
    /// There are several, in brackets, which is hardly an accident.
    pub(super) are_bracketed: bool,
    /// The lines that hold something else.
    pub(super) idle: Vec<u32>,
}

pub struct Drawing {
    /// The peg of each disk, smallest first.
    pub pegs: Vec<u8>,
    pub(super) tokens: Range<usize>,
    pub(super) line: u32,
    pub caption: Caption,
}

/// What the words before a position call it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caption {
    None,
    Start,
    Goal,
}

impl Drawing {
    pub fn is_tower(&self) -> bool {
        self.pegs.iter().all(|&peg| peg == self.pegs[0])
    }

    /// The disks, from 0, that are on another peg in a later position.
    pub(super) fn changes(&self, later: &Drawing) -> impl Iterator<Item = usize> {
        (0..self.pegs.len().min(later.pegs.len())).filter(|&disk| self.pegs[disk] != later.pegs[disk])
    }
}

impl Positions {
    pub(super) fn push(&mut self, text: &Text, pegs: Vec<u8>, tokens: Range<usize>) {
        let since = self.all.last().map_or(0, |last| last.tokens.end.min(tokens.start));
        let lead = &text.tokens[since.max(tokens.start.saturating_sub(CAPTION_TOKENS))..tokens.start];
        let says = |role: u8| lead.iter().any(|&word| text.meaning(word) == Meaning::Role(role));
        let caption = if says(2) {
            Caption::Goal
        } else if says(0) {
            Caption::Start
        } else {
            Caption::None
        };
        self.all.push(Drawing { pegs, line: text.lines[tokens.start], tokens, caption });
    }

    pub fn are_no_sequence(&self) -> bool {
        self.steps < 2
    }

    /// Whether they tell the story better than so many moves that a pattern finds.
    pub fn outweigh(&self, moves: usize) -> bool {
        self.steps > 1 && self.steps * 2 > self.all.len() && (self.are_words || moves * 2 < self.steps)
    }

    /// Those that are drawn as stacks within a stretch of tokens.
    pub fn stacks_within(&self, range: Range<usize>) -> impl Iterator<Item = &Drawing> {
        let is_within =
            move |drawing: &&Drawing| range.start <= drawing.tokens.start && drawing.tokens.end <= range.end;
        self.all.iter().filter(|_| !self.are_words).filter(is_within)
    }

    /// Whether a stretch of tokens lies in one position that labels its pegs.
    pub fn covers(&self, range: Range<usize>) -> bool {
        let holds_it =
            |drawing: &Drawing| drawing.tokens.start <= range.start && range.end <= drawing.tokens.end;
        self.are_labelled && self.all.iter().any(holds_it)
    }

    /// Puts marks in place of the stacks, whose labels and numbers would else be taken for moves.
    pub fn rub_out(&self, text: &mut Text) {
        if self.are_words || self.steps == 0 && !self.are_bracketed {
            return;
        }
        let label = if self.are_labelled { 2 } else { 0 };
        for drawing in &self.all {
            let drawn = &mut text.tokens[drawing.tokens.start.saturating_sub(label)..drawing.tokens.end];
            for token in drawn.iter_mut().filter(|token| **token != Token::BREAK) {
                *token = Token::DRAWING;
            }
        }
        if self.steps > 1 {
            rub_out_stacks_as_pegs(text);
        }
    }
}

/// A program that is given lists for pegs prints "from [3, 2] to []".
fn rub_out_stacks_as_pegs(text: &mut Text) {
    for open in 1..text.tokens.len() {
        if text.at(open) != Token::OPEN
            || !matches!(text.meaning(text.at(open - 1)), Meaning::From | Meaning::To)
        {
            continue;
        }
        let close =
            (open + 1..text.tokens.len()).find(|&at| !text.at(at).is_slot() && text.at(at) != Token::COMMA);
        if let Some(close) = close.filter(|&close| text.at(close) == Token::CLOSE) {
            text.tokens[open..=close].fill(Token::DRAWING);
        }
    }
}
