//! Refuses a guess where another would be as good. Play cannot choose, since the right reading may be illegal.

use std::ops::Range;

use super::pair::{ONLY_TRIED, THIRD_PEG};
use super::pattern::Pattern;
use super::sift::SortedPairs;
use crate::referee::lexicon::Meaning;
use crate::referee::parsed::{ParsedMove, PegId};
use crate::referee::read::words::text::{Text, Token};
use crate::referee::trial::Trial;

/// Fewer moves show no habit of the text.
const FEWEST: usize = 3;
/// How many moves are studied.
const SAMPLE: usize = 64;

/// `moves` are one run, and `idle` are all the rows with no move.
pub fn is_ambiguous(
    text: &Text,
    pattern: &Pattern,
    sorted: &SortedPairs,
    moves: &[ParsedMove],
    idle: &[Range<usize>],
) -> bool {
    let model = &sorted.model;
    let is_explicit = !pattern.names_disk() && text.has(model.start..model.end, |it| it == Meaning::Disk);
    if moves.len() < FEWEST {
        return false;
    }
    let are_only_tried = model.signs(text, pattern) & ONLY_TRIED != 0 && idle.len() >= moves.len();
    if are_only_tried || has_a_phrase_for_a_source(text, moves) {
        return true;
    }
    if is_explicit {
        return false;
    }
    has_other_pegs(text, pattern, sorted, moves, idle.len()) || has_other_lines(text, pattern, moves, idle)
}

/// In `Disk 1 is now on left`, the words "is now" pass for a peg that every disk leaves.
fn has_a_phrase_for_a_source(text: &Text, moves: &[ParsedMove]) -> bool {
    let is_phrase = |peg: PegId| text.spelling(Token(peg)).contains(' ');
    let first = moves[0];
    first.from.is_some_and(is_phrase)
        && !is_phrase(first.to)
        && moves.iter().all(|step| step.from == first.from)
}

/// Any two of the pegs in `A B C` could be the move. The wrong two often send one disk round and round.
fn has_other_pegs(
    text: &Text,
    pattern: &Pattern,
    sorted: &SortedPairs,
    moves: &[ParsedMove],
    idle_rows: usize,
) -> bool {
    let names_three = sorted.model.signs(text, pattern) & THIRD_PEG != 0;
    if pattern.has_direction && !names_three && idle_rows < moves.len() {
        return false;
    }
    let trial = Trial::over(moves);
    let is_one_disk = trial.disks == 1 && !trial.is_stuck && moves[0].disk.is_none();
    let has_no_clue = names_three && !pattern.has_direction && !sorted.model.is_inline;
    // In `1,1,2, 2,1,3`, a number that is left over, and is no disk, may be a peg.
    let model = &sorted.model;
    let has_spare_number = model.is_inline
        && !pattern.has_direction
        && moves[0].disk.is_none()
        && text.tokens[model.start..=model.second].iter().filter(|token| token.is_slot()).count() > 2;
    is_one_disk || has_spare_number && trial.is_stuck || has_no_clue && !trial.is_tall_tower()
}

/// Whether a line of another form goes with each move, and tells a different one.
fn has_other_lines(text: &Text, pattern: &Pattern, moves: &[ParsedMove], idle: &[Range<usize>]) -> bool {
    let moves = &moves[..moves.len().min(SAMPLE)];
    let row_on = |line: u32| {
        let row = idle.get(idle.partition_point(|row| text.lines[row.start] < line))?;
        (text.lines[row.start] == line).then_some(row)
    };
    let beside = |offset: i32| -> Option<Vec<&Range<usize>>> {
        moves.iter().map(|step| row_on(step.line.checked_add_signed(offset)?)).collect()
    };
    [-1, 1].into_iter().filter_map(beside).any(|rows| tell_other_moves(text, pattern, &rows, moves))
}

fn tell_other_moves(text: &Text, pattern: &Pattern, rows: &[&Range<usize>], moves: &[ParsedMove]) -> bool {
    let pegs_in = |row: &&Range<usize>| -> Vec<PegId> {
        let places = (*row).clone().filter(|&at| pattern.pegs.is_peg_at(text, at));
        places.map(|at| text.plain(text.at(at)).0).collect()
    };
    let named: Vec<Vec<PegId>> = rows.iter().map(pegs_in).collect();
    let is_call =
        text.has(rows[0].clone(), |it| matches!(it, Meaning::Solver | Meaning::Disks | Meaning::Trying));
    let are_alike = rows.iter().all(|row| row.len() == rows[0].len());
    // A drawing labels its pegs in one order.
    let vary = named.iter().any(|pegs| *pegs != named[0]);
    if is_call || !are_alike || !vary || named.iter().any(|pegs| pegs.len() < 2) {
        return false;
    }
    let repeats = |(pegs, step): (&Vec<PegId>, &ParsedMove)| {
        let mut from_source = pegs.iter().skip_while(|&&peg| Some(peg) != step.from);
        let is_target_first =
            pattern.has_direction && step.from.is_some_and(|from| pegs[..] == [step.to, from]);
        from_source.any(|&peg| peg == step.to) || is_target_first
    };
    !named.iter().zip(moves).all(repeats)
}
