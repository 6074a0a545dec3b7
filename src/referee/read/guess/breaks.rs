//! The prompts, titles and numbers that show where a text starts over.

use std::ops::Range;

use super::pair::PegPair;
use crate::referee::read::runs::Breaks;
use crate::referee::read::statements::counts::{is_prompt, repeats_title};
use crate::referee::read::words::text::{Text, Token};

/// How many of the rows above the first move may be a title.
const MOST_TITLES: usize = 40;

pub struct TextBreaks<'a> {
    text: &'a Text,
    moves: &'a [PegPair],
    titles: Vec<Range<usize>>,
    is_counted: bool,
}

impl<'a> TextBreaks<'a> {
    pub fn new(text: &'a Text, moves: &'a [PegPair]) -> TextBreaks<'a> {
        let titles = text.rows(0..moves[0].start).take(MOST_TITLES).collect();
        let is_counted =
            moves.len() > 3 && (0..3).all(|index| number(text, &moves[index]) == Some(index as u32 + 1));
        TextBreaks { text, moves, titles, is_counted }
    }

    fn gap(&self, index: usize) -> Range<usize> {
        self.moves[index - 1].second + 1..self.moves[index].first
    }
}

fn number(text: &Text, pair: &PegPair) -> Option<u32> {
    text.tokens[pair.start..pair.first].iter().find_map(|token| token.number())
}

impl Breaks for TextBreaks<'_> {
    fn counts_anew(&self, index: usize) -> bool {
        self.is_counted && number(self.text, &self.moves[index]) == Some(1)
    }

    fn has_prompt(&self, index: usize) -> bool {
        let text = self.text;
        text.tokens[self.gap(index)].contains(&Token::BREAK)
            && text.rows(self.gap(index)).any(|row| is_prompt(text, row))
    }

    fn has_title(&self, index: usize) -> bool {
        let is_title = |row: Range<usize>| {
            self.titles.iter().any(|title| repeats_title(self.text, row.clone(), title.clone()))
        };
        self.text.rows(self.gap(index)).any(is_title)
    }
}
