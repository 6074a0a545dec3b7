//! Refuses what is nearly a move, so that no move is dropped in silence.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::pair::PegPair;
use super::pattern::Pattern;
use super::sift::SortedPairs;
use crate::referee::error::ReadError;
use crate::referee::lexicon::Meaning;
use crate::referee::read::words::text::{Text, Token, distance, mix};

/// `idle` are the rows with no move, and `runs` are ranges of moves.
pub fn check(
    text: &Text,
    pattern: &Pattern,
    sorted: &SortedPairs,
    idle: &[Range<usize>],
    runs: &[Range<usize>],
) -> Result<(), ReadError> {
    let errors = [
        in_rows(text, pattern, sorted, idle, runs),
        in_lists(text, pattern, sorted),
        with_two_disks(text, sorted),
    ];
    errors.into_iter().flatten().min_by_key(ReadError::line).map_or(Ok(()), Err)
}

fn in_rows(
    text: &Text,
    pattern: &Pattern,
    sorted: &SortedPairs,
    idle: &[Range<usize>],
    runs: &[Range<usize>],
) -> Option<ReadError> {
    let model = &sorted.model;
    let usual = model.wording(text, pattern);
    let whole =
        pattern.wording(text, model.start..if model.is_inline { model.second + 1 } else { model.end });
    let words = usual.iter().filter(|token| !token.is_slot()).count();
    let shape = |row: &Range<usize>| {
        let alike =
            |&token: &Token| if pattern.is_peg(text, token) { Token::PEG } else { text.masked(token) };
        text.tokens[row.clone()].iter().map(alike).fold(0, mix)
    };
    let mut counts = FxHashMap::default();
    for row in idle {
        *counts.entry(shape(row)).or_insert(0_usize) += 1;
    }

    idle.iter().find_map(|row| {
        let line = text.lines[row.start] as usize;
        let is_inside = runs.iter().any(|run| {
            sorted.moves[run.start].first < row.start && row.start < sorted.moves[run.end - 1].first
        });
        if is_inside
            && text.tokens[row.clone()].iter().find(|token| !token.is_one_of("(-|")) == Some(&Token::ELLIPSIS)
        {
            return Some(ReadError::LeftOut { line });
        }
        if row.len() > 3 * (model.end - model.start) {
            return None;
        }
        let wording = pattern.wording(text, row.clone());
        let slots = wording.iter().filter(|token| token.is_slot()).count();
        let changes = distance(&wording, &usual).min(distance(&wording, &whole));
        let is_near = changes <= (usual.len() + 1) / 3;
        let whole_words = &wording[..wording.len() - usize::from(wording.len() > 3)];
        let is_cut_short = usual.starts_with(whole_words)
            && wording.len() > 1
            && (wording.len() > 2 || is_inside && slots < 2);
        let is_routine = counts[&shape(row)] > 2 && (words < 2 || changes > 1);
        let has_strange_word = wording.iter().any(|token| !token.is_slot() && !usual.contains(token));
        let is_call = wording.iter().filter(|&&token| token == Token::PEG).count() > 2;
        let is_passing_mention =
            (is_call || !sorted.others_in(row).is_empty()) && (has_strange_word || !is_inside);
        let is_label = text.tokens[row.clone()]
            .iter()
            .any(|token| token.is_one_of(":=") && !text.tokens[model.start..model.end].contains(token));
        let is_plausible = match words {
            // A count may stand above or below a list of numbers.
            0 if !is_inside && wording.iter().all(|&token| token == Token::NUMBER) => {
                wording.len() > 1 && (usual.len() > 2 || row.start > model.first)
            }
            0 | 1 => {
                !is_label
                    && (slots + words > 1 || !has_strange_word)
                    && (is_inside || !has_strange_word || words == 1 && wording.len() == usual.len())
            }
            _ => !text.has(row.clone(), |it| it == Meaning::Disks),
        };
        let is_broken =
            (is_near && slots > 0 || is_cut_short) && is_plausible && !is_routine && !is_passing_mention;
        is_broken.then(|| ReadError::BrokenMove { line, text: String::new() })
    })
}

