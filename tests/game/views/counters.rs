use hanoi_playground::game::views::{reason, round_of_smallest, ruler};
use hanoi_playground::game::{Change, End};
use hanoi_playground::puzzle::{Disk, Peg, Rule};

use super::{distances_from, tower};
use crate::{RULES, play};

#[test]
fn the_ruler_is_the_count_of_trailing_zeros() {
    let mut game = tower(64, 3, Rule::Classic);
    for cursor in [0, 1, 32, 33, 1 << 40, (1 << 64) - 1] {
        game.seek(cursor);
        let marks = ruler(game.timeline());
        assert!(marks.iter().any(|mark| mark.row.number == cursor));
        for mark in &marks[1..] {
            let (number, counters) = (mark.row.number, mark.counters.as_ref().unwrap());
            assert_eq!(mark.row.last_move.unwrap().disk.number(), number.trailing_zeros() as usize + 1);
            assert_eq!(counters.binary, format!("{number:064b}"));
        }
    }
}

#[test]
fn the_smallest_disk_keeps_to_its_round() {
    for disks in 1..=6 {
        let mut game = tower(disks, 3, Rule::Classic);
        for made in 0..(1 << disks) - 1 {
            game.seek(made as u128);
            let (timeline, round) = (game.timeline(), round_of_smallest(game.timeline()).unwrap());
            assert_eq!(
                timeline.position().peg_of(Disk::SMALLEST),
                Some(round.pegs[usize::div_ceil(made, 2) % 3])
            );
            assert_eq!(round.is_next, timeline.next_move().unwrap().disk == Disk::SMALLEST);
        }
    }
}

#[test]
fn a_move_is_called_best_only_if_a_search_agrees() {
    let mut random = fastrand::Rng::with_seed(2);
    for (pegs, rule) in [3, 4].into_iter().flat_map(|pegs| RULES.map(|rule| (pegs, rule))) {
        let mut game = tower(3, pegs, rule);
        for turn in 0..120 {
            if turn == 60 {
                game.set_up(Change::Shuffle { end: End::Goal, seed: 5 }).unwrap();
            }
            let (timeline, mut peg) = (game.timeline(), || Peg::new(random.usize(..pegs)).unwrap());
            let (board, goal, before) =
                (timeline.board(), timeline.route().puzzle().goal(), timeline.position());
            if game.move_disk(peg(), peg(), 0.0).is_ok() {
                let [was, is] =
                    [before, game.timeline().position()].map(|at| distances_from(board, at)[&goal]);
                let said = reason(&game).unwrap().is_best;
                assert!(said == Some(is < was) || (said.is_none() && pegs > 3), "{rule} {pegs} {before}");
            }
        }
    }
}

#[test]
fn the_reason_names_the_disk_that_waits() {
    let mut game = tower(3, 3, Rule::Classic);
    let mut after = |moves| {
        play(&mut game, moves);
        reason(&game).unwrap().sentence
    };
    assert_eq!(
        after("AC AB"),
        "It is the best move, because disk 3 has to go from A to C, and cannot until every smaller disk is on B."
    );
    assert_eq!(
        after("CB AC CA"),
        "The best move was disk 1 from B to A, because disk 2 has to go from B to C, and cannot until every smaller disk is on A."
    );
    assert_eq!(
        after("AC"),
        "It is the best move, because disk 3 is the largest that is not yet on C, and its way is clear."
    );
}
