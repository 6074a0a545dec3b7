//! Reads moves in a form that is not known beforehand: the shape that most lines share is taken to be a move,
//! and every other line is measured against it.
//!
//! `search`, `rating` and `weights` find the `pattern` that joins two pegs. `pair` finds each two pegs that stand
//! together, and `sift` keeps those that are moves. `disks` and `breaks` read what lies around them, and `broken`
//! and `leftover` refuse a text in which a move would be dropped. `doubt` refuses one that has two readings.

mod breaks;
mod broken;
mod disks;
mod doubt;
mod leftover;
mod pair;
mod pattern;
mod phrases;
mod rating;
mod search;
mod sift;
mod weights;

use std::ops::Range;

use super::positions::Positions;
use super::source::Passage;
use super::words::direction::is_undirected;
use super::words::lexer::{Lexer, Pictures, is_picture};
use super::words::odd_names;
use super::words::text::{Text, Token};
use super::{runs, statements};
use crate::puzzle::MIN_PEGS;
use crate::referee::error::ReadError;
use crate::referee::lexicon::Meaning;
use crate::referee::parsed::{ParsedList, ParsedMove};
use crate::referee::reading::Skipped;
use crate::referee::terms::Terms;
use crate::referee::trial::Trial;
use breaks::TextBreaks;
use pattern::Pattern;
use search::best_pattern;
use sift::SortedPairs;

pub fn read(passage: Passage, terms: &Terms) -> Result<ParsedList, ReadError> {
    let plain = || Lexer::lex(passage, Pictures::Decoration, &odd_names::find(passage.text));
    let mut text = pictured(passage, terms).unwrap_or_else(plain);
    let mut positions = Positions::find(&text);
    if positions.are_no_sequence() && phrases::join_phrases(&mut text) {
        positions = Positions::find(&text);
    }
    positions.rub_out(&mut text);
    match best_pattern(&text, &terms.names).filter(|pattern| !positions.outweigh(pattern.count)) {
        Some(pattern) => read_moves(&text, &pattern, &positions, terms),
        None => positions.list(terms),
    }
}

/// The text with its pictures as words, if they name the pegs. Mostly they only decorate it.
fn pictured(passage: Passage, terms: &Terms) -> Option<Text> {
    if passage.text.is_ascii() || !passage.text.contains(is_picture) {
        return None;
    }
    let text = Lexer::lex(passage, Pictures::Words, &[]);
    let pegs = best_pattern(&text, &terms.names)?.pegs.plain;
    let are_pictures = pegs.iter().all(|&peg| text.spelling(peg).starts_with(is_picture));
    (are_pictures && pegs.len() >= MIN_PEGS).then_some(text)
}

