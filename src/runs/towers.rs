//! Tells apart towers that were printed one straight after another, as by
//! `forall(between(1, 3, N), tower(N, a, c, b))`.
//!
//! Any one move is a tower of one disk, so a faulty list can always be cut into towers. The cut counts only if
//! each piece is a shortest solution between the same two pegs, and no two are of one size. The 2^n - 1 moves
//! of a faulty recursion can never be cut so.

use super::candidate::{Candidate, Judge};
use super::grade::Grade;
use super::recognition::Context;

/// One for each tower, if the output holds nothing else.
pub(super) fn separate_towers(judge: &mut Judge, output: &str, context: &Context) -> Option<Vec<Candidate>> {
    let lines: Vec<&str> = output.split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect();
    let mut lengths = distinct_tower_lengths(lines.len())?;
    // Two pieces may as well be one tower and a stray move, unless the question is seen to repeat its call.
    let fewest = if context.is_repeated { 2 } else { 3 };
    if lengths.len() < fewest {
        return None;
    }
    let context = Context { arguments: Vec::new(), ..context.clone() };
    let mut towers = Vec::new();
    let mut rest = &lines[..];
    while !lengths.is_empty() {
        let mut fitting = lengths.iter().enumerate();
        let (index, tower) = fitting
            .find_map(|(index, &length)| Some((index, whole_tower(judge, &rest[..length], &context)?)))?;
        rest = &rest[lengths.remove(index)..];
        towers.push(tower);
    }
    let first_ends = ends_of(towers.first()?);
    towers.iter().all(|tower| ends_of(tower) == first_ends).then_some(towers)
}

/// The different numbers of the form 2^n - 1 that add up to `moves`, largest first. There is at most one way.
fn distinct_tower_lengths(mut moves: usize) -> Option<Vec<usize>> {
    let mut lengths = Vec::new();
    while moves > 0 {
        let length = (1 << (moves + 1).ilog2()) - 1;
        if lengths.last() == Some(&length) {
            return None;
        }
        lengths.push(length);
        moves -= length;
    }
    Some(lengths)
}

fn whole_tower(judge: &mut Judge, lines: &[&str], context: &Context) -> Option<Candidate> {
    let tower = judge.printed(&lines.concat(), context).pop()?;
    (tower.grade() == Grade::Shortest && tower.moves == lines.len()).then_some(tower)
}

/// The names of the pegs that a tower leaves and reaches.
fn ends_of(tower: &Candidate) -> Option<[String; 2]> {
    let ruling = tower.ruling.as_ref().ok()?;
    let pegs = [ruling.legal.first()?.from, ruling.legal.last()?.to];
    Some(pegs.map(|peg| ruling.reading.name(peg)))
}
