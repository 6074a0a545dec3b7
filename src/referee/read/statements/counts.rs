//! How many disks the text says there are.

use std::ops::Range;

use crate::referee::lexicon::Meaning;
use crate::referee::read::words::lexer::has_case;
use crate::referee::read::words::text::{Kind, Text, Token};

/// A longer row is prose, and not a prompt, a title or a label.
pub const MOST_TITLE_WORDS: usize = 14;
/// The tower of the legend, which nobody lists.
pub const LEGEND: usize = 64;

/// Whether a row asks for the number of disks.
pub fn is_prompt(text: &Text, row: Range<usize>) -> bool {
    let asks_for_n = || text.tokens[row.clone()].iter().any(|&token| is_n(text, token));
    // Chinese has one word for a disk and for several.
    let is_size = |&token: &Token| match text.meaning(token) {
        Meaning::Disk => !text.spelling(token).starts_with(has_case),
        meaning => meaning == Meaning::Height,
    };
    let asks_for_size = || {
        text.tokens[row.clone()].iter().any(is_size)
            && !text.has(row.clone(), |it| matches!(it, Meaning::From | Meaning::To))
            && text.tokens[row.clone()].iter().rev().skip(1).all(|token| !token.is_slot())
    };
    !counts_moves(text, &row)
        && text.count_words(row.clone()) <= MOST_TITLE_WORDS
        && text.has(row.clone(), |it| it == Meaning::Prompt)
        && (text.has(row.clone(), |it| it == Meaning::Disks) || asks_for_n() || asks_for_size())
}

/// Whether a row gives the number of disks in the same words as a title.
pub fn repeats_title(text: &Text, row: Range<usize>, title: Range<usize>) -> bool {
    let words = |range: &Range<usize>| text.tokens[range.clone()].iter().map(|&token| text.masked(token));
    let is_call = text.tokens[row.clone()]
        .iter()
        .filter(|&&token| text.kind(token) == Kind::Letter && !is_n(text, token))
        .count()
        > 1
        || text.has(row.clone(), Meaning::is_name);
    words(&row).eq(words(&title)) && !is_call && row.clone().any(|at| count_at(text, &row, at).is_some())
}

/// As "the number of moves for n disks" does.
fn counts_moves(text: &Text, row: &Range<usize>) -> bool {
    let mut meanings = text.tokens[row.clone()].iter().map(|&token| text.meaning(token));
    meanings.find(|it| matches!(it, Meaning::Moves | Meaning::Disks)) == Some(Meaning::Moves)
}

fn is_n(text: &Text, token: Token) -> bool {
    text.kind(token) == Kind::Letter && text.spelling(token).eq_ignore_ascii_case("n")
}

/// The last reply to a prompt, on the prompt's row or under it. The rows end at `end`, which may be within one.
pub fn typed(text: &Text, rows: &[Range<usize>], end: usize) -> Option<usize> {
    let reply = |(index, row): (usize, &Range<usize>)| {
        let below =
            rows.get(index + 1).filter(|next| next.len() == 1 && next.end < end).map(|next| next.start);
        let last = row.clone().rfind(|&at| !text.at(at).is_mark());
        // Not the end of a range or of a sum, and not a count of moves after the disks.
        let is_reply = |&at: &usize| {
            let is_worked_out = text.tokens[row.start..at].iter().rev().take(2).any(|token| token.is_slot());
            text.at(row.end) == Token::BREAK
                && !text.at(at + 1).is_one_of(")")
                && !is_worked_out
                && !text.has(row.clone(), |it| it == Meaning::Moves)
        };
        let number = |at: usize| text.at(at).number().map(|number| number as usize);
        last.filter(is_reply).and_then(number).or(below.and_then(number))
    };
    rows.iter().enumerate().rev().filter(|(_, row)| is_prompt(text, (*row).clone())).find_map(reply)
}

/// The number at a place, if it counts the disks: `3 disks`, `disks: 3`, `n = 3`.
pub fn count_at(text: &Text, row: &Range<usize>, at: usize) -> Option<usize> {
    let count = match text.meaning(text.at(at)) {
        Meaning::Count(count) => count.into(),
        _ => text.at(at).number()? as usize,
    };
    let near = |at: usize| if row.contains(&at) { text.at(at) } else { Token::BREAK };
    let (before, label) = (near(at.wrapping_sub(1)), near(at.wrapping_sub(2)));
    let is_hyphened = near(at + 1).is_one_of("-") && text.meaning(near(at + 2)) == Meaning::Disk;
    let is_counted = (text.meaning(near(at + 1)) == Meaning::Disks || is_hyphened) && !before.is_one_of("-");
    let is_set = before.is_one_of(":=")
        && (text.meaning(label) == Meaning::Disks && !counts_moves(text, row)
            || is_n(text, label) && count > 1);
    let is_part = text.words_before(at).take(3).any(|word| text.meaning(word) == Meaning::Part);
    ((is_counted || is_set && !(near(at + 1).is_one_of(",") && near(at + 2).number().is_some())) && !is_part)
        .then_some(count)
}