fn read_moves(
    text: &Text,
    pattern: &Pattern,
    positions: &Positions,
    terms: &Terms,
) -> Result<ParsedList, ReadError> {
    const OPENING: usize = 100;
    let sorted = SortedPairs::of(text, pattern).ok_or(ReadError::NoMoves)?;
    let mut moves: Vec<ParsedMove> = sorted.moves.iter().map(|pair| pair.parsed_move(text)).collect();
    let opening = Trial::over(&moves[..moves.len().min(OPENING)]);
    let is_played = opening.legal > 5 && opening.disks > 2 || opening.is_tall_tower();
    let is_about_disks = pattern.has_direction && text.speaks_of_disks();
    if !(is_played || is_about_disks || sorted.is_regular(text)) {
        return Err(ReadError::NoMoves);
    }
    if !pattern.has_direction && is_one_stack(text, &sorted, positions) {
        return Err(ReadError::NoMoves);
    }
    if !pattern.has_direction && is_undirected(text, sorted.model.first, sorted.model.second) {
        return Err(ReadError::NoDirection);
    }
    if are_directions(text, pattern, &moves) {
        return Err(ReadError::OnlyDirections);
    }
    disks::read(text, &sorted, &mut moves);
    let runs = runs::split(&moves, &TextBreaks::new(text, &sorted.moves), terms);
    let idle = sorted.idle_rows(text);
    if !is_played && !pattern.has_direction && are_columns(text, &moves, &idle) {
        return Err(ReadError::NoMoves);
    }
    broken::check(text, pattern, &sorted, &idle, &runs)?;

    let index = runs::choose(&runs, &moves, terms)?;
    let run = runs[index].clone();
    let (pairs, moves) = (&sorted.moves[run.clone()], &moves[run.clone()]);
    if doubt::is_ambiguous(text, pattern, &sorted, moves, &idle) {
        return Err(ReadError::Ambiguous);
    }
    let is_last = index + 1 == runs.len();
    let checked =
        leftover::Run { text, pattern, pairs, moves, is_last, starts_scattered: terms.starts_scattered() };
    let unread = checked.unread_moves(&idle);
    if let Some(among) = unread.iter().find(|unread| unread.is_among_moves) {
        return Err(ReadError::BrokenMove { line: among.line as usize, text: String::new() });
    }

    let mut list = ParsedList::of(moves, &|id| pattern.pegs.spelling(text, Token(id)));
    list.run = (index + 1, runs.len());
    let has_usual_length = list.names.len() == MIN_PEGS && moves.len() > 2 && moves.len() % 2 == 1;
    list.is_evident =
        is_about_disks || pattern.has_direction && has_usual_length || Trial::over(moves).is_tall_tower();
    list.skipped = skipped_rows(text, &sorted, &idle);
    list.skipped.extend(unread.iter().map(|unread| Skipped::new(unread.line, true)));
    let since = run
        .start
        .checked_sub(1)
        .map_or(0, |last| text.row_end(sorted.moves[last].second).min(pairs[0].start));
    statements::take(text, &pattern.pegs, positions, since..pairs[0].first, &mut list);
    Ok(list)
}

/// Whether what looks like moves is the disks of one peg, as in `[] [] [3, 2, 1]`.
fn is_one_stack(text: &Text, sorted: &SortedPairs, positions: &Positions) -> bool {
    let (Some(first), Some(last)) = (sorted.moves.first(), sorted.moves.last()) else { return false };
    let span = first.first..last.second + 1;
    let is_unbroken = text.tokens[span.clone()].iter().all(|&token| token.is_slot() || token == Token::COMMA);
    let has_empty_stack = || text.tokens.windows(2).any(|pair| pair == [Token::OPEN, Token::CLOSE]);
    is_unbroken && (has_empty_stack() || positions.covers(span))
}

/// Whether rows of numbers draw the pegs upright. Then many rows have no two pegs, or the same one twice.
fn are_columns(text: &Text, moves: &[ParsedMove], idle: &[Range<usize>]) -> bool {
    let is_numbers = |row: &&Range<usize>| {
        text.tokens[(*row).clone()].iter().all(|token| token.is_slot() || token.is_mark())
    };
    let standstills = moves.iter().filter(|step| step.from == Some(step.to)).count();
    let odd_rows = idle.iter().filter(is_numbers).count() + standstills;
    let are_many =
        odd_rows > 2 && odd_rows * 3 > moves.len() || standstills > 1 && standstills * 4 >= moves.len();
    Token(moves[0].to).is_slot() && are_many
}

/// Whether "disk 1 left" means the way that it goes. No disk goes to one peg twice in a row, and no list has
/// so many moves with no middle peg.
fn are_directions(text: &Text, pattern: &Pattern, moves: &[ParsedMove]) -> bool {
    let is_side = |&peg: &Token| {
        matches!(text.meaning(peg), Meaning::Place(0 | 2))
            || ["L", "R"].contains(&text.spelling(peg).as_str())
    };
    let is_way = |peg: &Token| is_side(peg) || text.spelling(*peg).ends_with("wise");
    pattern.names_disk() && moves.len() > 2 && pattern.pegs.plain.iter().all(is_way)
}

fn skipped_rows(text: &Text, sorted: &SortedPairs, idle: &[Range<usize>]) -> Vec<Skipped> {
    let rows = idle.iter().map(|row| Skipped::new(text.lines[row.start], false));
    // A doubtful pair may also share its line with moves.
    let doubtful = sorted.others.iter().filter(|other| other.is_doubtful);
    rows.chain(doubtful.map(|other| Skipped::new(text.lines[other.first], true))).collect()
}
