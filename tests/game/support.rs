//! What the tests of the game and of runs share.

use hanoi_playground::game::{Change, Game, Origin, Route, stage};
use hanoi_playground::puzzle::Peg;
use hanoi_playground::referee::{Listing, Terms};
use hanoi_playground::solve::solve;

/// Makes moves written as `AC AB`, one a second.
pub fn play(game: &mut Game, moves: &str) {
    for pair in moves.split_whitespace() {
        let pegs: Vec<Peg> = pair.chars().filter_map(Peg::from_letter).collect();
        game.move_disk(pegs[0], pegs[1], game.timeline().cursor() as f64).unwrap();
    }
}

pub fn game_after(changes: &[Change]) -> Game {
    let mut game = Game::opening().unwrap();
    changes.iter().for_each(|change| game.set_up(change.clone()).unwrap());
    game
}

pub fn position(game: &Game) -> String {
    game.timeline().position().to_string()
}

/// From a query's arguments, as `2 a c b`, and its moves, as `a>b a>c`.
pub fn route(arguments: &str, moves: &str) -> Route {
    let mut listing = Listing::default();
    let pairs = moves.split_whitespace().filter_map(|pair| pair.split_once('>'));
    pairs.for_each(|(from, to)| listing.push(None, from, to));
    listing.reply_to(&arguments.split_whitespace().map(String::from).collect::<Vec<_>>(), "");
    stage(&listing.judge(&Terms::default(), &mut solve).unwrap(), Origin::Program).unwrap()
}

/// The textbook function. For each move it notes the calls that are under way, as `disks source target spare`.
fn textbook(disks: usize, [from, to, spare]: [&str; 3], above: &[String], stacks: &mut Vec<Vec<String>>) {
    if disks > 0 {
        let stack = [above, &[format!("{disks} {from} {to} {spare}")]].concat();
        textbook(disks - 1, [from, spare, to], &stack, stacks);
        stacks.push(stack.clone());
        textbook(disks - 1, [spare, to, from], &stack, stacks);
    }
}

pub fn textbook_stacks(disks: usize, pegs: [&str; 3]) -> Vec<Vec<String>> {
    let mut stacks = Vec::new();
    textbook(disks, pegs, &[], &mut stacks);
    stacks
}