/// "Move disks 1 and 2 from A to C" must not pass for a move of one.
fn with_two_disks(text: &Text, sorted: &SortedPairs) -> Option<ReadError> {
    let is_disk = |at: usize| matches!(text.meaning(text.at(at)), Meaning::Disk | Meaning::Disks);
    let names_two = |at: usize| {
        let is_joint = text.meaning(text.at(at + 2)) == Meaning::Between
            || text.meaning(text.at(at)) == Meaning::Disks && text.at(at + 2).is_one_of(",-");
        is_joint && is_disk(at) && text.at(at + 1).is_slot() && (text.at(at + 3).is_slot() || is_disk(at + 3))
    };
    let pair = sorted.moves.iter().find(|pair| (pair.start..pair.first.saturating_sub(3)).any(names_two))?;
    Some(ReadError::BrokenMove { line: text.lines[pair.first] as usize, text: String::new() })
}

/// Where moves share a line, the stretch between two of them must hold no part of a third.
fn in_lists(text: &Text, pattern: &Pattern, sorted: &SortedPairs) -> Option<ReadError> {
    let SortedPairs { moves, model, .. } = sorted;
    if !model.is_inline {
        return None;
    }
    let usual = model.wording(text, pattern);
    let lead = pattern.wording(text, model.start..model.first).len();
    let line_of = |range: &Range<usize>| {
        let peg =
            range.clone().find(|&at| pattern.is_peg(text, text.at(at)) || text.at(at) == Token::ELLIPSIS);
        text.lines[peg.unwrap_or(range.start)] as usize
    };
    let broken = |range: Range<usize>| {
        let items = range.clone().filter(|&at| !text.at(at).is_mark()).take(12);
        let words: Vec<String> = items.map(|at| text.spelling(text.at(at))).collect();
        Some(ReadError::BrokenMove { line: line_of(&range), text: format!("… {} …", words.join(" ")) })
    };
    let is_debris = |range: &Range<usize>, allowed: usize| {
        let items = || text.tokens[range.clone()].iter().filter(|token| !token.is_mark());
        items().count() > allowed && sorted.others_in(range).is_empty() && {
            let wording = pattern.wording(text, range.clone());
            let strange = wording.iter().filter(|token| !token.is_slot() && !usual.contains(token)).count();
            items().any(|&token| pattern.is_peg(text, token))
                && strange < 2
                && strange * 2 < wording.len() + 1 - allowed
        }
    };
    let check = |(index, pair): (usize, &PegPair)| {
        if let Some(next) = moves.get(index + 1).filter(|next| next.is_inline) {
            let gap = pair.second + 1..next.first;
            if text.tokens[gap.clone()].contains(&Token::ELLIPSIS) {
                return Some(ReadError::LeftOut { line: line_of(&gap) });
            }
            return if is_debris(&gap, lead) { broken(gap) } else { None };
        }
        // The end of a line is a broken move if it goes on as the list does, as far as a peg.
        let reach = model.first - model.start + 1;
        let tail = pair.second + 1..text.row_end(pair.second);
        let alike = |at: usize| {
            if pattern.is_peg(text, text.at(at)) && text.at(at).number().is_none() {
                Token::PEG
            } else {
                text.masked(text.at(at))
            }
        };
        let goes_on = tail.len() >= reach
            && (0..reach).all(|step| alike(tail.start + step) == alike(model.start + step));
        if goes_on && sorted.others_in(&tail).is_empty() { broken(tail) } else { None }
    };
    // The first move of a list may be the broken one.
    let first = &moves[0];
    let opening = (first.start..first.first).rev().find(|&at| {
        text.at(at) == Token::OPEN && text.at(at + 1) == Token::OPEN || text.at(at).is_one_of("=")
    });
    let head = opening.map_or(first.start, |at| at + 1)..first.first;
    let is_call = text.has(head.clone(), |it| it == Meaning::Solver)
        || text.at(head.start + 1) == Token::OPEN && opening.is_none();
    if !is_call && is_debris(&head, lead) && pattern.wording(text, head.clone()).first() == usual.first() {
        return broken(head);
    }
    moves.iter().enumerate().find_map(check)
}
