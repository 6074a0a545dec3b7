//! Which words of a text name pegs.

use std::ops::Range;

use super::direction::reversal;
use super::text::{Text, Token};
use crate::referee::lexicon::Meaning;

/// The most tokens that may stand between the two pegs of a move.
pub const MOST_BETWEEN: usize = 8;

#[derive(Default)]
pub struct PegWords {
    /// Their plain tokens.
    pub plain: Vec<Token>,
    /// How each of those is first written in a move.
    pub written: Vec<Token>,
}

/// Two pegs that a word of direction joins, as places of tokens.
pub struct Directed {
    pub first: usize,
    pub second: usize,
    /// The target comes first.
    pub is_reversed: bool,
}

impl PegWords {
    pub fn of(text: &Text, written: Vec<Token>) -> PegWords {
        PegWords { plain: written.iter().map(|&peg| text.plain(peg)).collect(), written }
    }

    /// Those of a list's names that occur in a text.
    pub fn named(text: &Text, names: &[String]) -> PegWords {
        let token = |name: &String| match name.parse::<u8>() {
            Ok(number) => Some(Token::of_number(number.into())),
            Err(_) => {
                // The lexer cuts `peg_a` in two.
                let end = name.rsplit('_').next().unwrap_or(name);
                text.symbols
                    .iter()
                    .position(|symbol| !end.is_empty() && symbol.spelling == end)
                    .map(|index| Token(index as u32))
            }
        };
        PegWords::of(text, names.iter().filter_map(token).collect())
    }

    /// Beside pegs `A` and `B`, a small `a` is only a word.
    pub fn is_peg(&self, text: &Text, token: Token) -> bool {
        let place = self.plain.iter().position(|&peg| peg == text.plain(token));
        place.is_some_and(|place| self.written[place] == token || !text.meaning(token).is_grammar())
    }

    pub fn spelling(&self, text: &Text, plain: Token) -> String {
        text.spelling(
            self.plain.iter().position(|&peg| peg == plain).map_or(plain, |place| self.written[place]),
        )
    }

    /// The words and numbers in a stretch, with all numbers alike and all pegs alike.
    pub fn wording(&self, text: &Text, range: Range<usize>) -> Vec<Token> {
        let alike = |&token: &Token| match token.number() {
            None if self.is_peg(text, token) => Token::PEG,
            _ => text.masked(token),
        };
        text.tokens[range].iter().filter(|token| !token.is_mark()).map(alike).collect()
    }

    /// Whether a peg stands at a place, and not a disk or a count with the same number.
    pub fn is_peg_at(&self, text: &Text, at: usize) -> bool {
        let counts_disks =
            || text.meaning_before(at) == Meaning::Disk || text.meaning(text.at(at + 1)) == Meaning::Disks;
        self.is_peg(text, text.at(at)) && (text.at(at).number().is_none() || !counts_disks())
    }

    pub fn directed_pairs(&self, text: &Text, range: Range<usize>) -> Vec<Directed> {
        let mut pairs = Vec::new();
        let mut last = None;
        for at in range {
            if text.at(at) == Token::BREAK {
                last = None;
            } else if self.is_peg_at(text, at) {
                let first = last.filter(|first| at - first <= MOST_BETWEEN + 1);
                let pair = first.and_then(|first| {
                    Some(Directed { first, second: at, is_reversed: reversal(text, first, at)? })
                });
                last = if pair.is_some() { None } else { Some(at) };
                pairs.extend(pair);
            }
        }
        pairs
    }
}
