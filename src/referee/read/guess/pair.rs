//! Every place where two pegs are named together, whether as a move or in passing.

use super::pattern::Pattern;
use crate::referee::lexicon::Meaning;
use crate::referee::parsed::ParsedMove;
use crate::referee::read::words::text::{Text, Token, mix};

const MOST_BEFORE: usize = 24;
const MOST_AFTER: usize = 12;

/// All places are indices of tokens.
#[derive(Clone, Copy, Debug)]
pub struct PegPair {
    /// Where the words that lead up to it begin.
    pub start: usize,
    pub first: usize,
    pub second: usize,
    /// Where the words that follow it end.
    pub end: usize,
    /// It is joined by the text's dominant pattern.
    pub fits_pattern: bool,
    /// The target comes first.
    pub is_reversed: bool,
    /// The first end is a disk.
    pub names_disk: bool,
    /// It shares its line with the pair before it.
    pub is_inline: bool,
    /// It is not taken as a move, though nothing shows that it is none.
    pub is_doubtful: bool,
}

/// What shows that a pair is about a whole tower, a call or a search, as bits.
pub type Signs = u8;
pub const THIRD_PEG: Signs = 1;
pub const MANY_DISKS: Signs = 2;
pub const SOLVER: Signs = 4;
pub const ONLY_TRIED: Signs = 8;

impl PegPair {
    pub fn all(text: &Text, pattern: &Pattern) -> Vec<PegPair> {
        let off_pattern = |range| {
            let directed = pattern.pegs.directed_pairs(text, range).into_iter();
            directed.map(|pair| PegPair::new(pair.first, pair.second, pair.is_reversed))
        };
        let mut pairs = Vec::new();
        let mut at = 0;
        for first in pattern.places(text) {
            pairs.extend(off_pattern(at..first));
            let linked = PegPair::new(first, first + pattern.span(), pattern.is_reversed);
            pairs.push(PegPair { fits_pattern: true, names_disk: pattern.names_disk(), ..linked });
            at = linked.second + 1;
        }
        pairs.extend(off_pattern(at..text.tokens.len()));

        let mut earliest = 0;
        for index in 0..pairs.len() {
            let latest = pairs.get(index + 1).map_or(text.tokens.len(), |next| next.first);
            let pair = &mut pairs[index];
            // A move that takes two lines may have its disk on a third.
            let is_spread = text.tokens[pair.first..pair.second].contains(&Token::BREAK);
            let is_break = |&at: &usize| text.at(at) == Token::BREAK;
            let near = earliest.max(pair.first.saturating_sub(MOST_BEFORE));
            let mut breaks = (near..pair.first).rev().filter(is_break);
            let row_start = breaks.next().map(|at| at + 1);
            let above = breaks.next().map_or(near, |at| at + 1);
            let has_disk_above =
                is_spread && row_start.is_some_and(|start| text.has(above..start, |it| it == Meaning::Disk));
            pair.start = if has_disk_above { above } else { row_start.unwrap_or(near) };
            pair.is_inline = index > 0 && !(earliest..pair.first).any(|at| is_break(&at));
            let far = latest.min(pair.second + 1 + MOST_AFTER);
            pair.end = (pair.second..far).find(is_break).unwrap_or(far);
            earliest = pair.second + 1;
        }
        pairs
    }

    fn new(first: usize, second: usize, is_reversed: bool) -> PegPair {
        PegPair {
            start: first,
            first,
            second,
            end: second + 1,
            fits_pattern: false,
            is_reversed,
            names_disk: false,
            is_inline: false,
            is_doubtful: false,
        }
    }

    pub fn parsed_move(&self, text: &Text) -> ParsedMove {
        text.parsed_move(self.first, self.second, self.names_disk, self.is_reversed)
    }

    /// Its words up to the second peg, with all numbers alike and all pegs alike.
    pub fn wording(&self, text: &Text, pattern: &Pattern) -> Vec<Token> {
        pattern.wording(text, self.start..self.second + 1)
    }

    /// A hash that is the same for pairs that are worded and punctuated alike.
    pub fn shape(&self, text: &Text) -> u64 {
        let token = |at| if at == self.first { Token::PEG } else { text.masked(text.at(at)) };
        (self.start..self.second).fold(u64::from(self.is_inline), |shape, at| mix(shape, token(at)))
    }

    pub fn signs(&self, text: &Text, pattern: &Pattern) -> Signs {
        let is_other_peg = |at: usize| {
            let is_end = |end| text.plain(text.at(end)) == text.plain(text.at(at));
            let labels_a_stack = text.at(at + 1).is_one_of(":=(");
            pattern.is_peg(text, text.at(at))
                && !is_end(self.first)
                && !is_end(self.second)
                && !labels_a_stack
        };
        let is_told_as_peg =
            |at: usize| text.at(at).number().is_none() || text.meaning_before(at) == Meaning::Via;
        let is_near =
            |at: &usize| !text.at(*at).is_one_of("()") || text.meaning(text.at(at + 1)) == Meaning::Via;
        let before = (self.start..self.first).rev().take(3).take_while(is_near);
        let after = (self.first..self.end.min(self.second + 7)).take_while(is_near);
        let has_third_peg = before.chain(after).any(|at| is_other_peg(at) && is_told_as_peg(at));
        let lead = self.start..self.first;
        (THIRD_PEG * Signs::from(has_third_peg && !self.names_disk))
            | (MANY_DISKS * Signs::from(text.has(lead.clone(), |it| it == Meaning::Disks)))
            | (ONLY_TRIED * Signs::from(text.has(lead.clone(), |it| it == Meaning::Trying)))
            | (SOLVER * Signs::from(text.has(lead, |it| it == Meaning::Solver)))
    }
}
