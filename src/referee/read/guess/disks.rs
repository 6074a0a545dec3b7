//! Which number in a move, if any, is its disk.

use std::ops::Range;

use super::pair::PegPair;
use super::sift::SortedPairs;
use crate::puzzle::MAX_DISKS;
use crate::referee::lexicon::Meaning;
use crate::referee::parsed::ParsedMove;
use crate::referee::read::words::text::Text;
use crate::referee::trial::Trial;

const SAMPLE: usize = 256;

/// Where a number stands in a move: so many numbers away from the pegs.
#[derive(Clone, Copy)]
enum Slot {
    Before(usize),
    Between,
    After(usize),
}

use Slot::{After, Before, Between};

pub fn read(text: &Text, sorted: &SortedPairs, parsed: &mut [ParsedMove]) {
    let moves = &sorted.moves;
    let before = |pair: &PegPair| {
        text.labelled_disk(pair.start..pair.first).or_else(|| text.labelled_disk(pair.first + 1..pair.second))
    };
    let after = |pair: &PegPair| text.labelled_disk(pair.second + 1..pair.end);
    // On one line, what follows a move also leads up to the next, so the first move shows whose it is.
    let comes_after = before(&moves[0]).is_none() && moves.iter().take(2).all(|pair| after(pair).is_some());
    let comes_after = comes_after && moves.last().is_some_and(|last| after(last).is_some());
    for (parsed, pair) in parsed.iter_mut().zip(moves).filter(|(_, pair)| !pair.names_disk) {
        parsed.disk = if comes_after { after(pair) } else { before(pair) };
    }
    if parsed.iter().filter(|parsed| parsed.disk.is_some()).count() * 2 > parsed.len() {
        return;
    }
    let slots = [After(1), After(0), Between, Before(2), Before(1), Before(0)];
    let rated = slots.into_iter().filter_map(|slot| Some((rate(text, moves, parsed, slot)?, slot)));
    let best = rated.max_by_key(|&(rating, _)| rating).map(|(_, slot)| slot);
    if let Some(slot) = best.or_else(|| leads_each_move(text, moves).then_some(Before(0))) {
        for (parsed, pair) in parsed.iter_mut().zip(moves) {
            parsed.disk = parsed.disk.or_else(|| slot.number(text, pair));
        }
    }
}

impl Slot {
    fn number(self, text: &Text, pair: &PegPair) -> Option<u32> {
        let numbers = |range: Range<usize>| text.tokens[range].iter().filter_map(|token| token.number());
        match self {
            Before(skipped) => numbers(pair.start..pair.first).nth_back(skipped),
            Between => numbers(pair.first + 1..pair.second).next(),
            After(skipped) => numbers(pair.second + 1..pair.end).nth(skipped),
        }
    }
}

/// How much a column of numbers looks like disks, and unlike a counter, a clock or a drawing of the pegs.
fn rate(text: &Text, moves: &[PegPair], parsed: &[ParsedMove], slot: Slot) -> Option<usize> {
    let sample = &moves[..moves.len().min(SAMPLE)];
    let column: Vec<u32> = sample.iter().map(|pair| slot.number(text, pair)).collect::<Option<_>>()?;
    let (&least, &most) = (column.iter().min()?, column.iter().max()?);
    let steps_by_one = column.windows(2).filter(|pair| pair[1] == pair[0] + 1).count() * 3 > column.len() * 2;
    let is_steady = column.is_sorted() || column.iter().rev().is_sorted() || steps_by_one;
    if is_steady || column.iter().filter(|&&number| number as usize > MAX_DISKS).count() > 1 {
        return None;
    }
    let agreement = |renumber: &dyn Fn(u32) -> u32| {
        let named =
            |(parsed, &number): (&ParsedMove, &u32)| ParsedMove { disk: Some(renumber(number)), ..*parsed };
        let trial = Trial::of(&mut parsed.iter().zip(&column).map(named));
        if trial.agreed > 1 && trial.agreed * 4 >= trial.legal * 3 { trial.agreed } else { 0 }
    };
    let agreed = agreement(&|number| number)
        .max(agreement(&|number| number + 1))
        .max(agreement(&|number| most + 1 - number));
    // A faulty recursion moves each disk as often as a sound one: half as often as the next smaller.
    let uses = |disk| column.iter().filter(|&&number| number == disk).count();
    let halves = matches!(slot, Before(0))
        && least <= 2
        && (least..most.min(least + 3)).all(|disk| uses(disk) == 2 * uses(disk + 1));
    (agreed > 0 || halves).then_some(agreed)
}

/// Whether each move has one number, where a disk would stand, that is no count of steps: `move(1, a, c)`.
/// Such numbers are disks even if they are the wrong ones.
fn leads_each_move(text: &Text, moves: &[PegPair]) -> bool {
    let own_number = |pair: &PegPair| {
        let mut lead = (pair.start..pair.first).rev();
        let at = lead.find(|&at| text.at(at).number().is_some())?;
        let is_alone = !lead.take_while(|&at| !text.at(at).is_one_of("(")).any(|at| text.at(at).is_slot());
        let is_label = text.at(at + 1).is_one_of(".)") || text.at(at.wrapping_sub(1)).is_one_of("-=:");
        let is_count = text.has(at..pair.first, |it| matches!(it, Meaning::Disk | Meaning::Disks));
        text.at(at).number().filter(|_| is_alone && !is_label && !is_count)
    };
    let sample = &moves[..moves.len().min(SAMPLE)];
    let Some(column) = sample.iter().map(own_number).collect::<Option<Vec<u32>>>() else { return false };
    let grows = column.iter().any(|&number| number != column[0]);
    let counts_steps =
        grows && (column.is_sorted() || column.windows(2).all(|pair| pair[1] == pair[0] + 1 || pair[1] == 1));
    let is_ruler = column.len() == 3 && column[0] == column[2];
    column.len() > 2
        && column[0] == 1
        && (!counts_steps || is_ruler)
        && column.iter().all(|&number| number as usize <= MAX_DISKS)
}
