//! Each view's model, against a plain recursion or a search of every position.

mod calls;
mod counters;
mod moves;
mod positions;
mod recursion;

use std::collections::{HashMap, VecDeque};

use hanoi_playground::game::{Change, Game};
use hanoi_playground::puzzle::{Board, Position, Rule};

use crate::game_after;
use crate::support::textbook_stacks;

fn tower(disks: usize, pegs: usize, rule: Rule) -> Game {
    game_after(&[Change::Disks(disks.to_string()), Change::Pegs(pegs.to_string()), Change::Rule(rule)])
}

fn one_move_on(board: Board, position: Position) -> Vec<Position> {
    let pairs = board.pegs().flat_map(|from| board.pegs().map(move |to| (from, to)));
    pairs.filter_map(|(from, to)| Some(position.after(board.try_move(&position, from, to).ok()?))).collect()
}

fn distances_from(board: Board, start: Position) -> HashMap<Position, usize> {
    let (mut known, mut queue) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(position) = queue.pop_front() {
        for next in one_move_on(board, position) {
            if !known.contains_key(&next) {
                known.insert(next, known[&position] + 1);
                queue.push_back(next);
            }
        }
    }
    known
}
