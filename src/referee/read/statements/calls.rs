//! A call or a query before the moves, such as `hanoi(3, a, c, b)`.

use std::ops::Range;

use crate::referee::lexicon::Meaning;
use crate::referee::read::words::pegs::PegWords;
use crate::referee::read::words::text::{Text, Token};

pub struct Call {
    /// Those that are plain words or numbers.
    pub arguments: Vec<String>,
    /// It is not part of a sentence.
    pub stands_alone: bool,
}

/// The first call in a row that has a number of disks or several pegs. The row may end at a list inside the call.
pub fn call_in(text: &Text, pegs: &PegWords, row: Range<usize>) -> Option<Call> {
    let is_call = |&at: &usize| at > row.start && text.at(at) == Token::OPEN && !text.at(at - 1).is_mark();
    row.clone().filter(is_call).find_map(|open| {
        let inside: Vec<Token> =
            (open + 1..row.end).map(|at| text.at(at)).take_while(|token| !token.is_one_of("()")).collect();
        // Of `n=3` or `peg1`, the end counts.
        let arguments: Vec<Token> =
            inside.split(|&token| token == Token::COMMA).filter_map(|it| it.last().copied()).collect();
        let is_solver =
            text.meaning(text.at(open - 1)) == Meaning::Solver || text.at(row.start).is_one_of("?");
        let close = open + 1 + inside.len();
        let is_closed = close < row.end || inside.last() == Some(&Token::COMMA);
        let named = arguments.iter().filter(|&&token| pegs.is_peg(text, token)).count();
        let is_asked = arguments.iter().any(|token| token.number() > Some(0))
            && !inside.iter().any(|token| token.is_one_of("-"));
        let is_rule = (open..row.end).any(|at| text.at(at) == Token::COLON && text.at(at + 1).is_one_of("-"));
        if !is_closed || is_rule || !(is_solver && is_asked || named > 2 && arguments.len() > 3) {
            return None;
        }
        let is_item = text.at(row.start).is_one_of("-") || text.at(row.start).is_slot();
        let is_explained = text.at(close) == Token::CLOSE && text.count_words(close..row.end) > 1;
        Some(Call {
            arguments: arguments
                .iter()
                .filter(|token| !token.is_mark())
                .map(|&token| text.spelling(token))
                .collect(),
            stands_alone: text.count_words(row.start..open) <= 3 && !is_item && !is_explained,
        })
    })
}
