//! Positions that give the disks of each peg, as in `A: [3, 2] B: [] C: [1]`.

use std::ops::Range;

use super::drawing::Positions;
use crate::puzzle::{MAX_DISKS, MAX_PEGS, MIN_PEGS};
use crate::referee::read::words::text::{Kind, Text, Token};

/// The disks of one peg.
pub struct Stack {
    label: Option<Token>,
    tokens: Range<usize>,
}

/// What a number in a stack stands for.
#[derive(Clone, Copy)]
pub enum Spelling {
    OneDisk,
    /// `321` is three disks.
    DiskPerDigit,
}

impl Spelling {
    fn disks(self, number: u32) -> impl Iterator<Item = u32> {
        let count = match self {
            Spelling::OneDisk => 1,
            Spelling::DiskPerDigit => number.checked_ilog10().unwrap_or(0) + 1,
        };
        (0..count).map(move |place| if count == 1 { number } else { number / 10_u32.pow(place) % 10 })
    }
}

fn label_before(text: &Text, at: usize) -> Option<Token> {
    let has_colon = text.at(at.wrapping_sub(1)).is_one_of(":=");
    let label = text.at(at.wrapping_sub(1 + usize::from(has_colon)));
    (!label.is_mark() && (has_colon || label.number().is_none())).then(|| text.plain(label))
}

/// Each pair of brackets that holds only numbers.
pub fn bracketed(text: &Text, end: usize) -> Vec<Stack> {
    let stack = |open: usize| {
        let close =
            (open + 1..end).find(|&at| text.at(at).number().is_none() && text.at(at) != Token::COMMA)?;
        (text.at(close) == Token::CLOSE)
            .then(|| Stack { label: label_before(text, open), tokens: open..close + 1 })
    };
    (0..end).filter(|&at| text.at(at) == Token::OPEN).filter_map(stack).collect()
}

/// The cells of each pair of brackets, where a cell holds one number or none: `['12', '', '3']`.
pub fn cells(text: &Text, end: usize) -> Vec<Stack> {
    let mut stacks = Vec::new();
    for whole in bracketed(text, end) {
        let mut start = whole.tokens.start + 1;
        for wall in (start..whole.tokens.end).filter(|&at| text.at(at).is_mark()) {
            stacks.push(Stack { label: None, tokens: start..wall });
            start = wall + 1;
        }
    }
    stacks
}

/// Stacks with a line each and no label, taken three at a time.
pub fn stacked(text: &Text, end: usize) -> Vec<Stack> {
    let is_alone = |stack: &Stack| {
        [stack.tokens.start.wrapping_sub(1), stack.tokens.end].iter().all(|&at| text.at(at) == Token::BREAK)
    };
    let labelled = |(index, stack): (usize, Stack)| Stack {
        label: Some(Token::of_number((index % MIN_PEGS + 1) as u32)),
        ..stack
    };
    bracketed(text, end).into_iter().filter(is_alone).enumerate().map(labelled).collect()
}

/// Rows in which each word is a stack, and a dash an empty one: `32 - 1`.
pub fn spaced(text: &Text, end: usize) -> Vec<Stack> {
    let is_stack = |token: &Token| token.is_slot() || token.is_one_of("-.");
    let rows = text.rows(0..end).filter(|row| text.tokens[row.clone()].iter().all(is_stack));
    rows.flatten().map(|at| Stack { label: None, tokens: at..at + 1 }).collect()
}

/// Stacks with no brackets: `A: 3 2  B:  C: 1`, or `3 2 | - | 1`.
pub fn listed(text: &Text, end: usize) -> Vec<Stack> {
    let mut stacks = Vec::new();
    let is_label = |at: usize| !text.at(at).is_mark() && text.at(at + 1).is_one_of(":=");
    for row in text.rows(0..end) {
        let is_drawn = |token: &Token| token.number().is_some() || token.is_mark();
        if text.tokens[row.clone()].iter().all(is_drawn)
            && text.tokens[row.clone()].iter().any(|token| token.is_one_of("|/"))
        {
            let walls = row.clone().filter(|&at| text.at(at).is_one_of("|/")).chain([row.end]);
            let mut start = row.start;
            for wall in walls {
                stacks.push(Stack { label: None, tokens: start.min(wall)..wall });
                start = wall + 1;
            }
            continue;
        }
        for at in row.clone().filter(|&at| is_label(at)) {
            let is_disk = |&at: &usize| {
                !is_label(at) && (text.at(at).number().is_some() || text.at(at).is_one_of(",-"))
            };
            let last = (at + 2..row.end).find(|at| !is_disk(at)).unwrap_or(row.end);
            stacks.push(Stack { label: Some(text.plain(text.at(at))), tokens: at + 1..last });
        }
    }
    stacks
}

