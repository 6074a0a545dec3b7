use hanoi_playground::game::{Change, End, Game};
use hanoi_playground::puzzle::{Peg, Rule};
use rustc_hash::FxHashSet;

use crate::{game_after, position};

fn summary(game: &Game) -> String {
    let (board, route) = (game.timeline().board(), game.timeline().route());
    format!("{} {} {} to {}", board.peg_count(), board.rule(), position(game), route.goal_text())
}

#[test]
fn each_change_keeps_what_it_can() {
    let mut game = Game::opening().unwrap();
    let steps = [
        (Change::Spell(End::Goal, "abcab".into()), "3 classic AACBA to ABCAB"),
        (Change::Rule(Rule::Cyclic), "3 cyclic AACBA to ABCAB"),
        (Change::Spell(End::Start, "B".into()), "3 cyclic BBBBB to ABCAB"),
        (Change::Arrange { end: End::Goal, from: Peg::C, to: Peg::A }, "3 cyclic BBBBB to ABAAB"),
        (Change::Arrange { end: End::Start, from: Peg::B, to: Peg::A }, "3 cyclic ABBBB to ABAAB"),
        (Change::Arrange { end: End::Start, from: Peg::B, to: Peg::A }, "3 cyclic AABBB to ABAAB"),
        (Change::Spell(End::Start, "AB".into()), "3 cyclic AB to C"),
        (Change::Pegs("8".into()), "8 cyclic AA to H"),
        (Change::Spell(End::Goal, "EE".into()), "8 cyclic AA to E"),
        (Change::Disks("0".into()), "8 cyclic  to E"),
        (Change::Shuffle { end: End::Goal, seed: 1 }, "8 cyclic  to E"),
        (Change::Spell(End::Goal, "".into()), "8 cyclic  to E"),
    ];
    for (change, expected) in steps {
        let before = summary(&game);
        game.set_up(change).unwrap();
        assert_eq!(summary(&game), expected);
        game.undo();
        assert_eq!(summary(&game), before);
        game.redo();
    }
}

#[test]
fn an_impossible_change_is_refused_in_words() {
    let mut game = game_after(&[Change::Disks("3".into())]);
    let refusals = [
        (Change::Pegs("9".into()), "from 3 to 8"),
        (Change::Spell(End::Goal, "AB".into()), "the start has 3 disks and the goal has 2"),
        (Change::Spell(End::Goal, "D".into()), "A to C"),
        (Change::Arrange { end: End::Goal, from: Peg::A, to: Peg::B }, "Peg A has no disk"),
    ];
    for (change, words) in refusals {
        assert!(game.set_up(change).unwrap_err().to_string().contains(words), "{words}");
        assert_eq!(summary(&game), "3 classic AAA to C");
    }
}

#[test]
fn a_shuffle_reaches_every_position_but_the_two_ends() {
    let shuffled =
        |seed| position(&game_after(&[Change::Disks("3".into()), Change::Shuffle { end: End::Start, seed }]));
    let seen: FxHashSet<String> = (0..400).map(shuffled).collect();
    assert_eq!(seen.len(), 25);
    assert!(!seen.contains("AAA") && !seen.contains("CCC"));
}

#[test]
fn only_three_classic_pegs_and_a_tower_have_counters() {
    assert!(game_after(&[Change::Disks("4".into())]).timeline().has_counters());
    for change in
        [Change::Pegs("4".into()), Change::Rule(Rule::Adjacent), Change::Spell(End::Goal, "ACCC".into())]
    {
        let game = game_after(&[Change::Disks("4".into()), change]);
        assert!(!game.timeline().has_counters() && game.timeline().counters().is_none());
    }
}