/// Groups stacks into positions. A position holds the disks from 1 up, each once.
pub fn of_stacks(text: &Text, mut stacks: Vec<Stack>, spelling: Spelling) -> Positions {
    // A label that comes round again names a peg. Others, such as `Start:` and `Move 3:`, do not.
    let uses = |label: Token| stacks.iter().take(200).filter(|stack| stack.label == Some(label)).count();
    let mut labels: Vec<Token> = Vec::new();
    let most = stacks.iter().take(200).filter_map(|stack| stack.label).map(uses).max().unwrap_or(0);
    for label in stacks.iter().take(200).filter_map(|stack| stack.label) {
        let is_field = text.kind(label) == Kind::Word && text.meaning(label).is_grammar();
        labels.extend(
            Some(label).filter(|&label| !is_field && !labels.contains(&label) && uses(label) * 3 >= most * 2),
        );
    }
    let is_labelled = (MIN_PEGS..=MAX_PEGS).contains(&labels.len());
    if is_labelled {
        stacks.retain(|stack| stack.label.is_some_and(|label| labels.contains(&label)));
    }
    let joins = |one: &Stack, next: &Stack| match is_labelled {
        true => next.label != Some(labels[0]),
        false => text.tokens[one.tokens.end..next.tokens.start.max(one.tokens.end)]
            .iter()
            .all(|token| token.is_one_of(",;|/")),
    };
    let mut states = Positions::default();
    // Zeros fill the empty places of an array, unless an empty peg has none: then 0 is the smallest disk.
    let numbers = |stack: &Stack| {
        let written = text.tokens[stack.tokens.clone()].iter().filter_map(|token| token.number());
        written.flat_map(move |number| spelling.disks(number))
    };
    let opening = || stacks.iter().take(MIN_PEGS);
    let is_from_zero = opening().any(|it| numbers(it).next().is_none())
        && opening().flat_map(numbers).filter(|&it| it == 0).count() == 1
        && opening().flat_map(numbers).count() > 1;
    let (mut pegs, mut failed) = (0, None);
    for group in
        stacks.chunk_by(joins).filter(|group| is_labelled || (MIN_PEGS..=MAX_PEGS).contains(&group.len()))
    {
        let tokens = group[0].tokens.start..group[group.len() - 1].tokens.end;
        let place = |(index, stack): (usize, &Stack)| {
            labels.iter().position(|&label| is_labelled && Some(label) == stack.label).unwrap_or(index)
        };
        let mut position = [u8::MAX; MAX_DISKS + 1];
        let mut disks = 0;
        for (peg, stack) in group.iter().enumerate().map(|it| (place(it), it.1)) {
            for disk in numbers(stack).map(|disk| disk + u32::from(is_from_zero)).filter(|&disk| disk > 0) {
                position[(disk as usize - 1).min(MAX_DISKS)] = peg as u8;
                disks += 1;
            }
        }
        let is_fresh = position.iter().take(disks).all(|&peg| peg == 0);
        let fits = states.all.last().is_none_or(|last| {
            last.pegs.len() == disks || is_fresh && last.pegs.iter().all(|&peg| peg == last.pegs[0])
        });
        if (1..=MAX_DISKS).contains(&disks) && !position[..disks].contains(&u8::MAX) && fits {
            pegs = pegs.max(if is_labelled { labels.len() } else { group.len() });
            states.push(text, position[..disks].to_vec(), tokens);
        } else if !states.all.is_empty() {
            failed = failed.or(Some(text.lines[tokens.start]));
        }
    }
    states.broken = failed;
    states.are_labelled = is_labelled;
    states.names = match is_labelled {
        true => labels.iter().map(|&label| text.spelling(label)).collect(),
        false => ('A'..='H').take(pegs).map(String::from).collect(),
    };
    states
}
